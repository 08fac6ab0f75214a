#include "sb-exercise.h"
#include "sb-robot.h"
#include "sb-score.h"
#include "sb-topics.h"
#include "sb-tree-search.h"

#include <math.h>

#define TREE "[[3, 5], [2, 9]]"

static SbValue answer_at(SbRobot *robot, SbTarget thing, guint ask)
{
  const SbDocument *document = sb_session_document(sb_robot_session(robot));
  return sb_answers_get(document->answers[document->style], sb_target_ask(thing, ask));
}

static void test_guided(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, TREE, "ask-windows=no");
  sb_robot_press(robot, "Practise");
  sb_robot_type(robot, "2\n\n5\n");
  sb_robot_expect_text(robot, "Not 5. Try again.");
  sb_robot_type(robot, "3\n");
  sb_robot_expect_text(robot, "Right at the second try");
  sb_robot_press(robot, "No Cut");
  sb_robot_press(robot, "Hint");
  sb_robot_expect_text(robot, "Compare its best value so far with α.");
  sb_robot_keys(robot, "ctrl+Return");
  sb_robot_type(robot, "<2\n3\n1\n");
  sb_robot_expect_text(robot, "Scored steps right at the first try: 4 of 6.");
}

static void test_undo_keeps_a_mistake(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, "[1, 2]", "algorithm=minimax ask-depth=no ask-best-move=no");
  sb_robot_keys(robot, "ctrl+3 1 Return ctrl+z 2 Return");
  sb_robot_expect_text(robot, "Scored steps right at the first try: 0 of 1.");
}

static void test_both_styles_take_the_same_keys(SbRobot *robot)
{
  for (SbStyle style = 0; style < SB_N_STYLES; style++) {
    sb_robot_load(robot, &sb_tree_topic, TREE, "ask-depth=no ask-best-move=no ask-reasons");
    sb_robot_keys(robot, "ctrl+3");
    sb_robot_press(robot, style == SB_STYLE_EXAM ? "Exam" : "Guided");
    sb_robot_type(robot, "-inf\ninf\n==-inf 3\t3\n3 inf\n==xa\n2<=3\n<=2\n3\n");
    if (style == SB_STYLE_EXAM)
      sb_robot_press(robot, "Check");
    sb_robot_expect_text(robot, "6 of 6 points");
  }
}

static void test_a_click_on_beta_leaves_alpha(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, TREE, "ask-depth=no");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_press(robot, "Exam");
  sb_robot_click_on(robot, sb_target_ask(SB_EDGE(4), SB_TREE_ASK_ALPHA));
  sb_robot_type(robot, "3");
  sb_robot_click_on(robot, sb_target_ask(SB_EDGE(4), SB_TREE_ASK_BETA));
  sb_robot_press(robot, "∞");
  g_assert_cmpfloat(answer_at(robot, SB_EDGE(4), SB_TREE_ASK_ALPHA).number.value, ==, 3);
  g_assert_cmpfloat(answer_at(robot, SB_EDGE(4), SB_TREE_ASK_BETA).number.value, ==, INFINITY);
}

static void test_keys_are_swapped_by_dragging(SbRobot *robot)
{
  sb_robot_load(robot, &sb_heapsort_topic, "2 1", "task=swaps");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_drag(robot, sb_robot_locate(robot, SB_NODE(1)), sb_robot_locate(robot, SB_NODE(0)));
  sb_robot_press(robot, "It Is a Heap Now");
  sb_robot_expect_text(robot, "✓ 1 P.");
}

static void test_exam_and_replay(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, TREE, "ask-depth=no ask-best-move=no");
  sb_robot_press(robot, "Practise");
  sb_robot_press(robot, "Exam");
  sb_robot_type(robot, "I\ti\tI\ti\tI\t3\t5\t5\ti\t5\ti\t");
  sb_robot_click_on(robot, sb_target_ask(SB_EDGE(6), SB_TREE_ASK_CUT));
  sb_robot_type(robot, "2\t5\n");
  sb_robot_press(robot, "Check");
  sb_robot_expect_text(robot, "1 answer is wrong or missing.");
  sb_robot_expect_text(robot, "The answer given is “5”. The right answer is “3”.");

  sb_robot_reopen(robot);
  sb_robot_press(robot, "Replay This Moment");
  sb_robot_expect_text(robot, "Min Returns 3");
  sb_robot_press(robot, "Back to the Exercise");
  sb_robot_expect_text(robot, "First mistake");
}

static void test_reorder(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, "[[2, 1], [3, 4]]", "task=reorder");
  sb_robot_press(robot, "Practise");
  sb_robot_press(robot, "Check");
  sb_robot_expect_text(robot, "1 Leaf Too Many");
  sb_robot_drag(robot, sb_robot_locate(robot, SB_NODE(1)), sb_robot_locate(robot, SB_NODE(4)));
  sb_robot_expect_problem(robot, "[[3, 4], [2, 1]]");
  sb_robot_press(robot, "Check");
  sb_robot_expect_text(robot, "The Best Case");
}

static void test_code_brings_the_exercise_back(SbRobot *robot)
{
  sb_robot_keys(robot, "ctrl+n");
  const SbDocument *document = sb_session_document(sb_robot_session(robot));
  g_autofree char *problem = sb_problem_to_text(document->problem);
  g_autofree char *digits = sb_exercise_code_of(document);
  g_autofree char *code = g_strconcat(digits, "\n", NULL);
  sb_robot_load(robot, &sb_tree_topic, TREE, "");
  sb_robot_press(robot, "Difficulty and Codes");
  sb_robot_press(robot, "Code from a worksheet");
  sb_robot_type(robot, code);
  sb_robot_expect_problem(robot, problem);
}

static char *shown_code(SbRobot *robot)
{
  sb_robot_expect_text(robot, "Code: ");
  return g_strconcat(gtk_label_get_text(GTK_LABEL(sb_robot_find("Code: "))) + strlen("Code: "),
                     "\n", NULL);
}

static void test_code_follows_the_method(SbRobot *robot)
{
  sb_robot_keys(robot, "alt+7 ctrl+n");
  sb_robot_press(robot, "Bottom-up");
  sb_robot_press(robot, "Top-down");
  sb_robot_keys(robot, "Escape");
  g_autofree char *question =
      sb_document_write_question(sb_session_document(sb_robot_session(robot)));
  g_autofree char *code = shown_code(robot);
  sb_robot_load(robot, &sb_tree_topic, TREE, "");
  sb_robot_press(robot, "Difficulty and Codes");
  sb_robot_press(robot, "Code from a worksheet");
  sb_robot_type(robot, code);
  g_autofree char *again = sb_document_write_question(sb_session_document(sb_robot_session(robot)));
  g_assert_cmpstr(again, ==, question);
  sb_assert_contains(again, "method=top-down");
}

static void test_other_method_starts_a_fresh_blank(SbRobot *robot)
{
  g_autofree char *record = sb_robot_scratch_path("spielbaum/progress.ini");
  sb_test_remove(record);
  /* Minimax asks for three values, and alpha-beta for those and a cut. */
  sb_robot_load(robot, &sb_tree_topic, TREE, "ask-windows=no ask-depth=no ask-best-move=no");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_type(robot, "\n3\n");
  sb_robot_press(robot, "Alpha-Beta");
  sb_robot_press(robot, "Minimax");
  sb_robot_keys(robot, "Escape");
  sb_robot_expect_text(robot, "your answers were cleared");
  g_assert_null(sb_session_document(sb_robot_session(robot))->answers[SB_STYLE_GUIDED]);
  g_assert_false(g_file_test(record, G_FILE_TEST_EXISTS));
  sb_robot_keys(robot, "ctrl+z");
  g_assert_true(sb_value_is_known(answer_at(robot, SB_NODE(1), SB_TREE_ASK_VALUE)));
}

static void test_dialogs(SbRobot *robot)
{
  sb_robot_keys(robot, "ctrl+e");
  sb_robot_press(robot, "Copy");
  sb_robot_expect_text(robot, "The figure is on the clipboard.");
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(robot->window));
  g_assert_true(
      gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "image/png"));

  sb_robot_press(robot, "More");
  sb_robot_press(robot, "Exam or Worksheet…");
  sb_robot_press(robot, "Print and Hand Out");
  sb_robot_press(robot, "Groups");
  sb_robot_expect_text(robot, "Group A · Page 1 of 1");
  sb_robot_keys(robot, "Escape");
}

static void test_spare_enters_change_nothing(SbRobot *robot)
{
  sb_robot_load(robot, &sb_heapsort_topic, "2 1 3", "task=swaps");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_press(robot, "Exam");
  sb_robot_keys(robot, "Up Return Return Return Return Return Return Return Return Return");
  sb_robot_press(robot, "Check");
  const SbMarking *marking = sb_session_view(sb_robot_session(robot))->marking;
  g_assert_cmpuint(sb_score_of_part(marking, 0).mistakes, ==, 0);
}

static void add_tests(void)
{
  sb_robot_add("/practice/spare-enters", test_spare_enters_change_nothing);
  sb_robot_add("/practice/guided", test_guided);
  sb_robot_add("/practice/exam-and-replay", test_exam_and_replay);
  sb_robot_add("/practice/undo-keeps-a-mistake", test_undo_keeps_a_mistake);
  sb_robot_add("/practice/same-keys", test_both_styles_take_the_same_keys);
  sb_robot_add("/practice/click-on-beta", test_a_click_on_beta_leaves_alpha);
  sb_robot_add("/practice/dragging-keys", test_keys_are_swapped_by_dragging);
  sb_robot_add("/practice/reorder", test_reorder);
  sb_robot_add("/practice/code", test_code_brings_the_exercise_back);
  sb_robot_add("/practice/code-follows-the-method", test_code_follows_the_method);
  sb_robot_add("/practice/other-method", test_other_method_starts_a_fresh_blank);
  sb_robot_add("/documents/dialogs", test_dialogs);
}

int main(int argc, char **argv)
{
  return sb_robot_main(argc, argv, SB_LANGUAGE_ENGLISH, add_tests);
}
