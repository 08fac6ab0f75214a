#include "sb-marks-table.h"

#include "sb-answer-dialog.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-widgets.h"

#include <math.h>

#define TITLE_CHARACTERS 36 /* that fit above all the columns together */
#define GRADE_CHARACTERS 7
#define MOST_CELLS 330 /* that GTK makes and lays out without a noticeable wait */
#define FIXED_COLUMNS 4

struct _SbMarksTable {
  GtkBox parent_instance;
  GtkWidget *pager;
  GtkWidget *previous;
  GtkWidget *next;
  GtkLabel *range;
  GtkGrid *grid;

  SbExamDesk *desk;
  const SbResults *results; /* NULL while they may not fit the exam */
  guint first;              /* of the learners in sight */
};

G_DEFINE_FINAL_TYPE(SbMarksTable, sb_marks_table, GTK_TYPE_BOX)

static guint most_rows(SbMarksTable *self)
{
  return MOST_CELLS / (self->results->n_items + FIXED_COLUMNS);
}

static guint end_of_rows(SbMarksTable *self)
{
  return MIN(self->first + most_rows(self), self->results->learners->len);
}

static void on_cell(GtkWidget *button, SbMarksTable *self)
{
  int column = 0;
  int row = 0;
  gtk_grid_query_child(self->grid, button, &column, &row, NULL, NULL);
  if (self->results != NULL)
    sb_answer_dialog_open(GTK_WINDOW(gtk_widget_get_root(button)), self->desk, self->results,
                          self->first + (guint)row - 1, (guint)column - 1);
}

static guint remark_column(SbMarksTable *self)
{
  return self->results->n_items + 2 + (sb_exam_desk_exam(self->desk)->has_grade != 0);
}

static GtkLabel *attach_label(SbMarksTable *self, guint column, guint row, const char *text,
                              const char *style)
{
  gboolean is_number = column > 0 && column < remark_column(self);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", is_number ? 1.0 : 0.0,
                                  "justify", is_number ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT,
                                  "yalign", row == 0 ? 1.0 : 0.5, NULL);
  if (style != NULL)
    gtk_widget_add_css_class(label, style);
  if (!is_number)
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", column == 0 ? 12 : 8,
                 "hexpand", column > 0, NULL);
  gtk_grid_attach(self->grid, label, (int)column, (int)row, 1, 1);
  return GTK_LABEL(label);
}

static void attach_heading(SbMarksTable *self, guint column, const char *words, guint points)
{
  g_autofree char *heading = g_strdup_printf(_("%s\n%u P."), words, points);
  attach_label(self, column, 0, heading, "head");
}

static void on_grade_changed(GtkWidget *entry, SbMarksTable *self)
{
  int row = 0;
  gtk_grid_query_child(self->grid, entry, NULL, &row, NULL, NULL);
  if (self->results == NULL)
    return;
  sb_exam_set_comment(sb_exam_desk_exam(self->desk),
                      sb_results_learner(self->results, self->first + (guint)row - 1)->key,
                      gtk_editable_get_text(GTK_EDITABLE(entry)));
  sb_exam_desk_edited(self->desk);
}

static void on_grade_entered(SbMarksTable *self)
{
  gtk_widget_child_focus(GTK_WIDGET(self->grid), GTK_DIR_DOWN);
}

static void attach_grade(SbMarksTable *self, guint row, const SbLearner *learner)
{
  GtkWidget *entry =
      g_object_new(GTK_TYPE_ENTRY, "text", sb_learner_grade(learner, sb_exam_desk_exam(self->desk)),
                   "max-length", SB_MAX_GRADE_CHARACTERS, "width-chars", 3, "max-width-chars", 3,
                   "xalign", 0.5, NULL);
  g_autofree char *name = g_strdup_printf(_("%s, grade"), learner->name);
  sb_widget_set_name(entry, name);

  g_signal_connect(entry, "changed", G_CALLBACK(on_grade_changed), self);
  SB_LISTEN(entry, "activate", on_grade_entered, self);
  gtk_grid_attach(self->grid, entry, (int)self->results->n_items + 2, (int)row, 1, 1);
}

static char *name_row(const SbExam *exam, const SbLearner *learner)
{
  if (exam->grouping != SB_VARIANTS_GROUPS || exam->n_variants == 1 || !learner->has_handed_in)
    return g_strdup(learner->name);
  return g_strdup_printf("%c · %s", 'A' + learner->variant, learner->name);
}

static void attach_row(SbMarksTable *self, guint row, const SbLearner *learner)
{
  guint n_items = self->results->n_items;
  g_autofree char *name = name_row(sb_exam_desk_exam(self->desk), learner);
  gtk_widget_set_tooltip_text(GTK_WIDGET(attach_label(self, 0, row, name, NULL)), name);
  if (!learner->has_handed_in) {
    g_autofree char *remark = sb_learner_remark(learner, sb_exam_desk_exam(self->desk));
    GtkWidget *missing = g_object_new(GTK_TYPE_LABEL, "label", remark, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(missing, "bad");
    gtk_grid_attach(self->grid, missing, 1, (int)row, (int)remark_column(self), 1);
    return;
  }
  for (guint i = 0; i < n_items; i++) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
                                     g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL), NULL);
    g_autofree char *cell = g_strdup_printf(_("%s, exercise %d"), learner->name, (int)i + 1);
    gtk_widget_set_tooltip_text(button, cell);
    sb_widget_set_name(button, cell);
    g_signal_connect(button, "clicked", G_CALLBACK(on_cell), self);
    gtk_grid_attach(self->grid, button, (int)i + 1, (int)row, 1, 1);
  }
  attach_label(self, n_items + 1, row, "", "heading");
  if (sb_exam_desk_exam(self->desk)->has_grade)
    attach_grade(self, row, learner);
  g_object_set(attach_label(self, remark_column(self), row, "", "quiet"), "wrap", TRUE, "wrap-mode",
               PANGO_WRAP_WORD_CHAR, "lines", 3, "max-width-chars", 14, NULL);
}

static void fill_row(SbMarksTable *self, int row, const SbLearner *learner)
{
  const SbExam *exam = sb_exam_desk_exam(self->desk);
  int n_items = (int)self->results->n_items;
  for (int i = 0; i < n_items; i++) {
    GtkWidget *button = gtk_grid_get_child_at(self->grid, i + 1, row);
    double points = sb_result_points(&learner->results[i], exam);

    gboolean has_comment = sb_exam_comment(exam, learner->results[i].key)[0] != '\0';
    g_autofree char *label =
        g_strconcat(has_comment ? "✎\u00a0" : "", isnan(points) ? "?" : SB_SHOW(points), NULL);
    gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), label);
    sb_widget_set_style(button, "by-hand",
                        isnan(points) || sb_result_is_given(&learner->results[i], exam));
  }
  g_autofree char *remark = sb_learner_remark(learner, exam);
  gtk_label_set_label(GTK_LABEL(gtk_grid_get_child_at(self->grid, n_items + 1, row)),
                      SB_SHOW(sb_learner_total(learner, exam)));
  g_object_set(gtk_grid_get_child_at(self->grid, (int)remark_column(self), row), "label", remark,
               "tooltip-text", remark, NULL);
}

static gboolean titles_fit(const SbExam *exam)
{
  glong length = 0;
  for (guint i = 0; i < exam->items->len; i++)
    length += (glong)strlen("1. ") + g_utf8_strlen(sb_exam_item_title(sb_exam_item(exam, i)), -1);
  return length + (exam->has_grade ? GRADE_CHARACTERS : 0) <= TITLE_CHARACTERS;
}

static void build_table(SbMarksTable *self)
{
  const SbExam *exam = sb_exam_desk_exam(self->desk);
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->grid))) != NULL;)
    gtk_grid_remove(self->grid, child);
  attach_label(self, 0, 0, _("Name"), "head");
  for (guint i = 0; i < exam->items->len; i++) {
    g_autofree char *title =
        g_strdup_printf("%u. %s", i + 1, sb_exam_item_title(sb_exam_item(exam, i)));
    g_autofree char *words =
        titles_fit(exam)
            ? g_strdup_printf("%u.\n%s", i + 1, sb_exam_item_title(sb_exam_item(exam, i)))
            : g_strdup_printf("%u.", i + 1);
    attach_heading(self, i + 1, words, self->results->max_points[i]);
    gtk_widget_set_tooltip_text(gtk_grid_get_child_at(self->grid, (int)i + 1, 0), title);
  }
  attach_heading(self, exam->items->len + 1, _("Total"), self->results->max_total);
  if (exam->has_grade)
    attach_label(self, exam->items->len + 2, 0, _("Grade"), "head");
  attach_label(self, remark_column(self), 0, _("Remark"), "head");
  for (guint i = self->first; i < end_of_rows(self); i++)
    attach_row(self, i - self->first + 1, sb_results_learner(self->results, i));
}

void sb_marks_table_refresh(SbMarksTable *self)
{
  g_return_if_fail(SB_IS_MARKS_TABLE(self));
  for (guint i = self->first; i < end_of_rows(self); i++) {
    if (sb_results_learner(self->results, i)->has_handed_in)
      fill_row(self, (int)(i - self->first) + 1, sb_results_learner(self->results, i));
  }
}

static void show_from(SbMarksTable *self, guint first)
{
  guint count = self->results->learners->len;
  self->first = first;
  g_autofree char *range =
      g_strdup_printf(_("Rows %u to %u of %u"), self->first + 1, end_of_rows(self), count);
  gtk_label_set_text(self->range, range);
  gtk_widget_set_visible(self->pager, count > most_rows(self));
  gtk_widget_set_sensitive(self->previous, self->first > 0);
  gtk_widget_set_sensitive(self->next, end_of_rows(self) < count);
  build_table(self);
  sb_marks_table_refresh(self);
}

static void on_previous(SbMarksTable *self)
{
  if (self->results != NULL)
    show_from(self, self->first - MIN(self->first, most_rows(self)));
}

static void on_next(SbMarksTable *self)
{
  if (self->results != NULL)
    show_from(self, end_of_rows(self));
}

void sb_marks_table_show(SbMarksTable *self, SbExamDesk *desk, const SbResults *results)
{
  g_return_if_fail(SB_IS_MARKS_TABLE(self));
  self->desk = desk;
  self->results = results;
  show_from(self, 0);
}

void sb_marks_table_forget(SbMarksTable *self)
{
  g_return_if_fail(SB_IS_MARKS_TABLE(self));
  self->results = NULL;
}

static void sb_marks_table_class_init(SbMarksTableClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  sb_template_set(widget_class, "exam/marks-table.ui");
  gtk_widget_class_bind_template_child(widget_class, SbMarksTable, pager);
  gtk_widget_class_bind_template_child(widget_class, SbMarksTable, previous);
  gtk_widget_class_bind_template_child(widget_class, SbMarksTable, next);
  gtk_widget_class_bind_template_child(widget_class, SbMarksTable, range);
  gtk_widget_class_bind_template_child(widget_class, SbMarksTable, grid);
  gtk_widget_class_bind_template_callback(widget_class, on_previous);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
}

static void sb_marks_table_init(SbMarksTable *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
