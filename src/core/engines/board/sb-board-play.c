/* A board in Play mode: what it shows, and what a click on it does. */
#include "sb-board-topic.h"

#include "sb-square.h"

#include <math.h>

#define LANE_WIDTH 0.13 /* of a cell */

static guint turn_by_counts(const SbPosition *position, guint if_equal)
{
  guint first = sb_count_bits(position->words[0]);
  guint second = sb_count_bits(position->words[1]);
  return first == second ? if_equal : first > second;
}

SbMatch *sb_board_from_cells(const SbTopic *topic, const SbGame *game, const SbCells *cells)
{
  SbPosition position = {0};
  for (guint cell = 0; cell < cells->rows * cells->columns; cell++) {
    if (cells->squares[cell] != 0)
      position.words[cells->squares[cell] - 1] |= sb_bit(sb_board_bit(game, cell));
  }
  position.turn = turn_by_counts(&position, 0);
  return sb_match_new(topic, game, &position);
}

gint sb_board_kind_of_number(const SbToken *token)
{
  SbToken number = sb_token_unquote(token);
  double value = number.number.value == -1 ? 2 : number.number.value;
  return number.kind == SB_TOKEN_NUMBER && (value == 0 || value == 1 || value == 2) ? (gint)value
                                                                                    : -1;
}

char *sb_board_measure(const SbProblem *problem)
{
  const SbMatch *match = sb_match_of(problem);
  guint pieces = sb_count_bits(match->now.words[0] | match->now.words[1]);
  return g_strdup_printf(sb_ngettext("%u×%u with %u piece", "%u×%u with %u pieces", pieces),
                         match->game.rows, match->game.board.columns, pieces);
}

/* 0 for an empty square, else 1 + the player. */
static guint owner_of(const SbPosition *position, guint bit)
{
  return (guint)(position->words[0] >> bit & 1) + 2 * (guint)(position->words[1] >> bit & 1);
}

void sb_board_write(const SbGame *game, const SbPosition *position, const char *between_rows,
                    GString *out)
{
  for (guint cell = 0; cell < game->rows * game->board.columns; cell++)
    g_string_append_printf(out, "%s%c",
                           cell > 0 && cell % game->board.columns == 0 ? between_rows : "",
                           ".XO"[owner_of(position, sb_board_bit(game, cell))]);
}

/* Where a stone lands that is put on this cell, or SB_MAX_BITS if there is no room. */
static guint landing(const SbGame *game, const SbPosition *position, guint cell)
{
  guint64 room = sb_bit(sb_board_bit(game, cell));
  if (sb_board_falls(game))
    room = (sb_bit(game->rows) - 1) << cell % game->board.columns * (game->rows + 1);
  room &= sb_board_free(game, position);
  return room != 0 ? sb_lowest_bit(room) : SB_MAX_BITS;
}

static SbProblem *set_up(const SbMatch *match, guint cell)
{
  const SbGame *game = &match->game;
  SbPosition position = match->now;
  guint bit = sb_board_bit(game, cell);
  guint owner = owner_of(&position, bit);
  if (owner == 0)
    position.words[0] |= sb_bit(landing(game, &position, cell));
  else
    position.words[owner - 1] &= ~sb_bit(bit);
  if (owner == 1)
    position.words[1] |= sb_bit(bit);
  position.turn = turn_by_counts(&position, 0);
  return &sb_match_new(match->problem.topic, game, &position)->problem;
}

static gboolean is_playable(const SbMatch *match)
{
  g_autofree char *refusal = sb_board_refuse(&match->game, &match->start);
  return refusal == NULL && match->game.rules->result(&match->game, &match->now) == SB_UNDECIDED;
}

static SbProblem *edit(const SbProblem *problem, const SbOptions *options, const SbGesture *gesture,
                       GError **error G_GNUC_UNUSED)
{
  const SbMatch *match = sb_match_of(problem);
  if (gesture->tool == SB_TOOL_SET_UP)
    return set_up(match, gesture->at.id);
  guint move = landing(&match->game, &match->now, gesture->at.id);
  return move < SB_MAX_BITS && is_playable(match) && !sb_match_awaits_computer(match, options)
             ? sb_match_after(match, move)
             : sb_problem_ref(problem);
}

static GBytes *survey(const SbProblem *problem, const SbOptions *options, SbProgress *progress)
{
  g_autofree char *refusal =
      sb_board_refuse(&sb_match_of(problem)->game, &sb_match_of(problem)->start);
  return refusal == NULL ? sb_match_survey(problem, options, progress) : NULL;
}

static const SbTool tools[] = {
    {""},
    {N_("Click an empty place to add a piece, and a piece to change its side or remove it. Turn Set Up off to play from there.")},
    {0},
};

const SbEditing sb_board_editing = {.is_play = TRUE,
                                    .tools = tools,
                                    .analysis = SB_GAME_ANALYSIS,
                                    .edit = edit,
                                    .survey = survey,
                                    .reply = sb_match_reply};

static gboolean explains_estimate(const SbMoment *moment)
{
  const SbMatch *match = sb_match_of(moment->problem);
  const SbGame *game = &match->game;
  return game->rules->is_vast && moment->mode != SB_MODE_PRACTISE &&
         moment->options->values[SB_VAST_SHOWS_LINES] &&
         game->rules->result(game, &match->now) == SB_UNDECIDED;
}

void sb_board_explain_play(const SbMoment *moment, const SbInteraction *interaction,
                           SbExplanation *explanation)
{
  const SbMatch *match = sb_match_of(moment->problem);
  SbGame game = sb_match_game(match, moment->options);
  g_autofree char *refusal = sb_board_refuse(&game, &match->start);
  if (refusal != NULL) {
    sb_explanation_title(explanation, "%s", _("Impossible Position"));
    sb_explanation_say(explanation, "%s", refusal);
    return;
  }
  g_autofree char *how_to = g_strdup_printf(
      sb_board_falls(&game)
          ? _("Click a column to drop a stone into it. Whoever gets %u in a row wins.")
          : _("Click a free square. Whoever gets %u in a row wins."),
      game.board.k);
  sb_match_explain(moment, interaction, how_to, explanation);
  if (explains_estimate(moment))
    sb_board_traits(match)->explain_estimate(&game, &match->now, explanation);
}

static SbPiece piece_of(const SbGame *game, guint owner)
{
  return owner == 0 ? SB_PIECE_NONE
                    : (sb_board_falls(game) ? SB_PIECE_DARK_DISC : SB_PIECE_CROSS) + owner - 1;
}

void sb_board_fill_node(const SbGame *game, const SbPosition *position, SbNodeLook *look)
{
  look->glyph = SB_GLYPH_SQUARE;
  for (guint cell = 0; cell < game->rows * game->board.columns; cell++)
    look->squares[cell] = (guint8)piece_of(game, owner_of(position, sb_board_bit(game, cell)));
}

static void show_worth(const SbMatch *match, const SbAnalysis *analysis, const SbMoveWorth *worth,
                       SbCellLook *look)
{
  const SbGame *game = &match->game;
  SbResult result = worth->verdict.result;
  int plies = worth->verdict.plies;
  if (result == SB_UNDECIDED) {
    look->tentative = TRUE;
    if (analysis->depth > 0)
      sb_estimate_show(worth->estimate, look->text);
    return;
  }
  SB_SAY(look->text, "%s", sb_result_name(result));
  if (result == SB_DRAWN)
    return;
  look->role = result == SB_WON ? SB_ROLE_BEST : SB_ROLE_CUT;
  if (sb_board_falls(game)) {
    SB_SAY(look->note, _("in %d"), plies);
    return;
  }
  SB_SAY(look->text, _("%s wins"), sb_game_player(game, match->now.turn ^ (result == SB_LOST)));
  SB_SAY(look->note, sb_ngettext("in %d move", "in %d moves", (guint64)plies), plies);
}

static void look_at_square(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                           SbCellLook *look)
{
  const SbMoment *moment = scene->moment;
  const SbMatch *match = sb_match_of(moment->problem);
  const SbGame *game = &match->game;
  if (row == SB_HEAD || column == SB_HEAD) {
    SB_SAY(look->text, "%s",
           row != SB_HEAD         ? SB_SHOW(grid->rows - row)
           : sb_board_falls(game) ? SB_SHOW(column + 1)
                                  : sb_square_write_column((guint)column).text);
    return;
  }
  guint bit = sb_board_bit(game, sb_grid_cell(grid, row, column).id);
  const SbAnalysis *analysis = NULL;
  if (scene->interaction->tool == SB_TOOL_PLAY && moment->mode != SB_MODE_PRACTISE)
    analysis = sb_moment_analysis(moment, scene->interaction);
  look->piece = piece_of(game, owner_of(&match->now, bit));
  if (match->n_moves > 0 && match->moves[match->n_moves - 1] == bit &&
      moment->mode != SB_MODE_PRACTISE)
    look->role = SB_ROLE_CURRENT;
  if (analysis != NULL && analysis->mistake.number > 0 && analysis->mistake.played == bit)
    look->role = SB_ROLE_CUT;
  for (guint i = 0; analysis != NULL && i < analysis->n_moves; i++) {
    if (analysis->moves[i].move == bit)
      show_worth(match, analysis, &analysis->moves[i], look);
  }
  if (scene->interaction->hover.part == SB_PART_CELL && look->text[0] == '\0' &&
      scene->interaction->tool == SB_TOOL_PLAY &&
      landing(game, &match->now, scene->interaction->hover.id) == bit && is_playable(match) &&
      !sb_match_awaits_computer(match, moment->options)) {
    look->piece = piece_of(game, match->now.turn + 1);
    look->tentative = TRUE;
  }
}

/* Lines that overlap start at different places, so each gets a lane of its own and can be counted.
 */
static double lane_of(const SbGame *game, const SbStroke *stroke)
{
  guint columns = game->board.columns;
  gboolean is_upright = stroke->from % columns == stroke->to % columns;
  guint start = is_upright ? stroke->from / columns : stroke->from % columns;
  return LANE_WIDTH * (start % game->board.k - (game->board.k - 1) / 2.0);
}

static gboolean look_at_line(const SbScene *scene, guint index, SbStroke *stroke)
{
  const SbMatch *match = sb_match_of(scene->moment->problem);
  const SbGame *game = &match->game;
  if (index >= game->board.n_lines)
    return FALSE;
  guint64 line = game->board.lines[index];
  guint player = (match->now.words[1] & line) != 0;
  guint stones = sb_board_open_stones(&match->now, player, line);
  *stroke =
      (SbStroke){sb_board_cell(game, sb_lowest_bit(line)),
                 sb_board_cell(game, sb_highest_bit(line)), SB_ROLE_HIDDEN, SB_SIDE_FIRST + player};
  if (stones == game->board.k) {
    stroke->role = SB_ROLE_BEST;
  } else if (stones >= 2 && explains_estimate(scene->moment)) {
    stroke->role = stones == 3 ? SB_ROLE_OPEN : SB_ROLE_WAITING;
    stroke->lane = lane_of(game, stroke);
  }
  return TRUE;
}

void sb_board_add_grid(SbScene *scene)
{
  const SbGame *game = &sb_match_of(scene->moment->problem)->game;
  SbGrid *grid = sb_scene_add(
      scene, (SbGrid){sb_board_falls(game) ? SB_GRID_RACK : SB_GRID_NOUGHTS, (gint32)game->rows,
                      (gint32)game->board.columns, look_at_square, .has_column_heads = TRUE,
                      .counts_from_below = !sb_board_falls(game), .stroke = look_at_line});
  SB_SAY(grid->widest_head, "%s", sb_board_falls(game) ? "" : "5");
  if (explains_estimate(scene->moment))
    SB_SAY(scene->caption, "%s", _("Thin lines are open twos, and thick ones open threes."));
}
