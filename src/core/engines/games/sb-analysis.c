#include "sb-analysis.h"
#include "sb-error.h"

#include <math.h>

#define OVERSIGHT_DEPTH 6

static void list_moves(const SbGame *game, const SbPosition *position, SbAnalysis *analysis)
{
  SbMove moves[SB_MAX_MOVES];
  if (analysis->n_moves > 0)
    return;
  analysis->n_moves = sb_game_moves(game, position, moves);
  for (guint i = 0; i < analysis->n_moves; i++)
    analysis->moves[i] = (SbMoveWorth){moves[i], {SB_UNDECIDED, -1}, 0};
}

gboolean sb_analyse_moves(SbSolver *solver, const SbPosition *position, SbAnalysis *analysis,
                          SbProgress *progress, GError **error)
{
  list_moves(solver->game, position, analysis);
  for (guint i = 0; i < analysis->n_moves; i++) {
    if (!sb_progress_report(progress, (double)i / analysis->n_moves, error) ||
        !sb_solver_judge_move(solver, position, analysis->moves[i].move,
                              &analysis->moves[i].verdict, progress, error))
      return FALSE;
    if (analysis->is_solving)
      sb_progress_publish(progress, analysis, sizeof *analysis);
  }
  return TRUE;
}

SbVerdict sb_analysis_verdict(const SbAnalysis *analysis)
{
  SbVerdict best = {SB_UNDECIDED, -1};
  for (guint i = 0; i < analysis->n_moves; i++) {
    SbVerdict verdict = analysis->moves[i].verdict;
    if (verdict.result == SB_UNDECIDED)
      return verdict;
    if (i == 0 || sb_verdict_rank(verdict) > sb_verdict_rank(best))
      best = verdict;
  }
  return best;
}

gboolean sb_analysis_is_best(const SbAnalysis *analysis, guint index)
{
  return sb_verdict_rank(analysis->moves[index].verdict) ==
         sb_verdict_rank(sb_analysis_verdict(analysis));
}

/* Gives each move its own full window, so that every estimate is exact and not just a bound. */
static gboolean look_ahead(SbSearch search, const SbPosition *position, SbAnalysis *analysis)
{
  const SbGame *game = search.game;
  double estimates[SB_MAX_MOVES];
  double best = -INFINITY;
  SbLine line = {0};
  guint depth = search.depth--;
  search.prunes = search.hurries = TRUE;
  search.order = SB_ORDER_GOOD;
  for (guint i = 0; i < analysis->n_moves && !search.stopped; i++) {
    SbPosition after = *position;
    game->rules->play(game, &after, analysis->moves[i].move);
    estimates[i] = 0 - sb_search_value(&search, &after);
    if (estimates[i] <= best)
      continue;
    best = estimates[i];
    line = (SbLine){search.line.length + 1, {analysis->moves[i].move}};
    memcpy(line.moves + 1, search.line.moves, search.line.length * sizeof(SbMove));
  }
  analysis->nodes += search.nodes;
  if (search.stopped)
    return FALSE;
  for (guint i = 0; i < analysis->n_moves; i++)
    analysis->moves[i].estimate = estimates[i];
  analysis->depth = depth;
  analysis->line = line;
  return search.guessed;
}

static void deepen(const SbGame *game, const SbPosition *position, const SbOptions *options,
                   SbAnalysis *analysis, SbProgress *progress)
{
  gboolean is_timed = options->values[SB_GAME_OPPONENT] == SB_OPPONENT_TIME;
  guint last = is_timed ? SB_MAX_PLIES - 1 : (guint)options->values[SB_VAST_DEPTH];
  gint64 deadline =
      is_timed ? g_get_monotonic_time() + options->values[SB_VAST_TIME] * G_TIME_SPAN_MILLISECOND
               : 0;
  list_moves(game, position, analysis);
  for (guint depth = 1;
       depth <= last &&
       look_ahead((SbSearch){game, .depth = depth, .deadline = depth > 1 ? deadline : 0,
                                   .progress = progress},
                  position, analysis);
       depth++)
    sb_progress_publish(progress, analysis, sizeof *analysis);
}

static gboolean find_any_best(SbSolver *solver, const SbPosition *position, SbRandom *random,
                              SbMove *move, SbProgress *progress, GError **error)
{
  SbMove moves[SB_MAX_MOVES];
  guint count = sb_game_moves(solver->game, position, moves);
  sb_random_shuffle(random, moves, count);
  return solver->game->rules->find_best(sb_solver_memory(solver), solver->game, position, moves,
                                        count, move, progress, error);
}

/* An easy player sees her own next move. A medium one also sees the reply, and every other time
 * she sees everything. */
gboolean sb_choose_move(SbSolver *solver, const SbPosition *position, SbOpponent level,
                        SbRandom *random, SbMove *move, SbProgress *progress, GError **error)
{
  g_autofree SbAnalysis *analysis = g_new0(SbAnalysis, 1);
  const SbRules *rules = solver->game->rules;
  gboolean exact =
      level == SB_OPPONENT_PERFECT ||
      (level == SB_OPPONENT_MEDIUM && !rules->is_vast && sb_random_between(random, 0, 1) == 0);
  if (exact && rules->find_best != NULL)
    return find_any_best(solver, position, random, move, progress, error);
  list_moves(solver->game, position, analysis);
  if (!exact)
    look_ahead((SbSearch){solver->game, .depth = level == SB_OPPONENT_EASY ? 1 : 2}, position,
               analysis);
  else if (!sb_analyse_moves(solver, position, analysis, progress, error))
    return FALSE;

  double best = -INFINITY;
  gint32 ties = 0;
  for (guint i = 0; i < analysis->n_moves; i++) {
    const SbMoveWorth *worth = &analysis->moves[i];
    double rank = exact                                ? (double)sb_verdict_rank(worth->verdict)
                  : fabs(worth->estimate) > SB_WIN / 2 ? worth->estimate
                                                       : 0;
    ties = rank > best ? 0 : ties;
    best = MAX(best, rank);
    if (rank == best && sb_random_between(random, 0, ties++) == 0)
      *move = worth->move;
  }
  return TRUE;
}

/* The loser's last move that had an alternative with no loss in sight. */
static gboolean find_oversight(const SbMatch *match, SbSolver *solver, SbAnalysis *analysis,
                               SbProgress *progress, GError **error)
{
  for (guint i = match->n_moves; i >= 2; i -= 2) {
    SbPosition before = sb_match_position(match, i - 2);
    SbSearch search = {solver->game, TRUE, .order = SB_ORDER_GOOD, .depth = OVERSIGHT_DEPTH};
    if (sb_search_value(&search, &before) < -SB_WIN / 2)
      continue;
    if (!sb_choose_move(solver, &before, SB_OPPONENT_PERFECT, &(SbRandom){0}, &analysis->defence,
                        progress, error))
      return FALSE;
    SbPosition after = sb_match_position(match, i - 1);
    search = (SbSearch){solver->game, TRUE, .order = SB_ORDER_GOOD, .depth = OVERSIGHT_DEPTH - 1};
    if (sb_search_value(&search, &after) > SB_WIN / 2)
      analysis->oversight = i - 1;
    break;
  }
  return TRUE;
}

/* Goes back from the end, where positions are quick to solve, until the result changes. */
static gboolean find_mistake(const SbMatch *match, SbSolver *solver, SbAnalysis *analysis,
                             SbProgress *progress, GError **error)
{
  SbResult played = solver->game->rules->result(solver->game, &match->now);

  for (guint i = match->n_moves; i-- > 0 && analysis->mistake.number == 0;) {
    SbPosition before = sb_match_position(match, i);
    SbVerdict verdict = {SB_WON, 0};
    played = -played;
    if (!sb_progress_report(progress, 1 - (i + 1.0) / match->n_moves, error) ||
        (played != SB_WON && !sb_solver_judge(solver, &before, &verdict, progress, error)))
      return FALSE;
    if (verdict.result == played)
      continue;
    SbMove better = 0;
    if (!sb_choose_move(solver, &before, SB_OPPONENT_PERFECT, &(SbRandom){0}, &better, progress,
                        error))
      return FALSE;
    analysis->mistake = (SbMistake){i + 1, match->moves[i], better, verdict.result};
  }
  return TRUE;
}

/* Judges so many of the last moves. It is only an extra, so it just ends where the solver gives up.
 */
static void look_back(const SbMatch *match, SbSolver *solver, guint count, SbAnalysis *analysis,
                      SbProgress *progress)
{
  SbPosition position = sb_match_position(match, match->n_moves - analysis->n_recent);
  SbVerdict later;
  if (!sb_solver_judge(solver, &position, &later, progress, NULL))
    return;
  while (analysis->n_recent < MIN(match->n_moves, count)) {
    position = sb_match_position(match, match->n_moves - 1 - analysis->n_recent);
    SbVerdict earlier;
    if (!sb_solver_judge(solver, &position, &earlier, progress, NULL))
      return;
    analysis->recent[analysis->n_recent++] = (SbHindsight){earlier.result, -later.result};
    later = earlier;
  }
}

/* What is quick to find is shown before the rest. */
static gboolean review(const SbMatch *match, SbSolver *solver, SbAnalysis *analysis,
                       SbProgress *progress, GError **error)
{
  const SbRules *rules = solver->game->rules;
  look_back(match, solver, sb_recent_moves(solver->game), analysis, progress);
  if (rules->result(solver->game, &match->now) == SB_LOST && rules->estimate != NULL) {
    if (!find_oversight(match, solver, analysis, progress, error))
      return FALSE;
    sb_progress_publish(progress, analysis, sizeof *analysis);
  }
  if (!find_mistake(match, solver, analysis, progress, error))
    return FALSE;
  analysis->is_reviewed = TRUE;
  sb_progress_publish(progress, analysis, sizeof *analysis);
  look_back(match, solver, G_N_ELEMENTS(analysis->recent), analysis, progress);
  return TRUE;
}

static gboolean analyse(const SbMatch *match, const SbOptions *options, SbAnalysis *analysis,
                        SbProgress *progress, GError **error)
{
  SbGame game = sb_match_game(match, options);
  g_auto(SbSolver) solver = {&game, NULL};
  SbOpponent level = options->values[SB_GAME_OPPONENT];
  gboolean replies = sb_match_awaits_computer(match, options);
  gboolean is_vast = game.rules->is_vast;
  gboolean is_over = game.rules->result(&game, &match->now) != SB_UNDECIDED;
  if (is_over && options->values[SB_GAME_ANALYSIS])
    return review(match, &solver, analysis, progress, error);
  if (is_over)
    return find_mistake(match, &solver, analysis, progress, error);
  if (options->values[SB_GAME_ANALYSIS] && !is_vast)
    look_back(match, &solver, sb_recent_moves(&game), analysis, progress);
  if (!replies && !options->values[SB_GAME_ANALYSIS])
    return TRUE;

  if (is_vast && (!replies || level > SB_OPPONENT_PERFECT))
    deepen(&game, &match->now, options, analysis, progress);
  if (replies && level > SB_OPPONENT_PERFECT) {
    analysis->reply = analysis->line.moves[0];
    return analysis->has_reply = analysis->line.length > 0;
  }
  analysis->is_solving = is_vast;
  sb_progress_publish(progress, analysis, sizeof *analysis);
  if (replies) {
    SbRandom random = sb_random_fresh();
    return analysis->has_reply = sb_choose_move(&solver, &match->now, level, &random,
                                                &analysis->reply, progress, error);
  }
  if (!sb_analyse_moves(&solver, &match->now, analysis, progress, error))
    return FALSE;
  /* Earlier positions are slower to solve, so nothing waits for them. */
  if (is_vast)
    look_back(match, &solver, sb_recent_moves(&game), analysis, progress);
  return TRUE;
}

GBytes *sb_match_survey(const SbProblem *problem, const SbOptions *options, SbProgress *progress)
{
  g_autoptr(GError) error = NULL;
  SbAnalysis *analysis = g_new0(SbAnalysis, 1);
  if (!analyse(sb_match_of(problem), options, analysis, progress, &error) && error != NULL)
    SB_SAY(analysis->fault, "%s", error->message);
  analysis->is_solving = FALSE;
  return g_bytes_new_take(analysis, sizeof *analysis);
}

SbProblem *sb_match_reply(const SbProblem *problem, gconstpointer survey)
{
  const SbAnalysis *analysis = survey;
  return analysis->has_reply ? sb_match_after(sb_match_of(problem), analysis->reply) : NULL;
}

SbProblem *sb_match_before_mistake(const SbSpot *spot, GError **error)
{
  const SbMatch *match = sb_match_of(spot->problem);
  SbGame game = sb_match_game(match, spot->options);
  g_auto(SbSolver) solver = {&game, NULL};
  g_autofree SbAnalysis *analysis = g_new0(SbAnalysis, 1);
  if (!find_mistake(match, &solver, analysis, spot->progress, error))
    return NULL;
  if (analysis->mistake.number == 0) {
    g_set_error_literal(
        error, SB_ERROR, SB_ERROR_INPUT,
        _("No move changed the result. With best play, the game ends like this from the start."));
    return NULL;
  }
  SbMatch *earlier = sb_match_new(spot->problem->topic, &match->game, &match->start);
  for (guint i = 0; i + 1 < analysis->mistake.number; i++)
    sb_match_append(earlier, match->moves[i]);
  earlier->taken_back = analysis->mistake;
  return &earlier->problem;
}

const char *sb_match_refuse_unfinished(const SbProblem *problem, const SbOptions *options)
{
  const SbMatch *match = sb_match_of(problem);
  SbGame game = sb_match_game(match, options);
  return match->n_moves == 0 || game.rules->result(&game, &match->now) == SB_UNDECIDED ? "" : NULL;
}

gboolean sb_match_has_mistake(gconstpointer survey)
{
  return ((const SbAnalysis *)survey)->mistake.number > 0;
}

void sb_match_show_analysis(const SbProblem *problem G_GNUC_UNUSED, SbOptions *options)
{
  sb_options_put(options, SB_GAME_ANALYSIS, TRUE);
}
