#include "sb-maze.h"

#include "sb-square.h"

#define OUTSIDE G_MAXUINT32
#define MOST_WITH_COORDINATES 40

/* A cell's low bits are 1 + the direction by which it was entered. */
enum { ENTERED = 7, AT_START = 5, DEAD = 8, SHORTEST = 16 };
enum { RULE_WALL = 1, RULE_PATH, RULE_DEAD_END };

typedef struct {
  guint32 at;
  guint32 length;
  guint8 cells[];
} State;

const SbAnswerChoice sb_maze_moves[] = {
    {"north", N_("Up"), "↑", "nu"},         {"east", N_("To the right"), "→", "er"},
    {"south", N_("Down"), "↓", "sd"},       {"west", N_("To the left"), "←", "wl"},
    {"back", N_("Take back"), "↩", "-<bz"}, {0}};

guint32 sb_maze_neighbour(const SbMaze *maze, guint32 cell, SbDirection direction)
{
  guint32 row = cell / maze->columns + (direction == SB_SOUTH) - (direction == SB_NORTH);
  guint32 column = cell % maze->columns + (direction == SB_EAST) - (direction == SB_WEST);
  return row < maze->rows && column < maze->columns ? row * maze->columns + column : OUTSIDE;
}

guint32 sb_maze_path_length(const SbAttempt *attempt)
{
  return ((const State *)attempt->state)->length;
}

guint32 sb_maze_position(const SbAttempt *attempt)
{
  return ((const State *)attempt->state)->at;
}

double sb_maze_shortest(const SbMaze *maze, guint8 *marks, guint8 bit)
{
  g_autofree guint32 *queue = g_new(guint32, (gsize)maze->rows * maze->columns);
  g_autofree guint32 *came_from = g_new0(guint32, (gsize)maze->rows * maze->columns);
  guint32 count = 0;
  came_from[queue[count++] = maze->start] = OUTSIDE;
  for (guint32 i = 0; i < count; i++) {
    for (SbDirection direction = 0; direction < SB_N_DIRECTIONS; direction++) {
      guint32 next = sb_maze_neighbour(maze, queue[i], direction);
      if (next != OUTSIDE && !maze->walls[next] && came_from[next] == 0)
        came_from[queue[count++] = next] = queue[i] + 1;
    }
  }
  if (came_from[maze->goal] == 0)
    return NAN;
  double moves = 0;
  for (guint32 cell = maze->goal; cell != maze->start; cell = came_from[cell] - 1, moves++) {
    if (marks != NULL)
      marks[cell] |= bit;
  }
  return moves;
}

static guint most_tries(const SbProblem *problem G_GNUC_UNUSED)
{
  return SB_N_DIRECTIONS;
}

static gpointer start(const SbProblem *problem, gsize *size)
{
  const SbMaze *maze = sb_maze_of(problem);
  State *state = g_malloc0(*size = sizeof *state + (gsize)maze->rows * maze->columns);
  state->cells[state->at = maze->start] = AT_START;
  return state;
}

static guint tries(const SbAttempt *attempt, guint32 *directions)
{
  for (guint i = 0; i < SB_N_DIRECTIONS; i++)
    directions[i] = sb_maze_of(attempt->problem)->order[i];
  return SB_N_DIRECTIONS;
}

static guint broken(const SbAttempt *attempt, guint32 direction)
{
  const State *state = attempt->state;
  guint32 next = sb_maze_neighbour(sb_maze_of(attempt->problem), state->at, direction);
  if (next == OUTSIDE || sb_maze_of(attempt->problem)->walls[next])
    return 1 << RULE_WALL;
  return state->cells[next] & DEAD ? 1 << RULE_DEAD_END
         : state->cells[next] != 0 ? 1 << RULE_PATH
                                   : 0;
}

static void place(const SbAttempt *attempt, guint32 direction)
{
  State *state = attempt->state;
  state->at = sb_maze_neighbour(sb_maze_of(attempt->problem), state->at, direction);
  state->cells[state->at] = (guint8)(direction + 1);
  state->length++;
}

/* The cell stays marked, since it would be a dead end from any other side too. */
static void take_back(const SbAttempt *attempt, guint32 direction)
{
  State *state = attempt->state;
  state->cells[state->at] = DEAD;
  state->at = sb_maze_neighbour(sb_maze_of(attempt->problem), state->at, direction ^ 2);
  state->length--;
}

static gboolean is_solution(const SbAttempt *attempt)
{
  return sb_maze_position(attempt) == sb_maze_of(attempt->problem)->goal;
}

static void conclude(SbBacktracking *outcome, SbRun *run)
{
  State *state = outcome->shown.state;
  if (!outcome->is_solved)
    memcpy(state, sb_replay_end(run->replay), outcome->state_size);
  outcome->figure = sb_maze_shortest(sb_maze_of(outcome->shown.problem), state->cells, SHORTEST);
}

static void look_at_cell(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                         SbCellLook *look)
{
  const SbPuzzleMemo *memo = SB_MEMO(scene, SbPuzzleMemo);
  const SbMaze *maze = sb_maze_of(memo->attempt.problem);
  const State *state = memo->attempt.state;
  if (row == SB_HEAD || column == SB_HEAD) {
    SB_SAY(look->text, "%s",
           row == SB_HEAD ? sb_square_write_column((guint)column).text : SB_SHOW(row + 1));
    return;
  }
  guint32 cell = sb_grid_cell(grid, row, column).id;
  guint8 marks = state != NULL ? state->cells[cell] : 0;
  look->piece = maze->walls[cell]  ? SB_PIECE_WALL
                : marks & SHORTEST ? SB_PIECE_DOT
                : marks & DEAD     ? SB_PIECE_STRIKE
                                   : SB_PIECE_NONE;
  look->role = marks & DEAD ? SB_ROLE_SKIPPED : marks & ENTERED ? SB_ROLE_OPEN : SB_ROLE_PLAIN;
  look->tentative = look->piece == SB_PIECE_STRIKE;
  if ((marks & ENTERED) != 0 && (marks & ENTERED) != AT_START) {
    look->link = 1 + sb_maze_neighbour(maze, cell, ((marks & ENTERED) - 1U) ^ 2);
    look->link_role = SB_ROLE_OPEN;
  }
  if (cell == maze->start || cell == maze->goal) {
    g_strlcpy(look->text, cell == maze->start ? "S" : _("G"), sizeof look->text);
    look->piece = SB_PIECE_NONE;
    look->role = SB_ROLE_BEST;
  }
  if (state != NULL && cell == state->at && cell != maze->goal) {
    look->role = SB_ROLE_CURRENT;
    if (cell != maze->start) {
      look->piece = SB_PIECE_WALKER;
      look->key = 1;
    }
  }
  if (memo->step != NULL && memo->step->kind == SB_TRY_REJECT && state != NULL &&
      cell == sb_maze_neighbour(maze, state->at, memo->step->at))
    look->role = SB_ROLE_CUT;
}

static void add_grids(SbScene *scene, const SbAttempt *attempt, const SbStep *step G_GNUC_UNUSED)
{
  const SbMaze *maze = sb_maze_of(attempt->problem);
  SbGrid *grid = sb_scene_add(
      scene, (SbGrid){SB_GRID_MAZE, (gint32)maze->rows, (gint32)maze->columns, look_at_cell});
  grid->has_column_heads = MAX(maze->rows, maze->columns) <= MOST_WITH_COORDINATES;
  SB_SAY(grid->widest_head, "%s", grid->has_column_heads ? "10" : "");
  scene->landmarks[0] = SB_CELL(maze->start);
  scene->landmarks[1] = SB_CELL(maze->goal);
}

static SbNumberText name(const SbAttempt *attempt G_GNUC_UNUSED, guint32 direction,
                         gboolean briefly)
{
  SbNumberText text;
  SB_SAY(text.text, "%s",
         briefly ? sb_maze_moves[direction].symbol : _(sb_maze_moves[direction].label));
  return text;
}

static SbNumberText title(guint32 direction)
{
  return name(NULL, direction, TRUE);
}

static SbNumberText label(const SbAttempt *attempt, guint32 cell)
{
  const SbMaze *maze = sb_maze_of(attempt->problem);
  SbNumberText text;
  if (cell == maze->start || cell == maze->goal)
    SB_SAY(text.text, "%s", cell == maze->start ? "S" : _("G"));
  else
    SB_SAY(text.text, "%s%u", sb_square_write_column(cell % maze->columns).text,
           cell / maze->columns + 1);
  return text;
}

static SbValue answer(guint32 direction)
{
  return sb_value_choice(direction);
}

static guint32 cell_of(const SbAttempt *attempt, guint32 direction)
{
  return sb_maze_neighbour(sb_maze_of(attempt->problem), sb_maze_position(attempt), direction);
}

static void explain_try(const SbAttempt *attempt, guint32 direction, guint rule, SbExplanation *out)
{
  sb_explanation_say(out,
                     rule == 0 ? _("%s: the cell is free and new, so the path can go on there.")
                     : rule == RULE_WALL ? _("%s: there is a wall or the edge.")
                     : rule == RULE_PATH
                         ? _("%s: that cell is on the path already, and would close a loop.")
                         : _("%s: that cell is a known dead end."),
                     name(attempt, direction, FALSE).text);
}

static void explain_result(const SbBacktracking *outcome, SbExplanation *out)
{
  sb_explanation_title(out, "%s", outcome->is_solved ? _("A Way Out") : _("No Way Out"));
  if (!outcome->is_solved) {
    sb_explanation_say(
        out, "%s",
        _("Every cell that can be reached has been tried, and the goal is not among them."));
    return;
  }
  sb_explanation_say(
      out, "%s",
      _("The line is the path found. Backtracking finds some way, not always a shortest one; the dots mark a shortest way."));
  sb_explanation_count(out, _("Path found"), "%s", SB_COUNT(sb_maze_path_length(&outcome->shown)));
  sb_explanation_count(out, _("Shortest path"), "%s", SB_COUNT((guint64)outcome->figure));
}

static void explain_edit(const SbMoment *moment, const SbInteraction *interaction G_GNUC_UNUSED,
                         SbExplanation *out)
{
  sb_explanation_title(out, _("A Maze of %u × %u"), sb_maze_of(moment->problem)->columns,
                       sb_maze_of(moment->problem)->rows);
}

static void explain_order(const SbAttempt *attempt, SbExplanation *out)
{
  const guint8 *order = sb_maze_of(attempt->problem)->order;
  if (attempt->state == NULL)
    sb_explanation_say(
        out, "%s",
        _("A way from S to G is sought. Filled cells are walls, and the line is the path so far."));
  sb_explanation_say(
      out,
      _("From each cell the search tries %s, %s, %s and %s in turn. It enters no wall, no cell of its path and no crossed-out dead end."),
      sb_maze_moves[order[0]].symbol, sb_maze_moves[order[1]].symbol,
      sb_maze_moves[order[2]].symbol, sb_maze_moves[order[3]].symbol);
}

const SbPuzzle sb_maze_puzzle = {
    .most_tries = most_tries,
    .start = start,
    .tries = tries,
    .broken = broken,
    .place = place,
    .take_back = take_back,
    .is_solution = is_solution,
    .conclude = conclude,
    .add_grids = add_grids,
    .name = name,
    .title = title,
    .label = label,
    .widest_label = "a10",
    .spot = sb_maze_position,
    .answer = answer,
    .cell = cell_of,
    .example = N_("one of ↑ → ↓ ← ↩ in each box"),
    .how_to_move = N_(
        "Click the next cell or press an arrow key. To step back, click the cell that you are on or type a minus sign."),
    .explain_try = explain_try,
    .explain_result = explain_result,
    .explain_edit = explain_edit,
    .explain_order = explain_order,
    .listing = N_(
        "walk():\n  if at the goal: a way out\n  for each direction:\n    if wall or visited: skip\n    step there, walk()\n    cross it out, step back"),
    .after_rejection = N_("The search tries the next direction."),
    .tries_label = N_("Directions tried"),
    .take_backs_label = N_("Steps taken back"),
};
