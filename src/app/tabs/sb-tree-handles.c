#include "sb-tree-handles.h"

#include <math.h>

#define RADIUS 10.0
#define DISTANCE 14.0 /* from the node's edge to a handle's centre */
#define LEAST_NODE_WIDTH 16.0

static gboolean has_handle(const SbFigure *figure, guint32 node, SbHandle handle)
{
  if (sb_figure_locate(figure, SB_NODE(node)).width < LEAST_NODE_WIDTH)
    return FALSE;
  if (handle == SB_HANDLE_CHILD)
    return !sb_tree_layout_is_folded(figure->tree.layout, node);
  return node != 0;
}

SbPoint sb_tree_handle_centre(const SbFigure *figure, guint32 node, SbHandle handle)
{
  SbRect rect = sb_figure_locate(figure, SB_NODE(node));
  SbPoint centre = sb_rect_centre(rect);
  switch (handle) {
  case SB_HANDLE_CHILD:
    return (SbPoint){centre.x, rect.y + rect.height + DISTANCE};
  case SB_HANDLE_BEFORE:
    return (SbPoint){rect.x - DISTANCE, centre.y};
  case SB_HANDLE_AFTER:
    return (SbPoint){rect.x + rect.width + DISTANCE, centre.y};
  default:
    return (SbPoint){rect.x + rect.width + 2, rect.y - DISTANCE + 4};
  }
}

SbHandle sb_tree_handle_at(const SbFigure *figure, guint32 node, SbPoint point)
{
  for (SbHandle handle = 0; node != SB_NO_NODE && handle < SB_HANDLE_NONE; handle++) {
    SbPoint centre = sb_tree_handle_centre(figure, node, handle);
    if (has_handle(figure, node, handle) &&
        hypot(point.x - centre.x, point.y - centre.y) <= RADIUS + 2)
      return handle;
  }
  return SB_HANDLE_NONE;
}

guint32 sb_tree_handles_owner(const SbFigure *figure, SbPoint point, guint32 shown)
{
  guint32 under = sb_tree_view_hit(&figure->tree, point, 0);
  if (under != SB_NO_NODE)
    return under;
  if (sb_tree_handle_at(figure, shown, point) != SB_HANDLE_NONE)
    return shown;
  return sb_tree_view_hit(&figure->tree, point, DISTANCE + RADIUS + 4);
}

static void paint_handle(const SbPen *pen, SbPoint centre, gboolean deletes, gboolean lit)
{
  SbInk ink = deletes ? SB_INK_BAD : SB_INK_ACCENT;
  cairo_save(pen->cr);
  cairo_translate(pen->cr, centre.x, centre.y);
  cairo_rotate(pen->cr, deletes ? G_PI_4 : 0);
  cairo_new_path(pen->cr);
  cairo_arc(pen->cr, 0, 0, RADIUS - 1, 0, 2 * G_PI);
  sb_pen_fill_and_stroke(pen, lit ? ink : SB_INK_PAPER, ink, 1.5);
  sb_pen_line(pen, (SbPoint){-5, 0}, (SbPoint){5, 0});
  sb_pen_line(pen, (SbPoint){0, -5}, (SbPoint){0, 5});
  sb_pen_stroke(pen, lit ? SB_INK_PAPER : ink, 2);
  cairo_restore(pen->cr);
}

void sb_tree_handles_paint(const SbFigure *figure, const SbPen *pen, guint32 node, SbHandle lit)
{
  for (SbHandle handle = 0; handle < SB_HANDLE_NONE; handle++) {
    SbPoint centre = sb_tree_handle_centre(figure, node, handle);
    if (has_handle(figure, node, handle) && sb_rect_contains(figure->screen, centre))
      paint_handle(pen, centre, handle == SB_HANDLE_DELETE, handle == lit);
  }
}

static SbDrop drop_below(const SbFigure *figure, guint32 parent)
{
  SbPoint mark = sb_tree_view_centre(&figure->tree, parent);
  mark.y += figure->tree.pitch;
  return (SbDrop){parent, figure->tree.layout->shape->n_children[parent], mark};
}

static SbDrop drop_beside(const SbFigure *figure, guint32 sibling, SbPoint point)
{
  const SbShape *shape = figure->tree.layout->shape;
  gboolean after = point.x > sb_tree_view_centre(&figure->tree, sibling).x;
  return (SbDrop){
      shape->parent[sibling], sb_shape_index(shape, sibling) + after,
      sb_tree_handle_centre(figure, sibling, after ? SB_HANDLE_AFTER : SB_HANDLE_BEFORE)};
}

/* On an inner node other than a sibling: into it. Right below a leaf: likewise. Else beside the
 * nearest node of the level. */
static SbDrop find_drop(const SbFigure *figure, guint32 dragged, SbPoint point)
{
  const SbTreeView *view = &figure->tree;
  const SbTreeLayout *layout = view->layout;
  const SbShape *shape = layout->shape;
  guint32 under = sb_tree_view_hit(view, point, 0);
  if (under != SB_NO_NODE && shape->n_children[under] > 0 &&
      shape->parent[under] != shape->parent[dragged])
    return drop_below(figure, under);

  guint32 level = (guint32)CLAMP(round(sb_tree_view_level(view, point.y)), 1, layout->n_levels);
  double x = sb_tree_view_layout_x(view, point.x);
  guint32 above = sb_tree_layout_nearest(layout, level - 1, x);
  gboolean below_leaf = shape->n_children[above] == 0 && under == SB_NO_NODE &&
                        fabs(layout->x[above] - x) < layout->metrics.leaf_width / 2;
  if (below_leaf || level == layout->n_levels)
    return drop_below(figure, above);
  return drop_beside(figure, sb_tree_layout_nearest(layout, level, x), point);
}

SbDrop sb_tree_drop_at(const SbFigure *figure, guint32 dragged, SbPoint point)
{
  const SbShape *shape = figure->tree.layout->shape;
  SbDrop drop = find_drop(figure, dragged, point);
  guint32 index = sb_shape_index(shape, dragged);
  gboolean stays =
      drop.parent == shape->parent[dragged] && (drop.index == index || drop.index == index + 1);
  if (stays || sb_shape_contains(shape, dragged, drop.parent) ||
      !sb_rect_contains(figure->screen, point))
    drop.parent = SB_NO_NODE;
  return drop;
}

void sb_tree_drop_paint(const SbFigure *figure, const SbPen *pen, guint32 dragged, SbPoint point)
{
  SbDrop drop = sb_tree_drop_at(figure, dragged, point);
  if (drop.parent != SB_NO_NODE) {
    SbRect parent = sb_figure_locate(figure, SB_NODE(drop.parent));
    SbPoint from = {sb_rect_centre(parent).x, parent.y + parent.height};
    from.x = CLAMP(from.x, -figure->screen.width, 2 * figure->screen.width);
    sb_pen_line(pen, from, (SbPoint){drop.mark.x, drop.mark.y - 20});
    sb_pen_stroke_dashed(pen, SB_INK_ACCENT, 2, 5);
    sb_pen_rounded(pen, sb_rect_around(drop.mark, 6, 40), 3);
    sb_pen_fill(pen, SB_INK_ACCENT);
  }
  SbRect ghost = sb_figure_locate(figure, SB_NODE(dragged));
  sb_pen_rounded(pen, sb_rect_around(point, ghost.width, ghost.height), ghost.height / 3);
  sb_pen_stroke_dashed(pen, SB_INK_ACCENT, 2, 4);
}
