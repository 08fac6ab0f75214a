/* An exam on paper and in Moodle, and slides. */
#include "sb-entering.h"
#include "sb-feedback.h"
#include "sb-gaps.h"
#include "sb-hand-in.h"
#include "sb-moodle.h"
#include "sb-sheet.h"
#include "sb-slides.h"
#include "sb-test-exam.h"
#include "sb-test.h"
#include "sb-topics.h"

#include <string.h>

typedef void (*Check)(const SbDocument *exercise, gpointer data);

/* The usual exercise, and one for each other choice of each option that changes what is asked. */
static void check_each_kind(const SbTopic *topic, Check check, gpointer data)
{
  for (guint i = 0; topic->options[i].key != NULL; i++) {
    SbExercise exercise = sb_test_exercise(topic, SB_NEWEST_GENERATOR, "", 1);
    gboolean poses = (topic->options[i].group & (SB_GROUPS_POSING | SB_GROUP_GENERATOR)) &&
                     topic->options[i].kind != SB_OPTION_NUMBER;
    for (gint32 value = 0; poses && sb_test_option_allows(&exercise.options, i, value); value++) {
      sb_options_put(&exercise.options, i, value);
      g_autoptr(SbDocument) document = sb_exercise_generate(&exercise, NULL, NULL);
      g_autoptr(SbMarking) marking = document != NULL ? sb_marking_new(document, NULL, NULL) : NULL;
      if (marking != NULL)
        check(document, data);
    }
  }
}

static void gather_words(const SbDocument *exercise, gpointer words)
{
  g_autoptr(SbDocument) solved = sb_document_as_solved(exercise, NULL, NULL);
  g_autoptr(SbMarking) key = sb_test_mark(solved);
  g_autoptr(SbMarking) blank = sb_test_mark(exercise);
  if (key->practice->terms != NULL)
    key->practice->terms(exercise->problem, &exercise->options, words);
  for (guint i = 0; i < key->blank->parts->len; i++) {
    const SbBlankPart *part = sb_blank_part(key->blank, i);
    sb_explanation_say(words, "%s %s", part->task->text->str,
                       part->example != NULL ? part->example : "");
    if (part->count > 0 && key->practice->key != NULL)
      key->practice->key(key, sb_marking_at(key, part->first), words);
  }
  for (guint i = 0; i < blank->fields->len; i++) {
    const SbField *field = sb_marking_at(blank, i);
    g_autoptr(SbExplanation) reason =
        sb_mark_is_mistake(field->mark) ? sb_feedback_on_field(blank, field) : NULL;
    if (reason != NULL)
      sb_explanation_say(words, "%s", reason->text->str);
    g_autoptr(SbExplanation) prompt = sb_explanation_new();
    if (field->is_offered)
      blank->practice->help(blank, field, SB_HELP_PROMPT, prompt);
    sb_explanation_say(words, "%s %s", prompt->title != NULL ? prompt->title : "",
                       prompt->text->str);
  }
  g_autoptr(SbExplanation) summary = sb_feedback_summary(blank);
  sb_explanation_say(words, "%s", summary->text->str);
}

static void test_formal_and_swiss(gconstpointer data)
{
  static const char *const familiar =
      "\\b([Dd]u|dich|dir|[Dd]ein\\w*|Gib|gib|Schreibe|schreibe|Sortiere|Suche mit|Zeichne|Trage|Führe|Baue|Nenne|Markiere|Streiche|Setze|Zähle|Ordne|Bestimme|Berechne|Wähle|Klicke|Tippe|Ziehe)\\b|ß";
  const SbTopic *topic = data;
  g_autoptr(SbExplanation) words = sb_explanation_new();
  SbVoice before = sb_voice_switch((SbVoice){SB_LANGUAGE_GERMAN, TRUE, TRUE});
  check_each_kind(topic, gather_words, words);
  for (const SbDiagnosis *each = topic->practice->diagnoses; each != NULL && each->sentence != NULL;
       each++)
    sb_explanation_say(words, "%s", _(each->sentence));
  sb_voice_switch(before);

  g_autoptr(GRegex) regex = g_regex_new(familiar, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  gint start = 0;
  if (g_regex_match(regex, words->text->str, 0, &match) &&
      g_match_info_fetch_pos(match, 0, &start, NULL))
    g_test_fail_printf("%s: %.90s", topic->name, words->text->str + start);
}

static char *outline_of(const SbDocument *exercise)
{
  g_autoptr(SbDocument) blank = sb_gaps_document(exercise);
  g_autoptr(SbMarking) marking = sb_marking_new(blank, NULL, NULL);
  g_autoptr(GArray) gaps = sb_gaps_new(blank, marking);
  GString *outline = g_string_new(NULL);
  for (guint i = 0; i < gaps->len; i++) {
    const SbGap *gap = &g_array_index(gaps, SbGap, i);
    g_assert_cmpuint(gap->right->len, >, 0);
    g_assert_true(
        gap->choices == NULL ||
        g_ptr_array_find_with_equal_func(gap->choices, gap->right->pdata[0], g_str_equal, NULL));
    g_string_append_printf(outline, "[%s] ", (const char *)gap->right->pdata[0]);
    for (guint j = 1; j < gap->right->len; j++) {
      g_assert_cmpstr(gap->right->pdata[j], !=, "");
      g_string_append_printf(outline, "%s|", (const char *)gap->right->pdata[j]);
    }
  }
  return g_string_free(outline, FALSE);
}

static void check_gaps(const SbDocument *exercise, gpointer data G_GNUC_UNUSED)
{
  g_free(outline_of(exercise));
}

static void test_gaps_can_be_filled(gconstpointer topic)
{
  check_each_kind(topic, check_gaps, NULL);
}

static guint count_gaps(const char *outline)
{
  guint count = 0;
  for (; (outline = strstr(outline, "] ")) != NULL; outline++)
    count++;
  return count;
}

static void test_gaps_give_nothing_away(void)
{
  static const char *const pairs[][3] = {
      {"tree", "[[3, 5], [2, 9]]", "[[3, 5], [4, 9]]"},
      {"nim", "1 2 3", "1 2 2"},
      {"bubblesort", "1 2 3 4 5", "5 4 3 2 1"},
      {"search", "1 2 3 4 5\nkey: 3", "1 2 3 4 5\nkey: 9"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
    g_autoptr(SbDocument) one = sb_test_document(sb_topics_find(pairs[i][0]), pairs[i][1], "");
    g_autoptr(SbDocument) other = sb_test_document(sb_topics_find(pairs[i][0]), pairs[i][2], "");
    g_autofree char *first = outline_of(one);
    g_autofree char *second = outline_of(other);
    g_assert_cmpstr(first, !=, second);
    g_assert_cmpuint(count_gaps(first), ==, count_gaps(second));
  }
}

static void test_gaps_take_all_right_answers(void)
{
  static const char *const cases[][4] = {
      /* Each of the three rows has the one bit of the sum, 4. */
      {"nim", "5 6 7", "[A 4] ", "C 4|"},
      {"tree", "[[3, 5], [2, 9], [4, 3]]", "<= 2|2|", "[-∞] -inf|"},
      {"tree", "[chance [1/2 > 4, 1/2 > 5], 0]", "4.50|", "9/2|"},
      {"tree", "[3, 1, 3]", "[1] 3|", "[3] "},
      {"quicksort", "2 8 7 1 3 5 6 4", "[2 1 3 4 7 5 6 8] ", "2, 1, 3, 4, 7, 5, 6, 8|"},
      {"heap", "1 4 2 9 5\ndo: insert 3, extract", "[1 4 2 9 5 3] ", "[2 4 3 9 5] "},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SbDocument) document = sb_test_document(sb_topics_find(cases[i][0]), cases[i][1], "");
    g_autofree char *outline = outline_of(document);
    sb_assert_contains(outline, cases[i][2]);
    sb_assert_contains(outline, cases[i][3]);
  }
}

static void count_element(GMarkupParseContext *parser G_GNUC_UNUSED, const char *element,
                          const char **names G_GNUC_UNUSED, const char **values, gpointer found,
                          GError **error G_GNUC_UNUSED)
{
  g_assert_cmpstr(element, !=, "b");
  if (g_str_equal(element, "question"))
    g_string_append_printf(found, "%s ", values[0]);
}

static void test_moodle_file(void)
{
  g_autoptr(SbExam) exam = sb_test_exam("tictactoe ?", "Anna\nBen", 1);
  g_free(exam->title);
  exam->title = g_strdup("<b>&/\x01");
  g_free(sb_exam_item(exam, 1)->question);
  sb_exam_item(exam, 1)->question = g_strdup("]]><b>{1:SA:=x}");
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GBytes) bytes = sb_exam_to_moodle(exam, notes, NULL, NULL);
  g_autofree char *xml = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

  g_autoptr(GString) found = g_string_new(NULL);
  g_autoptr(GMarkupParseContext) parser =
      g_markup_parse_context_new(&(GMarkupParser){count_element}, 0, found, NULL);
  g_assert_true(g_markup_parse_context_parse(parser, xml, -1, NULL));
  g_assert_cmpstr(found->str, ==, "category cloze cloze category essay ");
  g_assert_null(strstr(xml, "Anna"));
  g_assert_null(strstr(xml, "{1:SA"));
  sb_assert_contains(xml, "encoding=\"base64\">iVBOR");
  g_assert_cmpuint(notes->len, ==, 2);
}

static void test_feedback_for_every_topic(gconstpointer data)
{
  const SbTopic *topic = data;
  g_autofree char *topics = g_strconcat(topic->name, " ?", NULL);
  g_autoptr(SbExam) exam = sb_test_exam(topics, "Anna", 1);
  g_autofree char *folder = g_dir_make_tmp("spielbaum-XXXXXX", NULL);
  g_autoptr(GArray) unread = sb_unread_list_new();
  sb_exam_hand_out(exam, folder, TRUE, NULL, NULL);
  sb_exam_collect(exam, (const char *[]){folder, NULL}, unread, NULL, NULL);
  sb_test_remove(folder);

  g_autoptr(SbResults) results = sb_results_new(exam, NULL, NULL);
  const SbLearner *anna = sb_results_learner(results, 0);
  g_array_remove_index(anna->results[0].document->answers[SB_STYLE_EXAM], 0);
  g_free(anna->results[1].text);
  anna->results[1].text = g_strnfill(SB_MAX_ANSWER_CHARACTERS, 'w');
  anna->results[1].is_begun = TRUE;
  g_autoptr(SbSheet) sheet = sb_sheet_new_feedback(exam, anna, NULL);
  g_autoptr(GBytes) pdf = sb_sheet_to_pdf(sheet, NULL, NULL);
  g_assert_nonnull(pdf);
  g_assert_cmpuint(sb_sheet_n_pages(sheet), >=, 6);
}

static guint count_slides(const SbDocument *document, SbSlideWishes wishes)
{
  g_autoptr(SbSlides) slides = sb_slides_new(document, wishes, NULL, NULL);
  return sb_slides_count(slides);
}

static void test_slides(void)
{
  g_autoptr(SbDocument) sort = sb_test_document(&sb_insertionsort_topic, "5 2 4 6 1 3", "");
  g_autoptr(SbSolution) run = sb_test_solve(&sb_insertionsort_topic, "5 2 4 6 1 3", "");
  g_assert_cmpuint(count_slides(sort, (SbSlideWishes){.last = G_MAXUINT64}), ==,
                   sb_trace_length(run->trace) + 1);
  /* The start, five insertions, and the end. */
  g_assert_cmpuint(count_slides(sort, (SbSlideWishes){TRUE, .last = G_MAXUINT64}), ==, 7);
  g_assert_cmpuint(count_slides(sort, (SbSlideWishes){.first = 3, .last = 5}), ==, 3);
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    g_autofree char *formal = g_strdup_printf("/exam-exports/%s/formal", (*topic)->name);
    g_autofree char *gaps = g_strdup_printf("/exam-exports/%s/gaps", (*topic)->name);
    g_autofree char *feedback = g_strdup_printf("/exam-exports/%s/feedback", (*topic)->name);
    g_test_add_data_func(formal, *topic, test_formal_and_swiss);
    g_test_add_data_func(gaps, *topic, test_gaps_can_be_filled);
    g_test_add_data_func(feedback, *topic, test_feedback_for_every_topic);
  }
  g_test_add_func("/exam-exports/gaps-give-nothing-away", test_gaps_give_nothing_away);
  g_test_add_func("/exam-exports/gaps-take-all", test_gaps_take_all_right_answers);
  g_test_add_func("/exam-exports/moodle", test_moodle_file);
  g_test_add_func("/exam-exports/slides", test_slides);
  return g_test_run();
}
