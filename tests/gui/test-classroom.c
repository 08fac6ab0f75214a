#include "sb-drafts.h"
#include "sb-robot.h"
#include "sb-topics.h"

static void test_lesson(SbRobot *robot)
{
  sb_robot_load(robot, &sb_nim_topic, "1", "");
  sb_robot_keys(robot, "ctrl+l");
  sb_robot_expect_text(robot, "Find the winning move");
  g_assert_null(sb_robot_find("which leaves 1, 4, 5"));
  sb_robot_press(robot, "Take 2 from the row of 5");
  sb_robot_expect_text(robot, "✗ That leaves 3, 4, 3");
  sb_robot_press(robot, "Take 2 from the row of 3");
  sb_robot_expect_text(robot, "✓ Right. 011 XOR");
  sb_robot_press(robot, "Watch This Example");
  sb_robot_expect_problem(robot, "3 4 5");
  sb_robot_press(robot, "Next Page");
  sb_robot_expect_text(robot, "Lesson 2 of 3");
  sb_robot_keys(robot, "alt+1");
  sb_robot_expect_text(robot, "α, β and the Two Cuts");
  sb_robot_press(robot, "All Lessons");
  sb_robot_press(robot, "1. What Game Theory Studies");
  sb_robot_press(robot, "Try It: Payoff Matrix");
  sb_robot_expect_text(robot, "Best Replies and Equilibria");
}

static void test_lessons_leave_the_figure_room(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, "[[3, 5], [2, 9]]", "");
  gtk_window_set_default_size(GTK_WINDOW(robot->window), 1024, 700);
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_expect_text(robot, "Show Me");
  sb_robot_keys(robot, "ctrl+l");
  sb_robot_expect_no_text(robot, "Show Me");
  g_assert_cmpint(gtk_widget_get_width(sb_robot_find_type(SB_TYPE_CANVAS)), >=, 600);
  sb_robot_press(robot, "Practise");
  sb_robot_expect_text(robot, "Show Me");
  sb_robot_expect_no_text(robot, "Test Yourself");
  sb_robot_keys(robot, "ctrl+l");
  sb_robot_expect_no_text(robot, "Show Me");
  sb_robot_press(robot, "New Exercise");
  sb_robot_expect_text(robot, "Show Me");
}

static void open_progress(SbRobot *robot)
{
  gtk_widget_activate_action(GTK_WIDGET(robot->window), "win.progress", NULL);
  sb_robot_expect_text(robot, "stored only on this computer");
}

static void test_progress(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, "[1, 2]", "algorithm=minimax ask-depth=no ask-best-move=no");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_type(robot, "1\n2\n");
  sb_robot_reopen(robot);
  open_progress(robot);
  sb_robot_expect_text(robot, "Hardest for you: Finding a node’s value (1 mistake).");
  sb_robot_press(robot, "Reset");
  sb_robot_expect_text(robot, "Nothing is recorded yet");
  sb_robot_press(robot, "Undo Reset");
  sb_robot_press(robot, "Train This");
  g_assert_nonnull(sb_session_document(sb_robot_session(robot))->origin);
}

static void test_projector(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tictactoe_topic, "XX./OO./...", "");
  sb_robot_keys(robot, "ctrl+1 F11");
  sb_robot_expect_text(robot, "Reveal the Analysis");
  g_assert_true(gtk_window_is_fullscreen(GTK_WINDOW(robot->window)));
  g_assert_null(sb_robot_find("X wins in 1 move"));
  g_assert_null(sb_robot_find("New Exercise"));
  sb_robot_keys(robot, "Page_Down");
  sb_robot_expect_text(robot, "X wins in 1 move");
  sb_robot_keys(robot, "Page_Up");
  g_assert_null(sb_robot_find("X wins in 1 move"));
  sb_robot_keys(robot, "alt+1 ctrl+2 Page_Down Page_Down Page_Up");
  sb_robot_expect_text(robot, "Step 1 of");
  sb_robot_keys(robot, "ctrl+1");
  g_assert_null(sb_robot_find("Notation"));
  sb_robot_keys(robot, "Escape");
  sb_robot_expect_text(robot, "New Exercise");
}

static void test_way_back_from_a_lesson(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, "[[3, 5], [2, 9]]", "");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_type(robot, "2\n");
  sb_robot_keys(robot, "ctrl+l");
  sb_robot_press(robot, "Watch This Example");
  sb_robot_expect_text(robot, "Back to Your Exercise");
  sb_robot_press(robot, "Next Page");
  sb_robot_press(robot, "Watch This Example");
  sb_robot_press(robot, "Back to Your Exercise");
  sb_robot_expect_problem(robot, "[[3, 5], [2, 9]]");
  sb_robot_expect_no_text(robot, "Back to Your Exercise");
  g_assert_true(sb_session_view(sb_robot_session(robot))->marking->is_begun);
}

static void test_lesson_keeps_conventions(SbRobot *robot)
{
  sb_robot_load(robot, &sb_search_topic, "7 8\nkey: 7", "middle=upper");
  sb_robot_keys(robot, "ctrl+l");
  sb_robot_press(robot, "Watch This Example");
  sb_robot_settle(robot);
  g_autofree char *saved = sb_document_write(sb_session_document(sb_robot_session(robot)));
  g_assert_null(strstr(saved, "problem=7 8"));
  sb_assert_contains(saved, "middle=upper");
  sb_robot_expect_text(robot, "follows your conventions");
}

static void test_worksheet_is_back(SbRobot *robot)
{
  sb_robot_load(robot, &sb_nim_topic, "1", "");
  sb_robot_keys(robot, "ctrl+shift+p");
  sb_robot_expect_text(robot, "Page 1 of 1");
  sb_robot_press(robot, "Add an Exercise");
  sb_robot_press(robot, "The Figure on Screen");
  sb_robot_expect_text(robot, "Your own");
  for (g_autofree char *path = sb_drafts_exam_path(); !g_file_test(path, G_FILE_TEST_EXISTS);)
    sb_robot_settle(robot);
  sb_robot_keys(robot, "Escape");
  sb_robot_reopen(robot);
  sb_robot_keys(robot, "ctrl+shift+p");
  sb_robot_expect_text(robot, "Your own");
  sb_robot_keys(robot, "Escape");
}

static void test_wide_figure_gets_the_whole_width(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic,
                "[[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6]]", "");
  sb_robot_keys(robot, "ctrl+2 F11 Page_Down");
  sb_robot_expect_text(robot, "Step 1 of");
  g_assert_null(sb_robot_find("maxValue"));
  sb_robot_keys(robot, "Escape");
  sb_robot_expect_text(robot, "maxValue");
}

static void test_speed_is_chosen(SbRobot *robot)
{
  sb_robot_press(robot, "Speed");
  sb_robot_press(robot, "1000×");
  sb_robot_keys(robot, "space");
  sb_robot_expect_text(robot, "Step 28 of 28");
  guint speed = 0;
  g_object_get(sb_session_playback(sb_robot_session(robot)), "speed", &speed, NULL);
  g_assert_cmpstr(sb_playback_speed_name(speed), ==, "1000×");
}

static void test_shortcuts_open(SbRobot *robot)
{
  sb_robot_keys(robot, "F1");
  sb_robot_expect_text(robot, "Hint");
  sb_robot_keys(robot, "Escape");
}

static void add_tests(void)
{
  sb_robot_add("/classroom/wide-figure", test_wide_figure_gets_the_whole_width);
  sb_robot_add("/classroom/speed", test_speed_is_chosen);
  sb_robot_add("/classroom/shortcuts", test_shortcuts_open);
  sb_robot_add("/classroom/lesson-keeps-conventions", test_lesson_keeps_conventions);
  sb_robot_add("/classroom/worksheet-is-back", test_worksheet_is_back);
  sb_robot_add("/classroom/lesson", test_lesson);
  sb_robot_add("/classroom/way-back-from-a-lesson", test_way_back_from_a_lesson);
  sb_robot_add("/classroom/lessons-leave-room", test_lessons_leave_the_figure_room);
  sb_robot_add("/classroom/progress", test_progress);
  sb_robot_add("/classroom/projector", test_projector);
}

int main(int argc, char **argv)
{
  return sb_robot_main(argc, argv, SB_LANGUAGE_ENGLISH, add_tests);
}
