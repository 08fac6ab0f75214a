#include "sb-board-topic.h"

#include "sb-connect4.h"
#include "sb-lessons.h"

#include "sb-topics.h"
#include "sb-tree-search.h"

#include <math.h>

#define CHARTED_DEPTH 8

static const SbChoice opponents[] = {{0, "person", N_("Another person")},
                                     {1, "easy", N_("Computer, weak")},
                                     {2, "medium", N_("Computer, fair")},
                                     {3, "perfect", N_("Computer, perfect")},
                                     {4, "depth", N_("Computer, by depth")},
                                     {5, "time", N_("Computer, by time")},
                                     {0}};
static const SbChoice sides[] = {{0, "red", N_("Red")}, {1, "yellow", N_("Yellow")}, {0}};

static gboolean goes_by_time(const SbOptions *options)
{
  return options->values[SB_GAME_OPPONENT] == SB_OPPONENT_TIME;
}

static gboolean goes_by_depth(const SbOptions *options)
{
  return options->values[SB_GAME_OPPONENT] == SB_OPPONENT_DEPTH;
}

static const SbOption own_options[] = {
    SB_GAME_OPTIONS(opponents, SB_OPPONENT_DEPTH, sides, TRUE),
    SB_BOARD_OPTIONS(5),
    [SB_VAST_DEPTH] = {SB_NUMBER(7, "search-depth", N_("Search depth"), SB_GROUP_SETUP, 4, 1, 14),
                       goes_by_depth},
    [SB_VAST_TIME] = {SB_NUMBER(8, "search-time", N_("Time in milliseconds"), SB_GROUP_SETUP, 500,
                                10, 60000),
                      goes_by_time},
    [SB_CONNECT4_WEIGHTS] = {SB_NUMBER(9, "weight-two", N_("Weight of an open two"),
                                       SB_GROUP_CONVENTION, 1, 0, 99)},
    [SB_CONNECT4_WEIGHTS + 1] = {SB_NUMBER(10, "weight-three", N_("Weight of an open three"),
                                           SB_GROUP_CONVENTION, 4, 0, 99)},
    [SB_CONNECT4_WEIGHTS + 2] = {SB_NUMBER(
        11, "weight-centre", N_("Weight of a stone in the centre"), SB_GROUP_CONVENTION, 3, 0, 99)},
    [SB_VAST_SHOWS_LINES] = {SB_FLAG(12, "lines", N_("Explain the estimate"), SB_GROUP_EDIT,
                                     FALSE)},
    [SB_CONNECT4_WISH_WIN_IN] = {SB_NUMBER(13, "win-in", N_("Stones to the win"),
                                           SB_GROUP_GENERATOR, 2, 1, 4)},
    {0},
};

static const SbParameter parameters[] = {SB_MOVES_PARAMETER, {0}};

static const SbExample examples[] = {
    {N_("A Shallow Search Is Fooled"), "4654336256214326", NULL},
    {N_("An Open Three"), "4433", NULL},
    {N_("The Empty Board"), "-", "merge"},
    {0},
};

static gboolean starts_empty(const SbProblem *problem, guint index G_GNUC_UNUSED)
{
  return (sb_match_of(problem)->start.words[0] | sb_match_of(problem)->start.words[1]) == 0;
}

static void write_positions(const SbProblem *problem, GString *out)
{
  const SbMatch *match = sb_match_of(problem);
  if (!starts_empty(problem, 0))
    sb_board_write(&match->game, &match->start, "\n", out);
  else if (match->n_moves == 0)
    g_string_append_c(out, '-');
  for (guint i = 0; starts_empty(problem, 0) && i < match->n_moves; i++)
    g_string_append(out, SB_MOVE(&match->game, match->moves[i]));
  if (match->batch != NULL)
    g_string_append_printf(out, "\n%s", match->batch);
}

static gboolean set_moves(SbProblem *problem, guint index G_GNUC_UNUSED, const char *text,
                          GError **error)
{
  return sb_match_append_named((SbMatch *)problem, text, error);
}

static char *get_moves(const SbProblem *problem, guint index G_GNUC_UNUSED)
{
  return sb_match_write_moves(sb_match_of(problem));
}

static GArray *score_all(const SbMatch *match, SbProgress *progress, GError **error)
{
  g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(gint));
  g_autofree SbMatch *each = g_memdup2(match, sizeof *match);
  g_auto(SbSolver) solver = {&match->game, NULL};
  gsize length = match->batch != NULL ? strlen(match->batch) : 0;
  for (const char *line = match->batch;; line = sb_connect4_next_line(line + strcspn(line, "\n"))) {
    SbVerdict verdict;
    if (!sb_solver_judge(&solver, &each->now, &verdict, progress, error))
      return NULL;
    g_array_append_vals(scores, &(gint){sb_connect4_score(&each->now, verdict)}, 1);
    if (line == NULL)
      return g_steal_pointer(&scores);
    if (!sb_progress_report(progress, (double)(line - match->batch) / length, error) ||
        !sb_connect4_play_line(each, match->batch, line, error))
      return NULL;
  }
}

static void write_json(const SbSolution *solution, gboolean brief G_GNUC_UNUSED, SbJson *json)
{
  const GArray *scores = ((const SbBoardOutcome *)solution->outcome)->scores;
  for (guint i = 0; i < scores->len; i++) {
    if (i > 0)
      sb_json_next_line(json);
    sb_json_number(json, "score", g_array_index(scores, gint, i));
  }
}

static void explain_estimate(const SbGame *game, const SbPosition *position,
                             SbExplanation *explanation)
{
  static const char *const names[] = {N_("Open twos"), N_("Open threes"), N_("In the centre")};
  gint32 counts[2][3];
  sb_connect4_features(game, position, 0, counts[0]);
  sb_connect4_features(game, position, 1, counts[1]);
  sb_explanation_say(
      explanation, "%s",
      _("An open two is a line of four with two like stones and no other. Each weight is multiplied by Red’s count minus Yellow’s."));
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    sb_explanation_count(explanation, _(names[i]), "%d · (%d − %d)", game->board.weights[i],
                         counts[0][i], counts[1][i]);
  sb_explanation_count(explanation, _("Estimate for Red"), "%s",
                       SB_SHOW(game->rules->estimate(game, position)));
}

/* The nodes of the smallest tree that proves a value, if every node has this many moves. */
static double best_case(guint branching, guint depth)
{
  double nodes = 0;
  for (guint level = 0; level <= depth; level++)
    nodes += pow(branching, ceil(level / 2.0)) + pow(branching, floor(level / 2.0)) - 1;
  return nodes;
}

static gboolean chart_depths(const SbProblem *problem, const SbOptions *options, SbReport *report,
                             SbProgress *progress, GError **error)
{
  static const char *const names[] = {N_("Minimax"), N_("Poor order"), N_("Plain order"),
                                      N_("Good order")};
  static const SbOrder orders[] = {SB_ORDER_PLAIN, SB_ORDER_POOR, SB_ORDER_PLAIN, SB_ORDER_GOOD};
  const SbMatch *match = sb_match_of(problem);
  SbGame game = sb_match_game(match, options);
  SbMove moves[SB_CONNECT4_COLUMNS];
  guint branching = sb_game_moves(&game, &match->now, moves);
  report->chart = (SbChart){_("Depth"), _("Nodes visited, the root included"), .log_y = TRUE};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    sb_report_add_series(report, _(names[i]));
  SbSeries *ideal = sb_report_add_series(report, _("Best case"));
  ideal->is_theory = TRUE;
  for (guint depth = 1; depth <= CHARTED_DEPTH; depth++) {
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
      SbSearch search = {&game, i > 0, .order = orders[i], .depth = depth, .progress = progress};
      sb_search_value(&search, &match->now);
      sb_series_add(&report->chart.series[i], depth, (double)search.nodes);
    }
    sb_series_add(ideal, depth, best_case(MAX(branching, 1), depth));
    sb_report_tabulate(report, &report->chart);
    sb_progress_publish(progress, report, sizeof *report);
    if (!sb_progress_report(progress, pow(2, (double)depth - CHARTED_DEPTH), error))
      return FALSE;
  }
  return TRUE;
}

static const SbExperiment experiments[] = {
    {N_("Compare the Work"),
     N_("Minimax beside alpha-beta on the current position. The poor order starts at the edge, the plain one on the left, and the good one in the centre. The best case assumes that no game ends and no column fills up, so a measurement can lie below it."),
     chart_depths, .key = "work"},
    {0},
};

static const SbTransform transforms[] = {
    {"new-game", sb_match_on_empty_board},
    {"play-again", sb_match_again, sb_match_refuse_again},
    {"before-mistake", .refuse = sb_match_refuse_unfinished, .adjust = sb_match_show_analysis,
     .apply_at = sb_match_before_mistake, .is_useful = sb_match_has_mistake},
    {"game-tree", sb_board_to_tree},
    {0},
};

static const SbExample opening = {"", "-", "analysis=no"};

static const SbBoardTraits traits = {score_all, explain_estimate};

const SbTopic sb_connect4_topic = {
    .name = "connect4",
    .title = N_("Connect Four"),
    .syntax = N_(
        "The columns played, 1 to 7, as in 4453. One position per line; what follows a space is ignored."),
    .options = own_options,
    .examples = examples,
    .lessons = sb_connect4_lessons,
    .opening = &opening,
    .transforms = transforms,
    .practice = &sb_connect4_practice,
    .editing = &sb_board_editing,
    .experiments = experiments,
    .parameters = parameters,
    .traits = &traits,
    .game_tree = &sb_tree_topic,
    .forms = sb_connect4_forms,
    .measure = sb_board_measure,
    .write = write_positions,
    .set_parameter = set_moves,
    .get_parameter = get_moves,
    .is_implied = starts_empty,
    .clear_problem = sb_match_clear,
    .run = sb_board_run,
    .key_steps = SB_TREE_KEY_STEPS,
    .free_outcome = sb_board_free_outcome,
    .scene = sb_board_scene,
    .explain = sb_board_explain,
    .describe = sb_board_describe,
    .write_json = write_json,
};
