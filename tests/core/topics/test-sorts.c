/* The sorts of the one engine, words as keys, and the heap's operations at a place. */
#include "sb-marking.h"
#include "sb-random.h"
#include "sb-score.h"
#include "sb-sort-methods.h"
#include "sb-test.h"
#include "sb-topics.h"

#include <string.h>

#define MAX_PERMUTED 7

static const struct {
  const SbTopic *topic;
  const char *settings;
  gboolean is_stable;
} sorts[] = {
    {&sb_insertionsort_topic, "", TRUE},
    {&sb_selectionsort_topic, ""},
    {&sb_selectionsort_topic, "select=maximum"},
    {&sb_selectionsort_topic, "select=leftmost-maximum"},
    {&sb_bubblesort_topic, "", TRUE},
    {&sb_bubblesort_topic, "direction=left", TRUE},
    {&sb_quicksort_topic, ""},
    {&sb_quicksort_topic, "pivot=first"},
    {&sb_quicksort_topic, "pivot=median"},
    {&sb_quicksort_topic, "partition=two-ended"},
    {&sb_quicksort_topic, "partition=two-ended pivot=middle"},
    {&sb_quicksort_topic, "partition=two-ended pivot=median"},
    {&sb_quicksort_topic, "partition=hoare"},
    {&sb_quicksort_topic, "partition=hoare pivot=last"},
    {&sb_quicksort_topic, "partition=hoare pivot=median"},
};

/* Without quotation marks and commas, so that rows read as in the books. */
static char *result_of(const SbTopic *topic, const char *text, const char *settings)
{
  g_autoptr(SbSolution) solution = sb_test_solve(topic, text, settings);
  g_autofree char *json = sb_test_json(solution);
  GString *plain = g_string_new(json);
  g_string_replace(plain, "\"", "", 0);
  g_string_replace(plain, ",", "", 0);
  return g_string_free(plain, FALSE);
}

static void test_published_rows(void)
{
  static const struct {
    const char *topic, *text, *settings, *part;
  } cases[] = {
      /* Cormen, Leiserson, Rivest and Stein, figures 7.1 and 2.2 */
      {"quicksort", "2 8 7 1 3 5 6 4", "", "rows: [[2 1 3 4 7 5 6 8]"},
      {"insertionsort", "5 2 4 6 1 3", "",
       "rows: [[2 5 4 6 1 3] [2 4 5 6 1 3] [2 4 5 6 1 3] [1 2 4 5 6 3] [1 2 3 4 5 6]]"},
      /* Sedgewick and Wayne, sections 2.3 and 2.1 */
      {"quicksort", "K R A T E L E P U I M Q C X O S", "partition=two-ended",
       "rows: [[E C A I E K L P U T M Q R X O S] [E C A E I K L P U T M Q R X O S]"},
      {"selectionsort", "S O R T E X A M P L E", "",
       "rows: [[A O R T E X S M P L E] [A E R T O X S M P L E] [A E E T O X S M P L R]"},
      /* Bavarian state exam 66115, autumn 2018, theme 2, exercise 8 */
      {"selectionsort", "15 4 10 7 1 8 10", "select=leftmost-maximum",
       "rows: [[10 4 10 7 1 8 15] [8 4 10 7 1 10 15]"},
      /* The questions of the lessons */
      {"quicksort", "5 1 4 3", "", "rows: [[1 3 4 5]"},
      {"bubblesort", "2 3 4 5 1", "", "rows: [[2 3 4 1 5] [2 3 1 4 5] [2 1 3 4 5] [1 2 3 4 5]]"},
      /* Wirth, Algorithms and Data Structures, chapter 2 */
      {"quicksort", "44 55 12 42 94 6 18 67", "partition=hoare", "rows: [[18 6 12 42 94 55 44 67]"},
      {"bubblesort", "44 55 12 42 94 18 6 67", "direction=left",
       "rows: [[6 44 55 12 42 94 18 67] [6 12 44 55 18 42 94 67] [6 12 18 44 55 42 67 94] [6 12 18 42 44 55 67 94]]"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *result =
        result_of(sb_topics_find(cases[i].topic), cases[i].text, cases[i].settings);
    sb_assert_contains(result, cases[i].part);
  }
}

static char *random_keys(SbRandom *random, gint32 n, gint32 most)
{
  GString *text = g_string_new(NULL);
  for (gint32 i = 0; i < n; i++)
    g_string_append_printf(text, "%d ", (int)sb_random_between(random, 0, most));
  return g_string_free(text, FALSE);
}

/* Returns whether equal keys have kept their order. */
static gboolean check_sorted(const SbArray *array, const SbSortState *end)
{
  g_autofree gboolean *seen = g_new0(gboolean, array->n);
  gboolean has_kept = TRUE;
  for (guint32 i = 0; i < array->n; i++) {
    guint32 origin = sb_sort_origin(end, i);
    guint32 before = sb_sort_origin(end, i > 0 ? i - 1 : 0);
    g_assert_cmpuint(origin, <, array->n);
    g_assert_false(seen[origin]);
    seen[origin] = TRUE;
    g_assert_cmpfloat(array->values[before], <=, array->values[origin]);
    has_kept &= array->values[before] < array->values[origin] || before <= origin;
  }
  g_assert_cmpint(sb_sort_kept_order(array, end), ==, has_kept);
  return has_kept;
}

static void test_sorted_and_stable(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(sorts); i++) {
    SbRandom random = {i};
    gboolean has_always_kept = TRUE;
    for (gint32 round = 0; round < 120; round++) {
      g_autofree char *text = random_keys(&random, 1 + round % 40, round % 3 == 0 ? 3 : 50);
      g_autoptr(SbSolution) solution = sb_test_solve(sorts[i].topic, text, sorts[i].settings);
      has_always_kept &=
          check_sorted(sb_array_of(solution->problem), sb_replay_end(solution->replay));
    }
    g_assert_cmpint(has_always_kept, ==, sorts[i].is_stable);
  }
}

typedef struct {
  guint64 least, most, sum, count;
} Tally;

static void tally_orders(SbSortMethod method, double *keys, guint32 n, guint32 fixed, Tally *tally)
{
  for (guint32 i = fixed; i < n; i++) {
    sb_sort_move_key(keys, fixed, i, FALSE);
    tally_orders(method, keys, n, fixed + 1, tally);
    sb_sort_move_key(keys, fixed, i, FALSE);
  }
  if (fixed < n)
    return;

  g_autoptr(SbTrace) trace = sb_trace_new(0);
  g_autofree SbSortState *end = sb_sort_by(method, &(SbArray){.n = n, .values = keys},
                                           (SbSortRules){0}, &(SbRun){.trace = trace}, NULL);
  *tally = (Tally){MIN(tally->least, end->comparisons), MAX(tally->most, end->comparisons),
                   tally->sum + end->comparisons, tally->count + 1};
}

static Tally tally_all(SbSortMethod method, guint32 n)
{
  double keys[MAX_PERMUTED] = {1, 2, 3, 4, 5, 6, 7};
  Tally tally = {.least = G_MAXUINT64};
  tally_orders(method, keys, n, 0, &tally);
  return tally;
}

/* The means are from Knuth, volume 3, 5.2.1 and 5.2.2; quicksort's best case is OEIS A061168. */
static void test_counts_over_all_orders(void)
{
  static const guint64 quicksort_best[] = {0, 0, 1, 2, 4, 6, 8, 10};
  double harmonic = 1;
  for (guint32 n = 2; n <= MAX_PERMUTED; n++) {
    guint64 pairs = n * (n - 1) / 2;
    harmonic += 1.0 / n;
    Tally insertion = tally_all(SB_BY_INSERTION, n);
    Tally selection = tally_all(SB_BY_SELECTION, n);
    Tally bubbling = tally_all(SB_BY_BUBBLING, n);
    Tally quick = tally_all(SB_BY_PARTITION, n);

    g_assert_cmpuint(insertion.least, ==, n - 1);
    g_assert_cmpuint(insertion.most, ==, pairs);
    g_assert_cmpfloat_with_epsilon((double)insertion.sum / (double)insertion.count,
                                   (double)pairs / 2 + n - harmonic, 1e-9);
    g_assert_cmpuint(selection.least, ==, pairs);
    g_assert_cmpuint(selection.most, ==, pairs);
    g_assert_cmpuint(bubbling.least, ==, n - 1);
    g_assert_cmpuint(bubbling.most, ==, pairs);
    g_assert_cmpuint(quick.least, ==, quicksort_best[n]);
    g_assert_cmpuint(quick.most, ==, pairs);
    g_assert_cmpfloat_with_epsilon((double)quick.sum / (double)quick.count,
                                   2 * (n + 1) * harmonic - 4 * n, 1e-9);
  }
}

/* Mergesort and heapsort have topics of their own, written apart from their lanes. */
static void test_lanes_count_as_the_topics(void)
{
  static const char *const methods[][2] = {{"mergesort", ""},
                                           {"heapsort", "heap=max build=floyd"},
                                           {"quicksort", ""},
                                           {"bubblesort", ""}};
  SbRandom random = {1};
  for (gint32 n = 2; n < 60; n++) {
    g_autofree char *text = random_keys(&random, n, 40);
    g_autofree char *race = result_of(&sb_compare_topic, text, "second=heapsort fourth=bubblesort");
    for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
      g_autofree char *alone = result_of(sb_topics_find(methods[i][0]), text, methods[i][1]);
      guint64 count =
          g_ascii_strtoull(strstr(alone, "comparisons: ") + strlen("comparisons: "), NULL, 10);
      g_autofree char *lane =
          g_strdup_printf("%s comparisons: %" G_GUINT64_FORMAT " ", methods[i][0], count);
      sb_assert_contains(race, lane);
    }
  }
}

static void test_words(void)
{
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    if (!g_str_has_suffix((*topic)->name, "sort"))
      continue;
    g_autofree char *result =
        result_of(*topic, "Zoe ida Änne Ben", *topic == &sb_heapsort_topic ? "heap=max" : "");
    sb_assert_contains(result, "result: [Ben ida Zoe Änne]");
    g_autoptr(GError) error = NULL;
    g_assert_null(sb_problem_read(*topic, "3 1 vier 2", &(SbReading){0}, &error));
    sb_assert_contains(error->message, "vier");
  }
}

static void test_heap_at_a_place(void)
{
  static const char *const cases[][3] = {
      /* Cormen, Leiserson, Rivest and Stein, figures 6.2 and 6.5 */
      {"16 4 10 14 7 9 3 2 8 1\ndo: heapify at 2", "heap=max", "[16 14 10 8 7 9 3 2 4 1]"},
      {"16 14 10 8 7 9 3 2 4 1\ndo: change at 9 to 15", "heap=max", "[16 15 10 14 7 9 3 2 8 1]"},
      /* The key that fills the gap rises in the first, and sinks in the second. */
      {"1 10 2 11 12 3 4\ndo: delete at 4", "", "[1 4 2 10 12 3]"},
      {"1 2 10 3 4 11 12\ndo: delete at 2", "", "[1 3 10 12 4 11]"},
      {"A D B E\ndo: delete at 4, insert C", "", "[A C B D]"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *result = result_of(&sb_heap_topic, cases[i][0], cases[i][1]);
    sb_assert_contains(result, cases[i][2]);
  }
}

static void test_quadratic_runs_are_refused(void)
{
  enum { N = 200000 };
  g_autoptr(SbProblem) sorted =
      &sb_array_new(&sb_quicksort_topic, sb_array_fill(SB_FILL_SORTED, N, &(SbRandom){1}), N)
           ->problem;
  SbOptions options = sb_test_options(&sb_quicksort_topic, "");
  g_autoptr(GError) error = NULL;
  g_assert_null(sb_solve(sorted, &options, 0, NULL, &error));
  sb_assert_contains(error->message, "quadratic");

  options = sb_test_options(&sb_quicksort_topic, "pivot=median");
  g_autoptr(SbSolution) solution = sb_solve(sorted, &options, 0, NULL, NULL);
  check_sorted(sb_array_of(sorted), sb_replay_end(solution->replay));
}

/* She leaves 39 behind 74, and counts 1 + 1 + 1 + 4 + 5 + 2 comparisons for her own rows. */
static void test_count_follows_a_wrong_insertion(void)
{
  static const guint places[] = {1, 2, 3, 0, 0, 5};
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_insertionsort_topic, "8 74 39 94 3 2 50", "task=moves ask-count");
  g_autoptr(GString) entries = g_string_new("whole.0.comparisons=14");
  for (guint round = 0; round < G_N_ELEMENTS(places); round++)
    g_string_append_printf(entries, " cell.%u.put=%u", SB_SORT_BOX(round, 2).id, places[round]);
  g_autoptr(SbDocument) answered = sb_test_answer(blank, entries->str);
  g_autoptr(SbMarking) marking = sb_test_mark(answered);
  g_assert_cmpuint(sb_marking_at(marking, G_N_ELEMENTS(places))->mark, ==, SB_MARK_FOLLOWS);

  static const SbMark marks[] = {SB_MARK_RIGHT, SB_MARK_WRONG, SB_MARK_FOLLOWS};
  g_autoptr(SbPlayhead) playhead = sb_playhead_new(marking->followed);
  SbMoment moment = sb_marking_moment(marking, playhead);
  SbScene scene = sb_moment_scene(&moment, &sb_on_paper);
  for (gint32 row = 0; row < (gint32)G_N_ELEMENTS(marks); row++)
    g_assert_cmpuint(sb_scene_cell(&scene, scene.grids, row + 1, 6).mark, ==, marks[row]);
}

/* After the first partition she sorts 8 7 9 before 2 1 3, and makes no other mistake. */
static void test_right_part_first_is_one_mistake(void)
{
  static const struct {
    guint round, index;
    const char *entry;
  } moves[] = {{0, 0, "pivot=6"}, {0, 1, "pick=3"},    {0, 2, "put=6"},   {0, 3, "pick=done"},
               {1, 0, "pivot=6"}, {1, 1, "pick=done"}, {2, 0, "pivot=5"}, {2, 1, "pick=4"},
               {2, 2, "put=5"},   {2, 3, "pick=done"}, {3, 0, "pivot=2"}, {3, 1, "pick=done"},
               {4, 0, "pivot=1"}, {4, 1, "pick=0"},    {4, 2, "put=1"},   {4, 3, "pick=done"}};
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_quicksort_topic, "2 1 3 9 8 7 5", "task=moves");
  g_autoptr(GString) entries = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
    g_string_append_printf(entries, "%scell.%u.%s", i > 0 ? " " : "",
                           SB_SORT_BOX(moves[i].round, moves[i].index).id, moves[i].entry);
  g_autoptr(SbDocument) answered = sb_test_answer(blank, entries->str);
  g_autoptr(SbMarking) marking = sb_test_mark(answered);
  g_assert_cmpuint(sb_score(marking).mistakes, ==, 1);
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/sorts/published-rows", test_published_rows);
  g_test_add_func("/sorts/sorted-and-stable", test_sorted_and_stable);
  g_test_add_func("/sorts/counts-over-all-orders", test_counts_over_all_orders);
  g_test_add_func("/sorts/lanes", test_lanes_count_as_the_topics);
  g_test_add_func("/sorts/words", test_words);
  g_test_add_func("/sorts/heap-at-a-place", test_heap_at_a_place);
  g_test_add_func("/sorts/quadratic", test_quadratic_runs_are_refused);
  g_test_add_func("/sorts/count-follows-through", test_count_follows_a_wrong_insertion);
  g_test_add_func("/sorts/right-part-first", test_right_part_first_is_one_mistake);
  return g_test_run();
}
