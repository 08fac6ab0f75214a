#include "sb-random.h"

guint64 sb_random_next(SbRandom *random)
{
  random->state += 0x9E3779B97F4A7C15U;
  guint64 mixed = random->state;
  mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
  mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
  return mixed ^ (mixed >> 31);
}

gint32 sb_random_between(SbRandom *random, gint32 low, gint32 high)
{
  /* With 64 random bits for a span of at most 32, the remainder's bias is below 2⁻³². */
  guint64 span = (guint64)((gint64)high - low) + 1;
  return (gint32)(low + (gint64)(sb_random_next(random) % span));
}

void sb_random_shuffle(SbRandom *random, guint32 *items, guint count)
{
  for (guint i = count; i > 1; i--) {
    gint32 other = sb_random_between(random, 0, (gint32)i - 1);
    guint32 item = items[i - 1];
    items[i - 1] = items[other];
    items[other] = item;
  }
}

SbRandom sb_random_fresh(void)
{
  return (SbRandom){g_random_int()};
}
