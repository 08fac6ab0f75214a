/* What can be seen in a position without a search. The loops over slots have no branches, so that
 * the compiler works on all columns at once where the processor has vectors. */
#pragma once

#include "sb-connect4-bits.h"

#define STRIDE SB_CONNECT4_STRIDE
#define FLOOR SB_CONNECT4_FLOOR
#define BOARD (FLOOR * SB_CONNECT4_COLUMN)
#define ODD_ROWS (FLOOR * 0x15)
#define COLUMN(number) (SB_CONNECT4_COLUMN << (number)*STRIDE)

#define SLOT_BITS 3
#define SLOTS (1 << SLOT_BITS)

/* Of equally promising moves, that in the later slot is tried first. */
static const guint64 slot_columns[SLOTS] = {0,         COLUMN(6), COLUMN(0), COLUMN(5),
                                            COLUMN(1), COLUMN(4), COLUMN(2), COLUMN(3)};

/* A position and the question about it. The mover cannot win at once. */
typedef struct {
  guint64 own;
  guint64 taken;
  guint64 dangers; /* the opponent's threats */
  gint left;       /* empty squares */
  gint alpha;
} Node;

/* The moves of a node, by slot. */
typedef struct {
  guint64 stones[SLOTS];  /* 0 for no move */
  guint64 threats[SLOTS]; /* the mover's, after it */
  guint64 ranks[SLOTS];   /* its promise above its slot; 0 for no move */
} Moves;

static inline guint64 completing(guint64 stones, guint step)
{
  guint64 behind = stones << step & stones << 2 * step;
  guint64 ahead = behind >> 3 * step;
  return (behind & (stones << 3 * step | stones >> step)) |
         (ahead & (stones >> 3 * step | stones << step));
}

/* The empty squares that would give these stones four in a row. */
static inline guint64 threats_of(guint64 stones, guint64 taken)
{
  guint64 upright = stones << 1 & stones << 2 & stones << 3;
  return (upright | completing(stones, STRIDE - 1) | completing(stones, STRIDE) |
          completing(stones, STRIDE + 1)) &
         BOARD & ~taken;
}

static inline guint64 runs(guint64 stones, guint step)
{
  guint64 pairs = stones & stones >> step;
  return pairs & pairs >> 2 * step;
}

static inline gboolean has_four(guint64 stones)
{
  return (runs(stones, 1) | runs(stones, STRIDE - 1) | runs(stones, STRIDE) |
          runs(stones, STRIDE + 1)) != 0;
}

/* 1 or 0. A comparison would do, but SSE2 has none for 64 bits. */
static inline guint64 has_any(guint64 squares)
{
  return -squares >> 63;
}

static inline guint64 count_up_to_three(guint64 squares)
{
  guint64 further = squares & (squares - 1);
  return has_any(squares) + has_any(further) + has_any(further & (further - 1));
}

static inline guint64 playable_in(guint64 taken)
{
  return (taken + FLOOR) & BOARD;
}

/* The moves that do not let the opponent win at once. */
static inline guint64 safe_moves(guint64 taken, guint64 dangers)
{
  guint64 forced = playable_in(taken) & dangers;
  guint64 all_if_free = has_any(forced) - 1;
  guint64 none_if_two = has_any(forced & (forced - 1)) - 1;
  return playable_in(taken) & (forced | all_if_free) & none_if_two & ~(dangers >> 1);
}

/* Allis's claimeven. With an even number of squares left, the opponent can answer each move on top
 * of it, or else at the foot of another odd column. That leaves the mover only these squares. */
static inline gint bound_by_follow_up(guint64 own, guint64 taken, gint upper)
{
  guint64 reachable = own | (ODD_ROWS & ~taken) | playable_in(taken);
  if (has_four(reachable))
    return upper;
  return MIN(upper, has_four(BOARD & ~reachable) ? -1 : 0);
}

/* Returns whether one of them cannot be parried. */
static inline gboolean list_moves(const Node *node, guint64 safe, Moves *moves)
{
  guint64 wins = 0;
  for (guint slot = 0; slot < SLOTS; slot++) {
    guint64 stone = safe & slot_columns[slot];
    guint64 threats = threats_of(node->own | stone, node->taken | stone);
    wins |= stone & (has_any(safe_moves(node->taken | stone, threats)) - 1);
    moves->stones[slot] = stone;
    moves->threats[slot] = threats;
  }
  return wins != 0;
}

/* A threat counts unless one of the opponent's lies under it, and more in the rows that the mover
 * gets when the board fills up. A move under one's own threat gives that away. */
static inline void rank_moves(const Node *node, Moves *moves)
{
  guint64 own_rows = node->left % 2 == 0 ? ODD_ROWS : ~ODD_ROWS;
  guint64 under_threats = moves->threats[0] >> 1;
  for (guint64 slot = 0; slot < SLOTS; slot++) {
    guint64 stone = moves->stones[slot];
    guint64 playable = playable_in(node->taken | stone);
    guint64 useful = moves->threats[slot] & ~(node->dangers << 1);
    guint64 promise = 5 * count_up_to_three(useful) + 2 * has_any(useful & own_rows & ~playable) +
                      2 * has_any(useful & playable << 1) +
                      8 * (1 - has_any(stone & under_threats));
    moves->ranks[slot] = (promise << SLOT_BITS | slot) & -has_any(stone);
  }
}

/* The slot of the most promising move that has not been taken yet; 0 if there is none. */
static inline guint take_move(Moves *moves)
{
  guint64 best = 0;
#pragma GCC unroll 8
  for (guint slot = 1; slot < SLOTS; slot++)
    best = MAX(best, moves->ranks[slot]);
  moves->ranks[best % SLOTS] = 0;
  return best % SLOTS;
}
