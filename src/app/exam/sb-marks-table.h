/* Everyone's points, grade and remark. A large class is shown a part at a time. */
#pragma once

#include "sb-exam-desk.h"
#include "sb-results.h"

#include <gtk/gtk.h>

#define SB_TYPE_MARKS_TABLE (sb_marks_table_get_type())
G_DECLARE_FINAL_TYPE(SbMarksTable, sb_marks_table, SB, MARKS_TABLE, GtkBox)

/* The results are only borrowed, until sb_marks_table_forget. */
void sb_marks_table_show(SbMarksTable *self, SbExamDesk *desk, const SbResults *results);
void sb_marks_table_forget(SbMarksTable *self);
/* After points or comments have been given by hand. */
void sb_marks_table_refresh(SbMarksTable *self);
