/* 1. The four border queens are placed first, one arrangement for each orbit under the board's
 *    eight symmetries, and what it yields is weighted by the orbit's size.
 * 2. The inner rows are filled from the middle outwards, where queens rule out the most.
 * 3. A node is dropped as soon as a remaining row or a free column has no square left.
 * 4. A column that only the next row reaches decides that row. */
#include "sb-queens-count.h"

#include "sb-random.h"

#include <stdlib.h>

#define SMALLEST_WITH_A_CORE 6
#define DIAGONALS 32

/* The columns of the top and the bottom queen, and the rows of the left and the right one. */
typedef struct {
  gint8 top, bottom, left, right;
} Border;

typedef struct {
  Border border;
  guint weight;
} Task;

typedef struct {
  gint n;
  gint first_column; /* of the core; those between it and the border are filled
                        beforehand */
  SbQueensKernel kernel;
  GArray *tasks;
  gint next;
  gint done;
  SbProgress *progress;
  GMutex lock;
  guint64 solutions;
} Count;

typedef struct {
  gint8 column[SB_QUEENS_MAX_COUNTED]; /* by row; −1 for none */
} Board;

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

static guint32 open_in_row(const Board *board, gint n, gint row)
{
  guint32 attacked = 0;
  for (gint other = 0; other < n; other++) {
    guint64 bit = board->column[other] >= 0 ? (guint64)1 << board->column[other] : 0;
    attacked |= (guint32)(bit | bit << abs(row - other) | bit >> abs(row - other));
  }
  return ((1U << n) - 1) & ~attacked;
}

static gboolean put(Board *board, gint n, gint row, gint column)
{
  if (board->column[row] < 0 && (open_in_row(board, n, row) >> column & 1))
    board->column[row] = (gint8)column;
  return board->column[row] == column;
}

static gboolean set_up(Border border, gint n, Board *board)
{
  memset(board, -1, sizeof *board);
  return put(board, n, 0, border.top) && put(board, n, n - 1, border.bottom) &&
         put(board, n, border.left, 0) && put(board, n, border.right, n - 1);
}

static gint32 rank(Border border)
{
  return ((border.top * 32 + border.bottom) * 32 + border.left) * 32 + border.right;
}

/* The size of the border's orbit if it is the least there, else 0. */
static guint weigh(Border border, gint n)
{
  gint8 last = (gint8)(n - 1);
  Border image = border;
  guint fixing = 0;
  for (guint symmetry = 0; symmetry < 8; symmetry++) {
    int order = rank(image) - rank(border);
    if (order < 0)
      return 0;
    fixing += order == 0;
    /* Mirroring and transposing in turn passes through all eight. */
    image = symmetry % 2 == 0 ? (Border){(gint8)(last - image.top), (gint8)(last - image.bottom),
                                         image.right, image.left}
                              : (Border){image.left, image.right, image.top, image.bottom};
  }
  return 8 / MAX(fixing, 1);
}

/* In a random order, so that the share of tasks done is the share of the time. */
static GArray *list_tasks(gint n)
{
  GArray *tasks = g_array_new(FALSE, FALSE, sizeof(Task));
  SbRandom random = {0};
  for (gint code = 0; code < n * n * n * n; code++) {
    Task task = {{(gint8)(code % n), (gint8)(code / n % n), (gint8)(code / n / n % n),
                  (gint8)(code / n / n / n)}};
    Board board;
    if ((task.weight = weigh(task.border, n)) == 0 || !set_up(task.border, n, &board))
      continue;
    g_array_append_val(tasks, task);
    Task *other =
        &g_array_index(tasks, Task, sb_random_between(&random, 0, (gint32)tasks->len - 1));
    g_array_index(tasks, Task, tasks->len - 1) = *other;
    *other = task;
  }
  return tasks;
}

static guint32 diagonal_bit(gint index)
{
  return index >= 0 && index < DIAGONALS ? 1U << index : 0;
}

static guint64 count_core(const Count *count, const Board *board)
{
  gint n = count->n;
  guint32 columns = (1U << n) - 1;
  SbQueensCore core = {0};
  for (gint i = 0; i < n; i++) {
    gint row = n / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);
    gint rising = row - 1;
    gint falling = n - 2 - row;
    if (board->column[row] < 0) {
      core.rising[core.n_rows] = (guint32)rising;
      core.falling[core.n_rows++] = (guint32)falling;
      continue;
    }
    columns &= ~(1U << board->column[row]);
    core.rising_taken |= diagonal_bit(board->column[row] - count->first_column + rising);
    core.falling_taken |= diagonal_bit(board->column[row] - count->first_column + falling);
  }
  core.columns = (guint16)(columns >> count->first_column);
  return (core.n_rows >= 2 ? count->kernel : sb_queens_plain_kernel)(&core);
}

static guint64 count_from(const Count *count, const Board *board, gint column)
{
  if (column >= count->first_column)
    return sb_progress_is_cancelled(count->progress) ? 0 : count_core(count, board);
  guint64 solutions = 0;
  for (gint row = 0; row < count->n; row++) {
    Board next = *board;
    if (put(&next, count->n, row, column))
      solutions += count_from(count, &next, column + 1);
  }
  return solutions;
}

static void work(gpointer data, gpointer unused G_GNUC_UNUSED)
{
  Count *count = data;
  guint64 solutions = 0;
  for (gint index; (index = g_atomic_int_add(&count->next, 1)) < (gint)count->tasks->len;) {
    const Task *task = &g_array_index(count->tasks, Task, index);
    Board board;
    set_up(task->border, count->n, &board);
    solutions += task->weight * count_from(count, &board, 1);
    if (!sb_progress_report(count->progress,
                            (g_atomic_int_add(&count->done, 1) + 1.0) / count->tasks->len, NULL))
      break;
  }
  g_mutex_lock(&count->lock);
  count->solutions += solutions;
  g_mutex_unlock(&count->lock);
}

gboolean sb_queens_count(SbQueensCount wish, guint64 *solutions, SbProgress *progress,
                         GError **error)
{
  gint inner = (gint)wish.n - 2;
  if (wish.n < SMALLEST_WITH_A_CORE) {
    *solutions = sb_queens_count_plainly(wish.n, &(guint64){0}, NULL);
    return TRUE;
  }
  gint span =
      wish.max_span > 0 ? (gint)wish.max_span : MIN(SB_QUEENS_CORE_COLUMNS, DIAGONALS + 1 - inner);
  g_autoptr(GArray) tasks = list_tasks((gint)wish.n);
  Count count = {(gint)wish.n, 1 + MAX(inner - span, 0),
                 wish.kernel != NULL ? wish.kernel : sb_queens_best_kernel(), tasks,
                 .progress = progress};
  g_mutex_init(&count.lock);
  GThreadPool *pool = g_thread_pool_new(work, NULL, (gint)wish.threads, FALSE, NULL);
  for (guint i = 1; i < wish.threads; i++)
    g_thread_pool_push(pool, &count, NULL);
  work(&count, NULL);
  g_thread_pool_free(pool, FALSE, TRUE);
  g_mutex_clear(&count.lock);
  *solutions = count.solutions;
  return sb_progress_report(progress, 1, error);
}
