#include "sb-exam.h"

#include "sb-document-file.h"
#include "sb-entering.h"
#include "sb-error.h"
#include "sb-exercise.h"
#include "sb-score.h"
#include "sb-text.h"

#include <string.h>

#define MAX_REPEATS 50
#define EVENING_TRIES 10
#define TOLERATED_GAIN 0.3
#define SAME_TURN 240 /* variants apart: a multiple of the usual numbers of kinds */
#define FEWEST_TO_REPEAT 6
#define DERIVED_SEEDS (1 << 24) /* few enough for short codes */
#define FREE_TRIES 60
#define KEY_LENGTH 16

SbHandIn *sb_hand_in_new(void)
{
  return g_atomic_rc_box_new0(SbHandIn);
}

static void clear_hand_in(gpointer data)
{
  SbHandIn *hand_in = data;
  g_free(hand_in->name);
  g_free(hand_in->file);
  g_free(hand_in->answers);
}

void sb_hand_in_unref(SbHandIn *hand_in)
{
  g_atomic_rc_box_release_full(hand_in, clear_hand_in);
}

static void unref_if_set(gpointer document)
{
  if (document != NULL)
    sb_document_unref(document);
}

static gpointer ref_if_set(gconstpointer document, gpointer data G_GNUC_UNUSED)
{
  return document != NULL ? sb_document_ref(document) : NULL;
}

static void clear_item(gpointer data)
{
  SbExamItem *item = data;
  unref_if_set(item->own);
  g_ptr_array_unref(item->variants);
  g_free(item->question);
  g_free(item->model_answer);
}

SbExam *sb_exam_new(void)
{
  SbExam *exam = g_new(SbExam, 1);
  *exam = (SbExam){g_uuid_string_random(),
                   g_strdup(""),
                   g_strdup(""),
                   g_strdup(""),
                   .has_grade = TRUE,
                   .voice = {sb_language_current()},
                   .n_variants = 1,
                   .items = g_array_new(FALSE, FALSE, sizeof(SbExamItem)),
                   .hand_ins = g_ptr_array_new_with_free_func((GDestroyNotify)sb_hand_in_unref),
                   .given_points = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                   .comments = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  g_array_set_clear_func(exam->items, clear_item);
  return exam;
}

static void copy_points(gpointer key, gpointer points, gpointer table)
{
  g_hash_table_insert(table, g_strdup(key), g_memdup2(points, sizeof(double)));
}

static void copy_comment(gpointer key, gpointer text, gpointer exam)
{
  sb_exam_set_comment(exam, key, text);
}

SbExam *sb_exam_copy(const SbExam *exam)
{
  SbExam *copy = sb_exam_new();
  SbExam empty = *copy;
  *copy = *exam;
  copy->items = empty.items;
  copy->hand_ins = empty.hand_ins;
  copy->given_points = empty.given_points;
  copy->comments = empty.comments;
  copy->names = g_strdupv(exam->names);
  char *const unused[] = {empty.id, empty.title, empty.class_name, empty.aids};
  char **texts[] = {&copy->id, &copy->title, &copy->class_name, &copy->aids};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_free(unused[i]);
    *texts[i] = g_strdup(*texts[i]);
  }

  for (guint i = 0; i < exam->items->len; i++) {
    SbExamItem item = *sb_exam_item(exam, i);
    item.own = ref_if_set(item.own, NULL);
    item.variants = g_ptr_array_copy(item.variants, ref_if_set, NULL);
    item.question = g_strdup(item.question);
    item.model_answer = g_strdup(item.model_answer);
    g_array_append_val(copy->items, item);
  }
  for (guint i = 0; i < exam->hand_ins->len; i++)
    g_ptr_array_add(copy->hand_ins, g_atomic_rc_box_acquire(exam->hand_ins->pdata[i]));
  g_hash_table_foreach(exam->given_points, copy_points, copy->given_points);
  g_hash_table_foreach(exam->comments, copy_comment, copy);
  return copy;
}

void sb_exam_free(SbExam *exam)
{
  g_free(exam->id);
  g_free(exam->title);
  g_free(exam->class_name);
  g_free(exam->aids);
  g_strfreev(exam->names);
  g_array_unref(exam->items);
  g_ptr_array_unref(exam->hand_ins);
  g_hash_table_unref(exam->given_points);
  g_hash_table_unref(exam->comments);
  g_free(exam);
}

const char *sb_exam_comment(const SbExam *exam, const char *key)
{
  const char *text = g_hash_table_lookup(exam->comments, key);
  return text != NULL ? text : "";
}

void sb_exam_set_comment(SbExam *exam, const char *key, const char *text)
{
  if (text[0] == '\0')
    g_hash_table_remove(exam->comments, key);
  else
    g_hash_table_insert(exam->comments, g_strdup(key),
                        sb_text_shorten(text, -1, SB_MAX_COMMENT_CHARACTERS));
}

SbExamItem *sb_exam_add(SbExam *exam, const SbTopic *topic, const SbOptions *options,
                        const SbDocument *own)
{
  SbExamItem item = {++exam->last_item_id,
                     .topic = topic,
                     .seed = sb_exercise_fresh_seed(),
                     .generator = SB_NEWEST_GENERATOR,
                     .variants = g_ptr_array_new_with_free_func(unref_if_set),
                     .question = g_strdup(""),
                     .model_answer = g_strdup("")};
  if (topic != NULL) {
    item.options = *options;
  } else {
    item.points[0] = 3;
    item.lines = 6;
  }
  if (own != NULL)
    item.own = sb_document_new(sb_problem_ref(own->problem));
  g_array_append_val(exam->items, item);
  return sb_exam_item(exam, exam->items->len - 1);
}

void sb_exam_item_forget(SbExamItem *item)
{
  g_ptr_array_set_size(item->variants, 0);
}

void sb_exam_seed(SbExam *exam, guint64 seed, guint generator)
{
  for (guint i = 0; i < exam->items->len; i++) {
    SbExamItem *item = sb_exam_item(exam, i);
    SbRandom random = sb_draw_first_random(seed, i);
    /* Generator 1 counts on from the seed, so that neighbouring seeds share exercises. */
    item->seed = generator <= 1 || i == 0 ? seed + i : sb_random_next(&random) % DERIVED_SEEDS;
    if (item->topic != NULL)
      item->generator = sb_practice_choose_generator(item->topic, generator);
    sb_exam_item_forget(item);
  }
}

void sb_exam_set_count(SbExam *exam, SbGrouping grouping, guint32 n_variants)
{
  g_return_if_fail(grouping != SB_VARIANTS_NAMED);
  g_clear_pointer(&exam->names, g_strfreev);
  exam->grouping = grouping;
  exam->n_variants = n_variants;
}

/* A name that is corrected stays in its place, and so keeps its problems too. */
static guint32 earlier_place(const SbExam *exam, const char *const *names, guint32 place)
{
  if (exam->names == NULL)
    return place;
  for (guint32 i = 0; i < exam->n_variants; i++) {
    if (g_str_equal(exam->names[i], names[place]))
      return i;
  }
  gboolean is_corrected = place < exam->n_variants && !g_strv_contains(names, exam->names[place]);
  return is_corrected ? place : G_MAXUINT32;
}

void sb_exam_set_names(SbExam *exam, const char *const *names)
{
  guint32 count = g_strv_length((char **)names);
  for (guint i = 0; i < exam->items->len; i++) {
    SbExamItem *item = sb_exam_item(exam, i);
    g_autoptr(GPtrArray) before = item->variants;
    item->variants = g_ptr_array_new_with_free_func(unref_if_set);
    for (guint32 place = 0; place < count; place++) {
      guint32 earlier = earlier_place(exam, names, place);
      g_ptr_array_add(item->variants,
                      earlier < before->len ? ref_if_set(before->pdata[earlier], NULL) : NULL);
    }
  }
  g_strfreev(exam->names);
  exam->names = g_strdupv((char **)names);
  exam->grouping = SB_VARIANTS_NAMED;
  exam->n_variants = count;
}

/* Takes the problem. */
static SbDocument *pose(const SbExamItem *item, SbProblem *problem)
{
  SbDocument *document = sb_document_new(problem);
  document->options = item->options;
  return document;
}

/* How much there is to write, and for how many points; 0 if it cannot be asked. */
static guint64 measure_work(const SbDocument *document)
{
  g_autoptr(SbMarking) marking = sb_marking_new(document, NULL, NULL);
  guint64 answers = 0;
  for (guint i = 0; marking != NULL && i < marking->fields->len; i++) {
    const SbField *field = sb_marking_at(marking, i);
    answers += field->asked && !sb_ask_is_no(sb_marking_ask(marking, field->at), field->expected);
  }
  return marking != NULL ? answers << 16 | sb_blank_points(marking->blank) : 0;
}

/* Numbers in another order are preferred, since their answers cannot be copied. */
static SbDocument *vary_own(const SbExamItem *item, guint32 variant, GHashTable *seen)
{
  SbDocument *own = pose(item, sb_problem_ref(item->own->problem));
  if (!item->varies || item->topic->practice->vary == NULL ||
      g_hash_table_add(seen, sb_document_write_question(own)))
    return own;

  guint64 work = measure_work(own);
  SbRandom random = {item->seed * SB_MAX_VARIANTS + variant};
  for (guint try = 0; work > 0 && try < FREE_TRIES + MAX_REPEATS; try++) {
    SbProblem *problem = item->topic->practice->vary(own->problem, try >= FREE_TRIES, &random);
    g_autoptr(SbDocument) other = problem != NULL ? pose(item, problem) : NULL;
    if (other != NULL && measure_work(other) == work &&
        g_hash_table_add(seen, sb_document_write_question(other))) {
      sb_document_unref(own);
      return g_steal_pointer(&other);
    }
  }
  return own;
}

/* Passes over variants that happen to repeat an earlier one. */
static SbDocument *generate_next(SbExercise *exercise, GHashTable *seen, GError **error)
{
  for (int repeats = 0; repeats < MAX_REPEATS; repeats++) {
    g_autoptr(SbDocument) document = sb_exercise_generate(exercise, NULL, error);
    exercise->variant++;
    /* Where there are fewer problems than learners, they come round again. */
    if (repeats == MAX_REPEATS - 1 && g_hash_table_size(seen) >= FEWEST_TO_REPEAT)
      g_hash_table_remove_all(seen);
    if (document == NULL || g_hash_table_add(seen, sb_document_write_question(document)))
      return g_steal_pointer(&document);
  }
  g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT,
                      _("These settings do not allow that many different variants."));
  return NULL;
}

static guint count_answers(const SbDocument *document)
{
  return (guint)(measure_work(document) >> 16);
}

/* The share of the points that the right answers to `source` would earn in `document`. */
static double gain_by_copying(const SbDocument *document, const SbDocument *source)
{
  g_autoptr(SbMarking) key = sb_marking_new(source, NULL, NULL);
  g_autoptr(SbDocument) exam = sb_document_copy(document);
  if (key == NULL)
    return 0;
  exam->style = SB_STYLE_EXAM;
  g_autoptr(SbDocument) copied = sb_document_with_answers(exam, sb_marking_model_answers(key));
  copied->checked = TRUE;
  g_autoptr(SbMarking) marking = sb_marking_new(copied, NULL, NULL);
  if (marking == NULL || marking->fields->len == 0)
    return 0;
  SbScore score = sb_score(marking);
  return score.points / score.max_points;
}

/* 0 if there is nothing against it. Unequal work weighs more than answers that can be copied. */
static double unfairness(const SbExam *exam, const SbExamItem *item, guint32 variant,
                         const SbDocument *document)
{
  gint model = (gint)count_answers(item->variants->pdata[0]);
  gint excess = ABS((gint)count_answers(document) - model) - MAX(model / 10, 1);
  double gain = exam->grouping == SB_VARIANTS_GROUPS
                    ? gain_by_copying(document, item->variants->pdata[variant - 1])
                    : 0;
  return MAX(excess, 0) + MAX(gain - TOLERATED_GAIN, 0);
}

/* Looks among further variants of the seed for a fairer one. Groups sit next to each other, so what
 * counts is how they compare; a whole class keeps its turns at the kinds of answer. */
static void even_out(const SbExam *exam, SbExamItem *item, guint32 variant, SbExercise exercise,
                     GHashTable *seen)
{
  SbDocument **document = (SbDocument **)&item->variants->pdata[variant];
  double least = unfairness(exam, item, variant, *document);
  exercise.variant = (*document)->origin->variant;
  for (guint try = 0; try < EVENING_TRIES && least > 0; try++) {
    exercise.variant += SAME_TURN + (exam->grouping == SB_VARIANTS_GROUPS);
    g_autoptr(SbDocument) other = sb_exercise_generate(&exercise, NULL, NULL);
    double own = other != NULL ? unfairness(exam, item, variant, other) : least;
    if (own < least && g_hash_table_add(seen, sb_document_write_question(other))) {
      sb_document_unref(*document);
      *document = g_steal_pointer(&other);
      least = own;
    }
  }
}

static gboolean draw_item(SbExam *exam, guint index, SbProgress *progress, GError **error)
{
  SbExamItem *item = sb_exam_item(exam, index);
  SbExercise exercise = {item->topic, item->options, item->seed, .generator = item->generator};
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_ptr_array_set_size(item->variants, (gint)exam->n_variants);
  if (!g_ptr_array_find(item->variants, NULL, NULL))
    return TRUE;

  for (guint32 variant = 0; variant < exam->n_variants; variant++) {
    const SbDocument *drawn = item->variants->pdata[variant];
    if (drawn != NULL)
      g_hash_table_add(seen, sb_document_write_question(drawn));
    if (drawn != NULL && drawn->origin != NULL)
      exercise.variant = MAX(exercise.variant, drawn->origin->variant + 1);
  }
  for (guint32 variant = 0; variant < exam->n_variants; variant++) {
    gpointer *document = &item->variants->pdata[variant];
    if (!sb_progress_report(progress,
                            (index + (double)variant / exam->n_variants) / exam->items->len, error))
      return FALSE;
    if (*document != NULL)
      continue;
    *document =
        item->own != NULL ? vary_own(item, variant, seen) : generate_next(&exercise, seen, error);
    if (*document == NULL)
      return FALSE;
    /* A worksheet keeps the variants that `new` gives, and generator 1 those that it always gave.
     */
    if (variant > 0 && item->own == NULL && exam->has_grade && item->generator > 1)
      even_out(exam, item, variant, exercise, seen);
  }
  return TRUE;
}

gboolean sb_exam_draw(SbExam *exam, SbProgress *progress, GError **error)
{
  for (guint i = 0; i < exam->items->len; i++) {
    if (sb_exam_item(exam, i)->topic != NULL && !draw_item(exam, i, progress, error)) {
      g_prefix_error(error, _("Exercise %u: %s"), i + 1, "");
      return FALSE;
    }
  }
  return TRUE;
}

SbDocument *sb_exam_document(const SbExamItem *item, guint32 variant)
{
  SbDocument *document = sb_document_copy(item->variants->pdata[variant]);
  document->style = SB_STYLE_EXAM;
  memcpy(document->points, item->points, sizeof document->points);
  return document;
}

guint sb_exam_item_points(const SbExamItem *item)
{
  if (item->topic == NULL)
    return item->points[0];
  g_autoptr(SbDocument) document = sb_exam_document(item, 0);
  g_autoptr(SbMarking) marking = sb_marking_new(document, NULL, NULL);
  return marking != NULL ? sb_blank_points(marking->blank) : 0;
}

/* Of the options, only those that a document would hold, so that a new one changes no key. */
char *sb_exam_question_key(const SbExamItem *item, guint32 variant)
{
  g_autoptr(GString) question = g_string_new(sb_number_write_count(item->id).text);
  if (item->topic != NULL) {
    const SbDocument *document = item->variants->pdata[variant];
    g_autoptr(SbDocument) bare = sb_document_as_posed(document);
    g_autofree char *text = sb_document_write(bare);
    g_string_append(question, text);
  }
  char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, question->str, -1);
  key[KEY_LENGTH] = '\0';
  return key;
}

const char *sb_exam_title(const SbExam *exam)
{
  if (exam->title[0] != '\0')
    return exam->title;
  return exam->has_grade ? _("Exam") : _("Worksheet");
}

const char *sb_exam_item_title(const SbExamItem *item)
{
  if (item->topic == NULL)
    return _("Question in Words");
  const SbDocument *first = item->variants->len > 0 ? item->variants->pdata[0] : NULL;
  return first != NULL ? sb_practice_title(first->problem) : _(item->topic->title);
}

char *sb_exam_variant_name(const SbExam *exam, guint32 variant)
{
  if (exam->grouping == SB_VARIANTS_NAMED)
    return g_strdup(exam->names[variant]);
  if (exam->grouping == SB_VARIANTS_GROUPS)
    return g_strdup_printf(_("Group %c"), 'A' + variant);
  return g_strdup_printf(_("Variant %u"), variant + 1);
}

char *sb_exam_describe_terms(const SbExam *exam)
{
  g_autoptr(GPtrArray) terms = g_ptr_array_new_with_free_func(g_free);
  if (exam->class_name[0] != '\0')
    g_ptr_array_add(terms, g_strdup_printf(_("Class: %s"), exam->class_name));
  if (exam->minutes > 0)
    g_ptr_array_add(
        terms, g_strdup_printf(sb_ngettext("Time: %u minute", "Time: %u minutes", exam->minutes),
                               exam->minutes));
  if (exam->aids[0] != '\0')
    g_ptr_array_add(terms, g_strdup_printf(_("Aids: %s"), exam->aids));
  g_ptr_array_add(terms, NULL);
  return g_strjoinv(" · ", (char **)terms->pdata);
}
