/* A sort's figure and its sentences, in Edit and Watch. */
#pragma once

#include "sb-sort.h"

#define SB_SORT_TABLE SB_GRID_ID(1)

/* One key of a state, as a cell or a bar. `step` is the last that was taken, or NULL. */
void sb_sort_show_place(const SbArray *array, const SbSortState *state, const SbStep *step,
                        const SbGrid *grid, guint32 place, SbCellLook *look);
/* The table of rows, and a finished cell or a head of it. Row 0 is the input. */
SbGrid *sb_sort_add_table(SbScene *scene, guint n_rows, SbCellAccessor look);
void sb_sort_show_row(const SbScene *scene, gint32 row, gint32 column, SbCellLook *look);
void sb_sort_watch_scene(const SbMoment *moment, SbScene *scene);

/* Translates the text, and fills in {a}, {b}, {p}, {q} and {x}, in this order. */
char *sb_sort_fill_in(const char *text, const SbNumberText fillings[5]);
SbNumberText sb_sort_name_row(const SbSort *sort, guint row);
void sb_sort_explain_step(const SbSolution *solution, guint64 number, SbExplanation *explanation);
void sb_sort_state_terms(const SbSort *sort, SbSortRules rules, SbExplanation *explanation);
/* Whether equal keys have kept their order; NULL if there are none. The state is a finished one. */
const char *sb_sort_judge_order(const SbArray *array, const SbSortState *state);
void sb_sort_explain(const SbMoment *moment, const SbInteraction *interaction,
                     SbExplanation *explanation);

/* Of the array that is being sorted, above the table of its finished rows. */
void sb_sort_show_head(gint32 row, gint32 column, SbCellLook *look);
