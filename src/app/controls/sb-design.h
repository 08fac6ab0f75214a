/* How one topic's tab is laid out: an object in a file of ui/tabs, with the topic's name as its id.
 *
 * Properties that the file sets, all of them optional:
 *   controls     for the tool bar
 *   settings     for the side pane in Edit or Play
 *   buttons      for the foot of the side pane, outside Practise
 *   watch-label  of the button below those that leads from Edit to Watch
 *   menu         the rare commands, behind ⋯
 *   editor       the type of the SbPane for Edit, if the topic has one of its own
 *
 * Properties that its widgets bind:
 *   is-editing, is-watching  the mode
 *   has-selection            the cursor is on something in the figure
 *   is-setting-up            a game's position; writable
 *   shows-notation           writable
 *   has-pane-below           the figure, as on a projector; writable
 *   button-flow              the orientation that suits a few buttons there */
#pragma once

#include "sb-page.h"

#include <gtk/gtk.h>

#define SB_TYPE_DESIGN (sb_design_get_type())
G_DECLARE_FINAL_TYPE(SbDesign, sb_design, SB, DESIGN, GObject)

typedef enum { SB_SLOT_CONTROLS, SB_SLOT_SETTINGS, SB_SLOT_BUTTONS, SB_N_SLOTS } SbSlot;

/* Brings its controls to life. Once only. */
void sb_design_attach(SbDesign *self, SbPage *page);

SbPage *sb_design_page(SbDesign *self);
GtkWidget *sb_design_widget(SbDesign *self, SbSlot slot); /* or NULL */
GMenuModel *sb_design_menu(SbDesign *self);               /* or NULL */
GType sb_design_editor(SbDesign *self);                   /* or G_TYPE_NONE */
const char *sb_design_watch_label(SbDesign *self);        /* or NULL */
