#include "sb-list.h"

#include "sb-commas.h"
#include "sb-i18n.h"
#include "sb-preamble.h"

#include <math.h>
#include <string.h>

#define MAX_NESTING 2

typedef struct {
  const SbListReader *reader;
  const GByteArray *commas; /* NULL if all separate */
  guint n_lists;
  guint depth;
  const char *opened[MAX_NESTING + 1];
  SbComma comma[MAX_NESTING + 1];
  SbListItem next;
} Walk;

static gboolean fail(const Walk *walk, const char *at, const char *cause, GError **error)
{
  sb_error_set_at(error, SB_ERROR_INPUT, walk->reader->text, at, "%s", cause);
  return FALSE;
}

static gboolean take_bracket(Walk *walk, const SbToken *token, GError **error)
{
  if (token->kind == SB_TOKEN_CLOSE) {
    if (walk->depth == 0)
      return fail(walk, token->start, _("This bracket closes nothing."), error);
    walk->depth--;
    return TRUE;
  }
  if (walk->depth == (walk->reader->nests ? MAX_NESTING : 1))
    return fail(walk, token->start, _("A list of numbers cannot hold further lists."), error);
  walk->opened[++walk->depth] = token->start;
  walk->n_lists++;
  walk->comma[walk->depth] = walk->commas != NULL && walk->n_lists < walk->commas->len
                                 ? walk->commas->data[walk->n_lists]
                                 : SB_COMMA_SEPARATES;
  walk->next.opens_list = TRUE;
  return TRUE;
}

/* A spreadsheet's "4,5" is a number, and its "" is nothing, which has the kind END. */
static SbToken unquote(const SbToken *string)
{
  const char *end = g_utf8_prev_char(string->end);
  const char *start = g_utf8_next_char(string->start);
  start += strspn(start, " ");
  if (start == end)
    return (SbToken){.kind = SB_TOKEN_END};
  SbNumberScan scan = sb_number_scan(start, SB_COMMA_IS_DECIMAL);
  if (scan.end == NULL || scan.end + strspn(scan.end, " ") != end)
    return *string;
  return (SbToken){SB_TOKEN_NUMBER, string->gap, start, scan.end, scan};
}

static gboolean take_value(Walk *walk, const SbToken *token, GError **error)
{
  walk->next.token = token->kind == SB_TOKEN_STRING ? unquote(token) : *token;
  if (walk->next.token.kind == SB_TOKEN_END)
    return TRUE;
  if (walk->next.token.kind != SB_TOKEN_NUMBER) {
    g_autofree char *typed = sb_token_quote(token);
    sb_error_set_at(error, SB_ERROR_INPUT, walk->reader->text, token->start,
                    _("“%s” is not a number."), typed);
    return FALSE;
  }
  GError *fault = NULL;
  if (!walk->reader->take(&walk->next, walk->reader->data, &fault)) {
    sb_error_set_at(error, fault->code, walk->reader->text, token->start, "%s", fault->message);
    g_error_free(fault);
    return FALSE;
  }
  walk->next.after_bar = walk->next.opens_list = FALSE;
  return TRUE;
}

gboolean sb_list_read_from(const SbListReader *reader, const char *from, gboolean commas_separate,
                           GError **error)
{
  g_autoptr(GByteArray) commas = NULL;
  if (!commas_separate && strpbrk(from, ",.") != NULL &&
      (commas = sb_commas_classify(reader->text, from, reader->progress, error)) == NULL)
    return FALSE;
  Walk walk = {reader, commas, .comma = {commas != NULL ? commas->data[0] : SB_COMMA_SEPARATES}};
  gsize length = strlen(reader->text);
  SbToken before = {.end = from};
  for (guint count = 1;; count++) {
    SbToken token = sb_token_next(before.end, walk.comma[walk.depth]);
    if (token.kind == SB_TOKEN_END)
      return walk.depth == 0 ||
             fail(&walk, walk.opened[walk.depth], _("This bracket is never closed."), error);
    if (count % 4096 == 0 &&
        !sb_progress_report(reader->progress, (double)(token.start - reader->text) / length, error))
      return FALSE;
    if (token.kind == SB_TOKEN_NUMBER && before.kind == SB_TOKEN_NUMBER && token.gap == 0)
      return fail(&walk, token.start, _("A comma or a space is missing between two values."),
                  error);
    gboolean is_bracket = token.kind == SB_TOKEN_OPEN || token.kind == SB_TOKEN_CLOSE;
    if (sb_token_is_sign(&token, '|'))
      walk.next.after_bar = TRUE;
    else if (!(is_bracket ? take_bracket(&walk, &token, error) : take_value(&walk, &token, error)))
      return FALSE;
    before = token;
  }
}

/* Counts the cells of the line that starts at `*token`, and moves on to the next line. */
static guint count_cells(SbToken *token, SbGap separators)
{
  guint cells = 1;
  while ((*token = sb_token_next(token->end, SB_COMMA_SEPARATES)).kind != SB_TOKEN_END &&
         !(token->gap & SB_GAP_LINE))
    cells += (token->gap & separators) != 0;
  return cells;
}

static gboolean is_table(const char *text)
{
  static const SbGap separators[] = {SB_GAP_TAB, SB_GAP_SEMICOLON, SB_GAP_COMMA, SB_GAP_SPACE};
  for (gsize i = 0; i < G_N_ELEMENTS(separators); i++) {
    SbToken token = sb_token_next(text, SB_COMMA_SEPARATES);
    guint columns = count_cells(&token, separators[i]);
    guint rows = 0;
    guint full_rows = 0;
    for (; columns > 1 && rows < 8 && token.kind != SB_TOKEN_END; rows++) {
      guint cells = count_cells(&token, separators[i]);
      full_rows += separators[i] & (SB_GAP_TAB | SB_GAP_SEMICOLON) ? cells > 1 : cells == columns;
    }
    if (rows > 1 && (full_rows == rows || (full_rows > 0 && i < 2)))
      return TRUE;
  }
  return FALSE;
}

gboolean sb_list_read(const SbListReader *reader, GError **error)
{
  const char *start = sb_preamble_skip(reader->text, reader->notes);
  SbToken first = sb_token_next(reader->text, SB_COMMA_SEPARATES);
  gboolean has_header =
      start > first.start && (sb_token_next(start, SB_COMMA_SEPARATES).gap & SB_GAP_LINE);
  if (has_header && is_table(reader->text)) {
    sb_error_set_at(
        error, SB_ERROR_INPUT, reader->text, first.start, "%s",
        _("This is a table of several columns, and it is unclear which is meant. Copy just one column."));
    return FALSE;
  }
  return sb_list_read_from(reader, start, FALSE, error);
}

gboolean sb_list_item_number(const SbListItem *item, double *number, GError **error)
{
  *number = item->token.number.value;
  if (!item->token.number.inexact && isfinite(*number))
    return TRUE;
  g_autofree char *typed = sb_token_quote(&item->token);
  g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
              _("The number %s is too large or too small to be held exactly."), typed);
  return FALSE;
}

gboolean sb_list_item_whole(const SbListItem *item, guint64 min, guint64 max, guint64 *number,
                            GError **error)
{
  const SbToken *token = &item->token;
  double value = token->number.value;
  gboolean whole = value >= 0 && value == trunc(value) && value < 0x1p64;
  *number = whole ? (guint64)value : 0;
  /* Past 2⁵³ the double is rounded, but the digits are not. */
  if (whole && token->number.inexact) {
    *number = 0;
    for (const char *p = token->start; p < token->end; p++) {
      if (g_ascii_isdigit(*p))
        *number = *number * 10 + (guint64)(*p - '0');
      whole &= !g_ascii_isalpha(*p);
    }
  }
  if (whole && *number >= min && *number <= max)
    return TRUE;
  g_autofree char *typed = sb_token_quote(token);
  g_set_error(error, SB_ERROR, value > (double)max ? SB_ERROR_LIMIT : SB_ERROR_INPUT,
              _("“%s” is not a whole number from %s up to the limit of %s."), typed, SB_COUNT(min),
              SB_COUNT(max));
  return FALSE;
}

typedef struct {
  guint max;
  guint64 number;
} Single;

static gboolean take_single(const SbListItem *item, gpointer data, GError **error)
{
  Single *single = data;
  if (single->number == 0)
    return sb_list_item_whole(item, 1, single->max, &single->number, error);
  g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT,
                      _("Exactly one number is expected, such as 8."));
  return FALSE;
}

gboolean sb_list_read_whole(const char *text, GPtrArray *notes, guint max, guint *number,
                            GError **error)
{
  Single single = {max, 0};
  if (!sb_list_read(&(SbListReader){text, notes, .take = take_single, .data = &single}, error))
    return FALSE;
  if (single.number == 0)
    sb_error_set_at(error, SB_ERROR_INPUT, text, text, "%s",
                    _("Exactly one number is expected, such as 8."));
  *number = (guint)single.number;
  return single.number > 0;
}
