/* From the files that are handed out to the points. */
#include "sb-exam-file.h"
#include "sb-hand-in.h"
#include "sb-hand-out.h"
#include "sb-results-table.h"
#include "sb-test-exam.h"
#include "sb-test.h"
#include "sb-topics.h"

#include <math.h>
#include <string.h>

typedef struct {
  SbExam *exam;
  char *folder;
  GArray *unread;
  SbResults *results;
} Class;

static void set_up(Class *class, gconstpointer names)
{
  *class = (Class){sb_test_exam("tree nim ?", names, 3), g_dir_make_tmp("spielbaum-XXXXXX", NULL),
                   sb_unread_list_new()};
}

static void tear_down(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  sb_test_remove(class->folder);
  g_free(class->folder);
  sb_exam_free(class->exam);
  g_array_unref(class->unread);
  g_clear_pointer(&class->results, sb_results_unref);
}

/* Takes the text, and puts `to` wherever the regular expression `from` matches, unless that is
 * NULL. */
static void hand_in(const Class *class, const char *name, char *text, const char *from,
                    const char *to)
{
  g_autofree char *original = text;
  g_autofree char *path = g_build_filename(class->folder, name, NULL);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GRegex) regex = from != NULL ? g_regex_new(from, 0, 0, NULL) : NULL;
  g_autofree char *changed =
      regex != NULL ? g_regex_replace_literal(regex, text, -1, 0, to, 0, NULL) : NULL;
  g_assert_cmpstr(changed, !=, text);
  g_mkdir_with_parents(folder, 0700);
  g_assert_true(g_file_set_contents(path, changed != NULL ? changed : text, -1, NULL));
}

static const SbLearner *mark(Class *class)
{
  g_array_set_size(class->unread, 0);
  g_assert_true(sb_exam_collect(class->exam, (const char *[]){class->folder, NULL}, class->unread,
                                NULL, NULL));
  g_clear_pointer(&class->results, sb_results_unref);
  class->results = sb_results_new(class->exam, NULL, NULL);
  return sb_results_learner(class->results, 0);
}

static void test_every_topic_gets_full_points(void)
{
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    Class class = {sb_test_exam((*topic)->name, "Anna", 2),
                   g_dir_make_tmp("spielbaum-XXXXXX", NULL), sb_unread_list_new()};
    hand_in(&class, "a", sb_test_solved_hand_out(class.exam, 0), NULL, NULL);
    const SbLearner *anna = mark(&class);
    g_assert_cmpuint(class.results->max_total, >, 0);
    g_assert_cmpfloat(sb_learner_total(anna, class.exam), ==, class.results->max_total);
    tear_down(&class, NULL);
  }
}

static void test_hand_out_tells_nothing(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  SbOptions wishes = sb_test_options(&sb_search_topic, "absent=yes");
  sb_exam_add(class->exam, &sb_search_topic, &wishes, NULL);
  g_free(sb_exam_item(class->exam, 2)->model_answer);
  sb_exam_item(class->exam, 2)->model_answer = g_strdup("secret");
  sb_exam_draw(class->exam, NULL, NULL);
  g_autoptr(SbHandOut) hand_out = sb_hand_out_new(class->exam, 0, NULL);
  g_autofree char *text = sb_hand_out_write(hand_out);
  g_assert_false(g_regex_match_simple("seed|code|absent|secret|Answers|Ben", text, 0, 0));
}

static void test_files_stay_in_the_folder(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  g_free(class->exam->title);
  class->exam->title = g_strdup("../a/b");
  g_assert_true(sb_exam_hand_out(class->exam, class->folder, FALSE, NULL, NULL));
  g_assert_true(sb_exam_hand_out(class->exam, class->folder, TRUE, NULL, NULL));
  guint count = 0;
  g_autoptr(GDir) files = g_dir_open(class->folder, 0, NULL);
  while (g_dir_read_name(files) != NULL)
    count++;
  g_assert_cmpuint(count, ==, 4);

  /* Of her two files, the one that was handed in counts. */
  g_assert_cmpfloat(mark(class)->results[0].earned, ==, 8);
  g_assert_cmpuint(class->unread->len, ==, 2);
}

static void test_marks_come_from_the_teachers_copy(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  hand_in(class, "a", sb_test_solved_hand_out(class->exam, 0), "(edge|node)\\..*\n|ask-reasons=yes",
          "");
  hand_in(class, "b", sb_test_solved_hand_out(class->exam, 1), "\\[End\\]",
          "[Points]\nall=99\n[End]");
  const SbLearner *learners = mark(class);
  g_assert_cmpfloat(learners[0].results[0].earned, ==, 2);
  g_assert_cmpuint(class->results->max_total, ==, 8 + 6 + 3);
  g_assert_cmpfloat(sb_learner_total(&learners[1], class->exam), ==, 8 + 6);
}

static void test_bad_files_stop_nothing(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  static const char *const reasons[] = {"its end is missing", "“whole.0.depth”", "another exam",
                                        "not a file that was handed out", "second file"};
  g_autoptr(SbExam) other = sb_test_exam("tree nim ?", "Anna\nBen", 3);
  hand_in(class, "1", sb_test_solved_hand_out(class->exam, 1), "(?s)\\[Exercise 2.*", "");
  hand_in(class, "2", sb_test_solved_hand_out(class->exam, 1), "depth=\\d", "depth=seven");
  hand_in(class, "3", sb_test_solved_hand_out(other, 1), NULL, NULL);
  hand_in(class, "4", g_strdup("hello"), NULL, NULL);
  hand_in(class, "Anna_17_assignsubmission_file_/x.txt", sb_test_solved_hand_out(class->exam, 0),
          "\n", "\r\n");
  hand_in(class, "copy", sb_test_solved_hand_out(class->exam, 0), NULL, NULL);
  hand_in(class, "exam", sb_exam_write(class->exam), NULL, NULL);
  const SbLearner *learners = mark(class);
  g_assert_cmpfloat(sb_learner_total(&learners[0], class->exam), ==, 14);
  g_assert_false(learners[1].has_handed_in);
  g_assert_cmpuint(class->unread->len, ==, G_N_ELEMENTS(reasons));
  for (guint i = 0; i < class->unread->len; i++)
    sb_assert_contains(g_array_index(class->unread, SbUnread, i).reason, reasons[i]);
}

static void test_untouched_file_is_no_hand_in(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  g_autoptr(SbHandOut) untouched = sb_hand_out_new(class->exam, 1, NULL);
  hand_in(class, "a", sb_test_solved_hand_out(class->exam, 0), "(?m)^edge.*\n", "");
  hand_in(class, "b", sb_hand_out_write(untouched), NULL, NULL);
  const SbLearner *learners = mark(class);
  g_assert_true(learners[0].has_handed_in);
  g_assert_false(learners[1].has_handed_in);
  /* What she has left empty is no misconception of the class. */
  g_assert_true(learners[0].results[0].has_stopped);
  g_assert_cmpuint(class->results->mistakes->len, ==, 0);
}

static void test_changes_after_handing_out(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  hand_in(class, "a", sb_test_solved_hand_out(class->exam, 0), NULL, NULL);
  SbExamItem tree = *sb_exam_item(class->exam, 0);
  *sb_exam_item(class->exam, 0) = *sb_exam_item(class->exam, 1);
  *sb_exam_item(class->exam, 1) = tree;
  sb_exam_item(class->exam, 1)->points[1] = 10;
  g_assert_cmpfloat(sb_learner_total(mark(class), class->exam), ==, 6 + 12);

  sb_exam_item(class->exam, 0)->seed++;
  sb_exam_item_forget(sb_exam_item(class->exam, 0));
  sb_exam_draw(class->exam, NULL, NULL);
  g_autofree char *remark = sb_learner_remark(mark(class), class->exam);
  sb_assert_contains(remark, "Exercise 1 was changed");
}

static void test_groups_have_many_learners(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  sb_exam_set_count(class->exam, SB_VARIANTS_GROUPS, 2);
  sb_exam_draw(class->exam, NULL, NULL);
  hand_in(class, "a", sb_test_solved_hand_out(class->exam, 0), "name=", "name=Ida");
  hand_in(class, "Jan Ott_5_assignsubmission_file/a", sb_test_solved_hand_out(class->exam, 0), NULL,
          NULL);
  g_autoptr(SbHandOut) untouched = sb_hand_out_new(class->exam, 0, NULL);
  hand_in(class, "untouched", sb_hand_out_write(untouched), NULL, NULL);
  const SbLearner *learners = mark(class);
  g_assert_cmpuint(class->results->learners->len, ==, 3);
  g_assert_cmpstr(learners[0].name, ==, "Jan Ott");
  g_assert_cmpstr(learners[1].name, ==, "Ida");
  g_assert_cmpstr(learners[2].name, ==, "Group B");
  g_assert_false(learners[2].has_handed_in);
}

static void test_points_by_hand_reach_the_table(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  hand_in(class, "a", sb_test_solved_hand_out(class->exam, 0), "\\[End\\]",
          "[Answers 3]\ntext=Because.\n[End]");
  const SbLearner *learner = mark(class);
  g_assert_true(isnan(sb_result_points(&learner->results[2], class->exam)));
  sb_result_give(&learner->results[2], class->exam, 2.5);
  sb_result_give(&learner->results[0], class->exam, 7);

  g_autofree char *saved = sb_exam_write(class->exam);
  g_autoptr(SbExam) exam = sb_exam_read(saved, sb_topics, NULL);
  g_autoptr(SbResults) results = sb_results_new(exam, NULL, NULL);
  g_autofree char *english = sb_results_to_csv(results, exam);
  sb_voice_switch((SbVoice){SB_LANGUAGE_GERMAN});
  g_autofree char *german = sb_results_to_csv(results, exam);
  sb_voice_switch((SbVoice){SB_LANGUAGE_ENGLISH});
  g_assert_true(g_str_has_prefix(english, "\xef\xbb\xbfName,"));
  sb_assert_contains(english,
                     "\r\n'=1+1,7,6,2.5,15.5,\r\n\"Ott, \"\"J\"\"\",,,,,Not handed in\r\n");
  sb_assert_contains(german, "\r\n'=1+1;7;6;2,5;15,5;\r\n");
}

static void test_comments_and_grades_are_kept(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  hand_in(class, "a", sb_test_solved_hand_out(class->exam, 0), NULL, NULL);
  hand_in(class, "b", sb_test_solved_hand_out(class->exam, 1), NULL, NULL);
  const SbLearner *learners = mark(class);
  sb_exam_set_comment(class->exam, learners[0].results[1].key, " <b>Schön</b>\\ ");
  sb_exam_set_comment(class->exam, learners[0].key, "=1;");

  g_autoptr(SbExam) copy = sb_exam_copy(class->exam);
  g_autofree char *saved = sb_exam_write(copy);
  g_autoptr(SbExam) exam = sb_exam_read(saved, sb_topics, NULL);
  g_autoptr(SbResults) results = sb_results_new(exam, NULL, NULL);
  g_assert_cmpstr(sb_exam_comment(exam, sb_results_learner(results, 0)->results[1].key), ==,
                  " <b>Schön</b>\\ ");
  g_assert_cmpstr(sb_exam_comment(exam, sb_results_learner(results, 1)->results[1].key), ==, "");
  g_autofree char *table = sb_results_to_csv(results, exam);
  sb_assert_contains(table, ",Remark,Grade\r\nAnna,");
  sb_assert_contains(table, ",\"'=1;\"\r\nBen,");
  g_assert_true(g_str_has_suffix(table, ",\r\n"));
}

static void test_each_group_has_a_mean(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  sb_exam_set_count(class->exam, SB_VARIANTS_GROUPS, 3);
  sb_exam_draw(class->exam, NULL, NULL);
  hand_in(class, "a", sb_test_solved_hand_out(class->exam, 0), "name=", "name=Ida");
  hand_in(class, "b", sb_test_solved_hand_out(class->exam, 1), "name=", "name=Jan");
  const SbLearner *learners = mark(class);
  for (guint i = 0; i < 2; i++) {
    sb_result_give(&learners[i].results[0], class->exam, 1 + 2 * i);
    sb_result_give(&learners[i].results[1], class->exam, 0);
  }
  g_autofree char *summary = sb_results_describe(class->results, class->exam);
  sb_assert_contains(summary, "The mean is 2 of");
  g_autofree char *table = sb_results_to_csv(class->results, class->exam);
  sb_assert_contains(table, ",A\r\nJan,");
  g_assert_true(g_str_has_suffix(summary, "Mean by group: A\u00a0(1), B\u00a0(3)."));
}

static void test_remark_names_the_greatest_loss(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  g_autofree char *solved = sb_test_solved_hand_out(class->exam, 0);
  g_autoptr(GString) text = g_string_new(solved);
  g_assert_cmpuint(g_string_replace(text, "depth=3", "depth=9", 0), ==, 1);
  hand_in(class, "a", g_strdup(text->str), "edge\\.[^\n]*\n", "");
  const SbLearner *learner = mark(class);
  g_autofree char *remark = sb_learner_remark(learner, class->exam);
  g_assert_cmpstr(learner->results[0].mistake->key, ==, "depth");
  g_assert_cmpstr(remark, ==, "Exercise 1 is unfinished");
}

static void test_common_mistakes(Class *class, gconstpointer names G_GNUC_UNUSED)
{
  hand_in(class, "b", sb_test_solved_hand_out(class->exam, 1), "depth=\\d", "depth=9");
  hand_in(class, "a", sb_test_solved_hand_out(class->exam, 0), "depth=\\d", "depth=9");
  mark(class);
  g_assert_cmpuint(class->results->mistakes->len, ==, 1);
  const SbCommonMistake *first = &g_array_index(class->results->mistakes, SbCommonMistake, 0);
  g_assert_cmpuint(first->count, ==, 2);
  g_assert_cmpstr(first->example->mistake->key, ==, "depth");
}

static void add(const char *name, const char *names,
                void (*test)(Class *class, gconstpointer names))
{
  g_test_add(name, Class, names, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/hand-ins/every-topic", test_every_topic_gets_full_points);
  add("/hand-ins/hand-out-tells-nothing", "Anna\nBen", test_hand_out_tells_nothing);
  add("/hand-ins/files-stay-in-the-folder", "../../Anna\n/Ben", test_files_stay_in_the_folder);
  add("/hand-ins/teachers-copy", "Anna\nBen", test_marks_come_from_the_teachers_copy);
  add("/hand-ins/bad-files", "Anna\nBen", test_bad_files_stop_nothing);
  add("/hand-ins/untouched-file", "Anna\nBen", test_untouched_file_is_no_hand_in);
  add("/hand-ins/later-changes", "Anna", test_changes_after_handing_out);
  add("/hand-ins/groups", "", test_groups_have_many_learners);
  add("/hand-ins/points-by-hand", "=1+1\nOtt, \"J\"", test_points_by_hand_reach_the_table);
  add("/hand-ins/comments-and-grades", "Anna\nBen", test_comments_and_grades_are_kept);
  add("/hand-ins/means-of-groups", "", test_each_group_has_a_mean);
  add("/hand-ins/greatest-loss", "Anna", test_remark_names_the_greatest_loss);
  add("/hand-ins/common-mistakes", "Anna\nBen", test_common_mistakes);
  return g_test_run();
}
