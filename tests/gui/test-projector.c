/* On a screen of 1024×768, in the language that SB_LANGUAGE names. */
#include "sb-changes.h"
#include "sb-editing.h"
#include "sb-robot.h"
#include "sb-topics.h"

#define STEPS_LOOKED_AT 10
#define ROUNDING 0.05

static SbCanvas *canvas_of(SbRobot *robot)
{
  return sb_workspace_canvas(sb_window_workspace(robot->window));
}

static double smallest_in_figure(SbRobot *robot)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
  SbPen pen = sb_canvas_pen(canvas_of(robot), cairo_create(surface));
  double smallest = G_MAXINT;
  pen.smallest_text = &smallest;
  SbFrame frame;
  SbFigure figure = *sb_canvas_frame(canvas_of(robot), &frame);
  figure.transition = figure.tree.transition = NULL;
  sb_figure_paint(&figure, &pen);
  cairo_destroy(pen.cr);
  cairo_surface_destroy(surface);
  return smallest / sb_canvas_point(canvas_of(robot), 1, 1).x;
}

/* The tool bar is the teacher's, and the class need not read it. */
static void check_labels(GtkWidget *widget, double least)
{
  if (!gtk_widget_get_mapped(widget) || gtk_widget_has_css_class(widget, "tool-bar"))
    return;
  if (GTK_IS_LABEL(widget)) {
    const char *text = gtk_label_get_text(GTK_LABEL(widget));
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    if ((double)pango_font_description_get_size(font) / PANGO_SCALE < least)
      g_test_fail_printf("“%s” is too small", text);
    if (gtk_widget_has_css_class(gtk_widget_get_parent(widget), "code") &&
        pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget)))) {
      g_test_message("“%s” is cut off", text);
      g_test_fail();
    }
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    check_labels(child, least);
}

static void check_screen(SbRobot *robot)
{
  int width = 0;
  sb_robot_settle(robot);
  gtk_widget_measure(GTK_WIDGET(robot->window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                     NULL);
  g_assert_cmpint(width, <=, 1024);
  check_labels(GTK_WIDGET(robot->window), SB_LEAST_PROJECTED_TEXT - ROUNDING);

  double smallest = smallest_in_figure(robot);
  if (smallest >= SB_LEAST_PROJECTED_TEXT - ROUNDING)
    return;
  SbSession *session = sb_robot_session(robot);
  g_test_message("%s, %s, step %u: text of %.1f px", sb_session_topic(session)->name,
                 sb_mode_name(sb_session_view(session)->mode),
                 (guint)sb_playback_position(sb_session_playback(session)), smallest);
  g_test_fail();
}

static void check_run(SbRobot *robot)
{
  sb_robot_keys(robot, "ctrl+2");
  SbPlayback *playback = sb_session_playback(sb_robot_session(robot));
  for (guint64 i = 0; i <= STEPS_LOOKED_AT; i++) {
    sb_playback_seek(playback, sb_playback_last(playback) * i / STEPS_LOOKED_AT);
    check_screen(robot);
  }
}

static void present(SbRobot *robot)
{
  sb_robot_keys(robot, "F11");
  while (!gtk_window_is_fullscreen(GTK_WINDOW(robot->window)))
    sb_robot_settle(robot);
}

static void test_opening_examples(SbRobot *robot)
{
  present(robot);
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    sb_page_set_turn_to(sb_window_pages(robot->window), *topic);
    check_screen(robot);
    if ((*topic)->editing != NULL && (*topic)->editing->is_play) {
      sb_robot_keys(robot, "Page_Down");
      check_screen(robot);
    }
    check_run(robot);
  }
}

static void test_eight_queens(SbRobot *robot)
{
  sb_robot_load(robot, &sb_queens_topic, "8", "");
  present(robot);
  check_run(robot);
}

static void test_heapsort_of_five(SbRobot *robot)
{
  sb_robot_load(robot, &sb_heapsort_topic, "17 42 33 25 58", "");
  present(robot);
  check_run(robot);
}

static void test_lessons(SbRobot *robot)
{
  present(robot);
  sb_robot_keys(robot, "alt+1 ctrl+l");
  g_assert_null(sb_robot_find_type(SB_TYPE_CANVAS));
  check_labels(GTK_WIDGET(robot->window), SB_LEAST_PROJECTED_TEXT - ROUNDING);
  g_assert_null(sb_robot_find(_("Test Yourself")));
  sb_robot_keys(robot, "Right Right Right");
  sb_robot_expect_text(robot, _("Test Yourself"));
  check_labels(GTK_WIDGET(robot->window), SB_LEAST_PROJECTED_TEXT - ROUNDING);
  sb_robot_keys(robot, "Left");
  sb_robot_expect_no_text(robot, _("Test Yourself"));
  sb_robot_keys(robot, "alt+7 alt+1 Return");
  g_assert_nonnull(sb_robot_find_type(SB_TYPE_CANVAS));
  sb_robot_keys(robot, "End Page_Down Page_Down");
  sb_robot_expect_text(robot, _("Test Yourself"));
  sb_robot_keys(robot, "Escape");
  g_assert_nonnull(sb_robot_find_type(SB_TYPE_CANVAS));
  g_assert_true(gtk_window_is_fullscreen(GTK_WINDOW(robot->window)));
}

static void test_pseudocode_fits_its_pane(SbRobot *robot)
{
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    SbSession *session =
        sb_page_session(sb_page_set_turn_to(sb_window_pages(robot->window), *topic));
    sb_session_set_mode(session, SB_MODE_WATCH);
    for (const SbExample *example = (*topic)->examples; example->title != NULL; example++) {
      /* Large boards take long, and have the same pseudocode. */
      if ((*topic)->game_tree != NULL && example > (*topic)->examples + 1)
        break;
      sb_session_change(session, sb_change_example(example));
      sb_session_step(session, 2);
      sb_robot_settle(robot);
      check_labels(GTK_WIDGET(robot->window), 0);
    }
  }
}

static void add_tests(void)
{
  sb_robot_add("/projector/opening-examples", test_opening_examples);
  sb_robot_add("/projector/eight-queens", test_eight_queens);
  sb_robot_add("/projector/heapsort-of-five", test_heapsort_of_five);
  sb_robot_add("/projector/lessons", test_lessons);
  sb_robot_add("/projector/pseudocode-fits-its-pane", test_pseudocode_fits_its_pane);
}

int main(int argc, char **argv)
{
  SbLanguage language = SB_LANGUAGE_ENGLISH;
  if (g_getenv("SB_LANGUAGE") != NULL)
    sb_language_from_code(g_getenv("SB_LANGUAGE"), &language);
  return sb_robot_main(argc, argv, language, add_tests);
}
