/* Which sort has made these rows? */
#include "sb-compare.h"

#include "sb-marking.h"

#include <string.h>

static const char *const titles[SB_MAX_RIDDLES] = {N_("Sort A"), N_("Sort B"), N_("Sort C"),
                                                   N_("Sort D")};

static const char *const signs[SB_N_SORT_METHODS] = {
    [SB_BY_MERGING] =
        N_("Sorted runs appear all along the array, and double in length with each row."),
    [SB_BY_INSERTION] = N_(
        "The first keys are sorted among themselves, one more in each row, and the rest is untouched."),
    [SB_BY_SELECTION] =
        N_("The smallest keys gather in front, and each row differs by at most one swap."),
    [SB_BY_BUBBLING] =
        N_("The greatest keys gather at the end, and no key moves left by more than one place."),
    [SB_BY_PARTITION] =
        N_("In the first row, the keys are split around a pivot into smaller and greater ones."),
    [SB_BY_HEAP] = N_("The first row is a max-heap, and then the greatest keys gather at the end."),
};

/* The order of the keys decides which sorts are hidden, so that a document need not give them away.
 */
static void choose_hidden(const SbArray *array, SbRiddles *riddles)
{
  SbRandom random = {array->n};
  for (guint32 i = 0; i < array->n; i++) {
    for (guint32 j = 0; j < i; j++)
      random.state =
          3 * random.state + (guint64)sb_array_less(array, array->values[i], array->values[j]);
  }

  guint32 methods[SB_N_SORT_METHODS];
  for (guint32 i = 0; i < SB_N_SORT_METHODS; i++)
    methods[i] = i;
  sb_random_shuffle(&random, methods, SB_N_SORT_METHODS);
  for (guint i = 0; i < riddles->count; i++)
    riddles->hidden[i] = methods[i];
}

/* Few keys cannot tell many sorts apart. */
guint sb_riddles_count(guint32 n_keys)
{
  return CLAMP((n_keys + 1) / 2, 3, SB_MAX_RIDDLES + 1) - 1;
}

void sb_riddles_pose(const SbArray *array, SbSortRules rules, SbRiddles *riddles)
{
  g_autoptr(SbTrace) trace = sb_trace_new(0);
  *riddles = (SbRiddles){sb_riddles_count(array->n)};
  choose_hidden(array, riddles);
  for (SbSortMethod method = 0; method < SB_N_SORT_METHODS; method++) {
    SbSortOutcome *outcome = sb_sort_outcome_new(array);
    g_free(sb_sort_by(method, array, rules, &(SbRun){.trace = trace}, outcome));
    riddles->n_rows[method] = CLAMP(sb_sort_count_rows(outcome), 1, SB_RIDDLE_ROWS);
    for (gsize row = 0; row < riddles->n_rows[method]; row++)
      memcpy(riddles->rows[method][row],
             &g_array_index(outcome->rows, double, (row + 1) * array->n),
             array->n * sizeof(double));
    sb_sort_outcome_free(outcome);
  }
}

/* The first of the rows shown that the other sort would not make, or SB_RIDDLE_ROWS. */
static guint first_difference(const SbRiddles *riddles, SbSortMethod shown, SbSortMethod other)
{
  for (guint row = 0; row < riddles->n_rows[shown]; row++) {
    for (guint place = 0; place < SB_SORT_MAX_EXERCISE; place++) {
      if (row >= riddles->n_rows[other] ||
          riddles->rows[shown][row][place] != riddles->rows[other][row][place])
        return row;
    }
  }
  return SB_RIDDLE_ROWS;
}

gboolean sb_riddles_are_clear(const SbRiddles *riddles)
{
  for (guint i = 0; i < riddles->count; i++) {
    for (SbSortMethod other = 0; other < SB_N_SORT_METHODS; other++) {
      if (other != riddles->hidden[i] && first_difference(riddles, riddles->hidden[i], other) > 0)
        return FALSE;
    }
  }
  return TRUE;
}

void sb_riddles_ask(const SbRiddles *riddles, SbRun *run)
{
  for (guint i = 0; i < riddles->count; i++) {
    SbSortMethod hidden = riddles->hidden[i];
    SbSortMethod named =
        sb_value_choice_or(sb_run_entry(run, SB_WHOLE, SB_COMPARE_ASK_SORT + i), hidden);
    sb_run_ask_choice(run, SB_WHOLE, SB_COMPARE_ASK_SORT + i,
                      first_difference(riddles, hidden, named) == SB_RIDDLE_ROWS ? named : hidden);
  }
}

static void look_at_row(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                        SbCellLook *look)
{
  const SbArray *array = sb_array_of(scene->moment->problem);
  const SbRiddles *riddles = &((const SbRace *)scene->moment->solution->outcome)->riddles;
  const SbField *open = sb_scene_field(scene);
  if (row == SB_HEAD || column == SB_HEAD) {
    if (row > 0)
      SB_SAY(look->text, "%d", row);
    return;
  }

  sb_array_show(array, grid,
                row == 0 ? array->values[column]
                         : riddles->rows[riddles->hidden[grid->argument]][row - 1][column],
                look);
  if (row == 0)
    look->role = SB_ROLE_WAITING;
  else if (scene->interaction->on_screen && open != NULL &&
           open->at.ask == SB_COMPARE_ASK_SORT + (guint)grid->argument)
    look->role = SB_ROLE_OPEN;
}

void sb_riddles_scene(SbScene *scene)
{
  const SbRiddles *riddles = &((const SbRace *)scene->moment->solution->outcome)->riddles;
  for (guint i = 0; i < riddles->count; i++) {
    SbGrid *grid = sb_array_add_grid(scene, i, sb_array_of(scene->moment->problem)->n, look_at_row);
    grid->rows = 1 + (gint32)riddles->n_rows[riddles->hidden[i]];
    grid->argument = (gint32)i;
    grid->title = _(titles[i]);
    grid->has_column_heads = FALSE;
    grid->join = i % 2 == 1 ? SB_JOIN_BESIDE : SB_JOIN_BELOW;
    SB_SAY(grid->widest_head, "0");
  }
}

static void object(const SbSolution *solution, SbSortMethod hidden, SbSortMethod named,
                   SbExplanation *out)
{
  const SbRiddles *riddles = &((const SbRace *)solution->outcome)->riddles;
  const SbArray *array = sb_array_of(solution->problem);
  guint row = first_difference(riddles, hidden, named);
  if (row == SB_RIDDLE_ROWS)
    return;

  if (row >= riddles->n_rows[named]) {
    sb_explanation_say(out, _("%s would have ended before row %u."),
                       _(sb_sort_methods[named].label), row + 1);
    return;
  }
  g_autofree char *keys = g_strchomp(sb_array_list(array, riddles->rows[named][row], array->n));
  sb_explanation_say(out, _("With %s, row %u would be %s."), _(sb_sort_methods[named].label),
                     row + 1, keys);
}

static void give_reason(const SbMarking *marking, const SbField *field, SbSortMethod method,
                        SbExplanation *out)
{
  sb_explanation_say(out, _("%s is “%s”."), _(titles[field->at.ask - SB_COMPARE_ASK_SORT]),
                     _(sb_marking_ask(marking, field->at)->choices[method].label));
  sb_explanation_say(out, "%s", _(signs[method]));
}

void sb_riddles_help(const SbMarking *marking, const SbField *field, SbHelp help,
                     SbExplanation *explanation)
{
  static const char *const questions[SB_MAX_RIDDLES] = {
      N_("Which sort is A?"), N_("Which sort is B?"), N_("Which sort is C?"),
      N_("Which sort is D?")};
  guint index = field->at.ask - SB_COMPARE_ASK_SORT;
  SbSortMethod hidden = ((const SbRace *)marking->solution->outcome)->riddles.hidden[index];

  if (help == SB_HELP_PROMPT) {
    sb_explanation_title(explanation, "%s", _(questions[index]));
    sb_explanation_say(explanation, "%s", _("Look at what changes from row to row."));
    return;
  }

  if (help == SB_HELP_HINT)
    sb_explanation_say(
        explanation, "%s",
        _("Where does order appear first: in front, at the end, or all along the array? And which keys have not moved?"));
  else if (help == SB_HELP_OBJECTION)
    object(marking->solution, hidden, sb_value_choice_or(field->slip, hidden), explanation);
  else
    give_reason(marking, field, sb_value_choice_or(field->expected, hidden), explanation);
}
