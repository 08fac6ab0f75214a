/* Mergesort's figure and its sentences. Any step is read off the finished rows. */
#include "sb-mergesort.h"

typedef struct {
  const SbMergeOutcome *outcome;
  SbStep step;
  SbPartOfRow part; /* of the step */
  gboolean takes;   /* an element, in this step */
} Memo;

void sb_mergesort_name_row(const SbMergeOutcome *outcome, gint32 row, char name[SB_LABEL_SIZE])
{
  if (outcome->method == SB_TOP_DOWN)
    g_snprintf(name, SB_LABEL_SIZE, _("Level %d"), (gint)outcome->last_row - row);
  else if (outcome->method == SB_BOTTOM_UP && row > 0)
    g_snprintf(name, SB_LABEL_SIZE, _("Pass %d"), row);
}

static gboolean is_filled(const Memo *memo, guint row, guint32 place)
{
  const SbStep *step = &memo->step;
  if (row == 0 || step->kind == SB_MERGE_STEP_DONE)
    return TRUE;
  if (memo->outcome->method != SB_TOP_DOWN)
    return row < step->detail || (row == step->detail && place < step->at + (guint32)memo->takes);
  SbPartOfRow part = sb_mergesort_part(memo->outcome, row, place);
  if (part.end - part.start == 1 || part.end <= memo->part.start)
    return TRUE;
  return step->kind != SB_MERGE_STEP_SPLIT && place < memo->part.end &&
         (row < step->detail || (row == step->detail && place < step->at + (guint32)memo->takes));
}

static SbRole role_of(const Memo *memo, guint row, guint32 place)
{
  const SbStep *step = &memo->step;
  if (step->kind == SB_MERGE_STEP_DONE)
    return row == memo->outcome->last_row ? SB_ROLE_BEST : SB_ROLE_PLAIN;
  if (place < memo->part.start || place >= memo->part.end || step->detail == 0)
    return SB_ROLE_PLAIN;
  if (step->kind == SB_MERGE_STEP_SPLIT)
    return row == 0 ? SB_ROLE_OPEN : SB_ROLE_PLAIN;
  if (row == step->detail)
    return memo->takes && place == step->at ? SB_ROLE_CURRENT : SB_ROLE_PLAIN;
  if (row + 1 != step->detail)
    return SB_ROLE_PLAIN;
  double front = step->values[place >= memo->part.middle];
  return !memo->takes || place > front ? SB_ROLE_OPEN
         : place == front              ? SB_ROLE_LINKED
                                       : SB_ROLE_SKIPPED;
}

static void look_at_cell(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                         SbCellLook *look)
{
  const SbArray *array = sb_array_of(scene->moment->problem);
  const Memo *memo = SB_MEMO(scene, Memo);
  guint32 place = (guint32)column;
  if (row == SB_HEAD) {
    SB_SAY(look->text, "%d", column);
    return;
  }
  if (column == SB_HEAD) {
    sb_mergesort_name_row(memo->outcome, row, look->text);
    return;
  }

  if (!is_filled(memo, (guint)row, place)) {
    look->role = SB_ROLE_WAITING;
    return;
  }
  guint32 origin = sb_mergesort_origin(memo->outcome, (guint)row, place);
  sb_array_show(array, grid, array->values[origin], look);
  look->role = role_of(memo, (guint)row, place);
  sb_array_tell_apart(array, origin, look);
}

static SbCellRange run_at(const SbScene *scene, gint32 row, gint32 column)
{
  SbPartOfRow part = sb_mergesort_part(SB_MEMO(scene, Memo)->outcome, (guint)row, (guint32)column);
  return (SbCellRange){row, (gint32)part.start, (gint32)(part.end - part.start)};
}

/* One row of bars shows each place as it was last written. */
static void look_at_bar(const SbScene *scene, const SbGrid *grid, gint32 row G_GNUC_UNUSED,
                        gint32 column, SbCellLook *look)
{
  const SbArray *array = sb_array_of(scene->moment->problem);
  const Memo *memo = SB_MEMO(scene, Memo);
  guint32 place = (guint32)column;
  guint last = memo->outcome->last_row;
  while (!is_filled(memo, last, place))
    last--;
  sb_array_show(array, grid, array->values[sb_mergesort_origin(memo->outcome, last, place)], look);
  if (memo->step.kind == SB_MERGE_STEP_DONE)
    look->role = SB_ROLE_BEST;
  else if (memo->step.detail > 0 && place >= memo->part.start && place < memo->part.end)
    look->role = place == memo->step.at  ? SB_ROLE_CURRENT
                 : place < memo->step.at ? SB_ROLE_OPEN
                                         : SB_ROLE_LINKED;
}

static void look_at_call(const SbScene *scene, guint32 node, SbDetail detail G_GNUC_UNUSED,
                         SbNodeLook *look)
{
  const Memo *memo = SB_MEMO(scene, Memo);
  SbPartOfRow part = memo->outcome->parts[node];
  gboolean is_above =
      part.start <= memo->part.start && part.end >= memo->part.end && memo->step.detail > 0;
  gboolean is_done =
      memo->step.kind == SB_MERGE_STEP_DONE || part.end <= memo->part.start ||
      (memo->step.kind != SB_MERGE_STEP_SPLIT && !is_above && part.end <= memo->part.end);
  if (part.end - part.start > 1)
    SB_SAY(look->text, "%u–%u", part.start, part.end - 1);
  else
    SB_SAY(look->text, "%u", part.start);
  look->role = look->edge_role = is_done    ? SB_ROLE_PLAIN
                                 : is_above ? SB_ROLE_OPEN
                                            : SB_ROLE_WAITING;
  look->side = is_done ? SB_SIDE_FIRST : SB_SIDE_NONE;
}

static void add_calls(SbScene *scene, const Memo *memo)
{
  scene->tree =
      (SbTreePanel){memo->outcome->calls, look_at_call, .is_flat = TRUE, .widest_inner = "00–00"};
  scene->tree_seat = SB_TREE_BELOW;
  scene->tree_is_minor = TRUE;
  for (guint32 node = 0; memo->step.kind != SB_MERGE_STEP_DONE && memo->step.detail > 0 &&
                         node < scene->tree.shape->n_nodes;
       node++) {
    if (memo->outcome->parts[node].start == memo->part.start &&
        memo->outcome->parts[node].end == memo->part.end)
      scene->current = SB_NODE(node);
  }
}

void sb_mergesort_scene(const SbMoment *moment, SbScene *scene)
{
  const SbSolution *solution = moment->solution;
  if (moment->mode == SB_MODE_EDIT) {
    sb_array_edit_scene(scene);
    return;
  }
  const SbArray *array = sb_array_of(moment->problem);
  Memo *memo = SB_MEMO(scene, Memo);
  *memo = (Memo){solution->outcome};
  if (sb_moment_step(moment) != NULL && array->n > 0) {
    memo->step = *sb_moment_step(moment);
    memo->part = sb_mergesort_part(memo->outcome, memo->step.detail, memo->step.at);
    memo->takes = memo->step.kind == SB_MERGE_STEP_COMPARE || memo->step.kind == SB_MERGE_STEP_COPY;
  }
  SbGrid *grid =
      sb_array_add_grid(scene, 0, array->n, array->n <= SB_MAX_CELLS ? look_at_cell : look_at_bar);
  if (grid->style == SB_GRID_BARS) {
    scene->landmarks[0] = SB_CELL(memo->step.at);
    return;
  }
  grid->rows = (gint32)memo->outcome->last_row + 1;
  grid->run = run_at;
  sb_mergesort_name_row(memo->outcome, 1, grid->widest_head);
  if (memo->takes)
    sb_scene_deliver(
        scene, sb_grid_cell(grid, memo->step.detail - 1, (gint32)memo->step.values[2]),
        sb_grid_cell(grid, memo->step.detail, (gint32)memo->step.at),
        array->values[sb_mergesort_origin(memo->outcome, memo->step.detail, memo->step.at)]);
  if (memo->outcome->calls != NULL)
    add_calls(scene, memo);
}

void sb_mergesort_explain_step(const SbSolution *solution, const SbStep *step,
                               SbExplanation *explanation)
{
  const SbMergeOutcome *outcome = solution->outcome;
  const SbArray *array = sb_array_of(solution->problem);
  const double *values = array->values;
  SbPartOfRow part = sb_mergesort_part(outcome, step->detail, step->at);
  double taken = values[sb_mergesort_origin(outcome, step->detail, step->at)];
  if (step->kind == SB_MERGE_STEP_SPLIT) {
    sb_explanation_say(
        explanation, _("Places %u to %u are split after place %u, and each half is sorted first."),
        part.start, part.end - 1, part.middle - 1);
  } else if (step->kind == SB_MERGE_STEP_BEGIN && part.middle == part.end) {
    sb_explanation_say(explanation, "%s", _("The last run has no partner and is only copied."));
  } else if (step->kind == SB_MERGE_STEP_BEGIN) {
    sb_explanation_say(explanation,
                       _("Two sorted runs, of lengths %u and %u, are merged into places %u to %u."),
                       part.middle - part.start, part.end - part.middle, part.start, part.end - 1);
  } else if (step->kind == SB_MERGE_STEP_COPY) {
    sb_explanation_say(explanation, _("Only one run is left, so %s follows without a comparison."),
                       SB_KEY(array, taken));
  } else {
    double left = values[sb_mergesort_origin(outcome, step->detail - 1U, (guint32)step->values[0])];
    double right =
        values[sb_mergesort_origin(outcome, step->detail - 1U, (guint32)step->values[1])];
    if (sb_array_equal(array, left, right))
      sb_explanation_say(
          explanation,
          _("Both runs start with %s. The left one goes first, which keeps the sort stable."),
          SB_KEY(array, left));
    else
      sb_explanation_say(explanation,
                         _("The two runs now start with %s and %s. The smaller, %s, is taken."),
                         SB_KEY(array, left), SB_KEY(array, right), SB_KEY(array, taken));
  }
}

static void list_code(const SbMoment *moment, SbExplanation *out)
{
  const SbMergeOutcome *outcome = moment->solution->outcome;
  const SbStep *step = sb_moment_step(moment);
  gboolean runs = step != NULL && step->kind != SB_MERGE_STEP_DONE;
  if (outcome->method == SB_BOTTOM_UP)
    sb_explanation_listing(out, _("for length ← 1, 2, 4, …:\n  merge each pair of runs"), 0);
  else if (outcome->method == SB_TOP_DOWN)
    sb_explanation_listing(out, _("sort(part), if longer than 1:\n  sort both halves, merge them"),
                           runs && step->kind == SB_MERGE_STEP_SPLIT ? 2 : 0);
  guint line = 0;
  if (runs && step->kind != SB_MERGE_STEP_SPLIT)
    line = step->kind == SB_MERGE_STEP_BEGIN    ? 1
           : step->kind == SB_MERGE_STEP_COPY   ? 5
           : step->values[2] == step->values[0] ? 3
                                                : 4;
  sb_explanation_listing(
      out,
      _("merge(left, right):\n  while neither is used up:\n    if left ≤ right: take from left\n    else: take from right\n  take what remains"),
      line);
}

void sb_mergesort_explain(const SbMoment *moment, const SbInteraction *interaction,
                          SbExplanation *explanation)
{
  static const char *const titles[] = {N_("Split"), N_("Merge"), N_("Compare"), N_("Copy the Rest"),
                                       N_("Sorted")};
  const SbArray *array = sb_array_of(moment->problem);
  const SbStep *step = sb_moment_step(moment);
  if (moment->mode != SB_MODE_WATCH) {
    sb_array_explain_edit(array, explanation);
    return;
  }
  const SbMergeOutcome *outcome = moment->solution->outcome;
  sb_explanation_title(explanation, "%s", step != NULL ? _(titles[step->kind]) : _("Mergesort"));
  if (step == NULL) {
    sb_explanation_say(
        explanation, "%s",
        _("Two sorted runs become one by always taking the smaller of their first keys. A single key is a sorted run."));
  } else if (step->kind != SB_MERGE_STEP_DONE) {
    sb_mergesort_explain_step(moment->solution, step, explanation);
  } else {
    sb_explanation_say(explanation, "%s",
                       _("The array is sorted, and equal keys are still in their old order."));
    double keys[SB_MAX_CELLS] = {0};
    for (guint32 i = 0; i < MIN(array->n, SB_MAX_CELLS); i++)
      keys[i] = array->values[sb_mergesort_origin(outcome, outcome->last_row, i)];
    explanation->formula = sb_array_list(array, keys, array->n);
  }
  if (interaction->terse)
    return;
  list_code(moment, explanation);
  sb_explanation_count(explanation, _("Comparisons"), "%s",
                       SB_COUNT(sb_mergesort_comparisons(moment->solution, moment->step)));
}
