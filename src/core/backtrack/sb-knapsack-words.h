/* The words that people use for an item's two amounts, in German and English. */
#pragma once

#include "sb-lexer.h"

typedef enum { SB_AMOUNT_WEIGHT, SB_AMOUNT_VALUE, SB_AMOUNT_NONE } SbAmount;

/* As a heading or a key. `weight_is_g`: the text has a g, so that w is German for the value. */
SbAmount sb_amount_named(const SbToken *token, gboolean weight_is_g);

/* As a unit after a number, such as kg or €. */
SbAmount sb_amount_measured_in(const SbToken *token);

/* Whether it heads a spreadsheet's row of sums. */
gboolean sb_amount_is_total(const SbToken *token);
