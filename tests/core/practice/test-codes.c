/* Printed sheets carry codes, and documents leave out what is usual, so neither what a code stands
 * for nor a default may ever change. Lines are only ever added to the two samples.
 *
 * codes.txt:    code, topic, the options that differ from the defaults, problem
 * defaults.txt: topic, every option with its default */
#include "sb-exercise.h"
#include "sb-test.h"
#include "sb-topics.h"

enum { CODE, TOPIC, SETTINGS, PROBLEM, N_COLUMNS };

static GStrv read_lines(const char *name)
{
  g_autofree char *text = sb_test_read_sample(name);
  return g_strsplit(g_strchomp(text), "\n", -1);
}

static void test_released_codes(void)
{
  g_auto(GStrv) lines = read_lines("codes.txt");
  for (char **line = lines; *line != NULL; line++) {
    g_auto(GStrv) columns = g_strsplit(*line, "\t", N_COLUMNS);
    SbExercise exercise;
    g_assert_true(sb_exercise_from_code(columns[CODE], sb_topics, &exercise, NULL));
    g_assert_cmpstr(exercise.topic->name, ==, columns[TOPIC]);
    g_autoptr(SbDocument) generated = sb_exercise_generate(&exercise, NULL, NULL);
    g_autofree char *problem = g_strcompress(columns[PROBLEM]);
    g_autoptr(SbDocument) expected = sb_test_document(exercise.topic, problem, columns[SETTINGS]);
    g_autofree char *generated_text = sb_document_write_question(generated);
    g_autofree char *expected_text = sb_document_write_question(expected);
    g_assert_cmpstr(generated_text, ==, expected_text);
    g_autofree char *code = sb_exercise_code_of(generated);
    g_assert_cmpstr(code, ==, columns[CODE]);
  }
}

/* A value of −1 stands for any but the default. */
static gboolean is_pinned(const GArray *exercises, const SbTopic *topic, guint index, gint32 value)
{
  for (guint i = 0; i < exercises->len; i++) {
    const SbExercise *exercise = &g_array_index(exercises, SbExercise, i);
    if (exercise->topic != topic)
      continue;
    gint32 pinned = exercise->options.values[index];
    if (value < 0 ? pinned != topic->options[index].fallback : pinned == value)
      return TRUE;
  }
  return FALSE;
}

static void test_every_choice_has_a_code(void)
{
  g_auto(GStrv) lines = read_lines("codes.txt");
  g_autoptr(GArray) exercises = g_array_new(FALSE, FALSE, sizeof(SbExercise));
  for (char **line = lines; *line != NULL; line++) {
    SbExercise exercise;
    (*line)[strcspn(*line, "\t")] = '\0';
    g_assert_true(sb_exercise_from_code(*line, sb_topics, &exercise, NULL));
    g_array_append_val(exercises, exercise);
  }
  g_autoptr(GString) unpinned = g_string_new(NULL);
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    SbOptions options = sb_options_default((*topic)->options);
    for (guint i = 0; options.table[i].key != NULL; i++) {
      const SbOption *option = &options.table[i];
      if (!(option->group & (SB_GROUPS_POSING | SB_GROUP_GENERATOR)))
        continue;
      gboolean pinned = is_pinned(exercises, *topic, i, -1);
      for (gint32 value = 0;
           option->kind != SB_OPTION_NUMBER && sb_test_option_allows(&options, i, value); value++)
        pinned &= is_pinned(exercises, *topic, i, value);
      if (!pinned)
        g_string_append_printf(unpinned, " %s:%s", (*topic)->name, option->key);
    }
  }
  g_assert_cmpstr(unpinned->str, ==, "");
}

static void test_defaults(void)
{
  g_auto(GStrv) lines = read_lines("defaults.txt");
  g_assert_cmpuint(g_strv_length(lines), ==, g_strv_length((char **)sb_topics));
  for (char **line = lines; *line != NULL; line++) {
    g_auto(GStrv) words = g_strsplit_set(*line, "\t ", -1);
    SbOptions options = sb_options_default(sb_topics_find(words[0])->options);
    guint count = 0;
    for (; options.table[count].key != NULL; count++) {
      g_autofree char *value = sb_options_get_text(&options, count);
      g_autofree char *setting = g_strconcat(options.table[count].key, "=", value, NULL);
      if (!g_strv_contains((const char *const *)words, setting))
        g_error("%s: %s is not a released default", words[0], setting);
    }
    g_assert_cmpuint(count, ==, g_strv_length(words) - 1);
  }
}

static void test_ids_are_unique(void)
{
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    g_hash_table_add(ids, GUINT_TO_POINTER(SB_RESERVED_OPTION_ID));
    for (const SbOption *option = (*topic)->options; option->key != NULL; option++) {
      g_assert_true(g_hash_table_add(ids, GUINT_TO_POINTER(option->id)));
      g_autoptr(GHashTable) choice_ids = g_hash_table_new(NULL, NULL);
      for (const SbChoice *each = option->choices; each != NULL && each->key != NULL; each++)
        g_assert_true(g_hash_table_add(choice_ids, GUINT_TO_POINTER(each->id)));
    }
  }
}

/* Mergesort as a later release might have it: forty new options first, and all else reversed. */
static void test_tables_may_change(void)
{
  enum { N_NEW = 40 };
  static const SbChoice methods[] = {
      {3, "natural"}, {2, "merge"}, {1, "top-down"}, {0, "bottom-up"}, {0}};
  const SbOption *released = sb_mergesort_topic.options;
  guint count = sb_options_count(released);
  g_autofree SbOption *table = g_new0(SbOption, N_NEW + count + 1);
  for (guint i = 0; i < N_NEW; i++)
    table[i] = (SbOption){SB_FLAG(100 + i, "new", NULL, SB_GROUP_METHOD, FALSE)};
  for (guint i = 0; i < count; i++) {
    SbOption *option = &table[N_NEW + i];
    *option = released[count - 1 - i];
    if (g_str_equal(option->key, "method")) {
      option->choices = methods;
      option->fallback = 3;
    }
  }
  SbTopic later = sb_mergesort_topic;
  later.options = table;

  static const char *const settings = "method=top-down left-half=smaller task=rows length=5";
  SbExercise exercise = {&sb_mergesort_topic, sb_test_options(&sb_mergesort_topic, settings), 7,
                         .generator = 1};
  g_autofree char *code = sb_exercise_code(&exercise);
  g_assert_true(sb_exercise_from_code(code, (const SbTopic *[]){&later, NULL}, &exercise, NULL));
  SbOptions expected = sb_test_options(&later, settings);
  g_assert_true(sb_options_equal(&exercise.options, &expected));
  g_autofree char *again = sb_exercise_code(&exercise);
  g_assert_cmpstr(again, ==, code);
}

static void test_mistyped_codes(void)
{
  SbExercise exercise = {&sb_tree_topic, sb_test_options(&sb_tree_topic, "lowest=-40 cut=strict"),
                         G_MAXUINT64, 17, .generator = 2};
  g_autofree char *code = sb_exercise_code(&exercise);
  g_autofree char *sloppy =
      g_strdelimit(g_strdelimit(g_ascii_strdown(code, -1), "1", 'l'), "-", ' ');
  SbExercise read;
  g_assert_true(sb_exercise_from_code(sloppy, sb_topics, &read, NULL));
  g_assert_true(sb_options_equal(&read.options, &exercise.options));
  g_assert_cmpuint(read.seed, ==, exercise.seed);
  g_assert_cmpuint(read.variant, ==, 17);

  for (char *digit = code; *digit != '\0'; digit++) {
    char right = *digit;
    *digit = right == '7' ? '8' : '7';
    g_assert_false(sb_exercise_from_code(code, sb_topics, &read, NULL));
    *digit = right;
  }
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/codes/released", test_released_codes);
  g_test_add_func("/codes/every-choice-has-one", test_every_choice_has_a_code);
  g_test_add_func("/codes/defaults", test_defaults);
  g_test_add_func("/codes/ids-are-unique", test_ids_are_unique);
  g_test_add_func("/codes/tables-may-change", test_tables_may_change);
  g_test_add_func("/codes/mistyped", test_mistyped_codes);
  return g_test_run();
}
