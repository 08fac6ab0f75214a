/* Edit mode of the Game Tree tab: turns gestures into commands. */
#pragma once

#include "sb-pane.h"

#define SB_TYPE_TREE_EDITOR (sb_tree_editor_get_type())
G_DECLARE_FINAL_TYPE(SbTreeEditor, sb_tree_editor, SB, TREE_EDITOR, SbPane)
