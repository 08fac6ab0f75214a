#include "sb-queens-kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

/* Processors with AVX-512 but without BITALG, such as Skylake, take the kernel for AVX2. */
#define TARGET __attribute__((target("avx512bw,avx512bitalg")))

typedef guint16 Lanes __attribute__((vector_size(64)));

static inline TARGET Lanes bits_in_bytes(Lanes lanes)
{
  return (Lanes)_mm512_popcnt_epi8((__m512i)lanes);
}

#include "sb-queens-lanes.h"

SbQueensKernel sb_queens_avx512_kernel(void)
{
  return __builtin_cpu_supports("avx512bitalg") ? kernel : NULL;
}

#else

SbQueensKernel sb_queens_avx512_kernel(void)
{
  return NULL;
}

#endif
