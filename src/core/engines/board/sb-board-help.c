/* Questions, hints and reasons for the boxes of a board. */
#include "sb-board-horizon.h"

/* A box, and its board as the learner has drawn it. */
typedef struct {
  const SbMarking *marking;
  const SbField *field;
  const SbGame *game;
  const SbShape *slots;
  guint32 slot;
  SbPosition position;
} Box;

static char *list_squares(const SbGame *game, guint64 squares, const char *between)
{
  GString *list = g_string_new(NULL);
  for (; squares != 0; squares &= squares - 1)
    g_string_append_printf(list, "%s%s", list->len > 0 ? between : "",
                           SB_MOVE(game, sb_lowest_bit(squares)));
  return g_string_free(list, FALSE);
}

/* Returns whether the game is over. */
static gboolean tell_end(const SbGame *game, const SbPosition *position, SbExplanation *out)
{
  for (guint player = 0; player < 2; player++) {
    guint64 line = sb_board_full_line(game, position, player);
    g_autofree char *squares = list_squares(game, line, "–");
    if (line != 0 && sb_board_falls(game))
      sb_explanation_say(out, _("%s then has four in a row."), sb_game_player(game, player));
    else if (line != 0)
      sb_explanation_say(out, _("%s has %s."), sb_game_player(game, player), squares);
    if (line != 0)
      return TRUE;
  }
  if (sb_board_free(game, position) == 0)
    sb_explanation_say(out, "%s", _("The board is full, and nobody has a line."));
  return sb_board_free(game, position) == 0;
}

static char *list_child_values(const Box *box)
{
  GString *list = g_string_new(NULL);
  for (guint32 i = 0; i < box->slots->n_children[box->slot]; i++) {
    const SbField *child = sb_marking_field(
        box->marking,
        sb_target_ask(SB_NODE(sb_shape_child(box->slots, box->slot, i)), SB_BOARD_ASK_VALUE));
    if (child->asked)
      g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "",
                             SB_SHOW(child->expected.number.value));
  }
  return g_string_free(list, FALSE);
}

static void tell_double_threat(const SbSolution *solution, const SbLine *line, SbExplanation *out)
{
  const SbGame *game = &((const SbBoardOutcome *)solution->outcome)->game;
  SbPosition position = sb_match_of(solution->problem)->now;
  for (guint i = 0; i + 2 < line->length; i++)
    game->rules->play(game, &position, line->moves[i]);
  guint64 threats = sb_board_threats(game, &position);
  g_autofree char *squares = list_squares(game, threats, ", ");
  if (line->length >= 2 && sb_count_bits(threats) >= 2)
    sb_explanation_say(out, _("Before that, %s cannot stop all of these threats: %s."),
                       sb_game_player(game, position.turn), squares);
}

static void tell_best_line(const SbSolution *solution, SbExplanation *out)
{
  const SbGame *game = &((const SbBoardOutcome *)solution->outcome)->game;
  SbPosition end;
  SbLine line = sb_board_best_line(solution, &end);
  g_autoptr(GString) moves = g_string_new(NULL);
  for (guint i = 0; i < line.length; i++)
    g_string_append_printf(moves, "%s%s %s", i > 0 ? ", " : "",
                           sb_game_player(game, (sb_match_of(solution->problem)->now.turn + i) % 2),
                           SB_MOVE(game, line.moves[i]));
  if (line.length > 0) {
    sb_explanation_say(out, _("Best play goes like this: %s."), moves->str);
    tell_end(game, &end, out);
    tell_double_threat(solution, &line, out);
  } else if (sb_analysis_verdict(&((const SbBoardOutcome *)solution->outcome)->analysis).result ==
             SB_DRAWN) {
    sb_explanation_say(out, "%s", _("Neither player can force a line."));
  } else {
    sb_explanation_say(out, "%s",
                       _("The win can be forced, but takes too many moves to be listed here."));
  }
}

static void list_best_moves(const SbBoardOutcome *outcome, SbExplanation *out)
{
  const SbAnalysis *analysis = &outcome->analysis;
  guint64 good = 0;
  for (guint i = 0; i < analysis->n_moves; i++) {
    if (analysis->moves[i].verdict.result == sb_analysis_verdict(analysis).result)
      good |= sb_bit(analysis->moves[i].move);
  }
  g_autofree char *moves = list_squares(&outcome->game, good, ", ");
  sb_explanation_say(out,
                     sb_ngettext("Every move but %s does worse.",
                                 "These moves are equally good: %s.", sb_count_bits(good)),
                     moves);
}

/* What the quickest of the best moves does, if that can be seen at a glance. */
static void tell_point_of_best(const SbSolution *solution, SbExplanation *out)
{
  const SbGame *game = &((const SbBoardOutcome *)solution->outcome)->game;
  SbPosition position = sb_match_of(solution->problem)->now;
  SbLine line = sb_board_best_line(solution, &(SbPosition){0});
  SbVerdict verdict = sb_analysis_verdict(&((const SbBoardOutcome *)solution->outcome)->analysis);
  if (line.length == 0 && verdict.result == SB_WON)
    sb_explanation_say(out,
                       sb_ngettext("With best play %s wins in %d move.",
                                   "With best play %s wins in %d moves, counting both sides.",
                                   (guint64)verdict.plies),
                       sb_game_player(game, position.turn), verdict.plies);
  if (line.length % 2 == 0)
    return;
  game->rules->play(game, &position, line.moves[0]);
  guint64 threats = sb_board_threats(game, &position);
  g_autofree char *squares = list_squares(game, threats, ", ");
  const char *other = sb_game_player(game, position.turn);
  if (line.length == 1)
    sb_explanation_say(out, _("Playing %s wins at once."), SB_MOVE(game, line.moves[0]));
  else if (sb_count_bits(threats) > 1)
    sb_explanation_say(out, _("Playing %s makes several threats (%s), and %s can stop only one."),
                       SB_MOVE(game, line.moves[0]), squares, other);
  else if (threats != 0)
    sb_explanation_say(
        out, _("Playing %s threatens to win with %s. %s must block there, and loses all the same."),
        SB_MOVE(game, line.moves[0]), squares, other);
  else
    sb_explanation_say(
        out,
        _("Playing %s threatens no win at once. But whatever %s answers, a threat follows that cannot be stopped."),
        SB_MOVE(game, line.moves[0]), other);
}

static void prompt(const Box *box, SbExplanation *out)
{
  static const char *const words[][2] = {
      [SB_BOARD_ASK_BEST] = {N_("Which move is best?"),
                             N_("Click it in the given position, or type it.")},
      [SB_BOARD_ASK_END] = {N_("How does it end?"), N_("Choose the result of best play.")},
      [SB_BOARD_ASK_MOVE] =
          {N_("Draw a move"),
           N_("Click a free square of the board above the marked one, or type it, as in a1.")},
      [SB_BOARD_ASK_TURN] = {N_("Who moves on this board?"),
                             N_("Is it X’s turn, is it O’s, or has the game ended?")},
      [SB_BOARD_ASK_VALUE] = {N_("What is this board worth?"), N_("Choose, or type the number.")},
  };
  sb_explanation_title(out, "%s", _(words[box->field->at.ask][0]));
  sb_explanation_say(out, "%s", _(words[box->field->at.ask][1]));
}

static void hint(const Box *box, SbExplanation *out)
{
  g_autofree char *values = NULL;
  switch (box->field->at.ask) {
  case SB_BOARD_ASK_MOVE:
    sb_explanation_say(out, "%s",
                       _("Each free square of the board above is one move, in any order."));
    break;
  case SB_BOARD_ASK_TURN:
    sb_explanation_say(
        out, _("X has %u marks and O has %u. Look along the rows, the columns and both diagonals."),
        sb_count_bits(box->position.words[0]), sb_count_bits(box->position.words[1]));
    break;
  case SB_BOARD_ASK_VALUE:
    values = list_child_values(box);
    if (values[0] != '\0')
      sb_explanation_say(out,
                         box->position.turn == 0
                             ? _("The moves from here are worth %s, and X wants a high value.")
                             : _("The moves from here are worth %s, and O wants a low value."),
                         values);
    else
      sb_explanation_say(out, "%s", _("The game is over here. Does anyone have a line?"));
    break;
  default:
    if (box->slots != NULL)
      sb_explanation_say(out, "%s",
                         _("Go by the values of the first board and of those right below it."));
    else if (box->field->at.ask == SB_BOARD_ASK_END)
      sb_explanation_say(
          out, "%s",
          _("Play on from the best move in your head. Can the opponent stop every threat?"));
    else
      sb_explanation_say(
          out, "%s",
          _("Look for a move that wins at once, then for one that the opponent threatens, and then for one that makes two threats."));
  }
}

static void object_to_best(const Box *box, SbExplanation *out)
{
  const SbGame *game = box->game;
  SbMove moves[SB_MAX_MOVES];
  SbPosition after = box->position;
  guint64 possible = 0;
  for (guint i = sb_game_moves(game, &after, moves); i-- > 0;)
    possible |= sb_bit(moves[i]);
  SbMove move = sb_board_move_of(game, possible, box->field->slip);
  if (move == SB_BOARD_NO_MOVE) {
    sb_explanation_say(out, "%s", _("That move is not possible here."));
    return;
  }

  game->rules->play(game, &after, move);
  for (guint i = sb_game_moves(game, &after, moves); i-- > 0;) {
    SbPosition reply = after;
    game->rules->play(game, &reply, moves[i]);
    if (game->rules->result(game, &reply) == SB_LOST) {
      sb_explanation_say(out, _("After %s, %s wins at once with %s."), SB_MOVE(game, move),
                         sb_game_player(game, after.turn), SB_MOVE(game, moves[i]));
      return;
    }
  }
  const SbAnalysis *analysis = &((const SbBoardOutcome *)box->marking->solution->outcome)->analysis;
  gboolean loses = FALSE;
  for (guint i = 0; i < analysis->n_moves; i++)
    loses |= analysis->moves[i].move == move && analysis->moves[i].verdict.result == SB_LOST;
  sb_explanation_say(out,
                     loses ? _("After %s, %s can force a win. Another move achieves more.")
                           : _("After %s, %s can hold a draw. Another move achieves more."),
                     SB_MOVE(game, move), sb_game_player(game, after.turn));
}

static void give_reason(const Box *box, SbExplanation *out)
{
  const SbGame *game = box->game;
  SbBoardAsk ask = box->field->at.ask;
  if (ask == SB_BOARD_ASK_BEST) {
    list_best_moves(box->marking->solution->outcome, out);
    if (box->slots == NULL)
      tell_point_of_best(box->marking->solution, out);
  } else if (ask == SB_BOARD_ASK_END) {
    tell_best_line(box->marking->solution, out);
  } else if (ask == SB_BOARD_ASK_MOVE) {
    SbPosition above;
    sb_board_follow_entries(box->marking, box->slots->parent[box->slot], &above);
    g_autofree char *squares = list_squares(game, sb_board_free(game, &above), ", ");
    if (!tell_end(game, &above, out) && box->marking->style == SB_STYLE_EXAM)
      sb_explanation_say(out, _("The board above has these moves: %s."), squares);
  } else if (tell_end(game, &box->position, out)) {
    return;
  } else if (ask == SB_BOARD_ASK_TURN) {
    sb_explanation_say(out, _("Nobody has a line, and %s has moved last."),
                       sb_game_player(game, !box->position.turn));
  } else if (box->field->asked) {
    g_autofree char *values = list_child_values(box);
    sb_explanation_say(out, "%s",
                       box->position.turn == 0 ? _("X takes the highest value.")
                                               : _("O takes the lowest value."));
    sb_explanation_formula(out, "%s(%s) = %s", box->position.turn == 0 ? "max" : "min", values,
                           SB_SHOW(box->field->expected.number.value));
  }
}

void sb_board_help(const SbMarking *marking, const SbField *field, SbHelp help, SbExplanation *out)
{
  const SbBoardOutcome *outcome = marking->solution->outcome;
  if (sb_horizon_is_set(marking)) {
    sb_horizon_help(marking, field, help, out);
    return;
  }
  Box box = {marking, field, &outcome->game, outcome->slots, field->at.id};
  sb_board_follow_entries(marking, box.slot, &box.position);

  if (help == SB_HELP_PROMPT)
    prompt(&box, out);
  else if (help == SB_HELP_HINT)
    hint(&box, out);
  else if (help == SB_HELP_REASON)
    give_reason(&box, out);
  else if (field->at.ask == SB_BOARD_ASK_BEST)
    object_to_best(&box, out);
}

void sb_board_state_key(const SbMarking *marking, const SbField *first, SbExplanation *out)
{
  if (first->at.ask == SB_BOARD_ASK_ESTIMATE)
    return;
  if (first->at.ask == SB_BOARD_ASK_TURN)
    sb_explanation_say(out, "%s", _("The moves from a board may stand in any order."));
  else if (first->at.part == SB_PART_WHOLE)
    sb_board_help(marking, first, SB_HELP_REASON, out);
  const SbBoardOutcome *outcome = marking->solution->outcome;
  if (first->at.ask == SB_BOARD_ASK_END && outcome->slots == NULL &&
      sb_board_best_line(marking->solution, &(SbPosition){0}).length > 0)
    sb_explanation_say(out, "%s", _("The figure shows the board after these moves."));
}
