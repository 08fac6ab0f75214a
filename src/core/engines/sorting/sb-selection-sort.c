#include "sb-sorts.h"

enum { BEGINS, STARTS_WITH, IS_BETTER, IS_NOT_BETTER, REMEMBERS, SWAPS, STAYS, ENDS };
enum { MINIMUM, RIGHTMOST_MAXIMUM, LEFTMOST_MAXIMUM };
enum { SHIFTS_THE_REST = 1, TAKES_THE_LAST_OF_EQUALS };

static const SbSortNote minimum_notes[] = {
    [BEGINS] = {1, N_("The Next Round"),
                N_("The smallest key of places {p} to {q} is to be found.")},
    [STARTS_WITH] = {2, N_("The Smallest So Far"), N_("The search starts with {a}.")},
    [IS_BETTER] = {4, N_("Compare"), N_("{a} is less than {b}.")},
    [IS_NOT_BETTER] = {4, N_("Compare"), N_("{a} is not less than {b}.")},
    [REMEMBERS] = {4, N_("The Smallest So Far"), N_("{a} at place {p} is remembered.")},
    [SWAPS] =
        {5, N_("Swap"),
         N_("{b} at place {q} is the first smallest key of the unsorted part, so it swaps with {a}.")},
    [STAYS] = {5, N_("No Swap"),
               N_("{a} is itself the smallest key of the unsorted part, so it stays.")},
    [ENDS] = {1, N_("In Its Place"), N_("{x} is in its final place.")},
};

static const SbSortNote maximum_notes[] = {
    [BEGINS] = {1, N_("The Next Round"),
                N_("The greatest key of places {p} to {q} is to be found.")},
    [STARTS_WITH] = {2, N_("The Greatest So Far"), N_("The search starts with {a}.")},
    [IS_BETTER] = {4, N_("Compare"), N_("{b} is greater than {a}.")},
    [IS_NOT_BETTER] = {4, N_("Compare"), N_("{b} is not greater than {a}.")},
    [REMEMBERS] = {4, N_("The Greatest So Far"), N_("{a} at place {p} is remembered.")},
    [SWAPS] =
        {5, N_("Swap"),
         N_("{b} at place {q} is the greatest key that the search has found, so it swaps with {a}.")},
    [STAYS] = {5, N_("No Swap"),
               N_("{a} is itself the greatest key of the unsorted part, so it stays.")},
    [ENDS] = {1, N_("In Its Place"), N_("{x} is in its final place.")},
};

static guint32 anchor(SbSortRules rules, SbSortRange range)
{
  return rules.variant ? range.end - 1 : range.first;
}

static SbSortResult select_key(SbSorter *sorter, SbSortRange range)
{
  gboolean takes_maximum = sorter->rules.variant != MINIMUM;
  gboolean goes_left = sorter->rules.variant == RIGHTMOST_MAXIMUM;
  guint32 i = anchor(sorter->rules, range);
  guint32 m = goes_left ? i : range.first;
  sb_sorter_point(sorter, i, -1);
  sb_sorter_mark(sorter, m, STARTS_WITH);
  for (guint32 distance = 1; distance < range.end - range.first; distance++) {
    guint32 j = goes_left ? i - distance : range.first + distance;
    sb_sorter_point(sorter, i, j);
    gboolean is_better = takes_maximum ? sb_sorter_less(sorter, m, j, IS_BETTER)
                                       : sb_sorter_less(sorter, j, m, IS_BETTER);
    if (sorter->run->misconception == TAKES_THE_LAST_OF_EQUALS)
      is_better |= sb_array_equal(sorter->array, sorter->keys[j], sorter->keys[m]);
    if (is_better) {
      m = j;
      sb_sorter_mark(sorter, m, REMEMBERS);
    }
  }

  sb_sorter_point(sorter, i, -1);
  if (sorter->run->misconception == SHIFTS_THE_REST)
    sb_sorter_move(sorter, m, i, SWAPS);
  else
    sb_sorter_swap(sorter, i, m, m != i ? SWAPS : STAYS);
  return sb_sort_split(range, i, i + 1, ENDS);
}

static const SbSortWords words[] = {
    {N_("The smallest key of the unsorted part swaps with the first key of that part. Of equal keys, the leftmost is taken."),
     N_("for i ← 0 to n − 2:\n  m ← i\n  for j ← i + 1 to n − 1:\n    if a[j] < a[m]: m ← j\n  swap a[i] and a[m]"),
     {"i", "j"},
     minimum_notes},
    {N_("The greatest key of the unsorted part swaps with the last key of that part. The search goes from the right, so of equal keys the rightmost is taken."),
     N_("for i ← n − 1 down to 1:\n  m ← i\n  for j ← i − 1 down to 0:\n    if a[j] > a[m]: m ← j\n  swap a[i] and a[m]"),
     {"i", "j"},
     maximum_notes},
    {N_("The greatest key of the unsorted part swaps with the last key of that part. The search goes from the left, so of equal keys the leftmost is taken."),
     N_("for i ← n − 1 down to 1:\n  m ← 0\n  for j ← 1 to i:\n    if a[j] > a[m]: m ← j\n  swap a[i] and a[m]"),
     {"i", "j"},
     maximum_notes},
};

const SbSort sb_selection_sort = {
    {.gets_sorted = TRUE},
    select_key,
    words,
    .anchor = anchor,
    .task = N_("Sort the keys with selection sort, and give the array after each selection."),
    .row_name = N_("Selection {p}"),
    .question = N_("Which key swaps with {a}?"),
    .finish = N_("It Stays Here"),
};

static gboolean select_from_other_end(SbOptions *options)
{
  gboolean takes_minimum = options->values[SB_SORT_VARIANT] == MINIMUM;
  sb_options_put(options, SB_SORT_VARIANT, takes_minimum ? RIGHTMOST_MAXIMUM : MINIMUM);
  return TRUE;
}

const SbDiagnosis sb_selection_diagnoses[] = {
    {N_("You seem to shift the keys in between. Only two keys swap, and all others stay."),
     SHIFTS_THE_REST, NULL, 1 << SB_SORT_ASK_KEY},
    {N_("You seem to take the wrong one of two equal keys. Which one counts depends on where the search starts, and you can choose that in the tool bar."),
     TAKES_THE_LAST_OF_EQUALS, NULL, SB_SORT_MOVE_ASKS},
    {N_("That fits selecting from the other end."), 0, select_from_other_end, 1 << SB_SORT_ASK_KEY,
     .advice = N_("Check in the tool bar whether the minimum or the maximum is taken.")},
    {0},
};
