/* A problem's text form: the topic's own, and then a line "key: value" for each parameter. */
#include "sb-topic.h"

#include "sb-commas.h"
#include "sb-further-lines.h"
#include "sb-i18n.h"
#include "sb-source-code.h"

static void append_line(GString *text, const SbParameter *parameter, const char *value,
                        gboolean is_shown)
{
  gboolean is_german =
      is_shown && sb_language_current() == SB_LANGUAGE_GERMAN && parameter->german_key != NULL;
  g_autofree char *reworded =
      is_shown && parameter->reword != NULL ? parameter->reword(value) : NULL;
  g_string_append_printf(text, "\n%s: %s", is_german ? parameter->german_key : parameter->key,
                         reworded != NULL ? reworded : value);
}

static char *write_text(const SbProblem *problem, gboolean is_shown)
{
  const SbTopic *topic = problem->topic;
  GString *text = g_string_new(NULL);
  topic->write(problem, text);
  for (guint i = 0; topic->parameters != NULL && topic->parameters[i].key != NULL; i++) {
    g_autofree char *value = topic->get_parameter(problem, i);
    if (value != NULL && (topic->is_implied == NULL || !topic->is_implied(problem, i)))
      append_line(text, &topic->parameters[i], value, is_shown);
  }
  return g_string_free(text, FALSE);
}

char *sb_problem_to_text(const SbProblem *problem)
{
  return write_text(problem, FALSE);
}

char *sb_problem_to_shown_text(const SbProblem *problem)
{
  return write_text(problem, TRUE);
}

static SbProblem *read_as(const SbInputForm *form, const SbTopic *topic,
                          const SbFurtherLines *lines, const SbReading *reading, GError **error)
{
  if (form->read == NULL) {
    sb_error_set_at(error, SB_ERROR_INPUT, lines->body, sb_token_skip_gap(lines->body), "%s",
                    _(form->sentence));
    return NULL;
  }
  g_autoptr(SbProblem) problem = form->read(topic, lines->body, reading, error);
  return problem != NULL && sb_further_lines_apply(lines, problem, reading, error)
             ? g_steal_pointer(&problem)
             : NULL;
}

static char *tell(const SbInputForm *form, const SbProblem *problem)
{
  if (form->sentence == NULL)
    return NULL;
  g_autofree char *size = problem->topic->measure(problem);
  GString *sentence = g_string_new(_(form->sentence));
  g_string_replace(sentence, "%s", size, 1);
  return g_string_free(sentence, FALSE);
}

static gboolean has_read_alike(const GArray *rivals, const SbProblem *problem)
{
  g_autofree char *text = sb_problem_to_text(problem);
  for (guint i = 0; i < rivals->len; i++) {
    g_autofree char *other = sb_problem_to_text(g_array_index(rivals, SbRival, i).problem);
    if (g_str_equal(other, text))
      return TRUE;
  }
  return FALSE;
}

/* Tries the doubtful form and its rivals, and returns the one to read with. If several give
 * different problems, that is an error. */
static const SbInputForm *settle_doubt(const SbInputForm *first, const SbTopic *topic,
                                       const SbFurtherLines *lines, const SbReading *reading,
                                       GError **error)
{
  g_autoptr(SbAccount) own = sb_account_new();
  GArray *rivals = (reading->account != NULL ? reading->account : own)->rivals;
  SbReading quietly = {reading->progress, .overrides = reading->overrides};
  for (const SbInputForm *form = first;;
       form = sb_input_form_find(form + 1, lines->body, reading)) {
    g_autoptr(SbProblem) problem = read_as(form, topic, lines, &quietly, NULL);
    if (problem != NULL && !has_read_alike(rivals, problem))
      g_array_append_vals(rivals, &(SbRival){form, sb_problem_ref(problem), tell(form, problem)},
                          1);
    if (form->doubt == NULL)
      break;
  }
  if (rivals->len > 1) {
    sb_error_set_at(error, SB_ERROR_INPUT, lines->body, sb_token_skip_gap(lines->body), "%s",
                    _(first->doubt));
    return NULL;
  }
  const SbInputForm *only = rivals->len > 0 ? g_array_index(rivals, SbRival, 0).form : first;
  g_array_set_size(rivals, 0);
  return only;
}

static const SbInputForm *find_named(const SbTopic *topic, const char *text,
                                     const SbReading *reading, GError **error)
{
  g_autoptr(GString) keys = g_string_new(NULL);
  for (const SbInputForm *form = topic->forms;; form++) {
    form = sb_input_form_find(form, text, reading);
    if (g_str_equal(form->key, reading->form))
      return form;
    g_string_append_printf(keys, "%s%s", keys->len > 0 ? "|" : "", form->key);
    if (form->fits == NULL)
      break;
  }
  g_set_error(error, SB_ERROR, SB_ERROR_USAGE, _("This text can be read as %s, but not as “%s”."),
              keys->str, reading->form);
  return NULL;
}

static SbProblem *read_brought(const SbTopic *topic, const SbFurtherLines *lines,
                               const SbReading *reading, GError **error)
{
  const SbInputForm *form = reading->form != NULL
                                ? find_named(topic, lines->body, reading, error)
                                : sb_input_form_find(topic->forms, lines->body, reading);
  if (reading->account != NULL)
    reading->account->form = form;
  if (reading->form == NULL && form->doubt != NULL)
    form = settle_doubt(form, topic, lines, reading, error);
  SbProblem *problem = form != NULL ? read_as(form, topic, lines, reading, error) : NULL;
  if (problem == NULL)
    return NULL;

  sb_commas_note_padded(lines->body, reading->notes);
  if (reading->account != NULL)
    reading->account->sentence = tell(form, problem);
  return problem;
}

SbProblem *sb_problem_read(const SbTopic *topic, const char *text, const SbReading *reading,
                           GError **error)
{
  g_autofree char *stripped = sb_source_code_strip(text);
  g_auto(SbFurtherLines) lines = {0};
  if (!sb_further_lines_cut(&lines, topic, stripped != NULL ? stripped : text, error))
    return NULL;

  SbReading informed = *reading;
  informed.has_further_lines = lines.has_any;
  SbProblem *own =
      reading->is_stored ? read_as(topic->forms, topic, &lines, &informed, NULL) : NULL;
  return own != NULL ? own : read_brought(topic, &lines, &informed, error);
}

SbProblem *sb_problem_with_parameter(const SbProblem *problem, guint index, const char *value,
                                     GPtrArray *notes, GError **error)
{
  const SbParameter *parameters = problem->topic->parameters;
  g_autoptr(GHashTable) overrides = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; parameters[i].key != NULL; i++) {
    if (i == index || parameters[i].is_drawn)
      g_hash_table_insert(overrides, (gpointer)parameters[i].key,
                          (gpointer)(i == index ? value : ""));
  }
  g_autofree char *text = sb_problem_to_text(problem);
  return sb_problem_read(problem->topic, text,
                         &(SbReading){.notes = notes, .overrides = overrides, .is_stored = TRUE},
                         error);
}
