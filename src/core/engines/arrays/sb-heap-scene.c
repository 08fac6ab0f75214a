/* A heap as tree and array, linked, and heapsort's table of rows. */
#include "sb-heap-shape.h"
#include "sb-heap.h"

#define NOWHERE G_MAXUINT32

typedef struct {
  const double *a;
  guint32 capacity;
  guint32 size;
  guint32 first;
  guint32 sorted;
  guint32 moving;
  guint32 rival;
  guint32 pointed;
  gboolean shows_faults;

} Memo;

static gboolean sorts(const SbScene *scene)
{
  return sb_array_traits(scene->moment->problem)->gets_sorted;
}

guint32 sb_heap_place_of(const SbScene *scene, SbTarget target)
{
  const Memo *memo = SB_MEMO(scene, Memo);
  guint32 place = target.part == SB_PART_NODE   ? sb_heap_index(memo->capacity, target.id)
                  : target.part == SB_PART_CELL ? target.id
                                                : NOWHERE;
  return place < memo->size ? place : NOWHERE;
}

static gboolean is_fault(const SbScene *scene, guint32 place)
{
  const Memo *memo = SB_MEMO(scene, Memo);
  return memo->shows_faults &&
         sb_heap_must_rise(sb_heap_order(scene->moment->problem, scene->moment->options), memo->a,
                           place);
}

static gboolean are_linked(guint32 a, guint32 b)
{
  return a != NOWHERE && b != NOWHERE && a != b && (MAX(a, b) - 1) / 2 == MIN(a, b);
}

static SbRole role_of(const SbScene *scene, guint32 place)
{
  const Memo *memo = SB_MEMO(scene, Memo);
  if (place >= memo->size)
    return place >= memo->sorted && sorts(scene) ? SB_ROLE_BEST : SB_ROLE_WAITING;
  if (place == (memo->pointed != NOWHERE ? memo->pointed : memo->moving))
    return SB_ROLE_CURRENT;
  if (memo->pointed != NOWHERE ? are_linked(place, memo->pointed) : place == memo->rival)
    return SB_ROLE_LINKED;
  return is_fault(scene, place) ? SB_ROLE_CUT
         : place < memo->first  ? SB_ROLE_WAITING
                                : SB_ROLE_OPEN;
}

static void look_at_node(const SbScene *scene, guint32 node, SbDetail detail G_GNUC_UNUSED,
                         SbNodeLook *look)
{
  const Memo *memo = SB_MEMO(scene, Memo);
  guint32 place = sb_heap_index(memo->capacity, node);
  look->glyph = SB_GLYPH_CIRCLE;
  look->side = SB_SIDE_FIRST;
  /* Heapsort's numbers wait in their places until they are inserted. */
  if (place >= (sorts(scene) ? memo->sorted : memo->size)) {
    look->role = SB_ROLE_HIDDEN;
    return;
  }
  look->role = role_of(scene, place);
  look->key = sb_key_of_number(memo->a[place]);
  SB_SAY(look->text, "%s", SB_KEY(sb_array_of(scene->moment->problem), memo->a[place]));
  if (place >= memo->size) {
    look->edge_role = SB_ROLE_SKIPPED;
    look->tentative = TRUE;
    return;
  }
  guint32 lit = memo->pointed != NOWHERE ? memo->pointed
                : memo->rival != NOWHERE ? MAX(memo->moving, memo->rival)
                                         : NOWHERE;
  look->edge_role =
      is_fault(scene, place) ? SB_ROLE_CUT
      : place == lit || (lit == memo->pointed && are_linked(place, lit) && place > lit)
          ? SB_ROLE_LINKED
          : SB_ROLE_PLAIN;
}

static void look_at_cell(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                         SbCellLook *look)
{
  const Memo *memo = SB_MEMO(scene, Memo);
  guint32 place = (guint32)column;
  if (row == SB_HEAD) {
    SB_SAY(look->text, "%d", column + scene->moment->options->values[SB_HEAP_BASE]);
    return;
  }
  look->role = role_of(scene, place);
  if (place < (sorts(scene) ? memo->capacity : memo->size)) {
    sb_array_show(sb_array_of(scene->moment->problem), grid, memo->a[place], look);
    look->key = sb_key_of_number(memo->a[place]);
  } else if (memo->shows_faults && scene->moment->mode != SB_MODE_WATCH) {
    *look = (SbCellLook){SB_ROLE_WAITING, .tentative = TRUE, .text = "+"};
  }
}

static gboolean look_at_part(const SbScene *scene, guint index, SbSpan *span)
{
  const Memo *memo = SB_MEMO(scene, Memo);
  if (index == 0) {
    *span = (SbSpan){{0, (gint32)memo->first, (gint32)(memo->size - memo->first)}, SB_ROLE_OPEN};
    SB_SAY(span->text, "%s", memo->first == 0 ? _("heap") : _("in heap order"));
  } else {
    *span =
        (SbSpan){{0, (gint32)memo->sorted, (gint32)(memo->capacity - memo->sorted)}, SB_ROLE_BEST};
    SB_SAY(span->text, "%s", _("sorted"));
  }
  return index < 2;
}

static void look_at_row(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                        SbCellLook *look)
{
  const SbMoment *moment = scene->moment;
  const SbHeapOutcome *outcome = moment->solution->outcome;
  const SbHeapRow *kept = &g_array_index(outcome->rows, SbHeapRow, grid->argument + row);
  look->closes = (guint32)column + 1 == kept->size;
  if (kept->step > moment->step) {
    look->role = SB_ROLE_HIDDEN;
  } else if (column == grid->columns) {
    look->heap = kept->a;
    look->heap_size = kept->size;
  } else {
    SB_SAY(look->text, "%s", SB_KEY(sb_array_of(moment->problem), kept->a[column]));
    look->role = (guint32)column < kept->first  ? SB_ROLE_WAITING
                 : (guint32)column < kept->size ? SB_ROLE_OPEN
                 : kept->extracts               ? SB_ROLE_BEST
                                                : SB_ROLE_WAITING;
  }
}

static void add_rows(SbScene *scene, const SbHeapOutcome *outcome)
{
  const gint32 starts[] = {0, (gint32)outcome->n_building_rows, (gint32)outcome->rows->len};
  gboolean has_trees = !scene->interaction->is_projected;
  for (guint phase = 0; phase < 2; phase++) {
    SbGrid *grid = sb_scene_add(
        scene, (SbGrid){SB_GRID_ARRAY, starts[phase + 1] - starts[phase], (gint32)outcome->capacity,
                        look_at_row, SB_GRID_ID(1 + phase), starts[phase],
                        .title = phase == 0 ? _("Building") : _("Extracting"),
                        .join = phase == 1 ? SB_JOIN_BESIDE : SB_JOIN_BELOW,
                        .heap_size = has_trees ? outcome->capacity : 0});
    g_strlcpy(grid->widest, scene->grids[0].widest, sizeof grid->widest);
  }
}

void sb_heap_fill_card(const SbSolution *solution, guint index, SbCard *card)
{
  const SbHeapOutcome *outcome = solution->outcome;
  const SbArray *given = sb_array_of(solution->problem);
  gboolean sorts = sb_array_traits(solution->problem)->gets_sorted;
  *card = (SbCard){.values = given->values, .count = given->n, .heap_size = sorts ? 0 : given->n};
  SB_SAY(card->title, "%s", _("At the start"));
  if (index == 0)
    return;

  const SbHeapRow *row = &g_array_index(outcome->rows, SbHeapRow, index - 1);
  const SbStep *cause = &row->cause;
  *card = (SbCard){"", row->a, sorts ? given->n : row->size, row->size, row->extracts};
  if (cause->kind == SB_HEAP_STEP_INSERT)
    SB_SAY(card->title, _("Insert %s"), SB_KEY(given, cause->values[0]));
  else if (cause->kind == SB_HEAP_STEP_EXTRACT)
    SB_SAY(card->title, _("Extract %s"), SB_KEY(given, cause->values[0]));
  else if (cause->kind == SB_HEAP_STEP_DELETE)
    SB_SAY(card->title, _("Delete %s"), SB_KEY(given, cause->values[0]));
  else if (cause->kind == SB_HEAP_STEP_CHANGE)
    SB_SAY(card->title, _("Change %s to %s"), SB_KEY(given, cause->values[1]),
           SB_KEY(given, cause->values[0]));
  else if (cause->kind == SB_HEAP_STEP_HEAPIFY)
    SB_SAY(card->title, _("Let %s sink"), SB_KEY(given, cause->values[0]));
  else if (cause->kind == SB_HEAP_STEP_START)
    SB_SAY(card->title, _("Let %s sink"), SB_KEY(given, given->values[cause->at]));
  else
    SB_SAY(card->title, _("Swap %s and %s"), SB_KEY(given, row->a[(guint)cause->values[0]]),
           SB_KEY(given, row->a[cause->at]));
}

static void look_at_card(const SbScene *scene, guint index, SbCard *card)
{
  sb_heap_fill_card(scene->moment->solution, index, card);
}

/* While the sort is watched, its rows are cards. At its end and on paper they are a table. */
static void add_history(SbScene *scene, const SbHeapOutcome *outcome)
{
  const SbMoment *moment = scene->moment;
  gboolean is_running = moment->step < sb_trace_length(moment->solution->trace);
  if (!is_running)
    scene->tree = (SbTreePanel){0};
  if (!is_running || !scene->interaction->on_screen) {
    add_rows(scene, outcome);
    return;
  }
  guint done = 0;
  while (done < outcome->rows->len &&
         g_array_index(outcome->rows, SbHeapRow, done).step <= moment->step)
    done++;
  scene->strip = (SbStrip){done + 1, look_at_card, _("The steps so far"), outcome->capacity};
}

static void follow_step(SbScene *scene, Memo *memo, const SbStep *step)
{
  if (step == NULL || step->kind == SB_HEAP_STEP_DONE)
    return;
  gboolean compares = step->kind == SB_HEAP_STEP_SWAP || step->kind == SB_HEAP_STEP_STAY;
  guint32 other = compares ? (guint32)step->values[0] : NOWHERE;
  memo->moving = step->kind == SB_HEAP_STEP_SWAP ? other : step->at;
  memo->rival = step->kind == SB_HEAP_STEP_SWAP ? step->at : other;
  scene->landmarks[0] = SB_CELL(memo->moving);
}

static void add_array_and_tree(SbScene *scene, gboolean has_spare_cell)
{
  const Memo *memo = SB_MEMO(scene, Memo);
  SbGrid *grid = sb_array_add_grid(scene, 0, memo->capacity + has_spare_cell, look_at_cell);
  grid->first_place = scene->moment->options->values[SB_HEAP_BASE];
  scene->tree = (SbTreePanel){sb_heap_shape(memo->capacity), look_at_node, .is_uniform = TRUE};
  g_strlcpy(scene->tree.widest_inner, grid->widest, SB_LABEL_SIZE);
  scene->tree_seat = SB_TREE_FIRST;
  scene->tree_is_minor = sorts(scene) || scene->moment->mode != SB_MODE_WATCH;
  if (sorts(scene) && grid->style == SB_GRID_ARRAY) {
    grid->span = look_at_part;
    grid->has_pointers = TRUE;
  }
}

static Memo *remember_state(SbScene *scene, guint64 step)
{
  const SbHeap *heap = sb_moment_state(scene->moment, step);
  Memo *memo = SB_MEMO(scene, Memo);
  *memo = (Memo){heap->a,      sb_heap_capacity(sb_array_of(scene->moment->problem)),
                 heap->size,   heap->first,
                 heap->sorted, NOWHERE,
                 NOWHERE,      NOWHERE};
  return memo;
}

static Memo *remember_given(SbScene *scene)
{
  const SbArray *array = sb_array_of(scene->moment->problem);
  Memo *memo = SB_MEMO(scene, Memo);
  *memo = (Memo){array->values, array->n, array->n, 0, array->n, NOWHERE, NOWHERE, NOWHERE};
  return memo;
}

void sb_heap_show_given(SbScene *scene)
{
  remember_given(scene);
  add_array_and_tree(scene, FALSE);
  scene->grids[0].span = NULL;
  scene->grids[0].has_pointers = FALSE;
}

void sb_heap_show_state(SbScene *scene, guint64 step, guint32 moving)
{
  remember_state(scene, step)->moving = moving;
  add_array_and_tree(scene, FALSE);
}

SbValue sb_heap_key_at(const SbScene *scene, SbTarget target)
{
  guint32 place = sb_heap_place_of(scene, target);
  return place != NOWHERE
             ? sb_array_answer(sb_array_of(scene->moment->problem), SB_MEMO(scene, Memo)->a[place])
             : SB_NO_VALUE;
}

static gboolean is_at_rest(const SbMoment *moment)
{
  const SbStep *step = sb_moment_step(moment);
  return step == NULL || step->kind == SB_HEAP_STEP_DONE;
}

void sb_heap_run_scene(const SbMoment *moment, SbScene *scene)
{
  const SbArray *array = sb_array_of(moment->problem);
  gboolean edits = moment->mode == SB_MODE_EDIT;
  Memo *memo = edits ? remember_given(scene) : remember_state(scene, moment->step);
  follow_step(scene, memo, sb_moment_step(moment));
  memo->shows_faults = !sorts(scene) && (edits || is_at_rest(moment));
  memo->pointed = sb_heap_place_of(scene, sb_interaction_pointed(scene->interaction));
  if (edits && sorts(scene)) {
    sb_array_edit_scene(scene);
    for (guint i = 0; i < scene->n_grids; i++)
      scene->grids[i].first_place = moment->options->values[SB_HEAP_BASE];
    return;
  }

  add_array_and_tree(scene, edits && array->n <= SB_MAX_CELLS &&
                                (scene->interaction->on_screen || array->n == 0));
  if (sorts(scene) && ((const SbHeapOutcome *)moment->solution->outcome)->rows != NULL)
    add_history(scene, moment->solution->outcome);
}

char *sb_heap_describe(const SbScene *scene, SbTarget target)
{
  return sb_scene_describe_cell(
      scene, sb_target_ask(SB_CELL(sb_heap_place_of(scene, target)), target.ask));
}
