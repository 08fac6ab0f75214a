/* The file dialogs. */
#pragma once

#include <gtk/gtk.h>

typedef void (*SbChosen)(gpointer owner, GFile *file);

/* `chosen` is called only if a file is, and only while `owner`, a GObject, lives. */
void sb_choose_to_open(GtkWindow *parent, SbChosen chosen, gpointer owner);

/* The ending of `name` is added to a name that is typed without one. */
void sb_choose_to_save(GtkWindow *parent, const char *title, const char *name, SbChosen chosen,
                       gpointer owner);

void sb_choose_folder(GtkWindow *parent, const char *title, SbChosen chosen, gpointer owner);
