/* What a topic adds to its table so that it can be practised, generated and put on a sheet. */
#pragma once

#include "sb-blank.h"
#include "sb-document.h"
#include "sb-generator.h"
#include "sb-i18n.h"
#include "sb-random.h"
#include "sb-response.h"
#include "sb-topic.h"

typedef struct SbField SbField;

/* A way of going wrong that can be recognised by running the algorithm in that way. */
typedef struct {
  const char *sentence;
  guint misconception;                  /* for SbRun; 0 for none */
  gboolean (*vary)(SbOptions *options); /* another convention, or NULL. FALSE: does not apply */
  /* A bit for each question at which a single answer is evidence enough, as in guided practice. */
  guint telling_asks;
  const char *advice; /* where to change the convention, unless an exam has fixed it; or NULL */
} SbDiagnosis;

#define SB_ALL_ASKS G_MAXUINT

/* Only the last may give the answer away, and none that of a question which is still to come. */
typedef enum {
  SB_HELP_PROMPT, /* a heading, and how to answer */
  SB_HELP_HINT,
  SB_HELP_OBJECTION, /* to the box's slip; without one, the hint is given */
  SB_HELP_REASON,
} SbHelp;

/* An exercise that has no boxes: the problem is to be rearranged, and the run judged. */
typedef struct {
  gboolean (*is_chosen)(const SbOptions *options);
  /* Puts the target at this place among its siblings. */
  SbProblem *(*move)(const SbProblem *problem, const SbOptions *options, SbTarget *target,
                     guint32 place, GError **error);
  SbProblem *(*best)(const SbProblem *problem, const SbOptions *options, GError **error);
  /* Returns whether the arrangement is a best one. */
  gboolean (*judge)(const SbSolution *solution, SbExplanation *explanation);
} SbRearrangement;

typedef struct {
  SbTarget at;         /* a box, or the thing itself */
  gint square;         /* of a node's board, or −1 */
  const SbField *open; /* the box that typing would go to; or NULL */
  SbValue typed;       /* there so far, if that can be read */
} SbClick;

/* All but the asks, the blank, the help and the generators may be NULL. */
struct SbPractice {
  const SbAsk *asks;
  const SbDiagnosis *diagnoses;
  const SbRearrangement *rearrangement;

  /* The parts and their boxes, which must not give the solution away. */
  gboolean (*blank)(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                    GError **error);
  /* Of such an exercise, where the topic's own would say too little; else NULL. Translated. */
  const char *(*title)(const SbProblem *problem);
  /* The rules and conventions that all parts are marked by, in whole sentences. */
  void (*terms)(const SbProblem *problem, const SbOptions *options, SbExplanation *explanation);
  void (*help)(const SbMarking *marking, const SbField *field, SbHelp help,
               SbExplanation *explanation);
  /* The whole move that a box is part of, in words: hers, or the one that was due. NULL if the
   * box's own answer says enough. */
  char *(*name_move)(const SbMarking *marking, const SbField *field, gboolean is_due);
  /* For a printed key: the way to this part's answers, and what else is right. */
  void (*key)(const SbMarking *marking, const SbField *first_of_part, SbExplanation *explanation);
  /* The step that shows why the box holds what it does, or stays empty. */
  guint64 (*step_of)(const SbSolution *solution, SbTarget field);

  /* Whether the box is in sight, by the learner's own answers. Earlier boxes are settled. */
  gboolean (*is_offered)(const SbMarking *marking, const SbField *field);
  /* Changes the buttons for a box, which come in as its choices. */
  void (*offer)(const SbMarking *marking, const SbField *field, SbOffers *offers);
  /* Why something typed cannot be meant for this box, so that it costs no try; or NULL. It may put
   * the entry into the problem's own spelling. */
  const char *(*refuse)(const SbMarking *marking, SbEntry *entry);
  void (*click)(const SbScene *scene, const SbClick *click, SbResponse *response);

  /* What is practised in place of a problem that is only a starting point; NULL for any other. */
  const SbExample *(*stand_in)(const SbProblem *problem, const SbOptions *options);
  /* Turns stored answers to questions that are no longer asked into answers to today's. */
  void (*upgrade)(SbDocument *document, SbStyle style);

  /* Takes a newly drawn problem, and returns it as the wishes that all generators share want it. */
  SbProblem *(*finish)(SbProblem *problem, SbDraw *draw);

  /* For variants of a teacher's own problem: one of the same shape with other numbers, or NULL.
   * If `is_faithful`, it is solved in just the same steps. */
  SbProblem *(*vary)(const SbProblem *problem, gboolean is_faithful, SbRandom *random);

  /* For a form without our figure to act on: what is asked there, and the row that an item of moves
   * leads to, with its name. NULL for a row that is spare. */
  const char *form_settings;
  char *(*row_after)(const SbMarking *marking, const SbField *first_of_item, char **name);

  gboolean needs_no_method;  /* so an exam does not offer the options of that group */
  guint code_id;             /* in exercise codes; it never changes */
  gboolean has_no_old_seeds; /* so even the command line takes the newest generator */
  SbGenerator generators[SB_NEWEST_GENERATOR];
};

static inline const SbRearrangement *sb_practice_rearrangement(const SbTopic *topic,
                                                               const SbOptions *options)
{
  const SbRearrangement *rearrangement = topic->practice->rearrangement;
  return rearrangement != NULL && rearrangement->is_chosen(options) ? rearrangement : NULL;
}

static inline const char *sb_practice_title(const SbProblem *problem)
{
  const SbTopic *topic = problem->topic;
  const char *own = topic->practice->title != NULL ? topic->practice->title(problem) : NULL;
  return own != NULL ? own : _(topic->title);
}

/* `wanted` is 0 if nobody has asked for a generator. */
static inline guint sb_practice_choose_generator(const SbTopic *topic, guint wanted)
{
  if (wanted > 0)
    return wanted;
  return topic->practice->has_no_old_seeds ? SB_NEWEST_GENERATOR : 1;
}

/* Generators count from 1. */
static inline const SbGenerator *sb_practice_generator(const SbTopic *topic, guint generator)
{
  return &topic->practice->generators[generator - 1];
}
