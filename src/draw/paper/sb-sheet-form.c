#include "sb-sheet-form.h"

#include "sb-boxes.h"
#include "sb-text-style.h"

#include <math.h>

#define BOX_HEIGHT 23.0
#define BOX_WIDTH 52.0
#define FORM_LINE (BOX_HEIGHT + 8)
#define TICK_SIDE 11.0

static const SbTextStyle label_style = {SB_FONT_LABEL, SB_INK_TEXT, 0.7, SB_ALIGN_LEFT};

/* A box to tick for each choice. Returns where they end. */
static double paint_choices(const SbPen *pen, const SbAsk *ask, SbValue chosen, SbPoint at)
{
  for (guint i = 0; i < sb_ask_n_choices(ask); i++) {
    SbRect tick = {at.x, at.y - TICK_SIDE / 2, TICK_SIDE, TICK_SIDE};
    sb_pen_rect(pen, tick);
    if (sb_value_is_choice(chosen, i)) {
      sb_pen_line(pen, (SbPoint){tick.x, tick.y},
                  (SbPoint){tick.x + TICK_SIDE, tick.y + TICK_SIDE});
      sb_pen_line(pen, (SbPoint){tick.x + TICK_SIDE, tick.y},
                  (SbPoint){tick.x, tick.y + TICK_SIDE});
    }
    sb_pen_stroke(pen, SB_INK_LINE, sb_value_is_choice(chosen, i) ? 1.2 : 0.7);
    at.x += TICK_SIDE + 4;
    at.x += sb_write_line(pen, label_style, at, sb_answer_choice_label(&ask->choices[i])) + 10;
  }
  return at.x;
}

/* What is right needs none beside its points, and a key has nothing else. */
static void mark_on_form(const SbSheetPiece *piece, const SbPen *pen, const SbField *field,
                         SbPoint centre)
{
  if (field->mark != SB_MARK_RIGHT)
    sb_box_paint_mark(pen, piece->marking, field, centre, 0.6);
}

/* Returns where it ends. */
static double paint_field(const SbSheetPiece *piece, const SbPen *pen, const SbField *field,
                          SbPoint at)
{
  const SbAsk *ask = sb_marking_ask(piece->marking, field->at);
  at.x += sb_write_line(pen, label_style, at, _(ask->label)) + 7;
  if (ask->kind == SB_VALUE_CHOICE && sb_ask_n_choices(ask) <= 3) {
    at.x = paint_choices(pen, ask, field->shown, at) + 6;
    mark_on_form(piece, pen, field, (SbPoint){at.x - 9, at.y - 5});
    return at.x;
  }

  SbRect box = {at.x, at.y - BOX_HEIGHT / 2, MAX(BOX_WIDTH, ask->width * 24.0), BOX_HEIGHT};
  char text[SB_VALUE_SIZE] = "";
  if (sb_value_is_known(field->shown))
    sb_ask_show(ask, field->shown, FALSE, text);
  sb_pen_rounded(pen, box, 3);
  sb_pen_stroke(pen, SB_INK_LINE, 0.7);
  sb_write_line(pen, (SbTextStyle){SB_FONT_HEADING, SB_INK_TEXT, 0.8, .room = box.width - 6},
                sb_rect_centre(box), text);
  mark_on_form(piece, pen, field, (SbPoint){box.x + box.width, box.y});
  return box.x + box.width + 14;
}

/* Two boxes share a line. */
double sb_sheet_form_set(const SbPen *pen, const SbSheetPiece *piece)
{
  const SbBlankPart *part = sb_blank_part(piece->marking->blank, piece->part);
  SbPoint at = {0, piece->rect.y + 1 - FORM_LINE / 2};
  guint count = 0;
  for (guint i = part->first; i < part->first + part->count; i++) {
    const SbField *field = sb_marking_at(piece->marking, i);
    if (field->at.part != SB_PART_WHOLE)
      continue;
    if (count++ % 2 == 0)
      at = (SbPoint){piece->rect.x + SB_SHEET_INDENT, at.y + FORM_LINE};
    if (pen != NULL)
      at.x = paint_field(piece, pen, field, at);
  }
  return FORM_LINE * ceil(count / 2.0);
}
