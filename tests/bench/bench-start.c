/* Starts itself, in turn as the product and as an empty libadwaita window of the same size, and
 * times each from the spawn to the end of its first frame. */
#include "sb-application.h"
#include "sb-bench.h"
#include "sb-i18n.h"

#include <unistd.h>

#define ROUNDS 31

static void on_painted(void)
{
  printf("%" G_GINT64_FORMAT "\n", g_get_monotonic_time());
  fflush(stdout);
  _exit(0);
}

static void on_realized(GtkWidget *window)
{
  g_signal_connect_after(gtk_widget_get_frame_clock(window), "after-paint", on_painted, NULL);
}

static void on_window_added(GtkApplication *application G_GNUC_UNUSED, GtkWindow *window)
{
  g_signal_connect_after(window, "realize", G_CALLBACK(on_realized), NULL);
}

static void open_empty_window(GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new(application);
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), adw_header_bar_new());
  gtk_window_set_default_size(GTK_WINDOW(window), 1280, 800);
  gtk_window_present(GTK_WINDOW(window));
}

static int run_as(const char *role)
{
  sb_language_init(SB_LANGUAGE_ENGLISH);
  gboolean empty = g_str_equal(role, "empty");
  g_autoptr(AdwApplication) application =
      empty ? adw_application_new("org.spielbaum.Empty", 0) : ADW_APPLICATION(sb_application_new());
  if (empty)
    g_signal_connect(application, "activate", G_CALLBACK(open_empty_window), NULL);
  g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
  return g_application_run(G_APPLICATION(application), 0, NULL);
}

static double time_start(const char *program, const char *role)
{
  double start = sb_bench_now_ms();
  g_autoptr(GSubprocess) child =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, role, NULL);
  g_autofree char *out = NULL;
  g_subprocess_communicate_utf8(child, NULL, NULL, &out, NULL, NULL);
  g_assert_true(g_subprocess_get_successful(child));
  return g_ascii_strtod(out, NULL) / 1000 - start;
}

int main(int argc, char **argv)
{
  if (argc == 2)
    return run_as(argv[1]);

  g_autofree char *home = g_dir_make_tmp("spielbaum-XXXXXX", NULL);
  g_setenv("XDG_CONFIG_HOME", home, TRUE);
  g_setenv("XDG_DATA_HOME", home, TRUE);
  double empty[ROUNDS];
  double product[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    empty[round] = time_start(argv[0], "empty");
    product[round] = time_start(argv[0], "product");
  }
  sb_test_remove(home);
  double baseline = sb_bench_median(empty, ROUNDS);
  double ours = sb_bench_median(product, ROUNDS);
  sb_bench_report("first frame of a window with only a header bar", baseline, "ms", 0);
  sb_bench_report("first frame of Spielbaum", ours, "ms", 0);
  sb_bench_report("ratio", ours / baseline, "×", 1.25);
  return sb_bench_status();
}
