#include "sb-further-lines.h"

#include "sb-commas.h"
#include "sb-i18n.h"

#include <string.h>

#define MAX_VALUE_BYTES 250000
#define LONGEST_VARIABLE 32

/* Where a parameter is given, and its value within that. */
typedef struct {
  const char *start;
  const char *value;
  const char *end;
} Statement;

static const char *skip_spaces(const char *at)
{
  while (*at != '\n' && g_unichar_isspace(g_utf8_get_char(at)))
    at = g_utf8_next_char(at);
  return at;
}

static gboolean is_dash(gunichar letter)
{
  return letter == U'−' || g_unichar_type(letter) == G_UNICODE_DASH_PUNCTUATION;
}

/* With plain spaces and hyphens. A space between digits stays, as it may group thousands. */
static char *tidy_value(const char *typed)
{
  g_autofree char *text = g_utf8_make_valid(typed, -1);
  GString *value = g_string_new(NULL);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    gboolean groups =
        at > text && g_ascii_isdigit(at[-1]) && g_ascii_isdigit(*g_utf8_next_char(at));
    if (g_unichar_isspace(letter) && !groups)
      letter = ' ';
    else if (is_dash(letter))
      letter = '-';
    g_string_append_unichar(value, letter);
  }
  char *tidy = g_string_free(value, FALSE);
  return g_strstrip(tidy);
}

/* Where the value starts if the line is "name: value" or "name = value", else NULL. */
static const char *value_after(const char *line, const char *name)
{
  line = skip_spaces(line);
  if (name == NULL)
    return NULL;
  for (; *name != '\0'; name = g_utf8_next_char(name), line = g_utf8_next_char(line)) {
    gunichar letter = g_utf8_get_char(line);
    if ((is_dash(letter) ? '-' : g_unichar_tolower(letter)) != g_utf8_get_char(name))
      return NULL;
  }
  line = skip_spaces(line);
  return *line == ':' || *line == '=' ? line + 1 : NULL;
}

static gboolean find_line(const SbParameter *parameter, const char *line, Statement *found)
{
  const char *value = value_after(line, parameter->key);
  if (value == NULL)
    value = value_after(line, parameter->german_key);
  if (value == NULL)
    return FALSE;
  *found = (Statement){line, value, line + strcspn(line, "\n")};
  return TRUE;
}

static gboolean is_name_of(const SbParameter *parameter, const SbToken *token)
{
  if (token->end - token->start > LONGEST_VARIABLE)
    return FALSE;
  g_autofree char *name = sb_token_text(token);
  g_autofree char *small = g_utf8_strdown(name, -1);
  /* Of single letters the case matters: W is a capacity, and w a weight. */
  return g_str_equal(small, parameter->key) || g_strcmp0(small, parameter->german_key) == 0 ||
         g_strv_contains(parameter->aliases, strlen(name) == 1 ? name : small);
}

/* As in a program: "int target = 11;", wherever in a line it stands. */
static gboolean find_variable(const SbParameter *parameter, const char *from, Statement *found)
{
  SbToken name = sb_token_next(from, SB_COMMA_SEPARATES);
  SbToken sign = sb_token_next(name.end, SB_COMMA_SEPARATES);
  const char *start = name.start;
  for (int types = 0; types < 3 && name.kind == SB_TOKEN_WORD && sign.kind == SB_TOKEN_WORD &&
                      sign.gap == SB_GAP_SPACE;
       types++) {
    name = sign;
    sign = sb_token_next(name.end, SB_COMMA_SEPARATES);
  }
  gboolean assigns = sb_token_is_sign(&sign, '=');
  if (parameter->aliases == NULL || !(assigns || sb_token_is_sign(&sign, ':')) ||
      !is_name_of(parameter, &name))
    return FALSE;

  SbToken value = sb_token_next(sign.end, SB_COMMA_IS_DECIMAL);
  SbToken next = sb_token_next(value.end, SB_COMMA_SEPARATES);
  gboolean ends = next.kind == SB_TOKEN_END || (next.gap & SB_GAP_LINE) ||
                  next.kind == SB_TOKEN_CLOSE ||
                  ((next.gap & (SB_GAP_COMMA | SB_GAP_SEMICOLON)) && next.kind != SB_TOKEN_NUMBER);
  *found = (Statement){start, value.start, value.end};
  return value.kind == SB_TOKEN_NUMBER && ends && !(value.gap & SB_GAP_LINE);
}

static gboolean take(SbFurtherLines *lines, const SbParameter *parameters, guint index,
                     Statement found, GError **error)
{
  if (lines->values[index] != NULL) {
    sb_error_set_at(error, SB_ERROR_INPUT, lines->text, found.start, _("“%s” is given twice."),
                    parameters[index].key);
    return FALSE;
  }
  if (found.end - found.start > MAX_VALUE_BYTES) {
    sb_error_set_at(error, SB_ERROR_LIMIT, lines->text, found.start,
                    _("The limit for this line is %s characters."), SB_COUNT(MAX_VALUE_BYTES));
    return FALSE;
  }
  lines->values[index] = g_strndup(found.value, (gsize)(found.end - found.value));
  lines->places[index] = found.start;
  lines->has_any = TRUE;
  char *comment = strstr(lines->values[index], "# ");
  if (comment != NULL)
    *comment = '\0';
  return TRUE;
}

static gboolean starts_with_name(const char *at)
{
  gunichar first = g_utf8_get_char(skip_spaces(at));
  return g_unichar_isalpha(first) || first == '"' || first == '\'';
}

gboolean sb_further_lines_cut(SbFurtherLines *lines, const SbTopic *topic, const char *text,
                              GError **error)
{
  *lines = (SbFurtherLines){text};
  const SbParameter *parameters = topic->parameters;
  g_autoptr(GString) body = g_string_new(NULL);
  const char *copied = text;
  gboolean has_variables = FALSE;
  for (guint i = 0; parameters != NULL && parameters[i].key != NULL; i++)
    has_variables |= parameters[i].aliases != NULL;
  for (const char *at = text; parameters != NULL && *at != '\0'; at += *at != '\0') {
    gboolean starts_line = at == text || at[-1] == '\n';
    for (guint i = 0; parameters[i].key != NULL && starts_with_name(at); i++) {
      Statement found;
      if (!find_variable(&parameters[i], at, &found) &&
          !(starts_line && find_line(&parameters[i], at, &found)))
        continue;
      if (!take(lines, parameters, i, found, error))
        return FALSE;
      g_string_append_len(body, copied, found.start - copied);
      at = copied = found.end;
      if (*at != '\n' && *at != '\0')
        g_string_append_printf(body, "%*s", (int)g_utf8_strlen(found.start, at - found.start), "");
      break;
    }
    at += strcspn(at, has_variables ? "\n,;{" : "\n");
  }
  lines->body = g_strconcat(body->str, copied, NULL);
  return TRUE;
}

static gboolean apply_one(const SbFurtherLines *lines, guint index, SbProblem *problem,
                          const SbReading *reading, GError **error)
{
  const SbParameter *parameter = &problem->topic->parameters[index];
  const char *outside =
      reading->overrides != NULL ? g_hash_table_lookup(reading->overrides, parameter->key) : NULL;
  const char *given = outside != NULL ? outside : lines->values[index];
  g_autofree char *value = tidy_value(given != NULL ? given : "");
  g_autoptr(GError) fault = NULL;
  if (*value == '\0' || problem->topic->set_parameter(problem, index, value, &fault)) {
    if (outside != NULL || !reading->is_stored)
      sb_commas_note_field(value, reading->notes);
    return TRUE;
  }
  if (outside != NULL)
    g_set_error(error, SB_ERROR, SB_ERROR_USAGE, "%s: %s", _(parameter->label),
                sb_error_cause(fault));
  else
    sb_error_set_at(error, SB_ERROR_INPUT, lines->text, lines->places[index], "%s",
                    sb_error_cause(fault));
  return FALSE;
}

gboolean sb_further_lines_apply(const SbFurtherLines *lines, SbProblem *problem,
                                const SbReading *reading, GError **error)
{
  const SbParameter *parameters = problem->topic->parameters;
  for (guint i = 0; parameters != NULL && parameters[i].key != NULL; i++) {
    if (!apply_one(lines, i, problem, reading, error))
      return FALSE;
  }
  return TRUE;
}

void sb_further_lines_clear(SbFurtherLines *lines)
{
  g_free(lines->body);
  for (guint i = 0; i < SB_MAX_PARAMETERS; i++)
    g_free(lines->values[i]);
}
