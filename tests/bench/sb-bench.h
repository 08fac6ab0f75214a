/* Benchmarks print each figure beside its target, and fail if one is missed. */
#pragma once

#include "sb-test.h"

double sb_bench_now_ms(void);

/* Sorts the samples. */
double sb_bench_median(double *samples, gsize count);

/* The median, in milliseconds. */
double sb_bench_time(void (*work)(gconstpointer data), gconstpointer data, guint rounds);

/* A target of 0 means that the figure has none. */
void sb_bench_report(const char *what, double figure, const char *unit, double at_most);
int sb_bench_status(void);
