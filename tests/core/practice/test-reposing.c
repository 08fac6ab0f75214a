#include "sb-exercise.h"
#include "sb-reposing.h"
#include "sb-test.h"
#include "sb-topics.h"

static SbDocument *repose(const SbDocument *document, const char *settings, gboolean *dropped)
{
  SbOptions options = document->options;
  g_assert_true(sb_options_set_all(&options, settings, NULL));
  return sb_document_with_options(document, &options, dropped, NULL);
}

static void test_answers_stay_with_their_questions(void)
{
  static const struct {
    const char *topic;
    const char *problem;
    const char *change;
    gboolean keeps_guided;
    gboolean keeps_exam;
  } cases[] = {
      {"mergesort", "5 3 9 1 7 2", "method=top-down", FALSE, FALSE},
      {"search", "1 2 3 4 5 60 70\nkey: 5", "method=interpolation", FALSE, FALSE},
      {"tree", "[[3, 5], [3, 9]]", "algorithm=minimax", FALSE, FALSE},
      {"tree", "[[3, 5], [3, 9]]", "root=min", FALSE, FALSE},
      {"tree", "[[3, 5], [3, 9]]", "cut=strict", FALSE, TRUE},
      {"tree", "[[3, 5], [3, 9]]", "shapes=triangles", TRUE, TRUE},
      {"tree", "[[3, 5], [3, 9]]", "leaves=20", TRUE, TRUE},
      {"queens", "5", "task=rules", FALSE, FALSE},
      {"heapsort", "7 4 3 2 5", "build=floyd", FALSE, FALSE},
      {"nim", "1 1", "misere", FALSE, FALSE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_test_message("%s", cases[i].change);
    g_autoptr(SbDocument) blank =
        sb_test_document(sb_topics_find(cases[i].topic), cases[i].problem, "");
    g_autoptr(SbDocument) before = sb_test_with_model_answers(blank);
    before->answers[SB_STYLE_GUIDED] = g_array_ref(before->answers[SB_STYLE_EXAM]);
    before->checked = TRUE;
    gboolean dropped = FALSE;
    g_autoptr(SbDocument) after = repose(before, cases[i].change, &dropped);
    g_assert_cmpint(after->answers[SB_STYLE_GUIDED] != NULL, ==, cases[i].keeps_guided);
    g_assert_cmpint(after->answers[SB_STYLE_EXAM] != NULL, ==, cases[i].keeps_exam);
    g_assert_cmpint(after->checked, ==, cases[i].keeps_exam);
    g_assert_cmpint(dropped, ==, !cases[i].keeps_guided);
  }
}

static void assert_code_leads_to(const SbDocument *document)
{
  g_autofree char *code = sb_exercise_code_of(document);
  SbExercise exercise;
  g_assert_true(sb_exercise_from_code(code, sb_topics, &exercise, NULL));
  g_autoptr(SbDocument) again = sb_exercise_generate(&exercise, NULL, NULL);
  g_autofree char *expected = sb_problem_to_text(document->problem);
  g_autofree char *found = sb_problem_to_text(again->problem);
  g_assert_cmpstr(found, ==, expected);
  for (guint i = 0; document->options.table[i].key != NULL; i++) {
    if (document->options.table[i].group & SB_GROUPS_POSING)
      g_assert_cmpint(again->options.values[i], ==, document->options.values[i]);
  }
}

static void test_code_follows_every_option(void)
{
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    SbExercise exercise = {*topic, sb_options_default((*topic)->options), 7, .generator = 1};
    g_autoptr(SbDocument) generated = sb_exercise_generate(&exercise, NULL, NULL);
    for (guint i = 0; generated->options.table[i].key != NULL; i++) {
      SbOptions options = generated->options;
      gint32 value = options.values[i];
      sb_options_put(&options, i,
                     sb_test_option_allows(&options, i, value + 1) ? value + 1 : value - 1);
      g_autoptr(SbDocument) changed =
          sb_document_with_options(generated, &options, &(gboolean){0}, NULL);
      assert_code_leads_to(changed);
      g_autofree char *text = sb_document_write(changed);
      g_autoptr(SbDocument) reopened = sb_test_read_document(text);
      assert_code_leads_to(reopened);
    }
  }
}

static void test_stored_code_is_not_trusted(void)
{
  const char *head = "[Spielbaum]\nformat=1\ntopic=mergesort\ncode=1507-0Q1\n";
  g_autofree char *stale =
      g_strconcat(head, "problem=39 83 88 51 37 90\n[Options]\nlength=6\nmethod=top-down", NULL);
  g_autoptr(SbDocument) amended = sb_test_read_document(stale);
  assert_code_leads_to(amended);
  g_autoptr(SbDocument) as_before = repose(amended, "method=bottom-up", &(gboolean){0});
  g_autofree char *code = sb_exercise_code_of(as_before);
  g_assert_cmpstr(code, ==, "1507-0Q1");

  g_autofree char *edited = g_strconcat(head, "problem=1 83 88 51 37 90", NULL);
  g_autoptr(SbDocument) other = sb_test_read_document(edited);
  g_assert_null(sb_exercise_code_of(other));
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/reposing/answers-stay-with-their-questions",
                  test_answers_stay_with_their_questions);
  g_test_add_func("/reposing/code-follows-every-option", test_code_follows_every_option);
  g_test_add_func("/reposing/stored-code-is-not-trusted", test_stored_code_is_not_trusted);
  return g_test_run();
}
