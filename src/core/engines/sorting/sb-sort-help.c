/* Questions, hints and reasons for the boxes of a sort. */
#include "sb-sort-exercise.h"

static const SbSortRound *round_of(const SbSolution *solution, SbTarget box)
{
  const SbSortOutcome *outcome = solution->outcome;
  guint index = sb_sort_round_of(box, sb_array_of(solution->problem)->n);
  return box.part == SB_PART_CELL && index < outcome->rounds->len ? sb_sort_round(outcome, index)
                                                                  : NULL;
}

guint64 sb_sort_step_of(const SbSolution *solution, SbTarget field)
{
  const SbSortRound *round = round_of(solution, field);
  if (round == NULL)
    return sb_trace_length(solution->trace);
  if (field.ask == SB_SORT_ASK_KEY)
    return round->last_step;
  if (field.ask == SB_SORT_ASK_PIVOT)
    return round->mark_step;
  if (sb_sort_of(solution->problem)->anchor != NULL)
    return round->last_step - 1;
  guint swap = (sb_sort_index_of(field) - 1) / 2;
  return swap < round->n_swaps ? round->swaps[swap].step : round->last_step;
}

static void prompt_move(const SbMarking *marking, const SbField *field, SbExplanation *out)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  const SbSort *sort = sb_sort_of(&array->problem);
  const SbSortRound *round = round_of(marking->followed, field->at);
  double keys[SB_SORT_MAX_EXERCISE] = {0};
  if (round == NULL)
    return;
  sb_sort_keys_before(marking, field->at, keys);

  if (field->at.ask == SB_SORT_ASK_PIVOT) {
    sb_explanation_title(out, "%s", _("Which key is the next pivot?"));
    sb_explanation_say(out, "%s", _("Click it, or type the number of its place."));
  } else if (sort->anchor != NULL) {
    double anchor = keys[sort->anchor(sb_sort_rules(&marking->solution->options), round->range)];
    g_autofree char *question =
        sb_sort_fill_in(sort->question, (SbNumberText[5]){sb_key_show(array->words, anchor)});
    sb_explanation_title(out, "%s", question);
    sb_explanation_say(out, "%s",
                       _("Drag it there, click that place, or type the number of the place."));
  } else if (field->at.ask == SB_SORT_ASK_PICK) {
    sb_explanation_title(out, "%s", _(sort->question));
    sb_explanation_say(
        out, "%s", _("Drag one onto the other, click both, or type the numbers of their places."));
  } else {
    sb_explanation_title(out, "%s", _("With which key?"));
    sb_explanation_say(out, "%s", _("Click it, or type the number of its place."));
  }
}

static void prompt(const SbMarking *marking, const SbField *field, SbExplanation *out)
{
  if (sb_sort_is_move(field->at)) {
    prompt_move(marking, field, out);
  } else if (field->at.ask == SB_SORT_ASK_KEY) {
    sb_explanation_title(out, "%s", _("Which key stands here?"));
    sb_explanation_say(out, "%s",
                       _("Type it, or click it in the first row. Space goes on to the next box."));
  } else {
    sb_explanation_title(out, "%s",
                         field->at.ask == SB_SORT_ASK_COUNT ? _("How many comparisons?")
                                                            : _("How many levels?"));
    sb_explanation_say(out, "%s", _("Type a number and press Enter."));
  }
}

static void hint(const SbMarking *marking, const SbField *field, SbExplanation *out)
{
  const SbSolution *solution = marking->solution;
  const SbSort *sort = sb_sort_of(solution->problem);
  SbSortRules rules = sb_sort_rules(&solution->options);
  const SbSortRound *round = round_of(solution, field->at);
  if (field->at.ask == SB_SORT_ASK_DEPTH)
    sb_explanation_say(
        out, "%s",
        _("Follow the longest chain of parts, each of which lies inside the one before it."));
  else if (field->at.ask == SB_SORT_ASK_COUNT)
    sb_explanation_say(
        out, "%s", _("Count round by round. A comparison also counts if nothing moves after it."));
  if (round == NULL)
    return;

  sb_sort_explain_step(solution, round->first_step, out);
  if (field->at.ask == SB_SORT_ASK_PIVOT) {
    sort->terms(rules, out);
    return;
  }
  if (sort->is_recursive)
    sb_sort_explain_step(solution, round->mark_step, out);
  sb_explanation_say(out, "%s", _(sort->words[rules.variant].rule));
}

/* "7 ↔ 1, 8 ↔ 3" */
static char *list_swaps(const SbSolution *solution, guint index)
{
  const SbArray *array = sb_array_of(solution->problem);
  const SbSortRound *round = sb_sort_round(solution->outcome, index);
  g_autofree double *keys = g_memdup2(sb_sort_row(solution, index), array->n * sizeof(double));
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < round->n_swaps; i++) {
    const guint32 *places = round->swaps[i].places;
    g_string_append_printf(list, "%s%s\u00a0↔\u00a0%s", i > 0 ? ", " : "",
                           SB_KEY(array, keys[places[0]]), SB_KEY(array, keys[places[1]]));
    sb_sort_move_key(keys, places[0], places[1], FALSE);
  }
  return g_string_free(list, FALSE);
}

char *sb_sort_name_move(const SbMarking *marking, const SbField *field, gboolean is_due)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  const SbSortRound *round = round_of(marking->followed, field->at);
  gboolean is_half_a_swap = field->at.ask == SB_SORT_ASK_PICK || field->at.ask == SB_SORT_ASK_PUT;
  if (round == NULL || !is_half_a_swap || sb_sort_of(&array->problem)->anchor != NULL)
    return NULL;
  const SbField *pick = field->at.ask == SB_SORT_ASK_PICK ? field : field - 1;
  SbValue first = is_due ? pick->followed.question.expected : pick->entry;
  SbValue second = pick[1].entry;
  if (is_due && first.kind != SB_VALUE_NUMBER)
    return g_strdup(_(sb_marking_ask(marking, pick->at)->instead->label));
  if (is_due) {
    const guint32 *places = round->swaps[(sb_sort_index_of(pick->at) - 1) / 2].places;
    first = sb_value_number(places[0]);
    second = sb_value_number(places[1]);
  }
  if (first.kind != SB_VALUE_NUMBER || second.kind != SB_VALUE_NUMBER)
    return NULL;

  double keys[SB_SORT_MAX_EXERCISE] = {0};
  sb_sort_keys_before(marking, pick->at, keys);
  return g_strdup_printf(_("swap %s and %s"),
                         SB_KEY(array, keys[(guint)CLAMP(first.number.value, 0, array->n - 1)]),
                         SB_KEY(array, keys[(guint)CLAMP(second.number.value, 0, array->n - 1)]));
}

static void explain_row(const SbMarking *marking, const SbField *field, SbExplanation *out)
{
  const SbSolution *solution = marking->solution;
  guint32 n = sb_array_of(solution->problem)->n;
  guint index = sb_sort_round_of(field->at, n);
  const SbSortRound *round = round_of(solution, field->at);
  if (round == NULL || !round->has_row) {
    sb_explanation_say(out, "%s", _("The sort has ended before this row."));
    return;
  }
  if (sb_marking_is_to_come(marking, sb_sort_key_box(index + 1, round->range.end - 1, n)))
    return;
  if (sb_sort_of(solution->problem)->anchor != NULL) {
    sb_sort_explain_step(solution, round->last_step - 1, out);
    return;
  }

  g_autofree char *swaps = list_swaps(solution, index);
  sb_sort_explain_step(solution, round->first_step, out);
  if (round->mark_step != 0)
    sb_sort_explain_step(solution, round->mark_step, out);
  if (round->n_swaps > 0)
    sb_explanation_say(out, _("The swaps are %s."), swaps);
  else
    sb_explanation_say(out, "%s", _("No key has to move."));
}

static void explain_count(const SbSolution *solution, SbExplanation *out)
{
  const SbSortOutcome *outcome = solution->outcome;
  g_autoptr(GString) sum = g_string_new(NULL);
  guint64 before = 0;
  for (guint i = 0; i < outcome->rounds->len; i++) {
    guint64 count =
        sb_trace_count(solution->trace, SB_SORT_COMPARE, sb_sort_round(outcome, i)->last_step);
    g_string_append_printf(sum, "%s%s", i > 0 ? " + " : "", SB_COUNT(count - before));
    before = count;
  }
  sb_explanation_say(out, _("Round by round, that is %s = %s."), sum->str, SB_COUNT(before));
}

static void explain_depth(const SbSolution *solution, SbExplanation *out)
{
  const SbSortOutcome *outcome = solution->outcome;
  g_autoptr(GString) chain = g_string_new(NULL);
  guint32 index = 0;
  while (sb_sort_round(outcome, index)->depth < outcome->depth)
    index++;
  for (; index != SB_SORT_NOWHERE; index = sb_sort_round(outcome, index)->parent) {
    SbSortRange range = sb_sort_round(outcome, index)->range;
    g_autofree char *link =
        g_strdup_printf("%u–%u%s", range.first, range.end - 1, chain->len > 0 ? " → " : "");
    g_string_prepend(chain, link);
  }
  sb_explanation_say(out, _("The longest chain of parts has the places %s."), chain->str);
}

static void give_reason(const SbMarking *marking, const SbField *field, SbExplanation *out)
{
  SbTarget partner = sb_target_ask(SB_CELL(field->at.id + 1), SB_SORT_ASK_PUT);
  if (field->at.ask == SB_SORT_ASK_KEY)
    explain_row(marking, field, out);
  else if (field->at.ask == SB_SORT_ASK_COUNT)
    explain_count(marking->solution, out);
  else if (field->at.ask == SB_SORT_ASK_DEPTH)
    explain_depth(marking->solution, out);
  else if (round_of(marking->solution, field->at) == NULL)
    sb_explanation_say(out, "%s", _("The sort has ended before this row."));
  else if (field->at.ask == SB_SORT_ASK_PICK && field->mark == SB_MARK_WRONG &&
           field->expected.kind != SB_VALUE_NUMBER)
    sb_explanation_say(
        out, "%s",
        _("This round was complete before that swap. Whatever is still out of order waits for a later round."));
  else if (marking->next == NULL || !sb_target_equal(marking->next->at, partner) ||
           field->at.ask != SB_SORT_ASK_PICK)
    sb_sort_explain_step(marking->solution, field->step, out);
  else if (field->mark != SB_MARK_RIGHT)
    hint(marking, field, out);
}

static void object(const SbMarking *marking, const SbField *field, SbExplanation *out)
{
  const SbSortRound *round = round_of(marking->solution, field->at);
  if (round == NULL || !sb_sort_is_move(field->at) || marking->diagnosis != NULL)
    return;
  double place = sb_value_number_or(field->slip, round->range.first);
  if (place < round->range.first || place >= round->range.end)
    sb_explanation_say(out, _("Only places %u to %u take part now."), round->range.first,
                       round->range.end - 1);
}

void sb_sort_help(const SbMarking *marking, const SbField *field, SbHelp help,
                  SbExplanation *explanation)
{
  if (help == SB_HELP_PROMPT)
    prompt(marking, field, explanation);
  else if (help == SB_HELP_HINT)
    hint(marking, field, explanation);
  else if (help == SB_HELP_OBJECTION)
    object(marking, field, explanation);
  else
    give_reason(marking, field, explanation);
}

void sb_sort_state_key(const SbMarking *marking, const SbField *first, SbExplanation *explanation)
{
  const SbSolution *solution = marking->solution;
  const SbSort *sort = sb_sort_of(solution->problem);
  if (first->at.part == SB_PART_WHOLE) {
    give_reason(marking, first, explanation);
    return;
  }
  for (guint i = 0; sort->anchor == NULL && i < sb_sort_count_rows(solution->outcome); i++) {
    g_autofree char *swaps = list_swaps(solution, i);
    if (swaps[0] != '\0')
      sb_explanation_say(explanation, "%s: %s.", sb_sort_name_row(sort, i + 1).text, swaps);
  }
}
