/* Each vector kernel that this processor has, against published counts and the plain kernel. It
 * links no library, so test-emulated can build it for other processors. */
#include "sb-queens-kernel.h"

#include <stdio.h>

#define RANDOM_CORES 300

static SbQueensCore whole_board(guint n)
{
  SbQueensCore core = {n, (guint16)((1U << n) - 1)};
  for (guint row = 0; row < n; row++) {

    core.rising[row] = row;
    core.falling[row] = n - 1 - row;
  }
  return core;
}

static guint32 next_random(guint64 *state)
{
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (guint32)(*state >> 32);
}

static gboolean is_right(SbQueensKernel kernel)
{
  /* OEIS A000170, from n = 2. */
  static const guint64 published[] = {0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200};
  gboolean right = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS(published); i++) {
    SbQueensCore core = whole_board(i + 2);
    right &= kernel(&core) == published[i];
  }

  guint64 state = 1;
  for (guint i = 0; i < RANDOM_CORES; i++) {
    SbQueensCore core = whole_board(2 + i % (SB_QUEENS_CORE_COLUMNS - 1));
    /* The larger the board, the more diagonals are taken, which keeps the search short. */
    for (guint taken = 0; taken < core.n_rows * core.n_rows / 24; taken++) {
      core.rising_taken |= 1U << next_random(&state) % (2 * core.n_rows - 1);
      core.falling_taken |= 1U << next_random(&state) % (2 * core.n_rows - 1);
    }
    right &= kernel(&core) == sb_queens_plain_kernel(&core);
  }
  return right;
}

int main(void)
{
  const struct {
    const char *name;
    SbQueensKernel kernel;
  } units[] = {{"plain", sb_queens_plain_kernel},
               {"avx2", sb_queens_avx2_kernel()},
               {"avx512", sb_queens_avx512_kernel()},
               {"neon", sb_queens_neon_kernel()}};
  gboolean all_right = TRUE;
  printf("1..%u\n", (guint)G_N_ELEMENTS(units));
  for (guint i = 0; i < G_N_ELEMENTS(units); i++) {
    gboolean right = units[i].kernel == NULL || is_right(units[i].kernel);
    printf("%s %u /lanes/%s%s\n", right ? "ok" : "not ok", i + 1, units[i].name,
           units[i].kernel == NULL ? " # SKIP not on this processor" : "");
    all_right &= right;
  }
  return !all_right;
}
