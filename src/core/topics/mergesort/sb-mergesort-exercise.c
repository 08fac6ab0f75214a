#include "sb-mergesort-exercise.h"

#include "sb-array-variation.h"

static const SbAsk asks[] = {
    [SB_MERGE_ASK_KEY] = {"element", N_("Key"), "", SB_VALUE_NUMBER, .takes_words = TRUE,
                          .has_own_step = TRUE, .mistake = N_("Picking the next key in a merge")},
    [SB_MERGE_ASK_SPLIT] = {"split", N_("Length of the left half"), "", SB_VALUE_NUMBER,
                            .is_chained = TRUE, .has_own_step = TRUE,
                            .mistake = N_("Halving a part"),
                            .training = "method=top-down ask-runs"},
    [SB_MERGE_ASK_RUN] = {"run", N_("Length of the run"), "", SB_VALUE_NUMBER, .is_chained = TRUE,
                          .wording = N_("a run of length {p}"), .has_own_step = TRUE,
                          .mistake = N_("Seeing which runs are merged"),
                          .training = "method=bottom-up ask-runs"},
    [SB_MERGE_ASK_COUNT] = {"comparisons", N_("Comparisons in the last merge"), "", SB_VALUE_NUMBER,
                            .mistake = N_("Counting comparisons"), .training = "ask-count"},
    {0},
};

static gboolean other_half(SbOptions *options)
{
  sb_options_toggle(options, SB_MERGESORT_HALF);
  return options->values[SB_MERGESORT_METHOD] == SB_TOP_DOWN;
}

static const SbDiagnosis diagnoses[] = {
    {N_("That fits the other way of halving."), 0, other_half, 1 << SB_MERGE_ASK_SPLIT,
     .advice = N_("Check under Conventions which half gets the odd key.")},
    {N_("You seem to take from the two runs by turns. The smaller front is taken, even if one run gives several in a row."),
     SB_MERGE_TAKES_TURNS, NULL, 1 << SB_MERGE_ASK_KEY},
    {N_("You seem to add a last, odd run to the pair before it. It waits for a later pass."),
     SB_MERGE_JOINS_ALL, NULL, 1 << SB_MERGE_ASK_RUN},
    {N_("You seem to count one comparison for each key. Once a run is used up, nothing is compared."),
     SB_MERGE_COUNTS_KEYS, NULL, 1 << SB_MERGE_ASK_COUNT},
    {0},
};

static void add_splits(const SbMergeOutcome *plan, SbBlank *blank)
{
  sb_blank_begin(
      blank, _("Split"), 2,
      _("Halve each part, level by level, and mark the splits with bars. The last level, where all keys stand alone, is left out."))
      ->has_figure = TRUE;
  sb_blank_example(blank, "%s", "400 100 | 300 200");
  for (guint32 cell = 0; cell < (plan->last_row - 1) * plan->n; cell++)
    (cell % plan->n == 0 ? sb_blank_add : sb_blank_join)(blank, SB_CELL(SB_MERGE_SPLITS + cell),
                                                         SB_MERGE_ASK_SPLIT);
}

static void add_merges(const SbMergeOutcome *plan, gboolean asks_runs, SbBlank *blank)
{
  static const char *const tasks[] = {
      N_("Sort the keys with bottom-up mergesort, and write out the array after each pass."),
      N_("Merge the halves again, from the deepest level up. Each row joins only what top-down mergesort has split on that level."),
      N_("Merge the two sorted lists.")};
  sb_blank_begin(blank, _("Merge"), MAX(plan->last_row, 2), _(tasks[plan->method]))->has_figure =
      TRUE;
  if (asks_runs && plan->method == SB_BOTTOM_UP)
    sb_blank_say(blank, "%s", _("Close each run with a bar."));
  sb_blank_example(blank, "%s",
                   plan->method == SB_MERGE_ONLY ? "100 400 | 200 300  →  100 200 300 400"
                                                 : "100 400 | 200 300");

  for (guint row = 1; row <= plan->last_row; row++) {
    guint before = blank->boxes->len;
    for (guint32 place = 0; place < plan->n; place++) {
      SbTarget cell = SB_CELL(row * plan->n + place);
      SbPartOfRow part = sb_mergesort_part(plan, row, place);
      if (asks_runs && plan->method == SB_BOTTOM_UP)
        (blank->boxes->len == before ? sb_blank_add : sb_blank_join)(blank, cell, SB_MERGE_ASK_RUN);
      if (asks_runs || plan->method != SB_TOP_DOWN || part.end - part.start > 1)
        (blank->boxes->len == before ? sb_blank_add : sb_blank_join)(blank, cell, SB_MERGE_ASK_KEY);
    }
  }
}

static gboolean lay_out(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                        GError **error)
{
  if (!sb_array_suits_exercise(sb_array_of(problem), SB_MAX_CELLS, error))
    return FALSE;

  SbMergeOutcome plan = sb_mergesort_plan(sb_array_of(problem), options);
  gboolean asks_runs = options->values[SB_MERGESORT_ASKS_RUNS];
  if (asks_runs && plan.method == SB_TOP_DOWN && plan.last_row > 1)
    add_splits(&plan, blank);
  add_merges(&plan, asks_runs, blank);
  if (options->values[SB_MERGESORT_ASKS_COUNT]) {
    sb_blank_begin(blank, _("Comparisons"), 1, _("How many comparisons does the last merge take?"));
    sb_blank_add(blank, SB_WHOLE, SB_MERGE_ASK_COUNT);
  }
  return TRUE;
}

static void state_terms(const SbProblem *problem G_GNUC_UNUSED, const SbOptions *options,
                        SbExplanation *out)
{
  sb_explanation_say(out, "%s", _("The order is ascending, and the left key wins a tie."));
  if (options->values[SB_MERGESORT_METHOD] == SB_TOP_DOWN)
    sb_explanation_say(out, "%s",
                       options->values[SB_MERGESORT_HALF]
                           ? _("Of two unequal halves, the left is the smaller.")
                           : _("Of two unequal halves, the left is the larger."));
}

static void state_key(const SbMarking *marking, const SbField *first, SbExplanation *out)
{
  if (first->at.ask == SB_MERGE_ASK_COUNT)
    sb_mergesort_help(marking, first, SB_HELP_REASON, out);
}

static guint64 step_of(const SbSolution *solution, SbTarget field)
{
  const SbMergeOutcome *plan = solution->outcome;
  guint32 cell = field.id % SB_MERGE_SPLITS;
  guint row = field.ask == SB_MERGE_ASK_SPLIT ? plan->last_row - cell / plan->n : cell / plan->n;
  guint64 number = 1;
  for (; number < sb_trace_length(solution->trace); number++) {
    const SbStep *step = sb_trace_step(solution->trace, number);
    if (step->detail == row && step->at == cell % plan->n &&
        (step->kind >= SB_MERGE_STEP_COMPARE) == (field.ask == SB_MERGE_ASK_KEY))
      break;
  }
  return number;
}

/* A length and a key are typed in the same place, and are easily mixed up. */
static const char *refuse(const SbMarking *marking, SbEntry *entry)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  double number = sb_value_number_or(entry->value, G_MAXDOUBLE);
  if (entry->at.ask == SB_MERGE_ASK_RUN || entry->at.ask == SB_MERGE_ASK_SPLIT)
    return number > array->n ? _("First say how many keys it has. The keys come afterwards.")
                             : NULL;
  gboolean is_length = entry->at.ask == SB_MERGE_ASK_KEY && number <= array->n;
  for (guint32 i = 0; i < array->n; i++)
    is_length &= array->values[i] != number;
  return is_length ? _("A key is asked for here, and this is none of them.")
                   : sb_array_refuse_entry(marking, entry);
}

static void click_on_key(const SbMarking *marking, const SbField *open, guint32 cell,
                         SbResponse *response)
{
  const SbMergeOutcome *outcome = marking->followed->outcome;
  guint row = cell / outcome->n;
  guint32 next = open->at.id % outcome->n;
  SbValue key = sb_mergesort_shown(marking, row, cell % outcome->n);
  if (row + 1 != open->at.id / outcome->n || !sb_value_is_known(key))
    return;

  /* A box holds only the number, so the marks could not tell which of two equal ones was taken. */
  SbPartOfRow run = sb_mergesort_run_at(outcome, row + 1, next);
  if (marking->style == SB_STYLE_EXAM &&
      (cell % outcome->n < run.start || cell % outcome->n >= run.end))
    return;
  for (guint32 place = run.start; place < MIN(cell % outcome->n, run.end); place++) {
    if (sb_value_is(sb_mergesort_shown(marking, row, place), key) &&
        !sb_mergesort_is_used(marking, row, place, next)) {
      SB_SAY(response->refusal, "%s",
             _("The same key stands further left. It goes first, which keeps the sort stable."));
      return;
    }
  }
  sb_response_add(response, open->at, key);
}

static void click(const SbScene *scene, const SbClick *click, SbResponse *response)
{
  const SbField *open = click->open;
  guint32 n = sb_array_of(scene->moment->problem)->n;
  if (open == NULL || open->at.part != SB_PART_CELL || click->at.part != SB_PART_CELL)
    return;

  guint32 start = open->at.id % SB_MERGE_SPLITS % n;
  guint32 place = click->at.id % SB_MERGE_SPLITS % n;
  guint32 first_of_row = open->at.id - start;
  gboolean is_near = click->at.id + n >= first_of_row && click->at.id < first_of_row + n;
  if (open->at.ask != SB_MERGE_ASK_KEY && is_near && place >= start)
    sb_response_add(response, open->at, sb_value_number(place - start + 1));
  else if (open->at.ask == SB_MERGE_ASK_KEY &&
           scene->moment->options->values[SB_MERGESORT_TASK] == 0)
    click_on_key(scene->moment->marking, open, click->at.id, response);
}

static SbProblem *generate_any(SbDraw *draw, GError **error G_GNUC_UNUSED)
{
  guint32 n = (guint32)draw->options->values[SB_ARRAY_WISH_LENGTH];
  double *values = sb_array_draw(n, &draw->random);
  gboolean only_merges = draw->options->values[SB_MERGESORT_METHOD] == SB_MERGE_ONLY;
  if (only_merges) {
    sb_array_sort(values, n / 2);
    sb_array_sort(values + n / 2, n - n / 2);
  }
  SbArray *array = sb_array_new(draw->topic, values, n);
  array->second_list = only_merges ? n / 2 : 0;
  return &array->problem;
}

/* The last merge goes back and forth between its runs, and so does one more where there is one. */
static gboolean interleaves(const SbProblem *problem, SbDraw *draw)
{
  g_autoptr(SbSolution) solution = sb_solve(problem, draw->options, SB_TRACE_BUDGET, NULL, NULL);
  const SbMergeOutcome *outcome = solution->outcome;
  guint most[2] = {0}; /* changes of side in one merge: before the last, and in it */
  guint changes = 0;
  gboolean took_left = FALSE;
  for (guint64 number = 2; number < sb_trace_length(solution->trace); number++) {
    const SbStep *step = sb_trace_step(solution->trace, number);
    if (step->kind < SB_MERGE_STEP_COMPARE)
      continue;
    gboolean takes_left =
        step->values[2] < sb_mergesort_part(outcome, step->detail, step->at).middle;
    gboolean is_first = sb_trace_step(solution->trace, number - 1)->kind == SB_MERGE_STEP_BEGIN;
    changes = is_first ? 0 : changes + (takes_left != took_left);
    took_left = takes_left;
    most[step->detail == outcome->last_row] = MAX(most[step->detail == outcome->last_row], changes);
  }
  SbPartOfRow last = sb_mergesort_part(outcome, outcome->last_row, 0);
  gboolean has_single_key = MIN(last.middle - last.start, last.end - last.middle) == 1;
  return most[1] >= (has_single_key ? 2 : 3) && (most[0] >= 2 || outcome->last_row < 3);
}

static SbProblem *generate(SbDraw *draw, GError **error)
{
  return sb_draw_until(draw, generate_any, interleaves, error);
}

const SbPractice sb_mergesort_practice = {
    .asks = asks,
    .diagnoses = diagnoses,
    .blank = lay_out,
    .terms = state_terms,
    .help = sb_mergesort_help,
    .key = state_key,
    .step_of = step_of,
    .refuse = refuse,
    .click = click,
    .finish = sb_array_finish,
    .vary = sb_array_vary,
    .code_id = 5,
    .generators = {{generate_any, SB_DIFFICULTIES("length=6", "", "length=13")},
                   {generate, SB_DIFFICULTIES("length=6", "", "length=13"), "ask-runs ask-count"}},
};
