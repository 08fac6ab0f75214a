/* Which tabs there are, and which topics they hold. */
#pragma once

#include "sb-topic.h"

#include <glib-object.h>

#define SB_MAX_TOPICS_IN_TAB 4

typedef struct {
  const char *title;
  const char *icon;
  const SbTopic *topics[SB_MAX_TOPICS_IN_TAB + 1];
  GType (*editor)(void); /* an SbPane */
} SbTab;

/* Ends with an entry whose title is NULL. */
extern const SbTab sb_tabs[];
