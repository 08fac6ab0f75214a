#include "sb-tabs.h"

#include "sb-tree-editor.h"
#include "sb-tree.h"

const SbTab sb_tabs[] = {
    {&sb_tree_topic, "sb-tree-symbolic", sb_tree_editor_get_type},
    {0},
};
