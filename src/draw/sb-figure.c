#include "sb-figure.h"

#include "sb-boxes.h"
#include "sb-tree-edges.h"
#include "sb-tree-nodes.h"
#include "sb-type.h"

#include <math.h>

#define GUTTER 48.0 /* for the names of the levels */
#define NAMED_PITCH 22.0

SbFigure sb_figure(const SbScene *scene, const SbTreeLayout *layout, SbRect screen,
                   const SbCamera *camera)
{
  double gutter = scene->tree.level != NULL ? GUTTER : 0;
  double form = sb_form_height(scene->moment->marking);
  SbRect area = {screen.x + gutter, screen.y, screen.width - gutter, screen.height - form};
  return (SbFigure){
      .scene = scene,
      .screen = screen,
      .form = {screen.x, area.y + area.height, screen.width, form},
      .tree = sb_tree_view(layout, area, camera != NULL ? *camera : sb_tree_view_fit(layout, area)),
      .phase = 1,
  };
}

SbPoint sb_figure_natural_size(const SbScene *scene, const SbTreeLayout *layout)
{
  const SbMarking *marking = scene->moment->marking;
  SbPoint size = sb_tree_view_natural_size(layout);
  return (SbPoint){MAX(size.x + (scene->tree.level != NULL ? GUTTER : 0), sb_form_width(marking)),
                   size.y + sb_form_height(marking)};
}

static SbGlyph glyph_of(const SbFigure *figure, guint32 node)
{
  SbNodeLook look = {0};
  figure->scene->tree.look(figure->scene->moment,
                           sb_tree_layout_stand_in(figure->tree.layout, node), SB_DETAIL_ROLES,
                           &look);
  return look.glyph;
}

/* Shades every other level; with `names`, only the gutter, on which it then names the levels. */
static void paint_levels(const SbFigure *figure, const SbPen *pen, gboolean names)
{
  const SbTreeView *view = &figure->tree;
  const SbRect screen = figure->screen;
  double width = names ? view->area.x - screen.x : screen.width;
  cairo_rectangle(pen->cr, screen.x, screen.y, width, screen.height);
  sb_pen_fill(pen, SB_INK_PAPER);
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
    const char *name =
        names ? figure->scene->tree.level(figure->scene->moment, level, &side) : NULL;
    if (name != NULL)
      sb_type_line(pen, (SbType){SB_FONT_HEADING, sb_side_ink(side), 1, SB_ALIGN_LEFT, GUTTER - 14},
                   (SbPoint){screen.x + 12, y}, name);
  }
}

static gboolean is_near_screen(const SbFigure *figure, SbRect rect)
{
  return sb_rect_contains(sb_rect_grow(figure->screen, rect.width + 40), sb_rect_centre(rect));
}

static void paint_current(const SbFigure *figure, const SbPen *pen)
{
  SbTarget current = figure->scene->current;
  if (current.part == SB_PART_NONE)
    return;
  SbRect rect = sb_figure_locate(figure, current);
  if (figure->came_from.part != SB_PART_NONE) {
    SbPoint from = sb_rect_centre(sb_figure_locate(figure, figure->came_from));
    rect = sb_rect_around(sb_point_mix(from, sb_rect_centre(rect), figure->phase), rect.width,
                          rect.height);
  }
  if (!is_near_screen(figure, rect))
    return;
  sb_tree_outline(pen, glyph_of(figure, current.id), rect, MAX(9 * figure->tree.camera.zoom, 6));
  sb_pen_fill(pen, SB_INK_CURRENT);
}

static void paint_motion(const SbFigure *figure, const SbPen *pen)
{
  const SbMotion *motion = &figure->scene->motion;
  if (motion->from.part == SB_PART_NONE || figure->phase >= 1 ||
      !sb_target_equal(motion->from, figure->came_from))
    return;
  double scale = MAX(figure->tree.camera.zoom, 0.6) * 0.85;
  SbPoint at = sb_point_mix(sb_rect_centre(sb_figure_locate(figure, motion->from)),
                            sb_rect_centre(sb_figure_locate(figure, motion->to)), figure->phase);
  SbRect chip =
      sb_rect_around(at, (sb_type_width(SB_FONT_VALUE, motion->text) + 18) * scale, 30 * scale);
  if (!is_near_screen(figure, chip))
    return;
  sb_pen_rounded(pen, chip, chip.height);
  sb_pen_fill_and_stroke(pen, SB_INK_CURRENT, SB_INK_TEXT, scale);
  sb_type_line(pen, (SbType){.font = SB_FONT_VALUE, .ink = SB_INK_TEXT, .scale = scale}, at,
               motion->text);
}

static void paint_boxes(const SbFigure *figure, const SbPen *pen, const SbSample *sample)
{
  const SbTreePanel *panel = &figure->scene->tree;
  const SbMarking *marking = figure->scene->moment->marking;
  if (sample->is_run || !sample->on_screen || figure->tree.camera.zoom < SB_LABEL_ZOOM)
    return;
  SbRect inside =
      sb_tree_node_text_room(&sample->look, sb_tree_view_node(&figure->tree, sample->node));
  sb_box_paint_content(pen, marking, sb_target_ask(SB_NODE(sample->node), panel->node_ask), inside,
                       sample->scale);
  /* From the last, so that no box covers the mark of the one before it. */
  guint count = 0;
  while (panel->edge_asks[count] != 0)
    count++;
  for (guint i = count; i-- > 0;)
    sb_box_paint(pen, marking, sb_target_ask(SB_EDGE(sample->node), panel->edge_asks[i]),
                 sb_tree_view_box(&figure->tree, sample->node, i), sample->scale);
}

void sb_figure_paint(const SbFigure *figure, const SbPen *pen)
{
  const SbTreeView *view = &figure->tree;
  g_autoptr(GArray) samples = sb_tree_sample(figure->scene, view, figure->screen);
  cairo_save(pen->cr);
  cairo_rectangle(pen->cr, figure->screen.x, figure->screen.y, figure->screen.width,
                  figure->screen.height);
  cairo_clip(pen->cr);
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);

  paint_levels(figure, pen, FALSE);
  paint_current(figure, pen);
  for (guint i = 0; i < samples->len; i++)
    sb_tree_paint_edge(pen, view, &g_array_index(samples, SbSample, i), figure->screen);
  for (guint i = 0; i < samples->len; i++)
    sb_tree_paint_edge_label(pen, view, &g_array_index(samples, SbSample, i));
  for (guint i = 0; i < samples->len; i++)
    sb_tree_paint_node(pen, view, &g_array_index(samples, SbSample, i), figure->screen);
  for (guint i = 0; figure->scene->moment->marking != NULL && i < samples->len; i++)
    paint_boxes(figure, pen, &g_array_index(samples, SbSample, i));
  paint_motion(figure, pen);
  paint_levels(figure, pen, TRUE);
  sb_form_paint(pen, figure->scene->moment->marking, figure->form);
  cairo_restore(pen->cr);
}

void sb_figure_paint_ring(const SbFigure *figure, const SbPen *pen, SbTarget target, SbInk ink,
                          double width)
{
  if (target.part == SB_PART_NONE)
    return;
  SbRect rect = sb_figure_locate(figure, target);
  if (!is_near_screen(figure, rect))
    return;
  if (target.part == SB_PART_NODE)
    sb_tree_outline(pen, glyph_of(figure, target.id), rect, 4.5);
  else
    sb_pen_rounded(pen, sb_rect_grow(rect, 1), 5);
  sb_pen_stroke(pen, ink, width);
}

static SbTarget hit_box(const SbFigure *figure, SbPoint point)
{
  const SbMarking *marking = figure->scene->moment->marking;
  gboolean in_form = figure->form.height > 0 && sb_rect_contains(figure->form, point);
  for (guint i = 0; marking != NULL && i < marking->fields->len; i++) {
    SbTarget at = g_array_index(marking->fields, SbField, i).at;
    if ((at.part == SB_PART_WHOLE) == in_form &&
        sb_rect_contains(sb_figure_locate(figure, at), point))
      return at;
  }
  return SB_NO_TARGET;
}

SbTarget sb_figure_hit(const SbFigure *figure, SbPoint point)
{
  SbTarget box = hit_box(figure, point);
  guint32 node = sb_tree_view_hit(&figure->tree, point, 3);
  return box.part == SB_PART_NONE && node != SB_NO_NODE ? SB_NODE(node) : box;
}

SbRect sb_figure_locate(const SbFigure *figure, SbTarget target)
{
  if (target.part == SB_PART_WHOLE)
    return sb_form_locate(figure->scene->moment->marking, figure->form, target);
  if (target.part == SB_PART_NODE)
    return sb_tree_view_node(&figure->tree, target.id);
  for (guint i = 0; figure->scene->tree.edge_asks[i] != 0; i++) {
    if (figure->scene->tree.edge_asks[i] == target.ask)
      return sb_tree_view_box(&figure->tree, target.id, i);
  }
  return sb_tree_view_label(&figure->tree, target.id);
}

SbTarget sb_figure_neighbour(const SbTreeLayout *layout, SbTarget target, SbTowards towards)
{
  const SbShape *shape = layout->shape;
  if (!sb_target_is_in_tree(target))
    return SB_NODE(0);
  guint32 node = sb_tree_layout_stand_in(layout, target.id);
  if (towards == SB_TOWARDS_UP)
    return SB_NODE(node == 0 ? 0 : shape->parent[node]);
  if (towards == SB_TOWARDS_DOWN) {
    gboolean open = shape->n_children[node] > 0 && !sb_tree_layout_is_folded(layout, node);
    return SB_NODE(open ? sb_shape_child(shape, node, 0) : node);
  }

  guint32 level = shape->depth[node];
  guint32 place = sb_tree_layout_first_from(layout, level, layout->x[node]);
  if (towards == SB_TOWARDS_LEFT && place > layout->level_start[level])
    place--;
  if (towards == SB_TOWARDS_RIGHT && place + 1 < layout->level_start[level + 1])
    place++;
  return SB_NODE(layout->shown[place]);
}

SbTarget sb_figure_neighbouring_box(const SbFigure *figure, SbTarget box, SbTowards towards)
{
  const GArray *fields = figure->scene->moment->marking->fields;
  SbPoint from = sb_rect_centre(sb_figure_locate(figure, box));
  gboolean across = towards == SB_TOWARDS_LEFT || towards == SB_TOWARDS_RIGHT;
  double sign = towards == SB_TOWARDS_LEFT || towards == SB_TOWARDS_UP ? -1 : 1;
  double least = INFINITY;
  for (guint i = 0; i < fields->len; i++) {
    SbTarget at = g_array_index(fields, SbField, i).at;
    SbPoint to = sb_rect_centre(sb_figure_locate(figure, at));
    double ahead = sign * (across ? to.x - from.x : to.y - from.y);
    double distance = ahead + (across ? 3 * fabs(to.y - from.y) : fabs(to.x - from.x));
    if (ahead > 1 && distance < least) {
      least = distance;
      box = at;
    }
  }
  return box;
}
