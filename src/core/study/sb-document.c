#include "sb-document.h"

#include "sb-error.h"
#include "sb-i18n.h"
#include "sb-practice.h"

#include <string.h>

#define HEAD "Spielbaum"
#define OPTIONS "Options"
#define PRACTICE "Practice"
#define MAX_LINES 200000

const char *const sb_style_names[SB_N_STYLES] = {"guided", "exam"};
static const char *const answer_groups[SB_N_STYLES] = {"Guided Answers", "Exam Answers"};

SbDocument *sb_document_new(SbProblem *problem)
{
  static gint count;
  SbDocument *document = g_atomic_rc_box_new0(SbDocument);
  document->problem = problem;
  document->options = sb_options_default(problem->topic->options);
  document->work = document->effort = document->revision = (guint)g_atomic_int_add(&count, 1) + 1;
  return document;
}

SbDocument *sb_document_copy(const SbDocument *document)
{
  SbDocument *copy = sb_document_with_problem(document, sb_problem_ref(document->problem));
  copy->code = g_strdup(document->code);
  copy->checked = document->checked;
  copy->effort = document->effort;
  for (SbStyle style = 0; style < SB_N_STYLES; style++) {
    if (document->answers[style] != NULL)
      copy->answers[style] = g_array_ref(document->answers[style]);
  }
  return copy;
}

SbDocument *sb_document_with_answers(const SbDocument *document, SbAnswers *answers)
{
  SbDocument *copy = sb_document_copy(document);
  g_clear_pointer(&copy->answers[copy->style], g_array_unref);
  copy->answers[copy->style] = answers;
  copy->checked = copy->checked && copy->style != SB_STYLE_EXAM;
  copy->effort = copy->revision;
  return copy;
}

SbDocument *sb_document_with_problem(const SbDocument *document, SbProblem *problem)
{
  if (problem == NULL)
    return NULL;
  SbDocument *copy = sb_document_new(problem);
  copy->options = document->options;
  copy->title = g_strdup(document->title);
  copy->work = document->work;
  copy->style = document->style;
  return copy;
}

SbDocument *sb_document_ref(const SbDocument *document)
{
  return g_atomic_rc_box_acquire((SbDocument *)document);
}

static void clear(gpointer data)
{
  SbDocument *document = data;
  sb_problem_unref(document->problem);
  g_free(document->title);
  g_free(document->code);
  for (SbStyle style = 0; style < SB_N_STYLES; style++)
    g_clear_pointer(&document->answers[style], g_array_unref);
}

void sb_document_unref(SbDocument *document)
{
  g_atomic_rc_box_release_full(document, clear);
}

SbDocument *sb_document_from_example(const SbTopic *topic, const SbExample *example,
                                     const SbOptions *options)
{
  g_autoptr(GError) error = NULL;
  SbProblem *problem = sb_problem_read(topic, example->text, &(SbReading){0}, &error);
  if (problem == NULL)
    g_error("The example “%s” is faulty: %s", example->title, error->message);

  SbDocument *document = sb_document_new(problem);
  if (options != NULL)
    document->options = sb_options_for_other_problem(options);
  if (!sb_options_set_all(&document->options, example->settings, &error))
    g_error("The example “%s” is faulty: %s", example->title, error->message);
  return document;
}

static void write_question(const SbDocument *document, GKeyFile *file)
{
  g_autofree char *problem = sb_problem_to_text(document->problem);
  g_key_file_set_string(file, HEAD, "problem", problem);
  for (guint i = 0; document->options.table[i].key != NULL; i++) {
    g_autofree char *value = sb_options_get_text(&document->options, i);
    g_key_file_set_string(file, OPTIONS, document->options.table[i].key, value);
  }
}

char *sb_document_write_question(const SbDocument *document)
{
  g_autoptr(GKeyFile) file = g_key_file_new();
  write_question(document, file);
  return g_key_file_to_data(file, NULL, NULL);
}

char *sb_document_write(const SbDocument *document)
{
  const SbTopic *topic = document->problem->topic;
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_key_file_set_integer(file, HEAD, "format", SB_DOCUMENT_VERSION);
  g_key_file_set_string(file, HEAD, "topic", topic->name);
  if (document->title != NULL)
    g_key_file_set_string(file, HEAD, "title", document->title);
  if (document->code != NULL)
    g_key_file_set_string(file, HEAD, "code", document->code);
  write_question(document, file);

  g_key_file_set_string(file, PRACTICE, "style", sb_style_names[document->style]);
  g_key_file_set_boolean(file, PRACTICE, "checked", document->checked);
  for (SbStyle style = 0; style < SB_N_STYLES; style++)
    sb_answers_write(document->answers[style], topic->practice->asks, file, answer_groups[style]);
  return g_key_file_to_data(file, NULL, NULL);
}

gboolean sb_document_is_saved_form(const char *text)
{
  text += strspn(text, " \t\n");
  while (*text == '#') {
    text += strcspn(text, "\n");
    text += strspn(text, " \t\n");
  }
  return g_str_has_prefix(text, "[" HEAD "]");
}

static char *require(GKeyFile *file, const char *group, const char *key, GError **error)
{
  char *value = g_key_file_get_string(file, group, key, NULL);
  if (value == NULL)
    g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
                _("The document is damaged: its entry “%s” is missing or unreadable."), key);
  return value;
}

static gboolean check_version(GKeyFile *file, GError **error)
{
  gint version = g_key_file_get_integer(file, HEAD, "format", NULL);
  if (version > SB_DOCUMENT_VERSION)
    g_set_error(
        error, SB_ERROR, SB_ERROR_VERSION,
        _("The document has format version %d, but this Spielbaum reads only up to version %d. Open it with a newer Spielbaum."),
        version, SB_DOCUMENT_VERSION);
  else if (version < 1)
    g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
                _("The document is damaged: its entry “%s” is missing or unreadable."), "format");
  return version >= 1 && version <= SB_DOCUMENT_VERSION;
}

static const SbTopic *read_topic(GKeyFile *file, const SbTopic *const *topics, GError **error)
{
  g_autofree char *name = require(file, HEAD, "topic", error);
  if (name == NULL)
    return NULL;
  for (; *topics != NULL; topics++) {
    if (g_str_equal((*topics)->name, g_strstrip(name)))
      return *topics;
  }
  g_set_error(error, SB_ERROR, SB_ERROR_VERSION,
              _("The document is about “%s”, a topic that this Spielbaum does not know."), name);
  return NULL;
}

static gboolean read_options(GKeyFile *file, SbOptions *options, GError **error)
{
  g_auto(GStrv) keys = g_key_file_get_keys(file, OPTIONS, NULL, NULL);
  for (char **key = keys; key != NULL && *key != NULL; key++) {
    g_autofree char *value = require(file, OPTIONS, *key, error);
    g_autoptr(GError) fault = NULL;
    if (value == NULL)
      return FALSE;
    if (!sb_options_set(options, *key, g_strstrip(value), &fault)) {
      g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT, fault->message);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean read_practice(GKeyFile *file, SbDocument *document, GError **error)
{
  g_autofree char *name = g_key_file_get_string(file, PRACTICE, "style", NULL);
  document->checked = g_key_file_get_boolean(file, PRACTICE, "checked", NULL);
  for (SbStyle style = 0; style < SB_N_STYLES; style++) {
    if (g_strcmp0(name, sb_style_names[style]) == 0)
      document->style = style;
    if (!sb_answers_read(&document->answers[style], document->problem->topic->practice->asks, file,
                         answer_groups[style], error))
      return FALSE;
  }
  return TRUE;
}

static void refuse_syntax(const char *text, GError **error)
{
  const char *line = text;
  for (; *line != '\0'; line += strspn(line, "\n")) {
    gsize length = strcspn(line, "\n");
    g_autoptr(GKeyFile) trial = g_key_file_new();
    g_autofree char *alone = g_strdup_printf("[" HEAD "]\n%.*s\n", (int)length, line);
    if (!g_key_file_load_from_data(trial, alone, (gsize)-1, G_KEY_FILE_NONE, NULL))
      break;
    line += length;
  }
  sb_error_set_at(error, SB_ERROR_INPUT, text, line, "%s",
                  _("The document is damaged: this line is neither a heading nor an entry."));
}

/* GKeyFile needs some hundred bytes for each line. */
static gboolean check_length(const char *text, GError **error)
{
  guint lines = 0;
  for (const char *at = text; lines <= MAX_LINES && (at = strchr(at, '\n')) != NULL; at++)
    lines++;
  if (lines > MAX_LINES)
    g_set_error(error, SB_ERROR, SB_ERROR_LIMIT, _("The limit for a document is %s lines."),
                SB_COUNT(MAX_LINES));
  return lines <= MAX_LINES;
}

/* GKeyFile would drop such an entry, and GLib 2.74 warns of its own error besides. */
static gboolean check_escapes(const char *text, GError **error)
{
  for (const char *at = text; *at != '\0'; at++) {
    if (*at == '#' && (at == text || at[-1] == '\n')) {
      at += strcspn(at, "\n") - 1;
    } else if (*at == '\\' && (*++at == '\0' || strchr("sntr\\", *at) == NULL)) {
      sb_error_set_at(error, SB_ERROR_INPUT, text, at - 1, "%s",
                      _("The document is damaged: a backslash must be written twice."));
      return FALSE;
    }
  }
  return TRUE;
}

/* The entries under [options] would be dropped without a word. */
static gboolean check_groups(GKeyFile *file, GError **error)
{
  const char *const known[] = {OPTIONS, PRACTICE, answer_groups[0], answer_groups[1]};
  g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
  for (char **group = groups; *group != NULL; group++) {
    for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
      if (g_ascii_strcasecmp(*group, known[i]) != 0 || g_str_equal(*group, known[i]))
        continue;
      g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
                  _("The document is damaged: the heading [%s] must be written [%s]."), *group,
                  known[i]);
      return FALSE;
    }
  }
  return TRUE;
}

static SbDocument *read_saved_form(const char *text, const SbTopic *const *topics,
                                   const SbReading *reading, GError **error)
{
  g_autoptr(GKeyFile) file = g_key_file_new();
  if (!g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, NULL)) {
    refuse_syntax(text, error);
    return NULL;
  }
  const SbTopic *topic = check_version(file, error) ? read_topic(file, topics, error) : NULL;
  g_autofree char *problem_text = topic != NULL ? require(file, HEAD, "problem", error) : NULL;
  if (problem_text == NULL)
    return NULL;

  SbProblem *problem = sb_problem_read(topic, problem_text, reading, error);
  if (problem == NULL) {
    g_prefix_error(error, "%s ", _("The problem in the document is faulty."));
    return NULL;
  }
  g_autoptr(SbDocument) document = sb_document_new(problem);
  document->title = g_key_file_get_string(file, HEAD, "title", NULL);
  document->code = g_key_file_get_string(file, HEAD, "code", NULL);
  if (!check_groups(file, error) || !read_options(file, &document->options, error) ||
      !read_practice(file, document, error))
    return NULL;
  return g_steal_pointer(&document);
}

SbDocument *sb_document_read(const char *text, const SbTopic *const *topics, const SbTopic *topic,
                             const SbOptions *options, const SbReading *reading, GError **error)
{
  if (sb_document_is_saved_form(text))
    return check_length(text, error) && check_escapes(text, error)
               ? read_saved_form(text, topics, reading, error)
               : NULL;

  SbProblem *problem = sb_problem_read(topic, text, reading, error);
  if (problem == NULL)
    return NULL;
  SbDocument *document = sb_document_new(problem);
  if (options != NULL)
    document->options = *options;
  return document;
}
