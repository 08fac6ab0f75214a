#include "sb-watch-pane.h"

#include "sb-editing.h"
#include "sb-explanation-view.h"
#include "sb-i18n.h"
#include "sb-options-box.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-widgets.h"

struct _SbWatchPane {
  SbPane parent_instance;
  SbExplanationView *explanation;
  GtkLabel *gap;
  GtkWidget *to_edit;
  GtkWidget *to_exercise;
  SbOptionsBox *result_options;

  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE(SbWatchPane, sb_watch_pane, SB_TYPE_PANE)

/* Unlike the step, what can be done with the problem changes only with the view. */
static void on_changed(SbWatchPane *self)
{
  const SbView *view = sb_session_view(sb_pane_session(self));

  g_autofree char *gap =
      view->solution != NULL ? sb_trace_describe_gap(view->solution->trace) : NULL;
  sb_label_show(self->gap, gap);
  gtk_widget_set_visible(self->to_edit, view->fault != NULL);
  const SbEditing *editing = view->document->problem->topic->editing;
  if (editing != NULL && editing->is_play)
    gtk_button_set_label(GTK_BUTTON(self->to_edit), _("Back to the Game"));
  gtk_widget_set_visible(self->to_exercise, sb_document_is_begun(view->document));
}

static void attach(SbPane *pane)
{
  SbWatchPane *self = SB_WATCH_PANE(pane);
  SbSession *session = sb_pane_session(pane);
  sb_options_box_bind(self->result_options, session, SB_GROUP_RESULT);
  g_object_bind_property(sb_pane_design(pane), "has-pane-below", self->explanation, "is-compact",
                         G_BINDING_SYNC_CREATE);
  SB_LISTEN(session, "changed", on_changed, self);
  on_changed(self);
}

static SbExplanation *explain_fault(const GError *fault)
{
  SbExplanation *explanation = sb_explanation_new();
  sb_explanation_title(explanation, "%s", _("Not Solvable Yet"));
  sb_explanation_say(explanation, "%s", fault->message);
  return explanation;
}

static void refresh(SbPane *pane)
{
  SbWatchPane *self = SB_WATCH_PANE(pane);
  SbSession *session = sb_pane_session(pane);
  const GError *fault = sb_session_view(session)->fault;
  SbMoment moment = sb_session_moment(session);
  g_autoptr(SbExplanation) explanation =
      fault != NULL ? explain_fault(fault)
                    : sb_moment_explain(&moment, sb_session_interaction(session));
  gboolean at_start = fault == NULL && moment.step == 0;
  if (at_start && !sb_session_interaction(session)->is_projected)
    sb_explanation_say(explanation, "%s", _("Press Space to play, or → for one step."));
  sb_explanation_view_show(self->explanation, explanation);
  gboolean at_end = fault == NULL && sb_playback_is_at_end(sb_session_playback(session));
  gtk_widget_set_visible(GTK_WIDGET(self->result_options), at_end);
}

static gboolean click(SbPane *pane, const SbFigure *figure, SbPoint point, int n_presses)
{
  if (n_presses != 2 || sb_figure_hit(figure, point).part != SB_PART_NODE)
    return FALSE;
  sb_session_toggle_fold(sb_pane_session(pane));
  return TRUE;
}

static GMenuModel *menu(SbPane *pane)
{
  return SB_WATCH_PANE(pane)->menu;
}

static void sb_watch_pane_class_init(SbWatchPaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  SbPaneClass *pane_class = SB_PANE_CLASS(class);
  pane_class->attach = attach;
  pane_class->refresh = refresh;
  pane_class->click = click;
  pane_class->menu = menu;
  g_type_ensure(SB_TYPE_EXPLANATION_VIEW);
  g_type_ensure(SB_TYPE_OPTIONS_BOX);
  sb_template_set(widget_class, "panes/watch-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, SbWatchPane, explanation);
  gtk_widget_class_bind_template_child(widget_class, SbWatchPane, gap);
  gtk_widget_class_bind_template_child(widget_class, SbWatchPane, to_edit);
  gtk_widget_class_bind_template_child(widget_class, SbWatchPane, to_exercise);
  gtk_widget_class_bind_template_child(widget_class, SbWatchPane, result_options);
  gtk_widget_class_bind_template_child(widget_class, SbWatchPane, menu);
}

static void sb_watch_pane_init(SbWatchPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
