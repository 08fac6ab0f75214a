#include "sb-bench.h"

#include <stdlib.h>

static gboolean missed;

double sb_bench_now_ms(void)
{
  return (double)g_get_monotonic_time() / 1000;
}

static int compare(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double sb_bench_median(double *samples, gsize count)
{
  qsort(samples, count, sizeof *samples, compare);
  return samples[count / 2];
}

void sb_bench_report(const char *what, double figure, const char *unit, double at_most)
{
  printf("%-58s %9.2f %-3s", what, figure, unit);
  if (at_most > 0)
    printf(" (target %g%s)", at_most, figure > at_most ? ", MISSED" : "");
  putchar('\n');
  missed |= at_most > 0 && figure > at_most;
}

int sb_bench_status(void)
{
  return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}

double sb_bench_time(void (*work)(gconstpointer data), gconstpointer data, guint rounds)
{
  g_autofree double *times = g_new(double, rounds);
  for (guint i = 0; i < rounds; i++) {
    double start = sb_bench_now_ms();
    work(data);
    times[i] = sb_bench_now_ms() - start;
  }
  return sb_bench_median(times, rounds);
}
