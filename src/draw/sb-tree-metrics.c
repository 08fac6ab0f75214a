#include "sb-tree-metrics.h"

#include "sb-text.h"
#include "sb-type.h"

#define LEAVES_WITH_STRAIGHT_EDGES 8

SbTreeMetrics sb_tree_metrics(const SbTreePanel *panel)
{
  double inner_text = sb_type_width(SB_FONT_VALUE, panel->widest_inner);
  SbTreeMetrics metrics = {
      .leaf_width = MAX(44, sb_type_width(SB_FONT_VALUE, panel->widest_leaf) + 20),
      .leaf_height = 34,
      .inner_width =
          panel->has_triangles ? MAX(66, inner_text * 1.5 + 18) : MAX(48, inner_text + 12),
      .inner_height = panel->has_triangles ? 56 : 48,
      .variable_width = sb_type_width(SB_FONT_LABEL, panel->widest_variable) + 6,
      .pitch = 96,
      .label_rows = 1,
  };

  double label_text = MAX(sb_type_width(SB_FONT_STRONG_LABEL, panel->widest_edge[0]),
                          sb_type_width(SB_FONT_LABEL, panel->widest_edge[1]));
  if (label_text > 0) {
    metrics.label_width = label_text + 10;
    metrics.label_height = SB_CHIP_HEIGHT;
    metrics.elbows = panel->shape->n_leaves > LEAVES_WITH_STRAIGHT_EDGES;
    metrics.label_rows = metrics.elbows ? 2 : 1;
    metrics.pitch =
        metrics.inner_height + (metrics.label_height + SB_LABEL_GAP) * metrics.label_rows + 51;
  }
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
    double width = sb_type_width(SB_FONT_STRONG_LABEL, name);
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
