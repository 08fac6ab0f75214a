/* The boxes of a part that have no place in its figure. */
#pragma once

#include "sb-sheet-pieces.h"

/* Returns the height. Without a pen, it only measures. */
double sb_sheet_form_set(const SbPen *pen, const SbSheetPiece *piece);
