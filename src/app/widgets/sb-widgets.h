/* Small things that many widgets need. */
#pragma once

#include "sb-palette.h"

#include <adwaita.h>

/* Hides the label if there is no text. */
void sb_label_show(GtkLabel *label, const char *text);

/* A wrapping label that starts at the left. `style` is a CSS class, or NULL. */
GtkWidget *sb_label_new(const char *text, const char *style);

/* Gives the container this many children, making the missing ones with `create`. */
void sb_box_resize(GtkBox *box, guint count, GtkWidget *(*create)(void));

void sb_widget_set_style(GtkWidget *widget, const char *style, gboolean on);
void sb_widget_set_name(gpointer widget, const char *accessible_name);
/* Drop-downs and split buttons hide a nameless button. These get the nearest tooltip as a name. */
void sb_widget_name_inner_buttons(GtkWidget *top);
void sb_menu_button_set_label(GtkMenuButton *button, const char *text); /* and its name */
/* The items are made when it is first opened, since they would hold up the start. */
void sb_menu_button_set_menu(GtkMenuButton *button, gpointer menu);
SbTheme sb_current_theme(void);
void sb_action_enable(GActionMap *actions, const char *name, gboolean enabled);

/* Closes the popover that the widget is in, if any. */
void sb_widget_close_popover(GtkWidget *widget);

void sb_button_set_wrapping_label(GtkButton *button, const char *text);

/* For a bar that is hidden by its opacity, so that nothing moves when it appears. */
void sb_progress_bar_show(GtkProgressBar *bar, double fraction);

char *sb_text_buffer_text(GtkTextBuffer *buffer);
/* More is not taken in. */
void sb_text_buffer_limit(GtkTextBuffer *buffer, guint characters);

/* A moment later, since during layout a viewport takes no notice of a new position. */
void sb_scroll_to_end(GtkAdjustment *view);
