/* What a teaching algorithm talks to while it works. It reports each step, and passes each value
 * that a learner could be asked through sb_run_decide, so that marking can rerun it. */
#pragma once

#include "sb-progress.h"
#include "sb-target.h"
#include "sb-trace.h"

typedef struct {
  SbTarget at;
  guint ask; /* which of the topic's questions */
  double expected;
} SbQuestion;

typedef struct SbRun SbRun;

struct SbRun {
  SbTrace *trace;
  SbProgress *progress;
  double done; /* the algorithm's own estimate, 0…1 */
  GError *error;
  double (*decide)(SbRun *run, const SbQuestion *question); /* NULL: as expected */
  gpointer decider;
};

/* FALSE: stop, because the run was cancelled. */
gboolean sb_run_step(SbRun *run, SbStep step);

/* Go on with what this returns. */
static inline double sb_run_decide(SbRun *run, SbQuestion question)
{
  return run->decide != NULL ? run->decide(run, &question) : question.expected;
}
