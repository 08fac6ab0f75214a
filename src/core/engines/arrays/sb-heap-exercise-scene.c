/* The figure of a heap exercise. It depends on the part that the cursor is in. */
#include "sb-heap-exercise.h"
#include "sb-heap-shape.h"

#define NOWHERE G_MAXUINT32

static const GArray *rows_of(const SbScene *scene)
{
  return ((const SbHeapOutcome *)scene->moment->solution->outcome)->rows;
}

static gboolean sorts(const SbScene *scene)
{
  return sb_array_traits(scene->moment->problem)->gets_sorted;
}

static gboolean has_row_per_swap(const SbScene *scene)
{
  return sorts(scene) && scene->moment->options->values[SB_HEAPSORT_ROWS];
}

static void look_at_empty_node(const SbScene *scene, guint32 node, SbDetail detail G_GNUC_UNUSED,
                               SbNodeLook *look)
{
  guint32 n = sb_array_of(scene->moment->problem)->n;
  look->glyph = SB_GLYPH_CIRCLE;
  look->side = SB_SIDE_FIRST;
  look->role = sb_heap_index(n, node) < n ? SB_ROLE_PLAIN : SB_ROLE_HIDDEN;
}

static void show_array_and_its_tree(SbScene *scene)
{
  sb_heap_show_given(scene);
  scene->tree_seat = SB_TREE_BELOW;
  if (sb_marking_at(scene->moment->marking, 0)->at.ask == SB_HEAP_ASK_NODE) {
    scene->tree.look = look_at_empty_node;
    scene->tree.node_ask = SB_HEAP_ASK_NODE;
  }
}

static void look_at_box(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                        SbCellLook *look)
{
  const SbHeapOutcome *outcome = scene->moment->solution->outcome;
  if (row == SB_HEAD) {
    SB_SAY(look->text, "%d", column + scene->moment->options->values[SB_HEAP_BASE]);
    return;
  }
  look->ask = SB_HEAP_ASK_ELEMENT;
  if (sorts(scene) && !has_row_per_swap(scene))
    look->closes =
        (guint32)column + 1 == g_array_index(outcome->rows, SbHeapRow, grid->argument + row).size;
}

static void add_boxes(SbScene *scene, SbGrid grid)
{
  grid.style = SB_GRID_ARRAY;
  grid.look = look_at_box;
  SB_SAY(grid.widest, "%s", scene->grids[0].widest);
  sb_scene_add(scene, grid);
}

static void show_table(SbScene *scene)
{
  const SbHeapOutcome *outcome = scene->moment->solution->outcome;
  gint32 n = (gint32)outcome->capacity;
  sb_heap_show_given(scene);
  scene->tree = (SbTreePanel){0};
  for (gboolean extracts = FALSE; extracts <= TRUE; extracts++)
    add_boxes(scene, (SbGrid){.rows = (gint32)sb_heapsort_most_rows(
                                  outcome->capacity, scene->moment->options, extracts),
                              .columns = n,
                              .first_id = SB_GRID_ID(1 + extracts),
                              .argument = extracts ? (gint32)outcome->n_building_rows : 0,
                              .title = extracts ? _("Extracting") : _("Building"),
                              .join = extracts ? SB_JOIN_BESIDE : SB_JOIN_BELOW});
}

/* How many rows her swaps have finished when this box is in turn; with NULL, at the end. */
static guint rows_before(const SbScene *scene, const SbField *swap)
{
  const GArray *rows = rows_of(scene);
  guint count = 0;
  for (; count < rows->len; count++) {
    const SbHeapRow *row = &g_array_index(rows, SbHeapRow, count);
    SbTarget box = sb_target_ask(SB_CELL(SB_HEAP_SWAPS + row->operation * SB_HEAP_SWAP_BOXES),
                                 SB_HEAP_ASK_SWAP);
    if (sb_marking_field(scene->moment->marking, box) == NULL)
      break;
    if (swap != NULL &&
        (has_row_per_swap(scene) ? row->step >= swap->followed.step
                                 : row->operation >= sb_heap_operation_of(swap->at)))
      break;
  }
  return count;
}

/* Whether some row of this operation is like this one when all is done rightly. */
static gboolean is_right_row(const SbMarking *marking, const SbHeapRow *row)
{
  const GArray *rows = ((const SbHeapOutcome *)marking->solution->outcome)->rows;
  for (guint i = 0; i < rows->len; i++) {
    const SbHeapRow *right = &g_array_index(rows, SbHeapRow, i);
    gboolean is_alike = right->operation == row->operation && right->size == row->size;
    for (guint32 place = 0;
         is_alike && place < sb_heap_capacity(sb_array_of(marking->solution->problem)); place++)
      is_alike = right->a[place] == row->a[place] ||
                 (place >= row->size && !sb_array_traits(marking->solution->problem)->gets_sorted);
    if (is_alike)
      return TRUE;
  }
  return FALSE;
}

/* On paper each part of a heapsort has its own cards. */
static guint first_step_shown(const SbScene *scene)
{
  const SbField *field = sb_scene_field(scene);
  if (scene->interaction->on_screen || !sorts(scene) || field == NULL || field->part == 0)
    return 0;
  return ((const SbHeapOutcome *)scene->moment->solution->outcome)->n_building_rows + 1;
}

static void look_at_step(const SbScene *scene, guint index, SbCard *card)
{
  const SbMarking *marking = scene->moment->marking;
  index += first_step_shown(scene);
  sb_heap_fill_card(scene->moment->solution, index, card);
  if (index == 0)
    return;
  const SbHeapRow *row = &g_array_index(rows_of(scene), SbHeapRow, index - 1);
  SbTarget first =
      sb_target_ask(SB_CELL(SB_HEAP_SWAPS + row->operation * SB_HEAP_SWAP_BOXES), SB_HEAP_ASK_SWAP);
  card->mark = sb_marking_mark_of_moves(marking, sb_marking_field(marking, first),
                                        is_right_row(marking, row));
}

static void show_steps(SbScene *scene, guint done)
{
  guint first = first_step_shown(scene);
  scene->strip = (SbStrip){MAX(done + 1, first) - first, look_at_step, _("The steps so far"),
                           sb_heap_capacity(sb_array_of(scene->moment->problem))};
}

/* The cards say it all, and go as far as she has come. */
static void show_steps_on_paper(SbScene *scene)
{
  const SbField *field = sb_scene_field(scene);
  guint done = rows_before(scene, scene->moment->marking->end_of_chain);
  if (sorts(scene) && field != NULL && field->part == 0)
    done = MIN(done, ((const SbHeapOutcome *)scene->moment->solution->outcome)->n_building_rows);
  show_steps(scene, done);
}

static void show_swaps(SbScene *scene, const SbField *field)
{
  const SbMarking *marking = scene->moment->marking;
  const SbField *swap =
      field->at.ask == SB_HEAP_ASK_SWAP && field->followed.is_asked && sb_scene_field(scene) != NULL
          ? field
          : marking->end_of_chain;
  guint done = rows_before(scene, swap);
  const SbBlankPart *part = sb_blank_part(marking->blank, field->part);

  if (!scene->interaction->on_screen && field->at.ask != SB_HEAP_ASK_ELEMENT) {
    show_steps_on_paper(scene);
    return;
  }
  if (swap != NULL)
    sb_heap_show_state(scene, swap->followed.step - 1,
                       sb_heap_sifting(marking->followed, swap->followed.step - 1).at);
  else if (done > 0)
    sb_heap_show_state(
        scene, sorts(scene) ? G_MAXUINT64 : g_array_index(rows_of(scene), SbHeapRow, done - 1).step,
        NOWHERE);
  else
    sb_heap_show_given(scene);

  if (field->at.ask == SB_HEAP_ASK_ELEMENT)
    add_boxes(scene, (SbGrid){.rows = 1,
                              .columns = (gint32)part->count,
                              .first_id = SB_HEAP_RESULT,
                              .title = _("The resulting array"),
                              .has_column_heads = TRUE});
  else if (marking->style == SB_STYLE_EXAM && marking->shows_marks) /* with the step in question */
    show_steps(scene, MIN(done + 1, rows_before(scene, marking->end_of_chain)));
  else
    show_steps(scene, done);
}

/* The rows that paper shows: those of the part in view, or all. */
static void find_cards(const SbScene *scene, guint *first, guint *end)
{
  const SbHeapOutcome *outcome = scene->moment->solution->outcome;
  const SbField *field = sb_scene_field(scene);
  guint split =
      sorts(scene) ? outcome->n_building_rows
                   : outcome->rows->len - (guint)scene->moment->options->values[SB_HEAP_ASKS_ARRAY];
  gboolean is_second =
      field != NULL && (sorts(scene) ? field->part == 1 : field->at.ask == SB_HEAP_ASK_ELEMENT);
  *first = is_second ? split : 0;
  *end = is_second || field == NULL ? outcome->rows->len : split;
}

static gboolean has_spare_cards(const SbScene *scene)
{
  return has_row_per_swap(scene) && !sb_scene_is_key(scene);
}

static void look_at_card(const SbScene *scene, guint index, SbCard *card)
{
  guint first = 0;
  guint end = 0;
  find_cards(scene, &first, &end);
  if (has_spare_cards(scene)) {
    *card = (SbCard){
        .count = scene->strip.most_values, .heap_size = scene->strip.most_values, .is_blank = TRUE};
    SB_SAY(card->title, _("Swap %u"), index + 1);
    return;
  }
  sb_heap_fill_card(scene->moment->solution, first + index + 1, card);
  card->is_blank = !sb_scene_is_key(scene);
  if (!card->is_blank)
    return;
  /* Which key an operation meets is part of the answer. */
  const SbArray *array = sb_array_of(scene->moment->problem);
  if (!sorts(scene)) {
    g_autofree char *name = sb_heap_name_operation(
        array, g_array_index(array->operations, SbHeapOperation, first + index));
    SB_SAY(card->title, "%s", name);
  } else if (g_array_index(rows_of(scene), SbHeapRow, first + index).cause.kind ==
             SB_HEAP_STEP_EXTRACT) {
    SB_SAY(card->title, "%s", _("Extract the root"));
  }
}

static void show_cards(SbScene *scene, const SbField *field)
{
  const SbMoment *moment = scene->moment;
  guint32 capacity = sb_heap_capacity(sb_array_of(moment->problem));
  guint first = 0;
  guint end = 0;
  find_cards(scene, &first, &end);
  if (has_spare_cards(scene)) {
    first = end = 0;
    for (guint phase = 0; phase < 2; phase++)
      end += field == NULL || field->part == phase
                 ? sb_heapsort_most_rows(capacity, moment->options, (gboolean)phase)
                 : 0;
  }

  show_array_and_its_tree(scene);
  if (field != NULL || scene->tree.node_ask == 0)
    scene->tree = (SbTreePanel){0};
  if (field != NULL && field->part > 0)
    scene->n_grids = 0;
  scene->strip = (SbStrip){end - first, look_at_card, NULL, capacity};
}

void sb_heap_scene(const SbMoment *moment, SbScene *scene)
{
  if (moment->mode != SB_MODE_PRACTISE) {
    sb_heap_run_scene(moment, scene);
    return;
  }

  const SbMarking *marking = moment->marking;
  const SbField *field = sb_scene_field(scene);
  if (sb_heap_only_checks(moment->problem, moment->options) ||
      (field != NULL && field->at.ask == SB_HEAP_ASK_NODE))
    show_array_and_its_tree(scene);
  else if (sb_scene_is_blank(scene) || sb_scene_is_key(scene))
    show_cards(scene, field);
  else if (sb_heapsort_asks_rows(moment->problem, moment->options))
    show_table(scene);
  else
    show_swaps(scene, field != NULL ? field : sb_marking_at(marking, marking->fields->len - 1));
}
