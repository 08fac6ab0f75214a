/* SplitMix64. Unlike GRand, it gives the same sequence on every machine and in every release. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state; /* the seed, to begin with */
} SbRandom;

guint64 sb_random_next(SbRandom *random);

/* Uniform over low…high, both included. */
gint32 sb_random_between(SbRandom *random, gint32 low, gint32 high);

void sb_random_shuffle(SbRandom *random, guint32 *items, guint count);

/* For what need not come out the same again. */
SbRandom sb_random_fresh(void);
