/* A topic is one const table. Playback, undo, saving and the command line are written once
 * against it:  text or edit → problem → run → solution → moment → scene and explanation. */
#pragma once

#include "sb-error.h"
#include "sb-explanation.h"
#include "sb-input-form.h"
#include "sb-json.h"
#include "sb-moment.h"
#include "sb-options.h"
#include "sb-run.h"
#include "sb-scene.h"

typedef struct SbPractice SbPractice;

typedef struct SbEditing SbEditing;
typedef struct SbExperiment SbExperiment;
typedef struct SbLesson SbLesson;

#define SB_MAX_PARAMETERS 4
#define SB_MAX_TALLIES 8

typedef struct {
  const char *title;
  const char *text;
  const char *settings; /* as for sb_options_set_all, or NULL */
} SbExample;

/* What the cursor is on, and in which figure. */
typedef struct {
  const SbProblem *problem;
  const SbOptions *options;
  SbMode mode;
  guint64 position; /* of playback */
  SbTarget at;
  SbProgress *progress; /* for a change that may take long */
} SbSpot;

/* A topic says what can be done, by key. Where that is offered, and in which words, is up to the
 * tab's file in ui/tabs. Tables of these three end with an entry whose key is NULL. */

/* Changes the whole problem, or turns it into one of another topic. */
typedef struct {
  const char *key;
  SbProblem *(*apply)(const SbProblem *problem, const SbOptions *options, GError **error);
  /* Why not, or NULL; an empty reason goes without saying. May be NULL. */
  const char *(*refuse)(const SbProblem *problem, const SbOptions *options);
  gboolean extends_run; /* it adds steps at the end, which are then played */
  void (*adjust)(const SbProblem *problem, SbOptions *options); /* afterwards; may be NULL */
  SbProblem *(*apply_at)(const SbSpot *spot, GError **error);   /* in place of `apply` */
  /* If set, it is offered only once the survey has found a use for it. */
  gboolean (*is_useful)(gconstpointer survey);
} SbTransform;

/* Something about a problem that can be read and set, but has no line in its text form. */
typedef struct {
  const char *key;
  char *(*get)(const SbProblem *problem); /* NULL if it only takes values in */
  SbProblem *(*set)(const SbProblem *problem, const char *text, GError **error);
  char *(*describe)(const SbProblem *problem); /* its value in words; may be NULL */
  gboolean extends_run;
  /* Of a number whose range depends on the problem; with 0 the dial is not offered. May be NULL. */
  guint (*most)(const SbProblem *problem);
  SbProblem *(*set_at)(const SbSpot *spot, const char *text,
                       GError **error); /* in place of `set` */
} SbDial;

/* A kind of step that one can jump to. */
typedef struct {
  const char *key;
  guint kind;
} SbLandmark;

/* A part of the problem that has a line of its own in the text form, and a flag. */
typedef struct {
  const char *key;
  const char *german_key;
  const char *label;
  const char *example;

  gboolean is_drawn; /* it is entered on the figure, and cleared when another changes */
  /* The value as a person would write it, in a form that is read too. May be NULL. */
  char *(*reword)(const char *value);
  /* Further names, as programs have them, for a value that is one number. Ends with NULL. */
  const char *const *aliases;
} SbParameter;

/* Lists of these end with a NULL key. */
typedef struct {
  const char *key;
  const char *label;
  guint64 count;
} SbTally;

struct SbTopic {
  const char *name;
  const char *title;
  const char *syntax; /* of the text form, for --help */
  const SbOption *options;
  const SbPreset *presets;
  const SbExample *examples;
  const SbExample *opening; /* of its tab; NULL for the first example */
  const SbTransform *transforms;
  const SbDial *dials;
  const SbPractice *practice;
  const SbEditing *editing; /* NULL if the tab has an editor of its own */
  const SbExperiment *experiments;
  const SbLandmark *landmarks;
  guint key_steps; /* a bit for each further kind of step that deserves a slide */
  const SbParameter *parameters;
  const SbLesson *lessons;

  /* What an engine must know of the topics that share it: an SbPuzzle, SbArrayTraits or
   * SbBoardTraits. Shared code asks these, and never which topic it has before it. */
  gconstpointer traits;
  const SbTopic *game_tree; /* of a game: the topic that its positions unfold into */

  const SbInputForm *forms;
  /* "9 leaves, depth 2", for a form's sentence. */
  char *(*measure)(const SbProblem *problem);
  void (*write)(const SbProblem *problem, GString *out);
  /* The game in Gambit's format. May be NULL. */
  gboolean (*write_efg)(const SbProblem *problem, const SbOptions *options, const char *title,
                        GString *out, GPtrArray *notes, GError **error);
  /* Only on a problem that has just been read, and in the order of the table. */
  gboolean (*set_parameter)(SbProblem *problem, guint index, const char *text, GError **error);
  char *(*get_parameter)(const SbProblem *problem, guint index); /* NULL: not set */
  gboolean (*is_implied)(const SbProblem *problem, guint index); /* by the rest; may be NULL */
  /* Why the text form is not offered for editing, or NULL. Free it. */
  char *(*refuse_text)(const SbProblem *problem);
  void (*clear_problem)(SbProblem *problem);

  /* Returns the outcome, which counts only if run->error stays NULL. */
  gpointer (*run)(const SbProblem *problem, const SbOptions *options, SbRun *run);
  GDestroyNotify free_outcome;

  /* Whether the option means anything for such a problem. If not, it is out of sight. May be NULL.
   */
  gboolean (*offers_option)(const SbProblem *problem, guint index);
  /* The lowest and highest value worth trying, of an option that has a slider. */
  void (*span_option)(const SbProblem *problem, guint index, double ends[2]);
  /* Whether a parameter means anything for such a problem. May be NULL. */
  gboolean (*offers_parameter)(const SbProblem *problem, guint index);
  /* Why a choice cannot be had for this problem, or NULL. */
  const char *(*refuse_option)(const SbProblem *problem, const SbOptions *options, guint index,
                               gint32 value);

  void (*scene)(const SbMoment *moment, SbScene *scene);
  void (*explain)(const SbMoment *moment, const SbInteraction *interaction,
                  SbExplanation *explanation);
  /* A few words that name a node or an edge. May be NULL. */
  char *(*describe)(const SbScene *scene, SbTarget target);
  void (*write_json)(const SbSolution *solution, gboolean brief, SbJson *json);

  /* Exhaustive counts. May be NULL. */
  gboolean (*count)(const SbProblem *problem, guint threads, SbTally *tallies, SbProgress *progress,
                    GError **error);
};

static inline const SbExample *sb_topic_opening(const SbTopic *topic)
{
  return topic->opening != NULL ? topic->opening : topic->examples;
}
