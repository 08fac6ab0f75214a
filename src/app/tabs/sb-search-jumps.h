/* The buttons with which every backtracking topic jumps ahead in Watch. */
#pragma once

#include <gtk/gtk.h>

#define SB_TYPE_SEARCH_JUMPS (sb_search_jumps_get_type())
G_DECLARE_FINAL_TYPE(SbSearchJumps, sb_search_jumps, SB, SEARCH_JUMPS, GtkBox)
