#include "sb-tree-boxes.h"

#include "sb-boxes.h"
#include "sb-tree-nodes.h"

typedef struct {
  const SbPen *pen;
  const SbScene *scene;
  const SbTreeView *view;
  guint32 node;
  double scale;
} Edge;

static const SbField *field_on(const Edge *edge, SbEdgeSeat seat)
{
  for (const SbEdgeBox *box = edge->scene->tree.edge_boxes; box->ask != 0; box++) {
    if (box->seat == seat)
      return sb_box_field(edge->scene, sb_scene_box(edge->scene, SB_EDGE(edge->node), box->ask));
  }
  return NULL;
}

static gboolean is_faulty(const SbMarking *marking, const SbField *field)
{
  return marking->style == SB_STYLE_EXAM && sb_mark_is_mistake(field->mark);
}

static gboolean is_at_rest(const Edge *edge, const SbField *field)
{
  const SbInteraction *interaction = edge->scene->interaction;
  gboolean is_exam = edge->scene->moment->marking->style == SB_STYLE_EXAM;
  return !(interaction->on_screen && sb_target_equal(interaction->focus, field->at)) &&
         field != edge->scene->moment->marking->open &&
         (!is_exam || !sb_mark_is_mistake(field->mark) || !field->given);
}

/* The two are one answer, which is as good as the worse of them. Its mark sits on its own edge. */
static void mark_pair(const Edge *edge, const SbField *left, const SbField *right, SbRect whole)
{
  gboolean right_is_worse = left->mark == SB_MARK_RIGHT || left->mark == SB_MARK_NONE ||
                            (sb_mark_is_mistake(right->mark) && !sb_mark_is_mistake(left->mark));
  sb_box_paint_mark(edge->pen, edge->scene->moment->marking, right_is_worse ? right : left,
                    (SbPoint){sb_rect_centre(whole).x, whole.y - 3 * edge->scale}, edge->scale);
}

/* Set as it is written, and no wider than that, so that it leaves the next edges in sight. */
static void paint_resting_pair(const Edge *edge, const SbField *left, const SbField *right,
                               SbRect room)
{
  const SbMarking *marking = edge->scene->moment->marking;
  gboolean is_empty = !sb_value_is_known(left->shown);
  const SbField *fields[] = {left, right};
  char values[2][SB_VALUE_SIZE];
  for (guint i = 0; i < 2; i++) {
    const SbAsk *ask = sb_marking_ask(marking, fields[i]->at);
    if (is_empty)
      g_strlcpy(values[i], ask->placeholder, sizeof values[i]);
    else
      sb_ask_show(ask, fields[i]->shown, FALSE, values[i]);
  }
  g_autofree char *text = g_strdup_printf("(%s, %s)", values[0], values[1]);
  SbTextStyle style = {SB_FONT_LABEL, is_empty ? SB_INK_FAINT_TEXT : SB_INK_TEXT, edge->scale,
                       .room = room.width - 4};
  if (left->mark == SB_MARK_FOLLOWS || right->mark == SB_MARK_FOLLOWS)
    style.ink = SB_INK_SECOND;
  double width = sb_font_width(SB_FONT_LABEL, text) * sb_text_scale(edge->pen, style);
  SbRect chip =
      sb_rect_around(sb_rect_centre(room), MIN(width + 8 * edge->scale, room.width), room.height);
  sb_pen_rounded(edge->pen, chip, 9 * edge->scale);
  if (is_faulty(marking, left) || is_faulty(marking, right))
    sb_pen_fill_and_stroke(edge->pen, SB_INK_BAD_FILL, SB_INK_BAD, edge->scale);
  else if (is_empty)
    sb_pen_fill_and_stroke(edge->pen, SB_INK_PAPER, SB_INK_FAINT_LINE, edge->scale);
  else
    sb_pen_fill(edge->pen, SB_INK_CHIP);
  sb_write_line(edge->pen, style, sb_rect_centre(chip), text);
  mark_pair(edge, left, right, chip);
}

/* One slim "(α, β)", with one mark for both. */
static void paint_pair(const Edge *edge, const SbField *left, const SbField *right, double rise)
{
  const SbMarking *marking = edge->scene->moment->marking;
  const SbPen *pen = edge->pen;
  SbRect first = sb_tree_view_box(edge->view, edge->node, SB_SEAT_PAIR_LEFT);
  SbRect second = sb_tree_view_box(edge->view, edge->node, SB_SEAT_PAIR_RIGHT);
  SbRect whole = sb_tree_view_label(edge->view, edge->node);
  first.y = second.y = whole.y -= rise;

  gboolean is_full = sb_value_is_known(left->shown) && sb_value_is_known(right->shown);
  gboolean is_empty = !sb_value_is_known(left->shown) && !sb_value_is_known(right->shown);
  /* On paper an empty one is room for handwriting. */
  if ((is_full || (is_empty && edge->scene->interaction->on_screen)) && is_at_rest(edge, left) &&
      is_at_rest(edge, right)) {
    paint_resting_pair(edge, left, right, whole);
    return;
  }

  gboolean is_wrong = is_faulty(marking, left) || is_faulty(marking, right);
  SbInk fill = is_full ? SB_INK_CHIP : SB_INK_PAPER;
  sb_pen_rounded(pen, whole, 9 * edge->scale);
  if (is_wrong)
    sb_pen_fill_and_stroke(pen, SB_INK_BAD_FILL, SB_INK_BAD, edge->scale);
  else
    sb_pen_fill_and_stroke(pen, fill, is_full ? SB_INK_CHIP : SB_INK_FAINT_LINE, edge->scale);

  SbTextStyle style = {SB_FONT_LABEL, is_full ? SB_INK_TEXT : SB_INK_FAINT_TEXT, edge->scale};
  double y = sb_rect_centre(whole).y;
  sb_write_line(pen, style, (SbPoint){whole.x + 5 * edge->scale, y}, "(");
  sb_write_line(pen, style, (SbPoint){sb_rect_centre(whole).x, y}, ",");
  sb_write_line(pen, style, (SbPoint){whole.x + whole.width - 5 * edge->scale, y}, ")");

  style =
      (SbTextStyle){SB_FONT_LABEL, SB_INK_TEXT, edge->scale, .room = first.width - 2 * edge->scale};
  sb_box_paint_text(pen, marking, left, first, style);
  sb_box_paint_text(pen, marking, right, second, style);
  mark_pair(edge, left, right, whole);
}

static void paint_tag(const Edge *edge, const SbField *field, SbEdgeSeat seat)
{
  const SbMarking *marking = edge->scene->moment->marking;
  SbRect rect = sb_tree_view_box(edge->view, edge->node, seat);
  sb_box_paint_frame(edge->pen, marking, field, rect, edge->scale);
  sb_box_paint_entry(edge->pen, marking, field, rect,
                     (SbTextStyle){SB_FONT_STRONG_LABEL, SB_INK_TEXT, edge->scale});
}

static void paint_marks_on_line(const Edge *edge)
{
  const SbMarking *marking = edge->scene->moment->marking;
  SbRect place = sb_tree_view_box(edge->view, edge->node, SB_SEAT_LINE);
  for (const SbEdgeBox *box = edge->scene->tree.edge_boxes; box->ask != 0; box++) {
    const SbField *field =
        sb_box_field(edge->scene, sb_scene_box(edge->scene, SB_EDGE(edge->node), box->ask));
    if (box->seat != SB_SEAT_LINE || field == NULL)
      continue;
    /* Beside what she has drawn on the line, or else in its place. */
    if (sb_value_choice_or(field->shown, 0) != 0)
      sb_box_paint_mark(edge->pen, marking, field,
                        (SbPoint){place.x + place.width + 4 * edge->scale, place.y}, edge->scale);
    else if (is_faulty(marking, field))
      sb_box_paint_mark(edge->pen, marking, field, sb_rect_centre(place), edge->scale);
  }
}

void sb_tree_paint_boxes(const SbPen *pen, const SbScene *scene, const SbTreeView *view,
                         const SbSample *sample)
{
  if (sample->is_run || !sample->on_screen || view->camera.zoom < SB_LABEL_ZOOM)
    return;
  const SbField *own =
      sb_box_field(scene, sb_scene_box(scene, SB_NODE(sample->node), scene->tree.node_ask));
  SbRect inside =
      sb_tree_node_text_room(&scene->tree, &sample->look, sb_tree_view_node(view, sample->node));
  if (own != NULL)
    sb_box_paint_entry(pen, scene->moment->marking, own, inside,
                       (SbTextStyle){SB_FONT_VALUE, SB_INK_TEXT, sample->scale});
  if (sample->node == 0)
    return;

  Edge edge = {pen, scene, view, sample->node, sample->scale};
  const SbField *tag = field_on(&edge, SB_SEAT_TAG);
  const SbField *note = field_on(&edge, SB_SEAT_NOTE);
  const SbField *left = field_on(&edge, SB_SEAT_PAIR_LEFT);
  const SbField *right = field_on(&edge, SB_SEAT_PAIR_RIGHT);
  /* Only answers stored with a window on a cut edge have both. */
  if (left != NULL && right != NULL)
    paint_pair(&edge, left, right, tag != NULL ? sb_tree_view_label(view, sample->node).height : 0);
  if (note != NULL)
    paint_tag(&edge, note, SB_SEAT_NOTE);
  if (tag != NULL)
    paint_tag(&edge, tag, SB_SEAT_TAG);
  paint_marks_on_line(&edge);
}
