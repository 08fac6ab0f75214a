/* Each kernel that this processor has, against a count of the pairs one by one. It links no
 * library, so test-emulated can build it for other processors. */
#include "sb-queens-kernel.h"

#include <stdio.h>

#define ROUNDS 44
#define GROUPS 3
#define LARGEST_GROUP 70 /* more than a byte can sum up */

typedef struct {
  guint16 queens[GROUPS * LARGEST_GROUP * SB_QUEENS_MAX_LINES];
  SbQueensList list;
  SbQueensLayer layer;
} Sample;

static guint8 next_random(guint64 *state)
{
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (guint8)(*state >> 56);
}

/* The more draws, the fewer bits. */
static guint8 sparse_bits(guint64 *state, guint draws)
{
  guint8 bits = G_MAXUINT8;
  for (guint i = 0; i < draws; i++)
    bits &= next_random(state);
  return bits;
}

static void draw(Sample *sample, guint round)
{
  guint64 state = round;
  SbQueensList *list = &sample->list;
  list->n_squares = SB_QUEENS_MAX_SQUARES;
  list->n_queens = round % (SB_QUEENS_MAX_LINES + 1);
  list->n_groups = GROUPS;
  list->queens = sample->queens;
  for (guint i = 0; i < list->n_squares; i++) {
    list->squares[i].rising = next_random(&state) % SB_QUEENS_MAX_DIAGONALS;
    list->squares[i].falling = next_random(&state) % SB_QUEENS_MAX_DIAGONALS;
  }
  for (guint i = 0; i < GROUPS; i++)
    list->sizes[i] = i == round % GROUPS ? LARGEST_GROUP : next_random(&state) % 8;
  for (guint i = 0; i < G_N_ELEMENTS(sample->queens); i++)
    sample->queens[i] = (guint16)(next_random(&state) % list->n_squares * SB_QUEENS_LAYER_GROUPS);
  for (guint group = 0; group < SB_QUEENS_LAYER_GROUPS; group++) {
    sample->layer.present[group] = (guint8)~sparse_bits(&state, 3);
    for (guint i = 0; i < SB_QUEENS_MAX_DIAGONALS; i++)
      sample->layer.uses[i][group] = sparse_bits(&state, 3 + round % 4);
  }
}

static guint count_partners(const Sample *sample, guint placement, guint group)
{
  guint partners = 0;
  for (guint bit = 0; bit < 8; bit++) {
    gboolean fits = sample->layer.present[group] >> bit & 1;
    for (guint i = 0; fits && i < sample->list.n_queens; i++) {
      guint square = sample->queens[placement * sample->list.n_queens + i] / SB_QUEENS_LAYER_GROUPS;
      SbQueensDiagonals diagonals = sample->list.squares[square];
      fits = (sample->layer.uses[diagonals.rising][group] >> bit & 1) == 0 &&
             (sample->layer.uses[diagonals.falling][group] >> bit & 1) == 0;
    }
    partners += (guint)fits;
  }
  return partners;
}

static gboolean is_right(SbQueensKernel kernel, guint round)
{
  static Sample sample;
  SbQueensPairs pairs[GROUPS];
  draw(&sample, round);
  /* A kernel adds to what is there. */
  for (guint i = 0; i < GROUPS * SB_QUEENS_LAYER_GROUPS; i++)
    pairs[i % GROUPS].pairs[i / GROUPS % 2][i / GROUPS / 2] = (guint16)round;
  kernel(&sample.list, &sample.layer, pairs);

  gboolean right = TRUE;
  for (guint own = 0, first = 0; own < GROUPS; first += sample.list.sizes[own++]) {
    for (guint other = 0; other < SB_QUEENS_LAYER_GROUPS; other++) {
      guint expected = round;
      for (guint i = 0; i < sample.list.sizes[own]; i++)
        expected += count_partners(&sample, first + i, other);
      right &= pairs[own].pairs[other % 2][other / 2] == expected;
    }
  }
  return right;
}

int main(void)
{
  const struct {
    const char *name;
    SbQueensKernel kernel;
  } units[] = {{"plain", sb_queens_plain_kernel},
               {"avx2", sb_queens_avx2_kernel()},
               {"avx512", sb_queens_avx512_kernel()},
               {"neon", sb_queens_neon_kernel()}};
  gboolean all_right = TRUE;
  printf("1..%u\n", (guint)G_N_ELEMENTS(units));
  for (guint i = 0; i < G_N_ELEMENTS(units); i++) {
    gboolean right = TRUE;
    for (guint round = 0; units[i].kernel != NULL && round < ROUNDS; round++)
      right &= is_right(units[i].kernel, round);
    printf("%s %u /lanes/%s%s\n", right ? "ok" : "not ok", i + 1, units[i].name,
           units[i].kernel == NULL ? " # SKIP not on this processor" : "");
    all_right &= right;
  }
  return !all_right;
}
