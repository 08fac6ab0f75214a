#include "sb-queens-kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define LANES 8
#define TARGET __attribute__((target("avx2,popcnt")))

typedef guint32 Lanes __attribute__((vector_size(4 * LANES)));
/* Shifting each lane by a count of its own takes twice as long on Zen 2. */
typedef __m128i Shift;

/* For each set of lanes, their numbers. */
static Lanes packings[1 << LANES];

static __attribute__((constructor)) void list_packings(void)
{
  for (guint alive = 0; alive < G_N_ELEMENTS(packings); alive++) {
    for (guint lane = 0, count = 0; lane < LANES; lane++) {
      if (alive >> lane & 1)
        packings[alive][count++] = lane;
    }
  }
}

static inline TARGET Shift shift_of(guint32 count)
{
  return _mm_cvtsi32_si128((int)count);
}

static inline TARGET Lanes shift_left(Lanes lanes, Shift shift)
{
  return (Lanes)_mm256_sll_epi32((__m256i)lanes, shift);
}

static inline TARGET Lanes shift_right(Lanes lanes, Shift shift)
{
  return (Lanes)_mm256_srl_epi32((__m256i)lanes, shift);
}

static inline TARGET Lanes lesser(Lanes a, Lanes b)
{
  return (Lanes)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

static inline TARGET guint lanes_not_zero(Lanes lanes)
{
  return (guint)_mm256_movemask_ps((__m256)(lanes == 0)) ^ 0xFF;
}

static inline TARGET Lanes packed(Lanes lanes, guint alive)
{
  return (Lanes)_mm256_permutevar8x32_epi32((__m256i)lanes, (__m256i)packings[alive]);
}

#include "sb-queens-lanes.h"

SbQueensKernel sb_queens_avx2_kernel(void)
{
  return __builtin_cpu_supports("avx2") ? kernel : NULL;
}

#else

SbQueensKernel sb_queens_avx2_kernel(void)
{
  return NULL;
}

#endif
