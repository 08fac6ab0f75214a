#include "sb-test.h"
#include "sb-topics.h"
#include "sb-tree-edit.h"
#include "sb-tree-state.h"

#define TEXTBOOK "[[4,[7,9]],[3,9],[[1,2],9]]"

static const SbVisit *visits_of(const SbSolution *solution)
{
  return ((const SbTreeOutcome *)solution->outcome)->visits;
}

static void test_published(void)
{
  static const char *const cases[][4] = {
      /* English Wikipedia: AB_pruning.svg and Minimax.svg */
      {"[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]", "", "\"value\": 6,",
       "\"pruned_leaves\": [4, 8, 11, 12, 13]"},
      {"[[[[10,inf],[5]],[[-10]]],[[[7,5],[-inf]],[[-7,-5]]]]", "", "\"value\": -7,",
       "\"best_move\": 1"},
      /* Russell & Norvig, figure 5.2 */
      {"[[3,12,8],[2,4,6],[14,5,2]]", "", "\"value\": 3, \"best_move\": 0",
       "\"pruned_leaves\": [4, 5]"},
      /* Sebastian Lague's video */
      {"[[[[8,5],[6,-4]],[[3,8],[4,-6]]],[[[1,?],[5,2]],[[?,?],[?,?]]]]", "", "\"value\": 3,",
       "\"pruned_leaves\": [9, 12, 13, 14, 15]"},
      /* GeeksforGeeks */
      {"[[[3,5],[6,9]],[[1,2],[0,-1]]]", "", "\"value\": 5,", "\"pruned_leaves\": [3, 6, 7]"},
      /* MIT 6.034, lab 3 */
      {"[[7,11,3,10],[4,9,14,8],[5,2,12,16],[15,6,1,3]]", "root=min", "\"value\": 11,",
       "\"best_move\": 0"},
      {"[10,[20,[1,[4,2]]]]", "", "\"value\": 10, \"best_move\": 0",
       "\"cuts\": [{\"path\": [1, 1, 1], \"kind\": \"alpha\"}]"},
      {"[[10,[7,11]~12]~11,[9,[12,13]~12]~2,3,[[8]~7]~6]~10", "depth=2", "\"value\": 10,",
       "\"visited_leaves\": [0, 3, 6], \"pruned_leaves\": []"},
      /* The conventions, told apart */
      {"[[3,5],[3,1]]", "", "\"value\": 3, \"best_move\": 0", "\"pruned_leaves\": [3]"},
      {"[[3,5],[3,1]]", "cut=strict", "\"value\": 3,", "\"pruned_leaves\": []"},
      {"[[9,2],[5,3]]", "direction=rtl", "\"value\": 3, \"best_move\": 1",
       "\"pruned_leaves\": [0]"},
      {"[[[4,-1],[8],[-5]],[[1,-4],[7]]]", "", "\"value\": 1,", "\"cuts\": []"},
      {"min[max[1, 2], min[3.5, -inf]]", "", "\"value\": \"-inf\",", "\"best_move\": 1"},
      {"7", "", "\"value\": 7,", "\"best_move\": null"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SbSolution) solution = sb_test_solve(&sb_tree_topic, cases[i][0], cases[i][1]);
    g_autofree char *json = sb_test_json(solution);
    g_assert_true(g_str_has_prefix(json, cases[i][2]));
    sb_assert_contains(json, cases[i][3]);
  }
}

static void test_returned_values(void)
{
  static const char *const settings[] = {"values=soft", "values=own-bound", "values=hard"};
  static const double after_cut[] = {2, 2, 3};
  static const double after_bound[] = {2, 5, 5};
  for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
    g_autoptr(SbSolution) first = sb_test_solve(&sb_tree_topic, "[[3,5],[2,9]]", settings[i]);
    g_autoptr(SbSolution) second = sb_test_solve(&sb_tree_topic, "[5,[[1,2],9]]", settings[i]);
    g_assert_cmpfloat(visits_of(first)[4].value, ==, after_cut[i]);
    g_assert_cmpfloat(visits_of(second)[2].value, ==, after_bound[i]);
  }
}

static char *picture(const SbSolution *solution, guint64 step)
{
  g_autoptr(SbPlayhead) playhead = sb_playhead_new(solution);
  SbMoment moment = sb_playhead_at(playhead, step);
  SbScene scene = sb_moment_scene(&moment, &sb_on_paper);
  GString *out = g_string_new(NULL);
  for (guint32 node = 0; node < scene.tree.shape->n_nodes; node++) {
    SbNodeLook look = {0};
    scene.tree.look(&scene, node, SB_DETAIL_FULL, &look);
    g_string_append_printf(out, "%s%s%s|", look.edge_role == SB_ROLE_BEST ? "*" : "",
                           look.edge_text, look.text);
  }
  return g_string_free(out, FALSE);
}

static void test_textbook_picture(void)
{
  g_autoptr(SbSolution) solution = sb_test_solve(&sb_tree_topic, TEXTBOOK, "");
  g_autofree char *start = picture(solution, 0);
  g_autofree char *end = picture(solution, sb_trace_length(solution->trace));
  g_assert_cmpstr(start, ==, "||4||7|9||3|9|||1|2|9|");
  g_assert_cmpstr(
      end, ==,
      "4|*(−∞, ∞)4|*(−∞, ∞)4|(−∞, 4)≥7|(−∞, 4)7|β-cut9|(4, ∞)≤3|(4, ∞)3|α-cut9|(4, ∞)≤2|(4, ∞)2|(4, ∞)1|(4, ∞)2|α-cut9|");
}

/* The best answer to Min's second reply is a leaf that alpha-beta never reads. */
static void test_strategy(void)
{
  g_autoptr(SbSolution) solution = sb_test_solve(&sb_tree_topic, TEXTBOOK, "strategy");
  for (guint32 node = 0; node < 14; node++)
    g_assert_cmpint(visits_of(solution)[node].in_strategy, ==, node <= 3 || node == 5);
}

/* Written apart from the product's search, as the judge of it. */
static double true_value(const SbTree *tree, guint32 node, SbPlayer player)
{
  SbTreeNode content = sb_tree_node(tree, node);
  if (tree->shape->size[node] == 1)
    return content.value;
  if (content.player != SB_PLAYER_BY_TURN)
    player = content.player;
  double sign = player == SB_PLAYER_MAX ? 1 : -1;
  double best = -INFINITY;
  for (guint32 child = node + 1; child < node + tree->shape->size[node];
       child += tree->shape->size[child])
    best = fmax(best, sign * true_value(tree, child, !player));
  return sign * best;
}

static void check_claims(const SbSolution *solution)
{
  const SbTree *tree = sb_tree_of(solution->problem);
  SbPlayer root = sb_tree_rules(&solution->options).root;
  double value = true_value(tree, 0, root);
  g_assert_cmpfloat(visits_of(solution)[0].value, ==, value);
  g_assert_cmpint(visits_of(solution)[0].bound, ==, SB_IS);
  for (guint32 node = 0; node < tree->shape->n_nodes; node++) {
    const SbVisit *visit = &visits_of(solution)[node];
    if (visit->entered == 0)
      continue;
    double truth = true_value(tree, node, sb_tree_player(tree, node, root));
    g_assert_true(visit->bound == SB_AT_LEAST || truth <= visit->value);
    g_assert_true(visit->bound == SB_AT_MOST || truth >= visit->value);
    g_assert_true(!visit->on_main_line || truth == value);
  }
}

static void check_skipped_leaf_is_irrelevant(const SbSolution *solution, SbRandom *random)
{
  const SbTree *tree = sb_tree_of(solution->problem);
  guint32 leaf = (guint32)sb_random_between(random, 0, (gint32)tree->shape->n_nodes - 1);
  while (leaf < tree->shape->n_nodes &&
         (tree->shape->size[leaf] > 1 || visits_of(solution)[leaf].entered != 0))
    leaf++;
  if (leaf == tree->shape->n_nodes)
    return;

  SbTreeEdit edit = {SB_TREE_SET_VALUE, leaf, .value = sb_random_between(random, -99, 99)};
  g_autoptr(SbTree) changed = sb_tree_edit(tree, &solution->options, &edit, NULL, NULL);
  g_autoptr(SbSolution) again =
      sb_solve(&changed->problem, &solution->options, SB_TRACE_BUDGET, NULL, NULL);
  g_assert_cmpuint(sb_trace_length(again->trace), ==, sb_trace_length(solution->trace));
  for (guint64 step = 1; step <= sb_trace_length(again->trace); step++)
    g_assert_cmpmem(sb_trace_step(again->trace, step), sizeof(SbStep),
                    sb_trace_step(solution->trace, step), sizeof(SbStep));
  check_claims(again);
}

static void test_random_trees(void)
{
  SbRandom random = {3};
  for (int round = 0; round < 120; round++) {
    g_autofree char *text = sb_test_random_tree(&random, 4, round % 2);
    g_autoptr(SbSolution) minimax = sb_test_solve(&sb_tree_topic, text, "algorithm=minimax");
    check_claims(minimax);
    g_assert_cmpuint(sb_trace_count(minimax->trace, SB_TREE_STEP_READ, G_MAXUINT64), ==,
                     sb_tree_of(minimax->problem)->shape->n_leaves);
    for (guint convention = 0; convention < SB_TEST_N_CONVENTIONS; convention++) {
      g_autofree char *settings = sb_test_convention(convention);
      g_autoptr(SbSolution) solution = sb_test_solve(&sb_tree_topic, text, settings);
      check_claims(solution);
      check_skipped_leaf_is_irrelevant(solution, &random);
    }
  }
}

static void test_best_case(void)
{
  for (guint branching = 2; branching <= 4; branching++) {
    for (guint depth = 1; depth <= 5; depth++) {
      g_autofree char *text = sb_test_uniform_tree(depth, branching);
      g_autoptr(SbDocument) given =
          sb_test_document(&sb_tree_topic, text, depth % 2 ? "direction=rtl" : "");
      g_autoptr(SbTree) sorted =
          sb_tree_edit(sb_tree_of(given->problem), &given->options,
                       &(SbTreeEdit){.kind = SB_TREE_BEST_FIRST}, NULL, NULL);
      g_autoptr(SbSolution) solution = sb_solve(&sorted->problem, &given->options, 0, NULL, NULL);
      const SbTreeOutcome *outcome = solution->outcome;
      guint64 knuth =
          (guint64)(pow(branching, ceil(depth / 2.0)) + pow(branching, floor(depth / 2.0)) - 1);
      g_assert_cmpuint(sb_trace_count(solution->trace, SB_TREE_STEP_READ, G_MAXUINT64), ==, knuth);
      g_assert_cmpuint(sb_tree_best_case(&outcome->census, &outcome->rules), ==, knuth);
    }
  }
  g_autoptr(SbSolution) irregular = sb_test_solve(&sb_tree_topic, TEXTBOOK, "");
  const SbTreeOutcome *outcome = irregular->outcome;
  g_assert_cmpuint(sb_tree_best_case(&outcome->census, &outcome->rules), ==, 0);
}

static void test_unknown_values(void)
{
  static const char *const cases[][3] = {{"[[3,5],[4,?]]", "", "position 2.2"},
                                         {"[[3,5],[2,X:?]]", "algorithm=minimax", "position X"},
                                         {"[[3,5]~1,[2,9]]", "depth=1", "node 2"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(SbDocument) given = sb_test_document(&sb_tree_topic, cases[i][0], cases[i][1]);
    g_assert_null(sb_solve(given->problem, &given->options, 0, NULL, &error));
    sb_assert_contains(error->message, cases[i][2]);
  }
}

static void test_sentences(void)
{
  static const struct {
    const char *settings;
    const char *line;
    const char *formula;
  } cases[] = {{"", "if v ≤ α: return v", "4 ≤ α = 10"},
               {"cut=strict values=hard", "if v < α: return α", "4 < α = 10"},
               {"values=own-bound", "if β ≤ α: return β", "4 ≤ α = 10"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SbSolution) solution =
        sb_test_solve(&sb_tree_topic, "[10,[20,[1,[4,2]]]]", cases[i].settings);
    g_autoptr(SbPlayhead) playhead = sb_playhead_new(solution);
    SbMoment moment = sb_playhead_at(playhead, visits_of(solution)[6].left);
    g_autoptr(SbExplanation) words = sb_moment_explain(&moment, &sb_on_paper);
    g_assert_cmpstr(words->title, ==, "α-cut");
    g_assert_cmpstr(words->formula, ==, cases[i].formula);
    sb_assert_contains(words->text->str, "deep cut: its bound was set 3 levels up");
    sb_assert_contains((char *)words->code->pdata[words->code_line - 1], cases[i].line);
  }
}

static void test_cancel(void)
{
  g_autofree char *text = sb_test_uniform_tree(4, 10);
  g_autoptr(SbDocument) given = sb_test_document(&sb_tree_topic, text, "algorithm=minimax");
  g_autoptr(SbProgress) progress = sb_progress_new();
  g_autoptr(GError) solving = NULL;
  g_autoptr(GError) reading = NULL;
  sb_progress_cancel(progress);
  g_assert_null(sb_solve(given->problem, &given->options, 0, progress, &solving));
  g_assert_error(solving, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null(
      sb_problem_read(&sb_tree_topic, text, &(SbReading){.progress = progress}, &reading));
  g_assert_error(reading, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_run_longer_than_trace(void)
{
  g_autofree char *text = sb_test_uniform_tree(5, 10);
  g_autoptr(SbSolution) whole = sb_test_solve(&sb_tree_topic, text, "windows=nodes");
  g_autoptr(SbSolution) part = sb_solve(whole->problem, &whole->options, 200000, NULL, NULL);
  guint64 kept = sb_trace_kept(part->trace);
  g_assert_cmpuint(kept, <, sb_trace_length(part->trace));
  g_autofree char *gap = sb_trace_describe_gap(part->trace);
  sb_assert_contains(gap, SB_COUNT(kept));
  for (guint64 position = kept; position <= sb_trace_last_position(part->trace); position++) {
    g_autofree char *seen = picture(part, sb_trace_step_at(part->trace, position));
    g_autofree char *expected = picture(whole, sb_trace_step_at(part->trace, position));
    g_assert_true(g_str_equal(seen, expected));
  }
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/search/published", test_published);
  g_test_add_func("/search/returned-values", test_returned_values);
  g_test_add_func("/search/textbook-picture", test_textbook_picture);
  g_test_add_func("/search/strategy", test_strategy);
  g_test_add_func("/search/random-trees", test_random_trees);
  g_test_add_func("/search/best-case", test_best_case);
  g_test_add_func("/search/unknown-values", test_unknown_values);
  g_test_add_func("/search/sentences", test_sentences);
  g_test_add_func("/search/cancel", test_cancel);
  g_test_add_func("/search/longer-than-trace", test_run_longer_than_trace);
  return g_test_run();
}
