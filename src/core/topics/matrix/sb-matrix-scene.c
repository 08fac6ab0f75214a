#include "sb-matrix.h"

#include "sb-marking.h"
#include "sb-repeated.h"

#define STRIKE_OVERHANG 0.42 /* so that a line does not end in a number */
#define HISTORY_CELLS 300U
#define ROUNDS_SHOWN 10

typedef struct {
  SbMatrixOutcome known; /* as far as the moment shows it; a step of 0 means not yet */
  guint8 answers[SB_MATRIX_MAX_MOVES];
} Memo;

static gboolean is_compared(const SbMoment *moment, guint row, guint column, SbMatrixPlayer player)
{
  const SbStep *step = sb_moment_step(moment);
  guint own = player == SB_MATRIX_ROW ? row : column;
  if (step == NULL || step->detail != player)
    return FALSE;
  if (step->kind == SB_MATRIX_STEP_STRIKE)
    return own == step->at ||
           own == ((const SbMatrixOutcome *)moment->solution->outcome)->struck_by[player][step->at];
  return step->kind == SB_MATRIX_STEP_REPLY && step->at == row + column - own;
}

static gboolean is_asked_about(const SbScene *scene, guint row, guint column, SbMatrixPlayer player)
{
  const SbMatrix *matrix = sb_matrix_of(scene->moment->problem);
  SbTarget focus = scene->interaction->focus;
  return scene->moment->mode == SB_MODE_PRACTISE && scene->interaction->on_screen &&
         (sb_target_equal(focus,
                          sb_matrix_reply_box(player, player == SB_MATRIX_ROW ? column : row)) ||
          sb_target_equal(focus, sb_matrix_equilibrium_box(matrix, row, column)));
}

static gboolean is_being_played(const SbMoment *moment)
{
  return moment->mode == SB_MODE_EDIT && sb_matrix_of(moment->problem)->n_moves > 0;
}

static void look_at_payoff(const SbScene *scene, const SbGrid *grid G_GNUC_UNUSED, gint32 row,
                           gint32 half, SbCellLook *look)
{
  const SbMatrix *matrix = sb_matrix_of(scene->moment->problem);
  const SbMatrixOutcome *known = &SB_MEMO(scene, Memo)->known;
  gint32 column = half / 2;
  SbMatrixPlayer player = half == SB_HEAD  ? SB_MATRIX_ROW
                          : row == SB_HEAD ? SB_MATRIX_COLUMN
                                           : (SbMatrixPlayer)(half % 2);
  look->side = SB_SIDE_FIRST + player;
  if (row == SB_HEAD || half == SB_HEAD) {
    gint32 number = row == SB_HEAD ? column : row;
    if (is_being_played(scene->moment))
      SB_SAY(look->text, "%s", number == 0 ? _("✓ Cooperate") : _("✗ Defect"));
    else
      SB_SAY(look->text, row == SB_HEAD ? _("Column %d") : _("Row %d"), number + 1);
    return;
  }

  SB_SAY(look->text, "%s", SB_FRACTION(matrix->payoffs[row][column][player]));
  look->is_underlined = player == SB_MATRIX_ROW ? known->replies[player][column] >> row & 1
                                                : known->replies[player][row] >> column & 1;
  gboolean is_struck =
      known->struck_at[SB_MATRIX_ROW][row] != 0 || known->struck_at[SB_MATRIX_COLUMN][column] != 0;
  guint other_struck_at = known->struck_at[!player][player == SB_MATRIX_ROW ? column : row];
  if ((is_compared(scene->moment, (guint)row, (guint)column, player) && other_struck_at == 0) ||
      is_asked_about(scene, (guint)row, (guint)column, player))
    look->role = SB_ROLE_CURRENT;
  else if (known->found_at[row][column] != 0)
    look->role = SB_ROLE_BEST;
  else if (is_struck)
    look->role = SB_ROLE_SKIPPED;
  if (known->found_at[row][column] != 0 && player == SB_MATRIX_COLUMN)
    g_strlcat(look->text, "★", sizeof look->text);
}

static gboolean look_at_strike(const SbScene *scene, guint index, SbStroke *stroke)
{
  const SbMatrix *matrix = sb_matrix_of(scene->moment->problem);
  const SbMatrixOutcome *known = &SB_MEMO(scene, Memo)->known;
  guint width = 2 * matrix->sides[1];
  if (index >= matrix->sides[0] + width)
    return FALSE;
  if (index < matrix->sides[0]) {
    *stroke =
        (SbStroke){index * width, (index + 1) * width - 1,
                   known->struck_at[SB_MATRIX_ROW][index] != 0 ? SB_ROLE_WAITING : SB_ROLE_HIDDEN,
                   SB_SIDE_FIRST, .overhang = STRIKE_OVERHANG};
    return TRUE;
  }
  guint half = index - matrix->sides[0];
  *stroke = (SbStroke){half, (matrix->sides[0] - 1) * width + half,
                       half % 2 == 1 && known->struck_at[SB_MATRIX_COLUMN][half / 2] != 0
                           ? SB_ROLE_WAITING
                           : SB_ROLE_HIDDEN,
                       SB_SIDE_SECOND, .overhang = STRIKE_OVERHANG};
  return TRUE;
}

static void recall_run(const SbMoment *moment, SbMatrixOutcome *known)
{
  const SbMatrixOutcome *outcome = moment->solution->outcome;
  for (guint i = 0; i < SB_MATRIX_MAX_SIDE; i++) {
    for (guint player = 0; player < 2; player++) {
      known->replies[player][i] =
          outcome->replied_at[player][i] <= moment->step ? outcome->replies[player][i] : 0;
      known->struck_at[player][i] =
          outcome->struck_at[player][i] <= moment->step ? outcome->struck_at[player][i] : 0;
    }
    for (guint column = 0; column < SB_MATRIX_MAX_SIDE; column++)
      known->found_at[i][column] =
          outcome->found_at[i][column] <= moment->step ? outcome->found_at[i][column] : 0;
  }
}

static void recall_entries(const SbMarking *marking, const SbMatrix *matrix, SbMatrixOutcome *known)
{
  for (guint i = 0; i < SB_MATRIX_MAX_SIDE; i++) {
    for (guint player = 0; player < 2; player++)
      known->replies[player][i] =
          (guint8)sb_matrix_bits(sb_marking_shown(marking, sb_matrix_reply_box(player, i)));
    for (guint column = 0; i < matrix->sides[0] && column < matrix->sides[1]; column++)
      known->found_at[i][column] = sb_value_choice_or(
          sb_marking_shown(marking, sb_matrix_equilibrium_box(matrix, i, column)), 0);
  }
}

static void look_at_box(const SbScene *scene G_GNUC_UNUSED, const SbGrid *grid, gint32 row,
                        gint32 column, SbCellLook *look)
{
  if (row == SB_HEAD)
    SB_SAY(look->text, "%d", column + 1);
  else if (column == SB_HEAD)
    SB_SAY(look->text, "%d", row + 1);
  else
    look->ask = (guint)grid->argument;
}

static void add_boxes(SbScene *scene, const SbMatrix *matrix)
{
  gint32 rows = (gint32)matrix->sides[0];
  gint32 columns = (gint32)matrix->sides[1];
  gboolean asks_replies =
      sb_marking_field(scene->moment->marking, sb_matrix_reply_box(SB_MATRIX_ROW, 0)) != NULL;
  /* On paper, each part has the boxes that it asks for. */
  const SbField *part = scene->interaction->on_screen ? NULL : sb_scene_field(scene);
  gboolean wants_stars = part != NULL && part->at.ask == SB_MATRIX_ASK_EQUILIBRIUM;
  if (asks_replies && wants_stars)
    scene->n_grids = 0;
  if (asks_replies && !wants_stars) {
    sb_scene_add(scene, (SbGrid){SB_GRID_TABLE, 1, columns, look_at_box,
                                 SB_MATRIX_REPLY_CELLS(SB_MATRIX_ROW), SB_MATRIX_ASK_ROW,
                                 .title = _("Best row against column"), .has_column_heads = TRUE,
                                 .widest = "{0, 0}"});
    sb_scene_add(scene, (SbGrid){SB_GRID_TABLE, 1, rows, look_at_box,
                                 SB_MATRIX_REPLY_CELLS(SB_MATRIX_COLUMN), SB_MATRIX_ASK_COLUMN,
                                 .title = _("Best column against row"), .join = SB_JOIN_BESIDE,
                                 .has_column_heads = TRUE, .widest = "{0, 0}"});
  }
  if (part == NULL || wants_stars)
    sb_scene_add(scene,
                 (SbGrid){SB_GRID_TABLE, rows, columns, look_at_box, SB_MATRIX_EQUILIBRIUM_CELLS,
                          SB_MATRIX_ASK_EQUILIBRIUM, .title = _("Equilibria"),
                          .has_column_heads = TRUE, .widest_head = "0"});
}

static void look_at_round(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                          SbCellLook *look)
{
  const SbMatrix *matrix = sb_matrix_of(scene->moment->problem);
  gint32 round = grid->argument + column;
  look->side = row == 0 ? SB_SIDE_FIRST : row == 1 ? SB_SIDE_SECOND : SB_SIDE_NONE;
  if (column == SB_HEAD) {
    SB_SAY(look->text, "%s", row == 0 ? _("You") : _("Opponent"));
  } else if (row == SB_HEAD) {
    SB_SAY(look->text, "%d", round + 1);
  } else if (round < (gint32)matrix->n_moves) {
    gboolean defects = (row == 0 ? matrix->defects : SB_MEMO(scene, Memo)->answers)[round];
    SB_SAY(look->text, "%s", defects ? "✗" : "✓");
    look->role = defects ? SB_ROLE_CUT : SB_ROLE_PLAIN;
  }
}

void sb_matrix_scene(const SbMoment *moment, SbScene *scene)
{
  const SbMatrix *matrix = sb_matrix_of(moment->problem);
  Memo *memo = SB_MEMO(scene, Memo);
  *memo = (Memo){0};
  SbGrid *grid = sb_scene_add(scene, (SbGrid){SB_GRID_PAYOFFS, (gint32)matrix->sides[0],
                                              2 * (gint32)matrix->sides[1], look_at_payoff,
                                              .stroke = look_at_strike, .has_column_heads = TRUE});
  SB_SAY(grid->widest_head, _("Row %d"), 6);
  for (guint i = 0; i < 2 * matrix->sides[0] * matrix->sides[1]; i++) {
    SbNumberText text = sb_exact_show(
        sb_exact_of(matrix->payoffs[i / 2 / matrix->sides[1]][i / 2 % matrix->sides[1]][i % 2]));
    if (g_utf8_strlen(text.text, -1) + 2 > g_utf8_strlen(grid->widest, -1))
      SB_SAY(grid->widest, "%s00", text.text);
  }

  if (moment->mode == SB_MODE_WATCH) {
    recall_run(moment, &memo->known);
  } else if (moment->mode == SB_MODE_PRACTISE) {
    recall_entries(moment->marking, matrix, &memo->known);
    add_boxes(scene, matrix);
  } else if (is_being_played(moment)) {
    SB_SAY(grid->widest_head, "%s", _("✓ Cooperate"));
    SB_SAY(grid->widest, "00000");
    sb_repeated_answer(matrix, moment->options->values[SB_MATRIX_OPPONENT], memo->answers,
                       (double[2]){0});
    SbGrid *rounds =
        sb_scene_add(scene, (SbGrid){SB_GRID_TABLE, 2, ROUNDS_SHOWN, look_at_round, HISTORY_CELLS,
                                     MAX((gint32)matrix->n_moves - ROUNDS_SHOWN, 0),
                                     .title = _("Rounds"), .has_column_heads = TRUE});
    SB_SAY(rounds->widest_head, "%s", _("Opponent"));
  }
}
