#include "sb-tictactoe.h"

#include "sb-board-horizon.h"
#include "sb-board-topic.h"
#include "sb-tree.h"

static const SbAnswerChoice turns[] = {{"x", N_("X moves"), "X", "x"},
                                       {"o", N_("O moves"), "O", "o0"},
                                       {"over", N_("Game over"), "■", "e-"},
                                       {0}};

static const SbAnswerChoice ends[] = {{"x", N_("X wins"), NULL, "x"},
                                      {"draw", N_("Draw"), NULL, "dr"},
                                      {"o", N_("O wins"), NULL, "o"},
                                      {0}};

static const SbAsk asks[] = {
    [SB_BOARD_ASK_BEST] = {"best-move", N_("Best move"), "", SB_VALUE_SQUARE,
                           .latitude = SB_FEW_ANSWERS, .mistake = N_("Choosing the best move")},
    [SB_BOARD_ASK_END] = {"end", N_("With best play"), "", SB_VALUE_CHOICE, ends,
                          .mistake = N_("Saying how a game ends")},
    [SB_BOARD_ASK_MOVE] = {"move", N_("Move"), "+", SB_VALUE_SQUARE,
                           .mistake = N_("Drawing every move")},
    [SB_BOARD_ASK_TURN] = {"turn", N_("To move"), "X/O", SB_VALUE_CHOICE, turns,
                           .mistake = N_("Seeing who moves, and when a game is over")},
    [SB_BOARD_ASK_VALUE] = {"value", N_("Value"), "", SB_VALUE_NUMBER,
                            .mistake = N_("Finding a board’s value")},
    [SB_BOARD_ASK_ESTIMATE] = {"estimate", N_("Value"), "", SB_VALUE_NUMBER, .is_infinite = TRUE,
                               .mistake = N_("Estimating a board"), .training = "depth=2"},
    {0},
};

static gboolean other_estimate(SbOptions *options)
{
  sb_options_toggle(options, SB_TICTACTOE_ESTIMATE);
  return TRUE;
}

static const SbDiagnosis diagnoses[] = {
    {N_("You seem to overlook a diagonal. It wins just as a row or a column does."),
     SB_BOARD_MISSES_DIAGONALS, NULL, SB_ALL_ASKS},
    {N_("You seem to have swapped the players. X takes the highest value, and O the lowest."),
     SB_BOARD_SWAPS_PLAYERS, NULL, 1 << SB_BOARD_ASK_VALUE | 1 << SB_BOARD_ASK_ESTIMATE},
    {N_("Your numbers fit the other estimate."), 0, other_estimate,
     .advice = N_("Check whether your course counts the open lines or weighs them.")},
    {N_("You seem to count for the player to move. Here every value is X’s, whoever moves."),
     SB_BOARD_COUNTS_FOR_MOVER, NULL, 1 << SB_BOARD_ASK_VALUE | 1 << SB_BOARD_ASK_ESTIMATE},
    {0},
};

static void offer(const SbMarking *marking G_GNUC_UNUSED, const SbField *field, SbOffers *offers)
{
  for (gint value = 1; field->at.ask == SB_BOARD_ASK_VALUE && value >= -1; value--)
    sb_offers_add(offers, SB_SHOW(value), field->at, sb_value_number(value));
}

/* The tab opens on an empty board, whose tree nobody can draw. */
static const SbExample *stand_in(const SbProblem *problem, const SbOptions *options)
{
  const SbPosition *now = &sb_match_of(problem)->now;
  return (now->words[0] | now->words[1]) == 0 && options->values[SB_TICTACTOE_DEPTH] < 0
             ? &problem->topic->examples[1]
             : NULL;
}

/* Early enough for lines to be open, and with few enough boards for a page. */
static SbProblem *generate_for_estimates(SbDraw *draw, const SbGame *game)
{
  gint32 depth = CLAMP(draw->options->values[SB_TICTACTOE_DEPTH], 1, 2);
  sb_options_put(draw->options, SB_TICTACTOE_DEPTH, depth);
  SbMatch *match = NULL;
  while (match == NULL)
    match = sb_board_play_at_random(draw->topic, game, depth == 1 ? 2 : 5, &draw->random);
  return &match->problem;
}

/* The choice must matter, and from three free squares no move wins at once. Hard: only one is best.
 */
static SbProblem *generate_any(SbDraw *draw, GError **error G_GNUC_UNUSED)
{
  SbGame game = sb_board_game(&sb_tictactoe_rules, 3, 3, 3);
  g_auto(SbSolver) solver = {&game, NULL};
  gboolean tricky = draw->options->values[SB_TICTACTOE_WISH_TRICKY];
  guint vacant = (guint)draw->options->values[SB_TICTACTOE_WISH_FREE];
  if (draw->options->values[SB_TICTACTOE_DEPTH] >= 0)
    return generate_for_estimates(draw, &game);

  for (;;) {
    g_autoptr(SbProblem) problem =
        (SbProblem *)sb_board_play_at_random(draw->topic, &game, 9 - vacant, &draw->random);
    g_autofree SbAnalysis *analysis = g_new0(SbAnalysis, 1);
    if (problem == NULL ||
        !sb_analyse_moves(&solver, &sb_match_of(problem)->now, analysis, NULL, NULL))
      continue;

    SbVerdict best = sb_analysis_verdict(analysis);
    guint good = 0;
    for (guint i = 0; i < analysis->n_moves; i++)
      good += analysis->moves[i].verdict.result == best.result;
    if (good < analysis->n_moves && (!tricky || good == 1) &&
        (best.plies > 1 || (!tricky && vacant < 3)))
      return g_steal_pointer(&problem);
  }
}

static guint count_games(const SbGame *game, SbPosition position)
{
  SbMove moves[SB_MAX_MOVES];
  guint games = 0;
  for (guint i = sb_game_moves(game, &position, moves); i-- > 0;) {
    SbPosition after = position;
    game->rules->play(game, &after, moves[i]);
    games += count_games(game, after);
  }
  return MAX(games, 1);
}

#define MOST_GAMES 16 /* side by side on a page */

#define MOST_WINS_IN_SIGHT 3

static gboolean needs_estimates(const SbProblem *problem, const SbOptions *options)
{
  g_autoptr(SbProblem) unfolded = sb_board_to_tree(problem, options, NULL);
  const SbTree *tree = sb_tree_of(unfolded);
  guint n_wins = 0;
  for (guint32 node = 0; node < tree->shape->n_nodes; node++)
    n_wins += isinf(tree->values[node])
                  ? (tree->shape->depth[node] == 1 ? MOST_WINS_IN_SIGHT + 1 : 1)
                  : 0;
  return n_wins <= MOST_WINS_IN_SIGHT;
}

static gboolean is_worth_setting(const SbProblem *problem, SbDraw *draw)
{
  if (draw->options->values[SB_TICTACTOE_DEPTH] >= 0)
    return needs_estimates(problem, draw->options);
  return count_games(&sb_match_of(problem)->game, sb_match_of(problem)->now) <= MOST_GAMES;
}

static SbProblem *generate(SbDraw *draw, GError **error)
{
  return sb_draw_until(draw, generate_any, is_worth_setting, error);
}

static gboolean lay_out(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                        GError **error)
{
  return (options->values[SB_TICTACTOE_DEPTH] >= 0 ? sb_horizon_blank : sb_board_blank)(
      problem, options, blank, error);
}

static void state_terms(const SbProblem *problem, const SbOptions *options, SbExplanation *out)
{
  SbGame game = sb_match_game(sb_match_of(problem), options);
  sb_board_terms(problem, options, out);
  if (game.board.horizon > 0)
    sb_horizon_terms(&game, out);
}

const SbPractice sb_tictactoe_practice = {
    SB_BOARD_PRACTICE,
    .blank = lay_out,
    .terms = state_terms,
    .asks = asks,
    .diagnoses = diagnoses,
    .offer = offer,
    .stand_in = stand_in,
    .code_id = 1,
    .generators = {{generate_any, SB_DIFFICULTIES("free=2", "", "tricky")},
                   {generate, SB_DIFFICULTIES("free=2", "", "free=4 tricky")}},
};
