#include "sb-board-topic.h"

#include "sb-board-count.h"
#include "sb-board-horizon.h"
#include "sb-lessons.h"
#include "sb-self-check.h"
#include "sb-tictactoe.h"
#include "sb-topics.h"
#include "sb-tree-search.h"

enum { K, TURN, MOVES };

static const SbChoice sides[] = {{0, "x", "X"}, {1, "o", "O"}, {0}};

static const SbChoice estimates[] = {
    {0, "open-lines", N_("Open lines")}, {1, "weighted", N_("Weighted lines")}, {0}};

static gboolean has_limit(const SbOptions *options)
{
  return options->values[SB_TICTACTOE_DEPTH] >= 0;
}

static const SbOption own_options[] = {
    SB_GAME_OPTIONS(sb_opponents, SB_OPPONENT_PERFECT, sides, FALSE),
    SB_BOARD_OPTIONS(9),
    [SB_TICTACTOE_DEPTH] = {SB_NUMBER(9, "depth", N_("Depth limit"), SB_GROUP_METHOD, -1, 0, 9)},
    [SB_TICTACTOE_ESTIMATE] = {SB_CHOICE(10, "estimate", N_("Estimate"), SB_GROUP_METHOD,
                                         estimates),
                               .applies = has_limit},
    [SB_TICTACTOE_WISH_FREE] = {SB_NUMBER(7, "free", N_("Free squares"), SB_GROUP_GENERATOR, 3, 2,
                                          4)},
    [SB_TICTACTOE_WISH_TRICKY] = {SB_FLAG(8, "tricky", N_("One best move, and no win at once"),
                                          SB_GROUP_GENERATOR, FALSE)},
    {0},
};

static const SbParameter parameters[] = {
    [K] = {"k", NULL, N_("In a row to win"), "3|4|5"},
    [TURN] = {"turn", "am zug", N_("First to move"), "x|o"},
    [MOVES] = SB_MOVES_PARAMETER,
    {0},
};

static const SbExample examples[] = {
    {N_("A Poor First Reply"), ".O./.X./...", NULL},
    {N_("Three Squares Left"), "XOX/.O./.XO", NULL},
    {N_("A Fork"), "X.O/.O./..X", NULL},
    {N_("The Empty Board"), ".../.../...", "merge"},
    {N_("Two Moves Deep, with Estimates"), ".../.../...", "merge depth=2 algorithm=minimax"},
    {N_("4×4, Three in a Row"), "..../..../..../....\nk: 3", "merge"},
    {N_("4×4, Four in a Row"), "..../..../..../....", "merge"},
    {N_("5×5, Four in a Row"), "...../...../...../...../.....", "merge"},
    {0},
};

static void write_board(const SbProblem *problem, GString *out)
{
  sb_board_write(&sb_match_of(problem)->game, &sb_match_of(problem)->start, "/", out);
}

static gboolean set_line_length(SbMatch *match, const char *text, GError **error)
{
  guint longest = MAX(match->game.rows, match->game.board.columns);
  gint64 k = 0;
  if (!g_ascii_string_to_signed(text, 10, 1, longest, &k, NULL)) {
    g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
                _("On this board a line can have from 1 to %u squares."), longest);
    return FALSE;
  }
  match->game =
      sb_board_game(&sb_tictactoe_rules, match->game.rows, match->game.board.columns, (guint)k);
  return TRUE;
}

static gboolean set_turn(SbMatch *match, const char *text, GError **error)
{
  for (guint turn = 0; sides[turn].key != NULL; turn++) {
    if (g_ascii_strcasecmp(text, sides[turn].key) == 0) {
      match->start.turn = match->now.turn = turn;
      return TRUE;
    }
  }
  g_set_error(error, SB_ERROR, SB_ERROR_INPUT, _("The option “%s” takes one of %s, not “%s”."),
              parameters[TURN].key, "x|o", text);
  return FALSE;
}

static gboolean set_parameter(SbProblem *problem, guint index, const char *text, GError **error)
{
  SbMatch *match = (SbMatch *)problem;
  if (index == K)
    return set_line_length(match, text, error);
  if (index == TURN)
    return set_turn(match, text, error);
  return sb_match_append_named(match, text, error);
}

static char *get_parameter(const SbProblem *problem, guint index)
{
  const SbMatch *match = sb_match_of(problem);
  return index == K      ? g_strdup_printf("%u", match->game.board.k)
         : index == TURN ? g_strdup(sides[match->start.turn].key)
                         : sb_match_write_moves(match);
}

static gboolean is_implied(const SbProblem *problem, guint index)
{
  const SbMatch *match = sb_match_of(problem);
  if (index == K)
    return match->game.board.k ==
           MIN(MIN(match->game.rows, match->game.board.columns), SB_TICTACTOE_USUAL_LINE);
  return index == TURN && match->start.turn == (sb_count_bits(match->start.words[0]) >
                                                sb_count_bits(match->start.words[1]));
}

static void write_json(const SbSolution *solution, gboolean brief G_GNUC_UNUSED, SbJson *json)
{
  const SbMatch *match = sb_match_of(solution->problem);
  const SbAnalysis *analysis = &((const SbBoardOutcome *)solution->outcome)->analysis;
  SbResult result = analysis->n_moves > 0 ? sb_analysis_verdict(analysis).result
                                          : match->game.rules->result(&match->game, &match->now);
  sb_json_number(json, "value", match->now.turn == 0 ? result : -result);
  sb_json_begin_array(json, "best_moves");
  for (guint i = 0; i < analysis->n_moves; i++) {
    if (sb_analysis_is_best(analysis, i))
      sb_json_count(json, NULL, sb_board_cell(&match->game, analysis->moves[i].move));
  }
  sb_json_end_array(json);
  if (!has_limit(&solution->options))
    return;

  guint64 best = sb_horizon_best_moves(match, solution->outcome);
  sb_json_number(json, "estimate", sb_horizon_value(solution->outcome));
  sb_json_begin_array(json, "estimated_best");
  for (guint cell = 0; cell < match->game.rows * match->game.board.columns; cell++) {
    if (best >> sb_board_bit(&match->game, cell) & 1)
      sb_json_count(json, NULL, cell);
  }
  sb_json_end_array(json);
}

static gboolean count_all(const SbMatch *match, SbBoardCounts *counts, SbProgress *progress,
                          GError **error)
{
  g_autofree char *refusal = sb_board_refuse(&match->game, &match->start);
  if (refusal != NULL)
    g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT, refusal);
  return refusal == NULL && sb_board_count(&match->game, &match->now, counts, progress, error);
}

static gboolean count(const SbProblem *problem, guint threads G_GNUC_UNUSED, SbTally *tallies,
                      SbProgress *progress, GError **error)
{
  const SbMatch *match = sb_match_of(problem);
  SbBoardCounts counts;
  guint64 pruned = 0;
  if (!count_all(match, &counts, progress, error) ||
      !sb_board_count_alpha_beta(&match->game, &match->now, SB_ORDER_PLAIN, &pruned, &(gint){0},
                                 progress, error))
    return FALSE;
  tallies[0] = (SbTally){"positions", _("Positions"), counts.positions};
  tallies[1] = (SbTally){"games", _("Games"), counts.games};
  tallies[2] = (SbTally){"minimax_nodes", _("Nodes of minimax"), counts.minimax_nodes};
  tallies[3] = (SbTally){"alphabeta_nodes", _("Nodes of alpha-beta"), pruned};
  return TRUE;
}

static gboolean compare_orders(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                               SbReport *report, SbProgress *progress, GError **error)
{
  static const struct {
    const char *name;
    SbOrder order;
  } orders[] = {{N_("Alpha-beta, poor order"), SB_ORDER_POOR},
                {N_("Alpha-beta, plain order"), SB_ORDER_PLAIN},
                {N_("Alpha-beta, good order"), SB_ORDER_GOOD}};
  const SbMatch *match = sb_match_of(problem);
  g_auto(SbSolver) solver = {&match->game, NULL};
  gint sign = match->now.turn == 0 ? 1 : -1;
  SbBoardCounts counts;
  SbVerdict verdict;
  sb_progress_stage(progress, 0, 0.7);
  if (!count_all(match, &counts, progress, error) ||
      !sb_solver_judge(&solver, &match->now, &verdict, progress, error))
    return FALSE;
  report->chart.y_label = _("Nodes visited, the root included");
  sb_report_add_bar(report, _("Minimax"), (double)counts.minimax_nodes);
  sb_report_add_row(report, _("Algorithm"), _("Value for X"), _("Nodes"), NULL);
  sb_report_add_row(report, _("Minimax"), SB_SHOW(sign * verdict.result),
                    SB_COUNT(counts.minimax_nodes), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(orders); i++) {
    guint64 nodes = 0;
    gint value = 0;
    sb_progress_publish(progress, report, sizeof *report);
    if (!sb_board_count_alpha_beta(&match->game, &match->now, orders[i].order, &nodes, &value,
                                   progress, error))
      return FALSE;
    sb_report_add_bar(report, _(orders[i].name), (double)nodes);
    sb_report_add_row(report, _(orders[i].name), SB_SHOW(sign * value), SB_COUNT(nodes), NULL);
  }
  return TRUE;
}

static const SbExperiment experiments[] = {
    {N_("Compare the Work"),
     N_("Minimax and alpha-beta always find the same value. How much alpha-beta saves depends on the order of the moves: poor tries the edges first, plain goes in reading order, and good tries the centre and the corners first. These are rules of thumb, so in a single position the poor order can be lucky."),
     compare_orders, .key = "work"},
    SB_SELF_CHECK_EXPERIMENT,
    {0},
};

/* "3x3:3" */
static char *get_board(const SbProblem *problem)
{
  const SbGame *game = &sb_match_of(problem)->game;
  return g_strdup_printf("%ux%u:%u", game->board.columns, game->rows, game->board.k);
}

static SbProblem *set_board(const SbProblem *problem, const char *text, GError **error)
{
  if (!g_regex_match_simple("^([3-5])x\\1:[1-5]$", text, 0, 0) || text[4] > text[0]) {
    g_set_error(error, SB_ERROR, SB_ERROR_LIMIT,
                _("The limit for this board is %u squares a side."), SB_TICTACTOE_MAX_SIDE);
    return NULL;
  }
  guint side = (guint)g_ascii_digit_value(text[0]);
  SbGame game = sb_board_game(&sb_tictactoe_rules, side, side, (guint)g_ascii_digit_value(text[4]));
  return &sb_match_new(problem->topic, &game, &(SbPosition){0})->problem;
}

static char *describe_board(const SbProblem *problem)
{
  const SbGame *game = &sb_match_of(problem)->game;
  return g_strdup_printf(_("%u×%u, %u in a row"), game->board.columns, game->rows, game->board.k);
}

static const SbDial dials[] = {{"board", get_board, set_board, describe_board}, {0}};

static const SbTransform transforms[] = {
    {"new-game", sb_match_on_empty_board},
    {"play-again", sb_match_again, sb_match_refuse_again},
    {"before-mistake", .refuse = sb_match_refuse_unfinished, .adjust = sb_match_show_analysis,
     .apply_at = sb_match_before_mistake, .is_useful = sb_match_has_mistake},
    {"game-tree", sb_board_to_tree},
    {0},
};

static const SbExample opening = {"", ".../.../...", "merge analysis opponent=medium"};

const SbTopic sb_tictactoe_topic = {
    .name = "tictactoe",
    .title = N_("Tic-Tac-Toe"),
    .syntax = N_("Rows of X, O and dots, split by / or lines, as in XO./.X./..O; up to 5×5."),
    .options = own_options,
    .examples = examples,
    .lessons = sb_tictactoe_lessons,
    .opening = &opening,
    .transforms = transforms,
    .dials = dials,
    .practice = &sb_tictactoe_practice,
    .editing = &sb_board_editing,
    .experiments = experiments,
    .parameters = parameters,
    .game_tree = &sb_tree_topic,
    .forms = sb_tictactoe_forms,
    .measure = sb_board_measure,
    .write = write_board,
    .set_parameter = set_parameter,
    .get_parameter = get_parameter,
    .is_implied = is_implied,
    .run = sb_board_run,
    .key_steps = SB_TREE_KEY_STEPS,
    .free_outcome = sb_board_free_outcome,
    .scene = sb_board_scene,
    .explain = sb_board_explain,
    .describe = sb_board_describe,
    .write_json = write_json,
    .count = count,
};
