#include "sb-match.h"

#include "sb-error.h"
#include "sb-text.h"

const SbChoice sb_opponents[] = {{0, "person", N_("Another person")},
                                 {1, "easy", N_("Computer, weak")},
                                 {2, "medium", N_("Computer, fair")},
                                 {3, "perfect", N_("Computer, perfect")},
                                 {0}};

gboolean sb_game_has_computer(const SbOptions *options)
{
  return options->values[SB_GAME_OPPONENT] != SB_OPPONENT_PERSON;
}

SbMatch *sb_match_new(const SbTopic *topic, const SbGame *game, const SbPosition *start)
{
  SbMatch *match = sb_problem_new(topic, sizeof *match);
  match->game = *game;
  match->start = match->now = *start;
  return match;
}

void sb_match_clear(SbProblem *problem)
{
  g_free(((SbMatch *)problem)->batch);
}

SbGame sb_match_game(const SbMatch *match, const SbOptions *options)
{
  SbGame game = match->game;
  if (game.rules->configure != NULL)
    game.rules->configure(&game, options);
  return game;
}

SbPosition sb_match_position(const SbMatch *match, guint n_moves)
{
  SbPosition position = match->start;
  for (guint i = 0; i < n_moves; i++)
    match->game.rules->play(&match->game, &position, match->moves[i]);
  return position;
}

gboolean sb_match_awaits_computer(const SbMatch *match, const SbOptions *options)
{
  return sb_game_has_computer(options) &&
         (gint32)match->now.turn == options->values[SB_GAME_COMPUTER];
}

void sb_match_append(SbMatch *match, SbMove move)
{
  g_assert(match->n_moves < SB_MAX_MATCH);
  match->moves[match->n_moves++] = move;
  match->taken_back = (SbMistake){0};
  match->game.rules->play(&match->game, &match->now, move);
}

gboolean sb_match_append_named(SbMatch *match, const char *names, GError **error)
{
  for (const char *name = names; *(name += strspn(name, " \t,;")) != '\0';) {
    gsize length = strcspn(name, " \t,;");
    g_autofree char *typed = sb_text_shorten(name, (gssize)length, 20);
    SbMove moves[SB_MAX_MOVES];
    guint count = sb_game_moves(&match->game, &match->now, moves);
    guint i = 0;
    while (i < count && g_ascii_strcasecmp(typed, SB_MOVE(&match->game, moves[i])) != 0)
      i++;
    if (i == count) {
      g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
                  count == 0 ? _("Move %u, “%s”, comes after the end of the game.")
                             : _("Move %u, “%s”, is not possible in that position."),
                  match->n_moves + 1, typed);
      return FALSE;
    }
    sb_match_append(match, moves[i]);
    name += length;
  }
  return TRUE;
}

char *sb_match_write_moves(const SbMatch *match)
{
  GString *names = g_string_new(NULL);
  for (guint i = 0; i < match->n_moves; i++)
    g_string_append_printf(names, "%s%s", i > 0 ? " " : "", SB_MOVE(&match->game, match->moves[i]));
  return g_string_free(names, match->n_moves == 0);
}

SbProblem *sb_match_after(const SbMatch *match, SbMove move)
{
  SbMatch *after = sb_problem_copy(&match->problem, sizeof *match);
  after->batch = NULL;
  sb_match_append(after, move);
  return &after->problem;
}

SbProblem *sb_match_on_empty_board(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                                   GError **error G_GNUC_UNUSED)
{
  return &sb_match_new(problem->topic, &sb_match_of(problem)->game, &(SbPosition){0})->problem;
}

SbProblem *sb_match_again(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                          GError **error G_GNUC_UNUSED)
{
  return &sb_match_new(problem->topic, &sb_match_of(problem)->game, &sb_match_of(problem)->start)
              ->problem;
}

const char *sb_match_refuse_again(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED)
{
  return sb_match_of(problem)->n_moves == 0 ? "" : NULL;
}
