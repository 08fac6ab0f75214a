#include "sb-tree-nodes.h"

#include "sb-boxes.h"
#include "sb-exact.h"
#include "sb-pieces.h"
#include "sb-text-style.h"
#include "sb-text.h"

#include <math.h>

#define VARIABLE_PITCH 18.0

static SbInk side_fill(SbSide side)
{
  return side == SB_SIDE_FIRST    ? SB_INK_FIRST_FILL
         : side == SB_SIDE_SECOND ? SB_INK_SECOND_FILL
                                  : SB_INK_PAPER;
}

static void outline_hexagon(const SbPen *pen, SbRect rect)
{
  double slant = rect.height / 4;
  double tip = rect.height / 16;
  double middle = rect.y + rect.height / 2;
  cairo_move_to(pen->cr, rect.x - tip, middle);
  cairo_line_to(pen->cr, rect.x + slant - tip, rect.y);
  cairo_line_to(pen->cr, rect.x + rect.width - slant + tip, rect.y);
  cairo_line_to(pen->cr, rect.x + rect.width + tip, middle);
  cairo_line_to(pen->cr, rect.x + rect.width - slant + tip, rect.y + rect.height);
  cairo_line_to(pen->cr, rect.x + slant - tip, rect.y + rect.height);
  cairo_close_path(pen->cr);
}

void sb_tree_outline(const SbPen *pen, SbGlyph glyph, SbRect rect, double margin)
{
  if (glyph == SB_GLYPH_HEXAGON) {
    outline_hexagon(pen, sb_rect_grow(rect, margin));
    return;
  }
  if (glyph != SB_GLYPH_UP && glyph != SB_GLYPH_DOWN) {
    double radius = glyph == SB_GLYPH_SQUARE ? rect.height / 7 + margin : rect.height + margin;
    sb_pen_rounded(pen, sb_rect_grow(rect, margin), radius);
    return;
  }
  double down = glyph == SB_GLYPH_UP ? 1 : -1;
  SbPoint centre = sb_rect_centre(rect);
  double base = centre.y + down * (rect.height / 2 + margin);
  cairo_move_to(pen->cr, centre.x, centre.y - down * (rect.height / 2 + 2 * margin));
  cairo_line_to(pen->cr, centre.x + rect.width / 2 + 1.7 * margin, base);
  cairo_line_to(pen->cr, centre.x - rect.width / 2 - 1.7 * margin, base);
  cairo_close_path(pen->cr);
}

static void paint_variable(const SbPen *pen, const SbTreeMetrics *metrics,
                           const SbVariable *variable, SbPoint at, double scale)
{
  SbTextStyle style = {SB_FONT_STRONG_LABEL, SB_INK_TEXT, scale, SB_ALIGN_LEFT, 0};
  g_autofree char *head = g_strconcat(variable->name, variable->shortened ? " …" : "", NULL);
  double room = sb_tree_metrics_variable_head(variable);
  for (guint i = 0; i < variable->count; i++)
    room += MIN(sb_font_width(SB_FONT_LABEL, SB_FRACTION(variable->values[i])) + 6,
                metrics->variable_width + 2);
  sb_pen_rounded(pen,
                 (SbRect){at.x - 3 * scale, at.y - VARIABLE_PITCH / 2 * scale, (room + 2) * scale,
                          VARIABLE_PITCH * scale},
                 4 * scale);
  sb_pen_fill(pen, SB_INK_CHIP);
  sb_write_line(pen, style, at, head);
  at.x += sb_tree_metrics_variable_head(variable) * scale;

  style.font = SB_FONT_LABEL;
  style.room = (metrics->variable_width - 4) * scale;
  for (guint i = 0; i < variable->count; i++) {
    gboolean replaced = i + 1 < variable->count;
    style.ink = replaced ? SB_INK_FAINT_TEXT : SB_INK_TEXT;
    double width = sb_write_line(pen, style, at, SB_FRACTION(variable->values[i]));
    if (replaced) {
      sb_pen_line(pen, (SbPoint){at.x - scale, at.y + 5 * scale},
                  (SbPoint){at.x + width + scale, at.y - 5 * scale});
      sb_pen_stroke(pen, SB_INK_BAD, scale);
    }
    at.x += width + 6 * scale;
  }
}

static void paint_asides(const SbPen *pen, const SbTreeView *view, const SbSample *sample,
                         SbRect rect)
{
  const SbNodeLook *look = &sample->look;
  double scale = sample->scale;
  if (look->name != NULL) {
    g_autofree char *name = sb_text_shorten(look->name, -1, SB_NAME_CHARACTERS);
    SbTextStyle style = {SB_FONT_STRONG_LABEL, SB_INK_FAINT_TEXT, scale, SB_ALIGN_RIGHT, 0};
    SbPoint at = {rect.x - SB_ASIDE_GAP * scale, sample->centre.y - 18 * scale};
    if (view->layout->shape->n_children[sample->node] == 0) {
      style.align = SB_ALIGN_CENTRE;
      at = (SbPoint){sample->centre.x, rect.y + rect.height + 13 * scale};
    }
    sb_write_line(pen, style, at, name);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(look->variables); i++) {
    SbPoint at = {rect.x + rect.width + SB_ASIDE_GAP * scale,
                  sample->centre.y + ((double)i - 0.8) * VARIABLE_PITCH * scale};
    if (look->variables[i].name != NULL)
      paint_variable(pen, &view->layout->metrics, &look->variables[i], at, scale);
  }
}

/* A small fan of edges, which says that there is more below without looking like a value. */
static void paint_fold(const SbPen *pen, SbRect rect, double scale)
{
  SbPoint foot = {sb_rect_centre(rect).x, rect.y + rect.height};
  double depth = MIN(rect.height * 0.3, 13 * scale);
  for (int side = -1; side <= 1; side++)
    sb_pen_line(pen, foot, (SbPoint){foot.x + side * depth, foot.y + depth});
  sb_pen_stroke(pen, SB_INK_FAINT_TEXT, 1.1 * scale);
  for (int side = -1; side <= 1; side++)
    sb_pen_rounded(
        pen,
        sb_rect_around((SbPoint){foot.x + side * depth, foot.y + depth}, 4.4 * scale, 4.4 * scale),
        3 * scale);
  sb_pen_fill(pen, SB_INK_FAINT_TEXT);
}

static void paint_dot(const SbPen *pen, const SbSample *sample, SbRect rect, SbRect screen)
{
  double left = MAX(sample->centre.x - MAX(rect.width / 2, 1), screen.x);
  double right = MIN(sample->last_x + MAX(rect.width / 2, 1), screen.x + screen.width);
  double height = MAX(rect.height, 4);
  if (left >= right)
    return;
  gboolean reached = sample->look.role != SB_ROLE_SKIPPED && sample->look.role != SB_ROLE_WAITING;
  cairo_rectangle(pen->cr, floor(left), floor(sample->centre.y - height / 2), ceil(right - left),
                  ceil(height));
  sb_pen_fill(pen, reached ? sb_side_ink(sample->look.side) : SB_INK_FAINT_LINE);
}

SbRect sb_tree_node_board(const SbTreePanel *panel, SbRect rect)
{
  SbPoint size = sb_tree_metrics_board(panel);
  double scale = rect.height / (size.y + SB_BOARD_FRAME);
  return (SbRect){sb_rect_centre(rect).x - size.x * scale / 2, rect.y + 5 * scale, size.x * scale,
                  size.y * scale};
}

/* One more stone is hard to spot in so small a rack, so it is enlarged and bears its column's
 * number. */
static void paint_new_stone(const SbPen *pen, const SbNodeLook *look, SbPoint centre, guint column,
                            double scale)
{
  SbPiece stone = look->squares[look->new_square - 1];
  gboolean is_skipped = look->role == SB_ROLE_SKIPPED;
  SbTextStyle style = {SB_FONT_STRONG_LABEL,
                       stone == SB_PIECE_DARK_DISC ? SB_INK_PAPER : SB_INK_RIM, scale};
  double width = 19 * sb_text_scale(pen, style);
  SbInk fill = stone == SB_PIECE_DARK_DISC ? SB_INK_RED : SB_INK_YELLOW;
  if (is_skipped) {
    fill = SB_INK_PAPER;
    style.ink = SB_INK_FAINT_TEXT;
  }
  sb_pen_rounded(pen, sb_rect_around(centre, width, width), width);
  sb_pen_fill_and_stroke(pen, fill, is_skipped ? SB_INK_FAINT_TEXT : SB_INK_TEXT, 1.3 * scale);
  sb_write_line(pen, style, centre, SB_COUNT(column + 1));
}

static void paint_rack(const SbPen *pen, const SbTreePanel *panel, const SbNodeLook *look,
                       SbRect rect, double scale)
{
  SbRect board = sb_tree_node_board(panel, rect);
  double side = board.width / panel->board_columns;
  SbPoint newest = {0};
  sb_pen_rounded(pen, board, 4 * scale);
  sb_pen_fill(pen, SB_INK_PAPER);
  for (guint i = 0; i < panel->board_rows * panel->board_columns; i++) {
    guint row = i / panel->board_columns;
    SbRect place = {board.x + i % panel->board_columns * side, board.y + row * side, side, side};
    sb_pen_rounded(pen, sb_rect_grow(place, -0.14 * side), side);
    sb_pen_fill(pen, SB_INK_CHIP);
    sb_piece_paint(pen, look->squares[i], sb_rect_grow(place, side * 0.06),
                   look->role == SB_ROLE_SKIPPED);
    if (i + 1 == look->new_square)
      newest = sb_rect_centre(place);
  }
  if (look->new_square != 0)
    paint_new_stone(pen, look, newest, (look->new_square - 1) % panel->board_columns, scale);
}

static void paint_board(const SbPen *pen, const SbTreePanel *panel, const SbNodeLook *look,
                        SbRect rect, double scale)
{
  SbRect board = sb_tree_node_board(panel, rect);
  double side = board.width / panel->board_columns;
  cairo_rectangle(pen->cr, board.x, board.y, board.width, board.height);
  sb_pen_fill(pen, SB_INK_PAPER);
  for (guint i = 0; i < panel->board_rows * panel->board_columns; i++) {
    guint row = i / panel->board_columns;
    SbRect square = {board.x + i % panel->board_columns * side, board.y + row * side, side, side};
    cairo_rectangle(pen->cr, square.x, square.y, side, side);
    if (i + 1 == look->new_square)
      sb_pen_fill(pen, SB_INK_CURRENT);
    else
      sb_pen_stroke(pen, SB_INK_FAINT_LINE, 0.6 * scale);
    sb_piece_paint(pen, look->squares[i], sb_rect_grow(square, side * 0.04),
                   look->role == SB_ROLE_SKIPPED);
  }
}

static void paint_coordinates(const SbPen *pen, const SbTreePanel *panel, SbRect rect, double scale)
{
  SbTextStyle style = {SB_FONT_LABEL, SB_INK_FAINT_TEXT, 0.85 * scale};
  SbRect board = sb_tree_node_board(panel, rect);
  double side = board.width / panel->board_columns;
  for (guint column = 0; column < panel->board_columns; column++)
    sb_write_line(pen, style, (SbPoint){board.x + (column + 0.5) * side, rect.y - 9 * scale},
                  (const char[]){(char)('a' + column), '\0'});
  for (guint row = 0; row < panel->board_rows; row++)
    sb_write_line(pen, style, (SbPoint){rect.x - 8 * scale, board.y + (row + 0.5) * side},
                  SB_COUNT(panel->board_rows - row));
}

SbRect sb_tree_node_text_room(const SbTreePanel *panel, const SbNodeLook *look, SbRect rect)
{
  if (panel->board_rows > 0) {
    SbRect board = sb_tree_node_board(panel, rect);
    return (SbRect){rect.x, board.y + board.height, rect.width,
                    rect.y + rect.height - board.y - board.height};
  }
  if (look->glyph != SB_GLYPH_UP && look->glyph != SB_GLYPH_DOWN)
    return rect;
  SbPoint centre = sb_rect_centre(rect);
  centre.y += rect.height * (look->glyph == SB_GLYPH_UP ? 0.23 : -0.23);
  return sb_rect_around(centre, rect.width * 0.66, rect.height / 2);
}

static void paint_value(const SbPen *pen, const SbTreePanel *panel, const SbNodeLook *look,
                        SbRect rect, double scale)
{
  gboolean is_faint = look->role == SB_ROLE_SKIPPED || look->tentative;
  gboolean is_quiet = is_faint || look->role == SB_ROLE_WAITING;
  rect = sb_tree_node_text_room(panel, look, rect);
  SbTextStyle style = {is_quiet ? SB_FONT_QUIET_VALUE : SB_FONT_VALUE,
                       is_faint ? SB_INK_FAINT_TEXT : SB_INK_TEXT, scale,
                       .room = rect.width - 6 * scale};
  if (panel->row_places > 0) {
    style.font = is_quiet ? SB_FONT_LABEL : SB_FONT_HEADING;
    style.room = rect.width - 4 * scale;
  }
  sb_write_line(pen, style, sb_rect_centre(rect), look->text);
}

static void paint_verdict(const SbPen *pen, const SbNodeLook *look, SbRect rect, double scale)
{
  SbInk ink = look->verdict == SB_MARK_RIGHT ? SB_INK_GOOD : SB_INK_BAD;
  SbPoint corner = {rect.x + rect.width - 4 * scale, rect.y + rect.height - 1 * scale};
  if (look->verdict != SB_MARK_NONE)
    sb_badge_paint(pen, look->verdict, look->role == SB_ROLE_SKIPPED ? SB_INK_FAINT_TEXT : ink,
                   corner, 0.85 * scale);
}

void sb_tree_paint_body(const SbPen *pen, const SbTreePanel *panel, const SbNodeLook *look,
                        SbRect rect, double scale)
{
  gboolean is_skipped = look->role == SB_ROLE_SKIPPED;
  gboolean is_filled = !is_skipped && look->role != SB_ROLE_WAITING;
  SbInk fill = is_filled ? side_fill(look->side) : SB_INK_PAPER;
  SbInk line =
      is_skipped || (look->tentative && !is_filled) ? SB_INK_FAINT_LINE : sb_side_ink(look->side);
  if (look->role >= SB_ROLE_CUT) {
    fill = sb_role_fill(look->role, SB_INK_PAPER);
    line = sb_role_ink(look->role, line);
  }
  double width = look->side == SB_SIDE_NONE || !is_filled ? 1.5 : 2.1;
  sb_tree_outline(pen, look->glyph, rect, 0);
  sb_pen_fill_and_stroke(pen, fill, line, MAX(width * MIN(scale, 1.25), 1));
  if (panel->is_rack)
    paint_rack(pen, panel, look, rect, scale);
  else if (panel->board_rows > 0)
    paint_board(pen, panel, look, rect, scale);
  paint_value(pen, panel, look, rect, scale);
  paint_verdict(pen, look, rect, scale);
}

void sb_tree_paint_node(const SbPen *pen, const SbTreeView *view, const SbSample *sample,
                        SbRect screen)
{
  SbRect rect = sample->pose.rect;
  if (sample->is_dot) {
    paint_dot(pen, sample, rect, screen);
    return;
  }
  if (!sample->on_screen)
    return;
  double scale = sample->scale * rect.height / sb_tree_view_node(view, sample->node).height;
  if (sample->look.hides_more || sb_tree_layout_is_folded(view->layout, sample->node))
    paint_fold(pen, rect, scale);
  sb_tree_paint_body(pen, sample->panel, &sample->look, rect, scale);
  if (sample->node == 0 && view->layout->metrics.has_live_boards)
    paint_coordinates(pen, sample->panel, rect, scale);
  if (view->camera.zoom >= SB_LABEL_ZOOM)
    paint_asides(pen, view, sample, rect);
}

/* To the right of the node if nothing stands there, and else under it. */
static SbPoint place_of_condition(const SbTreeView *view, const SbSample *sample, double width)
{
  const SbTreeLayout *layout = view->layout;
  SbRect rect = sample->pose.rect;
  guint32 level = layout->shape->depth[sample->node];
  guint32 next = sb_tree_layout_first_from(layout, level, layout->x[sample->node]) + 1;
  double limit = view->area.x + view->area.width;
  if (next < layout->level_start[level + 1])
    limit = sb_tree_view_node(view, layout->shown[next]).x;
  double left = rect.x + rect.width + 12 * sample->scale;
  if (left + width < limit && sample->look.variables[0].name == NULL)
    return (SbPoint){left + width / 2, sb_rect_centre(rect).y};
  return (SbPoint){sb_rect_centre(rect).x, rect.y + rect.height + 13 * sample->scale};
}

void sb_tree_paint_tags(const SbPen *pen, const SbTreeView *view, const SbSample *sample)
{
  const SbNodeLook *look = &sample->look;
  SbRect rect = sample->pose.rect;
  if (sample->is_dot || !sample->on_screen)
    return;
  SbTextStyle style = {SB_FONT_STRONG_LABEL, SB_INK_BAD, MAX(sample->scale, 0.8)};
  double scale = sb_text_scale(pen, style);
  if (look->condition[0] != '\0') {
    double width = sb_font_width(style.font, look->condition) * scale + 12;
    sb_write_chip(pen, style, SB_INK_BAD_FILL, place_of_condition(view, sample, width),
                  look->condition);
  }
  if (look->number[0] == '\0')
    return;
  style.ink = SB_INK_PAPER;
  SbPoint centre = {rect.x - sb_font_width(style.font, look->number) * scale / 2 - 12 * scale,
                    rect.y + 6 * scale};
  if (view->layout->shape->n_children[sample->node] == 0)
    centre = (SbPoint){sb_rect_centre(rect).x, rect.y + rect.height + 16 * scale};
  sb_write_chip(pen, style, SB_INK_LINE, centre, look->number);
}
