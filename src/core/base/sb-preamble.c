#include "sb-preamble.h"

#include "sb-i18n.h"
#include "sb-lexer.h"
#include "sb-text.h"

#include <string.h>

#define NOTE_CHARACTERS 60
#define MAX_TITLE_TOKENS 100

static SbToken after(const SbToken *token)
{
  return sb_token_next(token->end, SB_COMMA_SEPARATES);
}

static void add_note(GPtrArray *notes, const char *start, const char *end)
{
  if (notes == NULL)
    return;
  g_autofree char *skipped = sb_text_shorten(start, end - start, NOTE_CHARACTERS);
  g_ptr_array_add(notes, g_strdup_printf(_("“%s” was taken for a title and skipped."), skipped));
}

/* A quoted number, or what a spreadsheet puts in place of one. */
static gboolean is_a_cell(const SbToken *token)
{
  const char *start =
      token->kind == SB_TOKEN_STRING ? g_utf8_next_char(token->start) : token->start;
  if (token->kind == SB_TOKEN_STRING &&
      sb_number_scan(start, SB_COMMA_IS_DECIMAL).end == g_utf8_prev_char(token->end))
    return TRUE;
  gunichar letter = g_utf8_get_char(start);
  return letter == '#' || (letter > 0x7F && g_unichar_isdigit(letter)) ||
         sb_token_is_word(token, "nan") || g_ascii_strncasecmp(start, "n/a", 3) == 0;
}

/* A title is a line of words with at most one number, and more text follows it. */
static const char *end_of_title(const SbToken *first)
{
  if ((first->kind != SB_TOKEN_WORD && first->kind != SB_TOKEN_STRING) || is_a_cell(first))
    return NULL;

  int numbers = 0;
  int open = 0;
  SbToken token = *first;
  for (int count = 0; count < MAX_TITLE_TOKENS; count++) {
    SbToken next = after(&token);
    if (next.kind == SB_TOKEN_END || sb_token_is_sign(&next, '='))
      return NULL;
    if (next.gap & SB_GAP_LINE) {
      gboolean names_player =
          count == 0 && (sb_token_is_word(first, "max") || sb_token_is_word(first, "min"));
      return open == 0 && numbers <= 1 && !names_player ? token.end : NULL;
    }
    /* "A:[3]" is data, whereas "Task (3 points)" is prose. */
    if (next.kind == SB_TOKEN_OPEN && (*next.start != '(' || next.gap == 0))
      return NULL;
    numbers += next.kind == SB_TOKEN_NUMBER;
    open += (next.kind == SB_TOKEN_OPEN) - (next.kind == SB_TOKEN_CLOSE);
    token = next;
  }
  return NULL;
}

static const char *end_of_label(const SbToken *first)
{
  gboolean is_short = (first->kind == SB_TOKEN_WORD || first->kind == SB_TOKEN_NUMBER) &&
                      first->end - first->start <= 2;
  return is_short && *first->end == ')' ? first->end + 1 : NULL;
}

static const char *skip_assignment(const char *from)
{
  SbToken name = sb_token_next(from, SB_COMMA_SEPARATES);
  SbToken sign = after(&name);
  return name.kind == SB_TOKEN_WORD && sb_token_is_sign(&sign, '=') ? sign.end : from;
}

static const char *skip_lisp_quote(const char *from)
{
  SbToken quote = sb_token_next(from, SB_COMMA_SEPARATES);
  static const char *const quotes[] = {"'(", "’(", "‘(", "`("};
  for (gsize i = 0; i < G_N_ELEMENTS(quotes); i++) {
    if (strncmp(quote.start, quotes[i], strlen(quotes[i])) == 0)
      return g_utf8_next_char(quote.start);
  }
  return from;
}

const char *sb_preamble_skip(const char *text, GPtrArray *notes)
{
  const char *(*const finders[])(const SbToken *) = {end_of_title, end_of_label};
  for (gsize i = 0; i < G_N_ELEMENTS(finders); i++) {
    SbToken first = sb_token_next(text, SB_COMMA_SEPARATES);
    const char *end = finders[i](&first);
    if (end != NULL) {
      add_note(notes, first.start, end);
      text = end;
    }
  }
  return skip_lisp_quote(skip_assignment(text));
}
