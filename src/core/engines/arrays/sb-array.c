#include "sb-array.h"

#include "sb-heap-shape.h"
#include "sb-lexer.h"
#include "sb-square.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_UNBROKEN 16 /* cells in the editor */
#define LINE_LENGTH 12

#define N_LETTERS 26

const SbChoice sb_array_key_kinds[] = {
    {0, "numbers", N_("Numbers")}, {1, "letters", N_("Letters")}, {0}};

const SbChoice sb_sorting_fills[] = {{0, "random", N_("Random")},
                                     {1, "sorted", N_("Sorted")},
                                     {2, "reversed", N_("Reversed")},
                                     {3, "few", N_("Few distinct")},
                                     {0}};

static void find_extremes(SbArray *array)
{
  const double *values = array->values;
  array->lowest = array->highest = array->n > 0 ? values[0] : 0;
  gsize widest = 0;
  for (guint32 i = 0; i < array->n; i++) {
    array->lowest = MIN(array->lowest, values[i]);
    array->highest = MAX(array->highest, values[i]);
    if (i > 0 && array->n > SB_MAX_CELLS)
      continue;
    gsize width = (gsize)g_utf8_strlen(SB_KEY(array, values[i]), -1);
    if (width > widest) {
      widest = width;
      array->widest = values[i];
    }
  }
}

SbArray *sb_array_new(const SbTopic *topic, double *values, guint32 n)
{
  SbArray *array = sb_problem_new(topic, sizeof *array);
  array->problem.bytes += n * sizeof(double);
  array->n = n;
  array->values = values;
  array->key = NAN;
  find_extremes(array);
  return array;
}

SbArray *sb_array_with(const SbArray *array, double *values, guint32 n)
{
  SbArray *other = sb_array_new(array->problem.topic, values, n);
  other->key = array->key;
  other->operations = array->operations != NULL ? g_array_copy(array->operations) : NULL;
  if (array->words != NULL) {
    other->words = sb_words_ref(array->words);
    other->slack = array->slack;
    find_extremes(other);
  }
  return other;
}

char *sb_array_join(const SbArray *array, const double *keys, guint32 count)
{
  GString *text = g_string_new(NULL);
  for (guint32 i = 0; i < count; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? " " : "", SB_KEY(array, keys[i]));
  return g_string_free(text, FALSE);
}

void sb_array_clear(SbProblem *problem)
{
  SbArray *array = (SbArray *)problem;
  g_free(array->values);
  g_clear_pointer(&array->words, sb_words_unref);
  g_clear_pointer(&array->operations, g_array_unref);
}

/* Visits every key that the array holds anywhere, and replaces it. */
static void map_keys(SbArray *array, double (*map)(gpointer data, double key), gpointer data)
{
  for (guint32 i = 0; i < array->n; i++)
    array->values[i] = map(data, array->values[i]);
  if (!isnan(array->key))
    array->key = map(data, array->key);
  for (guint i = 0; array->operations != NULL && i < array->operations->len; i++) {
    SbHeapOperation *operation = &g_array_index(array->operations, SbHeapOperation, i);
    if (sb_heap_operation_has_key(operation->kind))
      operation->key = map(data, operation->key);
  }
}

void sb_array_open(SbArray *array)
{
  g_autoptr(SbWords) shared = array->words;
  if (shared != NULL)
    array->words = sb_words_new(shared);
}

static double update_word(gpointer words, double key)
{
  return sb_words_update(words, key);
}

void sb_array_close(SbArray *array)
{
  if (array->words != NULL) {
    sb_words_rank(array->words);
    map_keys(array, update_word, array->words);
    array->slack = SB_WORD_SLACK;
    array->problem.bytes += sb_words_bytes(array->words);
  }
  find_extremes(array);
}

static gboolean has_no_keys(const SbArray *array)
{
  for (guint i = 0; array->operations != NULL && i < array->operations->len; i++) {
    if (sb_heap_operation_has_key(g_array_index(array->operations, SbHeapOperation, i).kind))
      return FALSE;
  }
  return array->n == 0 && isnan(array->key);
}

gboolean sb_array_parse_key(SbArray *array, const char *text, double *key, GError **error)
{
  SbToken token = sb_token_first(text);
  gboolean is_quoted = token.kind == SB_TOKEN_STRING && *sb_token_skip_gap(token.end) == '\0';
  g_autofree char *bare = g_strstrip(is_quoted ? sb_token_text(&token) : g_strdup(text));
  if (has_no_keys(array)) {
    g_clear_pointer(&array->words, sb_words_unref);
    array->words = sb_word_starts(bare) ? sb_words_new(NULL) : NULL;
    array->slack = 0;
  }
  if (array->words == NULL)
    return sb_number_parse(text, key, error);
  if (!sb_word_check(bare, error))
    return FALSE;
  *key = sb_words_add(array->words, bare);
  return TRUE;
}

gboolean sb_array_check_length(guint32 n, GError **error)
{
  if (n > SB_MAX_ARRAY)
    g_set_error(error, SB_ERROR, SB_ERROR_LIMIT, _("An array can hold at most %s keys."),
                SB_COUNT(SB_MAX_ARRAY));
  return n <= SB_MAX_ARRAY;
}

gboolean sb_array_check_finite(double key, const char *typed, GError **error)
{
  if (isinf(key))
    g_set_error(error, SB_ERROR, SB_ERROR_INPUT,
                _("The number %s is too large or too small to be held exactly."), typed);
  return !isinf(key);
}

SbValue sb_array_answer(const SbArray *array, double key)
{
  return array->words != NULL ? sb_value_word(SB_KEY(array, key)) : sb_value_number(key);
}

double sb_array_key_of(const SbArray *array, SbValue answer)
{
  if (array->words == NULL)
    return sb_value_number_or(answer, NAN);
  return answer.kind == SB_VALUE_WORD ? sb_words_find(array->words, answer.word) : NAN;
}

double sb_array_ask(const SbArray *array, SbRun *run, SbTarget at, guint ask, double expected)
{
  if (run->decide == NULL)
    return expected;
  double key = sb_array_key_of(array, sb_run_ask(run, at, ask, sb_array_answer(array, expected)));
  return isnan(key) || sb_array_equal(array, key, expected) ? expected : key;
}

const char *sb_array_refuse_entry(const SbMarking *marking, SbEntry *entry)
{
  const SbArray *array = sb_array_of(marking->solution->problem);
  if (!sb_marking_ask(marking, entry->at)->takes_words)
    return NULL;
  double key = sb_array_key_of(array, entry->value);
  if (isnan(key))
    return _("A key is asked for here, and this is none of them.");
  if (array->words != NULL)
    entry->value = sb_array_answer(array, key);
  return NULL;
}

char *sb_array_list(const SbArray *array, const double *keys, guint32 n)
{
  GString *list = g_string_new(NULL);
  for (guint32 i = 0; i < MIN(n, SB_MAX_CELLS); i++)
    g_string_append_printf(list, "%s ", SB_KEY(array, keys[i]));
  return g_string_free(g_string_append(list, n > SB_MAX_CELLS ? "…" : ""), FALSE);
}

static int compare(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void sb_array_sort(double *values, guint32 n)
{
  if (n > 1)
    qsort(values, n, sizeof *values, compare);
}

double *sb_array_fill(SbFill fill, guint32 n, SbRandom *random)
{
  double *values = g_new(double, n + 1);
  gint32 span = fill == SB_FILL_FEW ? 4 : (gint32)MAX(10 * n, 99);
  for (guint32 i = 0; i < n; i++) {
    values[i] = sb_random_between(random, 1, span);
    if (fill == SB_FILL_SKEWED)
      values[i] = round(values[i] + 9.0 * span * pow(values[i] / span, 8));
    if (fill == SB_FILL_REVERSED)
      values[i] = -values[i];
  }
  if (fill != SB_FILL_RANDOM && fill != SB_FILL_FEW)
    sb_array_sort(values, n);
  for (guint32 i = 0; fill == SB_FILL_REVERSED && i < n; i++)
    values[i] = -values[i];
  return values;
}

double *sb_array_draw(guint32 n, SbRandom *random)
{
  guint32 pool[99];
  for (guint32 i = 0; i < G_N_ELEMENTS(pool); i++)
    pool[i] = i + 1;
  sb_random_shuffle(random, pool, G_N_ELEMENTS(pool));
  double *values = g_new(double, n);
  for (guint32 i = 0; i < n; i++)
    values[i] = pool[i];
  return values;
}

typedef struct {
  double keys[N_LETTERS + 1];
  guint count; /* of different keys; one too many is as far as they are counted */
  guint32 letters[N_LETTERS];
  SbArray *array;
} Lettering;

static double note_key(gpointer data, double key)
{
  Lettering *lettering = data;
  for (guint i = 0; i < lettering->count; i++) {
    if (lettering->keys[i] == key)
      return key;
  }
  if (lettering->count <= N_LETTERS)
    lettering->keys[lettering->count++] = key;
  return key;
}

static double spell_key(gpointer data, double key)
{
  const Lettering *lettering = data;
  const SbArray *array = lettering->array;
  guint letter = 0;
  if (lettering->count > N_LETTERS) {
    letter = (guint)CLAMP(N_LETTERS * (key - array->lowest) / (array->highest - array->lowest), 0,
                          N_LETTERS - 1);
  } else {
    guint rank = 0;
    for (guint i = 0; i < lettering->count; i++)
      rank += lettering->keys[i] < key;
    letter = lettering->letters[rank];
  }
  return sb_words_add(array->words, (const char[]){(char)('A' + letter), '\0'});
}

/* The keys keep their order, as far as the alphabet is long enough. */
static void turn_into_letters(SbArray *array, SbRandom *random)
{
  Lettering lettering = {.array = array};
  map_keys(array, note_key, &lettering);
  guint chosen = 0;
  for (guint32 letter = 0; letter < N_LETTERS && chosen < lettering.count; letter++) {
    if (sb_random_between(random, 1, N_LETTERS - (gint32)letter) <=
        (gint32)(lettering.count - chosen))
      lettering.letters[chosen++] = letter;
  }
  array->words = sb_words_new(NULL);
  map_keys(array, spell_key, &lettering);
  sb_array_close(array);
}

SbProblem *sb_array_finish(SbProblem *problem, SbDraw *draw)
{
  if (draw->options->values[SB_ARRAY_WISH_KEYS])
    turn_into_letters((SbArray *)problem, &draw->random);
  return problem;
}

SbProblem *sb_array_generate(const SbProblem *problem, const SbOptions *options,
                             GError **error G_GNUC_UNUSED)
{
  SbRandom random = sb_random_fresh();
  const SbArray *before = sb_array_of(problem);
  guint32 n = (guint32)options->values[SB_ARRAY_SIZE];
  gboolean searches = sb_array_traits(problem)->is_searched;
  double *values =
      sb_array_fill(options->values[SB_ARRAY_FILL] + (searches ? SB_FILL_EVEN : 0), n, &random);
  gboolean has_letters = options->values[SB_ARRAY_WISH_KEYS];
  SbArray *array = before->words == NULL && !has_letters ? sb_array_with(before, values, n)
                                                         : sb_array_new(problem->topic, values, n);
  if (searches)
    array->key = array->values[sb_random_between(&random, 0, (gint32)n - 1)];
  if (has_letters)
    turn_into_letters(array, &random);
  return &array->problem;
}

SbProblem *sb_array_sorted(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                           GError **error G_GNUC_UNUSED)
{
  const SbArray *array = sb_array_of(problem);
  double *values = g_memdup2(array->values, array->n * sizeof(double));
  sb_array_sort(values, array->n);
  return &sb_array_with(array, values, array->n)->problem;
}

static SbProblem *edit(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED,
                       const SbGesture *gesture, GError **error)
{
  const SbArray *array = sb_array_of(problem);
  guint32 index =
      gesture->at.part == SB_PART_NODE ? sb_heap_index(array->n, gesture->at.id) : gesture->at.id;
  gboolean removes = gesture->text[0] == '\0';
  if (index > array->n || (removes && index == array->n))
    return sb_problem_ref(problem);
  if (!sb_array_check_length(index + 1, error))
    return NULL;

  double *values = g_new(double, array->n + 1);
  guint32 n = 0;
  for (guint32 i = 0; i < array->n; i++) {
    if (i != index || !removes)
      values[n++] = array->values[i];
  }
  SbArray *edited = sb_array_with(array, values, n);
  g_autoptr(SbProblem) result = &edited->problem;
  edited->second_list = array->second_list - (removes && index < array->second_list);
  if (removes)
    return g_steal_pointer(&result);

  sb_array_open(edited);
  if (!sb_array_parse_key(edited, gesture->text, &values[index], error) ||
      !sb_array_check_finite(values[index], gesture->text, error))
    return NULL;
  edited->n = MAX(n, index + 1);
  sb_array_close(edited);
  return g_steal_pointer(&result);
}

static const SbTool tools[] = {
    {N_("Click a cell and type; Tab goes on, and Delete removes the key. Ctrl+V pastes a whole list.")},
    {0}};

const SbEditing sb_array_editing = {.tools = tools, .typing = SB_TYPING_KEYS, .edit = edit};

SbGrid *sb_array_add_grid(SbScene *scene, guint number, guint32 n, SbCellAccessor look)
{
  const SbArray *array = sb_array_of(scene->moment->problem);
  gboolean as_cells = n <= SB_MAX_CELLS + 1 && array->n <= SB_MAX_CELLS;
  SbGrid *grid =
      sb_scene_add(scene, (SbGrid){as_cells ? SB_GRID_ARRAY : SB_GRID_BARS, 1, (gint32)n, look,
                                   SB_GRID_ID(number), .has_column_heads = as_cells});
  scene->words = array->words;
  SB_SAY(scene->widest_key, "%s", SB_KEY(array, array->widest));
  SB_SAY(grid->widest, "%s", scene->widest_key);
  return grid;
}

void sb_array_show(const SbArray *array, const SbGrid *grid, double value, SbCellLook *look)
{
  double span = array->highest / 2 - array->lowest / 2;
  if (grid->style == SB_GRID_BARS)
    look->height = span > 0 ? CLAMP((value / 2 - array->lowest / 2) / span, 0, 1) : 0.5;
  g_strlcpy(look->text, SB_KEY(array, value), sizeof look->text);
}

void sb_array_tell_apart(const SbArray *array, guint32 origin, SbCellLook *look)
{
  guint equals = 0;
  guint before = 0;
  for (guint32 i = 0; i < array->n; i++) {
    equals += sb_array_equal(array, array->values[i], array->values[origin]);
    before += i < origin && sb_array_equal(array, array->values[i], array->values[origin]);
  }
  if (equals > 1)
    SB_SAY(look->note, "%s",
           array->words != NULL ? SB_COUNT(before + 1) : sb_square_write_column(before).text);
}

static void look_at_cell(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                         SbCellLook *look)
{
  const SbArray *array = sb_array_of(scene->moment->problem);
  guint32 i = grid->first_id + (guint32)column;
  if (row == SB_HEAD) {
    if (i <= array->n)
      SB_SAY(look->text, "%d", (gint32)i + grid->first_place);
  } else if (i > array->n) {
    look->role = SB_ROLE_HIDDEN;
  } else if (i == array->n) {
    *look = (SbCellLook){SB_ROLE_WAITING, .tentative = TRUE, .text = "+"};
  } else {
    sb_array_show(array, grid, array->values[i], look);
    look->key = sb_key_of_number(array->values[i]);
    look->closes = i + 1 == array->second_list;
    if (sb_array_traits(&array->problem)->is_searched && i > 0 &&
        sb_array_less(array, array->values[i], array->values[i - 1]))
      look->role = SB_ROLE_CUT;
  }
}

void sb_array_edit_scene(SbScene *scene)
{
  const SbArray *array = sb_array_of(scene->moment->problem);
  gboolean is_editable = array->n <= SB_MAX_CELLS && scene->interaction->on_screen;
  guint32 cells = array->n + (is_editable || array->n == 0);
  /* In one line, the cells would be too small to read and click. */
  guint32 lines =
      is_editable && cells > LONGEST_UNBROKEN ? (cells + LINE_LENGTH - 1) / LINE_LENGTH : 1;
  guint32 length = (cells + lines - 1) / lines;
  for (guint32 first = 0; first < cells; first += length)
    sb_array_add_grid(scene, 0, length, look_at_cell)->first_id = first;
}

void sb_array_explain_edit(const SbArray *array, SbExplanation *explanation)
{
  sb_explanation_title(explanation,
                       array->words != NULL ? sb_ngettext("%s Key", "%s Keys", array->n)
                                            : sb_ngettext("%s Number", "%s Numbers", array->n),
                       SB_COUNT(array->n));
  if (array->n > SB_MAX_CELLS)
    sb_explanation_say(explanation,
                       _("More than %u keys are shown as bars, each of which stands for a cell."),
                       SB_MAX_CELLS);
}

gboolean sb_array_suits_exercise(const SbArray *array, guint32 longest, GError **error)
{
  if (array->n >= 2 && array->n <= longest)
    return TRUE;
  g_set_error(error, SB_ERROR, SB_ERROR_INPUT, _("An exercise needs from 2 to %u keys."), longest);
  return FALSE;
}
