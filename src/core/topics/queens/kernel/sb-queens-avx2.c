#include "sb-queens-kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define TARGET __attribute__((target("avx2")))

typedef guint16 Lanes __attribute__((vector_size(32)));

static inline TARGET Lanes bits_in_nibbles(Lanes lanes)
{
  __m128i table = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  return (Lanes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), (__m256i)(lanes & 0x0F0F));
}

static inline TARGET Lanes bits_in_bytes(Lanes lanes)
{
  return bits_in_nibbles(lanes) + bits_in_nibbles(lanes >> 4);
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
