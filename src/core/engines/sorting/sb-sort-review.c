/* The questions about a round. It has been done rightly when they are put, and the sort then goes
 * on from whatever the learner has made of it. */
#include "sb-sort-exercise.h"

#include <string.h>

/* The parts lie around the pivot, wherever she has put that. */
static void follow_mark(SbSorter *sorter, double marked, SbSortResult *result)
{
  SbSortRound *round = &sorter->round;
  if (round->marked_after == SB_SORT_NOWHERE || sorter->keys[round->marked_after] == marked)
    return;
  round->marked_after = SB_SORT_NOWHERE;
  for (guint32 place = round->range.first; place < round->range.end; place++) {
    if (sorter->keys[place] == marked)
      round->marked_after = place;
  }
  if (result->lies_around_mark && round->marked_after != SB_SORT_NOWHERE)
    *result =
        sb_sort_split(round->range, round->marked_after, round->marked_after + 1, result->note);
}

/* A key that is shifted to `to` has been compared with all that it passed, and with the next. */
static guint64 comparisons_to_shift(SbSortRange range, guint32 to)
{
  return range.end - 1 - to + (to > range.first);
}

static void go_on_from(SbSorter *sorter, const SbSort *sort, const double *keys,
                       SbSortResult *result)
{
  const SbSortRound *round = &sorter->round;
  guint32 due = round->marked_after;
  double marked = due != SB_SORT_NOWHERE ? sorter->keys[due] : NAN;
  memcpy(sorter->keys, keys, sorter->array->n * sizeof(double));
  follow_mark(sorter, marked, result);
  if (sort->shifts && round->marked_after != SB_SORT_NOWHERE) {
    sorter->state->comparisons += comparisons_to_shift(round->range, round->marked_after);
    sorter->state->comparisons -= comparisons_to_shift(round->range, due);
  }
}

void sb_sort_review_row(SbSorter *sorter, const SbSort *sort, const double *before G_GNUC_UNUSED,
                        SbSortResult *result)
{
  const SbArray *array = sorter->array;
  SbSortRange range = sorter->round.range;
  double keys[SB_SORT_MAX_EXERCISE] = {0};
  /* A last round that changes nothing may be written out all the same. */
  for (guint32 place = 0; place < array->n; place++) {
    double due = sorter->keys[place];
    SbQuestion question = {
        sb_sort_key_box(sorter->n_rounds + 1, place, array->n), sb_array_answer(array, due),
        .optional = result->has_no_row || place < range.first || place >= range.end};
    double key = sb_array_key_of(array, sb_run_decide(sorter->run, question));
    keys[place] = isnan(key) || sb_array_equal(array, key, due) ? due : key;
  }
  go_on_from(sorter, sort, keys, result);
}

/* SB_SORT_NOWHERE stands for the answer that the round is over. */
static guint32 ask_place(const SbSorter *sorter, guint index, SbSortAsk ask, guint32 due)
{
  SbValue answer = sb_run_ask(sorter->run, SB_SORT_BOX(sorter->n_rounds, index), ask,
                              due != SB_SORT_NOWHERE ? sb_value_number(due) : SB_INSTEAD);
  if (answer.kind != SB_VALUE_NUMBER)
    return SB_SORT_NOWHERE;
  return (guint32)CLAMP(answer.number.value, 0, sorter->array->n - 1);
}

/* Both return whether she has strayed. */
static gboolean ask_for_anchor(const SbSorter *sorter, const SbSort *sort, double *keys)
{
  const SbSortRound *round = &sorter->round;
  guint32 from = sort->anchor(sorter->rules, round->range);
  guint32 due = sort->shifts ? round->marked_after : round->marked_before;
  guint32 to = ask_place(sorter, 2, SB_SORT_ASK_PUT, due);
  sb_sort_move_key(keys, from, to != SB_SORT_NOWHERE ? to : from, sort->shifts);
  return to != due;
}

static gboolean ask_for_swaps(const SbSorter *sorter, double *keys)
{
  const SbSortRound *round = &sorter->round;
  gboolean has_strayed = FALSE;
  for (guint i = 0; i < sorter->array->n + 2; i++) {
    SbSortSwap due = {{SB_SORT_NOWHERE, SB_SORT_NOWHERE}};
    if (i < round->n_swaps && !has_strayed)
      due = round->swaps[i];
    /* Either of the two keys may be picked first. */
    SbValue entry =
        sb_run_entry(sorter->run, SB_SORT_BOX(sorter->n_rounds, 2 * i + 1), SB_SORT_ASK_PICK);
    guint first = sb_value_number_or(entry, -1) == due.places[1];
    guint32 from = ask_place(sorter, 2 * i + 1, SB_SORT_ASK_PICK, due.places[first]);
    has_strayed |= from != due.places[first];
    if (from == SB_SORT_NOWHERE)
      break;

    guint32 to =
        ask_place(sorter, 2 * i + 2, SB_SORT_ASK_PUT, has_strayed ? from : due.places[!first]);
    has_strayed |= to != due.places[!first];
    sb_sort_move_key(keys, from, to != SB_SORT_NOWHERE ? to : from, FALSE);
  }
  return has_strayed;
}

void sb_sort_review_moves(SbSorter *sorter, const SbSort *sort, const double *before,
                          SbSortResult *result)
{
  double keys[SB_SORT_MAX_EXERCISE] = {0};
  memcpy(keys, before, sorter->array->n * sizeof(double));
  guint32 due = sorter->round.marked_after;
  if (sort->anchor != NULL ? ask_for_anchor(sorter, sort, keys) : ask_for_swaps(sorter, keys))
    go_on_from(sorter, sort, keys, result);
  /* What she has selected stands where the right key would. */
  if (sort->anchor != NULL && !sort->shifts)
    sorter->round.marked_after = due;
}
