/* Uses the real window, and watches how long its main thread goes without looking for input. */
#include "sb-bench.h"
#include "sb-exam-file.h"
#include "sb-robot.h"
#include "sb-test-exam.h"
#include "sb-topics.h"

#define TARGET_MS 100

static double woke_at;
static double longest_hold;
static double painted_at;

static gint watched_poll(GPollFD *fds, guint count, gint timeout)
{
  double hold = sb_bench_now_ms() - woke_at;
  longest_hold = MAX(longest_hold, hold);
  gint ready = g_poll(fds, count, timeout);
  woke_at = sb_bench_now_ms();
  return ready;
}

static void on_painted(void)
{
  painted_at = sb_bench_now_ms();
}

static void time_tabs(SbRobot *robot)
{
  double slowest = 0;
  const char *name = NULL;
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(robot->window));
  gulong handler = g_signal_connect_after(clock, "after-paint", on_painted, NULL);
  for (const SbTopic *const *topic = sb_topics + 1; *topic != NULL; topic++) {
    sb_robot_settle(robot);
    double start = sb_bench_now_ms();
    gtk_widget_activate_action(GTK_WIDGET(robot->window), "win.topic", "s", (*topic)->name);
    while (painted_at < start)
      g_main_context_iteration(NULL, TRUE);
    g_test_message("%s: %.0f ms", (*topic)->name, painted_at - start);
    if (painted_at - start > slowest) {
      slowest = painted_at - start;
      name = (*topic)->name;
    }
  }
  g_signal_handler_disconnect(clock, handler);
  g_autofree char *what = g_strdup_printf("slowest first frame of a topic (%s)", name);
  sb_bench_report(what, slowest, "ms", TARGET_MS);
}

typedef struct {
  SbRobot *robot;
  double longest;
  char culprit[80];
} Watch;

static void note(Watch *watch, const char *deed)
{
  if (longest_hold > TARGET_MS)
    printf("  %s: %.0f ms\n", deed, longest_hold);
  if (longest_hold > watch->longest) {
    watch->longest = longest_hold;
    g_strlcpy(watch->culprit, deed, sizeof watch->culprit);
  }
  longest_hold = 0;
}

static Watch start_watching(SbRobot *robot)
{
  woke_at = sb_bench_now_ms();
  longest_hold = 0;
  return (Watch){robot};
}

static void report(const Watch *watch, const char *name)
{
  g_autofree char *what = g_strdup_printf("%s: longest hold (%s)", name, watch->culprit);
  sb_bench_report(what, watch->longest, "ms", TARGET_MS);
}

static void press(Watch *watch, const char *keys)
{
  g_auto(GStrv) names = g_strsplit(keys, " ", -1);
  for (char **name = names; *name != NULL; name++) {
    sb_robot_keys(watch->robot, *name);
    note(watch, *name);
  }
}

static void act(Watch *watch, const char *group, const char *key)
{
  g_autofree char *action = g_strconcat(group, key, NULL);
  gtk_widget_activate_action(GTK_WIDGET(sb_window_workspace(watch->robot->window)), action, NULL);
  sb_robot_settle(watch->robot);
  note(watch, action);
}

static void point_and_click(Watch *watch)
{
  sb_robot_click(watch->robot, (SbPoint){450, 300}, GDK_BUTTON_PRIMARY);
  note(watch, "a click");
}

static void open_dialog(Watch *watch, const char *action)
{
  act(watch, "", action);
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = g_list_model_get_n_items(windows); i > 0; i--) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i - 1);
    if (window != GTK_WINDOW(watch->robot->window))
      gtk_window_close(window);
  }
  sb_robot_settle(watch->robot);
  note(watch, "closing a dialog");
}

static void use(Watch *watch, const SbTopic *topic)
{
  press(watch, "ctrl+2 Right End Left ctrl+plus ctrl+0 Home space space");
  for (const SbLandmark *each = topic->landmarks; each != NULL && each->key != NULL; each++)
    act(watch, "jump.", each->key);
  point_and_click(watch);
  open_dialog(watch, "win.export");
  open_dialog(watch, "win.slides");
  press(watch, "ctrl+3 1 Return question ctrl+Return ctrl+1 Down ctrl+c 7 Return ctrl+s ctrl+z");
  for (const SbTransform *each = topic->transforms; each != NULL && each->key != NULL; each++) {
    act(watch, "problem.", each->key);
    sb_page_set_turn_to(sb_window_pages(watch->robot->window), topic);
    press(watch, "ctrl+z");
  }
  act(watch, "work.", "notation");
  press(watch, "Escape");
}

static GString *repeat(const char *start, const char *piece, guint count, const char *end)
{
  GString *text = g_string_new(start);
  for (guint i = 0; i < count; i++)
    g_string_append(text, piece);
  return g_string_append(text, end);
}

static GString *numbers(const char *start, guint rows, guint columns, gint32 highest)
{
  SbRandom random = {1};
  GString *text = g_string_new(start);
  for (guint i = 1; i <= rows * columns; i++)
    g_string_append_printf(text, "%d%c", sb_random_between(&random, 1, highest),
                           i % columns == 0 ? '\n' : ' ');
  return text;
}

static GString *uniform_tree(guint depth, guint branching)
{
  g_autofree char *text = sb_test_uniform_tree(depth, branching);
  return g_string_new(text);
}

static GString *open_maze(guint side)
{
  g_autofree char *row = g_strnfill(side + 1, '.');
  row[side] = '\n';
  GString *text = repeat("", row, side, "");
  text->str[0] = 'S';
  text->str[text->len - 2] = 'G';
  return text;
}

/* Takes the text. */
static void time_input(SbRobot *robot, const char *name, const SbTopic *topic, GString *text)
{
  g_autoptr(SbDocument) document = sb_test_document(topic, text->str, "");
  g_autofree char *stored = sb_document_write(document);
  g_autofree char *file = g_strconcat(name, ".spielbaum", NULL);
  g_free(sb_robot_write_file(file, stored));
  g_string_free(text, TRUE);

  Watch watch = start_watching(robot);
  sb_robot_open(robot, file, NULL);
  while (sb_session_topic(sb_robot_session(robot)) != topic)
    sb_robot_settle(robot);
  sb_robot_settle(robot);
  note(&watch, "opening");
  use(&watch, topic);
  report(&watch, name);
}

static void time_trees(SbRobot *robot)
{
  g_autofree char *closing = g_strnfill(999, ']');
  time_input(robot, "a million leaves", &sb_tree_topic, uniform_tree(6, 10));
  time_input(robot, "the largest tree to practise on", &sb_tree_topic, uniform_tree(7, 3));
  time_input(robot, "a million children", &sb_tree_topic, repeat("[", "1, ", 999999, "2]"));
  time_input(robot, "depth 1000", &sb_tree_topic,
             g_string_append(repeat("", "[1, ", 999, "2"), closing));
}

static void time_arrays(SbRobot *robot)
{
  static const char *const names[] = {"mergesort", "heapsort", "quicksort", "heap", "search"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    time_input(robot, names[i], sb_topics_find(names[i]), numbers("", 1, 1000000, 1000000));
  time_input(robot, "compare", sb_topics_find("compare"), numbers("", 1, 1000, 1000));
}

static void time_boards(SbRobot *robot)
{
  time_input(robot, "tictactoe", &sb_tictactoe_topic, repeat("", ".....\n", 5, ""));
  time_input(robot, "connect4", &sb_connect4_topic, repeat("", "44435345322566\n", 100000, ""));
  time_input(robot, "nim", &sb_nim_topic, numbers("", 1, 16, 63));
  time_input(robot, "queens", &sb_queens_topic, g_string_new("16"));
  time_input(robot, "maze", &sb_maze_topic, open_maze(500));
  time_input(robot, "knight", &sb_knight_topic, g_string_new("50x50"));
  time_input(robot, "knapsack", &sb_knapsack_topic, numbers("capacity: 5000\n", 1000, 2, 100));
}

static void time_dialogs(SbRobot *robot)
{
  static const char *const actions[] = {"win.export",    "win.slides",   "win.worksheet",
                                        "win.mock-exam", "win.progress", "app.shortcuts",
                                        "app.about"};
  Watch watch = start_watching(robot);
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    open_dialog(&watch, actions[i]);
  press(&watch, "ctrl+l ctrl+l ctrl+n ctrl+1 F11 Escape");
  report(&watch, "dialogs");
}

static void time_marking(SbRobot *robot)
{
  g_autoptr(SbExam) exam = sb_test_exam("tree nim search heapsort ?", "", 1);
  sb_exam_set_count(exam, SB_VARIANTS_NUMBERED, SB_MAX_VARIANTS);
  g_autofree char *text = sb_test_marked_exam(exam);
  g_free(sb_robot_write_file("exam.spielbaum", text));

  Watch watch = start_watching(robot);
  sb_robot_open(robot, "exam.spielbaum", NULL);
  sb_robot_expect_text(robot, "Variant 1, exercise 1");
  note(&watch, "opening the marks");
  sb_robot_press(robot, "Next Page");
  note(&watch, "turning the page");
  sb_robot_press(robot, "Variant 37, exercise 5");
  press(&watch, "2 Return o k Escape");
  press(&watch, "Escape");
  report(&watch, "marking 200 learners");
}

static void time_composing(SbRobot *robot)
{
  g_autoptr(GString) topics = repeat("?", " tree", SB_MAX_EXAM_ITEMS - 1, "");
  g_autoptr(SbExam) exam = sb_test_exam(topics->str, "", 1);
  g_autofree char *text = sb_exam_write(exam);
  g_free(sb_robot_write_file("exam.spielbaum", text));

  Watch watch = start_watching(robot);
  sb_robot_open(robot, "exam.spielbaum", NULL);
  sb_robot_expect_text(robot, "50. Game Tree");
  note(&watch, "opening the exam");
  sb_robot_press(robot, "Move Down");
  sb_robot_expect_text(robot, "1. Game Tree");
  note(&watch, "moving an exercise");
  sb_robot_press(robot, "Print and Hand Out");
  sb_robot_press(robot, "Groups");
  note(&watch, "its paper");
  press(&watch, "Escape");
  report(&watch, "50 exercises");
}

static void add_tests(void)
{
  g_main_context_set_poll_func(NULL, watched_poll);
  sb_robot_add("/window/tabs", time_tabs);
  sb_robot_add("/window/dialogs", time_dialogs);
  sb_robot_add("/window/marking", time_marking);
  sb_robot_add("/window/composing", time_composing);
  sb_robot_add("/window/trees", time_trees);
  sb_robot_add("/window/arrays", time_arrays);
  sb_robot_add("/window/boards", time_boards);
}

int main(int argc, char **argv)
{
  int status = sb_robot_main(argc, argv, SB_LANGUAGE_ENGLISH, add_tests);
  return status != 0 ? status : sb_bench_status();
}
