/* The buttons that appear around a node, and the marks shown while a subtree is dragged. */
#pragma once

#include "sb-figure.h"

typedef enum {
  SB_HANDLE_CHILD,
  SB_HANDLE_BEFORE,
  SB_HANDLE_AFTER,
  SB_HANDLE_DELETE,
  SB_HANDLE_NONE,
} SbHandle;

SbPoint sb_tree_handle_centre(const SbFigure *figure, guint32 node, SbHandle handle);
SbHandle sb_tree_handle_at(const SbFigure *figure, guint32 node, SbPoint point);

/* The node whose handles a pointer here calls up, or SB_NO_NODE. `shown` has them so far. */
guint32 sb_tree_handles_owner(const SbFigure *figure, SbPoint point, guint32 shown);
void sb_tree_handles_paint(const SbFigure *figure, const SbPen *pen, guint32 node, SbHandle lit);

typedef struct {
  guint32 parent; /* SB_NO_NODE where nothing can be dropped */
  guint32 index;
  SbPoint mark;
} SbDrop;

SbDrop sb_tree_drop_at(const SbFigure *figure, guint32 dragged, SbPoint point);
void sb_tree_drop_paint(const SbFigure *figure, const SbPen *pen, guint32 dragged, SbPoint point);
