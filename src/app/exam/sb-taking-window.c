#include "sb-taking-window.h"

#include "sb-alert.h"
#include "sb-answer-view.h"
#include "sb-changes.h"
#include "sb-chooser.h"
#include "sb-document-file.h"
#include "sb-entering.h"
#include "sb-recent.h"
#include "sb-recorder.h"
#include "sb-score.h"
#include "sb-signal.h"
#include "sb-sitting.h"
#include "sb-template.h"
#include "sb-widgets.h"
#include "sb-writing-view.h"

#define OVERVIEW G_MAXUINT
#define LAST_SECONDS 120

struct _SbTakingWindow {
  AdwWindow parent_instance;
  GtkWidget *bar;
  GtkWidget *previous;
  GtkWidget *next;
  GtkLabel *place;
  GtkLabel *clock;
  GtkWidget *hand_in;
  GtkWidget *review;
  GtkStack *stack;
  GtkWidget *overview;
  GtkLabel *heading;
  GtkLabel *terms;
  GtkEditable *name;
  GtkLabel *notice;
  GtkListBox *list;
  GtkButton *go;

  SbPageSet *pages;
  SbSitting *sitting;
  SbHandOut *hand_out;                 /* the sitting's */
  GtkWidget *views[SB_MAX_EXAM_ITEMS]; /* made when first shown */
  guint shown;
  gboolean is_time_up;
  gboolean may_close;
};

G_DEFINE_FINAL_TYPE(SbTakingWindow, sb_taking_window, ADW_TYPE_WINDOW)

static guint count_items(SbTakingWindow *self)
{
  return self->hand_out->exam->items->len;
}

static gboolean shows_marks(SbTakingWindow *self)
{
  return sb_hand_out_shows_marks(self->hand_out);
}

static SbDocument *shown_document(SbTakingWindow *self, guint index)
{
  const SbDocument *document = sb_hand_out_document(self->hand_out, index);
  if (document == NULL)
    return NULL;
  return shows_marks(self) ? sb_document_as_checked(document) : sb_document_ref(document);
}

static SbAnswerView *shown_view(SbTakingWindow *self)
{
  return self->shown != OVERVIEW && SB_IS_ANSWER_VIEW(self->views[self->shown])
             ? SB_ANSWER_VIEW(self->views[self->shown])
             : NULL;
}

static void on_answered(SbTakingWindow *self, SbSession *session)
{
  for (guint i = 0; i < count_items(self) && !self->hand_out->is_final; i++) {
    if (SB_IS_ANSWER_VIEW(self->views[i]) &&
        sb_answer_view_session(SB_ANSWER_VIEW(self->views[i])) == session)
      sb_hand_out_put(self->hand_out, i, sb_session_document(session));
  }
  sb_sitting_keep(self->sitting);
}

static void on_written(SbTakingWindow *self, GtkTextBuffer *buffer)
{
  g_free(self->hand_out->texts->pdata[self->shown]);
  self->hand_out->texts->pdata[self->shown] = sb_text_buffer_text(buffer);
  sb_sitting_keep(self->sitting);
}

static GtkWidget *new_view(SbTakingWindow *self, guint index)
{
  g_autoptr(SbDocument) document = shown_document(self, index);
  if (document == NULL) {
    GtkWidget *view = sb_writing_view_new(sb_exam_item(self->hand_out->exam, index),
                                          self->hand_out->texts->pdata[index]);
    SB_LISTEN(sb_writing_view_buffer(SB_WRITING_VIEW(view)), "changed", on_written, self);
    return view;
  }
  GtkWidget *view = sb_answer_view_new(document);
  SB_LISTEN(sb_answer_view_session(SB_ANSWER_VIEW(view)), "changed", on_answered, self);
  return view;
}

static SbItemStanding standing_of(SbTakingWindow *self, guint index)
{
  return sb_hand_out_standing(self->hand_out, index);
}

static SbScore list_items(SbTakingWindow *self)
{
  SbScore sum = {0};
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0)) != NULL;)
    gtk_list_box_remove(self->list, GTK_WIDGET(row));
  for (guint i = 0; i < count_items(self); i++) {
    SbItemStanding standing = standing_of(self, i);
    g_autofree char *title =
        g_strdup_printf("%u. %s", i + 1, sb_exam_item_title(sb_exam_item(self->hand_out->exam, i)));
    g_autofree char *points =
        shows_marks(self)
            ? sb_score_describe(standing.points, standing.max_points)
            : g_strdup_printf(sb_ngettext("up to %u point", "up to %u points", standing.max_points),
                              standing.max_points);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable",
                                  shows_marks(self) || !self->hand_out->is_final, NULL);
    g_object_set(row, "title", title, "subtitle", standing.words, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_label_new(points));
    gtk_list_box_append(self->list, row);
    sum.points += standing.points;
    sum.max_points += standing.max_points;
  }
  return sum;
}

static char *describe_state(SbTakingWindow *self)
{
  g_autofree char *file = g_filename_display_name(sb_sitting_path(self->sitting));
  if (shows_marks(self))
    return g_strdup(_("Go through your mistakes, and practise what went wrong."));
  if (self->hand_out->is_final && sb_sitting_is_on_copy(self->sitting))
    return g_strdup(
        _("You have handed in. Now save your answers, and give that file to your teacher."));
  if (self->hand_out->is_final)
    return g_strdup_printf(_("You have handed in. Give this file to your teacher: %s"), file);
  if (sb_sitting_time_left(self->sitting) >= 0 && !sb_sitting_is_running(self->sitting))
    return g_strdup(_(
        "The clock runs from when you start, and your answers are handed in when the time is up. Each is saved at once."));
  return g_strdup(_("Each answer is saved at once. You can change it until you hand in."));
}

static const char *next_step(SbTakingWindow *self)
{
  if (shows_marks(self))
    return _("Go Through the Mistakes");
  if (self->hand_out->is_final)
    return sb_sitting_is_on_copy(self->sitting) ? _("Save Your Answers…") : _("Close");
  if (sb_sitting_is_running(self->sitting))
    return _("Hand In…");
  return self->hand_out->seconds > 0 ? _("Go On") : _("Start");
}

static char *describe_terms(SbTakingWindow *self)
{
  if (!shows_marks(self) || self->hand_out->seconds == 0)
    return sb_exam_describe_terms(self->hand_out->exam);
  guint minutes = (self->hand_out->seconds + 59) / 60;
  return g_strdup_printf(sb_ngettext("You took %u minute.", "You took %u minutes.", minutes),
                         minutes);
}

static void show_overview(SbTakingWindow *self)
{
  SbScore sum = list_items(self);
  g_autofree char *points = sb_score_describe(sum.points, sum.max_points);
  g_autofree char *terms = describe_terms(self);
  g_autofree char *state = describe_state(self);
  g_autofree char *notice = g_strconcat(self->is_time_up ? _("The time is up.") : "",
                                        self->is_time_up ? " " : "", state, NULL);
  gtk_label_set_text(self->heading,
                     shows_marks(self) ? points : sb_exam_title(self->hand_out->exam));
  sb_label_show(self->terms, terms);
  gtk_label_set_text(self->notice, notice);
  gtk_button_set_label(self->go, next_step(self));
  gtk_widget_set_sensitive(GTK_WIDGET(self->name),
                           !self->hand_out->is_addressed && !self->hand_out->is_final);
  gtk_stack_set_visible_child(self->stack, self->overview);
}

static void show_clock(SbTakingWindow *self)
{
  gint left = self->hand_out->is_final ? -1 : sb_sitting_time_left(self->sitting);
  g_autofree char *time = g_strdup_printf(_("%d:%02d left"), left / 60, left % 60);
  sb_label_show(self->clock, left >= 0 ? time : NULL);
  sb_widget_set_style(GTK_WIDGET(self->clock), "error", left < LAST_SECONDS);
}

static void show(SbTakingWindow *self, guint index)
{
  self->shown = index;
  gtk_widget_set_visible(self->bar, sb_sitting_is_running(self->sitting) ||
                                        (shows_marks(self) && index != OVERVIEW));
  gtk_widget_set_visible(self->hand_in, !self->hand_out->is_final);
  gtk_widget_set_visible(self->review, shows_marks(self));
  gtk_widget_set_sensitive(self->previous, index != OVERVIEW);
  show_clock(self);
  if (index == OVERVIEW) {
    gtk_label_set_text(self->place, "");
    show_overview(self);
    return;
  }

  g_autofree char *place =
      g_strdup_printf(_("Exercise %u of %u: %s"), index + 1, count_items(self),
                      sb_exam_item_title(sb_exam_item(self->hand_out->exam, index)));
  gtk_label_set_text(self->place, place);
  if (self->views[index] == NULL) {
    self->views[index] = new_view(self, index);
    gtk_stack_add_child(self->stack, self->views[index]);
  }
  gtk_stack_set_visible_child(self->stack, self->views[index]);
  gtk_widget_grab_focus(self->views[index]);
}

/* What is typed in the open box counts, unless it cannot be read; that stops all but the clock. */
static void after_answers(SbTakingWindow *self, SbTask task)
{
  SbSession *session = shown_view(self) != NULL ? sb_answer_view_session(shown_view(self)) : NULL;
  if (session == NULL)
    task(NULL, self);
  else if (sb_session_collect_input(session) || self->is_time_up)
    sb_session_when_ready(session, task, self, NULL);
}

static void go_to_overview(SbSession *session G_GNUC_UNUSED, gpointer self)
{
  show(self, OVERVIEW);
}

static void go_back(SbSession *session G_GNUC_UNUSED, gpointer data)
{
  SbTakingWindow *self = data;
  show(self, self->shown == 0 || self->shown == OVERVIEW ? OVERVIEW : self->shown - 1);
}

static void go_on(SbSession *session G_GNUC_UNUSED, gpointer data)
{
  SbTakingWindow *self = data;
  guint next = self->shown == OVERVIEW ? 0 : self->shown + 1;
  show(self, next < count_items(self) ? next : OVERVIEW);
}

static void on_overview(SbTakingWindow *self)
{
  after_answers(self, go_to_overview);
}

static void on_previous(SbTakingWindow *self)
{
  after_answers(self, go_back);
}

static void on_next(SbTakingWindow *self)
{
  after_answers(self, go_on);
}

static void on_failed(SbTakingWindow *self, const GError *error)
{
  sb_alert_tell(GTK_WINDOW(self), _("Not Saved"), error->message);
}

static void save_to(gpointer data, const char *path)
{
  SbTakingWindow *self = data;
  g_autoptr(GError) error = NULL;
  if (!sb_sitting_save_to(self->sitting, path, &error))
    on_failed(self, error);
  show(self, OVERVIEW);
}

static void ask_where_to_save(SbTakingWindow *self)
{
  g_autofree char *name = sb_exam_file_name(self->hand_out->exam, self->hand_out->name);
  sb_choose_to_save(GTK_WINDOW(self), _("Save Your Answers"), name,
                    (const char *[]){SB_DOCUMENT_ENDING, NULL}, (SbChoosing){save_to, self});
}

/* The views are made anew, with her marks. They cannot go while one of their sessions is at work.
 */
static void finish(gpointer data)
{
  g_autoptr(SbTakingWindow) self = data;
  g_autoptr(GError) error = NULL;
  if (self->sitting == NULL || self->hand_out->is_final)
    return;
  gboolean is_saved = sb_sitting_hand_in(self->sitting, &error);
  show(self, OVERVIEW);
  for (guint i = 0; i < count_items(self); i++) {
    g_autoptr(SbDocument) marked = shows_marks(self) ? shown_document(self, i) : NULL;
    if (marked != NULL)
      sb_recorder_add(marked);
    if (self->views[i] != NULL)
      gtk_stack_remove(self->stack, g_steal_pointer(&self->views[i]));
  }
  if (!self->hand_out->is_mock && (!is_saved || sb_sitting_is_on_copy(self->sitting)))
    ask_where_to_save(self);
}

static void hand_in(SbSession *session G_GNUC_UNUSED, gpointer self)
{
  g_idle_add_once(finish, g_object_ref(self));
}

static void on_hand_in_answered(SbTakingWindow *self, const char *response)
{
  if (g_str_equal(response, "yes"))
    hand_in(NULL, self);
}

static void ask_to_hand_in(SbSession *session G_GNUC_UNUSED, gpointer data)
{
  SbTakingWindow *self = data;
  g_autoptr(GString) numbers = g_string_new(NULL);
  guint untouched = 0;
  for (guint i = 0; i < count_items(self); i++) {
    SbItemStanding standing = standing_of(self, i);
    if (!standing.is_begun || standing.lacks_a_part)
      g_string_append_printf(numbers, "%s%u", untouched++ > 0 ? ", " : "", i + 1);
  }
  g_autoptr(SbExplanation) words = sb_explanation_new();
  if (untouched > 0)
    sb_explanation_say(words,
                       sb_ngettext("Exercise %s has a part that you have not begun.",
                                   "Exercises %s have parts that you have not begun.", untouched),
                       numbers->str);
  sb_explanation_say(words, "%s", _("Once you have handed in, you cannot change your answers."));
  SB_LISTEN(sb_alert_ask(GTK_WINDOW(self), _("Hand In Now?"), words->text->str, _("Hand In")),
            "response", on_hand_in_answered, self);
}

static void on_hand_in(SbTakingWindow *self)
{
  after_answers(self, ask_to_hand_in);
}

static void on_ticked(SbTakingWindow *self)
{
  show_clock(self);
  if (sb_sitting_time_left(self->sitting) != 0 || self->is_time_up)
    return;
  self->is_time_up = TRUE;
  after_answers(self, hand_in);
}

static void on_next_mistake(SbTakingWindow *self)
{
  if (shown_view(self) != NULL && standing_of(self, self->shown).is_begun &&
      sb_answer_view_find_mistake(shown_view(self), FALSE))
    return;
  for (guint i = self->shown == OVERVIEW ? 0 : self->shown + 1; i < count_items(self); i++) {
    if (standing_of(self, i).mistake != NULL) {
      show(self, i);
      sb_answer_view_find_mistake(shown_view(self), TRUE);
      return;
    }
  }
  show(self, OVERVIEW);
}

static void leave_for(SbTakingWindow *self, SbChange change)
{
  SbSession *session = sb_page_session(
      sb_page_set_turn_to(self->pages, sb_exam_item(self->hand_out->exam, self->shown)->topic));
  sb_session_change(session, change);
  sb_session_set_mode(session, SB_MODE_PRACTISE);
  gtk_window_close(GTK_WINDOW(self));
}

static void on_practise(SbTakingWindow *self)
{
  if (shown_view(self) != NULL)
    leave_for(self, sb_change_training(standing_of(self, self->shown).mistake));
}

static void on_open_in_tab(SbTakingWindow *self)
{
  g_autoptr(SbDocument) marked = shown_document(self, self->shown);
  g_autoptr(SbDocument) document = marked != NULL ? sb_document_as_unsealed(marked) : NULL;
  if (document != NULL)
    leave_for(self, sb_change_document(document));
}

static void begin(SbTakingWindow *self, guint index)
{
  g_autofree char *name = g_strstrip(g_strdup(self->hand_out->name));
  if (name[0] == '\0' && !self->hand_out->is_mock) {
    gtk_label_set_text(
        self->notice,
        _("First type your name, so that your teacher knows whose answers these are."));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    return;
  }
  sb_sitting_start(self->sitting);
  show(self, index);
}

static void on_row_activated(SbTakingWindow *self, GtkListBoxRow *row)
{
  begin(self, (guint)gtk_list_box_row_get_index(row));
}

static void on_go(SbTakingWindow *self)
{
  if (shows_marks(self))
    on_next_mistake(self);
  else if (self->hand_out->is_final && sb_sitting_is_on_copy(self->sitting))
    ask_where_to_save(self);
  else if (self->hand_out->is_final)
    gtk_window_close(GTK_WINDOW(self));
  else if (sb_sitting_is_running(self->sitting))
    on_hand_in(self);
  else
    begin(self, 0);
}

static void on_name_changed(SbTakingWindow *self)
{
  if (g_str_equal(self->hand_out->name, gtk_editable_get_text(self->name)))
    return;
  g_free(self->hand_out->name);
  self->hand_out->name = g_strdup(gtk_editable_get_text(self->name));
  if (self->hand_out->seconds > 0)
    sb_sitting_keep(self->sitting);
}

static void close_now(gpointer data)
{
  g_autoptr(SbTakingWindow) self = data;
  self->may_close = TRUE;
  gtk_window_close(GTK_WINDOW(self));
}

static void on_unsaved_answered(SbTakingWindow *self, const char *response)
{
  if (g_str_equal(response, "yes"))
    close_now(g_object_ref(self));
}

static void save_and_close(SbSession *session G_GNUC_UNUSED, gpointer data)
{
  SbTakingWindow *self = data;
  g_autoptr(GError) error = NULL;
  if (sb_sitting_flush(self->sitting, &error))
    g_idle_add_once(close_now, g_object_ref(self));
  else
    SB_LISTEN(sb_alert_ask(GTK_WINDOW(self), _("Not Saved"), error->message, _("Close Anyway")),
              "response", on_unsaved_answered, self);
}

static void on_leaving_answered(SbTakingWindow *self, const char *response)
{
  if (g_str_equal(response, "yes"))
    after_answers(self, save_and_close);
}

static gboolean sb_taking_window_close_request(GtkWindow *window)
{
  SbTakingWindow *self = SB_TAKING_WINDOW(window);
  if (self->may_close)
    return GTK_WINDOW_CLASS(sb_taking_window_parent_class)->close_request(window);
  if (sb_sitting_is_running(self->sitting) && sb_sitting_time_left(self->sitting) >= 0 &&
      !self->hand_out->is_mock)
    SB_LISTEN(
        sb_alert_ask(
            window, _("Leave the Exam?"),
            _("Your answers are kept. Your teacher will see that you have stopped the clock."),
            _("Leave")),
        "response", on_leaving_answered, self);
  else
    after_answers(self, save_and_close);
  return TRUE;
}

void sb_taking_window_open(GtkWindow *parent, SbPageSet *pages, SbHandOut *hand_out,
                           const char *path)
{
  SbTakingWindow *self = g_object_new(SB_TYPE_TAKING_WINDOW, "transient-for", parent, NULL);
  sb_voice_set_manner(hand_out->exam->voice);
  self->pages = pages;
  self->sitting = sb_sitting_new(hand_out, path);
  self->hand_out = sb_sitting_hand_out(self->sitting);
  SB_LISTEN(self->sitting, "ticked", on_ticked, self);
  SB_LISTEN(self->sitting, "failed", on_failed, self);
  if (!self->hand_out->is_mock)
    sb_recent_add(path);

  gtk_window_set_title(GTK_WINDOW(self), sb_exam_title(self->hand_out->exam));
  gtk_window_set_default_size(GTK_WINDOW(self), MAX(gtk_widget_get_width(GTK_WIDGET(parent)), 1000),
                              MAX(gtk_widget_get_height(GTK_WIDGET(parent)), 720));
  g_signal_handlers_block_by_func(self->name, on_name_changed, self);
  gtk_editable_set_text(self->name, self->hand_out->name);
  g_signal_handlers_unblock_by_func(self->name, on_name_changed, self);
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->name)), !self->hand_out->is_mock);
  show(self, OVERVIEW);
  gtk_widget_grab_focus(self->hand_out->name[0] == '\0' && !self->hand_out->is_mock
                            ? GTK_WIDGET(self->name)
                            : GTK_WIDGET(self->go));
  gtk_window_present(GTK_WINDOW(self));
}

static void sb_taking_window_dispose(GObject *object)
{
  g_autoptr(SbSitting) sitting = g_steal_pointer(&SB_TAKING_WINDOW(object)->sitting);
  sb_voice_set_manner((SbVoice){0});
  G_OBJECT_CLASS(sb_taking_window_parent_class)->dispose(object);
}

static void on_turn(GtkWidget *self, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  if (gtk_widget_get_visible(SB_TAKING_WINDOW(self)->bar))
    after_answers(SB_TAKING_WINDOW(self), g_str_has_suffix(action, "next") ? go_on : go_back);
}

static void sb_taking_window_class_init(SbTakingWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_taking_window_dispose;
  GTK_WINDOW_CLASS(class)->close_request = sb_taking_window_close_request;
  gtk_widget_class_install_action(widget_class, "exercise.next", NULL, on_turn);
  gtk_widget_class_install_action(widget_class, "exercise.previous", NULL, on_turn);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Down, 0, "exercise.next", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Up, 0, "exercise.previous", NULL);
  sb_template_set(widget_class, "exam/taking-window.ui");
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, bar);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, previous);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, next);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, place);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, clock);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, hand_in);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, review);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, stack);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, overview);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, heading);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, terms);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, name);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, notice);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, list);
  gtk_widget_class_bind_template_child(widget_class, SbTakingWindow, go);
  gtk_widget_class_bind_template_callback(widget_class, on_overview);
  gtk_widget_class_bind_template_callback(widget_class, on_previous);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, on_hand_in);
  gtk_widget_class_bind_template_callback(widget_class, on_open_in_tab);
  gtk_widget_class_bind_template_callback(widget_class, on_practise);
  gtk_widget_class_bind_template_callback(widget_class, on_next_mistake);
  gtk_widget_class_bind_template_callback(widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_go);
}

static void sb_taking_window_init(SbTakingWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sb_widget_name_inner_buttons(GTK_WIDGET(self));
}
