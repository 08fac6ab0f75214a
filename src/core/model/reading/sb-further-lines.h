/* The lines "key: value" that follow a problem and give its parameters. */
#pragma once

#include "sb-topic.h"

typedef struct {
  const char *text;
  char *body; /* the text without them. All else keeps its line and column */
  char *values[SB_MAX_PARAMETERS];
  const char *places[SB_MAX_PARAMETERS];
  gboolean has_any;
} SbFurtherLines;

gboolean sb_further_lines_cut(SbFurtherLines *lines, const SbTopic *topic, const char *text,
                              GError **error);
/* Sets them on a problem that has just been read. The reading's overrides win. */
gboolean sb_further_lines_apply(const SbFurtherLines *lines, SbProblem *problem,
                                const SbReading *reading, GError **error);
void sb_further_lines_clear(SbFurtherLines *lines);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SbFurtherLines, sb_further_lines_clear)
