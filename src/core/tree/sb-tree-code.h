#pragma once

#include "sb-tree-state.h"

/* The pseudocode of the running call under the chosen conventions, with its current line. */
void sb_tree_explain_code(const SbTreeState *state, SbExplanation *explanation);
