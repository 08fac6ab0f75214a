#include "sb-square.h"

#include "sb-error.h"
#include "sb-i18n.h"

#include <string.h>

#define LETTERS 26

SbNumberText sb_square_write_column(guint column)
{
  char last = (char)('a' + column % LETTERS);
  return column < LETTERS ? (SbNumberText){{last}}
                          : (SbNumberText){{(char)('a' + column / LETTERS - 1), last}};
}

SbNumberText sb_square_write(guint square)
{
  SbNumberText name = sb_square_write_column(sb_square_column(square));
  g_strlcat(name.text, sb_number_write(sb_square_row(square) + 1).text, sizeof name.text);
  return name;
}

gboolean sb_square_parse(const char *text, guint columns, guint rows, guint *square, GError **error)
{
  const char *p = text;
  guint column = 0;
  guint64 row = 0;
  for (; g_ascii_isalpha(*p) && column <= columns; p++)
    column = column * LETTERS + (guint)(g_ascii_tolower(*p) - 'a' + 1);
  if (column >= 1 && column <= columns &&
      g_ascii_string_to_unsigned(p + strspn(p, " "), 10, 1, rows, &row, NULL)) {
    *square = sb_square(column - 1, (guint)row - 1);
    return TRUE;
  }
  g_set_error(
      error, SB_ERROR, SB_ERROR_INPUT,
      _("“%s” is not a square of the board. Write the column’s letter and the row’s number, as in a1."),
      text);
  return FALSE;
}
