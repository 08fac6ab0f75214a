#include "sb-sheet-scale.h"

#include "sb-score.h"
#include "sb-sheet-cover.h"

#define COLUMNS 12
#define HEAD_WIDTH 52.0
#define CELL_WIDTH 34.0
#define ROW_HEIGHT 13.0
#define GAP 4.0

static void paint_column(const SbPen *pen, SbPoint corner, double width, const char *mistakes,
                         const char *points)
{
  SbRect cell = {corner.x, corner.y, width, ROW_HEIGHT};
  sb_sheet_paint_cell(pen, cell, SB_FONT_LABEL, mistakes);
  cell.y += ROW_HEIGHT;
  sb_sheet_paint_cell(pen, cell, SB_FONT_STRONG_LABEL, points);
}

double sb_sheet_scale_set(const SbPen *pen, const SbSheetPiece *piece)
{
  SbScore score = sb_score_of_part(piece->marking, piece->part);
  SbPoint corner = {piece->rect.x + (piece->lead != NULL ? SB_SHEET_INDENT : 0),
                    piece->rect.y + GAP};
  guint column = 0;
  for (guint first = 1, last = 1; first <= score.weight; first = ++last, column++) {
    double points = sb_score_after_losing(score, first);
    while (last < score.weight && sb_score_after_losing(score, last + 1) == points)
      last++;
    if (column == COLUMNS) {
      column = 0;
      corner.y += 2 * ROW_HEIGHT + GAP;
    }
    if (pen == NULL)
      continue;

    if (column == 0)
      paint_column(pen, corner, HEAD_WIDTH, _("Mistakes"), _("Points"));
    g_autofree char *range =
        last > first ? g_strdup_printf("%u–%u", first, last) : g_strdup_printf("%u", first);
    paint_column(pen, (SbPoint){corner.x + HEAD_WIDTH + column * CELL_WIDTH, corner.y}, CELL_WIDTH,
                 range, SB_SHOW(points));
  }
  return corner.y + 2 * ROW_HEIGHT - piece->rect.y;
}
