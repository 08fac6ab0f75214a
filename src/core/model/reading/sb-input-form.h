/* The forms in which people bring a topic's problems. A topic lists them in a table, and the first
 * that fits a text reads it. */
#pragma once

#include "sb-problem.h"

typedef SbProblem *(*SbReader)(const SbTopic *topic, const char *text, const SbReading *reading,
                               GError **error);

/* A table starts with our own notation, and ends with a form that fits any text. */
struct SbInputForm {
  const char *key;
  /* What was read, untranslated, with %s for its size; NULL for our own notation. For a form that
   * has no reader: why it is refused. */
  const char *sentence;
  gboolean (*fits)(const char *text, const SbReading *reading); /* NULL for the last */
  SbReader read;
  /* If set, the next form that fits is just as likely. This says why. */
  const char *doubt;
  gboolean is_telling; /* whoever writes this means no other topic */
};

/* One of several likely readings. */
typedef struct {
  const SbInputForm *form;
  SbProblem *problem;
  char *sentence;
} SbRival;

/* What became of a text. */
struct SbAccount {
  const SbInputForm *form; /* that read it, or tried to */
  char *sentence;          /* NULL for our own notation */
  GString *settings;       /* the options that the text itself asks for */
  GArray *rivals;          /* of SbRival; only after a reading that failed for their sake */
};

SbAccount *sb_account_new(void);
void sb_account_free(SbAccount *account);

/* For readers. Each does nothing if nobody listens. */
void sb_reading_note(const SbReading *reading, const char *format, ...) G_GNUC_PRINTF(2, 3);
void sb_reading_set_option(const SbReading *reading, const char *key, const char *value);

/* What was read, and then the notes. */
char *sb_reading_remarks(const SbReading *reading);

/* The form that would read the text, from this one in its table on. */
const SbInputForm *sb_input_form_find(const SbInputForm *from, const char *text,
                                      const SbReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbAccount, sb_account_free)
