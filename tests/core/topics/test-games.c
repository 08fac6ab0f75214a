/* What every game owes to the search, tried on each; then the figures known for each. */
#include "sb-board-count.h"
#include "sb-board-exercise.h"
#include "sb-board-topic.h"
#include "sb-connect4-solver.h"
#include "sb-connect4.h"
#include "sb-exercise.h"
#include "sb-self-check.h"
#include "sb-test.h"
#include "sb-tictactoe.h"
#include "sb-topics.h"

typedef struct {
  const char *name;
  const SbTopic *topic;
  const char *text;
  const char *settings;
  guint opening; /* random moves, after which plain search is quick */
} Variant;

static const Variant variants[] = {
    {"3x3", &sb_tictactoe_topic, ".../.../...", "", 1},
    {"3x4", &sb_tictactoe_topic, "..../..../....", "", 3},
    {"4x4", &sb_tictactoe_topic, "..../..../..../....", "", 7},
    {"5x5", &sb_tictactoe_topic, "...../...../...../...../.....", "", 15},
    {"5x5-k3", &sb_tictactoe_topic, "...../...../...../...../.....\nk: 3", "", 12},
    {"connect4", &sb_connect4_topic, "-", "", 28},
    {"nim", &sb_nim_topic, "1 3 4 3", "", 0},
    {"misere", &sb_nim_topic, "1 3 4 3", "misere", 0},
    {"take-set", &sb_nim_topic, "5 9\ntake: 1, 3, 4", "", 0},
    {"misere-take-set", &sb_nim_topic, "7 9\ntake: 2, 3", "misere", 0},
    {"kayles", &sb_nim_topic, "5 3\ntake: kayles", "", 0},
    {"misere-kayles", &sb_nim_topic, "5 3\ntake: kayles", "misere", 0},
};

static SbVerdict search_plainly(const SbGame *game, const SbPosition *position)
{
  double value = sb_search_value(
      &(SbSearch){game, TRUE, .hurries = TRUE, .order = SB_ORDER_GOOD, .depth = SB_MAX_PLIES},
      position);
  if (value == 0)
    return (SbVerdict){SB_DRAWN, (gint32)sb_count_bits(sb_board_free(game, position))};
  return (SbVerdict){value > 0 ? SB_WON : SB_LOST, (gint32)(SB_WIN - fabs(value))};
}

static void check_moves(const SbGame *game, const SbPosition *position, const SbMove *moves,
                        guint count)
{
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_assert_cmpuint(count, >, 0);
  for (guint i = 0; i < count; i++) {
    SbPosition after = *position;
    game->rules->play(game, &after, moves[i]);
    g_assert_cmpuint(after.turn, !=, position->turn);
    game->rules->take_back(game, &after, moves[i]);
    g_assert_cmpmem(after.words, sizeof after.words, position->words, sizeof after.words);
    g_assert_true(g_hash_table_add(names, g_strdup(SB_MOVE(game, moves[i]))));
  }
}

static void test_contract(gconstpointer data)
{
  const Variant *variant = data;
  g_autoptr(SbDocument) start = sb_test_document(variant->topic, variant->text, variant->settings);
  SbGame game = sb_match_game(sb_match_of(start->problem), &start->options);
  g_auto(SbSolver) solver = {&game, NULL};
  SbRandom random = {4};
  for (guint judged = 0; judged < 120;) {
    g_autoptr(SbProblem) problem = sb_problem_ref(start->problem);
    while (game.rules->result(&game, &sb_match_of(problem)->now) == SB_UNDECIDED) {
      const SbMatch *match = sb_match_of(problem);
      SbMove moves[SB_MAX_MOVES];
      guint count = sb_game_moves(&game, &match->now, moves);
      check_moves(&game, &match->now, moves, count);
      if (match->n_moves >= variant->opening) {
        SbVerdict tuned;
        SbVerdict plain = search_plainly(&game, &match->now);
        g_assert_true(sb_solver_judge(&solver, &match->now, &tuned, NULL, NULL));
        g_assert_cmpint(tuned.result, ==, plain.result);
        g_assert_cmpint(tuned.plies, ==, plain.plies);
        judged++;
      }
      g_autoptr(SbProblem) before = problem;
      problem = sb_match_after(match, moves[sb_random_between(&random, 0, (gint32)count - 1)]);
    }
    g_autofree char *text = sb_problem_to_text(problem);
    g_autoptr(SbProblem) read = sb_test_problem(variant->topic, text);
    g_assert_cmpmem(sb_match_of(read)->now.words, sizeof(guint64) * SB_MAX_WORDS,
                    sb_match_of(problem)->now.words, sizeof(guint64) * SB_MAX_WORDS);
  }
}

/* The worst that any line of play can do to the computer, which is to move. */
static SbResult worst_for_computer(SbSolver *solver, SbPosition position, SbOpponent level,
                                   SbRandom *random)
{
  const SbGame *game = solver->game;
  SbResult result = game->rules->result(game, &position);
  SbMove moves[SB_MAX_MOVES];
  if (result != SB_UNDECIDED)
    return result;
  g_assert_true(sb_choose_move(solver, &position, level, random, &moves[0], NULL, NULL));
  game->rules->play(game, &position, moves[0]);
  result = game->rules->result(game, &position);
  SbResult worst = result != SB_UNDECIDED ? -result : SB_WON;
  for (guint count = sb_game_moves(game, &position, moves); count-- > 0;) {
    SbPosition after = position;
    game->rules->play(game, &after, moves[count]);
    result = worst_for_computer(solver, after, level, random);
    worst = MIN(worst, result);
  }
  return worst;
}

static void test_opponents(void)
{
  static const struct {
    const SbTopic *topic;
    const char *text;
    SbResult worth;
  } starts[] = {{&sb_tictactoe_topic, ".../.../...", SB_DRAWN},
                {&sb_tictactoe_topic, "X../.../...", SB_DRAWN},
                {&sb_tictactoe_topic, ".X./.../...", SB_DRAWN},
                {&sb_tictactoe_topic, ".../.X./...", SB_DRAWN},
                {&sb_nim_topic, "3 4 5", SB_WON}};
  for (SbOpponent level = SB_OPPONENT_EASY; level <= SB_OPPONENT_PERFECT; level++) {
    guint beaten = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
      g_autoptr(SbProblem) problem = sb_test_problem(starts[i].topic, starts[i].text);
      g_auto(SbSolver) solver = {&sb_match_of(problem)->game, NULL};
      beaten += worst_for_computer(&solver, sb_match_of(problem)->now, level, &(SbRandom){i}) <
                starts[i].worth;
    }
    g_assert_cmpint(beaten == 0, ==, level == SB_OPPONENT_PERFECT);
  }
}

static void test_published_counts(void)
{
  SbGame game = sb_board_game(&sb_tictactoe_rules, 3, 3, 3);
  static const struct {
    gboolean prunes, strict;
    SbOrder order;
    guint64 nodes;
  } known[] = {{FALSE, FALSE, SB_ORDER_PLAIN, 549946},
               {TRUE, FALSE, SB_ORDER_PLAIN, 18297},
               {TRUE, FALSE, SB_ORDER_GOOD, 7275},
               {TRUE, TRUE, SB_ORDER_PLAIN, 146120}};
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
    SbSearch search = {&game, known[i].prunes, known[i].strict, .order = known[i].order,
                       .depth = 9};
    g_assert_cmpfloat(sb_search_value(&search, &(SbPosition){0}), ==, 0);
    g_assert_cmpuint(search.nodes, ==, known[i].nodes);
    guint64 counted = 0;
    sb_board_count_alpha_beta(&game, &(SbPosition){0}, known[i].order, &counted, &(gint){0}, NULL,
                              NULL);
    g_assert_true(counted == known[i].nodes || !known[i].prunes || known[i].strict);
  }
}

static void test_self_check_holds(void)
{
  g_autofree SbReport *report = g_new0(SbReport, 1);
  g_assert_true(sb_self_check_run(NULL, NULL, report, NULL, NULL));
  g_assert_false(report->failed);
}

static gboolean ignores_misere(const guint64 *rows, guint n_rows, gboolean misere G_GNUC_UNUSED)
{
  return sb_nim_formula_says_lost(rows, n_rows, FALSE);
}

static void test_self_check_can_fail(void)
{
  g_autofree SbReport *report = g_new0(SbReport, 1);
  SbTally tallies[SB_MAX_TALLIES];
  g_assert_true(sb_self_check(ignores_misere, report, tallies, NULL, NULL));
  g_assert_true(report->failed);
  g_assert_cmpstr(report->cells[3][1], ==, "4,080");
}

static void test_grundy_numbers(void)
{
  static const guint8 kayles[] = {0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7};
  static const guint8 one_three_four[] = {0, 1, 0, 1, 2, 3, 2, 0, 1, 0, 1, 2, 3, 2};
  g_autofree guint8 *pins = sb_nim_grundy_table(&(SbGame){.nim.is_kayles = TRUE}, 15);
  g_autofree guint8 *taken = sb_nim_grundy_table(&(SbGame){.nim.takes = 0x1A}, 13);
  g_assert_cmpmem(pins, sizeof kayles, kayles, sizeof kayles);
  g_assert_cmpmem(taken, sizeof one_three_four, one_three_four, sizeof one_three_four);
}

static SbExplanation *explain_surveyed(const SbProblem *problem, const SbOptions *options)
{
  g_autoptr(GBytes) survey = sb_match_survey(problem, options, NULL);
  return sb_moment_explain(&(SbMoment){problem, options, .survey = g_bytes_get_data(survey, NULL)},
                           &sb_on_paper);
}

static void test_review(void)
{
  g_autoptr(SbDocument) document =
      sb_test_document(&sb_tictactoe_topic, ".../.../...\nmoves: a3 b3 b2 c1 a1 a2 c3", "analysis");
  g_autoptr(SbExplanation) words = explain_surveyed(document->problem, &document->options);
  sb_assert_contains(words->text->str, "Move 2 (b3) threw the draw away; b2 would");

  g_autoptr(SbProblem) earlier =
      sb_match_before_mistake(&(SbSpot){document->problem, &document->options}, NULL);
  g_autoptr(SbExplanation) before = explain_surveyed(earlier, &document->options);
  sb_assert_contains(before->text->str, "b2 would have held it. This is the position before it");
  g_autoptr(SbProblem) retried = sb_match_after(sb_match_of(earlier), 4);
  g_autoptr(SbExplanation) after = explain_surveyed(retried, &document->options);
  g_assert_null(strstr(after->text->str, "b3"));
}

/* Only the middle column wins at the start, and the two next to it draw. */
static void test_folded_moves_are_judged(void)
{
  g_autoptr(SbDocument) document = sb_test_document(&sb_connect4_topic, "14147474", "analysis");
  g_autoptr(SbExplanation) words = explain_surveyed(document->problem, &document->options);
  const SbListEntry *fold = &g_array_index(words->entries, SbListEntry, words->entries->len - 1);
  g_assert_true(
      g_str_has_prefix(fold->folded, "1. Red: column 1 (mistake, loses)\n2. Yellow: column 4\n"));
  g_assert_cmpstr(fold->verdict, ==, "1 mistake");
}

/* After one stone the outer columns lose and the middle one wins, as Allis and Allen found. */
static void test_connect4_judges_the_last_move(void)
{
  static const char *const cases[][2] = {{"1", "Red’s move to column 1 threw the win away."},
                                         {"4", "With best play Red wins"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SbDocument) document =
        sb_test_document(&sb_connect4_topic, cases[i][0], "analysis opponent=person");
    g_autoptr(SbExplanation) words = explain_surveyed(document->problem, &document->options);
    g_assert_true(g_str_has_prefix(words->text->str, cases[i][1]));
  }
}

static void test_no_defence_holds_out_longer(void)
{
  SbGame game = sb_board_game(&sb_connect4_rules, SB_CONNECT4_ROWS, SB_CONNECT4_COLUMNS, 4);
  SbOptions options = sb_test_options(&sb_connect4_topic, "analysis opponent=person");
  SbRandom random = {0};
  guint n_oversights = 0;
  for (guint round = 0; round < 30; round++) {
    g_autoptr(SbProblem) problem =
        (SbProblem *)sb_board_play_at_random(&sb_connect4_topic, &game, 18, &random);
    SbMove moves[SB_MAX_MOVES];
    for (guint count; problem != NULL &&
                      (count = sb_game_moves(&game, &sb_match_of(problem)->now, moves)) > 0;) {
      g_autoptr(SbProblem) before = problem;
      problem = sb_match_after(sb_match_of(before),
                               moves[sb_random_between(&random, 0, (gint32)count - 1)]);
    }
    g_autoptr(GBytes) survey = problem != NULL ? sb_match_survey(problem, &options, NULL) : NULL;
    const SbAnalysis *review = survey != NULL ? g_bytes_get_data(survey, NULL) : NULL;
    if (review == NULL || review->oversight == 0)
      continue;
    n_oversights++;
    SbPosition position = sb_match_position(sb_match_of(problem), review->oversight - 1);
    g_auto(SbSolver) solver = {&game, NULL};
    g_autofree SbAnalysis *all = g_new0(SbAnalysis, 1);
    g_assert_true(sb_analyse_moves(&solver, &position, all, NULL, NULL));
    for (guint i = 0; i < all->n_moves; i++) {
      if (all->moves[i].move == review->defence)
        g_assert_true(sb_analysis_is_best(all, i));
      if (all->moves[i].move == sb_match_of(problem)->moves[review->oversight - 1])
        g_assert_false(sb_analysis_is_best(all, i));
    }
  }
  g_assert_cmpuint(n_oversights, >, 0);
}

static void test_estimate_counts_lines(void)
{
  g_autoptr(SbProblem) problem = sb_test_problem(&sb_connect4_topic, "44435345322566");
  const SbMatch *match = sb_match_of(problem);
  g_assert_cmpuint(match->game.board.n_lines, ==, 69);
  for (guint moves = 0; moves <= match->n_moves; moves++) {
    SbPosition position = sb_match_position(match, moves);
    gint32 by_line[5] = {0};
    gint32 counts[3];
    for (guint i = 0; i < match->game.board.n_lines; i++)
      by_line[sb_board_open_stones(&position, moves % 2, match->game.board.lines[i])]++;
    sb_connect4_features(&match->game, &position, moves % 2, counts);
    g_assert_cmpint(counts[0], ==, by_line[2]);
    g_assert_cmpint(counts[1], ==, by_line[3]);
  }
}

static void test_tree_is_built_in_any_order(void)
{
  g_autoptr(SbDocument) blank = sb_test_document(&sb_tictactoe_topic, "XOX/OXO/..O", "");
  g_autoptr(SbDocument) begun = sb_test_answer(blank, "edge.1.move=b1");
  g_autoptr(SbDocument) done = sb_test_with_model_answers(begun);
  g_autoptr(SbMarking) marking = sb_test_mark(done);
  g_assert_null(marking->first_mistake);
  g_assert_true(sb_value_is(sb_marking_shown(marking, sb_target_ask(SB_EDGE(3), SB_BOARD_ASK_MOVE)),
                            sb_value_square(0)));

  g_autoptr(SbDocument) twice = sb_test_answer(done, "edge.3.move=b1");
  g_autoptr(SbMarking) repeated = sb_test_mark(twice);
  g_assert_cmpint(repeated->first_mistake->mark, ==, SB_MARK_WRONG);
}

static void test_any_winning_move_counts(void)
{
  static const char *const answers[] = {
      "whole.0.row=a whole.0.take=4", "whole.0.row=b whole.0.take=12",
      "whole.0.row=c whole.0.take=4", "whole.0.row=b whole.0.take=4"};
  for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
    g_autoptr(SbDocument) blank =
        sb_test_document(&sb_nim_topic, "11 14 9", "ask-sum=no ask-result=no");
    g_autoptr(SbDocument) answered = sb_test_answer(blank, answers[i]);
    g_autoptr(SbMarking) marking = sb_test_mark(answered);
    g_assert_cmpuint(sb_score(marking).mistakes, ==, i == 3);
  }
}

/* Of four in a row, only the middle two win: the rest is then two equal halves. */
static void test_kayles_marks_the_place(void)
{
  g_autoptr(SbDocument) blank =
      sb_test_document(&sb_nim_topic, "4\ntake: kayles", "ask-sum=no ask-result=no ask-grundy=no");
  for (guint first = 1; first <= 3; first++) {
    g_autofree char *entries =
        g_strdup_printf("whole.0.row=a whole.0.take=2 whole.0.first=%u", first);
    g_autoptr(SbDocument) answered = sb_test_answer(blank, entries);
    g_autoptr(SbMarking) marking = sb_test_mark(answered);
    g_assert_cmpuint(sb_score(marking).mistakes, ==, first != 2);
  }
}

static void test_connect4_exercises_have_wrong_columns(void)
{
  for (guint64 seed = 1; seed <= 30; seed++) {
    g_autoptr(SbDocument) document =
        sb_test_generate(sb_test_exercise(&sb_connect4_topic, 1 + seed % 2, "", seed));
    const SbMatch *match = sb_match_of(document->problem);
    g_auto(SbSolver) solver = {&match->game, NULL};
    g_autofree SbAnalysis *analysis = g_new0(SbAnalysis, 1);
    guint wins = 0;
    g_assert_true(sb_analyse_moves(&solver, &match->now, analysis, NULL, NULL));
    for (guint i = 0; i < analysis->n_moves; i++)
      wins += analysis->moves[i].verdict.result == SB_WON;
    g_assert_true(wins > 0 && wins < analysis->n_moves);
  }
}

static void test_key_lists_every_winning_move(void)
{
  g_autoptr(SbDocument) document = sb_test_document(&sb_tictactoe_topic, "XX./XOO/.O.", "");
  g_autoptr(SbMarking) marking = sb_test_mark(document);
  g_autoptr(SbExplanation) words = sb_explanation_new();
  const SbBlankPart *best_move = sb_blank_part(marking->blank, marking->blank->parts->len - 2);
  marking->practice->key(marking, sb_marking_at(marking, best_move->first), words);
  sb_assert_contains(words->text->str, "a1, c1, c3");
}

static void test_misere_exception_is_told(void)
{
  g_autoptr(SbSolution) one_long_row = sb_test_solve(&sb_nim_topic, "1 1 5", "misere");
  g_autofree char *words = sb_test_tell(one_long_row);
  sb_assert_contains(words, "wins by leaving an odd number");
  g_assert_null(strstr(words, "wins by making all of them even"));
  g_autoptr(SbSolution) no_move = sb_test_solve(&sb_nim_topic, "1\ntake: 2, 3", "misere");
  g_autofree char *ending = sb_test_tell(no_move);
  g_assert_null(strstr(ending, "No move in this row wins"));
}

static void test_row_names_are_no_words(void)
{
  const SbAsk *ask = sb_nim_topic.practice->asks + 1;
  while (!g_str_equal(ask->key, "row"))
    ask++;
  SbVoice before = sb_voice_switch((SbVoice){SB_LANGUAGE_GERMAN});
  for (guint row = 0; row < sb_ask_n_choices(ask); row++) {
    char text[SB_VALUE_SIZE];
    sb_ask_show(ask, sb_value_choice(row), TRUE, text);
    g_assert_cmpint(text[0], ==, 'A' + (int)row);
  }
  sb_voice_switch(before);
}

static void test_stones_are_stacked_in_turn(void)
{
  g_autoptr(SbProblem) buried =
      sb_test_problem(&sb_connect4_topic, "......./......./......./......./XXX..../OOO....");
  SbGame game = sb_match_of(buried)->game;
  g_autofree char *refusal = sb_board_refuse(&game, &sb_match_of(buried)->start);
  sb_assert_contains(refusal, "cannot stack");
  SbRandom random = {8};
  for (guint round = 0; round < 30; round++) {
    SbPosition position = {0};
    SbMove moves[SB_MAX_MOVES];
    for (guint count; (count = sb_game_moves(&game, &position, moves)) > 0;) {
      game.rules->play(&game, &position, moves[sb_random_between(&random, 0, (gint32)count - 1)]);
      g_assert_null(sb_board_refuse(&game, &position));
    }
  }
}

static void test_backed_up_estimates_are_marked(void)
{
  static const char *const roots[][2] = {{"4654336256214326", "≈4"}, {"121212", "∞"}};
  for (gsize i = 0; i < G_N_ELEMENTS(roots); i++) {
    g_autoptr(SbDocument) document = sb_test_document(&sb_connect4_topic, roots[i][0], "");
    SbRun run = {.trace = sb_trace_new(SB_TRACE_BUDGET)};
    g_autoptr(SbSolution) solution = sb_solve_in(document->problem, &document->options, &run, NULL);
    SbMoment end = sb_solution_end(solution);
    SbScene scene = sb_moment_scene(&end, &sb_on_paper);
    SbNodeLook look = {0};
    scene.tree.look(&scene, 0, SB_DETAIL_FULL, &look);
    g_assert_cmpstr(look.text, ==, roots[i][1]);
  }
}

/* Taking 1…k, exactly the multiples of k + 1 are lost (Bachet). */
static void test_take_ranges(void)
{
  for (guint most = 1; most <= SB_NIM_LONGEST_ROW; most++) {
    for (guint matches = most - 1; matches <= most + 2; matches++) {
      g_autofree char *text = g_strdup_printf("%u\ntake: 1-%u", matches, most);
      g_autoptr(SbSolution) solution = sb_test_solve(&sb_nim_topic, text, "");
      g_autofree char *json = sb_test_json(solution);
      sb_assert_contains(json,
                         matches % (most + 1) == 0 ? "\"winning\": false" : "\"winning\": true");
    }
  }
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(variants); i++) {
    g_autofree char *name = g_strconcat("/contract/", variants[i].name, NULL);
    g_test_add_data_func(name, &variants[i], test_contract);
  }
  g_test_add_func("/games/opponents", test_opponents);
  g_test_add_func("/games/review", test_review);
  g_test_add_func("/connect4/last-move", test_connect4_judges_the_last_move);
  g_test_add_func("/connect4/longest-defence", test_no_defence_holds_out_longer);
  g_test_add_func("/tictactoe/published-counts", test_published_counts);
  g_test_add_func("/tictactoe/any-order", test_tree_is_built_in_any_order);
  g_test_add_func("/connect4/estimate", test_estimate_counts_lines);
  g_test_add_func("/nim/grundy", test_grundy_numbers);
  g_test_add_func("/nim/any-winning-move", test_any_winning_move_counts);
  g_test_add_func("/self-check/holds", test_self_check_holds);
  g_test_add_func("/self-check/can-fail", test_self_check_can_fail);
  g_test_add_func("/games/kayles-marks-the-place", test_kayles_marks_the_place);
  g_test_add_func("/games/connect4-exercises-have-wrong-columns",
                  test_connect4_exercises_have_wrong_columns);
  g_test_add_func("/games/key-lists-every-winning-move", test_key_lists_every_winning_move);
  g_test_add_func("/nim/misere-exception-is-told", test_misere_exception_is_told);
  g_test_add_func("/nim/row-names-are-no-words", test_row_names_are_no_words);
  g_test_add_func("/connect4/stacked-in-turn", test_stones_are_stacked_in_turn);
  g_test_add_func("/connect4/estimates-are-marked", test_backed_up_estimates_are_marked);
  g_test_add_func("/connect4/folded-moves-are-judged", test_folded_moves_are_judged);
  g_test_add_func("/nim/take-ranges", test_take_ranges);
  return g_test_run();
}
