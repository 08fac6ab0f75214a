#include "sb-tree-search.h"

#include "sb-error.h"
#include "sb-i18n.h"

typedef struct {
  const SbTree *tree;
  const SbTreeRules *rules;
  SbVisit *visits;
  SbRun *run;
  guint32 passed; /* nodes entered or skipped, for the progress bar */
} Search;

/* What a node returns, and between which values the leaves read so far confine its true one. */
typedef struct {
  double value;
  double at_least;
  double at_most;
} Result;

/* The local variables of one call. */
typedef struct {
  guint32 node;
  gboolean is_max;
  double alpha;
  double beta;
  Result best;
} Call;

static Result search_node(Search *search, guint32 node, double alpha, double beta);

static guint32 take_step(Search *search, SbTreeStep kind, guint32 at, const Call *call)
{
  search->run->done = (double)search->passed / search->tree->shape->n_nodes;
  sb_run_step(
      search->run,
      (SbStep){.kind = kind, .at = at, .values = {call->best.value, call->alpha, call->beta}});
  return (guint32)sb_trace_length(search->run->trace);
}

static double decide(Search *search, SbTarget at, SbTreeAsk ask, double expected)
{
  return sb_run_decide(search->run, (SbQuestion){at, ask, expected});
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

static void refuse_unknown(Search *search, guint32 node)
{
  g_autofree char *label = sb_tree_node_label(search->tree, node);
  GError **error = &search->run->error;
  gboolean is_leaf = search->tree->shape->n_children[node] == 0;
  if (*error != NULL)
    return;
  if (node == 0)
    g_set_error_literal(
        error, SB_ERROR, SB_ERROR_INPUT,
        is_leaf
            ? _("The tree is a single leaf whose value is ?. Give it a value.")
            : _("The depth limit stops at the root, which has no estimate. Give it one or raise the limit."));
  else if (is_leaf)
    g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
                _("The search must read leaf %s, but its value is ?. Give it a value."), label);
  else
    g_set_error(
        error, SB_ERROR, SB_ERROR_INPUT,
        _("The depth limit stops at node %s, which has no estimate. Give it one or raise the limit."),
        label);
}

static Result read_leaf(Search *search, Call *call)
{
  double payoff = search->tree->values[call->node];
  SbVisit *visit = &search->visits[call->node];
  if (isnan(payoff))
    refuse_unknown(search, call->node);
  search->passed += search->tree->shape->size[call->node];
  call->best = (Result){payoff, payoff, payoff};
  visit->value = payoff;
  visit->entered = visit->left = take_step(search, SB_TREE_STEP_READ, call->node, call);
  return call->best;
}

static double better(const Call *call, double a, double b)
{
  return call->is_max ? MAX(a, b) : MIN(a, b);
}

/* Takes in a child's result and returns whether the node may stop. */
static gboolean update(Search *search, Call *call, guint32 child, Result result)
{
  SbVisit *visit = &search->visits[call->node];
  double *own_bound = call->is_max ? &call->alpha : &call->beta;
  gboolean returns_bound = search->rules->returns == SB_RETURN_OWN_BOUND;

  double value = better(call, returns_bound ? *own_bound : call->best.value, result.value);
  if (visit->n_searched++ == 0 || value != call->best.value)
    visit->best = child;
  call->best = (Result){value, better(call, call->best.at_least, result.at_least),
                        better(call, call->best.at_most, result.at_most)};

  gboolean due = sb_tree_cut_is_due(search->rules, call->is_max, value, call->alpha, call->beta);
  if (search->rules->prunes && (returns_bound || !due))
    *own_bound = better(call, *own_bound, result.value);
  take_step(search, SB_TREE_STEP_UPDATE, child, call);
  return due;
}

/* Returns whether children were skipped. */
static gboolean search_children(Search *search, Call *call)
{
  const SbShape *shape = search->tree->shape;
  gboolean due = FALSE;
  gboolean cut = FALSE;
  for (guint32 turn = 0; turn < shape->n_children[call->node]; turn++) {
    if (search->run->error != NULL)
      break;
    guint32 child = sb_tree_child_in_turn(search->tree, search->rules, call->node, turn);
    if (search->rules->prunes && !cut)
      cut = decide(search, SB_EDGE(child), SB_TREE_ASK_CUT, due) != 0;
    if (cut) {
      search->passed += shape->size[child];
      continue;
    }
    if (search->rules->prunes) {
      call->alpha = decide(search, SB_EDGE(child), SB_TREE_ASK_ALPHA, call->alpha);
      call->beta = decide(search, SB_EDGE(child), SB_TREE_ASK_BETA, call->beta);
    }
    due = update(search, call, child, search_node(search, child, call->alpha, call->beta));
  }
  return cut;
}

static SbBound bound_of(Result result)
{
  if (result.at_least == result.value && result.at_most == result.value)
    return SB_BOUND_EXACT;
  return result.at_most <= result.value ? SB_BOUND_AT_MOST : SB_BOUND_AT_LEAST;
}

static Result search_node(Search *search, guint32 node, double alpha, double beta)
{
  SbVisit *visit = &search->visits[node];
  *visit = (SbVisit){.alpha = alpha, .beta = beta, .best = SB_NO_NODE};
  Call call = {.node = node,
               .is_max = sb_tree_is_max(search->tree, search->rules, node),
               .alpha = alpha,
               .beta = beta};
  if (sb_tree_ends_at(search->tree, search->rules, node))
    return read_leaf(search, &call);

  double worst = call.is_max ? -INFINITY : INFINITY;
  call.best = (Result){worst, worst, worst};
  if (search->rules->returns == SB_RETURN_OWN_BOUND)
    call.best.value = call.is_max ? alpha : beta;
  search->passed++;
  visit->entered = take_step(search, SB_TREE_STEP_ENTER, node, &call);

  gboolean cut = search_children(search, &call);
  Result result = call.best;
  if (cut && call.is_max)
    result.at_most = INFINITY;
  else if (cut)
    result.at_least = -INFINITY;
  if (search->rules->returns == SB_RETURN_HARD)
    result.value = CLAMP(result.value, alpha, beta);

  visit->bound = bound_of(result);
  visit->value = result.value = decide(search, SB_NODE(node), SB_TREE_ASK_VALUE, result.value);
  SbTreeStep cut_kind = call.is_max ? SB_TREE_STEP_BETA_CUT : SB_TREE_STEP_ALPHA_CUT;
  visit->left = take_step(search, cut ? cut_kind : SB_TREE_STEP_RETURN, node, &call);
  return result;
}

/* Needs the true values: a move that was good enough for a cut need not be the best one. */
static void mark_strategy(const SbTree *tree, SbTreeOutcome *outcome)
{
  const SbTreeRules *rules = &outcome->rules;
  g_autofree double *values = sb_tree_minimax_values(tree, rules, 0);
  outcome->has_strategy = TRUE;
  outcome->visits[0].in_strategy = TRUE;
  for (guint32 node = 0; node < tree->shape->n_nodes; node++) {
    if (!outcome->visits[node].in_strategy || sb_tree_ends_at(tree, rules, node))
      continue;
    gboolean is_max = sb_tree_is_max(tree, rules, node);
    for (guint32 turn = 0; turn < tree->shape->n_children[node]; turn++) {
      guint32 child = sb_tree_child_in_turn(tree, rules, node, turn);
      if (is_max && values[child] != values[node])
        continue;
      outcome->visits[child].in_strategy = TRUE;
      if (is_max)
        break;
    }
  }
}

gpointer sb_tree_search(const SbProblem *problem, const SbOptions *options, SbRun *run)
{
  const SbTree *tree = sb_tree_of(problem);
  SbTreeOutcome *outcome = g_malloc0(sizeof *outcome + tree->shape->n_nodes * sizeof(SbVisit));
  outcome->rules = sb_tree_rules(options);
  outcome->census = sb_tree_census(tree, &outcome->rules);

  Search search = {tree, &outcome->rules, outcome->visits, run, 0};
  Result result = search_node(&search, 0, -INFINITY, INFINITY);
  if (!sb_run_step(run, (SbStep){.kind = SB_TREE_STEP_DONE, .values = {result.value}}))
    return outcome;

  for (guint32 node = 0; node != SB_NO_NODE; node = outcome->visits[node].best)
    outcome->visits[node].on_main_line = TRUE;
  if (outcome->rules.shows_strategy && outcome->census.all_known)
    mark_strategy(tree, outcome);
  return outcome;
}
