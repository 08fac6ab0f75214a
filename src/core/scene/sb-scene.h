/* What a figure shows, in roles and words: no colours and no pixels. A tree is read through
 * accessors, so a frame costs only what is on screen. */
#pragma once

#include "sb-grid.h"
#include "sb-shape.h"
#include "sb-words.h"

#define SB_MAX_GRIDS 6

#define SB_MAX_NODE_SQUARES 42
#define SB_MAX_HISTORY 4
#define SB_MAX_EDGE_BOXES 6

typedef enum {
  SB_GLYPH_PILL,
  SB_GLYPH_SQUARE,
  SB_GLYPH_CIRCLE,
  SB_GLYPH_UP,
  SB_GLYPH_DOWN,
  SB_GLYPH_HEXAGON,
} SbGlyph;

/* A variable beside a node, with its earlier values struck through. */
typedef struct {
  const char *name;
  guint count;
  gboolean shortened; /* there were earlier values still */
  double values[SB_MAX_HISTORY];
} SbVariable;

typedef struct {
  SbGlyph glyph;
  SbSide side;
  SbRole role;
  SbRole edge_role;
  SbKey key;           /* of a node that moves to another place of the tree, while the edges stay */
  SbMark verdict;      /* right or wrong: a solution, or a try that has failed */
  gboolean hides_more; /* it has children that the shape leaves out */
  const char *name;
  char number[SB_NOTE_SIZE];     /* by which a sentence refers to it */
  char condition[SB_LABEL_SIZE]; /* under which the search leaves it early */
  gboolean tentative;            /* the text may still change, or is only an estimate */
  char text[SB_LABEL_SIZE];
  char edge_text[SB_LABEL_SIZE];
  SbVariable variables[2];

  guint8 squares[SB_MAX_NODE_SQUARES]; /* SbPieces */
  guint new_square;                    /* 1 + the one that the last move took; 0 for none */
} SbNodeLook;

typedef enum {
  SB_DETAIL_ROOM,  /* name and variables, at their widest in the whole run */
  SB_DETAIL_ROLES, /* all but the words */
  SB_DETAIL_FULL,
} SbDetail;

/* Where on an edge a question has its box. The pair and the tag with its note share one label. */
typedef enum {
  SB_SEAT_PAIR_LEFT, /* as in (3, ∞) */
  SB_SEAT_PAIR_RIGHT,
  SB_SEAT_TAG,
  SB_SEAT_NOTE,
  SB_SEAT_LINE, /* no box: the edge itself is clicked, and shows the answer */
} SbEdgeSeat;

typedef struct {
  guint ask;
  SbEdgeSeat seat;
} SbEdgeBox;

typedef struct SbMoment SbMoment;
typedef struct SbInteraction SbInteraction;

typedef struct {
  SbShape *shape; /* NULL if there is no tree */
  void (*look)(const SbScene *scene, guint32 node, SbDetail detail, SbNodeLook *look);
  const char *(*level)(const SbScene *scene, guint32 depth, SbSide *side); /* may be NULL */
  const char *(*level_note)(const SbScene *scene, guint32 depth); /* below that; may be NULL */
  const char *title;   /* above the root of a tree that is too small to look like one; or NULL */
  gboolean has_asides; /* whether SB_DETAIL_ROOM yields anything */
  gboolean has_triangles;
  gboolean has_live_edges; /* they can be clicked, though they have no boxes */
  gboolean is_uniform;     /* leaves are as large as inner nodes */
  gboolean is_flat;        /* inner nodes are as low as leaves */
  guint board_rows;        /* if set, every node holds a board */
  guint board_columns;
  gboolean is_rack;  /* the pieces are dropped, and a move is named by its column */
  guint open_levels; /* if set, deeper nodes start folded */
  /* The tree opens along the way down to this node, and the camera follows. Only that way has
   * labels on its edges. */
  SbTarget followed;
  /* If set, each level holds the children of one node, in a row of up to so many small places. */
  guint row_places;
  guint reserved_levels; /* room is kept for so many, so that the root stays where it is */
  char widest_level[SB_NOTE_SIZE];
  /* While practising: the question whose box is the node itself, and those on each edge. */
  guint node_ask;
  SbEdgeBox edge_boxes[SB_MAX_EDGE_BOXES + 1]; /* ended by the question 0 */
  gboolean shows_all_boxes; /* and not only those that the answers so far have opened */
  gboolean boxes_go_by_key; /* of their nodes, because the tree grows with the answers */
  /* Texts as wide as any of the whole run, so that nothing moves from step to step. */
  char widest_leaf[SB_LABEL_SIZE];
  char widest_inner[SB_LABEL_SIZE];
  char widest_variable[SB_LABEL_SIZE];
  char widest_edge[2][SB_LABEL_SIZE];
} SbTreePanel;

/* A copy of a value, which the step carries from one place to another. */
typedef struct {
  SbTarget from; /* none if the step carries nothing */
  SbTarget to;
  char text[SB_LABEL_SIZE];
} SbDelivery;

/* One earlier state of a heap. */
typedef struct {
  char title[SB_LABEL_SIZE];
  const double *values;
  guint count;
  guint heap_size;
  gboolean rest_is_sorted;
  SbMark mark;       /* while practising */
  gboolean is_blank; /* to be filled in by hand; it has no values */
} SbCard;

/* The history, along the foot of a figure. A screen shows as many of the latest cards as fit, and
 * paper all of them, in rows. */
typedef struct {
  guint n_cards; /* 0 if there is no strip */
  void (*look)(const SbScene *scene, guint index, SbCard *card);
  const char *title;
  guint most_values; /* on any card */
} SbStrip;

typedef enum {
  SB_TREE_ABOVE,
  SB_TREE_FIRST, /* above the grids, or to their left if a screen then shows both larger */
  SB_TREE_BELOW,
  SB_TREE_RIGHT,
} SbTreeSeat;

/* Valid as long as the moment and the interaction that it was made from. */
struct SbScene {
  const SbMoment *moment;
  const SbInteraction *interaction;
  SbTreePanel tree;
  SbGrid grids[SB_MAX_GRIDS];
  guint n_grids;
  SbStrip strip;
  /* For cards and small heaps, which hold bare keys. */
  const SbWords *words;
  char widest_key[SB_NUMBER_SIZE];
  char caption[2 * SB_LABEL_SIZE]; /* a sentence under the grids */
  SbTreeSeat tree_seat;
  gboolean tree_is_minor;    /* it is always shown whole, and the camera moves the grids */
  gboolean tree_is_overview; /* it never grows, and needs little room */

  SbTarget current;
  SbTarget landmarks[8]; /* bars and cells that are drawn however small they are */
  SbDelivery delivery;
  _Alignas(guint64) guint8 memo[1280]; /* what the topic works out once for its accessors */
};

static inline gpointer sb_scene_memo(const SbScene *scene)
{
  return (gpointer)scene->memo;
}

#define SB_MEMO(scene, Type)                                                                       \
  ((Type *)(G_STATIC_ASSERT_EXPR(sizeof(Type) <= sizeof((scene)->memo)), sb_scene_memo(scene)))

SbGrid *sb_scene_add(SbScene *scene, SbGrid grid);
void sb_scene_deliver(SbScene *scene, SbTarget from, SbTarget to, double value);

/* The grid that has the cell, or NULL. */
const SbGrid *sb_scene_find(const SbScene *scene, SbTarget cell, gint32 *row, gint32 *column);
gboolean sb_scene_has(const SbScene *scene, SbTarget target);
/* From a node to the target of one of its boxes, and back. A box out of sight has SB_NO_NODE. */
SbTarget sb_scene_box(const SbScene *scene, SbTarget thing, guint ask);
guint32 sb_scene_node_of(const SbScene *scene, SbTarget target);
SbCellLook sb_scene_cell(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column);
char *sb_scene_describe_row(const SbScene *scene, SbTarget cell);
char *sb_scene_describe_cell(const SbScene *scene, SbTarget cell);
