#include "sb-marking-page.h"

#include "sb-chooser.h"
#include "sb-exam-paper.h"
#include "sb-exam-saving.h"
#include "sb-file-name.h"
#include "sb-hand-in.h"
#include "sb-marks-table.h"
#include "sb-results-table.h"
#include "sb-save.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-widgets.h"

#define MOST_MISTAKES 5
#define MOST_UNREAD 12

typedef struct {
  SbExam *exam;
  SbResults *results;
} Marking;

typedef struct {
  GStrv paths;
  GArray *unread;
} Collecting;

struct _SbMarkingPage {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkWidget *add_folder;
  GtkBox *unread;
  SbMarksTable *table;
  GtkLabel *hint;
  GtkLabel *summary;
  GtkWidget *common;
  GtkListBox *mistakes;
  GtkButton *project;
  GtkWidget *buttons;

  SbExamDesk *desk;
  SbJob *job;
  SbResults *results; /* NULL while they may not fit the exam */
};

static guint project_signal;

G_DEFINE_FINAL_TYPE(SbMarkingPage, sb_marking_page, GTK_TYPE_BOX)

static GtkWindow *window_of(SbMarkingPage *self)
{
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void show_points(SbMarkingPage *self)
{
  g_autofree char *summary = sb_results_describe(self->results, sb_exam_desk_exam(self->desk));
  gtk_label_set_text(self->summary, summary);
  sb_marks_table_refresh(self->table);
}

static GtkWidget *new_mistake_row(const SbExam *exam, const SbCommonMistake *common)
{
  const SbResult *example = common->example;
  g_autofree char *where = g_strdup_printf("%u. %s", common->item + 1,
                                           sb_exam_item_title(sb_exam_item(exam, common->item)));
  g_autofree char *told =
      example->diagnosis != NULL
          ? g_strdup_printf(_("%s: “%s”"), where, _(example->diagnosis->sentence))
          : g_strdup(where);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_object_set(row, "title", _(example->mistake->mistake), "subtitle", told, NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                            g_object_new(GTK_TYPE_LABEL, "label", SB_COUNT(common->count),
                                         "css-classes", (const char *[]){"tally", NULL}, "valign",
                                         GTK_ALIGN_CENTER, NULL));
  return row;
}

static void list_mistakes(SbMarkingPage *self)
{
  const GArray *mistakes = self->results->mistakes;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->mistakes, 0)) != NULL;)
    gtk_list_box_remove(self->mistakes, GTK_WIDGET(row));
  for (guint i = 0; i < MIN(mistakes->len, MOST_MISTAKES); i++)
    gtk_list_box_append(self->mistakes,
                        new_mistake_row(sb_exam_desk_exam(self->desk),
                                        &g_array_index(mistakes, SbCommonMistake, i)));
  gtk_list_box_select_row(self->mistakes, gtk_list_box_get_row_at_index(self->mistakes, 0));
  gtk_widget_set_visible(self->common, mistakes->len > 0);
}

static void on_project(SbMarkingPage *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->mistakes);
  if (row != NULL && self->results != NULL)
    g_signal_emit(
        self, project_signal, 0,
        g_array_index(self->results->mistakes, SbCommonMistake, gtk_list_box_row_get_index(row))
            .example->document);
}

static void marking_free(gpointer data)
{
  Marking *marking = data;
  sb_exam_free(marking->exam);
  g_clear_pointer(&marking->results, sb_results_unref);
  g_free(marking);
}

static gboolean mark_all(gpointer data, SbProgress *progress, GError **error)
{
  Marking *marking = data;
  marking->results = sb_results_new(marking->exam, progress, error);
  return marking->results != NULL;
}

static void on_marked(SbMarkingPage *self, Marking *marking)
{
  gboolean has_any = marking->exam->hand_ins->len > 0;
  self->results = g_steal_pointer(&marking->results);
  gtk_label_set_text(self->title, sb_exam_title(marking->exam));
  gtk_label_set_text(
      self->hint,
      has_any
          ? _("Click a number to see that answer marked, to change its points or to add a comment. Drop more files or folders here.")
          : _("Drop the files that were handed in here, or their folder. Nothing leaves this computer."));
  gtk_widget_set_visible(GTK_WIDGET(self->table), has_any);
  gtk_widget_set_sensitive(self->buttons, has_any);
  sb_widget_set_style(self->add_folder, "suggested-action", !has_any);
  sb_marks_table_show(self->table, self->desk, self->results);
  list_mistakes(self);
  show_points(self);
}

/* While this page is in sight, only points, comments and grades that are given by hand change
 * without a new marking. */
static void on_drawn(SbMarkingPage *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !sb_exam_desk_is_drawn(self->desk))
    return;
  if (self->results != NULL)
    show_points(self);
  else
    sb_job_start(
        self->job, mark_all,
        g_memdup2(&(Marking){sb_exam_copy(sb_exam_desk_exam(self->desk))}, sizeof(Marking)),
        marking_free);
}

static void forget(SbMarkingPage *self)
{
  if (self->job != NULL)
    sb_job_cancel(self->job);
  if (self->results != NULL)
    sb_marks_table_forget(self->table);
  g_clear_pointer(&self->results, sb_results_unref);
}

static void mark(SbMarkingPage *self)
{
  forget(self);
  on_drawn(self);
}

static void on_replaced(SbMarkingPage *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self->unread), FALSE);
  mark(self);
}

static void list_unread(SbMarkingPage *self, const GArray *unread)
{
  g_autofree char *heading = g_strdup_printf(
      sb_ngettext("%u file does not count", "%u files do not count", unread->len), unread->len);
  g_autofree char *more = g_strdup_printf(_("And %u more."), unread->len - MOST_UNREAD);
  sb_box_resize(self->unread, 0, NULL);
  gtk_box_append(self->unread, sb_label_new(heading, "heading"));
  for (guint i = 0; i < MIN(unread->len, MOST_UNREAD); i++) {
    const SbUnread *file = &g_array_index(unread, SbUnread, i);
    g_autofree char *name = sb_file_name_with_folder(file->file);
    g_autofree char *line = g_strdup_printf("%s: %s", name, file->reason);
    GtkWidget *label = sb_label_new(line, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 30);
    gtk_box_append(self->unread, label);
  }
  if (unread->len > MOST_UNREAD)
    gtk_box_append(self->unread, sb_label_new(more, NULL));
  gtk_widget_set_visible(GTK_WIDGET(self->unread), unread->len > 0);
}

static void collecting_free(gpointer data)
{
  Collecting *collecting = data;
  g_strfreev(collecting->paths);
  g_array_unref(collecting->unread);
  g_free(collecting);
}

static gboolean collect(SbExamTask *task, SbProgress *progress, GError **error)
{
  Collecting *collecting = task->data;
  return sb_exam_collect(task->exam, (const char *const *)collecting->paths, collecting->unread,
                         progress, error);
}

static void on_collected(gpointer data, SbExamTask *task)
{
  SbMarkingPage *self = data;
  SbExam *exam = sb_exam_desk_exam(self->desk);
  sb_exam_desk_offer_undo(self->desk, _("The files have been read."));
  g_ptr_array_unref(exam->hand_ins);
  exam->hand_ins = g_ptr_array_ref(task->exam->hand_ins);
  exam->is_handed_out |= exam->hand_ins->len > 0;
  list_unread(self, ((const Collecting *)task->data)->unread);
  forget(self);
  sb_exam_desk_edited(self->desk);
}

void sb_marking_page_collect(SbMarkingPage *self, const char *const *paths)
{
  Collecting collecting = {g_strdupv((char **)paths), sb_unread_list_new()};
  sb_exam_desk_run(self->desk, (SbExamTask){collect, on_collected, self,
                                            .data = g_memdup2(&collecting, sizeof collecting),
                                            collecting_free});
}

static void collect_one(gpointer self, const char *path)
{
  sb_marking_page_collect(self, (const char *[]){path, NULL});
}

static void on_add_file(SbMarkingPage *self)
{
  sb_choose_to_open(window_of(self), (SbChoosing){collect_one, self});
}

static void on_add_folder(SbMarkingPage *self)
{
  sb_choose_folder(window_of(self), _("Choose the Folder with the Hand-Ins"), _("_Open"),
                   (SbChoosing){collect_one, self});
}

static void confirm(SbExamTask *task, const SbResults *results, const char *sentence)
{
  g_autoptr(SbExplanation) words = sb_explanation_new();
  sb_explanation_say(words, "%s", sentence);
  sb_results_say_unmarked(results, task->exam, words);
  task->sentence = g_strdup(words->text->str);
}

static gboolean write_table(SbExamTask *task, SbProgress *progress, GError **error)
{
  g_autoptr(SbResults) results = sb_results_new(task->exam, progress, error);
  if (results == NULL)
    return FALSE;
  g_autofree char *text = sb_results_to_csv(results, task->exam);
  g_autofree char *saved = sb_save_confirmation(task->path);
  confirm(task, results, saved);
  return sb_save_text(task->path, text, error);
}

static gboolean write_feedback(SbExamTask *task, SbProgress *progress, GError **error)
{
  g_autoptr(SbResults) results = sb_results_new(task->exam, NULL, NULL);
  g_autofree char *folder = g_filename_display_basename(task->path);
  g_autofree char *saved = g_strdup_printf(_("The feedback is now in “%s”."), folder);
  confirm(task, results, saved);
  return sb_exam_save_feedback(task->exam, results, task->path, progress, error);
}

static void on_save_table(SbMarkingPage *self)
{
  sb_exam_ask_for_file(self->desk, window_of(self), _("Save the Points"), _("Points"), ".csv",
                       (SbExamTask){write_table});
}

static void on_save_feedback(SbMarkingPage *self)
{
  sb_exam_ask_for_folder(self->desk, window_of(self), _("Choose a Folder for the Feedback"),
                         (SbExamTask){write_feedback});
}

void sb_marking_page_attach(SbMarkingPage *self, SbExamDesk *desk)
{
  self->desk = desk;
  self->job = sb_job_new();
  SB_LISTEN(self->job, "finished", on_marked, self);
  SB_LISTEN(desk, "drawn", on_drawn, self);
  SB_LISTEN(desk, "replaced", on_replaced, self);
}

static void sb_marking_page_dispose(GObject *object)
{
  SbMarkingPage *self = SB_MARKING_PAGE(object);
  forget(self);
  g_clear_object(&self->job);
  G_OBJECT_CLASS(sb_marking_page_parent_class)->dispose(object);
}

static void sb_marking_page_class_init(SbMarkingPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_marking_page_dispose;
  project_signal = sb_signal_new(SB_TYPE_MARKING_PAGE, "project", G_TYPE_POINTER);
  g_type_ensure(SB_TYPE_MARKS_TABLE);
  sb_template_set(widget_class, "exam/marking-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SbMarkingPage, title);
  gtk_widget_class_bind_template_child(widget_class, SbMarkingPage, add_folder);
  gtk_widget_class_bind_template_child(widget_class, SbMarkingPage, unread);
  gtk_widget_class_bind_template_child(widget_class, SbMarkingPage, table);
  gtk_widget_class_bind_template_child(widget_class, SbMarkingPage, hint);
  gtk_widget_class_bind_template_child(widget_class, SbMarkingPage, summary);
  gtk_widget_class_bind_template_child(widget_class, SbMarkingPage, common);
  gtk_widget_class_bind_template_child(widget_class, SbMarkingPage, mistakes);
  gtk_widget_class_bind_template_child(widget_class, SbMarkingPage, project);
  gtk_widget_class_bind_template_child(widget_class, SbMarkingPage, buttons);
  gtk_widget_class_bind_template_callback(widget_class, mark);
  gtk_widget_class_bind_template_callback(widget_class, forget);
  gtk_widget_class_bind_template_callback(widget_class, on_add_file);
  gtk_widget_class_bind_template_callback(widget_class, on_add_folder);
  gtk_widget_class_bind_template_callback(widget_class, on_project);
  gtk_widget_class_bind_template_callback(widget_class, on_save_feedback);
  gtk_widget_class_bind_template_callback(widget_class, on_save_table);
}

static void sb_marking_page_init(SbMarkingPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sb_widget_name_inner_buttons(GTK_WIDGET(self));
  sb_button_set_wrapping_label(self->project, _("Show This on the Projector"));
}
