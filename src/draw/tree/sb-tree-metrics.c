#include "sb-tree-metrics.h"

#include "sb-boxes.h"
#include "sb-moment.h"
#include "sb-text-style.h"
#include "sb-text.h"

#define WIDEST_WITH_STRAIGHT_EDGES 1100.0
#define MOST_STAGGERED_LEAVES 13
#define MOST_STAGGERED_SIBLINGS 3
#define STAGGERED_PITCH 160.0

/* Paper leaves room for handwriting. */
static void size_boxes(const SbScene *scene, SbTreeMetrics *metrics)
{
  guint seats = 0;
  for (const SbEdgeBox *box = scene->tree.edge_boxes; box->ask != 0; box++)
    seats |= 1U << box->seat;
  if ((seats & ~(1U << SB_SEAT_LINE)) == 0)
    return;

  gboolean is_handwritten =
      !scene->interaction->on_screen && scene->interaction->secrecy != SB_RESULTS_REVEALED;
  double number =
      sb_font_width(SB_FONT_LABEL, scene->tree.widest_variable) + (is_handwritten ? 12 : 2);
  metrics->label_height = is_handwritten ? 32 : 25;
  metrics->tag_width = scene->tree.board_rows > 0 ? 32 : 26;
  if (scene->tree.board_rows > 0)
    metrics->label_width = seats >> SB_SEAT_NOTE & 1 ? 2 * metrics->tag_width : metrics->tag_width;
  else
    metrics->label_width = 2 * MAX(number, is_handwritten ? 26 : 22) + 24;
}

static gboolean can_stagger(const SbShape *shape)
{
  for (guint32 node = 0; shape->n_leaves <= MOST_STAGGERED_LEAVES && node < shape->n_nodes;
       node++) {
    if (shape->n_children[node] > MOST_STAGGERED_SIBLINGS)
      return FALSE;
  }
  return shape->n_leaves <= MOST_STAGGERED_LEAVES;
}

static SbEdgeStyle choose_edges(const SbScene *scene, double label_width, gboolean has_boxes)
{
  const SbShape *shape = scene->tree.shape;
  if (scene->tree.board_rows > 0 && has_boxes)
    return SB_EDGES_BENT;
  if (shape->n_leaves * (label_width + SB_LABEL_GAP) / SB_LABEL_SHARE <= WIDEST_WITH_STRAIGHT_EDGES)
    return SB_EDGES_STRAIGHT;
  /* A staggered label may hide part of the next edge, which only a cursor makes up for. */
  return has_boxes && scene->interaction->on_screen && can_stagger(shape) ? SB_EDGES_STAGGERED
                                                                          : SB_EDGES_BENT;
}

SbPoint sb_tree_metrics_board(const SbTreePanel *panel)
{
  double side = panel->board_columns <= 3 ? 19 : 12;
  if (panel->shows_all_boxes)
    side *= 1.6; /* for handwriting */
  return (SbPoint){side * panel->board_columns, side * panel->board_rows};
}

static SbTreeMetrics compact_metrics(const SbTreePanel *panel)
{
  double width = MAX(30, sb_font_width(SB_FONT_HEADING, panel->widest_leaf) + 13);
  return (SbTreeMetrics){.leaf_width = width,
                         .leaf_height = 28,
                         .inner_width = width,
                         .inner_height = 28,
                         .pitch = 52,
                         .is_compact = TRUE,
                         .has_close_rows = TRUE,
                         .label_rows = 1};
}

SbTreeMetrics sb_tree_metrics(const SbScene *scene)
{
  const SbTreePanel *panel = &scene->tree;
  if (panel->row_places > 0)
    return compact_metrics(panel);
  double inner_text = sb_font_width(SB_FONT_VALUE, panel->widest_inner);
  SbTreeMetrics metrics = {
      .leaf_width = MAX(44, sb_font_width(SB_FONT_VALUE, panel->widest_leaf) + 20),
      .leaf_height = 34,
      .inner_width =
          panel->has_triangles ? MAX(66, inner_text * 1.5 + 18) : MAX(48, inner_text + 12),
      .inner_height = panel->has_triangles ? 56 : 48,
      .variable_width = sb_font_width(SB_FONT_LABEL, panel->widest_variable) + 6,
      .has_live_boards = panel->board_rows > 0 && panel->node_ask != 0,
      .has_close_rows = panel->followed.part != SB_PART_NONE || panel->board_rows > 0,
      .has_sparse_labels = panel->followed.part != SB_PART_NONE,
      .is_flat = panel->is_flat,
      .label_rows = 1,
  };

  /* A circle should stay one, and not look like a leaf. */
  if (!panel->has_triangles)
    metrics.inner_height = MIN(metrics.inner_width, 76);
  if (panel->board_rows > 0) {
    metrics.inner_width = MAX(metrics.inner_width, sb_tree_metrics_board(panel).x + 10);
    metrics.inner_height = sb_tree_metrics_board(panel).y + SB_BOARD_FRAME;
  }
  if (panel->is_flat)
    metrics.inner_height = metrics.leaf_height;
  if (panel->is_uniform) {
    metrics.leaf_width = metrics.inner_width;
    metrics.leaf_height = metrics.inner_height;
  }
  metrics.pitch = metrics.inner_height +
                  ((panel->is_uniform || panel->is_flat) && panel->board_rows == 0 ? 20 : 48);

  double label_text = MAX(sb_font_width(SB_FONT_STRONG_LABEL, panel->widest_edge[0]),
                          sb_font_width(SB_FONT_LABEL, panel->widest_edge[1]));
  if (label_text > 0) {
    metrics.label_width = label_text + 10;
    metrics.label_height = SB_CHIP_HEIGHT;

  } else {
    size_boxes(scene, &metrics);
  }
  if (metrics.label_width > 0 && !metrics.has_sparse_labels) {
    metrics.edges = choose_edges(scene, metrics.label_width, label_text == 0);
    if (metrics.edges != SB_EDGES_STRAIGHT && (label_text > 0 || panel->board_rows == 0))
      metrics.label_rows = 2;
  }
  if (metrics.label_width > 0) {
    metrics.pitch =
        metrics.inner_height + (metrics.label_height + SB_LABEL_GAP) * metrics.label_rows + 47;
  }
  if (metrics.edges == SB_EDGES_STAGGERED)
    metrics.pitch = MAX(metrics.pitch, STAGGERED_PITCH);
  if (metrics.has_live_boards)
    metrics.pitch -= 20; /* no cut mark needs room there */
  if (metrics.has_sparse_labels)
    metrics.pitch = metrics.inner_height + 62;
  return metrics;
}

double sb_tree_metrics_variable_head(const SbVariable *variable)
{
  return variable->shortened ? 30 : 14;
}

SbReach sb_tree_metrics_reach(const SbTreeMetrics *metrics, const SbNodeLook *look,
                              gboolean is_leaf)
{
  double half = (is_leaf ? metrics->leaf_width : metrics->inner_width) / 2;
  SbReach reach = {(float)half, (float)half};
  if (look->name != NULL) {
    g_autofree char *name = sb_text_shorten(look->name, -1, SB_NAME_CHARACTERS);
    double width = sb_font_width(SB_FONT_STRONG_LABEL, name);
    if (is_leaf)
      reach.left = reach.right = (float)MAX(half, width / 2);
    else
      reach.left += (float)(SB_ASIDE_GAP + width);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(look->variables); i++) {
    const SbVariable *variable = &look->variables[i];
    double width =
        sb_tree_metrics_variable_head(variable) + variable->count * metrics->variable_width;
    if (variable->name != NULL)
      reach.right = (float)MAX(reach.right, half + SB_ASIDE_GAP + width);
  }
  return reach;
}
