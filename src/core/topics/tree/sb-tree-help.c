/* Questions, hints and reasons for each box of a tree. */
#include "sb-tree-practice.h"

#include "sb-chance-words.h"
#include "sb-i18n.h"
#include "sb-induction-words.h"
#include "sb-negamax-words.h"
#include "sb-tree-explain-node.h"
#include "sb-tree-scene.h"

#include <math.h>

#define MOST_LISTED 8

/* A box, and the node whose player decides what belongs in it. */
typedef struct {
  SbTreeState state;
  const SbMarking *marking;
  SbTreeAsk ask;
  guint32 node;
  guint32 decider;
  gboolean at_max;
} Box;

static void prompt(const Box *box, SbExplanation *out)
{
  static const char *const words[SB_TREE_N_ASKS][2] = {
      [SB_TREE_ASK_VALUE] = {N_("Value of the marked node"),
                             N_("Type it, or click the leaf that it comes from.")},
      [SB_TREE_ASK_ALPHA] = {N_("α on the marked edge"),
                             N_("Type it, or click the leaf that it comes from.")},
      [SB_TREE_ASK_BETA] = {N_("β on the marked edge"),
                            N_("Type it, or click the leaf that it comes from.")},
      [SB_TREE_ASK_CUT] = {N_("Is the marked edge cut off?"), N_("Click an edge to cut it.")},
      [SB_TREE_ASK_CUT_KIND] = {N_("Which kind of cut is it?"),
                                N_("Which bound has the node’s value reached?")},
      [SB_TREE_ASK_REASON] = {N_("Why is this a cut?"),
                              N_("Type two numbers with <= or >= between them.")},
      [SB_TREE_ASK_STRATEGY] = {N_("Is the marked edge in the strategy?"),
                                N_("Click an edge to put it in.")},
      [SB_TREE_ASK_PAYOFFS] =
          {N_("Payoffs of the marked node"),
           N_("Type them with spaces between, or click the leaf that they come from.")},
      [SB_TREE_ASK_DEPTH] = {N_("The tree’s depth"), N_("Type a number and press Enter.")},
      [SB_TREE_ASK_BEST_MOVE] = {N_("The best first move"), N_("Click it, or type its number.")},
  };
  if (box->ask == SB_TREE_ASK_CUT && sb_tree_is_ticked(box->marking, box->node, SB_TREE_ASK_CUT)) {
    sb_explanation_title(out, "%s", _("The marked edge is cut"));
    sb_explanation_say(out, "%s", _("Enter goes on, and a click on the edge removes the cut."));
    return;
  }
  sb_explanation_title(out, "%s", _(words[box->ask][0]));
  gboolean is_mean = box->ask == SB_TREE_ASK_VALUE && sb_tree_is_chance(box->state.tree, box->node);
  sb_explanation_say(out, "%s",
                     is_mean ? _("Type a fraction such as 7/3, or round to two places.")
                             : _(words[box->ask][1]));
  if (is_mean && box->state.rules->prunes && box->state.tree->range.is_known)
    sb_explanation_say(out, "%s", _("After a cut, give the bound that justifies it."));
  if (box->ask == SB_TREE_ASK_ALPHA && box->state.rules->asks.cuts)
    sb_explanation_say(out, "%s", _("Click an edge to cut it."));
}

/* "3, 5": what the node's children have returned, up to this turn. */
static char *list_returns(const SbTreeState *state, guint32 node, guint32 until)
{
  GString *list = g_string_new(NULL);
  until = MIN(until, state->visits[node].n_searched);
  for (guint32 turn = 0; turn < MIN(until, MOST_LISTED); turn++) {
    guint32 child = sb_tree_child_in_turn(state->tree, state->rules, node, turn);
    g_string_append_printf(list, "%s%s",
                           turn == 0                                                      ? ""
                           : state->tree->has_chance && sb_language_decimal_mark() == ',' ? "; "
                                                                                          : ", ",
                           SB_FRACTION(sb_tree_state_given(state, child).value));
  }
  return g_string_free(g_string_append(list, until > MOST_LISTED ? ", …" : ""), FALSE);
}

/* What there is to go by at an edge: the window of the node above, and its children so far. */
static void state_facts(const Box *box, SbExplanation *out)
{
  const SbTreeState *state = &box->state;
  const SbVisit *above = &state->visits[box->decider];
  guint32 turn = sb_tree_turn_of(state->tree, state->rules, box->node);
  g_autofree char *returns = list_returns(state, box->decider, turn);
  char window[SB_LABEL_SIZE];
  sb_tree_show_window(above->alpha, above->beta, window);
  if (turn == 0)
    sb_explanation_say(
        out, "%s",
        _("This is the first child of the node above, so nothing has been read there yet."));
  else
    sb_explanation_say(out,
                       box->at_max ? _("The Max node above was given %s, and has since seen %s.")
                                   : _("The Min node above was given %s, and has since seen %s."),
                       window, returns);
}

static void hint_at_edge(const Box *box, SbExplanation *out)
{
  const SbTreeState *state = &box->state;
  gboolean is_searched = state->visits[box->node].entered != 0;
  if (sb_tree_is_chance(state->tree, box->decider)) {
    sb_explanation_say(
        out, "%s",
        _("What can the chance node above still be worth at best and at worst? Could that change a choice further up?"));
    return;
  }
  if (state->rules->is_negamax) {
    if (is_searched && box->ask != SB_TREE_ASK_CUT)
      sb_negamax_explain_above(state, box->node, out);
    else
      sb_explanation_say(out, "%s", _("Compare its best value so far with β."));
    return;
  }
  state_facts(box, out);
  if (sb_tree_turn_of(box->state.tree, box->state.rules, box->node) == 0)
    sb_explanation_say(out, "%s", _("What can have changed the window that it was given?"));
  else if (box->ask == SB_TREE_ASK_ALPHA || box->ask == SB_TREE_ASK_BETA)
    sb_explanation_say(out, "%s",
                       box->at_max ? _("Max can only raise α.") : _("Min can only lower β."));
  else
    sb_explanation_say(out, "%s",
                       box->at_max ? _("Compare its best value so far with β.")
                                   : _("Compare its best value so far with α."));
}

static void hint_at_node(const Box *box, SbExplanation *out)
{
  g_autofree char *returns = list_returns(&box->state, box->node, G_MAXUINT32);
  if (sb_tree_is_chance(box->state.tree, box->node))
    sb_explanation_say(
        out,
        box->state.visits[box->node].n_searched < box->state.tree->shape->n_children[box->node]
            ? _("Its children have returned %s. Give the skipped ones the end of the range that would matter most.")
            : _("Its children have returned %s. Multiply each by its probability, and add up."),
        returns);
  else if (box->state.rules->is_negamax)
    sb_explanation_say(
        out, _("Its children have returned %s. Change their signs, and take the highest."),
        returns);
  else
    sb_explanation_say(out,
                       box->at_max
                           ? _("Its children have returned %s, and Max wants the highest value.")
                           : _("Its children have returned %s, and Min wants the lowest value."),
                       returns);
}

static void hint(const Box *box, SbExplanation *out)
{
  switch (box->ask) {
  case SB_TREE_ASK_PAYOFFS:
    sb_induction_explain_aim(&box->state, box->node, out);
    break;
  case SB_TREE_ASK_VALUE:
    hint_at_node(box, out);
    break;
  case SB_TREE_ASK_CUT_KIND:
    sb_explanation_say(out, "%s",
                       _("A cut is named after the bound that the node’s value has reached."));
    break;
  case SB_TREE_ASK_STRATEGY:
    sb_explanation_say(
        out, "%s",
        box->at_max
            ? _("At a Max node, exactly one move with the highest true value belongs to it.")
            : _("Max cannot choose for Min and must be ready for every reply."));
    break;
  case SB_TREE_ASK_DEPTH:
    sb_explanation_say(
        out, "%s",
        _("Count the edges, not the nodes, on the longest path from the root to a leaf."));
    break;
  case SB_TREE_ASK_BEST_MOVE:
    sb_explanation_say(
        out, "%s",
        box->state.rules->prunes
            ? _("Look for the child whose true value equals the root’s. A bound is not a value.")
            : _("Look for the child that has the root’s value."));
    break;
  default:
    hint_at_edge(box, out);
  }
}

static void explain_bound(const SbTreeState *state, guint32 child, gboolean alpha,
                          SbExplanation *out)
{
  const SbVisit *visit = &state->visits[child];
  guint32 origin = sb_tree_state_origin(state, child, alpha);
  SbNumberText bound = sb_exact_show(sb_exact_of(alpha ? visit->alpha : visit->beta));
  if (origin == SB_NO_NODE)
    sb_explanation_say(out, "%s",
                       alpha ? _("No Max node above has secured anything yet, so α is still −∞.")
                             : _("No Min node above has secured anything yet, so β is still ∞."));
  else if (origin == state->tree->shape->parent[child])
    sb_explanation_say(
        out,
        alpha ? _("An earlier move has given the Max node above %s, and that is now its α.")
              : _("An earlier move has given the Min node above %s, and that is now its β."),
        bound.text);
  else
    sb_explanation_say(
        out,
        alpha ? _("Further up, Max has already secured %s. That α is handed down unchanged.")
              : _("Further up, Min has already secured %s. That β is handed down unchanged."),
        bound.text);
}

static void explain_no_cut(const SbTreeState *state, guint32 child, gboolean at_max,
                           SbExplanation *out)
{
  if (sb_tree_turn_of(state->tree, state->rules, child) == 0) {
    sb_explanation_say(
        out, "%s",
        _("A node’s first child is always searched; before that, nothing could justify a cut."));
    return;
  }
  guint32 node = state->tree->shape->parent[child];
  SbLocals locals = sb_tree_state_seen(state, node, sb_tree_state_before(state, child));
  if (sb_tree_is_chance(state->tree, node))
    sb_chance_explain_span(state, child, out);
  else if (state->rules->is_negamax)
    sb_explanation_say(out,
                       _("The node above has %s so far, which is not enough for a cut at β = %s."),
                       SB_FRACTION(locals.value), SB_FRACTION(locals.beta));
  else if (state->rules->strict && locals.value == (at_max ? locals.beta : locals.alpha))
    sb_explanation_say(
        out,
        _("The node above has %s so far, which only equals the bound. The strict rule does not cut on a tie."),
        SB_FRACTION(locals.value));
  else if (at_max)
    sb_explanation_say(
        out,
        _("The Max node above has %s so far, which is still below β = %s, so the search goes on."),
        SB_FRACTION(locals.value), SB_FRACTION(locals.beta));
  else
    sb_explanation_say(
        out,
        _("The Min node above has %s so far, which is still above α = %s, so the search goes on."),
        SB_FRACTION(locals.value), SB_FRACTION(locals.alpha));
}

static void explain_strategy(const SbTreeState *state, guint32 child, gboolean at_max,
                             SbExplanation *out)
{
  guint32 node = state->tree->shape->parent[child];
  g_autofree double *values = sb_tree_minimax_values(state->tree, state->rules, 0);
  if (!state->visits[node].in_strategy)
    sb_explanation_say(out, "%s",
                       _("If Max follows the strategy, the game never reaches the node above."));
  else if (!at_max)
    sb_explanation_say(out, "%s",
                       _("Max cannot choose for Min and must be ready for every reply."));
  else if (values[child] != values[node])
    sb_explanation_say(out, _("This move is worth %s, but Max can get %s here."),
                       SB_FRACTION(values[child]), SB_FRACTION(values[node]));
  else
    sb_explanation_say(
        out,
        _("This move is worth %s, the most that Max can get here. A strategy names exactly one such move."),
        SB_FRACTION(values[child]));
}

static void state_best_move(const SbTreeState *state, guint32 index, SbExplanation *out)
{
  char value[SB_LABEL_SIZE];
  sb_tree_state_show_value(state, 0, value);
  sb_explanation_say(out, _("Move %u secures the root’s value, %s."), index + 1, value);
}

static gboolean has_seeming_tie(const SbTreeState *state)
{
  guint count = 0;
  for (guint32 turn = 0; state->rules->prunes && turn < state->visits[0].n_searched; turn++) {
    guint32 child = sb_tree_child_in_turn(state->tree, state->rules, 0, turn);
    count += state->visits[child].value == state->visits[state->visits[0].best].value;
  }
  return count > 1;
}

static void explain_whole(const SbTreeState *state, SbTreeAsk ask, SbExplanation *out)
{
  guint32 depth = state->tree->shape->height;
  if (ask == SB_TREE_ASK_DEPTH) {
    sb_explanation_say(out,
                       sb_ngettext("The longest path from the root to a leaf has %u edge.",
                                   "The longest path from the root to a leaf has %u edges.", depth),
                       depth);
    return;
  }
  state_best_move(state, sb_shape_index(state->tree->shape, state->visits[0].best), out);
  if (has_seeming_tie(state))
    sb_explanation_say(
        out, "%s",
        _("Another move returns the same number, but that may be only a bound, and the move really worse."));
}

static void explain_skipped(const Box *box, SbExplanation *out)
{
  guint32 cutter = sb_tree_state_searched_ancestor(&box->state, box->node);
  if (box->ask == SB_TREE_ASK_CUT_KIND)
    sb_explanation_say(out, "%s",
                       sb_tree_is_max(box->state.tree, box->state.rules, cutter)
                           ? _("A cut at a Max node is a β-cut.")
                           : _("A cut at a Min node is an α-cut."));
  else if (sb_marking_is_to_come(box->marking,
                                 sb_target_ask(SB_EDGE(box->node), SB_TREE_ASK_REASON)))
    sb_explanation_say(out, "%s", _("The node above stops here, and skips its other children."));
  else
    sb_tree_explain_cut(&box->state, cutter, out);
}

static void give_reason(const Box *box, SbExplanation *out)
{
  const SbTreeState *state = &box->state;
  gboolean is_value = box->ask == SB_TREE_ASK_VALUE || box->ask == SB_TREE_ASK_PAYOFFS;
  if (box->ask == SB_TREE_ASK_DEPTH || box->ask == SB_TREE_ASK_BEST_MOVE)
    explain_whole(state, box->ask, out);
  else if (box->ask == SB_TREE_ASK_STRATEGY)
    explain_strategy(state, box->node, box->at_max, out);
  else if (state->visits[box->node].entered == 0)
    explain_skipped(box, out);
  else if (is_value && box->node == 0 &&
           sb_marking_is_to_come(box->marking, sb_target_ask(SB_WHOLE, SB_TREE_ASK_BEST_MOVE)))
    hint(box, out); /* the full reason names the best move */
  else if (is_value)
    sb_tree_explain_status(state, box->node, out);
  else if (state->rules->is_negamax && box->ask != SB_TREE_ASK_CUT)
    sb_negamax_explain_above(state, box->node, out);
  else if (box->ask == SB_TREE_ASK_ALPHA || box->ask == SB_TREE_ASK_BETA)
    explain_bound(state, box->node, box->ask == SB_TREE_ASK_ALPHA, out);
  else
    explain_no_cut(state, box->node, box->at_max, out);
}

static void object(const Box *box, SbValue slip, SbExplanation *out)
{
  if (box->ask == SB_TREE_ASK_DEPTH &&
      sb_value_number_or(slip, 0) == box->state.tree->shape->height + 1)
    sb_explanation_say(out, "%s", _("That is the number of levels."));
  if (box->ask == SB_TREE_ASK_CUT && sb_value_is_choice(slip, 0))
    sb_explanation_say(out, "%s", _("Is this edge searched at all?"));
  /* A diagnosis says more, and the two together would be too much. */
  if (box->marking->diagnosis == NULL)
    hint(box, out);
}

void sb_tree_help(const SbMarking *marking, const SbField *field, SbHelp help,
                  SbExplanation *explanation)
{
  SbMoment end = sb_solution_end(marking->solution);
  Box box = {sb_tree_state(&end), marking, field->at.ask, field->at.id, field->at.id};
  if (sb_tree_help_with_whole(&box.state, field, help, explanation))
    return;
  if (field->at.part == SB_PART_EDGE)
    box.decider = box.state.tree->shape->parent[box.node];
  box.at_max = sb_tree_is_max(box.state.tree, box.state.rules, box.decider);

  if (help == SB_HELP_PROMPT)
    prompt(&box, explanation);
  else if (help == SB_HELP_HINT)
    hint(&box, explanation);
  else if (help == SB_HELP_OBJECTION)
    object(&box, field->slip, explanation);
  else
    give_reason(&box, explanation);
}

static void list_best_moves(const SbTreeState *state, SbExplanation *out)
{
  const SbShape *shape = state->tree->shape;
  double worst = sb_tree_is_max(state->tree, state->rules, 0) ? -INFINITY : INFINITY;
  g_autofree double *sure = sb_tree_minimax_values(state->tree, state->rules, worst);
  for (guint32 i = 0; i < shape->n_children[0]; i++) {
    if (sure[sb_shape_child(shape, 0, i)] == state->visits[0].value)
      state_best_move(state, i, out);
  }
}

static void list_means(const SbTreeState *state, SbExplanation *out)
{
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint32 i = 0; i < state->tree->shape->n_nodes; i++) {
    guint32 node = state->tree->shape->by_level[i];
    if (!sb_tree_is_chance(state->tree, node) || state->visits[node].n_searched == 0 ||
        state->visits[node].bound != SB_IS)
      continue;
    g_autoptr(SbExplanation) mean = sb_explanation_new();
    sb_chance_explain_value(state, node, mean);
    g_string_append_printf(list, "%s%s", list->len > 0 ? "; " : "", mean->formula);
    double value = state->visits[node].value;
    if (strchr(SB_FRACTION(value), '/') != NULL)
      g_string_append_printf(list, " ≈ %s", SB_SHOW(round(100 * value) / 100));
  }
  if (list->len > 0)
    sb_explanation_say(out, _("The chance nodes, level by level from the left: %s."), list->str);
}

void sb_tree_state_key(const SbMarking *marking, const SbField *first, SbExplanation *explanation)
{
  SbMoment end = sb_solution_end(marking->solution);
  SbTreeState state = sb_tree_state(&end);
  if (sb_tree_help_with_whole(&state, first, SB_HELP_REASON, explanation))
    return;
  if (first->at.ask == SB_TREE_ASK_DEPTH ||
      (first->at.ask == SB_TREE_ASK_BEST_MOVE && state.tree->n_players > 0)) {
    explain_whole(&state, first->at.ask, explanation);
  } else if (first->at.ask == SB_TREE_ASK_BEST_MOVE) {
    list_best_moves(&state, explanation);
  } else if (first->at.ask == SB_TREE_ASK_STRATEGY) {
    sb_explanation_say(
        explanation, "%s",
        _("The thick edges are one such strategy. Of equally good moves, any one is right."));
  } else if (state.rules->prunes) {
    sb_explanation_say(
        explanation,
        _("Leaves read: %s of %s. A bound may be written without its sign, and any edge that a cut skips may be crossed out."),
        SB_COUNT(sb_trace_count(state.trace, SB_TREE_STEP_READ, end.step)),
        SB_COUNT(state.outcome->census.n_ends));
  }
  if (first->at.part != SB_PART_WHOLE && first->at.ask != SB_TREE_ASK_STRATEGY &&
      state.tree->has_chance && state.tree->n_players == 0)
    list_means(&state, explanation);
}
