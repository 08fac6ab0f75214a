/* Boards, arrays and tables: all are cells in rows and columns, read through an accessor. */
#pragma once

#include "sb-role.h"
#include "sb-target.h"

typedef enum {
  SB_GRID_ARRAY,
  SB_GRID_TABLE,
  SB_GRID_BARS,
  SB_GRID_NOUGHTS,
  SB_GRID_RACK,
  SB_GRID_MATCHES,
  SB_GRID_CHESS,
  SB_GRID_SUDOKU,
  SB_GRID_MAZE,
  SB_GRID_BITS,    /* numbers in binary, the last row being their sum */
  SB_GRID_PAYOFFS, /* two columns make one, and each head stands over both */
  SB_N_GRID_STYLES,
} SbGridStyle;

typedef enum {
  SB_PIECE_NONE,
  SB_PIECE_CROSS,
  SB_PIECE_RING,
  SB_PIECE_DARK_DISC,
  SB_PIECE_LIGHT_DISC,
  SB_PIECE_MATCH,
  SB_PIECE_QUEEN,
  SB_PIECE_WALL,
  SB_PIECE_DOT,
  SB_PIECE_STRIKE,
  SB_PIECE_KNIGHT,
  SB_PIECE_WALKER,
  SB_N_PIECES,
} SbPiece;

typedef struct {
  SbRole role;
  SbPiece piece;
  SbKey key;          /* of piece and text, if they can move to another cell of the grid */
  SbSide side;        /* of the text */
  gboolean tentative; /* not placed yet, or only estimated */
  gboolean is_underlined;
  gboolean closes; /* a bar follows it */
  guint ask;       /* the question whose box the cell is, while practising */
  SbMark mark;     /* of the row that it ends, while practising */
  guint32 link;    /* 1 + the cell from which a line leads here; 0 for none */
  SbRole link_role;
  double height;      /* of a bar, 0…1 */
  const double *heap; /* drawn as a small tree */
  guint heap_size;
  char text[SB_LABEL_SIZE];
  char note[SB_NOTE_SIZE];    /* small, at the foot of the cell */
  char pointer[SB_NOTE_SIZE]; /* below the cell */
} SbCellLook;

/* A line from one cell to another, over whatever stands there. */
typedef struct {
  guint32 from;
  guint32 to;
  SbRole role;
  SbSide side;
  double lane;     /* how far it runs beside the middle, in widths of a cell */
  double overhang; /* past the middle of both cells, likewise */
} SbStroke;

/* Neighbouring cells of one row. */
typedef struct {
  gint32 row;
  gint32 first;
  gint32 count;
} SbCellRange;

/* Cells that belong together, and a few words about them. */
typedef struct {
  SbCellRange cells;
  SbRole role;
  gboolean is_framed; /* with the words above; else they stand below the cells */
  char text[SB_LABEL_SIZE];
} SbSpan;

/* Where a grid stands. */
typedef enum {
  SB_JOIN_BELOW,         /* all before it */
  SB_JOIN_BESIDE,        /* the grid before it */
  SB_JOIN_ALONG_ROWS,    /* beside the first grid, each row in line with one of that */
  SB_JOIN_ALONG_COLUMNS, /* below the first grid, and as wide as that with its neighbours */
} SbJoin;

/* As a row or a column: the heading. */
#define SB_HEAD (-1)

typedef struct SbScene SbScene;
typedef struct SbGrid SbGrid;

typedef void (*SbCellAccessor)(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                               SbCellLook *look);

struct SbGrid {
  SbGridStyle style;
  gint32 rows;
  gint32 columns;
  SbCellAccessor look;
  guint32 first_id; /* the cells' targets count on from here, in reading order */
  gint32 argument;  /* for `look` */
  gboolean (*stroke)(const SbScene *scene, guint index, SbStroke *stroke); /* FALSE: no more */
  const char *title;
  char remark[2 * SB_LABEL_SIZE]; /* follows the title */
  SbJoin join;
  gboolean (*span)(const SbScene *scene, guint index, SbSpan *span); /* FALSE: no more */
  /* The run that a cell is in. Runs stand apart from each other. May be NULL. */
  SbCellRange (*run)(const SbScene *scene, gint32 row, gint32 column);
  gboolean has_column_heads;
  gboolean counts_from_below; /* the column heads stand under the last row */
  gboolean has_pointers;
  gboolean is_narrow; /* its cells hold one character, or its matches stand close, or its board is
                         small */
  guint lane; /* from 1: its title, and its bars that are in order, have a colour of their own */
  guint heap_size; /* if set, a further column holds trees of up to this many nodes */
  char widest_head[SB_LABEL_SIZE]; /* of the rows; empty if they have none */
  char widest[SB_LABEL_SIZE];
  gint32 first_place; /* what the places of an array count from */
};

static inline SbTarget sb_grid_cell(const SbGrid *grid, gint32 row, gint32 column)
{
  return SB_CELL(grid->first_id + (guint32)(row * grid->columns + column));
}

/* Whether the target is a cell of this grid, and which. */
static inline gboolean sb_grid_find(const SbGrid *grid, SbTarget target, gint32 *row,
                                    gint32 *column)
{
  guint32 index = target.id - grid->first_id;
  if (target.part != SB_PART_CELL || index >= (guint32)(grid->rows * grid->columns))
    return FALSE;
  *row = (gint32)index / grid->columns;
  *column = (gint32)index % grid->columns;
  return TRUE;
}
