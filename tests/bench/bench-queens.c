#include "sb-bench.h"
#include "sb-queens-count.h"

#define ROUNDS 5
#define REPEATS 5 /* a tuned run is so short that one says little */

static void count_plainly(gconstpointer data G_GNUC_UNUSED)
{
  g_assert_cmpuint(sb_queens_count_plainly(16, &(guint64){0}, NULL), ==, 14772512);
}

static void count_tuned(gconstpointer data)
{
  const SbQueensCount *wish = data;
  guint64 solutions = 0;
  sb_queens_count(*wish, &solutions, NULL, NULL);
  g_assert_cmpuint(solutions, ==, wish->n == 16 ? 14772512 : 95815104);
}

/* At n = 16 the wait for a second thread to get a core would be a fifth of the time. */
static void compare_at_17(const char *name, SbQueensCount plain, const char *other_name,
                          SbQueensCount other, double factor)
{
  double times[2][ROUNDS * REPEATS];
  for (guint i = 0; i < ROUNDS * REPEATS; i++) {
    times[0][i] = sb_bench_time(count_tuned, &plain, 1);
    times[1][i] = sb_bench_time(count_tuned, &other, 1);
  }
  double time = sb_bench_median(times[0], G_N_ELEMENTS(times[0]));
  sb_bench_report(name, time, "ms", 0);
  sb_bench_report(other_name, sb_bench_median(times[1], G_N_ELEMENTS(times[1])), "ms",
                  time / factor);
}

static gpointer count_until_cancelled(gpointer data)
{
  gpointer *wish = data;
  sb_queens_count((SbQueensCount){GPOINTER_TO_UINT(wish[0]), g_get_num_processors()}, &(guint64){0},
                  wish[1], NULL);
  return NULL;
}

static double time_cancelling(guint n)
{
  g_autoptr(SbProgress) progress = sb_progress_new();
  gpointer wish[] = {GUINT_TO_POINTER(n), progress};
  GThread *thread = g_thread_new("count", count_until_cancelled, wish);
  g_usleep(G_USEC_PER_SEC / 5);
  double start = sb_bench_now_ms();
  sb_progress_cancel(progress);
  g_thread_join(thread);
  return sb_bench_now_ms() - start;
}

int main(void)
{
  double plain[ROUNDS];
  double tuned[ROUNDS];
  double cancelling = 0;
  for (guint round = 0; round < ROUNDS; round++) {
    plain[round] = sb_bench_time(count_plainly, NULL, 1);
    tuned[round] = sb_bench_time(count_tuned, &(SbQueensCount){16, 1}, REPEATS);
    double time = time_cancelling(19 + round % 2);
    cancelling = MAX(cancelling, time);
  }
  sb_bench_report("16 queens, plain bitmask search with mirror symmetry",
                  sb_bench_median(plain, ROUNDS), "ms", 0);
  sb_bench_report("tuned, one thread: a twentieth of that", sb_bench_median(tuned, ROUNDS), "ms",
                  sb_bench_median(plain, ROUNDS) / 20);
  compare_at_17("17 queens, one thread", (SbQueensCount){17, 1}, "two threads: 1.8 times as fast",
                (SbQueensCount){17, 2}, 1.8);
  if (sb_queens_avx512_kernel() != NULL) {
    compare_at_17("17 queens with AVX2", (SbQueensCount){17, 1, sb_queens_avx2_kernel()},
                  "with AVX-512: 1.7 times as fast",
                  (SbQueensCount){17, 1, sb_queens_avx512_kernel()}, 1.7);
  }
  sb_bench_report("slowest Cancel at n = 19 and 20", cancelling, "ms", 100);
  return sb_bench_status();
}
