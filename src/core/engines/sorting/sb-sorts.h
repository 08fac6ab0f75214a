/* The sorts that run on the engine. */
#pragma once

#include "sb-sort.h"

typedef enum { SB_LOMUTO, SB_TWO_ENDED, SB_HOARE } SbPartition;
typedef enum {
  SB_PIVOT_USUAL,
  SB_PIVOT_FIRST,
  SB_PIVOT_LAST,
  SB_PIVOT_MIDDLE,
  SB_PIVOT_MEDIAN
} SbPivot;

typedef enum {
  SB_SORT_ASK_KEY = 1,
  SB_SORT_ASK_PIVOT,
  SB_SORT_ASK_PICK,
  SB_SORT_ASK_PUT,
  SB_SORT_ASK_COUNT,
  SB_SORT_ASK_DEPTH,
} SbSortAsk;

/* Each round has so many boxes for its moves: the pivot, and then two for each swap. */
#define SB_SORT_MOVES SB_GRID_ID(3)
#define SB_SORT_BOXES (1 + 2 * SB_SORT_MAX_SWAPS)
#define SB_SORT_BOX(round, index) SB_CELL(SB_SORT_MOVES + (round)*SB_SORT_BOXES + (index))

extern const SbSort sb_insertion_sort;
extern const SbSort sb_selection_sort;
extern const SbSort sb_bubblesort;
extern const SbSort sb_quicksort;

extern const SbDiagnosis sb_insertion_diagnoses[];
extern const SbDiagnosis sb_selection_diagnoses[];
extern const SbDiagnosis sb_bubblesort_diagnoses[];
extern const SbDiagnosis sb_quicksort_diagnoses[];

extern const SbChoice sb_partitions[];
extern const SbChoice sb_pivots[];
const char *sb_pivot_describe(const SbOptions *options, guint index);

#define SB_QUICKSORT_OPTIONS(place)                                                                \
  [place] = {SB_CHOICE(5, "partition", N_("Partition"), SB_GROUP_CONVENTION, sb_partitions)},      \
  [(place) + 1] = {SB_CHOICE(6, "pivot", N_("Pivot"), SB_GROUP_CONVENTION, sb_pivots),             \
                   .describe = sb_pivot_describe}

#define SB_SORT_MOVE_ASKS (1 << SB_SORT_ASK_KEY | 1 << SB_SORT_ASK_PICK | 1 << SB_SORT_ASK_PUT)

static inline gboolean sb_sort_vary_direction(SbOptions *options)
{
  sb_options_toggle(options, SB_SORT_VARIANT);
  return TRUE;
}
