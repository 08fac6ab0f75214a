#include "sb-window.h"

#include "sb-alert.h"
#include "sb-chooser.h"
#include "sb-closing.h"
#include "sb-exam-window.h"
#include "sb-export-dialog.h"
#include "sb-i18n.h"
#include "sb-key-repeat.h"
#include "sb-learn-pane.h"
#include "sb-message-bar.h"
#include "sb-mock-dialog.h"
#include "sb-projector.h"
#include "sb-reading-dialog.h"
#include "sb-recent.h"
#include "sb-record-dialog.h"
#include "sb-save-questions.h"
#include "sb-settings.h"
#include "sb-signal.h"
#include "sb-slides-dialog.h"
#include "sb-tab-stack.h"
#include "sb-tab.h"
#include "sb-taking-window.h"
#include "sb-template.h"
#include "sb-topics.h"
#include "sb-widgets.h"

#define MESSAGE_MARGIN 8

struct _SbWindow {
  AdwApplicationWindow parent_instance;
  AdwViewStack *stack;
  SbMessageBar *messages;
  GMenu *recent;
  GtkMenuButton *recent_button;
  GMenu *main_menu;
  GtkMenuButton *main_button;
  SbPageSet *pages; /* NULL once the window is disposed */
  SbTabStack *tabs;
  SbProjector *projector;
  SbClosing *closing;
  SbExamWindow *exam_window;
  GBindingGroup *page_bindings;
  gboolean shows_lessons;
  gboolean has_explained_change; /* the latest */
};

static guint stays_open_signal;

G_DEFINE_FINAL_TYPE(SbWindow, sb_window, ADW_TYPE_APPLICATION_WINDOW)

SbPageSet *sb_window_pages(SbWindow *self)
{
  g_return_val_if_fail(SB_IS_WINDOW(self), NULL);
  return self->pages;
}

static SbPage *current_page(SbWindow *self)
{
  return sb_page_set_current(sb_window_pages(self));
}

SbWorkspace *sb_window_workspace(SbWindow *self)
{
  return sb_tab_stack_workspace(self->tabs);
}

void sb_window_offer(SbWindow *self, const char *sentence, const char *label, const char *action)
{
  g_return_if_fail(SB_IS_WINDOW(self));
  sb_message_bar_offer(self->messages, sentence, label, action);
  sb_message_bar_hold(self->messages);
}

/* Undo acts on the page that is turned to, so it is offered for no other. */
static void offer_undo(SbWindow *self, const char *sentence, gboolean is_current)
{
  if (is_current)
    sb_message_bar_offer(self->messages, sentence, _("Undo"), "work.undo");
  else
    sb_message_bar_say(self->messages, sentence);
}

static void on_undoable(SbWindow *self, const char *sentence, SbSession *session)
{
  self->has_explained_change = TRUE;
  offer_undo(self, sentence, session == sb_page_session(current_page(self)));
}

/* After the next change, Undo would take back something other than what the message names. */
static void on_changing(SbWindow *self, const SbView *next, SbSession *session)
{
  if (next->document == sb_session_document(session))
    return;
  sb_message_bar_withdraw(self->messages, "work.undo");
  self->has_explained_change = FALSE;
}

static void on_shelved(SbWindow *self, const char *path G_GNUC_UNUSED, SbDocumentStore *store)
{
  /* Why the work was replaced matters more than where it went, and so does a button back to it. */
  if (!self->has_explained_change &&
      sb_session_interrupted(sb_page_session(current_page(self))) == NULL)
    offer_undo(self, _("The previous problem is kept under Recent Files, with your changes."),
               store == sb_page_store(current_page(self)));
}

static void on_keeping_failed(SbWindow *self, const GError *error)
{
  sb_closing_abandon(self->closing);
  sb_alert_tell(GTK_WINDOW(self), error->domain == G_IO_ERROR ? _("Not Saved") : _("Not Restored"),
                error->message);
}

static void on_save_in_doubt(SbWindow *self, SbSaving *saving)
{
  sb_closing_abandon(self->closing);
  sb_page_set_turn_to(self->pages, sb_page_topic(saving->page));
  sb_save_questions_ask(GTK_WINDOW(self), saving);
}

static void on_page_added(SbWindow *self, SbPage *page)
{
  SB_LISTEN(page, "save-in-doubt", on_save_in_doubt, self);
  SB_LISTEN(sb_page_session(page), "notice", sb_message_bar_say, self->messages);
  SB_LISTEN(sb_page_session(page), "undoable", on_undoable, self);
  SB_LISTEN(sb_page_session(page), "doubtful", sb_reading_dialog_ask, self);
  SB_LISTEN(sb_page_session(page), "changing", on_changing, self);
  SB_LISTEN(sb_page_store(page), "saved", sb_message_bar_say_saved, self->messages);
  SB_LISTEN(sb_page_store(page), "shelved", on_shelved, self);
  SB_LISTEN(sb_page_store(page), "failed", on_keeping_failed, self);
}

static void on_page_turned(SbWindow *self)
{
  SbWorkspace *workspace = sb_window_workspace(self);
  sb_message_bar_hide(self->messages);
  const char *name = sb_page_topic(current_page(self))->name;
  g_settings_set_string(sb_settings_get(), "topic", name);
  g_simple_action_set_state(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "topic")),
      g_variant_new_string(name));
  g_binding_group_set_source(self->page_bindings, current_page(self));
  gtk_widget_insert_action_group(GTK_WIDGET(self), "work", sb_workspace_actions(workspace));
  sb_workspace_show_lessons(workspace, self->shows_lessons);
  sb_projector_show(self->projector, workspace);
  gtk_widget_grab_focus(GTK_WIDGET(sb_workspace_canvas(workspace)));
}

static void on_rescued(SbWindow *self)
{
  sb_window_offer(self, _("Unsaved work from a second window is kept under Recent Files."),
                  _("Show"), "win.recent");
}

static void on_unreadable(SbWindow *self, const SbUnreadable *file)
{
  g_autofree char *heading = g_strdup_printf(_("“%s” Cannot Be Opened"), file->name);
  sb_alert_tell(GTK_WINDOW(self), heading, file->reason);
}

static SbExamWindow *exam_window_of(SbWindow *self)
{
  if (self->exam_window == NULL)
    self->exam_window = sb_exam_window_new(GTK_WINDOW(self), self->pages);
  return self->exam_window;
}

static void on_exam_opened(SbWindow *self, const SbOpenedExam *opened)
{
  if (opened->exam == NULL) {
    sb_taking_window_open(GTK_WINDOW(self), self->pages, g_steal_pointer(opened->hand_out),
                          opened->path);
    return;
  }
  sb_exam_window_load(exam_window_of(self), opened->exam, opened->path);
  gtk_window_present(GTK_WINDOW(self->exam_window));
}

static void open_path(gpointer self, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  sb_page_set_open(sb_window_pages(self), file);
}

static void on_open(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                    gpointer self)
{
  sb_choose_to_open(self, (SbChoosing){open_path, self});
}

static void on_recent(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                      gpointer self)
{
  gtk_menu_button_popup(SB_WINDOW(self)->recent_button);
}

static void on_open_recent(GSimpleAction *action G_GNUC_UNUSED, GVariant *uri, gpointer self)
{
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
  sb_page_set_open(sb_window_pages(self), file);
}

static void on_save(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                    gpointer self)
{
  sb_page_save(current_page(self));
}

static void on_save_as(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                       gpointer self)
{
  sb_page_save_as(current_page(self));
}

static void on_export(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                      gpointer self)
{
  if (sb_session_collect_input(sb_page_session(current_page(self))))
    sb_export_dialog_open(self, current_page(self));
}

static void on_worksheet(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                         gpointer self)
{
  if (sb_session_collect_input(sb_page_session(current_page(self))))
    gtk_window_present(GTK_WINDOW(exam_window_of(self)));
}

static void open_slides(SbSession *session G_GNUC_UNUSED, gpointer self)
{
  sb_slides_dialog_open(self, current_page(self));
}

static void on_slides(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                      gpointer self)
{
  if (sb_session_collect_input(sb_page_session(current_page(self))))
    sb_session_when_ready(sb_page_session(current_page(self)), open_slides, self, NULL);
}

static void on_mock_exam(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                         gpointer self)
{
  sb_mock_dialog_open(self, sb_window_pages(self));
}

static void on_progress(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                        gpointer self)
{
  sb_record_dialog_open(self, sb_window_pages(self));
}

static void on_learn(GSimpleAction *action, GVariant *state, gpointer data)
{
  SbWindow *self = data;
  self->shows_lessons = g_variant_get_boolean(state);
  sb_workspace_show_lessons(sb_window_workspace(self), self->shows_lessons);
  g_simple_action_set_state(action, state);
  /* A message must not cover the lessons' buttons. */
  gtk_widget_set_margin_start(GTK_WIDGET(self->messages),
                              MESSAGE_MARGIN + (self->shows_lessons ? SB_LEARN_PANE_WIDTH : 0));
  if (self->shows_lessons)
    sb_workspace_focus_lessons(sb_window_workspace(self));
  else
    gtk_widget_activate_action(GTK_WIDGET(self), "work.focus", NULL);
}

static void on_tab(GSimpleAction *action G_GNUC_UNUSED, GVariant *number, gpointer self)
{
  sb_tab_stack_choose(SB_WINDOW(self)->tabs, g_variant_get_int32(number));
}

static void on_topic(GSimpleAction *action G_GNUC_UNUSED, GVariant *name, gpointer self)
{
  const SbTopic *topic = sb_topics_find(g_variant_get_string(name, NULL));
  if (topic != NULL)
    sb_page_set_turn_to(sb_window_pages(self), topic);
}

static const GActionEntry action_entries[] = {
    {.name = "open", .activate = on_open},
    {.name = "recent", .activate = on_recent},
    {.name = "open-recent", .activate = on_open_recent, .parameter_type = "s"},
    {.name = "save", .activate = on_save},
    {.name = "save-as", .activate = on_save_as},
    {.name = "export", .activate = on_export},
    {.name = "worksheet", .activate = on_worksheet},
    {.name = "slides", .activate = on_slides},
    {.name = "mock-exam", .activate = on_mock_exam},
    {.name = "progress", .activate = on_progress},
    {.name = "learn", .state = "false", .change_state = on_learn},
    {.name = "tab", .activate = on_tab, .parameter_type = "i"},
    {.name = "topic", .parameter_type = "s", .state = "''", .change_state = on_topic},
};

static gboolean is_taking_keys(GtkWidget *focus)
{
  return focus != NULL && gtk_widget_get_mapped(focus) &&
         (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
          gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL);
}

/* Text fields, open menus, the lessons and a button reached by Tab need these keys themselves. */
static gboolean on_key(SbWindow *self, guint keyval, guint keycode G_GNUC_UNUSED,
                       GdkModifierType state)
{
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
  if (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  gboolean is_in_popover = focus != NULL && gtk_widget_get_mapped(focus) &&
                           gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL;
  if (keyval == GDK_KEY_Escape && !is_in_popover && sb_page_cancel(current_page(self)))
    return TRUE;
  if (is_taking_keys(focus))
    return FALSE;
  gboolean is_aside = focus != NULL && !SB_IS_CANVAS(focus);
  if (sb_projector_handle_lesson_key(self->projector, keyval))
    return TRUE;
  if (is_aside && keyval == GDK_KEY_Escape)
    return gtk_widget_activate_action(GTK_WIDGET(self), "work.focus", NULL);
  if (is_aside && gtk_widget_get_ancestor(focus, SB_TYPE_LEARN_PANE) != NULL)
    return FALSE;
  if (is_aside && keyval == GDK_KEY_space && gtk_widget_has_visible_focus(focus))
    return FALSE;
  return sb_workspace_handle_key(sb_window_workspace(self), keyval) ||
         sb_projector_handle_key(self->projector, keyval);
}

/* GTK leaves the focus on the menu's button, or even in the closed menu, where keys go astray. */
static void return_focus(gpointer data)
{
  g_autoptr(SbWindow) self = data;
  if (self->pages != NULL && !is_taking_keys(gtk_root_get_focus(GTK_ROOT(self))))
    gtk_widget_grab_focus(GTK_WIDGET(sb_workspace_canvas(sb_window_workspace(self))));
}

static gboolean on_any_popover_closed(GSignalInvocationHint *hint G_GNUC_UNUSED,
                                      guint n_values G_GNUC_UNUSED, const GValue *values,
                                      gpointer data G_GNUC_UNUSED)
{
  GtkRoot *root = gtk_widget_get_root(g_value_get_object(&values[0]));
  if (root != NULL && SB_IS_WINDOW(root))
    g_idle_add_once(return_focus, g_object_ref(root));
  return TRUE;
}

static gboolean on_drop(SbWindow *self, const GValue *value)
{
  for (const GSList *file = g_value_get_boxed(value); file != NULL; file = file->next)
    sb_page_set_open(self->pages, file->data);
  return TRUE;
}

static void on_closing_abandoned(SbWindow *self)
{
  g_signal_emit(self, stays_open_signal, 0);
}

static void store_settings(SbWindow *self)
{
  GSettings *settings = sb_settings_get();
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  g_settings_set(settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(settings, "maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
}

static void restore_settings(SbWindow *self)
{
  GSettings *settings = sb_settings_get();
  int width = 0;
  int height = 0;
  g_settings_get(settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size(GTK_WINDOW(self), width, height);
  if (g_settings_get_boolean(settings, "maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
  g_autofree char *name = g_settings_get_string(settings, "topic");
  const SbTopic *last = sb_topics_find(name);
  sb_page_set_turn_to(self->pages, last != NULL ? last : sb_topics[0]);
}

static gboolean sb_window_close_request(GtkWindow *window)
{
  SbWindow *self = SB_WINDOW(window);
  if (!sb_closing_request(self->closing))
    return TRUE;
  store_settings(self);
  return GTK_WINDOW_CLASS(sb_window_parent_class)->close_request(window);
}

SbWindow *sb_window_new(GtkApplication *application)
{
  SbWindow *self = g_object_new(SB_TYPE_WINDOW, "application", application, NULL);
  sb_key_repeat_throttle(GTK_WINDOW(self), self->pages);
  return self;
}

static void sb_window_dispose(GObject *object)
{
  SbWindow *self = SB_WINDOW(object);
  if (self->exam_window != NULL)
    gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->exam_window)));
  g_clear_object(&self->page_bindings);
  g_clear_object(&self->closing);
  g_clear_object(&self->projector);
  g_clear_object(&self->tabs);
  g_clear_object(&self->pages);
  G_OBJECT_CLASS(sb_window_parent_class)->dispose(object);
}

static void sb_window_class_init(SbWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_window_dispose;
  GTK_WINDOW_CLASS(class)->close_request = sb_window_close_request;
  stays_open_signal = sb_signal_new(SB_TYPE_WINDOW, "stays-open", G_TYPE_NONE);
  g_type_class_ref(GTK_TYPE_POPOVER);
  g_signal_add_emission_hook(g_signal_lookup("closed", GTK_TYPE_POPOVER), 0, on_any_popover_closed,
                             NULL, NULL);
  for (gint number = 1; number <= 9; number++)
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_0 + (guint)number, GDK_ALT_MASK,
                                        "win.tab", "i", number);
  g_type_ensure(SB_TYPE_MESSAGE_BAR);
  g_type_ensure(SB_TYPE_TAB);
  sb_template_set(widget_class, "shell/window.ui");
  gtk_widget_class_bind_template_child(widget_class, SbWindow, stack);
  gtk_widget_class_bind_template_child(widget_class, SbWindow, messages);
  gtk_widget_class_bind_template_child(widget_class, SbWindow, recent);
  gtk_widget_class_bind_template_child(widget_class, SbWindow, recent_button);
  gtk_widget_class_bind_template_child(widget_class, SbWindow, main_menu);
  gtk_widget_class_bind_template_child(widget_class, SbWindow, main_button);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void sb_window_init(SbWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_action_map_add_action_entries(G_ACTION_MAP(self), action_entries, G_N_ELEMENTS(action_entries),
                                  self);
  sb_recent_fill_menu(self->recent);
  sb_menu_button_set_menu(self->recent_button, self->recent);
  sb_menu_button_set_menu(self->main_button, self->main_menu);

  self->pages = sb_page_set_new();
  self->tabs = sb_tab_stack_new(self->stack, self->pages);
  self->projector = sb_projector_new(GTK_APPLICATION_WINDOW(self));
  self->closing = sb_closing_new(GTK_WINDOW(self), self->pages);
  self->page_bindings = g_binding_group_new();
  g_binding_group_bind(self->page_bindings, "window-title", self, "title", G_BINDING_SYNC_CREATE);
  SB_LISTEN(self->pages, "added", on_page_added, self);
  SB_LISTEN(self->pages, "notify::current", on_page_turned, self);
  SB_LISTEN(self->pages, "rescued", on_rescued, self);
  SB_LISTEN(self->pages, "unreadable", on_unreadable, self);
  SB_LISTEN(self->pages, "exam-opened", on_exam_opened, self);
  SB_LISTEN(self->closing, "abandoned", on_closing_abandoned, self);

  GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drop), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
  restore_settings(self);
}
