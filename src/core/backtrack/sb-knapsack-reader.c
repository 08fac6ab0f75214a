/* A line for each item, perhaps under a header that says which column is which; or pairs in
 * brackets. */
#include "sb-knapsack.h"

#include "sb-list.h"
#include "sb-preamble.h"

#define LARGEST_AMOUNT 1e9

typedef struct {
  SbGap separator; /* of the header's cells; 0 if they are told apart by their order alone */
  guint weight;
  guint value;
} Columns;

typedef struct {
  SbKnapsack *knapsack;
  guint count; /* of the numbers in brackets so far */
} Pairs;

gboolean sb_knapsack_amount(double number, gint64 *amount, GError **error)
{
  if (number >= 0 && number <= LARGEST_AMOUNT &&
      sb_knapsack_number(*amount = llround(number * SB_KNAPSACK_UNIT)) == number)
    return TRUE;
  g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
              _("%s is not a valid amount. The limit is from 0 to %s, with at most six decimals."),
              SB_SHOW(number), SB_COUNT((guint64)LARGEST_AMOUNT));
  return FALSE;
}

static gboolean make_room(SbKnapsack *knapsack, GError **error)
{
  if (knapsack->n++ < SB_KNAPSACK_MAX_ITEMS)
    return TRUE;
  g_set_error(error, SB_ERROR, SB_ERROR_LIMIT, _("The limit for a knapsack is %s items."),
              SB_COUNT(SB_KNAPSACK_MAX_ITEMS));
  return FALSE;
}

static gboolean refuse_item(GError **error)
{
  g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT,
                      _("An item is two numbers: its weight, then its value."));
  return FALSE;
}

static gboolean take_of_pair(const SbListItem *item, gpointer data, GError **error)
{
  Pairs *pairs = data;
  gboolean is_weight = pairs->count++ % 2 == 0;
  if (is_weight != item->opens_list)
    return refuse_item(error);
  if (is_weight && !make_room(pairs->knapsack, error))
    return FALSE;
  SbItem *last = &pairs->knapsack->items[pairs->knapsack->n - 1];
  return sb_knapsack_amount(item->token.number.value, is_weight ? &last->weight : &last->value,
                            error);
}

static gboolean names(const SbToken *token, const char *const *words)
{
  g_autofree char *text = sb_token_text(token);
  for (; *words != NULL; words++) {
    if (strlen(*words) == 1 ? g_ascii_strcasecmp(text, *words) == 0
                            : g_ascii_strncasecmp(text, *words, strlen(*words)) == 0)
      return TRUE;
  }
  return FALSE;
}

/* Returns where the line ends if it is a header, else NULL. */
static const char *read_header(const char *line, Columns *columns)
{
  static const char *const weights[] = {"weight", "gewicht", "mass", "w", "g", NULL};
  static const char *const values[] = {"value", "wert", "profit", "nutzen", "price",
                                       "preis", "v",    "p",      NULL};
  SbToken token = sb_token_next(line, SB_COMMA_SEPARATES);
  const char *end = token.start + strcspn(token.start, "\n");
  g_autofree char *copy = g_strndup(token.start, (gsize)(end - token.start));
  Columns found = {strchr(copy, '\t')  ? SB_GAP_TAB
                   : strchr(copy, ';') ? SB_GAP_SEMICOLON
                   : strchr(copy, ',') ? SB_GAP_COMMA
                                       : 0,
                   G_MAXUINT, G_MAXUINT};
  for (guint cell = 0; token.kind != SB_TOKEN_END && token.start < end;) {
    found.weight = found.weight == G_MAXUINT && names(&token, weights) ? cell : found.weight;
    found.value = found.value == G_MAXUINT && names(&token, values) ? cell : found.value;
    token = sb_token_next(token.end, SB_COMMA_SEPARATES);
    cell += found.separator == 0 || (token.gap & found.separator);
  }
  if (MAX(found.weight, found.value) == G_MAXUINT || found.weight == found.value)
    return NULL;
  *columns = found.separator != 0
                 ? found
                 : (Columns){0, found.weight > found.value, found.weight < found.value};
  return end;
}

static double number_in(const SbToken *token)
{
  double number = token->kind == SB_TOKEN_NUMBER ? token->number.value : NAN;
  g_autofree char *text = token->kind == SB_TOKEN_STRING ? sb_token_text(token) : NULL;
  return text == NULL || sb_number_parse(text, &number, NULL) ? number : NAN;
}

/* Returns whether the line gave both amounts and held nothing unclear. */
static gboolean read_cells(const char *line, const Columns *columns, SbComma comma, double *weight,
                           double *value)
{
  const char *end = line + strcspn(line, "\n");
  guint cell = 0;
  guint found = 0;
  for (SbToken token = sb_token_next(line, comma); token.kind != SB_TOKEN_END && token.start < end;
       token = sb_token_next(token.end, comma)) {
    cell += token.start > line && (columns->separator == 0 || (token.gap & columns->separator));
    if (comma == SB_COMMA_IS_DECIMAL && columns->separator == 0 && token.gap == SB_GAP_COMMA &&
        g_ascii_isdigit(*token.start))
      return FALSE;
    if (cell == columns->weight || cell == columns->value)
      *(cell == columns->weight ? weight : value) = number_in(&token);
    found += cell == columns->weight || cell == columns->value || columns->separator == 0;
  }
  return found == 2 && !isnan(*weight) && !isnan(*value);
}

static gboolean read_item(const char *line, const Columns *columns, SbKnapsack *knapsack,
                          GError **error)
{
  double weight = NAN;
  double value = NAN;
  /* A comma is a decimal one if the line has its two numbers that way. */
  if (!(columns->separator != SB_GAP_COMMA &&
        read_cells(line, columns, SB_COMMA_IS_DECIMAL, &weight, &value)) &&
      !read_cells(line, columns, SB_COMMA_SEPARATES, &weight, &value))
    return refuse_item(error);
  return make_room(knapsack, error) &&
         sb_knapsack_amount(weight, &knapsack->items[knapsack->n - 1].weight, error) &&
         sb_knapsack_amount(value, &knapsack->items[knapsack->n - 1].value, error);
}

SbProblem *sb_knapsack_read(const char *text, const SbReading *reading, GError **error)
{
  SbKnapsack *knapsack = sb_knapsack_new();
  g_autoptr(SbProblem) problem = &knapsack->base.problem;
  g_autoptr(GError) fault = NULL;
  Columns columns = {0, 0, 1};
  const char *from = read_header(text, &columns);
  if (from == NULL) {
    from = sb_preamble_skip(text, reading->notes);
    const char *after_header = read_header(from, &columns);
    from = after_header != NULL ? after_header : from;
  }
  SbToken token = sb_token_next(from, SB_COMMA_SEPARATES);
  if (token.kind == SB_TOKEN_OPEN && columns.weight == 0) {
    Pairs pairs = {knapsack, 0};
    if (!sb_list_read_from(
            &(SbListReader){text, .nests = TRUE, .take = take_of_pair, .data = &pairs}, from,
            strchr(from, ';') == NULL, error))
      return NULL;
    if (pairs.count % 2 == 0)
      return g_steal_pointer(&problem);
    refuse_item(&fault);
  }
  while (fault == NULL && token.kind != SB_TOKEN_END &&
         read_item(token.start, &columns, knapsack, &fault))
    token = sb_token_next(token.start + strcspn(token.start, "\n"), SB_COMMA_SEPARATES);
  if (fault == NULL)
    return g_steal_pointer(&problem);
  sb_error_set_at(error, fault->code, text, token.start, "%s", fault->message);
  return NULL;
}
