#include "sb-run.h"

#define STEPS_PER_REPORT 4096

gboolean sb_run_step(SbRun *run, SbStep step)
{
  if (run->error != NULL)
    return FALSE;
  sb_trace_append(run->trace, &step);
  return sb_trace_length(run->trace) % STEPS_PER_REPORT != 0 ||
         sb_progress_report(run->progress, run->done, &run->error);
}
