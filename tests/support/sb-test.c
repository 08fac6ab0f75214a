#include "sb-test.h"

#include "sb-i18n.h"
#include "sb-process.h"
#include "sb-topics.h"

#include <glib/gstdio.h>
#include <stdlib.h>

void sb_test_init(int *argc, char ***argv)
{
  g_strfreev(sb_process_start(*argv));
  g_test_init(argc, argv, NULL);
  sb_language_init(SB_LANGUAGE_ENGLISH);
}

void sb_test_remove(const char *path)
{
  g_autoptr(GDir) folder =
      g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
  for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
    g_autofree char *inner = g_build_filename(path, name, NULL);
    sb_test_remove(inner);
  }
  g_remove(path);
}

char *sb_test_read_sample(const char *name)
{
  char *text = NULL;
  g_assert_true(
      g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", name, NULL), &text, NULL, NULL));
  return text;
}

SbProblem *sb_test_problem(const SbTopic *topic, const char *text)
{
  g_autoptr(GError) error = NULL;
  SbProblem *problem = sb_problem_read(topic, text, &(SbReading){0}, &error);
  if (problem == NULL)
    g_error("%s: %s", text, error->message);
  return problem;
}

SbOptions sb_test_options(const SbTopic *topic, const char *settings)
{
  g_autoptr(GError) error = NULL;
  SbOptions options = sb_options_default(topic->options);
  sb_options_set_all(&options, settings, &error);
  g_assert_no_error(error);
  return options;
}

SbDocument *sb_test_document(const SbTopic *topic, const char *text, const char *settings)
{
  SbDocument *document = sb_document_new(sb_test_problem(topic, text));
  document->options = sb_test_options(topic, settings);
  return document;
}

SbSolution *sb_test_solve(const SbTopic *topic, const char *text, const char *settings)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SbDocument) document = sb_test_document(topic, text, settings);
  SbSolution *solution =
      sb_solve(document->problem, &document->options, SB_TRACE_BUDGET, NULL, &error);
  g_assert_no_error(error);
  return solution;
}

char *sb_test_json(const SbSolution *solution)
{
  g_autofree char *path = NULL;
  g_close(g_file_open_tmp("spielbaum-XXXXXX", &path, NULL), NULL);
  SbJson json = {.out = g_fopen(path, "wb")};
  solution->problem->topic->write_json(solution, FALSE, &json);
  fclose(json.out);
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_remove(path);
  return text;
}

SbDocument *sb_test_read_document(const char *text)
{
  g_autoptr(GError) error = NULL;
  SbDocument *document =
      sb_document_read(text, sb_topics, &sb_tree_topic, NULL, &(SbReading){0}, &error);
  g_assert_no_error(error);
  return document;
}

char *sb_test_tell(const SbSolution *solution)
{
  GString *told = g_string_new(NULL);
  g_autoptr(SbPlayhead) playhead = sb_playhead_new(solution);
  for (guint64 step = 0; step <= sb_trace_kept(solution->trace); step++) {
    SbMoment moment = sb_playhead_at(playhead, step);
    g_autoptr(SbExplanation) words = sb_moment_explain(&moment, &sb_on_paper);
    g_string_append_printf(told, "%s: %s %s\n", words->title, words->text->str,
                           words->formula != NULL ? words->formula : "");
  }
  return g_string_free(told, FALSE);
}

static SbDocument *hand_in(const SbDocument *document)
{
  SbDocument *exam = sb_document_copy(document);
  exam->style = SB_STYLE_EXAM;
  exam->checked = TRUE;
  return exam;
}

SbDocument *sb_test_answer(const SbDocument *document, const char *entries)
{
  g_autofree char *text = sb_document_write(document);
  g_autofree char *lines = g_strdelimit(g_strdup(entries), " ", '\n');
  g_autofree char *longer = g_strconcat(text, "\n[Exam Answers]\n", lines, "\n", NULL);
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_assert_true(g_key_file_load_from_data(file, longer, (gsize)-1, G_KEY_FILE_NONE, NULL));
  g_autofree char *merged = g_key_file_to_data(file, NULL, NULL);
  return sb_test_read_document(merged);
}

SbMarking *sb_test_mark(const SbDocument *document)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SbDocument) exam = hand_in(document);
  SbMarking *marking = sb_marking_new(exam, NULL, &error);
  g_assert_no_error(error);
  return marking;
}

SbDocument *sb_test_with_model_answers(const SbDocument *document)
{
  g_autoptr(SbDocument) exam = hand_in(document);
  g_autoptr(SbMarking) marking = sb_test_mark(exam);
  return sb_document_with_answers(exam, sb_marking_model_answers(marking));
}

SbExercise sb_test_exercise(const SbTopic *topic, guint generator, const char *settings,
                            guint64 seed)
{
  SbExercise exercise = {topic, sb_exercise_usual_options(topic, generator), seed,
                         .generator = generator};
  g_autoptr(GError) error = NULL;
  sb_options_set_all(&exercise.options, settings, &error);
  g_assert_no_error(error);
  return exercise;
}

SbDocument *sb_test_generate(SbExercise exercise)
{
  g_autoptr(GError) error = NULL;
  SbDocument *document = sb_exercise_generate(&exercise, NULL, &error);
  g_assert_no_error(error);
  return document;
}

static gboolean one_in(SbRandom *random, gint32 chances)
{
  return sb_random_between(random, 1, chances) == 1;
}

static void write_random(GString *out, SbRandom *random, guint depth, SbTestFlavour flavour)
{
  static const char *const names[] = {
      "A:", "\"far side\":", "\"a_b & <c> \\\"q\\\"\":", "Größe:", "max:"};
  static const char *const odd_values[] = {"inf", "-inf", "3.99", "-0.5"};
  gboolean decorated = flavour == SB_TEST_DECORATED;
  if (decorated && one_in(random, 6))
    g_string_append(out, names[sb_random_between(random, 0, G_N_ELEMENTS(names) - 1)]);
  if (depth == 0 || (out->len > 0 && one_in(random, 6))) {
    if (decorated && one_in(random, 6))
      g_string_append(out, odd_values[sb_random_between(random, 0, G_N_ELEMENTS(odd_values) - 1)]);
    else
      g_string_append_printf(out, "%d", sb_random_between(random, -4, 5));
    return;
  }
  if (decorated && one_in(random, 8))
    g_string_append(out, one_in(random, 2) ? "min" : "max");
  g_string_append_c(out, '[');
  for (gint32 left = sb_random_between(random, 1, 4); left > 0; left--) {
    write_random(out, random, depth - 1, flavour);
    g_string_append(out, left > 1 ? ", " : "]");
  }
}

char *sb_test_random_tree(SbRandom *random, guint depth, SbTestFlavour flavour)
{
  GString *out = g_string_new(NULL);
  write_random(out, random, depth, flavour);
  return g_string_free(out, FALSE);
}

static void write_uniform(GString *out, SbRandom *random, guint depth, guint branching)
{
  if (depth == 0) {
    g_string_append(out, sb_number_write(sb_random_between(random, -99, 99)).text);
    return;
  }
  for (guint i = 0; i < branching; i++) {
    g_string_append(out, i == 0 ? "[" : ", ");
    write_uniform(out, random, depth - 1, branching);
  }
  g_string_append_c(out, ']');
}

char *sb_test_uniform_tree(guint depth, guint branching)
{
  GString *out = g_string_new(NULL);
  write_uniform(out, &(SbRandom){depth}, depth, branching);
  return g_string_free(out, FALSE);
}

char *sb_test_convention(guint number)
{
  static const char *const values[] = {"soft", "own-bound", "hard"};
  return g_strdup_printf("root=%s cut=%s direction=%s values=%s", number & 1 ? "min" : "max",
                         number & 2 ? "strict" : "equal", number & 4 ? "rtl" : "ltr",
                         values[number / 8 % 3]);
}

gboolean sb_test_option_allows(const SbOptions *options, guint index, gint32 value)
{
  const SbOption *option = &options->table[index];
  if (option->kind == SB_OPTION_NUMBER)
    return value == option->fallback || (value >= option->min && value <= option->max);
  gint32 count = option->kind == SB_OPTION_FLAG ? 2 : 0;
  while (option->kind != SB_OPTION_FLAG && option->choices[count].key != NULL)
    count++;
  return value >= 0 && value < count;
}
