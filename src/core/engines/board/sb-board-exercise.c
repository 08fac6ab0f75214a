#include "sb-board-exercise.h"

#include "sb-square.h"

#include <math.h>

#define MAX_FREE 4
#define FEWEST_DISCS 14
#define LONGEST_LINE 9 /* of best play that is searched for */

SbValue sb_board_answer_of(const SbGame *game, SbMove move)
{
  guint column = move / (game->rows + 1);
  if (sb_board_falls(game))
    return sb_value_number(column + 1);
  return sb_value_square(sb_square(column, move % (game->rows + 1)));
}

SbMove sb_board_move_of(const SbGame *game, guint64 candidates, SbValue answer)
{
  for (; candidates != 0; candidates &= candidates - 1) {
    if (sb_value_is(answer, sb_board_answer_of(game, sb_lowest_bit(candidates))))
      return sb_lowest_bit(candidates);
  }
  return SB_BOARD_NO_MOVE;
}

static void add_slots(GArray *parents, guint32 parent, guint vacant)
{
  guint32 slot = parents->len;
  g_array_append_val(parents, parent);
  for (guint i = 0; i < vacant; i++)
    add_slots(parents, slot, vacant - 1);
}

/* NULL if the position is too early for its tree to be built by hand. */
static SbShape *slots_of(const SbMatch *match)
{
  guint vacant = sb_count_bits(sb_board_free(&match->game, &match->now));
  if (sb_board_falls(&match->game) || vacant > MAX_FREE)
    return NULL;
  GArray *parents = g_array_new(FALSE, FALSE, sizeof(guint32));
  add_slots(parents, SB_NO_NODE, vacant);
  guint32 count = parents->len;
  return sb_shape_new(count, (guint32 *)g_array_free(parents, FALSE), NULL);
}

SbTarget sb_board_turn_box(guint32 slot)
{
  return sb_target_ask(slot > 0 ? SB_EDGE(slot) : SB_WHOLE, SB_BOARD_ASK_TURN);
}

static void add_moves(const SbShape *slots, guint32 slot, SbBlank *blank)
{
  sb_blank_add(blank, sb_board_turn_box(slot), SB_BOARD_ASK_TURN);
  for (guint32 i = 0; i < slots->n_children[slot]; i++)
    sb_blank_add(blank, SB_EDGE(sb_shape_child(slots, slot, i)), SB_BOARD_ASK_MOVE);
  for (guint32 i = 0; i < slots->n_children[slot]; i++)
    add_moves(slots, sb_shape_child(slots, slot, i), blank);
}

static void add_values(const SbShape *slots, guint32 slot, SbBlank *blank)
{
  for (guint32 i = 0; i < slots->n_children[slot]; i++)
    add_values(slots, sb_shape_child(slots, slot, i), blank);
  sb_blank_add(blank, SB_NODE(slot), SB_BOARD_ASK_VALUE);
}

static void add_tree(const SbShape *slots, SbBlank *blank)
{
  SbBlankPart *part = sb_blank_begin(
      blank, _("Draw the tree"), 4,
      _("Draw all moves to the end of the game. Mark at each board who moves next, or with ■ that the game is over."));
  part->lines = slots->height == MAX_FREE ? 44 : 0;
  sb_blank_example(
      blank, "%s",
      slots->height == MAX_FREE
          ? _("X above a board on which X moves next; draw the tree sideways on the squared page, and tick below who begins")
          : _("add the moves to each board, and write X above it if X moves next; cross out spare boards, and tick below who begins"));
  add_moves(slots, 0, blank);
  sb_blank_begin(blank, _("The values"), 3,
                 _("Write each value under its board: 1 if X wins, 0 for a draw, −1 if O wins."));
  add_values(slots, 0, blank);
}

gboolean sb_board_blank(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                        SbBlank *blank, GError **error)
{
  const SbMatch *match = sb_match_of(problem);
  if (match->game.rules->result(&match->game, &match->now) != SB_UNDECIDED)
    return sb_blank_refuse(_("The game is over."), error);
  if (sb_board_falls(&match->game) &&
      sb_count_bits(match->now.words[0] | match->now.words[1]) < FEWEST_DISCS)
    return sb_blank_refuse(
        _("So early in the game, a position cannot be worked out by hand. Play on, or take another exercise."),
        error);

  g_autoptr(SbShape) slots = slots_of(match);
  if (slots != NULL)
    add_tree(slots, blank);
  sb_blank_begin(blank, _("Best move"), slots != NULL ? 1 : 2,
                 slots != NULL ? _("Give a best first move.") : NULL);
  if (slots == NULL)
    sb_blank_say(blank, _("%s is to move. Give a best move."),
                 sb_game_player(&match->game, match->now.turn));
  sb_blank_example(blank, "%s",
                   sb_board_falls(&match->game) ? _("the number above a column")
                                                : _("the square’s letter and number"));
  sb_blank_add(blank, SB_WHOLE, SB_BOARD_ASK_BEST);
  sb_blank_begin(blank, _("The end"), 1, _("How does the game end if both play their best?"))
      ->lines = slots != NULL ? 0 : 5;
  sb_blank_add(blank, SB_WHOLE, SB_BOARD_ASK_END);
  return TRUE;
}

void sb_board_terms(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                    SbExplanation *out)
{
  const SbMatch *match = sb_match_of(problem);
  guint stones = sb_count_bits(match->now.words[0] | match->now.words[1]);
  sb_explanation_say(out, _("%s began this game, and %u in a row win."),
                     sb_game_player(&match->game, (match->now.turn + stones) % 2),
                     match->game.board.k);

  if (sb_board_falls(&match->game))
    sb_explanation_say(out, "%s", _("Red’s stones are solid, and Yellow’s have a ring."));
}

guint64 sb_board_full_line(const SbGame *game, const SbPosition *position, guint player)
{
  for (guint i = 0; i < game->board.n_lines; i++) {
    if ((position->words[player] & game->board.lines[i]) == game->board.lines[i])
      return game->board.lines[i];
  }
  return 0;
}

static gboolean has_won(const SbGame *game, const SbPosition *position, guint player,
                        const SbRun *run)
{
  guint64 line = sb_board_full_line(game, position, player);
  if (line == 0 || run->misconception != SB_BOARD_MISSES_DIAGONALS)
    return line != 0;
  guint step = sb_lowest_bit(line & (line - 1)) - sb_lowest_bit(line);
  return step == 1 || step == game->rows + 1;
}

/* The learner's move for this slot if it is still open, else one that she has not used later. */
static SbMove assign(const SbBoardOutcome *outcome, const SbRun *run, guint32 parent, guint32 index,
                     guint64 open)
{
  guint64 unclaimed = open;
  for (guint32 i = index; i < outcome->slots->n_children[parent]; i++) {
    SbMove move = sb_board_move_of(
        &outcome->game, open,
        sb_run_entry(run, SB_EDGE(sb_shape_child(outcome->slots, parent, i)), SB_BOARD_ASK_MOVE));
    if (move != SB_BOARD_NO_MOVE && i == index)
      return move;
    unclaimed &= ~sb_bit(move);
  }
  guint cell = 0;
  while (!(unclaimed >> sb_board_bit(&outcome->game, cell) & 1))
    cell++;
  return sb_board_bit(&outcome->game, cell);
}

static double decide_value(SbRun *run, guint32 slot, guint turn, double value)
{
  double sign = run->misconception == SB_BOARD_COUNTS_FOR_MOVER && turn == 1 ? -1 : 1;
  return sign * sb_run_ask_number(run, SB_NODE(slot), SB_BOARD_ASK_VALUE, sign * value + 0.0) + 0.0;
}

static double decide_slot(SbBoardOutcome *outcome, SbRun *run, guint32 slot, SbPosition position,
                          guint64 *best_moves)
{
  const SbGame *game = &outcome->game;
  guint64 open = sb_board_free(game, &position);
  double payoff = has_won(game, &position, 0, run) - has_won(game, &position, 1, run);
  guint turn = sb_run_ask_choice(run, sb_board_turn_box(slot), SB_BOARD_ASK_TURN,
                                 payoff != 0 || open == 0 ? SB_BOARD_OVER : position.turn);
  if (turn == SB_BOARD_OVER || open == 0)
    return decide_value(run, slot, position.turn, payoff);

  SbMove moves[MAX_FREE] = {0};
  guint32 count = outcome->slots->n_children[slot];
  for (guint32 i = 0; i < count; i++) {
    moves[i] = assign(outcome, run, slot, i, open);
    open &= ~sb_bit(moves[i]);
    sb_run_ask(run, SB_EDGE(sb_shape_child(outcome->slots, slot, i)), SB_BOARD_ASK_MOVE,
               sb_board_answer_of(game, moves[i]));
  }

  position.turn = turn;
  double sign = (turn == 0) != (run->misconception == SB_BOARD_SWAPS_PLAYERS) ? 1 : -1;
  double best = -INFINITY;
  for (guint32 i = 0; i < count; i++) {
    SbPosition after = position;
    game->rules->play(game, &after, moves[i]);
    double value = sign * decide_slot(outcome, run, sb_shape_child(outcome->slots, slot, i), after,
                                      &(guint64){0});
    *best_moves = (value > best ? 0 : *best_moves) | (value >= best ? sb_bit(moves[i]) : 0);
    best = MAX(best, value);
  }
  return decide_value(run, slot, turn, sign * best);
}

void sb_board_decide(const SbMatch *match, SbBoardOutcome *outcome, SbRun *run)
{
  const SbAnalysis *analysis = &outcome->analysis;
  SbResult result = sb_analysis_verdict(analysis).result;
  double value = match->now.turn == 0 ? result : -result;
  guint64 good = 0;
  outcome->slots = slots_of(match);
  if (outcome->slots != NULL)
    value = decide_slot(outcome, run, 0, match->now, &good);
  SbMove model = good != 0 ? sb_lowest_bit(good) : SB_BOARD_NO_MOVE;
  for (guint i = analysis->n_moves; i-- > 0;) {
    SbMove move = analysis->moves[i].move;
    if (outcome->slots == NULL && analysis->moves[i].verdict.result == result)
      good |= sb_bit(move);
    if ((good >> move & 1) && sb_analysis_is_best(analysis, i))
      model = move;
  }
  SbMove entered =
      sb_board_move_of(&outcome->game, good, sb_run_entry(run, SB_WHOLE, SB_BOARD_ASK_BEST));
  if (good != 0)
    sb_run_ask(run, SB_WHOLE, SB_BOARD_ASK_BEST,
               sb_board_answer_of(&outcome->game, entered != SB_BOARD_NO_MOVE ? entered : model));
  sb_run_ask_choice(run, SB_WHOLE, SB_BOARD_ASK_END, value > 0 ? 0 : value == 0 ? 1 : 2);
}

SbMove sb_board_follow_entries(const SbMarking *marking, guint32 slot, SbPosition *position)
{
  const SbMatch *match = sb_match_of(marking->solution->problem);
  const SbShape *slots = ((const SbBoardOutcome *)marking->solution->outcome)->slots;
  *position = match->now;
  if (slot == 0)
    return SB_BOARD_NO_MOVE;

  sb_board_follow_entries(marking, slots->parent[slot], position);
  guint turn = sb_value_choice_or(sb_marking_shown(marking, sb_board_turn_box(slots->parent[slot])),
                                  SB_BOARD_OVER);
  if (turn != SB_BOARD_OVER)
    position->turn = turn;
  SbMove move =
      sb_board_move_of(&match->game, sb_board_free(&match->game, position),
                       sb_marking_shown(marking, sb_target_ask(SB_EDGE(slot), SB_BOARD_ASK_MOVE)));
  if (move != SB_BOARD_NO_MOVE)
    match->game.rules->play(&match->game, position, move);
  return move;
}

guint64 sb_board_threats(const SbGame *game, const SbPosition *position)
{
  SbPosition passed = *position;
  passed.turn = !passed.turn;
  SbMove moves[SB_MAX_MOVES];
  guint64 threats = 0;
  for (guint i = sb_game_moves(game, &passed, moves); i-- > 0;) {
    SbPosition after = passed;
    game->rules->play(game, &after, moves[i]);
    if (game->rules->result(game, &after) == SB_LOST)
      threats |= sb_bit(moves[i]);
  }
  return threats;
}

/* To the search all last moves are equally lost, but a person would at least block one threat. */
static void defend_to_the_last(const SbGame *game, const SbPosition *position, SbMove last[2])
{
  guint64 threats = sb_board_threats(game, position);
  if (threats == 0)
    return;
  SbPosition blocked = *position;
  game->rules->play(game, &blocked, sb_lowest_bit(threats));
  blocked.turn = !blocked.turn;
  guint64 wins = sb_board_threats(game, &blocked);
  if (wins == 0)
    return;
  last[0] = sb_lowest_bit(threats);
  last[1] = sb_lowest_bit(wins);
}

SbLine sb_board_best_line(const SbSolution *solution, SbPosition *end)
{
  const SbBoardOutcome *outcome = solution->outcome;
  SbVerdict verdict = sb_analysis_verdict(&outcome->analysis);
  *end = sb_match_of(solution->problem)->now;
  if (verdict.result == SB_DRAWN || verdict.plies < 1 ||
      verdict.plies > LONGEST_LINE - 2 * sb_board_falls(&outcome->game))
    return (SbLine){0};

  SbSearch search = {&outcome->game, TRUE, .hurries = TRUE, .order = SB_ORDER_GOOD,
                     .depth = (guint)verdict.plies};
  sb_search_value(&search, end);
  for (guint i = 0; i < search.line.length; i++) {
    if (i + 2 == search.line.length)
      defend_to_the_last(&outcome->game, end, &search.line.moves[i]);
    outcome->game.rules->play(&outcome->game, end, search.line.moves[i]);
  }
  return search.line;
}

SbMatch *sb_board_play_at_random(const SbTopic *topic, const SbGame *game, guint n_moves,
                                 SbRandom *random)
{
  SbPosition position = {0};
  SbMove moves[SB_MAX_MOVES];
  for (guint i = 0; i < n_moves; i++) {
    guint count = sb_game_moves(game, &position, moves);
    if (count == 0)
      return NULL;
    game->rules->play(game, &position, moves[sb_random_between(random, 0, (gint32)count - 1)]);
  }
  return game->rules->result(game, &position) == SB_UNDECIDED ? sb_match_new(topic, game, &position)
                                                              : NULL;
}
