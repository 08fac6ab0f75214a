#include "sb-connect4-team.h"

#include "sb-bits.h"

#define MOST_THREADS 16
/* A question that takes fewer nodes is answered before other threads would be of use. */
#define NODES_ALONE 50000
#define CACHE_LINE 128
#define OPEN_BOARD 28 /* empty squares */

typedef struct {
  SbConnect4Searcher searcher;
  SbConnect4Team *team;
  char apart[CACHE_LINE]; /* since each counts its nodes all the time */
} Member;

struct SbConnect4Team {
  Member members[MOST_THREADS];
  guint n_threads;
  SbConnect4Bits bits;
  gint alpha;
  gint is_over;
  gint bound; /* from the first to finish */
};

SbConnect4Team *sb_connect4_team_new(SbConnect4Table *table, guint n_threads)
{
  SbConnect4Team *team = g_new0(SbConnect4Team, 1);
  team->n_threads = CLAMP(n_threads, 1, MOST_THREADS);
  for (guint i = 0; i < team->n_threads; i++) {
    team->members[i].team = team;
    sb_connect4_searcher_init(&team->members[i].searcher, table);
    team->members[i].searcher.is_over = &team->is_over;
  }
  return team;
}

void sb_connect4_team_free(SbConnect4Team *team)
{
  for (guint i = 0; i < team->n_threads; i++)
    sb_connect4_searcher_clear(&team->members[i].searcher);
  g_free(team);
}

static gpointer work(gpointer data)
{
  Member *member = data;
  SbConnect4Team *team = member->team;
  member->searcher.stopped = FALSE;
  gint bound = sb_connect4_search(&member->searcher, team->bits, team->alpha);
  if (!member->searcher.stopped && g_atomic_int_compare_and_exchange(&team->is_over, FALSE, TRUE))
    team->bound = bound;
  return NULL;
}

static gint ask(SbConnect4Team *team, SbConnect4Bits bits, gint alpha, SbProgress *progress)
{
  SbConnect4Searcher *first = &team->members[0].searcher;
  team->bits = bits;
  team->alpha = alpha;
  team->is_over = FALSE;
  for (guint i = 0; i < team->n_threads; i++)
    team->members[i].searcher.progress = progress;

  if (team->n_threads > 1) {
    first->node_limit = first->nodes + NODES_ALONE;
    work(&team->members[0]);
    first->node_limit = G_MAXUINT64;
  }
  if (team->is_over)
    return team->bound;

  GThread *helpers[MOST_THREADS] = {0};
  for (guint i = 1; i < team->n_threads; i++)
    helpers[i] = g_thread_new("connect4", work, &team->members[i]);
  work(&team->members[0]);
  for (guint i = 1; i < team->n_threads; i++)
    g_thread_join(helpers[i]);
  return team->bound;
}

gboolean sb_connect4_team_is_above(SbConnect4Team *team, SbConnect4Bits bits, gint alpha,
                                   SbProgress *progress)
{
  return ask(team, bits, alpha, progress) > alpha;
}

gint sb_connect4_team_score(SbConnect4Team *team, SbConnect4Bits bits, SbProgress *progress)
{
  gint left = SB_CONNECT4_SQUARES - (gint)sb_count_bits(bits.taken);
  gint lower = -(left / 2);
  gint upper = (left + 1) / 2;
  /* Asking for a quick win or loss is cheap, so the questions close in on 0 from outside. On an
   * open board a stride too far costs more. */
  gint stride = left < OPEN_BOARD ? 3 : 2;
  while (lower < upper && !sb_progress_is_cancelled(progress)) {
    gint alpha = CLAMP(upper >= -lower ? upper - stride : lower + stride - 1, lower, upper - 1);
    gint bound = ask(team, bits, alpha, progress);
    *(bound > alpha ? &lower : &upper) = bound;
  }
  return lower;
}
