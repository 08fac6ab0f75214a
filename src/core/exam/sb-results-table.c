#include "sb-results-table.h"

#include <math.h>
#include <string.h>

/* Without it Excel does not take the file for UTF-8. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static void begin_cell(GString *out)
{
  g_string_append_c(out, sb_language_decimal_mark() == ',' ? ';' : ',');
}

static void write_text(GString *out, const char *text)
{
  g_autoptr(GString) cell = g_string_new(text);
  if (text[0] != '\0' && strchr("=+-@", text[0]) != NULL)
    g_string_prepend_c(cell, '\'');
  g_string_replace(cell, "\"", "\"\"", 0);
  g_string_append_printf(out, strpbrk(cell->str, "\",;") != NULL ? "\"%s\"" : "%s", cell->str);
}

static void add_text(GString *out, const char *text)
{
  begin_cell(out);
  write_text(out, text);
}

static void add_number(GString *out, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  begin_cell(out);
  if (!isnan(number))
    g_string_append(out, g_strdelimit(g_ascii_formatd(text, sizeof text, "%g", number), ".",
                                      sb_language_decimal_mark()));
}

static void add_heading(GString *out, const char *words, guint max_points)
{
  g_autofree char *heading = g_strdup_printf("%s (%u)", words, max_points);
  add_text(out, heading);
}

static gboolean has_grades(const SbResults *results, const SbExam *exam)
{
  for (guint i = 0; i < results->learners->len; i++) {
    if (sb_learner_grade(sb_results_learner(results, i), exam)[0] != '\0')
      return TRUE;
  }
  return FALSE;
}

char *sb_results_to_csv(const SbResults *results, const SbExam *exam)
{
  GString *out = g_string_new(BYTE_ORDER_MARK);
  write_text(out, _("Name"));
  for (guint i = 0; i < results->n_items; i++) {
    g_autofree char *title =
        g_strdup_printf("%u. %s", i + 1, sb_exam_item_title(sb_exam_item(exam, i)));
    add_heading(out, title, results->max_points[i]);
  }
  add_heading(out, _("Total"), results->max_total);
  add_text(out, _("Remark"));
  gboolean has_groups = exam->grouping == SB_VARIANTS_GROUPS;
  if (has_groups)
    add_text(out, _("Group"));
  gboolean is_graded = has_grades(results, exam);
  if (is_graded)
    add_text(out, _("Grade"));
  g_string_append(out, "\r\n");

  for (guint row = 0; row < results->learners->len; row++) {
    const SbLearner *learner = sb_results_learner(results, row);
    g_autofree char *remark = sb_learner_remark(learner, exam);
    write_text(out, learner->name);
    for (guint i = 0; i < results->n_items; i++)
      add_number(out, learner->has_handed_in ? sb_result_points(&learner->results[i], exam) : NAN);
    add_number(out, learner->has_handed_in ? sb_learner_total(learner, exam) : NAN);
    add_text(out, remark);
    if (has_groups)
      add_text(out, (const char[]){(char)('A' + learner->variant), '\0'});
    if (is_graded)
      add_text(out, sb_learner_grade(learner, exam));
    g_string_append(out, "\r\n");
  }
  return g_string_free(out, FALSE);
}
