#include "sb-feedback.h"
#include "sb-test.h"
#include "sb-topics.h"
#include "sb-tree-search.h"

#define EVERYTHING "ask-strategy=yes ask-reasons=yes"
#define EXAMPLE "[[4, [7, 9]], [3, 9], [[1, 2], 9]]"

static SbDocument *solved_exam(const char *text, const char *settings)
{
  g_autoptr(SbDocument) blank = sb_test_document(&sb_tree_topic, text, settings);
  return sb_test_with_model_answers(blank);
}

/* Reads entries as a document holds them, and puts them over those that are there. */
static SbMarking *mark_with(const SbDocument *document, const char *entries)
{
  g_autofree char *saved = sb_document_write(document);
  g_autofree char *lines = g_strdelimit(g_strdup(entries), " ", '\n');
  g_autofree char *text = g_strconcat(saved, "[Exam Answers]\n", lines, NULL);
  g_autoptr(SbDocument) changed = sb_test_read_document(text);
  return sb_test_mark(changed);
}

static SbMark mark_at(const SbMarking *marking, SbTarget at, SbTreeAsk ask)
{
  return sb_marking_field(marking, sb_target_ask(at, ask))->mark;
}

/* Some changes give another answer that is just as good. */
static gboolean may_be_right_too(const SbMarking *model, const SbField *field)
{
  const SbTreeOutcome *outcome = model->solution->outcome;
  const SbTree *tree = sb_tree_of(model->solution->problem);
  if (field->at.ask == SB_TREE_ASK_STRATEGY) {
    g_autofree double *values = sb_tree_minimax_values(tree, &outcome->rules, 0);
    return values[field->at.id] == values[tree->shape->parent[field->at.id]];
  }
  /* A cut may be marked again on any edge that it skips. */
  return field->at.part == SB_PART_EDGE && !field->asked &&
         outcome->visits[field->at.id].entered == 0 && field->at.ask >= SB_TREE_ASK_CUT;
}

static void expect_caught(const SbDocument *solved, SbTarget at, SbValue entry, SbMark mark)
{
  g_autoptr(SbDocument) changed =
      sb_document_with_answers(solved, sb_answers_with(solved->answers[SB_STYLE_EXAM], at, entry));
  g_autoptr(SbMarking) marking = sb_test_mark(changed);

  g_assert_cmpint(sb_marking_field(marking, at)->mark, ==, mark);
  g_assert_cmpuint(sb_score(marking).mistakes, ==, 1);
  g_autoptr(SbExplanation) words = sb_feedback_on_field(marking, marking->first_mistake);
  g_assert_cmpuint(words->text->len, >, 20);
}

static void change_each_box(const SbDocument *solved, const SbMarking *model)
{
  for (guint i = 0; i < model->fields->len; i++) {
    const SbField *field = &g_array_index(model->fields, SbField, i);
    const SbAsk *ask = sb_marking_ask(model, field->at);
    if (field->given)
      expect_caught(solved, field->at, SB_NO_VALUE, SB_MARK_MISSING);
    if (may_be_right_too(model, field))
      continue;
    SbValue other = sb_value_choice(sb_value_is_choice(field->entry, 1) ? 2 : 1);
    if (ask->kind == SB_VALUE_SQUARE)
      other = sb_value_square(77);
    else if (ask->kind != SB_VALUE_CHOICE)
      g_assert_true(
          sb_ask_parse(ask, ask->kind == SB_VALUE_COMPARISON ? "77<=78" : "77", &other, NULL));
    if (ask->kind != SB_VALUE_CHOICE || other.choice < sb_ask_n_choices(ask))
      expect_caught(solved, field->at, other, field->given ? SB_MARK_WRONG : SB_MARK_SUPERFLUOUS);
  }
}

static void test_every_single_change(void)
{
  SbRandom random = {31};
  for (guint round = 0; round < 4 * SB_TEST_N_CONVENTIONS; round++) {
    static const char *const asks[] = {"", EVERYTHING, "algorithm=minimax ask-strategy=yes",
                                       "ask-reasons=yes bounds=bare"};
    g_autofree char *text = sb_test_random_tree(&random, 3, SB_TEST_PLAIN);
    g_autofree char *convention = sb_test_convention(round % SB_TEST_N_CONVENTIONS);
    g_autofree char *settings =
        g_strjoin(" ", convention, asks[round / SB_TEST_N_CONVENTIONS], NULL);
    g_autoptr(SbDocument) solved = solved_exam(text, settings);
    g_autoptr(SbMarking) model = sb_test_mark(solved);
    g_assert_cmpuint(model->counts[SB_MARK_RIGHT], ==, solved->answers[SB_STYLE_EXAM]->len);
    g_assert_null(model->first_mistake);
    change_each_box(solved, model);
  }
}

static void test_answers_worked_by_hand(void)
{
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_tree_topic, "[[3, 5], [2, 9]]", "ask-reasons=yes");
  g_autoptr(SbMarking) marking = mark_with(
      blank,
      "whole.0.depth=2 whole.0.best-move=1 node.0.value=3 node.1.value=3 node.4.value=<=2 "
      "edge.1.alpha=-inf edge.1.beta=inf edge.2.alpha=-inf edge.2.beta=inf "
      "edge.3.alpha=-inf edge.3.beta=3 edge.4.alpha=3 edge.4.beta=inf "
      "edge.5.alpha=3 edge.5.beta=inf edge.6.cut=yes edge.6.cut-kind=alpha edge.6.reason=3>=2");
  g_assert_cmpuint(marking->counts[SB_MARK_RIGHT], ==, 18);
  g_assert_null(marking->first_mistake);
}

static void test_equally_good_answers(void)
{
  static const struct {
    const char *tree;
    const char *entries;
    guint mistakes;
  } cases[] = {
      {"[[3, 5], [2, 9]]", "node.4.value=2", 0},
      {"[[3, 5], [2, 9]]", "node.4.value=>=2", 1},
      {"[[3, 5], [3, 4]]", "whole.0.best-move=2", 0},
      {"[[3, 5], [3, 1]]", "whole.0.best-move=2", 1},
      {"[[3, 5], [2, 9, 8]]", "edge.7.cut-kind=alpha", 0},
      {"[[3, 5], [2, 9, 8]]", "edge.7.cut-kind=beta", 1},
      {"[4, 4]", "edge.1.strategy=no edge.2.strategy=yes", 0},
      {"[4, 4]", "edge.2.strategy=yes", 1},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SbDocument) solved = solved_exam(cases[i].tree, EVERYTHING);
    g_autoptr(SbMarking) marking = mark_with(solved, cases[i].entries);
    g_assert_cmpuint(sb_score(marking).mistakes, ==, cases[i].mistakes);
  }
}

static void test_follow_through(void)
{
  /* She takes 5 for the first Min node, and then does everything right. */
  g_autoptr(SbDocument) solved = solved_exam("[[3, 5], [2, 9]]", "");
  g_autoptr(SbMarking) marking =
      mark_with(solved, "node.1.value=5 edge.4.alpha=5 edge.5.alpha=5 node.0.value=5");
  g_assert_cmpuint(sb_score(marking).mistakes, ==, 1);
  g_assert_cmpuint(marking->first_mistake->at.id, ==, 1);
  g_assert_cmpuint(marking->counts[SB_MARK_FOLLOWS], ==, 3);

  g_autoptr(SbMarking) twice = mark_with(solved, "node.1.value=5 node.0.value=6");
  g_assert_cmpint(mark_at(twice, SB_NODE(0), SB_TREE_ASK_VALUE), ==, SB_MARK_WRONG);
}

/* Worked by hand: she reads the 4 and the 6 after the 2, with β lowered or as it was. */
static void test_missed_cut_costs_once(void)
{
  static const char *const cases[][2] = {
      {"", "edge.7.alpha=3 edge.7.beta=2 edge.8.alpha=3 edge.8.beta=2"},
      {"", "edge.7.alpha=3 edge.7.beta=inf edge.8.alpha=3 edge.8.beta=inf"},
      {"values=own-bound", "edge.7.alpha=3 edge.7.beta=2 edge.8.alpha=3 edge.8.beta=2"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SbDocument) solved = solved_exam("[[3, 12, 8], [2, 4, 6]]", cases[i][0]);
    g_autofree char *entries = g_strconcat("edge.7.cut=no ", cases[i][1], NULL);
    g_autoptr(SbMarking) marking = mark_with(solved, entries);
    g_assert_true(sb_mark_is_mistake(mark_at(marking, SB_EDGE(7), SB_TREE_ASK_CUT)));
    g_assert_cmpint(mark_at(marking, SB_EDGE(7), SB_TREE_ASK_BETA), ==, SB_MARK_FOLLOWS);
    g_assert_cmpint(mark_at(marking, SB_EDGE(8), SB_TREE_ASK_BETA), ==, SB_MARK_FOLLOWS);
  }
}

static void expect_diagnosis(const SbMarking *marking, const char *words)
{
  g_assert_nonnull(marking->diagnosis);
  sb_assert_contains(marking->diagnosis->sentence, words);
}

static void test_other_conventions(void)
{
  static const struct {
    const char *tree;
    const char *marked_by;
    const char *worked_by;
    const char *words;
  } cases[] = {
      {EXAMPLE, "", "root=min", "swapped Min and Max"},
      {"[[3, 5], [3, 1]]", "", "cut=strict", "other cut rule"},
      {"[[3, 5], [3, 1]]", "cut=strict", "", "other cut rule"},
      {EXAMPLE, "", "direction=rtl", "other direction"},
      {"[[3, 5], [2, 9]]", "", "values=hard", "(hard)"},
      {"[[3, 5], [2, 9]]", "values=hard", "", "(soft)"},
      {"[[3, 5], [2, 9], [[1, 2], 9]]", "", "values=own-bound", "its own α or β"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SbDocument) worked = solved_exam(cases[i].tree, cases[i].worked_by);
    worked->options = sb_test_options(&sb_tree_topic, cases[i].marked_by);
    g_autoptr(SbMarking) marking = sb_test_mark(worked);
    expect_diagnosis(marking, cases[i].words);
  }
}

static void test_misconceptions(void)
{
  static const struct {
    const char *tree;
    const char *settings;
    const char *entries;
    const char *words;
  } cases[] = {
      {"[10, [20, [1, [4, 2]]]]", "", "edge.8.cut=no", "miss deep cuts"},
      {"[[3, 5], [2, 9]]", "ask-reasons=yes", "edge.6.cut-kind=beta", "wrong way round"},
      {"[[3, 5], [7, 2, 9]]", "", "edge.6.cut=yes edge.7.cut=no", "before reading the leaf"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *settings =
        g_strconcat("ask-windows=no ask-values=no ", cases[i].settings, NULL);
    g_autoptr(SbDocument) solved = solved_exam(cases[i].tree, settings);
    g_autoptr(SbMarking) marking = mark_with(solved, cases[i].entries);
    expect_diagnosis(marking, cases[i].words);
  }

  g_autoptr(SbDocument) solved = solved_exam(EXAMPLE, "");
  g_autoptr(SbMarking) slip = mark_with(solved, "node.1.value=8");
  g_assert_null(slip->diagnosis);
}

static void test_guided(void)
{
  g_autoptr(SbDocument) document = sb_test_document(&sb_tree_topic, "[[3, 5], [2, 9]]",
                                                    "ask-windows=no ask-depth=no ask-best-move=no");
  g_autoptr(GString) order = g_string_new(NULL);
  for (guint turn = 0;; turn++) {
    g_autoptr(SbMarking) marking = sb_marking_new(document, NULL, NULL);
    const SbField *next = marking->next;
    if (next == NULL) {
      g_assert_cmpuint(marking->counts[SB_MARK_RIGHT], ==, turn - 1);
      g_assert_cmpfloat(
          sb_marking_shown(marking, sb_target_ask(SB_NODE(1), SB_TREE_ASK_VALUE)).bound.limit.value,
          ==, 3);
      break;
    }
    g_string_append_printf(order, "%s%u ", sb_marking_ask(marking, next->at)->key, next->at.id);
    SbValue entry = turn == 1 ? sb_value_number(99) : next->expected;
    g_autoptr(SbDocument) before = g_steal_pointer(&document);
    document = sb_document_with_answers(
        before, sb_answers_with(before->answers[SB_STYLE_GUIDED], next->at, entry));
  }
  g_assert_cmpstr(order->str, ==, "cut3 value1 cut4 cut6 value4 value0 ");
}

static void test_blank_hides_the_solution(void)
{
  g_autoptr(SbDocument) with_cut = solved_exam("[[3, 5], [2, 9]]", EVERYTHING);
  g_autoptr(SbDocument) without = solved_exam("[[3, 5], [8, 9]]", EVERYTHING);
  g_autoptr(SbMarking) a = sb_test_mark(with_cut);
  g_autoptr(SbMarking) b = sb_test_mark(without);
  g_assert_cmpuint(a->fields->len, ==, b->fields->len);
  for (guint i = 0; i < a->fields->len; i++)
    g_assert_true(sb_target_equal(g_array_index(a->fields, SbField, i).at,
                                  g_array_index(b->fields, SbField, i).at));
}

static void test_reordering(void)
{
  static const char *const cases[][2] = {{"[[1, 2], [3, 4]]", "1 Leaf Too Many"},
                                         {"[[3, 4], [1, 2]]", "The Best Case"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SbDocument) document = sb_test_document(&sb_tree_topic, cases[i][0], "task=reorder");
    g_autoptr(SbMarking) marking = sb_test_mark(document);
    g_autoptr(SbExplanation) verdict = sb_feedback_summary(marking);
    g_assert_cmpstr(verdict->title, ==, cases[i][1]);
  }
  g_autoptr(SbDocument) tied =
      sb_test_document(&sb_tree_topic, "[chance[1, 2], [2, 4]]", "task=reorder");
  g_assert_null(sb_marking_new(tied, NULL, NULL));
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/marking/by-hand", test_answers_worked_by_hand);
  g_test_add_func("/marking/every-single-change", test_every_single_change);
  g_test_add_func("/marking/equally-good", test_equally_good_answers);
  g_test_add_func("/marking/follow-through", test_follow_through);
  g_test_add_func("/marking/missed-cut-costs-once", test_missed_cut_costs_once);
  g_test_add_func("/marking/other-conventions", test_other_conventions);
  g_test_add_func("/marking/misconceptions", test_misconceptions);
  g_test_add_func("/marking/guided", test_guided);
  g_test_add_func("/marking/blank-hides-the-solution", test_blank_hides_the_solution);
  g_test_add_func("/marking/reordering", test_reordering);
  return g_test_run();
}
