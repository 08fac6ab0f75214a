#include "sb-chooser.h"

#include "sb-i18n.h"

#include <string.h>

typedef struct {
  SbChosen chosen;
  GWeakRef owner;
  char *ending;
} Choice;

/* Nobody was asked about replacing the longer name, so that one is taken only if it is free. */
static GFile *with_ending(GFile *file, const char *ending)
{
  g_autofree char *name = g_file_get_basename(file);
  g_autofree char *uri = g_file_get_uri(file);
  if (ending == NULL || strchr(name, '.') != NULL)
    return g_object_ref(file);
  g_autofree char *longer_uri = g_strconcat(uri, ending, NULL);
  g_autoptr(GFile) longer = g_file_new_for_uri(longer_uri);
  return g_object_ref(g_file_query_exists(longer, NULL) ? file : longer);
}

static void on_response(GtkFileChooserNative *chooser, int response, Choice *choice)
{
  g_autoptr(GObject) owner = g_weak_ref_get(&choice->owner);
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
  if (owner != NULL && file != NULL) {
    g_autoptr(GFile) complete = with_ending(file, choice->ending);
    choice->chosen(owner, complete);
  }
  g_weak_ref_clear(&choice->owner);
  g_free(choice->ending);
  g_free(choice);
  g_object_unref(chooser);
}

/* GTK holds no reference to a native dialog; the response gives this one up. */
static void show(GtkFileChooserNative *chooser, const char *ending, SbChosen chosen, gpointer owner)
{
  Choice *choice = g_new0(Choice, 1);
  choice->chosen = chosen;
  choice->ending = g_strdup(ending);
  g_weak_ref_init(&choice->owner, owner);
  g_signal_connect(chooser, "response", G_CALLBACK(on_response), choice);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void sb_choose_to_open(GtkWindow *parent, SbChosen chosen, gpointer owner)
{
  show(gtk_file_chooser_native_new(_("Open a File"), parent, GTK_FILE_CHOOSER_ACTION_OPEN,
                                   _("_Open"), _("_Cancel")),
       NULL, chosen, owner);
}

void sb_choose_to_save(GtkWindow *parent, const char *title, const char *name, SbChosen chosen,
                       gpointer owner)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
      title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"), _("_Cancel"));
  g_autofree char *safe = g_strdelimit(g_strdup(name), "/", '-');
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), safe);
  show(chooser, strrchr(safe, '.'), chosen, owner);
}

void sb_choose_folder(GtkWindow *parent, const char *title, SbChosen chosen, gpointer owner)
{
  show(gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Save"),
                                   _("_Cancel")),
       NULL, chosen, owner);
}
