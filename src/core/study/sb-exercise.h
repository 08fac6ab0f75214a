/* A generated exercise, and the short code that brings it back on any machine. */
#pragma once

#include "sb-document.h"

typedef struct {
  const SbTopic *topic;
  SbOptions options;
  guint64 seed;
  guint32 variant; /* from 0 */
} SbExercise;

SbDocument *sb_exercise_generate(const SbExercise *exercise, SbProgress *progress, GError **error);

char *sb_exercise_code(const SbExercise *exercise);

/* Letter case, spaces and dashes do not matter, and O and I count as 0 and 1. */
gboolean sb_exercise_from_code(const char *code, const SbTopic *const *topics, SbExercise *exercise,
                               GError **error);
