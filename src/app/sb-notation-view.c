#include "sb-notation-view.h"

#include "sb-changes.h"
#include "sb-error.h"
#include "sb-widgets.h"

struct _SbNotationView {
  GtkBox parent_instance;
  GtkWidget *frame;
  GtkTextBuffer *buffer;
  GtkTextTag *fault;
  GtkLabel *error;
  GtkLabel *notice;
  SbSession *session;
  SbProblem *shown; /* what the text stands for, or stood for before it went wrong */
  gboolean writing;
  gboolean unread; /* the text has changed since it was last sent to be read */
};

G_DEFINE_FINAL_TYPE(SbNotationView, sb_notation_view, GTK_TYPE_BOX)

static void show_error(SbNotationView *self, const GError *error)
{
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_bounds(self->buffer, &start, &end);
  gtk_text_buffer_remove_tag(self->buffer, self->fault, &start, &end);
  sb_label_show(self->error, error != NULL ? error->message : NULL);
  SbPlace place = error != NULL ? sb_error_place(error) : (SbPlace){0};
  if (place.line == 0)
    return;

  gtk_text_buffer_get_iter_at_line_offset(self->buffer, &start, (int)place.line - 1,
                                          (int)place.column - 1);
  if (gtk_text_iter_is_end(&start))
    gtk_text_iter_backward_char(&start);
  end = start;
  if (gtk_text_iter_inside_word(&end))
    gtk_text_iter_forward_word_end(&end);
  else
    gtk_text_iter_forward_char(&end);
  gtk_text_buffer_apply_tag(self->buffer, self->fault, &start, &end);
}

static void remember_shown(SbNotationView *self)
{
  g_clear_pointer(&self->shown, sb_problem_unref);
  self->shown = sb_problem_ref(sb_session_document(self->session)->problem);
}

static void on_read(gpointer owner, gpointer data G_GNUC_UNUSED, const GError *error)
{
  SbNotationView *self = owner;
  remember_shown(self);
  if (!self->unread)
    show_error(self, error);
}

static void read_text(SbSession *session, gpointer data)
{
  SbNotationView *self = data;
  if (!self->unread)
    return;
  self->unread = FALSE;
  g_autofree char *text = NULL;
  g_object_get(self->buffer, "text", &text, NULL);
  SbChange change = sb_change_text(text, SB_CHANGE_TYPING);
  change.done = on_read;
  change.owner = self;
  sb_session_change(session, change);
}

static void on_typed(SbNotationView *self)
{
  if (self->writing)
    return;
  self->unread = TRUE;
  sb_session_when_ready(self->session, read_text, self, NULL);
}

static void on_session_changed(SbNotationView *self)
{
  const SbProblem *problem = sb_session_document(self->session)->problem;
  g_autofree char *notice =
      problem->topic->refuse_text != NULL ? problem->topic->refuse_text(problem) : NULL;
  /* While she types, what was skipped is said here and not in a toast. */
  sb_label_show(self->notice, notice != NULL ? notice : sb_session_typing_note(self->session));
  gtk_widget_set_visible(self->frame, notice == NULL);
  if (problem == self->shown && notice == NULL)
    return;

  g_autofree char *text = notice == NULL ? sb_problem_to_text(problem) : g_strdup("");
  self->writing = TRUE;
  gtk_text_buffer_set_text(self->buffer, text, -1);
  self->writing = self->unread = FALSE;
  remember_shown(self);
  show_error(self, NULL);
}

void sb_notation_view_set_session(SbNotationView *self, SbSession *session)
{
  self->session = g_object_ref(session);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                          G_CONNECT_SWAPPED);
  on_session_changed(self);
}

static void sb_notation_view_dispose(GObject *object)
{
  SbNotationView *self = SB_NOTATION_VIEW(object);
  g_clear_object(&self->session);
  g_clear_pointer(&self->shown, sb_problem_unref);
  G_OBJECT_CLASS(sb_notation_view_parent_class)->dispose(object);
}

static void sb_notation_view_class_init(SbNotationViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_notation_view_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, SB_RESOURCE("notation-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, SbNotationView, frame);
  gtk_widget_class_bind_template_child(widget_class, SbNotationView, buffer);
  gtk_widget_class_bind_template_child(widget_class, SbNotationView, error);
  gtk_widget_class_bind_template_child(widget_class, SbNotationView, notice);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
}

static void sb_notation_view_init(SbNotationView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->fault =
      gtk_text_buffer_create_tag(self->buffer, NULL, "background", "#c01c28", "foreground", "white",
                                 "underline", PANGO_UNDERLINE_ERROR, NULL);
}
