#include "sb-list-forms.h"

#include "sb-list.h"
#include "sb-topic.h"

#include <string.h>

gboolean sb_list_fits_own(const char *text, const SbReading *reading G_GNUC_UNUSED)
{
  return sb_list_is_plain(text);
}

static gboolean is_column(const char *numbers)
{
  SbToken first = sb_token_next(numbers, SB_COMMA_IS_DECIMAL);
  SbToken second = sb_token_after(&first);
  return first.kind != SB_TOKEN_OPEN && sb_token_starts_line(&second);
}

/* Several lines may also be the levels of a heap, or just rows of numbers. */
static gboolean is_doubtful(const char *numbers)
{
  const char *end = numbers + strcspn(numbers, "\n");
  return is_column(numbers) || (strchr("[({", *numbers) == NULL && *sb_token_skip_gap(end) != '\0');
}

gboolean sb_list_fits_counted_row(const char *text, const SbReading *reading G_GNUC_UNUSED)
{
  const char *numbers = sb_list_skip_count(text, NULL);
  return numbers != NULL && !is_doubtful(numbers);
}

gboolean sb_list_fits_counted_column(const char *text, const SbReading *reading G_GNUC_UNUSED)
{
  const char *numbers = sb_list_skip_count(text, NULL);
  return numbers != NULL && is_doubtful(numbers);
}

SbProblem *sb_list_read_without(guint n_tokens, const SbTopic *topic, const char *text,
                                const SbReading *reading, GError **error)
{
  g_autofree char *rest = g_strdup(text);
  SbToken token = {.end = text};
  for (guint i = 0; i < n_tokens; i++) {
    token = sb_token_after(&token);
    memset(rest + (token.start - text), ' ', (gsize)(token.end - token.start));
  }
  return topic->forms[0].read(topic, rest, reading, error);
}

SbProblem *sb_list_read_counted(const SbTopic *topic, const char *text, const SbReading *reading,
                                GError **error)
{
  return sb_list_read_without(1, topic, text, reading, error);
}
