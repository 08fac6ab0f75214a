/* Presenting: full screen, large type, thick lines, and no widgets of the CSS class "clutter". */
#pragma once

#include "sb-window.h"

void sb_projector_add_actions(SbWindow *window);

/* Brings the topic that is shown into line. */
void sb_projector_refresh(SbWindow *window);

/* For a session's "changed": it may have brought a pane that was not there before. */
void sb_projector_tidy(SbWindow *window);

/* Escape, and a clicker's keys where there is no playback to step through. */
gboolean sb_projector_handle_key(SbWindow *window, guint keyval);
