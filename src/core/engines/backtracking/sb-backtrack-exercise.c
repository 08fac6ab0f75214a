#include "sb-backtrack-exercise.h"

#define NODES_LOOKED_AT 400
#define LARGEST_BOARD 30
#define N_TURNS 3
#define FIRST_GENERATORS_MOVES 6

const SbChoice sb_puzzle_tasks[] = {
    {0, "moves", N_("The next moves")}, {1, "rules", N_("The rules")}, {0}};
const SbAnswerChoice sb_puzzle_back = {"back", N_("Take back"), "↩", "-<"};

SbSolution *sb_backtrack_survey(const SbProblem *problem, const SbOptions *options)
{
  SbRun run = {.trace = sb_trace_new(0), .is_rerun = TRUE};
  return sb_solve_in(problem, options, &run, NULL);
}

static const GArray *nodes_of(const SbSolution *survey)
{
  return ((const SbBacktracking *)survey->outcome)->nodes;
}

static gboolean is_in_force(const SbProblem *problem, const SbOptions *options, guint rule)
{
  const SbPuzzle *puzzle = sb_puzzle_of(problem);
  return rule == 0 || puzzle->has_rule == NULL || puzzle->has_rule(options, rule);
}

void sb_backtrack_offer(const SbMarking *marking, const SbField *field, SbOffers *offers)
{
  if (field->at.ask != SB_PUZZLE_ASK_RULE)
    return;
  guint count = 0;
  for (guint rule = 0; rule < offers->count; rule++) {
    if (is_in_force(marking->solution->problem, &marking->solution->options, rule))
      offers->items[count++] = offers->items[rule];
  }
  offers->count = count;
}

static void add_rules(const SbProblem *problem, const SbOptions *options, guint n_tries,
                      SbBlank *blank)
{
  const SbAsk *ask = &problem->topic->practice->asks[SB_PUZZLE_ASK_RULE];
  g_autoptr(GString) rules = g_string_new(NULL);
  for (guint rule = 1; rule < sb_ask_n_choices(ask); rule++) {
    if (is_in_force(problem, options, rule))
      g_string_append_printf(rules, "%s%s", rules->len > 0 ? ", " : "",
                             _(ask->choices[rule].label));
  }

  sb_blank_begin(blank, _("Judge the tries"), 2, NULL)->has_figure = TRUE;
  sb_blank_say(
      blank,
      _("The search has just come to the state shown. Say for each try from here whether it is allowed, or else give the reason: %s."),
      rules->str);
  sb_blank_example(blank, "%s", _("“Allowed”, or a reason; one is enough"));
  for (guint i = 0; i < n_tries; i++)
    sb_blank_add(blank, SB_CELL(SB_ANSWER_CELLS + i), SB_PUZZLE_ASK_RULE);
}

static void add_moves(SbBlank *blank, guint count)
{
  for (guint i = 0; i < count; i++)
    sb_blank_add(blank, SB_CELL(SB_ANSWER_CELLS + i), SB_PUZZLE_ASK_MOVE);
}

static gboolean add_tree(const SbProblem *problem, const SbOptions *options, guint32 start,
                         SbBlank *blank, GError **error)
{
  g_autoptr(SbSolution) survey = sb_backtrack_survey(problem, options);
  if (survey == NULL || start >= nodes_of(survey)->len ||
      2 * g_array_index(nodes_of(survey), SbTryNode, start).size > SB_MOST_MOVES)
    return sb_blank_refuse(
        _("The tree below this state is too large to be grown by hand. New Exercise makes a smaller one."),
        error);

  sb_blank_begin(
      blank, _("Grow the state tree"), 6,
      _("Grow the whole state tree below the state shown. Each move that is made becomes a node, and rejected tries do not."))
      ->lines = 16;
  sb_blank_example(blank, "%s", _("a node with its square, under the node of the move before it"));
  add_moves(blank, SB_MOST_MOVES);
  return TRUE;
}

gboolean sb_backtrack_blank(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                            GError **error)
{
  SbMoment bare = {problem, options};
  SbScene scene = sb_moment_scene(&bare, &sb_on_paper);
  if (MAX(scene.grids[0].rows, scene.grids[0].columns) > LARGEST_BOARD)
    return sb_blank_refuse(_("This is too large to practise on. New Exercise makes a smaller one."),
                           error);
  guint n_tries = 0;
  guint32 start = sb_backtrack_find_start(problem, options, &n_tries);
  if (n_tries == 0)
    return sb_blank_refuse(_("There is nothing to try here."), error);

  SbPuzzleTask task = options->values[SB_PUZZLE_TASK];
  if (task == SB_TASK_TREE)
    return add_tree(problem, options, start, blank, error);
  if (task == SB_TASK_RULES || (task == SB_TASK_MOVES && options->values[SB_PUZZLE_ASKS_RULES]))
    add_rules(problem, options, n_tries, blank);
  if (task != SB_TASK_MOVES)
    return TRUE;

  guint count = (guint)options->values[SB_PUZZLE_MOVES];
  SbBlankPart *part = sb_blank_begin(blank, _("Go on with the search"), (count + 1) / 2, NULL);
  part->has_figure = TRUE;
  part->lines = 5;
  sb_blank_say(
      blank,
      _("Go on backtracking from the state shown, and give the next %u moves. Each choice that is taken back is a move of its own, ↩, and rejected tries do not count."),
      count);
  sb_blank_example(blank, "%s", _(sb_puzzle_of(problem)->example));
  add_moves(blank, count);
  return TRUE;
}

void sb_backtrack_terms(const SbProblem *problem, const SbOptions *options,
                        SbExplanation *explanation)
{
  sb_puzzle_of(problem)->explain_order(&(SbAttempt){problem, options, NULL}, explanation);
  if (sb_puzzle_of(problem)->finds_all)
    sb_explanation_say(explanation, "%s", _("The search also goes on after a solution."));
}

SbProblem *sb_backtrack_start_anywhere(SbProblem *problem, SbDraw *draw)
{
  g_autoptr(SbSolution) survey = sb_backtrack_survey(problem, draw->options);
  const GArray *nodes = survey != NULL ? nodes_of(survey) : NULL;
  gint32 count = nodes != NULL ? (gint32)MIN(nodes->len, NODES_LOOKED_AT) : 1;
  gint32 node = sb_random_between(&draw->random, 0, MAX(count - FIRST_GENERATORS_MOVES, 0));
  for (int tries = 0;
       tries < 12 && nodes != NULL && g_array_index(nodes, SbTryNode, node).fate != SB_TRY_DEAD_END;
       tries++)
    node = sb_random_between(&draw->random, 0, MAX(count - FIRST_GENERATORS_MOVES, 0));
  sb_options_put(draw->options, SB_PUZZLE_AFTER,
                 MAX(node - sb_random_between(&draw->random, 2, 4), 1));
  return problem;
}

/* Among so many moves, a take-back is followed by a new try, and at least half go forward. */
static gboolean backtracks_soon(const GArray *all, guint32 start, guint n_moves)
{
  const SbTryNode *nodes = (const SbTryNode *)all->data;
  guint moves = 0;
  guint forward = 0;
  gboolean tries_anew = FALSE;
  for (guint32 node = start + 1; moves < n_moves; node++) {
    if (node == all->len)
      return FALSE;
    for (guint32 left = node - 1; left != nodes[node].parent; left = nodes[left].parent)
      moves++;
    forward += ++moves <= n_moves;
    tries_anew |= moves <= n_moves && nodes[node].parent != node - 1;
  }
  return tries_anew && 2 * forward >= n_moves;
}

static gboolean is_good_start(const GArray *all, guint32 start, const SbOptions *options)
{
  const SbTryNode *node = &g_array_index(all, SbTryNode, start);
  if (node->size == 1 || node[1].entered == node->entered + 1)
    return FALSE;
  if (options->values[SB_PUZZLE_TASK] == SB_TASK_TREE)
    return node->size >= 6 && node->size <= 12 && node[1].size + 1 < node->size;
  return !sb_puzzle_asks_moves(options) ||
         backtracks_soon(all, start, (guint)options->values[SB_PUZZLE_MOVES]);
}

static guint moves_before_take_back(const SbTryNode *start)
{
  guint count = 0;
  while (count < N_TURNS && start[count].size > 1)
    count++;
  return count;
}

/* With 0 for the moves, any number will do. */
static gboolean choose_start(const SbProblem *problem, SbDraw *draw, guint first_moves)
{
  g_autoptr(SbSolution) survey = sb_backtrack_survey(problem, draw->options);
  guint32 starts[NODES_LOOKED_AT];
  guint count = 0;
  for (guint32 node = 1; survey != NULL && node < MIN(nodes_of(survey)->len, NODES_LOOKED_AT);
       node++) {
    const SbTryNode *start = &g_array_index(nodes_of(survey), SbTryNode, node);
    if (is_good_start(nodes_of(survey), node, draw->options) &&
        (first_moves == 0 || moves_before_take_back(start) == first_moves))
      starts[count++] = node;
  }
  /* The variants of a seed go through one shuffled order, so that they repeat as late as can be. */
  SbRandom shared = draw->shared;
  for (guint i = count; i > 1; i--) {
    gint32 other = sb_random_between(&shared, 0, (gint32)i - 1);
    guint32 start = starts[other];
    starts[other] = starts[i - 1];
    starts[i - 1] = start;
  }
  if (count > 0)
    sb_options_put(draw->options, SB_PUZZLE_AFTER, (gint32)starts[draw->variant % count]);
  return count > 0;
}

gboolean sb_backtrack_start_well(const SbProblem *problem, SbDraw *draw)
{
  return choose_start(problem, draw, 0);
}

gboolean sb_backtrack_start_in_turn(const SbProblem *problem, SbDraw *draw)
{
  return choose_start(problem, draw, 1 + sb_draw_turn(draw, N_TURNS));
}
