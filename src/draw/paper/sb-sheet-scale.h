/* A key's table of the points that are left after so many mistakes. */
#pragma once

#include "sb-sheet-pieces.h"

/* Returns the height. Without a pen, it only measures. */
double sb_sheet_scale_set(const SbPen *pen, const SbSheetPiece *piece);
