#include "sb-grids.h"

#include "sb-bars.h"
#include "sb-boxes.h"
#include "sb-grid-ground.h"
#include "sb-grid-labels.h"
#include "sb-occupant.h"
#include "sb-pieces.h"
#include "sb-small-heap.h"
#include "sb-text-style.h"

#include <math.h>

#define FINEST_CELL 11.0 /* pixels; smaller cells are only coloured */

typedef struct {
  gint32 row;
  gint32 column;
  SbTarget target;
  SbRect rect;
  SbPose pose; /* of what stands in it */
  gboolean is_moving;
  SbCellLook look;
} Cell;

typedef void (*Layer)(const SbGridPainter *painter, const Cell *cell);

/* Those that move come last, so that they pass over the others. */
static GArray *visible_cells(const SbGridPainter *painter)
{
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(Cell));
  g_autoptr(GArray) moving = g_array_new(FALSE, FALSE, sizeof(Cell));
  for (gint32 row = painter->top; row < painter->bottom; row++) {
    for (gint32 column = painter->left; column < painter->right; column++) {
      Cell cell = {row, column, sb_grid_cell(painter->grid, row, column),
                   sb_grid_painter_cell(painter, row, column),
                   .look = sb_scene_cell(painter->scene, painter->grid, row, column)};
      cell.is_moving = sb_transition_pose(painter->transition, cell.target, cell.rect, &cell.pose);
      if (cell.look.role != SB_ROLE_HIDDEN)
        g_array_append_val(cell.is_moving ? moving : cells, cell);
    }
  }
  return g_array_append_vals(cells, moving->data, moving->len);
}

static void paint_layer(const SbGridPainter *painter, const GArray *cells, Layer layer)
{
  for (guint i = 0; i < cells->len; i++)
    layer(painter, &g_array_index(cells, Cell, i));
}

static void paint_ground(const SbGridPainter *painter, const Cell *cell)
{
  sb_grid_paint_ground(painter, cell->row, cell->column, &cell->look, cell->rect);
}

static void paint_link(const SbGridPainter *painter, const Cell *cell)
{
  const SbCellLook *look = &cell->look;
  if (look->link == 0)
    return;
  gint32 columns = painter->grid->columns;
  SbRect from = sb_grid_painter_cell(painter, (gint32)(look->link - 1) / columns,
                                     (gint32)(look->link - 1) % columns);
  /* A path grows behind the piece that walks it. */
  SbRect to = look->key != 0 && look->link_role != SB_ROLE_CUT ? cell->pose.rect : cell->rect;
  sb_pen_line(painter->pen, sb_rect_centre(from), sb_rect_centre(to));
  if (look->link_role == SB_ROLE_CUT)
    sb_pen_stroke_dashed(painter->pen, SB_INK_BAD, 2.2 * painter->zoom, 5 * painter->zoom);
  else
    sb_pen_stroke(painter->pen, SB_INK_ACCENT,
                  cell->rect.width / (look->link_role == SB_ROLE_OPEN ? 5 : 24));
}

static void add_stroke(const SbGridPainter *painter, const SbStroke *stroke, SbRect from, SbRect to)
{
  double angle = atan2(to.y - from.y, to.x - from.x);
  SbPoint along = {cos(angle) * from.width, sin(angle) * from.width};
  SbPoint ends[] = {sb_rect_centre(from), sb_rect_centre(to)};
  for (guint i = 0; i < 2; i++) {
    double overhang = i == 0 ? -stroke->overhang : stroke->overhang;
    ends[i].x += overhang * along.x - stroke->lane * along.y;
    ends[i].y += overhang * along.y + stroke->lane * along.x;
  }
  sb_pen_line(painter->pen, ends[0], ends[1]);
}

static void paint_strokes(const SbGridPainter *painter)
{
  const SbGrid *grid = painter->grid;
  SbStroke stroke;
  for (guint i = 0; grid->stroke != NULL && grid->stroke(painter->scene, i, &stroke); i++) {
    if (stroke.role == SB_ROLE_HIDDEN)
      continue;
    SbRect from = sb_grid_layout_locate(painter->grids, SB_CELL(grid->first_id + stroke.from));
    SbRect to = sb_grid_layout_locate(painter->grids, SB_CELL(grid->first_id + stroke.to));
    double width = from.width / (stroke.role == SB_ROLE_WAITING ? 30 : 11);
    SbInk ink = stroke.side == SB_SIDE_FIRST ? SB_INK_RED : SB_INK_YELLOW;
    add_stroke(painter, &stroke, from, to);
    /* An outline would hide what is written or drawn there. */
    if (grid->style == SB_GRID_PAYOFFS || grid->is_narrow) {
      sb_pen_stroke(painter->pen, sb_side_ink(stroke.side), width);
      continue;
    }
    sb_pen_ink(painter->pen, stroke.role == SB_ROLE_BEST ? SB_INK_PAPER : SB_INK_RIM);
    cairo_set_line_width(painter->pen->cr, width + 2.5 * painter->zoom);
    cairo_stroke_preserve(painter->pen->cr);
    sb_pen_stroke(painter->pen, stroke.role == SB_ROLE_BEST ? SB_INK_GOOD : ink, width);
  }
}

static SbRect box_in(const SbGridPainter *painter, const Cell *cell)
{
  if (painter->grid->style == SB_GRID_BITS)
    return sb_grid_layout_range(painter->grids, painter->index,
                                (SbCellRange){cell->row, 0, painter->grid->columns});
  return sb_rect_grow(cell->rect, painter->grid->style == SB_GRID_TABLE ? -2 * painter->zoom
                                                                        : -0.5 * painter->zoom);
}

static const SbField *field_in(const SbGridPainter *painter, const Cell *cell)
{
  return sb_box_field(painter->scene, sb_target_ask(cell->target, cell->look.ask));
}

static SbOccupant occupant_of(const SbGridPainter *painter, const Cell *cell)
{
  double zoom = painter->zoom * cell->pose.rect.height / cell->rect.height;
  return (SbOccupant){painter->grid->style, zoom, &cell->look};
}

static void paint_piece(const SbGridPainter *painter, const Cell *cell)
{
  const SbField *field = field_in(painter, cell);
  if (field != NULL && (cell->look.role != SB_ROLE_OPEN || field->mark > SB_MARK_RIGHT))
    sb_box_paint_frame(painter->pen, painter->scene->moment->marking, field, box_in(painter, cell),
                       painter->zoom);
  SbPen pen = sb_pen_with_opacity(painter->pen, cell->pose.opacity);
  sb_occupant_paint_piece(&pen, occupant_of(painter, cell), cell->pose.rect);
}

static void paint_words(const SbGridPainter *painter, const Cell *cell)
{
  SbPen pen = sb_pen_with_opacity(painter->pen, cell->pose.opacity);
  const SbField *field = field_in(painter, cell);
  SbInk ink = cell->look.role == SB_ROLE_SKIPPED ? SB_INK_FAINT_LINE : SB_INK_TEXT;
  if (field != NULL)
    sb_box_paint_entry(painter->pen, painter->scene->moment->marking, field, box_in(painter, cell),
                       (SbTextStyle){SB_FONT_HEADING, ink, painter->zoom});
  else if (painter->zoom >= SB_FINEST_TEXT || painter->grid->style == SB_GRID_MAZE)
    sb_occupant_paint_words(&pen, occupant_of(painter, cell), cell->pose.rect);
  sb_grid_paint_pointer(painter, &cell->look, cell->rect);
}

/* These outlines say without colour what the background says with it. */
static void paint_outline(const SbGridPainter *painter, const Cell *cell)
{
  const SbCellLook *look = &cell->look;
  SbGridStyle style = painter->grid->style;
  double zoom = painter->zoom;
  gboolean has_words_for_it =
      style == SB_GRID_BITS ||
      ((style == SB_GRID_NOUGHTS || style == SB_GRID_RACK) && look->text[0] != '\0');
  gboolean is_rival = look->role == SB_ROLE_LINKED && style != SB_GRID_CHESS;
  if (has_words_for_it || (look->role != SB_ROLE_CUT && !is_rival))
    return;
  SbRect rect = style == SB_GRID_ARRAY ? cell->pose.rect : cell->rect;
  sb_pen_rounded(painter->pen, sb_rect_grow(rect, (style == SB_GRID_NOUGHTS ? -7 : -3.2) * zoom),
                 4 * zoom);
  sb_pen_stroke_dashed(painter->pen, is_rival ? SB_INK_SECOND : SB_INK_BAD, 1.3 * MIN(zoom, 1.6),
                       (is_rival ? 2.5 : 4) * zoom);
}

static void paint_bar_after(const SbGridPainter *painter, const Cell *cell)
{
  SbRect rect = cell->rect;
  double overhang = 3 * painter->zoom;
  if (!cell->look.closes)
    return;
  sb_pen_line(painter->pen, (SbPoint){rect.x + rect.width, rect.y - overhang},
              (SbPoint){rect.x + rect.width, rect.y + rect.height + overhang});
  sb_pen_stroke(painter->pen, SB_INK_TEXT, 2.8 * painter->zoom);
}

static void paint_mark(const SbGridPainter *painter, const Cell *cell)
{
  SbPoint beside = {cell->rect.x + cell->rect.width, cell->rect.y + 4 * painter->zoom};
  if (cell->look.mark != SB_MARK_NONE)
    sb_badge_paint(painter->pen, cell->look.mark, sb_mark_ink(cell->look.mark), beside,
                   painter->zoom);
}

static void paint_heap(const SbGridPainter *painter, gint32 row)
{
  const SbGridPlace *place = &painter->grids->places[painter->index];
  SbCellLook look = sb_scene_cell(painter->scene, painter->grid, row, painter->grid->columns);
  SbRect room = sb_grid_layout_to_screen(
      painter->grids, (SbRect){place->corner.x + painter->grid->columns * place->pitch.x + 12,
                               place->corner.y + row * place->pitch.y + 3, place->heap_width - 12,
                               place->pitch.y - 6});
  sb_small_heap_paint(painter->pen, painter->scene, look.heap, look.heap_size,
                      g_bit_storage(painter->grid->heap_size), room, painter->zoom);
}

/* In a rack, strokes pass behind the holes that hold words. */
static void paint_ground_again(const SbGridPainter *painter, const Cell *cell)
{
  if (painter->grid->style == SB_GRID_RACK && cell->look.text[0] != '\0')
    paint_ground(painter, cell);
}

static void paint_cells(const SbGridPainter *painter)
{
  g_autoptr(GArray) cells = visible_cells(painter);
  paint_layer(painter, cells, paint_ground);
  sb_grid_paint_rules(painter);
  paint_layer(painter, cells, paint_link);
  paint_layer(painter, cells, paint_piece);
  paint_strokes(painter);
  paint_layer(painter, cells, paint_ground_again);
  paint_layer(painter, cells, paint_bar_after);
  paint_layer(painter, cells, paint_words);
  paint_layer(painter, cells, paint_outline);

  paint_layer(painter, cells, paint_mark);
  for (gint32 row = painter->top; painter->grid->heap_size > 0 && row < painter->bottom; row++)
    paint_heap(painter, row);
}

/* Returns the width of a column on screen. */
static double find_visible_part(SbGridPainter *painter)
{
  const SbGrid *grid = painter->grid;
  const SbGridPlace *place = &painter->grids->places[painter->index];
  SbRect area = painter->grids->area;
  SbRect first = sb_grid_layout_to_screen(
      painter->grids, (SbRect){place->corner.x, place->corner.y, place->pitch.x, place->pitch.y});
  double spare = grid->run != NULL ? grid->columns : 2;
  painter->left = (gint32)CLAMP(floor((area.x - first.x) / first.width) - spare, 0, grid->columns);
  painter->right =
      (gint32)CLAMP(ceil((area.x + area.width - first.x) / first.width) + spare, 0, grid->columns);
  painter->top = (gint32)CLAMP(floor((area.y - first.y) / first.height) - 2, 0, grid->rows);
  painter->bottom =
      (gint32)CLAMP(ceil((area.y + area.height - first.y) / first.height) + 2, 0, grid->rows);
  return first.width;
}

static void paint_grid(SbGridPainter *painter)
{
  double column_width = find_visible_part(painter);
  gboolean has_cells = painter->left < painter->right && painter->top < painter->bottom;
  if (has_cells)
    sb_grid_paint_backdrop(painter);
  sb_grid_paint_headings(painter);
  if (!has_cells)
    return;
  if (painter->grid->style == SB_GRID_BARS) {
    for (gint32 row = painter->top; row < painter->bottom; row++)
      sb_bars_paint(painter, row);
  } else if (painter->grid->style == SB_GRID_MAZE && column_width < FINEST_CELL) {
    sb_mosaic_paint(painter);
  } else {
    paint_cells(painter);
  }
}

static void paint_caption(const SbGridLayout *grids, const SbPen *pen)
{
  SbRect line = sb_grid_layout_to_screen(grids, (SbRect){0, grids->caption_y, grids->size.x, 0});
  sb_write_line(pen, (SbTextStyle){SB_FONT_HEADING, SB_INK_TEXT, grids->camera.zoom},
                sb_rect_centre(line), grids->scene->caption);
}

void sb_grids_paint(const SbGridLayout *grids, const SbPen *pen, const SbTransition *transition)
{
  const SbScene *scene = grids->scene;
  SbGridPainter painters[SB_MAX_GRIDS];
  cairo_save(pen->cr);
  sb_pen_clip(pen, grids->area);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < scene->n_grids; i++) {
    painters[i] =
        (SbGridPainter){grids, scene, pen, &scene->grids[i], i, grids->camera.zoom, transition};
    paint_grid(&painters[i]);
  }
  for (guint i = 0; i < scene->n_grids; i++)
    sb_grid_paint_spans(&painters[i]);
  paint_caption(grids, pen);
  cairo_restore(pen->cr);
}
