#include "sb-fuzz.h"
#include "sb-test.h"

static void test_replay(gconstpointer data)
{
  const SbFuzzTarget *target = data;
  g_autofree char *folder =
      g_test_build_filename(G_TEST_DIST, "fuzz", "corpus", target->name, NULL);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  guint taken = 0;
  for (const char *name; (name = g_dir_read_name(files)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_test_message("%s", name);
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    taken += sb_fuzz(target, (const guint8 *)bytes, size);
  }
  g_assert_cmpuint(taken, >, 0);
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  for (const SbFuzzTarget *target = sb_fuzz_targets; target->name != NULL; target++) {
    g_autofree char *name = g_strconcat("/corpus/", target->name, NULL);
    g_test_add_data_func(name, target, test_replay);
  }
  return g_test_run();
}
