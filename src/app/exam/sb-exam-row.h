/* One exercise in the list of an exam.
 *
 * Signal: rearranged  it has been moved or removed, so that the rows must be renumbered */
#pragma once

#include "sb-exam-desk.h"
#include <gtk/gtk.h>

#define SB_TYPE_EXAM_ROW (sb_exam_row_get_type())
G_DECLARE_FINAL_TYPE(SbExamRow, sb_exam_row, SB, EXAM_ROW, GtkBox)

GtkWidget *sb_exam_row_new(SbExamDesk *desk, guint index);
guint sb_exam_row_id(SbExamRow *self); /* of its item */
void sb_exam_row_renumber(SbExamRow *self, guint index);
