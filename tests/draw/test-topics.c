/* What every topic owes to the shared machinery, tried on its examples and on new exercises. */
#include "sb-editing.h"
#include "sb-export.h"
#include "sb-feedback.h"
#include "sb-sheet.h"
#include "sb-test.h"
#include "sb-topics.h"

#define STEPS_LOOKED_AT 12

static void check_round_trip(const SbDocument *document)
{
  g_autofree char *text = sb_document_write(document);
  g_autoptr(SbDocument) read = sb_test_read_document(text);
  g_autofree char *again = sb_document_write(read);
  g_assert_cmpstr(again, ==, text);
}

static void check_playback(const SbDocument *document)
{
  g_autoptr(SbView) view = sb_view_new(document, SB_MODE_WATCH);
  g_assert_true(sb_view_compute(view, NULL, NULL));
  g_assert_no_error(view->fault);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 350, 250);
  SbPen pen = {cairo_create(surface), SB_THEME_DARK};
  guint64 last = sb_trace_last_position(view->solution->trace);
  for (guint64 i = 0; i <= STEPS_LOOKED_AT; i++) {
    sb_view_seek(view, last * i / STEPS_LOOKED_AT);
    SbMoment moment = sb_view_moment(view, last * i / STEPS_LOOKED_AT);
    g_autoptr(SbExplanation) words = sb_moment_explain(&moment, &sb_on_paper);
    g_assert_nonnull(words->title);
    g_assert_true(words->text->len > 0 && g_utf8_validate(words->text->str, -1, NULL));
    SbScene scene = sb_moment_scene(&moment, &sb_on_paper);
    SbFigure figure = sb_figure(&scene, view->layout, (SbRect){0, 0, 350, 250}, NULL);
    sb_figure_paint(&figure, &pen);
  }
  g_assert_cmpint(cairo_status(pen.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(pen.cr);
  cairo_surface_destroy(surface);
}

/* An empty box looks like the others of its row, whatever belongs in it. */
static void check_blank(const SbDocument *document)
{
  g_autoptr(SbPicture) blank = sb_picture_new(document, SB_PICTURE_BLANK, NULL, NULL);
  const GArray *fields = blank->view->marking->fields;
  for (guint i = 0; i < fields->len; i++) {
    gint32 row = 0;
    gint32 column = 0;
    const SbGrid *grid =
        sb_scene_find(&blank->scene, g_array_index(fields, SbField, i).at, &row, &column);
    if (grid != NULL)
      g_assert_cmpint(sb_scene_cell(&blank->scene, grid, row, column).role, ==,
                      sb_scene_cell(&blank->scene, grid, row, 0).role);
  }
}

static void check_marking(const SbDocument *document)
{
  check_blank(document);
  g_autoptr(SbDocument) solved = sb_test_with_model_answers(document);
  g_autoptr(SbMarking) model = sb_test_mark(solved);
  check_round_trip(solved);
  g_assert_null(model->first_mistake);
  g_assert_cmpuint(model->counts[SB_MARK_FOLLOWS], ==, 0);
  for (guint i = 0; i < model->fields->len; i++) {
    const SbField *field = &g_array_index(model->fields, SbField, i);

    if (!field->given)
      continue;
    g_autoptr(SbDocument) lacking = sb_document_with_answers(
        solved, sb_answers_with(solved->answers[SB_STYLE_EXAM], field->at, SB_NO_VALUE));
    g_autoptr(SbMarking) marking = sb_test_mark(lacking);
    g_assert_cmpint(sb_marking_field(marking, field->at)->mark, ==, SB_MARK_MISSING);
    g_autoptr(SbExplanation) words = sb_feedback_on_field(marking, marking->first_mistake);
    g_assert_cmpuint(words->text->len, >, 20);
  }
}

/* Every tool on the first and the last cell, and every button. */
static void check_editing(const SbDocument *document)
{
  const SbTopic *topic = document->problem->topic;
  for (guint tool = 0; topic->editing != NULL && topic->editing->tools[tool].hint != NULL; tool++) {
    SbMoment moment = {document->problem, &document->options};
    SbInteraction interaction = {.tool = tool};
    SbScene scene = sb_moment_scene(&moment, &interaction);
    const SbGrid *grid = scene.grids;
    const SbTarget cells[] = {sb_grid_cell(grid, 0, 0),
                              sb_grid_cell(grid, grid->rows - 1, grid->columns - 1)};
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
      g_autoptr(GError) error = NULL;
      SbGesture gesture = {tool, cells[i], topic->editing->typing != SB_TYPING_NONE ? "1" : NULL};
      g_autoptr(SbDocument) edited = sb_document_with_problem(
          document, topic->editing->edit(document->problem, &document->options, &gesture, &error));
      g_assert_true((edited == NULL) != (error == NULL));
      if (edited != NULL)
        check_round_trip(edited);
    }
  }
}

static void test_examples(gconstpointer data)
{
  const SbTopic *topic = data;
  for (const SbExample *example = topic->examples; example->title != NULL; example++) {
    g_autoptr(SbDocument) document = sb_document_from_example(topic, example, NULL);
    check_round_trip(document);
    check_playback(document);
    check_editing(document);
  }

  const SbExample *first = topic->examples;
  g_autoptr(SbDocument) opened = sb_document_from_example(topic, first, NULL);
  const SbExample *stand_in = topic->practice->stand_in != NULL
                                  ? topic->practice->stand_in(opened->problem, &opened->options)
                                  : NULL;
  g_autoptr(SbDocument) practised =
      sb_document_from_example(topic, stand_in != NULL ? stand_in : first, NULL);
  check_marking(practised);
}

/* Printers leave out the rim of a page. */
static void check_margins(const SbSheet *sheet)
{
  cairo_surface_t *page = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create(page);
  SbRect ink = {0};
  sb_sheet_paint_page(sheet, 0, cr);
  cairo_recording_surface_ink_extents(page, &ink.x, &ink.y, &ink.width, &ink.height);
  g_assert_cmpfloat(ink.x, >, 36);
  g_assert_cmpfloat(ink.x + ink.width, <, SB_A4_WIDTH - 36);
  cairo_destroy(cr);
  cairo_surface_destroy(page);
}

static void check_exercises(const SbTopic *topic, guint generator, const SbOptions *options)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SbExam) exam = sb_exam_new();
  exam->n_variants = 2;
  exam->voice.language = SB_LANGUAGE_GERMAN;
  sb_exam_add(exam, topic, options, NULL);
  sb_exam_seed(exam, 0, generator);
  sb_exam_draw(exam, NULL, &error);
  g_assert_no_error(error);
  for (gboolean solutions = FALSE; solutions <= TRUE; solutions++) {
    g_autoptr(SbSheet) sheet = sb_sheet_new(exam, solutions, SB_ALL_VARIANTS, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(sb_sheet_n_pages(sheet), <=, 6);
    check_margins(sheet);
  }

  g_autoptr(SbDocument) document = sb_exam_document(sb_exam_item(exam, 0), 1);
  SbExercise exercise;
  g_autofree char *code = sb_exercise_code_of(document);
  g_assert_true(sb_exercise_from_code(code, sb_topics, &exercise, NULL));
  g_autoptr(SbDocument) again = sb_exercise_generate(&exercise, NULL, NULL);
  g_autofree char *printed = sb_document_write_question(document);
  g_autofree char *typed = sb_document_write_question(again);
  g_assert_cmpstr(typed, ==, printed);
  check_playback(document);
  check_marking(document);
}

static void test_exercises(gconstpointer data)
{
  const SbTopic *topic = data;
  for (guint i = 0; i < SB_N_DIFFICULTIES; i++) {
    for (guint generator = 1; generator <= SB_NEWEST_GENERATOR; generator++) {
      SbOptions options = sb_exercise_usual_options(topic, generator);
      sb_options_apply_preset(&options, &sb_practice_generator(topic, generator)->difficulties[i]);
      check_exercises(topic, generator, &options);
    }
  }
}

static void test_each_option(gconstpointer data)
{
  const SbTopic *topic = data;
  for (guint i = 0; topic->options[i].key != NULL; i++) {
    const SbOption *option = &topic->options[i];
    SbOptions options = sb_exercise_usual_options(topic, SB_NEWEST_GENERATOR);
    if (option->kind == SB_OPTION_NUMBER || option->group == SB_GROUP_GENERATOR ||
        option->group == SB_GROUP_RESULT || option->group >= SB_GROUP_EDIT)
      continue;
    for (gint32 value = 0; sb_test_option_allows(&options, i, value); value++) {
      sb_options_put(&options, i, value);
      if (value != option->fallback)
        check_exercises(topic, SB_NEWEST_GENERATOR, &options);
    }
  }
}

/* Each of these once could not be printed at all. */
static void test_large_wishes_fit(void)
{
  SbOptions uniform =
      sb_test_exercise(&sb_tree_topic, SB_NEWEST_GENERATOR, "shape=uniform", 0).options;
  check_exercises(&sb_tree_topic, SB_NEWEST_GENERATOR, &uniform);
  SbOptions early = sb_test_exercise(&sb_tictactoe_topic, SB_NEWEST_GENERATOR, "free=4", 0).options;
  check_exercises(&sb_tictactoe_topic, SB_NEWEST_GENERATOR, &early);
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    g_autofree char *examples = g_strdup_printf("/%s/examples", (*topic)->name);
    g_autofree char *exercises = g_strdup_printf("/%s/exercises", (*topic)->name);
    g_autofree char *options = g_strdup_printf("/%s/each-option", (*topic)->name);
    g_test_add_data_func(examples, *topic, test_examples);
    g_test_add_data_func(exercises, *topic, test_exercises);
    g_test_add_data_func(options, *topic, test_each_option);
  }
  g_test_add_func("/large-wishes-fit", test_large_wishes_fit);
  return g_test_run();
}
