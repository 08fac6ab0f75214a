#include "sb-array-variation.h"
#include "sb-marking.h"
#include "sb-search.h"

#include <math.h>

#define LEAST_ROWS 6

#define MISTAKEN_BOUNDS N_("Moving the bounds after a probe")

static const SbAsk asks[] = {
    [SB_SEARCH_ASK_PROBE] = {"probe", N_("Place read"), "", SB_VALUE_NUMBER,
                             .wording = N_("place {p}"),
                             .mistake = N_("Working out the place to read")},
    [SB_SEARCH_ASK_LEFT] = {"left", N_("New left bound"), "", SB_VALUE_NUMBER, .wording = "l = {p}",
                            .mistake = MISTAKEN_BOUNDS},
    [SB_SEARCH_ASK_RIGHT] = {"right", N_("New right bound"), "", SB_VALUE_NUMBER,
                             .wording = "r = {p}", .mistake = MISTAKEN_BOUNDS},
    [SB_SEARCH_ASK_WORST] = {"worst", N_("Probes at most"), "", SB_VALUE_NUMBER,
                             .mistake = N_("Counting the worst case"), .training = "ask-worst"},
    {0},
};

static SbSearchMethod method_of(const SbOptions *options)
{
  return sb_search_uses(options, SB_SEARCH_BINARY) ? SB_SEARCH_BINARY : SB_SEARCH_INTERPOLATION;
}

static gboolean other_middle(SbOptions *options)
{
  sb_options_toggle(options, SB_SEARCH_MIDDLE);
  return TRUE;
}

static const SbDiagnosis diagnoses[] = {
    {N_("That fits the other middle."), 0, other_middle, 1 << SB_SEARCH_ASK_PROBE,
     .advice = N_("Check under Conventions whether your course takes the lower or the upper one.")},
    {N_("You seem to keep the place that you have just read. It is not the key, so the new bound lies one beyond it."),
     SB_SEARCH_KEEPS_PROBE, NULL, SB_ALL_ASKS},
    {N_("You seem to go on in the wrong half. The greater keys are on the right."),
     SB_SEARCH_TURNS_WRONG_WAY, NULL, SB_ALL_ASKS},
    {0},
};

static gboolean lay_out(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                        GError **error)
{
  const SbArray *array = sb_array_of(problem);
  SbSearchMethod method = method_of(options);
  if (!sb_array_suits_exercise(array, SB_MAX_CELLS, error))
    return FALSE;

  SbBlankPart *part = sb_blank_begin(blank, _("The search"), 4, NULL);
  part->lines = 4;
  sb_blank_say(
      blank,
      _("Search for %s. For each probe give the place m that is read and, unless the key is there, the new bounds l and r; spare rows stay empty."),
      SB_KEY(array, array->key));
  sb_blank_example(blank, "%s", _("m = 50, new l = 51, new r = 99"));
  /* More rows than the unluckiest key needs, so that their number tells nothing. */
  guint rows = MAX(sb_search_worst(array, options, method) + 1, LEAST_ROWS);
  for (guint row = 0; row < rows; row++) {
    sb_blank_add(blank, SB_CELL(SB_SEARCH_TABLE + 3 * row), SB_SEARCH_ASK_PROBE);
    sb_blank_join(blank, SB_CELL(SB_SEARCH_TABLE + 3 * row + 1), SB_SEARCH_ASK_LEFT);
    sb_blank_join(blank, SB_CELL(SB_SEARCH_TABLE + 3 * row + 2), SB_SEARCH_ASK_RIGHT);
  }

  if (options->values[SB_SEARCH_ASKS_WORST] && method == SB_SEARCH_BINARY) {
    sb_blank_begin(
        blank, _("The worst case"), 1,
        _("How many probes does a search in this array need at most, whatever the key?"));
    sb_blank_add(blank, SB_WHOLE, SB_SEARCH_ASK_WORST);
  }
  return TRUE;
}

static void state_formula(const SbOptions *options, SbExplanation *out)
{
  g_autoptr(GString) formula = g_string_new("l + ⌊(x − a[l]) (r − l) / (a[r] − a[l])⌋");
  if (method_of(options) == SB_SEARCH_BINARY)
    g_string_printf(formula, "l + ⌊(r − l%s) / %d⌋",
                    options->values[SB_SEARCH_MIDDLE] ? " + 1" : "",
                    options->values[SB_SEARCH_SPLIT]);
  /* No line may end inside it. */
  g_string_replace(formula, " ", "\u00a0", 0);
  sb_explanation_say(out, _("The place read is %s."), formula->str);
  if (method_of(options) != SB_SEARCH_BINARY)
    sb_explanation_say(out, "%s", _("The search stops once x lies outside a[l]…a[r]."));
}

static void state_terms(const SbProblem *problem G_GNUC_UNUSED, const SbOptions *options,
                        SbExplanation *out)
{
  sb_explanation_say(out, "%s", _("Places count from 0, and both bounds are included."));
  state_formula(options, out);
}

static const GArray *probes_of(const SbSolution *solution)
{
  return ((const SbSearchOutcome *)solution->outcome)
      ->results[method_of(&solution->options)]
      .probes;
}

static void explain_worst(const SbSolution *solution, SbExplanation *out)
{
  g_autoptr(GString) sizes = g_string_new(NULL);
  for (gint32 left = (gint32)sb_array_of(solution->problem)->n; left > 0;) {
    gint32 middle = sb_search_middle(&solution->options, 0, left - 1);
    g_string_append_printf(sizes, "%s%d", sizes->len > 0 ? ", " : "", left);
    left = MAX(middle, left - 1 - middle);
  }
  sb_explanation_say(
      out, _("If the larger part always remains, the probes are made among so many places: %s."),
      sizes->str);
}

/* By the place that she has given in this row. */
static gboolean has_found_key(const SbMarking *marking, SbTarget at)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  SbTarget probe =
      sb_target_ask(SB_CELL(at.id - (at.id - SB_SEARCH_TABLE) % 3), SB_SEARCH_ASK_PROBE);
  double place = sb_value_number_or(sb_marking_shown(marking, probe), -1);
  return place >= 0 && place < array->n && array->values[(guint)place] == array->key;
}

static void prompt(const SbMarking *marking, SbTarget at, SbExplanation *out)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  if (at.ask == SB_SEARCH_ASK_WORST) {
    sb_explanation_say(out, "%s", _("Type a number and press Enter."));
    return;
  }
  if (at.ask != SB_SEARCH_ASK_PROBE && has_found_key(marking, at)) {
    sb_explanation_title(out, "%s", _("The key stands there"));
    sb_explanation_say(
        out, "%s", _("So the search needs no new bounds, and the rest of the table stays empty."));
    return;
  }
  if (at.ask == SB_SEARCH_ASK_PROBE)
    sb_explanation_title(out, _("Where do you look for %s?"), SB_KEY(array, array->key));
  sb_explanation_say(out, "%s", _("Click the place in the array, or type its number."));
}

static void hint(const SbSolution *solution, SbSearchAsk ask, SbProbe probe, SbExplanation *out)
{
  const SbArray *array = sb_array_of(solution->problem);
  if (ask == SB_SEARCH_ASK_PROBE) {
    sb_explanation_say(out, _("The bounds are now l = %d and r = %d."), probe.left, probe.right);
    state_formula(&solution->options, out);
    return;
  }
  sb_explanation_say(
      out,
      _("Place %d holds %s, and the key is %s. On which side can it still be? One bound moves, and the other stays."),
      probe.middle, SB_KEY(array, array->values[probe.middle]), SB_KEY(array, array->key));
}

static void help(const SbMarking *marking, const SbField *field, SbHelp kind, SbExplanation *out)
{
  const SbSolution *solution = marking->solution;
  const SbArray *array = sb_array_of(solution->problem);
  SbSearchAsk ask = field->at.ask;
  guint index = (field->at.id - SB_SEARCH_TABLE) / 3;
  gboolean has_ended = index >= probes_of(solution)->len;
  SbProbe probe = has_ended ? (SbProbe){0} : g_array_index(probes_of(solution), SbProbe, index);

  if (kind == SB_HELP_PROMPT) {
    prompt(marking, field->at, out);
  } else if (kind == SB_HELP_OBJECTION) {
    if (ask == SB_SEARCH_ASK_PROBE &&
        sb_array_key_of(array, field->slip) == array->values[probe.middle])
      sb_explanation_say(out, "%s", _("Give the place, not the number that stands there."));
  } else if (ask == SB_SEARCH_ASK_WORST && kind == SB_HELP_HINT) {
    sb_explanation_say(
        out,
        _("There are %u places. How many can be left after one probe, and how many after the next?"),
        array->n);
  } else if (ask == SB_SEARCH_ASK_WORST) {
    explain_worst(solution, out);
  } else if (has_ended) {
    sb_explanation_say(out, "%s", _("The search has already ended."));
  } else if (kind == SB_HELP_HINT) {
    hint(solution, ask, probe, out);
  } else {
    sb_search_explain_probe(solution, method_of(&solution->options), index,
                            ask != SB_SEARCH_ASK_PROBE, out);
    if (ask == SB_SEARCH_ASK_LEFT && marking->next != NULL)
      g_clear_pointer(&out->formula, g_free); /* it has the right bound too */
  }
}

static void state_key(const SbMarking *marking, const SbField *first, SbExplanation *out)
{
  const SbSolution *solution = marking->solution;
  if (first->at.ask == SB_SEARCH_ASK_WORST) {
    explain_worst(solution, out);
    return;
  }
  for (guint i = 0; i < probes_of(solution)->len; i++) {
    g_autoptr(SbExplanation) probe = sb_explanation_new();
    sb_search_explain_probe(solution, method_of(&solution->options), i, FALSE, probe);
    g_string_append_printf(out->text, "%s%s:", i > 0 ? "\n" : "",
                           probe->formula != NULL ? probe->formula : "m = l");
    sb_search_explain_probe(solution, method_of(&solution->options), i, TRUE, out);
  }
  g_clear_pointer(&out->formula, g_free); /* the table has the bounds */
  if (((const SbSearchOutcome *)solution->outcome)->results[method_of(&solution->options)].index <
      0)
    g_string_append_printf(out->text, "\n%s",
                           _("No place is left where the key could be, so it is absent."));
}

static void click(const SbScene *scene G_GNUC_UNUSED, const SbClick *click, SbResponse *response)
{
  if (click->at.part == SB_PART_CELL && click->at.id < SB_SEARCH_TABLE && click->open != NULL &&
      click->open->at.part == SB_PART_CELL)
    sb_response_add(response, click->open->at, sb_value_number(click->at.id % SB_GRID_ID(1)));
}

static SbProblem *generate_any(SbDraw *draw, GError **error G_GNUC_UNUSED)
{
  const SbOptions *options = draw->options;
  guint32 n = (guint32)options->values[SB_ARRAY_WISH_LENGTH];
  double *values = sb_array_draw(n + 1, &draw->random);
  double spare = values[n];
  sb_array_sort(values, n);
  SbArray *array = sb_array_new(draw->topic, values, n);

  /* Of a few present keys, the one that takes longest. */
  guint most = 0;
  for (int tries = 0; tries < 4; tries++) {
    double key = values[sb_random_between(&draw->random, 0, (gint32)n - 1)];
    guint probes = sb_search_count(array, options, method_of(options), key);
    array->key = probes > most ? key : array->key;
    most = MAX(most, probes);
  }
  if (options->values[SB_SEARCH_WISH_KEY])
    array->key = spare > array->lowest && spare < array->highest ? spare : values[n / 2] - 0.5;
  return &array->problem;
}

/* Every number has a gap before it, for a key that is absent. */
static double key_for(const SbArray *array, const SbOptions *options, guint32 place)
{
  return array->values[place] - options->values[SB_SEARCH_WISH_KEY];
}

static guint list_keys(const SbArray *array, const SbOptions *options, guint probes, double *keys)
{
  guint count = 0;
  for (guint32 place = (guint32)options->values[SB_SEARCH_WISH_KEY]; place < array->n; place++) {
    if (sb_search_count(array, options, method_of(options), key_for(array, options, place)) ==
        probes)
      keys[count++] = key_for(array, options, place);
  }
  return count;
}

/* The variants take turns among the keys of one length of search: the longest that enough have. */
static SbProblem *draw_array(SbDraw *draw, GError **error G_GNUC_UNUSED)
{
  const SbOptions *options = draw->options;
  guint32 n = (guint32)options->values[SB_ARRAY_WISH_LENGTH];
  double *values = g_new(double, n);
  for (guint32 i = 0; i < n; i++) {
    gboolean leaps = method_of(options) == SB_SEARCH_INTERPOLATION &&
                     sb_random_between(&draw->random, 0, 3) == 0;
    values[i] = (i > 0 ? values[i - 1] : 0) + sb_random_between(&draw->random, 2, leaps ? 30 : 7);
  }
  SbArray *array = sb_array_new(draw->topic, values, n);

  double keys[SB_MAX_CELLS];
  guint probes = method_of(options) == SB_SEARCH_BINARY ? n : 3;
  /* Every third search is a probe shorter, or the worst case could simply be copied from it. */
  if (method_of(options) == SB_SEARCH_BINARY && n > 8 && sb_draw_turn(draw, 3) == 0)
    probes = g_bit_storage(n) - 1;
  guint count = 0;
  for (guint enough = MIN(n / 2, 4); count == 0; enough--) {
    for (guint length = probes; length > 0 && count == 0; length--) {
      count = list_keys(array, options, length, keys);
      count = count >= enough ? count : 0;
    }
  }
  array->key = keys[sb_draw_turn(draw, count)];
  return &array->problem;
}

static gboolean takes_several_probes(const SbProblem *problem, SbDraw *draw)
{
  const SbArray *array = sb_array_of(problem);
  return sb_search_count(array, draw->options, method_of(draw->options), array->key) >=
         MIN(g_bit_storage(array->n), 3) - (array->n < 7);
}

static SbProblem *generate(SbDraw *draw, GError **error)
{
  return sb_draw_until(draw, draw_array, takes_several_probes, error);
}

static SbProblem *finish(SbProblem *problem, SbDraw *draw)
{
  return sb_search_uses(draw->options, SB_SEARCH_INTERPOLATION) ? problem
                                                                : sb_array_finish(problem, draw);
}

const SbPractice sb_search_practice = {
    .asks = asks,
    .diagnoses = diagnoses,
    .blank = lay_out,
    .terms = state_terms,
    .help = help,
    .key = state_key,
    .click = click,
    .finish = finish,
    .vary = sb_array_vary,
    .code_id = 4,
    .generators = {{generate_any, SB_DIFFICULTIES("length=7", "", "length=20 absent")},
                   {generate, SB_DIFFICULTIES("length=7", "", "length=20 absent"), "ask-worst"}},
};
