#include "sb-sorts.h"

enum { BEGINS, IS_LESS, IS_NOT_LESS, SWAPS, ENDS, STOPS };
enum { SWAPS_ONCE = 1, LEAVES_THE_KEY_BEHIND, PASSES_OVER_ALL };

static const SbSortNote notes[] = {
    [BEGINS] = {1, N_("The Next Pass"),
                N_("This pass compares all neighbours from place {p} to place {q}.")},
    [IS_LESS] = {3, N_("Compare"), N_("{b} is greater than {a}, so these two are out of order.")},
    [IS_NOT_LESS] = {3, N_("Compare"), N_("{b} is not greater than {a}, so these two stay.")},
    [SWAPS] = {4, N_("Swap"), N_("{a} and {b} swap, because the greater stands on the left.")},
    [ENDS] =
        {5, N_("The Pass Is Over"),
         N_("No further pair was out of order. One more key is now in its final place, so the next pass is shorter.")},
    [STOPS] = {5, N_("No Swap"), N_("This pass has swapped nothing, so everything is in order.")},
};

static SbSortResult pass(SbSorter *sorter, SbSortRange range)
{
  guint misconception = sorter->run->misconception;
  gboolean goes_left = sorter->rules.variant != 0;
  gboolean has_swapped = FALSE;
  for (guint32 pair = 0; pair + 1 < range.end - range.first; pair++) {
    guint32 j = goes_left ? range.end - 2 - pair : range.first + pair;
    sb_sorter_point(sorter, -1, j);
    if (!sb_sorter_less(sorter, j + 1, j, IS_LESS))
      continue;
    sb_sorter_swap(sorter, j, j + 1, SWAPS);
    has_swapped = TRUE;
    pair += misconception == LEAVES_THE_KEY_BEHIND;
    if (misconception == SWAPS_ONCE)
      break;
  }
  if (misconception == PASSES_OVER_ALL)
    sorter->state->comparisons += sorter->n_rounds;

  if (!has_swapped)
    return (SbSortResult){STOPS, range, .has_no_row = TRUE};
  guint32 settled = goes_left ? range.first : range.end - 1;
  return sb_sort_split(range, settled, settled + 1, ENDS);
}

static void state_terms(SbSortRules rules G_GNUC_UNUSED, SbExplanation *out)
{
  sb_explanation_say(
      out, "%s",
      _("Each pass is one key shorter than the last, and the sort stops after a pass without a swap."));
}

static const SbSortWords words[] = {
    {N_("A pass goes from left to right, and swaps two neighbours whenever the left one is greater."),
     N_("for end ← n − 1 down to 1:\n  for j ← 0 to end − 1:\n    if a[j] > a[j + 1]:\n      swap them\n  if nothing was swapped: stop"),
     {"", "j"},
     notes},
    {N_("A pass goes from right to left, and swaps two neighbours whenever the left one is greater."),
     N_("for start ← 0 to n − 2:\n  for j ← n − 2 down to start:\n    if a[j] > a[j + 1]:\n      swap them\n  if nothing was swapped: stop"),
     {"", "j"},
     notes},
};

const SbSort sb_bubblesort = {
    {.gets_sorted = TRUE},
    pass,
    words,
    .has_spare_rows = TRUE,
    .terms = state_terms,
    .task = N_("Sort the keys with bubblesort, and give the array after each pass that swaps."),
    .row_name = N_("Pass {p}"),
    .question = N_("Which two keys swap next?"),
    .finish = N_("The Pass Is Over"),
};

const SbDiagnosis sb_bubblesort_diagnoses[] = {
    {N_("That fits passes in the other direction."), 0, sb_sort_vary_direction, SB_SORT_MOVE_ASKS,
     .advice = N_("Check in the tool bar which way they go.")},
    {N_("You seem to end the pass at its first swap. It goes on to the end of the unsorted part."),
     SWAPS_ONCE, NULL, SB_SORT_MOVE_ASKS},
    {N_("You seem to go on with the next pair after a swap. The key that has moved is compared again, with its new neighbour."),
     LEAVES_THE_KEY_BEHIND, NULL, SB_SORT_MOVE_ASKS},
    {N_("You seem to count n − 1 comparisons for every pass. Here each pass is one shorter than the last."),
     PASSES_OVER_ALL, NULL, 1 << SB_SORT_ASK_COUNT},
    {0},
};
