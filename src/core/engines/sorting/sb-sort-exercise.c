#include "sb-sort-exercise.h"

#include "sb-array-variation.h"

#include <string.h>

static const SbAnswerChoice finished = {"done", N_("No further swap"), NULL, "df"};

#define MOVE                                                                                       \
  .is_chained = TRUE, .has_own_step = TRUE, .wording = N_("place {p}"), .training = "task=moves"

static const SbAsk asks[] = {
    [SB_SORT_ASK_KEY] = {"element", N_("Key"), "", SB_VALUE_NUMBER, .takes_words = TRUE,
                         .has_own_step = TRUE, .mistake = N_("Writing the array after a round"),
                         .training = "task=rows"},
    [SB_SORT_ASK_PIVOT] = {"pivot", N_("Pivot"), "", SB_VALUE_NUMBER, MOVE,
                           .mistake = N_("Choosing the pivot")},
    [SB_SORT_ASK_PICK] = {"pick", N_("Swap"), "", SB_VALUE_NUMBER, MOVE, .instead = &finished,
                          .mistake = N_("Choosing which keys to swap")},
    [SB_SORT_ASK_PUT] = {"put", N_("Move"), "", SB_VALUE_NUMBER, MOVE,
                         .mistake = N_("Finding where a key goes")},
    [SB_SORT_ASK_COUNT] = {"comparisons", N_("Comparisons"), "", SB_VALUE_NUMBER,
                           .mistake = N_("Counting comparisons"), .training = "ask-count"},
    [SB_SORT_ASK_DEPTH] = {"levels", N_("Levels"), "", SB_VALUE_NUMBER,
                           .mistake = N_("Following the recursion"), .training = "ask-count"},
    {0},
};

static void add_moves(const SbSort *sort, guint round, guint32 n, SbBlank *blank)
{
  if (sort->anchor != NULL) {
    sb_blank_add(blank, SB_SORT_BOX(round, 2), SB_SORT_ASK_PUT);
    return;
  }
  if (sort->is_recursive)
    sb_blank_add(blank, SB_SORT_BOX(round, 0), SB_SORT_ASK_PIVOT);
  for (guint index = 1; index <= 2 * (n + 2); index++)
    (index == 1 && !sort->is_recursive ? sb_blank_add : sb_blank_join)(
        blank, SB_SORT_BOX(round, index), index % 2 == 1 ? SB_SORT_ASK_PICK : SB_SORT_ASK_PUT);
}

static gboolean lay_out(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                        GError **error)
{
  const SbSort *sort = sb_sort_of(problem);
  guint32 n = sb_array_of(problem)->n;
  if (!sb_array_suits_exercise(sb_array_of(problem), SB_SORT_MAX_EXERCISE, error))
    return FALSE;

  sb_blank_begin(blank, _("The rows"), MAX((n + 1) / 2, 2), _(sort->task))->has_figure = TRUE;
  if (sort->has_spare_rows && sb_sort_asks_rows(options))
    sb_blank_say(blank, "%s", _("Spare rows stay empty."));
  sb_blank_example(
      blank, "%s",
      _("one key in each box; keys that a round does not touch may be left out, and spare rows stay empty"));
  for (guint round = 0; round + 1 < n; round++) {
    if (!sb_sort_asks_rows(options))
      add_moves(sort, round, n, blank);
    for (guint32 place = 0; sb_sort_asks_rows(options) && place < n; place++)
      (place == 0 ? sb_blank_add : sb_blank_join)(blank, sb_sort_key_box(round + 1, place, n),
                                                  SB_SORT_ASK_KEY);
  }
  if (!options->values[SB_SORT_ASKS_COUNT])
    return TRUE;

  if (sort->is_recursive)
    sb_blank_begin(
        blank, _("The recursion"), 1,
        _("How many levels does the tree of calls have? Count only calls on two or more keys."));
  else
    sb_blank_begin(blank, _("Comparisons"), 1, _("How many times are two keys compared in all?"));
  sb_blank_add(blank, SB_WHOLE, sort->is_recursive ? SB_SORT_ASK_DEPTH : SB_SORT_ASK_COUNT);
  return TRUE;
}

static void state_terms(const SbProblem *problem, const SbOptions *options, SbExplanation *out)
{
  sb_explanation_say(out, "%s", _("The order is ascending."));
  sb_sort_state_terms(sb_sort_of(problem), sb_sort_rules(options), out);
}

/* What stands at this place in the nearest row that has something there. */
static SbValue key_above(const SbMarking *marking, guint row, guint32 place)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  while (--row > 0) {
    SbValue key = sb_marking_shown(marking, sb_sort_key_box(row, place, array->n));
    if (sb_value_is_known(key))
      return key;
  }
  return sb_array_answer(array, array->values[place]);
}

static void offer_copies(const SbMarking *marking, const SbField *field, SbOffers *offers)
{
  guint32 n = sb_array_of(marking->solution->problem)->n;
  guint row = sb_sort_round_of(field->at, n) + 1;
  guint32 place = (field->at.id - SB_SORT_TABLE) % n;
  sb_offers_add(offers, _("↓ Same as Above"), field->at, key_above(marking, row, place))->key =
      U'↓';
  SbOffer *rest =
      sb_offers_add(offers, _("The Rest Stays"), field->at, key_above(marking, row, place));
  while (++place < n)
    sb_response_add(&rest->response, sb_sort_key_box(row, place, n),
                    key_above(marking, row, place));
  /* In an exam the arrow keys lead from box to box. */
  if (marking->style == SB_STYLE_EXAM) {
    offers->items[0].key = 0;
    SB_SAY(offers->items[0].label, "%s", _("Same as Above"));
  }
}

static guint32 anchor_of(const SbMarking *marking, const SbField *field)
{
  const SbProblem *problem = marking->solution->problem;
  const SbSortRound *round = sb_sort_round(marking->followed->outcome,
                                           sb_sort_round_of(field->at, sb_array_of(problem)->n));
  return sb_sort_of(problem)->anchor(sb_sort_rules(&marking->solution->options), round->range);
}

static void offer(const SbMarking *marking, const SbField *field, SbOffers *offers)
{
  const SbSort *sort = sb_sort_of(marking->solution->problem);
  if (field->at.ask == SB_SORT_ASK_KEY) {
    offer_copies(marking, field, offers);
  } else if (field->at.ask == SB_SORT_ASK_PICK) {
    offers->count = 0;
    sb_offers_add(offers, _(sort->finish), field->at, SB_INSTEAD)->is_primary = TRUE;
  } else if (field->at.ask == SB_SORT_ASK_PUT && sort->anchor != NULL && field->followed.is_asked) {
    sb_offers_add(offers, _(sort->finish), field->at, sb_value_number(anchor_of(marking, field)))
        ->is_primary = TRUE;
  }
}

static const char *refuse(const SbMarking *marking, SbEntry *entry)
{
  double place = sb_value_number_or(entry->value, 0);
  if (sb_sort_is_move(entry->at) &&
      (place < 0 || place >= sb_array_of(marking->solution->problem)->n || place != floor(place)))
    return _("Type the number of the place, which stands above the key.");
  return sb_array_refuse_entry(marking, entry);
}

/* A wrong first key ends a guided try, and the drop must not be taken for the second. */
static gboolean may_be_dragged(const SbMarking *marking, const SbField *pick, SbValue place)
{
  const SbField *put = pick + 1;
  return marking->style == SB_STYLE_EXAM || sb_value_is(place, pick->expected) ||
         (put->asked && sb_value_is(place, put->expected));
}

static void click_to_move(const SbMarking *marking, const SbField *open, guint32 place,
                          SbResponse *response)
{
  SbTarget pick = sb_target_ask(SB_CELL(open->at.id - 1), SB_SORT_ASK_PICK);
  if (sb_sort_of(marking->solution->problem)->anchor != NULL)
    response->is_handle = place == anchor_of(marking, open);
  else if (open->at.ask == SB_SORT_ASK_PUT)
    response->is_handle = sb_value_is(sb_marking_shown(marking, pick), sb_value_number(place));
  if (!response->is_handle)
    sb_response_add(response, open->at, sb_value_number(place));
  if (open->at.ask == SB_SORT_ASK_PICK)
    response->is_handle = may_be_dragged(marking, open, sb_value_number(place));
}

static void click(const SbScene *scene, const SbClick *click, SbResponse *response)
{
  const SbMarking *marking = scene->moment->marking;
  const SbArray *array = sb_array_of(scene->moment->problem);
  const SbField *open = click->open;
  if (open == NULL || click->at.part != SB_PART_CELL)
    return;
  if (sb_sort_is_move(open->at) && open->followed.is_asked) {
    if (click->at.id < array->n)
      click_to_move(marking, open, click->at.id, response);
    else
      SB_SAY(response->refusal, "%s",
             _("Move the keys in the top row. The rows below it write themselves."));
    return;
  }

  /* In an exam a click on a box goes to that box. */
  guint row = (click->at.id - SB_SORT_TABLE) / array->n;
  if (open->at.ask == SB_SORT_ASK_KEY &&
      row <= (marking->style == SB_STYLE_GUIDED ? sb_sort_round_of(open->at, array->n) : 0))
    sb_response_add(response, open->at,
                    key_above(marking, row + 1, (click->at.id - SB_SORT_TABLE) % array->n));
}

static char *row_after(const SbMarking *marking, const SbField *first, char **name)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  guint row = sb_sort_round_of(first->at, array->n) + 1;
  *name = g_strdup(sb_sort_name_row(sb_sort_of(&array->problem), row).text);
  if (row > sb_sort_count_rows(marking->solution->outcome))
    return NULL;
  return sb_array_join(array, sb_sort_row(marking->solution, row), array->n);
}

/* From ten keys on, two are equal. */
static SbProblem *draw_any(SbDraw *draw, GError **error G_GNUC_UNUSED)
{
  gint32 n = draw->options->values[SB_ARRAY_WISH_LENGTH];
  double *values = sb_array_draw((guint32)n, &draw->random);
  if (n >= 10)
    values[sb_random_between(&draw->random, n / 2, n - 1)] =
        values[sb_random_between(&draw->random, 0, n / 2 - 1)];
  return &sb_array_new(draw->topic, values, (guint32)n)->problem;
}

/* Most rows differ from the one above, the sort ends early if it can, and its first split leaves
 * two real parts. */
static gboolean keeps_busy(const SbProblem *problem, SbDraw *draw)
{
  g_autoptr(SbSolution) solution = sb_solve(problem, draw->options, 0, NULL, NULL);
  const SbSort *sort = sb_sort_of(problem);
  const SbSortRound *first = sb_sort_round(solution->outcome, 0);
  guint32 n = sb_array_of(problem)->n;
  guint rows = sb_sort_count_rows(solution->outcome);
  guint changed = 0;
  for (guint row = 0; row < rows; row++) {
    gboolean differs = FALSE;
    for (guint32 place = 0; place < n; place++)
      differs |= sb_sort_row(solution, row)[place] != sb_sort_row(solution, row + 1)[place];
    changed += differs;
  }
  if (3 * changed < 2 * rows || 2 * rows + 1 < n)
    return FALSE;
  if (n < 5)
    return TRUE;
  if (sort->is_recursive &&
      (first->n_swaps < 2 || first->parts[0].end < 2 || first->parts[1].first + 2 > n))
    return FALSE;
  return !sort->has_spare_rows || rows + 1 < n;
}

static SbProblem *generate(SbDraw *draw, GError **error)
{
  return sb_draw_until(draw, draw_any, keeps_busy, error);
}

#define GENERATOR                                                                                  \
  {                                                                                                \
    generate, SB_DIFFICULTIES("length=5", "", "length=10"), "ask-count"                            \
  }
#define PRACTICE(id, own_diagnoses)                                                                \
  {                                                                                                \
    .asks = asks, .diagnoses = (own_diagnoses), .blank = lay_out, .terms = state_terms,            \
    .help = sb_sort_help, .name_move = sb_sort_name_move, .key = sb_sort_state_key,                \
    .step_of = sb_sort_step_of, .offer = offer, .refuse = refuse, .click = click,                  \
    .finish = sb_array_finish, .vary = sb_array_vary, .row_after = row_after, .code_id = (id),     \
    .has_no_old_seeds = TRUE, .generators = {                                                      \
      GENERATOR,                                                                                   \
      GENERATOR                                                                                    \
    }                                                                                              \
  }

const SbPractice sb_insertion_practice = PRACTICE(14, sb_insertion_diagnoses);
const SbPractice sb_selection_practice = PRACTICE(15, sb_selection_diagnoses);
const SbPractice sb_bubblesort_practice = PRACTICE(16, sb_bubblesort_diagnoses);
const SbPractice sb_quicksort_practice = PRACTICE(17, sb_quicksort_diagnoses);
