/* Questions, hints and reasons for the moves and the rules of a puzzle. */
#include "sb-backtrack-exercise.h"

#define MOST_RULES 8

/* A box, and the state of the plain run at which it is asked. */
typedef struct {
  const SbField *field;
  const SbPuzzle *puzzle;
  const SbBacktracking *outcome;
  const SbAnswerChoice *rules;
  SbPlayhead *playhead;
  guint index;
  guint64 step;
} Box;

static Box box_for(const SbMarking *marking, const SbField *field, SbPlayhead *playhead)
{
  const SbBacktracking *outcome = marking->solution->outcome;
  Box box = {field,
             sb_puzzle_of(marking->solution->problem),
             outcome,
             marking->practice->asks[SB_PUZZLE_ASK_RULE].choices,
             playhead,
             field->at.id - SB_ANSWER_CELLS,
             outcome->start_step};
  if (field->at.ask == SB_PUZZLE_ASK_MOVE && box.index > 0 && box.index < outcome->n_moves)
    box.step = outcome->move_steps[box.index - 1];
  return box;
}

static SbAttempt attempt_of(const Box *box)
{
  const SbSolution *solution = box->playhead->solution;
  return (SbAttempt){solution->problem, &solution->options,
                     (gpointer)sb_playhead_state(box->playhead, box->step)};
}

static void explain_rules(const Box *box, guint32 choice, SbExplanation *out)
{
  SbAttempt attempt = attempt_of(box);
  guint broken = box->puzzle->broken(&attempt, choice);
  for (guint rule = 0; rule < MOST_RULES; rule++) {
    if (broken != 0 ? broken >> rule & 1 : rule == 0)
      box->puzzle->explain_try(&attempt, choice, rule, out);
  }
}

static void help_with_rule(const Box *box, SbHelp help, SbExplanation *out)
{
  guint32 choice = box->outcome->choices[box->index];
  SbNumberText name = box->puzzle->name(&box->outcome->shown, choice, FALSE);
  guint slip = sb_value_choice_or(box->field->slip, 0);
  if (help == SB_HELP_PROMPT) {
    sb_explanation_title(out, _("The try “%s”"), name.text);
    sb_explanation_say(out, "%s", _("Is it allowed, or what rejects it?"));
  } else if (help == SB_HELP_HINT) {
    sb_explanation_say(
        out, "%s",
        _("Hold this one try against each rule in turn. It is allowed only if none rejects it."));
  } else if (help == SB_HELP_OBJECTION && slip != 0) {
    sb_explanation_say(out, _("“%s” does not apply to “%s”."), _(box->rules[slip].label),
                       name.text);
    sb_explanation_say(
        out, "%s",
        _("Hold the try against each of the other rules. It is allowed only if none rejects it."));
  } else if (help == SB_HELP_OBJECTION) {
    sb_explanation_say(out, _("One of the rules rejects “%s”. Which one?"), name.text);
  } else if (help == SB_HELP_REASON) {
    explain_rules(box, choice, out);
  }
}

static void object_to_move(const Box *box, SbExplanation *out)
{
  SbAttempt attempt = attempt_of(box);
  if (sb_value_is(box->field->slip, sb_backtrack_back(attempt.problem))) {
    sb_explanation_say(out, "%s", _("Not everything has been tried here yet."));
    return;
  }

  guint32 tries[SB_MAX_TRIES];
  guint count = box->puzzle->is_solution(&attempt) ? 0 : box->puzzle->tries(&attempt, tries);
  gboolean is_past_answer = FALSE;
  for (guint i = 0; i < count; i++) {
    SbValue answer = box->puzzle->answer(tries[i]);
    is_past_answer |= sb_value_is(answer, box->field->expected);
    if (!sb_value_is(answer, box->field->slip))
      continue;
    SbNumberText name = sb_backtrack_name(box->puzzle, &attempt, tries[i]);
    if (box->puzzle->broken(&attempt, tries[i]) != 0)
      explain_rules(box, tries[i], out);
    else
      sb_explanation_say(out,
                         is_past_answer
                             ? _("“%s” is allowed, but so is something that is tried before it.")
                             : _("“%s” has had its turn here already."),
                         name.text);
    return;
  }
  sb_explanation_say(out, "%s", _("That is not one of the tries at this point."));
}

static void explain_move(const Box *box, SbExplanation *out)
{
  const SbTrace *trace = box->playhead->solution->trace;
  guint64 last = box->outcome->move_steps[box->index];
  g_autoptr(GString) rejected = g_string_new(NULL);
  /* A single rejection has room for its numbers. */
  gboolean has_one = last == box->step + 2 && sb_trace_step(trace, last - 1)->kind == SB_TRY_REJECT;
  if (has_one)
    sb_backtrack_explain_step(box->playhead, last - 1, out);
  for (guint64 number = box->step + 1; !has_one && number < last; number++) {
    const SbStep *step = sb_trace_step(trace, number);
    if (step->kind == SB_TRY_REJECT)
      g_string_append_printf(rejected, "%s%s (%s)", rejected->len > 0 ? ", " : "",
                             sb_backtrack_name(box->puzzle, &box->outcome->shown, step->at).text,
                             _(box->rules[step->detail].label));
  }
  if (rejected->len > 0)
    sb_explanation_say(out, _("Rejected on the way: %s."), rejected->str);
  sb_backtrack_explain_step(box->playhead, last, out);
}

static void help_with_move(const Box *box, SbHelp help, SbExplanation *out)
{
  if (help == SB_HELP_PROMPT) {
    sb_explanation_title(out, _("Move %u"), box->index + 1);
    sb_explanation_say(out, "%s", _(box->puzzle->how_to_move));
  } else if (box->index >= box->outcome->n_moves) {
    sb_explanation_say(out, "%s", _("The search has already ended."));
  } else if (help == SB_HELP_OBJECTION) {
    object_to_move(box, out);
  } else if (help == SB_HELP_REASON) {
    explain_move(box, out);
  } else if (box->step + 1 < box->outcome->move_steps[box->index]) {
    sb_backtrack_explain_step(box->playhead, box->step + 1, out);
  } else {
    sb_explanation_say(out, "%s", _("Nothing is rejected before this move."));
  }
}

void sb_backtrack_help(const SbMarking *marking, const SbField *field, SbHelp help,
                       SbExplanation *explanation)
{
  g_autoptr(SbPlayhead) playhead = sb_playhead_new(marking->solution);
  Box box = box_for(marking, field, playhead);
  (field->at.ask == SB_PUZZLE_ASK_RULE ? help_with_rule : help_with_move)(&box, help, explanation);
  guint64 lost_at = ((const SbBacktracking *)marking->followed->outcome)->lost_at;
  if (help == SB_HELP_PROMPT && field->at.ask == SB_PUZZLE_ASK_MOVE && lost_at != 0 &&
      (!field->followed.is_asked || field->followed.step > lost_at))
    sb_explanation_say(
        explanation, "%s",
        _("The figure has stopped at a move that it cannot show. Go on without it, or undo that move."));
}

guint64 sb_backtrack_step_of(const SbSolution *solution, SbTarget field)
{
  const SbBacktracking *outcome = solution->outcome;
  if (field.ask == SB_PUZZLE_ASK_MOVE)
    return G_MAXUINT64;
  const SbTryNode *nodes = (const SbTryNode *)outcome->nodes->data;
  for (guint64 number = outcome->start_step + 1;
       field.ask == SB_PUZZLE_ASK_RULE && number <= sb_trace_length(solution->trace); number++) {
    const SbStep *step = sb_trace_step(solution->trace, number);
    guint32 node = (guint32)step->values[0];
    if (step->kind > SB_TRY_PLACE || node >= outcome->nodes->len)
      continue;
    guint32 tried_at = step->kind == SB_TRY_PLACE ? nodes[node].parent : node;
    if (tried_at == outcome->start_node && step->at == outcome->choices[field.id - SB_ANSWER_CELLS])
      return number;
  }
  return outcome->start_step;
}

static void list_other_rules(const Box *box, SbExplanation *out)
{
  SbAttempt attempt = attempt_of(box);
  g_autoptr(GString) others = g_string_new(NULL);
  for (guint i = 0; i < box->outcome->n_choices; i++) {
    guint rules = box->puzzle->broken(&attempt, box->outcome->choices[i]);
    rules &= rules - 1;
    if (rules != 0)
      g_string_append_printf(others, "%s%s:", others->len > 0 ? "; " : "",
                             box->puzzle->name(&attempt, box->outcome->choices[i], FALSE).text);
    for (; rules != 0; rules &= rules - 1)
      g_string_append_printf(others, " %s%s", _(box->rules[g_bit_nth_lsf(rules, -1)].label),
                             (rules & (rules - 1)) != 0 ? "," : "");
  }
  if (others->len > 0)
    sb_explanation_say(out, _("These reasons are right too – %s."), others->str);
}

static void list_moves(const Box *box, SbExplanation *out)
{
  const SbBacktracking *outcome = box->outcome;
  const SbTrace *trace = box->playhead->solution->trace;
  for (guint i = 0; i < outcome->n_moves; i++) {
    const SbStep *step = sb_trace_step(trace, outcome->move_steps[i]);
    SbNumberText name = sb_backtrack_name(box->puzzle, &outcome->shown, step->at);
    g_autoptr(GString) move = g_string_new(NULL);
    g_string_printf(move, "%u. ", i + 1);
    if (box->puzzle->spot != NULL)
      g_string_append_printf(
          move, _("%s to %s"), step->kind == SB_TRY_PLACE ? name.text : "↩",
          box->puzzle
              ->label(&outcome->shown,
                      g_array_index(outcome->nodes, SbTryNode, (guint)step->values[0]).spot)
              .text);
    else
      g_string_append_printf(move, step->kind == SB_TRY_PLACE ? "%s" : "↩ (%s)", name.text);
    g_string_replace(move, " ", "\u00a0", 0);
    sb_explanation_say(out, "%s%s", move->str, i + 1 < outcome->n_moves ? "; " : ".");
  }
  sb_explanation_say(
      out, "%s", _("In the state tree, the thick path leads to the state after the last move."));
}

void sb_backtrack_state_key(const SbMarking *marking, const SbField *first,
                            SbExplanation *explanation)
{
  g_autoptr(SbPlayhead) playhead = sb_playhead_new(marking->solution);
  Box box = box_for(marking, first, playhead);
  if (first->at.ask == SB_PUZZLE_ASK_RULE)
    list_other_rules(&box, explanation);
  else if (first->at.ask == SB_PUZZLE_ASK_MOVE && sb_puzzle_asks_moves(&marking->solution->options))
    list_moves(&box, explanation);
}
