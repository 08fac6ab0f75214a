#include "sb-number.h"

#include "sb-error.h"
#include "sb-i18n.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#define LARGEST_EXACT_INTEGER 9007199254740992.0
#define ALWAYS_EXACT_DIGITS 15
#define NARROW_SPACE "\u202F"

static const char *skip_one_of(const char *text, const char *const *prefixes)
{
  /* Every word of a text comes by here, and its first letter nearly always settles it. */
  char first = g_ascii_tolower(*text);
  for (; *prefixes != NULL; prefixes++) {
    if (**prefixes == first && g_ascii_strncasecmp(text, *prefixes, strlen(*prefixes)) == 0)
      return text + strlen(*prefixes);
  }
  return NULL;
}

static const char *skip_sign(const char *text, gboolean *negative)
{
  static const char *const minus_signs[] = {"-", "−", "–", "—", "‐", "‑", "‒", "－", NULL};
  const char *after = g_ascii_isalnum(*text) ? NULL : skip_one_of(text, minus_signs);
  *negative = after != NULL;
  if (after != NULL)
    return after;
  return *text == '+' ? text + 1 : text;
}

static const char *skip_infinity(const char *text)
{
  static const char *const names[] = {"∞", "infinity", "inf", "unendlich", NULL};
  const char *after = skip_one_of(text, names);
  return after != NULL && !g_ascii_isalnum(*after) && *after != '_' ? after : NULL;
}

static gsize count_digits(const char *text)
{
  gsize count = 0;
  while (g_ascii_isdigit(text[count]))
    count++;
  return count;
}

/* Skips a mark that groups thousands, if exactly three digits follow it. */
static const char *skip_group_mark(const char *text, SbComma comma)
{
  static const char *const marks[] = {"'", "’", NARROW_SPACE, "\u2009", NULL};
  const char *after = NULL;
  if (*text == '.' && comma == SB_COMMA_IS_DECIMAL) {
    /* A point groups only where a decimal comma follows, as in 1.250,50. */
    const char *rest = text + strspn(text, ".0123456789");
    after = rest[0] == ',' && g_ascii_isdigit(rest[1]) ? text + 1 : NULL;
  } else if (*text == '\'' || (guchar)*text >= 0x80) {
    after = skip_one_of(text, marks);
  }
  return after != NULL && count_digits(after) == 3 ? after : NULL;
}

static const char *take_digits(const char *text, GString *plain)
{
  gsize count = count_digits(text);
  g_string_append_len(plain, text, (gssize)count);
  return text + count;
}

static SbNumberScan scan_in_full(const char *text, SbComma comma)
{
  g_autoptr(GString) plain = g_string_new(NULL);
  const char *p = take_digits(text, plain);
  if (plain->len > 0 && plain->len <= 3) {
    for (const char *group; (group = skip_group_mark(p, comma)) != NULL;)
      p = take_digits(group, plain);
  }

  gsize whole_digits = plain->len;
  gboolean decimal_comma = *p == ',' && comma == SB_COMMA_IS_DECIMAL && whole_digits > 0;
  if ((*p == '.' || decimal_comma) && g_ascii_isdigit(p[1]))
    p = take_digits(p + 1, g_string_append_c(plain, '.'));
  if (plain->len == 0)
    return (SbNumberScan){0};

  if (*p == 'e' || *p == 'E') {
    gboolean negative = FALSE;
    const char *exponent = skip_sign(p + 1, &negative);
    if (g_ascii_isdigit(*exponent))
      p = take_digits(exponent, g_string_append(plain, negative ? "e-" : "e"));
  }

  double value = g_ascii_strtod(plain->str, NULL);
  gboolean out_of_range = errno == ERANGE;
  gboolean rounded = plain->len == whole_digits &&
                     g_ascii_strtoull(plain->str, NULL, 10) > (guint64)LARGEST_EXACT_INTEGER;
  return (SbNumberScan){p, value, out_of_range || rounded};
}

static SbNumberScan scan_unsigned(const char *text, SbComma comma)
{
  /* Nearly every number is a short integer, which needs no buffer. */
  guint64 integer = 0;
  const char *p = text;
  for (; g_ascii_isdigit(*p) && p - text < ALWAYS_EXACT_DIGITS; p++)
    integer = integer * 10 + (guint64)(*p - '0');
  gboolean goes_on = g_ascii_isalnum(*p) || *p == '.' || *p == '\'' || (guchar)*p >= 0x80 ||
                     (*p == ',' && comma == SB_COMMA_IS_DECIMAL);
  if (p > text && !goes_on)
    return (SbNumberScan){p, (double)integer, FALSE};

  if (p > text || *text == '.')
    return scan_in_full(text, comma);
  return (SbNumberScan){skip_infinity(text), INFINITY, FALSE};
}

SbNumberScan sb_number_scan(const char *text, SbComma comma)
{
  gboolean negative = FALSE;
  SbNumberScan scan = scan_unsigned(skip_sign(text, &negative), comma);
  if (negative && scan.value != 0)
    scan.value = -scan.value;
  return scan;
}

gboolean sb_number_parse(const char *text, double *value, GError **error)
{
  g_autofree char *bare = g_strstrip(g_strdup(text));
  SbNumberScan scan = sb_number_scan(bare, SB_COMMA_IS_DECIMAL);
  if (scan.end == NULL || *scan.end != '\0') {
    g_set_error(error, SB_ERROR, SB_ERROR_INPUT, _("“%s” is not a number."), bare);
    return FALSE;
  }
  if (scan.inexact) {
    g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
                _("The number %s is too large or too small to be held exactly."), bare);
    return FALSE;
  }
  *value = scan.value;
  return TRUE;
}

/* Writes the digits from the right, with `mark` between groups of three. */
static SbNumberText write_integer(guint64 magnitude, gboolean negative, const char *mark)
{
  char digits[2 * SB_NUMBER_SIZE];
  char *start = digits + sizeof digits;
  gsize mark_length = strlen(mark);
  *--start = '\0';
  for (int written = 0; written == 0 || magnitude > 0; written++, magnitude /= 10) {
    for (gsize i = mark_length; i > 0 && written > 0 && written % 3 == 0; i--)
      *--start = mark[i - 1];
    *--start = (char)('0' + magnitude % 10);
  }
  if (negative)
    *--start = '-';

  SbNumberText number;
  g_strlcpy(number.text, start, sizeof number.text);
  return number;
}

SbNumberText sb_number_write(double value)
{
  if (isinf(value))
    return value > 0 ? (SbNumberText){"inf"} : (SbNumberText){"-inf"};
  gboolean huge = fabs(value) > LARGEST_EXACT_INTEGER;
  if (!huge && value == trunc(value))
    return write_integer((guint64)fabs(value), value < 0, "");

  /* A huge number needs its exponent, or the reader would take it for a rounded integer. */
  static const char *const formats[][2] = {
      {"%.15g", "%.15g"}, {"%.16g", "%.15e"}, {"%.17g", "%.16e"}};
  SbNumberText number;
  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
    g_ascii_formatd(number.text, sizeof number.text, formats[i][huge], value);
    if (g_ascii_strtod(number.text, NULL) == value)
      break;
  }
  return number;
}

SbNumberText sb_number_show(double value)
{
  if (isnan(value))
    return (SbNumberText){"?"};
  if (isinf(value))
    return value > 0 ? (SbNumberText){"∞"} : (SbNumberText){"−∞"};

  SbNumberText plain = sb_number_write(value);
  SbNumberText shown;
  char *end = shown.text;
  for (const char *p = plain.text; *p != '\0'; p++) {
    if (*p == '-')
      end = g_stpcpy(end, "−");
    else
      *end++ = *p == '.' ? sb_language_decimal_mark() : *p;
  }
  *end = '\0';
  return shown;
}

SbNumberText sb_number_show_count(guint64 count)
{
  /* Three-byte spaces would not fit between the groups of the very largest counts. */
  const char *space = count < G_GUINT64_CONSTANT(1000000000000000) ? NARROW_SPACE : " ";
  return write_integer(count, FALSE, sb_language_decimal_mark() == '.' ? "," : space);
}

SbNumberText sb_number_write_count(guint64 count)
{
  return write_integer(count, FALSE, "");
}
