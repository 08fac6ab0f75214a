#include "sb-maze.h"

#include "sb-backtrack-exercise.h"

#include "sb-lessons.h"
#include "sb-topics.h"

#define LETTERS "NESW"
#define MAX_CELLS_AS_TEXT 5000

enum { SIZE = SB_PUZZLE_N_OPTIONS, WISH_SIZE };

static const SbOption own_options[] = {
    SB_PUZZLE_OPTIONS(sb_puzzle_tasks),
    [SIZE] = {SB_NUMBER(2, "size", N_("Side length"), SB_GROUP_SETUP, 15, 3, SB_MAZE_MAX_SIDE)},
    [WISH_SIZE] = {SB_NUMBER(3, "side", N_("Side length"), SB_GROUP_GENERATOR, 9, 5, 15)},
    {0},
};

static const char *const letters[SB_N_DIRECTIONS] = {"N", "E", "S", "W"};
static const char *const arrows[SB_N_DIRECTIONS] = {"↑", "→", "↓", "←"};

static char *respell(const char *order, const char *const *from, const char *const *to)
{
  GString *text = g_string_new(order);
  for (guint i = 0; i < SB_N_DIRECTIONS; i++)
    g_string_replace(text, from[i], to[i], 0);
  return g_string_free(text, FALSE);
}

static char *as_arrows(const char *order)
{
  return respell(order, letters, arrows);
}

static const SbParameter parameters[] = {
    {"order", "reihenfolge", N_("Directions"), "NESW", .reword = as_arrows}, {0}};

static const SbExample examples[] = {
    {N_("The Long Way Round"),
     "S...#....\n.##.#.###\n.#.....#.\n.#.###.#.\n...#...#.\n##.#####.\n........G", NULL},
    {N_("No Way Out"), "S..#...\n.#.#.#.\n...#.#G", NULL},
    {0},
};

static void write_maze(const SbProblem *problem, GString *out)
{
  const SbMaze *maze = sb_maze_of(problem);
  for (guint32 cell = 0; cell < maze->rows * maze->columns; cell++) {
    if (cell > 0 && cell % maze->columns == 0)
      g_string_append_c(out, '\n');
    g_string_append_c(out, ".#SG"[cell == maze->start  ? SB_MAZE_START
                                  : cell == maze->goal ? SB_MAZE_GOAL
                                                       : maze->walls[cell]]);
  }
}

static char *refuse_text(const SbProblem *problem)
{
  return sb_maze_of(problem)->rows * sb_maze_of(problem)->columns <= MAX_CELLS_AS_TEXT
             ? NULL
             : g_strdup_printf(_("The notation is not shown for more than %s cells."),
                               SB_COUNT(MAX_CELLS_AS_TEXT));
}

static gboolean set_order(SbProblem *problem, guint index G_GNUC_UNUSED, const char *text,
                          GError **error)
{
  g_autofree char *spelt = respell(text, arrows, letters);
  g_autofree char *order = g_strdelimit(g_ascii_strup(spelt, -1), "O", 'E');
  gboolean valid = strlen(order) == SB_N_DIRECTIONS;
  for (guint8 i = 0; valid && i < SB_N_DIRECTIONS; i++) {
    const char *at = strchr(order, LETTERS[i]);
    if ((valid = at != NULL))
      ((SbMaze *)problem)->order[at - order] = i;
  }
  if (!valid)
    g_set_error_literal(
        error, SB_ERROR, SB_ERROR_INPUT,
        _("Give each direction once, as the arrows ↑→↓← or as the letters N, E, S and W."));
  return valid;
}

static char *get_order(const SbProblem *problem, guint index G_GNUC_UNUSED)
{
  const guint8 *order = sb_maze_of(problem)->order;
  return g_strdup_printf("%c%c%c%c", LETTERS[order[0]], LETTERS[order[1]], LETTERS[order[2]],
                         LETTERS[order[3]]);
}

static gboolean is_implied(const SbProblem *problem, guint index)
{
  g_autofree char *order = get_order(problem, index);
  return g_str_equal(order, LETTERS);
}

/* Rooms lie on the even cells. A random walk joins them all, and a few further doors add loops. */
static SbMaze *dig(guint side, SbRandom *random)
{
  SbMaze *maze = sb_maze_new(&sb_maze_topic, side, side);
  g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(guint32));
  memset(maze->walls + 1, TRUE, (gsize)side * side - 1);
  g_array_append_val(trail, maze->start);
  while (trail->len > 0) {
    guint32 directions[] = {SB_NORTH, SB_EAST, SB_SOUTH, SB_WEST};
    guint32 room = g_array_index(trail, guint32, trail->len - 1);
    guint length = trail->len;
    sb_random_shuffle(random, directions, SB_N_DIRECTIONS);
    for (guint i = 0; i < SB_N_DIRECTIONS && trail->len == length; i++) {
      guint32 door = sb_maze_neighbour(maze, room, directions[i]);
      guint32 next = door != G_MAXUINT32 ? sb_maze_neighbour(maze, door, directions[i]) : door;
      if (next != G_MAXUINT32 && (maze->walls[next] || sb_random_between(random, 0, 24) == 0))
        maze->walls[door] = FALSE;
      if (next != G_MAXUINT32 && maze->walls[next]) {
        maze->walls[next] = FALSE;
        g_array_append_val(trail, next);
      }
    }
    if (trail->len == length)
      g_array_set_size(trail, length - 1);
  }
  maze->goal = (side - 1) / 2 * 2 * (side + 1);
  return maze;
}

static SbProblem *random_maze(const SbProblem *problem, const SbOptions *options,
                              GError **error G_GNUC_UNUSED)
{
  SbRandom random = sb_random_fresh();
  SbMaze *maze = dig((guint)options->values[SIZE], &random);
  memcpy(maze->order, sb_maze_of(problem)->order, sizeof maze->order);
  return &maze->problem;
}

static SbProblem *empty_maze(const SbProblem *problem G_GNUC_UNUSED, const SbOptions *options,
                             GError **error G_GNUC_UNUSED)
{
  SbMaze *maze =
      sb_maze_new(&sb_maze_topic, (guint)options->values[SIZE], (guint)options->values[SIZE]);
  maze->goal = maze->rows * maze->columns - 1;
  return &maze->problem;
}

static const SbTool tools[] = {
    {N_("Click or drag to draw walls."), TRUE},
    {N_("Click or drag to clear cells."), TRUE},
    {N_("Click the cell where the search starts.")},
    {N_("Click the cell that is the goal.")},
    {0},
};

static SbProblem *edit(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                       const SbGesture *gesture, GError **error)
{
  const SbMaze *maze = sb_maze_of(problem);
  guint32 cell = gesture->at.id;
  if (cell == maze->start || cell == maze->goal ||
      (gesture->tool < SB_MAZE_START && maze->walls[cell] == (gesture->tool == 0)))
    return sb_problem_ref(problem);
  if (gesture->tool >= SB_MAZE_START && maze->walls[cell]) {
    g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT,
                        _("Start and goal cannot be inside a wall."));
    return NULL;
  }
  SbMaze *edited = sb_problem_copy(problem, problem->bytes);
  if (gesture->tool >= SB_MAZE_START)
    *(gesture->tool == SB_MAZE_START ? &edited->start : &edited->goal) = cell;
  else
    edited->walls[cell] = gesture->tool == 0;
  return &edited->problem;
}

static const SbEditing editing = {.tools = tools, .edit = edit};

static const SbAnswerChoice rules[] = {{"free", N_("Allowed"), NULL, "0ae"},
                                       {"wall", N_("Wall or edge"), NULL, "1w"},
                                       {"path", N_("On the path"), NULL, "2p"},
                                       {"dead-end", N_("Crossed out"), NULL, "3ds"},
                                       {0}};

static const SbAsk asks[] = {
    [SB_PUZZLE_ASK_MOVE] = {"move", N_("Direction"), "", SB_VALUE_CHOICE, sb_maze_moves,
                            SB_PUZZLE_MOVE_ASK},
    [SB_PUZZLE_ASK_RULE] = {"rule", N_("Rule"), "", SB_VALUE_CHOICE, rules, SB_PUZZLE_RULE_ASK},
    {0},
};

static const SbDiagnosis diagnoses[] = {
    {N_("You seem to walk onto your own path. That would go round in a circle."),
     SB_PUZZLE_FORGETS_RULE + 1, NULL, SB_ALL_ASKS},
    {N_("You seem to enter a dead end again. A crossed-out cell stays closed."),
     SB_PUZZLE_FORGETS_RULE + 2, NULL, SB_ALL_ASKS},
    SB_PUZZLE_DIAGNOSES,
    {0},
};

/* Like the arrow keys, the minus sign moves at once. */
static void offer(const SbMarking *marking G_GNUC_UNUSED, const SbField *field, SbOffers *offers)
{
  if (field->at.ask == SB_PUZZLE_ASK_MOVE)
    offers->items[offers->count - 1].key = '-';
}

static SbProblem *draw_one(SbDraw *draw, GError **error G_GNUC_UNUSED)
{
  return &dig((guint)draw->options->values[WISH_SIZE], &draw->random)->problem;
}

static SbProblem *generate_any(SbDraw *draw, GError **error)
{
  return sb_backtrack_start_anywhere(draw_one(draw, error), draw);
}

static SbProblem *generate(SbDraw *draw, GError **error)
{
  return sb_draw_until(draw, draw_one, sb_backtrack_start_in_turn, error);
}

static const SbPractice practice = {
    .asks = asks,
    .diagnoses = diagnoses,
    .blank = sb_backtrack_blank,
    .terms = sb_backtrack_terms,
    .help = sb_backtrack_help,
    .key = sb_backtrack_state_key,
    .step_of = sb_backtrack_step_of,
    .click = sb_backtrack_click,
    .offer = offer,
    .code_id = 9,
    .generators = {{generate_any, SB_DIFFICULTIES("side=7", "", "side=13")},
                   SB_PUZZLE_GENERATOR(generate, "side=7", "side=13")},
};

static gboolean compare(const SbProblem *problem, const SbOptions *options, SbReport *report,
                        SbProgress *progress, GError **error)
{
  double shortest = sb_maze_shortest(sb_maze_of(problem), NULL, 0);
  if (!sb_backtrack_add_count(problem, options, "", _("With the rules"), report, progress, error))
    return FALSE;
  sb_backtrack_add_unpruned(report, SB_N_DIRECTIONS, isnan(shortest) ? INFINITY : shortest);
  return TRUE;
}

static const SbExperiment experiments[] = {
    {N_("What Pruning Saves"),
     N_("Without pruning, every sequence of directions is tried that is no longer than the shortest way out."),
     compare, .key = "work"},
    {0}};

static const SbTransform transforms[] = {
    {"generate", random_maze},
    {"clear", empty_maze},
    {0},
};

static void write_json(const SbSolution *solution, gboolean brief G_GNUC_UNUSED, SbJson *json)
{
  const SbBacktracking *outcome = solution->outcome;
  sb_json_number(json, "shortest", outcome->figure);
  sb_json_number(json, "found",
                 outcome->is_solved ? (double)sb_maze_path_length(&outcome->shown) : NAN);
}

const SbTopic sb_maze_topic = {
    .name = "maze",
    .title = N_("Maze"),
    .syntax = N_(
        "Lines of # for walls, dots for free cells, S for the start and G for the goal; up to 500×500."),
    .options = own_options,
    .examples = examples,
    .lessons = sb_maze_lessons,
    .transforms = transforms,
    .practice = &practice,
    .editing = &editing,
    .experiments = experiments,
    .parameters = parameters,
    .forms = sb_maze_forms,
    .measure = sb_maze_measure,
    .write = write_maze,
    .set_parameter = set_order,
    .get_parameter = get_order,
    .is_implied = is_implied,
    .refuse_text = refuse_text,
    .write_json = write_json,
    .traits = &sb_maze_puzzle,
    SB_BACKTRACKING_TOPIC,
};
