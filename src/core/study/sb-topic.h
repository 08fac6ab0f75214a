/* A topic is one const table. Playback, undo, saving and the command line are written once
 * against it:  text or edit → problem → run → solution → moment → scene and explanation. */
#pragma once

#include "sb-explanation.h"
#include "sb-json.h"
#include "sb-options.h"
#include "sb-run.h"
#include "sb-scene.h"

typedef struct SbTopic SbTopic;
typedef struct SbPractice SbPractice;
typedef struct SbMarking SbMarking;

/* The first member of each topic's problem. Problems are immutable and reference-counted. */
typedef struct {
  const SbTopic *topic;
  gsize bytes;
} SbProblem;

/* A finished run. Immutable and reference-counted. */
typedef struct {
  SbProblem *problem;
  SbOptions options;
  SbTrace *trace;
  gpointer outcome; /* the topic's own record of the run */
} SbSolution;

/* A problem as it is looked at: bare, at one step of its solution, or with boxes to fill in. */
struct SbMoment {
  const SbProblem *problem;
  const SbOptions *options;
  const SbSolution *solution; /* or NULL */
  guint64 step;
  const SbMarking *marking; /* or NULL */
  SbTarget focus;           /* what the user asks about */
  gboolean terse;           /* the explanation needs no pseudocode and no counters */
};

typedef struct {
  const char *title;
  const char *text;
  const char *settings; /* as for sb_options_set_all, or NULL */
} SbExample;

/* A change to the whole problem that is offered while watching. */
typedef struct {
  const char *label;
  SbProblem *(*apply)(const SbProblem *problem, const SbOptions *options, GError **error);
  const char *(*refuse)(const SbProblem *problem, const SbOptions *options); /* why not, or NULL */
} SbTransform;

typedef struct {
  SbProgress *progress;
  GPtrArray *notes; /* sentences about what was skipped; may be NULL */
} SbReading;

struct SbTopic {
  const char *name;
  const char *title;
  const char *syntax; /* of the text form, for --help */
  const SbOption *options;
  const SbPreset *presets;
  const SbExample *examples; /* a tab opens on the first */
  const SbTransform *transforms;
  const SbPractice *practice;

  SbProblem *(*read)(const char *text, const SbReading *reading, GError **error);
  void (*write)(const SbProblem *problem, GString *out);
  /* Why the text form is not offered for editing, or NULL. Free it. */
  char *(*refuse_text)(const SbProblem *problem);
  void (*clear_problem)(SbProblem *problem);

  /* Returns the outcome, which counts only if run->error stays NULL. */
  gpointer (*run)(const SbProblem *problem, const SbOptions *options, SbRun *run);
  GDestroyNotify free_outcome;

  /* Why a choice cannot be had for this problem, or NULL. */
  const char *(*refuse_option)(const SbProblem *problem, const SbOptions *options, guint index,
                               gint32 value);

  void (*scene)(const SbMoment *moment, SbScene *scene);
  void (*explain)(const SbMoment *moment, SbExplanation *explanation);
  /* A few words that name the target; NULL for the whole problem. */
  char *(*describe)(const SbMoment *moment, SbTarget target);
  void (*write_json)(const SbSolution *solution, gboolean brief, SbJson *json);
};

/* Allocates a zeroed problem of a topic's own type. */
gpointer sb_problem_new(const SbTopic *topic, gsize size);
SbProblem *sb_problem_ref(const SbProblem *problem);
void sb_problem_unref(SbProblem *problem);
char *sb_problem_to_text(const SbProblem *problem);

/* Runs the topic's algorithm within `run`, whose trace the solution takes. */
SbSolution *sb_solve_in(const SbProblem *problem, const SbOptions *options, SbRun *run,
                        GError **error);
SbSolution *sb_solve(const SbProblem *problem, const SbOptions *options, gsize trace_budget,
                     SbProgress *progress, GError **error);
SbSolution *sb_solution_ref(SbSolution *solution);
void sb_solution_unref(SbSolution *solution);

SbMoment sb_solution_at(const SbSolution *solution, guint64 step);
SbMoment sb_solution_end(const SbSolution *solution);

SbScene sb_moment_scene(const SbMoment *moment);
SbExplanation *sb_moment_explain(const SbMoment *moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbProblem, sb_problem_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbSolution, sb_solution_unref)
