/* The lessons of a session's topic, one page at a time. */
#pragma once

#include "sb-session.h"

#include <gtk/gtk.h>

#define SB_LEARN_PANE_WIDTH 324

#define SB_TYPE_LEARN_PANE (sb_learn_pane_get_type())
G_DECLARE_FINAL_TYPE(SbLearnPane, sb_learn_pane, SB, LEARN_PANE, GtkBox)

GtkWidget *sb_learn_pane_new(SbSession *session);

/* For a clicker: on to the rest of the page, to the answer, and then to the next page. */
void sb_learn_pane_advance(SbLearnPane *self);
void sb_learn_pane_go_back(SbLearnPane *self);

/* To be called each time that it is shown. */
void sb_learn_pane_open(SbLearnPane *self);

void sb_learn_pane_watch_example(SbLearnPane *self);
/* Whether the session still has the example that was last asked for. */
gboolean sb_learn_pane_has_example_out(SbLearnPane *self);
