#include "sb-sheet.h"

#include "sb-error.h"
#include "sb-sheet-cover.h"
#include "sb-sheet-pieces.h"
#include "sb-stream.h"
#include "sb-text-style.h"

#define MARGIN 44.0
#define WIDTH (SB_A4_WIDTH - 2 * MARGIN)
#define TOP 112.0
#define BOTTOM (SB_A4_HEIGHT - 48)
#define COVER_RISE 8.0
#define EXERCISE_GAP 20.0
#define LEAST_ROOM 45.0 /* that is worth squaring */
/* Boxes are 32 units high. At this scale that is 6 mm, enough to write in. */
#define COMFORTABLE_SCALE 0.55
#define COMFORTABLE_SCALE_OF_KEY 0.45
#define SMALLEST_SCALE 0.4
#define SMALLEST_SCALE_OF_KEY 0.33
#define LARGEST_SCALE 0.8

typedef struct {
  guint32 variant;
  guint number; /* within that, from 1 */
  guint count;
} Page;

struct SbSheet {
  SbExam *exam;
  SbPaperKind kind;
  const SbLearner *learner; /* of feedback */
  guint32 only_variant;
  guint max_points[SB_MAX_EXAM_ITEMS];
  GArray *pieces; /* in the order of the pages */
  GPtrArray *markings;
  GArray *pages;
  double y;     /* how far the last page is filled */
  double scale; /* that no figure of the exercise being placed exceeds */
};

static gboolean is_filled_in(const SbSheet *sheet)
{
  return sheet->kind != SB_PAPER_BLANK;
}

static SbSheetPiece *piece_at(const SbSheet *sheet, guint index)
{
  return &g_array_index(sheet->pieces, SbSheetPiece, index);
}

/* What is left of a blank's page becomes room to work. `end` is the piece after its last. */
static guint square_the_rest(SbSheet *sheet, guint end)
{
  if (is_filled_in(sheet) || end == 0)
    return end;
  SbSheetPiece *last = piece_at(sheet, end - 1);
  if (last->kind == SB_SHEET_ROOM)
    last->rect.height = BOTTOM - last->rect.y;
  if (last->kind == SB_SHEET_ROOM || BOTTOM - sheet->y < LEAST_ROOM)
    return end;
  SbSheetPiece room = {SB_SHEET_ROOM, .page = last->page,
                       .rect = {MARGIN, sheet->y, WIDTH, BOTTOM - sheet->y}};
  g_array_insert_val(sheet->pieces, end, room);
  return end + 1;
}

/* Returns where the piece that was at `index` is then. */
static guint turn_page(SbSheet *sheet, guint32 variant, guint index)
{
  index = square_the_rest(sheet, index);
  Page *pages = (Page *)sheet->pages->data;
  guint number = 1;
  for (guint i = sheet->pages->len; i-- > 0 && pages[i].variant == variant; number++)
    pages[i].count++;
  g_array_append_vals(sheet->pages, &(Page){variant, number, number}, 1);
  sheet->y = TOP;
  return index;
}

/* Pieces that stay together. Room to work is left out, since it may go on to the next page. */
typedef struct {
  guint count;
  double words; /* the height of all but the figure */
  double room;
  const SbPicture *picture;
} Run;

static Run measure_run(const SbSheet *sheet, guint first)
{
  Run run = {0};
  do {
    const SbSheetPiece *piece = piece_at(sheet, first + run.count++);
    if (piece->kind == SB_SHEET_FIGURE)
      run.picture = piece->picture;
    else
      *(piece->kind == SB_SHEET_ROOM ? &run.room : &run.words) += piece->rect.height;
  } while (first + run.count < sheet->pieces->len &&
           !piece_at(sheet, first + run.count)->starts_run);
  return run;
}

static double comfortable_scale(const SbSheet *sheet)
{
  return is_filled_in(sheet) ? COMFORTABLE_SCALE_OF_KEY : COMFORTABLE_SCALE;
}

static double scale_across(const SbSheet *sheet, const SbPicture *picture)
{
  return MIN(WIDTH / picture->width, sheet->scale);
}

static double height_from(const SbSheet *sheet, guint first)
{
  double height = 0;
  for (guint i = first; i < sheet->pieces->len; i++) {
    const SbSheetPiece *piece = piece_at(sheet, i);
    height += piece->picture != NULL ? piece->picture->height * scale_across(sheet, piece->picture)
                                     : piece->rect.height;
  }
  return height;
}

/* The figures shrink together, as long as that is comfortable, until the exercise fits the rest of
 * the page, or else a new one. */
static void choose_scale(SbSheet *sheet, guint first)
{
  gboolean is_first = piece_at(sheet, first - 1)->kind == SB_SHEET_COVER;
  double room = BOTTOM - sheet->y - (is_first ? 0 : EXERCISE_GAP);
  sheet->scale = comfortable_scale(sheet);
  if (!is_first && height_from(sheet, first) > room)
    room = BOTTOM - TOP;
  sheet->scale = LARGEST_SCALE;
  while (sheet->scale > comfortable_scale(sheet) && height_from(sheet, first) > room)
    sheet->scale = MAX(sheet->scale - 0.01, comfortable_scale(sheet));
  if (height_from(sheet, first) > BOTTOM - TOP)
    sheet->scale = COMFORTABLE_SCALE;
}

/* A figure that is too wide gets the rest of the page, and is turned there. */
static double figure_height(const SbSheet *sheet, const Run *run, double left)
{
  double scale = scale_across(sheet, run->picture);
  SbRect rest = {0, 0, WIDTH, left - run->words};
  if (scale < comfortable_scale(sheet) && sb_picture_scale_on_page(run->picture, rest) > scale)
    return rest.height;
  double beside_room =
      MAX(rest.height - run->room, run->picture->height * MIN(scale, comfortable_scale(sheet)));
  return MIN(MIN(run->picture->height * scale, beside_room), rest.height);
}

static gboolean fits_below(const SbSheet *sheet, const Run *run)
{
  if (run->picture == NULL)
    return sheet->y + run->words <= BOTTOM;
  double scale = scale_across(sheet, run->picture);
  double least = run->picture->height * MAX(0.85 * scale, comfortable_scale(sheet));
  return scale >= comfortable_scale(sheet) && sheet->y + run->words + run->room + least <= BOTTOM;
}

/* A figure that has to be turned needs the whole length of a page, so it follows all the words. */
static void put_wide_figures_last(SbSheet *sheet, guint first)
{
  for (guint i = sheet->pieces->len; i-- > first;) {
    SbSheetPiece figure = *piece_at(sheet, i);
    if (figure.picture == NULL || WIDTH / figure.picture->width >= SMALLEST_SCALE)
      continue;
    figure.starts_run = TRUE;
    *piece_at(sheet, i) = sb_sheet_note(_("The figure has a page of its own."), WIDTH);
    g_array_append_val(sheet->pieces, figure);
  }
}

/* Places the pieces from `index` on, and returns FALSE if a figure comes out too small. */
static gboolean place_exercise(SbSheet *sheet, guint index, guint32 variant)
{
  choose_scale(sheet, index);
  put_wide_figures_last(sheet, index);
  gboolean is_first = piece_at(sheet, index - 1)->kind == SB_SHEET_COVER;
  sheet->y += is_first ? 0 : EXERCISE_GAP;
  /* An exercise that one page can hold is not split over two. */
  double whole = height_from(sheet, index);
  gboolean needs_page = !is_first && whole <= BOTTOM - TOP && sheet->y + 0.9 * whole > BOTTOM;

  gboolean is_legible = TRUE;
  for (; index < sheet->pieces->len; needs_page = FALSE) {
    Run run = measure_run(sheet, index);
    if (needs_page || (sheet->y > TOP && !fits_below(sheet, &run)))
      index = turn_page(sheet, variant, index);

    double left = BOTTOM - sheet->y;
    for (guint i = 0; i < run.count; i++, index++) {
      if (piece_at(sheet, index)->kind == SB_SHEET_ROOM && sheet->y + run.room / 2 > BOTTOM)
        index = turn_page(sheet, variant, index);
      SbSheetPiece *piece = piece_at(sheet, index);
      double height = piece->picture != NULL && run.picture != NULL
                          ? figure_height(sheet, &run, left)
                          : piece->rect.height;
      piece->page = sheet->pages->len - 1;
      piece->rect = (SbRect){MARGIN, sheet->y, WIDTH, MIN(height, BOTTOM + 1 - sheet->y)};
      sheet->y += piece->rect.height;
      if (piece->kind == SB_SHEET_FIGURE &&
          sb_picture_scale_on_page(piece->picture, piece->rect) <
              (is_filled_in(sheet) ? SMALLEST_SCALE_OF_KEY : SMALLEST_SCALE))
        is_legible = FALSE;
    }
  }
  return is_legible;
}

static SbCover cover_of(const SbSheet *sheet)
{
  return (SbCover){sheet->exam, sheet->max_points, sheet->learner, sheet->kind == SB_PAPER_KEY};
}

static void add_cover(SbSheet *sheet, guint32 variant)
{
  SbCover cover = cover_of(sheet);
  turn_page(sheet, variant, sheet->pieces->len);
  double height = sb_cover_set(&cover, NULL, (SbPoint){MARGIN, TOP}, WIDTH);
  SbSheetPiece piece = {SB_SHEET_COVER, .page = sheet->pages->len - 1,
                        .rect = {MARGIN, TOP - COVER_RISE, WIDTH, height}};
  g_array_append_val(sheet->pieces, piece);
  sheet->y += height;
}

static gboolean add_exercise(SbSheet *sheet, guint index, guint32 variant, GError **error)
{
  const SbExamItem *item = sb_exam_item(sheet->exam, index);
  guint first = sheet->pieces->len;
  SbPieceWishes wishes = {index + 1, sheet->kind,
                          sheet->kind != SB_PAPER_BLANK || sheet->exam->prints_codes,
                          sheet->exam->has_grade, WIDTH};
  if (sheet->learner != NULL) {
    wishes.result = &sheet->learner->results[index];
    wishes.points = sb_result_points(wishes.result, sheet->exam);
    wishes.comment = sb_exam_comment(sheet->exam, wishes.result->key);
  }

  if (item->topic != NULL) {
    g_autoptr(SbDocument) document = sb_exam_document(item, variant);
    SbMarking *marking = sb_sheet_pieces_add(sheet->pieces, document, &wishes, error);
    if (marking == NULL) {
      g_prefix_error(error, _("Exercise %u: %s"), wishes.number, "");
      return FALSE;
    }
    g_ptr_array_add(sheet->markings, marking);
  } else {
    sb_sheet_pieces_add_question(sheet->pieces, item, &wishes);
  }
  /* Feedback must come out, however small a figure has to be. */
  if (place_exercise(sheet, first, variant) || sheet->kind == SB_PAPER_FEEDBACK)
    return TRUE;
  g_set_error(
      error, SB_ERROR, SB_ERROR_LIMIT,
      _("Exercise %u is too large to be legible on an A4 page. Make it smaller or ask for less."),
      wishes.number);
  return FALSE;
}

static gboolean add_exercises(SbSheet *sheet, SbProgress *progress, GError **error)
{
  const SbExam *exam = sheet->exam;
  g_array_set_size(sheet->pieces, 0);
  g_array_set_size(sheet->pages, 0);
  for (guint32 variant = 0; variant < exam->n_variants; variant++) {
    if (sheet->only_variant != SB_ALL_VARIANTS && sheet->only_variant != variant)
      continue;
    if (!sb_progress_report(progress, (double)variant / exam->n_variants, error))
      return FALSE;
    add_cover(sheet, variant);
    for (guint i = 0; i < exam->items->len; i++) {
      if (!add_exercise(sheet, i, variant, error))
        return FALSE;
    }
  }
  square_the_rest(sheet, sheet->pieces->len);
  return TRUE;
}

static SbSheet *set(const SbExam *exam, SbPaperKind kind, const SbLearner *learner, guint32 variant,
                    SbProgress *progress, GError **error)
{
  g_autoptr(SbSheet) sheet = g_new(SbSheet, 1);
  *sheet = (SbSheet){sb_exam_copy(exam),
                     kind,
                     learner,
                     variant,
                     .pieces = sb_sheet_pieces_new(),
                     .markings = g_ptr_array_new_with_free_func((GDestroyNotify)sb_marking_free),
                     .pages = g_array_new(FALSE, FALSE, sizeof(Page))};
  for (guint i = 0; i < exam->items->len; i++)
    sheet->max_points[i] = sb_exam_item_points(sb_exam_item(exam, i));
  SbVoice before = sb_voice_switch(exam->voice);
  gboolean done = add_exercises(sheet, progress, NULL);
  sb_voice_switch(before);
  if (done)
    return g_steal_pointer(&sheet);

  /* Once more, so that the error is in the user's language and not the sheet's. */
  if (add_exercises(sheet, progress, error))
    g_set_error_literal(error, SB_ERROR, SB_ERROR_LIMIT,
                        _("An exercise does not fit on an A4 page in this language."));
  return NULL;
}

SbSheet *sb_sheet_new(const SbExam *exam, gboolean solutions, guint32 variant, SbProgress *progress,
                      GError **error)
{
  return set(exam, solutions ? SB_PAPER_KEY : SB_PAPER_BLANK, NULL, variant, progress, error);
}

SbSheet *sb_sheet_new_feedback(const SbExam *exam, const SbLearner *learner, GError **error)
{
  return set(exam, SB_PAPER_FEEDBACK, learner, learner->variant, NULL, error);
}

void sb_sheet_free(SbSheet *sheet)
{
  g_array_unref(sheet->pieces);
  g_ptr_array_unref(sheet->markings);
  g_array_unref(sheet->pages);
  sb_exam_free(sheet->exam);
  g_free(sheet);
}

guint sb_sheet_n_pages(const SbSheet *sheet)
{
  return sheet->pages->len;
}

guint sb_sheet_page_of(const SbSheet *sheet, guint exercise)
{
  for (guint i = 0; i < sheet->pieces->len; i++) {
    if (piece_at(sheet, i)->kind == SB_SHEET_HEADING && exercise-- == 0)
      return piece_at(sheet, i)->page;
  }
  return 0;
}

static void rule(const SbPen *pen, double from, double to, double y)
{
  sb_pen_line(pen, (SbPoint){from, y}, (SbPoint){to, y});
  sb_pen_stroke(pen, SB_INK_LINE, 0.6);
}

static void paint_head(const SbSheet *sheet, const SbPen *pen, const Page *page)
{
  const SbTextStyle label = {SB_FONT_LABEL, SB_INK_TEXT, 0.7, SB_ALIGN_LEFT};
  const SbTextStyle strong = {SB_FONT_HEADING, SB_INK_TEXT, 0.8, SB_ALIGN_LEFT, WIDTH - 200};
  const SbExam *exam = sheet->exam;
  const double right = MARGIN + WIDTH;
  g_autofree char *variant = sb_exam_variant_name(exam, page->variant);
  sb_write_line(pen, (SbTextStyle){SB_FONT_VALUE, SB_INK_TEXT, 0.9, SB_ALIGN_LEFT, WIDTH - 90},
                (SbPoint){MARGIN, 52}, sb_exam_title(exam));
  if (exam->n_variants > 1 && exam->names == NULL)
    sb_write_line(pen, (SbTextStyle){SB_FONT_HEADING, SB_INK_TEXT, 0.72, SB_ALIGN_RIGHT},
                  (SbPoint){right, 54}, variant);

  if (is_filled_in(sheet)) {
    const char *name = sheet->learner != NULL ? sheet->learner->name
                       : exam->names != NULL  ? variant
                                              : NULL;
    g_autofree char *words =
        g_strjoin(" · ", sheet->learner != NULL ? _("Feedback") : _("Solutions"), name, NULL);
    sb_write_line(pen, (SbTextStyle){SB_FONT_HEADING, SB_INK_TEXT, 0.8, SB_ALIGN_LEFT, WIDTH},
                  (SbPoint){MARGIN, 82}, words);
    rule(pen, MARGIN, right, 94);
    return;
  }
  double date = right - 140;
  double name = MARGIN + sb_write_line(pen, label, (SbPoint){MARGIN, 86}, _("Name:")) + 6;
  rule(pen, name, date - 16, 91);
  if (exam->names != NULL)
    sb_write_line(pen, strong, (SbPoint){name + 4, 84}, variant);
  rule(pen, date + sb_write_line(pen, label, (SbPoint){date, 86}, _("Date:")) + 6, right, 91);
}

void sb_sheet_paint_page(const SbSheet *sheet, guint page, cairo_t *cr)
{
  if (page >= sheet->pages->len)
    return;
  /* Feedback is mostly read on a screen, where colour shows the marks at a glance. */
  const SbPen pen = {cr, sheet->kind == SB_PAPER_FEEDBACK ? SB_THEME_LIGHT : SB_THEME_PRINT};
  const Page *own = &g_array_index(sheet->pages, Page, page);
  SbVoice before = sb_voice_switch(sheet->exam->voice);
  SbCover cover = cover_of(sheet);
  paint_head(sheet, &pen, own);
  g_autofree char *number = g_strdup_printf(_("Page %u of %u"), own->number, own->count);
  if (own->count > 1)
    sb_write_line(&pen, (SbTextStyle){SB_FONT_LABEL, SB_INK_TEXT, 0.6},
                  (SbPoint){SB_A4_WIDTH / 2, BOTTOM + 16}, number);

  for (guint i = 0; i < sheet->pieces->len; i++) {
    const SbSheetPiece *piece = piece_at(sheet, i);
    if (piece->page == page && piece->kind == SB_SHEET_COVER)
      sb_cover_set(&cover, &pen, (SbPoint){piece->rect.x, piece->rect.y}, WIDTH);
    else if (piece->page == page)
      sb_sheet_piece_paint(piece, &pen);
  }
  sb_voice_switch(before);
}

GBytes *sb_sheet_to_pdf(const SbSheet *sheet, SbProgress *progress, GError **error)
{
  GString *out = g_string_new(NULL);
  cairo_surface_t *surface = sb_stream_begin_pdf(out, SB_A4_WIDTH, SB_A4_HEIGHT);
  cairo_t *cr = cairo_create(surface);
  for (guint page = 0; page < sheet->pages->len &&
                       sb_progress_report(progress, (double)page / sheet->pages->len, NULL);
       page++) {
    sb_sheet_paint_page(sheet, page, cr);
    cairo_show_page(cr);
  }
  cairo_destroy(cr);
  g_autoptr(GBytes) bytes = sb_stream_finish(surface, out, error);
  return bytes != NULL && sb_progress_report(progress, 1, error) ? g_steal_pointer(&bytes) : NULL;
}
