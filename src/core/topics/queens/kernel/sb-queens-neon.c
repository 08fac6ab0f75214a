#include "sb-queens-kernel.h"

#ifdef __aarch64__

#include <arm_neon.h>

#define LANES 4
#define TARGET

typedef guint32 Lanes __attribute__((vector_size(4 * LANES)));
typedef int32x4_t Shift;

/* For each set of lanes, the numbers of their bytes. */
static Lanes packings[1 << LANES];

static __attribute__((constructor)) void list_packings(void)
{
  for (guint alive = 0; alive < G_N_ELEMENTS(packings); alive++) {
    for (guint lane = 0, count = 0; lane < LANES; lane++) {
      if (alive >> lane & 1)
        packings[alive][count++] = 0x03020100 + lane * 0x04040404;
    }
  }
}

static inline TARGET Shift shift_of(guint32 count)
{
  return vdupq_n_s32((gint32)count);
}

static inline TARGET Lanes shift_left(Lanes lanes, Shift shift)
{
  return vshlq_u32(lanes, shift);
}

static inline TARGET Lanes shift_right(Lanes lanes, Shift shift)
{
  return vshlq_u32(lanes, vnegq_s32(shift));
}

static inline TARGET Lanes lesser(Lanes a, Lanes b)
{
  return vminq_u32(a, b);
}

static inline TARGET guint lanes_not_zero(Lanes lanes)
{
  return vaddvq_u32(vtstq_u32(lanes, lanes) & (Lanes){1, 2, 4, 8});
}

static inline TARGET Lanes packed(Lanes lanes, guint alive)
{
  return (Lanes)vqtbl1q_u8((uint8x16_t)lanes, (uint8x16_t)packings[alive]);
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
