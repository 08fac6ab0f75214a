#include "sb-exam-file.h"

#include "sb-document-file.h"
#include "sb-error.h"
#include "sb-generator.h"

#include <math.h>

#define HEAD "Spielbaum Exam"
#define WORKSHEET "Worksheet"
#define POINTS "Points"
#define COMMENTS "Comments"

static const char *const groupings[SB_N_GROUPINGS] = {"numbered", "groups", "named"};

gboolean sb_exam_is_saved_form(const char *text)
{
  return sb_text_has_head(text, HEAD) || g_str_has_prefix(text, "[" WORKSHEET "]\nformat=");
}

char *sb_exam_item_group(guint index)
{
  return g_strdup_printf("Exercise %u", index + 1);
}

char *sb_key_file_text(GKeyFile *file, const char *group, const char *key)
{
  char *text = g_key_file_get_string(file, group, key, NULL);
  return text != NULL ? text : g_strdup("");
}

gpointer sb_key_file_refuse(const char *group, const char *key, GError **error)
{
  g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
              _("The file is damaged: under [%s], the entry “%s” is missing or unreadable."), group,
              key);
  return NULL;
}

static guint get_count(GKeyFile *file, const char *group, const char *key, guint most)
{
  guint64 count = g_key_file_get_uint64(file, group, key, NULL);
  return (guint)MIN(count, most);
}

static void read_text(char **text, GKeyFile *file, const char *group, const char *key)
{
  g_free(*text);
  *text = sb_key_file_text(file, group, key);
}

void sb_exam_write_header(const SbExam *exam, GKeyFile *file, const char *group)
{
  g_key_file_set_integer(file, group, "format", SB_EXAM_VERSION);
  g_key_file_set_string(file, group, "exam", exam->id);
  g_key_file_set_string(file, group, "title", exam->title);
  g_key_file_set_string(file, group, "class", exam->class_name);
  g_key_file_set_string(file, group, "aids", exam->aids);
  g_key_file_set_uint64(file, group, "minutes", exam->minutes);
  g_key_file_set_boolean(file, group, "clock", exam->has_clock);
  g_key_file_set_boolean(file, group, "grade", exam->has_grade);
  g_key_file_set_boolean(file, group, "formal", exam->voice.is_formal);
  g_key_file_set_boolean(file, group, "ss", exam->voice.writes_ss);
}

gboolean sb_exam_read_header(SbExam *exam, GKeyFile *file, const char *group, GError **error)
{
  gint version = g_key_file_get_integer(file, group, "format", NULL);
  if (version > SB_EXAM_VERSION) {
    g_set_error_literal(error, SB_ERROR, SB_ERROR_VERSION,
                        _("The file comes from a newer Spielbaum. Open it with that."));
    return FALSE;
  }
  if (version < 1)
    return sb_key_file_refuse(group, "format", error) != NULL;

  if (g_key_file_has_key(file, group, "exam", NULL))
    read_text(&exam->id, file, group, "exam");
  read_text(&exam->title, file, group, "title");
  read_text(&exam->class_name, file, group, "class");
  read_text(&exam->aids, file, group, "aids");
  exam->minutes = get_count(file, group, "minutes", SB_MAX_MINUTES);
  exam->has_clock = g_key_file_get_boolean(file, group, "clock", NULL);
  exam->has_grade = g_key_file_get_boolean(file, group, "grade", NULL);
  exam->voice.is_formal = g_key_file_get_boolean(file, group, "formal", NULL);
  exam->voice.writes_ss = g_key_file_get_boolean(file, group, "ss", NULL);
  return TRUE;
}

/* Without its code, from which a reader would draw the problem again. */
static void write_document(const SbDocument *document, GKeyFile *file, const char *group,
                           const char *key)
{
  g_autoptr(SbDocument) bare =
      sb_document_with_problem(document, sb_problem_ref(document->problem));
  g_autofree char *text = sb_document_write(bare);
  g_key_file_set_string(file, group, key, text);
}

static SbDocument *read_document(GKeyFile *file, const char *group, const char *key,
                                 const SbTopic *const *topics, GError **error)
{
  g_autofree char *text = sb_key_file_text(file, group, key);
  if (!sb_document_is_saved_form(text))
    return sb_key_file_refuse(group, key, error);
  return sb_document_read(text, topics, NULL, NULL, &(SbReading){0}, error);
}

void sb_exam_write_question(const SbExamItem *item, const SbDocument *document, GKeyFile *file,
                            const char *group)
{
  gint points[SB_MAX_PARTS];
  gsize count = 0;
  for (gsize i = 0; i < SB_MAX_PARTS; i++) {
    points[i] = item->points[i];
    count = points[i] > 0 ? i + 1 : count;
  }
  if (count > 0)
    g_key_file_set_integer_list(file, group, "points", points, count);
  if (document != NULL) {
    write_document(document, file, group, "document");
    return;
  }
  g_key_file_set_string(file, group, "question", item->question);
  g_key_file_set_uint64(file, group, "lines", item->lines);
}

SbExamItem *sb_exam_read_question(SbExam *exam, GKeyFile *file, const char *group,
                                  const SbTopic *const *topics, GError **error)
{
  if (exam->items->len == SB_MAX_EXAM_ITEMS) {
    g_set_error(error, SB_ERROR, SB_ERROR_LIMIT, _("An exam can have at most %d exercises."),
                SB_MAX_EXAM_ITEMS);
    return NULL;
  }
  SbExamItem *item = NULL;
  if (g_key_file_has_key(file, group, "question", NULL)) {
    item = sb_exam_add(exam, NULL, NULL, NULL);
    read_text(&item->question, file, group, "question");
    item->lines = get_count(file, group, "lines", SB_MAX_ROOM_LINES);
  } else {
    g_autoptr(SbDocument) document = read_document(file, group, "document", topics, error);
    if (document == NULL)
      return NULL;
    item = sb_exam_add(exam, document->problem->topic, &document->options, document);
  }

  gsize count = 0;
  g_autofree gint *points = g_key_file_get_integer_list(file, group, "points", &count, NULL);
  for (gsize i = 0; points != NULL && i < MIN(count, SB_MAX_PARTS); i++)
    item->points[i] = (guint8)CLAMP(points[i], item->topic == NULL, SB_MAX_PART_POINTS);
  return item;
}

static void write_item(const SbExamItem *item, GKeyFile *file, const char *group)
{
  g_key_file_set_uint64(file, group, "id", item->id);
  if (item->topic == NULL) {
    sb_exam_write_question(item, NULL, file, group);
    g_key_file_set_string(file, group, "model-answer", item->model_answer);
    return;
  }

  /* An example carries the options of what is generated. */
  g_autoptr(SbDocument) model =
      item->own != NULL ? sb_document_copy(item->own)
                        : sb_document_from_example(item->topic, item->topic->examples, NULL);
  model->options = item->options;
  sb_exam_write_question(item, model, file, group);
  g_key_file_set_boolean(file, group, "own", item->own != NULL);
  g_key_file_set_boolean(file, group, "varies", item->varies);
  g_key_file_set_uint64(file, group, "seed", item->seed);
  g_key_file_set_uint64(file, group, "generator", item->generator);
  for (guint i = 0; i < item->variants->len; i++) {
    const SbDocument *document = item->variants->pdata[i];
    g_autofree char *key = g_strdup_printf("variant.%u", i + 1);
    g_autofree char *draw = g_strdup_printf("draw.%u", i + 1);
    if (document != NULL)
      write_document(document, file, group, key);
    if (document != NULL && document->origin != NULL)
      g_key_file_set_uint64(file, group, draw, document->origin->variant);
  }
}

static void write_hand_in(const SbHandIn *hand_in, GKeyFile *file, const char *group)
{
  g_key_file_set_string(file, group, "name", hand_in->name);
  g_key_file_set_uint64(file, group, "variant", hand_in->variant + 1);
  g_key_file_set_string(file, group, "file", hand_in->file);
  g_key_file_set_boolean(file, group, "final", hand_in->is_final);
  g_key_file_set_int64(file, group, "time", hand_in->time);
  g_key_file_set_uint64(file, group, "pauses", hand_in->pauses);
  g_key_file_set_string(file, group, "answers", hand_in->answers);
}

static void write_points(gpointer key, gpointer points, gpointer file)
{
  g_key_file_set_double(file, POINTS, key, *(const double *)points);
}

static void write_comment(gpointer key, gpointer text, gpointer file)
{
  g_key_file_set_string(file, COMMENTS, key, text);
}

char *sb_exam_write(const SbExam *exam)
{
  g_autoptr(GKeyFile) file = g_key_file_new();
  sb_exam_write_header(exam, file, HEAD);
  g_key_file_set_boolean(file, HEAD, "hides-codes", !exam->prints_codes);
  g_key_file_set_string(file, HEAD, "language", sb_language_code(exam->voice.language));
  g_key_file_set_string(file, HEAD, "grouping", groupings[exam->grouping]);
  g_key_file_set_uint64(file, HEAD, "variants", exam->n_variants);
  if (exam->names != NULL)
    g_key_file_set_string_list(file, HEAD, "names", (const char *const *)exam->names,
                               exam->n_variants);
  g_key_file_set_boolean(file, HEAD, "handed-out", exam->is_handed_out);
  g_key_file_set_uint64(file, HEAD, "last-id", exam->last_item_id);
  g_key_file_set_uint64(file, HEAD, "exercises", exam->items->len);

  for (guint i = 0; i < exam->items->len; i++) {
    g_autofree char *group = sb_exam_item_group(i);
    write_item(sb_exam_item(exam, i), file, group);
  }
  for (guint i = 0; i < exam->hand_ins->len; i++) {
    g_autofree char *group = g_strdup_printf("Hand-In %u", i + 1);
    write_hand_in(exam->hand_ins->pdata[i], file, group);
  }
  g_hash_table_foreach(exam->given_points, write_points, file);
  g_hash_table_foreach(exam->comments, write_comment, file);
  return g_key_file_to_data(file, NULL, NULL);
}

static gboolean read_variants(SbExamItem *item, guint32 count, GKeyFile *file, const char *group,
                              GError **error)
{
  const SbTopic *const topics[] = {item->topic, NULL};
  for (guint32 i = 0; i < count; i++) {
    g_autofree char *key = g_strdup_printf("variant.%u", i + 1);
    g_autofree char *draw = g_strdup_printf("draw.%u", i + 1);
    SbDocument *document = NULL;
    if (g_key_file_has_key(file, group, key, NULL)) {
      document = read_document(file, group, key, topics, error);
      if (document == NULL)
        return FALSE;
    }
    if (document != NULL && g_key_file_has_key(file, group, draw, NULL)) {
      SbOrigin origin = {item->seed, get_count(file, group, draw, G_MAXINT), item->options,
                         document->options, item->generator};
      g_free(document->origin);
      document->origin = g_memdup2(&origin, sizeof origin);
    }
    g_ptr_array_add(item->variants, document);
  }
  return TRUE;
}

static gboolean read_items(SbExam *exam, GKeyFile *file, const SbTopic *const *topics,
                           GError **error)
{
  for (;;) {
    g_autofree char *group = sb_exam_item_group(exam->items->len);
    if (!g_key_file_has_group(file, group))
      return TRUE;
    SbExamItem *item = sb_exam_read_question(exam, file, group, topics, error);
    if (item == NULL)
      return FALSE;

    if (g_key_file_has_key(file, group, "id", NULL))
      item->id = get_count(file, group, "id", G_MAXINT);
    read_text(&item->model_answer, file, group, "model-answer");
    if (!g_key_file_get_boolean(file, group, "own", NULL))
      g_clear_pointer(&item->own, sb_document_unref);
    item->varies = g_key_file_get_boolean(file, group, "varies", NULL);
    item->seed = g_key_file_get_uint64(file, group, "seed", NULL);
    item->generator = MAX(get_count(file, group, "generator", SB_NEWEST_GENERATOR), 1);
    if (item->topic != NULL && !read_variants(item, exam->n_variants, file, group, error))
      return FALSE;
  }
}

static void read_marks(SbExam *exam, GKeyFile *file)
{
  for (;;) {
    g_autofree char *group = g_strdup_printf("Hand-In %u", exam->hand_ins->len + 1);
    if (!g_key_file_has_group(file, group))
      break;
    SbHandIn *hand_in = sb_hand_in_new();
    *hand_in = (SbHandIn){sb_key_file_text(file, group, "name"),
                          get_count(file, group, "variant", SB_MAX_VARIANTS) - 1,
                          sb_key_file_text(file, group, "file"),
                          g_key_file_get_boolean(file, group, "final", NULL),
                          g_key_file_get_int64(file, group, "time", NULL),
                          sb_key_file_text(file, group, "answers"),
                          get_count(file, group, "pauses", G_MAXINT)};
    g_ptr_array_add(exam->hand_ins, hand_in);
  }

  g_auto(GStrv) keys = g_key_file_get_keys(file, POINTS, NULL, NULL);
  for (char **key = keys; key != NULL && *key != NULL; key++) {
    double points = g_key_file_get_double(file, POINTS, *key, NULL);
    if (isfinite(points) && points >= 0)
      g_hash_table_insert(exam->given_points, g_strdup(*key), g_memdup2(&points, sizeof points));
  }
  g_auto(GStrv) commented = g_key_file_get_keys(file, COMMENTS, NULL, NULL);
  for (char **key = commented; key != NULL && *key != NULL; key++) {
    g_autofree char *text = sb_key_file_text(file, COMMENTS, *key);
    sb_exam_set_comment(exam, *key, text);
  }
}

static void read_variant_names(SbExam *exam, GKeyFile *file, const char *head)
{
  g_autofree char *grouping = sb_key_file_text(file, head, "grouping");
  g_auto(GStrv) names = g_key_file_get_string_list(file, head, "names", NULL, NULL);
  gboolean has_groups = g_str_equal(grouping, groupings[SB_VARIANTS_GROUPS]);
  guint count = get_count(file, head, "variants", has_groups ? SB_MAX_GROUPS : SB_MAX_VARIANTS);
  if (names != NULL && count > 0 && g_strv_length(names) == count)
    sb_exam_set_names(exam, (const char *const *)names);
  else
    sb_exam_set_count(exam, has_groups ? SB_VARIANTS_GROUPS : SB_VARIANTS_NUMBERED, MAX(count, 1));
}

SbExam *sb_exam_read(const char *text, const SbTopic *const *topics, GError **error)
{
  if (!sb_exam_is_saved_form(text)) {
    g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT, _("This file is not an exam."));
    return NULL;
  }
  gboolean is_worksheet = !sb_text_has_head(text, HEAD);
  const char *head = is_worksheet ? WORKSHEET : HEAD;
  g_autoptr(GKeyFile) file = sb_key_file_read(text, error);
  g_autoptr(SbExam) exam = sb_exam_new();
  if (file == NULL || !sb_exam_read_header(exam, file, head, error))
    return NULL;

  g_autofree char *language = sb_key_file_text(file, head, "language");
  sb_language_from_code(language, &exam->voice.language);
  exam->prints_codes = !g_key_file_get_boolean(file, head, "hides-codes", NULL);
  read_variant_names(exam, file, head);
  if (!read_items(exam, file, topics, error))
    return NULL;

  if (is_worksheet) {
    sb_exam_seed(exam, g_key_file_get_uint64(file, head, "seed", NULL),
                 MAX(get_count(file, head, "generator", SB_NEWEST_GENERATOR), 1));
    return g_steal_pointer(&exam);
  }
  if (get_count(file, head, "exercises", G_MAXINT) != exam->items->len) {
    g_autofree char *group = sb_exam_item_group(exam->items->len);
    return sb_key_file_refuse(group, "document", error);
  }
  exam->last_item_id = MAX(exam->last_item_id, get_count(file, head, "last-id", G_MAXINT));
  exam->is_handed_out = g_key_file_get_boolean(file, head, "handed-out", NULL);
  read_marks(exam, file);
  return g_steal_pointer(&exam);
}
