#include "sb-edit-pane.h"

#include "sb-analysis-runner.h"
#include "sb-changes.h"
#include "sb-explanation-view.h"
#include "sb-i18n.h"
#include "sb-notation-view.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-widgets.h"
#include "sb-words.h"

#include <math.h>

#define STROKE_PIXELS 2.0

struct _SbEditPane {
  SbPane parent_instance;
  SbExplanationView *explanation;
  GtkWidget *progress_box;
  GtkProgressBar *progress;
  GtkWidget *resume;
  GtkWidget *reveal;
  AdwBin *settings;
  SbNotationView *notation;

  GActionMap *actions;
  const SbEditing *editing;
  SbAnalysisRunner *runner;
  SbTarget painted; /* last, in this stroke */
  SbPoint brush;
};

G_DEFINE_FINAL_TYPE(SbEditPane, sb_edit_pane, SB_TYPE_PANE)

static guint tool_of(SbEditPane *self)
{
  return sb_session_interaction(sb_pane_session(self))->tool;
}

/* Without a target, the gesture is made where the cursor is when its turn comes. */
static void make_gesture(SbEditPane *self, SbTarget at, const char *text, SbChangeKind kind)
{
  sb_analysis_runner_invite(self->runner);
  sb_session_change(sb_pane_session(self),
                    sb_change_gesture(&(SbGesture){tool_of(self), at, text}, kind));
}

static void move_on(SbSession *session, gpointer onward)
{
  SbMoment moment = sb_session_moment(session);
  SbScene scene = sb_moment_scene(&moment, sb_session_interaction(session));
  SbTarget next = sb_session_focus(session);
  next.id += (guint32)GPOINTER_TO_INT(onward);
  /* Staying on the last cell, whoever types on would overwrite it. */
  sb_cursor_set_focus(sb_session_cursor(session), sb_scene_has(&scene, next) ? next : SB_NO_TARGET);
}

static gboolean accept_number(gpointer self, const char *text, gint onward, GError **error)
{
  gboolean is_word = SB_EDIT_PANE(self)->editing->typing == SB_TYPING_KEYS && sb_word_starts(text);
  if (text[0] != '\0' && !is_word && !sb_exact_parse(text, &(SbExact){0}, error))
    return FALSE;
  make_gesture(self, SB_NO_TARGET, text, SB_CHANGE_EDIT);
  sb_session_when_ready(sb_pane_session(self), move_on, GINT_TO_POINTER(onward), NULL);
  return TRUE;
}

static void ask_number(SbEditPane *self, const char *start)
{
  SbFrame frame;
  const SbScene *scene = sb_canvas_frame(sb_pane_canvas(self), &frame)->scene;
  gint32 row = 0;
  gint32 column = 0;
  const SbGrid *grid = sb_scene_find(scene, frame.interaction.focus, &row, &column);
  SbCellLook look = grid != NULL ? sb_scene_cell(scene, grid, row, column) : (SbCellLook){0};
  sb_inline_entry_open(sb_canvas_entry(sb_pane_canvas(self)),
                       &(SbPrompt){_("Value"),
                                   start != NULL    ? start
                                   : look.tentative ? ""
                                                    : look.text,
                                   start == NULL, FALSE, accept_number, self, 7});
}

static gboolean click(SbPane *pane, const SbFigure *figure, SbPoint point, int n_presses)
{
  SbEditPane *self = SB_EDIT_PANE(pane);
  SbTarget at = self->painted = sb_figure_hit(figure, point);
  self->brush = point;
  if (at.part == SB_PART_NONE)
    return FALSE;
  if (self->editing->typing == SB_TYPING_NONE) {
    make_gesture(self, at, NULL, SB_CHANGE_EDIT);
    /* A move leaves no cursor behind. A stroke needs the usual handling, which starts the drag. */
    return !self->editing->tools[tool_of(self)].paints;
  }
  if (self->editing->typing < SB_TYPING_NUMBERS || n_presses != 2)
    return FALSE;
  ask_number(self, NULL);
  return TRUE;
}

static gboolean drag(SbPane *pane, const SbFigure *figure, SbDragPhase phase, SbPoint point)
{
  SbEditPane *self = SB_EDIT_PANE(pane);
  if (phase != SB_DRAG_MOVE)
    return self->editing->tools[tool_of(self)].paints && self->painted.part != SB_PART_NONE;
  /* A quick stroke passes over cells between two events. */
  int count = (int)(hypot(point.x - self->brush.x, point.y - self->brush.y) / STROKE_PIXELS) + 1;
  for (int i = 1; i <= count; i++) {
    SbTarget at = sb_figure_hit(figure, sb_point_mix(self->brush, point, (double)i / count));
    if (at.part != SB_PART_NONE && !sb_target_equal(at, self->painted))
      make_gesture(self, self->painted = at, NULL, SB_CHANGE_SEQUEL);
  }
  self->brush = point;
  return TRUE;
}

static gboolean starts_value(SbTyping typing, gunichar character)
{
  return (character >= '0' && character <= '9') || character == '-' ||
         (typing == SB_TYPING_KEYS && g_unichar_isalpha(character));
}

static gboolean key(SbPane *pane, guint keyval, GdkModifierType modifiers)
{
  SbEditPane *self = SB_EDIT_PANE(pane);
  SbTyping typing = self->editing->typing;
  gunichar character = gdk_keyval_to_unicode(keyval);
  gboolean confirms =
      keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;
  char typed[8] = "";
  g_unichar_to_utf8(character, typed);
  if ((modifiers & ~GDK_SHIFT_MASK) ||
      (sb_session_focus(sb_pane_session(pane)).part == SB_PART_NONE &&
       !sb_session_is_busy(sb_pane_session(pane))))
    return FALSE;
  if (typing == SB_TYPING_NONE && confirms)
    make_gesture(self, SB_NO_TARGET, NULL, SB_CHANGE_EDIT);
  else if (typing != SB_TYPING_NONE && (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace))
    make_gesture(self, SB_NO_TARGET, "", SB_CHANGE_EDIT);
  else if (typing == SB_TYPING_DIGITS &&
           ((character >= '0' && character <= '9') || character == '.'))
    return accept_number(self, character == '.' ? "" : typed, 1, NULL);
  else if (typing >= SB_TYPING_NUMBERS && (confirms || starts_value(typing, character)))
    ask_number(self, confirms ? NULL : typed);
  else
    return FALSE;
  return TRUE;
}

static void refresh(SbPane *pane)
{
  SbEditPane *self = SB_EDIT_PANE(pane);
  const SbInteraction *interaction = sb_session_interaction(sb_pane_session(pane));
  SbMoment moment = sb_session_moment(sb_pane_session(pane));
  g_autoptr(SbExplanation) explanation = sb_moment_explain(&moment, interaction);
  const char *hint = self->editing->tools[tool_of(self)].hint;
  if (hint[0] != '\0')
    sb_explanation_say(explanation, "%s", _(hint));
  sb_explanation_view_show(self->explanation, explanation);
  gtk_widget_set_visible(self->reveal,
                         interaction->secrecy == SB_RESULTS_HIDDEN && self->editing->analysis != 0);
}

static void update_survey(SbEditPane *self)
{
  gboolean wanted = gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                    sb_session_view(sb_pane_session(self))->mode == SB_MODE_EDIT;
  if (self->runner != NULL && wanted)
    sb_analysis_runner_update(self->runner);
  else if (self->runner != NULL)
    sb_analysis_runner_stop(self->runner, TRUE);
}

static void on_moved(SbEditPane *self)
{
  if (sb_session_interaction(sb_pane_session(self))->secrecy == SB_RESULTS_REVEALED)
    update_survey(self);
}

static void on_progress(SbEditPane *self, double fraction)
{

  if (fraction > 0)
    gtk_progress_bar_set_fraction(self->progress, fraction);
  else
    gtk_progress_bar_pulse(self->progress);
}

static void on_cancel(SbEditPane *self)
{
  sb_analysis_runner_stop(self->runner, FALSE);
}

static void on_resume(SbEditPane *self)
{
  sb_analysis_runner_invite(self->runner);
}

static void on_reveal(SbEditPane *self)
{
  sb_cursor_set_secrecy(sb_session_cursor(sb_pane_session(self)), SB_RESULTS_REVEALED);
}

static void on_tool(GSimpleAction *action G_GNUC_UNUSED, GVariant *tool, gpointer data)
{
  SbEditPane *self = data;
  for (guint i = 0; self->editing->tools[i].hint != NULL; i++) {
    if (i == g_variant_get_uint32(tool))
      sb_cursor_set_tool(sb_session_cursor(sb_pane_session(self)), i);
  }
}

static void on_tool_changed(SbEditPane *self)
{
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, "tool")),
                            g_variant_new_uint32(tool_of(self)));
  if (sb_session_view(sb_pane_session(self))->mode == SB_MODE_EDIT)
    sb_analysis_runner_invite(self->runner);
}

static void on_notation_toggled(SbEditPane *self)
{
  if (gtk_widget_get_visible(GTK_WIDGET(self->notation)))
    gtk_widget_child_focus(GTK_WIDGET(self->notation), GTK_DIR_TAB_FORWARD);
}

static void attach(SbPane *pane)
{
  static const GActionEntry entries[] = {
      {.name = "tool", .parameter_type = "u", .state = "uint32 0", .change_state = on_tool}};
  SbEditPane *self = SB_EDIT_PANE(pane);
  SbSession *session = sb_pane_session(pane);
  SbDesign *design = sb_pane_design(pane);
  self->editing = sb_session_topic(session)->editing;
  self->actions = sb_pane_add_actions(self, "edit", entries, G_N_ELEMENTS(entries));
  adw_bin_set_child(self->settings, sb_design_widget(design, SB_SLOT_SETTINGS));
  sb_notation_view_set_session(self->notation, session);
  g_object_bind_property(design, "shows-notation", self->notation, "visible",
                         G_BINDING_SYNC_CREATE);
  SB_LISTEN(self->notation, "notify::visible", on_notation_toggled, self);

  self->runner = g_object_ref(sb_page_analysis_runner(sb_pane_page(pane)));
  g_object_bind_property(sb_analysis_runner_job(self->runner), "is-slow", self->progress_box,
                         "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property(self->runner, "is-stopped", self->resume, "visible",
                         G_BINDING_SYNC_CREATE);
  SB_LISTEN(session, "moved", on_moved, self);
  SB_LISTEN(sb_session_cursor(session), "notify::tool", on_tool_changed, self);
  SB_LISTEN(sb_analysis_runner_job(self->runner), "progress", on_progress, self);
  g_signal_connect_object(session, "changed", G_CALLBACK(update_survey), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_after(self, "map", G_CALLBACK(update_survey), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(update_survey), NULL);
}

static void sb_edit_pane_dispose(GObject *object)
{
  g_clear_object(&SB_EDIT_PANE(object)->runner);
  G_OBJECT_CLASS(sb_edit_pane_parent_class)->dispose(object);
}

static void sb_edit_pane_class_init(SbEditPaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  SbPaneClass *pane_class = SB_PANE_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_edit_pane_dispose;
  pane_class->attach = attach;
  pane_class->refresh = refresh;
  pane_class->click = click;
  pane_class->drag = drag;
  pane_class->key = key;

  g_type_ensure(SB_TYPE_EXPLANATION_VIEW);
  g_type_ensure(SB_TYPE_NOTATION_VIEW);
  sb_template_set(widget_class, "panes/edit-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, SbEditPane, explanation);
  gtk_widget_class_bind_template_child(widget_class, SbEditPane, progress_box);
  gtk_widget_class_bind_template_child(widget_class, SbEditPane, progress);
  gtk_widget_class_bind_template_child(widget_class, SbEditPane, resume);
  gtk_widget_class_bind_template_child(widget_class, SbEditPane, reveal);
  gtk_widget_class_bind_template_child(widget_class, SbEditPane, settings);
  gtk_widget_class_bind_template_child(widget_class, SbEditPane, notation);
  gtk_widget_class_bind_template_callback(widget_class, on_cancel);
  gtk_widget_class_bind_template_callback(widget_class, on_resume);
  gtk_widget_class_bind_template_callback(widget_class, on_reveal);
}

static void sb_edit_pane_init(SbEditPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
