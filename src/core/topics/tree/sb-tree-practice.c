#include "sb-tree-practice.h"

#include "sb-error.h"
#include "sb-i18n.h"
#include "sb-tree-induction.h"
#include "sb-tree-scene.h"
#include "sb-tree-variation.h"

#include <math.h>

static const SbAnswerChoice cuts[] = {
    {"no", N_("No cut"), "", "n0"}, {"yes", N_("Cut"), "✂", "xyjcs1"}, {0}};
static const SbAnswerChoice cut_kinds[] = {{"no", N_("No cut"), "", "n0"},
                                           {"alpha", N_("α-cut"), "α", "a"},
                                           {"beta", N_("β-cut"), "β", "b"},
                                           {0}};
static const SbAnswerChoice in_strategy[] = {
    {"no", N_("Not in the strategy"), "", "n0"}, {"yes", N_("In the strategy"), "★", "xyjs1"}, {0}};

#define MISTAKEN_X N_("Reasoning about an unknown leaf")
#define MISTAKEN_WINDOWS N_("Passing α and β down")

static const SbAsk asks[] = {
    [SB_TREE_ASK_VALUE] = {"value", N_("Value"), "", SB_VALUE_BOUND, .is_infinite = TRUE,
                           .mistake = N_("Finding a node’s value"), .training = "ask-values"},
    [SB_TREE_ASK_ALPHA] = {"alpha", "α", "α", SB_VALUE_NUMBER, .is_infinite = TRUE,
                           .mistake = MISTAKEN_WINDOWS,
                           .training = "algorithm=alphabeta ask-windows"},
    [SB_TREE_ASK_BETA] = {"beta", "β", "β", SB_VALUE_NUMBER, .is_infinite = TRUE,
                          .mistake = MISTAKEN_WINDOWS,
                          .training = "algorithm=alphabeta ask-windows"},
    [SB_TREE_ASK_CUT] = {"cut", N_("Cut"), "", SB_VALUE_CHOICE, cuts, TRUE,
                         .hides_behind = SB_TREE_ASK_ALPHA, .weight = 3,
                         .mistake = N_("Seeing where a cut falls"),
                         .training = "algorithm=alphabeta ask-cuts"},
    [SB_TREE_ASK_CUT_KIND] = {"cut-kind", N_("Kind of cut"), "α/β", SB_VALUE_CHOICE, cut_kinds,
                              .mistake = N_("Telling α-cuts from β-cuts"),
                              .training = "algorithm=alphabeta ask-reasons"},
    [SB_TREE_ASK_REASON] = {"reason", N_("Reason"), "≤ ≥", SB_VALUE_COMPARISON,
                            .mistake = N_("Justifying a cut"),
                            .training = "algorithm=alphabeta ask-reasons"},
    [SB_TREE_ASK_STRATEGY] = {"strategy", N_("Strategy"), "", SB_VALUE_CHOICE, in_strategy, TRUE,
                              .latitude = SB_MANY_ANSWERS,
                              .mistake = N_("Marking an optimal strategy"),
                              .training = "ask-strategy"},
    [SB_TREE_ASK_DEPTH] = {"depth", N_("Depth"), "", SB_VALUE_NUMBER,
                           .mistake = N_("Counting a tree’s depth"), .training = "ask-depth"},
    [SB_TREE_ASK_BEST_MOVE] = {"best-move", N_("Best move"), "", SB_VALUE_NUMBER,
                               .latitude = SB_FEW_ANSWERS, .mistake = N_("Choosing the best move"),
                               .training = "ask-best-move"},
    [SB_TREE_ASK_PAYOFFS] = {"payoffs", N_("Payoffs"), "", SB_VALUE_TUPLE,
                             .mistake = N_("Finding a node’s payoffs"),
                             .training = "kind=three-players ask-values"},
    [SB_TREE_ASK_LEAVES] = {"leaves", N_("Leaves read"), "", SB_VALUE_TUPLE, .width = 9,
                            .mistake = N_("Listing the leaves read"),
                            .training = "algorithm=alphabeta ask-leaves"},
    [SB_TREE_ASK_MAIN_LINE] = {"main-line", N_("Main line"), "", SB_VALUE_TUPLE, .width = 4,
                               .latitude = SB_MANY_ANSWERS,
                               .mistake = N_("Following the main line"),
                               .training = "ask-main-line"},
    [SB_TREE_ASK_X_SKIPPED] = {"x-skipped", "x ∈", "", SB_VALUE_INTERVAL, .width = 4,
                               .mistake = MISTAKEN_X,
                               .training = "algorithm=alphabeta kind=unknown"},
    [SB_TREE_ASK_X_BEST] = {"x-best", "x ∈", "", SB_VALUE_INTERVAL, .width = 4,
                            .mistake = MISTAKEN_X, .training = "algorithm=alphabeta kind=unknown"},
    [SB_TREE_ASK_ROUND] = {"round", N_("Values"), "", SB_VALUE_TUPLE, .width = 8,
                           .mistake = N_("Deepening step by step"),
                           .training = "algorithm=alphabeta task=deepen"},
    [SB_TREE_N_ASKS] = {0},
};

static gboolean other_cut_rule(SbOptions *options)
{
  sb_options_toggle(options, SB_TREE_CUT);
  return TRUE;
}

static gboolean other_direction(SbOptions *options)
{
  sb_options_toggle(options, SB_TREE_DIRECTION);
  return TRUE;
}

static gboolean other_view(SbOptions *options)
{
  sb_options_toggle(options, SB_TREE_VIEW);
  return TRUE;
}

static gboolean returning(SbOptions *options, SbReturn returns)
{
  gboolean differs = options->values[SB_TREE_VALUES] != (gint32)returns;
  sb_options_put(options, SB_TREE_VALUES, returns);
  return differs;
}

static gboolean soft(SbOptions *options)
{
  return returning(options, SB_RETURN_SOFT);
}

static gboolean own_bound(SbOptions *options)
{
  return returning(options, SB_RETURN_OWN_BOUND);
}

static gboolean hard(SbOptions *options)
{
  return returning(options, SB_RETURN_HARD);
}

#define CUT_TOO_EARLY                                                                              \
  N_("You seem to cut before reading the leaf that justifies the cut. That leaf is read; only the children after it are skipped.")

#define AT_CUTS (1 << SB_TREE_ASK_CUT)
#define AT_PAYOFFS (1 << SB_TREE_ASK_PAYOFFS)
#define AT_VALUES (1 << SB_TREE_ASK_VALUE)
#define AT_WINDOWS (1 << SB_TREE_ASK_ALPHA | 1 << SB_TREE_ASK_BETA)

/* Of two that fit equally well, the earlier is named. */
static const SbDiagnosis diagnoses[] = {
    {N_("Your answers fit the other cut rule."), 0, other_cut_rule, AT_CUTS,
     .advice = N_("Check under Conventions whether your course cuts at α ≥ β or only at α > β.")},
    {N_("You seem to have named the cuts the wrong way round. An α-cut happens at a Min node, a β-cut at a Max node."),
     SB_WRONGLY_NAMED, NULL, 1 << SB_TREE_ASK_CUT_KIND},
    {N_("You seem not to pass bounds further down, and so miss deep cuts. A node hands on both α and β as it was given them, unless it has improved its own."),
     SB_WRONGLY_FORGETFUL, NULL, AT_WINDOWS},
    {CUT_TOO_EARLY, SB_WRONGLY_EARLY, NULL, AT_CUTS},
    {CUT_TOO_EARLY, SB_WRONGLY_EARLY_EVEN_LAST, NULL, AT_CUTS},
    {N_("Your answers fit a search in the other direction."), 0, other_direction,
     .advice = N_("Check the direction under Conventions.")},
    {N_("Your values fit the convention that a node returns the best child value seen (soft)."), 0,
     soft, AT_VALUES, .advice = N_("Check it under Conventions.")},
    {N_("Your values fit the convention that a node returns its own α or β."), 0, own_bound,
     AT_VALUES, .advice = N_("Check it under Conventions.")},
    {N_("Your values fit the convention that a node returns a value within its window (hard)."), 0,
     hard, AT_VALUES, .advice = N_("Check it under Conventions.")},
    {N_("You seem to have swapped Min and Max. Max takes the highest value and Min the lowest; the levels are named on the left."),
     SB_WRONGLY_SWAPPED, NULL, AT_VALUES},
    {N_("Your signs fit the other way of writing values."), 0, other_view,
     .advice = N_(
         "Check under Conventions whether they are written as Max sees them or as the mover does.")},
    {N_("You seem to take the plain mean at a chance node. Each child counts as much as the probability on its edge."),
     SB_WRONGLY_UNWEIGHTED, NULL, AT_VALUES},
    {N_("You seem to just add up the children of a chance node. Multiply each by its probability first."),
     SB_WRONGLY_UNDIVIDED, NULL, AT_VALUES},
    {N_("You seem to treat chance as an opponent. It does not choose the worst child; all of them count."),
     SB_WRONGLY_PESSIMISTIC, NULL, AT_VALUES},
    {N_("You seem to let every player go by the first number. Each looks only at her own payoff."),
     SB_WRONGLY_ALL_FOR_ONE, NULL, AT_PAYOFFS},
    {N_("You seem to let the others keep player 1’s payoff low. They do not care about it; each wants her own to be high."),
     SB_WRONGLY_SPITEFUL, NULL, AT_PAYOFFS},
    {N_("On a tie you seem to take the last move. Here the first one is taken."),
     SB_WRONGLY_LAST_ON_TIE, NULL, AT_PAYOFFS},
    {0},
};

static void add_subtree(const SbTree *tree, const SbTreeRules *rules, guint32 node, SbBlank *blank)
{
  if (sb_tree_ends_at(tree, rules, node))
    return;
  for (guint32 turn = 0; turn < tree->shape->n_children[node]; turn++) {
    guint32 child = sb_tree_child_in_turn(tree, rules, node, turn);
    if (rules->asks.cuts)
      sb_blank_add(blank, SB_EDGE(child), SB_TREE_ASK_CUT);
    if (rules->asks.reasons) {
      sb_blank_join(blank, SB_EDGE(child), SB_TREE_ASK_CUT_KIND);
      sb_blank_join(blank, SB_EDGE(child), SB_TREE_ASK_REASON);
    }
    if (rules->asks.windows) {
      sb_blank_add(blank, SB_EDGE(child), SB_TREE_ASK_ALPHA);
      sb_blank_join(blank, SB_EDGE(child), SB_TREE_ASK_BETA);
    }
    add_subtree(tree, rules, child, blank);
  }
  if (rules->asks.values)
    sb_blank_add(blank, SB_NODE(node),
                 tree->n_players > 0 ? SB_TREE_ASK_PAYOFFS : SB_TREE_ASK_VALUE);
}

/* A round number above all in the tree, for examples that cannot be answers. */
static double spare_number(const SbTree *tree)
{
  double highest = 10;
  for (guint32 node = 0; node < tree->shape->n_nodes; node++) {
    if (isfinite(tree->values[node]))
      highest = MAX(highest, tree->values[node]);
  }
  return 10 * floor(highest / 10) + 10;
}

static const char *search_title(const SbTree *tree, const SbTreeRules *rules)
{
  if (rules->prunes)
    return _("Search with alpha-beta");
  return tree->n_players > 0 ? _("Backward induction")
         : tree->has_chance  ? _("Expected values")
                             : _("Minimax values");
}

static const char *search_task(const SbTree *tree, const SbTreeRules *rules)
{
  if (tree->n_players > 0)
    return _("Write into each node the payoffs that result from there.");
  if (tree->has_chance && !rules->prunes)
    return _("Write its value into each node.");
  if (!rules->prunes)
    return _("Write the minimax value into each node.");
  if (rules->asks.windows && rules->asks.values)
    return _(
        "Search with alpha-beta: write the (α, β) that is passed down on each edge, and the values into the nodes.");
  if (rules->asks.windows)
    return _("Search with alpha-beta, and write the (α, β) that is passed down on each edge.");
  return rules->asks.values
             ? _("Search with alpha-beta, and write the value into each node that is searched.")
             : NULL;
}

static void add_search(const SbTree *tree, const SbTreeRules *rules, SbBlank *blank)
{
  guint points =
      2 * rules->asks.values + 2 * rules->asks.windows + rules->asks.cuts + rules->asks.reasons;
  if (points == 0)
    return;
  sb_blank_begin(blank, search_title(tree, rules), rules->prunes ? points : 4,
                 search_task(tree, rules))
      ->has_figure = TRUE;
  if (rules->asks.reasons)
    sb_blank_say(
        blank, "%s",
        _("Cross out the edge at each cut, name the cut α or β, and justify it with a comparison."));
  else if (rules->asks.cuts)
    sb_blank_say(blank, "%s",
                 rules->asks.windows || rules->asks.values
                     ? _("Cross out the edge at each cut.")
                     : _("Cross out the leaves that alpha-beta does not read."));

  if (rules->prunes && tree->has_chance && tree->range.is_known)
    sb_blank_say(blank, _("All leaves are known to lie between %s and %s."),
                 SB_FRACTION(tree->range.low), SB_FRACTION(tree->range.high));

  double spare = spare_number(tree);
  char window[SB_LABEL_SIZE];
  sb_tree_show_window(spare + 10, INFINITY, window);
  double payoffs[SB_TREE_MAX_PLAYERS] = {spare, spare + 10, spare + 20, spare + 30};
  if (tree->n_players > 0)
    sb_tree_show_payoffs(tree, payoffs, window);
  if (tree->n_players > 0)
    sb_blank_example(blank, _("an entry such as %s in each node"), window);
  else if (rules->asks.windows && rules->asks.reasons)
    sb_blank_example(blank, _("%s on an edge; at a cut, “α: %s ≤ %s”"), window, SB_SHOW(spare),
                     SB_SHOW(spare + 10));
  else if (rules->asks.reasons)
    sb_blank_example(blank, _("at a cut, “α: %s ≤ %s”"), SB_SHOW(spare), SB_SHOW(spare + 10));
  else if (rules->asks.windows)
    sb_blank_example(blank, _("%s on an edge"), window);
  else if (rules->asks.values)
    sb_blank_example(blank, "%s", _("a number in each node"));
  else
    sb_blank_example(blank, "%s", _("two short strokes across an edge"));
  add_subtree(tree, rules, 0, blank);
}

static void add_strategy(const SbTree *tree, const SbTreeRules *rules, SbBlank *blank)
{
  sb_blank_begin(
      blank, _("Optimal strategy"), 2,
      _("Mark the edges of an optimal strategy for Max: one best move wherever Max is to move, and every reply of Min."));
  sb_blank_example(blank, "%s", _("an edge traced with a thick line"));
  for (guint32 node = 1; node < tree->shape->n_nodes; node++) {
    if (tree->shape->depth[node] <= rules->depth_limit)
      sb_blank_add(blank, SB_EDGE(node), SB_TREE_ASK_STRATEGY);
  }
}

static gboolean lay_out(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                        GError **error)
{
  const SbTree *tree = sb_tree_of(problem);
  SbTreeRules rules = sb_tree_rules_for(tree, options);
  if (tree->shape->n_nodes > SB_TREE_MAX_PRACTICE_NODES) {
    g_set_error(error, SB_ERROR, SB_ERROR_LIMIT,
                _("A tree to practise on can have at most %s nodes."),
                SB_COUNT(SB_TREE_MAX_PRACTICE_NODES));
    return FALSE;
  }
  if (rules.reorders) {
    const char *refusal = sb_tree_refuse_reordering(tree, &rules);
    sb_blank_begin(
        blank, _("The best order"), 3,
        _("Reorder the children of the nodes so that alpha-beta reads as few leaves as possible."))
        ->lines = 12;
    sb_blank_example(blank, "%s", _("the tree drawn again, in its new order"));
    return refusal == NULL || sb_blank_refuse(refusal, error);
  }

  if (rules.deepens)
    return sb_tree_add_rounds(tree, &rules, blank, error);
  if (tree->has_x && sb_tree_add_cases(tree, &rules, blank))
    return TRUE;

  if (rules.asks.depth) {
    sb_blank_begin(
        blank, _("Depth"), 1,
        _("How deep is the tree? Count the edges on the longest way from the root to a leaf."));
    sb_blank_add(blank, SB_WHOLE, SB_TREE_ASK_DEPTH);
  }
  if (sb_tree_ends_at(tree, &rules, 0))
    return TRUE;
  add_search(tree, &rules, blank);
  sb_tree_add_summaries(tree, &rules, blank);
  if (sb_tree_asks_strategy(tree, &rules))
    add_strategy(tree, &rules, blank);
  return TRUE;
}

static void state_kind(const SbTree *tree, const SbTreeRules *rules, SbExplanation *out)
{
  if (tree->has_chance)
    sb_explanation_say(
        out, "%s",
        rules->shapes == SB_SHAPES_TRIANGLES
            ? _("Circles are chance nodes. Give fractions, or round to two places.")
            : _("Hexagons are chance nodes. Give fractions, or round to two places."));

  if (rules->is_negamax)
    sb_explanation_say(
        out, "%s",
        _("All numbers, the leaves too, are written as the player to move sees them (negamax)."));
  if (rules->deepens)
    sb_explanation_say(
        out, "%s",
        _("After each round, every node’s children are sorted by what they returned, the best first. Ties and skipped children keep their order."));
  if (tree->has_x) {
    g_autoptr(SbBlank) about_x = sb_blank_new();
    if (!sb_tree_add_cases(tree, rules, about_x))
      sb_explanation_say(out, _("Take x = %s."), SB_FRACTION(rules->x));
  }
}

static void state_terms(const SbProblem *problem, const SbOptions *options, SbExplanation *out)
{
  static const char *const shapes[] = {
      N_("Squares are Max nodes and circles Min nodes."),
      N_("Circles are Max nodes and squares Min nodes."),
      N_("Triangles that point up are Max nodes, the others Min nodes.")};
  static const char *const returns[] = {
      N_("A node returns the best child value that it has seen."),
      N_("A Max node returns its α and a Min node its β."),
      N_("A node returns its best child value, clamped to its window.")};
  const SbTree *tree = sb_tree_of(problem);
  SbTreeRules rules = sb_tree_rules_for(tree, options);
  sb_explanation_say(
      out, "%s",
      tree->n_players > 0
          ? _("Each leaf has a payoff for every player. Whoever moves takes the child with the most for herself, the first on a tie.")
          : _(shapes[rules.shapes]));
  state_kind(tree, &rules, out);
  if (rules.depth_limit != G_MAXUINT32 && !rules.deepens)
    sb_explanation_say(out, _("At depth %u the search stops and takes the estimates, marked ~."),
                       rules.depth_limit);
  if (!rules.prunes)
    return;
  sb_explanation_say(out, "%s",
                     rules.right_to_left ? _("Children are searched from right to left.")
                                         : _("Children are searched from left to right."));
  sb_explanation_say(out, "%s",
                     rules.strict ? _("A cut needs α > β; a tie does not cut.")
                                  : _("A cut falls as soon as α ≥ β."));
  sb_explanation_say(out, "%s", _(returns[rules.returns]));
}

/* Only boxes that stay empty come here: the step is that of the cut that rules them out. */
static guint64 step_of(const SbSolution *solution, SbTarget field)
{
  SbMoment end = sb_solution_end(solution);
  SbTreeState state = sb_tree_state(&end);
  if (field.ask == SB_TREE_ASK_STRATEGY || field.part == SB_PART_WHOLE)
    return end.step;
  const SbVisit *visit = &state.visits[sb_tree_state_searched_ancestor(&state, field.id)];
  return state.visits[field.id].entered != 0 ? visit->entered : visit->left;
}

/* Stored answers may have a cut's kind in place of the cut, and no "no cut" on a first child. */
static void upgrade(SbDocument *document, SbStyle style)
{
  g_autoptr(GArray) stored = g_array_ref(document->answers[style]);
  SbAnswers **answers = &document->answers[style];
  gboolean guides_cuts = style == SB_STYLE_GUIDED && sb_tree_rules(&document->options).asks.cuts;

  for (guint i = 0; i < stored->len; i++) {
    SbEntry entry = g_array_index(stored, SbEntry, i);
    SbTarget cut = sb_target_ask(entry.at, SB_TREE_ASK_CUT);
    if (sb_answers_get(*answers, cut).kind != SB_VALUE_NONE)
      continue;
    if (entry.at.ask == SB_TREE_ASK_ALPHA && guides_cuts &&
        sb_answers_get(stored, sb_target_ask(cut, SB_TREE_ASK_CUT_KIND)).kind == SB_VALUE_NONE)
      sb_answers_put(answers, cut, sb_value_choice(0));
    if (entry.at.ask != SB_TREE_ASK_CUT_KIND)
      continue;
    sb_answers_put(answers, cut,
                   sb_value_is_known(entry.value) ? sb_value_choice(entry.value.choice != 0)
                                                  : entry.value);
  }
}

static const char *title_of(const SbProblem *problem)
{
  const SbTree *tree = sb_tree_of(problem);
  if (tree->n_players > 0)
    return _("Game Tree with Payoffs");
  return tree->has_chance ? _("Game Tree with Chance") : NULL;
}

#define EASY "branching=2 shape=uniform lowest=1 highest=9 ties=no"
#define HARD "tree-depth=4 leaves=14 deep-cut=yes"

const SbPractice sb_tree_practice = {
    .asks = asks,
    .diagnoses = diagnoses,
    .rearrangement = &sb_tree_reordering,
    .blank = lay_out,
    .title = title_of,
    .terms = state_terms,
    .help = sb_tree_help,
    .key = sb_tree_state_key,
    .step_of = step_of,
    .is_offered = sb_tree_is_offered,
    .vary = sb_tree_vary,
    .form_settings = "ask-reasons=no",
    .offer = sb_tree_offer,
    .click = sb_tree_click,
    .upgrade = upgrade,
    .code_id = 0,
    /* With two children at the root, an α-cut would always make the first move the best. */
    .generators = {{sb_tree_generate_first, SB_DIFFICULTIES(EASY, "", HARD)},
                   {sb_tree_generate_second, SB_DIFFICULTIES(EASY " cuts=some", "", HARD),
                    "ask-reasons"}},
};
