/* Questions, hints and reasons for the boxes of a mergesort. */
#include "sb-mergesort-exercise.h"

static const SbMergeOutcome *plan_of(const SbMarking *marking)
{
  return marking->solution->outcome;
}

static void prompt(SbMergeAsk ask, SbExplanation *out)
{
  static const char *const words[][2] = {
      [SB_MERGE_ASK_KEY] = {N_("Which key comes next?"),
                            N_("Click it in the row above, or type it.")},
      [SB_MERGE_ASK_SPLIT] =
          {N_("Where is this part split?"),
           N_("Click the last key of the left half, or type the length of that half.")},
      [SB_MERGE_ASK_RUN] = {N_("How long is the run that starts here?"),
                            N_("Click its last place, or type how many keys it has.")},
      [SB_MERGE_ASK_COUNT] = {N_("How many comparisons in the last merge?"),
                              N_("Type a number and press Enter.")},
  };
  sb_explanation_title(out, "%s", _(words[ask][0]));
  sb_explanation_say(out, "%s", _(words[ask][1]));
}

static void help_with_key(const SbMarking *marking, const SbField *field, SbHelp help,
                          SbExplanation *out)
{
  const SbMergeOutcome *plan = plan_of(marking);
  const SbArray *array = sb_array_of(marking->solution->problem);
  const SbStep *step = sb_trace_step(marking->solution->trace, field->step);
  if (step->kind != SB_MERGE_STEP_COMPARE && step->kind != SB_MERGE_STEP_COPY) {
    sb_explanation_say(out, "%s", _("This key has no partner yet, and is only copied."));
  } else if (help == SB_HELP_REASON) {
    sb_mergesort_explain_step(marking->solution, step, out);
  } else if (step->kind == SB_MERGE_STEP_COPY) {
    sb_explanation_say(out, "%s", _("Only one of the runs above has keys left."));
  } else {
    sb_explanation_say(
        out, _("The two fronts are now %s and %s, and the smaller goes first."),
        SB_KEY(
            array,
            array->values[sb_mergesort_origin(plan, step->detail - 1U, (guint32)step->values[0])]),
        SB_KEY(
            array,
            array->values[sb_mergesort_origin(plan, step->detail - 1U, (guint32)step->values[1])]));
  }
}

static void help_with_split(const SbMarking *marking, const SbField *field, SbHelp help,
                            SbExplanation *out)
{
  const SbMergeOutcome *plan = plan_of(marking);
  guint32 cell = field->at.id - SB_MERGE_SPLITS;
  SbPartOfRow part = sb_mergesort_part(plan, plan->last_row - cell / plan->n, cell % plan->n);
  if (help == SB_HELP_REASON)
    sb_explanation_say(out, _("%u keys are split into %u and %u."), part.end - part.start,
                       part.middle - part.start, part.end - part.middle);
  else
    sb_explanation_say(
        out,
        plan->left_is_smaller
            ? _("This part has %u keys, and is halved. An odd key goes to the right.")
            : _("This part has %u keys, and is halved. An odd key goes to the left."),
        part.end - part.start);
}

static void help_with_run(const SbMarking *marking, const SbField *field, SbHelp help,
                          SbExplanation *out)
{
  const SbMergeOutcome *plan = plan_of(marking);
  SbPartOfRow part = sb_mergesort_part(plan, field->at.id / plan->n, field->at.id % plan->n);
  if (help != SB_HELP_REASON)
    sb_explanation_say(
        out, "%s",
        _("A pass joins the runs of the row above in pairs, from the left. At first each key is a run."));
  else if (part.middle == part.end)
    sb_explanation_say(out, "%s", _("The last run has no partner and is only copied."));
  else
    sb_explanation_say(out, _("Two runs, of lengths %u and %u, become one."),
                       part.middle - part.start, part.end - part.middle);
}

static void help_with_count(const SbMarking *marking, const SbField *field, SbHelp help,
                            SbExplanation *out)
{
  guint32 n = plan_of(marking)->n;
  guint compared = (guint)field->expected.number.value;
  if (help == SB_HELP_REASON)
    sb_explanation_say(
        out,
        _("Of the %u keys, %u are placed by a comparison. Then one run is used up, and the rest is copied."),
        n, compared);
  else
    sb_explanation_say(
        out, "%s",
        _("Count only the last merge. Each key costs one comparison, as long as both runs have keys left."));
}

void sb_mergesort_help(const SbMarking *marking, const SbField *field, SbHelp help,
                       SbExplanation *explanation)
{
  if (help == SB_HELP_PROMPT)
    prompt(field->at.ask, explanation);
  else if (!field->asked || (help == SB_HELP_OBJECTION && marking->diagnosis != NULL))
    return;
  else if (field->at.ask == SB_MERGE_ASK_KEY)
    help_with_key(marking, field, help, explanation);
  else if (field->at.ask == SB_MERGE_ASK_SPLIT)
    help_with_split(marking, field, help, explanation);
  else if (field->at.ask == SB_MERGE_ASK_RUN)
    help_with_run(marking, field, help, explanation);
  else
    help_with_count(marking, field, help, explanation);
}
