#include "sb-feedback.h"

#include "sb-i18n.h"
#include "sb-score.h"

const char *sb_mark_name(SbMark mark)
{
  static const char *const names[SB_N_MARKS] = {
      [SB_MARK_NONE] = N_("Not needed"),
      [SB_MARK_RIGHT] = N_("Right"),
      [SB_MARK_WRONG] = N_("Wrong"),
      [SB_MARK_MISSING] = N_("Missing"),
      [SB_MARK_SUPERFLUOUS] = N_("Superfluous"),
      [SB_MARK_FOLLOWS] = N_("Follow-through error"),
      [SB_MARK_CORRECTED] = N_("Right at the second try"),
  };
  return _(names[mark]);
}

char *sb_feedback_name_field(const SbMarking *marking, const SbField *field)
{
  g_autoptr(SbPlayhead) playhead = sb_playhead_new(marking->followed);
  SbMoment moment = sb_marking_moment(marking, playhead);
  SbInteraction interaction = {.focus = field->at, .on_screen = TRUE};
  g_autofree char *place = sb_moment_describe(&moment, &interaction, field->at);
  const char *label = _(sb_marking_ask(marking, field->at)->label);
  return place != NULL ? g_strdup_printf("%s (%s)", place, label) : g_strdup(label);
}

char *sb_feedback_describe_field(const SbMarking *marking, const SbField *field)
{
  GString *text = g_string_new(NULL);
  g_autofree char *name = sb_feedback_name_field(marking, field);
  g_string_append(text, name);
  SbValue shown = sb_marking_shown(marking, field->at);
  if (sb_value_is_known(shown)) {
    char value[SB_VALUE_SIZE];
    sb_ask_show(sb_marking_ask(marking, field->at), shown, TRUE, value);
    g_string_append_printf(text, " – %s", value);
  }
  if (field->mark != SB_MARK_NONE)
    g_string_append_printf(text, " (%s)", sb_mark_name(field->mark));
  return g_string_free(text, FALSE);
}

typedef struct {
  char text[SB_VALUE_SIZE];
} Words;

static Words in_words(const SbMarking *marking, const SbField *field, SbValue value)
{
  Words words;
  sb_ask_show(sb_marking_ask(marking, field->at), value, TRUE, words.text);
  return words;
}

SbExplanation *sb_feedback_question(const SbMarking *marking, const SbField *field)
{
  SbExplanation *explanation = sb_explanation_new();
  sb_explanation_title(explanation, "%s", _(sb_marking_ask(marking, field->at)->label));
  marking->practice->help(marking, field, SB_HELP_PROMPT, explanation);
  return explanation;
}

SbExplanation *sb_feedback_hint(const SbMarking *marking)
{
  SbExplanation *explanation = sb_explanation_new();
  sb_explanation_title(explanation, "%s", _("Hint"));
  marking->practice->help(marking, marking->next, SB_HELP_HINT, explanation);
  return explanation;
}

static void say_diagnosis(const SbMarking *marking, SbExplanation *out)
{
  if (marking->diagnosis == NULL)
    return;
  sb_explanation_say(out, "%s", _(marking->diagnosis->sentence));
  if (marking->diagnosis->advice != NULL && !marking->is_sealed)
    sb_explanation_say(out, "%s", _(marking->diagnosis->advice));
}

SbExplanation *sb_feedback_second_try(const SbMarking *marking)
{
  SbExplanation *explanation = sb_explanation_new();
  const SbField *field = marking->next;
  if (field->slip.kind == SB_VALUE_CHOICE || field->slip.kind == SB_VALUE_SET)
    sb_explanation_title(explanation, "%s", _("Not quite. Try again."));
  else
    sb_explanation_title(explanation, _("Not %s. Try again."),
                         in_words(marking, field, field->slip).text);

  marking->practice->help(marking, field, SB_HELP_OBJECTION, explanation);
  say_diagnosis(marking, explanation);
  if (explanation->text->len == 0)
    marking->practice->help(marking, field, SB_HELP_HINT, explanation);
  return explanation;
}

/* After an earlier mistake, what counts is what follows from that. */
static gboolean has_strayed(const SbField *field)
{
  const SbAsked *followed = &field->followed;
  return followed->is_asked && !followed->question.optional &&
         !(field->asked && sb_value_is(followed->question.expected, field->expected));
}

/* A reason speaks of the right run, whose keys and pieces then stand elsewhere than hers. */
static gboolean is_move_after_mistake(const SbMarking *marking, const SbField *field)
{
  if (marking->style != SB_STYLE_EXAM || !sb_marking_ask(marking, field->at)->is_chained)
    return FALSE;
  for (const SbField *earlier = sb_marking_at(marking, 0); earlier < field; earlier++) {
    if (sb_marking_ask(marking, earlier->at)->is_chained && earlier->given &&
        sb_mark_is_mistake(earlier->mark))
      return TRUE;
  }
  return FALSE;
}

static Words name_answer(const SbMarking *marking, const SbField *field, SbValue value,
                         gboolean is_due)
{
  Words words = in_words(marking, field, value);
  g_autofree char *move = marking->practice->name_move != NULL
                              ? marking->practice->name_move(marking, field, is_due)
                              : NULL;
  if (move != NULL)
    SB_SAY(words.text, "%s", move);
  return words;
}

static void explain_exam_mistake(const SbMarking *marking, const SbField *field, SbExplanation *out)
{
  if (field->given)
    sb_explanation_say(out, _("The answer given is “%s”."),
                       name_answer(marking, field, field->entry, FALSE).text);
  else if (!sb_marking_ask(marking, field->at)->blank_is_no)
    sb_explanation_say(out, "%s", _("No answer was given here."));
  if (has_strayed(field) || (field->followed.is_asked && is_move_after_mistake(marking, field))) {
    sb_explanation_say(out, _("After the earlier answers it would be “%s”."),
                       name_answer(marking, field, field->followed.question.expected, TRUE).text);
    return;
  }
  if (field->asked)
    sb_explanation_say(out, _("The right answer is “%s”."),
                       name_answer(marking, field, field->expected, TRUE).text);
  else
    sb_explanation_say(out, "%s", _("This box needs no entry."));
  marking->practice->help(marking, field, SB_HELP_REASON, out);
}

SbExplanation *sb_feedback_on_field(const SbMarking *marking, const SbField *field)
{
  SbExplanation *out = sb_explanation_new();
  gboolean is_right = field->mark == SB_MARK_RIGHT || field->mark == SB_MARK_CORRECTED;
  sb_explanation_title(
      out, "%s", field == marking->first_mistake ? _("First mistake") : sb_mark_name(field->mark));

  if (field->mark == SB_MARK_FOLLOWS) {
    sb_explanation_say(
        out, "%s",
        field->given
            ? _("This follows correctly from an earlier mistake, so it is not charged again.")
            : _("After an earlier mistake this box rightly stays empty, so it is not charged."));
    return out;
  }
  if (marking->style == SB_STYLE_EXAM && sb_mark_is_mistake(field->mark)) {
    explain_exam_mistake(marking, field, out);
    return out;
  }

  if (is_right && is_move_after_mistake(marking, field)) {
    sb_explanation_say(out, "%s", _("This move costs nothing, though an earlier one was wrong."));
    return out;
  }

  if (is_right)
    sb_explanation_title(out, "%s", sb_mark_name(field->mark));
  else if (marking->style == SB_STYLE_GUIDED) /* The next question may stand above it. */
    sb_explanation_title(out,
                         field == marking->last && marking->next != NULL
                             ? _("The right answer was %s")
                             : _("The answer: %s"),
                         in_words(marking, field, field->expected).text);
  if (sb_marking_is_wrong_twice(marking, field))
    sb_explanation_say(out, _("Your answer “%s” was wrong."),
                       in_words(marking, field, field->entry).text);
  marking->practice->help(marking, field, SB_HELP_REASON, out);
  return out;
}

/* A move has no box that could carry the sign. */
static gboolean shows_mark(const SbMarking *marking, SbMark mark)
{
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = sb_marking_at(marking, i);
    if (field->mark == mark && (field->given || mark == SB_MARK_MISSING) &&
        !sb_marking_ask(marking, field->at)->is_chained)
      return TRUE;
  }
  return FALSE;
}

static gboolean has_wrong_second_try(const SbMarking *marking)
{
  for (guint i = 0; i < marking->fields->len; i++) {
    if (sb_marking_is_wrong_twice(marking, sb_marking_at(marking, i)))
      return TRUE;
  }
  return FALSE;
}

static void say_capped_parts(const SbMarking *marking, SbExplanation *out)
{
  for (guint part = 0; part < marking->blank->parts->len; part++) {
    if (sb_score_of_part(marking, part).is_capped)
      sb_explanation_say(
          out,
          _("A mistake ended “%s” early, so it earns at most twice what its right steps are worth."),
          sb_blank_part(marking->blank, part)->title);
  }
}

SbExplanation *sb_feedback_summary(const SbMarking *marking)
{
  SbExplanation *out = sb_explanation_new();
  if (marking->fields->len == 0) {
    marking->practice->rearrangement->judge(marking->solution, out);
    return out;
  }

  SbScore score = sb_score(marking);
  g_autofree char *points = sb_score_describe(score.points, score.max_points);
  sb_explanation_title(out, "%s", points);
  if (score.mistakes == 0)
    sb_explanation_say(out, "%s", _("Everything is right."));
  else if (marking->style == SB_STYLE_GUIDED)
    sb_explanation_say(out, _("Scored steps right at the first try: %u of %u."), score.right,
                       score.right + score.mistakes);
  else
    sb_explanation_say(out,
                       sb_ngettext("%u answer is wrong or missing.",
                                   "%u answers are wrong or missing.", score.mistakes),
                       score.mistakes);
  if (marking->counts[SB_MARK_CORRECTED] > 0)
    sb_explanation_say(out, "%s", _("A 2 marks a second try. Click any answer for its reason."));
  if (has_wrong_second_try(marking))
    sb_explanation_say(out, "%s", _("An exclamation mark shows where both tries were wrong."));
  if (marking->style == SB_STYLE_EXAM && shows_mark(marking, SB_MARK_MISSING))
    sb_explanation_say(out, "%s", _("An exclamation mark shows what is missing."));
  if (score.is_capped)
    say_capped_parts(marking, out);
  else if (shows_mark(marking, SB_MARK_FOLLOWS))
    sb_explanation_say(out, "%s", _("F marks a follow-through error, which costs nothing."));
  else if (marking->counts[SB_MARK_FOLLOWS] > 0)
    sb_explanation_say(out, "%s",
                       marking->practice->row_after != NULL
                           ? _("F marks a follow-through error, which costs nothing.")
                           : _("What only follows from a mistake costs nothing."));
  say_diagnosis(marking, out);
  return out;
}
