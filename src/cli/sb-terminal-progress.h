/* Shows on standard error how far long work has come, if that is a terminal. */
#pragma once

#include "sb-progress.h"

/* NULL if nobody is watching. Only one may run at a time. */
SbProgress *sb_terminal_progress_start(void);
void sb_terminal_progress_stop(SbProgress *progress);
