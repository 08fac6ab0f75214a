#include "sb-map.h"

static SbMapSlot *slot_for(const SbMap *map, guint64 key)
{
  gsize index = (gsize)((key ^ key >> 29) * 0x9E3779B97F4A7C15U >> 32) & (map->capacity - 1);
  while (map->slots[index].key != 0 && map->slots[index].key != key)
    index = (index + 1) & (map->capacity - 1);
  return &map->slots[index];
}

const guint64 *sb_map_find(const SbMap *map, guint64 key)
{
  const SbMapSlot *slot = map->capacity > 0 ? slot_for(map, key) : NULL;
  return slot != NULL && slot->key != 0 ? &slot->value : NULL;
}

static void grow(SbMap *map)
{
  SbMap old = *map;
  map->capacity = MAX(2 * old.capacity, 256);
  map->slots = g_new0(SbMapSlot, map->capacity);
  for (gsize i = 0; i < old.capacity; i++) {
    if (old.slots[i].key != 0)
      *slot_for(map, old.slots[i].key) = old.slots[i];
  }
  g_free(old.slots);
}

guint64 *sb_map_add(SbMap *map, guint64 key)
{
  if (4 * map->count >= 3 * map->capacity)
    grow(map);
  SbMapSlot *slot = slot_for(map, key);
  map->count += slot->key == 0;
  slot->key = key;
  return &slot->value;
}

void sb_map_clear(SbMap *map)
{
  g_free(map->slots);
  *map = (SbMap){0};
}
