/* The changes that every topic has. */
#pragma once

#include "sb-editing.h"
#include "sb-exercise.h"
#include "sb-session.h"

SbChange sb_change_option(guint index, gint32 value);
SbChange sb_change_preset(const SbPreset *preset);
SbChange sb_change_example(const SbExample *example);
SbChange sb_change_parameter(guint index, const char *text);

/* A gesture without a target is made at the cursor. */
SbChange sb_change_gesture(const SbGesture *gesture, SbChangeKind kind);

/* `receiver` gets the document that belongs to another topic, or the error. */
typedef void (*SbReceiver)(gpointer owner, const SbDocument *document, const GError *error);
SbChange sb_change_transform(const SbTransform *transform, SbReceiver receiver, gpointer owner);
SbChange sb_change_document(const SbDocument *document);

/* Also turns to Practise. */
SbChange sb_change_exercise(const SbExercise *exercise);

/* Reads the text as the problem and keeps the options. */
SbChange sb_change_text(const char *text, SbChangeKind kind);
