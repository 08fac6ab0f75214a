#include "sb-knapsack.h"
#include "sb-knight.h"
#include "sb-maze.h"
#include "sb-queens.h"
#include "sb-sudoku.h"
#include "sb-test.h"
#include "sb-topics.h"

static const guint64 queens_solutions[] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712};

static void test_queens_search(void)
{
  static const char *const settings[] = {"", "order=fewest", "check-rows=no",
                                         "check-falling=no check-rising=no"};
  for (guint n = 1; n <= 11; n++) {
    for (gsize i = 0; i < (n <= 7 ? G_N_ELEMENTS(settings) : 1); i++) {
      g_autoptr(SbSolution) solution =
          sb_test_solve(&sb_queens_topic, sb_number_write(n).text, settings[i]);
      g_assert_cmpuint(((const SbBacktracking *)solution->outcome)->n_solutions, ==,
                       queens_solutions[n - 1]);
    }
  }
  g_autoptr(SbSolution) eight = sb_test_solve(&sb_queens_topic, "8", "");
  g_autofree char *json = sb_test_json(eight);
  g_assert_cmpstr(
      json, ==,
      "\"first\": [0, 4, 7, 5, 2, 6, 1, 3], \"solutions\": 92, \"nodes\": 2057, \"tests\": 15720");
}

static void test_queens_counter(void)
{
  for (guint n = 1; n <= G_N_ELEMENTS(queens_solutions); n++) {
    const SbQueensCount wishes[] = {{n, 1},
                                    {n, 3, .kernel = sb_queens_plain_kernel},
                                    {n, 2, .kernel = sb_queens_avx2_kernel()}};
    for (gsize i = 0; i < G_N_ELEMENTS(wishes); i++) {
      guint64 solutions = 0;
      g_assert_true(sb_queens_count(wishes[i], &solutions, NULL, NULL));
      g_assert_cmpuint(solutions, ==, queens_solutions[n - 1]);
    }
  }
}

static void test_counting_can_be_cancelled(void)
{
  g_autoptr(SbProgress) progress = sb_progress_new();
  g_autoptr(GError) error = NULL;
  sb_progress_cancel(progress);
  g_assert_false(sb_queens_count((SbQueensCount){20, 2}, &(guint64){0}, progress, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_browsing_up_to_symmetry(void)
{
  static const guint known[] = {1, 0, 0, 1, 2, 1, 6, 12, 46};
  SbOptions options = sb_test_options(&sb_queens_topic, "unique");
  for (guint n = 1; n <= G_N_ELEMENTS(known); n++) {
    guint count = 0;
    for (SbProblem *problem = &sb_queens_new(&sb_queens_topic, n)->problem; problem != NULL;
         count++) {
      g_autoptr(SbProblem) before = problem;
      problem = sb_queens_transforms[1].apply(before, &options, NULL);
    }
    g_assert_cmpuint(count - 1, ==, known[n - 1]);
  }
}

static void test_follow_through_move(void)
{
  /* Each has one slip, and carries on rightly from there. */
  static const char *const slips[][2] = {
      {"after=1", "b4 c2 back back back a2"}, /* b3 comes first */
      {"after=2", "b4 c2 back back back a2"}, /* b3 is not taken back */
      {"after=2", "c2 back back b4 c2 back"}, /* c2 is attacked */
  };
  for (gsize i = 0; i < G_N_ELEMENTS(slips); i++) {
    g_auto(GStrv) moves = g_strsplit(slips[i][1], " ", -1);
    g_autoptr(GString) entries = g_string_new(NULL);
    for (guint move = 0; moves[move] != NULL; move++)
      g_string_append_printf(entries, "cell.%u.move=%s ", SB_ANSWER_CELLS + move, moves[move]);
    g_autoptr(SbDocument) blank = sb_test_document(&sb_queens_topic, "4", slips[i][0]);
    g_autoptr(SbDocument) answered = sb_test_answer(blank, entries->str);
    g_autoptr(SbMarking) marking = sb_test_mark(answered);
    g_assert_cmpuint(sb_score(marking).mistakes, ==, 1);
    g_assert_cmpuint(marking->counts[SB_MARK_FOLLOWS], >=, 3);
  }
}

/* One corridor that winds through the largest maze, so the path is as deep as can be. */
static void test_deep_maze(void)
{
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint row = 0; row < 499; row++) {
    for (guint column = 0; column < 500; column++)
      g_string_append_c(text, row % 2 == 1 && column != (row % 4 == 1 ? 499 : 0) ? '#' : '.');
    g_string_append_c(text, '\n');
  }
  text->str[0] = 'S';
  text->str[(gsize)498 * 501] = 'G';
  g_autoptr(SbSolution) solution = sb_test_solve(&sb_maze_topic, text->str, "");
  g_autofree char *json = sb_test_json(solution);
  g_assert_cmpstr(json, ==, "\"shortest\": 125248, \"found\": 125248");
}

static void test_generated_sudokus(void)
{
  for (guint64 seed = 0; seed < 6; seed++) {
    const char *settings = seed % 2 == 0 ? "order=fewest givens=24" : "";
    g_autoptr(SbDocument) document =
        sb_test_generate(sb_test_exercise(&sb_sudoku_topic, 1 + seed / 3, settings, seed));
    const SbProblem *problem = document->problem;
    g_autoptr(SbSolution) solution = sb_solve(problem, &document->options, 0, NULL, NULL);
    const SbBacktracking *outcome = solution->outcome;
    guint8 tuned[SB_SUDOKU_CELLS];
    g_assert_cmpuint(sb_sudoku_solve(sb_sudoku_givens(problem), tuned, NULL), ==, 1);
    g_assert_cmpuint(outcome->n_solutions, ==, 1);
    g_assert_cmpmem(outcome->shown.state, SB_SUDOKU_CELLS, tuned, SB_SUDOKU_CELLS);
    g_assert_cmpuint(sb_sudoku_first_conflict(tuned), ==, SB_SUDOKU_CELLS);
  }
}

static gint64 best_by_brute_force(const SbKnapsack *knapsack)
{
  gint64 best = 0;
  for (guint set = 0; set < 1U << knapsack->n; set++) {
    SbItem load = {0};
    for (guint i = 0; i < knapsack->n; i++)
      load = set >> i & 1 ? (SbItem){load.weight + knapsack->items[i].weight,
                                     load.value + knapsack->items[i].value}
                          : load;
    best = load.weight <= knapsack->capacity ? MAX(best, load.value) : best;
  }
  return best;
}

static void test_knapsacks(void)
{
  SbRandom random = {6};
  for (guint round = 0; round < 400; round++) {
    SbKnapsack *knapsack = sb_knapsack_new(&sb_knapsack_topic);
    g_autoptr(SbProblem) problem = &knapsack->problem;
    knapsack->capacity = sb_random_between(&random, 0, 25);
    while (knapsack->n < round % 10)
      knapsack->items[knapsack->n++] =
          (SbItem){sb_random_between(&random, 0, 9), sb_random_between(&random, 0, 9)};
    SbOptions options = sb_test_options(&sb_knapsack_topic, round % 4 < 2 ? "bound" : "");
    g_autoptr(SbSolution) solution = sb_solve(problem, &options, 0, NULL, NULL);
    guint8 taken[10] = {0};
    g_assert_true(sb_knapsack_solve(knapsack, taken, NULL, NULL));
    SbItem load = {0};
    for (guint i = 0; i < knapsack->n; i++)
      load = (SbItem){load.weight + taken[i] * knapsack->items[i].weight,
                      load.value + taken[i] * knapsack->items[i].value};
    g_assert_cmpint(load.weight, <=, knapsack->capacity);
    g_assert_cmpint(load.value, ==, best_by_brute_force(knapsack));
    g_assert_cmpint(
        ((const SbKnapsackState *)((const SbBacktracking *)solution->outcome)->shown.state)
            ->load.value,
        ==, load.value);
  }
}

static void test_tours(void)
{
  for (guint n = 1; n <= 12; n++) {
    for (guint cell = 0; cell < n * n; cell++) {
      g_autofree char *text =
          g_strdup_printf("%u\nstart: %s", n, SB_SQUARE(sb_knight_square(n, cell)));
      g_autoptr(SbSolution) solution = sb_test_solve(&sb_knight_topic, text, "");
      const SbBacktracking *outcome = solution->outcome;
      g_assert_cmpint(outcome->is_solved, ==, n == 1 || (n >= 5 && (n % 2 == 0 || cell % 2 == 0)));
      g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
      guint length = 0;
      const guint16 *path = sb_knight_path(&outcome->shown, &length);
      for (guint i = 1; i < length; i++) {
        gint across = (gint)sb_square_column(path[i]) - (gint)sb_square_column(path[i - 1]);
        g_assert_cmpint(
            ABS(across * ((gint)sb_square_row(path[i]) - (gint)sb_square_row(path[i - 1]))), ==, 2);
        g_assert_true(g_hash_table_add(seen, GUINT_TO_POINTER(path[i])) && path[i] != path[0]);
      }
    }
  }
}

static void test_any_best_load_is_right(void)
{
  SbRandom random = {9};
  for (guint round = 0; round < 25; round++) {
    SbKnapsack *knapsack = sb_knapsack_new(&sb_knapsack_topic);
    g_autoptr(SbDocument) blank = sb_document_new(&knapsack->problem);
    blank->options = sb_test_options(&sb_knapsack_topic, "task=load");
    knapsack->capacity = sb_random_between(&random, 0, 7);
    while (knapsack->n < 4)
      knapsack->items[knapsack->n++] =
          (SbItem){sb_random_between(&random, 1, 3), sb_random_between(&random, 0, 3)};
    for (guint set = 0; set < 1U << knapsack->n; set++) {
      g_autoptr(GString) entries = g_string_new(NULL);
      SbItem load = {0};
      for (guint i = 0; i < knapsack->n; i++) {
        if (!(set >> i & 1))
          continue;
        g_string_append_printf(entries, "cell.%u.packed=yes ", 3 * i + 2);
        load = (SbItem){load.weight + knapsack->items[i].weight,
                        load.value + knapsack->items[i].value};
      }
      g_autoptr(SbDocument) answered = sb_test_answer(blank, entries->str);
      g_autoptr(SbMarking) marking = sb_test_mark(answered);
      g_assert_cmpint(sb_score(marking).mistakes == 0, ==,
                      load.weight <= knapsack->capacity &&
                          load.value == best_by_brute_force(knapsack));
    }
  }
}

static void test_end_shows_later_branches(void)
{
  g_autoptr(SbSolution) solution = sb_test_solve(&sb_queens_topic, "6", "");
  SbMoment end = sb_solution_end(solution);
  g_assert_cmpuint(sb_moment_scene(&end, &sb_on_paper).tree.shape->n_children[0], >, 2);
}

static void test_broken_off_tour_is_shown(void)
{
  g_autoptr(SbDocument) document =
      sb_test_document(&sb_knight_topic, "8\nstart: d4", "method=plain");
  SbRun run = {.trace = sb_trace_new(SB_TRACE_BUDGET)};
  g_autoptr(SbSolution) solution = sb_solve_in(document->problem, &document->options, &run, NULL);
  const SbBacktracking *outcome = solution->outcome;
  guint length = 0;
  sb_knight_path(&outcome->shown, &length);
  g_assert_false(outcome->is_complete);
  g_assert_cmpuint(length, >, 20);
}

static void test_overweight_load_is_never_best(void)
{
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_knapsack_topic, "2 5\n3 9\ncapacity: 4", "after=1");
  g_autoptr(SbDocument) greedy = sb_test_answer(blank, "cell.1000000.move=take");
  g_autoptr(SbMarking) marking = sb_test_mark(greedy);
  const SbBacktracking *outcome = marking->followed->outcome;
  const SbTryNode *both = &g_array_index(outcome->nodes, SbTryNode, 2);
  g_assert_cmpuint(both->choice, ==, 2);
  g_assert_cmpuint(both->fate, !=, SB_TRY_SOLUTION);
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/queens/search", test_queens_search);
  g_test_add_func("/queens/counter", test_queens_counter);
  g_test_add_func("/queens/cancel", test_counting_can_be_cancelled);
  g_test_add_func("/queens/browsing", test_browsing_up_to_symmetry);
  g_test_add_func("/queens/follow-through", test_follow_through_move);
  g_test_add_func("/maze/deep", test_deep_maze);
  g_test_add_func("/sudoku/generated", test_generated_sudokus);
  g_test_add_func("/knapsack/random", test_knapsacks);
  g_test_add_func("/knight/tours", test_tours);
  g_test_add_func("/knapsack/any-best-load", test_any_best_load_is_right);
  g_test_add_func("/queens/end-shows-later-branches", test_end_shows_later_branches);
  g_test_add_func("/knapsack/overweight", test_overweight_load_is_never_best);
  g_test_add_func("/knight/broken-off", test_broken_off_tour_is_shown);
  return g_test_run();
}
