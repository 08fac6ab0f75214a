/* The innermost part of counting queens, once for any processor and once for each kind of vector
 * unit. None of them calls a library, so they can be tested on any processor by themselves.
 *
 * A kernel is given two kinds of placements of a few queens on squares of one colour, and counts
 * the pairs that share no diagonal. */
#pragma once

#include <glib.h>

#define SB_QUEENS_MAX_COUNTED 20

/* Of the lines of one parity, and of the squares of one colour. */
#define SB_QUEENS_MAX_LINES (SB_QUEENS_MAX_COUNTED / 2)
#define SB_QUEENS_MAX_LINE_SETS 252 /* of one size: 10 choose 5 */
#define SB_QUEENS_MAX_SQUARES (SB_QUEENS_MAX_LINES * SB_QUEENS_MAX_LINES)
#define SB_QUEENS_MAX_DIAGONALS (2 * SB_QUEENS_MAX_COUNTED)

#define SB_QUEENS_LAYER_GROUPS 64

typedef struct {
  guint8 rising, falling; /* the two kinds have different numbers */
} SbQueensDiagonals;

/* Placements one after the other, in groups. */
typedef struct {
  guint n_squares;
  SbQueensDiagonals squares[SB_QUEENS_MAX_SQUARES];
  guint n_queens;
  /* For each placement its squares, each as its number times SB_QUEENS_LAYER_GROUPS. That saves the
   * kernel a third of its instructions. */
  guint16 *queens;
  guint n_groups;
  guint sizes[SB_QUEENS_MAX_LINE_SETS];
} SbQueensList;

/* Placements side by side: a byte for each group, and in it a bit for each of up to eight. */
typedef struct {
  guint8 present[SB_QUEENS_LAYER_GROUPS];
  guint8 uses[SB_QUEENS_MAX_DIAGONALS][SB_QUEENS_LAYER_GROUPS];
} SbQueensLayer;

/* For each group of a layer, at [group % 2][group / 2], which is how vectors widen their bytes. */
typedef struct {
  guint16 pairs[2][SB_QUEENS_LAYER_GROUPS / 2];
} SbQueensPairs;

/* Adds to `pairs`, which has an element for each group of the list. */
typedef void (*SbQueensKernel)(const SbQueensList *list, const SbQueensLayer *layer,
                               SbQueensPairs *pairs);

void sb_queens_plain_kernel(const SbQueensList *list, const SbQueensLayer *layer,
                            SbQueensPairs *pairs);

/* NULL unless this processor has the unit. */
SbQueensKernel sb_queens_avx2_kernel(void);
SbQueensKernel sb_queens_avx512_kernel(void);
SbQueensKernel sb_queens_neon_kernel(void);
SbQueensKernel sb_queens_best_kernel(void);
