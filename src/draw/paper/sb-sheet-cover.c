#include "sb-sheet-cover.h"

#include <math.h>

#define MOST_COLUMNS 10 /* of exercises, in one table */
#define HEAD_WIDTH 64.0
#define WIDE_CELL 52.0
#define LOW_ROW 15.0
#define HIGH_ROW 22.0
#define TABLE_HEIGHT (2 * LOW_ROW + HIGH_ROW)
#define GAP 7.0

void sb_sheet_paint_cell(const SbPen *pen, SbRect cell, SbFont font, const char *text)
{
  sb_pen_rect(pen, cell);
  sb_pen_stroke(pen, SB_INK_LINE, 0.6);
  sb_write_line(pen, (SbTextStyle){font, SB_INK_TEXT, 0.62, .room = cell.width - 4},
                sb_rect_centre(cell), text);
}

/* Returns where it ends. */
static double paint_column(const SbPen *pen, SbPoint corner, double width,
                           const char *const texts[3])
{
  for (guint row = 0; row < 3; row++) {
    SbRect cell = {corner.x, corner.y + row * LOW_ROW, width, row < 2 ? LOW_ROW : HIGH_ROW};
    sb_sheet_paint_cell(pen, cell, row == 1 ? SB_FONT_LABEL : SB_FONT_HEADING, texts[row]);
  }
  return corner.x + width;
}

static double paint_points(const SbPen *pen, SbPoint corner, double width, const char *title,
                           guint most, double reached)
{
  return paint_column(
      pen, corner, width,
      (const char *[]){title, SB_COUNT(most), isnan(reached) ? "" : SB_SHOW(reached)});
}

static void paint_total(const SbCover *cover, const SbPen *pen, SbPoint corner, double right)
{
  guint total = 0;
  for (guint i = 0; i < cover->exam->items->len; i++)
    total += cover->max_points[i];
  paint_points(pen, corner, WIDE_CELL, _("Total"), total,
               cover->learner != NULL ? sb_learner_total(cover->learner, cover->exam) : NAN);

  SbRect grade = {right - WIDE_CELL, corner.y, WIDE_CELL, TABLE_HEIGHT};
  sb_pen_rect(pen, grade);
  sb_pen_stroke(pen, SB_INK_TEXT, 1);
  sb_write_line(pen, (SbTextStyle){SB_FONT_HEADING, SB_INK_TEXT, 0.62},
                (SbPoint){grade.x + WIDE_CELL / 2, grade.y + LOW_ROW / 2}, _("Grade"));
  if (cover->learner != NULL)
    sb_write_line(pen, (SbTextStyle){SB_FONT_VALUE, SB_INK_TEXT, 1, .room = WIDE_CELL - 6},
                  (SbPoint){grade.x + WIDE_CELL / 2, grade.y + (LOW_ROW + TABLE_HEIGHT) / 2},
                  sb_learner_grade(cover->learner, cover->exam));
}

static void paint_table(const SbCover *cover, const SbPen *pen, SbPoint corner, double width,
                        guint first)
{
  const SbExam *exam = cover->exam;
  guint end = MIN(first + MOST_COLUMNS, exam->items->len);
  double cell = MIN(WIDE_CELL, (width - HEAD_WIDTH - 2 * WIDE_CELL - GAP) / (end - first));
  SbPoint at = {paint_column(pen, corner, HEAD_WIDTH,
                             (const char *[]){_("Exercise"), _("Possible"), _("Reached")}),
                corner.y};
  for (guint i = first; i < end; i++)
    at.x = paint_points(pen, at, cell, SB_COUNT(i + 1), cover->max_points[i],
                        cover->learner != NULL ? sb_result_points(&cover->learner->results[i], exam)
                                               : NAN);
  if (end == exam->items->len)
    paint_total(cover, pen, at, corner.x + width);
}

double sb_cover_set(const SbCover *cover, const SbPen *pen, SbPoint corner, double width)
{
  const SbTextStyle style = {SB_FONT_LABEL, SB_INK_TEXT, 0.7, SB_ALIGN_LEFT, width};
  g_autofree char *terms = sb_exam_describe_terms(cover->exam);
  double y = corner.y;
  if (terms[0] != '\0')
    y += sb_write_paragraph(pen, style, corner, terms) + GAP;
  if (!cover->exam->has_grade && cover->learner == NULL)
    return y - corner.y;

  for (guint first = 0; !cover->is_key && first < cover->exam->items->len; first += MOST_COLUMNS) {
    if (pen != NULL)
      paint_table(cover, pen, (SbPoint){corner.x, y}, width, first);
    y += TABLE_HEIGHT + GAP;
  }
  if (cover->is_key)
    y += sb_write_paragraph(
        pen, style, (SbPoint){corner.x, y},
        _("A step, such as a row or a pair (α, β), is right or wrong as a whole. A missing or a surplus entry is a mistake. What only follows from an earlier mistake is not charged again, but a part that it ends early earns at most twice what its right steps are worth. Each part is rounded down to half points."));
  return y - corner.y;
}
