#include "sb-grid-layout.h"

#include "sb-boxes.h"
#include "sb-small-heap.h"
#include "sb-text-style.h"

#include <math.h>

#define MARGIN 14.0
#define GAP 22.0
#define TITLE_HEIGHT 26.0
#define HEAD_HEIGHT 22.0
#define POINTER_HEIGHT 22.0
#define BARS_WIDTH 640.0
#define LANE_WIDTH 760.0
#define SMALL_ZOOM 0.2
#define LARGEST_ZOOM 4.0
#define MAX_SKIPPED 128
#define FOOT_HEIGHT 22.0
#define CAPTION_HEIGHT 40.0
#define RUN_SPREAD 1.2 /* where runs stand apart, a place is so much wider than its cell */

static const struct {
  SbPoint cell;
  double row_gap;
  double largest_fit;
  gboolean fits_text; /* its cells are as wide as what they hold */
} styles[SB_N_GRID_STYLES] = {
    [SB_GRID_ARRAY] = {{36, 36}, 10, 1.8, TRUE},  [SB_GRID_TABLE] = {{30, 32}, 0, 1.7, TRUE},
    [SB_GRID_BARS] = {{0, 130}, 9, 1.45},         [SB_GRID_NOUGHTS] = {{104, 104}, 0, 1.8},
    [SB_GRID_RACK] = {{64, 64}, 0, 1.8},          [SB_GRID_MATCHES] = {{27, 72}, 28, 1.6},
    [SB_GRID_CHESS] = {{46, 46}, 0, 2.5},         [SB_GRID_SUDOKU] = {{44, 44}, 0, 1.8},
    [SB_GRID_MAZE] = {{32, 32}, 0, 2.4},          [SB_GRID_BITS] = {{38, 34}, 0, 1.6},
    [SB_GRID_PAYOFFS] = {{42, 56}, 0, 2.0, TRUE},
};

static double cell_width(const SbScene *scene, const SbGrid *grid)
{
  const SbMarking *marking = scene->moment->marking;
  if (grid->style == SB_GRID_BARS && grid > scene->grids && grid[-1].style == SB_GRID_ARRAY &&
      grid[-1].columns == grid->columns)
    return cell_width(scene, grid - 1);
  if (grid->style == SB_GRID_BARS)
    return MIN((grid->lane > 0 ? LANE_WIDTH : BARS_WIDTH) / MAX(grid->columns, 1), 48);
  if (grid->is_narrow)
    return grid->style == SB_GRID_MATCHES ? 14 : grid->style == SB_GRID_NOUGHTS ? 52 : 30;
  if (!styles[grid->style].fits_text)
    return styles[grid->style].cell.x;

  double text = sb_font_width(SB_FONT_HEADING, grid->widest);
  double width = MAX(styles[grid->style].cell.x, text + 14);
  for (gint32 column = 0; marking != NULL && grid->rows > 0 && column < MIN(grid->columns, 4);
       column++) {
    guint ask = sb_scene_cell(scene, grid, grid->rows - 1, column).ask;
    if (ask != 0 && grid->style == SB_GRID_TABLE)
      width = MAX(width, sb_box_width(&marking->practice->asks[ask], text) + 6);
  }
  return width;
}

SbFont sb_grid_head_font(const SbGrid *grid)
{
  if (grid->style == SB_GRID_BITS)
    return SB_FONT_VALUE;
  return grid->style == SB_GRID_MATCHES ? SB_FONT_HEADING : SB_FONT_LABEL;
}

static void size_cells(const SbGridLayout *layout, const SbGrid *grid, SbGridPlace *place)
{
  const SbScene *scene = layout->scene;
  const SbGridPlace *first = &layout->places[0];
  place->cell = (SbPoint){cell_width(scene, grid), styles[grid->style].cell.y};
  if (grid->style == SB_GRID_NOUGHTS)
    place->cell.y = place->cell.x;
  if (grid->style == SB_GRID_BARS && grid->rows == 1 && scene->n_grids == 1)
    place->cell.y *= 2;
  if (grid->join == SB_JOIN_ALONG_COLUMNS)
    place->cell = (SbPoint){(layout->size.x - 2 * MARGIN - first->corner.x) / grid->columns, 28};

  place->pitch = place->cell;
  if (grid->rows > 1 || grid->style == SB_GRID_MATCHES)
    place->pitch.y += styles[grid->style].row_gap;
  if (grid->run != NULL)
    place->pitch.x *= RUN_SPREAD;
  if (grid->join == SB_JOIN_ALONG_ROWS)
    place->pitch.y = first->pitch.y;
  if (grid->heap_size > 0) {
    guint levels = g_bit_storage(grid->heap_size);
    place->heap_width = 27.0 * sb_small_heap_spread(scene) * (1U << (levels - 1)) + 14;
    place->pitch.y = MAX(place->pitch.y, 19.0 * levels + 9);
  }
}

/* The corner counts from the grid's own, until the bands are centred. */
static SbGridPlace measure(const SbGridLayout *layout, const SbGrid *grid)
{
  SbGridPlace place = {0};
  size_cells(layout, grid, &place);
  if (grid->join == SB_JOIN_ALONG_COLUMNS)
    place.corner.x = layout->places[0].corner.x;
  else if (grid->widest_head[0] != '\0')
    place.corner.x = sb_font_width(sb_grid_head_font(grid), grid->widest_head) + 14;

  double heads = grid->has_column_heads ? HEAD_HEIGHT : 0;
  double foot = grid->counts_from_below ? heads : 0;
  place.corner.y = (grid->title != NULL ? TITLE_HEIGHT : 0) + heads - foot;
  if (grid->style == SB_GRID_MATCHES)
    place.corner.y += HEAD_HEIGHT; /* for the words above a span */
  if (grid->has_pointers)
    foot += POINTER_HEIGHT;
  if (grid->style == SB_GRID_BITS && grid->has_pointers) {
    place.staggers_feet = sb_font_width(SB_FONT_LABEL, grid->widest) > place.pitch.x - 4;
    foot += place.staggers_feet ? FOOT_HEIGHT : 0;
  }

  place.whole.width = place.corner.x + grid->columns * place.pitch.x + place.heap_width;
  if (grid->title != NULL && grid->join != SB_JOIN_ALONG_COLUMNS)
    place.whole.width =
        MAX(place.whole.width, place.corner.x + sb_font_width(SB_FONT_STRONG_LABEL, grid->title));
  if (grid->style == SB_GRID_BITS)
    place.whole.width += MARGIN;
  place.whole.height = place.corner.y + grid->rows * place.pitch.y + foot;
  return place;
}

static gboolean continues_band(const SbGrid *grid)
{
  return grid->join == SB_JOIN_BESIDE || grid->join == SB_JOIN_ALONG_ROWS;
}

/* Puts the grids from `first` up to `end` side by side, and returns the size of that band. */
static SbPoint arrange_band(SbGridLayout *layout, guint first, guint end, double top)
{
  const SbGrid *grids = layout->scene->grids;
  double first_row = 0;
  for (guint i = first; i < end; i++) {
    layout->places[i] = measure(layout, &grids[i]);
    if (grids[i].join != SB_JOIN_BESIDE)
      first_row = MAX(first_row, layout->places[i].corner.y);
  }

  SbPoint size = {0};
  for (guint i = first; i < end; i++) {
    SbGridPlace *place = &layout->places[i];
    gboolean stands_apart = grids[i].join == SB_JOIN_BESIDE;
    double lowered = stands_apart ? 0 : first_row - place->corner.y;
    if (i > first)
      size.x += stands_apart ? 1.5 * GAP : GAP / 2;
    place->whole.x = size.x;
    place->whole.y = top + lowered;
    size = (SbPoint){size.x + place->whole.width, MAX(size.y, lowered + place->whole.height)};
  }
  return size;
}

SbGridLayout sb_grid_layout(const SbScene *scene)
{
  SbGridLayout layout = {.scene = scene};
  double band_widths[SB_MAX_GRIDS] = {0};
  double top = MARGIN;
  for (guint first = 0, end = 1; first < scene->n_grids; first = end++) {
    while (end < scene->n_grids && continues_band(&scene->grids[end]))
      end++;
    SbPoint band = arrange_band(&layout, first, end, top);
    for (guint i = first; i < end; i++)
      band_widths[i] = band.x;
    layout.size = (SbPoint){MAX(layout.size.x, band.x + 2 * MARGIN), top + band.y + MARGIN};
    top += band.y + GAP * (scene->grids[first].join == SB_JOIN_ALONG_COLUMNS ? 0.3 : 0.7);
  }
  if (scene->caption[0] != '\0') {
    layout.caption_y = layout.size.y + CAPTION_HEIGHT / 2 - MARGIN / 2;
    layout.size.x = MAX(layout.size.x, sb_font_width(SB_FONT_HEADING, scene->caption) + 2 * MARGIN);
    layout.size.y += CAPTION_HEIGHT;
  }
  for (guint i = 0; i < scene->n_grids; i++) {
    SbGridPlace *place = &layout.places[i];
    place->whole.x += (layout.size.x - band_widths[i]) / 2;
    place->corner = (SbPoint){place->whole.x + place->corner.x, place->whole.y + place->corner.y};
  }
  return layout;
}

SbCamera sb_grid_layout_fit(const SbGridLayout *layout)
{
  double zoom = MIN(MAX(layout->area.width, 1) / MAX(layout->size.x, 1),
                    MAX(layout->area.height, 1) / MAX(layout->size.y, 1));
  /* The margin shrinks with the grids, and a huge one would touch the edges. */
  zoom *= zoom < SMALL_ZOOM ? 0.93 : 1;
  zoom = MIN(zoom, styles[layout->scene->grids[0].style].largest_fit);
  return (SbCamera){layout->size.x / 2, layout->size.y / 2, zoom};
}

/* What fits stays in the middle, and what does not keeps the area filled. */
static double confine(double position, double size, double visible)
{
  return visible >= size ? size / 2 : CLAMP(position, visible / 2, size - visible / 2);
}

SbCamera sb_grid_layout_pan(const SbGridLayout *layout, SbPoint by)
{
  SbCamera camera = layout->camera;
  camera.x =
      confine(camera.x - by.x / camera.zoom, layout->size.x, layout->area.width / camera.zoom);
  camera.y =
      confine(camera.y - by.y / camera.zoom, layout->size.y, layout->area.height / camera.zoom);
  return camera;
}

SbCamera sb_grid_layout_zoom(const SbGridLayout *layout, double factor, SbPoint around)
{
  SbGridLayout zoomed = *layout;
  SbPoint centre = sb_rect_centre(layout->area);
  zoomed.camera.zoom =
      CLAMP(layout->camera.zoom * factor, sb_grid_layout_fit(layout).zoom / 2, LARGEST_ZOOM);
  double drift = 1 - zoomed.camera.zoom / layout->camera.zoom;
  return sb_grid_layout_pan(
      &zoomed, (SbPoint){(around.x - centre.x) * drift, (around.y - centre.y) * drift});
}

SbRect sb_grid_layout_to_screen(const SbGridLayout *layout, SbRect rect)
{
  SbPoint centre = sb_rect_centre(layout->area);
  double zoom = layout->camera.zoom;
  return (SbRect){centre.x + (rect.x - layout->camera.x) * zoom,
                  centre.y + (rect.y - layout->camera.y) * zoom, rect.width * zoom,
                  rect.height * zoom};
}

SbRect sb_grid_layout_cell(const SbGridLayout *layout, guint grid, gint32 row, gint32 column)
{
  const SbGridPlace *place = &layout->places[grid];
  SbCellRange run = {row, column, 1};
  if (layout->scene->grids[grid].run != NULL)
    run = layout->scene->grids[grid].run(layout->scene, row, column);
  /* The cells of a run close up around its middle. */
  double middle = (run.first + run.count / 2.0) * place->pitch.x;
  double x = middle + (column - run.first - run.count / 2.0) * place->cell.x;
  double y = row * place->pitch.y + (place->pitch.y - place->cell.y) / 2;
  return sb_grid_layout_to_screen(
      layout, (SbRect){place->corner.x + x, place->corner.y + y, place->cell.x, place->cell.y});
}

SbRect sb_grid_layout_range(const SbGridLayout *layout, guint grid, SbCellRange cells)
{
  SbRect rect = sb_grid_layout_cell(layout, grid, cells.row, cells.first);
  SbRect last = sb_grid_layout_cell(layout, grid, cells.row, cells.first + cells.count - 1);
  rect.width = last.x + last.width - rect.x;
  return rect;
}

SbRect sb_grid_layout_locate(const SbGridLayout *layout, SbTarget cell)
{
  gint32 row = 0;
  gint32 column = 0;
  const SbGrid *grid = sb_scene_find(layout->scene, cell, &row, &column);
  return grid != NULL
             ? sb_grid_layout_cell(layout, (guint)(grid - layout->scene->grids), row, column)
             : (SbRect){-1000, -1000, 0, 0};
}

/* −1 if the point lies between two runs. */
static gint32 column_among_runs(const SbGridLayout *layout, guint grid, gint32 row, double x)
{
  for (gint32 column = 0; column < layout->scene->grids[grid].columns; column++) {
    SbRect cell = sb_grid_layout_cell(layout, grid, row, column);
    if (x >= cell.x && x <= cell.x + cell.width)
      return column;
  }
  return -1;
}

SbTarget sb_grid_layout_hit(const SbGridLayout *layout, SbPoint point)
{
  for (guint i = 0; i < layout->scene->n_grids && sb_rect_contains(layout->area, point); i++) {
    const SbGrid *grid = &layout->scene->grids[i];
    const SbGridPlace *place = &layout->places[i];
    SbRect first = sb_grid_layout_to_screen(
        layout, (SbRect){place->corner.x, place->corner.y, place->pitch.x, place->pitch.y});
    double column = floor((point.x - first.x) / first.width);
    double row = floor((point.y - first.y) / first.height);
    if (row < 0 || row >= grid->rows)
      continue;
    if (grid->run != NULL)
      column = column_among_runs(layout, i, (gint32)row, point.x);
    if (column >= 0 && column < grid->columns &&
        sb_scene_cell(layout->scene, grid, (gint32)row, (gint32)column).role != SB_ROLE_HIDDEN)
      return sb_grid_cell(grid, (gint32)row, (gint32)column);
  }
  return SB_NO_TARGET;
}

SbTarget sb_grid_layout_neighbour(const SbScene *scene, SbTarget cell, gint32 down, gint32 right)
{
  gint32 row = 0;
  gint32 column = 0;
  const SbGrid *grid = sb_scene_find(scene, cell, &row, &column);
  if (grid == NULL)
    return scene->n_grids > 0 && scene->grids[0].rows * scene->grids[0].columns > 0
               ? sb_grid_cell(scene->grids, 0, 0)
               : SB_NO_TARGET;

  /* A long array goes on in the next line, which may be a grid of its own. */
  gboolean leaves_line = column + right < 0 || column + right >= grid->columns;
  if (grid->style == SB_GRID_ARRAY && leaves_line) {
    SbTarget next = SB_CELL(cell.id + (guint32)right);
    grid = sb_scene_find(scene, next, &row, &column);
    gboolean is_shown =
        grid != NULL && sb_scene_cell(scene, grid, row, column).role != SB_ROLE_HIDDEN;
    return is_shown ? next : cell;
  }

  for (int skipped = 0; skipped < MAX_SKIPPED; skipped++) {
    row += down;
    column += right;
    if (row < 0 || row >= grid->rows) {
      if (grid == (down > 0 ? &scene->grids[scene->n_grids - 1] : scene->grids))
        break;
      grid += down;
      row = down > 0 ? 0 : grid->rows - 1;
      column = MIN(column, grid->columns - 1);
    }
    if (column < 0 || column >= grid->columns || grid->rows == 0)
      break;
    /* Rows may be shorter than the grid, as those of matches are. */
    for (gint32 near = column; near >= (down != 0 ? MAX(column - MAX_SKIPPED, 0) : column);
         near--) {
      if (sb_scene_cell(scene, grid, row, near).role != SB_ROLE_HIDDEN)
        return sb_grid_cell(grid, row, near);
    }
  }
  return cell;
}
