#include "sb-nim-topic.h"

#include "sb-game-tree.h"
#include "sb-lessons.h"
#include "sb-list-forms.h"
#include "sb-list.h"
#include "sb-self-check.h"
#include "sb-topics.h"

#define TREE_NODES 20000
#define SHORT_ROW 7
#define LONG_ROW 15
#define TRIES_FOR_A_GAME 400

enum { TAKE, MOVES };

static const SbChoice sides[] = {{0, "first", N_("Player 1")}, {1, "second", N_("Player 2")}, {0}};
static const SbChoice rules[] = {
    {0, "nim", N_("Nim")}, {1, "set", N_("A take-set")}, {2, "kayles", N_("Kayles")}, {0}};
static const SbOption own_options[] = {
    SB_GAME_OPTIONS(sb_opponents, SB_OPPONENT_PERFECT, sides, TRUE),
    [SB_NIM_MISERE] = {SB_FLAG(3, "misere", N_("Misère: the last move loses"), SB_GROUP_METHOD,
                               FALSE)},
    [SB_NIM_ASKS_RESULT] = {SB_FLAG(4, "ask-result", N_("Won or lost"), SB_GROUP_PRACTICE, TRUE)},
    [SB_NIM_ASKS_SUM] = {SB_FLAG(5, "ask-sum", N_("The Nim-sum"), SB_GROUP_PRACTICE, TRUE)},
    [SB_NIM_ASKS_MOVE] = {SB_FLAG(6, "ask-move", N_("A winning move"), SB_GROUP_PRACTICE, TRUE)},
    [SB_NIM_ASKS_GRUNDY] = {SB_FLAG(7, "ask-grundy",
                                    N_("The Grundy table, for take-sets and Kayles"),
                                    SB_GROUP_PRACTICE, TRUE)},
    [SB_NIM_ASKS_BITS] = {SB_FLAG(11, "ask-bits", N_("The binary table"), SB_GROUP_PRACTICE,
                                  FALSE)},
    [SB_NIM_WISH_ROWS] = {SB_NUMBER(8, "rows", N_("Rows"), SB_GROUP_GENERATOR, 4, 1, 8)},
    [SB_NIM_WISH_LONGEST] = {SB_NUMBER(9, "longest", N_("Longest row"), SB_GROUP_GENERATOR, 15, 3,
                                       31)},
    [SB_NIM_WISH_RULE] = {SB_CHOICE(10, "rule", N_("Rule"), SB_GROUP_GENERATOR, rules)},
    {0},
};

static const SbParameter parameters[] = {
    [TAKE] = {"take", "nehmen", N_("A move takes"), "2,3"},
    [MOVES] = SB_MOVES_PARAMETER,
    {0},
};

static const SbExample examples[] = {
    {N_("Three Winning Moves"), "11 14 9", NULL},
    {N_("1, 3, 5, 7: A Lost Position"), "1 3 5 7", NULL},
    {N_("One Pile, Take 1 or 2"), "10\ntake: 1, 2", NULL},
    {N_("Take 1, 3 or 4"), "5 9 13\ntake: 1, 3, 4", NULL},
    {N_("Kayles"), "7 4\ntake: kayles", NULL},
    {N_("Misère"), "1 1 4", "misere"},
    {N_("Small Enough for a Tree"), "1 2", NULL},
    {0},
};

static gboolean take_row(const SbListItem *item, gpointer data, GError **error)
{
  SbMatch *match = data;
  if (match->game.rows < SB_MAX_WORDS)
    return sb_list_item_whole(item, 0, G_MAXINT64, &match->start.words[match->game.rows++], error);
  g_set_error(error, SB_ERROR, SB_ERROR_LIMIT, _("The limit for Nim is %d rows."), SB_MAX_WORDS);
  return FALSE;
}

static SbProblem *read_rows(const SbTopic *topic, const char *text, const SbReading *reading,
                            GError **error)
{
  SbMatch *match = sb_match_new(topic, &(SbGame){&sb_nim_rules}, &(SbPosition){0});
  g_autoptr(SbProblem) problem = &match->problem;
  if (!sb_list_read(
          &(SbListReader){text, reading->notes, reading->progress, FALSE, take_row, match}, error))
    return NULL;
  match->now = match->start;
  if (match->game.rows > 0)
    return g_steal_pointer(&problem);
  sb_error_set_at(error, SB_ERROR_INPUT, text, text, "%s",
                  _("There are no rows here. Write their lengths, such as 3 4 5."));
  return NULL;
}

static void write_rows(const SbProblem *problem, GString *out)
{
  const SbMatch *match = sb_match_of(problem);
  for (guint row = 0; row < match->game.rows; row++)
    g_string_append_printf(
        out, "%s%s", row > 0 ? " " : "",
        sb_number_write_count(sb_nim_matches(&match->game, match->start.words[row])).text);
}

static gboolean take_count(const SbListItem *item, gpointer set, GError **error)
{
  guint64 count = 0;
  if (!sb_list_item_whole(item, 1, SB_NIM_LONGEST_ROW, &count, error))
    return FALSE;
  *(guint64 *)set |= sb_bit((guint)count);
  return TRUE;
}

static gboolean read_counts(const char *list, guint64 *set, GError **error)
{
  return sb_list_read_from(&(SbListReader){list, .take = take_count, .data = set}, list, TRUE,
                           error);
}

static gboolean read_range(const char *from, const char *to, guint64 *set, GError **error)
{
  guint64 ends = 0;
  if (!read_counts(from, &ends, error) || !read_counts(to, &ends, error))
    return FALSE;
  for (guint count = sb_lowest_bit(ends); count <= sb_highest_bit(ends); count++)
    *set |= sb_bit(count);
  return TRUE;
}

/* Counts and ranges, such as 1-3, 7. */
static gboolean read_takes(const char *text, guint64 *set, GError **error)
{
  /* Lists, with the two ends of a range between each and the next. */
  g_auto(GStrv) pieces =
      g_regex_split_simple("(?<![\\d.])(\\d+) ?(?:-|\\.\\.\\.?|…) ?(\\d+)(?![\\d.])", text, 0, 0);
  g_autoptr(GString) list = g_string_new(pieces[0]);
  for (char **range = pieces + 1; range[0] != NULL; range += 3) {
    if (!read_range(range[0], range[1], set, error))
      return FALSE;
    g_string_append_printf(list, "%s%s", range[1], range[2]);
  }
  return read_counts(list->str, set, error);
}

static gboolean set_parameter(SbProblem *problem, guint index, const char *text, GError **error)
{
  SbMatch *match = (SbMatch *)problem;
  SbGame *game = &match->game;
  if (index == MOVES)
    return sb_match_append_named(match, text, error);
  if (g_ascii_strcasecmp(text, "any") == 0)
    return TRUE;
  gboolean is_kayles = g_ascii_strcasecmp(text, "kayles") == 0;
  guint64 limit = is_kayles ? SB_NIM_LONGEST_ROW : SB_NIM_LONGEST_GRUNDY;
  if (!is_kayles && !read_takes(text, &game->nim.takes, error))
    return FALSE;
  if (sb_nim_longest(game, &match->start) > limit) {
    g_set_error(error, SB_ERROR, SB_ERROR_LIMIT,
                _("Under this rule, the limit for a row is %s matches."), SB_COUNT(limit));
    return FALSE;
  }
  game->nim.is_kayles = is_kayles;
  for (guint row = 0; is_kayles && row < game->rows; row++)
    match->now.words[row] = match->start.words[row] = sb_bit((guint)match->start.words[row]) - 1;
  return TRUE;
}

static char *get_parameter(const SbProblem *problem, guint index)
{
  const SbMatch *match = sb_match_of(problem);
  if (index == MOVES)
    return sb_match_write_moves(match);
  if (sb_nim_is_plain(&match->game))
    return NULL;
  GString *set = g_string_new(match->game.nim.is_kayles ? "kayles" : "");
  for (guint64 rest = match->game.nim.takes; rest != 0; rest &= rest - 1)
    g_string_append_printf(set, "%s%u", set->len > 0 ? ", " : "", sb_lowest_bit(rest));
  return g_string_free(set, FALSE);
}

static void free_outcome(gpointer outcome)
{
  g_clear_pointer(&((SbNimOutcome *)outcome)->moves, g_array_unref);
  g_free(outcome);
}

static void write_json(const SbSolution *solution, gboolean brief G_GNUC_UNUSED, SbJson *json)
{
  const SbNimOutcome *outcome = solution->outcome;
  sb_json_boolean(json, "winning", outcome->winning);
  if (outcome->sums.holds)
    sb_json_count(json, "nim_sum", outcome->sums.sum);
  sb_json_begin_array(json, "best_moves");
  for (guint i = 0; i < outcome->moves->len; i++) {
    SbTaking taking = g_array_index(outcome->moves, SbTaking, i);
    sb_json_begin_object(json, NULL);
    sb_json_count(json, "row", taking.row);
    sb_json_count(json, "take", taking.take);
    if (outcome->game.nim.is_kayles)
      sb_json_count(json, "first", taking.first);
    sb_json_end_object(json);
  }
  sb_json_end_array(json);
}

static const char *refuse_tree(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED)
{
  return sb_nim_is_playable(&sb_match_of(problem)->game, &sb_match_of(problem)->now) ? NULL : "";
}

static SbProblem *to_tree(const SbProblem *problem, const SbOptions *options, GError **error)
{
  SbGame game = sb_match_game(sb_match_of(problem), options);
  guint64 matches = 0;
  for (guint row = 0; row < game.rows; row++)
    matches += sb_nim_matches(&game, sb_match_of(problem)->now.words[row]);
  /* No rule that allows a choice has a small tree with more matches, and it keeps the stack low. */
  SbUnfolding unfolding = {&game,    .labels = TRUE,          .depth = G_MAXUINT,
                           .win = 1, .max_nodes = TREE_NODES, .topic = problem->topic->game_tree};
  if (matches <= 2 * (guint64)SB_NIM_LONGEST_ROW)
    return (SbProblem *)sb_game_tree(&unfolding, &sb_match_of(problem)->now, NULL, error);
  g_set_error(error, SB_ERROR, SB_ERROR_LIMIT,
              _("The tree of this position has more than %s nodes. Choose a smaller position."),
              SB_COUNT(TREE_NODES));
  return NULL;
}

static char *get_rows(const SbProblem *problem)
{
  return g_strdup_printf("%u", sb_match_of(problem)->game.rows);
}

static guint64 row_of(const SbGame *game, guint matches)
{
  return game->nim.is_kayles ? sb_bit(matches) - 1 : matches;
}

static SbProblem *set_rows(const SbProblem *problem, const char *text, GError **error)
{
  SbGame game = sb_match_of(problem)->game;
  SbPosition start = sb_match_of(problem)->start;
  guint old_rows = game.rows;
  if (!sb_list_read_whole(text, NULL, SB_MAX_WORDS, &game.rows, error))
    return NULL;
  for (guint row = MIN(old_rows, game.rows); row < SB_MAX_WORDS; row++)
    start.words[row] = row < game.rows ? row_of(&game, 3 + 2 * (row % 3)) : 0;
  return &sb_match_new(problem->topic, &game, &start)->problem;
}

/* As many rows as before, and such that a person who plays well can beat the computer. */
static SbProblem *new_game(const SbProblem *problem, const SbOptions *options,
                           GError **error G_GNUC_UNUSED)
{
  const SbMatch *match = sb_match_of(problem);
  SbGame game = sb_match_game(match, options);
  game.rows = MIN(game.rows, SB_NIM_PLAYED_ROWS);
  gint32 longest = sb_nim_longest(&game, &match->start) > SHORT_ROW ? LONG_ROW : SHORT_ROW;
  gboolean starter_should_win =
      !sb_game_has_computer(options) || options->values[SB_GAME_COMPUTER] == 1;
  SbRandom random = sb_random_fresh();
  SbPosition start = {0};
  for (guint tries = 0; tries < TRIES_FOR_A_GAME; tries++) {
    for (guint row = 0; row < game.rows; row++)
      start.words[row] =
          row_of(&game, (guint)sb_random_between(&random, row == 0 ? longest / 2 + 1 : 2, longest));
    SbNimSums sums = sb_nim_sums(&game, &start, TRUE);
    gboolean is_new = memcmp(start.words, match->start.words, sizeof start.words) != 0;
    if (is_new && (!sums.holds || (sums.sum != 0) == starter_should_win))
      break;
  }
  return &sb_match_new(problem->topic, &game, &start)->problem;
}

static char *get_rule(const SbProblem *problem)
{
  char *takes = get_parameter(problem, TAKE);
  return takes != NULL ? takes : g_strdup("");
}

static SbProblem *set_rule(const SbProblem *problem, const char *text, GError **error)
{
  return sb_problem_with_parameter(problem, TAKE, text, NULL, error);
}

static char *describe_rule(const SbProblem *problem)
{
  g_autofree char *takes = get_rule(problem);
  return g_strdup_printf(_("Take %s"), takes);
}

static const SbDial dials[] = {
    {"rows", get_rows, set_rows}, {"rule", get_rule, set_rule, describe_rule}, {0}};

static const SbExample opening = {"", "11 14 9", "analysis=no"};

static const SbTransform transforms[] = {
    {"new-game", new_game},
    {"play-again", sb_match_again, sb_match_refuse_again},
    {"before-mistake", .refuse = sb_match_refuse_unfinished, .adjust = sb_match_show_analysis,
     .apply_at = sb_match_before_mistake, .is_useful = sb_match_has_mistake},
    {"game-tree", to_tree, refuse_tree},
    {0},
};

static const SbExperiment experiments[] = {SB_SELF_CHECK_EXPERIMENT, {0}};

static char *measure(const SbProblem *problem)
{
  guint rows = sb_match_of(problem)->game.rows;
  return g_strdup_printf(sb_ngettext("%u row", "%u rows", rows), rows);
}

static const SbInputForm forms[] = {
    SB_OWN_LIST_FORM(read_rows),
    SB_OTHER_LIST_FORMS(read_rows),
};

const SbTopic sb_nim_topic = {
    .name = "nim",
    .title = N_("Nim"),
    .syntax = N_("The lengths of the rows, as in 3 4 5. --take is a set such as 2,3, or kayles."),
    .options = own_options,
    .examples = examples,
    .lessons = sb_nim_lessons,
    .opening = &opening,
    .transforms = transforms,
    .dials = dials,
    .practice = &sb_nim_practice,
    .editing = &sb_nim_editing,
    .experiments = experiments,
    .parameters = parameters,
    .game_tree = &sb_tree_topic,
    .forms = forms,
    .measure = measure,
    .write = write_rows,
    .set_parameter = set_parameter,
    .get_parameter = get_parameter,

    .run = sb_nim_run,
    .key_steps = 1U << SB_NIM_STEP_SUM | 1U << SB_NIM_STEP_TRY,
    .free_outcome = free_outcome,
    .scene = sb_nim_scene,
    .explain = sb_nim_explain,
    .write_json = write_json,
};
