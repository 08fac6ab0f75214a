#include "sb-changes.h"
#include "sb-job.h"
#include "sb-queens.h"
#include "sb-test.h"
#include "sb-topics.h"
#include "sb-tree-commands.h"

typedef struct {
  gint running;
  gint freed;
  gint progress_signals;
  gint finished_signals;
} Watch;

static gboolean work_until_cancelled(gpointer data, SbProgress *progress, GError **error)
{
  g_atomic_int_set(&((Watch *)data)->running, TRUE);
  while (sb_progress_report(progress, 0.5, error))
    g_usleep(1000);
  return FALSE;
}

static gboolean work_briefly(gpointer data G_GNUC_UNUSED, SbProgress *progress G_GNUC_UNUSED,
                             GError **error G_GNUC_UNUSED)
{
  g_assert_false(g_main_context_is_owner(NULL));
  return TRUE;
}

static void note_freed(gpointer data)
{
  g_atomic_int_set(&((Watch *)data)->freed, TRUE);
}

static void count(gint *counter)
{
  (*counter)++;
}

static void wait_for(gint *flag)
{
  while (!g_atomic_int_get(flag)) {
    g_main_context_iteration(NULL, FALSE);
    g_usleep(1000);
  }
}

static void settle(SbSession *session)
{
  while (sb_session_is_busy(session))
    g_main_context_iteration(NULL, TRUE);
}

static void assert_tree(SbSession *session, const char *expected)
{
  settle(session);
  g_autofree char *text = sb_problem_to_text(sb_session_document(session)->problem);
  g_assert_cmpstr(text, ==, expected);
}

static void test_job_drops_stale_work(void)
{
  Watch watch = {0};
  g_autoptr(SbJob) job = sb_job_new();
  g_signal_connect_swapped(job, "progress", G_CALLBACK(count), &watch.progress_signals);
  g_signal_connect_swapped(job, "finished", G_CALLBACK(count), &watch.finished_signals);
  sb_job_start(job, work_until_cancelled, &watch, note_freed);
  wait_for(&watch.progress_signals);
  sb_job_start(job, work_briefly, NULL, NULL);
  wait_for(&watch.freed);
  wait_for(&watch.finished_signals);
  g_assert_cmpint(watch.finished_signals, ==, 1);
  g_assert_false(sb_job_is_running(job));
}

static SbDocument *change_forever(const SbDocument *before G_GNUC_UNUSED, gpointer data,
                                  SbChanging *changing, GError **error)
{
  work_until_cancelled(data, changing->reading.progress, error);
  return NULL;
}

static void test_cancel_keeps_the_view(void)
{
  Watch watch = {0};
  g_autoptr(SbSession) session = sb_session_new(&sb_tree_topic, SB_MODE_WATCH);
  sb_session_change(session, sb_change_text("[1, 2]", SB_CHANGE_REPLACE));
  sb_session_change(session,
                    (SbChange){.apply = change_forever, .data = &watch, .free_data = note_freed});
  sb_session_change(session, sb_change_text("[3]", SB_CHANGE_REPLACE));
  wait_for(&watch.running);
  sb_session_cancel(session);
  wait_for(&watch.freed);
  assert_tree(session, "[1, 2]");
}

static void test_finalize_mid_run(void)
{
  Watch watch = {0};
  SbSession *session = sb_session_new(&sb_tree_topic, SB_MODE_WATCH);
  g_object_add_weak_pointer(G_OBJECT(session), (gpointer *)&session);
  sb_session_change(session,
                    (SbChange){.apply = change_forever, .data = &watch, .free_data = note_freed});
  wait_for(&watch.running);
  g_object_unref(session);
  g_assert_null(session);
  wait_for(&watch.freed);
}

/* All of this is asked for before the worker has answered once. */
static void test_commands_wait_their_turn(void)
{
  g_autoptr(SbSession) session = sb_session_new(&sb_tree_topic, SB_MODE_EDIT);
  sb_tree_command_new(session, 2, 2);
  for (int value = 1; value <= 4; value++) {
    sb_tree_command_edit(session, (SbTreeEdit){.kind = SB_TREE_SET_VALUE, .value = value});
    sb_tree_command_tab(session, 1);
  }
  sb_tree_command_reorder(session, -1);
  sb_tree_command_edit(session, (SbTreeEdit){.kind = SB_TREE_DELETE});
  sb_session_undo(session);
  sb_session_set_mode(session, SB_MODE_WATCH);
  sb_session_step(session, 3);
  assert_tree(session, "[[1, 2], [4, 3]]");
  g_assert_cmpuint(sb_playback_position(sb_session_playback(session)), ==, 3);
}

static void test_undo_restores_the_cursor(void)
{
  g_autoptr(SbSession) session = sb_session_new(&sb_tree_topic, SB_MODE_EDIT);
  sb_session_select(session, SB_NODE(1));
  sb_tree_command_edit(session, (SbTreeEdit){.kind = SB_TREE_DELETE});
  sb_session_undo(session);
  settle(session);
  g_assert_true(sb_target_equal(sb_session_focus(session), SB_NODE(1)));
}

/* Such an edit must not cost her the answers, nor add a step to undo. */
static void test_retyping_changes_nothing(void)
{
  g_autoptr(SbSession) tree = sb_session_new(&sb_tree_topic, SB_MODE_EDIT);
  const SbShape *shape = sb_tree_of(sb_session_document(tree)->problem)->shape;
  sb_session_select(tree, SB_NODE(sb_shape_child(shape, sb_shape_child(shape, 0, 0), 0)));
  sb_tree_command_edit(tree, (SbTreeEdit){.kind = SB_TREE_SET_VALUE, .value = 4});
  settle(tree);
  g_assert_false(sb_session_can_undo(tree));
  sb_tree_command_edit(tree, (SbTreeEdit){.kind = SB_TREE_SET_VALUE, .value = 5});
  settle(tree);
  g_assert_true(sb_session_can_undo(tree));

  g_autoptr(SbSession) keys = sb_session_new(&sb_mergesort_topic, SB_MODE_EDIT);
  sb_session_change(keys, sb_change_gesture(&(SbGesture){0, SB_CELL(0), "15"}, SB_CHANGE_EDIT));
  settle(keys);
  g_assert_false(sb_session_can_undo(keys));
  sb_session_change(keys, sb_change_gesture(&(SbGesture){0, SB_CELL(0), "16"}, SB_CHANGE_EDIT));
  settle(keys);
  g_assert_true(sb_session_can_undo(keys));
}

static void test_no_stale_solution(void)
{
  g_autoptr(SbSession) session = sb_session_new(&sb_tree_topic, SB_MODE_WATCH);
  sb_session_step(session, 9);
  sb_session_change(session, sb_change_transform(&sb_tree_topic.transforms[1], NULL, NULL));
  settle(session);
  g_assert_true(sb_session_view(session)->solution->problem ==
                sb_session_document(session)->problem);
  g_assert_cmpuint(sb_playback_position(sb_session_playback(session)), ==, 0);

  sb_session_change(session, sb_change_text("[?]", SB_CHANGE_REWRITE));
  sb_session_change(session, sb_change_text("[1", SB_CHANGE_REWRITE));
  assert_tree(session, "[?]");
  g_assert_null(sb_session_view(session)->solution);
  g_assert_nonnull(sb_session_view(session)->fault);
  g_assert_cmpuint(sb_session_focus(session).id, ==, 1);
}

static void note_tree(guint32 *n_nodes, const SbView *next)
{
  *n_nodes = next->layout->shape->n_nodes;
}

/* The canvas sizes its movement by the announced tree, and a large state tree differs by step. */
static void test_announces_the_tree_that_is_shown(void)
{
  const SbTopic *queens = sb_topics_find("queens");
  g_autoptr(SbSession) session = sb_session_new(queens, SB_MODE_WATCH);
  guint32 announced = 0;
  sb_session_change(session, sb_change_text("8", SB_CHANGE_REWRITE));
  sb_session_step(session, 500);
  settle(session);
  g_signal_connect_swapped(session, "changing", G_CALLBACK(note_tree), &announced);
  sb_session_change(session, sb_change_option(queens, SB_QUEENS_UNIQUE, TRUE));
  settle(session);
  g_assert_cmpuint(announced, >, 1);
  g_assert_cmpuint(announced, ==, sb_session_view(session)->layout->shape->n_nodes);
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/job/drops-stale-work", test_job_drops_stale_work);
  g_test_add_func("/session/cancel-keeps-the-view", test_cancel_keeps_the_view);
  g_test_add_func("/session/finalize-mid-run", test_finalize_mid_run);
  g_test_add_func("/session/commands-wait-their-turn", test_commands_wait_their_turn);
  g_test_add_func("/session/undo-restores-the-cursor", test_undo_restores_the_cursor);
  g_test_add_func("/session/retyping-changes-nothing", test_retyping_changes_nothing);
  g_test_add_func("/session/no-stale-solution", test_no_stale_solution);
  g_test_add_func("/session/announces-the-tree-that-is-shown",
                  test_announces_the_tree_that_is_shown);
  return g_test_run();
}
