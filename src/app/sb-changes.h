/* The changes that every topic has. */
#pragma once

#include "sb-exercise.h"
#include "sb-session.h"

SbChange sb_change_option(guint index, gint32 value);
SbChange sb_change_preset(const SbPreset *preset);
SbChange sb_change_example(const SbExample *example);
SbChange sb_change_transform(const SbTransform *transform);
SbChange sb_change_document(const SbDocument *document);

/* Also turns to Practise. */
SbChange sb_change_exercise(const SbExercise *exercise);

/* Reads the text as the problem and keeps the options. */
SbChange sb_change_text(const char *text, SbChangeKind kind);
