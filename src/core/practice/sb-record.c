#include "sb-record.h"

#include "sb-document-file.h"
#include "sb-entering.h"
#include "sb-exercise.h"
#include "sb-save.h"
#include "sb-score.h"

#include <math.h>
#include <string.h>

#define HEAD "Progress"
#define DIGEST_LENGTH 12
#define REMEMBERED 100
#define MOST_FAILURES 3 /* for each topic */
#define WENT_WELL 0.8

GKeyFile *sb_record_load(const char *path, GError **error)
{
  g_autoptr(GKeyFile) record = g_key_file_new();
  if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
    g_key_file_set_integer(record, HEAD, "format", SB_RECORD_VERSION);
  } else if (!g_key_file_load_from_file(record, path, G_KEY_FILE_NONE, NULL) ||
             g_key_file_get_integer(record, HEAD, "format", NULL) != SB_RECORD_VERSION) {
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(
        error, SB_ERROR, SB_ERROR_INPUT,
        _("Progress is not recorded, because “%s” is damaged or comes from a newer Spielbaum."),
        name);
    return NULL;
  }
  return g_steal_pointer(&record);
}

gboolean sb_record_save(GKeyFile *record, const char *path, GError **error)
{
  gsize size = 0;
  g_autofree char *text = g_key_file_to_data(record, &size, NULL);
  return sb_save_file(path, text, size, error);
}

gboolean sb_record_is_finished(const SbMarking *marking)
{
  return marking != NULL && marking->fields->len > 0 && marking->shows_marks &&
         marking->next == NULL;
}

static guint get(GKeyFile *record, const SbTopic *topic, const char *key)
{
  gint count = g_key_file_get_integer(record, topic->name, key, NULL);
  return (guint)MAX(count, 0);
}

static void put(GKeyFile *record, const SbTopic *topic, const char *key, guint count)
{
  g_key_file_set_integer(record, topic->name, key, (gint)MIN(count, G_MAXINT));
}

static void raise_by(GKeyFile *record, const SbTopic *topic, const char *key, guint count)
{
  put(record, topic, key, get(record, topic, key) + count);
}

static char *mistakes_key(const SbAsk *ask)
{
  return g_strconcat("mistakes.", ask->key, NULL);
}

static char *digest_of(const SbDocument *document)
{
  g_autofree char *question = sb_document_write_question(document);
  char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, question, -1);
  digest[DIGEST_LENGTH] = '\0';
  return digest;
}

static gboolean remember(GKeyFile *record, const SbTopic *topic, const char *digest)
{
  g_autofree char *before = g_key_file_get_value(record, topic->name, "recent", NULL);
  if (before != NULL && strstr(before, digest) != NULL)
    return FALSE;
  g_autofree char *recent = g_strdup_printf(
      "%s;%.*s", digest, (REMEMBERED - 1) * (DIGEST_LENGTH + 1), before != NULL ? before : "");
  g_key_file_set_value(record, topic->name, "recent", recent);
  return TRUE;
}

/* Each failure has a group of its own, "redo TOPIC DIGEST". These are its names, the oldest first.
 */
static GPtrArray *failure_groups(GKeyFile *record, const SbTopic *topic)
{
  g_autofree char *prefix = g_strdup_printf("redo %s ", topic->name);
  g_auto(GStrv) all = g_key_file_get_groups(record, NULL);
  GPtrArray *groups = g_ptr_array_new_with_free_func(g_free);
  for (char **group = all; *group != NULL; group++) {
    if (g_str_has_prefix(*group, prefix))
      g_ptr_array_add(groups, g_strdup(*group));
  }
  return groups;
}

static void note_failure(GKeyFile *record, const SbDocument *document, const char *digest,
                         SbScore score)
{
  const SbTopic *topic = document->problem->topic;
  g_autofree char *group = g_strdup_printf("redo %s %s", topic->name, digest);
  g_key_file_remove_group(record, group, NULL);
  if (score.mistakes == 0)
    return;

  g_autoptr(SbDocument) blank = sb_document_as_blank(document);
  blank->style = document->style;
  g_autofree char *text = sb_document_write(blank);
  g_autofree char *code = sb_exercise_code_of(blank);
  g_key_file_set_string(record, group, "document", text);
  if (code != NULL)
    g_key_file_set_string(record, group, "code", code);
  g_key_file_set_double(record, group, "points", score.points);
  g_key_file_set_integer(record, group, "max-points", (gint)score.max_points);

  g_autoptr(GPtrArray) groups = failure_groups(record, topic);
  if (groups->len > MOST_FAILURES)
    g_key_file_remove_group(record, groups->pdata[0], NULL);
}

static void clear_failure(gpointer data)
{
  g_free(((SbFailure *)data)->document);
  g_free(((SbFailure *)data)->code);
}

GArray *sb_record_failures(GKeyFile *record, const SbTopic *topic)
{
  g_autoptr(GPtrArray) groups = failure_groups(record, topic);
  GArray *failures = g_array_new(FALSE, FALSE, sizeof(SbFailure));
  g_array_set_clear_func(failures, clear_failure);
  for (guint i = groups->len; i-- > 0;) {
    const char *group = groups->pdata[i];
    SbFailure failure = {g_key_file_get_string(record, group, "document", NULL)};
    if (failure.document == NULL)
      continue;
    failure.code = g_key_file_get_string(record, group, "code", NULL);
    failure.points = g_key_file_get_double(record, group, "points", NULL);
    failure.max_points = (guint)g_key_file_get_integer(record, group, "max-points", NULL);
    g_array_append_val(failures, failure);
  }
  return failures;
}

/* A teacher who only has the answers shown has made no mistakes. */
static gboolean was_attempted(const SbMarking *marking)
{
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = &g_array_index(marking->fields, SbField, i);
    if (sb_value_is_known(field->slip) ||
        (sb_value_is_known(field->entry) &&
         !sb_ask_is_no(sb_marking_ask(marking, field->at), field->entry)))
      return TRUE;
  }
  return FALSE;
}

gboolean sb_record_add(GKeyFile *record, const SbDocument *document, const SbMarking *marking)
{
  const SbTopic *topic = document->problem->topic;
  if (!was_attempted(marking))
    return FALSE;

  g_autofree char *digest = digest_of(document);
  SbScore score = sb_score(marking);
  note_failure(record, document, digest, score);
  if (!remember(record, topic, digest))
    return TRUE;

  raise_by(record, topic, "exercises", 1);
  raise_by(record, topic, "asked", score.right + score.mistakes);
  raise_by(record, topic, "right", score.right);
  put(record, topic, "last-asked", score.right + score.mistakes);
  put(record, topic, "last-right", score.right);

  guint charged = G_MAXUINT;
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = sb_marking_at(marking, i);
    if (!sb_score_went_wrong(marking, field) || field->item == charged)
      continue;
    g_autofree char *key = mistakes_key(sb_marking_ask(marking, field->at));
    raise_by(record, topic, key, 1);
    charged = field->item;
  }
  return TRUE;
}

SbStanding sb_record_standing(GKeyFile *record, const SbTopic *topic)
{
  SbStanding standing = {get(record, topic, "exercises"), get(record, topic, "asked"),
                         get(record, topic, "right"), get(record, topic, "last-asked"),
                         get(record, topic, "last-right")};
  for (const SbAsk *ask = topic->practice->asks + 1; ask->key != NULL; ask++) {
    g_autofree char *key = mistakes_key(ask);
    if (get(record, topic, key) > standing.n_mistakes) {
      standing.n_mistakes = get(record, topic, key);
      standing.weakness = ask;
    }
  }
  return standing;
}

const SbTopic *sb_record_suggest(GKeyFile *record, const SbTopic *const *topics)
{
  const SbTopic *untried = NULL;
  const SbTopic *worst = NULL;
  double least = G_MAXDOUBLE;
  for (; *topics != NULL; topics++) {
    SbStanding standing = sb_record_standing(record, *topics);
    double share = (double)standing.last_right / MAX(standing.last_asked, 1);
    if (standing.exercises == 0 && untried == NULL)
      untried = *topics;
    if (standing.exercises > 0 && share < least) {
      least = share;
      worst = *topics;
    }
  }
  return untried != NULL && least >= WENT_WELL ? untried : worst;
}

void sb_record_train(SbOptions *options, const SbAsk *weakness)
{
  /* Topics may share a table of questions, and then lack the options for some of them. */
  SbOptions trained = *options;
  if (weakness != NULL && sb_options_set_all(&trained, weakness->training, NULL))
    *options = trained;
}
