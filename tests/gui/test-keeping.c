/* What is on screen is what gets saved, and nothing is lost. */
#include "sb-drafts.h"
#include "sb-message-bar.h"
#include "sb-robot.h"
#include "sb-settings.h"
#include "sb-topics.h"

#include <glib/gstdio.h>

#define HEAD "[Spielbaum]\nformat=1\n"
#define KNAPSACK HEAD "topic=knapsack\nproblem=4 100\\ncapacity: 3\n"

static char *read_file(const char *path)
{
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void test_nothing_is_lost(SbRobot *robot)
{
  g_autofree char *folder = sb_robot_scratch_path("course");
  g_autofree char *path = g_build_filename(folder, "a.spielbaum", NULL);
  g_mkdir(folder, 0700);
  g_file_set_contents(path, "[Spielbaum]\nformat=1\ntopic=tree\nproblem=[1, 2]\n", -1, NULL);
  sb_robot_open(robot, "course/a.spielbaum", NULL);
  sb_robot_keys(robot, "ctrl+1 Down Down 7 ctrl+s");
  sb_robot_expect_text(robot, "Saved as “a.spielbaum”.");
  g_autofree char *saved = read_file(path);
  sb_assert_contains(saved, "problem=[7, 2]");

  sb_robot_type(robot, "8\n");
  sb_robot_open(robot, "course/a.spielbaum", NULL);
  sb_robot_expect_text(robot, "is kept under Recent Files");
  /* Any wider, and it would cover the root in a small window. */
  g_assert_cmpint(gtk_widget_get_width(sb_robot_find_type(SB_TYPE_MESSAGE_BAR)), <, 260);
  sb_robot_keys(robot, "ctrl+z");
  sb_robot_expect_problem(robot, "[8, 2]");

  g_file_set_contents(path, "changed by someone else", -1, NULL);
  sb_robot_keys(robot, "ctrl+s");
  sb_robot_expect_text(robot, "The File Has Changed");
  sb_test_remove(folder);
  sb_robot_press(robot, "Save Anyway");
  sb_robot_expect_text(robot, "Not Saved");
  sb_robot_keys(robot, "Escape");
  sb_robot_expect_problem(robot, "[8, 2]");
}

static void test_damaged_draft(SbRobot *robot)
{
  g_autofree char *draft = sb_drafts_path(&sb_tree_topic);
  g_file_set_contents(draft, "[Spielbaum]\nformat=1\ntopic=tree\nproblem=[[3, ", -1, NULL);
  sb_robot_reopen(robot);
  sb_robot_expect_text(robot, "was set aside as");
  sb_robot_keys(robot, "Escape");

  g_autofree char *folder = sb_robot_scratch_path("spielbaum/damaged");
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  g_autofree char *aside = g_build_filename(folder, g_dir_read_name(files), NULL);
  g_autofree char *text = read_file(aside);
  sb_assert_contains(text, "problem=[[3, ");
}

static void type_into(SbRobot *robot, GType field, const char *text)
{
  sb_robot_click_widget(robot, sb_robot_find_type(field));
  sb_robot_keys(robot, "ctrl+a");
  sb_robot_type(robot, text);
}

static void test_field_without_enter(SbRobot *robot)
{
  sb_robot_open(robot, "a.spielbaum", KNAPSACK);
  type_into(robot, GTK_TYPE_ENTRY, "17");
  sb_robot_keys(robot, "ctrl+s");
  sb_robot_expect_file(robot, "a.spielbaum", "capacity: 17");
  sb_robot_type(robot, "5");
  sb_robot_reopen(robot);
  sb_robot_expect_problem(robot, "4 100\ncapacity: 175");
}

static void test_number_in_a_popover(SbRobot *robot)
{
  sb_robot_open(robot, "a.spielbaum", HEAD "topic=tree\nproblem=[[1]~2]\n");
  sb_robot_press(robot, "Alpha-Beta");
  type_into(robot, GTK_TYPE_SPIN_BUTTON, "1");
  sb_robot_keys(robot, "ctrl+s");
  sb_robot_expect_file(robot, "a.spielbaum", "\ndepth=1");
  sb_robot_keys(robot, "Escape");
}

static void test_unreadable_field(SbRobot *robot)
{
  sb_robot_open(robot, "a.spielbaum", KNAPSACK);
  type_into(robot, GTK_TYPE_ENTRY, "lots");
  sb_robot_keys(robot, "ctrl+s");
  sb_robot_expect_text(robot, "Your Input Cannot Be Read");
  sb_robot_press(robot, "Save Anyway");
  sb_robot_expect_text(robot, "Saved as");
  sb_robot_reopen(robot);
  sb_robot_expect_text(robot, "“lots”");
  g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(sb_robot_find_type(GTK_TYPE_ENTRY))), ==,
                  "lots");
}

static void test_half_typed_notation(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, "[1, 2]", "");
  sb_robot_keys(robot, "ctrl+1");
  type_into(robot, GTK_TYPE_TEXT_VIEW, "[[3, 5],\n [2, ");
  sb_robot_keys(robot, "ctrl+2");
  sb_robot_reopen(robot);
  sb_robot_keys(robot, "ctrl+1");
  sb_robot_expect_text(robot, "Line 2");
  sb_robot_click_widget(robot, sb_robot_find_type(GTK_TYPE_TEXT_VIEW));
  sb_robot_keys(robot, "ctrl+End");
  sb_robot_type(robot, "9]]");
  sb_robot_expect_problem(robot, "[[3, 5], [2, 9]]");
}

/* Each edit of it takes the worker a good while. The cursor is left on the root. */
static void open_large_tree(SbRobot *robot)
{
  g_autofree char *tree = sb_test_uniform_tree(6, 8);
  g_autofree char *text = g_strconcat(HEAD "topic=tree\nproblem=", tree, "\n", NULL);
  sb_robot_open(robot, "large.spielbaum", text);
  sb_robot_keys(robot, "ctrl+1");
  sb_robot_keys(robot, "Down");
  robot->is_hasty = TRUE;
}

#define EDITS "--delay 1 p p p p p p p p p"

static void test_save_then_quit(SbRobot *robot)
{
  open_large_tree(robot);
  sb_robot_keys(robot, EDITS " ctrl+s ctrl+q");
  sb_robot_expect_closed(robot);
  sb_robot_expect_file(robot, "large.spielbaum", "problem=min[");
}

static void test_save_then_another_tab(SbRobot *robot)
{
  open_large_tree(robot);
  sb_robot_keys(robot, EDITS " ctrl+s alt+3");
  sb_robot_expect_file(robot, "large.spielbaum", "problem=min[");
  g_assert_null(sb_robot_find_type(GTK_TYPE_FILE_CHOOSER_DIALOG));
}

static SbDocument *work_for_ever(const SbDocument *before G_GNUC_UNUSED,
                                 gpointer data G_GNUC_UNUSED, SbChanging *changing, GError **error)
{
  while (sb_progress_report(changing->reading.progress, 0.5, error))
    g_usleep(1000);
  return NULL;
}

static void start_endless_work(SbRobot *robot)
{
  sb_robot_open(robot, "a.spielbaum", HEAD "topic=knight\nproblem=5\n");
  sb_robot_keys(robot, "ctrl+2");
  robot->is_hasty = TRUE;
  sb_session_change(sb_robot_session(robot), (SbChange){.apply = work_for_ever});
}

static void test_save_outlasts_cancel(SbRobot *robot)
{
  start_endless_work(robot);
  sb_robot_keys(robot, "ctrl+s sleep 0.3 key Escape");
  sb_robot_expect_text(robot, "Saved as");
}

static void test_close_without_waiting(SbRobot *robot)
{
  start_endless_work(robot);
  sb_robot_keys(robot, "ctrl+s ctrl+q");
  sb_robot_press(robot, "Close Now");
  sb_robot_expect_closed(robot);
  sb_robot_expect_file(robot, "a.spielbaum", "[Practice]");
}

static void test_second_instance(SbRobot *robot)
{
  g_free(sb_robot_write_file("spielbaum/drafts/2/nim.spielbaum",
                             HEAD "topic=nim\nproblem=7 7 1\n\n[Draft]\nmodified=true\n"));
  g_free(sb_robot_write_file("spielbaum/drafts/2/worksheet.ini",
                             "[Worksheet]\nformat=1\ntitle=Resit\n"));
  g_autofree char *left_by_a_kill = sb_robot_write_file("spielbaum/drafts/1/.spielbaum-AbC123", "");
  sb_robot_reopen(robot);
  sb_robot_press(robot, "Show");
  sb_robot_click_widget(robot, sb_robot_find("Nim 2"));
  sb_robot_expect_problem(robot, "7 7 1");
  g_assert_false(g_file_test(left_by_a_kill, G_FILE_TEST_EXISTS));

  sb_robot_press(robot, "Recent Files");
  sb_robot_click_widget(robot, sb_robot_find("Exam 2"));
  sb_robot_expect_file(robot, "spielbaum/drafts/1/worksheet.ini", "title=Resit");
  sb_robot_keys(robot, "Escape");
}

static void test_shelved_work_keeps_its_name(SbRobot *robot)
{
  g_autoptr(SbDocument) document = sb_test_document(&sb_tree_topic, "[4, 2]", "");
  g_autofree char *text = sb_document_write(document);
  sb_robot_open(robot, "Baum 1.spielbaum", text);
  sb_robot_keys(robot, "ctrl+1 g");
  sb_robot_open(robot, "Baum 1.spielbaum", NULL);
  sb_robot_expect_text(robot, "kept under Recent Files");
  sb_robot_press(robot, "Recent Files");
  sb_robot_expect_text(robot, "Baum 1 2");
  sb_robot_keys(robot, "Escape");
}

static void test_a_wrong_try_opens_in_practice(SbRobot *robot)
{
  sb_robot_load(robot, &sb_tree_topic, "[[4, 2], [1, 3]]", "");
  sb_robot_keys(robot, "ctrl+3 7 Return ctrl+2");
  g_autofree char *text = sb_document_write(sb_session_document(sb_robot_session(robot)));
  sb_robot_open(robot, "tried.spielbaum", text);
  g_assert_cmpint(sb_session_view(sb_robot_session(robot))->mode, ==, SB_MODE_PRACTISE);
}

static void test_draft_of_format_1(SbRobot *robot)
{
  sb_robot_keys(robot, "alt+1");
  sb_robot_reopen(robot);
  g_autofree char *draft = sb_test_read_sample("draft-1.spielbaum");
  g_free(sb_robot_write_file("spielbaum/drafts/1/nim.spielbaum", draft));
  sb_robot_keys(robot, "alt+3");
  sb_robot_expect_problem(robot, "11 14 9\nmoves: A-10 B-6");
  const SbView *view = sb_session_view(sb_robot_session(robot));
  g_assert_cmpint(view->mode, ==, SB_MODE_PRACTISE);
  g_assert_true(sb_value_is(view->marking->last->entry, sb_value_number(5)));
}

static void test_settings_of_format_1(SbRobot *robot G_GNUC_UNUSED)
{
  g_autofree char *sample = sb_test_read_sample("settings-1.ini");
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_assert_true(g_key_file_load_from_data(file, sample, (gsize)-1, G_KEY_FILE_NONE, NULL));
  g_auto(GStrv) keys = g_key_file_get_keys(file, "Spielbaum", NULL, NULL);
  g_assert_cmpuint(g_strv_length(keys), ==, 6);
  for (char **key = keys; *key != NULL; key++) {
    g_autofree char *text = g_key_file_get_value(file, "Spielbaum", *key, NULL);
    g_autoptr(GVariant) present = g_settings_get_value(sb_settings_get(), *key);
    g_autoptr(GVariant) stored =
        g_variant_parse(g_variant_get_type(present), text, NULL, NULL, NULL);
    g_assert_nonnull(stored);
  }
}

static void add_tests(void)
{
  sb_robot_add("/keeping/nothing-is-lost", test_nothing_is_lost);
  sb_robot_add("/keeping/damaged-draft", test_damaged_draft);
  sb_robot_add("/keeping/field-without-enter", test_field_without_enter);
  sb_robot_add("/keeping/number-in-a-popover", test_number_in_a_popover);
  sb_robot_add("/keeping/unreadable-field", test_unreadable_field);
  sb_robot_add("/keeping/half-typed-notation", test_half_typed_notation);
  sb_robot_add("/keeping/save-then-quit", test_save_then_quit);
  sb_robot_add("/keeping/save-then-another-tab", test_save_then_another_tab);
  sb_robot_add("/keeping/save-outlasts-cancel", test_save_outlasts_cancel);
  sb_robot_add("/keeping/close-without-waiting", test_close_without_waiting);
  sb_robot_add("/keeping/second-instance", test_second_instance);
  sb_robot_add("/keeping/shelved-work-keeps-its-name", test_shelved_work_keeps_its_name);
  sb_robot_add("/keeping/a-wrong-try-opens-in-practice", test_a_wrong_try_opens_in_practice);
  sb_robot_add("/keeping/draft-of-format-1", test_draft_of_format_1);
  sb_robot_add("/keeping/settings-of-format-1", test_settings_of_format_1);
}

int main(int argc, char **argv)
{
  return sb_robot_main(argc, argv, SB_LANGUAGE_ENGLISH, add_tests);
}
