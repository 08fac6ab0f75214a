#include "sb-sorts.h"

enum {
  BEGINS,
  MEDIAN_LESS,
  MEDIAN_NOT_LESS,
  CHOOSES,
  PARKS,
  IS_LESS,
  IS_NOT_LESS,
  IS_GREATER,
  IS_NOT_GREATER,
  SWAPS,
  KEEPS,
  PLACES,
  IS_PLACED,
  ENDS
};
enum { KEEPS_THE_ORDER = 1, GOES_RIGHT_FIRST };

const SbChoice sb_partitions[] = {
    {0, "lomuto", "Lomuto"}, {1, "two-ended", N_("Two-ended")}, {2, "hoare", "Hoare"}, {0}};
const SbChoice sb_pivots[] = {{0, "usual", N_("As usual for this partition")},
                              {1, "first", N_("First key")},
                              {2, "last", N_("Last key")},
                              {3, "middle", N_("Middle key")},
                              {4, "median", N_("Median of three")},
                              {0}};

#define SHARED_NOTES                                                                               \
  [BEGINS] = {1, N_("The Next Part"), N_("Places {p} to {q} are partitioned.")},                   \
  [MEDIAN_LESS] = {2, N_("Median of Three"), N_("{a} is less than {b}.")},                         \
  [MEDIAN_NOT_LESS] = {2, N_("Median of Three"), N_("{a} is not less than {b}.")},                 \
  [CHOOSES] = {2, N_("The Pivot"), N_("{a} at place {p} is the pivot.")}

#define PLACING_NOTES(line)                                                                        \
  [PLACES] = {line, N_("The Pivot Goes Between"),                                                  \
              N_("The pivot {a} swaps with {b}, and so comes between the two parts.")},            \
  [IS_PLACED] = {line, N_("The Pivot Goes Between"),                                               \
                 N_("The pivot {a} already stands between the two parts.")},                       \
  [ENDS] = {                                                                                       \
      (line) + 1, N_("Partitioned"),                                                               \
      N_("{x} is in its final place: no key to its left is greater, and none to its right is less.")}

#define SCANNING_NOTES                                                                             \
  [IS_LESS] = {4, N_("Compare"), N_("{a} is less than the pivot {x}, so i moves on.")},            \
  [IS_NOT_LESS] = {4, N_("Compare"), N_("{a} is not less than the pivot {x}, so i stops.")},       \
  [IS_GREATER] = {5, N_("Compare"), N_("{b} is greater than the pivot {x}, so j moves on.")},      \
  [IS_NOT_GREATER] = {5, N_("Compare"), N_("{b} is not greater than the pivot {x}, so j stops.")}, \
  [SWAPS] = {                                                                                      \
      6, N_("Swap"),                                                                               \
      N_("From the left the scan has stopped at {a}, and from the right at {b}. These two swap.")}

static const SbSortNote lomuto_notes[] = {
    SHARED_NOTES,
    PLACING_NOTES(6),
    [PARKS] = {2, N_("The Pivot"), N_("The pivot {a} first swaps with the last key, {b}.")},
    [IS_GREATER] = {4, N_("Compare"),
                    N_("{b} is greater than the pivot {x}, so it stays in the right part.")},
    [IS_NOT_GREATER] =
        {4, N_("Compare"),
         N_("{b} is not greater than the pivot {x}, so it belongs in the left part.")},
    [SWAPS] =
        {5, N_("Swap"),
         N_("{b} is not greater than the pivot, so it swaps with {a}, the first key of the right part.")},
    [KEEPS] = {5, N_("No Swap"),
               N_("There is no right part yet, so {a} stays, and the left part grows.")},
};

static const SbSortNote two_ended_notes[] = {
    SHARED_NOTES,
    SCANNING_NOTES,
    PLACING_NOTES(7),
    [PARKS] = {2, N_("The Pivot"), N_("The pivot {a} first swaps with the first key, {b}.")},
};

static const SbSortNote hoare_notes[] = {
    SHARED_NOTES,
    SCANNING_NOTES,
    [KEEPS] = {6, N_("No Swap"),
               N_("Both scans have stopped at {a}. It stays, and they pass each other.")},
    [ENDS] =
        {7, N_("Partitioned"),
         N_("The scans have passed each other. No key of the left part is greater than {x}, and none of the right part is less.")},
};

static SbPivot pivot_of(SbSortRules rules)
{
  static const SbPivot usual[] = {SB_PIVOT_LAST, SB_PIVOT_FIRST, SB_PIVOT_MIDDLE};
  return rules.pivot != SB_PIVOT_USUAL ? rules.pivot : usual[rules.variant];
}

const char *sb_pivot_describe(const SbOptions *options, guint index)
{
  static const char *const names[] = {[SB_PIVOT_FIRST] = N_("Pivot: first"),
                                      [SB_PIVOT_LAST] = N_("Pivot: last"),
                                      [SB_PIVOT_MIDDLE] = N_("Pivot: middle"),
                                      [SB_PIVOT_MEDIAN] = N_("Pivot: median of three")};
  SbSortRules rules = {.variant = (guint)options->values[index - 1],
                       .pivot = (guint)options->values[index]};
  return _(names[pivot_of(rules)]);
}

static guint32 median_of(SbSorter *sorter, guint32 a, guint32 b, guint32 c)
{
  gboolean descends = sb_sorter_less(sorter, b, a, MEDIAN_LESS);
  guint32 low = descends ? b : a;
  guint32 high = descends ? a : b;
  if (!sb_sorter_less(sorter, c, high, MEDIAN_LESS))
    return high;
  return sb_sorter_less(sorter, c, low, MEDIAN_LESS) ? low : c;
}

static guint32 choose_pivot(SbSorter *sorter, guint32 l, guint32 r)
{
  SbPivot rule = pivot_of(sorter->rules);
  if (rule == SB_PIVOT_MEDIAN && r - l < 2)
    rule = pivot_of((SbSortRules){sorter->rules.variant});
  guint32 place = l + (r - l) / 2;
  if (rule == SB_PIVOT_MEDIAN)
    place = median_of(sorter, l, place, r);
  else if (rule != SB_PIVOT_MIDDLE)
    place = rule == SB_PIVOT_FIRST ? l : r;

  double chosen =
      sb_run_ask_number(sorter->run, SB_SORT_BOX(sorter->n_rounds, 0), SB_SORT_ASK_PIVOT, place);
  /* Taking the parts in another order is one mistake, and what she does there is marked as usual.
   */
  if (chosen < l || chosen > r)
    sb_sorter_turn_to(sorter, chosen);
  place = (guint32)CLAMP(chosen, sorter->round.range.first, sorter->round.range.end - 1);
  sb_sorter_mark(sorter, place, CHOOSES);
  return place;
}

static SbSortResult place_pivot(SbSorter *sorter, SbSortRange range, guint32 from, guint32 to)
{
  sb_sorter_swap(sorter, from, to, from != to ? PLACES : IS_PLACED);
  SbSortResult result = sb_sort_split(range, to, to + 1, ENDS);
  result.lies_around_mark = TRUE;
  return result;
}

static SbSortResult partition_lomuto(SbSorter *sorter, SbSortRange range, guint32 pivot)
{
  guint32 r = range.end - 1;
  guint32 i = range.first;
  if (pivot != r)
    sb_sorter_swap(sorter, pivot, r, PARKS);
  for (guint32 j = range.first; j < r; j++) {
    sb_sorter_point(sorter, i, j);
    if (!sb_sorter_less(sorter, r, j, IS_GREATER)) {
      sb_sorter_swap(sorter, i, j, i != j ? SWAPS : KEEPS);
      i++;
    }
  }
  sb_sorter_point(sorter, i, -1);
  return place_pivot(sorter, range, r, i);
}

static SbSortResult partition_two_ended(SbSorter *sorter, SbSortRange range, guint32 pivot)
{
  guint32 l = range.first;
  guint32 i = l;
  guint32 j = range.end;
  if (pivot != l)
    sb_sorter_swap(sorter, pivot, l, PARKS);
  for (;;) {
    do
      sb_sorter_point(sorter, ++i, j < range.end ? (gint64)j : -1);
    while (sb_sorter_less(sorter, i, l, IS_LESS) && i + 1 < range.end);
    do
      sb_sorter_point(sorter, i, --j);
    while (sb_sorter_less(sorter, l, j, IS_GREATER));
    if (i >= j)
      return place_pivot(sorter, range, l, j);
    sb_sorter_swap(sorter, i, j, SWAPS);
  }
}

static SbSortResult partition_hoare(SbSorter *sorter, SbSortRange range, guint32 pivot)
{
  gint64 i = range.first;
  gint64 j = range.end - 1;
  while (i <= j) {
    sb_sorter_point(sorter, i, j);
    while (sb_sorter_less(sorter, (guint32)i, pivot, IS_LESS))
      sb_sorter_point(sorter, ++i, j);
    while (sb_sorter_less(sorter, pivot, (guint32)j, IS_GREATER))
      sb_sorter_point(sorter, i, --j);
    if (i > j)
      break;
    sb_sorter_swap(sorter, (guint32)i, (guint32)j, i != j ? SWAPS : KEEPS);
    if (pivot == i || pivot == j)
      pivot = (guint32)(i + j - pivot);
    i++;
    j--;
  }
  return sb_sort_split(range, (guint32)(j + 1), (guint32)i, ENDS);
}

/* As with two lists on the side, which many courses teach first. */
static SbSortResult partition_in_order(SbSorter *sorter, SbSortRange range, guint32 pivot)
{
  sb_sorter_move(sorter, pivot, range.first, SWAPS);
  pivot = range.first;
  for (guint32 j = pivot + 1; j < range.end; j++) {
    if (!sb_sorter_less(sorter, pivot, j, IS_GREATER))
      sb_sorter_move(sorter, j, pivot++, SWAPS);
  }
  return place_pivot(sorter, range, pivot, pivot);
}

static SbSortResult partition(SbSorter *sorter, SbSortRange range)
{
  static SbSortResult (*const schemes[])(SbSorter *, SbSortRange, guint32) = {
      partition_lomuto, partition_two_ended, partition_hoare};
  guint32 pivot = choose_pivot(sorter, range.first, range.end - 1);
  range = sorter->round.range;
  if (sorter->run->misconception == KEEPS_THE_ORDER)
    return partition_in_order(sorter, range, pivot);

  SbSortResult result = schemes[sorter->rules.variant](sorter, range, pivot);
  if (sorter->run->misconception == GOES_RIGHT_FIRST)
    return (SbSortResult){ENDS, result.settled, {result.parts[1], result.parts[0]}};
  return result;
}

static void state_terms(SbSortRules rules, SbExplanation *out)
{
  static const char *const sentences[] = {
      [SB_PIVOT_FIRST] = N_("The pivot is the first key of its part."),
      [SB_PIVOT_LAST] = N_("The pivot is the last key of its part."),
      [SB_PIVOT_MIDDLE] =
          N_("The pivot is the middle key of its part, or the left one of the two in the middle."),
      [SB_PIVOT_MEDIAN] = N_(
          "The pivot is the median of a part’s first, middle and last key. Of only two keys, the scheme takes its usual one.")};
  sb_explanation_say(out, "%s", _(sentences[pivot_of(rules)]));
  if (rules.variant != SB_HOARE && pivot_of(rules) != pivot_of((SbSortRules){rules.variant}))
    sb_explanation_say(out, "%s",
                       rules.variant == SB_LOMUTO ? _("It is first swapped to the end.")
                                                  : _("It is first swapped to the front."));
  if (rules.variant == SB_HOARE)
    sb_explanation_say(
        out, "%s",
        _("The left part ends where the right scan has stopped, and the right part starts where the left scan has."));
  sb_explanation_say(out, "%s", _("The left part is sorted first."));
}

static const SbSortWords words[] = {
    {N_("Lomuto’s partition goes from left to right. Each key that is not greater than the pivot swaps with the first greater one, and in the end the pivot does."),
     N_("sort(l, r), if l < r:\n  x ← pivot, to the end; i ← l\n  for j ← l to r − 1:\n    if a[j] ≤ x:\n      swap a[i], a[j]; i ← i + 1\n  swap a[i] and a[r]\n  sort(l, i − 1); sort(i + 1, r)"),
     {"i", "j"},
     lomuto_notes},
    {N_("Two scans move inwards, the left one to a key ≥ the pivot and the right one to a key ≤ it, and those keys swap. When the scans have met, the pivot swaps with the key where the right one stopped."),
     N_("sort(l, r), if l < r:\n  x ← pivot, to the front\n  until i and j have met:\n    move i right to a key ≥ x\n    move j left to a key ≤ x\n    if i < j: swap a[i], a[j]\n  swap a[l] and a[j]\n  sort(l, j − 1); sort(j + 1, r)"),
     {"i", "j"},
     two_ended_notes},
    {N_("In Hoare’s partition two scans move inwards, the left one to a key ≥ the pivot and the right one to a key ≤ it. Those keys swap, even if one is the pivot, until the scans have passed each other."),
     N_("sort(l, r), if l < r:\n  x ← pivot; i ← l; j ← r\n  while i ≤ j:\n    while a[i] < x: i ← i + 1\n    while a[j] > x: j ← j − 1\n    if i ≤ j: swap, move both\n  sort(l, j); sort(i, r)"),
     {"i", "j"},
     hoare_notes},
};

const SbSort sb_quicksort = {
    {.gets_sorted = TRUE},
    partition,
    words,
    .is_recursive = TRUE,
    .has_spare_rows = TRUE,
    .terms = state_terms,
    .task = N_(
        "Sort the keys with quicksort, and give the array after each partition of two or more keys."),
    .row_name = N_("Partition {p}"),
    .question = N_("Which two keys swap next?"),
    .finish = N_("The Part Is Partitioned"),
};

static gboolean vary(SbOptions *options, SbPartition partition, SbPivot pivot)
{
  SbSortRules before = sb_sort_rules(options);
  sb_options_put(options, SB_SORT_VARIANT, partition);
  sb_options_put(options, SB_SORT_PIVOT, pivot);
  return before.variant != partition || pivot_of(before) != pivot_of(sb_sort_rules(options));
}

#define VARY(name, partition, pivot)                                                               \
  static gboolean name(SbOptions *options)                                                         \
  {                                                                                                \
    SbSortRules rules G_GNUC_UNUSED = sb_sort_rules(options);                                      \
    return vary(options, partition, pivot);                                                        \
  }

VARY(to_lomuto, SB_LOMUTO, SB_PIVOT_USUAL)
VARY(to_two_ended, SB_TWO_ENDED, SB_PIVOT_USUAL)
VARY(to_hoare, SB_HOARE, SB_PIVOT_USUAL)
VARY(to_lomuto_on_same_pivot, SB_LOMUTO, pivot_of(rules))
VARY(to_two_ended_on_same_pivot, SB_TWO_ENDED, pivot_of(rules))
VARY(to_hoare_on_same_pivot, SB_HOARE, pivot_of(rules))
VARY(to_first, rules.variant, SB_PIVOT_FIRST)
VARY(to_last, rules.variant, SB_PIVOT_LAST)
VARY(to_middle, rules.variant, SB_PIVOT_MIDDLE)

#define FITS_LOMUTO                                                                                \
  N_("That fits another course’s partition: Lomuto’s, which goes from left to right. You can choose it in the tool bar.")
#define FITS_TWO_ENDED                                                                             \
  N_("That fits another course’s partition: the two-ended one, with the pivot in front. You can choose it in the tool bar.")
#define FITS_HOARE                                                                                 \
  N_("That fits another course’s partition: Hoare’s, in which the pivot may move. You can choose it in the tool bar.")
#define ONLY_KEYS (1 << SB_SORT_ASK_KEY)

const SbDiagnosis sb_quicksort_diagnoses[] = {
    {N_("You seem to sort the right part first. The left one is finished before the right one is begun."),
     GOES_RIGHT_FIRST, NULL, 1 << SB_SORT_ASK_PIVOT},
    {FITS_LOMUTO, 0, to_lomuto, SB_SORT_MOVE_ASKS},
    {FITS_TWO_ENDED, 0, to_two_ended, SB_SORT_MOVE_ASKS},
    {FITS_HOARE, 0, to_hoare, SB_SORT_MOVE_ASKS},
    {FITS_LOMUTO, 0, to_lomuto_on_same_pivot},
    {FITS_TWO_ENDED, 0, to_two_ended_on_same_pivot},
    {FITS_HOARE, 0, to_hoare_on_same_pivot},
    {N_("You seem to take the first key as the pivot. You can choose that in the tool bar."), 0,
     to_first, 1 << SB_SORT_ASK_PIVOT},
    {N_("You seem to take the last key as the pivot. You can choose that in the tool bar."), 0,
     to_last, 1 << SB_SORT_ASK_PIVOT},
    {N_("You seem to take the middle key as the pivot. You can choose that in the tool bar."), 0,
     to_middle, 1 << SB_SORT_ASK_PIVOT},
    {N_("You seem to copy the smaller and the greater keys in their old order. This quicksort works in place, by swaps."),
     KEEPS_THE_ORDER, NULL, ONLY_KEYS},
    {0},
};
