/* What each topic shows and says, compared with tests/data/golden. These files prove nothing right;
 * they make every change visible. With SB_RENEW_GOLDEN=1 they are written anew, to be read as a
 * diff. */
#include "sb-editing.h"
#include "sb-exercise.h"
#include "sb-feedback.h"
#include "sb-test.h"
#include "sb-topics.h"
#include "sb-transcript.h"
#include "sb-view.h"

#define STEPS_OF_FIRST_EXAMPLE 6
#define STEPS_OF_OTHERS 2

static SbView *view_of(const SbDocument *document, SbMode mode)
{
  SbView *view = sb_view_new(document, mode);
  g_assert_true(sb_view_compute(view, NULL, NULL));
  return view;
}

static const SbInteraction on_screen = {.on_screen = TRUE};

static void tell_moment(GString *out, const SbMoment *moment, const SbInteraction *interaction)
{
  SbScene scene = sb_moment_scene(moment, interaction);
  sb_transcribe_scene(out, &scene);
  g_autoptr(SbExplanation) words = sb_moment_explain(moment, interaction);
  sb_transcribe_explanation(out, words);
}

static SbMoment moment_at(SbView *view, guint64 position)
{
  sb_view_seek(view, position);
  return sb_view_moment(view, position);
}

static void tell_pointed_at(GString *out, SbView *view, guint64 position)
{
  SbMoment moment = moment_at(view, position);
  SbScene scene = sb_moment_scene(&moment, &on_screen);
  gboolean has_node = scene.tree.shape != NULL && scene.tree.shape->n_nodes > 1;
  if (!has_node && scene.n_grids == 0)
    return;
  SbInteraction pointing = on_screen;
  pointing.focus = pointing.hover =
      has_node ? SB_NODE(1) : sb_grid_cell(scene.grids, 0, scene.grids->columns / 2);
  g_autofree char *name = sb_moment_describe(&moment, &pointing, pointing.focus);
  g_string_append_printf(out, "pointing at “%s”\n", name != NULL ? name : "");
  tell_moment(out, &moment, &pointing);
}

static void tell_editing(GString *out, const SbDocument *document)
{
  g_autoptr(SbView) view = view_of(document, SB_MODE_EDIT);
  SbMoment moment = moment_at(view, 0);
  g_string_append(out, "edit\n");
  /* The tree's editor has words of its own. */
  if (document->problem->topic->editing == NULL) {
    SbScene scene = sb_moment_scene(&moment, &on_screen);
    sb_transcribe_scene(out, &scene);
    return;
  }
  tell_moment(out, &moment, &on_screen);
  tell_pointed_at(out, view, 0);
}

static void tell_watching(GString *out, const SbDocument *document, guint n_steps)
{
  g_autoptr(SbView) view = view_of(document, SB_MODE_WATCH);
  if (view->fault != NULL) {
    g_string_append_printf(out, "not solved: %s\n", view->fault->message);
    return;
  }
  guint64 last = sb_trace_last_position(view->solution->trace);
  gboolean is_thorough = n_steps > STEPS_OF_OTHERS;
  for (guint i = is_thorough ? 0 : 1; i <= n_steps; i++) {
    SbMoment moment = moment_at(view, last * i / n_steps);
    g_string_append_printf(out, "step %s of %s\n", SB_COUNT(moment.step), SB_COUNT(last));
    tell_moment(out, &moment, &on_screen);
  }
  if (is_thorough)
    tell_pointed_at(out, view, last / 2);
}

static void tell_words(GString *out, SbExplanation *words)
{
  sb_transcribe_explanation(out, words);
  sb_explanation_free(words);
}

/* The key, and what is said when the first and the last answer are left out. */
static void tell_practice(GString *out, const SbDocument *document)
{
  g_autoptr(SbView) guided = view_of(document, SB_MODE_PRACTISE);
  if (guided->fault != NULL) {
    g_string_append_printf(out, "not practised: %s\n", guided->fault->message);
    return;
  }
  const SbMarking *marking = guided->marking;
  for (guint i = 0; i < marking->blank->parts->len; i++) {
    const SbBlankPart *part = sb_blank_part(marking->blank, i);
    g_string_append_printf(out, "part: %s, %u points\n", part->title, part->points);
    sb_transcribe_explanation(out, part->task);
  }
  if (marking->next == NULL)
    return;
  tell_words(out, sb_feedback_question(marking, marking->open));
  tell_words(out, sb_feedback_hint(marking));

  g_autoptr(SbDocument) solved = sb_test_with_model_answers(document);
  g_autoptr(SbView) key = view_of(solved, SB_MODE_PRACTISE);
  SbMoment moment = moment_at(key, 0);
  SbScene scene = sb_moment_scene(&moment, &on_screen);
  g_string_append(out, "key\n");
  sb_transcribe_scene(out, &scene);

  g_autoptr(SbMarking) empty = sb_test_mark(document);
  g_string_append(out, "left empty\n");
  tell_words(out, sb_feedback_on_field(empty, &g_array_index(empty->fields, SbField, 0)));
  tell_words(out, sb_feedback_on_field(
                      empty, &g_array_index(empty->fields, SbField, empty->fields->len - 1)));
}

static void tell_choices(GString *out, const SbTopic *topic, guint index)
{
  const SbOption *option = &topic->options[index];
  SbOptions usual = sb_options_default(topic->options);
  sb_options_apply_preset(&usual, sb_practice_generator(topic, 1)->difficulties);
  for (gint32 value = 0; sb_test_option_allows(&usual, index, value); value++) {
    if (value == option->fallback)
      continue;
    SbExercise exercise = {topic, usual, 1, .generator = 1};
    sb_options_put(&exercise.options, index, value);
    g_autofree char *choice = sb_options_get_text(&exercise.options, index);
    g_string_append_printf(out, "\n== %s=%s\n", option->key, choice);
    g_autoptr(SbDocument) document = sb_exercise_generate(&exercise, NULL, NULL);
    if (option->group == SB_GROUP_PRACTICE)
      tell_practice(out, document);
    else
      tell_watching(out, document, STEPS_OF_OTHERS);
  }
}

static GString *tell_topic(const SbTopic *topic)
{
  GString *out = g_string_new(NULL);
  for (const SbExample *example = topic->examples; example->title != NULL; example++) {
    g_autoptr(SbDocument) document = sb_document_from_example(topic, example, NULL);
    gboolean is_first = example == topic->examples;
    g_string_append_printf(out, "%s== %s\n", is_first ? "" : "\n", example->title);
    if (is_first)
      tell_editing(out, document);
    tell_watching(out, document, is_first ? STEPS_OF_FIRST_EXAMPLE : STEPS_OF_OTHERS);
    if (is_first)
      tell_practice(out, document);
  }
  for (guint i = 0; topic->options[i].key != NULL; i++) {
    if (topic->options[i].kind != SB_OPTION_NUMBER &&
        (topic->options[i].group & (SB_GROUPS_POSING | SB_GROUP_RESULT)))
      tell_choices(out, topic, i);
  }
  return out;
}

static void assert_same_lines(const char *name, const char *found, const char *expected)
{
  g_auto(GStrv) found_lines = g_strsplit(found, "\n", -1);
  g_auto(GStrv) expected_lines = g_strsplit(expected, "\n", -1);
  for (guint i = 0; found_lines[i] != NULL || expected_lines[i] != NULL; i++) {
    if (g_strcmp0(found_lines[i], expected_lines[i]) != 0)
      g_error("%s:%u: “%s” has become “%s”", name, i + 1, expected_lines[i], found_lines[i]);
  }
}

static void compare_with_golden(const char *name, const char *text)
{
  g_assert_null(strstr(text, "(null)"));
  g_autofree char *sample = g_strconcat("golden/", name, ".txt", NULL);
  if (g_getenv("SB_RENEW_GOLDEN") != NULL)
    g_assert_true(g_file_set_contents(g_test_get_filename(G_TEST_DIST, "data", sample, NULL), text,
                                      -1, NULL));
  g_autofree char *golden = sb_test_read_sample(sample);
  assert_same_lines(sample, text, golden);
}

static void test_topic(gconstpointer topic)
{
  g_autoptr(GString) text = tell_topic(topic);
  compare_with_golden(((const SbTopic *)topic)->name, text->str);
}

/* The charts of arrays up to a million take too long here, and are checked in test-arrays. */
static void test_experiments(void)
{
  g_autoptr(GString) out = g_string_new(NULL);
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    g_autoptr(SbDocument) document = sb_document_from_example(*topic, (*topic)->examples, NULL);
    for (const SbExperiment *each = (*topic)->experiments; each != NULL && each->label != NULL;
         each++) {
      /* Those that choose their input measure up to a million keys, which takes too long. */
      if (each->waiting != NULL ||
          (each->options != NULL && g_strv_contains(each->options, "input")))
        continue;
      g_autofree SbReport *report = g_new0(SbReport, 1);
      g_assert_true(each->run(document->problem, &document->options, report, NULL, NULL));
      g_string_append_printf(out, "== %s: %s\n", (*topic)->name, each->label);
      sb_transcribe_report(out, report);
    }
  }
  compare_with_golden("experiments", out->str);
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    g_autofree char *name = g_strconcat("/golden/", (*topic)->name, NULL);
    g_test_add_data_func(name, *topic, test_topic);
  }
  g_test_add_func("/golden/experiments", test_experiments);
  return g_test_run();
}
