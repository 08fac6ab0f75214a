/* How much room the parts of a tree need, at zoom 1. Layout and painter both go by this. */
#pragma once

#include "sb-pen.h"
#include "sb-scene.h"

#define SB_CHIP_HEIGHT 22.0
#define SB_LABEL_GAP 7.0
#define SB_ROW_GAP 5.0 /* between compact nodes */
#define SB_ASIDE_GAP 6.0
#define SB_NAME_CHARACTERS 20
#define SB_BOARD_FRAME 31.0 /* what a node is higher than its board */

/* How far down a straight edge its label sits. */
#define SB_LABEL_SHARE 0.62
#define SB_HIGH_LABEL_SHARE 0.37
#define SB_LOW_LABEL_SHARE 0.7

/* How the labels of neighbouring edges keep clear of each other. */
typedef enum {
  SB_EDGES_STRAIGHT,  /* all at one height */
  SB_EDGES_STAGGERED, /* straight too, but close siblings take turns at two heights */
  SB_EDGES_BENT,      /* labels stand right above their nodes */
} SbEdgeStyle;

typedef struct {
  double leaf_width;
  double leaf_height;
  double inner_width;
  double inner_height;
  double label_width; /* on an edge; 0 if there are none */
  double label_height;
  double variable_width; /* of one value */
  double pitch;          /* from one level to the next */
  SbEdgeStyle edges;
  gboolean has_close_rows;    /* an edge between the centres would pass behind the neighbours */
  gboolean has_sparse_labels; /* so few that neighbours need not make room for them */
  gboolean has_live_boards;   /* their squares are clicked, or written in */
  gboolean is_flat;           /* inner nodes are as low as leaves */
  gboolean is_compact;        /* small nodes in close rows */
  guint label_rows;           /* with 2, neighbours take turns, which packs a wide tree tighter */
  double tag_width;           /* of the label of a blank; the note has the rest */
} SbTreeMetrics;

/* How far a node, with everything that belongs to it, reaches from its centre. */
typedef struct {
  float left;
  float right;
} SbReach;

SbTreeMetrics sb_tree_metrics(const SbScene *scene);
SbReach sb_tree_metrics_reach(const SbTreeMetrics *metrics, const SbNodeLook *look,
                              gboolean is_leaf);

SbPoint sb_tree_metrics_board(const SbTreePanel *panel);

/* The width of "α" or "α …" before a variable's values. */
double sb_tree_metrics_variable_head(const SbVariable *variable);
