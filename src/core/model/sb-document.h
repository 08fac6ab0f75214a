/* One piece of work: a problem with its options and the learner's answers. Reference-counted, and
 * changed only between sb_document_copy and the moment that it is shared. */
#pragma once

#include "sb-topic.h"

#define SB_MAX_PARTS 12

/* What the generator was given, and the options that it settled on. The exercise code is derived
 * from this and the document's present options. */
typedef struct {
  guint64 seed;
  guint32 variant;
  SbOptions wished;
  SbOptions settled;
  guint generator;
} SbOrigin;

typedef struct {
  SbProblem *problem;
  SbOptions options;
  char *title;      /* or NULL */
  SbOrigin *origin; /* NULL unless the problem is as it was generated */
  SbStyle style;
  SbAnswers *answers[SB_N_STYLES];
  SbAnswers *slips; /* the first tries in guided practice that were not right */
  gboolean checked; /* the exam answers have been handed in */

  /* Within an exam, which stores these itself. */
  guint8 points[SB_MAX_PARTS]; /* of each part; 0 for the usual */
  gboolean
      is_sealed; /* nothing but the answers may change, and those only until they are checked */

  /* Three numbers say how two documents are related, without comparing what they hold.
   *
   * `work` is shared by all that were edited out of one another. A file belongs to a work, so
   * undoing past an Open also brings back the earlier file name.
   *
   * `revision` is this document's alone, and never 0. If it differs from the revision that was
   * saved, the title shows a dot.
   *
   * `effort` is the revision at which the problem or an answer last changed. Trying out options
   * leaves it alone, so an example that was only looked at is not kept as unsaved work. */
  guint work;
  guint revision;
  guint effort;
} SbDocument;

static inline gboolean sb_document_is_begun(const SbDocument *document)
{
  return document->answers[document->style] != NULL || document->checked;
}

/* Takes the problem. */
SbDocument *sb_document_new(SbProblem *problem);
SbDocument *sb_document_copy(const SbDocument *document);
SbDocument *sb_document_ref(const SbDocument *document);
void sb_document_unref(SbDocument *document);

/* A copy with other answers in its present style, which it takes. */
SbDocument *sb_document_with_answers(const SbDocument *document, SbAnswers *answers);

/* A copy with a further slip. */
SbDocument *sb_document_with_slip(const SbDocument *document, SbTarget at, SbValue value);
/* For undoing and redoing: `other` with the slips that `present` has on the same questions. */
SbDocument *sb_document_keep_slips(const SbDocument *other, const SbDocument *present);
void sb_document_clear_answers(SbDocument *document, SbStyle style);
/* A copy with another problem, which it takes, and so without answers; NULL if that is NULL. */
SbDocument *sb_document_with_problem(const SbDocument *document, SbProblem *problem);
/* Likewise, but the document itself, with its answers and code, if the edit has changed nothing. */
SbDocument *sb_document_after_edit(const SbDocument *document, SbProblem *problem);

/* Sets the options that the text of a new document asks for. `account` may be NULL. */
void sb_document_follow_account(SbDocument *document, const SbAccount *account);

/* The example, under the user's conventions from `options` unless it needs its own. */
SbDocument *sb_document_from_example(const SbTopic *topic, const SbExample *example,
                                     const SbOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbDocument, sb_document_unref)
