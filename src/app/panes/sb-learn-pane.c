#include "sb-learn-pane.h"

#include "sb-changes.h"
#include "sb-job.h"
#include "sb-lesson.h"
#include "sb-picture.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-widgets.h"

#define MOST_ENLARGED 2.5
#define FIGURE_WIDTH 290.0
#define MAX_FIGURE_HEIGHT 280.0

struct _SbLearnPane {
  GtkBox parent_instance;
  GtkWidget *previous;
  GtkMenuButton *position;
  GtkWidget *next;
  GtkScrolledWindow *scroller;
  GtkLabel *title;
  GtkBox *words;
  GtkDrawingArea *figure;
  GtkDrawingArea *slide_figure;
  GtkLabel *dots;
  GtkWidget *quiz;
  GtkBox *tests;
  GtkLabel *verdict;

  SbSession *session;
  SbJob *job;
  guint page;
  gboolean has_slides;
  guint slide;             /* each paragraph is one, and the question is the last */
  guint suited;            /* the page for the problem, when the book was last opened */
  gboolean follows_answer; /* which is unfolding at the foot */
  guint example;           /* the work that the last example became; 0 for none */
  gboolean shows_solved;
  SbPicture *picture;
};

G_DEFINE_FINAL_TYPE(SbLearnPane, sb_learn_pane, GTK_TYPE_BOX)

typedef struct {
  const SbTopic *topic;
  const SbLesson *lesson;
  gboolean is_solved;
  SbPicture *picture;
} Drawing;

static const SbLesson *lesson_at(SbLearnPane *self, guint page)
{
  return sb_lesson_find(sb_session_topic(self->session), page);
}

static void drawing_free(gpointer data)
{
  g_clear_pointer(&((Drawing *)data)->picture, sb_picture_free);
  g_free(data);
}

static gboolean make_picture(gpointer data, SbProgress *progress, GError **error)
{
  Drawing *drawing = data;
  const SbLesson *lesson = drawing->lesson;
  g_autoptr(SbDocument) document = sb_document_from_example(drawing->topic, &lesson->example, NULL);
  drawing->picture = sb_picture_new(
      document, drawing->is_solved ? SB_PICTURE_SOLVED : SB_PICTURE_PROBLEM, progress, error);
  return drawing->picture != NULL;
}

static void on_picture_made(SbLearnPane *self, Drawing *drawing)
{
  g_clear_pointer(&self->picture, sb_picture_free);
  const SbPicture *picture = self->picture = g_steal_pointer(&drawing->picture);
  if (picture != NULL)
    gtk_drawing_area_set_content_height(
        self->figure,
        (int)MIN(picture->height * MIN(FIGURE_WIDTH / picture->width, 1), MAX_FIGURE_HEIGHT));
  gtk_widget_queue_draw(GTK_WIDGET(self->figure));
  gtk_widget_queue_draw(GTK_WIDGET(self->slide_figure));
}

static void show_picture(SbLearnPane *self, gboolean is_solved)
{
  Drawing drawing = {sb_session_topic(self->session), lesson_at(self, self->page), is_solved};
  self->shows_solved = is_solved;
  sb_job_start(self->job, make_picture, g_memdup2(&drawing, sizeof drawing), drawing_free);
}

/* The solved figure would answer the question beside it. */
static void hide_solution(SbLearnPane *self, gboolean hides)
{
  if (lesson_at(self, self->page)->is_solved && self->shows_solved == hides)
    show_picture(self, !hides);
}

static void draw_figure(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SbPicture *picture = SB_LEARN_PANE(data)->picture;
  if (picture == NULL)
    return;
  gboolean is_slide = area == SB_LEARN_PANE(data)->slide_figure;
  double scale = MIN(MIN(width / picture->width, height / picture->height), MOST_ENLARGED);
  SbPen pen = {cr, sb_current_theme(), is_slide, is_slide ? SB_LEAST_PROJECTED_TEXT / scale : 0};
  sb_pen_ink(&pen, SB_INK_PAPER);
  cairo_paint(cr);
  sb_picture_paint(
      picture, &pen,
      (SbPoint){(width - picture->width * scale) / 2, (height - picture->height * scale) / 2},
      scale);
}

static GtkWidget *new_table(const char *text)
{
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 12,
                                 "css-classes", (const char *[]){"card", "feedback", NULL}, NULL);
  g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
  for (int row = 0; rows[row] != NULL; row++) {
    g_auto(GStrv) cells = g_strsplit(rows[row], "|", -1);
    for (int column = 0; cells[column] != NULL; column++) {
      GtkWidget *cell = sb_label_new(cells[column], row == 0 ? "heading" : NULL);
      g_object_set(cell, "hexpand", TRUE, "wrap-mode", PANGO_WRAP_WORD, NULL);
      gtk_grid_attach(GTK_GRID(grid), cell, column, row, 1, 1);
    }
  }
  return grid;
}

static const char *label_of(GtkButton *choice)
{
  return gtk_label_get_text(GTK_LABEL(gtk_button_get_child(choice)));
}

static void on_answer_toggled(SbLearnPane *self, GParamSpec *spec G_GNUC_UNUSED,
                              GtkExpander *answer)
{
  self->follows_answer = gtk_expander_get_expanded(answer);
  hide_solution(self, self->has_slides && !self->follows_answer);
  const SbSelfTest *test = &lesson_at(self, self->page)->test;
  for (GtkWidget *choice = gtk_widget_get_first_child(GTK_WIDGET(self->tests)); choice != NULL;
       choice = gtk_widget_get_next_sibling(choice)) {
    if (GTK_IS_BUTTON(choice))
      sb_widget_set_style(choice, "right-choice",
                          self->follows_answer &&
                              sb_self_test_object(test, label_of(GTK_BUTTON(choice))) == NULL);
  }
}

static void on_page_resized(SbLearnPane *self, GtkAdjustment *view)
{
  if (self->follows_answer)
    sb_scroll_to_end(view);
}

static void mark(SbLearnPane *self, const char *answer)
{
  const SbSelfTest *test = &lesson_at(self, self->page)->test;
  const char *objection = sb_self_test_object(test, answer);
  g_autofree char *words = objection == NULL
                               ? g_strdup_printf("✓ %s %s", _("Right."), _(test->reason))
                               : g_strconcat("✗ ", objection, NULL);
  self->follows_answer = TRUE;
  sb_label_show(self->verdict, words);
  sb_widget_set_style(GTK_WIDGET(self->verdict), "right", objection == NULL);
  sb_widget_set_style(GTK_WIDGET(self->verdict), "again", objection != NULL);
}

static void on_chosen(SbLearnPane *self, GtkButton *choice)
{
  mark(self, label_of(choice));
}

static void on_typed(SbLearnPane *self, GtkEditable *entry)
{
  mark(self, gtk_editable_get_text(entry));
}

static GtkWidget *new_number_field(SbLearnPane *self)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("A number, then Enter"),
                                  "max-length", 30, NULL);
  sb_widget_set_name(entry, _("Your answer"));
  SB_LISTEN(entry, "activate", on_typed, self);
  return entry;
}

static void add_test(SbLearnPane *self, const SbSelfTest *test)
{
  gtk_box_append(self->tests, sb_label_new(_(test->question), NULL));
  if (sb_self_test_is_typed(test))
    gtk_box_append(self->tests, new_number_field(self));
  for (guint i = 0; !sb_self_test_is_typed(test) && sb_self_test_choice(test, i) != NULL; i++) {
    GtkWidget *choice = g_object_new(GTK_TYPE_BUTTON, "child",
                                     sb_label_new(sb_self_test_choice(test, i), NULL), NULL);
    sb_widget_set_name(choice, sb_self_test_choice(test, i));
    SB_LISTEN(choice, "clicked", on_chosen, self);
    gtk_box_append(self->tests, choice);
  }
  self->verdict = GTK_LABEL(sb_label_new(NULL, "feedback"));
  gtk_widget_add_css_class(GTK_WIDGET(self->verdict), "card");
  sb_label_show(self->verdict, NULL);
  gtk_box_append(self->tests, GTK_WIDGET(self->verdict));

  GtkWidget *answer = gtk_expander_new(_("Show Answer"));
  gtk_expander_set_child(GTK_EXPANDER(answer), sb_label_new(_(test->reason), "answer"));
  sb_widget_set_name(answer, _("Show Answer"));
  gtk_box_append(self->tests, answer);
  SB_LISTEN(answer, "notify::expanded", on_answer_toggled, self);
}

static GtkWidget *new_link(const SbTopic *topic)
{
  g_autofree char *label = g_strdup_printf(_("Try It: %s"), _(topic->title));
  return g_object_new(GTK_TYPE_BUTTON, "label", label, "action-target",
                      g_variant_new_string(topic->name), "action-name", "win.topic", NULL);
}

/* A class reads a paragraph more easily as a list of its sentences. */
static GtkBox *add_paragraph(SbLearnPane *self, const char *text)
{
  GtkBox *paragraph = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 14));
  gtk_box_append(self->words, GTK_WIDGET(paragraph));
  if (!self->has_slides) {
    gtk_box_append(paragraph, sb_label_new(text, NULL));
    return paragraph;
  }
  g_auto(GStrv) sentences = g_regex_split_simple("(?<=[.?!]) (?=[\\p{Lu}αβ])", text, 0, 0);
  for (guint i = 0; sentences[i] != NULL; i++)
    gtk_box_append(paragraph, sb_label_new(sentences[i], "point"));
  return paragraph;
}

static guint count_slides(SbLearnPane *self)
{
  const SbLesson *lesson = lesson_at(self, self->page);
  guint paragraphs = 0;
  while (paragraphs < SB_MAX_PARAGRAPHS && lesson->paragraphs[paragraphs] != NULL)
    paragraphs++;
  return paragraphs + 1;
}

static void show_slide(SbLearnPane *self, guint slide)
{
  guint index = 0;
  self->slide = slide;
  for (GtkWidget *part = gtk_widget_get_first_child(GTK_WIDGET(self->words)); part != NULL;
       part = gtk_widget_get_next_sibling(part))
    gtk_widget_set_visible(part, index++ == slide || !self->has_slides);
  gtk_widget_set_visible(self->quiz, index == slide || !self->has_slides);
  hide_solution(self, index == slide && !self->follows_answer);

  g_autoptr(GString) dots = g_string_new(NULL);
  for (guint i = 0; i <= index; i++)
    g_string_append(dots, i == slide ? "● " : "○ ");
  g_autofree char *name = g_strdup_printf(_("Slide %u of %u"), slide + 1, index + 1);
  sb_label_show(self->dots, self->has_slides ? dots->str : NULL);
  sb_widget_set_name(self->dots, name);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void show_page(SbLearnPane *self, guint page)
{
  const SbLesson *lesson = lesson_at(self, page);
  guint n_pages = page;
  while (lesson_at(self, n_pages) != NULL)
    n_pages++;
  self->page = page;
  self->follows_answer = FALSE;
  g_autofree char *position = g_strdup_printf(_("Lesson %u of %u"), page + 1, n_pages);
  sb_menu_button_set_label(self->position, position);
  gtk_widget_set_sensitive(self->previous, page > 0);
  gtk_widget_set_sensitive(self->next, page + 1 < n_pages);
  gtk_label_set_text(self->title, _(lesson->example.title));
  sb_widget_set_name(self->figure, _(lesson->example.title));
  sb_widget_set_name(self->slide_figure, _(lesson->example.title));

  sb_box_resize(self->words, 0, NULL);
  GtkBox *last = self->words;
  for (guint i = 0; i < SB_MAX_PARAGRAPHS && lesson->paragraphs[i] != NULL; i++) {
    last = add_paragraph(self, _(lesson->paragraphs[i]));
    if (i == 0 && lesson->table != NULL)
      gtk_box_append(last, new_table(_(lesson->table)));
  }
  if (lesson->sequel != NULL)
    gtk_box_append(last, new_link(lesson->sequel));
  sb_box_resize(self->tests, 0, NULL);
  add_test(self, &lesson->test);
  show_picture(self, lesson->is_solved);
  show_slide(self, 0);
}

static void on_previous(SbLearnPane *self)
{
  show_page(self, self->page - 1);
}

static void on_next(SbLearnPane *self)
{
  show_page(self, self->page + 1);
}

static void on_turn_to(GtkWidget *self, const char *action G_GNUC_UNUSED, GVariant *page)
{
  if (lesson_at(SB_LEARN_PANE(self), g_variant_get_uint32(page)) != NULL)
    show_page(SB_LEARN_PANE(self), g_variant_get_uint32(page));
}

static void list_lessons(SbLearnPane *self)
{
  g_autoptr(GMenu) menu = g_menu_new();
  for (guint32 page = 0; lesson_at(self, page) != NULL; page++) {
    g_autofree char *label =
        g_strdup_printf("%u. %s", page + 1, _(lesson_at(self, page)->example.title));
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "lessons.turn-to", "u", page);
    g_menu_append_item(menu, item);
  }
  sb_menu_button_set_menu(self->position, menu);
}

static gboolean scroll_by_page(SbLearnPane *self, int pages)
{
  GtkAdjustment *view = gtk_scrolled_window_get_vadjustment(self->scroller);
  double before = gtk_adjustment_get_value(view);
  gtk_adjustment_set_value(view, before + pages * gtk_adjustment_get_page_increment(view));
  return gtk_adjustment_get_value(view) != before;
}

void sb_learn_pane_advance(SbLearnPane *self)
{
  g_return_if_fail(SB_IS_LEARN_PANE(self));
  GtkExpander *answer = GTK_EXPANDER(gtk_widget_get_last_child(GTK_WIDGET(self->tests)));
  if (scroll_by_page(self, 1))
    return;
  if (self->slide + 1 < count_slides(self))
    show_slide(self, self->slide + 1);
  else if (!gtk_expander_get_expanded(answer))
    gtk_expander_set_expanded(answer, TRUE);
  else if (gtk_widget_get_sensitive(self->next))
    on_next(self);
}

void sb_learn_pane_go_back(SbLearnPane *self)
{
  g_return_if_fail(SB_IS_LEARN_PANE(self));
  if (scroll_by_page(self, -1))
    return;
  if (self->slide > 0) {
    show_slide(self, self->slide - 1);
  } else if (self->page > 0) {
    on_previous(self);
    show_slide(self, count_slides(self) - 1);
  }
}

static void say_if_unusual(SbSession *session, gpointer data G_GNUC_UNUSED)
{
  const SbOptions *options = &sb_session_document(session)->options;
  for (guint i = 0; options->table[i].key != NULL; i++) {
    if (options->table[i].group == SB_GROUP_CONVENTION &&
        options->values[i] != options->table[i].fallback) {
      sb_session_notice(
          session, _("The example follows your conventions, so it may differ from the lesson."));
      return;
    }
  }
}

static void note_example(SbSession *session, gpointer self)
{
  SB_LEARN_PANE(self)->example = sb_session_document(session)->work;
}

gboolean sb_learn_pane_has_example_out(SbLearnPane *self)
{
  return self->example != 0 && self->example == sb_session_document(self->session)->work;
}

/* The conventions stay, or her next exercise would be marked by another course's rules. */
void sb_learn_pane_watch_example(SbLearnPane *self)
{
  /* Slides would hide the example. */
  if (sb_session_interaction(self->session)->is_projected)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.learn", NULL);
  gtk_widget_activate_action(GTK_WIDGET(self), "work.focus", NULL);
  sb_session_when_ready(self->session, say_if_unusual, NULL, NULL);
  SbChange change = sb_change_example(&lesson_at(self, self->page)->example);
  change.is_excursion = TRUE;
  sb_session_change(self->session, change);
  sb_session_when_ready(self->session, note_example, self, NULL);
  gtk_widget_activate_action(GTK_WIDGET(self), "work.mode", "s", sb_mode_name(SB_MODE_WATCH));
}

/* While the problem stays of one kind, she finds the page at which she left. */
void sb_learn_pane_open(SbLearnPane *self)
{
  const SbDocument *document = sb_session_document(self->session);
  guint suited = 0;
  for (guint page = 0; lesson_at(self, page) != NULL; page++) {
    const SbLesson *lesson = lesson_at(self, page);
    if (lesson->suits != NULL && lesson->suits(document->problem, &document->options))
      suited = page;
  }
  gboolean had_slides = self->has_slides;
  self->has_slides = sb_session_interaction(self->session)->is_projected;
  if (suited != self->suited && !sb_learn_pane_has_example_out(self))
    show_page(self, suited);
  else if (self->has_slides != had_slides)
    show_page(self, self->page);
  self->suited = suited;
}

GtkWidget *sb_learn_pane_new(SbSession *session)
{
  SbLearnPane *self = g_object_new(SB_TYPE_LEARN_PANE, NULL);
  self->session = session;
  list_lessons(self);
  self->suited = G_MAXUINT;
  return GTK_WIDGET(self);
}

static gboolean sb_learn_pane_grab_focus(GtkWidget *self)
{
  return gtk_widget_grab_focus(GTK_WIDGET(SB_LEARN_PANE(self)->scroller));
}

static void sb_learn_pane_dispose(GObject *object)
{
  SbLearnPane *self = SB_LEARN_PANE(object);
  g_clear_object(&self->job);
  g_clear_pointer(&self->picture, sb_picture_free);
  G_OBJECT_CLASS(sb_learn_pane_parent_class)->dispose(object);
}

static void sb_learn_pane_class_init(SbLearnPaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_learn_pane_dispose;
  widget_class->grab_focus = sb_learn_pane_grab_focus;
  gtk_widget_class_install_action(widget_class, "lessons.turn-to", "u", on_turn_to);
  sb_template_set(widget_class, "panes/learn-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, previous);
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, position);
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, next);
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, scroller);
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, title);
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, words);
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, figure);
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, slide_figure);
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, dots);
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, quiz);
  gtk_widget_class_bind_template_child(widget_class, SbLearnPane, tests);
  gtk_widget_class_bind_template_callback(widget_class, on_previous);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, sb_learn_pane_watch_example);
}

static void sb_learn_pane_init(SbLearnPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_size_request(GTK_WIDGET(self), SB_LEARN_PANE_WIDTH, -1);
  self->job = sb_job_new();
  gtk_drawing_area_set_draw_func(self->figure, draw_figure, self, NULL);
  gtk_drawing_area_set_draw_func(self->slide_figure, draw_figure, self, NULL);
  SB_LISTEN(gtk_scrolled_window_get_vadjustment(self->scroller), "changed", on_page_resized, self);
  SB_LISTEN(self->job, "finished", on_picture_made, self);
}
