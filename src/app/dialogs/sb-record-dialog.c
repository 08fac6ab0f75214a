#include "sb-record-dialog.h"

#include "sb-changes.h"
#include "sb-document-file.h"
#include "sb-record.h"
#include "sb-recorder.h"
#include "sb-score.h"
#include "sb-template.h"
#include "sb-topics.h"
#include "sb-widgets.h"

#include <glib/gstdio.h>

struct _SbRecordDialog {
  AdwWindow parent_instance;
  GtkBox *cards;
  GtkLabel *nothing;
  GtkWidget *reset;
  GtkWidget *undo;
  SbPageSet *pages;
  GKeyFile *record; /* stays after a reset, so that it can be undone */
};

G_DEFINE_FINAL_TYPE(SbRecordDialog, sb_record_dialog, ADW_TYPE_WINDOW)

static void on_train(GtkWidget *button, gpointer data)
{
  const SbTopic *topic = data;
  SbRecordDialog *self = SB_RECORD_DIALOG(gtk_widget_get_root(button));
  const SbAsk *weakness =
      self->record != NULL ? sb_record_standing(self->record, topic).weakness : NULL;
  sb_session_change(sb_page_session(sb_page_set_turn_to(self->pages, topic)),
                    sb_change_training(weakness));
  gtk_window_close(GTK_WINDOW(self));
}

static void on_redo(GtkWidget *button, gpointer topic)
{
  SbRecordDialog *self = SB_RECORD_DIALOG(gtk_widget_get_root(button));
  SbSession *session = sb_page_session(sb_page_set_turn_to(self->pages, topic));
  sb_session_change(session, sb_change_text(g_object_get_data(G_OBJECT(button), "sb-document"),
                                            SB_CHANGE_REPLACE));
  sb_session_set_mode(session, SB_MODE_PRACTISE);
  gtk_window_close(GTK_WINDOW(self));
}

static GtkWidget *new_button(const char *label, GCallback callback, const SbTopic *topic)
{
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect(button, "clicked", callback, (gpointer)topic);
  return button;
}

/* Words, and a button to their right. */
static void add_line(GtkBox *card, const char *words, const char *style, GtkWidget *button)
{
  GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18));
  GtkWidget *label = sb_label_new(words, style);
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(line, label);
  gtk_box_append(line, button);
  gtk_box_append(card, GTK_WIDGET(line));
}

static GtkBox *add_card(SbRecordDialog *self)
{
  GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_set_css_classes(card, (const char *[]){"card", "feedback", "vertical", NULL});
  gtk_box_append(self->cards, card);
  return GTK_BOX(card);
}

static void add_failures(GtkBox *card, GKeyFile *record, const SbTopic *topic)
{
  g_autoptr(GArray) failures = sb_record_failures(record, topic);
  for (guint i = 0; i < failures->len; i++) {
    const SbFailure *failure = &g_array_index(failures, SbFailure, i);
    g_autofree char *points = sb_score_describe(failure->points, failure->max_points);
    g_autofree char *words =
        failure->code != NULL
            ? g_strdup_printf(_("Exercise %s: %s"), failure->code, points)
            : g_strdup_printf(_("An example, a mock exam or your own problem: %s"), points);
    GtkWidget *button = new_button(_("Do It Again"), G_CALLBACK(on_redo), topic);
    g_object_set_data_full(G_OBJECT(button), "sb-document", g_strdup(failure->document), g_free);
    add_line(card, words, NULL, button);
  }
}

static void add_standing(SbRecordDialog *self, GKeyFile *record, const SbTopic *topic)
{
  SbStanding standing = sb_record_standing(record, topic);
  if (standing.exercises == 0)
    return;
  g_autofree char *count =
      g_strdup_printf(sb_ngettext("%s: %u exercise", "%s: %u exercises", standing.exercises),
                      _(topic->title), standing.exercises);
  g_autofree char *score =
      standing.exercises == 1
          ? g_strdup_printf(_("Scored steps right at the first try: %u of %u."), standing.right,
                            standing.asked)
          : g_strdup_printf(
                _("Scored steps right at the first try: %u of %u, and last time %u of %u."),
                standing.right, standing.asked, standing.last_right, standing.last_asked);
  GtkWidget *bar = gtk_progress_bar_new();
  sb_progress_bar_show(GTK_PROGRESS_BAR(bar), (double)standing.right / MAX(standing.asked, 1));
  sb_widget_set_name(bar, score);

  GtkBox *card = add_card(self);
  add_line(card, count, "heading",
           new_button(standing.weakness != NULL ? _("Train This") : _("New Exercise"),
                      G_CALLBACK(on_train), topic));
  gtk_box_append(card, bar);
  gtk_box_append(card, sb_label_new(score, NULL));
  if (standing.weakness != NULL) {
    g_autofree char *weakness =
        g_strdup_printf(sb_ngettext("Hardest for you: %s (%u mistake).",
                                    "Hardest for you: %s (%u mistakes).", standing.n_mistakes),
                        _(standing.weakness->mistake), standing.n_mistakes);
    gtk_box_append(card, sb_label_new(weakness, NULL));
  }
  add_failures(card, record, topic);
}

static void add_suggestion(SbRecordDialog *self, GKeyFile *record)
{
  const SbTopic *topic = sb_record_suggest(record, sb_topics);
  gboolean is_new = sb_record_standing(record, topic).exercises == 0;
  g_autofree char *words =
      g_strdup_printf(is_new ? _("Next: %s, which you have not tried yet")
                             : _("Next: %s, where the most steps went wrong last time"),
                      _(topic->title));
  GtkWidget *button = new_button(_("Practise"), G_CALLBACK(on_train), topic);
  gtk_widget_add_css_class(button, "suggested-action");
  add_line(add_card(self), words, "heading", button);
}

static void add_untried(SbRecordDialog *self, GKeyFile *record)
{
  GtkFlowBox *buttons = NULL;
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    if (sb_record_standing(record, *topic).exercises > 0)
      continue;
    if (buttons == NULL) {
      GtkBox *card = add_card(self);
      buttons = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                             TRUE, NULL);
      gtk_box_append(card, sb_label_new(_("Not tried yet"), "heading"));
      gtk_box_append(card, GTK_WIDGET(buttons));
    }
    GtkWidget *button = new_button(_((*topic)->title), G_CALLBACK(on_train), *topic);
    gtk_flow_box_append(buttons, button);
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
  }
}

static gboolean has_exercises(GKeyFile *record)
{
  for (const SbTopic *const *topic = sb_topics; record != NULL && *topic != NULL; topic++) {
    if (sb_record_standing(record, *topic).exercises > 0)
      return TRUE;
  }
  return FALSE;
}

static void show_record(SbRecordDialog *self)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *path = sb_recorder_path();
  g_autoptr(GKeyFile) record = sb_record_load(path, &error);
  sb_box_resize(self->cards, 0, NULL);
  if (record != NULL) {
    add_suggestion(self, record);
    for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++)
      add_standing(self, record, *topic);
    add_untried(self, record);
  }

  gboolean is_empty = !has_exercises(record);
  if (!is_empty) {
    g_clear_pointer(&self->record, g_key_file_unref);
    self->record = g_steal_pointer(&record);
  }
  sb_label_show(
      self->nothing,
      error != NULL ? error->message
      : is_empty
          ? _("Nothing is recorded yet. Finish an exercise under Practise, and it appears here.")
          : NULL);
  gtk_widget_set_sensitive(self->reset, !is_empty || error != NULL);
  gtk_widget_set_visible(self->undo, is_empty && self->record != NULL);
}

static void on_reset(SbRecordDialog *self)
{
  g_autofree char *path = sb_recorder_path();
  g_remove(path);
  show_record(self);
}

static void on_undo(SbRecordDialog *self)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *path = sb_recorder_path();
  if (sb_record_save(self->record, path, &error))
    show_record(self);
  else
    sb_label_show(self->nothing, error->message);
}

void sb_record_dialog_open(GtkWindow *parent, SbPageSet *pages)
{
  SbRecordDialog *self = g_object_new(SB_TYPE_RECORD_DIALOG, "transient-for", parent, NULL);
  self->pages = pages;
  gtk_window_present(GTK_WINDOW(self));
}

static void sb_record_dialog_finalize(GObject *object)
{
  g_clear_pointer(&SB_RECORD_DIALOG(object)->record, g_key_file_unref);
  G_OBJECT_CLASS(sb_record_dialog_parent_class)->finalize(object);
}

static void sb_record_dialog_class_init(SbRecordDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = sb_record_dialog_finalize;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  sb_template_set(widget_class, "dialogs/record-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, SbRecordDialog, cards);
  gtk_widget_class_bind_template_child(widget_class, SbRecordDialog, nothing);
  gtk_widget_class_bind_template_child(widget_class, SbRecordDialog, reset);
  gtk_widget_class_bind_template_child(widget_class, SbRecordDialog, undo);
  gtk_widget_class_bind_template_callback(widget_class, on_reset);
  gtk_widget_class_bind_template_callback(widget_class, on_undo);
}

static void sb_record_dialog_init(SbRecordDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  show_record(self);
}
