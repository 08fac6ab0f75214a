/* Which tabs there are, and which topics and editors they hold. */
#pragma once

#include "sb-topic.h"

#include <glib-object.h>

typedef struct {
  const SbTopic *topic;
  const char *icon;
  GType (*editor)(void);
} SbTab;

/* Ends with an entry whose topic is NULL. */
extern const SbTab sb_tabs[];
