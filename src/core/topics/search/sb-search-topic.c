#include "sb-array-text.h"
#include "sb-lessons.h"
#include "sb-list.h"
#include "sb-search.h"
#include "sb-topics.h"

static const SbChoice fills[] = {
    {0, "even", N_("Evenly spread")}, {1, "skewed", N_("Skewed")}, {0}};
static const SbChoice methods[] = {{0, "binary", N_("Binary")},
                                   {1, "interpolation", N_("Interpolation")},
                                   {2, "both", N_("Both")},
                                   {0}};
static const SbChoice middles[] = {{0, "lower", N_("Lower")}, {1, "upper", N_("Upper")}, {0}};
static const SbChoice keys[] = {
    {0, "present", N_("Those in the array")}, {1, "range", N_("A range")}, {0}};

static gboolean splits(const SbOptions *options)
{
  return sb_search_uses(options, SB_SEARCH_BINARY);
}

static gboolean is_binary(const SbOptions *options)
{
  return options->values[SB_SEARCH_METHOD] == SB_SEARCH_BINARY;
}

static gboolean has_range(const SbOptions *options)
{
  return options->values[SB_SEARCH_KEYS] != 0;
}

static const SbOption own_options[] = {
    SB_ARRAY_OPTIONS(fills, 13, 24),
    [SB_SEARCH_METHOD] = {SB_CHOICE(3, "method", N_("Method"), SB_GROUP_METHOD, methods)},
    [SB_SEARCH_MIDDLE] = {SB_CHOICE(4, "middle", N_("Middle"), SB_GROUP_CONVENTION, middles),
                          .applies = splits},
    [SB_SEARCH_SPLIT] = {SB_NUMBER(5, "split", N_("Split factor"), SB_GROUP_CONVENTION, 2, 2,
                                   SB_MAX_ARRAY),
                         splits},
    [SB_SEARCH_TREE] = {SB_FLAG(6, "tree", N_("Decision tree, up to 63 numbers"), SB_GROUP_METHOD,
                                TRUE),
                        .applies = is_binary},
    [SB_SEARCH_WISH_KEY] = {SB_FLAG(7, "absent", N_("The key is absent"), SB_GROUP_GENERATOR,
                                    FALSE)},
    [SB_SEARCH_KEYS] = {SB_CHOICE(8, "keys", N_("Keys to look for"), SB_GROUP_EXPERIMENT, keys)},
    [SB_SEARCH_FROM] = {SB_NUMBER(9, "from", N_("From"), SB_GROUP_EXPERIMENT, 0, -SB_MAX_ARRAY,
                                  SB_MAX_ARRAY),
                        has_range},
    [SB_SEARCH_TO] = {SB_NUMBER(10, "to", N_("To"), SB_GROUP_EXPERIMENT, 99, -SB_MAX_ARRAY,
                                SB_MAX_ARRAY),
                      has_range},
    [SB_SEARCH_ASKS_WORST] = {SB_FLAG(11, "ask-worst", N_("The worst case"), SB_GROUP_PRACTICE,
                                      FALSE),
                              .applies = splits},
    {0},
};

static const SbParameter parameters[] = {
    {"key", "schlüssel", N_("Key"), "16",
     .aliases = (const char *const[]){"target", "x", "search", "search_key", "searchkey", "needle",
                                      "gesucht", "suche", "ziel", NULL}},
    {0}};

static const SbExample examples[] = {
    {N_("Twelve Numbers"), "1 2 4 6 9 10 14 16 17 20 23 26\nkey: 16", NULL},
    {N_("An Absent Key"), "3 8 12 17 21 25 30 34 41 45 52 58 63 70 77\nkey: 42", NULL},
    {N_("Interpolation Wins"), "10 20 31 39 50 61 70 79 90 101 110 119 130 141 150\nkey: 130",
     "method=both"},
    {N_("Interpolation Is Far Worse"), "1 2 3 4 5 6 7 8 9 10 11 12 13 14 1000\nkey: 12",
     "method=both"},
    {N_("A List of Names"), "Ada Ben Cem Eva Ida Jan Kim Lea Max Noa Pia Tim Uma\nkey: Noa",
     "method=binary"},
    {0},
};

static gboolean set_key(SbProblem *problem, guint index G_GNUC_UNUSED, const char *text,
                        GError **error)
{
  SbArray *array = (SbArray *)problem;
  sb_array_open(array);
  gboolean is_read = sb_array_parse_key(array, text, &array->key, error);
  sb_array_close(array);
  return is_read;
}

static char *get_key(const SbProblem *problem, guint index G_GNUC_UNUSED)
{
  const SbArray *array = sb_array_of(problem);
  if (isnan(array->key))
    return NULL;
  GString *text = g_string_new(NULL);
  sb_array_write_key(array, array->key, text);
  return g_string_free(text, FALSE);
}

static const char *refuse_sorting(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED)
{
  SbTarget at;
  g_free(sb_search_refuse(sb_array_of(problem), &at));
  return at.part == SB_PART_NONE ? "" : NULL;
}

static void write_result(const SbSearchResult *result, SbJson *json)
{
  sb_json_number(json, "index", result->index >= 0 ? result->index : NAN);
  sb_json_begin_array(json, "probes");
  for (guint i = 0; i < result->probes->len; i++)
    sb_json_number(json, NULL, g_array_index(result->probes, SbProbe, i).middle);
  sb_json_end_array(json);
}

static void write_json(const SbSolution *solution, gboolean brief G_GNUC_UNUSED, SbJson *json)
{
  const SbSearchResult *results = ((const SbSearchOutcome *)solution->outcome)->results;
  write_result(&results[!splits(&solution->options)], json);
  if (solution->options.values[SB_SEARCH_METHOD] == SB_SEARCH_BOTH) {
    sb_json_begin_object(json, "interpolation");
    write_result(&results[SB_SEARCH_INTERPOLATION], json);
    sb_json_end_object(json);
  }
}

static const SbTransform transforms[] = {
    {"generate", sb_array_generate},
    {"sort", sb_array_sorted, refuse_sorting},
    {0},
};

static const SbArrayTraits traits = {.is_searched = TRUE};

/* Unless the first line also makes sense as the start of the sorted numbers. */
static gboolean fits_count_and_key(const char *text, const SbReading *reading)
{
  double key = 0;
  const char *numbers = sb_list_skip_count(text, &key);
  return numbers != NULL && !reading->has_further_lines &&
         (key > sb_token_first(numbers).number.value || sb_token_first(text).number.value > key);
}

static SbProblem *read_count_and_key(const SbTopic *topic, const char *text,
                                     const SbReading *reading, GError **error)
{
  SbProblem *problem = sb_list_read_without(2, topic, text, reading, error);
  if (problem != NULL)
    sb_list_skip_count(text, &((SbArray *)problem)->key);
  return problem;
}

/* The count, the numbers in one line, and the key. */
static const char *find_last_line(const char *text)
{
  SbToken count = sb_token_first(text);
  SbToken token = sb_token_after(&count);
  guint n = 0;
  if (count.kind != SB_TOKEN_NUMBER || !sb_token_starts_line(&token))
    return NULL;
  for (; token.kind == SB_TOKEN_NUMBER && (n == 0 || !sb_token_starts_line(&token)); n++)
    token = sb_token_after(&token);
  gboolean is_last = token.kind == SB_TOKEN_NUMBER && sb_token_after(&token).kind == SB_TOKEN_END;
  return is_last && n > 1 && n == count.number.value ? token.start : NULL;
}

static gboolean fits_key_last(const char *text, const SbReading *reading)
{
  return !reading->has_further_lines && find_last_line(text) != NULL;
}

static SbProblem *read_key_last(const SbTopic *topic, const char *text, const SbReading *reading,
                                GError **error)
{
  const char *key = find_last_line(text);
  g_autofree char *counted = g_strndup(text, (gsize)(key - text));
  SbProblem *problem = sb_list_read_counted(topic, counted, reading, error);
  if (problem != NULL)
    ((SbArray *)problem)->key = sb_token_first(key).number.value;
  return problem;
}

static const SbInputForm forms[] = {
    SB_OWN_ARRAY_FORM(sb_array_read),
    {"count-and-key", N_("%s; the first line was taken for their count and the key."),
     fits_count_and_key, read_count_and_key},
    {"key-last", N_("%s; the first line was taken for their count, and the last for the key."),
     fits_key_last, read_key_last},
    SB_OTHER_LIST_FORMS(sb_array_read),
};

const SbTopic sb_search_topic = {
    SB_ARRAY_TOPIC,
    .name = "search",
    .title = N_("Searching"),
    .syntax =
        N_("Sorted numbers or words. Give the key with --key, or in a line such as “key: 16”."),
    .options = own_options,
    .examples = examples,
    .lessons = sb_search_lessons,
    .transforms = transforms,
    .dials = (const SbDial[]){SB_ARRAY_TYPING_DIAL, {0}},
    .practice = &sb_search_practice,
    .experiments = sb_search_experiments,
    .parameters = parameters,
    .traits = &traits,
    .forms = forms,
    .set_parameter = set_key,
    .get_parameter = get_key,
    .run = sb_search_run,
    .key_steps = 1U << SB_SEARCH_STEP_COMPARE,
    .free_outcome = sb_search_free_outcome,
    .scene = sb_search_scene,
    .explain = sb_search_explain,
    .write_json = write_json,
};
