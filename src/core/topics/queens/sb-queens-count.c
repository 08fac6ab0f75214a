/* Queens on light squares never share a diagonal with queens on dark ones. So once it is settled
 * which rows and which columns go to which colour, the two colours are filled independently, and
 * their numbers of placements multiply. No solution is ever built.
 *
 * The squares of one colour are two quarters of the board: even rows with even columns and odd with
 * odd, or even with odd and odd with even. A quarter has few enough placements to list them, and
 * the kernel counts the pairs that share no diagonal.
 *
 * A task is one choice of the rows whose queens are in even columns. */
#include "sb-queens-count.h"

#include "sb-bits.h"
#include "sb-queens-half.h"
#include "sb-random.h"

#define EVEN_ROWS 0x55555555U
#define TURNS 65536

typedef struct {
  guint32 rows;
  guint weight; /* how many choices it stands for, by mirroring */
  gint turn;
} Task;

/* The first task that needs a half makes it, and the last one frees it. */
typedef struct {
  gsize is_made;
  gint n_users;
  SbQueensHalf *half;
} SharedHalf;

typedef struct {
  SbQueensCount wish;
  SbProgress *progress;
  GArray *tasks;
  SbQueensShares shares[SB_QUEENS_MAX_LINES + 1][2]; /* by the even rows among a task's */
  SharedHalf halves[2][1 << SB_QUEENS_MAX_LINES];
  gint next;
  GMutex lock;
  guint64 solutions;
} Count;

static guint64 count_below(guint32 all, guint32 taken, guint32 rising, guint32 falling,
                           guint64 *nodes)
{
  ++*nodes;
  if (taken == all)
    return 1;
  guint64 solutions = 0;
  for (guint32 open = all & ~(taken | rising | falling); open != 0; open &= open - 1) {
    guint32 bit = open & -open;
    solutions += count_below(all, taken | bit, (rising | bit) << 1, (falling | bit) >> 1, nodes);
  }
  return solutions;
}

guint64 sb_queens_count_plainly(guint n, guint64 *nodes, SbProgress *progress)
{
  guint64 solutions = 0;
  *nodes = 1;
  for (guint row = 0; 2 * row < n && sb_progress_report(progress, 2.0 * row / n, NULL); row++) {
    guint64 below = 0;
    guint weight = 2 * row + 1 == n ? 1 : 2;
    solutions += weight * count_below((1U << n) - 1, 1U << row, 2U << row, 1U << row >> 1, &below);
    *nodes += weight * below;
  }
  return solutions;
}

static guint count_even(guint32 rows)
{
  return sb_count_bits(rows & EVEN_ROWS);
}

/* The size of the choice's orbit if it is the first there, else 0. Choices with fewer even rows
 * come first, so that on an even board many halves are never needed. */
static guint weigh(guint32 rows, guint n)
{
  guint32 all = (1U << n) - 1;
  guint32 mirrored = sb_queens_mirrored(rows, n);
  /* On an even board, mirroring the columns exchanges even and odd ones. */
  const guint32 images[] = {rows, mirrored, rows ^ all, mirrored ^ all};
  guint n_images = n % 2 == 0 ? 4 : 2;
  guint own = count_even(rows);
  guint fixing = 1;
  for (guint i = 1; i < n_images; i++) {
    guint other = count_even(images[i]);
    if (other < own || (other == own && images[i] < rows))
      return 0;
    fixing += images[i] == rows;
  }
  return n_images / fixing;
}

/* The next larger number with as many bits. */
static guint32 next_set(guint32 set)
{
  guint32 carried = set + (set & -set);
  return carried | (set ^ carried) >> (2 + sb_lowest_bit(set));
}

static SharedHalf *shared_half(Count *count, guint32 rows, guint parity)
{
  guint index = 0;
  for (guint row = parity; row < count->wish.n; row += 2)
    index = index << 1 | (rows >> row & 1);
  return &count->halves[parity][index];
}

static gint by_turn(gconstpointer a, gconstpointer b)
{
  return ((const Task *)a)->turn - ((const Task *)b)->turn;
}

/* Tasks with as many even rows share their halves, so they are done together, which saves memory.
 * Among them the order is random, so that threads seldom wait for the same half. */
static void list_tasks(Count *count)
{
  guint n = count->wish.n;
  guint n_even_columns = sb_queens_lines(n, 0);
  SbRandom random = {0};
  for (guint32 rows = (1U << n_even_columns) - 1; rows < 1U << n; rows = next_set(rows)) {
    Task task = {rows, weigh(rows, n)};
    if (task.weight == 0)
      continue;
    guint n_even = count_even(rows);
    task.turn = (gint)n_even * TURNS + sb_random_between(&random, 0, TURNS - 1);
    g_array_append_val(count->tasks, task);
    shared_half(count, rows, 0)->n_users++;
    shared_half(count, rows, 1)->n_users++;
    if (count->shares[n_even][0].n_groups == 0) {
      sb_queens_shares_init(&count->shares[n_even][0], n, 0, n_even);
      sb_queens_shares_init(&count->shares[n_even][1], n, 1, n_even_columns - n_even);
    }
  }
  g_array_sort(count->tasks, by_turn);
}

static const SbQueensHalf *take_half(Count *count, guint32 rows, guint parity)
{
  SharedHalf *shared = shared_half(count, rows, parity);
  if (g_once_init_enter(&shared->is_made)) {
    shared->half = sb_queens_half_new(count->wish.n, parity, rows, count->shares[count_even(rows)]);
    g_once_init_leave(&shared->is_made, TRUE);
  }
  return shared->half;
}

static void release_half(Count *count, guint32 rows, guint parity)
{
  SharedHalf *shared = shared_half(count, rows, parity);
  if (g_atomic_int_dec_and_test(&shared->n_users))
    g_clear_pointer(&shared->half, sb_queens_half_free);
}

static void count_colour(const Count *count, const SbQueensList *list, const SbQueensBlock *block,
                         SbQueensPairs *pairs)
{
  memset(pairs, 0, list->n_groups * sizeof *pairs);
  for (guint i = 0; i < block->n_layers; i++)
    count->wish.kernel(list, &block->layers[i], pairs);
}

static guint32 multiply(const SbQueensPairs *light, const SbQueensPairs *dark)
{
  guint32 sum = 0;
  for (guint parity = 0; parity < 2; parity++) {
    for (guint i = 0; i < SB_QUEENS_LAYER_GROUPS / 2; i++)
      sum += (guint32)light->pairs[parity][i] * dark->pairs[parity][i];
  }
  return sum;
}

static guint64 count_task(Count *count, guint32 rows)
{
  const SbQueensShares *shares = count->shares[count_even(rows)];
  const SbQueensHalf *even = take_half(count, rows, 0);
  const SbQueensHalf *odd = take_half(count, rows, 1);
  SbQueensPairs light[SB_QUEENS_MAX_LINE_SETS];
  SbQueensPairs dark[SB_QUEENS_MAX_LINE_SETS];
  guint64 solutions = 0;
  for (guint block = 0; block * SB_QUEENS_LAYER_GROUPS < shares[1].n_groups; block++) {
    count_colour(count, &even->in_even_columns, &odd->in_odd_columns[block], light);
    count_colour(count, &odd->in_even_columns, &even->in_odd_columns[block], dark);
    for (guint group = 0; group < shares[0].n_groups; group++) {
      guint64 weight = shares[0].weights[group];
      if (weight > 0)
        solutions += weight * multiply(&light[group], &dark[group]);
    }
  }
  release_half(count, rows, 0);
  release_half(count, rows, 1);
  return solutions;
}

static void work(gpointer data, gpointer unused G_GNUC_UNUSED)
{
  Count *count = data;
  guint64 solutions = 0;
  for (guint index; (index = (guint)g_atomic_int_add(&count->next, 1)) < count->tasks->len;) {
    if (!sb_progress_report(count->progress, (double)index / count->tasks->len, NULL))
      break;
    const Task *task = &g_array_index(count->tasks, Task, index);
    solutions += task->weight * count_task(count, task->rows);
  }
  g_mutex_lock(&count->lock);
  count->solutions += solutions;
  g_mutex_unlock(&count->lock);
}

gboolean sb_queens_count(SbQueensCount wish, guint64 *solutions, SbProgress *progress,
                         GError **error)
{
  if (wish.kernel == NULL)
    wish.kernel = sb_queens_best_kernel();
  g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
  Count count = {wish, progress, tasks};
  list_tasks(&count);

  g_mutex_init(&count.lock);
  GThreadPool *pool = g_thread_pool_new(work, NULL, (gint)wish.threads, FALSE, NULL);
  for (guint i = 1; i < wish.threads; i++)
    g_thread_pool_push(pool, &count, NULL);
  work(&count, NULL);
  g_thread_pool_free(pool, FALSE, TRUE);
  g_mutex_clear(&count.lock);

  /* Cancelling leaves some behind. */
  for (guint parity = 0; parity < 2; parity++) {
    for (guint i = 0; i < G_N_ELEMENTS(count.halves[parity]); i++)
      sb_queens_half_free(count.halves[parity][i].half);
  }
  *solutions = count.solutions;
  return sb_progress_report(progress, 1, error);
}
