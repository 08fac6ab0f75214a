#include "sb-nim-topic.h"

#include "sb-marking.h"

static const SbAnswerChoice results[] = {
    {"won", N_("Won"), NULL, "wg"}, {"lost", N_("Lost"), NULL, "lv"}, {0}};

#define ROW(letter, key)                                                                           \
  {                                                                                                \
    key, letter, letter, key                                                                       \
  }
static const SbAnswerChoice row_names[] = {ROW("A", "a"), ROW("B", "b"), ROW("C", "c"),
                                           ROW("D", "d"), ROW("E", "e"), ROW("F", "f"),
                                           ROW("G", "g"), ROW("H", "h"), {0}};

#define MISTAKEN_MOVE N_("Finding the winning move")

static const SbAsk asks[] = {
    [SB_NIM_ASK_SUM] = {"sum", N_("Nim-sum"), "", SB_VALUE_NUMBER,
                        .mistake = N_("Working out the Nim-sum"), .training = "ask-sum"},
    [SB_NIM_ASK_RESULT] = {"result", N_("The position is"), "", SB_VALUE_CHOICE, results,
                           .mistake = N_("Telling won from lost positions"),
                           .training = "ask-result"},
    [SB_NIM_ASK_ROW] = {"row", N_("From row"), "", SB_VALUE_CHOICE, row_names, .weight = 2,
                        .latitude = SB_FEW_ANSWERS, .mistake = MISTAKEN_MOVE,
                        .training = "ask-move"},
    [SB_NIM_ASK_TAKE] = {"take", N_("Take"), "", SB_VALUE_NUMBER, .latitude = SB_FEW_ANSWERS,
                         .mistake = MISTAKEN_MOVE, .training = "ask-move"},
    [SB_NIM_ASK_GRUNDY] = {"grundy", N_("Grundy number"), "", SB_VALUE_NUMBER,
                           .mistake = N_("Working out Grundy numbers"),
                           .training = "ask-grundy rule=set"},
    [SB_NIM_ASK_FIRST] = {"first", N_("From match"), "", SB_VALUE_NUMBER,
                          .latitude = SB_FEW_ANSWERS, .mistake = MISTAKEN_MOVE,
                          .training = "ask-move rule=kayles"},
    [SB_NIM_ASK_BITS] = {"bits", N_("In binary"), "", SB_VALUE_NUMBER, .is_binary = TRUE,
                         .has_own_step = TRUE, .mistake = N_("Writing and adding in binary"),
                         .training = "ask-bits"},
    {0},
};

static gboolean other_ending(SbOptions *options)
{
  sb_options_toggle(options, SB_NIM_MISERE);
  return TRUE;
}

#define AT_SUMS (1 << SB_NIM_ASK_SUM | 1 << SB_NIM_ASK_BITS)

static const SbDiagnosis diagnoses[] = {
    {N_("You seem to add the rows. The Nim-sum is their XOR: each column counts on its own, and nothing is carried."),
     SB_NIM_ADDS, NULL, AT_SUMS},
    {N_("You seem to write a 1 wherever a column has any. Two ones cancel each other."), SB_NIM_ORS,
     NULL, AT_SUMS},
    {N_("You seem to have it the wrong way round: with Nim-sum 0, the player to move loses."),
     SB_NIM_ZERO_WINS},
    {N_("You seem to give the number of matches that are left, not of those that you take."),
     SB_NIM_SAYS_WHAT_IS_LEFT, NULL, 1 << SB_NIM_ASK_TAKE},
    {N_("You seem to go one above the highest number reached. It is the smallest missing one that counts."),
     SB_NIM_TOPS_THE_HIGHEST, NULL, SB_ALL_ASKS},
    {N_("That fits the other ending."), 0, other_ending, 1 << SB_NIM_ASK_TAKE,
     .advice = N_("Check whether the last move wins or loses here.")},
    {0},
};

static void add_tables(const SbGame *game, const SbNimSums *sums, const SbOptions *options,
                       SbBlank *blank)
{
  if (options->values[SB_NIM_ASKS_GRUNDY] && sums->strip > 0) {
    sb_blank_begin(blank, _("Grundy numbers"), 3, _("Fill in the Grundy number of each length."))
        ->has_figure = options->values[SB_NIM_ASKS_BITS];
    for (guint n = 0; n < sums->strip; n++)
      sb_blank_add(blank, SB_CELL(SB_NIM_STRIP_ID + n), SB_NIM_ASK_GRUNDY);
  }
  if (!options->values[SB_NIM_ASKS_BITS])
    return;
  sb_blank_begin(blank, _("The binary table"), 2,
                 sums->strip > 0
                     ? _("Write each row’s Grundy number in binary, and their Nim-sum below them.")
                     : _("Write each row’s length in binary, and their Nim-sum below them."))
      ->has_figure = TRUE;
  sb_blank_example(blank, "%s", _("a 0 or a 1 in each box, under what that place is worth"));
  for (guint row = 0; row <= game->rows; row++)
    sb_blank_add(blank, sb_nim_table_box(sums, row), SB_NIM_ASK_BITS);
}

static void add_verdict(const SbGame *game, const SbOptions *options, SbBlank *blank)
{
  gboolean asks_result = options->values[SB_NIM_ASKS_RESULT];
  gboolean asks_move = options->values[SB_NIM_ASKS_MOVE];
  if (!asks_result && !asks_move)
    return;
  sb_blank_begin(blank, asks_result ? _("Won or lost") : _("A winning move"),
                 (guint)(asks_result + 2 * asks_move), NULL)
      ->lines = 4;
  if (asks_result) {
    sb_blank_say(blank, "%s", _("Is the position won or lost for the player to move?"));
    sb_blank_add(blank, SB_WHOLE, SB_NIM_ASK_RESULT);
  }
  if (!asks_move)
    return;
  sb_blank_say(blank, "%s", _("Give a winning move if there is one."));
  sb_blank_example(
      blank, "%s",
      game->nim.is_kayles
          ? _("the row’s letter, how many matches you take, and the place of the first from the left")
          : _("the row’s letter, and how many matches you take"));
  sb_blank_add(blank, SB_WHOLE, SB_NIM_ASK_ROW);
  sb_blank_join(blank, SB_WHOLE, SB_NIM_ASK_TAKE);
  if (game->nim.is_kayles)
    sb_blank_join(blank, SB_WHOLE, SB_NIM_ASK_FIRST);
}

static gboolean lay_out(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                        GError **error)
{
  const SbMatch *match = sb_match_of(problem);
  SbGame game = sb_match_game(match, options);
  if (!sb_nim_is_playable(&game, &match->start) || game.rows >= G_N_ELEMENTS(row_names))
    return sb_blank_refuse(_("An exercise can have at most 8 rows of at most 63 matches."), error);

  SbNimSums sums = sb_nim_sums(&game, &match->now, TRUE);
  if (sums.holds)
    add_tables(&game, &sums, options, blank);
  if (sums.holds && options->values[SB_NIM_ASKS_SUM]) {
    sb_blank_begin(blank, _("The Nim-sum"), 1, _("Give the Nim-sum as a decimal number."));
    sb_blank_add(blank, SB_WHOLE, SB_NIM_ASK_SUM);
  }
  add_verdict(&game, options, blank);
  return TRUE;
}

static void click(const SbScene *scene, const SbClick *click, SbResponse *response)
{
  const SbMatch *match = sb_match_of(scene->moment->problem);
  SbTaking taking = sb_nim_taking_at(match, click->at);
  if (taking.take == 0 || click->at.id >= SB_NIM_TABLE_ID ||
      !scene->moment->options->values[SB_NIM_ASKS_MOVE])
    return;
  sb_response_add(response, sb_target_ask(SB_WHOLE, SB_NIM_ASK_ROW), sb_value_choice(taking.row));
  sb_response_add(response, sb_target_ask(SB_WHOLE, SB_NIM_ASK_TAKE),
                  sb_value_number((double)taking.take));
  if (match->game.nim.is_kayles)
    sb_response_add(response, sb_target_ask(SB_WHOLE, SB_NIM_ASK_FIRST),
                    sb_value_number(taking.first + 1));
}

static guint64 step_of(const SbSolution *solution, SbTarget field)
{
  const SbNimOutcome *outcome = solution->outcome;
  guint row = (field.id - SB_NIM_TABLE_ID) / sb_nim_table_columns(&outcome->sums);
  for (guint64 number = 1;
       field.ask == SB_NIM_ASK_BITS && number < sb_trace_length(solution->trace); number++) {
    const SbStep *step = sb_trace_step(solution->trace, number);
    if ((step->kind == SB_NIM_STEP_WRITE && step->at == row) || step->kind == SB_NIM_STEP_SUM)
      return number;
  }
  return G_MAXUINT64;
}

static void offer(const SbMarking *marking, const SbField *field, SbOffers *offers)
{
  if (field->at.ask == SB_NIM_ASK_ROW)
    offers->count = sb_match_of(marking->solution->problem)->game.rows;
}

static void state_terms(const SbProblem *problem, const SbOptions *options, SbExplanation *out)
{
  SbGame game = sb_match_game(sb_match_of(problem), options);
  g_autofree char *takes = problem->topic->get_parameter(problem, 0);
  if (game.nim.takes != 0)
    sb_explanation_say(out, _("A move takes one of these numbers of matches from one row: %s."),
                       takes);
  else
    sb_explanation_say(out, "%s",
                       game.nim.is_kayles
                           ? _("A move takes one match, or two neighbours, from anywhere in a row.")
                           : _("A move takes one or more matches from one row."));
  sb_explanation_say(out, "%s",
                     game.nim.is_misere ? _("Whoever makes the last move loses.")
                                        : _("Whoever makes the last move wins."));
}

static void state_key(const SbMarking *marking, const SbField *first, SbExplanation *out)
{
  const SbNimOutcome *outcome = marking->solution->outcome;
  if (first->at.ask == SB_NIM_ASK_SUM)
    sb_nim_explain_sum(&outcome->game, &outcome->sums, out);
  if (first->at.ask == SB_NIM_ASK_SUM || first->at.part != SB_PART_WHOLE)
    return;

  sb_nim_explain_result(outcome, out);
  if (!sb_nim_is_plain(&outcome->game) || outcome->game.nim.is_misere)
    return;
  if (!outcome->winning)
    sb_explanation_say(
        out, "%s",
        _("The Nim-sum is 0. Any move changes that, and the reply can make it 0 again."));
  for (guint i = 0; i < outcome->moves->len; i++) {
    guint row = g_array_index(outcome->moves, SbTaking, i).row;
    sb_explanation_say(out, _("Row %s must keep %s ⊕ %s = %s."), sb_nim_row_name(row).text,
                       SB_COUNT(outcome->sums.values[row]), SB_COUNT(outcome->sums.sum),
                       SB_COUNT(outcome->sums.values[row] ^ outcome->sums.sum));
  }
}

static const guint64 sets[] = {0x06, 0x0E, 0x1A, 0x0C, 0x16, 0x12, 0x2C};

static SbGame game_for(const SbOptions *options)
{
  return (SbGame){&sb_nim_rules, (guint)options->values[SB_NIM_WISH_ROWS],
                  .nim.is_kayles = options->values[SB_NIM_WISH_RULE] == 2};
}

static void deal(const SbOptions *options, SbRandom *random, SbGame *game, SbPosition *start)
{
  gint32 longest = options->values[SB_NIM_WISH_LONGEST];
  if (options->values[SB_NIM_WISH_RULE] == 1)
    game->nim.takes = sets[sb_random_between(random, 0, G_N_ELEMENTS(sets) - 1)];
  gint32 long_row = sb_random_between(random, 0, (gint32)game->rows - 1);
  for (guint row = 0; row < game->rows; row++) {
    guint matches =
        (guint)sb_random_between(random, (gint32)row == long_row ? (longest + 2) / 2 : 1, longest);
    start->words[row] = game->nim.is_kayles ? sb_bit(matches) - 1 : matches;
  }
}

/* Whether the position is won goes by the seed, so that all variants ask equally much. */
static SbProblem *generate_alike(SbDraw *draw, GError **error G_GNUC_UNUSED)
{
  gboolean winning = sb_random_between(&draw->shared, 0, 3) > 0;
  SbRandom random = sb_draw_first_random(draw->seed + 1, draw->variant);
  SbGame game = game_for(draw->options);
  SbPosition start = {0};
  for (int tries = 0;
       tries < 500 && (tries == 0 || (sb_nim_sums(&game, &start, TRUE).sum != 0) != winning);
       tries++)
    deal(draw->options, &random, &game, &start);
  return &sb_match_new(draw->topic, &game, &start)->problem;
}

static SbProblem *generate_any(SbDraw *draw, GError **error G_GNUC_UNUSED)
{
  SbGame game = game_for(draw->options);
  SbPosition start = {0};
  deal(draw->options, &draw->random, &game, &start);
  return &sb_match_new(draw->topic, &game, &start)->problem;
}

/* The rows differ, and ones cancel, so that neither pairing nor adding gives the sum. One variant
 * in six is lost, or nobody would have to ask. */
static gboolean needs_the_table(const SbProblem *problem, SbDraw *draw)
{
  const SbMatch *match = sb_match_of(problem);
  SbNimSums sums = sb_nim_sums(&match->game, &match->now, TRUE);
  guint64 total = 0;
  for (guint row = 0; row < match->game.rows; row++) {
    total += sums.values[row];
    for (guint other = 0; other < row; other++) {
      if (match->now.words[other] == match->now.words[row])
        return FALSE;
    }
  }
  return (sums.sum == 0) == (sb_draw_turn(draw, 6) == 0) &&
         (total != sums.sum || match->game.rows == 1);
}

static SbProblem *generate(SbDraw *draw, GError **error)
{
  return sb_draw_until(draw, generate_any, needs_the_table, error);
}

#define DIFFICULTIES SB_DIFFICULTIES("rows=3 longest=7", "", "rows=3 longest=12 rule=set")

const SbPractice sb_nim_practice = {
    .asks = asks,
    .diagnoses = diagnoses,
    .blank = lay_out,
    .terms = state_terms,
    .help = sb_nim_help,
    .key = state_key,
    .step_of = step_of,
    .offer = offer,
    .click = click,
    .code_id = 2,
    .generators = {{generate_alike, DIFFICULTIES}, {generate, DIFFICULTIES, "ask-bits"}},
};
