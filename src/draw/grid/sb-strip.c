#include "sb-strip.h"

#include "sb-boxes.h"
#include "sb-moment.h"
#include "sb-occupant.h"
#include "sb-small-heap.h"
#include "sb-text-style.h"

#define MARGIN 12.0
#define TITLE_HEIGHT 26.0
#define CELL_SIDE 28.0
#define LEVEL_HEIGHT 34.0
#define NARROWEST_CARD 150.0

#define PAPER_WIDTH 915.0
#define PAPER_SCALE 1.2 /* for handwriting */

/* On a projector the cards have no trees, whose numbers would be too small. */
static guint levels_of(const SbScene *scene)
{
  return scene->interaction->is_projected ? 0 : g_bit_storage(scene->strip.most_values);
}

/* The least that a card needs. */
static SbPoint card_size(const SbScene *scene)
{
  guint levels = levels_of(scene);
  double width = MAX(scene->strip.most_values * CELL_SIDE, (1U << levels) * 14.0) *
                     sb_small_heap_spread(scene) +
                 MARGIN;
  return (SbPoint){MAX(width, NARROWEST_CARD),
                   TITLE_HEIGHT + 14 + levels * LEVEL_HEIGHT + CELL_SIDE};
}

static guint cards_across_paper(const SbScene *scene)
{
  return (guint)CLAMP(PAPER_WIDTH / PAPER_SCALE / (card_size(scene).x + MARGIN / 2), 1,
                      scene->strip.n_cards);
}

double sb_strip_width(const SbScene *scene)
{
  if (scene->strip.n_cards == 0 || scene->interaction->on_screen)
    return 0;
  return PAPER_SCALE * cards_across_paper(scene) * (card_size(scene).x + MARGIN / 2);
}

double sb_strip_height(const SbScene *scene)
{
  if (scene->strip.n_cards == 0)
    return 0;
  if (scene->interaction->on_screen)
    return (scene->interaction->is_projected ? 0 : TITLE_HEIGHT) + 2 * MARGIN + card_size(scene).y;
  guint rows = (scene->strip.n_cards - 1) / cards_across_paper(scene) + 1;
  return MARGIN + PAPER_SCALE * rows * (card_size(scene).y + MARGIN / 2);
}

static void paint_row(const SbScene *scene, const SbPen *pen, const SbCard *card, SbPoint top)
{
  double width = CELL_SIDE * sb_small_heap_spread(scene);
  SbPoint corner = {top.x - card->count * width / 2, top.y};
  for (guint i = 0; i < card->count; i++) {
    SbRect cell = {corner.x + i * width, corner.y, width, CELL_SIDE};
    SbRole rest = card->rest_is_sorted ? SB_ROLE_BEST : SB_ROLE_WAITING;
    if (card->is_blank) {
      sb_tile_paint(pen, SB_ROLE_PLAIN, cell, 0.9);
      continue;
    }
    sb_tile_paint(pen, i < card->heap_size ? SB_ROLE_OPEN : rest, cell, 0.9);
    sb_write_line(pen, (SbTextStyle){SB_FONT_STRONG_LABEL, SB_INK_TEXT, 1, .room = width - 4},
                  sb_rect_centre(cell), sb_key_show(scene->words, card->values[i]).text);
  }
  if (card->heap_size == 0 || card->heap_size == card->count)
    return;
  double x = corner.x + card->heap_size * width;
  sb_pen_line(pen, (SbPoint){x, corner.y - 2}, (SbPoint){x, corner.y + CELL_SIDE + 2});
  sb_pen_stroke(pen, SB_INK_TEXT, 2);
}

static void paint_card(const SbScene *scene, const SbPen *pen, guint index, SbRect rect)
{
  SbCard card = {0};
  scene->strip.look(scene, index, &card);
  guint levels = levels_of(scene);
  SbPoint centre = sb_rect_centre(rect);
  sb_pen_rounded(pen, rect, 10);
  sb_pen_fill_and_stroke(pen, SB_INK_PAPER,
                         scene->interaction->on_screen ? SB_INK_CHIP : SB_INK_FAINT_LINE,
                         scene->interaction->on_screen ? 1.2 : 0.6);
  sb_write_line(pen, (SbTextStyle){SB_FONT_STRONG_LABEL, SB_INK_TEXT, 1.05, .room = rect.width - 8},
                (SbPoint){centre.x, rect.y + 16}, card.title);
  if (card.mark != SB_MARK_NONE)
    sb_badge_paint(pen, card.mark, sb_mark_ink(card.mark),
                   (SbPoint){rect.x + rect.width - 4, rect.y + 4}, 1.2);
  if (levels > 0)
    sb_small_heap_paint(
        pen, scene, card.is_blank ? NULL : card.values, card.heap_size, levels,
        (SbRect){rect.x + 6, rect.y + TITLE_HEIGHT + 2, rect.width - 12, levels * LEVEL_HEIGHT},
        1.15);
  paint_row(scene, pen, &card, (SbPoint){centre.x, rect.y + rect.height - CELL_SIDE - 8});
}

static void paint_on_paper(const SbScene *scene, const SbPen *pen, SbRect area)
{
  SbPoint size = card_size(scene);
  guint across = cards_across_paper(scene);
  cairo_save(pen->cr);
  cairo_translate(pen->cr, area.x + (area.width - sb_strip_width(scene)) / 2, area.y + MARGIN);
  cairo_scale(pen->cr, PAPER_SCALE, PAPER_SCALE);
  for (guint i = 0; i < scene->strip.n_cards; i++) {
    guint row = i / across;
    paint_card(scene, pen, i,
               (SbRect){(i % across) * (size.x + MARGIN / 2) + MARGIN / 4,
                        row * (size.y + MARGIN / 2) + MARGIN / 4, size.x, size.y});
  }
  cairo_restore(pen->cr);
}

void sb_strip_paint(const SbScene *scene, const SbPen *pen, SbRect area)
{
  const SbStrip *strip = &scene->strip;
  if (strip->n_cards == 0)
    return;
  if (!scene->interaction->on_screen) {
    paint_on_paper(scene, pen, area);
    return;
  }

  sb_pen_rect(pen, area);
  sb_pen_fill(pen, SB_INK_BAND);
  SbRect rect = sb_rect_grow(area, -MARGIN);
  if (!scene->interaction->is_projected) {
    sb_write_line(pen, (SbTextStyle){SB_FONT_STRONG_LABEL, SB_INK_FAINT_TEXT, 1.05, SB_ALIGN_LEFT},
                  (SbPoint){rect.x + 4, rect.y + 8}, strip->title);
    rect.y += TITLE_HEIGHT;
    rect.height -= TITLE_HEIGHT;
  }

  guint places = (guint)MAX((rect.width + MARGIN) / (card_size(scene).x + MARGIN), 1);
  rect.width = (rect.width + MARGIN) / places - MARGIN;
  for (guint i = strip->n_cards - MIN(strip->n_cards, places); i < strip->n_cards; i++) {
    paint_card(scene, pen, i, rect);
    rect.x += rect.width + MARGIN;
  }
}
