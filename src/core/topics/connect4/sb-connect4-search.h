/* The tuned search of Connect Four. A score is for the player to move: 0 for a draw, else ±(22 −
 * the winner's stones at the end). */
#pragma once

#include "sb-connect4-bits.h"
#include "sb-progress.h"

/* What is known about early positions. Any number of threads may share it. */
typedef struct SbConnect4Table SbConnect4Table;

/* With 2^bits entries of eight bytes. */
SbConnect4Table *sb_connect4_table_new(guint bits);
void sb_connect4_table_free(SbConnect4Table *table);

typedef struct SbConnect4Searcher SbConnect4Searcher;

/* The search below a node, as compiled for one kind of processor. */
typedef gint SbConnect4Search(SbConnect4Searcher *searcher, guint64 own, guint64 taken,
                              guint64 dangers, gint left, gint alpha);
SbConnect4Search sb_connect4_search_portably;

/* One thread's part of a search. */
struct SbConnect4Searcher {
  SbConnect4Table *table;
  guint64 *late; /* its own table, for the positions near the end */
  SbConnect4Search *search;
  guint64 nodes;

  /* Any of these stops it. */
  guint64 node_limit;
  SbProgress *progress;
  const gint *is_over;
  gboolean stopped;
};

void sb_connect4_searcher_init(SbConnect4Searcher *searcher, SbConnect4Table *table);
void sb_connect4_searcher_clear(SbConnect4Searcher *searcher);

/* Is the score above `alpha`? Returns a lower bound above it, or an upper bound that is not; or
 * nonsense if it was stopped. Threads that ask the same at once share the work. */
gint sb_connect4_search(SbConnect4Searcher *searcher, SbConnect4Bits bits, gint alpha);
