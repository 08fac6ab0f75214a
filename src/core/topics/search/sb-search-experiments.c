/* How many steps? Each figure is measured by running the algorithm that is taught. */
#include "sb-search.h"

#define KEYS 1000

static gboolean chart_searching(const SbProblem *problem, const SbOptions *options,
                                SbReport *report, SbProgress *progress, GError **error)
{
  report->chart = (SbChart){_("Length n"), _("Mean number of probes"), .log_x = TRUE};
  SbSeries *series = sb_report_add_series(report, _("Binary search"));
  sb_report_add_series(report, _("Interpolation search"));
  sb_report_add_series(report, "log₂ n")->is_theory = TRUE;
  sb_report_add_series(report, "log₂ log₂ n")->is_theory = TRUE;
  for (guint32 n = 10; n <= SB_MAX_ARRAY; n *= 10) {
    SbRandom random = {n};
    g_autoptr(SbProblem) array =
        &sb_array_new(problem->topic,
                      sb_array_fill(SB_FILL_EVEN + options->values[SB_ARRAY_FILL], n, &random), n)
             ->problem;
    double probes[2] = {0};
    for (guint i = 0; i < KEYS; i++) {
      double key = sb_array_of(array)->values[sb_random_between(&random, 0, (gint32)n - 1)];
      for (SbSearchMethod method = 0; method < SB_SEARCH_BOTH; method++)
        probes[method] += sb_search_count(sb_array_of(array), options, method, key);
      if (!sb_progress_report(progress, (log10(n) - 1 + (double)i / KEYS) / 6, error))
        return FALSE;
    }
    const double figures[] = {probes[0] / KEYS, probes[1] / KEYS, log2(n), log2(log2(n))};
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++)
      sb_series_add(&series[i], n, figures[i]);
    sb_report_tabulate(report, &report->chart);
    sb_progress_publish(progress, report, sizeof *report);
  }
  return TRUE;
}

static gboolean average_probes(const SbProblem *problem, const SbOptions *options, SbReport *report,
                               SbProgress *progress, GError **error)
{
  const SbArray *array = sb_array_of(problem);
  gboolean in_range = options->values[SB_SEARCH_KEYS] != 0 && array->words == NULL;
  gint64 count = in_range
                     ? (gint64)options->values[SB_SEARCH_TO] - options->values[SB_SEARCH_FROM] + 1
                     : array->n;
  SbTarget at;
  g_autofree char *refusal = sb_search_refuse(array, &at);
  if (at.part != SB_PART_NONE || count <= 0) {
    g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT,
                        count <= 0 ? _("There are no keys to search for.") : refusal);
    return FALSE;
  }
  report->chart.y_label = _("Mean number of probes");
  sb_report_add_row(report, _("Method"), _("Mean"), _("Worst case"), NULL);
  SbSearchMethod last = array->words != NULL ? SB_SEARCH_BINARY : SB_SEARCH_INTERPOLATION;
  for (SbSearchMethod method = 0; method <= last; method++) {
    const char *name = method == SB_SEARCH_BINARY ? _("Binary search") : _("Interpolation search");
    guint64 sum = 0;
    guint worst = 0;
    for (gint64 i = 0; i < count; i++) {
      guint probes = sb_search_count(array, options, method,
                                     in_range ? (double)(options->values[SB_SEARCH_FROM] + i)
                                              : array->values[i]);
      sum += probes;
      worst = MAX(worst, probes);
      if (!sb_progress_report(progress, (method + (double)i / count) / 2, error))
        return FALSE;
    }
    sb_report_add_bar(report, name, (double)sum / count);
    sb_report_add_row(report, name, sb_report_number((double)sum / count).text, SB_COUNT(worst),
                      NULL);
    sb_progress_publish(progress, report, sizeof *report);
  }
  return TRUE;
}

const SbExperiment sb_search_experiments[] = {
    {N_("Mean and Worst"),
     N_("The probes on the current array, over all its keys or over every whole number of a range."),
     average_probes, SB_KEYS("keys", "from", "to"), .key = "mean"},
    {N_("Compare the Work"),
     N_("Probes, measured on fixed random arrays of up to a million numbers, as the mean over 1,000 of their keys."),
     chart_searching, SB_KEYS("input"), .key = "work"},
    {0},
};
