#include "sb-practice-input.h"

#include "sb-answering.h"
#include "sb-canvas-input.h"
#include "sb-entering.h"

/* An input that waits its turn. */
typedef struct {
  SbPracticeInput *input;
  guint keyval;
  gint onward;
  SbTarget at;
  gint square;
  char text[SB_VALUE_SIZE];
} Event;

static SbSession *session_of(const SbPracticeInput *input)
{
  return sb_pane_session(input->pane);
}

static const SbMarking *marking_of(const SbPracticeInput *input)
{
  return sb_session_view(session_of(input))->marking;
}

static void queue(SbTask task, Event event)
{
  sb_session_when_ready(session_of(event.input), task, g_memdup2(&event, sizeof event), g_free);
}

static void show(SbPracticeInput *input, const char *remark)
{
  SB_SAY(input->remark, "%s", remark);
  SB_PANE_GET_CLASS(input->pane)->refresh(input->pane);
  gtk_widget_queue_draw(GTK_WIDGET(sb_pane_canvas(input->pane)));
}

static void move_to(SbPracticeInput *input, const SbField *field)
{
  input->remark[0] = '\0';
  sb_cursor_set_focus(sb_session_cursor(session_of(input)),
                      field != NULL ? field->at : SB_NO_TARGET);
}

static gboolean answers_question(const SbMarking *marking, const SbResponse *response)
{
  for (guint i = 0; marking->next != NULL && i < response->count; i++) {
    SbEntry entry = response->entries[i];
    if (entry.value.kind != SB_VALUE_NONE && (sb_target_equal(entry.at, marking->next->at) ||
                                              sb_target_equal(entry.at, marking->open->at)))
      return TRUE;
  }
  return FALSE;
}

static const char *out_of_turn(const SbMarking *marking)
{
  return marking->next != NULL ? _("Guided practice goes in order, and the marked place is next.")
                               : "";
}

static void respond(SbPracticeInput *input, const SbResponse *response, gboolean moves_on)
{
  const SbMarking *marking = marking_of(input);
  if (marking->style == SB_STYLE_GUIDED && !answers_question(marking, response)) {
    show(input, out_of_turn(marking));
    return;
  }
  input->typed.text[0] = input->remark[0] = '\0';
  sb_answering_respond(session_of(input), response, moves_on);
}

/* Returns FALSE if what is typed cannot be read. It then stays. */
static gboolean confirm(SbPracticeInput *input, gboolean moves_on)
{
  if (sb_typed_answer_is_empty(&input->typed) || marking_of(input) == NULL)
    return TRUE;
  g_autoptr(GError) error = NULL;
  SbResponse response = {{{input->typed.at}}, 1};
  if (!sb_typed_answer_parse(&input->typed, sb_marking_ask(marking_of(input), input->typed.at),
                             &response.entries[0].value, &error)) {
    input->typed.is_refused = TRUE;
    show(input, error->message);
    return FALSE;
  }
  const SbMarking *marking = marking_of(input);
  const char *refusal = marking->practice->refuse != NULL
                            ? marking->practice->refuse(marking, &response.entries[0])
                            : NULL;
  if (refusal != NULL) {
    input->typed.is_refused = TRUE;
    show(input, refusal);
    return FALSE;
  }
  respond(input, &response, moves_on);
  return TRUE;
}

/* In an exam, what is typed is entered first, and the event then comes again. */
static gboolean must_wait(SbTask task, const Event *event)
{
  SbPracticeInput *input = event->input;
  if (sb_typed_answer_is_empty(&input->typed) || marking_of(input)->style != SB_STYLE_EXAM)
    return FALSE;
  if (confirm(input, FALSE))
    queue(task, *event);
  return TRUE;
}

void sb_practice_input_list_offers(SbPracticeInput *input, SbOffers *offers)
{
  const SbField *open = sb_answering_open(session_of(input));
  offers->count = 0;
  if (open == NULL)
    return;
  sb_marking_list_offers(marking_of(input), open, offers);
  if (marking_of(input)->style == SB_STYLE_EXAM && open->given &&
      !sb_marking_ask(marking_of(input), open->at)->blank_is_no)
    sb_offers_add(offers, _("Clear"), open->at, SB_NO_VALUE);
}

static void take_offer(SbPracticeInput *input, const SbOffer *offer)
{
  respond(input, &offer->response,
          offer->response.entries[offer->response.count - 1].value.kind != SB_VALUE_NONE);
}

/* With 0 for the key, the primary one. */
static gboolean take_offer_with_key(SbPracticeInput *input, gunichar key)
{
  SbOffers offers;
  sb_practice_input_list_offers(input, &offers);
  for (guint i = 0; i < offers.count; i++) {
    if (key != 0 ? offers.items[i].key == key : offers.items[i].is_primary) {
      take_offer(input, &offers.items[i]);
      return TRUE;
    }
  }
  return FALSE;
}

static void step(SbSession *session, gpointer data)
{
  const Event *event = data;
  const SbMarking *marking = marking_of(event->input);
  const SbField *open = sb_answering_open(session);
  if (marking == NULL || marking->style != SB_STYLE_EXAM || must_wait(step, event))
    return;
  /* Past the end, only an empty box is gone back to, or one Enter too many would change answers. */
  if (open == NULL && event->onward > 0)
    move_to(event->input, sb_marking_start(marking));
  else
    move_to(event->input, sb_marking_next_stop(marking, open, event->onward));
}

static void go_on(SbSession *session, Event *event, gboolean is_enter)
{
  SbPracticeInput *input = event->input;
  if (!sb_typed_answer_is_empty(&input->typed) && event->onward > 0)
    confirm(input, TRUE);
  else if (!is_enter || !take_offer_with_key(input, 0))
    step(session, event);
}

static void move_among_boxes(SbSession *session, gpointer data)
{
  static const gunichar arrows[][2] = {[SB_TOWARDS_LEFT] = {U'←', U'↙'},
                                       [SB_TOWARDS_RIGHT] = {U'→', U'↘'},
                                       [SB_TOWARDS_UP] = {U'↑', U'↑'},
                                       [SB_TOWARDS_DOWN] = {U'↓', U'↓'}};
  const Event *event = data;
  SbPracticeInput *input = event->input;
  SbTowards towards = SB_TOWARDS_UP;
  sb_canvas_input_arrow(event->keyval, &towards);
  if (marking_of(input) == NULL || must_wait(move_among_boxes, event) ||
      take_offer_with_key(input, arrows[towards][0]) ||
      take_offer_with_key(input, arrows[towards][1]))
    return;

  SbFrame frame;
  const SbFigure *figure = sb_canvas_frame(sb_pane_canvas(input->pane), &frame);
  const SbField *field = sb_answering_field(session);
  if (field == NULL)
    move_to(input, sb_marking_next_stop(marking_of(input), NULL, 1));
  else if (!sb_marking_ask(marking_of(input), field->at)->is_chained)
    move_to(input, sb_marking_field(marking_of(input),
                                    sb_figure_neighbouring_box(figure, field->at, towards)));
}

/* Where there is nothing to erase, Backspace takes the last move back, or goes to the box before.
 */
static void erase(SbPracticeInput *input, const SbField *open, gboolean goes_back)
{
  const SbMarking *marking = marking_of(input);
  if (!sb_typed_answer_is_empty(&input->typed)) {
    sb_typed_answer_erase(&input->typed);
    show(input, "");
    return;
  }
  if (marking->style != SB_STYLE_EXAM)
    return;

  const SbField *before = goes_back ? sb_marking_next_stop(marking, open, -1) : NULL;
  if (open != NULL && open->given)
    respond(input, &(SbResponse){{{open->at, SB_NO_VALUE}}, 1}, FALSE);
  else if (before != NULL && sb_marking_ask(marking, before->at)->is_chained)
    respond(input, &(SbResponse){{{before->at, SB_NO_VALUE}}, 1}, FALSE);
  else if (before != NULL)
    move_to(input, before);
}

static gboolean is_tick(const SbAsk *ask)
{
  return ask->blank_is_no && sb_ask_n_choices(ask) == 2;
}

static void toggle(SbPracticeInput *input, const SbField *field)
{
  respond(input,
          &(SbResponse){{{field->at, sb_value_choice(!sb_value_is_choice(field->shown, 1))}}, 1},
          TRUE);
}

static void type(SbPracticeInput *input, const SbField *open, gunichar character)
{
  const SbAsk *ask = sb_marking_ask(marking_of(input), open->at);
  gboolean is_first = sb_typed_answer_is_empty(&input->typed);
  /* Whoever types a whole row may not have seen the slip, so only Enter confirms a second try. */
  gboolean has_slipped =
      sb_value_is_known(open->slip) && marking_of(input)->style == SB_STYLE_GUIDED;
  if (is_first && character == ' ' && is_tick(ask)) {
    toggle(input, open);
  } else if (sb_typed_answer_ends_with(&input->typed, ask, character)) {
    input->typed.is_refused = has_slipped;
    if (has_slipped)
      show(input, _("Press Enter to confirm a second try."));
    else
      confirm(input, TRUE);
  } else if (!is_first || !take_offer_with_key(input, character)) {
    input->typed.at = open->at;
    sb_typed_answer_add(&input->typed, ask, character);
    move_to(input, open);
  }
}

static void press_key(SbSession *session, gpointer data)
{
  Event *event = data;
  SbPracticeInput *input = event->input;
  const SbField *open = sb_answering_open(session);
  guint keyval = event->keyval;
  if (marking_of(input) == NULL)
    return;

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    go_on(session, event, TRUE);
  else if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
    go_on(session, event, FALSE);
  else if (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete)
    erase(input, open, keyval == GDK_KEY_BackSpace);
  else if (open != NULL)
    type(input, open, gdk_keyval_to_unicode(keyval));
}

/* Past the last box, and in guided practice, Tab leads on to the pane. */
static gboolean takes_tab(SbPracticeInput *input, gint onward)
{
  const SbMarking *marking = marking_of(input);
  if (sb_session_is_busy(session_of(input)) || !sb_typed_answer_is_empty(&input->typed))
    return TRUE;
  const SbField *open = sb_answering_open(session_of(input));
  if (marking->style != SB_STYLE_EXAM || (open == NULL && onward > 0))
    return FALSE;
  return sb_marking_next_stop(marking, open, onward) != NULL;
}

gboolean sb_practice_input_key(SbPracticeInput *input, guint keyval, GdkModifierType modifiers)
{
  Event event = {input, keyval,
                 keyval == GDK_KEY_ISO_Left_Tab || (keyval == GDK_KEY_Tab && modifiers != 0) ? -1
                                                                                             : 1};
  gboolean is_tab = keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab;
  if ((modifiers & ~GDK_SHIFT_MASK) || (is_tab && !takes_tab(input, event.onward)))
    return FALSE;

  if (keyval == GDK_KEY_Escape) {
    input->typed.text[0] = '\0';
    show(input, "");
  } else if (sb_canvas_input_arrow(keyval, &(SbTowards){0})) {
    queue(move_among_boxes, event);
  } else if (is_tab || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ||
             keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete ||
             g_unichar_isprint(gdk_keyval_to_unicode(keyval))) {
    queue(press_key, event);
  } else {
    return FALSE;
  }
  return TRUE;
}

static void click_box(SbPracticeInput *input, const SbField *field)
{
  const SbMarking *marking = marking_of(input);
  gboolean is_explained = marking->shows_marks && field != marking->open;
  if (marking->style == SB_STYLE_GUIDED && is_explained && field->mark == SB_MARK_NONE)
    show(input, out_of_turn(marking));
  else if (!is_explained && is_tick(sb_marking_ask(marking, field->at)))
    toggle(input, field);
  else
    move_to(input, field);
}

/* Once an exam is checked, a click asks about a thing and no longer changes it. */
static const SbField *field_to_explain(const SbScene *scene, SbTarget at)
{
  const SbField *field = sb_marking_field(scene->moment->marking, at);
  for (const SbEdgeBox *box = scene->tree.edge_boxes;
       field == NULL && at.part == SB_PART_EDGE && box->ask != 0; box++)
    field = sb_marking_field(scene->moment->marking, sb_scene_box(scene, at, box->ask));
  return field;
}

static void hold_as_typed(SbPracticeInput *input, const SbResponse *response)
{
  SbEntry entry = response->entries[0];
  g_autofree char *text = sb_ask_write(sb_marking_ask(marking_of(input), entry.at), entry.value);
  input->typed = (SbTypedAnswer){entry.at};
  SB_SAY(input->typed.text, "%s", g_strstrip(g_strdelimit(text, "{},", ' ')));
  show(input, response->refusal);
}

static SbResponse response_to(const Event *event, const SbScene *scene)
{
  const SbMarking *marking = marking_of(event->input);
  SbResponse response = {0};
  SbClick click = {event->at, event->square, sb_answering_open(session_of(event->input))};
  if (click.open != NULL && !sb_typed_answer_is_empty(&event->input->typed))
    sb_typed_answer_parse(&event->input->typed, sb_marking_ask(marking, click.open->at),
                          &click.typed, NULL);
  if (marking->practice->click != NULL && (!marking->shows_marks || marking->next != NULL))
    marking->practice->click(scene, &click, &response);
  return response;
}

static void click(SbSession *session, gpointer data)
{
  const Event *event = data;
  SbPracticeInput *input = event->input;
  const SbMarking *marking = marking_of(input);
  if (marking == NULL || must_wait(click, event))
    return;
  SbMoment moment = sb_session_moment(session);
  SbScene scene = sb_moment_scene(&moment, sb_session_interaction(session));
  if (!sb_scene_has(&scene, event->at))
    return;

  SbResponse response = response_to(event, &scene);
  const SbField *field = field_to_explain(&scene, event->at);
  input->holds_handle = response.is_handle;
  if (response.is_partial)
    hold_as_typed(input, &response);
  else if (response.count > 0)
    respond(input, &response, TRUE);
  else if (response.refusal[0] != '\0')
    show(input, response.refusal);
  else if (field != NULL)
    click_box(input, field);
}

gboolean sb_practice_input_click(SbPracticeInput *input, const SbFigure *figure, SbPoint point)
{
  SbTarget at = sb_figure_hit(figure, point);
  input->holds_handle = FALSE;
  if (at.part != SB_PART_NONE)
    queue(click, (Event){input, .at = at, .square = sb_figure_hit_square(figure, at, point)});
  return at.part != SB_PART_NONE;
}

static void enter(SbSession *session, gpointer data)
{
  const Event *event = data;
  const SbField *open = sb_answering_open(session);
  if (open == NULL)
    return;
  event->input->typed.at = open->at;
  SB_SAY(event->input->typed.text, "%s", event->text);
  confirm(event->input, TRUE);
}

void sb_practice_input_enter(SbPracticeInput *input, const char *text)
{
  Event event = {input};
  g_utf8_strncpy(event.text, text, sizeof event.text / 4 - 1);
  queue(enter, event);
}

/* A button belongs to the box that was open when it was pressed. */
static void press(SbSession *session, gpointer data)
{
  const Event *event = data;
  const SbField *open = sb_answering_open(session);
  SbOffers offers;
  sb_practice_input_list_offers(event->input, &offers);
  if (open != NULL && sb_target_equal(open->at, event->at) && event->keyval < offers.count)
    take_offer(event->input, &offers.items[event->keyval]);
}

void sb_practice_input_press(SbPracticeInput *input, guint offer)
{
  const SbField *open = sb_answering_open(session_of(input));
  if (open != NULL)
    queue(press, (Event){input, offer, .at = open->at});
}

static void settle(SbSession *session G_GNUC_UNUSED, gpointer data)
{
  SbPracticeInput *input = data;
  if (marking_of(input) != NULL && marking_of(input)->style == SB_STYLE_EXAM)
    confirm(input, FALSE);
}

gboolean sb_practice_input_settle(SbPracticeInput *input)
{
  if (marking_of(input) == NULL || marking_of(input)->style != SB_STYLE_EXAM)
    return TRUE;
  if (!sb_session_is_busy(session_of(input)))
    return confirm(input, FALSE);
  sb_session_when_ready(session_of(input), settle, input, NULL);
  return TRUE;
}

void sb_practice_input_update(SbPracticeInput *input)
{
  const SbField *open = sb_answering_open(session_of(input));
  input->remark[0] = '\0';
  if (open == NULL || !sb_target_equal(open->at, input->typed.at) ||
      sb_session_last_change(session_of(input)) >= SB_CHANGE_REPLACE)
    input->typed.text[0] = '\0';
}
