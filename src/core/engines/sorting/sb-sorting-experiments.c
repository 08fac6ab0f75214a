#include "sb-sorting-experiments.h"

#include "sb-heap.h"
#include "sb-mergesort.h"
#include "sb-sort-methods.h"

#include <math.h>

/* A sort that has needed more than this would need a hundred times as many at the next length. */
#define QUADRATIC 1e7

static const struct {
  const char *name;
  SbSortMethod method;
  guint64 (*count)(const SbArray *array, gboolean variant, SbRun *run); /* or NULL */
  gboolean variant;
} sorts[] = {
    {N_("Mergesort, bottom-up"), SB_BY_MERGING, sb_mergesort_count, FALSE},
    {N_("Mergesort, top-down"), SB_BY_MERGING, sb_mergesort_count, TRUE},
    {N_("Heapsort, by insertion"), SB_BY_HEAP, sb_heapsort_count, FALSE},
    {N_("Heapsort, Floyd"), SB_BY_HEAP, sb_heapsort_count, TRUE},
    {N_("Quicksort, Lomuto"), SB_BY_PARTITION},
    {N_("Insertion Sort"), SB_BY_INSERTION},
    {N_("Selection Sort"), SB_BY_SELECTION},
    {N_("Bubblesort"), SB_BY_BUBBLING},
};

static gboolean measure(gsize index, const SbArray *array, SbSeries *series, SbProgress *progress,
                        GError **error)
{
  if (series->count > 0 && series->y[series->count - 1] > QUADRATIC)
    return TRUE;

  g_autoptr(SbTrace) trace = sb_trace_new(0);
  SbRun run = {.trace = trace, .progress = progress};
  guint64 count = 0;
  if (sorts[index].count != NULL) {
    count = sorts[index].count(array, sorts[index].variant, &run);
  } else {
    g_autofree SbSortState *end =
        sb_sort_by(sorts[index].method, array, (SbSortRules){0}, &run, NULL);
    count = end->comparisons;
  }

  if (run.error != NULL) {
    g_propagate_error(error, run.error);
    return FALSE;
  }
  sb_series_add(series, array->n, (double)count);
  return TRUE;
}

/* A row for each sort, since there are more of them than lengths. */
static void tabulate(SbReport *report)
{
  const SbChart *chart = &report->chart;
  const SbSeries *lengths = &chart->series[0];
  report->n_rows = 1 + chart->n_series;
  SB_SAY(report->cells[0][0], "%s", chart->x_label);
  for (guint row = 1; row < report->n_rows; row++) {
    const SbSeries *series = &chart->series[row - 1];
    SB_SAY(report->cells[row][0], "%s", series->name);
    for (guint i = 0; i < lengths->count; i++) {
      SB_SAY(report->cells[0][i + 1], "%s", sb_report_number(lengths->x[i]).text);
      SB_SAY(report->cells[row][i + 1], "%s",
             i < series->count ? sb_report_number(series->y[i]).text : "–");
    }
  }
}

static gboolean chart_sorting(const SbProblem *problem G_GNUC_UNUSED, const SbOptions *options,
                              SbReport *report, SbProgress *progress, GError **error)
{
  const gsize n_sorts = G_N_ELEMENTS(sorts);
  report->chart = (SbChart){_("Length n"), _("Comparisons"), .log_x = TRUE, .log_y = TRUE};
  for (gsize i = 0; i < n_sorts; i++)
    sb_report_add_series(report, _(sorts[i].name));
  SbSeries *linearithmic = sb_report_add_series(report, "n log₂ n");
  SbSeries *quadratic = sb_report_add_series(report, "n² / 2");
  linearithmic->is_theory = quadratic->is_theory = TRUE;

  for (guint32 n = 10; n <= SB_MAX_ARRAY; n *= 10) {
    g_autofree double *values = sb_array_fill(options->values[SB_ARRAY_FILL], n, &(SbRandom){n});
    double share = 0.9 * n / SB_MAX_ARRAY / (double)n_sorts;
    for (gsize i = 0; i < n_sorts; i++) {
      double from = 0.1 * n / SB_MAX_ARRAY + share * (double)i;
      sb_progress_stage(progress, from, from + share);
      if (!measure(i, &(SbArray){.n = n, .values = values}, &report->chart.series[i], progress,
                   error))
        return FALSE;
    }
    sb_series_add(linearithmic, n, round(n * log2(n)));
    if (quadratic->count == 0 || quadratic->y[quadratic->count - 1] <= QUADRATIC)
      sb_series_add(quadratic, n, (double)n * n / 2);
    tabulate(report);
    sb_progress_publish(progress, report, sizeof *report);
  }
  return TRUE;
}

const SbExperiment sb_sorting_experiments[] = {
    {N_("Compare the Work"),
     N_("Comparisons, measured on fixed arrays of up to a million numbers. Both axes are logarithmic, so a quadratic sort rises twice as steeply. Such a sort is measured only up to 10,000 keys."),
     chart_sorting, SB_KEYS("input"), .key = "work"},
    {0},
};
