#include "sb-marking.h"

#include "sb-error.h"

typedef struct {
  const SbMarking *marking;
  SbAsked *asked; /* by field */
  guint32 count;
} Recorder;

typedef struct {
  const SbDocument *document;
  SbOptions options;
  SbProgress *progress;
} Setup;

static SbField *field_at(const SbMarking *marking, guint index)
{
  return &g_array_index(marking->fields, SbField, index);
}

const SbField *sb_marking_field(const SbMarking *marking, SbTarget at)
{
  guint64 key = sb_target_pack(at);
  return g_hash_table_lookup(marking->by_target, &key);
}

static SbValue record(SbRun *run, const SbQuestion *question)
{
  Recorder *recorder = run->decider;
  const SbField *field = sb_marking_field(recorder->marking, question->at);
  if (field == NULL)
    return question->expected;

  const SbAsk *ask = sb_marking_ask(recorder->marking, field->at);
  g_assert(question->expected.kind == ask->kind ||
           (ask->takes_words && question->expected.kind == SB_VALUE_WORD) ||
           (ask->instead != NULL && sb_value_is(question->expected, SB_INSTEAD)));
  recorder->asked[field - field_at(recorder->marking, 0)] = (SbAsked){
      TRUE, *question, sb_trace_length(run->trace) + !ask->follows_step, recorder->count++};
  if (!run->follows_learner)
    return question->expected;
  if (sb_value_is_known(field->shown))
    return field->shown;
  return ask->blank_is_no ? sb_value_choice(0) : question->expected;
}

/* Only a run whose solution is kept has steps. */
static SbAsked *run_once(const SbMarking *marking, const Setup *setup, SbRun run, gsize budget,
                         SbSolution **solution, GError **error)
{
  g_autofree SbAsked *asked = g_new0(SbAsked, marking->fields->len + 1);
  Recorder recorder = {marking, asked, 0};
  run.trace = sb_trace_new(budget);
  run.progress = setup->progress;
  run.decide = record;
  run.decider = &recorder;
  run.answers = setup->document->answers[marking->style];
  *solution = sb_solve_in(setup->document->problem, &setup->options, &run, error);
  return *solution != NULL ? g_steal_pointer(&asked) : NULL;
}

static gboolean is_written(const SbAsk *ask, SbValue entry)
{
  return entry.kind != SB_VALUE_NONE && !sb_ask_is_no(ask, entry);
}

static gboolean wants_entry(const SbAsk *ask, const SbAsked *asked)
{
  return asked->is_asked && !sb_ask_is_no(ask, asked->question.expected);
}

static gboolean agrees(const SbAsk *ask, SbValue entry, const SbAsked *asked)
{
  if (!is_written(ask, entry))
    return !wants_entry(ask, asked) || asked->question.optional;
  return asked->is_asked &&
         sb_value_matches(entry, asked->question.expected, asked->question.tolerated);
}

static SbMark exam_mark(const SbAsk *ask, const SbField *field, const SbAsked *plain)
{
  const SbAsked *followed = &field->followed;
  gboolean written = is_written(ask, field->entry);
  /* A move that her own earlier ones have left behind is out of sight, and counts as not made. */
  if (ask->is_chained && !followed->is_asked)
    return plain->is_asked ? SB_MARK_FOLLOWS : SB_MARK_NONE;

  /* An entry that may repeat an earlier one is in order only where that one was made. */
  gboolean repeats_nothing =
      written && plain->question.optional && followed->is_asked && !followed->question.optional;
  if (agrees(ask, field->entry, plain) && !repeats_nothing)
    return written && !plain->question.optional ? SB_MARK_RIGHT : SB_MARK_NONE;
  if (agrees(ask, field->entry, followed))
    return SB_MARK_FOLLOWS;
  if (!written)
    return SB_MARK_MISSING;
  return wants_entry(ask, plain) || wants_entry(ask, followed) ? SB_MARK_WRONG
                                                               : SB_MARK_SUPERFLUOUS;
}

static gboolean comes_before(const SbField *a, const SbField *b)
{
  if (b == NULL || a->part != b->part)
    return b == NULL || a->part < b->part;
  if ((a->asked && b->asked) || a->step == b->step)
    return a->order < b->order;
  return a->step < b->step;
}

static void take_plain_run(SbMarking *marking, const SbAsked *plain)
{
  for (guint i = 0; i < marking->fields->len; i++) {
    SbField *field = field_at(marking, i);
    field->asked = plain[i].is_asked && !plain[i].question.optional;
    field->expected = plain[i].question.expected;
    field->order = plain[i].is_asked ? plain[i].order : G_MAXUINT32;
    field->step = plain[i].is_asked ? plain[i].step : G_MAXUINT64;
    if (marking->practice->step_of != NULL &&
        (!plain[i].is_asked || sb_marking_ask(marking, field->at)->has_own_step))
      field->step = marking->practice->step_of(marking->solution, field->at);
    field->step = MIN(field->step, sb_trace_length(marking->solution->trace));
  }
}

static gboolean is_guided_question(const SbField *field, const SbAsked *plain)
{
  return field->asked && !plain->question.obvious;
}

static SbMark guided_mark(const SbAsk *ask, const SbField *field, const SbAsked *plain)
{
  if (field->entry.kind == SB_VALUE_UNKNOWN)
    return SB_MARK_MISSING;
  if (!agrees(ask, field->entry, plain))
    return SB_MARK_WRONG;
  return field->slip.kind != SB_VALUE_NONE ? SB_MARK_CORRECTED : SB_MARK_RIGHT;
}

static void mark_guided(SbMarking *marking, const SbAsked *plain)
{
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = field_at(marking, i);
    if (is_guided_question(field, &plain[i]) && !field->given && comes_before(field, marking->next))
      marking->next = field;
  }

  for (guint i = 0; i < marking->fields->len; i++) {
    SbField *field = field_at(marking, i);
    if (!is_guided_question(field, &plain[i]) || !comes_before(field, marking->next))
      continue;
    field->mark = guided_mark(sb_marking_ask(marking, field->at), field, &plain[i]);
    field->shown = field->expected;
    if (marking->last == NULL || comes_before(marking->last, field))
      marking->last = field;
  }
}

/* An empty box says no. She may say so with the right run or with her own, but whoever is excused
 * one yes by her own run owes those that it has instead. */
static void charge_mixed_omissions(SbMarking *marking)
{
  guint excused_asks = 0;
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = field_at(marking, i);
    const SbAsk *ask = sb_marking_ask(marking, field->at);
    if (ask->blank_is_no && field->mark == SB_MARK_FOLLOWS && !is_written(ask, field->entry))
      excused_asks |= 1U << field->at.ask;
  }
  for (guint i = 0; excused_asks != 0 && i < marking->fields->len; i++) {
    SbField *field = field_at(marking, i);
    if ((excused_asks >> field->at.ask & 1) && field->mark == SB_MARK_NONE &&
        !agrees(sb_marking_ask(marking, field->at), field->entry, &field->followed))
      field->mark = SB_MARK_MISSING;
  }
}

static void mark_exam(SbMarking *marking, const SbAsked *plain)
{
  for (guint i = 0; i < marking->fields->len; i++) {
    SbField *field = field_at(marking, i);
    field->mark = exam_mark(sb_marking_ask(marking, field->at), field, &plain[i]);
    if (sb_mark_is_mistake(field->mark))
      field->slip = field->entry;
  }
  charge_mixed_omissions(marking);
}

/* Only then does a figure show the steps of the followed run. */
static gboolean has_chains(const SbPractice *practice)
{
  for (const SbAsk *ask = practice->asks + 1; ask->key != NULL; ask++) {
    if (ask->is_chained)
      return TRUE;
  }
  return FALSE;
}

static gboolean follow(SbMarking *marking, const Setup *setup, GError **error)
{
  SbRun run = {.is_rerun = TRUE, .follows_learner = TRUE};
  g_autofree SbAsked *asked =
      run_once(marking, setup, run, has_chains(marking->practice) ? SB_TRACE_BUDGET : 0,
               &marking->followed, error);
  for (guint i = 0; asked != NULL && i < marking->fields->len; i++) {
    SbField *field = field_at(marking, i);
    field->followed = asked[i];
    if (marking->end_of_chain == NULL && sb_marking_ask(marking, field->at)->is_chained &&
        asked[i].is_asked && !sb_value_is_known(field->shown))
      marking->end_of_chain = field;
  }
  return asked != NULL;
}

static void tally(SbMarking *marking)
{
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = field_at(marking, i);
    marking->counts[field->mark]++;
    if (sb_mark_is_mistake(field->mark) && comes_before(field, marking->first_mistake))
      marking->first_mistake = field;
  }
}

/* NULL if the diagnosis does not apply. */
static SbAsked *run_astray(const SbMarking *marking, Setup setup, const SbDiagnosis *diagnosis)
{
  if (diagnosis->vary != NULL && !diagnosis->vary(&setup.options))
    return NULL;
  g_autoptr(SbSolution) solution = NULL;
  SbRun run = {.is_rerun = TRUE,
               .follows_learner = marking->style == SB_STYLE_GUIDED,
               .misconception = diagnosis->misconception};
  return run_once(marking, &setup, run, 0, &solution, NULL);
}

/* How many boxes disagree with the run, or G_MAXUINT if the first mistake is among them. */
static guint count_misfits(const SbMarking *marking, const SbAsked *asked)
{
  guint count = 0;
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = field_at(marking, i);
    if (agrees(sb_marking_ask(marking, field->at), field->entry, &asked[i]))
      continue;
    if (field == marking->first_mistake)
      return G_MAXUINT;
    count++;
  }
  return count;
}

/* A diagnosis must explain the first mistake, and more than half of all that is amiss. */
static void diagnose_exam(SbMarking *marking, const Setup *setup)
{
  guint amiss =
      marking->fields->len - marking->counts[SB_MARK_NONE] - marking->counts[SB_MARK_RIGHT];
  guint to_beat = (amiss + 1) / 2;
  for (const SbDiagnosis *diagnosis = marking->practice->diagnoses; diagnosis->sentence != NULL;
       diagnosis++) {
    g_autofree SbAsked *asked = run_astray(marking, *setup, diagnosis);
    guint misfits = asked != NULL ? count_misfits(marking, asked) : G_MAXUINT;
    if (misfits < to_beat) {
      to_beat = misfits;
      marking->diagnosis = diagnosis;
    }
  }
}

/* A way of going wrong is ruled out by what she has done rightly in the same item. */
static gboolean fits_item_so_far(const SbMarking *marking, const SbField *field,
                                 const SbAsked *asked)
{
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *earlier = field_at(marking, i);
    const SbAsk *ask = sb_marking_ask(marking, earlier->at);
    if (earlier->item == field->item && earlier->mark == SB_MARK_RIGHT &&
        !agrees(ask, earlier->entry, &asked[i]))
      return FALSE;
  }
  return TRUE;
}

/* The first way of going wrong that leads from the right answers so far to this very slip. */
static const SbDiagnosis *diagnose_slip(const SbMarking *marking, const Setup *setup,
                                        const SbField *field)
{
  for (const SbDiagnosis *diagnosis = marking->practice->diagnoses; diagnosis->sentence != NULL;
       diagnosis++) {
    if (!(diagnosis->telling_asks >> field->at.ask & 1))
      continue;
    g_autofree SbAsked *all = run_astray(marking, *setup, diagnosis);
    const SbAsked *asked = all != NULL ? &all[field - field_at(marking, 0)] : NULL;
    if (asked != NULL && asked->is_asked &&
        agrees(sb_marking_ask(marking, field->at), field->slip, asked) &&
        fits_item_so_far(marking, field, all))
      return diagnosis;
  }
  return NULL;
}

static void diagnose(SbMarking *marking, const Setup *setup)
{
  if (marking->practice->diagnoses == NULL)
    return;
  const SbField *slipped = marking->next;
  if (marking->style == SB_STYLE_EXAM && marking->first_mistake != NULL && marking->is_begun)
    diagnose_exam(marking, setup);
  else if (slipped != NULL && sb_value_is_known(slipped->slip))
    marking->diagnosis = diagnose_slip(marking, setup, slipped);
}

gboolean sb_marking_usually_offers(const SbMarking *marking, const SbField *field)
{
  if (!sb_marking_ask(marking, field->at)->is_chained)
    return TRUE;
  return field->followed.is_asked &&
         (sb_value_is_known(field->shown) || field == marking->end_of_chain);
}

const SbField *sb_marking_front_of(const SbMarking *marking, const SbField *field)
{
  guint ask = sb_marking_ask(marking, field->at)->hides_behind;
  const SbField *front = ask != 0 ? sb_marking_field(marking, sb_target_ask(field->at, ask)) : NULL;
  return front != NULL && front->is_offered ? front : NULL;
}

static void settle_offers(SbMarking *marking)
{
  const SbPractice *practice = marking->practice;
  for (guint i = 0; i < marking->fields->len; i++) {
    SbField *field = field_at(marking, i);
    field->is_offered = (practice->is_offered != NULL ? practice->is_offered
                                                      : sb_marking_usually_offers)(marking, field);
  }
  if (marking->next != NULL)
    marking->open = sb_marking_front_of(marking, marking->next);
  if (marking->open == NULL)
    marking->open = marking->next;
}

static void add_fields(SbMarking *marking, const SbDocument *document)
{
  const GArray *boxes = marking->blank->boxes;
  g_array_set_size(marking->fields, boxes->len);
  for (guint i = 0; i < boxes->len; i++) {
    SbBlankBox box = g_array_index(boxes, SbBlankBox, i);
    SbField *field = field_at(marking, i);
    *field = (SbField){box.at, box.part, box.item,
                       .entry = sb_answers_get(document->answers[marking->style], box.at)};
    if (marking->style == SB_STYLE_GUIDED)
      field->slip = sb_answers_get(document->slips, box.at);
    else if (sb_value_is_known(field->entry))
      field->shown = field->entry;
    else
      field->entry = SB_NO_VALUE;
    field->given = field->entry.kind != SB_VALUE_NONE;
    guint64 key = sb_target_pack(box.at);
    g_hash_table_insert(marking->by_target, g_memdup2(&key, sizeof key), field);
  }
}

static SbMarking *lay_out_blank(const SbDocument *document, GError **error)
{
  g_autoptr(SbMarking) marking = g_new0(SbMarking, 1);
  marking->practice = document->problem->topic->practice;
  marking->blank = sb_blank_new();
  marking->fields = g_array_new(FALSE, TRUE, sizeof(SbField));
  marking->by_target = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  gboolean has_boxes =
      sb_practice_rearrangement(document->problem->topic, &document->options) == NULL;
  marking->style = has_boxes ? document->style : SB_STYLE_EXAM;
  marking->shows_marks = marking->style == SB_STYLE_GUIDED || document->checked;

  marking->is_begun = document->answers[marking->style] != NULL;
  marking->is_sealed = document->is_sealed;

  if (!marking->practice->blank(document->problem, &document->options, marking->blank, error))
    return NULL;
  if (marking->blank->parts->len == 0) {
    sb_blank_refuse(_("Nothing is asked. Choose what you want to practise."), error);
    return NULL;
  }
  for (guint i = 0; i < MIN(marking->blank->parts->len, SB_MAX_PARTS); i++) {
    if (document->points[i] > 0)
      g_array_index(marking->blank->parts, SbBlankPart, i).points = document->points[i];
  }
  add_fields(marking, document);
  return g_steal_pointer(&marking);
}

SbMarking *sb_marking_new(const SbDocument *document, SbProgress *progress, GError **error)
{
  g_autoptr(SbMarking) marking = lay_out_blank(document, error);
  if (marking == NULL)
    return NULL;

  Setup setup = {document, document->options, progress};
  g_autofree SbAsked *plain =
      run_once(marking, &setup, (SbRun){0}, SB_TRACE_BUDGET, &marking->solution, error);
  if (plain == NULL)
    return NULL;
  take_plain_run(marking, plain);

  if (marking->style == SB_STYLE_GUIDED)
    mark_guided(marking, plain);
  if (!follow(marking, &setup, error))
    return NULL;
  if (marking->style == SB_STYLE_EXAM && marking->shows_marks)
    mark_exam(marking, plain);

  tally(marking);
  settle_offers(marking);
  diagnose(marking, &setup);
  return g_steal_pointer(&marking);
}

void sb_marking_free(SbMarking *marking)
{
  g_clear_pointer(&marking->solution, sb_solution_unref);
  g_clear_pointer(&marking->followed, sb_solution_unref);
  sb_blank_free(marking->blank);
  g_array_unref(marking->fields);
  g_hash_table_unref(marking->by_target);
  g_free(marking);
}

SbValue sb_marking_shown(const SbMarking *marking, SbTarget at)
{
  const SbField *field = sb_marking_field(marking, at);
  return field != NULL ? field->shown : SB_NO_VALUE;
}

gboolean sb_marking_is_to_come(const SbMarking *marking, SbTarget at)
{
  const SbField *field = sb_marking_field(marking, at);
  return marking->next != NULL && field != NULL && field->mark == SB_MARK_NONE;
}

guint64 sb_marking_step_reached(const SbMarking *marking)
{
  if (marking->end_of_chain == NULL)
    return sb_trace_length(marking->followed->trace);
  return marking->end_of_chain->followed.step - 1;
}

SbAnswers *sb_marking_model_answers(const SbMarking *marking)
{
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(SbEntry));
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = field_at(marking, i);
    if (field->asked && !sb_ask_is_no(sb_marking_ask(marking, field->at), field->expected))
      g_array_append_vals(entries, &(SbEntry){field->at, field->expected}, 1);
  }
  return sb_answers_from(entries);
}

SbMoment sb_marking_moment(const SbMarking *marking, SbPlayhead *playhead)
{
  const SbSolution *solution = marking->followed;
  return (SbMoment){solution->problem,    &solution->options,   SB_MODE_PRACTISE,
                    .solution = solution, .playhead = playhead, .marking = marking};
}

gboolean sb_marking_is_wrong_twice(const SbMarking *marking, const SbField *field)
{
  return marking->style == SB_STYLE_GUIDED && sb_mark_is_mistake(field->mark) &&
         field->mark != SB_MARK_CORRECTED && sb_value_is_known(field->entry);
}

SbMark sb_marking_mark_of_moves(const SbMarking *marking, const SbField *first, gboolean ends_right)
{
  SbMark mark = SB_MARK_NONE;
  const SbField *end = sb_marking_at(marking, 0) + marking->fields->len;
  for (const SbField *move = first; move != NULL && move < end && move->item == first->item;
       move++) {
    if (sb_marking_is_wrong_twice(marking, move))
      return SB_MARK_MISSING;
    /* In guided practice a row always ends up right, and that must not look wrong. */
    if (sb_mark_is_mistake(move->mark) && move->mark != SB_MARK_CORRECTED)
      return marking->style == SB_STYLE_EXAM ? SB_MARK_WRONG : SB_MARK_NONE;
    if (move->is_offered && move->mark != SB_MARK_NONE && mark != SB_MARK_CORRECTED)
      mark = move->mark;
  }
  if (mark == SB_MARK_RIGHT || mark == SB_MARK_FOLLOWS)
    return ends_right ? SB_MARK_RIGHT : SB_MARK_FOLLOWS;
  return mark;
}
