#include "sb-tree-view.h"

#include <math.h>

#define MARGIN 24.0   /* the editor's handles need it */
#define END_ROOM 64.0 /* for names and handles above the root and below the leaves, together */
#define LARGEST_FIT 1.2
#define LARGEST_ZOOM 4.0
#define LARGEST_SPREAD 1.7
#define LARGEST_PITCH 165.0
#define LARGEST_FLAT_PITCH 115.0
#define LARGEST_STAGGERED_PITCH 220.0
#define LEGIBLE_SCALE 0.8
#define LARGEST_FIT_OF_FEW 1.5
#define LARGEST_FIT_OF_BOARDS 2.6
#define FEW_NODES 7
#define LEAST_FOLLOWING_ZOOM 0.6

static double end_room(const SbTreeLayout *layout)
{
  return layout->metrics.inner_height + (layout->metrics.is_compact ? END_ROOM / 2 : END_ROOM);
}

static double margin_of(const SbTreeLayout *layout)
{
  return layout->metrics.is_compact ? MARGIN / 4 : MARGIN;
}

static double largest_pitch(const SbTreeMetrics *metrics)
{
  if (metrics->edges == SB_EDGES_STAGGERED)
    return LARGEST_STAGGERED_PITCH;
  return metrics->is_flat ? LARGEST_FLAT_PITCH : LARGEST_PITCH;
}

SbTreeView sb_tree_view(const SbTreeLayout *layout, SbRect area, SbCamera camera)
{
  double filling = MAX(area.width - 2 * margin_of(layout), 1) / layout->width;
  double ends = end_room(layout) * MAX(camera.zoom, 0.5);
  double spread = MAX(area.height - ends, 1) / MAX(layout->n_rows - 1, 1);
  spread = MIN(spread, MAX(area.height, 1) / layout->n_rows);
  gboolean spreads = layout->opened.part == SB_PART_NONE;
  return (SbTreeView){
      .layout = layout,
      .area = area,
      .camera = camera,
      .x_scale = spreads ? CLAMP(filling, camera.zoom, camera.zoom * LARGEST_SPREAD) : camera.zoom,
      .pitch =
          MAX(layout->metrics.pitch * camera.zoom, MIN(spread, largest_pitch(&layout->metrics))),
  };
}

SbPoint sb_tree_view_natural_size(const SbTreeLayout *layout)
{
  return (SbPoint){layout->width + 2 * margin_of(layout),
                   (layout->n_rows - 1) * layout->metrics.pitch + end_room(layout)};
}

SbCamera sb_tree_view_fit(const SbTreeLayout *layout, SbRect area)
{
  double height = sb_tree_view_natural_size(layout).y;
  double zoom =
      MIN(MAX(area.width - 2 * margin_of(layout), 1) / layout->width, MAX(area.height, 1) / height);
  gboolean has_few = layout->shape->n_nodes <= FEW_NODES && !layout->metrics.is_compact &&
                     !layout->metrics.is_flat;
  double largest = has_few ? LARGEST_FIT_OF_FEW : LARGEST_FIT;
  if (layout->metrics.has_live_boards)
    largest = LARGEST_FIT_OF_BOARDS;
  return (SbCamera){layout->width / 2, (layout->n_rows - 1) / 2.0, MIN(zoom, largest)};
}

static double middle_of_levels(const SbTreeLayout *layout, guint32 first)
{
  double left = INFINITY;
  double right = -INFINITY;
  for (guint32 level = MIN(first, layout->n_levels - 1); level < layout->n_levels; level++) {
    left = MIN(left, layout->x[layout->shown[layout->level_start[level]]]);
    right = MAX(right, layout->x[layout->shown[layout->level_start[level + 1] - 1]]);
  }
  return (left + right) / 2;
}

SbCamera sb_tree_view_follow(const SbTreeLayout *layout, SbRect area, guint32 node)
{
  const SbShape *shape = layout->shape;
  guint32 n_first = sb_tree_layout_is_folded(layout, 0) ? 0 : shape->n_children[0];
  double first_row = layout->metrics.inner_width + MARGIN;
  if (n_first > 1)
    first_row += (n_first - 1) * layout->closest[1];
  SbCamera camera = {layout->width / 2, 0, CLAMP(area.width / first_row, LEAST_FOLLOWING_ZOOM, 1)};
  node = sb_tree_layout_stand_in(layout, node);

  double pitch = sb_tree_view(layout, area, camera).pitch;
  double half_height = MAX(area.height - end_room(layout) * camera.zoom, 0) / 2 / pitch;
  camera.y = MAX(half_height, MIN(shape->depth[node] + 1.0 - half_height, shape->depth[node]));
  camera.y = MIN(camera.y, MAX(layout->n_rows - 1 - half_height, (layout->n_rows - 1) / 2.0));

  double slack = (area.width / camera.zoom - MARGIN - layout->metrics.inner_width) / 2;
  camera.x = middle_of_levels(layout, (guint32)MAX(ceil(camera.y - half_height - 0.2), 0));
  guint32 n_children = sb_tree_layout_is_folded(layout, node) ? 0 : shape->n_children[node];
  if (n_children > 0) {
    camera.x = MIN(camera.x, layout->x[sb_shape_child(shape, node, 0)] + slack);
    camera.x = MAX(camera.x, layout->x[sb_shape_child(shape, node, n_children - 1)] - slack);
  }
  camera.x = MAX(MIN(camera.x, layout->x[node] + slack), layout->x[node] - slack);
  return camera;
}

double sb_tree_view_x(const SbTreeView *view, double layout_x)
{
  return sb_rect_centre(view->area).x + (layout_x - view->camera.x) * view->x_scale;
}

double sb_tree_view_y(const SbTreeView *view, double level)
{
  return sb_rect_centre(view->area).y + (level - view->camera.y) * view->pitch;
}

double sb_tree_view_layout_x(const SbTreeView *view, double x)
{
  return view->camera.x + (x - sb_rect_centre(view->area).x) / view->x_scale;
}

double sb_tree_view_level(const SbTreeView *view, double y)
{
  return view->camera.y + (y - sb_rect_centre(view->area).y) / view->pitch;
}

SbCamera sb_tree_view_pan(const SbTreeView *view, SbPoint by)
{
  SbCamera camera = view->camera;
  camera.x = CLAMP(camera.x - by.x / view->x_scale, 0, view->layout->width);
  camera.y = CLAMP(camera.y - by.y / view->pitch, 0, view->layout->n_rows - 1);
  return camera;
}

SbCamera sb_tree_view_zoom(const SbTreeView *view, double factor, SbPoint around)
{
  SbCamera camera = view->camera;
  double least = sb_tree_view_fit(view->layout, view->area).zoom / 2;
  camera.zoom = CLAMP(camera.zoom * factor, least, LARGEST_ZOOM);
  SbTreeView zoomed = sb_tree_view(view->layout, view->area, camera);
  SbPoint drifted = {sb_tree_view_x(&zoomed, sb_tree_view_layout_x(view, around.x)),
                     sb_tree_view_y(&zoomed, sb_tree_view_level(view, around.y))};
  return sb_tree_view_pan(&zoomed, (SbPoint){around.x - drifted.x, around.y - drifted.y});
}

/* Where the middle must be for `place` to be seen, when `half` is seen to either side. */
static double bring_in(double middle, double place, double half, double margin, double extent)
{
  if (fabs(place - middle) <= half - margin)
    return middle;
  double slack = half - margin * 1.5;
  return extent <= 2 * slack ? extent / 2 : CLAMP(place, MAX(slack, 0), extent - MAX(slack, 0));
}

SbCamera sb_tree_view_reveal(const SbTreeView *view, guint32 node, double least_zoom)
{
  const SbTreeLayout *layout = view->layout;
  SbCamera camera = view->camera;
  camera.zoom = MAX(camera.zoom, least_zoom);
  SbTreeView seen = sb_tree_view(layout, view->area, camera);
  node = sb_tree_layout_stand_in(layout, node);
  double margin = layout->metrics.leaf_height * camera.zoom;
  camera.x = bring_in(camera.x, layout->x[node], view->area.width / 2 / seen.x_scale,
                      margin / seen.x_scale, layout->width);
  camera.y = bring_in(camera.y, layout->shape->depth[node], view->area.height / 2 / seen.pitch,
                      margin / seen.pitch, layout->n_rows - 1);
  return camera;
}

double sb_tree_view_scale(const SbTreeView *view, guint32 level)
{
  const SbTreeMetrics *metrics = &view->layout->metrics;
  if (view->camera.zoom >= SB_LABEL_ZOOM)
    return view->camera.zoom;
  double across = view->layout->closest[level] * view->x_scale /
                  (MAX(metrics->inner_width, metrics->leaf_width) + 10);
  double down = view->pitch / (metrics->inner_height + 24);
  return MAX(view->camera.zoom, MIN(LEGIBLE_SCALE, MIN(across, down)));
}

SbPoint sb_tree_view_centre(const SbTreeView *view, guint32 node)
{
  node = sb_tree_layout_stand_in(view->layout, node);
  SbPoint centre = {sb_tree_view_x(view, view->layout->x[node]),
                    sb_tree_view_y(view, view->layout->shape->depth[node])};
  return sb_transition_joint(view->transition, node, centre);
}

SbRect sb_tree_view_node(const SbTreeView *view, guint32 node)
{
  const SbTreeLayout *layout = view->layout;
  const SbTreeMetrics *metrics = &layout->metrics;
  node = sb_tree_layout_stand_in(layout, node);
  double scale = sb_tree_view_scale(view, layout->shape->depth[node]);
  SbPoint centre = sb_tree_view_centre(view, node);
  if (layout->shape->n_children[node] == 0)
    return sb_rect_around(centre, metrics->leaf_width * scale, metrics->leaf_height * scale);
  return sb_rect_around(centre, metrics->inner_width * scale, metrics->inner_height * scale);
}

/* How far above its node the middle of a label in this row is, from 0. */
static double label_rise(const SbTreeView *view, guint row)
{
  const SbTreeMetrics *metrics = &view->layout->metrics;
  return (metrics->inner_height / 2 + 7 + metrics->label_height / 2 +
          row * (metrics->label_height + SB_LABEL_GAP)) *
         view->camera.zoom;
}

static guint label_rows(const SbTreeView *view, guint32 level)
{
  const SbTreeMetrics *metrics = &view->layout->metrics;
  return view->layout->closest[level] >= metrics->label_width + SB_LABEL_GAP ? 1
                                                                             : metrics->label_rows;
}

static double label_share(const SbTreeView *view, guint32 node)
{
  const SbTreeLayout *layout = view->layout;
  const SbShape *shape = layout->shape;
  if (layout->metrics.edges != SB_EDGES_STAGGERED)
    return SB_LABEL_SHARE;

  guint32 parent = shape->parent[node];
  /* The middle one of three has room only where its neighbours have spread. */
  gboolean is_low = sb_shape_index(shape, node) + 2 == shape->n_children[parent];
  double needed = (layout->metrics.label_width + SB_LABEL_GAP) * view->camera.zoom / SB_LABEL_SHARE;
  for (guint32 i = 1; i < shape->n_children[parent]; i++) {
    double gap = layout->x[sb_shape_child(shape, parent, i)] -
                 layout->x[sb_shape_child(shape, parent, i - 1)];
    if (gap * view->x_scale < needed)
      return is_low ? SB_LOW_LABEL_SHARE : SB_HIGH_LABEL_SHARE;
  }
  return SB_LABEL_SHARE;
}

/* A high label moves aside as far as it must to leave the low one's edge in sight. */
static double beside_low_edge(const SbTreeView *view, guint32 node, double x)
{
  const SbShape *shape = view->layout->shape;
  guint32 parent = shape->parent[node];
  guint32 low = sb_shape_child(shape, parent, shape->n_children[parent] - 2);
  double edge = sb_mix(sb_tree_view_centre(view, parent).x, sb_tree_view_centre(view, low).x,
                       SB_HIGH_LABEL_SHARE);
  double reach = (view->layout->metrics.label_width + SB_LABEL_GAP) / 2 * view->camera.zoom;
  return sb_shape_index(shape, node) == 0 ? MIN(x, edge - reach) : MAX(x, edge + reach);
}

SbRect sb_tree_view_label(const SbTreeView *view, guint32 node)
{
  const SbTreeLayout *layout = view->layout;
  const SbTreeMetrics *metrics = &layout->metrics;
  node = sb_tree_layout_stand_in(layout, node);
  SbPoint centre = sb_tree_view_centre(view, node);
  guint32 level = layout->shape->depth[node];
  if (metrics->edges == SB_EDGES_BENT) {
    guint32 place =
        sb_tree_layout_first_from(layout, level, layout->x[node]) - layout->level_start[level];
    centre.y -= label_rise(view, place % label_rows(view, level));
  } else if (node > 0) {
    SbPoint parent = sb_tree_view_centre(view, layout->shape->parent[node]);
    SbPoint on_edge = sb_point_mix(parent, centre, label_share(view, node));
    /* There the edges run from the foot of one node to the head of the next. */
    if (metrics->has_close_rows)
      on_edge.y =
          sb_mix(parent.y, centre.y, 0.5) +
          (view->pitch - metrics->inner_height * view->camera.zoom) * (SB_LABEL_SHARE - 0.5);
    if (label_share(view, node) == SB_HIGH_LABEL_SHARE)
      on_edge.x = beside_low_edge(view, node, on_edge.x);
    centre = on_edge;
  }
  return sb_rect_around(centre, metrics->label_width * view->camera.zoom,
                        metrics->label_height * view->camera.zoom);
}

SbPoint sb_tree_view_cut(const SbTreeView *view, guint32 node, double *angle)
{
  const SbTreeMetrics *metrics = &view->layout->metrics;
  const SbShape *shape = view->layout->shape;
  SbPoint from = sb_tree_view_centre(view, shape->parent[node]);
  SbPoint to = sb_tree_view_bend(view, node);
  if (metrics->has_close_rows) {
    double scale = MAX(sb_tree_view_scale(view, shape->depth[node]), 0.5);
    from.y += metrics->inner_height / 2 * scale;
    if (metrics->edges != SB_EDGES_BENT)
      to.y -= metrics->inner_height / 2 * scale;
  }
  *angle = atan2(to.y - from.y, to.x - from.x);
  if (metrics->edges == SB_EDGES_BENT || metrics->has_sparse_labels)
    return sb_point_mix(from, to, 0.68);
  return sb_point_mix(from, to,
                      label_share(view, node) == SB_LABEL_SHARE
                          ? 0.39
                          : (SB_HIGH_LABEL_SHARE + SB_LOW_LABEL_SHARE) / 2);
}

SbRect sb_tree_view_box(const SbTreeView *view, guint32 node, SbEdgeSeat seat)
{
  double zoom = view->camera.zoom;
  if (seat == SB_SEAT_LINE)
    return sb_rect_around(sb_tree_view_cut(view, node, &(double){0}), 24 * zoom, 24 * zoom);

  SbRect box = sb_tree_view_label(view, node);
  double bracket = 8 * zoom;
  double half = box.width / 2;
  double tag = view->layout->metrics.tag_width * zoom;
  if (seat == SB_SEAT_PAIR_LEFT || seat == SB_SEAT_PAIR_RIGHT)
    return (SbRect){box.x + (seat == SB_SEAT_PAIR_LEFT ? bracket : half + 2 * zoom), box.y,
                    half - bracket - 2 * zoom, box.height};
  if (seat == SB_SEAT_TAG)
    return (SbRect){box.x, box.y, tag, box.height};
  return (SbRect){box.x + tag, box.y, box.width - tag, box.height};
}

SbPoint sb_tree_view_bend(const SbTreeView *view, guint32 node)
{
  const SbTreeMetrics *metrics = &view->layout->metrics;
  SbPoint bend = sb_tree_view_centre(view, node);
  if (metrics->edges == SB_EDGES_BENT && view->camera.zoom >= SB_LABEL_ZOOM)
    bend.y -= label_rise(view, label_rows(view, view->layout->shape->depth[node]) - 1) +
              metrics->label_height / 2 * view->camera.zoom;
  return bend;
}

guint32 sb_tree_view_hit(const SbTreeView *view, SbPoint point, double slack)
{
  SbTreeView settled = *view;
  settled.transition = NULL;
  double level = round(sb_tree_view_level(view, point.y));
  level = CLAMP(level, 0, view->layout->n_levels - 1);
  guint32 node =
      sb_tree_layout_nearest(view->layout, (guint32)level, sb_tree_view_layout_x(view, point.x));
  return sb_rect_contains(sb_rect_grow(sb_tree_view_node(&settled, node), slack), point)
             ? node
             : SB_NO_NODE;
}

static double distance_to_line(SbPoint point, SbPoint from, SbPoint to)
{
  SbPoint along = {to.x - from.x, to.y - from.y};
  double share = ((point.x - from.x) * along.x + (point.y - from.y) * along.y) /
                 MAX(along.x * along.x + along.y * along.y, 1);
  SbPoint nearest = sb_point_mix(from, to, CLAMP(share, 0, 1));
  return hypot(point.x - nearest.x, point.y - nearest.y);
}

guint32 sb_tree_view_hit_edge(const SbTreeView *view, SbPoint point, double slack)
{
  const SbTreeLayout *layout = view->layout;
  double level = ceil(sb_tree_view_level(view, point.y));
  if (level < 1 || level >= layout->n_levels)
    return SB_NO_NODE;

  guint32 found = SB_NO_NODE;
  for (guint32 place = layout->level_start[(guint32)level];
       place < layout->level_start[(guint32)level + 1]; place++) {
    guint32 node = layout->shown[place];
    SbPoint bend = sb_tree_view_bend(view, node);
    double distance =
        MIN(distance_to_line(point, sb_tree_view_centre(view, layout->shape->parent[node]), bend),
            distance_to_line(point, bend, sb_tree_view_centre(view, node)));
    if (distance < slack) {
      slack = distance;
      found = node;
    }
  }
  return found;
}
