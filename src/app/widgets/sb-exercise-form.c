#include "sb-exercise-form.h"

#include "sb-changes.h"
#include "sb-options-box.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-topics.h"
#include "sb-widgets.h"

struct _SbExerciseForm {
  GtkBox parent_instance;
  SbOptionsBox *wishes;
  GtkEditable *code;
  GtkLabel *error;
  SbPage *page;
};

G_DEFINE_FINAL_TYPE(SbExerciseForm, sb_exercise_form, GTK_TYPE_BOX)

void sb_exercise_form_show_error(SbExerciseForm *self, const GError *error)
{
  sb_label_show(self->error, error->message);
}

static void forget_error(SbExerciseForm *self)
{
  sb_label_show(self->error, NULL);
}

static void on_code_entered(SbExerciseForm *self)
{
  g_autoptr(GError) error = NULL;
  SbExercise exercise;
  if (!sb_exercise_from_code(gtk_editable_get_text(self->code), sb_topics, &exercise, &error)) {
    sb_exercise_form_show_error(self, error);
    return;
  }
  gtk_editable_set_text(self->code, "");
  sb_widget_close_popover(GTK_WIDGET(self));
  gtk_widget_activate_action(GTK_WIDGET(self), "work.focus", NULL);
  sb_page_hand_over(self->page, exercise.topic, sb_change_exercise(&exercise));
}

GtkWidget *sb_exercise_form_new(SbPage *page)
{
  SbExerciseForm *self = g_object_new(SB_TYPE_EXERCISE_FORM, NULL);
  self->page = page;
  sb_options_box_bind(self->wishes, sb_page_session(page), SB_GROUP_GENERATOR);
  SB_LISTEN(sb_page_session(page), "changing", forget_error, self);
  return GTK_WIDGET(self);
}

static void sb_exercise_form_class_init(SbExerciseFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(SB_TYPE_OPTIONS_BOX);
  sb_template_set(widget_class, "widgets/exercise-form.ui");
  gtk_widget_class_bind_template_child(widget_class, SbExerciseForm, wishes);
  gtk_widget_class_bind_template_child(widget_class, SbExerciseForm, code);
  gtk_widget_class_bind_template_child(widget_class, SbExerciseForm, error);
  gtk_widget_class_bind_template_callback(widget_class, on_code_entered);
  gtk_widget_class_bind_template_callback(widget_class, forget_error);
}

static void sb_exercise_form_init(SbExerciseForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
