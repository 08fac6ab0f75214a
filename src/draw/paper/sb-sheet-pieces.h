/* What an exercise is made of on paper: lines of words, figures, boxes and room to work. All
 * lengths are in points. */
#pragma once

#include "sb-picture.h"
#include "sb-results.h"

#define SB_SHEET_INDENT 18.0

typedef enum {
  SB_SHEET_HEADING,
  SB_SHEET_TASK,
  SB_SHEET_NOTE,
  SB_SHEET_COMMENT,
  SB_SHEET_SCALE,
  SB_SHEET_FIGURE,
  SB_SHEET_FORM,
  SB_SHEET_ROOM,
  SB_SHEET_COVER
} SbSheetPieceKind;

typedef struct {
  SbSheetPieceKind kind;
  gboolean starts_run; /* a page may break before it. A run has one figure at most */
  char *text;
  char *lead; /* of a task its letter; of a heading the code */
  char *points;
  SbPicture *picture;
  const SbMarking *marking; /* of a form, with its part */
  guint part;
  guint page;
  SbRect rect; /* comes with its width and height, unless it is a figure */
} SbSheetPiece;

typedef enum { SB_PAPER_BLANK, SB_PAPER_KEY, SB_PAPER_FEEDBACK } SbPaperKind;

typedef struct {
  guint number;
  SbPaperKind kind;
  gboolean shows_code;
  gboolean shows_scheme; /* of a key */
  double width;
  const SbResult *result; /* of feedback, with the points that count */
  double points;
  const char *comment;
} SbPieceWishes;

/* An array of SbSheetPiece. */
GArray *sb_sheet_pieces_new(void);
/* Returns the marking that the new pieces point to, or NULL. */
SbMarking *sb_sheet_pieces_add(GArray *pieces, const SbDocument *document,
                               const SbPieceWishes *wishes, GError **error);
void sb_sheet_pieces_add_question(GArray *pieces, const SbExamItem *item,
                                  const SbPieceWishes *wishes);
void sb_sheet_piece_paint(const SbSheetPiece *piece, const SbPen *pen);
SbSheetPiece sb_sheet_note(const char *text, double width);
