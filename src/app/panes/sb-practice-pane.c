#include "sb-practice-pane.h"

#include "sb-answering.h"
#include "sb-boxes.h"
#include "sb-document-file.h"
#include "sb-entering.h"
#include "sb-explanation-view.h"
#include "sb-feedback.h"
#include "sb-i18n.h"
#include "sb-options-box.h"
#include "sb-practice-input.h"
#include "sb-practice-rows.h"
#include "sb-reordering.h"
#include "sb-score.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-tree-edges.h"
#include "sb-widgets.h"

#define CARD_MARGIN 14
#define ROOMY_HEIGHT 780 /* of a window that has room for all parts and a card */

struct _SbPracticePane {
  SbPane parent_instance;
  GtkWidget *head;
  GtkWidget *foot;
  SbOptionsBox *asked;
  GtkScrolledWindow *scroller;
  GtkBox *parts;
  GtkLabel *task;
  SbExplanationView *main;
  GtkBox *offers;
  GtkWidget *typing;
  GtkLabel *keys;
  GtkToggleButton *keypad;
  GtkWidget *digits; /* stands at the foot, so that it never moves under a finger */
  GtkLabel *remark;
  GtkWidget *card;
  GtkLabel *verdict;
  SbExplanationView *feedback;
  GtkWidget *replay;
  GtkWidget *rules;
  GtkLabel *terms;
  GtkWidget *help;
  GtkProgressBar *progress;
  GtkWidget *check;
  GtkWidget *next;

  GActionMap *actions;
  SbPracticeInput input;
  gboolean shows_hint;
  gboolean dragging;
  SbPoint drag_start;
  SbPoint pointer;
};

G_DEFINE_FINAL_TYPE(SbPracticePane, sb_practice_pane, SB_TYPE_PANE)

static const SbMarking *marking_of(SbPracticePane *self)
{
  return sb_session_view(sb_pane_session(self))->marking;
}

static gboolean is_sealed(SbPracticePane *self)
{
  return sb_session_document(sb_pane_session(self))->is_sealed;
}

static gboolean has_boxes(SbPracticePane *self)
{
  return marking_of(self) != NULL && marking_of(self)->fields->len > 0;
}

/* The answered box that the card speaks of, or NULL. */
static const SbField *discussed_field(SbPracticePane *self)
{
  const SbMarking *marking = marking_of(self);
  const SbField *chosen = sb_answering_field(sb_pane_session(self));
  if (marking == NULL || !marking->shows_marks)
    return NULL;
  if (marking->style == SB_STYLE_EXAM || (chosen != NULL && chosen->mark != SB_MARK_NONE))
    return chosen;
  gboolean is_about_next =
      marking->next != NULL && (self->shows_hint || sb_value_is_known(marking->next->slip));
  return is_about_next ? NULL : marking->last;
}

static SbExplanation *card_words(SbPracticePane *self, const char **style)
{
  const SbMarking *marking = marking_of(self);
  const SbField *field = discussed_field(self);
  if (field != NULL) {
    if (field->mark == SB_MARK_RIGHT || field->mark == SB_MARK_CORRECTED)
      *style = "right";
    else if (marking->style == SB_STYLE_EXAM && sb_mark_is_mistake(field->mark))
      *style = "wrong";
    return sb_feedback_on_field(marking, field);
  }
  if (marking == NULL || marking->next == NULL ||
      !(self->shows_hint || sb_value_is_known(marking->next->slip)))
    return NULL;
  *style = "again";
  return self->shows_hint ? sb_feedback_hint(marking) : sb_feedback_second_try(marking);
}

static void show_card(SbPracticePane *self)
{
  const char *style = "plain";
  g_autoptr(SbExplanation) words = card_words(self, &style);
  gtk_widget_set_visible(self->card, words != NULL);
  if (words == NULL)
    return;
  gtk_widget_set_css_classes(self->card,
                             (const char *[]){"card", "feedback", "vertical", style, NULL});
  gtk_label_set_text(self->verdict, words->title);
  g_clear_pointer(&words->title, g_free);
  sb_explanation_view_show(self->feedback, words);
  gtk_widget_set_visible(self->replay, discussed_field(self) != NULL &&
                                           !g_str_equal(style, "right") && !is_sealed(self));
}

static SbExplanation *main_words(SbPracticePane *self, const SbField *open)
{
  const SbView *view = sb_session_view(sb_pane_session(self));
  const SbMarking *marking = view->marking;
  if (open != NULL)
    return sb_feedback_question(marking, open);
  if (marking != NULL && marking->shows_marks)
    return sb_feedback_summary(marking);

  SbExplanation *words = sb_explanation_new();
  if (marking == NULL) {
    sb_explanation_title(words, "%s", _("Nothing to Practise Yet"));
    sb_explanation_say(words, "%s", view->fault->message);
  } else if (has_boxes(self)) {
    sb_explanation_title(words, "%s", _("That Was This Exercise’s Last Question"));
    sb_explanation_say(words, "%s",
                       is_sealed(self)
                           ? _("Go on to the next exercise, or choose a part to go back to it.")
                           : _("Check your answers, or choose a part to go back to it."));
  } else {
    sb_explanation_say(words, "%s",
                       _("Drag a node past its siblings, or move it with Alt and the arrow keys."));
  }
  return words;
}

static void show_task(SbPracticePane *self, const SbField *open)
{
  const SbMarking *marking = marking_of(self);
  const SbDocument *document = sb_session_document(sb_pane_session(self));
  const SbField *field = open != NULL ? open : sb_answering_field(sb_pane_session(self));
  guint part = field != NULL ? field->part : G_MAXUINT;
  if (marking != NULL && !has_boxes(self))
    part = 0;
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
  gboolean is_low = window != NULL && gtk_widget_get_height(GTK_WIDGET(window)) < ROOMY_HEIGHT;
  sb_part_rows_show(self->parts, marking, part, is_low && marking != NULL && marking->next != NULL);
  gboolean shows_task =
      marking != NULL && part != G_MAXUINT && (open != NULL || !marking->shows_marks);
  sb_label_show(self->task,
                shows_task ? sb_blank_part(marking->blank, part)->task->text->str : NULL);

  g_autoptr(SbExplanation) terms = sb_explanation_new();
  if (marking != NULL && marking->practice->terms != NULL)
    marking->practice->terms(document->problem, &document->options, terms);
  gtk_label_set_text(self->terms, terms->text->str);
  gtk_widget_set_visible(self->rules, terms->text->len > 0);
}

/* NULL where the buttons have keys of their own. */
static char *describe_keys(SbPracticePane *self, const SbAsk *ask, gboolean has_keycaps)
{
  if (!sb_typed_answer_is_empty(&self->input.typed))
    return g_strdup_printf(_("Enter confirms “%s”."), self->input.typed.text);
  if (ask->kind != SB_VALUE_CHOICE)
    return g_strdup(gtk_toggle_button_get_active(self->keypad)
                        ? _("The keypad is open.")
                        : _("No keyboard? Open the keypad."));
  return has_keycaps ? g_strdup(_("Or type the key on a button, and press Enter.")) : NULL;
}

static void show_input(SbPracticePane *self, const SbField *open)
{
  SbOffers offers = {0};
  if (open != NULL)
    sb_practice_input_list_offers(&self->input, &offers);
  const SbAsk *ask = open != NULL ? sb_marking_ask(marking_of(self), open->at) : NULL;
  gboolean has_keycaps = sb_offer_rows_show(self->offers, &offers, marking_of(self), ask);
  sb_widget_set_style(GTK_WIDGET(self->main), "above-offers", offers.count > 1);
  sb_label_show(self->remark, self->input.remark);
  /* Beside a half-given answer, it only says how to go on. */
  sb_widget_set_style(GTK_WIDGET(self->remark), "error",
                      sb_typed_answer_is_empty(&self->input.typed) || self->input.typed.is_refused);

  g_autofree char *keys = open != NULL ? describe_keys(self, ask, has_keycaps) : NULL;
  gtk_label_set_text(self->keys, keys != NULL ? keys : "");
  gtk_widget_set_visible(self->typing, keys != NULL);
  gtk_widget_set_visible(self->digits, open != NULL && gtk_toggle_button_get_active(self->keypad));
}

static void refresh(SbPane *pane)
{
  SbPracticePane *self = SB_PRACTICE_PANE(pane);
  SbSession *session = sb_pane_session(pane);
  const SbMarking *marking = marking_of(self);
  gboolean guiding = marking != NULL && marking->next != NULL;
  gboolean filling = marking != NULL && !marking->shows_marks;
  const SbField *open = guiding || filling ? sb_answering_open(session) : NULL;

  g_autoptr(SbExplanation) words = main_words(self, open);
  sb_explanation_view_show(self->main, words);
  show_task(self, open);
  show_input(self, open);
  show_card(self);

  SbScore score = guiding ? sb_score(marking) : (SbScore){0};
  gtk_progress_bar_set_fraction(self->progress, (double)score.done / MAX(score.asked, 1));
  gtk_widget_set_visible(GTK_WIDGET(self->progress), guiding);
  gtk_widget_set_visible(self->help, guiding);
  gtk_widget_set_visible(self->check, filling);
  gtk_widget_set_visible(self->next, !filling && !guiding);
  sb_widget_set_style(self->check, "suggested-action",
                      open == NULL || !sb_marking_ask(marking, open->at)->is_chained);

  GAction *style = g_action_map_lookup_action(self->actions, "style");
  g_simple_action_set_state(
      G_SIMPLE_ACTION(style),
      g_variant_new_string(sb_style_names[sb_session_document(session)->style]));
  sb_action_enable(self->actions, "style", marking == NULL || has_boxes(self));
  sb_action_enable(self->actions, "start-over", has_boxes(self));
  sb_action_enable(self->actions, "hint", guiding && !self->shows_hint);
}

static SbPracticeInput *return_to_canvas(SbPracticePane *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(sb_pane_canvas(self)));
  return &self->input;
}

/* In an exam what is being typed counts. In guided practice a command takes its place. */
static gboolean begin_command(SbPracticePane *self)
{
  return sb_practice_input_settle(return_to_canvas(self)) && marking_of(self) != NULL;
}

static void on_style(GSimpleAction *action G_GNUC_UNUSED, GVariant *name, gpointer self)
{
  gboolean exam = g_str_equal(g_variant_get_string(name, NULL), sb_style_names[SB_STYLE_EXAM]);
  if (sb_practice_input_settle(return_to_canvas(self)))
    sb_answering_set_style(sb_pane_session(self), exam ? SB_STYLE_EXAM : SB_STYLE_GUIDED);
}

static void on_enter(GSimpleAction *action G_GNUC_UNUSED, GVariant *text, gpointer self)
{
  sb_practice_input_enter(return_to_canvas(self), g_variant_get_string(text, NULL));
}

static void on_offer(GSimpleAction *action G_GNUC_UNUSED, GVariant *index, gpointer self)
{
  sb_practice_input_press(return_to_canvas(self), g_variant_get_uint32(index));
}

static void on_key(GSimpleAction *action G_GNUC_UNUSED, GVariant *name, gpointer self)
{
  if (has_boxes(self))
    sb_practice_input_key(return_to_canvas(self),
                          gdk_keyval_from_name(g_variant_get_string(name, NULL)), 0);
}

static void turn_to_part(SbSession *session, gpointer part)
{
  const SbMarking *marking = sb_session_view(session)->marking;
  guint index = GPOINTER_TO_UINT(part);
  if (marking == NULL || index >= marking->blank->parts->len || marking->fields->len == 0)
    return;
  const SbField *field = marking->open != NULL && marking->open->part <= index
                             ? marking->open
                             : sb_marking_start_of_part(marking, index);
  if (field != NULL)
    sb_cursor_set_focus(sb_session_cursor(session), field->at);
  if (field == NULL || field->part != index)
    sb_session_notice(session, _("This part builds on the one before it. Finish that first."));
}

static void on_part(GSimpleAction *action G_GNUC_UNUSED, GVariant *index, gpointer self)
{
  if (begin_command(self))
    sb_session_when_ready(sb_pane_session(self), turn_to_part,
                          GUINT_TO_POINTER(g_variant_get_uint32(index)), NULL);
}

static void show_hint(SbSession *session, gpointer self)
{
  if (marking_of(self) == NULL || marking_of(self)->next == NULL)
    return;
  SB_PRACTICE_PANE(self)->shows_hint = TRUE;
  sb_cursor_set_focus(sb_session_cursor(session), marking_of(self)->open->at);
}

/* An answer that is still being marked would take the hint away again. */
static void on_hint(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                    gpointer self)
{
  if (begin_command(self))
    sb_session_when_ready(sb_pane_session(self), show_hint, self, NULL);
}

static void on_give_up(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                       gpointer self)
{
  if (begin_command(self))
    sb_answering_give_up(sb_pane_session(self));
}

static void on_check(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                     gpointer self)
{
  if (begin_command(self) && marking_of(self)->style == SB_STYLE_EXAM && !is_sealed(self))
    sb_answering_check(sb_pane_session(self));
}

static void on_start_over(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                          gpointer self)
{
  if (begin_command(self))
    sb_answering_start_over(sb_pane_session(self));
}

static void on_replay(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                      gpointer self)
{
  if (begin_command(self) && discussed_field(self) != NULL)
    sb_answering_replay(sb_pane_session(self), discussed_field(self));
}

static const GActionEntry action_entries[] = {
    {.name = "style", .parameter_type = "s", .state = "'guided'", .change_state = on_style},
    {.name = "enter", .activate = on_enter, .parameter_type = "s"},
    {.name = "offer", .activate = on_offer, .parameter_type = "u"},
    {.name = "key", .activate = on_key, .parameter_type = "s"},
    {.name = "part", .activate = on_part, .parameter_type = "u"},
    {.name = "hint", .activate = on_hint},
    {.name = "give-up", .activate = on_give_up},
    {.name = "check", .activate = on_check},
    {.name = "start-over", .activate = on_start_over},
    {.name = "replay", .activate = on_replay},
};

static gboolean key(SbPane *pane, guint keyval, GdkModifierType modifiers)
{
  SbPracticePane *self = SB_PRACTICE_PANE(pane);
  const SbMarking *marking = marking_of(self);
  gboolean guiding = marking != NULL && marking->next != NULL;
  /* These two would check the answers, or replace the problem. */
  if (is_sealed(self) && modifiers == GDK_CONTROL_MASK &&
      (keyval == GDK_KEY_Return || keyval == GDK_KEY_v))
    return TRUE;
  if (keyval == GDK_KEY_Return && modifiers == GDK_CONTROL_MASK)
    return gtk_widget_activate_action(GTK_WIDGET(pane),
                                      guiding ? "practice.give-up" : "practice.check", NULL);
  if (guiding && keyval == GDK_KEY_question)
    return gtk_widget_activate_action(GTK_WIDGET(pane), "practice.hint", NULL);
  if (!has_boxes(self))
    return sb_reordering_key(pane, keyval, modifiers);
  return sb_practice_input_key(&self->input, keyval, modifiers);
}

static gboolean click(SbPane *pane, const SbFigure *figure, SbPoint point,
                      int n_presses G_GNUC_UNUSED)
{
  SbPracticePane *self = SB_PRACTICE_PANE(pane);
  return has_boxes(self) && sb_practice_input_click(&self->input, figure, point) &&
         !self->input.holds_handle;
}

static gboolean drag(SbPane *pane, const SbFigure *figure, SbDragPhase phase, SbPoint point)
{
  SbPracticePane *self = SB_PRACTICE_PANE(pane);
  guint32 place = 0;
  gboolean movable =
      self->input.holds_handle || sb_reordering_drop_place(pane, figure, point, &place);
  self->pointer = point;
  self->dragging = movable && (phase == SB_DRAG_BEGIN || phase == SB_DRAG_MOVE);
  if (phase == SB_DRAG_BEGIN)
    self->drag_start = point;
  if (phase == SB_DRAG_DROP && self->input.holds_handle)
    sb_practice_input_click(&self->input, figure, point);
  else if (phase == SB_DRAG_DROP && movable)
    sb_answering_move(sb_pane_session(pane), place);
  return movable;
}

static void paint_drag(SbPracticePane *self, const SbFigure *figure, const SbPen *pen)
{
  guint32 place = 0;
  if (sb_reordering_drop_place(SB_PANE(self), figure, self->pointer, &place)) {
    const SbShape *shape = figure->tree.layout->shape;
    guint32 parent = shape->parent[sb_session_focus(sb_pane_session(self)).id];
    sb_figure_paint_ring(figure, pen, SB_NODE(sb_shape_child(shape, parent, place)), SB_INK_GOOD,
                         3);
    return;
  }
  sb_pen_line(pen, self->drag_start, self->pointer);
  sb_pen_stroke_dashed(pen, SB_INK_ACCENT, 3, 7);
  sb_figure_paint_ring(figure, pen, sb_figure_hit(figure, self->pointer), SB_INK_ACCENT, 3);
}

static void paint(SbPane *pane, const SbFigure *figure, const SbPen *pen)
{
  SbPracticePane *self = SB_PRACTICE_PANE(pane);
  const SbMarking *marking = marking_of(self);
  const SbTypedAnswer *typed = &self->input.typed;
  SbTarget hover = figure->scene->interaction->hover;
  if (self->dragging)
    paint_drag(self, figure, pen);
  if (marking == NULL)
    return;

  if (hover.part == SB_PART_EDGE && hover.ask == 0 && sb_scene_has(figure->scene, hover))
    sb_tree_paint_cut(pen, &figure->tree, hover.id, SB_INK_FAINT_TEXT);
  if (figure->scene->current.part == SB_PART_CELL)
    sb_figure_paint_ring(figure, pen, figure->scene->current, SB_INK_SECOND, 3);
  /* While the lessons have the pane's place, they have the keys too. */
  if (marking->open != NULL && gtk_widget_get_mapped(GTK_WIDGET(self)))
    sb_figure_paint_ring(figure, pen, marking->open->at, SB_INK_ACCENT, 3);
  if (!sb_typed_answer_is_empty(typed) && sb_scene_has(figure->scene, typed->at))
    sb_box_paint_typing(pen, sb_figure_locate(figure, typed->at), typed->text);
}

static void on_changed(SbPracticePane *self)
{
  self->shows_hint = FALSE;
  sb_practice_input_update(&self->input);
  if (sb_session_view(sb_pane_session(self))->mode == SB_MODE_PRACTISE)
    refresh(SB_PANE(self));
}

static void on_collect(SbPracticePane *self, gboolean *is_refused)
{
  *is_refused |= !sb_practice_input_settle(&self->input);
}

/* No further than its words need, since the buttons move with it. */
static void scroll_to_card(gpointer data)
{
  g_autoptr(SbPracticePane) self = data;
  graphene_rect_t words;
  if (!gtk_widget_get_mapped(self->card) || gtk_expander_get_expanded(GTK_EXPANDER(self->rules)) ||
      !gtk_widget_compute_bounds(GTK_WIDGET(self->feedback), gtk_widget_get_parent(self->card),
                                 &words))
    return;
  GtkAdjustment *view = gtk_scrolled_window_get_vadjustment(self->scroller);
  gtk_adjustment_set_value(view, words.origin.y + words.size.height + CARD_MARGIN -
                                     gtk_adjustment_get_page_size(view));
}

/* A moment later, since during layout a viewport takes no notice of a new position. */
static void keep_card_in_sight(SbPracticePane *self)
{
  if (gtk_widget_get_visible(self->card))
    g_idle_add_once(scroll_to_card, g_object_ref(self));
}

static void attach(SbPane *pane)
{
  SbPracticePane *self = SB_PRACTICE_PANE(pane);
  self->input.pane = pane;
  self->actions =
      sb_pane_add_actions(self, "practice", action_entries, G_N_ELEMENTS(action_entries));
  GtkWidget *button = gtk_widget_get_ancestor(GTK_WIDGET(self->asked), GTK_TYPE_MENU_BUTTON);
  gtk_widget_set_visible(
      button, sb_options_box_bind(self->asked, sb_pane_session(pane), SB_GROUP_PRACTICE));
  gtk_widget_set_visible(self->head, !is_sealed(self));
  gtk_widget_set_visible(self->foot, !is_sealed(self));
  gtk_expander_set_expanded(GTK_EXPANDER(self->rules),
                            is_sealed(self) && !marking_of(self)->shows_marks);
  SB_LISTEN(sb_pane_session(pane), "changed", on_changed, self);
  SB_LISTEN(sb_pane_session(pane), "collect", on_collect, self);
  SB_LISTEN(self->keypad, "toggled", refresh, self);
  SB_LISTEN(gtk_scrolled_window_get_vadjustment(self->scroller), "changed", keep_card_in_sight,
            self);
}

static void sb_practice_pane_class_init(SbPracticePaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  SbPaneClass *pane_class = SB_PANE_CLASS(class);
  pane_class->attach = attach;
  pane_class->refresh = refresh;
  pane_class->paint = paint;
  pane_class->click = click;
  pane_class->drag = drag;
  pane_class->key = key;
  g_type_ensure(SB_TYPE_EXPLANATION_VIEW);
  g_type_ensure(SB_TYPE_OPTIONS_BOX);
  sb_template_set(widget_class, "panes/practice-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, head);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, foot);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, asked);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, parts);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, scroller);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, task);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, main);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, offers);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, typing);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, keys);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, keypad);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, digits);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, remark);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, card);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, verdict);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, feedback);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, replay);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, rules);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, terms);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, help);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, progress);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, check);
  gtk_widget_class_bind_template_child(widget_class, SbPracticePane, next);
}

static void sb_practice_pane_init(SbPracticePane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
