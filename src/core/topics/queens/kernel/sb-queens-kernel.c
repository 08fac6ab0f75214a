#include "sb-queens-kernel.h"

static guint64 complete(const SbQueensCore *core, guint row, guint32 columns, guint32 rising,
                        guint32 falling)
{
  guint32 reached = 0;
  guint32 open = 0;
  for (guint later = core->n_rows; later-- > row; reached |= open) {
    open = columns & ~(rising >> core->rising[later] | falling >> core->falling[later]);
    if (open == 0)
      return 0;
  }
  if (reached != columns || row + 1 >= core->n_rows)
    return reached == columns;
  guint64 solutions = 0;
  for (; open != 0; open &= open - 1) {
    guint32 bit = open & -open;
    solutions += complete(core, row + 1, columns ^ bit, rising | bit << core->rising[row],
                          falling | bit << core->falling[row]);
  }
  return solutions;
}

guint64 sb_queens_plain_kernel(const SbQueensCore *core)
{
  return complete(core, 0, core->columns, core->rising_taken, core->falling_taken);
}

SbQueensKernel sb_queens_best_kernel(void)
{
  const SbQueensKernel kernels[] = {sb_queens_avx512_kernel(), sb_queens_avx2_kernel(),
                                    sb_queens_neon_kernel()};
  for (gsize i = 0; i < G_N_ELEMENTS(kernels); i++) {
    if (kernels[i] != NULL)
      return kernels[i];
  }
  return sb_queens_plain_kernel;
}
