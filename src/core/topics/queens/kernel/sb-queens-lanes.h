/* The kernel. It sets one placement of the list against all 512 of the layer, without branches.
 *
 * A file that includes this gets `kernel`, and has defined for its vector unit:
 *   TARGET         the attribute for a function that uses the unit
 *   Lanes          a vector of guint16, on which C's operators work
 *   bits_in_bytes  replaces each byte by the number of its set bits */
#pragma once

#define PARTS (SB_QUEENS_LAYER_GROUPS / sizeof(Lanes))

/* A placement adds up to 8 to a byte. */
#define PLACEMENTS_PER_BYTE (G_MAXUINT8 / 8)

typedef struct {
  Lanes parts[PARTS];
} Bits;

static inline TARGET Lanes load(const void *array, gsize part)
{
  Lanes lanes;
  __builtin_memcpy(&lanes, (const guint8 *)array + part * sizeof lanes, sizeof lanes);
  return lanes;
}

static inline TARGET void add(guint16 *array, gsize part, Lanes lanes)
{
  lanes += load(array, part);
  __builtin_memcpy((guint8 *)array + part * sizeof lanes, &lanes, sizeof lanes);
}

/* `sparing` says for each square which of the layer's placements do not attack it. */
static inline TARGET __attribute__((always_inline)) void
pair_up(const SbQueensList *list, const SbQueensLayer *layer, const Bits *sparing, guint n_queens,
        SbQueensPairs *pairs)
{
  const guint16 *queens = list->queens;
  for (guint group = 0; group < list->n_groups; group++) {
    for (guint left = list->sizes[group]; left > 0;) {
      guint run = MIN(left, PLACEMENTS_PER_BYTE);
      Bits sums = {0};
      for (left -= run; run > 0; run--, queens += n_queens) {
#pragma GCC unroll 4
        for (gsize part = 0; part < PARTS; part++) {
          Lanes fitting = n_queens > 0 ? load((const guint8 *)sparing + queens[0], part)
                                       : load(layer->present, part);
#pragma GCC unroll 8
          for (guint i = 1; i < n_queens; i++)
            fitting &= load((const guint8 *)sparing + queens[i], part);
          sums.parts[part] += bits_in_bytes(fitting);
        }
      }
#pragma GCC unroll 4
      for (gsize part = 0; part < PARTS; part++) {
        add(pairs[group].pairs[0], part, sums.parts[part] & G_MAXUINT8);
        add(pairs[group].pairs[1], part, sums.parts[part] >> 8);
      }
    }
  }
}

static TARGET void kernel(const SbQueensList *list, const SbQueensLayer *layer,
                          SbQueensPairs *pairs)
{
  Bits sparing[SB_QUEENS_MAX_SQUARES];
  for (guint i = 0; i < list->n_squares; i++) {
    for (gsize part = 0; part < PARTS; part++) {
      Lanes attacking = load(layer->uses[list->squares[i].rising], part) |
                        load(layer->uses[list->squares[i].falling], part);
      sparing[i].parts[part] = load(layer->present, part) & ~attacking;
    }
  }
  /* Nearly all the time goes to these numbers, and a constant lets the queens be unrolled. */
  switch (list->n_queens) {
  case 4:
    pair_up(list, layer, sparing, 4, pairs);
    break;
  case 5:
    pair_up(list, layer, sparing, 5, pairs);
    break;
  case 6:
    pair_up(list, layer, sparing, 6, pairs);
    break;
  case 7:
    pair_up(list, layer, sparing, 7, pairs);
    break;
  default:
    pair_up(list, layer, sparing, list->n_queens, pairs);
  }
}
