#include "sb-matrix.h"

#include "sb-marking.h"

static const SbAnswerChoice stable[] = {
    {"no", N_("No equilibrium"), "", "n0"}, {"yes", N_("Equilibrium"), "★", "xyj1"}, {0}};

#define MISTAKEN_REPLY N_("Finding a best reply")
#define MISTAKEN_STRIKE N_("Striking dominated strategies")

static const SbAsk asks[] = {
    [SB_MATRIX_ASK_ROW] = {"best-row", N_("Best row"), "", SB_VALUE_SET, .mistake = MISTAKEN_REPLY,
                           .training = "ask-replies"},
    [SB_MATRIX_ASK_COLUMN] = {"best-column", N_("Best column"), "", SB_VALUE_SET,
                              .mistake = MISTAKEN_REPLY, .training = "ask-replies"},
    [SB_MATRIX_ASK_EQUILIBRIUM] = {"equilibrium", N_("Equilibrium"), "", SB_VALUE_CHOICE, stable,
                                   TRUE, .mistake = N_("Recognising an equilibrium")},
    [SB_MATRIX_ASK_ROWS_LEFT] = {"rows-left", N_("Rows left"), "", SB_VALUE_SET, .width = 4,
                                 .mistake = MISTAKEN_STRIKE, .training = "ask-dominated"},
    [SB_MATRIX_ASK_COLUMNS_LEFT] = {"columns-left", N_("Columns left"), "", SB_VALUE_SET,
                                    .width = 4, .mistake = MISTAKEN_STRIKE,
                                    .training = "ask-dominated"},
    {0},
};

#define AT_STRIKES (1 << SB_MATRIX_ASK_ROWS_LEFT | 1 << SB_MATRIX_ASK_COLUMNS_LEFT)

static const SbDiagnosis diagnoses[] = {
    {N_("You seem to compare the other player’s payoffs. The left number belongs to the row player, and the right one to the column player."),
     SB_MATRIX_READS_OTHER_PAYOFF, NULL, 1 << SB_MATRIX_ASK_ROW | 1 << SB_MATRIX_ASK_COLUMN},
    {N_("You seem to look for the cell that is best for both together. An equilibrium only needs that neither gains by changing alone."),
     SB_MATRIX_SEEKS_HIGHEST_SUM},
    {N_("You seem to stop too early. Once a row is gone, a column may be dominated that was not before, and the other way round."),
     SB_MATRIX_STRIKES_ONCE, NULL, AT_STRIKES},
    {N_("You seem to strike a strategy that is sometimes just as good. It must be worse against everything that is left."),
     SB_MATRIX_STRIKES_WEAKLY, NULL, AT_STRIKES},
    {0},
};

static gboolean lay_out(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                        GError **error G_GNUC_UNUSED)
{
  const SbMatrix *matrix = sb_matrix_of(problem);
  if (options->values[SB_MATRIX_ASKS_REPLIES]) {
    sb_blank_begin(
        blank, _("Best replies"), 3,
        _("Give the best rows against each column, and the best columns against each row."))
        ->has_figure = TRUE;
    for (SbMatrixPlayer player = SB_MATRIX_ROW; player <= SB_MATRIX_COLUMN; player++) {
      for (guint other = 0; other < matrix->sides[!player]; other++)
        sb_blank_add(blank, sb_matrix_reply_box(player, other), SB_MATRIX_ASK_ROW + player);
    }
  }
  sb_blank_begin(blank, _("Equilibria"), 2, _("Mark each pure equilibrium with a star."))
      ->has_figure = TRUE;
  for (guint i = 0; i < matrix->sides[0] * matrix->sides[1]; i++)
    sb_blank_add(blank,
                 sb_matrix_equilibrium_box(matrix, i / matrix->sides[1], i % matrix->sides[1]),
                 SB_MATRIX_ASK_EQUILIBRIUM);
  if (options->values[SB_MATRIX_ASKS_DOMINATED]) {
    sb_blank_begin(
        blank, _("Dominated strategies"), 2,
        _("Strike out dominated rows and columns for as long as you can. Which are left?"));
    sb_blank_add(blank, SB_WHOLE, SB_MATRIX_ASK_ROWS_LEFT);
    sb_blank_add(blank, SB_WHOLE, SB_MATRIX_ASK_COLUMNS_LEFT);
  }
  return TRUE;
}

static void state_terms(const SbProblem *problem G_GNUC_UNUSED, const SbOptions *options,
                        SbExplanation *out)
{
  sb_explanation_say(
      out, "%s",
      _("In each cell, the left number is the row player’s payoff, and the right one the column player’s."));
  if (options->values[SB_MATRIX_ASKS_DOMINATED])
    sb_explanation_say(
        out, "%s",
        _("A row or column is dominated if one other pays more against everything that is left."));
}

static void explain_strikes(const SbSolution *solution, SbExplanation *out)
{
  const SbMatrixOutcome *outcome = solution->outcome;
  gsize before = out->text->len;
  for (guint step = 1; step < sb_trace_length(solution->trace); step++) {
    for (guint i = 0; i < 2 * SB_MATRIX_MAX_SIDE; i++) {
      if (outcome->struck_at[i % 2][i / 2] == step)
        sb_matrix_explain_strike(solution, i % 2, i / 2, out);
    }
  }
  if (out->text->len == before)
    sb_explanation_say(out, "%s", _("Nothing is dominated, so all rows and columns are left."));
}

static void give_help(const SbMarking *marking, const SbField *field, SbHelp help,
                      SbExplanation *out)
{
  static const struct {
    const char *title, *how, *hint;
  } words[] = {
      [SB_MATRIX_ASK_ROW] =
          {NULL, N_("Click the best payoff, or type the numbers of all best rows."),
           N_("Compare only the left numbers in this column. On a tie, give all of the best.")},
      [SB_MATRIX_ASK_COLUMN] =
          {NULL, N_("Click the best payoff, or type the numbers of all best columns."),
           N_("Compare only the right numbers in this row. On a tie, give all of the best.")},
      [SB_MATRIX_ASK_EQUILIBRIUM] = {N_("Is the marked cell an equilibrium?"),
                                     N_("Choose, or click a cell to give it a star."),
                                     N_("Could one of the two get more by changing alone?")},
      [SB_MATRIX_ASK_ROWS_LEFT] =
          {N_("Which rows are left?"), N_("Type their numbers, with spaces between."),
           N_("Compare two rows by their left numbers, and two columns by their right ones. After each strike, look again.")},
      [SB_MATRIX_ASK_COLUMNS_LEFT] =
          {N_("Which columns are left?"), N_("Type their numbers, with spaces between."),
           N_("Compare two rows by their left numbers, and two columns by their right ones. After each strike, look again.")},
  };
  guint ask = field->at.ask;
  guint columns = sb_matrix_of(marking->solution->problem)->sides[1];
  guint cell = field->at.id - SB_MATRIX_EQUILIBRIUM_CELLS;
  if (help == SB_HELP_PROMPT) {
    if (ask == SB_MATRIX_ASK_ROW || ask == SB_MATRIX_ASK_COLUMN)
      sb_explanation_title(out,
                           ask == SB_MATRIX_ASK_ROW ? _("Best row against column %u")
                                                    : _("Best column against row %u"),
                           field->at.id - SB_MATRIX_REPLY_CELLS(ask - SB_MATRIX_ASK_ROW) + 1);
    else
      sb_explanation_title(out, "%s", _(words[ask].title));
    sb_explanation_say(out, "%s", _(words[ask].how));
    if (ask == SB_MATRIX_ASK_EQUILIBRIUM && marking->style == SB_STYLE_GUIDED &&
        !sb_matrix_can_repeat(sb_matrix_of(marking->solution->problem)))
      sb_explanation_say(out, "%s", _("Cells without a best reply are passed over."));
  } else if (help != SB_HELP_REASON ||
             (ask == SB_MATRIX_ASK_ROWS_LEFT &&
              sb_marking_is_to_come(marking,
                                    sb_target_ask(SB_WHOLE, SB_MATRIX_ASK_COLUMNS_LEFT)))) {
    sb_explanation_say(out, "%s", _(words[ask].hint));
  } else if (ask == SB_MATRIX_ASK_EQUILIBRIUM) {
    sb_matrix_explain_cell(marking->solution, cell / columns, cell % columns, out);
  } else if (field->at.part == SB_PART_WHOLE) {
    explain_strikes(marking->solution, out);
  } else {
    SbMatrixPlayer player = ask - SB_MATRIX_ASK_ROW;
    sb_matrix_explain_reply(marking->solution, player, field->at.id - SB_MATRIX_REPLY_CELLS(player),
                            out);
  }
}

static void state_key(const SbMarking *marking, const SbField *first, SbExplanation *out)
{
  if (first->at.part == SB_PART_WHOLE)
    explain_strikes(marking->solution, out);
}

/* Guided practice marks each answer at once, but a tie takes several clicks. */
static void gather_replies(const SbField *question, guint bits, SbResponse *response)
{
  guint due = sb_matrix_bits(question->expected);
  sb_response_add(response, question->at, sb_matrix_answer(bits));
  response->is_partial = bits != due && (bits & ~due) == 0;
  if (response->is_partial)
    SB_SAY(response->refusal, "%s", _("Another payoff is just as good. Click that too."));
}

static void click(const SbScene *scene, const SbClick *clicked, SbResponse *response)
{
  const SbMatrix *matrix = sb_matrix_of(scene->moment->problem);
  const SbMarking *marking = scene->moment->marking;
  guint cell = clicked->at.id / 2;
  gboolean is_box = clicked->at.id >= SB_MATRIX_EQUILIBRIUM_CELLS;
  if (is_box)
    cell = clicked->at.id - SB_MATRIX_EQUILIBRIUM_CELLS;
  if (clicked->at.part != SB_PART_CELL || cell >= matrix->sides[0] * matrix->sides[1])
    return;
  const guint choices[] = {cell / matrix->sides[1], cell % matrix->sides[1]};
  guint open = clicked->open != NULL ? clicked->open->at.ask : 0;
  SbMatrixPlayer player =
      marking->style == SB_STYLE_GUIDED ? open == SB_MATRIX_ASK_COLUMN : clicked->at.id % 2;
  SbTarget reply = sb_matrix_reply_box(player, choices[!player]);
  SbTarget star = sb_matrix_equilibrium_box(matrix, choices[0], choices[1]);
  if (is_box || open == SB_MATRIX_ASK_EQUILIBRIUM || sb_marking_field(marking, reply) == NULL) {
    sb_response_add(response, star,
                    sb_value_choice(!sb_value_choice_or(sb_marking_shown(marking, star), 0)));
    return;
  }
  if (marking->next != NULL && sb_target_equal(marking->next->at, reply)) {
    gather_replies(marking->next, sb_matrix_bits(clicked->typed) | 1U << choices[player], response);
    return;
  }
  guint bits = sb_matrix_bits(sb_marking_shown(marking, reply)) ^ 1U << choices[player];
  sb_response_add(response, reply, bits != 0 ? sb_matrix_answer(bits) : SB_NO_VALUE);
}

static const char *refuse(const SbMarking *marking, SbEntry *entry)
{
  gboolean is_row = entry->at.ask == SB_MATRIX_ASK_ROW || entry->at.ask == SB_MATRIX_ASK_ROWS_LEFT;
  guint all = (1U << sb_matrix_of(marking->solution->problem)->sides[!is_row]) - 1;
  if (entry->value.kind != SB_VALUE_SET ||
      sb_value_is(entry->value, sb_matrix_answer(sb_matrix_bits(entry->value) & all)))
    return NULL;
  return is_row ? _("There is no such row. Give its number, and not the payoff.")
                : _("There is no such column. Give its number, and not the payoff.");
}

static SbProblem *draw_any(SbDraw *draw, GError **error G_GNUC_UNUSED)
{
  SbMatrix *matrix = sb_problem_new(draw->topic, sizeof(SbMatrix));
  matrix->sides[0] = (guint)draw->options->values[SB_MATRIX_WISH_ROWS];
  matrix->sides[1] = (guint)draw->options->values[SB_MATRIX_WISH_COLUMNS];
  for (guint i = 0; i < 2 * matrix->sides[0] * matrix->sides[1]; i++)
    matrix->payoffs[i / 2 / matrix->sides[1]][i / 2 % matrix->sides[1]][i % 2] =
        sb_random_between(&draw->random, 0, 9);
  return &matrix->problem;
}

/* It has one or two equilibria, in turn, and something to strike out if it is large enough for
 * both. */
static gboolean is_worth_setting(const SbProblem *problem, SbDraw *draw)
{
  g_autoptr(SbSolution) solution = sb_solve(problem, draw->options, 0, NULL, NULL);
  guint64 n_struck = sb_trace_count(solution->trace, SB_MATRIX_STEP_STRIKE, G_MAXUINT64);
  guint n_equilibria = ((const SbMatrixOutcome *)solution->outcome)->n_equilibria;
  gboolean is_small = sb_matrix_can_repeat(sb_matrix_of(problem));
  return n_equilibria == (is_small ? 1 : 1 + sb_draw_turn(draw, 2)) &&
         n_struck >= (n_equilibria == 1 ? 2 : 1);
}

static SbProblem *generate(SbDraw *draw, GError **error)
{
  return sb_draw_until(draw, draw_any, is_worth_setting, error);
}

#define DIFFICULTIES SB_DIFFICULTIES("rows=2 columns=2", "", "rows=4 columns=4")

const SbPractice sb_matrix_practice = {
    .asks = asks,
    .diagnoses = diagnoses,
    .blank = lay_out,
    .terms = state_terms,
    .help = give_help,
    .key = state_key,
    .refuse = refuse,
    .click = click,
    .code_id = 13,
    .has_no_old_seeds = TRUE,
    .needs_no_method = TRUE,
    .generators = {{generate, DIFFICULTIES}, {generate, DIFFICULTIES}},
};
