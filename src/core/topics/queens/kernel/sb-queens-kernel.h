/* The innermost part of counting queens, once in plain C and once for each kind of vector unit.
 * None of them calls a library, so they can be tested on any processor by themselves. */
#pragma once

#include <glib.h>

#define SB_QUEENS_MAX_COUNTED 20

#define SB_QUEENS_CORE_COLUMNS 16

/* What is left when the border has its queens: some rows, to be filled in this order. A square's
 * diagonals are its column's bit shifted left by its row's `rising` or `falling`. */
typedef struct {
  guint n_rows;
  guint16 columns; /* that are free; as many as there are rows */
  guint32 rising_taken;
  guint32 falling_taken;
  guint32 rising[SB_QUEENS_MAX_COUNTED];
  guint32 falling[SB_QUEENS_MAX_COUNTED];
} SbQueensCore;

/* Returns the solutions. Only the plain one takes fewer than two rows. */
typedef guint64 (*SbQueensKernel)(const SbQueensCore *core);

guint64 sb_queens_plain_kernel(const SbQueensCore *core);

/* NULL unless this processor has the unit. */
SbQueensKernel sb_queens_avx2_kernel(void);
SbQueensKernel sb_queens_avx512_kernel(void);
SbQueensKernel sb_queens_neon_kernel(void);
SbQueensKernel sb_queens_best_kernel(void);
