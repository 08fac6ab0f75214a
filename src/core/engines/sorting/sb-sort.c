#include "sb-sort.h"

#include <string.h>

const double *sb_sort_row(const SbSolution *solution, guint row)
{
  const SbSortOutcome *outcome = solution->outcome;
  return &g_array_index(outcome->rows, double, (gsize)row *sb_array_of(solution->problem)->n);
}

guint sb_sort_count_rows(const SbSortOutcome *outcome)
{
  guint count = outcome->rounds->len;
  return count - (count > 0 && !sb_sort_round(outcome, count - 1)->has_row);
}

SbSortOutcome *sb_sort_outcome_new(const SbArray *array)
{
  SbSortOutcome *outcome = g_new0(SbSortOutcome, 1);
  outcome->rounds = g_array_new(FALSE, FALSE, sizeof(SbSortRound));
  outcome->rows = g_array_new(FALSE, FALSE, sizeof(double));
  if (array->n <= SB_SORT_MAX_ROWS)
    g_array_append_vals(outcome->rows, array->values, array->n);
  return outcome;
}

void sb_sort_outcome_free(gpointer outcome)
{
  SbSortOutcome *own = outcome;
  g_array_unref(own->rounds);
  g_array_unref(own->rows);
  g_clear_pointer(&own->calls, sb_shape_unref);
  g_clear_pointer(&own->call_ranges, g_array_unref);
  g_free(own);
}

SbSortRules sb_sort_rules(const SbOptions *options)
{
  guint count = sb_options_count(options->table);
  return (SbSortRules){count > SB_SORT_VARIANT ? (guint)options->values[SB_SORT_VARIANT] : 0,
                       count > SB_SORT_PIVOT ? (guint)options->values[SB_SORT_PIVOT] : 0};
}

/* Keys and their origins move alike. */
static inline void move_item(gpointer items, gsize size, guint32 from, guint32 to, gboolean shifts)
{
  guint8 *bytes = items;
  guint8 moved[sizeof(double)];
  memcpy(moved, bytes + from * size, size);
  if (!shifts)
    memmove(bytes + from * size, bytes + to * size, size);
  else if (to < from)
    memmove(bytes + (to + 1) * size, bytes + to * size, (from - to) * size);
  else
    memmove(bytes + from * size, bytes + (from + 1) * size, (to - from) * size);
  memcpy(bytes + to * size, moved, size);
}

void sb_sort_move_key(double *keys, guint32 from, guint32 to, gboolean shifts)
{
  move_item(keys, sizeof *keys, from, to, shifts);
}

static inline void apply(SbSortState *state, SbSortStep kind, guint32 a, double b)
{
  switch (kind) {
  case SB_SORT_BEGIN:
    state->range = (SbSortRange){a, (guint32)b + 1};
    state->marked = SB_SORT_NOWHERE;
    break;
  case SB_SORT_MARK:
    state->marked = sb_sort_origin(state, a);
    break;
  case SB_SORT_COMPARE:
    state->comparisons++;
    break;
  case SB_SORT_SWAP:
    move_item(state->places, sizeof(guint32), a, (guint32)b, FALSE);
    state->moves += a != b ? 2 : 0;
    break;
  case SB_SORT_MOVE:
    move_item(state->places, sizeof(guint32), a, (guint32)b, TRUE);
    state->moves++;
    break;
  case SB_SORT_END:
    for (guint32 place = a; place <= b; place++)
      state->places[place] |= SB_SORT_SETTLED;
    break;
  case SB_SORT_DONE:
    state->is_done = TRUE;
    break;
  }
}

void sb_sort_apply(gconstpointer context G_GNUC_UNUSED, gpointer state, const SbStep *step)
{
  apply(state, step->kind, step->at, step->values[0]);
}

void sb_sort_state_start(SbSortState *state, guint32 n)
{
  *state = (SbSortState){.marked = SB_SORT_NOWHERE};
  for (guint32 i = 0; i < n; i++)
    state->places[i] = i;
}

gboolean sb_sort_kept_order(const SbArray *array, const SbSortState *state)
{
  for (guint32 i = 1; i < array->n; i++) {
    guint32 left = sb_sort_origin(state, i - 1);
    guint32 right = sb_sort_origin(state, i);
    if (left > right && sb_array_equal(array, array->values[left], array->values[right]))
      return FALSE;
  }
  return TRUE;
}

static inline void take_step(SbSorter *sorter, SbSortStep kind, guint note, guint32 a, double b)
{
  apply(sorter->state, kind, a, b);
  sb_sorter_report(sorter, kind, note, a, b);
}

void sb_sorter_mark(SbSorter *sorter, guint32 place, guint note)
{
  take_step(sorter, SB_SORT_MARK, note, place, place);
  sorter->round.marked_before = place;
  if (sorter->round.mark_step == 0)
    sorter->round.mark_step = sb_trace_length(sorter->run->trace);
}

void sb_sorter_swap(SbSorter *sorter, guint32 a, guint32 b, guint note)
{
  SbSortRound *round = &sorter->round;
  move_item(sorter->keys, sizeof(double), a, b, FALSE);
  take_step(sorter, SB_SORT_SWAP, note, a, b);
  if (round->n_swaps < SB_SORT_MAX_SWAPS && a != b)
    round->swaps[round->n_swaps++] = (SbSortSwap){{a, b}, sb_trace_length(sorter->run->trace)};
}

void sb_sorter_move(SbSorter *sorter, guint32 from, guint32 to, guint note)
{
  move_item(sorter->keys, sizeof(double), from, to, TRUE);
  take_step(sorter, SB_SORT_MOVE, note, from, to);
}

void sb_sorter_settle(SbSorter *sorter, SbSortRange range, guint note, gboolean has_row)
{
  sb_sorter_point(sorter, has_row, -1);
  take_step(sorter, SB_SORT_END, note, range.first, (double)range.end - 1);
  sb_sorter_point(sorter, -1, -1);
}

static gboolean needs_round(SbSortRange range)
{
  return range.end > range.first + 1;
}

SbSortResult sb_sort_split(SbSortRange range, guint32 left_end, guint32 right_start, guint note)
{
  SbSortRange left = {range.first, left_end};
  SbSortRange right = {right_start, range.end};
  SbSortRange settled = {needs_round(left) ? left_end : range.first,
                         needs_round(right) ? right_start : range.end};
  return (SbSortResult){note, settled, {left, right}};
}

SbSorter sb_sorter_start(const SbArray *array, SbSortRules rules, SbRun *run)
{
  SbSortState *state = g_malloc0(sb_sort_state_size(array->n));
  sb_sort_state_start(state, array->n);
  return (SbSorter){array,   rules, run, state, g_memdup2(array->values, array->n * sizeof(double)),
                    {-1, -1}};
}

void sb_sorter_finish(SbSorter *sorter)
{
  take_step(sorter, SB_SORT_DONE, 0, 0, 0);
  g_clear_pointer(&sorter->keys, g_free);
}

static void keep_round(SbSorter *sorter, const SbSortResult *result, SbSortOutcome *outcome)
{
  SbSortRound *round = &sorter->round;
  round->has_row = !result->has_no_row;
  memcpy(round->parts, result->parts, sizeof round->parts);
  for (guint32 place = 0; place < MIN(sorter->array->n, SB_MAX_CELLS); place++)
    round->settled |= (guint32)((sorter->state->places[place] & SB_SORT_SETTLED) != 0) << place;
  g_array_append_val(outcome->rounds, *round);
  g_array_append_vals(outcome->rows, sorter->keys, sorter->array->n);
}

static guint32 find_marked(const SbSortState *state)
{
  for (guint32 place = state->range.first; place < state->range.end; place++) {
    if (sb_sort_origin(state, place) == state->marked)
      return place;
  }
  return SB_SORT_NOWHERE;
}

static void refuse_as_quadratic(const SbSorter *sorter)
{
  sb_run_fail(
      sorter->run, SB_NO_TARGET,
      _("On these %s keys this sort takes quadratic time, and would pass the limit of %s comparisons. Take fewer keys, or a faster sort."),
      SB_COUNT(sorter->array->n), SB_COUNT(SB_SORT_MAX_COMPARISONS));
}

typedef struct {
  SbSortRange range;
  guint32 parent;
  guint depth;
} Pending;

void sb_sorter_turn_to(SbSorter *sorter, double place)
{
  SbSortRound *round = &sorter->round;
  for (guint i = 0; i < sorter->pending->len; i++) {
    Pending chosen = g_array_index(sorter->pending, Pending, i);
    if (place < chosen.range.first || place >= chosen.range.end)
      continue;
    g_array_remove_index(sorter->pending, i);
    g_array_append_vals(sorter->pending, &(Pending){round->range, round->parent, round->depth}, 1);
    round->range = chosen.range;
    round->parent = chosen.parent;
    round->depth = chosen.depth;
    take_step(sorter, SB_SORT_BEGIN, 0, chosen.range.first, chosen.range.end - 1);
    return;
  }
}

/* The parts that wait are kept on the heap, since there can be half as many as there are keys. */
void sb_sorter_do_rounds(SbSorter *sorter, const SbSort *sort, SbSortOutcome *outcome,
                         SbSortReview review)
{
  guint32 n = sorter->array->n;
  SbRun *run = sorter->run;
  SbSortRound *round = &sorter->round;
  gboolean keeps = outcome != NULL && n <= SB_SORT_MAX_ROWS;
  g_autoptr(GArray) pending = sorter->pending = g_array_new(FALSE, FALSE, sizeof(Pending));
  if (n > 1)
    g_array_append_vals(pending, &(Pending){{0, sort->grows ? 2 : n}, SB_SORT_NOWHERE, 1}, 1);

  for (; pending->len > 0 && run->error == NULL; sorter->n_rounds++) {
    Pending next = g_array_index(pending, Pending, pending->len - 1);
    g_array_set_size(pending, pending->len - 1);
    *round = (SbSortRound){next.range, next.parent, next.depth, sb_trace_length(run->trace) + 1,
                           .marked_before = SB_SORT_NOWHERE};
    take_step(sorter, SB_SORT_BEGIN, 0, next.range.first, next.range.end - 1);
    SbSortResult result = sort->round(sorter, next.range);
    round->last_step = sb_trace_length(run->trace) + 1;
    round->marked_after = keeps ? find_marked(sorter->state) : SB_SORT_NOWHERE;
    if (keeps && review != NULL)
      review(sorter, sort, &g_array_index(outcome->rows, double, outcome->rows->len - n), &result);
    sb_sorter_settle(sorter, result.settled, result.note, !result.has_no_row);
    if (keeps)
      keep_round(sorter, &result, outcome);
    if (outcome != NULL)
      outcome->depth = MAX(outcome->depth, round->depth);

    for (guint part = 2; part-- > 0;) {
      if (needs_round(result.parts[part]))
        g_array_append_vals(pending,
                            &(Pending){result.parts[part], sorter->n_rounds, round->depth + 1}, 1);
    }
    run->done = MAX((double)sorter->n_rounds / n,
                    (double)sorter->state->comparisons / SB_SORT_MAX_COMPARISONS);
    if (sorter->state->comparisons > SB_SORT_MAX_COMPARISONS && run->error == NULL)
      refuse_as_quadratic(sorter);
  }
  sorter->pending = NULL;
}
