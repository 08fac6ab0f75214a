/* What the next exercise should be like, and a field for the code of one. It lives in a popover. */
#pragma once

#include "sb-page.h"

#include <gtk/gtk.h>

#define SB_TYPE_EXERCISE_FORM (sb_exercise_form_get_type())
G_DECLARE_FINAL_TYPE(SbExerciseForm, sb_exercise_form, SB, EXERCISE_FORM, GtkBox)

GtkWidget *sb_exercise_form_new(SbPage *page);
void sb_exercise_form_show_error(SbExerciseForm *self, const GError *error);
