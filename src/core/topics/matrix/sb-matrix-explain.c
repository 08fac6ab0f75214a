#include "sb-matrix.h"

#include "sb-repeated.h"

void sb_matrix_explain_reply(const SbSolution *solution, SbMatrixPlayer player, guint other,
                             SbExplanation *out)
{
  guint bits = ((const SbMatrixOutcome *)solution->outcome)->replies[player][other];
  guint best = (guint)g_bit_nth_lsf(bits, -1);
  SbNumberText highest;
  SB_SAY(highest.text, "%s",
         SB_FRACTION(sb_matrix_payoff(sb_matrix_of(solution->problem), player, best, other)));
  if ((bits & (bits - 1)) == 0) {
    sb_explanation_say(out,
                       player == SB_MATRIX_ROW
                           ? _("In column %u, the highest of the left numbers is %s, in row %u.")
                           : _("In row %u, the highest of the right numbers is %s, in column %u."),
                       other + 1, highest.text, best + 1);
    return;
  }
  g_autoptr(GString) all = g_string_new(NULL);
  for (; bits != 0; bits &= bits - 1)
    g_string_append_printf(all, "%s%d", all->len > 0 ? ", " : "", g_bit_nth_lsf(bits, -1) + 1);
  sb_explanation_say(
      out,
      player == SB_MATRIX_ROW
          ? _("In column %u, the highest of the left numbers is %s. Each row that has it is a best reply: %s.")
          : _("In row %u, the highest of the right numbers is %s. Each column that has it is a best reply: %s."),
      other + 1, highest.text, all->str);
}

void sb_matrix_explain_cell(const SbSolution *solution, guint row, guint column, SbExplanation *out)
{
  const SbMatrix *matrix = sb_matrix_of(solution->problem);
  const SbMatrixOutcome *outcome = solution->outcome;
  const guint choices[] = {row, column};
  for (SbMatrixPlayer player = SB_MATRIX_ROW; player <= SB_MATRIX_COLUMN; player++) {
    guint bits = outcome->replies[player][choices[!player]];
    guint best = (guint)g_bit_nth_lsf(bits, -1);
    if (bits >> choices[player] & 1)
      continue;
    sb_explanation_say(
        out,
        player == SB_MATRIX_ROW
            ? _("The row player gets %s here, but would get %s by changing to row %u.")
            : _("The column player gets %s here, but would get %s by changing to column %u."),
        SB_FRACTION(matrix->payoffs[row][column][player]),
        SB_FRACTION(sb_matrix_payoff(matrix, player, best, choices[!player])), best + 1);
    return;
  }
  sb_explanation_say(
      out,
      _("Row %u and column %u are best replies to each other. Neither player gains by changing alone."),
      row + 1, column + 1);
}

void sb_matrix_explain_strike(const SbSolution *solution, SbMatrixPlayer player, guint own,
                              SbExplanation *out)
{
  sb_explanation_say(out,
                     player == SB_MATRIX_ROW
                         ? _("Against every column that is left, row %u pays more than row %u.")
                         : _("Against every row that is left, column %u pays more than column %u."),
                     ((const SbMatrixOutcome *)solution->outcome)->struck_by[player][own] + 1U,
                     own + 1);
}

static void explain_end(const SbSolution *solution, SbExplanation *out)
{
  const SbMatrix *matrix = sb_matrix_of(solution->problem);
  const SbMatrixOutcome *outcome = solution->outcome;
  guint count = outcome->n_equilibria;
  if (count == 0) {
    sb_explanation_title(out, "%s", _("No Pure Equilibrium"));
    sb_explanation_say(
        out, "%s",
        _("In every cell one of the players would rather change. Only choosing at random can be stable here."));
  } else {
    sb_explanation_title(out, sb_ngettext("%u Pure Equilibrium", "%u Pure Equilibria", count),
                         count);
  }
  for (guint i = 0; i < SB_MATRIX_MAX_SIDE * SB_MATRIX_MAX_SIDE; i++) {
    guint row = i / SB_MATRIX_MAX_SIDE;
    guint column = i % SB_MATRIX_MAX_SIDE;
    if (outcome->found_at[row][column] != 0)
      sb_explanation_say(out, _("Row %u with column %u pays %s and %s."), row + 1, column + 1,
                         SB_FRACTION(matrix->payoffs[row][column][0]),
                         SB_FRACTION(matrix->payoffs[row][column][1]));
  }
  if (matrix->n_entrants > 0)
    sb_explanation_row(out, _("Strategy"), _("Total payoff"), NULL);
  for (guint i = 0; i < matrix->n_entrants; i++)
    sb_explanation_row(out, _(sb_strategies[matrix->entrants[i]].label),
                       SB_FRACTION(outcome->totals[i]), NULL);
}

static void explain_step(const SbSolution *solution, const SbStep *step, SbExplanation *out)
{
  gboolean is_row = step->detail == SB_MATRIX_ROW;
  if (step->kind == SB_MATRIX_STEP_REPLY) {
    sb_explanation_title(out, is_row ? _("Against Column %u") : _("Against Row %u"), step->at + 1);
    sb_matrix_explain_reply(solution, step->detail, step->at, out);
  } else if (step->kind == SB_MATRIX_STEP_EQUILIBRIUM) {
    sb_explanation_title(out, "%s", _("An Equilibrium"));
    sb_matrix_explain_cell(solution, step->at / SB_MATRIX_MAX_SIDE, step->at % SB_MATRIX_MAX_SIDE,
                           out);
  } else if (step->kind == SB_MATRIX_STEP_STRIKE) {
    sb_explanation_title(out, is_row ? _("Row %u Is Dominated") : _("Column %u Is Dominated"),
                         step->at + 1);
    sb_matrix_explain_strike(solution, step->detail, step->at, out);
  } else {
    explain_end(solution, out);
  }
}

static void explain_play(const SbMoment *moment, SbExplanation *out)
{
  const SbMatrix *matrix = sb_matrix_of(moment->problem);
  SbStrategy opponent = moment->options->values[SB_MATRIX_OPPONENT];
  guint8 answers[SB_MATRIX_MAX_MOVES];
  double totals[2];
  sb_repeated_answer(matrix, opponent, answers, totals);
  const double *last =
      matrix->payoffs[matrix->defects[matrix->n_moves - 1]][answers[matrix->n_moves - 1]];
  sb_explanation_title(out, _("Round %u"), matrix->n_moves);
  sb_explanation_say(out,
                     answers[matrix->n_moves - 1]
                         ? _("Your opponent has defected. You get %s, and your opponent %s.")
                         : _("Your opponent has cooperated. You get %s, and your opponent %s."),
                     SB_FRACTION(last[0]), SB_FRACTION(last[1]));
  sb_explanation_say(out, "%s", sb_strategy_rule(opponent));
  sb_explanation_count(out, _("You"), "%s", SB_FRACTION(totals[0]));
  sb_explanation_count(out, _("Opponent"), "%s", SB_FRACTION(totals[1]));
}

void sb_matrix_explain(const SbMoment *moment, const SbInteraction *interaction, SbExplanation *out)
{
  const SbMatrix *matrix = sb_matrix_of(moment->problem);
  const SbStep *step = sb_moment_step(moment);
  guint cell = interaction->focus.id / 2;
  if (moment->mode == SB_MODE_EDIT && matrix->n_moves > 0) {
    explain_play(moment, out);
  } else if (moment->mode == SB_MODE_WATCH && interaction->focus.part == SB_PART_CELL &&
             cell < matrix->sides[0] * matrix->sides[1]) {
    sb_explanation_title(out, _("Row %u, Column %u"), cell / matrix->sides[1] + 1,
                         cell % matrix->sides[1] + 1);
    sb_matrix_explain_cell(moment->solution, cell / matrix->sides[1], cell % matrix->sides[1], out);
  } else if (step != NULL) {
    explain_step(moment->solution, step, out);
  } else {
    sb_explanation_title(out, "%s", _("A Payoff Matrix"));
    sb_explanation_say(
        out, "%s",
        _("One player picks a row and gets the left number. At the same time, the other picks a column and gets the right one."));
    if (moment->mode == SB_MODE_EDIT)
      sb_explanation_say(out, "%s", _("Click a payoff and type; Tab goes on to the next."));
  }
  if (step != NULL && step->kind == SB_MATRIX_STEP_DONE && interaction->on_screen &&
      sb_matrix_can_repeat(matrix))
    sb_explanation_say(out, "%s", _("Under Edit you can play this game round after round."));
  if (moment->mode != SB_MODE_WATCH || interaction->terse)
    return;
  static const guint lines[] = {[SB_MATRIX_STEP_REPLY] = 2,
                                [SB_MATRIX_STEP_EQUILIBRIUM] = 5,
                                [SB_MATRIX_STEP_STRIKE] = 7,
                                [SB_MATRIX_STEP_DONE] = 0};
  sb_explanation_listing(
      out,
      _("for each column:\n  underline the best rows\nfor each row:\n  underline the best columns\nstar each cell underlined twice\nwhile a choice is dominated:\n  strike it out"),
      step == NULL
          ? 0
          : lines[step->kind] + (step->kind == SB_MATRIX_STEP_REPLY ? 2 * step->detail : 0));
}
