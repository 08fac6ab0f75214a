/* Every way to put queens on the even rows of a board, or on the odd ones, once it is settled which
 * of these rows have their queen in an even column. Lines are numbered from 0. */
#pragma once

#include "sb-queens-kernel.h"

#define SB_QUEENS_MAX_BLOCKS (1 + SB_QUEENS_MAX_LINE_SETS / SB_QUEENS_LAYER_GROUPS)

/* The ways to share the columns of one parity between the two halves. Placements are grouped by
 * them, so that those of both halves which together fill the columns have the same group. */
typedef struct {
  guint n_groups;
  guint8 groups[1 << SB_QUEENS_MAX_LINES]; /* by the set of columns that the even rows get */
  guint8 weights[SB_QUEENS_MAX_LINE_SETS]; /* 0 for a group that its mirror image stands for */
} SbQueensShares;

/* The layers for SB_QUEENS_LAYER_GROUPS groups. */
typedef struct {
  guint n_layers;
  SbQueensLayer *layers;
} SbQueensBlock;

typedef struct {
  SbQueensList in_even_columns;
  SbQueensBlock in_odd_columns[SB_QUEENS_MAX_BLOCKS];
} SbQueensHalf;

static inline guint sb_queens_lines(guint n, guint parity)
{
  return (n + 1 - parity) / 2;
}

guint32 sb_queens_mirrored(guint32 set, guint n_lines);

/* The even rows get `n_given` of the columns. */
void sb_queens_shares_init(SbQueensShares *shares, guint n, guint parity, guint n_given);

/* `rows` has a bit for each row of the board whose queen is in an even column; only those of this
 * parity matter. `shares` are those of the even and of the odd columns. */
SbQueensHalf *sb_queens_half_new(guint n, guint parity, guint32 rows,
                                 const SbQueensShares shares[2]);
void sb_queens_half_free(SbQueensHalf *half);
