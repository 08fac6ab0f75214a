/* One engine for sorts that work in place. A sort is a function that does one round, such as an
 * insertion or a partition, by comparing, swapping and moving keys; and the sentences for that. */
#pragma once

#include "sb-array.h"

#define SB_SORT_MAX_COMPARISONS 100000000
#define SB_SORT_MAX_ROWS 1000                        /* the longest array whose rounds are kept */
#define SB_SORT_MAX_EXERCISE 16                      /* and the longest whose rows are shown */
#define SB_SORT_MAX_SWAPS (SB_SORT_MAX_EXERCISE + 2) /* in one round of that */
#define SB_SORT_NOWHERE G_MAXUINT32

enum { SB_SORT_TASK = SB_ARRAY_N_OPTIONS, SB_SORT_ASKS_COUNT, SB_SORT_VARIANT, SB_SORT_PIVOT };

/* A step is about the places `at` and values[0]; for a round they are its first and last, and at
 * its end those of the keys that it has settled. The other values are the two pointers, and the
 * detail is the step's note. An end has no pointers, and tells in their place whether a row is
 * written. */
typedef enum {
  SB_SORT_BEGIN,
  SB_SORT_MARK, /* the key that the round is about */
  SB_SORT_COMPARE,
  SB_SORT_SWAP,
  SB_SORT_MOVE, /* the keys in between close up */
  SB_SORT_END,
  SB_SORT_DONE,
} SbSortStep;

typedef struct {
  guint32 first;
  guint32 end;
} SbSortRange;

#define SB_SORT_SETTLED (1U << 31)

typedef struct {
  SbSortRange range;
  guint32 marked; /* the origin of that key */
  gboolean is_done;
  guint64 comparisons;
  guint64 moves;    /* a swap is two */
  guint32 places[]; /* where each key stood in the input, with SB_SORT_SETTLED */
} SbSortState;

static inline guint32 sb_sort_origin(const SbSortState *state, guint32 place)
{
  return state->places[place] & ~SB_SORT_SETTLED;
}

static inline gsize sb_sort_state_size(guint32 n)
{
  return sizeof(SbSortState) + (n + n % 2) * sizeof(guint32);
}

typedef struct {
  guint variant;
  guint pivot;
} SbSortRules;

typedef struct {
  guint32 places[2];
  guint64 step;
} SbSortSwap;

typedef struct {
  SbSortRange range;
  guint32 parent; /* the round that has left this range, or SB_SORT_NOWHERE */
  guint depth;    /* from 1 */
  guint64 first_step;
  guint64 mark_step;
  guint64 last_step;
  guint32 marked_before; /* the marked key's place, or SB_SORT_NOWHERE */
  guint32 marked_after;
  guint32 settled; /* a bit for each of the first places */
  SbSortRange parts[2];
  gboolean has_row;
  guint n_swaps;
  SbSortSwap swaps[SB_SORT_MAX_SWAPS];
} SbSortRound;

/* What a round leaves behind. Parts of fewer than two keys need no round. */
typedef struct {
  guint note;
  SbSortRange settled;
  SbSortRange parts[2]; /* the first is done first */
  gboolean lies_around_mark;
  gboolean has_no_row;
} SbSortResult;

typedef struct SbSort SbSort;

typedef struct {
  const SbArray *array;
  SbSortRules rules;
  SbRun *run;
  SbSortState *state;
  double *keys;
  double pointers[2]; /* negative while not in use */
  SbSortRound round;
  guint n_rounds;  /* before this one */
  GArray *pending; /* the parts that wait for a round, the next one last */
} SbSorter;

/* What is said about a step. In the sentence, {a} and {b} stand for the keys at its two places, {p}
 * and {q} for those places, and {x} for the marked key. */
typedef struct {
  guint line; /* of the pseudocode */
  const char *title;
  const char *sentence;
} SbSortNote;

/* All of these are untranslated. */
typedef struct {
  const char *rule; /* what a round does */
  const char *code;
  const char *pointers[2];
  const SbSortNote *notes; /* the first is for the start of a round */
} SbSortWords;

struct SbSort {
  SbArrayTraits traits;
  SbSortResult (*round)(SbSorter *sorter, SbSortRange range);
  const SbSortWords *words; /* by variant */
  gboolean grows; /* its first round is on two keys, of which the first counts as sorted */
  gboolean is_recursive;
  gboolean has_spare_rows; /* it may need fewer than n − 1 */
  /* Of a sort that moves one key in each round: which, and whether it shifts others or swaps. */
  guint32 (*anchor)(SbSortRules rules, SbSortRange range);
  gboolean shifts;
  void (*terms)(SbSortRules rules, SbExplanation *explanation); /* beyond the rule; may be NULL */
  const char *task;
  const char *row_name; /* with {p} for its number */
  const char *question; /* for a move, with {a} for the anchor */
  const char *finish;   /* the button that ends a round */
};

/* Lets the learner redo the round that has just been done on `before`, or is NULL. */
typedef void (*SbSortReview)(SbSorter *sorter, const SbSort *sort, const double *before,
                             SbSortResult *result);

typedef struct {
  GArray *rounds; /* of SbSortRound; empty for a long array */
  GArray *rows;   /* the n keys of the input, and those after each round */
  guint depth;
  SbShape *calls; /* a node for each round and each single key that one leaves; or NULL */
  GArray *call_ranges;
} SbSortOutcome;

static inline const SbSortRound *sb_sort_round(const SbSortOutcome *outcome, guint index)
{
  return &g_array_index(outcome->rounds, SbSortRound, index);
}

static inline const SbSort *sb_sort_of(const SbProblem *problem)
{
  return problem->topic->traits;
}

/* Row 0 is the input. */
const double *sb_sort_row(const SbSolution *solution, guint row);
guint sb_sort_count_rows(const SbSortOutcome *outcome);
SbSortOutcome *sb_sort_outcome_new(const SbArray *array);
void sb_sort_outcome_free(gpointer outcome);
SbSortRules sb_sort_rules(const SbOptions *options);

void sb_sort_state_start(SbSortState *state, guint32 n);
void sb_sort_apply(gconstpointer context, gpointer state, const SbStep *step);
gboolean sb_sort_kept_order(const SbArray *array, const SbSortState *state);

/* The state stays with the caller, and the keys are freed by sb_sorter_finish. */
SbSorter sb_sorter_start(const SbArray *array, SbSortRules rules, SbRun *run);
void sb_sorter_finish(SbSorter *sorter);
/* The outcome and the review may be NULL. */
void sb_sorter_do_rounds(SbSorter *sorter, const SbSort *sort, SbSortOutcome *outcome,
                         SbSortReview review);

/* What an algorithm is written in. */

static inline void sb_sorter_report(SbSorter *sorter, SbSortStep kind, guint note, guint32 a,
                                    double b)
{
  sb_run_step(sorter->run, (SbStep){kind, note, a, {b, sorter->pointers[0], sorter->pointers[1]}});
}

static inline void sb_sorter_point(SbSorter *sorter, gint64 first, gint64 second)
{
  sorter->pointers[0] = (double)first;
  sorter->pointers[1] = (double)second;
}

/* Whether the key at a is less than that at b. If not, the note after `note` is taken. */
static inline gboolean sb_sorter_less(SbSorter *sorter, guint32 a, guint32 b, guint note)
{
  gboolean is_less = sb_array_less(sorter->array, sorter->keys[a], sorter->keys[b]);
  sorter->state->comparisons++;
  sb_sorter_report(sorter, SB_SORT_COMPARE, note + !is_less, a, b);
  return is_less;
}

/* Gives this round to the waiting part that has the place, if any has. */
void sb_sorter_turn_to(SbSorter *sorter, double place);
void sb_sorter_mark(SbSorter *sorter, guint32 place, guint note);
void sb_sorter_swap(SbSorter *sorter, guint32 a, guint32 b, guint note);
void sb_sorter_move(SbSorter *sorter, guint32 from, guint32 to, guint note);
void sb_sorter_settle(SbSorter *sorter, SbSortRange range, guint note, gboolean has_row);
/* The keys from `left_end` up to `right_start` are settled, and two parts remain. */
SbSortResult sb_sort_split(SbSortRange range, guint32 left_end, guint32 right_start, guint note);

/* On bare keys. */
void sb_sort_move_key(double *keys, guint32 from, guint32 to, gboolean shifts);
