#include "sb-entering.h"
#include "sb-figure.h"
#include "sb-i18n.h"
#include "sb-test.h"
#include "sb-text-style.h"
#include "sb-topics.h"
#include "sb-view.h"

static const SbRect screen = {0, 0, 700, 600};

static SbRect claim_of(const SbTreeView *view, guint32 node)
{
  SbRect rect = sb_tree_view_node(view, node);
  SbReach reach = sb_tree_layout_reach(view->layout, node);
  rect.x = sb_rect_centre(rect).x - reach.left * view->camera.zoom;
  rect.width = (reach.left + reach.right) * view->camera.zoom;
  return rect;
}

static void check_no_overlap(const SbTreeView *view, double clearance)
{
  const SbTreeLayout *layout = view->layout;
  g_autoptr(GArray) rects = g_array_new(FALSE, FALSE, sizeof(SbRect));
  for (guint32 place = 0; place < layout->level_start[layout->n_levels]; place++) {
    SbRect own[] = {claim_of(view, layout->shown[place]),
                    sb_rect_grow(sb_tree_view_label(view, layout->shown[place]), clearance)};
    g_array_append_vals(rects, own, place > 0 && layout->metrics.label_width > 0 ? 2 : 1);
  }
  for (guint i = 0; i < rects->len; i++) {
    for (guint j = 0; j < i; j++) {
      SbRect a = g_array_index(rects, SbRect, i);
      SbRect b = g_array_index(rects, SbRect, j);
      g_assert_true(a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y ||
                    b.y + b.height <= a.y);
    }
  }
}

static void check_tidy(const SbScene *scene, const SbTreeLayout *layout)
{
  const SbShape *shape = layout->shape;
  for (guint32 place = 0; place < layout->level_start[layout->n_levels]; place++) {
    guint32 node = layout->shown[place];
    if (place > layout->level_start[shape->depth[node]])
      g_assert_cmpfloat(layout->x[layout->shown[place - 1]], <, layout->x[node]);
    if (shape->n_children[node] > 0 && !sb_tree_layout_is_folded(layout, node)) {
      double first = layout->x[sb_shape_child(shape, node, 0)];
      double last = layout->x[sb_shape_child(shape, node, shape->n_children[node] - 1)];
      g_assert_cmpfloat_with_epsilon(layout->x[node], (first + last) / 2, 1e-6);
    }
    SbNodeLook look = {0};
    scene->tree.look(scene, node, SB_DETAIL_FULL, &look);
    g_assert_cmpfloat(sb_font_width(SB_FONT_LABEL, look.edge_text), <=,
                      layout->metrics.label_width);
  }
}

static void test_random_trees(void)
{
  static const char *const looks[] = {"", "windows=nodes shapes=triangles", "algorithm=minimax"};
  SbRandom random = {5};
  for (guint round = 0; round < 300; round++) {
    sb_voice_switch((SbVoice){round % 5 == 0 ? SB_LANGUAGE_GERMAN : SB_LANGUAGE_ENGLISH});
    g_autofree char *text = sb_test_random_tree(&random, 2 + round % 4, round / 4 % 2);
    g_autoptr(SbSolution) solution = sb_test_solve(&sb_tree_topic, text, looks[round % 3]);
    g_autoptr(GHashTable) folds = g_hash_table_new(NULL, NULL);
    if (round % 7 == 0)
      g_hash_table_add(folds, GINT_TO_POINTER(sb_random_between(&random, 0, 9)));
    SbMoment moment = sb_solution_end(solution);
    SbScene scene = sb_moment_scene(&moment, &sb_on_paper);
    g_autoptr(SbTreeLayout) layout = sb_tree_layout_new(&scene, folds, NULL, NULL);
    check_tidy(&scene, layout);

    SbTreeView tight = sb_tree_view(layout, (SbRect){0, 0, 1, 1}, (SbCamera){.zoom = 1});
    check_no_overlap(&tight, 0);
    SbFigure fitted = sb_figure(&scene, layout, screen, NULL);
    for (guint32 place = 0; place < layout->level_start[layout->n_levels]; place++) {
      SbRect rect = sb_figure_locate(&fitted, SB_NODE(layout->shown[place]));
      g_assert_true(sb_rect_contains(sb_rect_grow(screen, -rect.height / 2), sb_rect_centre(rect)));
      g_assert_cmpuint(sb_figure_hit(&fitted, sb_rect_centre(rect)).id, ==, layout->shown[place]);
    }
  }
}

static SbView *view_on_screen(const SbDocument *document, SbMode mode)
{
  SbView *view = sb_view_new(document, mode);
  view->seen_as.on_screen = TRUE;
  g_assert_true(sb_view_compute(view, NULL, NULL));
  return view;
}

static void check_edges_are_in_sight(const SbTreeView *view)
{
  const SbShape *shape = view->layout->shape;
  double half = (sb_font_width(SB_FONT_LABEL, "(α, β)") + 8) / 2 * view->camera.zoom;
  for (guint32 node = 1; view->layout->metrics.edges != SB_EDGES_BENT && node < shape->n_nodes;
       node++) {
    SbPoint box = sb_rect_centre(sb_tree_view_label(view, node));
    SbPoint from = sb_tree_view_centre(view, shape->parent[node]);
    for (guint32 i = 0; i < shape->n_children[shape->parent[node]]; i++) {
      SbPoint to = sb_tree_view_centre(view, sb_shape_child(shape, shape->parent[node], i));
      double edge = sb_mix(from.x, to.x, (box.y - from.y) / (to.y - from.y));
      g_assert_cmpint(ABS(edge - box.x) < half, ==, i == sb_shape_index(shape, node));
    }
  }
}

static void test_boxes_keep_apart(void)
{
  for (guint64 seed = 0; seed < 200; seed++) {
    g_autoptr(SbDocument) document =
        sb_test_generate(sb_test_exercise(&sb_tree_topic, 2, "", seed));
    g_autoptr(SbView) view = view_on_screen(document, SB_MODE_PRACTISE);
    SbMoment moment = sb_view_moment(view, 0);
    SbScene scene = sb_moment_scene(&moment, &view->seen_as);
    SbFigure fitted = sb_figure(&scene, view->layout, screen, NULL);
    check_no_overlap(&fitted.tree, 1.5);
    check_edges_are_in_sight(&fitted.tree);
  }
}

static void test_followed_search_stays_in_sight(void)
{
  g_autoptr(SbDocument) document = sb_test_document(&sb_connect4_topic, "4433", "");
  g_autoptr(SbView) view = view_on_screen(document, SB_MODE_WATCH);
  for (guint64 step = 1; step < sb_trace_length(view->solution->trace); step++) {
    sb_view_seek(view, step);
    SbMoment moment = sb_view_moment(view, step);
    SbScene scene = sb_moment_scene(&moment, &view->seen_as);
    g_autoptr(SbTreeLayout) layout = sb_tree_layout_new(&scene, NULL, NULL, NULL);
    SbFigure figure = sb_figure(&scene, layout, screen, NULL);
    for (guint32 place = 0; place < layout->level_start[layout->n_levels]; place++) {
      SbRect rect = sb_figure_locate(&figure, SB_NODE(layout->shown[place]));
      g_assert_cmpfloat(rect.x, >=, 0);
      g_assert_cmpfloat(rect.x + rect.width, <=, screen.width);
    }
  }
}

static void test_arrows_follow_a_wrapped_array(void)
{
  g_autoptr(SbDocument) document = sb_test_document(
      &sb_mergesort_topic, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25", "");
  g_autoptr(SbView) view = view_on_screen(document, SB_MODE_EDIT);
  SbMoment moment = sb_view_moment(view, 0);
  SbScene scene = sb_moment_scene(&moment, &view->seen_as);
  g_assert_cmpuint(scene.n_grids, >, 1);
  SbTarget last = sb_grid_cell(scene.grids, 0, scene.grids[0].columns - 1);
  SbTarget next = sb_figure_neighbour(&scene, NULL, last, SB_TOWARDS_RIGHT);
  g_assert_cmpuint(next.id, ==, last.id + 1);
  g_assert_cmpuint(sb_figure_neighbour(&scene, NULL, next, SB_TOWARDS_LEFT).id, ==, last.id);
}

static void test_ring_spares_marks(void)
{
  g_autoptr(SbDocument) blank = sb_test_document(&sb_tree_topic, "[[3, 5], [2, 9]]", "");
  g_autoptr(SbDocument) document = sb_document_as_checked(blank);
  g_autoptr(SbView) view = view_on_screen(document, SB_MODE_PRACTISE);
  SbMoment moment = sb_view_moment(view, 0);
  SbScene scene = sb_moment_scene(&moment, &view->seen_as);
  SbFigure figure = sb_figure(&scene, view->layout, screen, NULL);
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_A8, screen.width, screen.height);
  g_autoptr(GArray) badges = g_array_new(FALSE, FALSE, sizeof(SbRect));
  SbPen pen = {cairo_create(surface), .badges = badges};
  sb_figure_paint(&figure, &pen);
  memset(cairo_image_surface_get_data(surface), 0,
         (gsize)cairo_image_surface_get_stride(surface) * (gsize)screen.height);
  cairo_surface_mark_dirty(surface);
  for (guint i = 0; i < view->marking->fields->len; i++)
    sb_figure_paint_ring(&figure, &pen, sb_marking_at(view->marking, i)->at, SB_INK_ACCENT, 3);
  cairo_destroy(pen.cr);

  g_assert_cmpuint(badges->len, >, 0);
  for (guint i = 0; i < badges->len; i++) {
    SbPoint centre = sb_rect_centre(g_array_index(badges, SbRect, i));
    const guchar *row = cairo_image_surface_get_data(surface) +
                        (gsize)centre.y * (gsize)cairo_image_surface_get_stride(surface);
    for (gsize x = (gsize)centre.x - 3; x <= (gsize)centre.x + 3; x++)
      g_assert_cmpuint(row[x], ==, 0);
  }
  cairo_surface_destroy(surface);
}

/* The last leaf lies beyond the coordinates that Cairo can hold. */
static void test_far_end_is_painted(void)
{
  g_autofree char *text = sb_test_uniform_tree(1, 200000);
  g_autoptr(SbSolution) solution = sb_test_solve(&sb_tree_topic, text, "");
  SbMoment moment = sb_solution_end(solution);
  SbScene scene = sb_moment_scene(&moment, &sb_on_paper);
  g_autoptr(SbTreeLayout) layout = sb_tree_layout_new(&scene, NULL, NULL, NULL);
  SbFigure figure = sb_figure(&scene, layout, screen, &(SbCamera){layout->x[200000], 1, 1});
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, screen.width, screen.height);
  SbPen pen = {cairo_create(surface), SB_THEME_PRINT};
  sb_figure_paint(&figure, &pen);
  g_assert_cmpint(cairo_status(pen.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(pen.cr);

  SbRect leaf = sb_figure_locate(&figure, SB_NODE(200000));
  const guchar *row =
      cairo_image_surface_get_data(surface) +
      (gsize)sb_rect_centre(leaf).y * (gsize)cairo_image_surface_get_stride(surface);
  g_assert_cmpuint(row[4 * (gsize)leaf.x], <, 200);
  g_assert_cmpuint(row[4 * (gsize)(leaf.x + leaf.width + 40)], ==, 255);
  cairo_surface_destroy(surface);
}

static double luminance(guint32 rgb)
{
  static const double weights[] = {0.0722, 0.7152, 0.2126};
  double sum = 0;
  for (int i = 0; i < 3; i++, rgb >>= 8) {
    double c = (rgb & 0xff) / 255.0;
    sum += weights[i] * (c <= 0.03928 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4));
  }
  return sum + 0.05;
}

/* WCAG 2 asks for 4.5 to 1. */
static void test_contrast(void)
{
  static const SbInk pairs[][2] = {{SB_INK_TEXT, SB_INK_CHIP},
                                   {SB_INK_TEXT, SB_INK_CURRENT},
                                   {SB_INK_FAINT_TEXT, SB_INK_BAND},
                                   {SB_INK_FAINT_TEXT, SB_INK_FIRST_FILL},
                                   {SB_INK_FAINT_TEXT, SB_INK_SECOND_FILL},
                                   {SB_INK_FIRST, SB_INK_BAND},
                                   {SB_INK_SECOND, SB_INK_BAND},
                                   {SB_INK_BAD, SB_INK_BAD_FILL},
                                   {SB_INK_GOOD, SB_INK_GOOD_FILL},
                                   {SB_INK_ACCENT, SB_INK_PAPER},
                                   {SB_INK_PAPER, SB_INK_RED},
                                   {SB_INK_RIM, SB_INK_YELLOW}};
  for (SbTheme theme = 0; theme < SB_N_THEMES; theme++) {
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
      double ratio = luminance(sb_palette_colour(theme, pairs[i][0])) /
                     luminance(sb_palette_colour(theme, pairs[i][1]));
      g_assert_cmpfloat(MAX(ratio, 1 / ratio), >=, 4.5);
    }
  }
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/layout/random-trees", test_random_trees);
  g_test_add_func("/layout/boxes-keep-apart", test_boxes_keep_apart);
  g_test_add_func("/layout/followed-search", test_followed_search_stays_in_sight);
  g_test_add_func("/layout/wrapped-array", test_arrows_follow_a_wrapped_array);
  g_test_add_func("/paint/ring-spares-marks", test_ring_spares_marks);
  g_test_add_func("/paint/far-end", test_far_end_is_painted);
  g_test_add_func("/paint/contrast", test_contrast);
  return g_test_run();
}
