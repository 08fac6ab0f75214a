#include "sb-sheet-pieces.h"

#include "sb-boxes.h"
#include "sb-entering.h"
#include "sb-exercise.h"
#include "sb-feedback.h"
#include "sb-score.h"
#include "sb-sheet-form.h"
#include "sb-sheet-scale.h"
#include "sb-text-style.h"

#include <math.h>

#include <string.h>

#define POINTS_WIDTH 46.0
#define SQUARE 14.17 /* 5 mm */
#define SQUARES_PER_LINE 2
#define LONGEST_PARAGRAPH 1200

static const SbTextStyle task_style = {SB_FONT_LABEL, SB_INK_TEXT, 0.7, SB_ALIGN_LEFT};
static const SbTextStyle note_style = {SB_FONT_LABEL, SB_INK_FAINT_TEXT, 0.66, SB_ALIGN_LEFT};

static void clear_piece(gpointer data)
{
  SbSheetPiece *piece = data;
  g_free(piece->text);
  g_free(piece->lead);
  g_free(piece->points);
  g_clear_pointer(&piece->picture, sb_picture_free);
}

GArray *sb_sheet_pieces_new(void)
{
  GArray *pieces = g_array_new(FALSE, FALSE, sizeof(SbSheetPiece));
  g_array_set_clear_func(pieces, clear_piece);
  return pieces;
}

/* Returns the height. Without a pen, it only measures. */
static double set_words(const SbPen *pen, const SbSheetPiece *piece)
{
  SbTextStyle style = piece->kind == SB_SHEET_NOTE ? note_style : task_style;
  if (piece->kind == SB_SHEET_COMMENT)
    style = (SbTextStyle){SB_FONT_HEADING, SB_INK_ACCENT, 0.66, SB_ALIGN_LEFT};
  double indent = piece->lead != NULL ? SB_SHEET_INDENT : 0;
  double gap = piece->points != NULL ? 7 : 2;
  style.room = piece->rect.width - indent - POINTS_WIDTH;
  SbPoint corner = {piece->rect.x, piece->rect.y + gap};
  double height =
      sb_write_paragraph(pen, style, (SbPoint){corner.x + indent, corner.y}, piece->text);
  if (pen != NULL && piece->points != NULL) {
    SbTextStyle strong = {SB_FONT_HEADING, SB_INK_TEXT, 0.66, SB_ALIGN_LEFT};
    sb_write_line(pen, strong, (SbPoint){corner.x, corner.y + 6.6},
                  piece->lead != NULL ? piece->lead : "");
    style.align = SB_ALIGN_RIGHT;
    sb_write_line(pen, style, (SbPoint){corner.x + piece->rect.width, corner.y + 6.6},
                  piece->points);
  }
  return gap + height;
}

static void add_words(GArray *pieces, SbSheetPiece piece, const char *text, double width)
{
  if (text[0] == '\0') {
    clear_piece(&piece);
    return;
  }
  piece.text = g_strdup(text);
  piece.rect.width = width;
  piece.rect.height = set_words(NULL, &piece);
  g_array_append_val(pieces, piece);
}

SbSheetPiece sb_sheet_note(const char *text, double width)
{
  SbSheetPiece note = {SB_SHEET_NOTE, .text = g_strdup(text), .lead = g_strdup(""),
                       .rect.width = width};
  note.rect.height = set_words(NULL, &note);
  return note;
}

static char *describe_points(guint points, const SbPieceWishes *wishes)
{
  if (wishes->kind == SB_PAPER_FEEDBACK && !isnan(wishes->points))
    return sb_score_describe(wishes->points, points);
  return g_strdup_printf(sb_ngettext("%u point", "%u points", points), points);
}

/* Without a title for a question in words. */
static void add_heading(GArray *pieces, const char *title, guint points, const char *code,
                        const SbPieceWishes *wishes)
{
  SbSheetPiece heading = {SB_SHEET_HEADING, TRUE, .rect = {.width = wishes->width, .height = 21}};
  heading.text = title != NULL ? g_strdup_printf(_("Exercise %u: %s"), wishes->number, title)
                               : g_strdup_printf(_("Exercise %u"), wishes->number);
  heading.points = describe_points(points, wishes);
  if (code != NULL)
    heading.lead = g_strdup_printf(_("Code: %s"), code);
  g_array_append_val(pieces, heading);
  if (wishes->comment != NULL && wishes->comment[0] != '\0') {
    g_autofree char *comment = g_strdup_printf(_("Comment: %s"), wishes->comment);
    add_words(pieces, (SbSheetPiece){SB_SHEET_COMMENT}, comment, wishes->width);
  }
}

static void add_terms(GArray *pieces, const SbDocument *document, const SbMarking *marking,
                      double width)
{
  g_autoptr(SbExplanation) terms = sb_explanation_new();
  if (marking->practice->terms != NULL)
    marking->practice->terms(document->problem, &document->options, terms);
  add_words(pieces, (SbSheetPiece){SB_SHEET_TASK}, terms->text->str, width);
}

static void add_room(GArray *pieces, guint lines, double width)
{
  g_array_append_vals(
      pieces,
      &(SbSheetPiece){SB_SHEET_ROOM, .rect = {.width = width, .height = (lines + 1) * SQUARE}}, 1);
}

static gboolean has_form(const SbMarking *marking, const SbBlankPart *part)
{
  return part->count > 0 && sb_marking_at(marking, part->first)->at.part == SB_PART_WHOLE;
}

static char *indentation(const SbMarking *marking)
{
  return marking->blank->parts->len > 1 ? g_strdup("") : NULL;
}

static void add_way(GArray *pieces, const SbMarking *marking, const SbBlankPart *part, double width)
{
  g_autoptr(SbExplanation) way = sb_explanation_new();
  if (part->count == 0)
    marking->practice->rearrangement->judge(marking->solution, way);
  else if (marking->practice->key != NULL)
    marking->practice->key(marking, sb_marking_at(marking, part->first), way);
  if (way->formula != NULL)
    sb_explanation_say(way, "%s", way->formula);
  add_words(pieces, (SbSheetPiece){SB_SHEET_TASK, .lead = indentation(marking)}, way->text->str,
            width);
}

static const SbAsk *heaviest_ask(const SbMarking *marking, const SbBlankPart *part)
{
  const SbAsk *heaviest = sb_marking_ask(marking, sb_marking_at(marking, part->first)->at);
  for (guint i = part->first; i < part->first + part->count; i++) {
    const SbAsk *ask = sb_marking_ask(marking, sb_marking_at(marking, i)->at);
    if (ask->weight > heaviest->weight)
      heaviest = ask;
  }
  return heaviest;
}

static void append_points(GString *list, const char *reason, double points)
{
  g_autoptr(GString) entry = g_string_new(NULL);
  g_string_printf(entry, _("%s: %s P."), reason, SB_SHOW(points));
  g_string_replace(entry, " ", "\u00a0", 0);
  g_string_append_printf(list, "%s%s", list->len > 0 ? " | " : "", entry->str);
}

/* “The position is”: 1 P. | “From row” + “Take”: 2 P. */
static char *list_points_by_item(const SbMarking *marking, const SbBlankPart *part, SbScore score)
{
  GString *list = g_string_new(NULL);
  for (guint i = part->first, end = part->first + part->count; i < end;) {
    g_autoptr(GString) labels = g_string_new(NULL);
    guint weight = 1;
    for (guint item = sb_marking_at(marking, i)->item;
         i < end && sb_marking_at(marking, i)->item == item; i++) {
      const SbAsk *ask = sb_marking_ask(marking, sb_marking_at(marking, i)->at);
      weight = MAX(weight, ask->weight);
      g_string_append(labels, labels->len > 0 ? " + " : "");
      g_string_append_printf(labels, _("“%s”"), _(ask->label));
    }
    append_points(list, labels->str, (double)weight * score.max_points / score.weight);
  }
  return g_string_free(list, FALSE);
}

static guint count_items(const SbMarking *marking, const SbBlankPart *part)
{
  return sb_marking_at(marking, part->first + part->count - 1)->item -
         sb_marking_at(marking, part->first)->item + 1;
}

static void add_scheme(GArray *pieces, const SbMarking *marking, guint index, double width)
{
  const SbBlankPart *part = sb_blank_part(marking->blank, index);
  SbScore score = sb_score_of_part(marking, index);
  g_autoptr(SbExplanation) scheme = sb_explanation_new();
  gboolean has_scale = FALSE;
  if (score.asked < 2) {
    sb_explanation_say(scheme, "%s", _("Marking: all of the points, or none."));
  } else if (has_form(marking, part) && count_items(marking, part) == score.asked &&
             2 * score.max_points % score.weight == 0) {
    g_autofree char *list = list_points_by_item(marking, part, score);
    sb_explanation_say(scheme, _("Marking: %s"), list);
  } else {
    has_scale = TRUE;
    sb_explanation_say(scheme, _("Marking: there are %u steps."), score.asked);
    if (score.weight > score.asked)
      sb_explanation_say(scheme, _("A mistake at “%s” counts as %u."),
                         _(heaviest_ask(marking, part)->label),
                         heaviest_ask(marking, part)->weight);
  }
  add_words(pieces, (SbSheetPiece){SB_SHEET_NOTE, .lead = indentation(marking)}, scheme->text->str,
            width);
  if (has_scale) {
    SbSheetPiece scale = {SB_SHEET_SCALE, .lead = indentation(marking), .marking = marking,
                          .part = index, .rect.width = width};
    scale.rect.height = sb_sheet_scale_set(NULL, &scale);
    g_array_append_val(pieces, scale);
  }
}

/* A cell is best known by its question; its row and column are those of our own tables. */
static char *name_box(const SbMarking *marking, const SbField *field)
{
  if (field->at.part != SB_PART_CELL)
    return sb_feedback_name_field(marking, field);
  if (marking->practice->row_after != NULL && sb_marking_ask(marking, field->at)->is_chained) {
    char *name = NULL;
    g_free(marking->practice->row_after(marking, field, &name));
    return name;
  }
  g_autoptr(SbExplanation) question = sb_feedback_question(marking, field);
  return g_strdup(question->title);
}

static void add_first_mistake(GArray *pieces, const SbMarking *marking, guint part, double width)
{
  const SbField *first = NULL;
  for (guint i = 0; i < marking->fields->len; i++) {
    const SbField *field = sb_marking_at(marking, i);
    if (field->part == part && sb_mark_is_mistake(field->mark) &&
        (first == NULL || field->step < first->step))
      first = field;
  }
  if (first == NULL)
    return;
  g_autofree char *name = name_box(marking, first);
  g_autoptr(SbExplanation) mistake = sb_feedback_on_field(marking, first);
  if (mistake->formula != NULL)
    sb_explanation_say(mistake, "%s", mistake->formula);
  g_autofree char *words = sb_score_of_part(marking, part).is_begun
                               ? g_strdup_printf("✕ %s – %s", name, mistake->text->str)
                               : g_strdup(_("Not answered."));
  add_words(pieces, (SbSheetPiece){SB_SHEET_TASK, TRUE, .lead = indentation(marking)}, words,
            width);
}

static gboolean any_has_figure(const SbBlank *blank, guint end)
{
  for (guint i = 0; i < end; i++) {
    if (sb_blank_part(blank, i)->has_figure)
      return TRUE;
  }
  return FALSE;
}

static gboolean add_part(GArray *pieces, const SbDocument *document, const SbMarking *marking,
                         guint index, const SbPieceWishes *wishes, GError **error)
{
  const SbBlank *blank = marking->blank;
  const SbBlankPart *part = sb_blank_part(blank, index);
  SbSheetPiece task = {SB_SHEET_TASK, part->has_figure && any_has_figure(blank, index)};
  task.lead = blank->parts->len > 1 ? g_strdup(sb_blank_letter(blank, index).text) : NULL;
  gboolean is_key = wishes->kind == SB_PAPER_KEY;
  task.points = wishes->kind == SB_PAPER_FEEDBACK
                    ? g_strdup_printf("%s / %u", SB_SHOW(sb_score_of_part(marking, index).points),
                                      part->points)
                    : g_strdup_printf(_("%u P."), part->points);
  add_words(pieces, task, part->task->text->str, wishes->width);
  if (part->example != NULL && wishes->kind == SB_PAPER_BLANK) {
    g_autofree char *example = g_strdup_printf(_("Form of an answer: %s"), part->example);
    add_words(pieces, (SbSheetPiece){SB_SHEET_NOTE, .lead = indentation(marking)}, example,
              wishes->width);
  }

  gboolean has_nothing_to_show = wishes->kind == SB_PAPER_FEEDBACK && index > 0 &&
                                 part->count > 0 &&
                                 !sb_marking_at(marking, part->first)->is_offered &&
                                 !sb_score_of_part(marking, index).is_begun;
  if ((part->has_figure && !has_nothing_to_show) ||
      (index == 0 && !any_has_figure(blank, blank->parts->len))) {
    SbTarget box = part->has_figure ? sb_marking_at(marking, part->first)->at : SB_NO_TARGET;
    SbSheetPiece figure = {SB_SHEET_FIGURE,
                           .picture = sb_picture_of_part(document, is_key, box, error),
                           .rect.width = wishes->width};
    if (figure.picture == NULL)
      return FALSE;
    g_array_append_val(pieces, figure);
  }
  if (has_form(marking, part)) {
    SbSheetPiece form = {SB_SHEET_FORM, .marking = marking, .part = index,
                         .rect.width = wishes->width};
    form.rect.height = sb_sheet_form_set(NULL, &form);
    g_array_append_val(pieces, form);
  }
  if (is_key)
    add_way(pieces, marking, part, wishes->width);
  if (is_key && wishes->shows_scheme)
    add_scheme(pieces, marking, index, wishes->width);
  if (wishes->kind == SB_PAPER_FEEDBACK)
    add_first_mistake(pieces, marking, index, wishes->width);
  return TRUE;
}

static SbDocument *as_shown(const SbDocument *document, const SbPieceWishes *wishes, GError **error)
{
  if (wishes->kind == SB_PAPER_FEEDBACK)
    return sb_document_ref(wishes->result->document);
  return wishes->kind == SB_PAPER_KEY ? sb_document_as_solved(document, NULL, error)
                                      : sb_document_as_blank(document);
}

static void add_verdict(GArray *pieces, const SbMarking *marking, const SbPieceWishes *wishes)
{
  g_autoptr(SbExplanation) summary = sb_feedback_summary(marking);
  if (wishes->points != wishes->result->earned)
    sb_explanation_say(summary, "%s", _("The points for this exercise were set by hand."));
  if (marking->is_begun || wishes->points > 0)
    add_words(pieces, (SbSheetPiece){SB_SHEET_TASK, TRUE, .points = g_strdup("")},
              summary->text->str, wishes->width);
}

/* In paragraphs that are short enough for a page to break between them. */
static void add_text(GArray *pieces, const char *heading, const char *text, double width)
{
  if (heading != NULL && text[0] != '\0')
    add_words(pieces, (SbSheetPiece){SB_SHEET_NOTE, TRUE, .points = g_strdup("")}, heading, width);
  for (const char *start = text; *start != '\0';) {
    const char *end = start + strcspn(start, "\n");
    if (g_utf8_pointer_to_offset(start, end) > LONGEST_PARAGRAPH) {
      end = g_utf8_offset_to_pointer(start, LONGEST_PARAGRAPH);
      const char *space = g_strrstr_len(start, end - start, " ");
      end = space != NULL && space > start ? space : end;
    }
    g_autofree char *paragraph = g_strndup(start, (gsize)(end - start));
    add_words(pieces, (SbSheetPiece){SB_SHEET_TASK, start != text}, paragraph, width);
    start = end + (*end == '\n' || *end == ' ');
  }
}

SbMarking *sb_sheet_pieces_add(GArray *pieces, const SbDocument *document,
                               const SbPieceWishes *wishes, GError **error)
{
  g_autoptr(SbDocument) shown = as_shown(document, wishes, error);
  g_autoptr(SbMarking) marking = shown != NULL ? sb_marking_new(shown, NULL, error) : NULL;
  if (marking == NULL)
    return NULL;

  g_autofree char *code = wishes->shows_code ? sb_exercise_code_of(document) : NULL;
  add_heading(pieces, sb_practice_title(document->problem), sb_blank_points(marking->blank), code,
              wishes);
  add_terms(pieces, document, marking, wishes->width);
  guint lines = 0;
  for (guint i = 0; i < marking->blank->parts->len; i++) {
    lines += sb_blank_part(marking->blank, i)->lines;
    if (!add_part(pieces, shown, marking, i, wishes, error))
      return NULL;
  }
  if (wishes->kind == SB_PAPER_BLANK && lines > 0)
    add_room(pieces, lines, wishes->width);
  if (wishes->kind == SB_PAPER_FEEDBACK)
    add_verdict(pieces, marking, wishes);

  return g_steal_pointer(&marking);
}

void sb_sheet_pieces_add_question(GArray *pieces, const SbExamItem *item,
                                  const SbPieceWishes *wishes)
{
  add_heading(pieces, NULL, item->points[0], NULL, wishes);
  add_text(pieces, NULL, item->question, wishes->width);
  if (wishes->kind == SB_PAPER_FEEDBACK)
    add_text(pieces, _("Answer"),
             wishes->result->is_begun ? wishes->result->text : _("Not answered."), wishes->width);
  if (wishes->kind != SB_PAPER_BLANK)
    add_text(pieces, _("Model answer"), item->model_answer, wishes->width);
  else if (item->lines > 0)
    add_room(pieces, item->lines * SQUARES_PER_LINE, wishes->width);
}

static void paint_heading(const SbSheetPiece *piece, const SbPen *pen)
{
  SbRect rect = piece->rect;
  double y = rect.y + 8;
  sb_write_line(pen, (SbTextStyle){SB_FONT_HEADING, SB_INK_TEXT, 0.8, SB_ALIGN_LEFT},
                (SbPoint){rect.x, y}, piece->text);
  double width =
      sb_write_line(pen, (SbTextStyle){SB_FONT_HEADING, SB_INK_TEXT, 0.68, SB_ALIGN_RIGHT},
                    (SbPoint){rect.x + rect.width, y}, piece->points);
  if (piece->lead != NULL)
    sb_write_line(pen,
                  (SbTextStyle){SB_FONT_LABEL, SB_INK_TEXT, 0.6, SB_ALIGN_RIGHT, rect.width * 0.42},
                  (SbPoint){rect.x + rect.width - width - 16, y}, piece->lead);
}

static void paint_squares(SbRect rect, const SbPen *pen)
{
  guint columns = (guint)(rect.width / SQUARE);
  guint rows = (guint)(rect.height / SQUARE - 0.5);
  SbPoint corner = {rect.x + (rect.width - columns * SQUARE) / 2, rect.y + SQUARE / 2};
  for (guint row = 0; row <= rows; row++)
    sb_pen_line(pen, (SbPoint){corner.x, corner.y + row * SQUARE},
                (SbPoint){corner.x + columns * SQUARE, corner.y + row * SQUARE});
  for (guint column = 0; column <= columns; column++)
    sb_pen_line(pen, (SbPoint){corner.x + column * SQUARE, corner.y},
                (SbPoint){corner.x + column * SQUARE, corner.y + rows * SQUARE});
  sb_pen_stroke(pen, SB_INK_RACK, 0.4);
}

void sb_sheet_piece_paint(const SbSheetPiece *piece, const SbPen *pen)
{
  switch (piece->kind) {
  case SB_SHEET_HEADING:
    paint_heading(piece, pen);
    break;
  case SB_SHEET_TASK:
  case SB_SHEET_NOTE:
  case SB_SHEET_COMMENT:
    set_words(pen, piece);
    break;
  case SB_SHEET_SCALE:
    sb_sheet_scale_set(pen, piece);
    break;
  case SB_SHEET_FIGURE:
    sb_picture_paint_on_page(piece->picture, pen, piece->rect);
    break;
  case SB_SHEET_FORM:
    sb_sheet_form_set(pen, piece);
    break;
  case SB_SHEET_ROOM:
    paint_squares(piece->rect, pen);
    break;
  case SB_SHEET_COVER: /* It is the sheet's to paint. */
    break;
  }
}
