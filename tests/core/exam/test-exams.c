/* Composing exams, and their files. */
#include "sb-class-list.h"
#include "sb-document-file.h"
#include "sb-error.h"
#include "sb-exam-file.h"
#include "sb-exercise.h"
#include "sb-mock-exam.h"
#include "sb-results.h"
#include "sb-test-exam.h"
#include "sb-test.h"
#include "sb-topics.h"

#include <string.h>

static char *problem_of(const SbExam *exam, guint index, guint32 variant)
{
  g_autoptr(SbDocument) document = sb_exam_document(sb_exam_item(exam, index), variant);
  return sb_problem_to_text(document->problem);
}

static void test_class_lists(void)
{
  static const char *const cases[][2] = {
      {"Anna Müller\n\n Ben \n", "Anna Müller|Ben"},
      {"Müller, Anna\nÖzdemir, Ben", "Müller, Anna|Özdemir, Ben"},
      {"Name\nMüller, Anna", "Müller, Anna"},
      {"\"First name\",\"Last name\",\"Email address\"\nAnna,\"O\"\"Neil, Jr.\",a@example.org\n",
       "Anna O\"Neil, Jr."},
      {"Nr;Name;Vorname\n1;Müller;Anna\n;;\n2;Müller;Anna", "Anna Müller|Anna Müller (2)"},
      {"sep=;\nNachname;Vorname\nMüller;Anna", "Anna Müller"},
      {"Identifier\tFull name\n7\tAnna Müller", "Anna Müller"},
      {"# Klasse 11b\n\nVorname,Nachname\nAnna,Müller", "Anna Müller"},
      {"Müller;Anna\nÖzdemir;Ben", NULL},
      {"Anna,Ben,Clara", NULL},
      {"Vorname;Nachname\n", NULL},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) names = sb_class_list_read(cases[i][0], &error);
    g_autofree char *joined = names != NULL ? g_strjoinv("|", names) : NULL;
    g_assert_cmpstr(joined, ==, cases[i][1]);
    g_assert_true((names == NULL) == (error != NULL));
  }
}

static void test_worksheet_format_1(void)
{
  g_autofree char *sample = sb_test_read_sample("worksheet-1.ini");
  g_autoptr(SbExam) stored = sb_exam_read(sample, sb_topics, NULL);
  g_autofree char *written = sb_exam_write(stored);
  g_autoptr(SbExam) exam = sb_exam_read(written, sb_topics, NULL);
  g_assert_cmpstr(exam->title, ==, "Prüfung 2");
  g_assert_true(exam->voice.language == SB_LANGUAGE_GERMAN && !exam->prints_codes &&
                !exam->has_grade);
  g_assert_true(sb_exam_draw(exam, NULL, NULL));
  g_assert_cmpuint(exam->n_variants, ==, 3);

  SbExercise first = {&sb_nim_topic, sb_test_options(&sb_nim_topic, "misere=yes"), 7,
                      .generator = 1};
  g_autoptr(SbDocument) expected = sb_test_generate(first);
  g_autofree char *expected_text = sb_document_write(expected);
  g_autofree char *generated = sb_document_write(sb_exam_item(exam, 0)->variants->pdata[0]);
  g_autofree char *own = sb_document_write(sb_exam_item(exam, 1)->variants->pdata[2]);
  g_assert_cmpstr(generated, ==, expected_text);
  sb_assert_contains(own, "problem=1 2 4\\nkey: 2\n");
  sb_assert_contains(own, "middle=upper");

  g_autoptr(GError) error = NULL;
  g_assert_null(sb_exam_read("[Worksheet]\nformat=2", sb_topics, &error));
  g_assert_error(error, SB_ERROR, SB_ERROR_VERSION);
}

/* Its problems are not what its seeds would give, so they can only come from the file. */
static void test_exam_format_1(void)
{
  g_autofree char *sample = sb_test_read_sample("exam-1.spielbaum");
  g_autoptr(SbExam) stored = sb_exam_read(sample, sb_topics, NULL);
  g_autofree char *written = sb_exam_write(stored);
  g_autoptr(SbExam) exam = sb_exam_read(written, sb_topics, NULL);
  g_assert_true(sb_exam_draw(exam, NULL, NULL));
  g_autofree char *problem = problem_of(exam, 0, 1);
  g_assert_cmpstr(problem, ==, "11 14 9");
  g_assert_true(exam->voice.is_formal && exam->has_clock && exam->minutes == 20);

  g_autoptr(SbResults) results = sb_results_new(exam, NULL, NULL);
  g_assert_cmpuint(results->max_total, ==, 2 + 3 + 4);
  g_assert_false(sb_results_learner(results, 0)->has_handed_in);
  g_assert_cmpstr(sb_results_learner(results, 1)->name, ==, "Ben");
  g_assert_cmpfloat(sb_learner_total(sb_results_learner(results, 1), exam), ==, 2 + 1.5);
}

static void test_hand_out_format_1(void)
{
  g_autofree char *sample = sb_test_read_sample("hand-out-1.spielbaum");
  g_autoptr(SbHandOut) hand_out = sb_hand_out_read(sample, sb_topics, NULL);
  g_assert_cmpstr(hand_out->name, ==, "Ben");
  g_assert_cmpuint(hand_out->seconds, ==, 75);
  g_assert_cmpuint(sb_hand_out_standing(hand_out, 0).max_points, ==, 5);
  g_assert_true(sb_hand_out_standing(hand_out, 0).is_begun);
  g_assert_cmpstr(hand_out->texts->pdata[1], ==, "Weil die Summe 0 ist.");
}

static void test_every_cut_file_is_read_or_refused(void)
{
  static const char *const samples[] = {"exam-1.spielbaum", "hand-out-1.spielbaum"};
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autofree char *text = sb_test_read_sample(samples[i]);
    for (gsize length = strlen(text); length > 0;
         length = (gsize)(g_utf8_prev_char(text + length) - text)) {
      g_autoptr(GError) error = NULL;
      text[length] = '\0';
      g_autoptr(SbExam) exam = i == 0 ? sb_exam_read(text, sb_topics, &error) : NULL;
      g_autoptr(SbHandOut) hand_out = i == 1 ? sb_hand_out_read(text, sb_topics, &error) : NULL;
      g_assert_true((exam == NULL && hand_out == NULL) == (error != NULL));
    }
  }
}

static void test_codes_outlast_saving(void)
{
  g_autoptr(SbExam) exam = sb_test_exam("tree", "A\nB", 5);
  g_autofree char *text = sb_exam_write(exam);
  g_autoptr(SbExam) again = sb_exam_read(text, sb_topics, NULL);
  g_autofree char *code = sb_exercise_code_of(sb_exam_item(exam, 0)->variants->pdata[1]);
  g_autofree char *code_again = sb_exercise_code_of(sb_exam_item(again, 0)->variants->pdata[1]);
  g_assert_nonnull(code);
  g_assert_cmpstr(code_again, ==, code);
}

static void test_names_keep_their_problems(void)
{
  g_autoptr(SbExam) exam = sb_test_exam("quicksort", "Ben\nClara", 1);
  g_autofree char *bens = problem_of(exam, 0, 0);
  sb_exam_set_names(exam, (const char *[]){"Anna", "Ben", "Clara", NULL});
  g_assert_true(sb_exam_draw(exam, NULL, NULL));
  g_autofree char *annas = problem_of(exam, 0, 0);
  g_autofree char *still_bens = problem_of(exam, 0, 1);
  g_assert_cmpstr(still_bens, ==, bens);
  g_assert_cmpstr(annas, !=, bens);
}

static guint count_steps(const SbExam *exam, guint32 variant)
{
  g_autoptr(SbDocument) document = sb_exam_document(sb_exam_item(exam, 0), variant);
  g_autoptr(SbMarking) marking = sb_test_mark(document);
  return sb_score(marking).asked;
}

static void test_groups_get_equal_work(void)
{
  for (guint64 seed = 0; seed < 40; seed++) {
    g_autoptr(SbExam) exam = sb_test_exam("tree", "A\nB", seed);
    g_assert_cmpint(ABS((gint)count_steps(exam, 0) - (gint)count_steps(exam, 1)), <=, 3);

    g_autoptr(SbDocument) second = sb_exam_document(sb_exam_item(exam, 0), 1);
    g_autofree char *code = sb_exercise_code_of(second);
    SbExercise exercise;
    g_assert_true(sb_exercise_from_code(code, sb_topics, &exercise, NULL));
    g_autoptr(SbDocument) again = sb_test_generate(exercise);
    g_autofree char *printed = sb_problem_to_text(second->problem);
    g_autofree char *typed = sb_problem_to_text(again->problem);
    g_assert_cmpstr(typed, ==, printed);
  }
}

/* Two searches that start alike would share most of their rows. By chance, every other pair would.
 */
static void test_groups_search_different_halves(void)
{
  guint alike = 0;
  for (guint64 seed = 0; seed < 20; seed++) {
    g_autoptr(SbExam) exam = sb_test_exam("search", "", seed);
    sb_exam_set_count(exam, SB_VARIANTS_GROUPS, 2);
    g_assert_true(sb_exam_draw(exam, NULL, NULL));
    g_autoptr(SbMarking) a = sb_test_mark(sb_exam_item(exam, 0)->variants->pdata[0]);
    g_autoptr(SbMarking) b = sb_test_mark(sb_exam_item(exam, 0)->variants->pdata[1]);
    alike += sb_value_is(sb_marking_at(a, 3)->expected, sb_marking_at(b, 3)->expected);
  }
  g_assert_cmpuint(alike, <=, 2);
}

static void test_own_problems_get_variants(void)
{
  static const char *const cases[][2] = {
      {"tree", "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"},
      {"quicksort", "2 8 7 1 3 5 6 4"},
      {"heap", "1 4 2 9 5\ndo: insert 3, extract"},
      {"search", "1 4 6 9 12\nkey: 9"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SbDocument) own = sb_test_document(sb_topics_find(cases[i][0]), cases[i][1], "");
    g_autoptr(SbMarking) model = sb_test_mark(own);
    g_autoptr(SbExam) exam = sb_exam_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    exam->n_variants = 12;
    sb_exam_add(exam, own->problem->topic, &own->options, own)->varies = TRUE;
    sb_exam_seed(exam, 1, SB_NEWEST_GENERATOR);
    g_assert_true(sb_exam_draw(exam, NULL, NULL));
    for (guint32 variant = 0; variant < exam->n_variants; variant++) {
      g_autoptr(SbMarking) marking = sb_test_mark(sb_exam_item(exam, 0)->variants->pdata[variant]);
      g_assert_true(g_hash_table_add(seen, problem_of(exam, 0, variant)));
      g_assert_cmpuint(marking->fields->len, ==, model->fields->len);
      g_assert_cmpuint(marking->counts[SB_MARK_MISSING], ==, model->counts[SB_MARK_MISSING]);
    }
  }
}

static void test_mock_exam_leans_to_mistakes(void)
{
  const SbTopic *const topics[] = {
      &sb_nim_topic,        &sb_search_topic,    &sb_insertionsort_topic, &sb_selectionsort_topic,
      &sb_bubblesort_topic, &sb_mergesort_topic, &sb_matrix_topic};
  g_autoptr(GPtrArray) models = g_ptr_array_new_with_free_func((GDestroyNotify)sb_document_unref);
  g_autoptr(GKeyFile) record = g_key_file_new();
  for (gsize i = 0; i < G_N_ELEMENTS(topics); i++) {
    g_ptr_array_add(models, sb_document_from_example(topics[i], topics[i]->examples, NULL));
    g_key_file_set_integer(record, topics[i]->name, "asked", 10);
    g_key_file_set_integer(record, topics[i]->name, "right", i == 0 ? 2 : 10);
  }

  guint counts[2] = {0};
  SbRandom random = {1};
  for (guint round = 0; round < 30; round++) {
    g_autoptr(SbHandOut) mock = sb_mock_exam_new(models, record, &random, NULL, NULL);
    g_assert_true(mock->is_mock && mock->exam->has_clock && mock->exam->minutes >= 20);
    for (guint i = 0; i < SB_MOCK_EXERCISES; i++) {
      counts[0] += sb_exam_item(mock->exam, i)->topic == topics[0];
      counts[1] += sb_exam_item(mock->exam, i)->topic == topics[1];
    }
  }
  g_assert_cmpuint(counts[1], >, 0);
  g_assert_cmpuint(counts[0], >, 3 * counts[1] / 2);
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/exams/class-lists", test_class_lists);
  g_test_add_func("/exams/worksheet-format-1", test_worksheet_format_1);
  g_test_add_func("/exams/exam-format-1", test_exam_format_1);
  g_test_add_func("/exams/hand-out-format-1", test_hand_out_format_1);
  g_test_add_func("/exams/cut-files", test_every_cut_file_is_read_or_refused);
  g_test_add_func("/exams/codes-outlast-saving", test_codes_outlast_saving);
  g_test_add_func("/exams/names-keep-their-problems", test_names_keep_their_problems);
  g_test_add_func("/exams/own-variants", test_own_problems_get_variants);
  g_test_add_func("/exams/equal-work", test_groups_get_equal_work);
  g_test_add_func("/exams/different-halves", test_groups_search_different_halves);
  g_test_add_func("/exams/mock", test_mock_exam_leans_to_mistakes);
  return g_test_run();
}
