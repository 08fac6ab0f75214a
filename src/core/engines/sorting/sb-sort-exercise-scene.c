/* The figure of a sort's exercise: the table of rows, and above it the keys that are moved. */
#include "sb-sort-exercise.h"

#include <string.h>

typedef struct {
  guint rows_done;
  const SbSortRound *round; /* that is under way; or NULL */
  guint32 held;             /* the key that moves next */
  guint32 pivot;
  guint32 settled; /* a bit for each place */
  double keys[SB_SORT_MAX_EXERCISE];
} Memo;

static guint32 shown_place(const SbMarking *marking, guint round, guint index, SbSortAsk ask)
{
  double place = sb_value_number_or(
      sb_marking_shown(marking, sb_target_ask(SB_SORT_BOX(round, index), ask)), -1);
  return place >= 0 ? (guint32)MIN(place, sb_array_of(marking->solution->problem)->n - 1)
                    : SB_SORT_NOWHERE;
}

/* Returns where the pivot is by then. */
static guint32 redo_swaps(const SbMarking *marking, SbTarget move, double *keys)
{
  guint32 n = sb_array_of(marking->solution->problem)->n;
  guint round = sb_sort_round_of(move, n);
  guint32 pivot = move.ask != SB_SORT_ASK_PIVOT ? shown_place(marking, round, 0, SB_SORT_ASK_PIVOT)
                                                : SB_SORT_NOWHERE;
  memcpy(keys, sb_sort_row(marking->followed, round), n * sizeof(double));
  for (guint index = 2; index < sb_sort_index_of(move); index += 2) {
    guint32 from = shown_place(marking, round, index - 1, SB_SORT_ASK_PICK);
    guint32 to = shown_place(marking, round, index, SB_SORT_ASK_PUT);
    if (from == SB_SORT_NOWHERE || to == SB_SORT_NOWHERE)
      continue;
    sb_sort_move_key(keys, from, to, FALSE);
    if (pivot == from || pivot == to)
      pivot = from + to - pivot;
  }
  return pivot;
}

void sb_sort_keys_before(const SbMarking *marking, SbTarget move, double *keys)
{
  redo_swaps(marking, move, keys);
}

static void look_at_key(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                        SbCellLook *look)
{
  const Memo *memo = SB_MEMO(scene, Memo);
  const SbMoment *moment = scene->moment;
  guint32 place = (guint32)column;
  if (row == SB_HEAD || column == SB_HEAD) {
    sb_sort_show_head(row, column, look);
    return;
  }

  sb_array_show(sb_array_of(moment->problem), grid, memo->keys[place], look);
  look->key = sb_key_of_number(memo->keys[place]);
  if (place == memo->pivot)
    SB_SAY(look->pointer, "%s", _("pivot"));
  /* Which part is next belongs to the question about its pivot. */
  gboolean shows_range =
      !sb_sort_of(moment->problem)->is_recursive || memo->pivot != SB_SORT_NOWHERE;
  if (place == memo->held)
    look->role = SB_ROLE_CURRENT;
  else if (memo->settled >> place & 1)
    look->role = SB_ROLE_BEST;
  else if (memo->round != NULL && shows_range && place >= memo->round->range.first &&
           place < memo->round->range.end)
    look->role = SB_ROLE_OPEN;
}

static gboolean is_right_at(const SbMarking *marking, guint row, guint32 place)
{
  return row <= sb_sort_count_rows(marking->solution->outcome) &&
         sb_sort_row(marking->solution, row)[place] == sb_sort_row(marking->followed, row)[place];
}

static SbMark mark_of_round(const SbMarking *marking, guint round)
{
  guint32 n = sb_array_of(marking->solution->problem)->n;
  gboolean ends_right = TRUE;
  for (guint32 place = 0; place < n; place++)
    ends_right &= is_right_at(marking, round + 1, place);
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = sb_marking_at(marking, i);
    if (sb_sort_is_move(field->at) && sb_sort_round_of(field->at, n) == round)
      return sb_marking_mark_of_moves(marking, field, ends_right);
  }
  return SB_MARK_NONE;
}

static void look_at_finished_row(const SbScene *scene, const SbGrid *grid, gint32 row,
                                 gint32 column, SbCellLook *look)
{
  const SbMarking *marking = scene->moment->marking;
  gboolean is_done = row <= (gint32)SB_MEMO(scene, Memo)->rows_done;
  if (is_done || (column == SB_HEAD && !scene->interaction->on_screen))
    sb_sort_show_row(scene, row, column, look);
  else if (scene->interaction->on_screen)
    look->role = SB_ROLE_HIDDEN;
  if (!is_done || row <= 0 || !marking->shows_marks || sb_scene_is_key(scene))
    return;
  SbMark mark = mark_of_round(marking, (guint)row - 1);
  if (column != SB_HEAD && !is_right_at(marking, (guint)row, (guint32)column))
    look->role = mark == SB_MARK_WRONG ? SB_ROLE_CUT : SB_ROLE_LINKED;
  if (column + 1 == grid->columns)
    look->mark = mark;
}

static void show_moves(SbScene *scene, Memo *memo)
{
  const SbMoment *moment = scene->moment;
  const SbMarking *marking = moment->marking;
  const SbSortOutcome *outcome = moment->solution->outcome;
  const SbSort *sort = sb_sort_of(moment->problem);
  guint32 n = sb_array_of(moment->problem)->n;
  const SbField *move = sb_scene_field(scene);
  if (move == NULL || !sb_sort_is_move(move->at) || !move->followed.is_asked)
    move = marking->end_of_chain;
  guint reached = marking->end_of_chain != NULL ? sb_sort_round_of(marking->end_of_chain->at, n)
                                                : outcome->rounds->len;

  memcpy(memo->keys, sb_sort_row(moment->solution, reached), n * sizeof(double));
  if (move != NULL) {
    guint round = sb_sort_round_of(move->at, n);
    memo->round = sb_sort_round(outcome, round);
    memo->pivot = redo_swaps(marking, move->at, memo->keys);
    if (sort->anchor != NULL)
      memo->held = sort->anchor(sb_sort_rules(moment->options), memo->round->range);
    else if (move->at.ask == SB_SORT_ASK_PUT)
      memo->held = shown_place(marking, round, sb_sort_index_of(move->at) - 1, SB_SORT_ASK_PICK);
  }
  memo->rows_done = MIN(reached, sb_sort_count_rows(outcome));

  guint before = move != NULL ? sb_sort_round_of(move->at, n) : reached;
  if (before > 0)
    memo->settled = sb_sort_round(outcome, before - 1)->settled;
  if (scene->interaction->on_screen)
    sb_array_add_grid(scene, 0, n, look_at_key)->has_pointers = TRUE;
  sb_sort_add_table(scene, sb_scene_is_key(scene) ? memo->rows_done : n - 1, look_at_finished_row);
}

static void look_at_box(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                        SbCellLook *look)
{
  const SbMarking *marking = scene->moment->marking;
  const SbSortOutcome *outcome = scene->moment->solution->outcome;
  guint32 n = (guint32)grid->columns;
  gboolean is_guided = marking->style == SB_STYLE_GUIDED;
  guint open_row = marking->open != NULL && marking->open->at.ask == SB_SORT_ASK_KEY
                       ? sb_sort_round_of(marking->open->at, n) + 1
                       : G_MAXUINT;
  gboolean is_past =
      is_guided && (guint)row < open_row && (guint)row <= sb_sort_count_rows(outcome);
  if (row <= 0 || column == SB_HEAD || sb_scene_is_key(scene)) {
    sb_sort_show_row(scene, row, column, look);
    return;
  }

  /* Guided practice copies what the round does not touch. */
  const SbField *field = sb_marking_field(marking, sb_sort_key_box((guint)row, (guint32)column, n));
  if ((is_past || (guint)row == open_row) && !field->asked) {
    SB_SAY(look->text, "%s",
           SB_KEY(sb_array_of(scene->moment->problem),
                  sb_sort_row(scene->moment->solution, (guint)row)[column]));
    look->role = SB_ROLE_WAITING;
    look->tentative = TRUE;
    return;
  }
  look->ask = SB_SORT_ASK_KEY;
}

void sb_sort_exercise_scene(const SbMoment *moment, SbScene *scene)
{
  Memo *memo = SB_MEMO(scene, Memo);
  *memo = (Memo){.held = SB_SORT_NOWHERE, .pivot = SB_SORT_NOWHERE};
  if (!sb_sort_asks_rows(moment->options))
    show_moves(scene, memo);
  else if (sb_scene_is_key(scene))
    sb_sort_add_table(scene, sb_sort_count_rows(moment->solution->outcome), look_at_box);
  else
    sb_sort_add_table(scene, sb_array_of(moment->problem)->n - 1, look_at_box);
}
