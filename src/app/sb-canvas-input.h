/* Turns the pointer and the keys on a canvas into calls to the pane that is shown, and into
 * selecting, panning and zooming where the pane wants none. */
#pragma once

#include "sb-pane.h"

/* `panes` holds SbPanes. All of this lives as long as the canvas. */
void sb_canvas_input_attach(SbCanvas *canvas, SbSession *session, GtkStack *panes);

/* Moves the cursor, in its turn, if the key is an arrow. */
gboolean sb_canvas_input_move_cursor(SbSession *session, guint keyval);
