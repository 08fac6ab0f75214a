/* The forms of every topic whose problem is a list of numbers. */
#pragma once

#include "sb-i18n.h"
#include "sb-input-form.h"

gboolean sb_list_fits_own(const char *text, const SbReading *reading);
gboolean sb_list_fits_counted_row(const char *text, const SbReading *reading);
gboolean sb_list_fits_counted_column(const char *text, const SbReading *reading);

/* Gives the topic's own reader the text with its first so many tokens blanked out. */
SbProblem *sb_list_read_without(guint n_tokens, const SbTopic *topic, const char *text,
                                const SbReading *reading, GError **error);
SbProblem *sb_list_read_counted(const SbTopic *topic, const char *text, const SbReading *reading,
                                GError **error);

#define SB_COUNTED_LIST N_("%s; the first line was taken for their count.")

/* They go at the start and at the end of a topic's table. */
#define SB_OWN_LIST_FORM(read)                                                                     \
  {                                                                                                \
    "own", NULL, sb_list_fits_own, read                                                            \
  }
#define SB_OTHER_LIST_FORMS(read)                                                                  \
  {"counted", SB_COUNTED_LIST, sb_list_fits_counted_row, sb_list_read_counted},                    \
      {"counted-column", SB_COUNTED_LIST, sb_list_fits_counted_column, sb_list_read_counted,       \
       N_("The first number could be the count of the others, or one of them.")},                  \
  {                                                                                                \
    "list", N_("A list of %s."), NULL, read                                                        \
  }
