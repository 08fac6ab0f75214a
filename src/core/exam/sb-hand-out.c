#include "sb-hand-out.h"

#include "sb-document-file.h"
#include "sb-entering.h"
#include "sb-error.h"
#include "sb-exam-file.h"
#include "sb-save.h"
#include "sb-score.h"
#include "sb-text.h"

#include <string.h>

#define HEAD SB_HAND_OUT_HEAD
#define TITLE_CHARACTERS 40

static SbHandOut *hand_out_of(SbExam *exam)
{
  SbHandOut hand_out = {exam, g_ptr_array_new_with_free_func(g_free),
                        g_ptr_array_new_with_free_func(g_free)};
  return g_memdup2(&hand_out, sizeof hand_out);
}

void sb_hand_out_free(SbHandOut *hand_out)
{
  sb_exam_free(hand_out->exam);
  g_ptr_array_unref(hand_out->keys);
  g_ptr_array_unref(hand_out->texts);
  g_free(hand_out->name);
  g_free(hand_out);
}

const SbDocument *sb_hand_out_document(const SbHandOut *hand_out, guint index)
{
  const GPtrArray *variants = sb_exam_item(hand_out->exam, index)->variants;
  return variants->len > 0 ? variants->pdata[0] : NULL;
}

void sb_hand_out_put(SbHandOut *hand_out, guint index, const SbDocument *answered)
{
  SbExamItem *item = sb_exam_item(hand_out->exam, index);
  SbDocument *document = sb_document_copy(answered);
  document->style = SB_STYLE_EXAM;
  document->is_sealed = TRUE;
  memcpy(document->points, item->points, sizeof document->points);
  sb_exam_item_forget(item);
  g_ptr_array_add(item->variants, document);
}

/* An answer that is a rearranged problem could not be marked against the teacher's copy. */
static gboolean check_askable(const SbDocument *document, GError **error)
{
  g_autoptr(SbMarking) marking = sb_marking_new(document, NULL, error);
  if (marking != NULL && marking->fields->len == 0)
    g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT,
                        _("Reordering a tree can only be set on paper."));
  return marking != NULL && marking->fields->len > 0;
}

SbHandOut *sb_hand_out_new(const SbExam *exam, guint32 variant, GError **error)
{
  g_autoptr(SbHandOut) hand_out = hand_out_of(sb_exam_copy(exam));
  hand_out->variant = variant;
  hand_out->is_addressed = exam->names != NULL;
  hand_out->name = g_strdup(exam->names != NULL ? exam->names[variant] : "");
  sb_exam_set_count(hand_out->exam, SB_VARIANTS_NUMBERED, 1);

  for (guint i = 0; i < exam->items->len; i++) {
    const SbExamItem *item = sb_exam_item(exam, i);
    g_ptr_array_add(hand_out->keys, sb_exam_question_key(item, variant));
    g_ptr_array_add(hand_out->texts, g_strdup(""));
    if (item->topic == NULL)
      continue;
    g_autoptr(SbDocument) posed = sb_document_as_posed(item->variants->pdata[variant]);
    if (!check_askable(posed, error)) {
      g_prefix_error(error, _("Exercise %u: %s"), i + 1, "");
      return NULL;
    }
    sb_hand_out_put(hand_out, i, posed);
  }
  return g_steal_pointer(&hand_out);
}

SbItemStanding sb_hand_out_standing(const SbHandOut *hand_out, guint index)
{
  const SbDocument *document = sb_hand_out_document(hand_out, index);
  if (document == NULL) {
    gboolean is_begun = *(const char *)hand_out->texts->pdata[index] != '\0';
    return (SbItemStanding){is_begun, sb_exam_item(hand_out->exam, index)->points[0],
                            .words = is_begun ? _("Answered") : _("Not begun")};
  }

  gboolean shows_marks = sb_hand_out_shows_marks(hand_out);
  g_autoptr(SbDocument) shown =
      shows_marks ? sb_document_as_checked(document) : sb_document_ref(document);
  g_autoptr(SbMarking) marking = sb_marking_new(shown, NULL, NULL);
  SbItemStanding standing = {marking->is_begun, sb_blank_points(marking->blank)};
  for (guint part = 0; part < marking->blank->parts->len; part++) {
    standing.lacks_a_part |= !sb_score_of_part(marking, part).is_begun;
  }
  /* Whether a part is complete would be a hint. */
  standing.words =
      standing.lacks_a_part ? _("Some parts have no answers yet") : _("Every part has answers");
  if (shows_marks) {
    standing.points = sb_score(marking).points;
    standing.mistake =
        marking->first_mistake != NULL ? sb_marking_ask(marking, marking->first_mistake->at) : NULL;
    if (standing.mistake == NULL)
      standing.words = _("Everything is right.");
    else if (sb_score_went_wrong(marking, marking->first_mistake))
      standing.words = _(standing.mistake->mistake);
    else
      standing.words = _("Not finished");
  }
  if (!standing.is_begun)
    standing.words = _("Not begun");
  return standing;
}

gboolean sb_hand_out_is_saved_form(const char *text)
{
  return sb_text_has_head(text, HEAD);
}

char *sb_hand_out_answers_group(guint index)
{
  return g_strdup_printf("Answers %u", index + 1);
}

char *sb_hand_out_write(const SbHandOut *hand_out)
{
  const SbExam *exam = hand_out->exam;
  g_autoptr(GKeyFile) file = g_key_file_new();
  sb_exam_write_header(exam, file, HEAD);
  g_key_file_set_uint64(file, HEAD, "exercises", exam->items->len);
  g_key_file_set_uint64(file, HEAD, "variant", hand_out->variant + 1);
  g_key_file_set_string(file, HEAD, "name", hand_out->name);
  g_key_file_set_boolean(file, HEAD, "addressed", hand_out->is_addressed);
  if (hand_out->is_mock)
    g_key_file_set_boolean(file, HEAD, "mock", TRUE);
  g_key_file_set_boolean(file, HEAD, "handed-in", hand_out->is_final);
  g_key_file_set_uint64(file, HEAD, "used", hand_out->seconds);
  g_key_file_set_uint64(file, HEAD, "pauses", hand_out->pauses);
  if (hand_out->seconds > 0)
    g_key_file_set_int64(file, HEAD, "saved", g_get_real_time() / G_USEC_PER_SEC);

  for (guint i = 0; i < exam->items->len; i++) {
    const SbExamItem *item = sb_exam_item(exam, i);
    const SbDocument *document = sb_hand_out_document(hand_out, i);
    const char *text = hand_out->texts->pdata[i];
    g_autofree char *group = sb_exam_item_group(i);
    g_autofree char *answers = sb_hand_out_answers_group(i);
    g_key_file_set_string(file, group, "id", hand_out->keys->pdata[i]);
    sb_exam_write_question(item, document, file, group);
    if (document != NULL)
      sb_answers_write(document->answers[SB_STYLE_EXAM], item->topic->practice->asks, file,
                       answers);
    else if (text[0] != '\0')
      g_key_file_set_string(file, answers, "text", text);
  }
  /* By this a file that was cut short is known. */
  g_key_file_set_boolean(file, "End", "complete", TRUE);
  return g_key_file_to_data(file, NULL, NULL);
}

static gboolean read_exercise(SbHandOut *hand_out, GKeyFile *file, const SbTopic *const *topics,
                              GError **error)
{
  guint index = hand_out->exam->items->len;
  g_autofree char *group = sb_exam_item_group(index);
  g_autofree char *answers = sb_hand_out_answers_group(index);
  const SbExamItem *item = sb_exam_read_question(hand_out->exam, file, group, topics, error);
  if (item == NULL)
    return FALSE;
  g_ptr_array_add(hand_out->keys, sb_key_file_text(file, group, "id"));
  g_ptr_array_add(hand_out->texts, sb_key_file_text(file, answers, "text"));
  if (item->topic == NULL)
    return TRUE;

  g_autoptr(SbDocument) document = sb_document_copy(item->own);
  document->options = item->options;
  if (!check_askable(document, error) ||
      !sb_answers_read(&document->answers[SB_STYLE_EXAM], item->topic->practice->asks, file,
                       answers, error))
    return FALSE;
  sb_hand_out_put(hand_out, index, document);
  return TRUE;
}

SbHandOut *sb_hand_out_read(const char *text, const SbTopic *const *topics, GError **error)
{
  g_autoptr(GKeyFile) file = sb_key_file_read(text, error);
  g_autoptr(SbHandOut) hand_out = hand_out_of(sb_exam_new());
  if (file == NULL || !sb_exam_read_header(hand_out->exam, file, HEAD, error))
    return NULL;

  guint64 variant = g_key_file_get_uint64(file, HEAD, "variant", NULL);
  guint64 used = g_key_file_get_uint64(file, HEAD, "used", NULL);
  guint64 count = g_key_file_get_uint64(file, HEAD, "exercises", NULL);
  hand_out->variant = (guint32)CLAMP(variant, 1, SB_MAX_VARIANTS) - 1;
  hand_out->seconds = (guint)MIN(used, G_MAXINT);
  hand_out->pauses = (guint)MIN(g_key_file_get_uint64(file, HEAD, "pauses", NULL), G_MAXINT);
  hand_out->name = sb_key_file_text(file, HEAD, "name");
  hand_out->is_addressed = g_key_file_get_boolean(file, HEAD, "addressed", NULL);
  hand_out->is_mock = g_key_file_get_boolean(file, HEAD, "mock", NULL);
  hand_out->is_final = g_key_file_get_boolean(file, HEAD, "handed-in", NULL);
  while (hand_out->exam->items->len < MAX(count, 1)) {
    if (!read_exercise(hand_out, file, topics, error))
      return NULL;
  }
  return g_steal_pointer(&hand_out);
}

char *sb_exam_file_name(const SbExam *exam, const char *learner)
{
  SbVoice before = sb_voice_switch(exam->voice);
  g_autofree char *title = sb_text_shorten(sb_exam_title(exam), -1, TITLE_CHARACTERS);
  sb_voice_switch(before);
  return learner[0] != '\0' ? g_strdup_printf("%s – %s", title, learner) : g_steal_pointer(&title);
}

static gboolean solve(SbHandOut *hand_out, GError **error)
{
  for (guint i = 0; i < hand_out->exam->items->len; i++) {
    const SbDocument *document = sb_hand_out_document(hand_out, i);
    if (document == NULL) {
      g_free(hand_out->texts->pdata[i]);
      hand_out->texts->pdata[i] = g_strdup(sb_exam_item(hand_out->exam, i)->model_answer);
      continue;
    }
    g_autoptr(SbDocument) solved = sb_document_as_solved(document, NULL, error);
    if (solved == NULL)
      return FALSE;
    sb_hand_out_put(hand_out, i, solved);
  }
  hand_out->is_final = TRUE;
  return TRUE;
}

/* All are made before any is written, so that a fault leaves no half of a class. */
gboolean sb_exam_hand_out(const SbExam *exam, const char *folder, gboolean is_solved,
                          SbProgress *progress, GError **error)
{
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  for (guint32 variant = 0; variant < exam->n_variants; variant++) {
    g_autoptr(SbHandOut) hand_out = sb_hand_out_new(exam, variant, error);
    if (hand_out == NULL || (is_solved && !solve(hand_out, error)) ||
        !sb_progress_report(progress, (double)variant / exam->n_variants, error))
      return FALSE;
    g_ptr_array_add(texts, sb_hand_out_write(hand_out));
  }
  if (!sb_save_make_folder(folder, error))
    return FALSE;

  for (guint32 variant = 0; variant < exam->n_variants; variant++) {
    SbVoice before = sb_voice_switch(exam->voice);
    g_autofree char *learner = sb_exam_variant_name(exam, variant);
    sb_voice_switch(before);
    g_autofree char *name = sb_exam_file_name(exam, learner);
    g_autofree char *path = sb_save_free_path(folder, name, SB_DOCUMENT_ENDING);
    if (!sb_save_text(path, texts->pdata[variant], error))
      return FALSE;
  }
  return TRUE;
}
