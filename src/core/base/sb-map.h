/* A hash table from numbers to numbers, for the millions of entries that a search remembers. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 key; /* 0 marks a free slot, and so is no key */
  guint64 value;
} SbMapSlot;

/* Starts zeroed. */
typedef struct {
  SbMapSlot *slots;
  gsize capacity;
  gsize count;
} SbMap;

/* Both pointers hold until the next entry is added. A new entry's value is 0. */
const guint64 *sb_map_find(const SbMap *map, guint64 key);
guint64 *sb_map_add(SbMap *map, guint64 key);
void sb_map_clear(SbMap *map);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SbMap, sb_map_clear)
