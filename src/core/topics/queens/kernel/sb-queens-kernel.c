#include "sb-queens-kernel.h"

#define TARGET

/* The compiler maps this onto whatever the processor has. */
typedef guint16 Lanes __attribute__((vector_size(16)));

static inline Lanes bits_in_bytes(Lanes lanes)
{
  lanes -= lanes >> 1 & 0x5555;
  lanes = (lanes & 0x3333) + (lanes >> 2 & 0x3333);
  return (lanes + (lanes >> 4)) & 0x0F0F;
}

#include "sb-queens-lanes.h"

void sb_queens_plain_kernel(const SbQueensList *list, const SbQueensLayer *layer,
                            SbQueensPairs *pairs)
{
  kernel(list, layer, pairs);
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
