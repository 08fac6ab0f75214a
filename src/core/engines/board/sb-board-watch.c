/* Watch mode of a board: the Game Tree topic's search, on a tree with a board in every node. */
#include "sb-board-topic.h"

#include "sb-board-horizon.h"
#include "sb-game-tree.h"
#include "sb-tree-explain.h"
#include "sb-tree-scene.h"
#include "sb-tree-solve.h"
#include "sb-tree-state.h"

#include <math.h>
#include <string.h>

#define WIDEST_OPEN_LEVEL 12

const SbChoice sb_board_algorithms[] = {
    {0, "alphabeta", N_("Alpha-Beta")}, {1, "minimax", N_("Minimax")}, {0}};
const SbChoice sb_board_orders[] = {{0, "plain", N_("Reading order")},
                                    {1, "good", N_("Centre first")},
                                    {2, "poor", N_("Edge first")},
                                    {0}};

static void search_tree(const SbMatch *match, const SbOptions *options, SbBoardOutcome *outcome,
                        SbRun *run)
{
  SbUnfolding unfolding = sb_board_unfolding(match, &outcome->game, options);
  SbSolution *search = &outcome->search;
  unfolding.moves = outcome->moves = g_array_new(FALSE, FALSE, sizeof(SbMove));
  outcome->depth = unfolding.depth == G_MAXUINT ? 0 : unfolding.depth;
  search->problem = (SbProblem *)sb_game_tree(&unfolding, &match->now, run->progress, &run->error);
  if (search->problem == NULL)
    return;
  search->trace = run->trace;
  search->options = sb_options_default(sb_tree_options);
  sb_options_put(&search->options, SB_TREE_ALGORITHM, options->values[SB_BOARD_ALGORITHM]);
  /* The exercise has questions of its own, so the tree's are not passed on. */
  SbRun inner = {.trace = run->trace, .progress = run->progress};
  search->outcome = sb_tree_solve(search->problem, &search->options, &inner);
  run->error = inner.error;
}

gpointer sb_board_run(const SbProblem *problem, const SbOptions *options, SbRun *run)
{
  const SbMatch *match = sb_match_of(problem);
  SbBoardOutcome *outcome = g_new0(SbBoardOutcome, 1);
  outcome->game = sb_match_game(match, options);
  g_auto(SbSolver) solver = {&outcome->game, NULL};
  g_autofree char *refusal = sb_board_refuse(&outcome->game, &match->start);
  gboolean is_vast = outcome->game.rules->is_vast;
  if (refusal != NULL)
    sb_run_fail(run, SB_NO_TARGET, "%s", refusal);
  else if (is_vast && run->is_thorough)
    outcome->scores = sb_board_traits(match)->score_all(match, run->progress, &run->error);
  else if (!is_vast || run->decide != NULL)
    sb_analyse_moves(&solver, &match->now, &outcome->analysis, run->progress, &run->error);

  gboolean has_horizon = outcome->game.board.horizon > 0;
  if (run->error == NULL && outcome->scores == NULL &&
      (has_horizon || !sb_trace_is_full(run->trace)))
    search_tree(match, options, outcome, run);
  else
    sb_run_step(run, (SbStep){.kind = SB_TREE_STEP_DONE});
  if (run->error == NULL && run->decide != NULL && has_horizon)
    sb_horizon_decide(match, outcome, run);
  else if (run->error == NULL && run->decide != NULL)
    sb_board_decide(match, outcome, run);
  return outcome;
}

void sb_board_free_outcome(gpointer outcome)
{
  SbBoardOutcome *own = outcome;
  g_clear_pointer(&own->scores, g_array_unref);
  g_clear_pointer(&own->moves, g_array_unref);
  g_clear_pointer(&own->slots, sb_shape_unref);
  g_clear_pointer(&own->search.problem, sb_problem_unref);
  g_clear_pointer(&own->search.outcome, sb_tree_outcome_free);
  g_free(own);
}

/* The same step, of the search on the position's tree. */
static SbMoment inner_moment(const SbMoment *moment)
{
  SbMoment inner = sb_solution_end(&((const SbBoardOutcome *)moment->solution->outcome)->search);
  inner.step = moment->step;
  return inner;
}

static gboolean is_estimated(const SbBoardOutcome *outcome, guint32 node,
                             const SbPosition *position)
{
  return sb_tree_of(outcome->search.problem)->shape->n_children[node] == 0 &&
         outcome->game.rules->result(&outcome->game, position) == SB_UNDECIDED;
}

/* Where the tree is cut off, only a win is certain. */
static gboolean is_proven(const SbBoardOutcome *outcome, double value)
{
  return outcome->depth == 0 ||
         fabs(value) >=
             (sb_board_falls(&outcome->game) || outcome->game.board.horizon > 0 ? INFINITY : 1);
}

/* A bound keeps its own sign, since two signs in a row are hard to read. */
static void mark_as_estimate(const SbBoardOutcome *outcome, SbNodeLook *look)
{
  SbNumberText text;
  SB_SAY(text.text, "%s", look->text);
  gboolean is_bound = g_str_has_prefix(text.text, "≤") || g_str_has_prefix(text.text, "≥");
  if (!is_bound && !is_proven(outcome, sb_number_scan(text.text, SB_COMMA_IS_DECIMAL).value))
    SB_SAY(look->text, "≈%s", text.text);
}

static void look_at_node(const SbScene *scene, guint32 node, SbDetail detail, SbNodeLook *look)
{
  const SbBoardOutcome *outcome = scene->moment->solution->outcome;
  SbMoment inner = inner_moment(scene->moment);
  sb_tree_look(&inner, node, detail, look);
  look->glyph = SB_GLYPH_SQUARE;
  if (scene->tree.followed.part != SB_PART_NONE && look->edge_role != SB_ROLE_OPEN)
    look->edge_text[0] = '\0';
  if (detail != SB_DETAIL_FULL)
    return;
  SbPosition position = sb_board_position_at(scene->moment->solution, node, NULL);
  sb_board_fill_node(&outcome->game, &position, look);
  look->new_square =
      node > 0 ? 1 + sb_board_cell(&outcome->game, g_array_index(outcome->moves, SbMove, node)) : 0;
  if (is_estimated(outcome, node, &position))
    sb_estimate_show(sb_tree_of(inner.problem)->values[node], look->text);
  else if (look->text[0] != '\0' && sb_tree_of(inner.problem)->shape->n_children[node] > 0)
    mark_as_estimate(outcome, look);
}

/* The deepest inner node on the way to what the sentence speaks of. */
static SbTarget node_to_follow(const SbMoment *inner, const SbScene *scene)
{
  const SbShape *shape = scene->tree.shape;
  const SbStep *step = sb_moment_step(inner);
  guint32 node = scene->current.id;
  if (step != NULL && step->kind == SB_TREE_STEP_DONE)
    return scene->interaction->is_projected ? SB_NODE(0) : SB_NO_TARGET;
  return SB_NODE(shape->n_children[node] == 0 && node > 0 ? shape->parent[node] : node);
}

static guint32 end_of_best_line(const SbMoment *inner)
{
  const SbVisit *visits = sb_tree_state(inner).visits;
  guint32 end = 0;
  while (visits[end].best != SB_NO_NODE)
    end = visits[end].best;
  return end;
}

static guint levels_that_fit(const SbShape *shape)
{
  guint levels = 1;
  while (levels < shape->height &&
         shape->level_start[levels + 2] - shape->level_start[levels + 1] <= WIDEST_OPEN_LEVEL)
    levels++;
  return levels;
}

/* The sentences of the search speak of Max and Min. */
static const char *name_side(const SbScene *scene, guint32 depth)
{
  return (sb_match_of(scene->moment->problem)->now.turn + depth) % 2 == 0 ? _("Max") : _("Min");
}

void sb_board_scene(const SbMoment *moment, SbScene *scene)
{
  if (moment->mode == SB_MODE_PRACTISE) {
    (sb_horizon_is_set(moment->marking) ? sb_horizon_scene : sb_board_exercise_scene)(moment,
                                                                                      scene);
    return;
  }
  if (moment->mode != SB_MODE_WATCH) {
    sb_board_add_grid(scene);
    return;
  }
  const SbGame *game = &sb_match_of(moment->problem)->game;
  SbMoment inner = inner_moment(moment);
  SbTreePanel *panel = &scene->tree;
  sb_tree_scene(&inner, scene);
  panel->look = look_at_node;
  panel->level = sb_board_name_level;
  panel->level_note = name_side;
  panel->is_uniform = TRUE;
  panel->board_rows = game->rows;
  panel->board_columns = game->board.columns;
  panel->is_rack = sb_board_falls(game);
  SB_SAY(panel->widest_level, "%s", sb_game_player(game, 1));
  if (((const SbBoardOutcome *)moment->solution->outcome)->game.board.horizon > 0 &&
      scene->interaction->on_screen) {
    SbTarget shown = sb_target_is_in_tree(scene->interaction->focus) ? scene->interaction->focus
                                                                     : scene->current;
    if (shown.part == SB_PART_NONE && moment->step > 0)
      shown = SB_NODE(end_of_best_line(&inner));
    SbPosition position = sb_board_position_at(moment->solution, shown.id, NULL);
    sb_horizon_add_board(scene, &position);
  }
  panel->open_levels = (guint)moment->options->values[SB_BOARD_LEVELS];
  gboolean fits = levels_that_fit(panel->shape) >= panel->shape->height;
  if (panel->open_levels == 0 && fits)
    return;
  if (panel->open_levels < panel->shape->height)
    panel->followed = node_to_follow(&inner, scene);
  if (panel->open_levels == 0)
    panel->open_levels = panel->followed.part != SB_PART_NONE ? 1 : levels_that_fit(panel->shape);
}

static char *describe_node(const SbMoment *moment, guint32 node)
{
  if (node == 0)
    return g_strdup(_("The position"));
  g_autoptr(GString) path = g_string_new(NULL);
  sb_board_position_at(moment->solution, node, path);
  if (!sb_board_falls(&sb_match_of(moment->problem)->game))
    return g_strdup_printf(_("After %s"), path->str);
  return g_strdup_printf(
      strchr(path->str, ',') != NULL ? _("After columns %s") : _("After column %s"), path->str);
}

char *sb_board_describe(const SbScene *scene, SbTarget target)
{
  if (scene->moment->mode == SB_MODE_PRACTISE && !sb_horizon_is_set(scene->moment->marking))
    return sb_board_exercise_describe(scene, target);
  return describe_node(scene->moment, target.id);
}

static void explain_verdict(const SbMatch *match, const SbBoardOutcome *outcome, SbExplanation *out)
{
  const SbAnalysis *analysis = &outcome->analysis;
  SbResult result = analysis->n_moves > 0
                        ? sb_analysis_verdict(analysis).result
                        : outcome->game.rules->result(&outcome->game, &match->now);
  g_string_truncate(out->text, 0);
  if (result == SB_DRAWN)
    sb_explanation_title(out, "%s", _("Draw"));
  else
    sb_explanation_title(out, _("%s Wins"),
                         sb_game_player(&outcome->game, match->now.turn ^ (result == SB_LOST)));
  if (outcome->depth > 0)
    sb_explanation_say(
        out,
        _("The tree stops at depth %u, so its value is only an estimate. This result comes from the exact search."),
        outcome->depth);
  g_autoptr(GString) best = g_string_new(NULL);
  for (guint i = 0; i < analysis->n_moves; i++) {
    if (sb_analysis_is_best(analysis, i))
      g_string_append_printf(best, "%s%s", best->len > 0 ? ", " : "",
                             SB_MOVE(&outcome->game, analysis->moves[i].move));
  }
  if (best->len > 0)
    sb_explanation_say(out,
                       strchr(best->str, ',') != NULL
                           ? _("%s does best with any of these moves: %s.")
                           : _("The best move for %s is %s."),
                       sb_game_player(&outcome->game, match->now.turn), best->str);
  else
    sb_explanation_say(out, "%s", _("The game is over."));
}

static void explain_scores(const SbMatch *match, const GArray *scores, SbExplanation *out)
{
  gint first = g_array_index(scores, gint, 0);
  sb_explanation_title(out, "%s", _("Exact Scores"));
  if (scores->len == 1 && first == 0)
    sb_explanation_say(out, "%s", _("With best play the game is a draw."));
  else if (scores->len == 1)
    sb_explanation_say(out, _("With best play %s wins."),
                       sb_game_player(&match->game, match->now.turn ^ (first < 0)));
  sb_explanation_say(
      out, "%s",
      _("Scores are for the player to move: 0 is a draw, and the faster the win, the higher the score."));
  for (guint i = 0; i < scores->len; i++)
    g_string_append_printf(out->text, "\n%s", SB_SHOW(g_array_index(scores, gint, i)));
}

static void explain_search(const SbMoment *moment, const SbInteraction *interaction,
                           SbExplanation *out)
{
  const SbBoardOutcome *outcome = moment->solution->outcome;
  const SbStep *step = sb_moment_step(moment);
  SbMoment inner = inner_moment(moment);
  gboolean has_focus = sb_target_is_in_tree(interaction->focus);
  SbInteraction in_tree = {has_focus ? interaction->focus : SB_NO_TARGET,
                           .terse = interaction->terse};
  sb_tree_explain(&inner, &in_tree, out);

  if (!has_focus && step == NULL) {
    g_string_truncate(out->text, 0);
    sb_explanation_say(
        out,
        _("%s is Max and wants a high value; %s is Min. The tree opens wherever the search goes."),
        sb_game_player(&outcome->game, 0), sb_game_player(&outcome->game, 1));
    if (!interaction->is_projected)
      sb_explanation_say(out, "%s", _("A double click opens or folds any board."));
    if (outcome->depth > 0)
      sb_explanation_say(
          out,
          _("The tree stops at depth %u. An estimate is marked with ≈, and a bound on one with ≤ or ≥."),
          outcome->depth);
  }
  if (!has_focus && (step == NULL || step->kind > SB_TREE_STEP_READ))
    return;
  guint32 node = has_focus ? interaction->focus.id : step->at;
  SbPosition position = sb_board_position_at(moment->solution, node, NULL);
  g_autofree char *title = describe_node(moment, node);
  sb_explanation_title(out, "%s", title);
  if (is_estimated(outcome, node, &position) && outcome->game.board.horizon > 0) {
    g_string_truncate(out->text, 0);
    sb_horizon_explain(&outcome->game, &position, out);
    return;
  }
  if (is_estimated(outcome, node, &position))
    g_string_printf(out->text,
                    _("The depth limit is reached, so the estimate %s stands in for the value."),
                    SB_SHOW(sb_tree_of(inner.problem)->values[node]));
}

static void explain_best_line(const SbMoment *moment, SbExplanation *out)
{
  SbMoment inner = inner_moment(moment);
  const SbVisit *visits = sb_tree_state(&inner).visits;
  guint32 end = end_of_best_line(&inner);
  g_autoptr(GString) line = g_string_new(NULL);
  sb_board_position_at(moment->solution, end, line);
  g_string_truncate(out->text, 0);
  const SbBoardOutcome *outcome = moment->solution->outcome;
  if (!is_proven(outcome, visits[0].value) && end > 0)
    sb_explanation_title(out, _("The estimate at depth %u is %s"), outcome->depth,
                         SB_SHOW(visits[0].value));
  if (end > 0)
    sb_explanation_say(out, _("The best line found uses these columns, in order: %s."), line->str);
  sb_explanation_say(out, "%s", _("Only ±∞ is proven. Any other value is an estimate."));
}

static void explain_estimated_best(const SbMatch *match, const SbBoardOutcome *outcome,
                                   SbExplanation *out)
{
  g_autoptr(GString) best = g_string_new(NULL);
  for (guint64 moves = sb_horizon_best_moves(match, outcome); moves != 0; moves &= moves - 1)
    g_string_append_printf(best, "%s%s", best->len > 0 ? ", " : "",
                           SB_MOVE(&outcome->game, sb_lowest_bit(moves)));
  g_string_truncate(out->text, 0);
  sb_explanation_title(out, _("The estimate at depth %u is %s"), outcome->depth,
                       SB_SHOW(sb_horizon_value(outcome)));
  if (best->len > 0)
    sb_explanation_say(out, _("By the estimates, %s does best with %s."),
                       sb_game_player(&outcome->game, match->now.turn), best->str);
  sb_explanation_say(out, "%s", _("Only ±∞ is proven. Any other value is an estimate."));
}

void sb_board_explain(const SbMoment *moment, const SbInteraction *interaction,
                      SbExplanation *explanation)
{
  if (moment->mode != SB_MODE_WATCH) {
    sb_board_explain_play(moment, interaction, explanation);
    return;
  }
  const SbBoardOutcome *outcome = moment->solution->outcome;
  gboolean at_end = moment->step == sb_trace_length(moment->solution->trace) &&
                    interaction->focus.part == SB_PART_NONE;
  const SbMatch *match = sb_match_of(moment->problem);
  if (interaction->on_screen &&
      outcome->game.rules->result(&outcome->game, &match->now) != SB_UNDECIDED) {
    sb_explanation_title(explanation, "%s", _("Nothing to Search"));
    sb_explanation_say(explanation, "%s",
                       _("The game is over. Take a move back with Undo, or choose an example."));
    return;
  }
  if (outcome->search.problem != NULL)
    explain_search(moment, interaction, explanation);
  if (outcome->scores != NULL)
    explain_scores(sb_match_of(moment->problem), outcome->scores, explanation);
  else if (at_end && outcome->game.board.horizon > 0)
    explain_estimated_best(sb_match_of(moment->problem), outcome, explanation);
  else if (at_end && (outcome->analysis.n_moves > 0 || !outcome->game.rules->is_vast))
    explain_verdict(sb_match_of(moment->problem), outcome, explanation);
  else if (at_end && outcome->search.problem != NULL)
    explain_best_line(moment, explanation);
}
