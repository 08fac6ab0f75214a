#include "sb-exercise.h"
#include "sb-record.h"
#include "sb-test.h"
#include "sb-topics.h"

static void test_adding_to_format_1(void)
{
  g_autoptr(GKeyFile) record =
      sb_record_load(g_test_get_filename(G_TEST_DIST, "data", "progress-1.ini", NULL), NULL);
  g_assert_cmpstr(sb_record_standing(record, &sb_tree_topic).weakness->key, ==, "cut");

  /* The root only carries on the mistake below it, and is not charged. */
  g_autoptr(SbDocument) blank = sb_test_document(&sb_tree_topic, "[[3, 5], [2, 9]]",
                                                 "algorithm=minimax ask-depth=no ask-best-move=no");
  g_autoptr(SbDocument) answered =
      sb_test_answer(blank, "node.1.value=5 node.4.value=2 node.0.value=5");
  g_autoptr(SbMarking) marking = sb_test_mark(answered);
  g_assert_true(sb_record_add(record, answered, marking));
  /* A second attempt at the same exercise is not counted. */
  g_assert_true(sb_record_add(record, answered, marking));
  SbStanding standing = sb_record_standing(record, &sb_tree_topic);
  g_assert_cmpuint(standing.exercises, ==, 3);
  g_assert_cmpuint(standing.asked, ==, 23);
  g_assert_cmpuint(standing.right, ==, 17);
  g_assert_cmpuint(standing.last_right, ==, 2);
  g_assert_cmpint(g_key_file_get_integer(record, "tree", "mistakes.value", NULL), ==, 2);
}

static void test_other_files_are_refused(void)
{
  g_autoptr(GError) error = NULL;
  g_assert_null(
      sb_record_load(g_test_get_filename(G_TEST_DIST, "data", "format-1.spielbaum", NULL), &error));
  sb_assert_contains(error->message, "format-1.spielbaum");
}

static void test_training_asks_the_question(void)
{
  g_autoptr(GString) never = g_string_new(NULL);
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    const SbAsk *asks = (*topic)->practice->asks;
    for (guint ask = 1; asks[ask].key != NULL; ask++) {
      SbExercise exercise = sb_test_exercise(*topic, SB_NEWEST_GENERATOR, "", 1);
      sb_record_train(&exercise.options, &asks[ask]);
      g_autoptr(SbDocument) document = sb_exercise_generate(&exercise, NULL, NULL);
      g_autoptr(SbMarking) marking = sb_test_mark(document);
      guint boxes = 0;
      for (guint i = 0; i < marking->fields->len; i++)
        boxes += g_array_index(marking->fields, SbField, i).at.ask == ask;
      if (boxes == 0)
        g_string_append_printf(never, " %s:%s", (*topic)->name, asks[ask].key);
    }
  }
  /* The heap topics share their table, as do the sorts, and some questions are only in stored
   * answers. */
  g_assert_cmpstr(
      never->str, ==,
      " queens:node heap:sift heapsort:sift heapsort:is-heap heapsort:fault heapsort:node"
      " insertionsort:pivot insertionsort:pick insertionsort:levels selectionsort:pivot selectionsort:pick selectionsort:levels"
      " bubblesort:pivot bubblesort:levels quicksort:comparisons");
}

static void test_shown_answers_do_not_count(void)
{
  g_autoptr(GKeyFile) record = g_key_file_new();
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_tree_topic, "[1, 2]", "algorithm=minimax ask-depth=no ask-best-move=no");
  g_autoptr(SbMarking) open = sb_marking_new(blank, NULL, NULL);
  g_autoptr(SbDocument) shown =
      sb_document_with_answers(blank, sb_answers_with(NULL, open->next->at, SB_GIVEN_UP));
  g_autoptr(SbMarking) marking = sb_marking_new(shown, NULL, NULL);
  g_assert_true(sb_record_is_finished(marking));
  g_assert_false(sb_record_add(record, shown, marking));
}

static void test_parts_left_out_are_no_weakness(void)
{
  g_autoptr(GKeyFile) record = g_key_file_new();
  g_autoptr(SbDocument) blank = sb_test_document(&sb_tree_topic, "[[3, 5], [2, 9]]", "");
  g_autoptr(SbDocument) answered = sb_test_answer(blank, "whole.0.depth=2");
  g_autoptr(SbMarking) marking = sb_test_mark(answered);
  g_assert_true(sb_record_add(record, answered, marking));
  g_assert_cmpuint(sb_record_standing(record, &sb_tree_topic).right, ==, 1);
  g_assert_null(sb_record_standing(record, &sb_tree_topic).weakness);
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/record/adding-to-format-1", test_adding_to_format_1);
  g_test_add_func("/record/other-files-are-refused", test_other_files_are_refused);
  g_test_add_func("/record/training-asks-the-question", test_training_asks_the_question);
  g_test_add_func("/record/shown-answers-do-not-count", test_shown_answers_do_not_count);
  g_test_add_func("/record/parts-left-out-are-no-weakness", test_parts_left_out_are_no_weakness);
  return g_test_run();
}
