#include "sb-queens-kernel.h"

#ifdef __aarch64__

#include <arm_neon.h>

#define TARGET

typedef guint16 Lanes __attribute__((vector_size(16)));

static inline Lanes bits_in_bytes(Lanes lanes)
{
  return (Lanes)vcntq_u8((uint8x16_t)lanes);
}

#include "sb-queens-lanes.h"

SbQueensKernel sb_queens_neon_kernel(void)
{
  return kernel;
}

#else

SbQueensKernel sb_queens_neon_kernel(void)
{
  return NULL;
}

#endif
