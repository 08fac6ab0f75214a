/* What a figure shows, in roles and words: no colours and no pixels. A tree is read through
 * accessors, so a frame costs only what is on screen. */
#pragma once

#include "sb-number.h"
#include "sb-shape.h"
#include "sb-target.h"

#define SB_LABEL_SIZE 80
#define SB_MAX_HISTORY 4
#define SB_MAX_EDGE_BOXES 5

typedef enum {
  SB_ROLE_PLAIN,
  SB_ROLE_WAITING, /* not reached yet */
  SB_ROLE_OPEN,    /* being worked on */
  SB_ROLE_SKIPPED,
  SB_ROLE_CUT,  /* the place where skipping starts */
  SB_ROLE_BEST, /* part of the answer */
  SB_N_ROLES,
} SbRole;

typedef enum {
  SB_MARK_NONE,
  SB_MARK_RIGHT,
  SB_MARK_WRONG,
  SB_MARK_MISSING,
  SB_MARK_SUPERFLUOUS,
  SB_MARK_FOLLOWS, /* wrong only because of an earlier mistake */
  SB_N_MARKS,
} SbMark;

typedef enum { SB_SIDE_NONE, SB_SIDE_FIRST, SB_SIDE_SECOND } SbSide;

typedef enum {
  SB_GLYPH_PILL,
  SB_GLYPH_SQUARE,
  SB_GLYPH_CIRCLE,
  SB_GLYPH_UP,
  SB_GLYPH_DOWN,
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
  const char *name;
  gboolean tentative; /* the text may still change, or is only an estimate */
  char text[SB_LABEL_SIZE];
  char edge_text[SB_LABEL_SIZE];
  SbVariable variables[2];
} SbNodeLook;

typedef enum {
  SB_DETAIL_ROOM,  /* name and variables, at their widest in the whole run */
  SB_DETAIL_ROLES, /* all but the words */
  SB_DETAIL_FULL,
} SbDetail;

typedef struct SbMoment SbMoment;

typedef struct {
  SbShape *shape;
  void (*look)(const SbMoment *moment, guint32 node, SbDetail detail, SbNodeLook *look);
  const char *(*level)(const SbMoment *moment, guint32 depth, SbSide *side); /* may be NULL */
  gboolean has_asides; /* whether SB_DETAIL_ROOM yields anything */
  gboolean has_triangles;
  /* While practising: the question whose box is the node itself, and those on each edge. */
  guint node_ask;
  guint edge_asks[SB_MAX_EDGE_BOXES + 1];
  /* Texts as wide as any of the whole run, so that nothing moves from step to step. */
  char widest_leaf[SB_LABEL_SIZE];
  char widest_inner[SB_LABEL_SIZE];
  char widest_variable[SB_LABEL_SIZE];
  char widest_edge[2][SB_LABEL_SIZE];
} SbTreePanel;

/* A value on its way from one place to another. */
typedef struct {
  SbTarget from;
  SbTarget to;
  char text[SB_LABEL_SIZE];
} SbMotion;

/* Valid as long as the moment that it was made from. */
typedef struct {
  const SbMoment *moment;
  SbTreePanel tree;
  SbTarget current;
  SbMotion motion;
} SbScene;
