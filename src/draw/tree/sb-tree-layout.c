#include "sb-tree-layout.h"

#include <math.h>

#define SIBLING_GAP 16.0
#define COUSIN_GAP 26.0
#define SLANT_ROOM 1.25
#define PACKING 0.55 /* of both gaps, where labels are packed too */

/* While the layout is built, x holds each node's place relative to its siblings. */
typedef struct {
  double offset; /* to add to everything below */
  double shift;  /* with `change`, spreads a move over the siblings in between */
  double change;
  guint32 thread;   /* continues a contour where the subtree ends; 0 for none */
  guint32 ancestor; /* which sibling's subtree this contour node is in; 0 for itself */
} Work;

typedef struct {
  SbTreeLayout *layout;
  const SbShape *shape;
  Work *work;
} Walker;

/* One side of a subtree, followed downwards. */
typedef struct {
  guint32 node;
  double offset;
} Contour;

static guint32 shown_children(const SbTreeLayout *layout, guint32 node)
{
  return sb_tree_layout_is_folded(layout, node) ? 0 : layout->shape->n_children[node];
}

SbReach sb_tree_layout_reach(const SbTreeLayout *layout, guint32 node)
{
  if (layout->reach != NULL)
    return layout->reach[node];
  const SbTreeMetrics *metrics = &layout->metrics;
  float half =
      (float)(layout->shape->n_children[node] == 0 ? metrics->leaf_width : metrics->inner_width) /
      2;
  return (SbReach){half, half};
}

static double distance(const SbTreeLayout *layout, guint32 left, guint32 right, gboolean siblings)
{
  const SbTreeMetrics *metrics = &layout->metrics;
  double gap = (siblings ? SIBLING_GAP : COUSIN_GAP) *
               (metrics->label_rows > 1 || metrics->has_live_boards ? PACKING : 1);
  double nodes =
      sb_tree_layout_reach(layout, left).right + sb_tree_layout_reach(layout, right).left + gap;
  if (metrics->has_sparse_labels)
    return nodes;
  if (metrics->edges == SB_EDGES_BENT)
    return MAX(nodes, metrics->label_width / metrics->label_rows + SB_LABEL_GAP);

  double labels = metrics->label_width + SB_LABEL_GAP;
  /* Straight edges of siblings converge, so their labels are closer than the nodes. */
  if (!siblings)
    return MAX(nodes, labels);
  if (metrics->edges == SB_EDGES_STRAIGHT)
    return MAX(nodes, labels / SB_LABEL_SHARE);
  /* Only a fan of leaves is sure to hang right below its parent, and not to slant. */
  if (layout->shape->size[layout->shape->parent[left]] ==
      layout->shape->n_children[layout->shape->parent[left]] + 1)
    return MAX(nodes, labels / (2 * SB_LOW_LABEL_SHARE));
  labels *= SLANT_ROOM;
  return MAX(nodes, labels);
}

/* The root is nobody's child, so 0 can mean that the contour ends. */
static guint32 below(const Walker *walker, guint32 node, gboolean rightmost)
{
  guint32 count = shown_children(walker->layout, node);
  if (count == 0)
    return walker->work[node].thread;
  return sb_shape_child(walker->shape, node, rightmost ? count - 1 : 0);
}

static void descend(const Walker *walker, Contour *contour, guint32 next)
{
  contour->offset += walker->work[contour->node].offset;
  contour->node = next;
}

static void move_subtree(Walker *walker, guint32 blocker, guint32 node, double by)
{
  Work *work = walker->work;
  double share =
      by / (sb_shape_index(walker->shape, node) - sb_shape_index(walker->shape, blocker));
  work[node].change -= share;
  work[node].shift += by;
  work[blocker].change += share;
  work[node].offset += by;
  walker->layout->x[node] += by;
}

static void continue_contour(Walker *walker, Contour shorter, Contour longer, guint32 next)
{
  Work *end = &walker->work[shorter.node];
  end->thread = next;
  end->offset = longer.offset + walker->work[longer.node].offset - shorter.offset;
}

/* Pushes the node's subtree to the right until it clears the subtrees of its elder siblings. */
static void separate(Walker *walker, guint32 node, guint32 elder, guint32 eldest, guint32 *deepest)
{
  const double *x = walker->layout->x;
  Contour inner_left = {elder, 0};
  Contour outer_left = {eldest, 0};
  Contour inner_right = {node, 0};
  Contour outer_right = {node, 0};
  guint32 next_left = below(walker, elder, TRUE);
  guint32 next_right = below(walker, node, FALSE);

  while (next_left != 0 && next_right != 0) {
    descend(walker, &inner_left, next_left);
    descend(walker, &inner_right, next_right);
    descend(walker, &outer_left, below(walker, outer_left.node, FALSE));
    descend(walker, &outer_right, below(walker, outer_right.node, TRUE));
    walker->work[outer_right.node].ancestor = node;

    double overlap = x[next_left] + inner_left.offset - x[next_right] - inner_right.offset +
                     distance(walker->layout, next_left, next_right, FALSE);
    if (overlap > 0) {
      guint32 owner = walker->work[next_left].ancestor;
      gboolean is_sibling =
          owner != 0 && walker->shape->parent[owner] == walker->shape->parent[node];
      move_subtree(walker, is_sibling ? owner : *deepest, node, overlap);
      inner_right.offset += overlap;
      outer_right.offset += overlap;
    }
    next_left = below(walker, next_left, TRUE);
    next_right = below(walker, next_right, FALSE);
  }

  if (next_left != 0)
    continue_contour(walker, outer_right, inner_left, next_left);
  if (next_right != 0) {
    continue_contour(walker, outer_left, inner_right, next_right);
    *deepest = node;
  }
}

/* Expects each child centred over its own children, and leaves the node so. */
static void place_children(Walker *walker, guint32 node, guint32 count)
{
  double *x = walker->layout->x;
  const guint32 *children = &walker->shape->by_level[walker->shape->first_child[node]];
  guint32 deepest = children[0];
  for (guint32 i = 1; i < count; i++) {
    double place =
        x[children[i - 1]] + distance(walker->layout, children[i - 1], children[i], TRUE);
    walker->work[children[i]].offset = place - x[children[i]];
    x[children[i]] = place;
    separate(walker, children[i], children[i - 1], children[0], &deepest);
  }

  double shift = 0;
  double change = 0;
  for (guint32 i = count; i-- > 0;) {
    Work *work = &walker->work[children[i]];
    x[children[i]] += shift;
    work->offset += shift;
    change += work->change;
    shift += work->shift + change;
  }
  x[node] = (x[children[0]] + x[children[count - 1]]) / 2;
}

static void start_at_zero(SbTreeLayout *layout)
{
  double left = INFINITY;
  double right = -INFINITY;
  for (guint32 node = 0; node < layout->shape->n_nodes; node++) {
    if (isnan(layout->x[node]))
      continue;
    SbReach reach = sb_tree_layout_reach(layout, node);
    left = MIN(left, layout->x[node] - MAX(reach.left, layout->metrics.label_width / 2));
    right = MAX(right, layout->x[node] + MAX(reach.right, layout->metrics.label_width / 2));
  }
  for (guint32 node = 0; node < layout->shape->n_nodes; node++)
    layout->x[node] -= left;
  layout->width = right - left;
}

static void make_absolute(Walker *walker)
{
  SbTreeLayout *layout = walker->layout;
  const SbShape *shape = walker->shape;
  for (guint32 node = 1; node < shape->n_nodes; node++) {
    if (isnan(layout->x[node]))
      continue;
    layout->x[node] += walker->work[shape->parent[node]].offset;
    walker->work[node].offset += walker->work[shape->parent[node]].offset;
  }
  start_at_zero(layout);
}

static void list_shown(SbTreeLayout *layout)
{
  const SbShape *shape = layout->shape;
  layout->shown = g_new(guint32, shape->n_nodes);
  layout->level_start = g_new0(guint32, shape->height + 2);
  layout->closest = g_new(double, shape->height + 1);
  guint32 count = 0;
  for (guint32 level = 0; level <= shape->height; level++) {
    double previous = -INFINITY;
    layout->closest[level] = INFINITY;
    for (guint32 i = shape->level_start[level]; i < shape->level_start[level + 1]; i++) {
      double x = layout->x[shape->by_level[i]];
      if (isnan(x))
        continue;
      layout->shown[count++] = shape->by_level[i];
      layout->closest[level] = MIN(layout->closest[level], x - previous);
      layout->n_levels = level + 1;
      previous = x;
    }
    layout->level_start[level + 1] = count;
  }
}

static void apply_folds(SbTreeLayout *layout, GHashTable *folds, guint open_levels)
{
  const SbShape *shape = layout->shape;
  layout->folded = g_new0(guint8, shape->n_nodes);
  for (guint32 node = 0; node < shape->n_nodes; node++) {
    gboolean is_deep = open_levels > 0 && shape->depth[node] >= open_levels;
    gboolean is_on_the_way =
        layout->opened.part != SB_PART_NONE && sb_shape_contains(shape, node, layout->opened.id);
    gboolean is_toggled =
        folds != NULL && g_hash_table_contains(folds, GUINT_TO_POINTER(shape->key[node]));
    if (shape->n_children[node] == 0 || (is_deep && !is_on_the_way) == is_toggled)
      continue;
    layout->folded[node] = TRUE;
    for (guint32 last = node + shape->size[node] - 1; node < last;)
      layout->x[++node] = NAN;
  }
}

/* Each row starts at the left, so that no node moves when another is added. */
static void place_in_rows(SbTreeLayout *layout, guint places)
{
  const SbShape *shape = layout->shape;
  double pitch = layout->metrics.leaf_width + SB_ROW_GAP;
  layout->width = places * pitch;
  layout->x[0] = layout->width / 2;
  for (guint32 node = 1; node < shape->n_nodes; node++) {
    if (!isnan(layout->x[node]))
      layout->x[node] = (sb_shape_index(shape, node) + 0.5) * pitch;
  }
}

static gboolean has_one_family_per_level(const SbTreeLayout *layout)
{
  for (guint32 level = 1; level < layout->n_levels; level++) {
    guint32 first = layout->shown[layout->level_start[level]];
    guint32 last = layout->shown[layout->level_start[level + 1] - 1];
    if (layout->shape->parent[first] != layout->shape->parent[last])
      return FALSE;
  }
  return TRUE;
}

/* A tree that is open along one path is then no wider than one family, and its rows stand still
 * while the path moves on. */
static void centre_levels(SbTreeLayout *layout)
{
  for (guint32 level = 0; level < layout->n_levels; level++) {
    guint32 start = layout->level_start[level];
    guint32 end = layout->level_start[level + 1];
    double middle = (layout->x[layout->shown[start]] + layout->x[layout->shown[end - 1]]) / 2;
    for (guint32 i = start; i < end; i++)
      layout->x[layout->shown[i]] -= middle;
  }
  start_at_zero(layout);
}

static gboolean place_tidily(SbTreeLayout *layout, const SbScene *scene, SbProgress *progress,
                             GError **error)
{
  const SbShape *shape = layout->shape;
  g_autofree Work *work = g_new0(Work, shape->n_nodes);
  Walker walker = {layout, shape, work};
  for (guint32 node = shape->n_nodes; node-- > 0;) {
    if (!sb_progress_tick(progress, shape->n_nodes - node, shape->n_nodes, error))
      return FALSE;
    if (isnan(layout->x[node]))
      continue;
    if (layout->reach != NULL) {
      SbNodeLook look = {0};
      scene->tree.look(scene, node, SB_DETAIL_ROOM, &look);
      layout->reach[node] =
          sb_tree_metrics_reach(&layout->metrics, &look, shape->n_children[node] == 0);
    }
    if (shown_children(layout, node) > 0)
      place_children(&walker, node, shape->n_children[node]);
  }
  make_absolute(&walker);
  return TRUE;
}

gboolean sb_tree_layout_suits(const SbTreeLayout *layout, const SbScene *scene)
{
  return layout->shape == scene->tree.shape &&
         sb_target_equal(layout->opened, scene->tree.followed);
}

SbTreeLayout *sb_tree_layout_new(const SbScene *scene, GHashTable *folds, SbProgress *progress,
                                 GError **error)
{
  const SbTreePanel *panel = &scene->tree;
  const SbShape *shape = panel->shape;
  g_autoptr(SbTreeLayout) layout = g_new0(SbTreeLayout, 1);
  layout->shape = sb_shape_ref(panel->shape);
  layout->metrics = sb_tree_metrics(scene);
  layout->opened = panel->followed;
  layout->x = g_new0(double, shape->n_nodes);
  if (panel->has_asides)
    layout->reach = g_new0(SbReach, shape->n_nodes);
  if (panel->open_levels > 0 || (folds != NULL && g_hash_table_size(folds) > 0))
    apply_folds(layout, folds, panel->open_levels);

  if (panel->row_places > 0)
    place_in_rows(layout, panel->row_places);
  else if (!place_tidily(layout, scene, progress, error))
    return NULL;
  list_shown(layout);
  if (layout->opened.part != SB_PART_NONE && has_one_family_per_level(layout))
    centre_levels(layout);
  layout->n_rows = MAX(layout->n_levels, panel->reserved_levels);
  return g_steal_pointer(&layout);
}

void sb_tree_layout_free(SbTreeLayout *layout)
{
  sb_shape_unref(layout->shape);
  g_free(layout->x);
  g_free(layout->reach);
  g_free(layout->folded);
  g_free(layout->shown);
  g_free(layout->level_start);
  g_free(layout->closest);
  g_free(layout);
}

guint32 sb_tree_layout_stand_in(const SbTreeLayout *layout, guint32 node)
{
  while (isnan(layout->x[node]))
    node = layout->shape->parent[node];
  return node;
}

guint32 sb_tree_layout_first_from(const SbTreeLayout *layout, guint32 level, double x)
{
  guint32 low = layout->level_start[level];
  guint32 high = layout->level_start[level + 1];
  while (low < high) {
    guint32 middle = low + (high - low) / 2;
    if (layout->x[layout->shown[middle]] < x)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

guint32 sb_tree_layout_nearest(const SbTreeLayout *layout, guint32 level, double x)
{
  guint32 place = sb_tree_layout_first_from(layout, level, x);
  guint32 right = layout->shown[MIN(place, layout->level_start[level + 1] - 1)];
  guint32 left = layout->shown[MAX(place, layout->level_start[level] + 1) - 1];
  return x - layout->x[left] <= layout->x[right] - x ? left : right;
}
