#include "sb-connect4-search.h"

#include "sb-bits.h"
#include "sb-connect4-threats.h"
#include "sb-process.h"

#define NODES_PER_CHECK 4096

/* Most nodes are near the end, and cheaper to search again than to fetch from main memory. So those
 * with no more squares left than this go into a table that fits the processor's cache. */
#define LATE 20
#define LATE_TABLE_BITS 16
/* Threads divide the nodes with at least this many. */
#define SHARED_OUT 24
#define CLAIM_BITS 12

/* An entry is the key, how much work it took, and the lower and the upper bound. */
#define BOUND_BITS 6
#define BOUND_MASK 63
#define BIAS 32
#define WORK_SHIFT (2 * BOUND_BITS)
#define MOST_WORK 7
#define KEY_SHIFT (WORK_SHIFT + 3)

struct SbConnect4Table {
  guint64 *entries;
  guint bits;
  guint64 claims[1 << CLAIM_BITS]; /* the keys of nodes that some thread is in */
};

/* Where a position belongs in a table: under this key, in either of two entries. */
typedef struct {
  guint64 key;
  guint64 *pair;
} Place;

SbConnect4Table *sb_connect4_table_new(guint bits)
{
  SbConnect4Table *table = g_new0(SbConnect4Table, 1);
  table->entries = sb_process_alloc_table(sb_bit(bits) * sizeof(guint64));
  table->bits = bits;
  return table;
}

void sb_connect4_table_free(SbConnect4Table *table)
{
  g_aligned_free(table->entries);
  g_free(table);
}

/* An entry holds its whole key, so it is right in whatever order threads read and write it. */
static inline guint64 load(const guint64 *word)
{
  return __atomic_load_n(word, __ATOMIC_RELAXED);
}

static inline void store(guint64 *word, guint64 value) /* NOLINT(readability-non-const-parameter) */
{
  __atomic_store_n(word, value, __ATOMIC_RELAXED);
}

static inline guint64 hash(guint64 key, guint bits)
{
  return key * 0x9E3779B97F4A7C15U >> (64 - bits);
}

static inline Place place_of(const SbConnect4Searcher *searcher, guint64 own, guint64 taken,
                             gint left)
{
  guint64 key = sb_connect4_key(own, taken);
  if (left <= LATE)
    return (Place){key, searcher->late + 2 * hash(key, LATE_TABLE_BITS - 1)};
  key = sb_connect4_unmirrored(key);
  return (Place){key, searcher->table->entries + 2 * hash(key, searcher->table->bits - 1)};
}

/* 0 if there is none. */
static inline guint64 entry_at(Place place)
{
  guint64 first = load(place.pair);
  guint64 second = load(place.pair + 1);
  if (first >> KEY_SHIFT == place.key)
    return first;
  return second >> KEY_SHIFT == place.key ? second : 0;
}

static inline gint lower_of(guint64 entry)
{
  return (gint)(entry >> BOUND_BITS & BOUND_MASK) - BIAS;
}

static inline gint upper_of(guint64 entry)
{
  return (gint)(entry & BOUND_MASK) - BIAS;
}

/* Of two other positions, the one that took less work makes room. */
static inline void remember(Place place, gint lower, gint upper, guint64 nodes)
{
  guint64 work = MIN((guint64)(63 - __builtin_clzll(nodes)) * 2 / 5, MOST_WORK);
  guint64 first = load(place.pair);
  guint64 second = load(place.pair + 1);
  gboolean takes_second = first >> KEY_SHIFT != place.key &&
                          (second >> KEY_SHIFT == place.key ||
                           (first >> WORK_SHIFT & MOST_WORK) > (second >> WORK_SHIFT & MOST_WORK));
  store(place.pair + takes_second, place.key << KEY_SHIFT | work << WORK_SHIFT |
                                       (guint64)(lower + BIAS) << BOUND_BITS |
                                       (guint64)(upper + BIAS));
}

static inline Place place_after(const SbConnect4Searcher *searcher, const Node *node, guint64 stone)
{
  return place_of(searcher, node->own ^ node->taken, node->taken | stone, node->left - 1);
}

/* Memory delivers them while the moves are looked at. */
static inline void fetch_places(const SbConnect4Searcher *searcher, const Node *node, guint64 safe,
                                Place *places)
{
  for (; safe != 0; safe &= safe - 1, places++) {
    *places = place_after(searcher, node, safe & -safe);
    __builtin_prefetch(places->pair);
  }
}

/* At least what the best move is worth to the mover, as far as that is known without a search. */
static inline gint best_at_sight(const Node *node, guint64 safe, const Place *places)
{
  gint best = -SB_CONNECT4_SQUARES;
  for (; safe != 0; safe &= safe - 1, places++) {
    guint64 entry = entry_at(*places);
    gint upper = entry != 0 ? upper_of(entry) : SB_CONNECT4_SQUARES;
    if (node->left % 2 == 1 && node->alpha <= 0)
      upper = bound_by_follow_up(node->own ^ node->taken, node->taken | (safe & -safe), upper);
    best = MAX(best, -upper);
  }
  return best;
}

static inline gint search_after(SbConnect4Searcher *searcher, const Node *node, guint64 stone,
                                guint64 threats)
{
  return -searcher->search(searcher, node->own ^ node->taken, node->taken | stone, threats,
                           node->left - 1, -node->alpha - 1);
}

/* All threads search the first move, which mostly settles the node. Of the others, each leaves for
 * last those that another is in, and by then finds them in the table (Weill's ABDADA). */
static inline gint search_shared_out(SbConnect4Searcher *searcher, const Node *node, Moves *moves,
                                     guint64 safe, const Place *places)
{
  guint order[2 * SLOTS];
  guint count = 0;
  for (guint slot; (slot = take_move(moves)) != 0;)
    order[count++] = slot;

  gint best = -SB_CONNECT4_SQUARES;
  for (guint i = 0, end = count; i < end && best <= node->alpha; i++) {
    guint64 key = place_after(searcher, node, moves->stones[order[i]]).key;
    guint64 *claim = &searcher->table->claims[hash(key, CLAIM_BITS)];
    gint known = i > 0 ? best_at_sight(node, safe, places) : best;
    if (known > node->alpha)
      return known;
    if (i > 0 && i < count && load(claim) == key) {
      order[end++] = order[i];
      continue;
    }
    store(claim, key);
    gint score = search_after(searcher, node, moves->stones[order[i]], moves->threats[order[i]]);
    store(claim, 0);
    best = MAX(best, score);
  }
  return best;
}

static inline gint search_moves(SbConnect4Searcher *searcher, const Node *node, Moves *moves,
                                guint64 safe, const Place *places)
{
  gint best = best_at_sight(node, safe, places);
  if (best > node->alpha)
    return best;
  rank_moves(node, moves);
  if (node->left >= SHARED_OUT)
    return search_shared_out(searcher, node, moves, safe, places);
  best = -SB_CONNECT4_SQUARES;
  for (guint slot; best <= node->alpha && (slot = take_move(moves)) != 0;) {
    gint score = search_after(searcher, node, moves->stones[slot], moves->threats[slot]);
    best = MAX(best, score);
  }
  return best;
}

static void look_up_from_work(SbConnect4Searcher *searcher)
{
  searcher->stopped |= searcher->nodes > searcher->node_limit ||
                       sb_progress_is_cancelled(searcher->progress) ||
                       (searcher->is_over != NULL && g_atomic_int_get(searcher->is_over));
}

static inline gint search(SbConnect4Searcher *searcher, guint64 own, guint64 taken, guint64 dangers,
                          gint left, gint alpha)
{
  guint64 nodes_before = searcher->nodes++;
  if (nodes_before % NODES_PER_CHECK == 0)
    look_up_from_work(searcher);

  /* 1. Only moves that do not lose at once. */
  guint64 safe = safe_moves(taken, dangers);
  if (safe == 0)
    return -(left / 2);
  if (left <= 2 || searcher->stopped)
    return 0;

  /* 2. Bounds that need no search. */
  gint lower = -((left - 2) / 2);
  gint upper = (left - 1) / 2;
  if (left % 2 == 0 && alpha >= -1)
    upper = bound_by_follow_up(own, taken, upper);
  if (lower > alpha || upper <= alpha)
    return lower > alpha ? lower : upper;

  /* 3. A forced move is not worth an entry, and nor is a question that the next step settles. */
  const Node node = {own, taken, dangers, left, alpha};
  if ((safe & (safe - 1)) == 0)
    return search_after(searcher, &node, safe, threats_of(own | safe, taken | safe));
  Moves moves;
  if ((left - 3) / 2 <= alpha)
    return list_moves(&node, safe, &moves) ? (left - 1) / 2 : (left - 3) / 2;
  Place place = place_of(searcher, own, taken, left);
  guint64 known = entry_at(place);
  if (known != 0) {
    lower = MAX(lower, lower_of(known));
    upper = MIN(upper, upper_of(known));
    if (lower > alpha || upper <= alpha)
      return lower > alpha ? lower : upper;
  }

  /* 4. A move that leaves no safe reply wins; any other win is a move further off. */
  Place places[SLOTS];
  fetch_places(searcher, &node, safe, places);
  if (list_moves(&node, safe, &moves))
    return (left - 1) / 2;
  gint best = search_moves(searcher, &node, &moves, safe, places);
  *(best > alpha ? &lower : &upper) = best;
  if (!searcher->stopped)
    remember(place, lower, upper, searcher->nodes - nodes_before);
  return best;
}

/* The same search is compiled twice. With AVX2 it is a fifth faster. */
__attribute__((flatten)) gint sb_connect4_search_portably(SbConnect4Searcher *searcher, guint64 own,
                                                          guint64 taken, guint64 dangers, gint left,
                                                          gint alpha)
{
  return search(searcher, own, taken, dangers, left, alpha);
}

#ifdef __x86_64__
static __attribute__((flatten, target("avx2,bmi,bmi2"))) gint
search_with_avx2(SbConnect4Searcher *searcher, guint64 own, guint64 taken, guint64 dangers,
                 gint left, gint alpha)
{
  return search(searcher, own, taken, dangers, left, alpha);
}
#endif

void sb_connect4_searcher_init(SbConnect4Searcher *searcher, SbConnect4Table *table)
{
  *searcher =
      (SbConnect4Searcher){table, sb_process_alloc_table(sb_bit(LATE_TABLE_BITS) * sizeof(guint64)),
                           sb_connect4_search_portably, .node_limit = G_MAXUINT64};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    searcher->search = search_with_avx2;
#endif
}

void sb_connect4_searcher_clear(SbConnect4Searcher *searcher)
{
  g_clear_pointer(&searcher->late, g_aligned_free);
}

gint sb_connect4_search(SbConnect4Searcher *searcher, SbConnect4Bits bits, gint alpha)
{
  gint left = SB_CONNECT4_SQUARES - (gint)sb_count_bits(bits.taken);
  if ((threats_of(bits.own, bits.taken) & (bits.taken + FLOOR)) != 0)
    return (left + 1) / 2;
  return searcher->search(searcher, bits.own, bits.taken,
                          threats_of(bits.own ^ bits.taken, bits.taken), left, alpha);
}
