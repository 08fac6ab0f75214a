/* The knapsack as the backtracking search sees, shows and explains it. */
#include "sb-knapsack.h"

#define AMOUNT(amount) SB_SHOW(sb_knapsack_number(amount))

enum { RULE_WEIGHT = 1, RULE_BOUND };

static guint most_tries(const SbProblem *problem G_GNUC_UNUSED)
{
  return 2;
}

static gpointer start(const SbProblem *problem, gsize *size)
{
  const SbKnapsack *knapsack = sb_knapsack_of(problem);
  SbKnapsackState *state = g_malloc0(*size = sizeof *state + knapsack->n);
  state->best = -1;
  for (guint i = 0; i < knapsack->n; i++)
    state->undecided += knapsack->items[i].value;
  return state;
}

static guint tries(const SbAttempt *attempt, guint32 *choices)
{
  guint item = ((const SbKnapsackState *)attempt->state)->decided;
  choices[0] = 2 * item;
  choices[1] = 2 * item + 1;
  return item < sb_knapsack_of(attempt->problem)->n ? 2 : 0;
}

/* The value if everything after this choice could be taken too. */
static gint64 bound_after(const SbAttempt *attempt, guint32 choice)
{
  const SbKnapsackState *state = attempt->state;
  return state->load.value + state->undecided -
         (choice % 2 == 1 ? sb_knapsack_of(attempt->problem)->items[choice / 2].value : 0);
}

static gboolean has_rule(const SbOptions *options, guint rule)
{
  return rule != RULE_BOUND || options->values[SB_KNAPSACK_BOUND];
}

static guint broken(const SbAttempt *attempt, guint32 choice)
{
  const SbKnapsack *knapsack = sb_knapsack_of(attempt->problem);
  const SbKnapsackState *state = attempt->state;
  gboolean too_heavy = choice % 2 == 0 &&
                       state->load.weight + knapsack->items[choice / 2].weight > knapsack->capacity;
  gboolean hopeless =
      attempt->options->values[SB_KNAPSACK_BOUND] && bound_after(attempt, choice) <= state->best;
  return (guint)too_heavy << RULE_WEIGHT | (guint)hopeless << RULE_BOUND;
}

static void shift(const SbAttempt *attempt, guint32 choice, gint sign)
{
  SbKnapsackState *state = attempt->state;
  const SbKnapsack *knapsack = sb_knapsack_of(attempt->problem);
  SbItem item = knapsack->items[choice / 2];
  state->decided += (guint)sign;
  state->undecided -= sign * item.value;
  state->taken[choice / 2] = sign > 0 && choice % 2 == 0;
  if (choice % 2 == 0)
    state->load =
        (SbItem){state->load.weight + sign * item.weight, state->load.value + sign * item.value};
  /* A learner can take what does not fit. */
  state->has_improved = state->decided == knapsack->n && state->load.weight <= knapsack->capacity &&
                        state->load.value > state->best;
  if (state->has_improved)
    state->best = state->load.value;
}

static void place(const SbAttempt *attempt, guint32 choice)
{
  shift(attempt, choice, 1);
}

static void take_back(const SbAttempt *attempt, guint32 choice)
{
  shift(attempt, choice, -1);
}

static gboolean is_solution(const SbAttempt *attempt)
{
  return ((const SbKnapsackState *)attempt->state)->has_improved;
}

static gboolean prepare(const SbAttempt *attempt, SbRun *run, gboolean *needs_search G_GNUC_UNUSED)
{
  if (sb_knapsack_of(attempt->problem)->capacity < 0)
    sb_run_fail(run, SB_NO_TARGET, "%s",
                _("The capacity is missing. Give it, as in “capacity: 10”."));
  return run->error == NULL;
}

/* The last solution of a whole search is a best one. One that was given up needs the solver. */
static void conclude(SbBacktracking *outcome, SbRun *run)
{
  const SbKnapsack *knapsack = sb_knapsack_of(outcome->shown.problem);
  const SbTryNode *nodes = (const SbTryNode *)outcome->nodes->data;
  g_autofree guint8 *taken = g_malloc0(knapsack->n + 1);
  if (run->decide != NULL && sb_knapsack_asks_load(outcome->shown.options))
    sb_knapsack_decide(knapsack, run);
  if (run->error != NULL)
    return;
  outcome->solved_at = outcome->is_complete ? outcome->nodes->len - 1 : 0;
  while (outcome->solved_at > 0 && nodes[outcome->solved_at].fate != SB_TRY_SOLUTION)
    outcome->solved_at--;
  for (guint32 node = outcome->solved_at; node != 0; node = nodes[node].parent)
    taken[nodes[node].choice / 2] = nodes[node].choice % 2 == 0;
  if (!outcome->is_complete && !run->is_rerun &&
      !sb_knapsack_solve(knapsack, taken, run->progress, &run->error))
    return;
  g_free(outcome->shown.state);
  outcome->shown.state = start(outcome->shown.problem, &outcome->state_size);
  for (guint i = 0; i < knapsack->n; i++)
    place(&outcome->shown, 2 * i + !taken[i]);
}

static gboolean asks_load(const SbScene *scene)
{
  return scene->moment->mode == SB_MODE_PRACTISE && sb_knapsack_asks_load(scene->moment->options);
}

static void look_at_item(const SbScene *scene, const SbGrid *grid G_GNUC_UNUSED, gint32 row,
                         gint32 column, SbCellLook *look)
{
  static const char *const heads[] = {N_("Weight"), N_("Value"), N_("Packed")};
  const SbPuzzleMemo *memo = SB_MEMO(scene, SbPuzzleMemo);
  const SbKnapsack *knapsack = sb_knapsack_of(memo->attempt.problem);
  const SbKnapsackState *state = memo->attempt.state;
  guint item = (guint)row;
  if (row == SB_HEAD || column == SB_HEAD) {
    SB_SAY(look->text, "%s",
           row == SB_HEAD       ? _(heads[column])
           : item < knapsack->n ? SB_SHOW(row + 1)
                                : "");
    return;
  }
  if (item == knapsack->n) {
    *look = (SbCellLook){SB_ROLE_WAITING, .tentative = TRUE, .text = "+"};
    return;
  }
  look->ask = asks_load(scene) && column == 2 ? SB_KNAPSACK_ASK_PACKED : 0;
  if (state != NULL && item < state->decided && !asks_load(scene))
    look->role = state->taken[item] ? SB_ROLE_BEST : SB_ROLE_SKIPPED;
  SB_SAY(look->text, "%s",
         column == 0                     ? AMOUNT(knapsack->items[item].weight)
         : column == 1                   ? AMOUNT(knapsack->items[item].value)
         : look->role == SB_ROLE_BEST    ? "✓"
         : look->role == SB_ROLE_SKIPPED ? "–"
                                         : "");
  if (memo->step != NULL && memo->step->kind <= SB_TRY_PLACE && memo->step->at / 2 == item &&
      column == 2)
    look->role = memo->step->kind == SB_TRY_REJECT ? SB_ROLE_CUT : SB_ROLE_CURRENT;
}

static void look_at_sum(const SbScene *scene, const SbGrid *grid G_GNUC_UNUSED, gint32 row,
                        gint32 column, SbCellLook *look)
{
  static const char *const heads[] = {N_("Capacity"), N_("Weight"), N_("Value"), N_("Best so far")};
  const SbPuzzleMemo *memo = SB_MEMO(scene, SbPuzzleMemo);
  const SbKnapsackState *state = memo->attempt.state;
  SbItem load = asks_load(scene) ? sb_knapsack_ticked(scene->moment->marking) : state->load;
  const gint64 amounts[] = {sb_knapsack_of(memo->attempt.problem)->capacity, load.weight,
                            load.value, state->best};
  SB_SAY(look->text, "%s",
         column == SB_HEAD  ? _(heads[row])
         : amounts[row] < 0 ? "–"
                            : AMOUNT(amounts[row]));
}

static void add_grids(SbScene *scene, const SbAttempt *attempt, const SbStep *step G_GNUC_UNUSED)
{
  gint32 n = (gint32)sb_knapsack_of(attempt->problem)->n;
  gboolean edits = attempt->state == NULL;
  sb_scene_add(scene, (SbGrid){SB_GRID_TABLE,
                               n + (edits && n < SB_KNAPSACK_MAX_ITEMS &&
                                    (scene->interaction->on_screen || n == 0)),
                               edits ? 2 : 3, look_at_item, .has_column_heads = TRUE,
                               .widest_head = "00", .widest = "00000"});
  /* On paper nothing adds itself up. */
  if (edits || (asks_load(scene) && !scene->interaction->on_screen))
    return;
  /* On a screen the tries or the tree need the room beside it. */
  gboolean is_beside = scene->moment->mode == SB_MODE_PRACTISE &&
                       (!scene->interaction->on_screen || asks_load(scene));
  SbGrid *sums = sb_scene_add(
      scene, (SbGrid){SB_GRID_TABLE, asks_load(scene) ? 3 : 4, 1, look_at_sum, SB_ANSWER_CELLS / 2,
                      .join = is_beside ? SB_JOIN_BESIDE : SB_JOIN_BELOW, .widest = "00000"});
  SB_SAY(sums->widest_head, "%s", _("Best so far"));
}

static SbNumberText name(const SbAttempt *attempt G_GNUC_UNUSED, guint32 choice, gboolean briefly)
{
  SbNumberText text;
  if (briefly)
    SB_SAY(text.text, "%s%u", choice % 2 == 0 ? "+" : "−", choice / 2 + 1);
  else
    SB_SAY(text.text, choice % 2 == 0 ? _("Take item %u") : _("Leave item %u"), choice / 2 + 1);
  return text;
}

static SbNumberText title(guint32 choice)
{
  SbNumberText text;
  SB_SAY(text.text, choice % 2 == 0 ? _("with item %u") : _("without item %u"), choice / 2 + 1);
  return text;
}

static SbNumberText label(const SbAttempt *attempt G_GNUC_UNUSED, guint32 choice)
{
  SbNumberText text;
  SB_SAY(text.text, "%s", choice % 2 == 0 ? _("take") : _("leave"));
  return text;
}

static SbNumberText level(const SbAttempt *attempt G_GNUC_UNUSED, guint32 choice,
                          guint32 depth G_GNUC_UNUSED)
{
  return sb_number_write_count(choice / 2 + 1);
}

static SbValue answer(guint32 choice)
{
  return sb_value_choice(choice % 2);
}

static guint32 cell_of(const SbAttempt *attempt G_GNUC_UNUSED, guint32 choice)
{
  return 3 * (choice / 2) + 2;
}

static void explain_try(const SbAttempt *attempt, guint32 choice, guint rule, SbExplanation *out)
{
  const SbKnapsack *knapsack = sb_knapsack_of(attempt->problem);
  const SbKnapsackState *state = attempt->state;
  if (rule == RULE_WEIGHT)
    sb_explanation_say(out, _("With item %u the weight would be %s, more than the capacity of %s."),
                       choice / 2 + 1,
                       AMOUNT(state->load.weight + knapsack->items[choice / 2].weight),
                       AMOUNT(knapsack->capacity));
  else if (rule == RULE_BOUND)
    sb_explanation_say(
        out,
        _("After “%s”, even all remaining items would give only %s, no more than the best so far, %s."),
        name(attempt, choice, FALSE).text, AMOUNT(bound_after(attempt, choice)),
        AMOUNT(state->best));
  else
    sb_explanation_say(out,
                       choice % 2 == 0 ? _("Item %u fits, so it can be taken.")
                                       : _("No rule forbids leaving item %u out."),
                       choice / 2 + 1);
}

static void explain_result(const SbBacktracking *outcome, SbExplanation *out)
{
  const SbKnapsackState *state = outcome->shown.state;
  g_autoptr(GString) items = g_string_new(NULL);
  for (guint i = 0; i < state->decided; i++) {
    if (state->taken[i])
      g_string_append_printf(items, "%s%u", items->len > 0 ? ", " : "", i + 1);
  }
  sb_explanation_title(out, _("The Value Is %s"), AMOUNT(state->load.value));
  if (items->len > 0)
    sb_explanation_say(out, _("A best load weighs %s and has these items: %s."),
                       AMOUNT(state->load.weight), items->str);
  else
    sb_explanation_say(out, "%s", _("Nothing of any value fits."));
}

static void explain_edit(const SbMoment *moment, const SbInteraction *interaction G_GNUC_UNUSED,
                         SbExplanation *out)
{
  guint n = sb_knapsack_of(moment->problem)->n;
  sb_explanation_title(out, sb_ngettext("%u Item", "%u Items", n), n);
}

static void explain_order(const SbAttempt *attempt, SbExplanation *out)
{
  sb_explanation_say(
      out, "%s",
      _("For each item the search first tries taking it, then leaving it. A choice that exceeds the capacity is rejected."));
  if (attempt->options->values[SB_KNAPSACK_BOUND])
    sb_explanation_say(
        out, "%s",
        _("A choice is also rejected if it cannot beat the best value so far, even with all remaining items."));
  /* The fine print matters only to someone who has to predict the moves. */
  if (attempt->state == NULL)
    sb_explanation_say(
        out, "%s",
        _("Leaving an item is a move too, and is taken back like any other. Once all items are decided, the search goes back, however good the load is."));
}

const SbPuzzle sb_knapsack_puzzle = {
    .most_tries = most_tries,
    .start = start,
    .tries = tries,
    .broken = broken,
    .has_rule = has_rule,
    .place = place,
    .take_back = take_back,
    .is_solution = is_solution,
    .finds_all = TRUE,
    .can_break_rules = TRUE,
    .prepare = prepare,
    .conclude = conclude,
    .add_grids = add_grids,
    .name = name,
    .title = title,
    .label = label,
    .level = level,
    .widest_label = N_("leave"),
    .answer = answer,
    .cell = cell_of,
    .example = N_("+ takes the next item, – leaves it out, and ↩ takes the last choice back"),
    .how_to_move = N_("Choose what happens to the next item, or take the last choice back."),
    .explain_try = explain_try,
    .explain_result = explain_result,
    .explain_edit = explain_edit,
    .explain_order = explain_order,
    .listing = N_(
        "pack():\n  if all are decided: keep the best load\n  take the next item, then leave it out:\n    if that breaks a rule: skip\n    make that choice, pack()\n    take the choice back"),
    .dead_end = N_("This branch gives no load that is worth more than the best so far."),
    .after_rejection = N_("The search tries leaving it out."),
    .tries_label = N_("Choices tried"),
    .take_backs_label = N_("Choices taken back"),
    .solutions_label = N_("Better loads found"),
};
