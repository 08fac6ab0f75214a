#include "sb-input-form.h"

static void clear_rival(gpointer data)
{
  SbRival *rival = data;
  sb_problem_unref(rival->problem);
  g_free(rival->sentence);
}

SbAccount *sb_account_new(void)
{
  SbAccount *account = g_new0(SbAccount, 1);
  account->settings = g_string_new(NULL);
  account->rivals = g_array_new(FALSE, FALSE, sizeof(SbRival));
  g_array_set_clear_func(account->rivals, clear_rival);
  return account;
}

void sb_account_free(SbAccount *account)
{
  g_free(account->sentence);
  g_string_free(account->settings, TRUE);
  g_array_unref(account->rivals);
  g_free(account);
}

void sb_reading_note(const SbReading *reading, const char *format, ...)
{
  if (reading->notes == NULL)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(reading->notes, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void sb_reading_set_option(const SbReading *reading, const char *key, const char *value)
{
  if (reading->account != NULL)
    g_string_append_printf(reading->account->settings, "%s=%s ", key, value);
}

char *sb_reading_remarks(const SbReading *reading)
{
  GString *remarks = g_string_new(reading->account->sentence);
  for (guint i = 0; i < reading->notes->len; i++)
    g_string_append_printf(remarks, "%s%s", remarks->len > 0 ? " " : "",
                           (const char *)reading->notes->pdata[i]);
  return g_string_free(remarks, FALSE);
}

const SbInputForm *sb_input_form_find(const SbInputForm *from, const char *text,
                                      const SbReading *reading)
{
  while (from->fits != NULL && !from->fits(text, reading))
    from++;
  return from;
}
