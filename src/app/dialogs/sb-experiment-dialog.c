#include "sb-experiment-dialog.h"

#include "sb-chart.h"
#include "sb-i18n.h"
#include "sb-job.h"
#include "sb-options-box.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-widgets.h"

#include <math.h>

#define BAR_HEIGHT 44
#define CHART_HEIGHT 300
#define PROJECTED_CHART_SCALE 1.4
#define SECONDS_BEFORE_ESTIMATING 0.5

struct _SbExperimentDialog {
  AdwWindow parent_instance;
  GtkLabel *about;
  SbOptionsBox *settings;
  GtkLabel *headline;
  GtkDrawingArea *chart;
  GtkGrid *table;
  GtkProgressBar *progress;
  GtkLabel *time_left;
  GtkWidget *start;
  GtkWidget *cancel;
  const SbExperiment *experiment;
  SbProblem *problem;
  SbOptions options;
  SbJob *job;
  gint64 started;
  SbReport *report;
  double chart_scale;
};

typedef struct {
  const SbExperiment *experiment;
  SbProblem *problem;
  SbOptions options;
  SbReport report;
} Trial;

G_DEFINE_FINAL_TYPE(SbExperimentDialog, sb_experiment_dialog, ADW_TYPE_WINDOW)

static void trial_free(gpointer trial)
{
  sb_problem_unref(((Trial *)trial)->problem);
  g_free(trial);
}

static gboolean work(gpointer data, SbProgress *progress, GError **error)
{
  Trial *trial = data;
  return trial->experiment->run(trial->problem, &trial->options, &trial->report, progress, error);
}

static void draw_chart(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                       gpointer self)
{
  double scale = SB_EXPERIMENT_DIALOG(self)->chart_scale;
  cairo_scale(cr, scale, scale);
  sb_chart_paint(&SB_EXPERIMENT_DIALOG(self)->report->chart, &(SbPen){cr, sb_current_theme()},
                 (SbRect){0, 0, width / scale, height / scale});
}

static void show_table(SbExperimentDialog *self)
{
  const SbReport *report = self->report;
  for (GtkWidget *cell; (cell = gtk_widget_get_first_child(GTK_WIDGET(self->table))) != NULL;)
    gtk_grid_remove(self->table, cell);
  for (guint row = 0; row < report->n_rows; row++) {
    for (int column = 0; column < SB_REPORT_COLUMNS && report->cells[0][column][0] != '\0';
         column++) {
      GtkWidget *cell = sb_label_new(report->cells[row][column], row == 0 ? "heading" : "numeric");
      g_object_set(cell, "xalign", column == 0 ? 0.0 : 1.0, "hexpand", TRUE, "justify",
                   column == 0 ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_RIGHT, "wrap-mode", PANGO_WRAP_WORD,
                   NULL);
      gtk_grid_attach(self->table, cell, column, (int)row, 1, 1);
    }
  }
}

static void show_report(SbExperimentDialog *self, const SbReport *report)
{
  const SbChart *chart = &report->chart;
  *self->report = *report;
  sb_label_show(self->headline, report->headline);
  sb_widget_set_style(GTK_WIDGET(self->headline), "error", report->failed);
  gtk_widget_set_visible(GTK_WIDGET(self->chart), chart->n_series > 0);
  int height = chart->x_label != NULL ? CHART_HEIGHT : 56 + BAR_HEIGHT * (int)chart->n_series;
  gtk_drawing_area_set_content_height(self->chart, (int)(height * self->chart_scale));
  g_autoptr(GString) in_words = g_string_new(chart->y_label);
  for (guint i = 0; chart->x_label == NULL && i < chart->n_series; i++)
    g_string_append_printf(in_words, "; %s: %s", chart->series[i].name,
                           sb_report_number(chart->series[i].y[0]).text);
  sb_widget_set_name(self->chart, in_words->str);
  gtk_widget_queue_draw(GTK_WIDGET(self->chart));
  show_table(self);
}

static void show_only(SbExperimentDialog *self, const char *headline, gboolean failed)
{
  g_autofree SbReport *report = g_new0(SbReport, 1);
  report->failed = failed;
  show_report(self, report);
  sb_label_show(self->headline, headline);
}

static void show_running(SbExperimentDialog *self)
{
  gboolean running = sb_job_is_running(self->job);
  gtk_widget_set_visible(self->start, !running);
  gtk_widget_set_visible(self->cancel, running);
  gtk_widget_set_opacity(GTK_WIDGET(self->progress), 0);
  sb_label_show(self->time_left, NULL);
}

static void on_start(SbExperimentDialog *self)
{
  sb_options_box_commit(self->settings);
  Trial *trial = g_new0(Trial, 1);
  trial->experiment = self->experiment;
  trial->problem = sb_problem_ref(self->problem);
  trial->options = self->options;
  self->started = g_get_monotonic_time();
  show_only(self, NULL, FALSE);
  sb_job_start(self->job, work, trial, trial_free);
  show_running(self);
}

static void on_cancel(SbExperimentDialog *self)
{
  sb_job_cancel(self->job);
  show_running(self);
  sb_label_show(self->headline, _("The work was cancelled."));
}

static void on_chosen(SbExperimentDialog *self, guint index, gint value)
{
  sb_options_put(&self->options, index, value);
  sb_options_box_show(self->settings, &self->options, NULL);
  if (self->experiment->waiting == NULL)
    on_start(self);
}

static void on_progress(SbExperimentDialog *self, double fraction)
{
  double elapsed = (double)(g_get_monotonic_time() - self->started) / G_TIME_SPAN_SECOND;
  sb_progress_bar_show(self->progress, fraction);
  if (self->experiment->waiting == NULL || elapsed < SECONDS_BEFORE_ESTIMATING || fraction <= 0)
    return;
  g_autofree char *left = sb_describe_time_left(elapsed * (1 - fraction) / fraction);
  sb_label_show(self->time_left, left);
}

static void on_partial(SbExperimentDialog *self, GBytes *report)
{
  show_report(self, g_bytes_get_data(report, NULL));
}

static void on_finished(SbExperimentDialog *self, const Trial *trial, const GError *error)
{
  if (error != NULL)
    show_only(self, error->message, TRUE);
  else
    show_report(self, &trial->report);
  show_running(self);
}

static void present_like(SbExperimentDialog *self, GtkWindow *parent)
{
  if (!gtk_widget_has_css_class(GTK_WIDGET(parent), "presenting"))
    return;
  gtk_widget_add_css_class(GTK_WIDGET(self), "presenting");
  sb_widget_set_style(GTK_WIDGET(self), "large",
                      gtk_widget_has_css_class(GTK_WIDGET(parent), "large"));
  self->chart_scale = PROJECTED_CHART_SCALE;
  gtk_window_set_default_size(GTK_WINDOW(self), gtk_widget_get_width(GTK_WIDGET(parent)),
                              gtk_widget_get_height(GTK_WIDGET(parent)));
  gtk_window_fullscreen(GTK_WINDOW(self));
}

void sb_experiment_dialog_open(GtkWindow *parent, const SbDocument *document,
                               const SbExperiment *experiment)
{
  SbExperimentDialog *self = g_object_new(SB_TYPE_EXPERIMENT_DIALOG, "transient-for", parent,
                                          "title", _(experiment->label), NULL);

  self->experiment = experiment;
  self->problem = sb_problem_ref(document->problem);
  self->options = document->options;
  gtk_label_set_text(self->about, _(experiment->about));
  gtk_widget_set_visible(
      GTK_WIDGET(self->settings),
      sb_options_box_build_some(self->settings, document->problem->topic, experiment->options));
  sb_options_box_show(self->settings, &self->options, NULL);
  show_only(self, experiment->waiting != NULL ? _(experiment->waiting) : NULL, FALSE);
  /* These have no chart. */
  if (experiment->waiting != NULL)
    g_object_set(self, "default-height", 480, NULL);
  show_running(self);
  gtk_window_set_default_widget(GTK_WINDOW(self), experiment->waiting != NULL ? self->start : NULL);
  present_like(self, parent);
  if (experiment->waiting == NULL)
    on_start(self);
  if (experiment->waiting != NULL && experiment->options == NULL)
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->start));
  gtk_window_present(GTK_WINDOW(self));
}

static void sb_experiment_dialog_dispose(GObject *object)
{
  SbExperimentDialog *self = SB_EXPERIMENT_DIALOG(object);
  g_signal_handlers_disconnect_by_data(self->settings, self);
  g_clear_object(&self->job);
  g_clear_pointer(&self->problem, sb_problem_unref);
  g_clear_pointer(&self->report, g_free);
  G_OBJECT_CLASS(sb_experiment_dialog_parent_class)->dispose(object);
}

static void sb_experiment_dialog_class_init(SbExperimentDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_experiment_dialog_dispose;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure(SB_TYPE_OPTIONS_BOX);
  sb_template_set(widget_class, "dialogs/experiment-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, SbExperimentDialog, about);
  gtk_widget_class_bind_template_child(widget_class, SbExperimentDialog, settings);
  gtk_widget_class_bind_template_child(widget_class, SbExperimentDialog, headline);
  gtk_widget_class_bind_template_child(widget_class, SbExperimentDialog, chart);
  gtk_widget_class_bind_template_child(widget_class, SbExperimentDialog, table);
  gtk_widget_class_bind_template_child(widget_class, SbExperimentDialog, progress);
  gtk_widget_class_bind_template_child(widget_class, SbExperimentDialog, time_left);
  gtk_widget_class_bind_template_child(widget_class, SbExperimentDialog, start);
  gtk_widget_class_bind_template_child(widget_class, SbExperimentDialog, cancel);
  gtk_widget_class_bind_template_callback(widget_class, on_start);
  gtk_widget_class_bind_template_callback(widget_class, on_cancel);
  gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void sb_experiment_dialog_init(SbExperimentDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->report = g_new0(SbReport, 1);
  self->job = sb_job_new();
  self->chart_scale = 1;
  gtk_drawing_area_set_draw_func(self->chart, draw_chart, self, NULL);
  SB_LISTEN(self->job, "progress", on_progress, self);
  SB_LISTEN(self->job, "partial", on_partial, self);
  SB_LISTEN(self->job, "finished", on_finished, self);
}
