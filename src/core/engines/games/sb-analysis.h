/* What the computer finds out about a match: its own move, every move's worth, and where a
 * finished game was thrown away. */
#pragma once

#include "sb-match.h"
#include "sb-random.h"

typedef struct {
  SbMove move;
  SbVerdict verdict; /* SB_UNDECIDED until the solver has come to it */
  double estimate;   /* by the search to a limited depth, for the player to move */
} SbMoveWorth;

#define SB_RECENT_MOVES 6

/* How many of the last moves are listed, and judged while the game goes on. */
static inline guint sb_recent_moves(const SbGame *game)
{
  return game->rules->is_vast ? 2 : SB_RECENT_MOVES;
}

/* For the player who made a move: the result with best play before it and after it. */
typedef struct {
  SbResult before;
  SbResult after;
} SbHindsight;

typedef struct {
  guint n_moves;
  SbMoveWorth moves[SB_MAX_MOVES];

  /* The search to a limited depth; 0 if there was none. */
  guint depth;
  guint64 nodes;
  SbLine line;

  gboolean is_solving;
  gboolean has_reply;
  SbMove reply;

  guint n_recent;
  SbHindsight recent[SB_MAX_PLIES]; /* the last move first */

  gboolean is_reviewed;
  guint oversight; /* 1 + a move that allowed a quick win */
  SbMove defence;
  SbMistake mistake; /* the last one */
  char fault[400];   /* why the solver gave up */
} SbAnalysis;

/* Judges every move exactly. `analysis` starts zeroed, and is published as it grows. */
gboolean sb_analyse_moves(SbSolver *solver, const SbPosition *position, SbAnalysis *analysis,
                          SbProgress *progress, GError **error);
gboolean sb_analysis_is_best(const SbAnalysis *analysis, guint index);
SbVerdict sb_analysis_verdict(const SbAnalysis *analysis); /* of the best move */

/* The move of an easy, medium or perfect player in an undecided position. */
gboolean sb_choose_move(SbSolver *solver, const SbPosition *position, SbOpponent level,
                        SbRandom *random, SbMove *move, SbProgress *progress, GError **error);

/* For SbEditing. */
GBytes *sb_match_survey(const SbProblem *problem, const SbOptions *options, SbProgress *progress);
SbProblem *sb_match_reply(const SbProblem *problem, gconstpointer survey);

/* A transform: takes a finished game back to before the last move that changed its result. */
SbProblem *sb_match_before_mistake(const SbSpot *spot, GError **error);
gboolean sb_match_has_mistake(gconstpointer survey);
void sb_match_show_analysis(const SbProblem *problem, SbOptions *options);
const char *sb_match_refuse_unfinished(const SbProblem *problem, const SbOptions *options);

/* The words beside a match in Play mode. `how_to` is said while it is a person's move, and the
 * analysis has nothing to say. */
void sb_match_explain(const SbMoment *moment, const SbInteraction *interaction, const char *how_to,
                      SbExplanation *explanation);

/* "Win", "Draw" or "Loss". */
const char *sb_result_name(SbResult result);

/* "~3"; or a proven result, with the moves to it. */
void sb_estimate_show(double estimate, char text[SB_LABEL_SIZE]);

/* The analysis if it is to be shown, else NULL. */
const SbAnalysis *sb_moment_analysis(const SbMoment *moment, const SbInteraction *interaction);
