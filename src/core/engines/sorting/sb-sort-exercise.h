/* Practising a sort: by moving its keys, or by writing its rows. */
#pragma once

#include "sb-sort-watch.h"
#include "sb-sorts.h"

static inline gboolean sb_sort_asks_rows(const SbOptions *options)
{
  return options->values[SB_SORT_TASK] != 0;
}

static inline gboolean sb_sort_is_move(SbTarget box)
{
  return box.ask >= SB_SORT_ASK_PIVOT && box.ask <= SB_SORT_ASK_PUT;
}

/* Of a move's box or of a key's; from 0. */
static inline guint sb_sort_round_of(SbTarget box, guint32 n)
{
  return sb_sort_is_move(box) ? (box.id - SB_SORT_MOVES) / SB_SORT_BOXES
                              : (box.id - SB_SORT_TABLE) / n - 1;
}

static inline guint sb_sort_index_of(SbTarget move)
{
  return (move.id - SB_SORT_MOVES) % SB_SORT_BOXES;
}

static inline SbTarget sb_sort_key_box(guint row, guint32 place, guint32 n)
{
  return sb_target_ask(SB_CELL(SB_SORT_TABLE + row * n + place), SB_SORT_ASK_KEY);
}

/* The questions of a round; these are SbSortReviews. */
void sb_sort_review_moves(SbSorter *sorter, const SbSort *sort, const double *before,
                          SbSortResult *result);
void sb_sort_review_row(SbSorter *sorter, const SbSort *sort, const double *before,
                        SbSortResult *result);

void sb_sort_exercise_scene(const SbMoment *moment, SbScene *scene);
/* The array as the learner has it when this move is asked for. */
void sb_sort_keys_before(const SbMarking *marking, SbTarget move, double *keys);

guint64 sb_sort_step_of(const SbSolution *solution, SbTarget field);
void sb_sort_help(const SbMarking *marking, const SbField *field, SbHelp help,
                  SbExplanation *explanation);
char *sb_sort_name_move(const SbMarking *marking, const SbField *field, gboolean is_due);
void sb_sort_state_key(const SbMarking *marking, const SbField *first, SbExplanation *explanation);

extern const SbPractice sb_insertion_practice;
extern const SbPractice sb_selection_practice;
extern const SbPractice sb_bubblesort_practice;
extern const SbPractice sb_quicksort_practice;
