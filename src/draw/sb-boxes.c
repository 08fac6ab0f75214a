#include "sb-boxes.h"

#include "sb-i18n.h"
#include "sb-text-style.h"

#include <math.h>

#define BADGE_RADIUS 8.0
#define LEAST_MISTAKE_SCALE 1.05
#define FORM_HEIGHT 52.0
#define FORM_GAP 12.0
#define FORM_NUMBER_WIDTH 44.0
#define DIGIT_WIDTH 38.0 /* of a cell in a binary table */

static const struct {
  SbInk line;
  SbInk fill;
} inks[SB_N_MARKS] = {
    [SB_MARK_NONE] = {SB_INK_FAINT_LINE, SB_INK_PAPER},
    [SB_MARK_RIGHT] = {SB_INK_GOOD, SB_INK_GOOD_FILL},
    [SB_MARK_WRONG] = {SB_INK_BAD, SB_INK_BAD_FILL},
    [SB_MARK_MISSING] = {SB_INK_BAD, SB_INK_PAPER},
    [SB_MARK_SUPERFLUOUS] = {SB_INK_BAD, SB_INK_BAD_FILL},
    [SB_MARK_FOLLOWS] = {SB_INK_SECOND, SB_INK_SECOND_FILL},
    [SB_MARK_CORRECTED] = {SB_INK_SECOND, SB_INK_PAPER},
};

double sb_box_width(const SbAsk *ask, double number_width)
{
  if (ask->kind == SB_VALUE_COMPARISON)
    return 2 * number_width + 18;
  if (ask->width > 0)
    return ask->width * 24.0;
  if (ask->kind != SB_VALUE_CHOICE)
    return MAX(number_width + 12, 40);
  double width = 34;
  for (guint i = 0; i < sb_ask_n_choices(ask); i++) {
    if (ask->choices[i].symbol == NULL)
      width = MAX(width, sb_font_width(SB_FONT_HEADING, _(ask->choices[i].label)) + 16);
  }
  return width;
}

/* Each mark has a sign of its own, so that colour does not carry the meaning alone. */
static void add_sign(const SbPen *pen, SbMark mark)
{
  static const struct {
    SbMark mark;
    SbPoint from, to;
  } strokes[] = {
      {SB_MARK_RIGHT, {-3.6, 0.2}, {-1, 3}},       {SB_MARK_RIGHT, {-1, 3}, {3.8, -2.8}},
      {SB_MARK_WRONG, {-3, -3}, {3, 3}},           {SB_MARK_WRONG, {3, -3}, {-3, 3}},
      {SB_MARK_MISSING, {0, -4}, {0, 0.6}},        {SB_MARK_MISSING, {0, 3.8}, {0, 3.9}},
      {SB_MARK_SUPERFLUOUS, {-3.6, 0}, {3.6, 0}},  {SB_MARK_FOLLOWS, {-2, 4}, {-2, -3.8}},
      {SB_MARK_FOLLOWS, {-2, -3.8}, {2.8, -3.8}},  {SB_MARK_FOLLOWS, {-2, 0}, {1.8, 0}},
      {SB_MARK_CORRECTED, {-2.4, -2.6}, {0, -4}},  {SB_MARK_CORRECTED, {0, -4}, {2.4, -2}},
      {SB_MARK_CORRECTED, {2.4, -2}, {-2.4, 3.8}}, {SB_MARK_CORRECTED, {-2.4, 3.8}, {2.8, 3.8}},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(strokes); i++) {
    if (strokes[i].mark == mark)
      sb_pen_line(pen, strokes[i].from, strokes[i].to);
  }
}

SbInk sb_mark_ink(SbMark mark)
{
  return inks[mark].line;
}

void sb_badge_paint(const SbPen *pen, SbMark mark, SbInk ink, SbPoint centre, double scale)
{
  cairo_save(pen->cr);
  cairo_translate(pen->cr, centre.x, centre.y);
  cairo_scale(pen->cr, scale * 0.85, scale * 0.85);
  if (pen->badges != NULL) {
    SbRect place = sb_rect_around((SbPoint){0, 0}, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS);
    cairo_user_to_device(pen->cr, &place.x, &place.y);
    cairo_user_to_device_distance(pen->cr, &place.width, &place.height);
    g_array_append_val(pen->badges, place);
  }
  cairo_new_path(pen->cr);
  cairo_arc(pen->cr, 0, 0, BADGE_RADIUS, 0, 2 * G_PI);
  sb_pen_fill(pen, ink);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
  add_sign(pen, mark);
  sb_pen_stroke(pen, SB_INK_PAPER, 1.9);
  cairo_restore(pen->cr);
}

const SbField *sb_box_field(const SbScene *scene, SbTarget at)
{
  const SbMarking *marking = scene->moment->marking;
  const SbField *field = marking != NULL && at.ask != 0 ? sb_marking_field(marking, at) : NULL;
  if (field == NULL || field->is_offered || scene->tree.shows_all_boxes)
    return field;
  return at.part == SB_PART_CELL && !scene->interaction->on_screen ? field : NULL;
}

/* A box in guided practice always ends up with the right answer, and that must not look wrong. */
static SbMark mark_to_show(const SbMarking *marking, const SbField *field)
{
  if (marking->style == SB_STYLE_GUIDED && field->mark != SB_MARK_RIGHT)
    return SB_MARK_NONE;
  /* Nothing was carried on in a box that stays empty. */
  return field->mark == SB_MARK_FOLLOWS && !field->given ? SB_MARK_NONE : field->mark;
}

void sb_box_paint_mark(const SbPen *pen, const SbMarking *marking, const SbField *field,
                       SbPoint centre, double scale)
{
  SbMark mark = field->mark == SB_MARK_CORRECTED ? field->mark : mark_to_show(marking, field);
  if (sb_marking_is_wrong_twice(marking, field))
    mark = SB_MARK_MISSING;
  /* What went wrong must be found at a glance, however small the figure is. */
  if (sb_mark_is_mistake(mark))
    scale = MAX(scale, MIN(LEAST_MISTAKE_SCALE, 1.6 * scale));
  if (mark != SB_MARK_NONE && mark != SB_MARK_RIGHT && pen->is_bold)
    scale *= 1.3;
  if (mark != SB_MARK_NONE)
    sb_badge_paint(pen, mark, inks[mark].line, centre, scale);
}

static guint count_digits(SbRect rect, double scale)
{
  return (guint)MAX(round(rect.width / (DIGIT_WIDTH * scale)), 1);
}

/* From the right, with zeros before them. */
static void write_digits(const SbPen *pen, SbTextStyle style, SbRect rect, const char *text)
{
  guint count = count_digits(rect, style.scale);
  gsize length = strlen(text);
  if (length > count) {
    sb_write_line(pen, style, sb_rect_centre(rect), text);
    return;
  }
  for (guint i = 0; i < count; i++) {
    const char digit[] = {i + length >= count ? text[i + length - count] : '0', '\0'};
    sb_write_line(pen, style,
                  (SbPoint){rect.x + (i + 0.5) * rect.width / count, sb_rect_centre(rect).y},
                  digit);
  }
}

void sb_box_paint_text(const SbPen *pen, const SbMarking *marking, const SbField *field,
                       SbRect rect, SbTextStyle style)
{
  const SbAsk *ask = sb_marking_ask(marking, field->at);
  SbMark mark = mark_to_show(marking, field);
  char text[SB_VALUE_SIZE] = "";
  if (sb_value_is_known(field->shown))
    sb_ask_show(ask, field->shown, FALSE, text);
  if (mark != SB_MARK_NONE && mark != SB_MARK_RIGHT)
    style.ink = inks[mark].line;
  if (style.room == 0)
    style.room = rect.width - 5 * style.scale;

  if (text[0] != '\0' && ask->is_binary)
    write_digits(pen, style, rect, text);
  else if (text[0] != '\0')
    sb_write_line(pen, style, sb_rect_centre(rect), text);
  else if (pen->theme != SB_THEME_PRINT)
    sb_write_line(pen,
                  (SbTextStyle){SB_FONT_LABEL, SB_INK_FAINT_TEXT,
                                MAX(style.scale * 0.8, MIN(style.scale * 1.25, 1)),
                                .room = style.room},
                  sb_rect_centre(rect), ask->placeholder);
}

void sb_box_paint_entry(const SbPen *pen, const SbMarking *marking, const SbField *field,
                        SbRect rect, SbTextStyle style)
{
  sb_box_paint_text(pen, marking, field, rect, style);
  if (sb_value_is_known(field->shown) || field->mark != SB_MARK_RIGHT)
    sb_box_paint_mark(pen, marking, field,
                      (SbPoint){rect.x + rect.width - 3 * style.scale, rect.y + style.scale},
                      0.85 * style.scale);
}

void sb_box_paint_frame(const SbPen *pen, const SbMarking *marking, const SbField *field,
                        SbRect rect, double scale)
{
  SbMark mark = mark_to_show(marking, field);
  sb_pen_rounded(pen, sb_rect_grow(rect, -0.6 * scale), 5 * scale);
  sb_pen_ink(pen, inks[mark].fill);
  cairo_fill_preserve(pen->cr);

  guint count = sb_marking_ask(marking, field->at)->is_binary ? count_digits(rect, scale) : 1;
  for (guint i = 1; i < count; i++) {
    double x = rect.x + i * rect.width / count;
    sb_pen_line(pen, (SbPoint){x, rect.y + scale}, (SbPoint){x, rect.y + rect.height - scale});
  }
  if (mark == SB_MARK_MISSING)
    sb_pen_stroke_dashed(pen, SB_INK_BAD, 1.6 * scale, 3 * scale);
  else
    sb_pen_stroke(pen, inks[mark].line, 1.2 * scale);
}

void sb_box_paint(const SbPen *pen, const SbMarking *marking, const SbField *field, SbRect rect,
                  double scale)
{
  sb_box_paint_frame(pen, marking, field, rect, scale);
  sb_box_paint_entry(pen, marking, field, rect, (SbTextStyle){SB_FONT_HEADING, SB_INK_TEXT, scale});
}

void sb_box_paint_typing(const SbPen *pen, SbRect rect, const char *text)
{
  SbTextStyle style = {SB_FONT_HEADING, SB_INK_TEXT, CLAMP(rect.height / SB_BOX_HEIGHT, 1, 1.3)};
  double width = sb_font_width(style.font, text) * sb_text_scale(pen, style);
  SbPoint centre = sb_rect_centre(rect);
  double height = MAX(rect.height, SB_BOX_HEIGHT);
  /* In a board, what is typed must leave the squares in sight. */
  if (height > 2.5 * SB_BOX_HEIGHT)
    height = 1.4 * SB_BOX_HEIGHT;
  sb_pen_rounded(pen, sb_rect_around(centre, MAX(rect.width, width + 16), height), 5);
  sb_pen_fill_and_stroke(pen, SB_INK_PAPER, SB_INK_ACCENT, 2.5);
  sb_write_line(pen, style, centre, text);
  double x = centre.x + width / 2 + 2;
  sb_pen_line(pen, (SbPoint){x, centre.y - 9 * style.scale},
              (SbPoint){x, centre.y + 9 * style.scale});
  sb_pen_stroke(pen, SB_INK_ACCENT, 1.4);
}

/* Goes along the strip at scale 1, as far as the box `until`, and returns where that is. Without
 * such a box, the rectangle lies at the strip's end. Paints on the way if there is a pen. */
static SbRect walk_form(const SbScene *scene, SbTarget until, const SbPen *pen)
{
  const SbMarking *marking = scene->interaction->omits_form ? NULL : scene->moment->marking;
  SbRect box = {0, (FORM_HEIGHT - SB_BOX_HEIGHT) / 2, 0, SB_BOX_HEIGHT + 2};
  guint part = G_MAXUINT;
  for (guint i = 0; marking != NULL && i < marking->fields->len; i++) {
    const SbField *field = sb_marking_at(marking, i);
    if (field->at.part != SB_PART_WHOLE)
      continue;

    const SbAsk *ask = sb_marking_ask(marking, field->at);
    SbNumberText letter =
        field->part != part ? sb_blank_letter(marking->blank, field->part) : (SbNumberText){""};
    g_autofree char *words = g_strconcat(letter.text, _(ask->label), NULL);
    SbPoint label = {box.x + box.width + (box.x > 0 && field->part != part ? 2.5 : 1) * FORM_GAP,
                     sb_rect_centre(box).y};
    part = field->part;
    box.x = label.x + sb_font_width(SB_FONT_LABEL, words) + FORM_GAP * 0.7;
    box.width = sb_box_width(ask, FORM_NUMBER_WIDTH);
    if (sb_target_equal(field->at, until))
      break;
    if (pen != NULL) {
      sb_write_line(
          pen, (SbTextStyle){SB_FONT_LABEL, SB_INK_TEXT, 1, SB_ALIGN_LEFT, box.x - label.x - 4},
          label, words);
      sb_box_paint(pen, marking, field, box, 1);
    }
  }
  return box;
}

double sb_form_width(const SbScene *scene)
{
  SbRect last = walk_form(scene, SB_NO_TARGET, NULL);
  return last.width > 0 ? last.x + last.width + FORM_GAP : 0;
}

double sb_form_height(const SbScene *scene)
{
  return sb_form_width(scene) > 0 ? FORM_HEIGHT : 0;
}

static double form_scale(const SbScene *scene, SbRect strip)
{
  return CLAMP(strip.width / sb_form_width(scene), 0.1, 1);
}

SbRect sb_form_locate(const SbScene *scene, SbRect strip, SbTarget at)
{
  double scale = form_scale(scene, strip);
  SbRect box = walk_form(scene, at, NULL);
  return (SbRect){strip.x + box.x * scale, strip.y + box.y * scale, box.width * scale,
                  box.height * scale};
}

void sb_form_paint(const SbPen *pen, const SbScene *scene, SbRect strip)
{
  if (strip.height <= 0)
    return;
  sb_pen_rect(pen, strip);
  sb_pen_fill(pen, SB_INK_PAPER);
  cairo_save(pen->cr);
  cairo_translate(pen->cr, strip.x, strip.y);
  cairo_scale(pen->cr, form_scale(scene, strip), form_scale(scene, strip));
  walk_form(scene, SB_NO_TARGET, pen);
  cairo_restore(pen->cr);
}
