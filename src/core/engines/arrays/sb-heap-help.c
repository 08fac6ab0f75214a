/* Questions, hints and reasons for the boxes of a heap. */
#include "sb-heap-exercise.h"
#include "sb-heap-shape.h"

#define KEY(sifting, sift)                                                                         \
  SB_KEY((sifting)->array, (sifting)->a[sb_heap_neighbour((sifting)->size, (sifting)->at, sift)])

static gboolean has(const SbSifting *sifting, SbSift sift)
{
  return sb_heap_neighbour(sifting->size, sifting->at, sift) != sifting->at;
}

static void prompt_swap(const SbSifting *sifting, SbExplanation *out)
{
  SbNumberText key = sb_key_show(sifting->array->words, sifting->a[sifting->at]);
  sb_explanation_title(out, "%s", _("Restore the heap"));
  if (sifting->start.kind == SB_HEAP_STEP_START || sifting->start.kind == SB_HEAP_STEP_HEAPIFY) {
    sb_explanation_title(out, _("Let %s sink"), key.text);
    sb_explanation_say(out, "%s",
                       _("Swap in the tree or in the array until all below it is in order."));
    return;
  }
  if (sifting->start.kind == SB_HEAP_STEP_DELETE)
    sb_explanation_say(out, _("%s has been deleted, and the last key, %s, has filled the gap."),
                       SB_KEY(sifting->array, sifting->start.values[0]), key.text);
  else if (sifting->start.kind == SB_HEAP_STEP_CHANGE)
    sb_explanation_say(out, _("%s has been changed to %s."),
                       SB_KEY(sifting->array, sifting->start.values[1]), key.text);
  else if (sifting->rises)
    sb_explanation_say(out, _("%s has joined the heap at its end."), key.text);
  else
    sb_explanation_say(out,
                       _("%s has been extracted, and the last key, %s, has to sink from the root."),
                       SB_KEY(sifting->array, sifting->start.values[0]), key.text);
  sb_explanation_say(out, "%s",
                     _("Swap by clicking, or with the arrow keys, until it is a heap again."));
}

static void hint_at_swap(const SbSifting *sifting, SbExplanation *out)
{
  SbNumberText key = sb_key_show(sifting->array->words, sifting->a[sifting->at]);
  if (sifting->has_choice && has(sifting, SB_SIFT_UP)) {
    sb_explanation_say(
        out,
        _("First compare %s with its parent, %s. Only if those two are in order can it have to sink."),
        key.text, KEY(sifting, SB_SIFT_UP));
    return;
  }
  if (!has(sifting, sifting->rises ? SB_SIFT_UP : SB_SIFT_LEFT)) {
    sb_explanation_say(out, _("%s has nowhere left to go."), key.text);
    return;
  }
  if (sifting->rises)
    sb_explanation_say(out, _("Compare %s with its parent, %s."), key.text,
                       KEY(sifting, SB_SIFT_UP));
  else if (has(sifting, SB_SIFT_RIGHT))
    sb_explanation_say(out, _("Compare %s with its children, %s and %s."), key.text,
                       KEY(sifting, SB_SIFT_LEFT), KEY(sifting, SB_SIFT_RIGHT));
  else
    sb_explanation_say(out, _("Compare %s with its child, %s."), key.text,
                       KEY(sifting, SB_SIFT_LEFT));
  sb_explanation_say(out, "%s",
                     sifting->order.is_max ? _("In a max-heap the greatest belongs on top.")
                                           : _("In a min-heap the smallest belongs on top."));
}

static void object_to_swap(const SbSifting *sifting, SbSift slip, SbExplanation *out)
{
  guint32 other = sb_heap_neighbour(sifting->size, sifting->at, slip);
  if (slip == SB_SIFT_STAY || !sb_heap_can_sift(sifting, slip)) {
    hint_at_swap(sifting, out);
    return;
  }
  double risen = sifting->a[MAX(other, sifting->at)];
  double below = sifting->a[MIN(other, sifting->at)];
  if (slip != SB_SIFT_UP && sb_heap_precedes(sifting->order, risen, below))
    below = sifting->a[sb_heap_neighbour(sifting->size, sifting->at,
                                         slip == SB_SIFT_LEFT ? SB_SIFT_RIGHT : SB_SIFT_LEFT)];
  if (sb_array_equal(sifting->array, risen, below))
    sb_explanation_say(out, "%s",
                       _("Equal keys do not swap, and of two equal children the left is taken."));
  else
    sb_explanation_say(out, _("Then %s would stand above %s."), SB_KEY(sifting->array, risen),
                       SB_KEY(sifting->array, below));
}

static void help_with_swap(const SbMarking *marking, const SbField *field, SbHelp help,
                           SbExplanation *out)
{

  if (help == SB_HELP_REASON ? !field->asked : !field->followed.is_asked) {
    sb_explanation_say(out, "%s", _("The element has already come to rest."));
    return;
  }
  if (help == SB_HELP_REASON) {
    g_autoptr(SbPlayhead) playhead = sb_playhead_new(marking->solution);
    SbSifting sifting = sb_heap_sifting(marking->solution, field->step - 1);
    if (has(&sifting, sifting.rises ? SB_SIFT_UP : SB_SIFT_LEFT))
      sb_heap_explain_step(playhead, field->step, out);
    else
      hint_at_swap(&sifting, out);
    return;
  }

  SbSifting sifting = sb_heap_sifting(marking->followed, field->followed.step - 1);
  if (help == SB_HELP_PROMPT)
    prompt_swap(&sifting, out);
  else if (help == SB_HELP_HINT)
    hint_at_swap(&sifting, out);
  else
    object_to_swap(&sifting, sb_value_choice_or(field->slip, SB_SIFT_STAY), out);
}

/* The steps that lead to the box's row; none if the row is a spare one. */
static void find_steps(const SbMarking *marking, const SbField *field, guint64 *first,
                       guint64 *last)
{
  const GArray *rows = ((const SbHeapOutcome *)marking->solution->outcome)->rows;
  *first = 1;
  *last = 0;
  for (guint i = 0; field->asked && i < rows->len && *last < field->step; i++) {
    *first = *last + 1;
    *last = g_array_index(rows, SbHeapRow, i).step;
  }
}

static void explain_steps(const SbSolution *solution, guint64 first, guint64 last,
                          SbExplanation *out)
{
  g_autoptr(SbPlayhead) playhead = sb_playhead_new(solution);
  for (guint64 step = first; step <= last; step++)
    sb_heap_explain_step(playhead, step, out);
}

static void help_with_element(const SbMarking *marking, const SbField *field, SbHelp help,
                              SbExplanation *out)
{
  guint64 first = 0;
  guint64 last = 0;
  find_steps(marking, field, &first, &last);
  SbTarget next = field->at;
  next.id++;
  const SbField *neighbour = sb_marking_field(marking, next);
  gboolean goes_on =
      neighbour != NULL && neighbour->item == field->item && sb_marking_is_to_come(marking, next);

  if (help == SB_HELP_PROMPT) {
    sb_explanation_title(out, "%s", _("Which key stands here?"));
    sb_explanation_say(out, "%s",
                       _("Type it, or click it in the figure. Space goes on to the next box."));
  } else if (help == SB_HELP_HINT) {
    explain_steps(marking->solution, first, MIN(first, last), out);
    sb_explanation_say(
        out, "%s",
        _("Work out the swaps in your head or on paper, and then read the tree level by level."));
  } else if (help == SB_HELP_REASON && !goes_on) {
    explain_steps(marking->solution, first, last, out);
  }
}

static void help_with_node(const SbMarking *marking, const SbField *field, SbHelp help,
                           SbExplanation *out)
{
  guint32 place = sb_heap_index(sb_array_of(marking->solution->problem)->n, field->at.id);
  guint32 base = (guint32)marking->solution->options.values[SB_HEAP_BASE];
  if (help == SB_HELP_PROMPT) {
    sb_explanation_title(out, "%s", _("Which key stands here?"));
    sb_explanation_say(out, "%s",
                       _("Type it, or click it in the figure. Space goes on to the next box."));
  } else if (help == SB_HELP_HINT) {
    sb_explanation_say(out, "%s",
                       _("The array fills the tree level by level, from left to right."));
  } else if (help == SB_HELP_REASON) {
    sb_explanation_say(out, _("This node is place %u of the array."), place + base);
  }
}

static void help_with_order(const SbMarking *marking, const SbField *field, SbHelp help,
                            SbExplanation *out)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  const SbOptions *options = &marking->solution->options;
  gint32 base = options->values[SB_HEAP_BASE];
  double named = sb_value_number_or(field->slip, 0) - base;

  if (help == SB_HELP_PROMPT) {
    sb_explanation_title(out, "%s",
                         field->at.ask == SB_HEAP_ASK_IS_HEAP ? _("Is this a heap?")
                                                              : _("Where is the fault?"));
    sb_explanation_say(out, "%s",
                       _("If a child is out of order with its parent, click it in the array."));
  } else if (help == SB_HELP_HINT) {
    sb_explanation_say(
        out, "%s",
        _("Compare each element with its parent. The order of siblings does not matter."));
  } else if (help == SB_HELP_OBJECTION && named >= 1 && named < array->n) {
    guint32 place = (guint32)named;
    sb_explanation_say(out, _("%s is in order with its parent, %s."),
                       SB_KEY(array, array->values[place]),
                       SB_KEY(array, array->values[(place - 1) / 2]));
  } else if (help == SB_HELP_REASON &&
             !(sb_marking_is_to_come(marking, sb_target_ask(SB_WHOLE, SB_HEAP_ASK_FAULT)))) {
    SbMoment end = sb_solution_end(marking->solution);
    g_autoptr(SbExplanation) verdict = sb_moment_explain(&end, SB_TERSELY);
    sb_explanation_say(out, "%s", verdict->text->str);
  }
}

void sb_heap_help(const SbMarking *marking, const SbField *field, SbHelp help,
                  SbExplanation *explanation)
{
  if (field->at.ask == SB_HEAP_ASK_SWAP)
    help_with_swap(marking, field, help, explanation);
  else if (field->at.ask == SB_HEAP_ASK_ELEMENT)
    help_with_element(marking, field, help, explanation);
  else if (field->at.ask == SB_HEAP_ASK_NODE)
    help_with_node(marking, field, help, explanation);
  else
    help_with_order(marking, field, help, explanation);
}

static guint64 last_step_of_part(const SbMarking *marking, guint part)
{
  guint64 last = 0;
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = sb_marking_at(marking, i);
    if (field->part <= part && field->asked && field->at.part == SB_PART_CELL)
      last = MAX(last, field->step);
  }
  return last;
}

/* "Insert 12: 12 ↔ 23, 12 ↔ 18." for each operation of the part that swaps. */
static void list_swaps(const SbMarking *marking, guint part, SbExplanation *out)
{
  const SbSolution *solution = marking->solution;
  const GArray *rows = ((const SbHeapOutcome *)solution->outcome)->rows;
  g_autoptr(SbPlayhead) playhead = sb_playhead_new(solution);
  guint64 before = part > 0 ? last_step_of_part(marking, part - 1) : 0;
  guint64 last = last_step_of_part(marking, part);
  guint64 number = 1;
  for (guint i = 0; i < rows->len; i++) {
    g_autoptr(GString) swaps = g_string_new(NULL);
    for (; number <= g_array_index(rows, SbHeapRow, i).step; number++) {
      const SbStep *step = sb_trace_step(solution->trace, number);
      const SbHeap *heap = sb_playhead_state(playhead, number);
      if (step->kind == SB_HEAP_STEP_SWAP && number > before && number <= last)
        g_string_append_printf(
            swaps, "%s%s\u00a0↔\u00a0%s", swaps->len > 0 ? ", " : "",
            SB_KEY(sb_array_of(solution->problem), heap->a[(guint32)step->values[0]]),
            SB_KEY(sb_array_of(solution->problem), heap->a[step->at]));
    }
    SbCard card = {0};
    sb_heap_fill_card(solution, i + 1, &card);
    if (swaps->len > 0)
      sb_explanation_say(out, "%s: %s.", card.title, swaps->str);
  }
}

void sb_heap_state_key(const SbMarking *marking, const SbField *first, SbExplanation *explanation)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  const SbOptions *options = &marking->solution->options;
  if (first->at.part == SB_PART_CELL)
    list_swaps(marking, first->part, explanation);
  if (first->at.ask == SB_HEAP_ASK_SWAP && sb_array_traits(&array->problem)->gets_sorted &&
      (first->part == 1 || !options->values[SB_HEAPSORT_BUILD]))
    sb_explanation_say(explanation, "%s",
                       _("A step that leaves fewer than two keys in the heap is not marked."));
  if (first->at.ask != SB_HEAP_ASK_IS_HEAP)
    return;

  for (guint32 place = 1; place < array->n; place++) {
    if (!sb_heap_must_rise(sb_heap_order(&array->problem, options), array->values, place))
      continue;
    g_autofree char *fault = sb_heap_describe_fault(array, array->values, place, options);
    sb_explanation_say(explanation, "%s", fault);
  }
  if (explanation->text->len == 0)
    help_with_order(marking, first, SB_HELP_REASON, explanation);
}
