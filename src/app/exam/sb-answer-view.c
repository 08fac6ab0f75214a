#include "sb-answer-view.h"

#include "sb-answering.h"
#include "sb-canvas-input.h"
#include "sb-entering.h"
#include "sb-message-bar.h"
#include "sb-practice-pane.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-widgets.h"

#define ZOOM_STEP 1.5

struct _SbAnswerView {
  GtkBox parent_instance;
  SbCanvas *canvas;
  GtkWidget *undo;
  SbMessageBar *messages;
  GtkStack *panes;
  SbSession *session;
};

G_DEFINE_FINAL_TYPE(SbAnswerView, sb_answer_view, GTK_TYPE_BOX)

SbSession *sb_answer_view_session(SbAnswerView *self)
{
  return self->session;
}

static void refresh(SbAnswerView *self)
{
  SbPane *pane = SB_PANE(gtk_stack_get_visible_child(self->panes));
  SB_PANE_GET_CLASS(pane)->refresh(pane);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "answer.undo",
                                sb_session_can_undo(self->session));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "answer.redo",
                                sb_session_can_redo(self->session));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 sb_cursor_description(sb_session_cursor(self->session)), -1);
}

gboolean sb_answer_view_find_mistake(SbAnswerView *self, gboolean from_start)
{
  return sb_answering_find_mistake(self->session, from_start);
}

static void on_history(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  SbSession *session = SB_ANSWER_VIEW(widget)->session;
  sb_session_collect_input(session);
  (g_str_has_suffix(action, "undo") ? sb_session_undo : sb_session_redo)(session);
}

static void on_zoom_in(SbAnswerView *self)
{
  sb_canvas_zoom(self->canvas, ZOOM_STEP, NULL);
}

static void on_zoom_out(SbAnswerView *self)
{
  sb_canvas_zoom(self->canvas, 1 / ZOOM_STEP, NULL);
}

static void on_fit(SbAnswerView *self)
{
  sb_canvas_fit(self->canvas);
}

GtkWidget *sb_answer_view_new(const SbDocument *document)
{
  g_return_val_if_fail(document->is_sealed, NULL);
  SbAnswerView *self = g_object_new(SB_TYPE_ANSWER_VIEW, NULL);
  self->session = sb_session_new_on(document, SB_MODE_PRACTISE);
  const SbField *start = sb_marking_start(sb_session_view(self->session)->marking);
  sb_canvas_set_session(self->canvas, self->session);
  sb_widget_set_name(self->canvas, _(document->problem->topic->title));
  gtk_stack_add_child(self->panes, GTK_WIDGET(sb_pane_new_without_page(
                                       SB_TYPE_PRACTICE_PANE, self->session, self->canvas)));
  sb_canvas_input_attach(self->canvas, self->session, self->panes);
  gtk_widget_set_visible(self->undo, !document->checked);

  SB_LISTEN(self->session, "changed", refresh, self);
  SB_LISTEN(self->session, "moved", refresh, self);
  SB_LISTEN(self->session, "notice", sb_message_bar_say, self->messages);
  if (start != NULL)
    sb_cursor_set_focus(sb_session_cursor(self->session), start->at);
  refresh(self);
  return GTK_WIDGET(self);
}

static gboolean sb_answer_view_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(SB_ANSWER_VIEW(widget)->canvas));
}

static void sb_answer_view_dispose(GObject *object)
{
  SbAnswerView *self = SB_ANSWER_VIEW(object);
  if (self->session != NULL)
    sb_session_abandon(self->session);
  G_OBJECT_CLASS(sb_answer_view_parent_class)->dispose(object);
  g_clear_object(&self->session);
}

static void sb_answer_view_class_init(SbAnswerViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_answer_view_dispose;
  widget_class->grab_focus = sb_answer_view_grab_focus;
  gtk_widget_class_install_action(widget_class, "answer.undo", NULL, on_history);
  gtk_widget_class_install_action(widget_class, "answer.redo", NULL, on_history);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "answer.undo",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "answer.redo",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                      "answer.redo", NULL);
  g_type_ensure(SB_TYPE_CANVAS);
  g_type_ensure(SB_TYPE_MESSAGE_BAR);
  sb_template_set(widget_class, "exam/answer-view.ui");
  gtk_widget_class_bind_template_child(widget_class, SbAnswerView, canvas);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerView, undo);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerView, messages);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerView, panes);
  gtk_widget_class_bind_template_callback(widget_class, on_zoom_in);
  gtk_widget_class_bind_template_callback(widget_class, on_zoom_out);
  gtk_widget_class_bind_template_callback(widget_class, on_fit);
}

static void sb_answer_view_init(SbAnswerView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sb_widget_name_inner_buttons(GTK_WIDGET(self));
}
