#include "sb-exercise-button.h"

#include "sb-changes.h"
#include "sb-exercise-form.h"
#include "sb-template.h"

struct _SbExerciseButton {
  AdwBin parent_instance;
  GtkPopover *popover;
  SbPage *page;
};

G_DEFINE_FINAL_TYPE(SbExerciseButton, sb_exercise_button, ADW_TYPE_BIN)

/* It is made when it is first needed, which keeps the start quick. */
static SbExerciseForm *form_of(SbExerciseButton *self)
{
  if (gtk_popover_get_child(self->popover) == NULL)
    gtk_popover_set_child(self->popover, sb_exercise_form_new(self->page));
  return SB_EXERCISE_FORM(gtk_popover_get_child(self->popover));
}

static void on_popover_realized(SbExerciseButton *self)
{
  form_of(self);
}

static void on_generated(gpointer owner, gpointer data G_GNUC_UNUSED, const GError *error)
{
  SbExerciseButton *self = owner;
  if (error != NULL) {
    sb_exercise_form_show_error(form_of(self), error);
    gtk_popover_popup(self->popover);
    return;
  }
  gtk_popover_popdown(self->popover);
  gtk_widget_activate_action(GTK_WIDGET(self), "work.focus", NULL);
}

void sb_exercise_button_generate(SbExerciseButton *self)
{
  SbChange change = sb_change_new_exercise();
  change.done = on_generated;
  change.owner = self;
  sb_session_collect_input(sb_page_session(self->page));
  sb_session_change(sb_page_session(self->page), change);
}

void sb_exercise_button_set_page(SbExerciseButton *self, SbPage *page)
{
  self->page = page;
}

static void sb_exercise_button_class_init(SbExerciseButtonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  sb_template_set(widget_class, "widgets/exercise-button.ui");
  gtk_widget_class_bind_template_child(widget_class, SbExerciseButton, popover);
  gtk_widget_class_bind_template_callback(widget_class, sb_exercise_button_generate);
  gtk_widget_class_bind_template_callback(widget_class, on_popover_realized);
}

static void sb_exercise_button_init(SbExerciseButton *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
