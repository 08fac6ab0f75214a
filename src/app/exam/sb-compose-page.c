#include "sb-compose-page.h"

#include "sb-exam-row.h"
#include "sb-exercise.h"
#include "sb-paper-preview.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-topics.h"
#include "sb-widgets.h"

#define TOPIC_COLUMNS 3
#define ROWS_AT_ONCE 5

struct _SbComposePage {
  GtkBox parent_instance;
  GtkEditable *title;
  GtkEditable *class_name;
  GtkEditable *aids;
  GtkSpinButton *minutes;
  GtkLabel *total;
  GtkWidget *add;
  GtkWidget *warning;
  GtkScrolledWindow *scroller;
  GtkBox *rows;
  GtkGrid *topics;
  SbPaperPreview *preview;

  SbExamDesk *desk;
  SbPageSet *pages;
  gboolean is_filling;
  guint listing; /* the idle source that makes further rows */
  gint64 grown;  /* when the list got a row, which takes a few frames to find its height */
};

G_DEFINE_FINAL_TYPE(SbComposePage, sb_compose_page, GTK_TYPE_BOX)

static void take_text(char **text, GtkEditable *entry)
{
  g_free(*text);
  *text = g_strdup(gtk_editable_get_text(entry));
}

static void on_header_changed(SbComposePage *self)
{
  if (self->desk == NULL || self->is_filling)
    return;
  SbExam *exam = sb_exam_desk_exam(self->desk);
  take_text(&exam->title, self->title);
  take_text(&exam->class_name, self->class_name);
  take_text(&exam->aids, self->aids);
  exam->minutes = (guint)gtk_spin_button_get_value_as_int(self->minutes);
  sb_exam_desk_edited(self->desk);
}

static void show_total(SbComposePage *self)
{
  const SbExam *exam = sb_exam_desk_exam(self->desk);
  guint points = 0;
  for (guint i = 0; i < exam->items->len; i++) {
    const SbExamItem *item = sb_exam_item(exam, i);
    const SbBlank *blank = sb_exam_desk_blank(self->desk, item->id);
    points += item->topic == NULL ? item->points[0] : blank != NULL ? sb_blank_points(blank) : 0;
  }
  g_autofree char *total =
      g_strdup_printf(sb_ngettext("%u point in all", "%u points in all", points), points);
  gtk_label_set_text(self->total, exam->items->len > 0 ? total : _("No exercises yet"));
  gtk_widget_set_sensitive(self->add, exam->items->len < SB_MAX_EXAM_ITEMS);
  gtk_widget_set_visible(self->warning, exam->is_handed_out);
}

static void list_rows(SbComposePage *self);

static GtkWidget *find_row(SbComposePage *self, GtkWidget *after, guint id)
{
  GtkWidget *row = after != NULL ? gtk_widget_get_next_sibling(after)
                                 : gtk_widget_get_first_child(GTK_WIDGET(self->rows));
  while (row != NULL && sb_exam_row_id(SB_EXAM_ROW(row)) != id)
    row = gtk_widget_get_next_sibling(row);
  return row;
}

static void list_further_rows(gpointer self)
{
  SB_COMPOSE_PAGE(self)->listing = 0;
  list_rows(self);
}

/* Rows are slow to make, so those that exist are kept, and new ones come a few to a frame. */
static void list_rows(SbComposePage *self)
{
  const SbExam *exam = sb_exam_desk_exam(self->desk);
  GtkWidget *previous = NULL;
  guint missing = 0;
  for (guint i = 0; i < exam->items->len; i++) {
    GtkWidget *row = find_row(self, previous, sb_exam_item(exam, i)->id);
    if (row == NULL && missing++ >= ROWS_AT_ONCE)
      continue;
    if (row == NULL) {
      row = sb_exam_row_new(self->desk, i);
      SB_LISTEN(row, "rearranged", list_rows, self);
      gtk_box_append(self->rows, row);
    }
    sb_exam_row_renumber(SB_EXAM_ROW(row), i);
    gtk_box_reorder_child_after(self->rows, row, previous);
    previous = row;
  }
  while (gtk_widget_get_last_child(GTK_WIDGET(self->rows)) != previous)
    gtk_box_remove(self->rows, gtk_widget_get_last_child(GTK_WIDGET(self->rows)));
  if (missing > ROWS_AT_ONCE && self->listing == 0)
    self->listing = g_idle_add_once(list_further_rows, self);
}

static void on_replaced(SbComposePage *self)
{
  const SbExam *exam = sb_exam_desk_exam(self->desk);
  self->is_filling = TRUE;
  gtk_editable_set_text(self->title, exam->title);
  gtk_editable_set_text(self->class_name, exam->class_name);
  gtk_editable_set_text(self->aids, exam->aids);
  gtk_spin_button_set_value(self->minutes, exam->minutes);
  self->is_filling = FALSE;
  sb_box_resize(self->rows, 0, NULL);
  list_rows(self);
}

static void on_list_resized(SbComposePage *self, GtkAdjustment *adjustment)
{
  if (g_get_monotonic_time() - self->grown < G_TIME_SPAN_SECOND / 2)
    sb_scroll_to_end(adjustment);
}

static void add(SbComposePage *self, const SbDocument *model, gboolean is_own)
{
  SbExam *exam = sb_exam_desk_exam(self->desk);
  if (exam->items->len == SB_MAX_EXAM_ITEMS)
    return;
  const SbTopic *topic = model != NULL ? model->problem->topic : NULL;
  sb_exam_add(exam, topic, model != NULL ? &model->options : NULL, is_own ? model : NULL)->varies =
      is_own && topic != NULL && topic->practice->vary != NULL;
  sb_exam_desk_edited(self->desk);
  self->grown = g_get_monotonic_time();
  list_rows(self);
  sb_widget_close_popover(GTK_WIDGET(self->topics));
  if (topic == NULL)
    gtk_widget_grab_focus(gtk_widget_get_last_child(GTK_WIDGET(self->rows)));
}

static void add_figure(SbSession *session, gpointer self)
{
  add(self, sb_session_document(session), TRUE);
}

static void add_exercise(SbSession *session, gpointer self)
{
  add(self, sb_session_document(session), FALSE);
}

/* The empty name stands for the figure that is on screen. A page that has only just been made is
 * still reading its draft, which has her conventions. */
static void on_add(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *name)
{
  SbComposePage *self = SB_COMPOSE_PAGE(widget);
  const SbTopic *topic = sb_topics_find(g_variant_get_string(name, NULL));
  SbPage *page =
      topic != NULL ? sb_page_set_get(self->pages, topic) : sb_page_set_current(self->pages);
  sb_session_when_ready(sb_page_session(page), topic != NULL ? add_exercise : add_figure, self,
                        NULL);
}

static void on_add_question(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                            GVariant *parameter G_GNUC_UNUSED)
{
  add(SB_COMPOSE_PAGE(widget), NULL, FALSE);
}

void sb_compose_page_attach(SbComposePage *self, SbExamDesk *desk, SbPageSet *pages)
{
  self->desk = desk;
  self->pages = pages;
  sb_paper_preview_attach(self->preview, desk);
  SB_LISTEN(desk, "replaced", on_replaced, self);
  SB_LISTEN(desk, "drawn", show_total, self);
  SB_LISTEN(gtk_scrolled_window_get_vadjustment(self->scroller), "changed", on_list_resized, self);
  on_replaced(self);
}

static void sb_compose_page_dispose(GObject *object)
{
  g_clear_handle_id(&SB_COMPOSE_PAGE(object)->listing, g_source_remove);
  G_OBJECT_CLASS(sb_compose_page_parent_class)->dispose(object);
}

static void sb_compose_page_class_init(SbComposePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_compose_page_dispose;
  gtk_widget_class_install_action(widget_class, "sheet.add", "s", on_add);
  gtk_widget_class_install_action(widget_class, "sheet.add-question", NULL, on_add_question);
  g_type_ensure(SB_TYPE_PAPER_PREVIEW);
  sb_template_set(widget_class, "exam/compose-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, title);
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, class_name);
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, aids);
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, minutes);
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, total);
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, add);
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, warning);
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, scroller);
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, rows);
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, topics);
  gtk_widget_class_bind_template_child(widget_class, SbComposePage, preview);
  gtk_widget_class_bind_template_callback(widget_class, on_header_changed);
}

static void sb_compose_page_init(SbComposePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sb_widget_name_inner_buttons(GTK_WIDGET(self));
  for (int i = 0; sb_topics[i] != NULL; i++) {
    GtkWidget *button = gtk_button_new_with_label(_(sb_topics[i]->title));
    gtk_button_set_has_frame(GTK_BUTTON(button), FALSE);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", sb_topics[i]->name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "sheet.add");
    gtk_grid_attach(self->topics, button, i % TOPIC_COLUMNS, i / TOPIC_COLUMNS, 1, 1);
  }
}
