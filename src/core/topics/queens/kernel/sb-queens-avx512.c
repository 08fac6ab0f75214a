#include "sb-queens-kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define LANES 16
#define TARGET __attribute__((target("avx512f,popcnt")))

typedef guint32 Lanes __attribute__((vector_size(4 * LANES)));
typedef Lanes Shift;

static inline TARGET Shift shift_of(guint32 count)
{
  return (Lanes){0} | count;
}

static inline TARGET Lanes shift_left(Lanes lanes, Shift shift)
{
  return lanes << shift;
}

static inline TARGET Lanes shift_right(Lanes lanes, Shift shift)
{
  return lanes >> shift;
}

static inline TARGET Lanes lesser(Lanes a, Lanes b)
{
  return (Lanes)_mm512_min_epu32((__m512i)a, (__m512i)b);
}

static inline TARGET guint lanes_not_zero(Lanes lanes)
{
  return _mm512_test_epi32_mask((__m512i)lanes, (__m512i)lanes);
}

static inline TARGET Lanes packed(Lanes lanes, guint alive)
{
  return (Lanes)_mm512_mask_compress_epi32((__m512i)lanes, (__mmask16)alive, (__m512i)lanes);
}

#include "sb-queens-lanes.h"

SbQueensKernel sb_queens_avx512_kernel(void)
{
  return __builtin_cpu_supports("avx512f") ? kernel : NULL;
}

#else

SbQueensKernel sb_queens_avx512_kernel(void)
{
  return NULL;
}

#endif
