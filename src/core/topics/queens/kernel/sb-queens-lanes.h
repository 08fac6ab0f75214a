/* The vector kernel. It expands a node in each lane, without branches. Each depth has a buffer of
 * open nodes, as separate arrays, and survivors are packed to the left.
 *
 * A file that includes this gets `kernel`, and has defined for its vector unit:
 *   LANES, TARGET     how many, and the attribute for a function that uses the unit
 *   Lanes             a vector of guint32, on which C's operators work
 *   Shift, shift_of   one count for all lanes; shift_left and shift_right apply it
 *   lesser            the minimum in each lane
 *   lanes_not_zero    a bit for each such lane
 *   packed            the lanes with these bits first, and anything after them */
#pragma once

#define BATCH 256

/* Packing costs most, so the free columns share a field with the squares left to try in the node's
 * row, which are its upper half. */
enum { SQUARES, RISING, FALLING, N_FIELDS };
#define HALF SB_QUEENS_CORE_COLUMNS
#define LOWER_HALF ((1U << HALF) - 1)

typedef struct {
  guint32 fields[N_FIELDS][2 * BATCH + 2 * LANES];
  guint count;
} Level;

typedef struct {

  Shift rising;
  Shift falling;
} Row;

typedef struct {
  guint n_rows;
  guint64 solutions;
  Row rows[SB_QUEENS_MAX_COUNTED];
  Level levels[SB_QUEENS_MAX_COUNTED];
} Search;

static inline TARGET Lanes load(const guint32 *from)
{
  Lanes lanes;
  __builtin_memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

static inline TARGET void store(guint32 *to, Lanes lanes)
{
  __builtin_memcpy(to, &lanes, sizeof lanes);
}

static inline TARGET guint pack(Level *level, guint at, guint alive, Lanes squares, Lanes rising,
                                Lanes falling)
{
  squares = packed(squares, alive);
  rising = packed(rising, alive);
  falling = packed(falling, alive);
  store(&level->fields[SQUARES][at], squares);
  store(&level->fields[RISING][at], rising);
  store(&level->fields[FALLING][at], falling);
  return at + (guint)__builtin_popcount(alive);
}

static inline TARGET Lanes open_in(const Row *row, Lanes columns, Lanes rising, Lanes falling)
{
  return columns & ~(shift_right(rising, row->rising) | shift_right(falling, row->falling));
}

/* A column that no later row reaches must be filled by this one, which cannot fill two. */
static inline TARGET Lanes worth_trying(Lanes open, Lanes unreached)
{
  Lanes at_most_one = (Lanes)((unreached & (unreached - 1)) == 0);
  return open & at_most_one & (unreached | (Lanes)(unreached == 0));
}

/* Tries one more square of each of the level's last nodes. `later` rows come after this one. */
static inline TARGET __attribute__((always_inline)) void expand(Search *search, guint depth,
                                                                guint later)
{
  const Row *row = &search->rows[depth];
  Level *level = &search->levels[depth];
  guint end = level->count;
  guint kept = end - MIN(end, BATCH);
  guint born = level[1].count;
  guint solutions = 0;
  /* The lanes past the end have no square to try. */
  store(&level->fields[SQUARES][end], (Lanes){0});

  for (guint i = kept; i < end; i += LANES) {
    Lanes squares = load(&level->fields[SQUARES][i]);
    Lanes rising = load(&level->fields[RISING][i]);
    Lanes falling = load(&level->fields[FALLING][i]);
    Lanes open = squares >> HALF;
    Lanes bit = open & -open;
    kept = pack(level, kept, lanes_not_zero(open ^ bit), squares ^ bit << HALF, rising, falling);

    Lanes columns = (squares & LOWER_HALF) ^ bit;
    rising |= shift_left(bit, row->rising);
    falling |= shift_left(bit, row->falling);
    Lanes reached = {0};
    Lanes least = columns;
#pragma GCC unroll 8
    for (guint ahead = later; ahead > 1; ahead--) {
      open = open_in(&row[ahead], columns, rising, falling);
      reached |= open;
      least = lesser(least, open);
    }
    open = worth_trying(open_in(&row[1], columns, rising, falling), columns ^ reached);
    guint alive = lanes_not_zero(lesser(least, open));
    if (later == 1)
      solutions += (guint)__builtin_popcount(alive);
    else
      born = pack(level + 1, born, alive, columns | open << HALF, rising, falling);
  }
  level->count = kept;
  level[1].count = born;
  search->solutions += solutions;
}

/* Leaves fewer than `least` nodes on this level, and fewer than a batch on those below. */
static TARGET void drain(Search *search, guint depth, guint least)
{
  guint later = search->n_rows - 1 - depth;
  while (search->levels[depth].count >= least) {
    /* Nearly all nodes are this near the end, and a constant lets the rows be unrolled. */
    switch (later) {
    case 1:
      expand(search, depth, 1);
      continue;
    case 2:
      expand(search, depth, 2);
      break;
    case 3:
      expand(search, depth, 3);
      break;
    case 4:
      expand(search, depth, 4);
      break;
    case 5:
      expand(search, depth, 5);
      break;
    case 6:
      expand(search, depth, 6);
      break;
    case 7:
      expand(search, depth, 7);
      break;
    default:
      expand(search, depth, later);
    }
    drain(search, depth + 1, BATCH);
  }
}

static TARGET guint64 kernel(const SbQueensCore *core)
{
  Search search;
  search.n_rows = core->n_rows;
  search.solutions = 0;
  for (guint i = 0; i < SB_QUEENS_MAX_COUNTED; i++) {
    search.rows[i] = (Row){shift_of(core->rising[i]), shift_of(core->falling[i])};
    search.levels[i].count = 0;
  }
  guint32 open = core->columns &
                 ~(core->rising_taken >> core->rising[0] | core->falling_taken >> core->falling[0]);
  const guint32 root[N_FIELDS] = {core->columns | open << HALF, core->rising_taken,
                                  core->falling_taken};
  for (guint field = 0; field < N_FIELDS; field++)
    search.levels[0].fields[field][0] = root[field];
  search.levels[0].count = open != 0;
  for (guint depth = 0; depth + 1 < core->n_rows; depth++)
    drain(&search, depth, 1);
  return search.solutions;
}
