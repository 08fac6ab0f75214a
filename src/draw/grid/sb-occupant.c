#include "sb-occupant.h"

#include "sb-pieces.h"
#include "sb-text-style.h"

void sb_tile_paint(const SbPen *pen, SbRole role, SbRect cell, double zoom)
{
  sb_pen_rounded(pen, sb_rect_grow(cell, -1.1 * zoom), 4.5 * zoom);
  sb_pen_fill_and_stroke(pen, sb_role_fill(role, SB_INK_PAPER), sb_role_ink(role, SB_INK_LINE),
                         CLAMP(zoom, 0.6, 1.5));
}

static void paint_match(const SbPen *pen, const SbCellLook *look, SbRect rect, double zoom)
{
  gboolean is_pointed_at = look->role == SB_ROLE_CURRENT;
  SbPen shade = sb_pen_with_opacity(pen, is_pointed_at ? 0.5 : 1);
  if (look->role == SB_ROLE_BEST) {
    SbPoint foot = {sb_rect_centre(rect).x, rect.y + rect.height + 3 * zoom};
    sb_pen_rounded(pen, sb_rect_around(foot, 7 * zoom, 7 * zoom), 4 * zoom);
    sb_pen_fill(pen, SB_INK_GOOD);
  }
  if (is_pointed_at)
    rect.y -= 3 * zoom;
  sb_piece_paint(&shade, look->piece, rect, look->tentative);
}

void sb_occupant_paint_piece(const SbPen *pen, SbOccupant occupant, SbRect rect)
{
  const SbCellLook *look = occupant.look;
  if (occupant.style == SB_GRID_MATCHES) {
    paint_match(pen, look, rect, occupant.zoom);
    return;
  }
  sb_piece_paint(pen, look->piece, rect, look->tentative);
  /* A disc covers the background that marks the last move elsewhere. */
  if (occupant.style == SB_GRID_RACK && look->role == SB_ROLE_CURRENT) {
    sb_pen_rounded(pen, sb_rect_grow(rect, -0.41 * rect.width), rect.width);
    sb_pen_fill_and_stroke(pen, SB_INK_PAPER, SB_INK_TEXT, 1.2 * occupant.zoom);
  }
}

/* What a move to this square leads to. */
static void paint_outcome(const SbPen *pen, SbOccupant occupant, SbRect rect)
{
  const SbCellLook *look = occupant.look;
  double zoom = occupant.zoom;
  SbPoint centre = sb_rect_centre(rect);
  SbInk ink = sb_role_ink(look->role, SB_INK_FAINT_TEXT);
  double room = rect.width * 0.76;
  if (occupant.style == SB_GRID_NOUGHTS) {
    sb_pen_rounded(pen, sb_rect_around(centre, rect.width * 0.82, 46 * zoom), 8 * zoom);
    sb_pen_fill(pen, sb_role_fill(look->role, SB_INK_CHIP));
  }
  double rise = look->note[0] != '\0' ? 8 * zoom : 0;
  sb_write_line(pen, (SbTextStyle){SB_FONT_STRONG_LABEL, ink, zoom, .room = room},
                (SbPoint){centre.x, centre.y - rise}, look->text);
  sb_write_line(pen, (SbTextStyle){SB_FONT_LABEL, ink, 0.74 * zoom, .room = room},
                (SbPoint){centre.x, centre.y + 10 * zoom}, look->note);
}

static SbTextStyle style_of_text(SbOccupant occupant, SbRect rect)
{
  const SbCellLook *look = occupant.look;
  gboolean is_faint = look->role == SB_ROLE_SKIPPED || look->tentative;
  SbTextStyle style = {is_faint ? SB_FONT_LABEL : SB_FONT_HEADING,
                       is_faint && look->role != SB_ROLE_CURRENT ? SB_INK_FAINT_TEXT
                                                                 : sb_side_ink(look->side),
                       occupant.zoom, .room = rect.width - 5 * occupant.zoom};
  if (occupant.style == SB_GRID_SUDOKU || occupant.style == SB_GRID_BITS) {
    style.font = is_faint || look->side != SB_SIDE_NONE ? SB_FONT_QUIET_VALUE : SB_FONT_VALUE;
    style.scale *= occupant.style == SB_GRID_SUDOKU ? 1.2 : 1.05;
  }
  if (occupant.style == SB_GRID_PAYOFFS)
    style.font = is_faint ? SB_FONT_QUIET_VALUE : SB_FONT_VALUE;
  if (occupant.style == SB_GRID_BITS && look->role == SB_ROLE_CUT)
    style.ink = SB_INK_BAD;
  return style;
}

void sb_occupant_paint_words(const SbPen *pen, SbOccupant occupant, SbRect rect)
{
  const SbCellLook *look = occupant.look;
  double zoom = occupant.zoom;
  if (look->text[0] == '\0')
    return;
  if (occupant.style == SB_GRID_NOUGHTS || occupant.style == SB_GRID_RACK) {
    paint_outcome(pen, occupant, rect);
    return;
  }
  if (occupant.style == SB_GRID_ARRAY && look->key != 0)
    sb_tile_paint(pen, look->role, rect, zoom);
  /* Lines may run beneath. */
  if (occupant.style == SB_GRID_CHESS || occupant.style == SB_GRID_MAZE) {
    sb_pen_rounded(pen, sb_rect_grow(rect, -0.19 * rect.width), rect.width);
    sb_pen_fill(pen, sb_role_fill(look->role, SB_INK_PAPER));
  }
  SbPoint centre = sb_rect_centre(rect);
  double rise = look->note[0] != '\0' ? 5 * zoom : 0;
  SbTextStyle style = style_of_text(occupant, rect);
  double width = sb_write_line(pen, style, (SbPoint){centre.x, centre.y - rise}, look->text);
  if (look->is_underlined) {
    double half = MAX(width / 2, 8 * zoom);
    sb_pen_line(pen, (SbPoint){centre.x - half, centre.y + 13 * zoom},
                (SbPoint){centre.x + half, centre.y + 13 * zoom});
    sb_pen_stroke(pen, style.ink, 2.4 * zoom);
  }
  sb_write_line(pen, (SbTextStyle){SB_FONT_LABEL, SB_INK_FAINT_TEXT, 0.72 * zoom},
                (SbPoint){centre.x, centre.y + 9 * zoom}, look->note);
}
