#include "sb-heap-exercise.h"

#include "sb-array-variation.h"
#include "sb-heap-shape.h"

#define MAX_OPERATIONS 8

static const SbAnswerChoice sifts[] = {{"stay", N_("Stays"), "", "n0sb"},
                                       {"up", N_("Swaps with its parent"), "↑", "upv"},
                                       {"left", N_("Swaps with its left child"), "↙", "l"},
                                       {"right", N_("Swaps with its right child"), "↘", "r"},
                                       {0}};
static const SbAnswerChoice verdicts[] = {
    {"yes", N_("Yes"), NULL, "yj"}, {"no", N_("No"), NULL, "n"}, {0}};

#define MISTAKEN_SWAPS N_("Choosing which keys to swap")
#define MISTAKEN_ORDER N_("Checking the heap order")

static const SbAsk asks[] = {
    [SB_HEAP_ASK_SIFT] = {"sift", N_("Swap"), "", SB_VALUE_CHOICE, sifts, .mistake = MISTAKEN_SWAPS,
                          .training = "task=swaps"},
    [SB_HEAP_ASK_IS_HEAP] = {"is-heap", N_("A heap?"), "", SB_VALUE_CHOICE, verdicts,
                             .mistake = MISTAKEN_ORDER, .training = "task=check"},
    [SB_HEAP_ASK_FAULT] = {"fault", N_("A child out of order, at place"), "", SB_VALUE_NUMBER,
                           .latitude = SB_FEW_ANSWERS, .mistake = MISTAKEN_ORDER,
                           .training = "task=check"},
    [SB_HEAP_ASK_ELEMENT] = {"element", N_("Key"), "", SB_VALUE_NUMBER, .takes_words = TRUE,
                             .follows_step = TRUE,
                             .mistake = N_("Writing the array after an operation"),
                             .training = "task=rows"},
    [SB_HEAP_ASK_SWAP] = {"swap", N_("Swap"), "", SB_VALUE_CHOICE, sifts, .is_chained = TRUE,
                          .mistake = MISTAKEN_SWAPS, .training = "task=swaps"},
    [SB_HEAP_ASK_NODE] = {"node", N_("Key"), "", SB_VALUE_NUMBER, .takes_words = TRUE,
                          .mistake = N_("Drawing an array as a tree"), .training = "ask-tree"},
    {0},
};

gboolean sb_heapsort_asks_rows(const SbProblem *problem, const SbOptions *options)
{
  return sb_array_traits(problem)->gets_sorted && options->values[SB_HEAPSORT_TASK] == 0;
}

static gboolean other_kind(SbOptions *options)
{
  sb_options_toggle(options, SB_HEAP_KIND);
  return TRUE;
}

static const SbDiagnosis diagnoses[] = {
    {N_("You seem to swap with the wrong child. Only the one that belongs higher may rise above its sibling."),
     SB_HEAP_TAKES_OTHER_CHILD, NULL, SB_ALL_ASKS},
    {N_("You seem to look only at the left child. The key is compared with both."),
     SB_HEAP_TAKES_LEFT_CHILD, NULL, SB_ALL_ASKS},
    {N_("You seem to stop after one swap. The key goes on until it is in order with its new neighbours."),
     SB_HEAP_SWAPS_ONCE, NULL, SB_ALL_ASKS},
    {N_("You seem to let the key only sink. After a deletion or a change it may have to rise instead."),
     SB_HEAP_ONLY_SINKS, NULL, SB_ALL_ASKS},
    {N_("Your answers fit the other kind of heap."), 0, other_kind,
     .advice = N_(
         "Check under Conventions whether the smallest or the greatest element is at the root.")},
    {0},
};

static void add_swaps(SbBlank *blank, guint first, guint count)
{
  for (guint32 box = first * SB_HEAP_SWAP_BOXES; box < (first + count) * SB_HEAP_SWAP_BOXES; box++)
    (box % SB_HEAP_SWAP_BOXES == 0 ? sb_blank_add : sb_blank_join)(
        blank, SB_CELL(SB_HEAP_SWAPS + box), SB_HEAP_ASK_SWAP);
}

static void add_row(SbBlank *blank, guint32 first_id, guint32 length)
{
  for (guint32 i = 0; i < length; i++)
    (i == 0 ? sb_blank_add : sb_blank_join)(blank, SB_CELL(first_id + i), SB_HEAP_ASK_ELEMENT);
}

static void give_example(SbBlank *blank, const SbOptions *options)
{
  sb_blank_example(blank, _("the array %s has the root %s, and below it the other two"),
                   sb_heap_is_max(options) ? "300 100 200" : "100 300 200",
                   sb_heap_is_max(options) ? "300" : "100");
}

static void add_tree(const SbArray *array, const SbOptions *options, SbBlank *blank)
{
  sb_blank_begin(blank, _("The tree"), 1, _("Write the array into the tree."))->has_figure = TRUE;
  give_example(blank, options);
  for (guint32 i = 0; i < array->n; i++)
    (i == 0 ? sb_blank_add : sb_blank_join)(blank, SB_NODE(sb_heap_node(array->n, i)),
                                            SB_HEAP_ASK_NODE);
}

static void announce(const SbArray *array, SbHeapOperation last, SbBlank *blank)
{
  if (last.kind == SB_HEAP_EXTRACT)
    sb_blank_say(blank, "%s", _("Now the root is extracted. Write out the array that results."));
  else if (last.kind == SB_HEAP_INSERT)
    sb_blank_say(blank, _("Now %s is inserted. Write out the array that results."),
                 SB_KEY(array, last.key));
  else if (last.kind == SB_HEAP_DELETE)
    sb_blank_say(blank, _("Now the key at place %u is deleted. Write out the array that results."),
                 last.place);
  else if (last.kind == SB_HEAP_CHANGE)
    sb_blank_say(blank,
                 _("Now the key at place %u is changed to %s. Write out the array that results."),
                 last.place, SB_KEY(array, last.key));
  else
    sb_blank_say(blank, _("Now the key at place %u sinks. Write out the array that results."),
                 last.place);
}

static void add_operations(const SbArray *array, const SbOptions *options, SbBlank *blank)
{
  guint count = array->operations->len;
  guint swapped = count - (guint)options->values[SB_HEAP_ASKS_ARRAY];
  if (swapped > 0) {
    sb_blank_begin(
        blank, _("The operations"), 2 * swapped,
        _("Carry out the operations one after the other, and restore the heap after each."))
        ->has_figure = TRUE;
    if (!options->values[SB_HEAP_ASKS_TREE])
      give_example(blank, options);
    add_swaps(blank, 0, swapped);
  }
  if (swapped == count)
    return;

  SbHeapOperation last = g_array_index(array->operations, SbHeapOperation, swapped);
  sb_blank_begin(blank, _("The resulting array"), 2, NULL)->has_figure = TRUE;
  announce(array, last, blank);
  add_row(blank, SB_HEAP_RESULT, sb_heap_final_size(array));
}

static gboolean lay_out_heap(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                             GError **error)
{
  const SbArray *array = sb_array_of(problem);
  gboolean only_checks = sb_heap_only_checks(problem, options);
  if (!only_checks && (array->operations == NULL || array->operations->len > MAX_OPERATIONS))
    return sb_blank_refuse(_("An exercise needs from 1 to 8 operations."), error);
  if (!sb_array_suits_exercise(array, SB_MAX_CELLS - MAX_OPERATIONS, error))
    return FALSE;

  if (options->values[SB_HEAP_ASKS_TREE])
    add_tree(array, options, blank);
  if (!only_checks) {
    add_operations(array, options, blank);
    return TRUE;
  }
  sb_blank_begin(
      blank, _("The heap order"), 2,
      _("Is this a heap? If not, give the place of any one child that is out of order with its parent."));
  sb_blank_add(blank, SB_WHOLE, SB_HEAP_ASK_IS_HEAP);
  sb_blank_add(blank, SB_WHOLE, SB_HEAP_ASK_FAULT);
  return TRUE;
}

static guint count_operations(guint32 n, const SbOptions *options, gboolean extracts)
{
  return options->values[SB_HEAPSORT_BUILD] && !extracts ? n / 2 : n;
}

guint sb_heapsort_most_rows(guint32 n, const SbOptions *options, gboolean extracts)
{
  if (!options->values[SB_HEAPSORT_ROWS])
    return count_operations(n, options, extracts);
  guint rows = 0;
  for (guint32 place = 1; place < n; place++) {
    if (extracts)
      rows += g_bit_storage(place);
    else if (options->values[SB_HEAPSORT_BUILD])
      rows += g_bit_storage(n / place) - 1;
    else
      rows += g_bit_storage(place + 1) - 1;
  }
  return rows;
}

static void begin_phase(guint32 n, const SbOptions *options, gboolean extracts, SbBlank *blank)
{
  gboolean is_max = sb_heap_is_max(options);
  const char *title = is_max ? _("Build the max-heap") : _("Build the min-heap");
  const char *task =
      options->values[SB_HEAPSORT_BUILD]
          ? _("Build the heap by Floyd’s method: let each inner node sink, from the last to the root.")
          : _("Build the heap by inserting the keys from left to right.");
  if (extracts) {
    title = _("Extract until it is empty");
    task =
        is_max
            ? _("Swap the root with the heap’s last key, shorten the heap by one and let the new root sink, until the array is in ascending order.")
            : _("Swap the root with the heap’s last key, shorten the heap by one and let the new root sink, until the array is in descending order.");
  }
  sb_blank_begin(blank, title, (n + 1) / 2, task)->has_figure = TRUE;
  sb_blank_say(blank, "%s",
               options->values[SB_HEAPSORT_ROWS]
                   ? _("There is a row for each swap, and spare rows stay empty.")
                   : _("Give the tree and the whole array after each operation."));
  if (extracts == options->values[SB_HEAPSORT_BUILD])
    sb_blank_example(
        blank, "%s",
        _("one key in each box; those to the right of the bar are not part of the heap"));
}

static gboolean lay_out_heapsort(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                                 GError **error)
{
  guint32 n = sb_array_of(problem)->n;
  if (!sb_array_suits_exercise(sb_array_of(problem), SB_HEAP_MAX_ROW, error))
    return FALSE;

  for (gboolean extracts = FALSE; extracts <= TRUE; extracts++) {
    begin_phase(n, options, extracts, blank);
    if (!sb_heapsort_asks_rows(problem, options)) {
      add_swaps(blank, extracts ? count_operations(n, options, FALSE) : 0,
                count_operations(n, options, extracts));
      continue;
    }
    for (guint row = 0; row < sb_heapsort_most_rows(n, options, extracts); row++)
      add_row(blank, SB_GRID_ID(1 + extracts) + row * n, n);
  }
  return TRUE;
}

static void state_terms(const SbProblem *problem, const SbOptions *options, SbExplanation *out)
{
  sb_explanation_say(out, "%s",
                     sb_heap_is_max(options) ? _("A heap here means a max-heap.")
                                             : _("A heap here means a min-heap."));
  sb_explanation_say(
      out,
      _("Places count from %d. Equal keys do not swap, and of two equal children the left is taken."),
      options->values[SB_HEAP_BASE]);
  const GArray *operations = sb_array_of(problem)->operations;
  gboolean deletes = FALSE;
  for (guint i = 0; operations != NULL && i < operations->len; i++)
    deletes |= g_array_index(operations, SbHeapOperation, i).kind == SB_HEAP_DELETE;
  if (deletes)
    sb_explanation_say(out, "%s", _("The last key fills the place of a deleted one."));
}

/* A figure that shows the tree would answer the part that asks for it. */
static gboolean is_offered(const SbMarking *marking, const SbField *field)
{
  const SbBlankPart *first = sb_blank_part(marking->blank, 0);
  gboolean waits = field->at.part == SB_PART_CELL && !field->given && !marking->shows_marks &&
                   sb_marking_at(marking, 0)->at.ask == SB_HEAP_ASK_NODE;
  for (guint i = 0; waits && i < first->count; i++) {
    if (!sb_marking_at(marking, i)->given)
      return FALSE;
  }
  return sb_marking_usually_offers(marking, field);
}

static void offer(const SbMarking *marking, const SbField *field, SbOffers *offers)
{
  if (field->at.ask != SB_HEAP_ASK_SWAP || !field->followed.is_asked)
    return;

  SbSifting sifting = sb_heap_sifting(marking->followed, field->followed.step - 1);
  /* This button is always there, and first, so that it never moves under the pointer. */
  offers->count = 0;
  const char *done =
      sifting.start.kind == SB_HEAP_STEP_START || sifting.start.kind == SB_HEAP_STEP_HEAPIFY
          ? _("It Stays Here")
          : _("It Is a Heap Now");
  sb_offers_add(offers, done, field->at, sb_value_choice(SB_SIFT_STAY))->is_primary = TRUE;
  for (SbSift sift = SB_SIFT_UP; sift <= SB_SIFT_RIGHT; sift++) {
    if (!sb_heap_can_sift(&sifting, sift))
      continue;
    SbOffer *swap = sb_offers_add(offers, "", field->at, sb_value_choice(sift));
    swap->key = g_utf8_get_char(sifts[sift].symbol);
    SB_SAY(swap->label, _("%s Swap with %s"), sifts[sift].symbol,
           SB_KEY(sifting.array, sifting.a[sb_heap_neighbour(sifting.size, sifting.at, sift)]));
  }
}

static void click_to_swap(const SbMarking *marking, const SbField *open, guint32 place,
                          SbResponse *response)
{
  SbSifting sifting = sb_heap_sifting(marking->followed, open->followed.step - 1);
  response->is_handle = place == sifting.at;
  for (SbSift sift = SB_SIFT_UP; sift <= SB_SIFT_RIGHT; sift++) {
    if (sb_heap_can_sift(&sifting, sift) &&
        sb_heap_neighbour(sifting.size, sifting.at, sift) == place)
      sb_response_add(response, open->at, sb_value_choice(sift));
  }
  if (response->count == 0 && !response->is_handle)
    SB_SAY(response->refusal,
           sifting.has_choice
               ? _("Only %s moves now, and only by swapping with its parent or a child.")
           : sifting.rises ? _("Only %s moves now, and only by swapping with its parent.")
                           : _("Only %s moves now, and only by swapping with a child."),
           SB_KEY(sifting.array, sifting.a[sifting.at]));
}

static void click(const SbScene *scene, const SbClick *click, SbResponse *response)
{
  const SbField *open = click->open;
  guint32 place = sb_heap_place_of(scene, click->at);
  if (open == NULL)
    return;

  SbValue key = sb_heap_key_at(scene, click->at);
  if (open->at.ask == SB_HEAP_ASK_SWAP && open->followed.is_asked && place != G_MAXUINT32) {
    click_to_swap(scene->moment->marking, open, place, response);
  } else if (open->at.part == SB_PART_WHOLE && place != G_MAXUINT32 && click->at.ask == 0) {
    sb_response_add(response, sb_target_ask(SB_WHOLE, SB_HEAP_ASK_IS_HEAP), sb_value_choice(1));
    sb_response_add(response, sb_target_ask(SB_WHOLE, SB_HEAP_ASK_FAULT),
                    sb_value_number(place + (guint32)scene->moment->options->values[SB_HEAP_BASE]));
  } else if (sb_marking_ask(scene->moment->marking, open->at)->kind == SB_VALUE_NUMBER &&
             click->at.ask == 0 && sb_value_is_known(key)) {
    sb_response_add(response, open->at, key);
  }
}

/* Stored swaps have a box for each level but the first, and may leave out that the key stays. */
static void upgrade(SbDocument *document, SbStyle style)
{
  const SbArray *array = sb_array_of(document->problem);
  g_autoptr(GArray) stored = g_array_ref(document->answers[style]);
  SbAnswers **answers = &document->answers[style];
  guint boxes = MAX(g_bit_storage(sb_heap_capacity(array)), 2) - 1;
  guint finished = 0;

  for (guint i = 0; i < stored->len && boxes < SB_HEAP_SWAP_BOXES; i++) {
    SbEntry entry = g_array_index(stored, SbEntry, i);
    guint box = entry.at.id - SB_GRID_ID(1);
    if (entry.at.ask != SB_HEAP_ASK_SIFT || box >= MAX_OPERATIONS * boxes)
      continue;
    sb_answers_put(answers, entry.at, SB_NO_VALUE);
    sb_answers_put(
        answers,
        sb_target_ask(SB_CELL(SB_HEAP_SWAPS + box / boxes * SB_HEAP_SWAP_BOXES + box % boxes),
                      SB_HEAP_ASK_SWAP),
        entry.value);
    finished =
        style == SB_STYLE_EXAM && array->operations != NULL ? array->operations->len : box / boxes;
  }
  for (guint operation = 0; operation < MIN(finished, MAX_OPERATIONS); operation++) {
    SbTarget box =
        sb_target_ask(SB_CELL(SB_HEAP_SWAPS + operation * SB_HEAP_SWAP_BOXES), SB_HEAP_ASK_SWAP);
    while (sb_answers_get(*answers, box).kind != SB_VALUE_NONE)
      box.id++;
    sb_answers_put(answers, box, sb_value_choice(SB_SIFT_STAY));
  }
}

static char *row_after(const SbMarking *marking, const SbField *first, char **name)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  const GArray *rows = ((const SbHeapOutcome *)marking->solution->outcome)->rows;
  guint operation = (first->at.id - SB_HEAP_SWAPS) / SB_HEAP_SWAP_BOXES;
  gboolean sorts = sb_array_traits(&array->problem)->gets_sorted;
  *name = sorts ? g_strdup_printf(_("The array after operation %u"), operation + 1)
                : sb_heap_name_operation(
                      array, g_array_index(array->operations, SbHeapOperation, operation));

  for (guint i = rows->len; i-- > 0;) {
    const SbHeapRow *row = &g_array_index(rows, SbHeapRow, i);
    if (row->operation <= operation)
      return sb_array_join(array, row->a, sorts ? array->n : row->size);
  }
  return sb_array_join(array, array->values, array->n);
}

#define HEAP_PRACTICE                                                                              \
  .asks = asks, .diagnoses = diagnoses, .terms = state_terms, .help = sb_heap_help,                \
  .key = sb_heap_state_key, .is_offered = is_offered, .offer = offer, .click = click,              \
  .refuse = sb_array_refuse_entry, .finish = sb_array_finish, .vary = sb_array_vary,               \
  .row_after = row_after

const SbPractice sb_heap_practice = {
    HEAP_PRACTICE,
    .blank = lay_out_heap,
    .upgrade = upgrade,
    .code_id = 6,
    .generators = {{sb_heap_generate_any, SB_DIFFICULTIES("length=6", "", "length=18")},
                   {sb_heap_generate, SB_DIFFICULTIES("length=6", "", "length=14"),
                    "ask-tree ask-array"}},
};

const SbPractice sb_heapsort_practice = {
    HEAP_PRACTICE,
    .blank = lay_out_heapsort,
    .code_id = 7,
    .generators = {{sb_heapsort_generate_any, SB_DIFFICULTIES("length=4", "", "length=8")},
                   {sb_heapsort_generate, SB_DIFFICULTIES("length=5", "", "length=8"),
                    "task=swaps"}},
};
