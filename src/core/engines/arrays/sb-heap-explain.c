#include "sb-heap.h"

#define LISTED_OPERATIONS 4

static void explain_operation_at(const SbSolution *solution, const SbStep *step, const SbHeap *heap,
                                 SbExplanation *out)
{
  const SbArray *array = sb_array_of(solution->problem);
  guint32 place = step->at + (guint32)solution->options.values[SB_HEAP_BASE];
  SbNumberText key = sb_key_show(array->words, heap->a[step->at]);
  if (step->kind == SB_HEAP_STEP_HEAPIFY) {
    sb_explanation_say(out, _("%s at place %u sinks until it is in order with its children."),
                       key.text, place);
    return;
  }
  if (step->at == heap->size) {
    sb_explanation_say(out, _("%s is the last key, so it leaves no gap."), key.text);
    return;
  }

  if (step->kind == SB_HEAP_STEP_DELETE)
    sb_explanation_say(out, _("%s leaves place %u, and the last key, %s, fills the gap."),
                       SB_KEY(array, step->values[0]), place, key.text);
  else
    sb_explanation_say(out, _("%s at place %u becomes %s."), SB_KEY(array, step->values[1]), place,
                       key.text);
  if (step->at == 0)
    return;
  sb_explanation_say(
      out,
      sb_heap_must_rise(sb_heap_order(solution->problem, &solution->options), heap->a, step->at)
          ? _("It belongs above its parent, %s, so it will rise.")
          : _("It is in order with its parent, %s, so it can only sink."),
      SB_KEY(array, heap->a[(step->at - 1) / 2]));
}

void sb_heap_explain_step(SbPlayhead *playhead, guint64 number, SbExplanation *explanation)
{
  const SbSolution *solution = playhead->solution;
  const SbArray *array = sb_array_of(solution->problem);
  const SbStep *step = sb_trace_step(solution->trace, number);
  const SbHeap *heap = sb_playhead_state(playhead, number);
  gboolean is_max = sb_heap_is_max(&solution->options);
  gboolean sorts = sb_array_traits(solution->problem)->gets_sorted;
  guint32 base = (guint32)solution->options.values[SB_HEAP_BASE];
  if (step->kind == SB_HEAP_STEP_INSERT) {
    sb_explanation_say(explanation, _("%s joins the heap at its end, place %u."),
                       SB_KEY(array, step->values[0]), step->at + base);
  } else if (step->kind == SB_HEAP_STEP_START) {
    sb_explanation_say(
        explanation,
        _("Everything below place %u is already in heap order, so only %s may have to sink."),
        step->at + base, SB_KEY(array, heap->a[step->at]));
  } else if (step->kind < SB_HEAP_STEP_EXTRACT) {
    explain_operation_at(solution, step, heap, explanation);
  } else if (step->kind == SB_HEAP_STEP_EXTRACT) {
    sb_explanation_say(explanation,
                       sorts ? _("The root, %s, goes to its final place behind the heap.")
                             : _("The root, %s, leaves the heap."),
                       SB_KEY(array, step->values[0]));
    if (heap->size > 0)
      sb_explanation_say(explanation, _("The last element, %s, takes its place."),
                         SB_KEY(array, heap->a[0]));
  } else {
    guint32 other = (guint32)step->values[0];
    gboolean swaps = step->kind == SB_HEAP_STEP_SWAP;
    if (other == 2 * step->at + 1 && other + 1 == heap->size) {
      sb_explanation_say(explanation,
                         swaps ? _("%s belongs below its only child %s, so they swap.")
                               : _("%s is in order with its only child %s, so it stays."),
                         SB_KEY(array, heap->a[swaps ? other : step->at]),
                         SB_KEY(array, heap->a[swaps ? step->at : other]));
      return;
    }
    sb_explanation_say(
        explanation,
        other > step->at
            ? (swaps ? (is_max ? _("%s is less than its greater child %s, so they swap.")
                               : _("%s is greater than its smaller child %s, so they swap."))
                     : (is_max ? _("%s is not less than its greater child %s, so it stays.")
                               : _("%s is not greater than its smaller child %s, so it stays.")))
            : (swaps ? (is_max ? _("%s is greater than its parent %s, so they swap.")
                               : _("%s is less than its parent %s, so they swap."))
                     : (is_max ? _("%s is not greater than its parent %s, so it stays.")
                               : _("%s is not less than its parent %s, so it stays."))),
        SB_KEY(array, heap->a[swaps ? other : step->at]),
        SB_KEY(array, heap->a[swaps ? step->at : other]));
  }
}

static gboolean explain_pointed(const SbMoment *moment, const SbInteraction *interaction,
                                SbExplanation *out)
{
  SbTarget target = sb_interaction_pointed(interaction);
  if (target.part == SB_PART_NONE ||
      (moment->mode != SB_MODE_WATCH && sb_array_traits(moment->problem)->gets_sorted))
    return FALSE;
  SbScene scene = sb_moment_scene(moment, interaction);
  guint32 place = sb_heap_place_of(&scene, target);
  if (place == G_MAXUINT32)
    return FALSE;
  guint32 base = (guint32)moment->options->values[SB_HEAP_BASE];
  guint32 i = place + base;
  sb_explanation_title(out, _("Place %s"), SB_COUNT(i));
  if (place == 0)
    sb_explanation_say(out, "%s", _("This is the root."));
  else
    sb_explanation_say(out,
                       base == 1 ? _("Its parent is at ⌊%u / 2⌋ = %u.")
                                 : _("Its parent is at ⌊(%u − 1) / 2⌋ = %u."),
                       i, (place - 1) / 2 + base);
  sb_explanation_say(
      out,
      base == 1 ? _("Its children, if it has any, are at 2 · %u = %u and 2 · %u + 1 = %u.")
                : _("Its children, if it has any, are at 2 · %u + 1 = %u and 2 · %u + 2 = %u."),
      i, 2 * place + 1 + base, i, 2 * place + 2 + base);
  return TRUE;
}

static void explain_property(const SbMoment *moment, const double *a, guint32 size,
                             SbExplanation *out)
{
  const SbOptions *options = moment->options;
  guint32 fault = sb_heap_first_fault(sb_heap_order(moment->problem, options), a, size);
  g_autofree char *why =
      fault != 0 ? sb_heap_describe_fault(sb_array_of(moment->problem), a, fault, options) : NULL;
  sb_explanation_title(out, "%s",
                       fault != 0                ? _("No Heap")
                       : sb_heap_is_max(options) ? _("A Max-Heap")
                                                 : _("A Min-Heap"));
  sb_explanation_say(
      out, "%s",
      fault != 0 ? why
      : sb_heap_is_max(options)
          ? _("No element is greater than its parent, so the greatest is at the root.")
          : _("No element is less than its parent, so the smallest is at the root."));
}

static void explain_end(const SbMoment *moment, gboolean sorts, SbExplanation *out)
{
  const SbHeap *heap = sb_replay_end(moment->solution->replay);
  guint32 count = sorts ? sb_array_of(moment->problem)->n : heap->size;
  g_autofree char *result = sb_array_list(sb_array_of(moment->problem), heap->a, count);
  sb_explanation_formula(out, "%s", result);
  if (!sorts) {
    explain_property(moment, heap->a, heap->size, out);
    return;
  }
  sb_explanation_title(out, "%s", _("Sorted"));
  sb_explanation_say(
      out, "%s",
      sb_heap_is_max(moment->options)
          ? _("The greatest went to the back first, so a max-heap sorts ascending.")
          : _("The smallest went to the back first, so a min-heap sorts descending."));
}

static void list_insertion(SbHeapStep kind, gboolean rises, gboolean is_max, SbExplanation *out)
{
  sb_explanation_listing(out, _("insert(x):\n  put x at the end"),
                         kind == SB_HEAP_STEP_INSERT ? 2 : 0);
  sb_explanation_code(out, 1, rises, _("while x %s its parent: swap"), is_max ? ">" : "<");
}

/* The step that began the operation under way; or NULL. */
static const SbStep *start_of_operation(const SbMoment *moment)
{
  const SbStep *step = sb_moment_step(moment);
  if (step == NULL || step->kind == SB_HEAP_STEP_DONE)
    return NULL;
  for (guint64 number = moment->step; step != NULL && step->kind > SB_HEAP_STEP_EXTRACT; number--)
    step = sb_trace_step(moment->solution->trace, number - 1);
  return step;
}

/* A list of operations needs the room, so beside it stands only the code of the one under way. */
static void list_code(const SbMoment *moment, gboolean sorts, SbExplanation *out)
{
  const SbStep *step = sb_moment_step(moment);
  gboolean is_max = sb_heap_is_max(moment->options);
  SbHeapStep kind = step != NULL ? step->kind : SB_HEAP_STEP_DONE;
  gboolean compares = kind == SB_HEAP_STEP_SWAP || kind == SB_HEAP_STEP_STAY;
  gboolean rises = compares && step->values[0] < step->at;
  gboolean by_floyd = sorts && moment->options->values[SB_HEAPSORT_BUILD];
  if (sorts) {
    sb_explanation_code(out, 0, kind == SB_HEAP_STEP_START, "%s",
                        by_floyd ? _("sink each inner node, last first") : _("insert each key"));
    sb_explanation_code(out, 0, FALSE, "%s", _("extract until the heap is empty"));
  }
  const SbStep *start = start_of_operation(moment);
  gboolean shows_all = sorts || sb_array_of(moment->problem)->operations == NULL;
  sb_explanation_count(out, _("Comparisons"), "%s",
                       SB_COUNT(sb_heap_comparisons(moment->solution, moment->step)));
  if (!shows_all && start == NULL)
    return;
  if (shows_all ? !by_floyd : start->kind == SB_HEAP_STEP_INSERT)
    list_insertion(kind, rises, is_max, out);
  if (!shows_all && start->kind == SB_HEAP_STEP_INSERT)
    return;
  if (start != NULL && (start->kind == SB_HEAP_STEP_DELETE || start->kind == SB_HEAP_STEP_CHANGE)) {
    sb_explanation_listing(out,
                           start->kind == SB_HEAP_STEP_DELETE
                               ? _("delete(i):\n  move the last key x to place i")
                               : _("change(i, x):\n  put x at place i"),
                           compares ? 0 : 2);
    sb_explanation_code(out, 1, rises, _("while x %s its parent: swap"), is_max ? ">" : "<");
    sb_explanation_code(out, 1, FALSE, "%s", _("if it has not risen: sink(x)"));
  } else if (shows_all || start->kind == SB_HEAP_STEP_EXTRACT) {
    sb_explanation_listing(out,
                           _("extract():\n  take the root out\n  put the last one there, sink it"),
                           kind == SB_HEAP_STEP_EXTRACT ? 3 : 0);
  }
  sb_explanation_code(out, 0, kind == SB_HEAP_STEP_HEAPIFY, "%s", _("sink(x):"));
  sb_explanation_code(out, 1, compares && !rises, "%s",
                      is_max
                          ? _("while a child is greater than x:\n    swap x with the greater one")
                          : _("while a child is less than x:\n    swap x with the smaller one"));
}

char *sb_heap_name_operation(const SbArray *array, SbHeapOperation operation)
{
  switch (operation.kind) {
  case SB_HEAP_INSERT:
    return g_strdup_printf(_("Insert %s"), SB_KEY(array, operation.key));
  case SB_HEAP_DELETE:
    return g_strdup_printf(_("Delete at place %u"), operation.place);
  case SB_HEAP_CHANGE:
    return g_strdup_printf(_("Change place %u to %s"), operation.place,
                           SB_KEY(array, operation.key));
  case SB_HEAP_HEAPIFY:
    return g_strdup_printf(_("Sift down at place %u"), operation.place);
  default:
    return g_strdup(_("Extract the root"));
  }
}

/* Of many, those around the one that is being carried out. */
static void list_operations(const SbMoment *moment, SbExplanation *out)
{
  const GArray *operations = sb_array_of(moment->problem)->operations;
  const SbStep *step = sb_moment_step(moment);
  if (operations == NULL)
    return;
  guint64 begun = 0;
  for (guint kind = 0; step != NULL && kind <= SB_HEAP_STEP_EXTRACT; kind++)
    begun += sb_trace_count(moment->solution->trace, kind, moment->step);
  guint end = moment->mode == SB_MODE_WATCH
                  ? (guint)MIN(MAX(begun + 1, LISTED_OPERATIONS), operations->len)
                  : operations->len;
  guint first = end - MIN(end, LISTED_OPERATIONS);
  for (guint i = first; i < end; i++) {
    g_autofree char *what = sb_heap_name_operation(sb_array_of(moment->problem),
                                                   g_array_index(operations, SbHeapOperation, i));
    g_autofree char *subject = g_strdup_printf("%u. %s", i + 1, what);
    SbListEntry entry = {i == first ? _("Operations") : NULL, subject};
    if (i + 1 == begun && step != NULL && step->kind != SB_HEAP_STEP_DONE)
      entry = (SbListEntry){entry.heading, subject, (char *)_("under way"), SB_TONE_GOOD};
    else if (i < begun)
      entry.verdict = (char *)_("done");
    sb_explanation_list(out, entry);
  }
  if (end == operations->len)
    return;
  guint rest = operations->len - end;
  g_autofree char *more =
      g_strdup_printf(sb_ngettext("and %u more operation", "and %u more operations", rest), rest);
  sb_explanation_list(out, (SbListEntry){.subject = more});
}

static void explain_moment(const SbMoment *moment, SbExplanation *explanation)
{
  static const char *const titles[] = {N_("Insert"),    N_("The Next Inner Node"),
                                       N_("Delete"),    N_("Change a Key"),
                                       N_("Sift Down"), N_("Extract"),
                                       N_("Swap"),      N_("In Order")};
  const SbArray *array = sb_array_of(moment->problem);
  const SbStep *step = sb_moment_step(moment);
  gboolean sorts = sb_array_traits(moment->problem)->gets_sorted;
  if (step != NULL && step->kind == SB_HEAP_STEP_DONE) {
    explain_end(moment, sorts, explanation);
  } else if (step != NULL) {
    sb_explanation_title(explanation, "%s", _(titles[step->kind]));
    sb_heap_explain_step(moment->playhead, moment->step, explanation);
  } else if (!sorts) {
    explain_property(moment, array->values, array->n, explanation);
    if (moment->mode == SB_MODE_WATCH)
      sb_explanation_say(
          explanation, "%s",
          _("Click a key to see its parent and its children, or to delete or change it."));
  } else if (moment->mode != SB_MODE_WATCH) {
    sb_array_explain_edit(array, explanation);
  } else {
    sb_explanation_title(explanation, "%s", _("Heapsort"));
    sb_explanation_say(
        explanation, "%s",
        _("First the array becomes a heap. Then its root is taken out again and again, and put behind the heap."));
  }
}

void sb_heap_explain(const SbMoment *moment, const SbInteraction *interaction,
                     SbExplanation *explanation)
{
  if (!explain_pointed(moment, interaction, explanation))
    explain_moment(moment, explanation);
  if (moment->mode == SB_MODE_WATCH && !interaction->terse)
    list_code(moment, sb_array_traits(moment->problem)->gets_sorted, explanation);
  if (!interaction->terse)
    list_operations(moment, explanation);
}
