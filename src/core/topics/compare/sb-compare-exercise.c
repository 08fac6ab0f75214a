#include "sb-compare.h"

#include "sb-array-variation.h"
#include "sb-marking.h"
#include "sb-sort-watch.h"

static const SbAnswerChoice sorts[] = {{"mergesort", N_("Mergesort"), NULL, "m"},
                                       {"insertionsort", N_("Insertion Sort"), NULL, "i"},
                                       {"selectionsort", N_("Selection Sort"), NULL, "s"},
                                       {"bubblesort", N_("Bubblesort"), NULL, "b"},
                                       {"quicksort", N_("Quicksort"), NULL, "q"},
                                       {"heapsort", N_("Heapsort"), NULL, "h"},
                                       {0}};

#define RIDDLE(key, label)                                                                         \
  {                                                                                                \
    key, label, "", SB_VALUE_CHOICE, sorts, .width = 4, .latitude = SB_FEW_ANSWERS,                \
                                            .mistake = N_("Recognising a sort"),                   \
                                            .training = "task=identify length=9"                   \
  }

static const SbAsk asks[] = {
    [SB_COMPARE_ASK_KEY] = {"element", N_("Key"), "", SB_VALUE_NUMBER, .takes_words = TRUE,
                            .latitude = SB_MANY_ANSWERS,
                            .mistake = N_("Finding a best or worst case"),
                            .training = "task=worst"},
    [SB_COMPARE_ASK_SORT] = RIDDLE("sort-a", N_("Sort A")),
    RIDDLE("sort-b", N_("Sort B")),
    RIDDLE("sort-c", N_("Sort C")),
    RIDDLE("sort-d", N_("Sort D")),
    {0},
};

static gboolean identifies(const SbOptions *options)
{
  return options->values[SB_COMPARE_TASK] == SB_TASK_IDENTIFY;
}

static guint32 most_keys(const SbOptions *options)
{
  return identifies(options) ? SB_SORT_MAX_EXERCISE : SB_CASE_MAX_KEYS;
}

static gboolean lay_out(const SbProblem *problem, const SbOptions *options, SbBlank *blank,
                        GError **error)
{
  if (!sb_array_suits_exercise(sb_array_of(problem), most_keys(options), error))
    return FALSE;
  if (!identifies(options)) {
    sb_cases_lay_out(sb_array_of(problem), options, blank);
    return TRUE;
  }

  guint count = sb_riddles_count(sb_array_of(problem)->n);
  sb_blank_begin(
      blank, _("The sorts"), count,
      _("Each table shows the same keys, and then the first rows that a sort makes of them. Name the sorts."))
      ->has_figure = TRUE;
  for (guint i = 0; i < count; i++)
    sb_blank_add(blank, SB_WHOLE, SB_COMPARE_ASK_SORT + i);
  return TRUE;
}

static void state_terms(const SbProblem *problem G_GNUC_UNUSED, const SbOptions *options,
                        SbExplanation *out)
{
  static const SbSort *const taught[SB_N_SORT_METHODS] = {[SB_BY_INSERTION] = &sb_insertion_sort,
                                                          [SB_BY_SELECTION] = &sb_selection_sort,
                                                          [SB_BY_BUBBLING] = &sb_bubblesort};
  static const char *const partitions[] = {N_("Quicksort uses Lomuto’s partition."),
                                           N_("Quicksort uses the two-ended partition."),
                                           N_("Quicksort uses Hoare’s partition.")};
  SbSortMethod method = options->values[SB_COMPARE_SORT];

  if (identifies(options)) {
    sb_explanation_say(
        out, "%s",
        _("Possible are insertion sort, selection sort, bubblesort, bottom-up mergesort, heapsort with a max-heap, and quicksort."));
    sb_explanation_say(out, "%s", _(partitions[sb_compare_rules(options).variant]));
  } else if (method == SB_BY_PARTITION) {
    sb_sort_state_terms(&sb_quicksort, sb_compare_rules(options), out);
  } else if (taught[method] != NULL) {
    sb_sort_state_terms(taught[method], (SbSortRules){0}, out);
  } else {
    sb_explanation_say(out, "%s",
                       method == SB_BY_HEAP
                           ? _("Heapsort builds a max-heap by Floyd’s method.")
                           : _("Mergesort works bottom-up, on runs of 1, 2, 4 and so on."));
  }
}

static void give_help(const SbMarking *marking, const SbField *field, SbHelp help,
                      SbExplanation *out)
{
  (field->at.ask == SB_COMPARE_ASK_KEY ? sb_cases_help : sb_riddles_help)(marking, field, help,
                                                                          out);
}

static void state_key(const SbMarking *marking, const SbField *first, SbExplanation *out)
{
  for (guint i = 0; i < (first->at.ask == SB_COMPARE_ASK_KEY ? 1 : marking->fields->len); i++)
    give_help(marking, first + i, SB_HELP_REASON, out);
}

static void click(const SbScene *scene, const SbClick *click, SbResponse *response)
{
  const SbArray *array = sb_array_of(scene->moment->problem);
  if (click->open != NULL && click->open->at.ask == SB_COMPARE_ASK_KEY &&
      click->at.part == SB_PART_CELL && click->at.id < array->n)
    sb_response_add(response, click->open->at, sb_array_answer(array, array->values[click->at.id]));
}

static const SbExample *stand_in(const SbProblem *problem, const SbOptions *options)
{
  static const SbExample few = {N_("Seven Numbers"), "41 12 57 25 63 4 38", NULL};
  return sb_array_of(problem)->n > most_keys(options) ? &few : NULL;
}

static SbProblem *draw_any(SbDraw *draw, GError **error G_GNUC_UNUSED)
{
  guint32 n = MIN((guint32)draw->options->values[SB_COMPARE_WISH_LENGTH], most_keys(draw->options));
  return &sb_array_new(draw->topic, sb_array_draw(n, &draw->random), n)->problem;
}

static gboolean is_worth_setting(const SbProblem *problem, SbDraw *draw)
{
  SbRiddles riddles;
  sb_riddles_pose(sb_array_of(problem), sb_compare_rules(draw->options), &riddles);
  return sb_riddles_are_clear(&riddles);
}

static SbProblem *generate(SbDraw *draw, GError **error)
{
  return sb_draw_until(draw, draw_any, is_worth_setting, error);
}

#define GENERATOR                                                                                  \
  {                                                                                                \
    generate, SB_DIFFICULTIES("length=6", "", "length=9")                                          \
  }

const SbPractice sb_compare_practice = {
    .asks = asks,
    .blank = lay_out,
    .terms = state_terms,
    .help = give_help,
    .key = state_key,
    .refuse = sb_array_refuse_entry,
    .click = click,
    .stand_in = stand_in,
    .vary = sb_array_vary,
    .code_id = 18,
    .has_no_old_seeds = TRUE,
    .generators = {GENERATOR, GENERATOR},
};
