#include "sb-results.h"

#include "sb-exam-file.h"
#include "sb-hand-in.h"
#include "sb-score.h"

#include <math.h>

static void clear_learner(const SbLearner *learner, guint n_items)
{
  for (guint i = 0; learner->results != NULL && i < n_items; i++) {
    g_clear_pointer(&learner->results[i].document, sb_document_unref);
    g_free(learner->results[i].text);
    g_free(learner->results[i].key);
  }
  g_free(learner->results);
  g_free(learner->name);
  g_free(learner->key);
}

static void clear_results(gpointer data)
{
  SbResults *results = data;
  for (guint i = 0; i < results->learners->len; i++)
    clear_learner(sb_results_learner(results, i), results->n_items);
  g_array_unref(results->learners);
  g_array_unref(results->mistakes);
}

SbResults *sb_results_ref(const SbResults *results)
{
  return g_atomic_rc_box_acquire((gpointer)results);
}

void sb_results_unref(SbResults *results)
{
  g_atomic_rc_box_release_full(results, clear_results);
}

/* The first in the part that has lost the most points. */
static const SbField *costliest_mistake(const SbMarking *marking)
{
  guint worst = marking->first_mistake->part;
  for (guint part = 0; part < marking->blank->parts->len; part++) {
    SbScore score = sb_score_of_part(marking, part);
    SbScore so_far = sb_score_of_part(marking, worst);
    if (score.max_points - score.points > so_far.max_points - so_far.points)
      worst = part;
  }
  for (guint i = 0; worst != marking->first_mistake->part && i < marking->fields->len; i++) {
    const SbField *field = sb_marking_at(marking, i);
    if (field->part == worst && sb_mark_is_mistake(field->mark))
      return field;
  }
  return marking->first_mistake;
}

static SbResult mark_answer(const SbExamItem *item, const SbHandIn *hand_in, guint32 variant,
                            GKeyFile *answers)
{
  g_autofree char *key = sb_exam_question_key(item, variant);
  g_autofree char *whose = g_strdup_printf("%s %u %s", key, hand_in->variant, hand_in->name);
  SbResult result = {.text = sb_key_file_text(answers, key, "text"),
                     .key = g_compute_checksum_for_string(G_CHECKSUM_SHA1, whose, -1),
                     .was_set = g_key_file_has_group(answers, key)};
  if (item->topic == NULL) {
    result.is_begun = g_strstrip(result.text)[0] != '\0';
    result.earned = result.is_begun ? NAN : 0;
    return result;
  }

  result.document = sb_exam_document(item, variant);
  result.document->is_sealed = result.document->checked = TRUE;
  sb_answers_read(&result.document->answers[SB_STYLE_EXAM], item->topic->practice->asks, answers,
                  key, NULL);
  g_autoptr(SbMarking) marking = sb_marking_new(result.document, NULL, NULL);
  if (marking == NULL || !marking->is_begun)
    return result;
  result.is_begun = TRUE;
  result.earned = sb_score(marking).points;
  result.diagnosis = marking->diagnosis;
  if (marking->first_mistake == NULL)
    return result;
  result.mistake = sb_marking_ask(marking, marking->first_mistake->at);
  result.has_stopped =
      !marking->first_mistake->given && !result.mistake->blank_is_no && result.diagnosis == NULL;
  const SbField *costliest = costliest_mistake(marking);
  if (sb_score_went_wrong(marking, costliest))
    result.costliest = sb_marking_ask(marking, costliest->at);
  return result;
}

static void add_learner(SbResults *results, const SbExam *exam, guint32 variant,
                        const SbHandIn *hand_in)
{
  gboolean has_own_name = hand_in != NULL && hand_in->name[0] != '\0' && exam->names == NULL;
  SbLearner learner = {has_own_name ? g_strdup(hand_in->name) : sb_exam_variant_name(exam, variant),
                       variant, hand_in != NULL};
  if (hand_in != NULL) {
    g_autoptr(GKeyFile) answers = g_key_file_new();
    g_key_file_load_from_data(answers, hand_in->answers, (gsize)-1, G_KEY_FILE_NONE, NULL);
    g_autofree char *whose = g_strdup_printf("grade %u %s", hand_in->variant, hand_in->name);
    learner.key = g_compute_checksum_for_string(G_CHECKSUM_SHA1, whose, -1);
    learner.is_final = hand_in->is_final;
    learner.results = g_new0(SbResult, exam->items->len + 1);
    for (guint i = 0; i < exam->items->len; i++) {
      learner.results[i] = mark_answer(sb_exam_item(exam, i), hand_in, variant, answers);
      learner.results[i].lost = results->max_points[i] - learner.results[i].earned;
      learner.is_begun |= learner.results[i].is_begun;
    }
    learner.pauses = hand_in->pauses;
    /* Else it is just the file that was handed out. */
    learner.has_handed_in = learner.is_begun || learner.is_final;
  }
  /* The untouched file often lies beside those made from it, and is nobody who is missing. */
  if (hand_in == NULL || learner.has_handed_in || has_own_name)
    g_array_append_val(results->learners, learner);
  else
    clear_learner(&learner, results->n_items);
}

static gboolean is_same_mistake(const SbResult *a, const SbResult *b)
{
  return a->diagnosis == b->diagnosis &&
         (a->diagnosis != NULL || g_str_equal(a->mistake->mistake, b->mistake->mistake));
}

static void count_mistake(GArray *mistakes, guint item, const SbResult *result)
{
  for (guint i = 0; i < mistakes->len; i++) {
    SbCommonMistake *common = &g_array_index(mistakes, SbCommonMistake, i);
    if (common->item == item && is_same_mistake(common->example, result)) {
      common->count++;
      return;
    }
  }
  g_array_append_vals(mistakes, &(SbCommonMistake){item, result, 1}, 1);
}

static gint compare_counts(gconstpointer a, gconstpointer b)
{
  return (gint)((const SbCommonMistake *)b)->count - (gint)((const SbCommonMistake *)a)->count;
}

static void count_mistakes(SbResults *results)
{
  for (guint item = 0; item < results->n_items; item++) {
    for (guint i = 0; i < results->learners->len; i++) {
      const SbLearner *learner = sb_results_learner(results, i);
      if (learner->has_handed_in && learner->results[item].mistake != NULL &&
          !learner->results[item].has_stopped)
        count_mistake(results->mistakes, item, &learner->results[item]);
    }
  }
  g_array_sort(results->mistakes, compare_counts);
}

SbResults *sb_results_new(const SbExam *exam, SbProgress *progress, GError **error)
{
  g_autoptr(SbResults) results = g_atomic_rc_box_new0(SbResults);
  results->n_items = exam->items->len;
  results->learners = g_array_new(FALSE, FALSE, sizeof(SbLearner));
  results->mistakes = g_array_new(FALSE, FALSE, sizeof(SbCommonMistake));
  for (guint i = 0; i < exam->items->len; i++) {
    results->max_points[i] = sb_exam_item_points(sb_exam_item(exam, i));
    results->max_total += results->max_points[i];
  }

  for (guint32 variant = 0; variant < exam->n_variants; variant++) {
    guint before = results->learners->len;
    for (guint i = 0; i < exam->hand_ins->len; i++) {
      if (sb_hand_in_variant(exam->hand_ins->pdata[i], exam) != variant)
        continue;
      if (!sb_progress_report(progress, (double)variant / exam->n_variants, error))
        return NULL;
      add_learner(results, exam, variant, exam->hand_ins->pdata[i]);
    }
    if (results->learners->len == before)
      add_learner(results, exam, variant, NULL);
  }
  count_mistakes(results);
  return g_steal_pointer(&results);
}

gboolean sb_result_is_given(const SbResult *result, const SbExam *exam)
{
  return g_hash_table_contains(exam->given_points, result->key);
}

double sb_result_points(const SbResult *result, const SbExam *exam)
{
  const double *given = g_hash_table_lookup(exam->given_points, result->key);
  return given != NULL ? *given : result->earned;
}

void sb_result_give(const SbResult *result, SbExam *exam, double points)
{
  if (isnan(points) || points == result->earned)
    g_hash_table_remove(exam->given_points, result->key);
  else
    g_hash_table_insert(exam->given_points, g_strdup(result->key),
                        g_memdup2(&points, sizeof points));
}

double sb_learner_total(const SbLearner *learner, const SbExam *exam)
{
  double total = 0;
  for (guint i = 0; learner->has_handed_in && i < exam->items->len; i++) {
    double points = sb_result_points(&learner->results[i], exam);
    total += isnan(points) ? 0 : points;
  }
  return total;
}

const char *sb_learner_grade(const SbLearner *learner, const SbExam *exam)
{
  return learner->has_handed_in && exam->has_grade ? sb_exam_comment(exam, learner->key) : "";
}

static char *remark_on_greatest_loss(const SbLearner *learner, const SbExam *exam)
{
  guint worst = G_MAXUINT;
  double most = -1;
  for (guint i = 0; i < exam->items->len; i++) {
    const SbResult *result = &learner->results[i];
    if (result->lost > most && (result->mistake != NULL || !result->is_begun)) {
      most = result->lost;
      worst = i;
    }
  }
  if (worst == G_MAXUINT)
    return g_strdup("");
  const SbResult *result = &learner->results[worst];
  if (result->costliest != NULL)
    return g_strdup_printf(_("Mistake in %u: %s"), worst + 1, _(result->costliest->mistake));
  return g_strdup_printf(
      result->is_begun ? _("Exercise %u is unfinished") : _("Exercise %u is not begun"), worst + 1);
}

char *sb_learner_remark(const SbLearner *learner, const SbExam *exam)
{
  if (!learner->has_handed_in)
    return g_strdup(exam->grouping == SB_VARIANTS_GROUPS && learner->results == NULL
                        ? _("Nobody in this group has handed in")
                        : _("Not handed in"));
  for (guint i = 0; i < exam->items->len; i++) {
    if (!learner->results[i].was_set)
      return g_strdup_printf(_("Exercise %u was changed after it was handed out"), i + 1);
  }
  if (!learner->is_begun)
    return g_strdup(_("Nothing answered"));
  for (guint i = 0; i < exam->items->len; i++) {
    if (isnan(sb_result_points(&learner->results[i], exam)))
      return g_strdup_printf(_("Exercise %u still needs its points"), i + 1);
  }
  if (learner->pauses > 0 && exam->has_clock)
    return g_strdup_printf(sb_ngettext("The clock was stopped %u time",
                                       "The clock was stopped %u times", learner->pauses),
                           learner->pauses);
  return remark_on_greatest_loss(learner, exam);
}

/* Nothing is said if all have their points. */
void sb_results_say_unmarked(const SbResults *results, const SbExam *exam, SbExplanation *words)
{
  guint count = 0;
  for (guint i = 0; i < results->learners->len; i++) {
    const SbLearner *learner = sb_results_learner(results, i);
    for (guint item = 0; learner->has_handed_in && item < results->n_items; item++)
      count += isnan(sb_result_points(&learner->results[item], exam)) != 0;
  }
  if (count > 0)
    sb_explanation_say(words,
                       sb_ngettext("%u answer still needs its points.",
                                   "%u answers still need their points.", count),
                       count);
}

/* Of one variant or, with G_MAXUINT32, of all, rounded to a tenth. */
static double mean_of(const SbResults *results, const SbExam *exam, guint32 variant, guint *count)
{
  double sum = 0;
  *count = 0;
  for (guint i = 0; i < results->learners->len; i++) {
    const SbLearner *learner = sb_results_learner(results, i);
    if (learner->has_handed_in && (variant == G_MAXUINT32 || learner->variant == variant)) {
      sum += sb_learner_total(learner, exam);
      (*count)++;
    }
  }
  return round(10 * sum / MAX(*count, 1)) / 10;
}

/* They show whether one group had the harder problems. */
static void say_means_of_groups(const SbResults *results, const SbExam *exam, guint n_learners,
                                SbExplanation *words)
{
  g_autoptr(GString) means = g_string_new(NULL);
  for (guint32 variant = 0; variant < exam->n_variants; variant++) {
    guint count = 0;
    double mean = mean_of(results, exam, variant, &count);
    if (count > 0 && count < n_learners)
      g_string_append_printf(means, "%s%c\u00a0(%s)", means->len > 0 ? ", " : "", 'A' + variant,
                             SB_SHOW(mean));
  }
  if (means->len > 0)
    sb_explanation_say(words, _("Mean by group: %s."), means->str);
}

char *sb_results_describe(const SbResults *results, const SbExam *exam)
{
  guint count = 0;
  g_autofree char *mean =
      sb_score_describe(mean_of(results, exam, G_MAXUINT32, &count), results->max_total);
  g_autoptr(SbExplanation) words = sb_explanation_new();
  if (exam->grouping == SB_VARIANTS_GROUPS)
    sb_explanation_say(
        words, sb_ngettext("%u learner has handed in.", "%u learners have handed in.", count),
        count);
  else
    sb_explanation_say(words,
                       sb_ngettext("%u of %u has handed in.", "%u of %u have handed in.", count),
                       count, results->learners->len);
  if (count > 0)
    sb_explanation_say(words, _("The mean is %s."), mean);
  if (exam->grouping == SB_VARIANTS_GROUPS)
    say_means_of_groups(results, exam, count, words);
  sb_results_say_unmarked(results, exam, words);
  return g_strdup(words->text->str);
}
