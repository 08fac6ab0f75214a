/* The words beside a figure, translated and free of markup. */
#pragma once

#include <glib.h>

#define SB_MAX_COUNTERS 8

typedef struct {
  const char *label;
  char *value;
} SbCounter;

typedef struct {
  char *title;
  GString *text;
  char *formula;
  GPtrArray *code;
  guint code_line; /* from 1; 0 for none */
  SbCounter counters[SB_MAX_COUNTERS];
  guint n_counters;
} SbExplanation;

SbExplanation *sb_explanation_new(void);
void sb_explanation_free(SbExplanation *explanation);

void sb_explanation_title(SbExplanation *explanation, const char *format, ...) G_GNUC_PRINTF(2, 3);
void sb_explanation_formula(SbExplanation *explanation, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* Adds a whole sentence. */
void sb_explanation_say(SbExplanation *explanation, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a line of pseudocode. */
void sb_explanation_code(SbExplanation *explanation, guint indent, gboolean current,
                         const char *format, ...) G_GNUC_PRINTF(4, 5);

void sb_explanation_count(SbExplanation *explanation, const char *label, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbExplanation, sb_explanation_free)
