#include "sb-tree-edges.h"

#include "sb-text-style.h"

#include <math.h>

#define OVERHANG 20.0
#define SMOOTH_SCALE 0.3 /* below it, edges are many and thin, and dashes would only flicker */

static const struct {
  SbInk ink;
  double width;
  gboolean dashed;
} styles[SB_N_ROLES] = {
    [SB_ROLE_PLAIN] = {SB_INK_LINE, 1.6, FALSE},
    [SB_ROLE_WAITING] = {SB_INK_FAINT_LINE, 1.4, FALSE},
    [SB_ROLE_OPEN] = {SB_INK_TEXT, 3.2, FALSE},
    [SB_ROLE_SKIPPED] = {SB_INK_FAINT_LINE, 1.5, TRUE},
    [SB_ROLE_CUT] = {SB_INK_FAINT_LINE, 1.5, TRUE},
    [SB_ROLE_BEST] = {SB_INK_GOOD, 4.6, FALSE},
    [SB_ROLE_LINKED] = {SB_INK_SECOND, 3.2, FALSE},
};

/* Cairo's coordinates wrap at about eight million, so lines are cut to the screen in doubles.
 * Returns the point where the line from `point` to `other` comes within its sides. */
static SbPoint enter_screen(SbPoint point, SbPoint other, SbRect screen)
{
  double x = CLAMP(point.x, screen.x - OVERHANG, screen.x + screen.width + OVERHANG);
  if (x == point.x || point.x == other.x)
    return (SbPoint){x, point.y};
  double share = CLAMP((x - point.x) / (other.x - point.x), 0, 1);
  return (SbPoint){x, sb_mix(point.y, other.y, share)};
}

static void add_side(cairo_t *cr, SbPoint from, SbPoint to, SbRect screen)
{
  SbPoint start = enter_screen(from, to, screen);
  SbPoint end = enter_screen(to, from, screen);
  cairo_line_to(cr, start.x, from.y);
  cairo_line_to(cr, start.x, start.y);
  cairo_line_to(cr, end.x, end.y);
  cairo_line_to(cr, end.x, to.y);
}

static void paint_run(const SbPen *pen, const SbSample *run, SbRect screen)
{
  gboolean faint = run->look.role == SB_ROLE_SKIPPED;
  SbPoint first_parent = {run->parent.x - 0.5, run->parent.y};
  SbPoint first = {run->centre.x - 0.5, run->centre.y};
  SbPoint last = {run->last_x + 0.5, run->centre.y};
  SbPoint last_parent = {run->last_parent_x + 0.5, run->parent.y};
  cairo_new_path(pen->cr);
  add_side(pen->cr, first_parent, first, screen);
  add_side(pen->cr, last, last_parent, screen);
  cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_NONE);
  sb_pen_fill(pen, faint ? SB_INK_CHIP : SB_INK_FAINT_LINE);
  cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_DEFAULT);
}

static gboolean shows_labels(const SbTreeView *view)
{
  return view->camera.zoom >= SB_LABEL_ZOOM && view->layout->metrics.label_width > 0;
}

void sb_tree_paint_edge(const SbPen *pen, const SbTreeView *view, const SbSample *sample,
                        SbRect screen)
{
  if (sample->node == 0)
    return;
  if (sample->is_run) {
    paint_run(pen, sample, screen);
    return;
  }

  SbPoint start = sample->parent;
  SbPoint bend = sb_tree_view_bend(view, sample->node);
  gboolean is_bent = bend.y != sample->centre.y;
  if (view->layout->metrics.has_close_rows) {
    start.y += view->layout->metrics.inner_height / 2 * sample->scale;
    if (!is_bent)
      bend.y -= view->layout->metrics.inner_height / 2 * sample->scale;
  }
  SbPoint end = enter_screen(bend, start, screen);
  sb_pen_line(pen, enter_screen(start, bend, screen), end);
  if (end.x == bend.x && is_bent)
    cairo_line_to(pen->cr, sample->centre.x, sample->centre.y);

  SbRole role = sample->look.edge_role;
  double weight = CLAMP(sample->scale, 0.55, 1.3) * (view->layout->metrics.is_compact ? 0.8 : 1);
  /* Smoothing and dashes are what a frame full of edges spends its time on. */
  gboolean fine = sample->scale >= SMOOTH_SCALE;
  if (!fine)
    cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_NONE);
  double width = MAX(styles[role].width * weight, 1);
  if (styles[role].dashed && fine && sample->on_screen && !sample->is_rough)
    sb_pen_stroke_dashed(pen, styles[role].ink, width, 5 * weight);
  else
    sb_pen_stroke(pen, styles[role].ink, width);
  cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_DEFAULT);
}

void sb_tree_paint_cut(const SbPen *pen, const SbTreeView *view, guint32 node, SbInk ink)
{
  const SbShape *shape = view->layout->shape;
  double scale = MAX(sb_tree_view_scale(view, shape->depth[node]), 0.5);
  double angle = 0;
  SbPoint at = sb_tree_view_cut(view, node, &angle);
  if (!sb_rect_contains(sb_rect_grow(view->area, 100), at))
    return;

  cairo_save(pen->cr);
  cairo_translate(pen->cr, at.x, at.y);
  cairo_rotate(pen->cr, angle);
  cairo_scale(pen->cr, scale, scale);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
  sb_pen_line(pen, (SbPoint){-3.5, -10}, (SbPoint){-3.5, 10});
  sb_pen_line(pen, (SbPoint){3.5, -10}, (SbPoint){3.5, 10});
  sb_pen_stroke(pen, ink, 2.8);
  cairo_restore(pen->cr);
}

/* Labels that a projector enlarges past their room stand at two heights, if the edges are long. */
static gboolean takes_turns(const SbPen *pen, const SbTreeView *view, SbTextStyle style)
{
  const SbTreeMetrics *metrics = &view->layout->metrics;
  double scale = sb_text_scale(pen, (SbTextStyle){SB_FONT_LABEL, .scale = style.scale});
  double below = (1 - SB_LABEL_SHARE) * view->pitch - metrics->leaf_height / 2 * style.scale;
  return scale > style.scale && !metrics->has_sparse_labels &&
         metrics->label_width * scale > style.room && below > 1.4 * SB_CHIP_HEIGHT * scale;
}

void sb_tree_paint_edge_label(const SbPen *pen, const SbTreeView *view, const SbSample *sample)
{
  gboolean is_cut = sample->look.edge_role == SB_ROLE_CUT;
  if (sample->node == 0 || sample->is_run || sample->scale < SMOOTH_SCALE)
    return;
  if (is_cut)
    sb_tree_paint_cut(pen, view, sample->node, SB_INK_BAD);
  if (!shows_labels(view) || sample->look.edge_text[0] == '\0')
    return;

  SbRect room = sb_tree_view_label(view, sample->node);
  SbPoint centre = sb_rect_centre(room);
  if (!sb_rect_contains(sb_rect_grow(view->area, room.width + 100), centre))
    return;
  SbTextStyle style = {is_cut ? SB_FONT_STRONG_LABEL : SB_FONT_LABEL,
                       is_cut ? SB_INK_BAD : SB_INK_TEXT, sample->scale,
                       .room = room.width - 4 * sample->scale};
  if (view->layout->metrics.edges == SB_EDGES_STRAIGHT) {
    double gap = view->layout->closest[view->layout->shape->depth[sample->node]] * view->x_scale;
    style.room = MAX(style.room, gap * SB_LABEL_SHARE - 2);
    if (takes_turns(pen, view, style)) {
      style.room *= 1.8;
      if (sb_shape_index(view->layout->shape, sample->node) % 2 == 1)
        centre =
            sb_point_mix(sample->parent, sample->centre,
                         SB_LABEL_SHARE + SB_CHIP_HEIGHT * sb_text_scale(pen, style) / view->pitch);
    }
  }
  sb_write_chip(pen, style, is_cut ? SB_INK_BAD_FILL : SB_INK_CHIP, centre, sample->look.edge_text);
}
