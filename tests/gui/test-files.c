/* The dialogs that write files, used with the real file chooser. */
#include "sb-robot.h"
#include "sb-topics.h"

static void assert_no_file(const char *name)
{
  g_autofree char *path = sb_robot_scratch_path(name);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static gsize size_of(const char *name)
{
  g_autofree char *path = sb_robot_scratch_path(name);
  g_autofree char *bytes = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  return size;
}

static void test_save_as(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, "[1, 2]", "");
  sb_robot_keys(robot, "ctrl+s");
  sb_robot_choose_file(robot, "Aufgabe 4.1");
  sb_robot_expect_file(robot, "Aufgabe 4.1.spielbaum", "problem=[1, 2]");

  sb_robot_load(robot, &sb_tree_topic, "[3, 4]", "");
  sb_robot_keys(robot, "ctrl+shift+s");
  sb_robot_choose_file(robot, "Aufgabe 4.1");
  sb_robot_expect_text(robot, "already a file named “Aufgabe 4.1.spielbaum”");
  sb_robot_expect_file(robot, "Aufgabe 4.1.spielbaum", "problem=[1, 2]");
  sb_robot_press(robot, "Replace");
  sb_robot_expect_file(robot, "Aufgabe 4.1.spielbaum", "problem=[3, 4]");
  assert_no_file("Aufgabe 4.1");
  sb_robot_expect_text(robot, "Saved as");
  g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(robot->window)), ==,
                  "Aufgabe 4.1.spielbaum – Spielbaum");
}

static void test_export(SbRobot *robot)
{
  sb_robot_keys(robot, "ctrl+e");
  sb_robot_press(robot, "Save…");
  sb_robot_choose_file(robot, "baum.jpg");
  sb_robot_expect_text(robot, "cannot be saved as a .jpg file");
  sb_robot_press(robot, "Close");
  sb_robot_choose_file(robot, "baum.svg");
  sb_robot_expect_file(robot, "baum.svg", "<svg");
  assert_no_file("baum.jpg");
}

static void test_unsolvable_tree_is_exported_as_shown(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, "[?, 2]", "");
  sb_robot_keys(robot, "ctrl+2 ctrl+e");
  sb_robot_press(robot, "Save…");
  sb_robot_choose_file(robot, "open.svg");
  sb_robot_expect_file(robot, "open.svg", "<svg");
}

static void test_worksheet(SbRobot *robot)
{
  g_free(sb_robot_write_file("exam.pdf", "last year’s"));
  sb_robot_keys(robot, "ctrl+shift+p");
  sb_robot_expect_text(robot, "Page 1 of 1");
  sb_robot_press(robot, "Print and Hand Out");
  sb_robot_press(robot, "Save the Exercises");
  sb_robot_choose_file(robot, "exam");
  sb_robot_press(robot, "Replace");
  sb_robot_expect_file(robot, "exam.pdf", "%PDF");
  assert_no_file("exam");

  sb_robot_press(robot, "Save the Solutions");
  sb_robot_choose_file(robot, "key");
  sb_robot_expect_file(robot, "key.pdf", "%PDF");
  g_assert_cmpuint(size_of("key.pdf"), >, size_of("exam.pdf"));

  sb_robot_press(robot, "Export…");
  sb_robot_choose_file(robot, "quiz");
  sb_robot_expect_file(robot, "quiz.xml", "cloze");
  sb_robot_keys(robot, "Escape");
}

static void test_print_to_file(SbRobot *robot)
{
  sb_robot_keys(robot, "ctrl+e");
  sb_robot_press(robot, "Print…");
  sb_robot_expect_text(robot, "All Pages");
  sb_robot_press(robot, "Print to File");
  sb_robot_press(robot, "Print");
  sb_robot_expect_file(robot, "output.pdf", "%PDF");
}

static void test_what_was_read_is_said(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, "[1, 2]", "");
  sb_robot_open(robot, "tree.json", "{\"children\": [{\"value\": 3}, {\"value\": 5}]}");
  sb_robot_expect_text(robot, "A tree in JSON, 2 leaves, depth 1.");
  sb_robot_press(robot, "Undo");
  sb_robot_expect_problem(robot, "[1, 2]");
}

static void test_one_of_two_readings_is_chosen(SbRobot *robot)
{
  sb_robot_load(robot, &sb_mergesort_topic, "1 2", "");
  sb_robot_open(robot, "column.txt", "3\n7\n1\n4");
  sb_robot_press(robot, "3 numbers; the first line was taken for their count.");
  sb_robot_expect_problem(robot, "7 1 4");
}

static void test_a_collection_is_stepped_through(SbRobot *robot)
{
  g_autofree char *rest = g_strnfill(80, '.');
  g_autofree char *text = g_strdup_printf("1%s\n2%s\n", rest, rest);
  sb_robot_open(robot, "two.txt", text);
  sb_robot_expect_text(robot, "A collection of 2 Sudokus");
  gtk_widget_grab_focus(sb_robot_find_type(GTK_TYPE_SPIN_BUTTON));
  sb_robot_keys(robot, "Up");
  g_autofree char *shown =
      sb_problem_to_text(sb_session_document(sb_robot_session(robot))->problem);
  g_assert_true(g_str_has_prefix(shown, "2........"));
}

static void add_tests(void)
{
  sb_robot_add("/files/what-was-read", test_what_was_read_is_said);
  sb_robot_add("/files/two-readings", test_one_of_two_readings_is_chosen);
  sb_robot_add("/files/collection", test_a_collection_is_stepped_through);
  sb_robot_add("/files/save-as", test_save_as);
  sb_robot_add("/files/export", test_export);
  sb_robot_add("/files/print-to-file", test_print_to_file);
  sb_robot_add("/files/unsolvable-tree-is-exported", test_unsolvable_tree_is_exported_as_shown);
  sb_robot_add("/files/worksheet", test_worksheet);
}

int main(int argc, char **argv)
{
  return sb_robot_main(argc, argv, SB_LANGUAGE_ENGLISH, add_tests);
}
