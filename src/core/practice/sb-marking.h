/* Marking reruns the algorithm: once plainly, and once with the learner's entries put in. An entry
 * that matches only the second run correctly carries on an earlier mistake. The second run is also
 * what the figure shows, so that it follows her answers. */
#pragma once

#include "sb-document.h"
#include "sb-practice.h"

/* What one run made of one box. */
typedef struct {
  gboolean is_asked;
  SbQuestion question;
  guint64 step;
  guint32 order; /* among all questions of the run */
} SbAsked;

struct SbField {
  SbTarget at;
  guint part;
  guint item;

  gboolean given; /* there is an entry */
  SbValue entry;
  SbValue shown; /* the entry; but in guided practice the right answer, once the question is past */
  SbValue slip;  /* what was wrong: a guided first try, or the entry of a checked exam */
  SbMark mark;
  gboolean is_offered;

  gboolean asked; /* the plain run wants an answer here, if only "no" */
  SbValue expected;
  guint64 step; /* at which the plain run shows why */
  guint32 order;
  SbAsked followed; /* by the run that follows the learner */
};

struct SbMarking {
  const SbPractice *practice;
  SbBlank *blank;
  SbSolution *solution; /* of the plain run */
  SbSolution *followed;
  SbStyle style;
  gboolean shows_marks;
  gboolean is_begun;
  gboolean is_sealed;
  GArray *fields; /* of SbField, in Tab order */
  GHashTable *by_target;
  guint counts[SB_N_MARKS];

  /* In guided practice: the question in turn, or NULL at the end; the box that stands for it, which
   * is another if the question hides behind one; and the last that was answered. */
  const SbField *next;
  const SbField *open;
  const SbField *last;

  const SbField *end_of_chain;  /* the first move that is still to be made; or NULL */
  const SbField *first_mistake; /* in the order of the run */
  const SbDiagnosis *diagnosis; /* of a checked exam, or of the slip at `next` */
};

SbMarking *sb_marking_new(const SbDocument *document, SbProgress *progress, GError **error);
void sb_marking_free(SbMarking *marking);

/* The blank with its entries. The playhead is in the run that follows the learner. */
SbMoment sb_marking_moment(const SbMarking *marking, SbPlayhead *playhead);

/* NULL if the blank has no such box. */
const SbField *sb_marking_field(const SbMarking *marking, SbTarget at);
SbValue sb_marking_shown(const SbMarking *marking, SbTarget at);
/* Whether guided practice is still to ask this, so that no sentence may tell its answer. */
gboolean sb_marking_is_to_come(const SbMarking *marking, SbTarget at);
/* In guided practice. The box then shows the right answer. */
gboolean sb_marking_is_wrong_twice(const SbMarking *marking, const SbField *field);
/* One mark for the item that starts with this box, which may be NULL. Right moves that lead to a
 * wrong row only follow from a mistake. */
SbMark sb_marking_mark_of_moves(const SbMarking *marking, const SbField *first,
                                gboolean ends_right);
/* The last step of the followed run that her moves have brought about. */
guint64 sb_marking_step_reached(const SbMarking *marking);
SbAnswers *sb_marking_model_answers(const SbMarking *marking);

/* The box that stands for this one while it is empty, if that is in sight; else NULL. */
const SbField *sb_marking_front_of(const SbMarking *marking, const SbField *field);
/* What SbPractice.is_offered would say if the topic had none. */
gboolean sb_marking_usually_offers(const SbMarking *marking, const SbField *field);

/* The box under the cursor, or NULL. Paper puts the cursor into the part that it shows. */
static inline const SbField *sb_scene_field(const SbScene *scene)
{
  return sb_marking_field(scene->moment->marking, scene->interaction->focus);
}

/* Paper with nothing entered, as opposed to a key or the learner's own answers. */
static inline gboolean sb_scene_is_blank(const SbScene *scene)
{
  const SbMarking *marking = scene->moment->marking;
  return !scene->interaction->on_screen && scene->interaction->secrecy != SB_RESULTS_REVEALED &&
         !marking->shows_marks && !marking->is_begun;
}

static inline gboolean sb_scene_is_key(const SbScene *scene)
{
  return !scene->interaction->on_screen && scene->interaction->secrecy == SB_RESULTS_REVEALED;
}

static inline const SbField *sb_marking_at(const SbMarking *marking, guint index)
{
  return &g_array_index(marking->fields, SbField, index);
}

static inline const SbAsk *sb_marking_ask(const SbMarking *marking, SbTarget at)
{
  return &marking->practice->asks[at.ask];
}

static inline gboolean sb_mark_is_mistake(SbMark mark)
{
  return mark == SB_MARK_WRONG || mark == SB_MARK_MISSING || mark == SB_MARK_SUPERFLUOUS ||
         mark == SB_MARK_CORRECTED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbMarking, sb_marking_free)
