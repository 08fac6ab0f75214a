#include "sb-exam-row.h"

#include "sb-exercise.h"
#include "sb-options-box.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-widgets.h"

#include <string.h>

struct _SbExamRow {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *settings;
  GtkWidget *difficulty;
  GtkCheckButton *varies;
  SbOptionsBox *wishes;
  SbOptionsBox *method;
  SbOptionsBox *asked;
  GtkBox *parts;
  GtkWidget *redraw;
  GtkWidget *up;
  GtkWidget *down;
  GtkWidget *words;
  GtkWidget *question_view;
  GtkTextBuffer *question;
  GtkTextBuffer *model_answer;
  GtkSpinButton *points;
  GtkSpinButton *lines;

  SbExamDesk *desk;
  guint index;
  guint id;
  gboolean is_filling;
};

static guint rearranged_signal;

G_DEFINE_FINAL_TYPE(SbExamRow, sb_exam_row, GTK_TYPE_BOX)

static SbExamItem *item_of(SbExamRow *self)
{
  return sb_exam_item(sb_exam_desk_exam(self->desk), self->index);
}

static void on_part_points(GtkSpinButton *button, gpointer part)
{
  SbExamRow *self = SB_EXAM_ROW(gtk_widget_get_ancestor(GTK_WIDGET(button), SB_TYPE_EXAM_ROW));
  if (self->is_filling)
    return;
  item_of(self)->points[GPOINTER_TO_UINT(part)] = (guint8)gtk_spin_button_get_value_as_int(button);
  sb_exam_desk_edited(self->desk);
}

static GtkWidget *new_part_line(void)
{
  GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
  gtk_box_append(line, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append(line, gtk_spin_button_new_with_range(1, SB_MAX_PART_POINTS, 1));
  return GTK_WIDGET(line);
}

static void show_parts(SbExamRow *self, const SbBlank *blank)
{
  sb_box_resize(self->parts, blank != NULL ? MIN(blank->parts->len, SB_MAX_PARTS) : 0,
                new_part_line);
  GtkWidget *line = gtk_widget_get_first_child(GTK_WIDGET(self->parts));
  for (guint i = 0; blank != NULL && line != NULL; i++, line = gtk_widget_get_next_sibling(line)) {
    GtkWidget *button = gtk_widget_get_last_child(line);
    g_autofree char *title =
        g_strconcat(sb_blank_letter(blank, i).text, sb_blank_part(blank, i)->title, NULL);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(line)), title);
    sb_widget_set_name(button, title);
    g_signal_handlers_disconnect_by_func(button, on_part_points, GUINT_TO_POINTER(i));
    if (gtk_spin_button_get_value(GTK_SPIN_BUTTON(button)) != sb_blank_part(blank, i)->points)
      gtk_spin_button_set_value(GTK_SPIN_BUTTON(button), sb_blank_part(blank, i)->points);
    g_signal_connect(button, "value-changed", G_CALLBACK(on_part_points), GUINT_TO_POINTER(i));
  }
}

static const char *describe_source(const SbExamItem *item)
{
  if (item->topic == NULL)
    return _("Marked by hand");
  if (item->own != NULL)
    return _("Your own");
  const SbPreset *difficulty = sb_options_find_preset(
      &item->options, sb_practice_generator(item->topic, item->generator)->difficulties);
  return difficulty != NULL ? _(difficulty->label) : _("By hand");
}

static void show(SbExamRow *self)
{
  const SbExamItem *item = item_of(self);
  const SbBlank *blank = sb_exam_desk_blank(self->desk, item->id);
  guint points = item->topic == NULL ? item->points[0] : blank != NULL ? sb_blank_points(blank) : 0;
  g_autofree char *worth = g_strdup_printf(sb_ngettext("%u point", "%u points", points), points);
  g_autofree char *subtitle =
      g_strjoin(" · ", describe_source(item), points > 0 ? worth : NULL, NULL);
  gtk_label_set_text(self->subtitle, subtitle);
  if (item->topic == NULL)
    return;

  const SbProblem *own = item->own != NULL ? item->own->problem : NULL;
  gtk_widget_set_visible(self->redraw, own == NULL || item->varies);
  sb_options_box_show(self->wishes, &item->options, NULL);
  sb_options_box_show(self->method, &item->options, own);
  sb_options_box_show(self->asked, &item->options, own);
  show_parts(self, blank);
}

/* Other options may give other parts, to which the points would not belong. */
static void repose(SbExamRow *self, SbOptions options)
{
  SbExamItem *item = item_of(self);
  item->options = options;
  memset(item->points, 0, sizeof item->points);
  sb_exam_item_forget(item);
  sb_exam_desk_edited(self->desk);
  show(self);
}

static void on_chosen(SbExamRow *self, guint index, gint value)
{
  SbOptions options = item_of(self)->options;
  sb_options_put(&options, index, value);
  repose(self, options);
}

static void on_preset_chosen(SbExamRow *self, const SbPreset *preset)
{
  SbOptions options = item_of(self)->options;
  sb_options_apply_preset(&options, preset);
  repose(self, options);
}

static void on_settings_closed(SbExamRow *self)
{
  sb_options_box_commit(self->wishes);
  sb_options_box_commit(self->asked);
}

static void on_varies(SbExamRow *self)
{
  if (self->is_filling)
    return;
  item_of(self)->varies = gtk_check_button_get_active(self->varies);
  sb_exam_item_forget(item_of(self));
  sb_exam_desk_edited(self->desk);
}

static void on_words_changed(SbExamRow *self)
{
  if (self->is_filling)
    return;
  SbExamItem *item = item_of(self);
  g_free(item->question);
  g_free(item->model_answer);
  item->question = sb_text_buffer_text(self->question);
  item->model_answer = sb_text_buffer_text(self->model_answer);
  item->points[0] = (guint8)gtk_spin_button_get_value_as_int(self->points);
  item->lines = (guint)gtk_spin_button_get_value_as_int(self->lines);
  sb_exam_desk_edited(self->desk);
}

static void on_redraw(SbExamRow *self)
{
  g_autofree char *sentence = g_strdup_printf(_("Exercise %u has new numbers."), self->index + 1);
  sb_exam_desk_offer_undo(self->desk, sentence);
  item_of(self)->seed = sb_exercise_fresh_seed();
  item_of(self)->generator = SB_NEWEST_GENERATOR;
  sb_exam_item_forget(item_of(self));
  sb_exam_desk_edited(self->desk);
}

static void swap_with(SbExamRow *self, guint other)
{
  SbExamItem *neighbour = sb_exam_item(sb_exam_desk_exam(self->desk), other);
  SbExamItem own = *item_of(self);
  *item_of(self) = *neighbour;
  *neighbour = own;
  sb_exam_desk_edited(self->desk);
  g_signal_emit(self, rearranged_signal, 0);
}

static void on_up(SbExamRow *self)
{
  swap_with(self, self->index - 1);
}

static void on_down(SbExamRow *self)
{
  swap_with(self, self->index + 1);
}

static void on_remove(SbExamRow *self)
{
  g_autofree char *sentence = g_strdup_printf(_("Exercise %u has been removed."), self->index + 1);
  sb_exam_desk_offer_undo(self->desk, sentence);
  g_array_remove_index(sb_exam_desk_exam(self->desk)->items, self->index);
  sb_exam_desk_edited(self->desk);
  g_signal_emit(self, rearranged_signal, 0);
}

static void fill_words(SbExamRow *self, const SbExamItem *item)
{
  gtk_text_buffer_set_text(self->question, item->question, -1);
  gtk_text_buffer_set_text(self->model_answer, item->model_answer, -1);
  sb_text_buffer_limit(self->question, SB_MAX_ANSWER_CHARACTERS);
  sb_text_buffer_limit(self->model_answer, SB_MAX_ANSWER_CHARACTERS);
  gtk_spin_button_set_value(self->points, item->points[0]);
  gtk_spin_button_set_value(self->lines, item->lines);
  gtk_widget_set_visible(self->settings, FALSE);
}

static void fill_settings(SbExamRow *self, const SbExamItem *item)
{
  gtk_widget_set_visible(self->words, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->varies),
                         item->own != NULL && item->topic->practice->vary != NULL);
  gtk_check_button_set_active(self->varies, item->varies);
  gtk_widget_set_visible(self->difficulty,
                         sb_options_box_build(self->wishes, item->topic, SB_GROUP_GENERATOR) &&
                             item->own == NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->method),
                         sb_options_box_build(self->method, item->topic, SB_GROUP_METHOD) &&
                             !item->topic->practice->needs_no_method);
  gboolean has_choice = sb_options_box_build(self->asked, item->topic, SB_GROUP_PRACTICE);
  gtk_widget_set_visible(gtk_widget_get_prev_sibling(GTK_WIDGET(self->asked)), has_choice);
}

/* A row that has been taken out of the list may still be alive for a moment. */
static void on_drawn(SbExamRow *self)
{
  if (gtk_widget_get_parent(GTK_WIDGET(self)) != NULL)
    show(self);
}

guint sb_exam_row_id(SbExamRow *self)
{
  return self->id;
}

void sb_exam_row_renumber(SbExamRow *self, guint index)
{
  self->index = index;
  g_autofree char *title = g_strdup_printf("%u. %s", index + 1, sb_exam_item_title(item_of(self)));
  gtk_label_set_label(self->title, title);
  gtk_widget_set_sensitive(self->up, index > 0);
  gtk_widget_set_sensitive(self->down, index + 1 < sb_exam_desk_exam(self->desk)->items->len);
}

GtkWidget *sb_exam_row_new(SbExamDesk *desk, guint index)
{
  SbExamRow *self = g_object_new(SB_TYPE_EXAM_ROW, NULL);
  self->desk = desk;
  sb_exam_row_renumber(self, index);
  const SbExamItem *item = item_of(self);
  self->id = item->id;
  self->is_filling = TRUE;
  (item->topic != NULL ? fill_settings : fill_words)(self, item);
  self->is_filling = FALSE;
  show(self);
  SB_LISTEN(desk, "drawn", on_drawn, self);
  return GTK_WIDGET(self);
}

static gboolean sb_exam_row_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(SB_EXAM_ROW(widget)->question_view);
}

static void sb_exam_row_class_init(SbExamRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->grab_focus = sb_exam_row_grab_focus;
  rearranged_signal = sb_signal_new(SB_TYPE_EXAM_ROW, "rearranged", G_TYPE_NONE);
  g_type_ensure(SB_TYPE_OPTIONS_BOX);
  sb_template_set(widget_class, "exam/exam-row.ui");
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, title);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, subtitle);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, settings);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, difficulty);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, varies);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, wishes);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, method);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, asked);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, parts);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, redraw);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, up);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, down);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, words);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, question_view);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, question);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, model_answer);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, points);
  gtk_widget_class_bind_template_child(widget_class, SbExamRow, lines);
  gtk_widget_class_bind_template_callback(widget_class, on_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_preset_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_settings_closed);
  gtk_widget_class_bind_template_callback(widget_class, on_varies);
  gtk_widget_class_bind_template_callback(widget_class, on_words_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_redraw);
  gtk_widget_class_bind_template_callback(widget_class, on_up);
  gtk_widget_class_bind_template_callback(widget_class, on_down);
  gtk_widget_class_bind_template_callback(widget_class, on_remove);
}

static void sb_exam_row_init(SbExamRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sb_widget_name_inner_buttons(GTK_WIDGET(self));
}
