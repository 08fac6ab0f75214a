#include "sb-score.h"

#include <math.h>

#define LOSS_OF_SECOND_TRY 0.5

typedef struct {
  guint weight;
  gboolean is_wanted; /* the plain run has something to be written there */
  gboolean is_written;
  gboolean is_mistaken;
  gboolean is_wrong; /* and not only at the first try */
  gboolean is_pending;
} Item;

/* Reads the fields from `*index` to the end of their item. */
static Item next_item(const SbMarking *marking, guint *index, SbScore *score)
{
  Item item = {1};
  guint number = sb_marking_at(marking, *index)->item;
  for (; *index < marking->fields->len && sb_marking_at(marking, *index)->item == number;
       (*index)++) {
    const SbField *field = sb_marking_at(marking, *index);
    const SbAsk *ask = sb_marking_ask(marking, field->at);
    gboolean is_wanted = field->asked && !sb_ask_is_no(ask, field->expected);
    gboolean counts = field->mark != SB_MARK_NONE && (!ask->is_chained || field->is_offered);
    item.weight = MAX(item.weight, ask->weight);
    item.is_wanted |= is_wanted;
    item.is_written |=
        counts && sb_value_is_known(field->entry) && !sb_ask_is_no(ask, field->entry);
    item.is_mistaken |= sb_mark_is_mistake(field->mark);
    item.is_wrong |= sb_mark_is_mistake(field->mark) && field->mark != SB_MARK_CORRECTED;
    item.is_pending |= is_wanted && sb_marking_is_to_come(marking, field->at);
    score->is_begun |= field->given;
    score->open += field->is_offered && !field->given && !ask->blank_is_no;
  }
  return item;
}

static SbScore score_of_rearrangement(const SbMarking *marking, SbScore score)
{
  g_autoptr(SbExplanation) unused = sb_explanation_new();
  score.asked = 1;
  score.right = marking->practice->rearrangement->judge(marking->solution, unused);
  score.mistakes = 1 - score.right;
  score.points = score.right * score.max_points;
  return score;
}

static double in_half_points(double share, guint max_points)
{
  return floor(2 * share * max_points + 1e-9) / 2;
}

double sb_score_after_losing(SbScore score, guint weight)
{
  return in_half_points(1 - (double)weight / score.weight, score.max_points);
}

SbScore sb_score_of_part(const SbMarking *marking, guint part)
{
  const SbBlankPart *blank = sb_blank_part(marking->blank, part);
  SbScore score = {.max_points = blank->points};
  if (marking->fields->len == 0)
    return score_of_rearrangement(marking, score);

  double earned = 0;
  double lost = 0;
  for (guint index = blank->first; index < blank->first + blank->count;) {
    Item item = next_item(marking, &index, &score);
    gboolean is_right = item.is_written && !item.is_mistaken && !item.is_pending;
    score.asked += item.is_wanted;
    score.done += item.is_wanted && !item.is_pending;
    score.right += is_right;
    score.mistakes += item.is_mistaken;
    score.weight += item.is_wanted ? item.weight : 0;
    double kept = item.is_wrong || item.is_pending ? 0 : 1 - item.is_mistaken * LOSS_OF_SECOND_TRY;
    earned += item.is_written ? kept * item.weight : 0;
    lost += (1 - kept) * item.weight;
  }

  /* A slip may leave later boxes rightly empty. They are not charged again, but nor can they count
   * for more than the work that was done, or one early cut would earn nearly everything. */
  double whole = score.weight;
  double share = whole > 0 ? CLAMP(whole - lost, 0, 2 * earned) / whole : lost == 0;
  score.points = in_half_points(share, score.max_points);
  score.is_capped =
      whole > 0 && in_half_points((whole - lost) / whole, score.max_points) > score.points;
  return score;
}

gboolean sb_score_went_wrong(const SbMarking *marking, const SbField *field)
{
  if (!sb_mark_is_mistake(field->mark))
    return FALSE;
  if (marking->style == SB_STYLE_GUIDED || field->given)
    return TRUE;
  return sb_marking_ask(marking, field->at)->blank_is_no &&
         sb_score_of_part(marking, field->part).is_begun;
}

SbScore sb_score(const SbMarking *marking)
{
  SbScore sum = {0};
  for (guint i = 0; i < marking->blank->parts->len; i++) {
    SbScore part = sb_score_of_part(marking, i);
    sum.points += part.points;
    sum.max_points += part.max_points;
    sum.asked += part.asked;
    sum.right += part.right;
    sum.mistakes += part.mistakes;
    sum.done += part.done;
    sum.open += part.open;
    sum.is_begun |= part.is_begun;
    sum.is_capped |= part.is_capped && marking->style == SB_STYLE_EXAM;
  }
  return sum;
}

char *sb_score_describe(double points, guint max_points)
{
  return g_strdup_printf(sb_ngettext("%s of %u point", "%s of %u points", max_points),
                         SB_SHOW(points), max_points);
}
