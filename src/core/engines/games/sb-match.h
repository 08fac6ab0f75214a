/* The problem of every game topic: a start position and the moves made since. */
#pragma once

#include "sb-editing.h"
#include "sb-game-search.h"
#include "sb-i18n.h"

#define SB_MAX_MATCH 1024

/* The move that gave a result away. */
typedef struct {
  guint number; /* from 1; 0 if there is none */
  SbMove played;
  SbMove better;
  SbResult missed;
} SbMistake;

typedef struct {
  SbProblem problem;
  SbGame game;
  SbPosition start;
  SbPosition now;
  guint n_moves;
  SbMove moves[SB_MAX_MATCH];
  SbMistake taken_back; /* which came next, until another move is made; never saved */
  char *batch;          /* further positions of a file, a line each; or NULL */
} SbMatch;

/* The options that all games start with, those of boards, and those of vast games. */
enum {
  SB_GAME_OPPONENT,
  SB_GAME_COMPUTER,
  SB_GAME_ANALYSIS,
  SB_GAME_N_OPTIONS,
  SB_BOARD_ALGORITHM = SB_GAME_N_OPTIONS,
  SB_BOARD_ORDER,
  SB_BOARD_MERGE,
  SB_BOARD_LEVELS,
  SB_BOARD_N_OPTIONS,
  SB_VAST_DEPTH = SB_BOARD_N_OPTIONS,
  SB_VAST_TIME,
  SB_VAST_SHOWS_LINES,
  SB_VAST_N_OPTIONS,
};

typedef enum {
  SB_OPPONENT_PERSON,
  SB_OPPONENT_EASY,
  SB_OPPONENT_MEDIUM,
  SB_OPPONENT_PERFECT,
  SB_OPPONENT_DEPTH,
  SB_OPPONENT_TIME
} SbOpponent;

typedef enum { SB_TOOL_PLAY, SB_TOOL_SET_UP } SbGameTool;

extern const SbChoice sb_opponents[];
gboolean sb_game_has_computer(const SbOptions *options);

#define SB_GAME_OPTIONS(opponents, usual, sides, analysis)                                         \
  [SB_GAME_OPPONENT] = {SB_CHOICE(0, "opponent", N_("Opponent"), SB_GROUP_SETUP, opponents),       \
                        usual},                                                                    \
  [SB_GAME_COMPUTER] = {SB_CHOICE(1, "computer", N_("The computer plays"), SB_GROUP_SETUP, sides), \
                        1, .applies = sb_game_has_computer},                                       \
  [SB_GAME_ANALYSIS] = {SB_FLAG(2, "analysis", N_("Show the analysis"), SB_GROUP_EDIT, analysis)}

#define SB_MOVES_PARAMETER                                                                         \
  {                                                                                                \
    "moves", "züge", N_("Moves made since"), "…", .is_drawn = TRUE                                 \
  }

static inline const SbMatch *sb_match_of(const SbProblem *problem)
{
  return (const SbMatch *)problem;
}

SbMatch *sb_match_new(const SbTopic *topic, const SbGame *game, const SbPosition *start);
void sb_match_clear(SbProblem *problem);

/* The game with those of its rules that are options. */
SbGame sb_match_game(const SbMatch *match, const SbOptions *options);
SbPosition sb_match_position(const SbMatch *match, guint n_moves);
gboolean sb_match_awaits_computer(const SbMatch *match, const SbOptions *options);

/* These two change a match that is not shared yet. The second takes the moves' names. */
void sb_match_append(SbMatch *match, SbMove move);
gboolean sb_match_append_named(SbMatch *match, const char *names, GError **error);
char *sb_match_write_moves(const SbMatch *match); /* NULL if there are none */

SbProblem *sb_match_after(const SbMatch *match, SbMove move);
SbProblem *sb_match_on_empty_board(const SbProblem *problem, const SbOptions *options,
                                   GError **error);
SbProblem *sb_match_again(const SbProblem *problem, const SbOptions *options, GError **error);
const char *sb_match_refuse_again(const SbProblem *problem, const SbOptions *options);
