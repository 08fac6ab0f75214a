#include "sb-exercise-button.h"

#include "sb-changes.h"
#include "sb-options-box.h"
#include "sb-topics.h"
#include "sb-widgets.h"
#include "sb-window.h"

#define SEEDS 65536

struct _SbExerciseButton {
  AdwBin parent_instance;
  GtkPopover *popover;
  SbOptionsBox *wishes;
  GtkEditable *code;
  GtkLabel *error;
  SbSession *session;
};

G_DEFINE_FINAL_TYPE(SbExerciseButton, sb_exercise_button, ADW_TYPE_BIN)

guint64 sb_fresh_seed(void)
{
  return (guint64)g_random_int_range(0, SEEDS);
}

static void on_generated(gpointer owner, gpointer data G_GNUC_UNUSED, const GError *error)
{
  SbExerciseButton *self = owner;
  sb_label_show(self->error, error != NULL ? error->message : NULL);
  if (error != NULL) {
    gtk_popover_popup(self->popover);
    return;
  }
  gtk_popover_popdown(self->popover);
  gtk_widget_activate_action(GTK_WIDGET(self), "work.focus", NULL);
}

static void generate(SbSession *session, gpointer self)
{
  SbChange change = sb_change_exercise(&(SbExercise){
      sb_session_topic(session), sb_session_document(session)->options, sb_fresh_seed(), 0});
  change.done = on_generated;
  change.owner = self;
  sb_session_change(session, change);
}

void sb_exercise_button_generate(SbExerciseButton *self)
{
  sb_options_box_commit(self->wishes);
  sb_session_when_ready(self->session, generate, self, NULL);
}

static void on_code_entered(SbExerciseButton *self)
{
  g_autoptr(GError) error = NULL;
  SbExercise exercise;
  if (sb_exercise_from_code(gtk_editable_get_text(self->code), sb_topics, &exercise, &error)) {
    SbWindow *window = SB_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    gtk_editable_set_text(self->code, "");
    on_generated(self, NULL, NULL);
    sb_window_show_topic(window, exercise.topic);
    sb_session_change(sb_window_session(window), sb_change_exercise(&exercise));
  } else {
    sb_label_show(self->error, error->message);
  }
}

static void forget_error(SbExerciseButton *self)
{
  sb_label_show(self->error, NULL);
}

void sb_exercise_button_set_session(SbExerciseButton *self, SbSession *session)
{
  self->session = session;
  sb_options_box_bind(self->wishes, session, SB_GROUP_GENERATOR);
  g_signal_connect_object(session, "changing", G_CALLBACK(forget_error), self, G_CONNECT_SWAPPED);
}

static void sb_exercise_button_class_init(SbExerciseButtonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(SB_TYPE_OPTIONS_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, SB_RESOURCE("exercise-button.ui"));
  gtk_widget_class_bind_template_child(widget_class, SbExerciseButton, popover);
  gtk_widget_class_bind_template_child(widget_class, SbExerciseButton, wishes);
  gtk_widget_class_bind_template_child(widget_class, SbExerciseButton, code);
  gtk_widget_class_bind_template_child(widget_class, SbExerciseButton, error);
  gtk_widget_class_bind_template_callback(widget_class, sb_exercise_button_generate);
  gtk_widget_class_bind_template_callback(widget_class, on_code_entered);
  gtk_widget_class_bind_template_callback(widget_class, forget_error);
}

static void sb_exercise_button_init(SbExerciseButton *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
