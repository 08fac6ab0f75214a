#include "sb-answer-dialog.h"

#include "sb-answer-view.h"
#include "sb-template.h"
#include "sb-widgets.h"

#include <math.h>

struct _SbAnswerDialog {
  AdwWindow parent_instance;
  GtkWidget *previous;
  GtkWidget *next;
  GtkWidget *mistake;
  GtkLabel *origin;
  GtkWidget *reset;
  GtkSpinButton *points;
  GtkLabel *most;
  GtkWidget *confirm;
  GtkLabel *addressee;
  GtkEntry *comment;
  AdwBin *figure;
  GtkWidget *words;
  GtkLabel *question;
  GtkLabel *answer;
  GtkLabel *model_answer;

  SbExamDesk *desk;
  SbResults *results;
  guint learner;
  guint item;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE(SbAnswerDialog, sb_answer_dialog, ADW_TYPE_WINDOW)

static const SbResult *result_of(SbAnswerDialog *self)
{
  return &sb_results_learner(self->results, self->learner)->results[self->item];
}

/* Past the end if there is none. */
static guint neighbour(SbAnswerDialog *self, gint onward)
{
  guint index = self->learner + (guint)onward;
  while (index < self->results->learners->len &&
         !sb_results_learner(self->results, index)->is_begun)
    index += (guint)onward;
  return index;
}

static void show_points(SbAnswerDialog *self)
{
  const SbResult *result = result_of(self);
  const SbExam *exam = sb_exam_desk_exam(self->desk);
  double points = sb_result_points(result, exam);
  gboolean is_overridden = sb_result_is_given(result, exam) && result->document != NULL;
  g_autofree char *earned = g_strdup_printf(_("The marking gave %s."), SB_SHOW(result->earned));
  gtk_label_set_text(self->origin, is_overridden   ? earned
                                   : isnan(points) ? _("Not marked yet")
                                                   : "");
  gtk_widget_set_visible(self->reset, is_overridden);
  gtk_widget_set_visible(self->confirm, isnan(points));
  self->is_filling = TRUE;
  gtk_spin_button_set_value(self->points, isnan(points) ? 0 : points);
  self->is_filling = FALSE;
}

static void show_answer(SbAnswerDialog *self)
{
  const SbResult *result = result_of(self);
  const SbExamItem *item = sb_exam_item(sb_exam_desk_exam(self->desk), self->item);
  g_autofree char *title =
      g_strdup_printf("%s – %u. %s", sb_results_learner(self->results, self->learner)->name,
                      self->item + 1, sb_exam_item_title(item));
  gtk_window_set_title(GTK_WINDOW(self), title);
  g_autofree char *addressee =
      g_strdup_printf(_("Comment for %s"), sb_results_learner(self->results, self->learner)->name);
  gtk_label_set_text(self->addressee, addressee);
  gtk_widget_set_sensitive(self->previous, neighbour(self, -1) < self->results->learners->len);
  gtk_widget_set_sensitive(self->next, neighbour(self, 1) < self->results->learners->len);
  gtk_widget_set_visible(self->mistake, result->mistake != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->figure), result->document != NULL);
  gtk_widget_set_visible(self->words, result->document == NULL);
  show_points(self);
  self->is_filling = TRUE;
  gtk_editable_set_text(GTK_EDITABLE(self->comment),
                        sb_exam_comment(sb_exam_desk_exam(self->desk), result->key));
  self->is_filling = FALSE;

  if (result->document != NULL) {
    adw_bin_set_child(self->figure, sb_answer_view_new(result->document));
    return;
  }
  gtk_label_set_text(self->question, item->question);
  gtk_label_set_text(self->answer, result->is_begun ? result->text : _("Not answered."));
  sb_label_show(self->model_answer, item->model_answer);
  gtk_widget_grab_focus(GTK_WIDGET(self->points));
  gtk_editable_select_region(GTK_EDITABLE(self->points), 0, -1);
}

static void give(SbAnswerDialog *self, double points)
{
  sb_result_give(result_of(self), sb_exam_desk_exam(self->desk), points);
  sb_exam_desk_edited(self->desk);
  show_points(self);
}

static void on_points_changed(SbAnswerDialog *self)
{
  if (!self->is_filling)
    give(self, gtk_spin_button_get_value(self->points));
}

static void on_comment_changed(SbAnswerDialog *self)
{
  if (self->is_filling)
    return;
  sb_exam_set_comment(sb_exam_desk_exam(self->desk), result_of(self)->key,
                      gtk_editable_get_text(GTK_EDITABLE(self->comment)));
  sb_exam_desk_edited(self->desk);
}

/* The button itself would follow the system's locale, and not our language. */
static gboolean show_number(GtkSpinButton *button)
{
  gtk_editable_set_text(GTK_EDITABLE(button), SB_SHOW(gtk_spin_button_get_value(button)));
  return TRUE;
}

static gboolean read_typed(GtkSpinButton *button, double *points)
{
  g_autofree char *text =
      g_strdelimit(g_strdup(gtk_editable_get_text(GTK_EDITABLE(button))), ",", '.');
  return sb_number_parse(text, points, NULL) && *points >= 0 &&
         *points <= gtk_adjustment_get_upper(gtk_spin_button_get_adjustment(button));
}

/* A slip such as 10 for 1 must not be taken for all the points. */
static int read_number(GtkSpinButton *button, double *value)
{
  if (!read_typed(button, value))
    *value = gtk_spin_button_get_value(button);
  return TRUE;
}

static void on_reset(SbAnswerDialog *self)
{
  give(self, NAN);
}

static void turn(SbAnswerDialog *self, gint onward)
{
  gtk_spin_button_update(self->points);
  self->learner = neighbour(self, onward);
  show_answer(self);
}

static void on_previous(SbAnswerDialog *self)
{
  turn(self, -1);
}

static void on_next(SbAnswerDialog *self)
{
  turn(self, 1);
}

static gboolean give_typed(SbAnswerDialog *self)
{
  double points = 0;
  if (!read_typed(self->points, &points)) {
    g_autofree char *range =
        g_strdup_printf(_("Type a number from 0 to %u."), self->results->max_points[self->item]);
    gtk_label_set_text(self->origin, range);
    gtk_editable_select_region(GTK_EDITABLE(self->points), 0, -1);
    return FALSE;
  }
  give(self, points);
  return TRUE;
}

static void on_confirm(SbAnswerDialog *self)
{
  if (give_typed(self))
    gtk_widget_grab_focus(GTK_WIDGET(self->comment));
}

/* So that written answers are marked with the keyboard alone: points, Enter, comment, Enter. */
static void on_comment_entered(SbAnswerDialog *self)
{
  if (neighbour(self, 1) < self->results->learners->len)
    turn(self, 1);
}

static gboolean on_key(SbAnswerDialog *self, guint keyval)
{
  if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
    return FALSE;
  on_confirm(self);
  return TRUE;
}

static void on_next_mistake(SbAnswerDialog *self)
{
  SbAnswerView *view = SB_ANSWER_VIEW(adw_bin_get_child(self->figure));
  if (!sb_answer_view_find_mistake(view, FALSE))
    sb_answer_view_find_mistake(view, TRUE);
}

void sb_answer_dialog_open(GtkWindow *parent, SbExamDesk *desk, const SbResults *results,
                           guint learner, guint item)
{
  SbAnswerDialog *self = g_object_new(SB_TYPE_ANSWER_DIALOG, "transient-for", parent, NULL);
  guint points = results->max_points[item];
  g_autofree char *most =
      g_strdup_printf(sb_ngettext("of %u point", "of %u points", points), points);
  self->desk = desk;
  self->results = sb_results_ref(results);
  self->learner = learner;
  self->item = item;
  gtk_label_set_text(self->most, most);
  gtk_spin_button_set_range(self->points, 0, points);
  gtk_window_present(GTK_WINDOW(self));
  show_answer(self);
}

/* Points that are typed count without Enter. */
static gboolean sb_answer_dialog_close_request(GtkWindow *window)
{
  gtk_spin_button_update(SB_ANSWER_DIALOG(window)->points);
  return GTK_WINDOW_CLASS(sb_answer_dialog_parent_class)->close_request(window);
}

static void sb_answer_dialog_finalize(GObject *object)
{
  sb_results_unref(SB_ANSWER_DIALOG(object)->results);
  G_OBJECT_CLASS(sb_answer_dialog_parent_class)->finalize(object);
}

static void sb_answer_dialog_class_init(SbAnswerDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = sb_answer_dialog_finalize;
  GTK_WINDOW_CLASS(class)->close_request = sb_answer_dialog_close_request;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  sb_template_set(widget_class, "exam/answer-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, previous);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, next);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, mistake);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, origin);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, reset);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, points);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, most);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, confirm);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, addressee);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, comment);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, figure);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, words);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, question);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, answer);
  gtk_widget_class_bind_template_child(widget_class, SbAnswerDialog, model_answer);
  gtk_widget_class_bind_template_callback(widget_class, on_previous);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, on_next_mistake);
  gtk_widget_class_bind_template_callback(widget_class, on_reset);
  gtk_widget_class_bind_template_callback(widget_class, on_comment_changed);
  gtk_widget_class_bind_template_callback(widget_class, show_number);
  gtk_widget_class_bind_template_callback(widget_class, read_number);
  gtk_widget_class_bind_template_callback(widget_class, on_points_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_confirm);
  gtk_widget_class_bind_template_callback(widget_class, on_comment_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void sb_answer_dialog_init(SbAnswerDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_entry_set_max_length(self->comment, SB_MAX_COMMENT_CHARACTERS);
  sb_widget_name_inner_buttons(GTK_WIDGET(self));
}
