/* The two lists in the practice pane: the exercise's parts, and the buttons for the open box. */
#pragma once

#include "sb-marking.h"

#include <gtk/gtk.h>

/* The marking may be NULL. Each row has the action practice.part. */
void sb_part_rows_show(GtkBox *box, const SbMarking *marking, guint current, gboolean only_current);
/* Each button has the action practice.offer. */
/* `ask` is that of the open box. Returns whether any button shows a key that types its answer. */
gboolean sb_offer_rows_show(GtkBox *box, const SbOffers *offers, const SbMarking *marking,
                            const SbAsk *ask);
