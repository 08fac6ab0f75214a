#include "sb-run.h"

#include "sb-error.h"

#define STEPS_PER_REPORT 4096

gboolean sb_run_step(SbRun *run, SbStep step)
{
  if (run->error != NULL)
    return FALSE;
  sb_trace_append(run->trace, &step);
  return sb_trace_length(run->trace) % STEPS_PER_REPORT != 0 ||
         sb_progress_report(run->progress, run->done, &run->error);
}

void sb_run_fail(SbRun *run, SbTarget at, const char *format, ...)
{
  if (run->error != NULL)
    return;
  va_list arguments;
  va_start(arguments, format);
  run->error = g_error_new_valist(SB_ERROR, SB_ERROR_INPUT, format, arguments);
  va_end(arguments);
  run->error_at = at;
}
