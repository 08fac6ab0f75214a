#include "sb-figure.h"

#include "sb-boxes.h"
#include "sb-grids.h"
#include "sb-occupant.h"
#include "sb-pieces.h"
#include "sb-strip.h"
#include "sb-text-style.h"
#include "sb-tree-boxes.h"
#include "sb-tree-edges.h"
#include "sb-tree-nodes.h"

#include <math.h>

#define NAMED_PITCH 22.0
#define CROWD 100
#define SMALL_SCALE 0.7

static SbGlyph glyph_of(const SbFigure *figure, guint32 node)
{
  SbNodeLook look = {0};
  figure->scene->tree.look(figure->scene, sb_tree_layout_stand_in(figure->tree.layout, node),
                           SB_DETAIL_ROLES, &look);
  return look.glyph;
}

/* Shades every other level; with `names`, only the gutter, on which it then names the levels. */
static void paint_levels(const SbFigure *figure, const SbPen *pen, gboolean names)
{
  const SbTreeView *view = &figure->tree;
  const SbRect screen = figure->tree_pane;
  double width = names ? view->area.x - screen.x : screen.width;
  if (names) {
    cairo_rectangle(pen->cr, screen.x, screen.y, width, screen.height);
    sb_pen_fill(pen, SB_INK_PAPER);
  }
  if (view->pitch < NAMED_PITCH || figure->scene->tree.level == NULL)
    return;

  double first = MAX(floor(sb_tree_view_level(view, screen.y)), 0);
  double last =
      MIN(ceil(sb_tree_view_level(view, screen.y + screen.height)), view->layout->n_levels - 1);
  for (guint32 level = (guint32)first; level <= last; level++) {
    double y = sb_tree_view_y(view, level);
    if (level % 2 == 1) {
      cairo_rectangle(pen->cr, screen.x, round(y - view->pitch / 2), width, round(view->pitch));
      sb_pen_fill(pen, SB_INK_BAND);
    }
    SbSide side = SB_SIDE_NONE;
    const char *name = names ? figure->scene->tree.level(figure->scene, level, &side) : NULL;
    if (name != NULL)
      sb_write_line(pen,
                    (SbTextStyle){SB_FONT_HEADING,
                                  figure->scene->tree_seat == SB_TREE_RIGHT ? SB_INK_FAINT_TEXT
                                                                            : sb_side_ink(side),
                                  1, SB_ALIGN_LEFT, width - 12},
                    (SbPoint){screen.x + 10, y}, name);
    if (name != NULL && figure->scene->tree.level_note != NULL && view->pitch > 3 * NAMED_PITCH)
      sb_write_line(pen,
                    (SbTextStyle){SB_FONT_LABEL, SB_INK_FAINT_TEXT, 1, SB_ALIGN_LEFT, width - 12},
                    (SbPoint){screen.x + 10, y + NAMED_PITCH},
                    figure->scene->tree.level_note(figure->scene, level));
  }
}

static gboolean is_near_screen(const SbFigure *figure, SbRect rect)
{
  return sb_rect_contains(sb_rect_grow(figure->screen, rect.width + 40), sb_rect_centre(rect));
}

static void paint_current(const SbFigure *figure, const SbPen *pen)
{
  SbTarget current = figure->scene->current;
  if (!sb_target_is_in_tree(current))
    return;
  SbTreeView settled = figure->tree;
  settled.transition = NULL;
  SbRect rect = sb_transition_current(figure->transition, sb_tree_view_node(&settled, current.id));
  if (!is_near_screen(figure, rect))
    return;
  double margin =
      figure->tree.layout->metrics.is_compact ? 4.5 : MAX(9 * figure->tree.camera.zoom, 6);
  sb_tree_outline(pen, glyph_of(figure, current.id), rect, margin);
  sb_pen_fill(pen, SB_INK_CURRENT);
}

static void paint_delivery(const SbFigure *figure, const SbPen *pen)
{
  SbRect rect;
  const SbDelivery *delivery = sb_transition_delivery(figure->transition, &rect);
  if (delivery == NULL || !is_near_screen(figure, rect))
    return;
  if (delivery->to.part == SB_PART_CELL) {
    SbCellLook tile = {SB_ROLE_CURRENT, .key = 1};
    SB_SAY(tile.text, "%s", delivery->text);
    sb_occupant_paint_words(pen, (SbOccupant){SB_GRID_ARRAY, figure->grids.camera.zoom, &tile},
                            rect);
    return;
  }
  double scale = MAX(figure->tree.camera.zoom, 0.6) * 0.85;
  SbPoint centre = sb_rect_centre(rect);
  SbRect chip = sb_rect_around(centre, (sb_font_width(SB_FONT_VALUE, delivery->text) + 18) * scale,
                               30 * scale);
  sb_pen_rounded(pen, chip, chip.height);
  sb_pen_fill_and_stroke(pen, SB_INK_CURRENT, SB_INK_TEXT, scale);
  sb_write_line(pen, (SbTextStyle){SB_FONT_VALUE, SB_INK_TEXT, scale}, centre, delivery->text);
}

static void paint_leavers(const SbFigure *figure, const SbPen *pen)
{
  SbActor actor;
  for (guint i = 0; sb_transition_leaver(figure->transition, i, &actor); i++) {
    SbPen faded = sb_pen_with_opacity(pen, actor.pose.opacity);
    SbRect rect = actor.pose.rect;
    double zoom = actor.zoom * rect.height / actor.home.height;
    if (!is_near_screen(figure, rect))
      continue;
    if (actor.is_node) {
      sb_tree_paint_body(&faded, &figure->scene->tree, &actor.node, rect, zoom);
      continue;
    }
    SbOccupant occupant = {actor.style, zoom, &actor.cell};
    sb_occupant_paint_piece(&faded, occupant, rect);
    sb_occupant_paint_words(&faded, occupant, rect);
  }
}

/* Those that move come last, so that they pass over the others. */
static GArray *shown_samples(const SbFigure *figure)
{
  g_autoptr(GArray) all = sb_tree_sample(figure->scene, &figure->tree, figure->tree_pane);
  GArray *shown = g_array_sized_new(FALSE, FALSE, sizeof(SbSample), all->len);
  for (gboolean is_moving = FALSE; is_moving <= TRUE; is_moving++) {
    for (guint i = 0; i < all->len; i++) {
      SbSample *sample = &g_array_index(all, SbSample, i);
      if (sample->look.role == SB_ROLE_HIDDEN || sample->is_moving != is_moving)
        continue;
      const char *earlier = sb_transition_earlier_text(figure->transition, sample->node);
      if (earlier != NULL)
        SB_SAY(sample->look.text, "%s", earlier);
      sample->is_rough = all->len > CROWD && sample->scale < SMALL_SCALE;
      g_array_append_val(shown, *sample);
    }
  }
  return shown;
}

typedef enum { LAYER_EDGES, LAYER_LABELS, LAYER_NODES, LAYER_BOXES, LAYER_TAGS, N_LAYERS } Layer;

static void paint_sample(const SbFigure *figure, const SbPen *plain, const SbSample *sample,
                         Layer layer)
{
  SbPen pen = sb_pen_with_opacity(plain, sample->pose.opacity);
  cairo_set_tolerance(pen.cr, sample->is_rough ? 0.35 : 0.1);
  cairo_set_antialias(pen.cr, sample->is_rough ? CAIRO_ANTIALIAS_FAST : CAIRO_ANTIALIAS_DEFAULT);
  if (layer == LAYER_EDGES)
    sb_tree_paint_edge(&pen, &figure->tree, sample, figure->tree_pane);
  else if (layer == LAYER_LABELS)
    sb_tree_paint_edge_label(&pen, &figure->tree, sample);
  else if (layer == LAYER_NODES)
    sb_tree_paint_node(&pen, &figure->tree, sample, figure->tree_pane);
  else if (layer == LAYER_TAGS)
    sb_tree_paint_tags(&pen, &figure->tree, sample);
  else if (figure->scene->moment->mode == SB_MODE_PRACTISE)
    sb_tree_paint_boxes(&pen, figure->scene, &figure->tree, sample);
}

static void paint_tree(const SbFigure *figure, const SbPen *pen)
{
  g_autoptr(GArray) samples = shown_samples(figure);
  cairo_save(pen->cr);
  sb_pen_clip(pen, figure->tree_pane);
  paint_levels(figure, pen, FALSE);
  paint_current(figure, pen);
  for (Layer layer = 0; layer < N_LAYERS; layer++) {
    for (guint i = 0; i < samples->len; i++)
      paint_sample(figure, pen, &g_array_index(samples, SbSample, i), layer);
  }
  paint_levels(figure, pen, TRUE);
  SbRect root = sb_tree_view_node(&figure->tree, 0);
  if (figure->scene->tree.title != NULL)
    sb_write_line(pen, (SbTextStyle){SB_FONT_HEADING, SB_INK_FAINT_TEXT, 1},
                  (SbPoint){sb_rect_centre(root).x, root.y - 32}, figure->scene->tree.title);
  cairo_restore(pen->cr);
}

void sb_figure_paint(const SbFigure *figure, const SbPen *pen)
{

  cairo_save(pen->cr);
  sb_pen_clip(pen, figure->screen);
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  sb_pen_ink(pen, SB_INK_PAPER);
  cairo_paint(pen->cr);
  if (figure->tree.layout != NULL)
    paint_tree(figure, pen);
  sb_grids_paint(&figure->grids, pen, figure->transition);
  sb_strip_paint(figure->scene, pen, figure->strip);
  paint_leavers(figure, pen);
  paint_delivery(figure, pen);
  sb_form_paint(pen, figure->scene, figure->form);
  cairo_restore(pen->cr);
}

static void spare_badges(const SbPen *pen, SbRect around)
{
  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (guint i = 0; pen->badges != NULL && i < pen->badges->len; i++) {
    SbRect place = g_array_index(pen->badges, SbRect, i);
    cairo_device_to_user(pen->cr, &place.x, &place.y);
    cairo_device_to_user_distance(pen->cr, &place.width, &place.height);
    SbPoint centre = sb_rect_centre(place);
    if (!sb_rect_contains(around, centre))
      continue;
    sb_pen_rect(pen, around);
    cairo_new_sub_path(pen->cr);
    cairo_arc(pen->cr, centre.x, centre.y, place.width / 2 + 1, 0, 2 * G_PI);
    cairo_clip(pen->cr);
  }
}

void sb_figure_paint_ring(const SbFigure *figure, const SbPen *pen, SbTarget target, SbInk ink,
                          double width)
{
  if (!sb_scene_has(figure->scene, target))
    return;
  SbRect rect = sb_figure_locate(figure, target);
  if (!is_near_screen(figure, rect))
    return;
  cairo_save(pen->cr);
  spare_badges(pen, sb_rect_grow(rect, rect.width + 20));
  gboolean is_square = target.part == SB_PART_CELL && target.ask == 0;
  if (target.part == SB_PART_NODE)
    sb_tree_outline(pen, glyph_of(figure, sb_scene_node_of(figure->scene, target)), rect, 4.5);
  else
    sb_pen_rounded(pen, sb_rect_grow(rect, is_square && rect.width > 60 ? -8 : 1), 5);
  if (is_square) {
    /* A board may have the ring's own colour. */
    sb_pen_ink(pen, SB_INK_PAPER);
    cairo_set_line_width(pen->cr, width + 4);
    cairo_stroke_preserve(pen->cr);
  }
  sb_pen_stroke(pen, ink, width);
  cairo_restore(pen->cr);
}
