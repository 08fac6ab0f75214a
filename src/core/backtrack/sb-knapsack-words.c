#include "sb-knapsack-words.h"

#include <string.h>

#define LONGEST_WORD 64

/* Nothing in a number is a word, and w_i is w. */
static char *fold(const SbToken *token)
{
  if (token->kind == SB_TOKEN_NUMBER || token->end - token->start > LONGEST_WORD)
    return g_strdup("");
  g_autofree char *text = sb_token_text(token);
  text[strcspn(text, "_")] = '\0';
  return g_utf8_strdown(text, -1);
}

static gboolean starts_with_one_of(const char *word, const char *const *stems)
{
  while (*stems != NULL && !g_str_has_prefix(word, *stems))
    stems++;
  return *stems != NULL;
}

SbAmount sb_amount_named(const SbToken *token, gboolean weight_is_g)
{
  static const char *const weights[] = {"weight", "gewicht", "mass", "size", "größe", "grösse",
                                        "volum",  "zeit",    "time", "wt",   NULL};
  static const char *const values[] = {"value",  "wert",  "profit", "nutzen",  "price", "preis",
                                       "gewinn", "punkt", "point",  "benefit", NULL};
  g_autofree char *word = fold(token);
  if (g_str_equal(word, "w"))
    return weight_is_g ? SB_AMOUNT_VALUE : SB_AMOUNT_WEIGHT;
  if (g_str_equal(word, "g") || starts_with_one_of(word, weights))
    return SB_AMOUNT_WEIGHT;
  return g_strv_contains((const char *[]){"v", "p", "val", NULL}, word) ||
                 starts_with_one_of(word, values)
             ? SB_AMOUNT_VALUE
             : SB_AMOUNT_NONE;
}

SbAmount sb_amount_measured_in(const SbToken *token)
{
  static const char *const money[] = {"€", "$", "£", "eur", "euro", "chf", "fr", NULL};
  g_autofree char *word = fold(token);
  /* Not g: a list in grams and kilograms would be added up wrongly. */
  return g_str_equal(word, "kg")        ? SB_AMOUNT_WEIGHT
         : g_strv_contains(money, word) ? SB_AMOUNT_VALUE
                                        : SB_AMOUNT_NONE;
}

gboolean sb_amount_is_total(const SbToken *token)
{
  static const char *const totals[] = {"sum", "summe", "total", "gesamt", NULL};
  g_autofree char *word = fold(token);
  return g_strv_contains(totals, word);
}
