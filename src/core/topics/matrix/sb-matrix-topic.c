#include "sb-matrix.h"

#include "sb-editing.h"
#include "sb-lessons.h"
#include "sb-repeated.h"
#include "sb-topics.h"

#include <string.h>

enum { PLAY, MOVES };

static const SbOption own_options[] = {
    [SB_MATRIX_OPPONENT] = {SB_CHOICE(0, "opponent", N_("Opponent"), SB_GROUP_SETUP,
                                      sb_strategies)},
    [SB_MATRIX_ROUNDS] = {SB_NUMBER(1, "rounds", N_("Rounds of a round robin"), SB_GROUP_METHOD,
                                    200, 1, 100000)},
    [SB_MATRIX_ASKS_REPLIES] = {SB_FLAG(2, "ask-replies", N_("The best replies"), SB_GROUP_PRACTICE,
                                        TRUE)},
    [SB_MATRIX_ASKS_DOMINATED] = {SB_FLAG(3, "ask-dominated", N_("Dominated strategies"),
                                          SB_GROUP_PRACTICE, TRUE)},
    [SB_MATRIX_WISH_ROWS] = {SB_NUMBER(4, "rows", N_("Rows of the matrix"), SB_GROUP_GENERATOR, 3,
                                       2, SB_MATRIX_MAX_SIDE)},
    [SB_MATRIX_WISH_COLUMNS] = {SB_NUMBER(5, "columns", N_("Columns of the matrix"),
                                          SB_GROUP_GENERATOR, 3, 2, SB_MATRIX_MAX_SIDE)},
    {0},
};

static const SbParameter parameters[] = {
    [PLAY] = {"play", "spielen", N_("Strategies that play each other"),
              "tit-for-tat,always-defect"},
    [MOVES] = {"moves", "züge", N_("Your moves in the repeated game"), "CCD", .is_drawn = TRUE},
    {0},
};

static const SbExample examples[] = {
    {N_("The Prisoner’s Dilemma"), "(3, 3) (0, 5)\n(5, 0) (1, 1)", NULL},
    {N_("The Stag Hunt"), "(4, 4) (0, 3)\n(3, 0) (2, 2)", NULL},
    {N_("Matching Pennies"), "1 -1\n-1 1", NULL},
    {N_("One Strike Leads to the Next"),
     "(4, 3) (5, 1) (6, 2)\n(2, 1) (8, 4) (3, 6)\n(3, 0) (9, 6) (2, 8)", NULL},
    {N_("Rock, Paper, Scissors"), "0 -1 1\n1 0 -1\n-1 1 0", NULL},
    {0},
};

static gboolean set_entrants(SbMatrix *matrix, const char *text, GError **error)
{
  g_auto(GStrv) names = g_regex_split_simple("[,;\\s]+", text, 0, 0);
  for (char **name = names; *name != NULL && matrix->n_entrants < SB_MATRIX_MAX_ENTRANTS; name++) {
    guint8 strategy = 0;
    while (strategy < SB_N_STRATEGIES &&
           g_ascii_strcasecmp(*name, sb_strategies[strategy].key) != 0)
      strategy++;
    if (strategy == SB_N_STRATEGIES) {
      g_autofree char *known = sb_option_syntax(&own_options[SB_MATRIX_OPPONENT]);
      g_set_error(error, SB_ERROR, SB_ERROR_INPUT, _("The option “%s” takes one of %s, not “%s”."),
                  parameters[PLAY].key, known, *name);
      return FALSE;
    }
    matrix->entrants[matrix->n_entrants++] = strategy;
  }
  return (matrix->n_entrants >= 2 && matrix->n_entrants == g_strv_length(names)) ||
         sb_blank_refuse(_("Name from 2 to 8 strategies."), error);
}

static gboolean set_parameter(SbProblem *problem, guint index, const char *text, GError **error)
{
  SbMatrix *matrix = (SbMatrix *)problem;
  if (!sb_matrix_can_repeat(matrix))
    return sb_blank_refuse(_("Only a 2×2 game can be repeated."), error);
  if (index == PLAY)
    return set_entrants(matrix, text, error);
  if (text[strspn(text, "CDcd")] != '\0' || strlen(text) > SB_MATRIX_MAX_MOVES)
    return sb_blank_refuse(_("Write C to cooperate and D to defect, for at most 200 rounds."),
                           error);
  for (; text[matrix->n_moves] != '\0'; matrix->n_moves++)
    matrix->defects[matrix->n_moves] = g_ascii_toupper(text[matrix->n_moves]) == 'D';
  return TRUE;
}

static char *get_parameter(const SbProblem *problem, guint index)
{
  const SbMatrix *matrix = sb_matrix_of(problem);
  GString *text = g_string_new(NULL);
  for (guint i = 0; index == PLAY && i < matrix->n_entrants; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? "," : "", sb_strategies[matrix->entrants[i]].key);
  for (guint i = 0; index == MOVES && i < matrix->n_moves; i++)
    g_string_append_c(text, matrix->defects[i] ? 'D' : 'C');
  return g_string_free(text, text->len == 0);
}

static SbMatrix *copy_of(const SbProblem *problem)
{
  return sb_problem_copy(problem, sizeof(SbMatrix));
}

static SbProblem *edit(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                       const SbGesture *gesture, GError **error)
{
  guint columns = sb_matrix_of(problem)->sides[1];
  guint cell = gesture->at.id / 2;
  SbExact payoff = {0};
  if (gesture->text == NULL || gesture->at.part != SB_PART_CELL ||
      cell >= sb_matrix_of(problem)->sides[0] * columns)
    return sb_problem_ref(problem);
  if (gesture->text[0] != '\0' && (!sb_exact_parse(gesture->text, &payoff, error) ||
                                   !sb_matrix_check_payoff(payoff.value, error)))
    return NULL;
  SbMatrix *matrix = copy_of(problem);
  matrix->payoffs[cell / columns][cell % columns][gesture->at.id % 2] = payoff.value;
  return &matrix->problem;
}

static const SbEditing editing = {
    .tools = (const SbTool[]){{""}, {0}}, .typing = SB_TYPING_NUMBERS, .edit = edit};

static SbProblem *resize(const SbProblem *problem, SbMatrixPlayer player, const char *text,
                         GError **error)
{
  guint64 side = 0;
  if (!g_ascii_string_to_unsigned(text, 10, 1, SB_MATRIX_MAX_SIDE, &side, NULL)) {
    sb_blank_refuse(_("A matrix can have at most 6 rows and 6 columns."), error);
    return NULL;
  }
  SbMatrix *matrix = copy_of(problem);
  matrix->sides[player] = (guint)side;
  matrix->n_moves = matrix->n_entrants = 0;
  return &matrix->problem;
}

static char *get_height(const SbProblem *problem)
{
  return g_strdup_printf("%u", sb_matrix_of(problem)->sides[0]);
}

static char *get_width(const SbProblem *problem)
{
  return g_strdup_printf("%u", sb_matrix_of(problem)->sides[1]);
}

static SbProblem *set_height(const SbProblem *problem, const char *text, GError **error)
{
  return resize(problem, SB_MATRIX_ROW, text, error);
}

static SbProblem *set_width(const SbProblem *problem, const char *text, GError **error)
{
  return resize(problem, SB_MATRIX_COLUMN, text, error);
}

static const SbDial dials[] = {
    {"height", get_height, set_height}, {"width", get_width, set_width}, {0}};

static SbProblem *play_round(const SbProblem *problem, gboolean defects)
{
  SbMatrix *matrix = copy_of(problem);
  matrix->defects[matrix->n_moves++] = (guint8)defects;
  return &matrix->problem;
}

static SbProblem *cooperate(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                            GError **error G_GNUC_UNUSED)
{
  return play_round(problem, FALSE);
}

static SbProblem *defect(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                         GError **error G_GNUC_UNUSED)
{
  return play_round(problem, TRUE);
}

static SbProblem *start_again(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                              GError **error G_GNUC_UNUSED)
{
  SbMatrix *matrix = copy_of(problem);
  matrix->n_moves = 0;
  return &matrix->problem;
}

static const char *refuse_round(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED)
{
  return sb_matrix_can_repeat(sb_matrix_of(problem)) &&
                 sb_matrix_of(problem)->n_moves < SB_MATRIX_MAX_MOVES
             ? NULL
             : "";
}

static const char *refuse_again(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED)
{
  return sb_matrix_of(problem)->n_moves > 0 ? NULL : "";
}

static const SbTransform transforms[] = {{"cooperate", cooperate, refuse_round},
                                         {"defect", defect, refuse_round},
                                         {"play-again", start_again, refuse_again},
                                         {0}};

static gboolean offers_option(const SbProblem *problem, guint index)
{
  return index > SB_MATRIX_ROUNDS || sb_matrix_can_repeat(sb_matrix_of(problem));
}

static const SbExperiment experiments[] = {
    {N_("Round Robin"),
     N_("Each strategy plays the rows against every strategy, itself included. The first row and column cooperate, and the second defect."),
     sb_repeated_round_robin, SB_KEYS("rounds"), .key = "round-robin"},
    {0},
};

static gboolean fits_pairs(const char *text, const SbReading *reading G_GNUC_UNUSED)
{
  const char *second = *text == '(' ? strchr(text + 1, '(') : NULL;
  return second != NULL && memchr(text, '\n', (gsize)(second - text)) == NULL &&
         strchr(second, '\n') != NULL && text[strspn(text, "()0123456789,./- \n")] == '\0';
}

static const SbInputForm forms[] = {{"own", NULL, fits_pairs, sb_matrix_read, .is_telling = TRUE},
                                    {"table", N_("A payoff matrix of %s."), NULL, sb_matrix_read}};

static char *measure(const SbProblem *problem)
{
  return g_strdup_printf("%u×%u", sb_matrix_of(problem)->sides[0], sb_matrix_of(problem)->sides[1]);
}

static void write_json(const SbSolution *solution, gboolean brief G_GNUC_UNUSED, SbJson *json)
{
  const SbMatrix *matrix = sb_matrix_of(solution->problem);
  const SbMatrixOutcome *outcome = solution->outcome;
  sb_json_begin_array(json, "equilibria");
  for (guint i = 0; i < SB_MATRIX_MAX_SIDE * SB_MATRIX_MAX_SIDE; i++) {
    if (outcome->found_at[i / SB_MATRIX_MAX_SIDE][i % SB_MATRIX_MAX_SIDE] == 0)
      continue;
    sb_json_begin_array(json, NULL);
    sb_json_count(json, NULL, i / SB_MATRIX_MAX_SIDE);
    sb_json_count(json, NULL, i % SB_MATRIX_MAX_SIDE);
    sb_json_end_array(json);
  }
  sb_json_end_array(json);
  for (guint player = 0; player < 2; player++) {
    sb_json_begin_array(json, player == SB_MATRIX_ROW ? "dominated_rows" : "dominated_columns");
    for (guint own = 0; own < matrix->sides[player]; own++) {
      if (outcome->struck_at[player][own] != 0)
        sb_json_count(json, NULL, own);
    }
    sb_json_end_array(json);
  }
  if (matrix->n_entrants == 0)
    return;
  sb_json_begin_array(json, "totals");
  for (guint i = 0; i < matrix->n_entrants; i++)
    sb_json_number(json, NULL, outcome->totals[i]);
  sb_json_end_array(json);
}

const SbTopic sb_matrix_topic = {
    .name = "matrix",
    .title = N_("Payoff Matrix"),
    .syntax = N_(
        "A line for each row, of pairs such as (3, 3) (0, 5) or, for a zero-sum game, of bare numbers; up to 6×6."),
    .options = own_options,
    .examples = examples,
    .lessons = sb_matrix_lessons,
    .transforms = transforms,
    .dials = dials,
    .practice = &sb_matrix_practice,
    .editing = &editing,
    .experiments = experiments,
    .parameters = parameters,
    .forms = forms,
    .measure = measure,
    .write = sb_matrix_write,
    .set_parameter = set_parameter,
    .get_parameter = get_parameter,
    .offers_option = offers_option,
    .run = sb_matrix_run,
    .key_steps = 1U << SB_MATRIX_STEP_EQUILIBRIUM | 1U << SB_MATRIX_STEP_STRIKE,
    .free_outcome = g_free,
    .scene = sb_matrix_scene,
    .explain = sb_matrix_explain,
    .write_json = write_json,
};
