#include "sb-analysis.h"

#include <math.h>
#include <stdlib.h>

#define LISTED_WINS 5

const char *sb_result_name(SbResult result)
{
  return result == SB_WON     ? _("Win")
         : result == SB_LOST  ? _("Loss")
         : result == SB_DRAWN ? _("Draw")
                              : "…";
}

void sb_estimate_show(double estimate, char text[SB_LABEL_SIZE])
{
  if (fabs(estimate) < SB_WIN / 2)
    g_snprintf(text, SB_LABEL_SIZE, "≈%s", SB_SHOW(estimate));
  else
    g_strlcpy(text, sb_result_name(estimate > 0 ? SB_WON : SB_LOST), SB_LABEL_SIZE);
}

const SbAnalysis *sb_moment_analysis(const SbMoment *moment, const SbInteraction *interaction)
{
  return sb_moment_shows(moment, interaction, SB_GAME_ANALYSIS) ? moment->survey : NULL;
}

typedef struct {
  const SbMatch *match;
  const SbOptions *options;
  SbGame game;
  const SbAnalysis *analysis; /* NULL unless it is in sight */
  SbExplanation *out;
} Telling;

static char *tell_move(const SbGame *game, SbMove move, gboolean as_order)
{
  if (game->rules->describe != NULL)
    return game->rules->describe(game, move, as_order);
  return g_strdup(SB_MOVE(game, move));
}

static gboolean is_personal(const Telling *telling)
{
  return telling->game.rules->sides_are_alike && sb_game_has_computer(telling->options);
}

static gboolean is_computer(const Telling *telling, guint turn)
{
  return sb_game_has_computer(telling->options) &&
         (gint32)turn == telling->options->values[SB_GAME_COMPUTER];
}

static const char *name_side(const Telling *telling, guint turn)
{
  if (!is_personal(telling))
    return sb_game_player(&telling->game, turn);
  return is_computer(telling, turn) ? _("Computer") : _("You");
}

static void give_title(const Telling *telling, SbResult result)
{
  guint turn = telling->match->now.turn ^ (result == SB_LOST);
  const char *side = sb_game_player(&telling->game, turn);
  SbExplanation *out = telling->out;
  if (result == SB_DRAWN)
    sb_explanation_title(out, "%s", _("Draw"));
  else if (result != SB_UNDECIDED && is_personal(telling))
    sb_explanation_title(out, "%s",
                         is_computer(telling, turn) ? _("The Computer Wins") : _("You Win"));
  else if (result != SB_UNDECIDED)
    sb_explanation_title(out, _("%s Wins"), side);
  else if (is_computer(telling, turn))
    sb_explanation_title(out, "%s", _("The Computer’s Move"));
  else if (is_personal(telling))
    sb_explanation_title(out, "%s", _("Your Move"));
  else
    sb_explanation_title(out, _("Your Move, %s"), side);
}

/* Beside the number of a move, that of a column needs its word. */
static char *tell_place(const SbGame *game, SbMove move)
{
  return game->rules->is_vast ? g_strdup_printf(_("column %s"), SB_MOVE(game, move))
                              : tell_move(game, move, FALSE);
}

static void tell_mistake(const Telling *telling, SbMistake mistake)
{
  g_autofree char *played = tell_place(&telling->game, mistake.played);
  g_autofree char *better = tell_place(&telling->game, mistake.better);
  sb_explanation_say(telling->out,
                     mistake.missed == SB_WON
                         ? _("Move %u (%s) threw the win away; %s would have won.")
                         : _("Move %u (%s) threw the draw away; %s would have held it."),
                     mistake.number, played, better);
}

static void tell_taken_back(const Telling *telling)
{
  const SbMatch *match = telling->match;
  tell_mistake(telling, match->taken_back);
  sb_explanation_say(
      telling->out, "%s",
      is_computer(telling, match->now.turn)
          ? _("This is the position before it. Click the game, and the computer moves again.")
          : _("This is the position before it, so you can try again."));
}

static void tell_review(const Telling *telling)
{
  const SbAnalysis *analysis = telling->analysis;
  SbExplanation *out = telling->out;
  if (!analysis->is_reviewed)
    sb_explanation_say(out, "%s", _("Looking for the move that decided the game…"));
  else if (analysis->mistake.number == 0)
    sb_explanation_say(
        out, "%s",
        _("No move changed the result. With best play, the game ends like this from the start."));
  else
    tell_mistake(telling, analysis->mistake);
  /* A beginner learns more from that than from a subtle mistake long before. */
  if (analysis->oversight > analysis->mistake.number)
    sb_explanation_say(
        out, _("Move %u (column %s) overlooked a threat; column %s would have held out longer."),
        analysis->oversight,
        SB_MOVE(&telling->game, telling->match->moves[analysis->oversight - 1]),
        SB_MOVE(&telling->game, analysis->defence));
}

static void tell_prospects(const Telling *telling)
{
  const SbMatch *match = telling->match;
  const SbHindsight *last = telling->analysis->recent;
  SbVerdict verdict = sb_analysis_verdict(telling->analysis);
  SbExplanation *out = telling->out;
  if (telling->analysis->n_recent > 0 && last->after != last->before) {
    g_autofree char *place = tell_place(&telling->game, match->moves[match->n_moves - 1]);
    sb_explanation_say(out,
                       last->before == SB_WON ? _("%s’s move to %s threw the win away.")
                                              : _("%s’s move to %s threw the draw away."),
                       name_side(telling, !match->now.turn), place);
  }
  if (verdict.result == SB_DRAWN)
    sb_explanation_say(out, "%s", _("With best play the game is a draw."));
  else if (verdict.result != SB_UNDECIDED)
    sb_explanation_say(out,
                       sb_ngettext("With best play %s wins in %d move.",
                                   "With best play %s wins in %d moves, counting both sides.",
                                   (guint64)verdict.plies),
                       name_side(telling, match->now.turn ^ (verdict.result == SB_LOST)),
                       verdict.plies);
}

static SbListEntry entry_for(SbResult result)
{
  if (result == SB_WON)
    return (SbListEntry){.verdict = (char *)_("wins"), SB_TONE_GOOD};
  if (result == SB_LOST)
    return (SbListEntry){.verdict = (char *)_("loses"), SB_TONE_BAD};
  return (SbListEntry){.verdict = (char *)(result == SB_DRAWN ? _("draws") : "…")};
}

static void list_outcome(const Telling *telling, SbListEntry entry)
{
  if (telling->out->entries->len == 0)
    entry.heading = _("Move and outcome with best play");
  sb_explanation_list(telling->out, entry);
}

static int best_first(const void *a, const void *b)
{
  const SbMoveWorth *first = a;
  const SbMoveWorth *second = b;
  gint64 lead = sb_verdict_rank(second->verdict) - sb_verdict_rank(first->verdict);
  if (lead != 0)
    return lead > 0 ? 1 : -1;
  return (first->move > second->move) - (first->move < second->move);
}

static void fold_moves(const Telling *telling, const SbMoveWorth *moves, guint count,
                       gboolean are_all)
{
  g_autoptr(GString) lines = g_string_new(NULL);
  for (guint i = 0; i < count; i++) {
    g_autofree char *move = tell_move(&telling->game, moves[i].move, FALSE);
    g_string_append_printf(lines, "%s%s", i > 0 ? ", " : "", move);
  }
  SbListEntry entry = entry_for(moves->verdict.result);
  g_autofree char *subject =
      g_strdup_printf(are_all ? sb_ngettext("%u possible move", "Each of the %u moves", count)
                              : sb_ngettext("%u other move", "Each of %u others", count),
                      count);
  entry.subject = subject;
  entry.folded = lines->str;
  list_outcome(telling, entry);
}

/* The fastest wins one by one, and then a fold for each result. */
static void list_wins_first(const Telling *telling, const SbMoveWorth *sorted, guint count)
{
  guint next = 0;
  for (; next < MIN(count, LISTED_WINS) && sorted[next].verdict.result == SB_WON; next++) {
    SbListEntry entry = entry_for(SB_WON);
    g_autofree char *subject = entry.subject = tell_move(&telling->game, sorted[next].move, TRUE);
    int plies = sorted[next].verdict.plies;
    g_autofree char *remark =
        g_strdup_printf(sb_ngettext("in %d move", "in %d moves", (guint64)MAX(plies, 0)), plies);
    entry.remark = plies >= 0 ? remark : NULL;
    list_outcome(telling, entry);
  }
  for (guint end = next; next < count; next = end) {
    while (end < count && sorted[end].verdict.result == sorted[next].verdict.result)
      end++;
    fold_moves(telling, sorted + next, end - next, next == 0);
  }
}

static void list_by_result(const Telling *telling)
{
  const SbAnalysis *analysis = telling->analysis;
  for (gint result = SB_WON; result >= SB_LOST; result--) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (SbMove move = 0; move < SB_MAX_BITS; move++) {
      for (guint i = 0; i < analysis->n_moves; i++) {
        if (analysis->moves[i].move == move && analysis->moves[i].verdict.result == result)
          g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                                 SB_MOVE(&telling->game, move));
      }
    }
    SbListEntry entry = entry_for(result);
    entry.subject = names->str;
    if (names->len > 0)
      list_outcome(telling, entry);
  }
}

/* In a card of their own, since they may well differ from what has been proved. */
static void list_estimates(const Telling *telling)
{
  const SbAnalysis *analysis = telling->analysis;
  g_autoptr(GString) details = g_string_new(NULL);
  char estimate[SB_LABEL_SIZE];
  for (guint column = 0; column < telling->game.board.columns; column++) {
    for (guint i = 0; i < analysis->n_moves; i++) {
      if (analysis->moves[i].move != column)
        continue;
      sb_estimate_show(analysis->moves[i].estimate, estimate);
      g_string_append_printf(details, _("Column %s: %s"), SB_MOVE(&telling->game, column),
                             estimate);
      g_string_append_c(details, '\n');
    }
  }
  g_string_append_printf(details, _("Positions looked at: %s"), SB_COUNT(analysis->nodes));
  g_autoptr(GString) line = g_string_new(NULL);
  for (guint i = 0; i < analysis->line.length; i++)
    g_string_append_printf(line, "%s%s", i > 0 ? ", " : "",
                           SB_MOVE(&telling->game, analysis->line.moves[i]));

  g_autofree char *subject = g_strdup_printf(
      sb_ngettext("Estimates, %u move ahead", "Estimates, %u moves ahead", analysis->depth),
      analysis->depth);
  sb_explanation_list(telling->out, (SbListEntry){_("What the limited search sees"),
                                                  (char *)_("Expected play"), line->str});
  sb_explanation_list(telling->out, (SbListEntry){.subject = subject, .folded = details->str});
}

static void list_outcomes(const Telling *telling)
{
  const SbAnalysis *analysis = telling->analysis;
  if (telling->game.rules->describe == NULL) {
    list_by_result(telling);
  } else if (analysis->n_moves > 0) {
    g_autofree SbMoveWorth *sorted = g_memdup2(analysis->moves, analysis->n_moves * sizeof *sorted);
    qsort(sorted, analysis->n_moves, sizeof *sorted, best_first);
    list_wins_first(telling, sorted, analysis->n_moves);
  }
}

static char *tell_played(const Telling *telling, guint index)
{
  g_autofree char *move = tell_place(&telling->game, telling->match->moves[index]);
  return g_strdup_printf("%u. %s: %s", index + 1,
                         name_side(telling, (telling->match->start.turn + index) % 2), move);
}

/* With its verdict, if that is known. */
static SbListEntry judge_played(const Telling *telling, guint index)
{
  guint age = telling->match->n_moves - 1 - index;
  if (telling->analysis == NULL || age >= telling->analysis->n_recent)
    return (SbListEntry){0};
  SbHindsight hindsight = telling->analysis->recent[age];
  if (hindsight.after == hindsight.before)
    return (SbListEntry){.verdict = entry_for(hindsight.after).verdict};
  return (SbListEntry){
      .verdict = (char *)(hindsight.after == SB_LOST ? _("mistake, loses") : _("mistake, draws")),
      SB_TONE_BAD};
}

static void fold_history(const Telling *telling, guint count)
{
  g_autoptr(GString) lines = g_string_new(NULL);
  guint mistakes = 0;
  for (guint i = 0; i < count; i++) {
    g_autofree char *played = tell_played(telling, i);
    SbListEntry judged = judge_played(telling, i);
    g_string_append_printf(lines, "%s%s", i > 0 ? "\n" : "", played);
    if (judged.tone == SB_TONE_BAD) {
      g_string_append_printf(lines, " (%s)", judged.verdict);
      mistakes++;
    }
  }
  g_autofree char *subject =
      g_strdup_printf(sb_ngettext("%u earlier move", "%u earlier moves", count), count);
  g_autofree char *verdict =
      g_strdup_printf(sb_ngettext("%u mistake", "%u mistakes", mistakes), mistakes);
  sb_explanation_list(telling->out, (SbListEntry){NULL, subject, mistakes > 0 ? verdict : NULL,
                                                  SB_TONE_BAD, .folded = lines->str});
}

/* The newest first, so that it is in sight however low the window is. */
static void list_history(const Telling *telling)
{
  guint count = telling->match->n_moves;
  guint first = count - MIN(count, sb_recent_moves(&telling->game));
  const char *heading = _("Last moves");
  for (guint i = count; i-- > first;) {
    SbListEntry entry = judge_played(telling, i);
    g_autofree char *subject = entry.subject = tell_played(telling, i);
    entry.heading = g_steal_pointer(&heading);
    sb_explanation_list(telling->out, entry);
  }
  if (first > 0)
    fold_history(telling, first);
}

static void tell_situation(const Telling *telling, SbResult result, gboolean is_hidden,
                           const char *how_to)
{
  SbExplanation *out = telling->out;
  if (telling->match->taken_back.number > 0) {
    tell_taken_back(telling);
    return;
  }
  if (result != SB_UNDECIDED && telling->match->n_moves == 0)
    sb_explanation_say(out, "%s", _("The game is over."));
  else if (result != SB_UNDECIDED && is_hidden)
    sb_explanation_say(out, "%s", _("The game is over. The analysis can show how it was decided."));
  else if (result != SB_UNDECIDED && telling->analysis != NULL)
    tell_review(telling);
  else if (result == SB_UNDECIDED && is_computer(telling, telling->match->now.turn))
    sb_explanation_say(out, "%s",
                       _("It moves in a moment. After Undo, it waits for a click on the game."));
  else if (result == SB_UNDECIDED && telling->analysis != NULL &&
           !telling->game.rules->sides_are_alike)
    tell_prospects(telling);
  gboolean is_first_move =
      telling->match->n_moves == 0 && !is_computer(telling, telling->match->now.turn);
  if (result == SB_UNDECIDED && (out->text->len == 0 || is_first_move))
    sb_explanation_say(out, "%s", how_to);
}

void sb_match_explain(const SbMoment *moment, const SbInteraction *interaction, const char *how_to,
                      SbExplanation *explanation)
{
  const SbMatch *match = sb_match_of(moment->problem);
  const SbAnalysis *survey = moment->survey;
  Telling telling = {match, moment->options, sb_match_game(match, moment->options),
                     sb_moment_analysis(moment, interaction), explanation};
  SbResult result = telling.game.rules->result(&telling.game, &match->now);
  if (interaction->tool == SB_TOOL_SET_UP) {
    sb_explanation_title(explanation, "%s", _("Set Up a Position"));
    if (!telling.game.rules->sides_are_alike && result == SB_UNDECIDED)
      sb_explanation_say(explanation, _("%s is to move."), name_side(&telling, match->now.turn));
    return;
  }
  give_title(&telling, result);
  if (survey != NULL && survey->fault[0] != '\0')
    sb_explanation_say(explanation, "%s", survey->fault);
  else
    tell_situation(&telling, result, !sb_moment_shows(moment, interaction, SB_GAME_ANALYSIS),
                   how_to);
  if (match->batch != NULL)
    sb_explanation_say(explanation, "%s",
                       _("This is the first of several positions. spielbaum-cli solves them all."));
  gboolean is_analysed = telling.analysis != NULL && survey != NULL && survey->fault[0] == '\0';
  if (is_analysed)
    list_outcomes(&telling);
  list_history(&telling);
  const gint32 *values = moment->options->values;
  if (is_analysed && telling.analysis->depth > 0 &&
      (values[SB_GAME_OPPONENT] >= SB_OPPONENT_DEPTH || values[SB_VAST_SHOWS_LINES]))
    list_estimates(&telling);
}
