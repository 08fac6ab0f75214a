#include "sb-spelling.h"

#include <gtk/gtk.h>

/* After a longer pause, a second letter is rather the next answer. */
#define PAUSE (1500 * G_TIME_SPAN_MILLISECOND)

static gboolean starts_with(const char *word, guint keyval)
{
  return *word != '\0' && g_unichar_tolower(g_utf8_get_char(word)) ==
                              g_unichar_tolower(gdk_keyval_to_unicode(keyval));
}

void sb_spelling_begin(SbSpelling *spelling, const SbAsk *ask, guint keyval)
{
  const char letter[] = {g_ascii_tolower((char)gdk_keyval_to_unicode(keyval)), '\0'};
  SbValue value;
  if (ask->kind != SB_ASK_CHOICE || !g_ascii_isalpha(letter[0]) ||
      !sb_value_parse(ask, letter, &value, NULL))
    return;
  const char *word = sb_answer_choice_label(&ask->choices[(guint)value.number]);
  if (starts_with(word, keyval))
    *spelling = (SbSpelling){g_utf8_next_char(word), FALSE, g_get_monotonic_time()};
}

gboolean sb_spelling_swallows(SbSpelling *spelling, guint keyval)
{
  SbSpelling before = *spelling;
  if (before.rest == NULL || keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
    return FALSE;
  *spelling = (SbSpelling){0};
  if (!before.is_under_way && g_get_monotonic_time() - before.last_key > PAUSE)
    return FALSE;
  if (!starts_with(before.rest, keyval))
    return before.is_under_way && (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter);
  *spelling = (SbSpelling){g_utf8_next_char(before.rest), TRUE};
  return TRUE;
}
