#include "sb-error.h"

#include "sb-i18n.h"

#include <string.h>

typedef SbPlace SbErrorPrivate;

static void sb_error_private_init(SbErrorPrivate *place)
{
  *place = (SbPlace){0};
}

static void sb_error_private_copy(const SbErrorPrivate *from, SbErrorPrivate *to)
{
  *to = *from;
}

static void sb_error_private_clear(SbErrorPrivate *place G_GNUC_UNUSED)
{
}

G_DEFINE_EXTENDED_ERROR(SbError, sb_error)

static SbPlace locate(const char *text, const char *at)
{
  SbPlace place = {1, 1};
  for (const char *p = text; p < at; p++) {
    if (*p == '\n')
      place = (SbPlace){place.line + 1, 1};
    else if ((*p & 0xC0) != 0x80)
      place.column++;
  }
  return place;
}

void sb_error_set_at(GError **error, SbError code, const char *text, const char *at,
                     const char *format, ...)
{
  if (error == NULL)
    return;

  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  SbPlace place = locate(text, at);
  g_set_error(error, SB_ERROR, code, _("Line %u, column %u: %s"), place.line, place.column, cause);
  *sb_error_get_private(*error) = place;
}

SbPlace sb_error_place(const GError *error)
{
  return error->domain == SB_ERROR ? *sb_error_get_private(error) : (SbPlace){0};
}

const char *sb_error_cause(const GError *error)
{
  return sb_error_place(error).line > 0 ? strstr(error->message, ": ") + 2 : error->message;
}
