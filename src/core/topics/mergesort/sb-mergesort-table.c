/* The table of a mergesort exercise: its questions, and what stands in it. */
#include "sb-mergesort-exercise.h"

typedef struct {
  SbMergeOutcome *outcome;
  SbRun *run;
  const SbArray *array;
  double above[SB_MAX_CELLS];
  double keys[SB_MAX_CELLS];
  guint comparisons; /* in the latest merge */
} Table;

SbPartOfRow sb_mergesort_run_at(const SbMergeOutcome *outcome, guint row, guint32 place)
{
  SbPartOfRow run = {place, 0, place + 1};
  while (run.start > 0 && !(outcome->ends[row] >> (run.start - 1) & 1))
    run.start--;
  while (run.end < outcome->n && !(outcome->ends[row] >> (run.end - 1) & 1))
    run.end++;
  return run;
}

static guint32 decide_length(const Table *table, guint32 id, SbMergeAsk ask, guint32 expected,
                             guint32 most)
{
  double length = sb_run_ask_number(table->run, SB_CELL(id), ask, expected);
  return (guint32)CLAMP(length, 1, most);
}

/* The last halving, into single keys, goes without saying. */
static void decide_splits(const Table *table)
{
  SbMergeOutcome *outcome = table->outcome;
  for (guint row = outcome->last_row - 1; row > 0; row--) {
    outcome->ends[row] = outcome->ends[row + 1];
    for (guint32 start = 0, length = 0; start < outcome->n; start += length) {
      length = sb_mergesort_run_at(outcome, row + 1, start).end - start;
      if (length == 1)
        continue;
      guint32 id = SB_MERGE_SPLITS + (outcome->last_row - 1 - row) * outcome->n + start;
      guint32 left = decide_length(table, id, SB_MERGE_ASK_SPLIT,
                                   (length + !outcome->left_is_smaller) / 2, length - 1);
      outcome->ends[row] |= 1U << (start + left - 1);
    }
  }
}

/* Two runs of the row above make one. */
static guint32 decide_end(const Table *table, guint row, guint32 start)
{
  SbMergeOutcome *outcome = table->outcome;
  guint32 end = sb_mergesort_run_at(outcome, row - 1, start).end;
  if (end < outcome->n)
    end = sb_mergesort_run_at(outcome, row - 1, end).end;
  if (table->run->misconception == SB_MERGE_JOINS_ALL && end < outcome->n &&
      sb_mergesort_run_at(outcome, row - 1, end).end == outcome->n)
    end = outcome->n;
  if (start + 1 < outcome->n)
    end = start + decide_length(table, row * outcome->n + start, SB_MERGE_ASK_RUN, end - start,
                                outcome->n - start);
  outcome->ends[row] |= 1U << (end - 1);
  return end;
}

/* However many runs of the row above she has put together, the least of their fronts is next. */
static void decide_merge(Table *table, guint row, guint32 start, guint32 end)
{
  const SbMergeOutcome *outcome = table->outcome;
  guint32 used = 0;
  table->comparisons = 0;
  for (guint32 place = start; place < end; place++) {
    guint32 fronts[SB_MAX_CELLS] = {0};
    guint count = 0;
    for (guint32 i = start; i < end; i++) {
      gboolean is_first = i == start || (outcome->ends[row - 1] | used) >> (i - 1) & 1;
      if (is_first && !(used >> i & 1))
        fronts[count++] = i;
    }
    guint32 taken = fronts[0];
    for (guint i = 1; i < count; i++)
      taken = sb_array_less(table->array, table->above[fronts[i]], table->above[taken]) ? fronts[i]
                                                                                        : taken;
    if (table->run->misconception == SB_MERGE_TAKES_TURNS && count == 2 && (place - start) % 2 == 1)
      taken =
          fronts[(guint32)__builtin_popcount(used & ((1U << fronts[0]) - 1)) > (place - start) / 2];

    used |= 1U << taken;
    table->comparisons += count > 1;
    table->keys[place] = sb_array_ask(table->array, table->run, SB_CELL(row * outcome->n + place),
                                      SB_MERGE_ASK_KEY, table->above[taken]);
  }
}

void sb_mergesort_decide(const SbArray *array, SbMergeOutcome *outcome, SbRun *run)
{
  Table table = {outcome, run, array};
  memcpy(table.keys, array->values, array->n * sizeof(double));
  outcome->ends[0] =
      outcome->method == SB_MERGE_ONLY ? 1U << (outcome->second_list - 1) : G_MAXUINT32;
  if (outcome->method == SB_TOP_DOWN)
    decide_splits(&table);

  for (guint row = 1; row <= outcome->last_row; row++) {
    memcpy(table.above, table.keys, sizeof table.keys);
    for (guint32 start = 0, end = 0; start < array->n; start = end) {
      end = outcome->method == SB_BOTTOM_UP ? decide_end(&table, row, start)
                                            : sb_mergesort_run_at(outcome, row, start).end;
      decide_merge(&table, row, start, end);
    }
  }
  sb_run_ask_number(run, SB_WHOLE, SB_MERGE_ASK_COUNT,
                    run->misconception == SB_MERGE_COUNTS_KEYS ? array->n : table.comparisons);
}

SbValue sb_mergesort_shown(const SbMarking *marking, guint row, guint32 place)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  const SbField *field =
      sb_marking_field(marking, sb_target_ask(SB_CELL(row * array->n + place), SB_MERGE_ASK_KEY));
  return field != NULL ? field->shown : sb_array_answer(array, array->values[place]);
}

gboolean sb_mergesort_is_used(const SbMarking *marking, guint row, guint32 place, guint32 until)
{
  SbPartOfRow run = sb_mergesort_run_at(marking->followed->outcome, row + 1, place);
  SbValue key = sb_mergesort_shown(marking, row, place);
  gint spare = 0;
  for (guint32 i = run.start; i < run.end; i++) {
    spare += i <= place && sb_value_is(sb_mergesort_shown(marking, row, i), key);
    spare -= i < until && sb_value_is(sb_mergesort_shown(marking, row + 1, i), key);
  }
  return sb_value_is_known(key) && spare <= 0;
}

/* Whether the learner has said that a run ends here, or is not asked to. */
static gboolean is_closed(const SbMarking *marking, guint row, guint32 place)
{
  const SbMergeOutcome *outcome = marking->followed->outcome;
  if (place + 1 == outcome->n || !(outcome->ends[row] >> place & 1))
    return FALSE;
  SbTarget box = sb_target_ask(
      SB_CELL(row * outcome->n + sb_mergesort_run_at(outcome, row, place).start), SB_MERGE_ASK_RUN);
  if (outcome->method == SB_TOP_DOWN && row > 0) {
    while (outcome->ends[row + 1] >> place & 1)
      row++;
    guint32 start = sb_mergesort_run_at(outcome, row + 1, place).start;
    box =
        sb_target_ask(SB_CELL(SB_MERGE_SPLITS + (outcome->last_row - 1 - row) * outcome->n + start),
                      SB_MERGE_ASK_SPLIT);
  }
  const SbField *field = sb_marking_field(marking, box);
  return field == NULL || sb_value_is_known(field->shown);
}

static void look_at_key(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                        SbCellLook *look)
{
  const SbMarking *marking = scene->moment->marking;
  const SbMergeOutcome *outcome = marking->followed->outcome;
  const SbField *open = sb_scene_field(scene);
  const SbArray *array = sb_array_of(scene->moment->problem);
  guint32 place = (guint32)column;
  if (row == SB_HEAD) {
    SB_SAY(look->text, "%d", column);
    return;
  }
  if (column == SB_HEAD) {
    sb_mergesort_name_row(outcome, row, look->text);
    return;
  }

  look->closes =
      is_closed(marking, (guint)row, place) && (row > 0 || outcome->method != SB_BOTTOM_UP);
  look->ask = SB_MERGE_ASK_KEY;
  if (sb_marking_field(marking, sb_target_ask(sb_grid_cell(grid, row, column), SB_MERGE_ASK_KEY)) ==
      NULL)
    SB_SAY(look->text, "%s", SB_KEY(array, array->values[place]));
  /* The same cell is asked for its key next, so it says which of the two is meant. */
  if (scene->interaction->on_screen && open != NULL && open == marking->open &&
      open->at.ask == SB_MERGE_ASK_RUN && open->at.id == sb_grid_cell(grid, row, column).id &&
      !sb_value_is_known(sb_mergesort_shown(marking, (guint)row, place))) {
    look->ask = 0;
    look->role = SB_ROLE_CURRENT;
    SB_SAY(look->text, "%s", _("Length?"));
  }
  if (!scene->interaction->on_screen || open == NULL || open->at.ask != SB_MERGE_ASK_KEY ||
      open->at.id / outcome->n != (guint)row + 1)
    return;

  guint32 next = open->at.id % outcome->n;
  SbPartOfRow run = sb_mergesort_run_at(outcome, (guint)row + 1, next);
  gboolean is_known = run.end == outcome->n || is_closed(marking, (guint)row + 1, run.end - 1);
  if (is_known && place >= run.start && place < run.end)
    look->role =
        sb_mergesort_is_used(marking, (guint)row, place, next) ? SB_ROLE_SKIPPED : SB_ROLE_OPEN;
}

static void look_at_split(const SbScene *scene, const SbGrid *grid G_GNUC_UNUSED, gint32 row,
                          gint32 column, SbCellLook *look)
{
  const SbMarking *marking = scene->moment->marking;
  const SbMergeOutcome *outcome = marking->followed->outcome;
  const SbField *open = sb_scene_field(scene);
  if (column == SB_HEAD) {
    SB_SAY(look->text, _("Level %d"), row + 1);
    return;
  }
  guint merged_in = outcome->last_row - 1 - (guint)row;
  const SbArray *array = sb_array_of(scene->moment->problem);
  SB_SAY(look->text, "%s", SB_KEY(array, array->values[column]));
  look->closes = is_closed(marking, merged_in, (guint32)column);
  guint32 start = sb_mergesort_run_at(outcome, merged_in + 1, (guint32)column).start;
  if (scene->interaction->on_screen && open != NULL &&
      open->at.id == SB_MERGE_SPLITS + (guint32)row * outcome->n + start)
    look->role = SB_ROLE_OPEN;
}

/* What a click would make of the open split or run. */
static gboolean look_at_preview(const SbScene *scene, guint index, SbSpan *span)
{
  const SbField *open = sb_scene_field(scene);
  SbTarget hover = scene->interaction->hover;
  guint32 n = sb_array_of(scene->moment->problem)->n;
  guint32 start = open->at.id % SB_MERGE_SPLITS;
  guint32 last = hover.id % SB_MERGE_SPLITS % n;
  if (index > 0 || hover.part != SB_PART_CELL || last < start % n)
    return FALSE;
  *span = (SbSpan){{(gint32)(start / n), (gint32)(start % n), (gint32)(last - start % n + 1)},
                   SB_ROLE_OPEN,
                   TRUE};
  return TRUE;
}

void sb_mergesort_exercise_scene(const SbMoment *moment, SbScene *scene)
{
  const SbMergeOutcome *outcome = moment->solution->outcome;
  const SbField *open = sb_scene_field(scene);
  SbMergeAsk asked = open != NULL ? open->at.ask : 0;
  gboolean has_splits = sb_marking_at(moment->marking, 0)->at.ask == SB_MERGE_ASK_SPLIT;
  gboolean on_screen = scene->interaction->on_screen;
  SbGrid grid = {SB_GRID_ARRAY, (gint32)outcome->last_row - 1, (gint32)outcome->n, look_at_split,
                 SB_MERGE_SPLITS};
  const SbArray *array = sb_array_of(moment->problem);
  SB_SAY(grid.widest, "%s", SB_KEY(array, array->widest));
  sb_mergesort_name_row(outcome, 1, grid.widest_head);

  if (has_splits && (on_screen || asked == 0 || asked == SB_MERGE_ASK_SPLIT))
    sb_scene_add(scene, grid)->span = asked == SB_MERGE_ASK_SPLIT ? look_at_preview : NULL;
  if (!on_screen && asked == SB_MERGE_ASK_SPLIT)
    return;
  grid.rows += 2;
  grid.look = look_at_key;
  grid.first_id = 0;
  grid.has_column_heads = on_screen;
  sb_scene_add(scene, grid)->span = asked == SB_MERGE_ASK_RUN ? look_at_preview : NULL;
}
