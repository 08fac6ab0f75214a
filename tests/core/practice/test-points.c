/* What points and a tutor owe to the learner, tried on the exercises of every topic. */
#include "sb-entering.h"
#include "sb-feedback.h"
#include "sb-matrix.h"
#include "sb-search.h"
#include "sb-sorts.h"
#include "sb-test.h"
#include "sb-topics.h"

#define N_SEEDS 2

typedef void (*Check)(const SbDocument *exercise);

static void check_each_exercise(const SbTopic *topic, Check check)
{
  for (guint generator = 1; generator <= SB_NEWEST_GENERATOR; generator++) {
    for (guint i = 0; i < SB_N_DIFFICULTIES * N_SEEDS; i++) {
      const SbPreset *difficulty =
          &sb_practice_generator(topic, generator)->difficulties[i / N_SEEDS];
      g_autoptr(SbDocument) exercise =
          sb_test_generate(sb_test_exercise(topic, generator, difficulty->settings, i));
      check(exercise);
    }
  }
}

static SbScore score_of_exam(const SbDocument *document)
{
  g_autoptr(SbMarking) marking = sb_test_mark(document);
  return sb_score(marking);
}

static SbDocument *enter(const SbDocument *document, SbTarget at, SbValue value)
{
  SbResponse response = {{{at, value}}, 1};
  return sb_document_enter(document, &response, NULL, NULL);
}

/* An answer of the right kind that the run does not take. */
static SbValue spoil(const SbAsk *ask, SbValue right)
{
  if (ask->kind == SB_VALUE_CHOICE)
    return sb_value_choice(right.choice == 0);
  if (ask->kind == SB_VALUE_SQUARE)
    return sb_value_square(77);
  SbValue wrong;
  g_assert_true(
      sb_ask_parse(ask, ask->kind == SB_VALUE_COMPARISON ? "777<=778" : "1111111", &wrong, NULL));
  return wrong;
}

static void check_extremes(const SbDocument *exercise)
{
  SbScore blank = score_of_exam(exercise);
  g_autoptr(SbDocument) solved = sb_document_as_solved(exercise, NULL, NULL);
  SbScore best = score_of_exam(solved);
  g_assert_cmpfloat(blank.points, ==, 0);
  g_assert_cmpuint(blank.max_points, >, 0);
  g_assert_cmpuint(best.max_points, ==, blank.max_points);
  g_assert_cmpfloat(best.points, ==, best.max_points);
}

static void test_extremes(gconstpointer topic)
{
  check_each_exercise(topic, check_extremes);
}

static void check_slips_cost(const SbDocument *exercise)
{
  g_autoptr(SbDocument) solved = sb_document_as_solved(exercise, NULL, NULL);
  g_autoptr(SbMarking) model = sb_test_mark(solved);
  for (guint i = 0; i < model->fields->len; i += 1 + model->fields->len / 12) {
    const SbField *field = sb_marking_at(model, i);
    if (!field->given)
      continue;
    g_autoptr(SbDocument) slipped =
        enter(solved, field->at, spoil(sb_marking_ask(model, field->at), field->entry));
    g_autoptr(SbMarking) marking = sb_test_mark(slipped);
    g_assert_cmpuint(sb_score(marking).max_points, ==, sb_score(model).max_points);
    g_assert_cmpfloat(sb_score(marking).points, <, sb_score(model).points);
    g_autoptr(SbExplanation) words = sb_feedback_on_field(marking, marking->first_mistake);
    g_assert_cmpuint(words->text->len, >, 20);
  }
}

static void test_slips_cost(gconstpointer topic)
{
  check_each_exercise(topic, check_slips_cost);
}

static void assert_says_something(SbExplanation *words)
{
  g_assert_cmpuint(words->text->len, >, 0);
  sb_explanation_free(words);
}

/* She errs at every question, is given a second try, and gets that right. */
static void check_second_tries(const SbDocument *exercise)
{
  g_autoptr(SbDocument) document = sb_document_ref(exercise);
  g_autoptr(SbMarking) marking = sb_marking_new(document, NULL, NULL);
  while (marking->next != NULL) {
    SbField asked = *marking->next;
    assert_says_something(sb_feedback_question(marking, marking->open));
    assert_says_something(sb_feedback_hint(marking));

    g_autoptr(SbDocument) slipped =
        enter(document, asked.at, spoil(sb_marking_ask(marking, asked.at), asked.expected));
    g_autoptr(SbMarking) waiting = sb_marking_new(slipped, NULL, NULL);
    /* Of equally good moves, the other one is right too. */
    gboolean is_slip = waiting->next != NULL && sb_target_equal(waiting->next->at, asked.at);
    if (is_slip)
      assert_says_something(sb_feedback_second_try(waiting));

    sb_document_unref(document);
    document = is_slip ? enter(slipped, asked.at, asked.expected) : sb_document_ref(slipped);
    sb_marking_free(marking);
    marking = sb_marking_new(document, NULL, NULL);
    const SbField *field = sb_marking_field(marking, asked.at);
    g_assert_cmpint(field->mark, ==, is_slip ? SB_MARK_CORRECTED : SB_MARK_RIGHT);
    g_autoptr(SbExplanation) praise = sb_feedback_on_field(marking, field);
    g_assert_cmpstr(praise->title, ==, sb_mark_name(field->mark));
  }
  g_assert_cmpfloat(sb_score(marking).points, <=, 0.75 * sb_score(marking).max_points);
}

static void test_second_tries(gconstpointer topic)
{
  g_autoptr(SbDocument) exercise =
      sb_test_generate(sb_test_exercise(topic, SB_NEWEST_GENERATOR, "", 1));
  check_second_tries(exercise);
}

static void test_flawless_guided_run(gconstpointer topic)
{
  g_autoptr(SbDocument) document =
      sb_test_generate(sb_test_exercise(topic, SB_NEWEST_GENERATOR, "", 2));
  g_autoptr(SbMarking) marking = sb_marking_new(document, NULL, NULL);
  while (marking->next != NULL) {
    g_autoptr(SbDocument) before = g_steal_pointer(&document);
    document = enter(before, marking->next->at, marking->next->expected);
    sb_marking_free(marking);
    marking = sb_marking_new(document, NULL, NULL);
  }
  SbScore score = sb_score(marking);
  g_assert_cmpfloat(score.points, ==, score.max_points);
  g_assert_cmpuint(score.right, ==, score.asked);
}

static void test_undo_keeps_the_slip(void)
{
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_nim_topic, "11 14 9", "ask-result=no ask-move=no");
  g_autoptr(SbMarking) start = sb_marking_new(blank, NULL, NULL);
  SbTarget sum = start->next->at;
  g_autoptr(SbDocument) added = enter(blank, sum, sb_value_number(34));
  g_autoptr(SbMarking) waiting = sb_marking_new(added, NULL, NULL);
  sb_assert_contains(waiting->diagnosis->sentence, "add the rows");

  g_autoptr(SbDocument) undone = sb_document_keep_slips(blank, added);
  g_autofree char *saved = sb_document_write(undone);
  g_autoptr(SbDocument) reopened = sb_test_read_document(saved);
  g_autoptr(SbDocument) mended = enter(reopened, sum, sb_value_number(12));
  g_autoptr(SbMarking) marking = sb_marking_new(mended, NULL, NULL);
  g_assert_null(marking->next);
  g_assert_cmpuint(sb_score(marking).right, ==, 0);
}

/* Three values at 4 points: each wrong one costs a third, rounded down to half points. */
static void test_scheme_gives_the_points_that_marking_does(void)
{
  g_autoptr(SbDocument) blank = sb_test_document(&sb_tree_topic, "[[3, 5], [2, 9]]",
                                                 "algorithm=minimax ask-depth=no ask-best-move=no");
  g_autoptr(SbDocument) solved = sb_test_with_model_answers(blank);
  g_autoptr(SbMarking) marking = sb_test_mark(solved);
  SbScore full = sb_score_of_part(marking, 0);
  g_assert_cmpfloat(sb_score_after_losing(full, 1), ==, 2.5);
  g_assert_cmpfloat(sb_score_after_losing(full, 2), ==, 1);
  g_autoptr(SbDocument) spoilt =
      enter(solved, sb_marking_at(marking, 2)->at, sb_value_bound(SB_IS, 77));
  g_assert_cmpfloat(score_of_exam(spoilt).points, ==, 2.5);
}

static void test_no_reason_speaks_of_another_heap(void)
{
  g_autoptr(SbDocument) blank = sb_test_document(&sb_heapsort_topic, "2 1 3 4", "task=swaps");
  g_autoptr(SbDocument) strayed =
      sb_test_answer(blank, "cell.6000008.swap=stay cell.6000016.swap=stay");
  g_autoptr(SbMarking) marking = sb_test_mark(strayed);
  const SbField *later =
      sb_marking_field(marking, sb_target_ask(SB_CELL(6000016), marking->first_mistake->at.ask));
  g_assert_cmpuint(later->mark, ==, SB_MARK_RIGHT);
  g_autoptr(SbExplanation) words = sb_feedback_on_field(marking, later);
  g_assert_cmpstr(words->text->str, ==,
                  "This move costs nothing, though an earlier one was wrong.");
}

/* Lomuto's first swap in CLRS's figure is that of 8 and 1. */
static void test_wrong_swap_is_named_whole(void)
{
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_quicksort_topic, "2 8 7 1 3 5 6 4", "task=moves");
  g_autofree char *entries =
      g_strdup_printf("cell.%u.pivot=7 cell.%u.pick=1 cell.%u.put=4", SB_SORT_BOX(0, 0).id,
                      SB_SORT_BOX(0, 1).id, SB_SORT_BOX(0, 2).id);
  g_autoptr(SbDocument) answered = sb_test_answer(blank, entries);
  g_autoptr(SbMarking) marking = sb_test_mark(answered);
  g_autoptr(SbExplanation) words = sb_feedback_on_field(marking, marking->first_mistake);
  sb_assert_contains(words->text->str,
                     "given is “swap 8 and 3”. The right answer is “swap 8 and 1”.");
}

static void test_found_key_needs_no_bounds(void)
{
  g_autoptr(SbDocument) blank = sb_test_document(&sb_search_topic, "1 2 4\nkey: 2", "");
  for (guint place = 0; place < 3; place++) {
    g_autofree char *entry = g_strdup_printf("cell.%u.probe=%u", SB_SEARCH_TABLE, place);
    g_autoptr(SbDocument) answered = sb_test_answer(blank, entry);
    g_autoptr(SbMarking) marking = sb_test_mark(answered);
    g_autoptr(SbExplanation) words = sb_feedback_question(marking, sb_marking_at(marking, 1));
    g_assert_cmpstr(words->title, ==, place == 1 ? "The key stands there" : "New left bound");
  }
}

/* The equilibrium is at the top left. Her wrong reply moves it to the bottom right. */
static void test_omission_follows_only_with_its_consequence(void)
{
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_matrix_topic, "(2, 2) (1, 1)\n(1, 1) (0, 2)", "ask-dominated=no");
  g_autofree char *replies = g_strdup_printf(
      "cell.%u.best-row={2} cell.%u.best-row={2} cell.%u.best-column={1} cell.%u.best-column={2}",
      sb_matrix_reply_box(SB_MATRIX_ROW, 0).id, sb_matrix_reply_box(SB_MATRIX_ROW, 1).id,
      sb_matrix_reply_box(SB_MATRIX_COLUMN, 0).id, sb_matrix_reply_box(SB_MATRIX_COLUMN, 1).id);
  g_autoptr(SbDocument) starless = sb_test_answer(blank, replies);
  g_autoptr(SbMarking) inconsistent = sb_test_mark(starless);
  g_assert_cmpuint(sb_score_of_part(inconsistent, 1).mistakes, ==, 1);

  g_autofree char *star = g_strdup_printf(
      "cell.%u.equilibrium=yes", sb_matrix_equilibrium_box(sb_matrix_of(blank->problem), 1, 1).id);
  g_autoptr(SbDocument) starred = sb_test_answer(starless, star);
  g_autoptr(SbMarking) consistent = sb_test_mark(starred);
  g_assert_cmpfloat(sb_score_of_part(consistent, 1).points, ==, 2);
}

static void test_exam_gives_no_advice_on_conventions(void)
{
  g_autoptr(SbDocument) blank = sb_test_document(&sb_search_topic, "1 2\nkey: 2", "");
  g_autofree char *upper = g_strdup_printf("cell.%u.probe=1", SB_SEARCH_TABLE);
  for (gboolean is_sealed = FALSE; is_sealed <= TRUE; is_sealed++) {
    g_autoptr(SbDocument) answered = sb_test_answer(blank, upper);
    answered->is_sealed = is_sealed;
    g_autoptr(SbMarking) marking = sb_test_mark(answered);
    g_autoptr(SbExplanation) words = sb_feedback_summary(marking);
    sb_assert_contains(words->text->str, "That fits the other middle.");
    g_assert_cmpint(strstr(words->text->str, "Conventions") == NULL, ==, is_sealed);
  }
}

static void test_dilemma_asks_about_keeping_quiet(void)
{
  g_autoptr(SbDocument) document =
      sb_test_document(&sb_matrix_topic, "(3, 3) (0, 5)\n(5, 0) (1, 1)", "ask-replies=no");
  g_autoptr(SbMarking) marking = sb_marking_new(document, NULL, NULL);
  g_assert_cmpstr(sb_marking_ask(marking, marking->next->at)->key, ==, "equilibrium");
  g_assert_true(marking->next == sb_marking_at(marking, 0));
}

static void test_early_end_explains_its_points(void)
{
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_search_topic, "1 2 4 6 9 10 14 16 17 20 23 26\nkey: 16", "");
  g_autofree char *entries = g_strdup_printf(
      "cell.%u.probe=5 cell.%u.left=6 cell.%u.right=11 cell.%u.probe=7", SB_SEARCH_TABLE,
      SB_SEARCH_TABLE + 1, SB_SEARCH_TABLE + 2, SB_SEARCH_TABLE + 3);
  g_autoptr(SbDocument) answered = sb_test_answer(blank, entries);
  g_autoptr(SbMarking) marking = sb_test_mark(answered);
  g_autoptr(SbExplanation) words = sb_feedback_summary(marking);
  g_assert_cmpstr(words->title, ==, "2 of 4 points");
  sb_assert_contains(words->text->str, "A mistake ended “The search” early");
  g_assert_null(strstr(words->text->str, "costs nothing"));
}

static void test_two_wrong_tries_are_called_wrong(void)
{
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_tree_topic, "[1, 2]", "algorithm=minimax ask-depth=no ask-best-move=no");
  g_autoptr(SbMarking) empty = sb_marking_new(blank, NULL, NULL);
  g_autoptr(SbDocument) once = enter(blank, empty->next->at, sb_value_bound(SB_IS, 7));
  g_autoptr(SbDocument) twice = enter(once, empty->next->at, sb_value_bound(SB_IS, 8));
  g_autoptr(SbMarking) marking = sb_marking_new(twice, NULL, NULL);
  g_autoptr(SbExplanation) card = sb_feedback_on_field(marking, marking->last);
  g_autoptr(SbExplanation) summary = sb_feedback_summary(marking);
  sb_assert_contains(card->text->str, "Your answer “8” was wrong.");
  sb_assert_contains(summary->text->str, "both tries were wrong");
}

static char *explain_first_box(const SbTopic *topic, const char *problem, const char *settings)
{
  g_autoptr(SbDocument) blank = sb_test_document(topic, problem, settings);
  g_autoptr(SbMarking) marking = sb_test_mark(blank);
  g_autoptr(SbExplanation) words = sb_explanation_new();
  marking->practice->key(marking, sb_marking_at(marking, 0), words);
  marking->practice->help(marking, sb_marking_at(marking, 0), SB_HELP_REASON, words);
  return g_strdup(words->text->str);
}

static void test_reasons_are_whole(void)
{
  g_autofree char *tie = explain_first_box(&sb_matrix_topic, "(5, 0) (1, 1)\n(5, 2) (0, 0)", "");
  sb_assert_contains(tie, "is a best reply: 1, 2.");
  g_autofree char *means = explain_first_box(&sb_tree_topic, "[chance[1/3 > 1, 2/3 > 2], 0]",
                                             "algorithm=minimax ask-depth=no");
  sb_assert_contains(means, "= 5/3 ≈ 1.67");
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  static const struct {
    const char *name;
    GTestDataFunc test;
  } tests[] = {{"extremes", test_extremes},
               {"slips-cost", test_slips_cost},
               {"second-tries", test_second_tries},
               {"flawless", test_flawless_guided_run}};
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++) {
      g_autofree char *path = g_strdup_printf("/%s/%s", (*topic)->name, tests[i].name);
      g_test_add_data_func(path, *topic, tests[i].test);
    }
  }
  g_test_add_func("/undo-keeps-the-slip", test_undo_keeps_the_slip);
  g_test_add_func("/scheme", test_scheme_gives_the_points_that_marking_does);
  g_test_add_func("/reason-after-a-mistake", test_no_reason_speaks_of_another_heap);
  g_test_add_func("/wrong-swap", test_wrong_swap_is_named_whole);
  g_test_add_func("/found-key", test_found_key_needs_no_bounds);
  g_test_add_func("/mixed-omissions", test_omission_follows_only_with_its_consequence);
  g_test_add_func("/no-advice-in-exams", test_exam_gives_no_advice_on_conventions);
  g_test_add_func("/dilemma", test_dilemma_asks_about_keeping_quiet);
  g_test_add_func("/early-end", test_early_end_explains_its_points);
  g_test_add_func("/two-wrong-tries", test_two_wrong_tries_are_called_wrong);
  g_test_add_func("/whole-reasons", test_reasons_are_whole);
  return g_test_run();
}
