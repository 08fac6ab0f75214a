/* Squares as they are written: letters for the column, then the row's number, as in b3. */
#pragma once

#include "sb-number.h"

#define SB_MAX_SIDE 128

/* Column a and row 1 are 0. Which end row 1 is at is the board's business. */
static inline guint sb_square(guint column, guint row)
{
  return row * SB_MAX_SIDE + column;
}

static inline guint sb_square_column(guint square)
{
  return square % SB_MAX_SIDE;
}

static inline guint sb_square_row(guint square)
{
  return square / SB_MAX_SIDE;
}

SbNumberText sb_square_write(guint square);
SbNumberText sb_square_write_column(guint column);

/* Fails unless the text is one square of a board of this size. */
gboolean sb_square_parse(const char *text, guint columns, guint rows, guint *square,
                         GError **error);

#define SB_SQUARE(square) (sb_square_write(square).text)
