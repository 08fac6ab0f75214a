/* Best replies, pure equilibria, and the repeated elimination of dominated strategies. */
#include "sb-matrix.h"

#include "sb-repeated.h"

#include <math.h>

typedef struct {
  const SbMatrix *matrix;
  SbMatrixOutcome *outcome;
  SbRun *run;
} Solver;

SbValue sb_matrix_answer(guint bits)
{
  SbValueList list = {0};
  for (guint i = 0; i < SB_MATRIX_MAX_SIDE; i++) {
    if (bits >> i & 1)
      list.items[list.count++] = SB_EXACT(i + 1);
  }
  return sb_value_set(&list);
}

guint sb_matrix_bits(SbValue answer)
{
  guint bits = 0;
  for (guint i = 0; answer.kind == SB_VALUE_SET && i < answer.list->count; i++) {
    double number = answer.list->items[i].value;
    if (number >= 1 && number <= SB_MATRIX_MAX_SIDE)
      bits |= 1U << (guint)(number - 1);
  }
  return bits;
}

static guint take_step(Solver *solver, SbMatrixStep kind, SbMatrixPlayer player, guint at)
{
  sb_run_step(solver->run, (SbStep){kind, player, at});
  return (guint)sb_trace_length(solver->run->trace);
}

static double worth(const Solver *solver, SbMatrixPlayer player, guint own, guint other)
{
  if (solver->run->misconception == SB_MATRIX_READS_OTHER_PAYOFF)
    return sb_matrix_payoff(solver->matrix, !player, other, own);
  return sb_matrix_payoff(solver->matrix, player, own, other);
}

static void find_replies(Solver *solver, SbMatrixPlayer player)
{
  for (guint other = 0; other < solver->matrix->sides[!player]; other++) {
    double most = -INFINITY;
    guint best = 0;
    for (guint own = 0; own < solver->matrix->sides[player]; own++) {
      double payoff = worth(solver, player, own, other);
      best = (payoff > most ? 0 : best) | (guint)(payoff >= most) << own;
      most = MAX(most, payoff);
    }
    SbQuestion question = {sb_matrix_reply_box(player, other), sb_matrix_answer(best)};
    solver->outcome->replies[player][other] =
        (guint8)sb_matrix_bits(sb_run_decide(solver->run, question));
    solver->outcome->replied_at[player][other] =
        take_step(solver, SB_MATRIX_STEP_REPLY, player, other);
  }
}

static gboolean has_highest_sum(const SbMatrix *matrix, const double *cell)
{
  for (guint i = 0; i < matrix->sides[0] * matrix->sides[1]; i++) {
    const double *rival = matrix->payoffs[i / matrix->sides[1]][i % matrix->sides[1]];
    if (rival[0] + rival[1] > cell[0] + cell[1])
      return FALSE;
  }
  return TRUE;
}

static void find_equilibria(Solver *solver)
{
  const SbMatrix *matrix = solver->matrix;
  SbMatrixOutcome *outcome = solver->outcome;
  for (guint row = 0; row < matrix->sides[0]; row++) {
    for (guint column = 0; column < matrix->sides[1]; column++) {
      guint n_content = (outcome->replies[SB_MATRIX_ROW][column] >> row & 1U) +
                        (outcome->replies[SB_MATRIX_COLUMN][row] >> column & 1U);
      gboolean is_stable = solver->run->misconception == SB_MATRIX_SEEKS_HIGHEST_SUM
                               ? has_highest_sum(matrix, matrix->payoffs[row][column])
                               : n_content == 2;
      gboolean is_passed_over = n_content == 0 && !sb_matrix_can_repeat(matrix);
      sb_run_decide(solver->run,
                    (SbQuestion){sb_matrix_equilibrium_box(matrix, row, column),
                                 sb_value_choice(is_stable), .obvious = is_passed_over});
      if (!is_stable)
        continue;
      outcome->found_at[row][column] =
          take_step(solver, SB_MATRIX_STEP_EQUILIBRIUM, 0, row * SB_MATRIX_MAX_SIDE + column);
      outcome->n_equilibria++;
    }
  }
}

static gboolean dominates(const Solver *solver, SbMatrixPlayer player, guint better, guint worse)
{
  gboolean is_ever_better = FALSE;
  for (guint other = 0; other < solver->matrix->sides[!player]; other++) {
    if (solver->outcome->struck_at[!player][other] != 0 &&
        solver->run->misconception != SB_MATRIX_STRIKES_ONCE)
      continue;
    double lead = worth(solver, player, better, other) - worth(solver, player, worse, other);
    if (lead < 0 || (lead == 0 && solver->run->misconception != SB_MATRIX_STRIKES_WEAKLY))
      return FALSE;
    is_ever_better |= lead > 0;
  }
  return is_ever_better;
}

static gboolean strike_one(Solver *solver, SbMatrixPlayer player)
{
  guint *struck_at = solver->outcome->struck_at[player];
  for (guint worse = 0; worse < solver->matrix->sides[player]; worse++) {
    for (guint better = 0; struck_at[worse] == 0 && better < solver->matrix->sides[player];
         better++) {
      if (struck_at[better] == 0 && dominates(solver, player, better, worse)) {
        solver->outcome->struck_by[player][worse] = (guint8)better;
        struck_at[worse] = take_step(solver, SB_MATRIX_STEP_STRIKE, player, worse);
        return TRUE;
      }
    }
  }
  return FALSE;
}

static void eliminate(Solver *solver)
{
  while (strike_one(solver, SB_MATRIX_ROW) || strike_one(solver, SB_MATRIX_COLUMN))
    continue;
  for (SbMatrixPlayer player = SB_MATRIX_ROW; player <= SB_MATRIX_COLUMN; player++) {
    guint left = 0;
    for (guint own = 0; own < solver->matrix->sides[player]; own++)
      left |= (guint)(solver->outcome->struck_at[player][own] == 0) << own;
    sb_run_ask(solver->run, SB_WHOLE, SB_MATRIX_ASK_ROWS_LEFT + player, sb_matrix_answer(left));
  }
}

gpointer sb_matrix_run(const SbProblem *problem, const SbOptions *options, SbRun *run)
{
  Solver solver = {sb_matrix_of(problem), g_new0(SbMatrixOutcome, 1), run};
  find_replies(&solver, SB_MATRIX_ROW);
  find_replies(&solver, SB_MATRIX_COLUMN);
  find_equilibria(&solver);
  eliminate(&solver);
  sb_repeated_total(solver.matrix, (guint)options->values[SB_MATRIX_ROUNDS],
                    solver.outcome->totals);
  take_step(&solver, SB_MATRIX_STEP_DONE, 0, 0);
  return solver.outcome;
}
