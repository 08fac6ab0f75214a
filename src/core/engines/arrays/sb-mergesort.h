/* Stable mergesort, as a table: row 0 is the input, and each merge writes into the next row. */
#pragma once

#include "sb-array.h"

enum {
  SB_MERGESORT_METHOD = SB_ARRAY_N_OPTIONS,
  SB_MERGESORT_HALF,
  SB_MERGESORT_TASK,
  SB_MERGESORT_ASKS_RUNS,
  SB_MERGESORT_ASKS_COUNT
};
#define SB_MERGE_MOST_ROWS 6 /* of an exercise, with the first */

typedef enum { SB_BOTTOM_UP, SB_TOP_DOWN, SB_MERGE_ONLY } SbMergeMethod;

/* A step's detail is the row, and `at` the place written or the start of the part. Where an
 * element is taken, the values are the fronts of both runs and the one that it came from. */
typedef enum {
  SB_MERGE_STEP_SPLIT,
  SB_MERGE_STEP_BEGIN,
  SB_MERGE_STEP_COMPARE,
  SB_MERGE_STEP_COPY,
  SB_MERGE_STEP_DONE
} SbMergeStep;

typedef struct {
  guint32 start;
  guint32 middle;
  guint32 end;
} SbPartOfRow;

typedef struct {
  guint32 n;
  SbMergeMethod method;
  gboolean left_is_smaller;
  guint32 second_list;
  guint last_row;
  guint32 *origins;   /* row by row: each element's place in the input */
  SbShape *calls;     /* top-down on few numbers; else NULL */
  SbPartOfRow *parts; /* by call */
  /* Of an exercise, by row: a bit for each place that a run ends with, as it was decided. */
  guint32 ends[SB_MERGE_MOST_ROWS];
} SbMergeOutcome;

/* The sizes alone, without the rows. */
SbMergeOutcome sb_mergesort_plan(const SbArray *array, const SbOptions *options);

/* The part that is merged into this place. */
SbPartOfRow sb_mergesort_part(const SbMergeOutcome *plan, guint row, guint32 place);
guint32 sb_mergesort_origin(const SbMergeOutcome *outcome, guint row, guint32 place);
guint64 sb_mergesort_comparisons(const SbSolution *solution, guint64 step);

gpointer sb_mergesort_run(const SbProblem *problem, const SbOptions *options, SbRun *run);
/* Sorts, and returns only the number of comparisons. */
guint64 sb_mergesort_count(const SbArray *array, gboolean top_down, SbRun *run);
void sb_mergesort_free_outcome(gpointer outcome);
void sb_mergesort_scene(const SbMoment *moment, SbScene *scene);
void sb_mergesort_explain(const SbMoment *moment, const SbInteraction *interaction,
                          SbExplanation *explanation);
void sb_mergesort_explain_step(const SbSolution *solution, const SbStep *step,
                               SbExplanation *explanation);

/* As both Watch and the exercise call it. Leaves `name` alone for a row that has none. */
void sb_mergesort_name_row(const SbMergeOutcome *outcome, gint32 row, char name[SB_LABEL_SIZE]);
