#include "sb-tree-search.h"

#include "sb-error.h"
#include "sb-i18n.h"
#include "sb-tree-call.h"

/* The local variables of one call. */
typedef struct {
  guint32 node;
  gboolean is_max;
  double alpha;
  double beta;
  SbTreeResult best;
} Call;

static guint32 take_step(SbTreeSearch *search, SbTreeStep kind, guint32 at, const Call *call)
{
  return sb_tree_search_step(
      search,
      (SbStep){.kind = kind, .at = at, .values = {call->best.value, call->alpha, call->beta}});
}

static double decide_bound(SbTreeSearch *search, guint32 child, SbTreeAsk ask, double expected)
{
  SbValue number = {SB_VALUE_NUMBER, .number = sb_exact_of(expected)};
  return sb_value_number_or(sb_run_ask(search->run, SB_EDGE(child), ask, number), expected);
}

static void decide_window(SbTreeSearch *search, guint32 child, double *alpha, double *beta)
{
  if (search->run->decide == NULL || !search->rules->prunes)
    return;
  if (sb_tree_is_negated(search->tree, search->rules, child)) {
    *beta = 0 - decide_bound(search, child, SB_TREE_ASK_ALPHA, 0 - *beta);
    *alpha = 0 - decide_bound(search, child, SB_TREE_ASK_BETA, 0 - *alpha);
  } else {
    *alpha = decide_bound(search, child, SB_TREE_ASK_ALPHA, *alpha);
    *beta = decide_bound(search, child, SB_TREE_ASK_BETA, *beta);
  }
}

gboolean sb_tree_cut_is_due(const SbTreeRules *rules, gboolean is_max, double value, double alpha,
                            double beta)
{
  if (!rules->prunes)
    return FALSE;
  if (rules->strict)
    return is_max ? value > beta : value < alpha;
  return is_max ? value >= beta : value <= alpha;
}

void sb_tree_refuse_unknown(const SbTree *tree, guint32 node, SbRun *run)
{
  g_autofree char *label = sb_tree_node_label(tree, node);
  GError **error = &run->error;
  gboolean is_leaf = tree->shape->n_children[node] == 0;
  if (*error != NULL)
    return;
  run->error_at = SB_NODE(node);
  if (node == 0)
    g_set_error_literal(
        error, SB_ERROR, SB_ERROR_INPUT,
        is_leaf
            ? _("The tree is a single leaf whose value is ?. Give it a value.")
            : _("The depth limit stops at the root, which has no estimate. Give it one or raise the limit."));
  else if (is_leaf)
    g_set_error(
        error, SB_ERROR, SB_ERROR_INPUT,
        _("The search must read a leaf whose value is ? (position %s). Give it a value, or check the direction and the other conventions."),
        label);
  else
    g_set_error(
        error, SB_ERROR, SB_ERROR_INPUT,
        _("The depth limit stops at node %s, which has no estimate. Give it one or raise the limit."),
        label);
}

static SbTreeResult read_leaf(SbTreeSearch *search, Call *call)
{
  double payoff = sb_tree_value(search->tree, search->rules, call->node);
  SbVisit *visit = &search->visits[call->node];
  if (isnan(payoff) && search->run->is_rerun)
    payoff = call->is_max ? INFINITY : -INFINITY; /* of no interest to the parent */
  else if (isnan(payoff))
    sb_tree_refuse_unknown(search->tree, call->node, search->run);
  search->passed += search->tree->shape->size[call->node];
  call->best = (SbTreeResult){payoff, payoff, payoff};
  visit->value = payoff;
  visit->entered = visit->left = take_step(search, SB_TREE_STEP_READ, call->node, call);
  return call->best;
}

static double better(const Call *call, double a, double b)
{
  return call->is_max ? MAX(a, b) : MIN(a, b);
}

/* Takes in a child's result and returns whether the node may stop. */
static gboolean update(SbTreeSearch *search, Call *call, guint32 child, SbTreeResult result)
{
  SbVisit *visit = &search->visits[call->node];
  double *own_bound = call->is_max ? &call->alpha : &call->beta;
  gboolean returns_bound = search->rules->returns == SB_RETURN_OWN_BOUND;

  double value = better(call, returns_bound ? *own_bound : call->best.value, result.value);
  if (visit->n_searched++ == 0 || value != call->best.value)
    visit->best = child;
  call->best = (SbTreeResult){value, better(call, call->best.at_least, result.at_least),
                              better(call, call->best.at_most, result.at_most)};

  gboolean due = sb_tree_cut_is_due(search->rules, call->is_max, value, call->alpha, call->beta);
  if (search->rules->prunes && (returns_bound || !due))
    *own_bound = better(call, *own_bound, result.value);
  take_step(search, SB_TREE_STEP_UPDATE, child, call);
  return due;
}

static gboolean has_entry(const SbTreeSearch *search, SbTarget at, SbTreeAsk ask)
{
  SbValue entry = sb_run_entry(search->run, at, ask);
  return sb_value_is_known(entry) && !sb_value_is_choice(entry, 0);
}

/* Any edge that a cut skips may be crossed out for it, as long as nothing before that one has been
 * filled in. Without windows, though, only the cross itself shows that a later child is meant. */
static guint32 find_crossed_out(const SbTreeSearch *search, guint32 node, guint32 first_turn)
{
  const SbShape *shape = search->tree->shape;
  guint32 first = sb_tree_child_in_turn(search->tree, search->rules, node, first_turn);
  guint32 end = search->rules->asks.windows ? shape->n_children[node] : first_turn + 1;
  guint32 found = SB_NO_NODE;

  for (guint32 turn = first_turn; turn < end && found == SB_NO_NODE; turn++) {
    guint32 child = sb_tree_child_in_turn(search->tree, search->rules, node, turn);
    for (guint32 below = child; below < child + shape->size[child]; below++) {
      if (has_entry(search, SB_EDGE(below), SB_TREE_ASK_ALPHA) ||
          has_entry(search, SB_NODE(below), SB_TREE_ASK_VALUE))
        return first;
      gboolean is_better =
          found == SB_NO_NODE || (has_entry(search, SB_EDGE(below), SB_TREE_ASK_CUT_KIND) &&
                                  !has_entry(search, SB_EDGE(found), SB_TREE_ASK_CUT_KIND));
      if (is_better && has_entry(search, SB_EDGE(below), SB_TREE_ASK_CUT))
        found = below;
    }
  }
  return found != SB_NO_NODE ? found : first;
}

static void decide_reason(SbTreeSearch *search, const Call *call, guint32 edge,
                          gboolean is_optional)
{
  const SbTreeRules *rules = search->rules;
  gboolean is_beta = call->is_max != (rules->misconception == SB_WRONGLY_NAMED);
  SbValue reason = call->is_max
                       ? sb_value_comparison(call->best.value,
                                             rules->strict ? SB_ABOVE : SB_AT_LEAST, call->beta)
                       : sb_value_comparison(call->best.value,
                                             rules->strict ? SB_BELOW : SB_AT_MOST, call->alpha);
  sb_run_decide(search->run, (SbQuestion){sb_target_ask(SB_EDGE(edge), SB_TREE_ASK_CUT_KIND),
                                          sb_value_choice(1 + is_beta), .optional = is_optional});
  sb_run_decide(search->run, (SbQuestion){sb_target_ask(SB_EDGE(edge), SB_TREE_ASK_REASON), reason,
                                          .optional = is_optional});
}

gboolean sb_tree_decide_cut(SbTreeSearch *search, guint32 node, guint32 turn, gboolean due,
                            guint32 *place)
{
  if (search->run->decide == NULL)
    return due;

  const SbShape *shape = search->tree->shape;
  *place = due ? find_crossed_out(search, node, turn)
               : sb_tree_child_in_turn(search->tree, search->rules, node, turn);
  SbQuestion cut = {sb_target_ask(SB_EDGE(*place), SB_TREE_ASK_CUT), sb_value_choice(due),
                    .obvious = turn == 0 && !search->rules->asks.windows};
  if (sb_value_is_choice(sb_run_decide(search->run, cut), 0))
    return FALSE;
  for (; turn < shape->n_children[node]; turn++) {
    guint32 child = sb_tree_child_in_turn(search->tree, search->rules, node, turn);
    for (guint32 below = child; below < child + shape->size[child]; below++) {
      if (below != *place)
        sb_run_decide(search->run, (SbQuestion){sb_target_ask(SB_EDGE(below), SB_TREE_ASK_CUT),
                                                sb_value_choice(1), .optional = TRUE});
    }
  }
  return TRUE;
}

static gboolean decide_cut(SbTreeSearch *search, const Call *call, guint32 turn, gboolean due)
{
  const SbShape *shape = search->tree->shape;
  guint32 place = SB_NO_NODE;
  if (!sb_tree_decide_cut(search, call->node, turn, due, &place))
    return FALSE;
  for (; place != SB_NO_NODE && turn < shape->n_children[call->node]; turn++) {
    guint32 child = sb_tree_child_in_turn(search->tree, search->rules, call->node, turn);
    for (guint32 below = child; below < child + shape->size[child]; below++)
      decide_reason(search, call, below, below != place);
  }
  return TRUE;
}

/* Bends the call as a misconception would, and returns whether that makes a cut due. */
static gboolean go_astray(SbTreeSearch *search, Call *call, guint32 child, gboolean is_last)
{
  const SbTreeRules *rules = search->rules;
  gboolean early = rules->misconception == SB_WRONGLY_EARLY_EVEN_LAST ||
                   (rules->misconception == SB_WRONGLY_EARLY && !is_last);
  double payoff = sb_tree_value(search->tree, rules, child);
  if (!early || !sb_tree_ends_at(search->tree, rules, child) ||
      !sb_tree_cut_is_due(rules, call->is_max, payoff, call->alpha, call->beta))
    return FALSE;
  call->best = (SbTreeResult){payoff, payoff, payoff};
  return TRUE;
}

/* A node that stops leaves its own bound alone. A learner who misses the cut and goes on may have
 * moved it, or have missed the cut because she did not; either follows from her one mistake. */
static void go_past_cut(const SbTreeSearch *search, Call *call, guint32 child)
{
  double *own_bound = call->is_max ? &call->alpha : &call->beta;
  gboolean is_negated = sb_tree_is_negated(search->tree, search->rules, child);
  SbTreeAsk ask = call->is_max != is_negated ? SB_TREE_ASK_ALPHA : SB_TREE_ASK_BETA;
  double written = sb_value_number_or(sb_run_entry(search->run, SB_EDGE(child), ask), NAN);
  if ((is_negated ? -written : written) != *own_bound)
    *own_bound = better(call, *own_bound, call->best.value);
}

static SbTreeResult search_child(SbTreeSearch *search, Call *call, guint32 child)
{
  if (search->rules->misconception == SB_WRONGLY_FORGETFUL) {
    double alpha = call->is_max ? call->best.value : -INFINITY;
    double beta = call->is_max ? INFINITY : call->best.value;
    decide_window(search, child, &alpha, &beta);
    return sb_tree_search_node(search, child, alpha, beta);
  }
  decide_window(search, child, &call->alpha, &call->beta);
  return sb_tree_search_node(search, child, call->alpha, call->beta);
}

/* Returns whether children were skipped. */
static gboolean search_children(SbTreeSearch *search, Call *call)
{
  guint32 count = search->tree->shape->n_children[call->node];
  gboolean due = FALSE;
  gboolean cut = FALSE;
  for (guint32 turn = 0; turn < count && search->run->error == NULL; turn++) {
    guint32 child = sb_tree_child_in_turn(search->tree, search->rules, call->node, turn);
    due = due || (!cut && go_astray(search, call, child, turn + 1 == count));
    cut = cut || (search->rules->prunes && decide_cut(search, call, turn, due));
    if (cut) {
      search->passed += search->tree->shape->size[child];
      continue;
    }
    if (due)
      go_past_cut(search, call, child);
    due = update(search, call, child, search_child(search, call, child));
  }
  return cut;
}

static SbRelation bound_of(SbTreeResult result)
{
  if (result.at_least == result.value && result.at_most == result.value)
    return SB_IS;
  return result.at_most <= result.value ? SB_AT_MOST : SB_AT_LEAST;
}

static SbRelation seen_relation(const SbTreeSearch *search, guint32 node, SbRelation relation)
{
  if (relation == SB_IS || !sb_tree_is_negated(search->tree, search->rules, node))
    return relation;
  return relation == SB_AT_MOST ? SB_AT_LEAST : SB_AT_MOST;
}

static double ask_value(SbTreeSearch *search, guint32 node, double value)
{
  const SbVisit *visit = &search->visits[node];
  SbRelation relation = search->rules->marks_bounds ? visit->bound : SB_IS;
  double seen = sb_tree_seen(search->tree, search->rules, node, value);
  SbQuestion question = {sb_target_ask(SB_NODE(node), SB_TREE_ASK_VALUE),
                         sb_value_bound(seen_relation(search, node, relation), seen)};
  if (search->tree->has_chance)
    question.expected.bound.limit = sb_exact_to_round(seen);
  /* Outside the window, many courses write a bound even where the leaves prove the value. */
  if (value <= visit->alpha)
    question.tolerated = seen_relation(search, node, SB_AT_MOST);
  else if (value >= visit->beta)
    question.tolerated = seen_relation(search, node, SB_AT_LEAST);
  seen = sb_value_number_or(sb_run_decide(search->run, question), seen);
  return sb_tree_seen(search->tree, search->rules, node, seen);
}

SbTreeResult sb_tree_decide_value(SbTreeSearch *search, guint32 node, SbTreeResult result)
{
  search->visits[node].bound = bound_of(result);
  if (search->run->decide != NULL)
    result.value = ask_value(search, node, result.value);
  search->visits[node].value = result.value;
  return result;
}

SbTreeResult sb_tree_search_node(SbTreeSearch *search, guint32 node, double alpha, double beta)
{
  SbVisit *visit = &search->visits[node];
  *visit = (SbVisit){.alpha = alpha, .beta = beta, .best = SB_NO_NODE};
  Call call = {.node = node,
               .is_max = sb_tree_is_max(search->tree, search->rules, node),
               .alpha = alpha,
               .beta = beta};
  if (sb_tree_ends_at(search->tree, search->rules, node))
    return read_leaf(search, &call);
  if (sb_tree_is_chance(search->tree, node))
    return search->at_chance(search, node, alpha, beta);

  double worst = call.is_max ? -INFINITY : INFINITY;
  call.best = (SbTreeResult){worst, worst, worst};
  if (search->rules->returns == SB_RETURN_OWN_BOUND)
    call.best.value = call.is_max ? alpha : beta;
  search->passed++;
  visit->entered = take_step(search, SB_TREE_STEP_ENTER, node, &call);

  gboolean cut = search_children(search, &call);
  SbTreeResult result = call.best;
  if (cut && call.is_max)
    result.at_most = INFINITY;
  else if (cut)
    result.at_least = -INFINITY;
  if (search->rules->returns == SB_RETURN_HARD)
    result.value = CLAMP(result.value, alpha, beta);

  result = sb_tree_decide_value(search, node, result);
  SbTreeStep cut_kind = call.is_max ? SB_TREE_STEP_BETA_CUT : SB_TREE_STEP_ALPHA_CUT;
  visit->left = take_step(search, cut ? cut_kind : SB_TREE_STEP_RETURN, node, &call);
  return result;
}

SbTreeOutcome *sb_tree_outcome_new(const SbTree *tree, const SbTreeRules *rules)
{
  SbTreeOutcome *outcome = g_malloc0(sizeof *outcome + tree->shape->n_nodes * sizeof(SbVisit));
  outcome->rules = *rules;
  outcome->census = sb_tree_census(tree, rules);
  return outcome;
}

void sb_tree_outcome_free(gpointer outcome)
{
  g_free(((SbTreeOutcome *)outcome)->payoffs);
  g_clear_pointer(&((SbTreeOutcome *)outcome)->pieces, g_array_unref);
  g_free(outcome);
}
