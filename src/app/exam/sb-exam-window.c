#include "sb-exam-window.h"

#include "sb-changes.h"
#include "sb-chooser.h"
#include "sb-compose-page.h"
#include "sb-document-file.h"
#include "sb-drafts.h"
#include "sb-entering.h"
#include "sb-exam-file.h"
#include "sb-marking-page.h"
#include "sb-paper-page.h"
#include "sb-recent.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-text.h"
#include "sb-topics.h"
#include "sb-widgets.h"

struct _SbExamWindow {
  AdwWindow parent_instance;
  AdwViewStack *stack;
  SbComposePage *compose;
  SbPaperPage *paper;
  SbMarkingPage *marking;
  GtkLabel *status;
  GtkWidget *undo;
  GtkLabel *file;
  GtkWidget *busy;
  GtkProgressBar *progress;

  SbPageSet *pages;
  SbExamDesk *desk;
};

G_DEFINE_FINAL_TYPE(SbExamWindow, sb_exam_window, ADW_TYPE_WINDOW)

static void on_said(SbExamWindow *self, const SbSaying *saying)
{
  gtk_label_set_text(self->status, saying->sentence);
  sb_widget_set_style(GTK_WIDGET(self->status), "error", saying->is_error);
  gtk_widget_set_visible(self->undo, saying->can_be_undone);
}

static void show_file(SbExamWindow *self)
{
  const char *path = sb_exam_desk_file(self->desk);
  g_autofree char *name = path != NULL ? g_filename_display_basename(path) : NULL;
  g_autofree char *marked = path != NULL && sb_exam_desk_is_modified(self->desk)
                                ? g_strdup_printf(_("%s (changes not saved)"), name)
                                : g_strdup(name);
  gtk_label_set_text(self->file, path != NULL ? marked : _("Kept as a draft"));
  gtk_window_set_title(GTK_WINDOW(self), sb_exam_title(sb_exam_desk_exam(self->desk)));
}

static void on_undo(SbExamWindow *self)
{
  sb_exam_desk_undo(self->desk);
}

static void on_cancel(SbExamWindow *self)
{
  sb_exam_desk_cancel(self->desk);
}

/* Else the first button would have the focus, and a stray Enter would start a new exam. */
static void on_shown(SbExamWindow *self)
{
  gtk_widget_child_focus(GTK_WIDGET(self->stack), GTK_DIR_TAB_FORWARD);
}

static void on_hidden(SbExamWindow *self)
{
  if (self->desk != NULL)
    sb_exam_desk_flush(self->desk);
}

void sb_exam_window_load(SbExamWindow *self, const SbExam *exam, const char *path)
{
  g_return_if_fail(SB_IS_EXAM_WINDOW(self));
  gboolean is_hers = path != NULL && !sb_drafts_is_on_shelf(path);
  sb_exam_desk_replace(self->desk, exam, is_hers ? path : NULL);
  if (is_hers)
    sb_recent_add(path);
  adw_view_stack_set_visible_child_name(
      self->stack, sb_exam_desk_exam(self->desk)->is_handed_out ? "mark" : "compose");
}

static void save_to(gpointer self, const char *path)
{
  sb_exam_desk_save(SB_EXAM_WINDOW(self)->desk, path, NULL);
}

static void open_path(gpointer self, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = sb_text_read_file(path, &error);
  g_autoptr(SbExam) exam = text != NULL ? sb_exam_read(text, sb_topics, &error) : NULL;
  if (exam != NULL)
    sb_exam_window_load(self, exam, path);
  else
    sb_exam_desk_say(SB_EXAM_WINDOW(self)->desk, error->message, TRUE);
}

static void on_new(GtkWidget *self, const char *action G_GNUC_UNUSED,
                   GVariant *parameter G_GNUC_UNUSED)
{
  g_autoptr(SbExam) exam = sb_exam_new();
  sb_exam_window_load(SB_EXAM_WINDOW(self), exam, NULL);
}

static void on_open(GtkWidget *self, const char *action G_GNUC_UNUSED,
                    GVariant *parameter G_GNUC_UNUSED)
{
  sb_choose_to_open(GTK_WINDOW(self), (SbChoosing){open_path, self});
}

static void on_save(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  SbExamWindow *self = SB_EXAM_WINDOW(widget);
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
  GtkWidget *number = focus != NULL ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
  if (number != NULL)
    gtk_spin_button_update(GTK_SPIN_BUTTON(number));
  if (sb_exam_desk_file(self->desk) != NULL && g_str_equal(action, "exam.save"))
    save_to(self, sb_exam_desk_file(self->desk));
  else
    sb_choose_to_save(GTK_WINDOW(self), _("Save the Exam"),
                      sb_exam_title(sb_exam_desk_exam(self->desk)),
                      (const char *[]){SB_DOCUMENT_ENDING, NULL}, (SbChoosing){save_to, self});
}

static gboolean on_drop(SbExamWindow *self, const GValue *value)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (const GSList *file = g_value_get_boxed(value); file != NULL; file = file->next) {
    if (g_file_peek_path(file->data) != NULL)
      g_strv_builder_add(builder, g_file_peek_path(file->data));
  }
  g_auto(GStrv) paths = g_strv_builder_end(builder);
  adw_view_stack_set_visible_child_name(self->stack, "mark");
  sb_marking_page_collect(self->marking, (const char *const *)paths);
  return TRUE;
}

static void on_presenting_ended(GActionGroup *parent)
{
  g_signal_handlers_disconnect_by_func(parent, on_presenting_ended, NULL);
  g_action_group_activate_action(parent, "worksheet", NULL);
}

static void quit(gpointer application)
{
  g_action_group_activate_action(application, "quit", NULL);
}

static gboolean on_quit(GtkWidget *self, GVariant *arguments G_GNUC_UNUSED,
                        gpointer data G_GNUC_UNUSED)
{
  gtk_window_close(GTK_WINDOW(self));
  /* GTK holds this window until the key is dealt with, and its parent must outlast it. */
  g_idle_add_once(quit, g_application_get_default());
  return TRUE;
}

/* The document has no name in it, so nobody is shown up. */
static void on_project(SbExamWindow *self, const SbDocument *answer)
{
  g_autoptr(SbDocument) document = sb_document_as_unsealed(answer);
  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
  SbSession *session = sb_page_session(sb_page_set_turn_to(self->pages, document->problem->topic));
  sb_session_change(session, sb_change_document(document));
  sb_session_set_mode(session, SB_MODE_PRACTISE);
  gtk_window_close(GTK_WINDOW(self));
  g_action_group_change_action_state(G_ACTION_GROUP(parent), "present",
                                     g_variant_new_boolean(TRUE));
  g_signal_connect_after(parent, "action-state-changed::present", G_CALLBACK(on_presenting_ended),
                         NULL);
}

SbExamWindow *sb_exam_window_new(GtkWindow *parent, SbPageSet *pages)
{
  SbExamWindow *self = g_object_new(SB_TYPE_EXAM_WINDOW, "transient-for", parent, NULL);
  g_autoptr(GError) error = NULL;
  self->pages = pages;
  self->desk = sb_exam_desk_new(sb_page_document(sb_page_set_current(pages)), &error);
  sb_compose_page_attach(self->compose, self->desk, pages);
  sb_paper_page_attach(self->paper, self->desk);
  sb_marking_page_attach(self->marking, self->desk);
  SB_LISTEN(self->desk, "said", on_said, self);
  SB_LISTEN(self->desk, "drawn", show_file, self);
  SB_LISTEN(self->marking, "project", on_project, self);
  g_object_bind_property(sb_exam_desk_job(self->desk), "is-slow", self->busy, "visible",
                         G_BINDING_DEFAULT);
  g_object_bind_property(sb_exam_desk_job(self->desk), "fraction", self->progress, "fraction",
                         G_BINDING_DEFAULT);
  if (error != NULL)
    sb_exam_desk_say(self->desk, error->message, TRUE);
  if (sb_exam_desk_exam(self->desk)->is_handed_out)
    adw_view_stack_set_visible_child_name(self->stack, "mark");
  return self;
}

/* The pages go first, since they use the desk. */
static void sb_exam_window_dispose(GObject *object)
{
  SbExamWindow *self = SB_EXAM_WINDOW(object);
  g_autoptr(SbExamDesk) desk = g_steal_pointer(&self->desk);
  if (desk != NULL) {
    sb_exam_desk_cancel(desk);
    sb_exam_desk_flush(desk);
  }
  G_OBJECT_CLASS(sb_exam_window_parent_class)->dispose(object);
}

static void sb_exam_window_class_init(SbExamWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_exam_window_dispose;
  gtk_widget_class_install_action(widget_class, "exam.new", NULL, on_new);
  gtk_widget_class_install_action(widget_class, "exam.open", NULL, on_open);
  gtk_widget_class_install_action(widget_class, "exam.save", NULL, on_save);
  gtk_widget_class_install_action(widget_class, "exam.save-as", NULL, on_save);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_q, GDK_CONTROL_MASK, on_quit, NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "exam.open", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "exam.save", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                      "exam.save-as", NULL);
  g_type_ensure(SB_TYPE_COMPOSE_PAGE);
  g_type_ensure(SB_TYPE_PAPER_PAGE);
  g_type_ensure(SB_TYPE_MARKING_PAGE);
  sb_template_set(widget_class, "exam/exam-window.ui");
  gtk_widget_class_bind_template_child(widget_class, SbExamWindow, stack);
  gtk_widget_class_bind_template_child(widget_class, SbExamWindow, compose);
  gtk_widget_class_bind_template_child(widget_class, SbExamWindow, paper);
  gtk_widget_class_bind_template_child(widget_class, SbExamWindow, marking);
  gtk_widget_class_bind_template_child(widget_class, SbExamWindow, status);
  gtk_widget_class_bind_template_child(widget_class, SbExamWindow, undo);
  gtk_widget_class_bind_template_child(widget_class, SbExamWindow, file);
  gtk_widget_class_bind_template_child(widget_class, SbExamWindow, busy);
  gtk_widget_class_bind_template_child(widget_class, SbExamWindow, progress);
  gtk_widget_class_bind_template_callback(widget_class, on_undo);
  gtk_widget_class_bind_template_callback(widget_class, on_cancel);
  gtk_widget_class_bind_template_callback(widget_class, on_shown);
  gtk_widget_class_bind_template_callback(widget_class, on_hidden);
}

static void sb_exam_window_init(SbExamWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sb_widget_name_inner_buttons(GTK_WIDGET(self));
  GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}
