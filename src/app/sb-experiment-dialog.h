/* Runs an experiment on the current problem and shows its report as it grows. */
#pragma once

#include "sb-experiment.h"
#include "sb-window.h"

#define SB_TYPE_EXPERIMENT_DIALOG (sb_experiment_dialog_get_type())
G_DECLARE_FINAL_TYPE(SbExperimentDialog, sb_experiment_dialog, SB, EXPERIMENT_DIALOG, AdwWindow)

void sb_experiment_dialog_open(SbWindow *window, const SbExperiment *experiment);
