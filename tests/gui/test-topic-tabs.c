#include "sb-entering.h"
#include "sb-robot.h"
#include "sb-topics.h"

static void click_cell(SbRobot *robot, guint grid, gint32 row, gint32 column)
{
  SbMoment moment = sb_session_moment(sb_robot_session(robot));
  SbScene scene = sb_moment_scene(&moment, sb_session_interaction(sb_robot_session(robot)));
  sb_robot_click_on(robot, sb_grid_cell(&scene.grids[grid], row, column));
}

static void start(SbRobot *robot, const SbTopic *topic, const char *text, const char *mode)
{
  sb_robot_load(robot, topic, text, "");
  sb_robot_keys(robot, mode);
}

static void test_computer_replies(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tictactoe_topic, "X../.O./...", "analysis");
  click_cell(robot, 0, 0, 1);
  sb_robot_expect_problem(robot, "X../.O./...\nmoves: b3 c3");
  click_cell(robot, 0, 2, 2);
  sb_robot_expect_text(robot, "O Wins");
  sb_robot_expect_text(robot, "c1");
  sb_robot_keys(robot, "ctrl+z");
  sb_robot_expect_problem(robot, "X../.O./...\nmoves: b3 c3");
}

static void test_nim_as_a_tree(SbRobot *robot)
{
  start(robot, &sb_nim_topic, "3", "ctrl+1");
  click_cell(robot, 0, 0, 2);
  sb_robot_expect_problem(robot, "3\nmoves: A-1 A-2");
  start(robot, &sb_nim_topic, "1 2", "ctrl+2");
  sb_robot_press(robot, "Open as Game Tree");
  sb_robot_expect_text(robot, "Notation");
  g_assert_true(sb_session_topic(sb_robot_session(robot)) == &sb_tree_topic);
}

static void test_self_check(SbRobot *robot)
{
  start(robot, &sb_nim_topic, "1 2", "ctrl+2");
  sb_robot_press(robot, "More");
  sb_robot_press(robot, "Self-Check");
  sb_robot_expect_text(robot, "Not yet checked");
  sb_robot_press(robot, "Compute");
  sb_robot_expect_text(robot, "255,168");
  sb_robot_keys(robot, "Escape");
}

static void test_connect4_by_keys(SbRobot *robot)
{
  start(robot, &sb_connect4_topic, "121212", "ctrl+1");
  sb_robot_expect_text(robot, "Red wins in 1 move");
  sb_robot_keys(robot, "Down Return");
  sb_robot_expect_text(robot, "Red Wins");
}

static void test_queens(SbRobot *robot)
{
  start(robot, &sb_queens_topic, "4", "ctrl+1");
  click_cell(robot, 0, 0, 0);
  sb_robot_press(robot, "Can it be completed?");
  sb_robot_expect_text(robot, "cannot be completed");
  sb_robot_keys(robot, "ctrl+z ctrl+z ctrl+2");
  sb_robot_press(robot, "Count…");
  sb_robot_type(robot, "10\t");
  sb_robot_press(robot, "Compute");
  sb_robot_expect_text(robot, "724");
  sb_robot_keys(robot, "Escape");
}

static void test_puzzles_are_edited(SbRobot *robot)
{
  start(robot, &sb_maze_topic, "S..\n...\n..G", "ctrl+1");
  sb_robot_drag(robot, sb_robot_locate(robot, SB_CELL(3)), sb_robot_locate(robot, SB_CELL(5)));
  sb_robot_expect_problem(robot, "S..\n###\n..G");
  sb_robot_keys(robot, "ctrl+2 End");
  sb_robot_expect_text(robot, "No Way Out");

  start(robot, &sb_knapsack_topic, "4 100\ncapacity: 3", "ctrl+1");
  click_cell(robot, 0, 0, 0);
  sb_robot_type(robot, "2\t70\n");
  sb_robot_expect_problem(robot, "2 70\ncapacity: 3");

  start(robot, &sb_knight_topic, "5", "ctrl+1");
  click_cell(robot, 0, 2, 2);
  sb_robot_expect_problem(robot, "5\nstart: c3");
}

static void test_arrays(SbRobot *robot)
{
  start(robot, &sb_search_topic, "1 3 5\nkey: 5", "ctrl+1");
  click_cell(robot, 0, 0, 0);
  sb_robot_type(robot, "9\n");
  sb_robot_press(robot, "Sort It");
  sb_robot_expect_problem(robot, "3 5 9\nkey: 5");

  start(robot, &sb_mergesort_topic, "2 1", "ctrl+3");
  click_cell(robot, 0, 0, 1);
  click_cell(robot, 0, 0, 0);
  sb_robot_expect_text(robot, "2 of 2");

  start(robot, &sb_heap_topic, "2 3\ndo: insert 1", "ctrl+3");
  sb_robot_click_on(robot, SB_NODE(0));
  sb_robot_expect_text(robot, "Right");
}

static void test_exercises_state_their_terms(SbRobot *robot)
{
  sb_robot_load(robot, &sb_nim_topic, "1 1 4", "misere ask-sum=no ask-result=no");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_press(robot, "Rules of this exercise");
  sb_robot_expect_text(robot, "Whoever makes the last move loses.");
  sb_robot_type(robot, "c\n?");
  sb_robot_expect_text(robot, "leave an odd number of single matches");
  g_assert_null(sb_robot_find("Take 3 from"));

  start(robot, &sb_heapsort_topic, "2 1", "ctrl+3");
  sb_robot_press(robot, "Exam");
  sb_robot_press(robot, "Rules of this exercise");
  sb_robot_expect_text(robot, "means a min-heap");
  sb_robot_type(robot, "2 1 1 2 2 1 2 1\n");
  sb_robot_press(robot, "Check");
  sb_robot_expect_text(robot, "Everything is right.");
}

static void test_another_task_is_not_marked_at_once(SbRobot *robot)
{
  start(robot, &sb_queens_topic, "4", "ctrl+3");
  sb_robot_press(robot, "Exam");
  sb_robot_press(robot, "Check");
  sb_robot_expect_text(robot, "0 of 3 points");
  sb_robot_press(robot, "Parts");
  sb_robot_press(robot, "The arrays");
  sb_robot_keys(robot, "Escape");
  sb_robot_expect_text(robot, "Does a queen block this line?");
}

static void test_early_loss_is_explained_at_once(SbRobot *robot)
{
  start(robot, &sb_connect4_topic, "14147474", "ctrl+1");
  sb_robot_expect_text(robot, "Move 7 (column 7) overlooked a threat; column 4");
  sb_robot_expect_text(robot, "threw the win away");
  sb_robot_press(robot, "Back to the Deciding Move");
  sb_robot_expect_problem(robot, "-");
  sb_robot_expect_text(robot, "This is the position before it");
  sb_robot_expect_no_text(robot, "Back to the Deciding Move");
}

static void test_flawless_game_has_no_deciding_move(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tictactoe_topic, ".../.../...\nmoves: b2 a3 c1 a1 a2 c2 b3 b1 c3",
                "analysis");
  sb_robot_keys(robot, "ctrl+1");
  sb_robot_expect_text(robot, "No move changed the result.");
  g_assert_null(sb_robot_find("Back to the Deciding Move"));
}

static void test_tied_replies_are_clicked_in_turn(SbRobot *robot)
{
  sb_robot_load(robot, &sb_matrix_topic, "(5, 1) (0, 2)\n(5, 3) (1, 4)", "");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_click_on(robot, SB_CELL(0));
  sb_robot_expect_text(robot, "Another payoff is just as good.");
  sb_robot_click_on(robot, SB_CELL(4));
  sb_robot_expect_text(robot, "Best row against column 2");
  g_assert_cmpuint(sb_session_view(sb_robot_session(robot))->marking->last->mark, ==,
                   SB_MARK_RIGHT);
}

static void test_pivot_is_named(SbRobot *robot)
{
  sb_robot_load(robot, &sb_quicksort_topic, "2 1 3", "");
  sb_robot_expect_text(robot, "Pivot: last");
  sb_robot_load(robot, &sb_quicksort_topic, "2 1 3", "partition=hoare");
  sb_robot_expect_text(robot, "Pivot: middle");
}

static void test_keys_of_the_knapsack(SbRobot *robot)
{
  sb_robot_load(robot, &sb_knapsack_topic, "1 1\n5 1\ncapacity: 2", "after=0");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_type(robot, "+\n-\n<\n");
  sb_robot_expect_text(robot, "Move 4");
  g_assert_null(sb_session_document(sb_robot_session(robot))->slips);
}

static void test_escape_returns_to_the_figure(SbRobot *robot)
{
  sb_robot_keys(robot, "ctrl+l");
  g_assert_true(GTK_IS_SCROLLED_WINDOW(gtk_root_get_focus(GTK_ROOT(robot->window))));
  sb_robot_keys(robot, "Escape");
  g_assert_true(SB_IS_CANVAS(gtk_root_get_focus(GTK_ROOT(robot->window))));
}

static void test_answers_may_be_spelled_out(SbRobot *robot)
{
  sb_robot_load(robot, &sb_nim_topic, "1 1 2 2 3 3 4 5", "ask-sum=no");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_type(robot, "won\n");
  sb_robot_expect_text(robot, "A winning move");
  sb_robot_type(robot, "h\n1\n");
  sb_robot_expect_text(robot, "Everything is right.");
}

static void test_no_letter_reaches_the_next_question(SbRobot *robot)
{
  sb_robot_load(robot, &sb_knapsack_topic, "9 1\n1 1\ncapacity: 1", "task=load");
  sb_robot_keys(robot, "ctrl+3");
  /* Its e and t would each take an item. */
  sb_robot_type(robot, "leave it\n");
  sb_robot_expect_text(robot, "Is item 2 packed?");
}

static void test_only_rows_that_exist_are_offered(SbRobot *robot)
{
  start(robot, &sb_nim_topic, "1 2", "ctrl+3");
  sb_robot_type(robot, "3\nw\n");
  sb_robot_expect_text(robot, "choose its row");
  const SbMarking *marking = sb_session_view(sb_robot_session(robot))->marking;
  SbOffers offers;
  sb_marking_list_offers(marking, marking->next, &offers);
  g_assert_cmpuint(offers.count, ==, 2);
  sb_robot_keys(robot, "question");
  sb_robot_expect_text(robot, "a 1 in the column for 2");
}

static void test_unstable_pick_is_turned_down(SbRobot *robot)
{
  sb_robot_load(robot, &sb_mergesort_topic, "3 | 3", "method=merge");
  sb_robot_keys(robot, "ctrl+3");
  click_cell(robot, 0, 0, 1);
  sb_robot_expect_text(robot, "The same key stands further left");
  click_cell(robot, 0, 0, 0);
  click_cell(robot, 0, 0, 1);
  sb_robot_expect_text(robot, "Everything is right.");
}

static void test_two_lists_are_made(SbRobot *robot)
{
  sb_robot_load(robot, &sb_mergesort_topic, "4 3 2 1", "method=merge");
  sb_robot_keys(robot, "ctrl+2");
  sb_robot_press(robot, "Sort Both Halves");
  sb_robot_expect_problem(robot, "3 4 | 1 2");
}

static void test_step_outranks_a_resting_pointer(SbRobot *robot)
{
  start(robot, &sb_heap_topic, "1 2 3\ndo: insert 0", "ctrl+2");
  sb_robot_point(robot, sb_robot_locate(robot, SB_NODE(0)));
  sb_robot_expect_text(robot, "This is the root");
  sb_robot_keys(robot, "Right Right");
  sb_robot_expect_text(robot, "so they swap");
  sb_robot_settle(robot);
  g_assert_null(sb_robot_find("This is the root"));
}

static void test_hidden_button_does_nothing(SbRobot *robot)
{
  start(robot, &sb_queens_topic, "4", "ctrl+2");
  GtkWidget *button = gtk_widget_get_ancestor(sb_robot_find("Count…"), GTK_TYPE_BUTTON);
  start(robot, &sb_knight_topic, "5", "ctrl+2");
  g_signal_emit_by_name(button, "clicked");
  sb_robot_settle(robot);
  g_assert_true(gtk_window_is_active(GTK_WINDOW(robot->window)));
}

static void test_exam_is_handed_in_from_a_field(SbRobot *robot)
{
  sb_robot_load(robot, &sb_search_topic, "4 5\nkey: 4", "");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_press(robot, "Exam");
  sb_robot_keys(robot, "0 ctrl+Return");
  sb_robot_expect_text(robot, "Everything is right.");
}

static void test_skipped_title_is_said_while_typing(SbRobot *robot)
{
  start(robot, &sb_mergesort_topic, "1", "ctrl+1");
  sb_robot_press(robot, "More");
  sb_robot_press(robot, "Edit as Text");
  sb_robot_keys(robot, "ctrl+a");
  sb_robot_type(robot, "Sort 15\n21");
  sb_robot_expect_text(robot, "was taken for a title");
}

static void test_typing_past_the_last_cell_overwrites_nothing(SbRobot *robot)
{
  g_autoptr(GString) keys = g_string_new(NULL);
  for (guint i = 0; i < 32; i++)
    g_string_append(keys, "1 ");
  sb_robot_load(robot, &sb_mergesort_topic, keys->str, "");
  sb_robot_keys(robot, "ctrl+1");
  sb_robot_click_on(robot, SB_CELL(32));
  sb_robot_keys(robot, "7 Tab");
  sb_robot_expect_text(robot, "33 Numbers");
  sb_robot_keys(robot, "8 Return");
  sb_robot_expect_problem(robot, g_string_append(keys, "7")->str);
}

static void test_maze_says_when_it_cannot_follow(SbRobot *robot)
{
  sb_robot_load(robot, &sb_maze_topic, "S....\n####.\nG....", "task=moves after=1 ask-rules=no");
  sb_robot_keys(robot, "ctrl+3");
  sb_robot_press(robot, "Exam");
  sb_robot_keys(robot, "Right minus");
  sb_robot_expect_text(robot, "Move 3");
  sb_robot_keys(robot, "ctrl+z");
  sb_robot_expect_text(robot, "Move 2");
  sb_robot_expect_no_text(robot, "The figure has stopped");
  sb_robot_keys(robot, "Down");
  sb_robot_expect_text(robot, "The figure has stopped");
}

static void add_tests(void)
{
  sb_robot_add("/tabs/typing-past-the-last-cell",
               test_typing_past_the_last_cell_overwrites_nothing);
  sb_robot_add("/tabs/maze-cannot-follow", test_maze_says_when_it_cannot_follow);
  sb_robot_add("/tabs/answers-may-be-spelled-out", test_answers_may_be_spelled_out);
  sb_robot_add("/tabs/only-rows-that-exist-are-offered", test_only_rows_that_exist_are_offered);
  sb_robot_add("/tabs/unstable-pick-is-turned-down", test_unstable_pick_is_turned_down);
  sb_robot_add("/tabs/two-lists-are-made", test_two_lists_are_made);
  sb_robot_add("/tabs/step-outranks-a-resting-pointer", test_step_outranks_a_resting_pointer);
  sb_robot_add("/tabs/hidden-button-does-nothing", test_hidden_button_does_nothing);
  sb_robot_add("/tabs/exam-is-handed-in-from-a-field", test_exam_is_handed_in_from_a_field);
  sb_robot_add("/tabs/skipped-title-is-said-while-typing", test_skipped_title_is_said_while_typing);
  sb_robot_add("/tabs/keys-of-the-knapsack", test_keys_of_the_knapsack);
  sb_robot_add("/tabs/escape-returns-to-the-figure", test_escape_returns_to_the_figure);
  sb_robot_add("/tabs/exercises-state-their-terms", test_exercises_state_their_terms);
  sb_robot_add("/tabs/another-task-is-not-marked-at-once", test_another_task_is_not_marked_at_once);
  sb_robot_add("/tabs/early-loss-is-explained-at-once", test_early_loss_is_explained_at_once);
  sb_robot_add("/tabs/flawless-game", test_flawless_game_has_no_deciding_move);
  sb_robot_add("/tabs/pivot-is-named", test_pivot_is_named);
  sb_robot_add("/tabs/tied-replies", test_tied_replies_are_clicked_in_turn);
  sb_robot_add("/tabs/computer-replies", test_computer_replies);
  sb_robot_add("/tabs/nim-as-a-tree", test_nim_as_a_tree);
  sb_robot_add("/tabs/no-letter-reaches-the-next-question",
               test_no_letter_reaches_the_next_question);
  sb_robot_add("/tabs/self-check", test_self_check);
  sb_robot_add("/tabs/connect4-by-keys", test_connect4_by_keys);
  sb_robot_add("/tabs/queens", test_queens);
  sb_robot_add("/tabs/puzzles-are-edited", test_puzzles_are_edited);
  sb_robot_add("/tabs/arrays", test_arrays);
}

int main(int argc, char **argv)
{
  return sb_robot_main(argc, argv, SB_LANGUAGE_ENGLISH, add_tests);
}
