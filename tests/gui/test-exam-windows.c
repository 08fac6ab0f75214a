/* Exams in the real windows: from composing to points, and a mock exam. */
#include "sb-exam-file.h"
#include "sb-robot.h"
#include "sb-test-exam.h"
#include "sb-topics.h"
#include <string.h>

#define ANNAS "class/Exam – Anna.spielbaum"

static void close_top(SbRobot *robot, const char *text)
{
  gtk_window_close(GTK_WINDOW(gtk_widget_get_root(sb_robot_find(text))));
  sb_robot_expect_no_text(robot, text);
}

static void compose_and_hand_out(SbRobot *robot)
{
  sb_robot_keys(robot, "ctrl+shift+p");
  sb_robot_expect_text(robot, "8 points in all");
  sb_robot_press(robot, "Add an Exercise");
  sb_robot_press(robot, "A Question in Words");
  sb_robot_type(robot, "Why?");
  sb_robot_expect_text(robot, "11 points in all");

  sb_robot_press(robot, "Print and Hand Out");
  sb_robot_press(robot, "Class List");
  g_free(sb_robot_write_file("list.csv", "Vorname;Nachname\nAnna;\nBen;\n"));
  sb_robot_press(robot, "Open a List…");
  sb_robot_choose_file(robot, "list.csv");
  sb_robot_expect_text(robot, "2 names");
  g_free(sb_robot_write_file("class/.keep", ""));
  sb_robot_press(robot, "Hand Out…");
  sb_robot_choose_file(robot, "class");
  sb_robot_expect_text(robot, "2 files are now in “class”");
  sb_robot_keys(robot, "Escape");
}

/* The tree is drawn by chance. Its depth is how deeply its brackets nest. */
static int depth_of_annas_tree(void)
{
  g_autofree char *path = sb_robot_scratch_path(ANNAS);
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  int deepest = 0;
  int depth = 0;
  for (const char *c = strstr(text, "problem="); *c != '\n'; c++) {
    depth += (*c == '[') - (*c == ']');
    deepest = MAX(deepest, depth);
  }
  return deepest;
}

static void take(SbRobot *robot)
{
  sb_robot_open(robot, ANNAS, NULL);
  sb_robot_press(robot, "Start");
  sb_robot_expect_text(robot, "Exercise 1 of 2");
  g_assert_null(sb_robot_find("Guided"));
  g_autofree char *keys = g_strdup_printf("%d Return", depth_of_annas_tree());
  sb_robot_keys(robot, keys);
  sb_robot_expect_file(robot, ANNAS, "depth=");
  sb_robot_keys(robot, "ctrl+Return 7 Page_Down");
  sb_robot_expect_text(robot, "Why?");
  sb_robot_type(robot, "So.");
  sb_robot_expect_file(robot, ANNAS, "alpha=7");
  sb_robot_expect_file(robot, ANNAS, "text=So.");
  sb_robot_press(robot, "Hand In…");
  sb_robot_press(robot, "Hand In");
  sb_robot_expect_file(robot, ANNAS, "handed-in=true");
  close_top(robot, "You have handed in");
}

static void reopen_with_unsaved_points(SbRobot *robot)
{
  sb_robot_press(robot, "Anna, exercise 2");
  sb_robot_keys(robot, "3 Escape");
  sb_robot_expect_text(robot, "changes not saved");
  sb_robot_keys(robot, "Escape");
  sb_robot_reopen(robot);
  sb_robot_open(robot, "test.spielbaum", NULL);
  sb_robot_expect_text(robot, "Your latest changes are still here.");
  sb_robot_expect_text(robot, "The mean is 4 of 11 points.");
}

static void project_a_mistake(SbRobot *robot)
{
  sb_robot_press(robot, "Show This on the Projector");
  sb_robot_expect_text(robot, "First mistake");
  sb_robot_keys(robot, "Page_Down");
  sb_robot_expect_no_text(robot, "First mistake");
  sb_robot_keys(robot, "Page_Up");
  sb_robot_expect_text(robot, "First mistake");
  sb_robot_keys(robot, "Escape");
  sb_robot_expect_text(robot, "What went wrong most");
  sb_robot_keys(robot, "ctrl+q");
  sb_robot_expect_closed(robot);
}

static void test_from_nothing_to_points(SbRobot *robot)
{
  compose_and_hand_out(robot);
  take(robot);
  sb_robot_reopen(robot);

  sb_robot_keys(robot, "ctrl+shift+p");
  sb_robot_press(robot, "Add a File…");
  sb_robot_choose_file(robot, ANNAS);
  sb_robot_expect_text(robot, "1 of 2 has handed in. The mean is 1 of 11 points.");
  sb_robot_expect_text(robot, "Not handed in");
  sb_robot_press(robot, "Anna, exercise 1");
  sb_robot_expect_text(robot, "The answer given is “7”");
  sb_robot_press(robot, "It is printed in the feedback. Enter goes on to the next learner.");
  sb_robot_type(robot, "Count edges.");
  close_top(robot, "Next Mistake");
  sb_robot_press(robot, "Anna, exercise 2");
  sb_robot_expect_text(robot, "So.");
  sb_robot_keys(robot, "1 0 Return");
  sb_robot_expect_text(robot, "Type a number from 0 to 3.");
  sb_robot_keys(robot, "2 comma 0 Escape");
  sb_robot_expect_text(robot, "The mean is 3 of 11 points.");

  sb_robot_click_widget(
      robot, gtk_grid_get_child_at(
                 GTK_GRID(gtk_widget_get_parent(sb_robot_find("Anna, exercise 1"))), 4, 1));
  sb_robot_type(robot, "4-\n");
  sb_robot_press(robot, "Save Points as CSV…");
  sb_robot_choose_file(robot, "points");
  sb_robot_expect_file(robot, "points.csv", "Anna,1,2,3,");
  sb_robot_expect_file(robot, "points.csv", ",4-\r\n");
  sb_robot_keys(robot, "ctrl+s");
  sb_robot_choose_file(robot, "test");
  sb_robot_expect_file(robot, "test.spielbaum", "[Hand-In 1]");
  sb_robot_expect_file(robot, "test.spielbaum", "=Count edges.\n");
  reopen_with_unsaved_points(robot);
  project_a_mistake(robot);
}

static void test_rows_follow_their_exercises(SbRobot *robot)
{
  g_autoptr(SbExam) exam = sb_test_exam("nim heap tree tree tree tree search", "", 1);
  g_autofree char *text = sb_exam_write(exam);
  sb_robot_open(robot, "seven.spielbaum", text);
  sb_robot_expect_text(robot, "7. Searching");
  sb_robot_press(robot, "Move Down");
  sb_robot_expect_text(robot, "2. Nim");
  sb_robot_press(robot, "Remove");
  sb_robot_expect_text(robot, "1. Nim");
  sb_robot_expect_text(robot, "6. Searching");
  sb_robot_expect_no_text(robot, ". Heap");
  sb_robot_keys(robot, "Escape");
}

static void test_large_class_has_pages(SbRobot *robot)
{
  g_autoptr(SbExam) exam = sb_test_exam("nim", "", 1);
  sb_exam_set_count(exam, SB_VARIANTS_NUMBERED, 70);
  g_autofree char *text = sb_test_marked_exam(exam);
  sb_robot_open(robot, "large.spielbaum", text);
  sb_robot_expect_text(robot, "Rows 1 to 66 of 70");
  sb_robot_press(robot, "Next Page");
  sb_robot_press(robot, "Variant 68, exercise 1");
  sb_robot_expect_text(robot, "Comment for Variant 68");
  close_top(robot, "Comment for Variant 68");
  sb_robot_keys(robot, "Escape");
}

static void test_removing_can_be_undone(SbRobot *robot)
{
  sb_robot_keys(robot, "ctrl+shift+p");
  sb_robot_expect_text(robot, "8 points in all");
  sb_robot_press(robot, "Remove");
  sb_robot_expect_text(robot, "No exercises yet");
  sb_robot_click_widget(robot,
                        gtk_widget_get_next_sibling(sb_robot_find("Exercise 1 has been removed.")));
  sb_robot_expect_text(robot, "8 points in all");
  sb_robot_keys(robot, "Escape");
}

/* Many pupils open one such file, so it is never written to. */
static void test_clock_hands_in_a_groups_file(SbRobot *robot)
{
  g_autoptr(SbExam) exam = sb_test_exam("tree", "", 1);
  exam->minutes = 1;
  exam->has_clock = TRUE;
  g_autoptr(SbHandOut) hand_out = sb_hand_out_new(exam, 0, NULL);
  hand_out->seconds = 56;
  g_autofree char *text = sb_hand_out_write(hand_out);
  sb_robot_open(robot, "group.spielbaum", text);
  sb_robot_press(robot, "Go On");
  sb_robot_expect_text(robot, "First type your name");
  sb_robot_keys(robot, "I d a Return 3");
  sb_robot_expect_text(robot, "The time is up.");
  sb_robot_choose_file(robot, "ida");
  sb_robot_expect_file(robot, "ida.spielbaum", "depth=3");
  sb_robot_expect_file(robot, "group.spielbaum", "name=\n");
  close_top(robot, "You have handed in");
}

static void test_mock_exam(SbRobot *robot)
{
  g_free(
      sb_robot_write_file("spielbaum/progress.ini", "[Progress]\nformat=1\n[tree]\nexercises=1\n"));
  gtk_widget_activate_action(GTK_WIDGET(robot->window), "win.mock-exam", NULL);
  sb_robot_press(robot, "New Mock Exam");
  sb_robot_press(robot, "Start");
  sb_robot_expect_text(robot, "Exercise 1 of 5: Game Tree");
  sb_robot_keys(robot, "9 Return");
  sb_robot_press(robot, "Hand In…");
  sb_robot_press(robot, "Hand In");
  sb_robot_expect_text(robot, "0 of 40 points");
  sb_robot_expect_file(robot, "spielbaum/progress.ini", "exercises=2");
  sb_robot_press(robot, "Go Through the Mistakes");
  sb_robot_expect_text(robot, "The answer given is “9”");
  /* Parts b and c are empty, and are one stop each. */
  sb_robot_press(robot, "Next Mistake");
  sb_robot_press(robot, "Next Mistake");
  sb_robot_expect_text(robot, "Exercise 1 of 5");
  sb_robot_press(robot, "Next Mistake");
  sb_robot_expect_text(robot, "Exercise 2 of 5");
  sb_robot_press(robot, "Practise a Similar One");
  sb_robot_expect_text(robot, "Guided");
  GtkWidget *mode = gtk_widget_get_ancestor(sb_robot_find("Practise"), GTK_TYPE_TOGGLE_BUTTON);
  g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(mode)));
}

static void test_slides(SbRobot *robot)
{
  sb_robot_load(robot, &sb_queens_topic, "8", "");
  gtk_widget_activate_action(GTK_WIDGET(robot->window), "win.slides", NULL);
  sb_robot_expect_text(robot, "Choose a range of steps.");
  sb_robot_keys(robot, "Escape");
  sb_robot_load(robot, &sb_tree_topic, "[1, 2]", "");
  gtk_widget_activate_action(GTK_WIDGET(robot->window), "win.slides", NULL);
  sb_robot_expect_text(robot, "Slide 1 of");
  sb_robot_press(robot, "Save as PDF…");
  sb_robot_choose_file(robot, "steps");
  sb_robot_expect_file(robot, "steps.pdf", "%PDF");
}

static void add_tests(void)
{
  sb_robot_add("/exam-windows/from-nothing-to-points", test_from_nothing_to_points);
  sb_robot_add("/exam-windows/large-class", test_large_class_has_pages);
  sb_robot_add("/exam-windows/rows", test_rows_follow_their_exercises);
  sb_robot_add("/exam-windows/undo", test_removing_can_be_undone);
  sb_robot_add("/exam-windows/clock", test_clock_hands_in_a_groups_file);
  sb_robot_add("/exam-windows/mock", test_mock_exam);
  sb_robot_add("/exam-windows/slides", test_slides);
}

int main(int argc, char **argv)
{
  return sb_robot_main(argc, argv, SB_LANGUAGE_ENGLISH, add_tests);
}
