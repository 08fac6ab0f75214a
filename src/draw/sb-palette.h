/* The only place that knows colours. */
#pragma once

#include <glib.h>

typedef enum {
  SB_INK_PAPER,
  SB_INK_BAND,
  SB_INK_TEXT,
  SB_INK_FAINT_TEXT,
  SB_INK_LINE,
  SB_INK_FAINT_LINE,
  SB_INK_CHIP,
  SB_INK_FIRST,
  SB_INK_FIRST_FILL,
  SB_INK_SECOND,
  SB_INK_SECOND_FILL,
  SB_INK_GOOD,
  SB_INK_GOOD_FILL,
  SB_INK_BAD,
  SB_INK_BAD_FILL,
  SB_INK_CURRENT,
  SB_INK_ACCENT,
  SB_INK_SQUARE,
  SB_INK_WALL,
  SB_INK_RIM, /* of a line that crosses discs of its own colour */
  SB_INK_RACK,
  SB_INK_WOOD,
  SB_INK_RED,
  SB_INK_YELLOW,
  SB_N_INKS,
} SbInk;

typedef enum {
  SB_THEME_LIGHT,
  SB_THEME_DARK,
  SB_THEME_LIGHT_CONTRAST,
  SB_THEME_DARK_CONTRAST,
  SB_THEME_PRINT,
  SB_N_THEMES,
} SbTheme;

/* 0xRRGGBB */
guint32 sb_palette_colour(SbTheme theme, SbInk ink);

/* Things that are told apart by colour, such as the lines of a chart, take these in turn. */
static inline SbInk sb_palette_ink_in_turn(guint index)
{
  static const SbInk inks[] = {SB_INK_FIRST, SB_INK_SECOND, SB_INK_GOOD, SB_INK_BAD};
  return inks[index % G_N_ELEMENTS(inks)];
}
