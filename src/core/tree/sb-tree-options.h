/* The game tree's options: which algorithm, and by which course's rules. */
#pragma once

#include "sb-tree.h"

typedef enum {
  SB_TREE_ALGORITHM,
  SB_TREE_ROOT,
  SB_TREE_DEPTH,
  SB_TREE_CUT,
  SB_TREE_DIRECTION,
  SB_TREE_VALUES,
  SB_TREE_BOUNDS,
  SB_TREE_WINDOWS,
  SB_TREE_SHAPES,
  SB_TREE_STRATEGY,
  SB_TREE_N_OPTIONS,
} SbTreeOption;

typedef enum { SB_ALGORITHM_ALPHA_BETA, SB_ALGORITHM_MINIMAX } SbAlgorithm;
typedef enum { SB_RETURN_SOFT, SB_RETURN_OWN_BOUND, SB_RETURN_HARD } SbReturn;
typedef enum { SB_SHAPES_MAX_SQUARE, SB_SHAPES_MAX_CIRCLE, SB_SHAPES_TRIANGLES } SbShapes;

/* The options in the form in which the code asks for them. */
typedef struct {
  gboolean prunes;
  SbPlayer root;
  guint32 depth_limit; /* G_MAXUINT32 for none */
  gboolean strict;
  gboolean right_to_left;
  SbReturn returns;
  gboolean marks_bounds;
  gboolean windows_at_nodes;
  SbShapes shapes;
  gboolean shows_strategy;
} SbTreeRules;

extern const SbOption sb_tree_options[];
extern const SbPreset sb_tree_presets[];

SbTreeRules sb_tree_rules(const SbOptions *options);

/* Whether the search ends at this node: at a leaf, or at the depth limit. */
static inline gboolean sb_tree_ends_at(const SbTree *tree, const SbTreeRules *rules, guint32 node)
{
  return tree->shape->n_children[node] == 0 || tree->shape->depth[node] >= rules->depth_limit;
}

static inline gboolean sb_tree_is_max(const SbTree *tree, const SbTreeRules *rules, guint32 node)
{
  return sb_tree_player(tree, node, rules->root) == SB_PLAYER_MAX;
}

/* The child that the search takes in this turn, from 0. */
static inline guint32 sb_tree_child_in_turn(const SbTree *tree, const SbTreeRules *rules,
                                            guint32 node, guint32 turn)
{
  guint32 last = tree->shape->n_children[node] - 1;
  return sb_shape_child(tree->shape, node, rules->right_to_left ? last - turn : turn);
}

/* The inverse: in which turn the search takes this node. */
static inline guint32 sb_tree_turn_of(const SbTree *tree, const SbTreeRules *rules, guint32 node)
{
  guint32 index = sb_shape_index(tree->shape, node);
  return rules->right_to_left ? tree->shape->n_children[tree->shape->parent[node]] - 1 - index
                              : index;
}
