/* A thing in a figure that can be pointed at, asked about or explained. */
#pragma once

#include <glib.h>

typedef enum {
  SB_PART_NONE,
  SB_PART_NODE,
  SB_PART_EDGE, /* has the id of the node below it */
} SbPart;

typedef struct {
  SbPart part;
  guint32 id;
} SbTarget;

#define SB_NO_TARGET ((SbTarget){.part = SB_PART_NONE})
#define SB_NODE(node) ((SbTarget){.part = SB_PART_NODE, .id = (node)})
#define SB_EDGE(node) ((SbTarget){.part = SB_PART_EDGE, .id = (node)})

static inline gboolean sb_target_equal(SbTarget a, SbTarget b)
{
  return a.part == b.part && a.id == b.id;
}
