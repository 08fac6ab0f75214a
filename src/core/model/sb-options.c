#include "sb-options.h"

#include "sb-error.h"
#include "sb-i18n.h"
#include "sb-intern.h"

#define OFF "off"

static const SbChoice flag_choices[] = {{0, "no"}, {1, "yes"}, {0}};

guint sb_options_count(const SbOption *table)
{
  guint count = 0;
  while (table[count].key != NULL)
    count++;
  return count;
}

SbOptions sb_options_default(const SbOption *table)
{
  guint count = sb_options_count(table);
  g_autofree gint32 *values = g_new(gint32, count);
  for (guint i = 0; i < count; i++)
    values[i] = table[i].fallback;
  return (SbOptions){table, sb_intern(values, count * sizeof *values)};
}

void sb_options_put(SbOptions *options, guint index, gint32 value)
{
  guint count = sb_options_count(options->table);
  g_return_if_fail(index < count);
  if (options->values[index] == value)
    return;
  g_autofree gint32 *values = g_memdup2(options->values, count * sizeof *values);
  values[index] = value;
  options->values = sb_intern(values, count * sizeof *values);
}

void sb_options_toggle(SbOptions *options, guint index)
{
  sb_options_put(options, index, !options->values[index]);
}

static void reset_group(SbOptions *options, SbOptionGroup group)
{
  for (guint i = 0; options->table[i].key != NULL; i++) {
    if (options->table[i].group == group && !options->table[i].outlasts_presets)
      sb_options_put(options, i, options->table[i].fallback);
  }
}

SbOptions sb_options_for_other_problem(const SbOptions *options)
{
  SbOptions other = *options;
  reset_group(&other, SB_GROUP_METHOD);
  return other;
}

gboolean sb_options_equal(const SbOptions *a, const SbOptions *b)
{
  return a->table == b->table && a->values == b->values;
}

gboolean sb_options_applies(const SbOptions *options, guint index)
{
  const SbOption *option = &options->table[index];
  return option->applies == NULL || option->applies(options);
}

gboolean sb_option_can_be_off(const SbOption *option)
{
  return option->kind == SB_OPTION_NUMBER && option->fallback < option->min;
}

static const SbChoice *choices_of(const SbOption *option)
{
  return option->kind == SB_OPTION_FLAG ? flag_choices : option->choices;
}

gint32 sb_option_value_to_id(const SbOption *option, gint32 value)
{
  if (option->kind == SB_OPTION_NUMBER)
    return value;
  return (gint32)choices_of(option)[value].id;
}

gboolean sb_option_value_from_id(const SbOption *option, gint32 id, gint32 *value)
{
  if (option->kind == SB_OPTION_NUMBER) {
    *value = id;
    return id == option->fallback || (id >= option->min && id <= option->max);
  }
  for (*value = 0; choices_of(option)[*value].key != NULL; (*value)++) {
    if ((gint32)choices_of(option)[*value].id == id)
      return TRUE;
  }
  return FALSE;
}

char *sb_option_syntax(const SbOption *option)
{
  if (option->kind == SB_OPTION_NUMBER)
    return g_strdup("N");
  const SbChoice *choices = choices_of(option);
  GString *syntax = g_string_new(choices[option->fallback].key);
  for (gint32 i = 0; choices[i].key != NULL; i++) {
    if (i != option->fallback)
      g_string_append_printf(syntax, "|%s", choices[i].key);
  }
  return g_string_free(syntax, FALSE);
}

static gboolean parse_number(const SbOption *option, const char *text, gint32 *value,
                             GError **error)
{
  gint64 number = option->fallback;
  if ((sb_option_can_be_off(option) && g_str_equal(text, OFF)) ||
      g_ascii_string_to_signed(text, 10, option->min, option->max, &number, NULL)) {
    *value = (gint32)number;
    return TRUE;
  }
  g_set_error(error, SB_ERROR, SB_ERROR_USAGE,
              _("The option “%s” takes a whole number from %d to %d, not “%s”."), option->key,
              option->min, option->max, text);
  return FALSE;
}

static gboolean parse_choice(const SbOption *option, const char *text, gint32 *value,
                             GError **error)
{
  const SbChoice *choices = choices_of(option);
  for (gint32 i = 0; choices[i].key != NULL; i++) {
    if (g_ascii_strcasecmp(text, choices[i].key) == 0) {
      *value = i;
      return TRUE;
    }
  }
  g_autofree char *syntax = sb_option_syntax(option);
  g_set_error(error, SB_ERROR, SB_ERROR_USAGE, _("The option “%s” takes one of %s, not “%s”."),
              option->key, syntax, text);
  return FALSE;
}

gboolean sb_options_set(SbOptions *options, const char *key, const char *text, GError **error)
{
  for (guint i = 0; options->table[i].key != NULL; i++) {
    const SbOption *option = &options->table[i];
    if (!g_str_equal(option->key, key))
      continue;
    gint32 value = 0;
    gboolean is_read = option->kind == SB_OPTION_NUMBER ? parse_number(option, text, &value, error)
                                                        : parse_choice(option, text, &value, error);
    if (is_read)
      sb_options_put(options, i, value);
    return is_read;
  }
  g_set_error(error, SB_ERROR, SB_ERROR_USAGE, _("There is no option “%s”."), key);
  return FALSE;
}

gboolean sb_options_set_all(SbOptions *options, const char *settings, GError **error)
{
  g_auto(GStrv) pairs = g_strsplit(settings != NULL ? settings : "", " ", -1);
  for (char **pair = pairs; *pair != NULL; pair++) {
    g_auto(GStrv) parts = g_strsplit(*pair, "=", 2);
    if (parts[0] != NULL &&
        !sb_options_set(options, parts[0], parts[1] != NULL ? parts[1] : "yes", error))
      return FALSE;
  }
  return TRUE;
}

char *sb_options_get_text(const SbOptions *options, guint index)
{
  const SbOption *option = &options->table[index];
  gint32 value = options->values[index];
  if (option->kind != SB_OPTION_NUMBER)
    return g_strdup(choices_of(option)[value].key);
  return value < option->min ? g_strdup(OFF) : g_strdup_printf("%d", value);
}

void sb_options_apply_preset(SbOptions *options, const SbPreset *preset)
{
  reset_group(options, preset->group);
  if (!sb_options_set_all(options, preset->settings, NULL))
    g_critical("Preset %s does not fit its topic", preset->key);
}

const SbPreset *sb_options_find_preset(const SbOptions *options, const SbPreset *presets)
{
  for (const SbPreset *preset = presets; preset != NULL && preset->key != NULL; preset++) {
    SbOptions trial = *options;
    sb_options_apply_preset(&trial, preset);
    if (sb_options_equal(&trial, options))
      return preset;
  }
  return NULL;
}
