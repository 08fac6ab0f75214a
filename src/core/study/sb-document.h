/* One piece of work: a problem with its options and the learner's answers. Reference-counted, and
 * changed only between sb_document_copy and the moment that it is shared. */
#pragma once

#include "sb-topic.h"

#define SB_DOCUMENT_VERSION 1
#define SB_DOCUMENT_ENDING ".spielbaum"

typedef struct {
  SbProblem *problem;
  SbOptions options;
  char *title; /* or NULL */
  char *code;  /* of the exercise that the problem was generated as, or NULL */
  SbStyle style;
  SbAnswers *answers[SB_N_STYLES];
  gboolean checked; /* the exam answers have been handed in */
  guint work;       /* shared by all documents that were made from each other */
  guint revision;   /* unique to this one, and never 0 */
  guint effort;     /* the revision at which more than an option last changed */
} SbDocument;

extern const char *const sb_style_names[SB_N_STYLES];

/* Takes the problem. */
SbDocument *sb_document_new(SbProblem *problem);
SbDocument *sb_document_copy(const SbDocument *document);
SbDocument *sb_document_ref(const SbDocument *document);
void sb_document_unref(SbDocument *document);

/* A copy with other answers in its present style, which it takes. */
SbDocument *sb_document_with_answers(const SbDocument *document, SbAnswers *answers);

/* A copy with another problem, which it takes, and so without answers; NULL if that is NULL. */
SbDocument *sb_document_with_problem(const SbDocument *document, SbProblem *problem);

/* The example, under the user's conventions from `options` unless it needs its own. */
SbDocument *sb_document_from_example(const SbTopic *topic, const SbExample *example,
                                     const SbOptions *options);

char *sb_document_write(const SbDocument *document);

/* The problem and its options alone, for telling exercises apart. */
char *sb_document_write_question(const SbDocument *document);

/* Reads a saved document of any of `topics`, a NULL-terminated list. Any other text is read as a
 * problem of `topic`, and gets `options`, or the defaults if that is NULL. */
SbDocument *sb_document_read(const char *text, const SbTopic *const *topics, const SbTopic *topic,
                             const SbOptions *options, const SbReading *reading, GError **error);

gboolean sb_document_is_saved_form(const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbDocument, sb_document_unref)
