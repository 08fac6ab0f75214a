#include "sb-queens-half.h"

#include "sb-bits.h"

typedef struct {
  guint8 group;
  guint8 queens[SB_QUEENS_MAX_LINES];
} Placement;

/* Some rows of one parity, crossed with all columns of one parity. */
typedef struct {
  guint n_rows;
  guint gaps[SB_QUEENS_MAX_LINES]; /* from each row to the next, in rows of its parity */
  guint n_columns;
  SbQueensDiagonals squares[SB_QUEENS_MAX_SQUARES]; /* row by row */
  const SbQueensShares *shares;
  guint32 complement; /* turns the columns taken into those of the even rows */
  Placement current;
  GArray *placements;
  guint sizes[SB_QUEENS_MAX_BLOCKS * SB_QUEENS_LAYER_GROUPS];
} Quarter;

guint32 sb_queens_mirrored(guint32 set, guint n_lines)
{
  guint32 image = 0;
  for (guint i = 0; i < n_lines; i++)
    image = image << 1 | (set >> i & 1);
  return image;
}

/* Columns close together leave fewer placements. The larger of a set and its complement counts. */
static gint crowding(guint32 set, guint n_columns)
{
  if (2 * sb_count_bits(set) < n_columns)
    set ^= (1U << n_columns) - 1;
  guint sum = 0;
  for (guint distance = 1; distance < n_columns; distance++)
    sum += (n_columns - distance) * sb_count_bits(set & set >> distance);
  return (gint)sum;
}

static gint by_crowding(gconstpointer a, gconstpointer b, gpointer n_columns)
{
  return crowding(*(const guint32 *)a, GPOINTER_TO_UINT(n_columns)) -
         crowding(*(const guint32 *)b, GPOINTER_TO_UINT(n_columns));
}

void sb_queens_shares_init(SbQueensShares *shares, guint n, guint parity, guint n_given)
{
  guint n_columns = sb_queens_lines(n, parity);
  g_autoptr(GArray) sets = g_array_new(FALSE, FALSE, sizeof(guint32));
  for (guint32 set = 0; set < 1U << n_columns; set++) {
    if (sb_count_bits(set) == n_given)
      g_array_append_val(sets, set);
  }
  /* A block has the layers that its largest group needs, so groups of like size belong together. */
  g_array_sort_with_data(sets, by_crowding, GUINT_TO_POINTER(n_columns));

  /* Only on an odd board does mirroring the columns keep their parity. */
  gboolean uses_mirror = n % 2 == 1 && parity == 0;
  shares->n_groups = sets->len;
  for (guint group = 0; group < sets->len; group++) {
    guint32 set = g_array_index(sets, guint32, group);
    guint32 image = uses_mirror ? sb_queens_mirrored(set, n_columns) : set;
    shares->weights[group] = (guint8)((set <= image) + (set < image));
    shares->groups[set] = (guint8)group;
  }
}

static void place(Quarter *quarter, guint row, guint32 columns, guint32 rising, guint32 falling)
{
  if (row == quarter->n_rows) {
    quarter->current.group = quarter->shares->groups[columns ^ quarter->complement];
    if (quarter->shares->weights[quarter->current.group] > 0) {
      g_array_append_val(quarter->placements, quarter->current);
      quarter->sizes[quarter->current.group]++;
    }
    return;
  }
  guint32 open = ((1U << quarter->n_columns) - 1) & ~(columns | rising | falling);
  for (; open != 0; open &= open - 1) {
    guint32 bit = open & -open;
    quarter->current.queens[row] = (guint8)(row * quarter->n_columns + sb_lowest_bit(bit));
    place(quarter, row + 1, columns | bit, (rising | bit) << quarter->gaps[row],
          (falling | bit) >> quarter->gaps[row]);
  }
}

static void fill(Quarter *quarter, guint n, guint row_parity, guint32 rows, guint column_parity)
{
  guint n_squares = 0;
  quarter->n_columns = sb_queens_lines(n, column_parity);
  quarter->complement = row_parity == 1 ? (1U << quarter->n_columns) - 1 : 0;
  for (guint row = row_parity; row < n; row += 2) {
    if (quarter->n_rows > 0)
      quarter->gaps[quarter->n_rows - 1]++;
    if ((rows >> row & 1) == 0)
      continue;
    quarter->n_rows++;
    /* Every other diagonal has this colour. */
    for (guint column = column_parity; column < n; column += 2) {
      quarter->squares[n_squares++] = (SbQueensDiagonals){(guint8)((row + column) / 2),
                                                          (guint8)(n + (n - 1 + row - column) / 2)};
    }
  }
  quarter->placements = g_array_new(FALSE, FALSE, sizeof(Placement));
  place(quarter, 0, 0, 0, 0);
}

static void make_list(const Quarter *quarter, SbQueensList *list)
{
  list->n_squares = quarter->n_rows * quarter->n_columns;
  memcpy(list->squares, quarter->squares, sizeof list->squares);
  list->n_queens = quarter->n_rows;
  list->queens = g_new(guint16, (gsize)quarter->placements->len * list->n_queens + 1);
  list->n_groups = quarter->shares->n_groups;
  gsize next[SB_QUEENS_MAX_LINE_SETS] = {0};
  for (gsize group = 0, start = 0; group < list->n_groups; start += quarter->sizes[group++]) {
    list->sizes[group] = quarter->sizes[group];
    next[group] = start;
  }
  for (guint i = 0; i < quarter->placements->len; i++) {
    const Placement *placement = &g_array_index(quarter->placements, Placement, i);
    guint16 *queens = &list->queens[next[placement->group]++ * list->n_queens];
    for (guint row = 0; row < list->n_queens; row++)
      queens[row] = (guint16)(placement->queens[row] * SB_QUEENS_LAYER_GROUPS);
  }
}

static void make_layers(const Quarter *quarter, SbQueensBlock *blocks)
{
  for (guint group = 0; group < quarter->shares->n_groups; group++) {
    SbQueensBlock *block = &blocks[group / SB_QUEENS_LAYER_GROUPS];
    block->n_layers = MAX(block->n_layers, (quarter->sizes[group] + 7) / 8);
  }
  for (guint i = 0; i < SB_QUEENS_MAX_BLOCKS; i++)
    blocks[i].layers = g_new0(SbQueensLayer, blocks[i].n_layers);

  guint next[SB_QUEENS_MAX_LINE_SETS] = {0};
  for (guint i = 0; i < quarter->placements->len; i++) {
    const Placement *placement = &g_array_index(quarter->placements, Placement, i);
    guint place = next[placement->group]++;
    SbQueensLayer *layer = &blocks[placement->group / SB_QUEENS_LAYER_GROUPS].layers[place / 8];
    guint byte = placement->group % SB_QUEENS_LAYER_GROUPS;
    guint8 bit = (guint8)(1U << place % 8);
    layer->present[byte] |= bit;
    for (guint row = 0; row < quarter->n_rows; row++) {
      SbQueensDiagonals diagonals = quarter->squares[placement->queens[row]];
      layer->uses[diagonals.rising][byte] |= bit;
      layer->uses[diagonals.falling][byte] |= bit;
    }
  }
}

SbQueensHalf *sb_queens_half_new(guint n, guint parity, guint32 rows,
                                 const SbQueensShares shares[2])
{
  SbQueensHalf *half = g_new0(SbQueensHalf, 1);
  Quarter even = {.shares = &shares[0]};
  Quarter odd = {.shares = &shares[1]};
  fill(&even, n, parity, rows, 0);
  fill(&odd, n, parity, ~rows, 1);
  make_list(&even, &half->in_even_columns);
  make_layers(&odd, half->in_odd_columns);
  g_array_unref(even.placements);
  g_array_unref(odd.placements);
  return half;
}

void sb_queens_half_free(SbQueensHalf *half)
{
  if (half == NULL)
    return;
  g_free(half->in_even_columns.queens);
  for (guint i = 0; i < SB_QUEENS_MAX_BLOCKS; i++)
    g_free(half->in_odd_columns[i].layers);
  g_free(half);
}
