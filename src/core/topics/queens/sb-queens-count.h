/* Counts the solutions of the n-queens problem, as fast as we know how. */
#pragma once

#include "sb-progress.h"
#include "sb-queens-kernel.h"

typedef struct {
  guint n;
  guint threads;
  SbQueensKernel kernel; /* NULL for the best */
} SbQueensCount;

gboolean sb_queens_count(SbQueensCount wish, guint64 *solutions, SbProgress *progress,
                         GError **error);

/* The plain bitmask search with mirror symmetry. Also gives the nodes of the whole state tree. */
guint64 sb_queens_count_plainly(guint n, guint64 *nodes, SbProgress *progress);
