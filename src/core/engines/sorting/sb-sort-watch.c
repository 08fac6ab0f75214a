#include "sb-sort-watch.h"

#define GREEN_LANE 3

typedef struct {
  const SbSortState *state;
  const SbStep *step;
  guint rounds_done;
} Memo;

static SbRole role_of(const SbSortState *state, const SbStep *step, guint32 place)
{
  gboolean is_in_round = step != NULL && step->kind < SB_SORT_END;
  if (state->is_done)
    return SB_ROLE_BEST;
  if (is_in_round && sb_sort_origin(state, place) == state->marked)
    return SB_ROLE_CURRENT;
  if (is_in_round && step->kind >= SB_SORT_COMPARE &&
      (place == step->at || place == step->values[0]))
    return SB_ROLE_LINKED;
  if (state->places[place] & SB_SORT_SETTLED)
    return SB_ROLE_BEST;
  return is_in_round && place >= state->range.first && place < state->range.end ? SB_ROLE_OPEN
                                                                                : SB_ROLE_PLAIN;
}

void sb_sort_show_place(const SbArray *array, const SbSortState *state, const SbStep *step,
                        const SbGrid *grid, guint32 place, SbCellLook *look)
{
  guint32 origin = sb_sort_origin(state, place);
  sb_array_show(array, grid, array->values[origin], look);
  look->role = role_of(state, step, place);
  if (grid->style == SB_GRID_BARS)
    return;
  look->key = origin + 1;
  sb_array_tell_apart(array, origin, look);
}

void sb_sort_show_head(gint32 row, gint32 column, SbCellLook *look)
{
  if (column != SB_HEAD)
    SB_SAY(look->text, "%d", column);
  else if (row != SB_HEAD)
    SB_SAY(look->text, "%s", _("Now"));
}

static void look_at_place(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                          SbCellLook *look)
{
  const SbMoment *moment = scene->moment;
  const Memo *memo = SB_MEMO(scene, Memo);
  if (row == SB_HEAD || column == SB_HEAD) {
    sb_sort_show_head(row, column, look);
    return;
  }

  sb_sort_show_place(sb_array_of(moment->problem), memo->state, memo->step, grid, (guint32)column,
                     look);
  if (memo->step == NULL || memo->step->kind >= SB_SORT_END || grid->style == SB_GRID_BARS)
    return;
  const char *const *names =
      sb_sort_of(moment->problem)->words[sb_sort_rules(moment->options).variant].pointers;
  gboolean has_first = memo->step->values[1] == column;
  gboolean has_second = memo->step->values[2] == column;
  SB_SAY(look->pointer, "%s%s%s", has_first ? names[0] : "", has_first && has_second ? " " : "",
         has_second ? names[1] : "");
}

void sb_sort_show_row(const SbScene *scene, gint32 row, gint32 column, SbCellLook *look)
{
  const SbSolution *solution = scene->moment->solution;
  if (row == SB_HEAD) {
    SB_SAY(look->text, "%d", column);
    return;
  }
  if (column == SB_HEAD) {
    SB_SAY(look->text, "%s", sb_sort_name_row(sb_sort_of(solution->problem), (guint)row).text);
    return;
  }

  SB_SAY(look->text, "%s",
         SB_KEY(sb_array_of(solution->problem), sb_sort_row(solution, (guint)row)[column]));
  if (row == 0)
    return;
  const SbSortRound *round = sb_sort_round(solution->outcome, (guint)row - 1);
  guint32 place = (guint32)column;
  look->is_underlined = place == round->marked_after;
  if (round->settled >> place & 1)
    look->role = SB_ROLE_BEST;
  else if (sb_sort_of(solution->problem)->is_recursive && place >= round->range.first &&
           place < round->range.end)
    look->role = SB_ROLE_OPEN;
  /* Hoare's parts may touch. */
  look->closes = sb_sort_of(solution->problem)->is_recursive && place + 1 == round->parts[0].end &&
                 place + 1 == round->parts[1].first;
}

SbGrid *sb_sort_add_table(SbScene *scene, guint n_rows, SbCellAccessor look)
{
  const SbArray *array = sb_array_of(scene->moment->problem);
  SbNumberText first = sb_sort_name_row(sb_sort_of(&array->problem), 0);
  SbNumberText last = sb_sort_name_row(sb_sort_of(&array->problem), array->n);
  SbGrid *grid =
      sb_scene_add(scene, (SbGrid){SB_GRID_ARRAY, (gint32)n_rows + 1, (gint32)array->n, look,
                                   SB_SORT_TABLE, .has_column_heads = scene->n_grids == 0});
  SB_SAY(grid->widest, "%s", SB_KEY(array, array->widest));
  /* The array above it is to stand in line with its columns. */
  for (guint i = 0; i < scene->n_grids; i++)
    SB_SAY(scene->grids[i].widest_head, "%s",
           strlen(first.text) > strlen(last.text) ? first.text : last.text);
  return grid;
}

static void look_at_row(const SbScene *scene, const SbGrid *grid G_GNUC_UNUSED, gint32 row,
                        gint32 column, SbCellLook *look)
{
  if (row <= (gint32)SB_MEMO(scene, Memo)->rounds_done)
    sb_sort_show_row(scene, row, column, look);
  else
    look->role = SB_ROLE_HIDDEN;
}

static gboolean is_finished(const SbSortState *state, SbSortRange call)
{
  return state->is_done || call.end <= state->range.first;
}

static gboolean is_under_way(const SbSortState *state, SbSortRange call)
{
  return call.first <= state->range.first && call.end >= state->range.end && state->range.end > 0;
}

/* A call's parts are known only once it has partitioned. */
static gboolean has_partitioned(const Memo *memo, SbSortRange call)
{
  SbSortRange now = memo->state->range;
  if (call.first == now.first && call.end == now.end)
    return memo->step != NULL && memo->step->kind >= SB_SORT_END;
  return is_finished(memo->state, call) || is_under_way(memo->state, call);
}

static void look_at_call(const SbScene *scene, guint32 node, SbDetail detail G_GNUC_UNUSED,
                         SbNodeLook *look)
{
  const SbSortOutcome *outcome = scene->moment->solution->outcome;
  const Memo *memo = SB_MEMO(scene, Memo);
  const SbSortRange *calls = (const SbSortRange *)outcome->call_ranges->data;
  SbSortRange call = calls[node];
  if (call.end - call.first > 1)
    SB_SAY(look->text, "%u–%u", call.first, call.end - 1);
  else
    SB_SAY(look->text, "%u", call.first);

  if (is_finished(memo->state, call))
    look->side = SB_SIDE_FIRST;
  else if (is_under_way(memo->state, call))
    look->role = SB_ROLE_OPEN;
  else if (node == 0 || has_partitioned(memo, calls[outcome->calls->parent[node]]))
    look->role = SB_ROLE_WAITING;
  else
    look->role = SB_ROLE_HIDDEN;
  look->edge_role = look->role;
}

static void add_calls(SbScene *scene, const SbSortOutcome *outcome, const SbSortState *state)
{
  scene->tree =
      (SbTreePanel){outcome->calls, look_at_call, .is_flat = TRUE, .widest_inner = "00–00"};
  scene->tree_seat = scene->n_grids > 1 ? SB_TREE_RIGHT : SB_TREE_BELOW;
  scene->tree_is_minor = scene->tree_is_overview = TRUE;
  for (guint32 node = 0; !state->is_done && node < outcome->calls->n_nodes; node++) {
    SbSortRange call = g_array_index(outcome->call_ranges, SbSortRange, node);
    if (call.first == state->range.first && call.end == state->range.end)
      scene->current = SB_NODE(node);
  }
}

void sb_sort_watch_scene(const SbMoment *moment, SbScene *scene)
{
  if (moment->mode == SB_MODE_EDIT) {
    sb_array_edit_scene(scene);
    return;
  }

  const SbArray *array = sb_array_of(moment->problem);
  const SbSortOutcome *outcome = moment->solution->outcome;
  Memo *memo = SB_MEMO(scene, Memo);
  *memo = (Memo){sb_moment_state(moment, moment->step), sb_moment_step(moment)};
  gboolean has_table = array->n > 1 && array->n <= SB_SORT_MAX_EXERCISE;
  if (!has_table || scene->interaction->on_screen || !memo->state->is_done) {
    SbGrid *grid = sb_array_add_grid(scene, 0, array->n, look_at_place);
    grid->has_pointers = grid->style == SB_GRID_ARRAY;
    grid->lane = GREEN_LANE;
  }
  if (memo->step != NULL && memo->step->kind < SB_SORT_END) {
    scene->landmarks[0] = SB_CELL(memo->step->at);
    scene->landmarks[1] = SB_CELL((guint32)memo->step->values[0]);
  }
  if (has_table) {
    memo->rounds_done = (guint)sb_trace_count(moment->solution->trace, SB_SORT_END, moment->step);
    sb_sort_add_table(scene, sb_sort_count_rows(outcome), look_at_row);
  }
  if (outcome->calls != NULL)
    add_calls(scene, outcome, memo->state);
}
