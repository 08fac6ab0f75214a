/* The book, the threads and the perfect opponent of Connect Four. */
#include "sb-analysis.h"
#include "sb-board-topic.h"
#include "sb-connect4-book.h"
#include "sb-connect4-solver.h"
#include "sb-connect4-team.h"
#include "sb-test.h"
#include "sb-topics.h"

#include <math.h>

#define TABLE_BITS 21

static gint book_score(SbConnect4Bits bits)
{
  gint score = 0;
  g_assert_true(sb_connect4_book_score(bits, &score));
  return score;
}

/* Seeded moves, none of which ends the game. */
static SbPosition random_position(const SbGame *game, guint stones, SbRandom *random)
{
  SbPosition position = {0};
  for (guint played = 0; played < stones; played++) {
    SbMove moves[SB_MAX_MOVES];
    guint count = sb_game_moves(game, &position, moves);
    game->rules->play(game, &position, moves[sb_random_between(random, 0, (gint32)count - 1)]);
    if (game->rules->result(game, &position) != SB_UNDECIDED)
      return random_position(game, stones, random);
  }
  return position;
}

static SbGame connect4(void)
{
  g_autoptr(SbProblem) problem = sb_test_problem(&sb_connect4_topic, "-");
  return sb_match_of(problem)->game;
}

static void test_first_moves(void)
{
  static const gint published[] = {-2, -1, 0, 1, 0, -1, -2};
  for (guint column = 0; column < SB_CONNECT4_COLUMNS; column++)
    g_assert_cmpint(-book_score(sb_connect4_drop((SbConnect4Bits){0}, column)), ==,
                    published[column]);
}

static void test_book_has_every_position(void)
{
  /* OEIS A212693 */
  static const guint published[SB_CONNECT4_BOOK_STONES + 1] = {1, 7, 49, 238, 1120, 4263, 16422};
  guint counts[G_N_ELEMENTS(published)] = {0};
  const GArray *openings = sb_connect4_openings();
  for (guint i = 0; i < openings->len; i++) {
    const SbConnect4Opening *opening = &g_array_index(openings, SbConnect4Opening, i);
    counts[sb_count_bits(opening->bits.taken)] +=
        sb_connect4_mirrored(opening->key) == opening->key ? 1 : 2;
  }
  g_assert_cmpmem(counts, sizeof counts, published, sizeof published);
}

/* A close game takes seconds to prove, so only a few of those are. */
static void test_book_against_the_search(void)
{
  SbGame game = connect4();
  SbRandom random = {6};
  SbConnect4Table *table = sb_connect4_table_new(TABLE_BITS);
  SbConnect4Team *team = sb_connect4_team_new(table, g_get_num_processors());
  guint wanted[] = {g_test_thorough() ? 100 : 2, 20}; /* close games, and clear ones */
  while (wanted[0] + wanted[1] > 0) {
    SbPosition position = random_position(&game, SB_CONNECT4_BOOK_STONES, &random);
    gint score = book_score(sb_connect4_bits(&position));
    guint *left = &wanted[ABS(score) > 5];
    if (*left == 0)
      continue;
    --*left;
    g_assert_cmpint(sb_connect4_team_score(team, sb_connect4_bits(&position), NULL), ==, score);
  }
  sb_connect4_team_free(team);
  sb_connect4_table_free(table);
}

/* The teaching search finds just the wins and losses that the book puts within its depth. */
static void test_book_against_plain_search(void)
{
  const gint depth = 6;
  SbGame game = connect4();
  g_auto(SbSolver) solver = {&game, NULL};
  SbRandom random = {7};
  guint decided = 0;
  for (guint i = 0; i < 300; i++) {
    SbPosition position = random_position(&game, 4 + i % 3, &random);
    SbVerdict verdict;
    g_assert_true(sb_solver_judge(&solver, &position, &verdict, NULL, NULL));
    double value = sb_search_value(
        &(SbSearch){&game, TRUE, .hurries = TRUE, .order = SB_ORDER_GOOD, .depth = (guint)depth},
        &position);
    if (verdict.plies > depth) {
      g_assert_cmpfloat(fabs(value), <, SB_WIN / 2);
      continue;
    }
    g_assert_cmpfloat(value, ==, verdict.result * (SB_WIN - verdict.plies));
    decided++;
  }
  g_assert_cmpuint(decided, >, 10);
}

static void test_threads_agree(void)
{
  SbGame game = connect4();
  SbRandom random = {8};
  for (guint i = 0; i < 12; i++) {
    SbPosition position = random_position(&game, 12, &random);
    gint scores[2];
    for (guint many = 0; many < 2; many++) {
      SbConnect4Table *table = sb_connect4_table_new(18);
      SbConnect4Team *team = sb_connect4_team_new(table, many ? 5 : 1);
      scores[many] = sb_connect4_team_score(team, sb_connect4_bits(&position), NULL);
      sb_connect4_team_free(team);
      sb_connect4_table_free(table);
    }
    g_assert_cmpint(scores[0], ==, scores[1]);
  }
}

/* Where the processor has AVX2, no other test runs the search that is compiled without it. */
static void test_portable_search_agrees(void)
{
  SbGame game = connect4();
  SbRandom random = {10};
  SbConnect4Table *tables[] = {sb_connect4_table_new(18), sb_connect4_table_new(18)};
  SbConnect4Team *team = sb_connect4_team_new(tables[0], 1);
  SbConnect4Searcher portable;
  sb_connect4_searcher_init(&portable, tables[1]);
  portable.search = sb_connect4_search_portably;
  for (guint i = 0; i < 30; i++) {
    SbPosition position = random_position(&game, 14 + i / 2, &random);
    SbConnect4Bits bits = sb_connect4_bits(&position);
    gint score = sb_connect4_team_score(team, bits, NULL);
    g_assert_cmpint(sb_connect4_search(&portable, bits, score - 1), ==, score);
    g_assert_cmpint(sb_connect4_search(&portable, bits, score), ==, score);
  }
  sb_connect4_searcher_clear(&portable);
  sb_connect4_team_free(team);
  sb_connect4_table_free(tables[0]);
  sb_connect4_table_free(tables[1]);
}

static void test_perfect_reply_is_a_best_move(void)
{
  SbGame game = connect4();
  SbRandom random = {9};
  g_auto(SbSolver) solver = {&game, NULL};
  for (guint i = 0; i < 120; i++) {
    SbPosition position = random_position(&game, i % 2 == 0 ? i / 2 % 6 : 18 + i / 8, &random);
    g_autofree SbAnalysis *analysis = g_new0(SbAnalysis, 1);
    SbMove reply = 0;
    SbVerdict verdict;
    g_assert_true(
        sb_choose_move(&solver, &position, SB_OPPONENT_PERFECT, &random, &reply, NULL, NULL));
    g_assert_true(sb_solver_judge_move(&solver, &position, reply, &verdict, NULL, NULL));
    g_assert_true(sb_analyse_moves(&solver, &position, analysis, NULL, NULL));
    g_assert_cmpint(sb_verdict_rank(verdict), ==, sb_verdict_rank(sb_analysis_verdict(analysis)));
  }
}

int main(int argc, char **argv)
{
  sb_test_init(&argc, &argv);
  g_test_add_func("/connect4/book/first-moves", test_first_moves);
  g_test_add_func("/connect4/book/every-position", test_book_has_every_position);
  g_test_add_func("/connect4/book/tuned-search", test_book_against_the_search);
  g_test_add_func("/connect4/book/plain-search", test_book_against_plain_search);
  g_test_add_func("/connect4/threads-agree", test_threads_agree);
  g_test_add_func("/connect4/portable-search-agrees", test_portable_search_agrees);
  g_test_add_func("/connect4/perfect-reply", test_perfect_reply_is_a_best_move);
  return g_test_run();
}
