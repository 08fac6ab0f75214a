/* The puzzle beside its state tree, and the words about a step. */
#include "sb-backtrack.h"
#include "sb-tree-window.h"

static const SbTryNode *nodes_of(const SbBacktracking *outcome)
{
  return (const SbTryNode *)outcome->nodes->data;
}

static guint32 node_after(const SbStep *step)
{
  return step != NULL ? (guint32)step->values[0] : 0;
}

/* In a walk, the node's word is the farthest place reached on the way to the next fork. */
static SbNumberText label_of(const SbMoment *moment, const SbWindowNode *node)
{
  const SbBacktracking *outcome = moment->solution->outcome;
  const SbPuzzle *puzzle = sb_puzzle_of(moment->problem);
  const SbStep *step = sb_moment_step(moment);
  if (puzzle->spot == NULL)
    return node->first == 0 ? (SbNumberText){"•"} : puzzle->label(&outcome->shown, node->choice);
  guint32 newest = step != NULL ? (guint32)MIN(step->values[1], outcome->nodes->len) - 1 : 0;
  return puzzle->label(&outcome->shown,
                       nodes_of(outcome)[CLAMP(newest, node->first, node->last)].spot);
}

static void show_fate(const SbMoment *moment, const SbWindowNode *node, gboolean is_whole,
                      SbNodeLook *look)
{
  const SbBacktracking *outcome = moment->solution->outcome;
  const SbTryNode *last = &nodes_of(outcome)[node->last];
  const SbStep *step = sb_moment_step(moment);
  gboolean has_ended = step != NULL && step->kind == SB_TRY_DONE;
  gboolean is_on_path = sb_try_node_contains(nodes_of(outcome), node->first, node_after(step));
  if (is_on_path && !has_ended) {
    look->role = look->edge_role = SB_ROLE_OPEN;
    look->side = SB_SIDE_FIRST;
  }
  if (is_on_path && has_ended && outcome->is_solved)
    look->edge_role = SB_ROLE_BEST;
  look->hides_more = !is_whole && !is_on_path && last->size > 1;

  gboolean is_left = last->left != 0 && last->left <= moment->step;
  gboolean is_judged_now =
      step != NULL && node_after(step) == node->last && step->kind >= SB_TRY_DEAD_END;
  if (last->fate == SB_TRY_PLACE || !(is_left || is_judged_now || has_ended))
    return;
  look->role = last->fate == SB_TRY_SOLUTION ? SB_ROLE_BEST : SB_ROLE_CUT;
  look->verdict = last->fate == SB_TRY_SOLUTION ? SB_MARK_RIGHT : SB_MARK_WRONG;
}

static void look_at_node(const SbScene *scene, guint32 id, SbDetail detail G_GNUC_UNUSED,
                         SbNodeLook *look)
{
  const SbMoment *moment = scene->moment;
  const SbTreeWindow *window = sb_tree_window_at(moment);
  const SbWindowNode *node = &window->nodes[id];
  SB_SAY(look->text, "%s", label_of(moment, node).text);
  if (node->step > moment->step) {
    guint32 fork = window->nodes[window->shape->parent[id]].last;
    gboolean is_next = sb_try_node_contains(nodes_of(moment->solution->outcome), fork,
                                            node_after(sb_moment_step(moment)));
    look->role = look->edge_role = is_next ? SB_ROLE_WAITING : SB_ROLE_HIDDEN;
    look->tentative = TRUE;
  } else if (node->first == SB_NO_NODE) {
    look->role = node->step == moment->step ? SB_ROLE_CUT : SB_ROLE_SKIPPED;
    look->edge_role = SB_ROLE_WAITING;
    look->verdict = SB_MARK_WRONG;
  } else {
    show_fate(moment, node, window->is_whole, look);
  }
}

static const char *name_level(const SbScene *scene, guint32 depth, SbSide *side G_GNUC_UNUSED)
{
  return sb_tree_window_at(scene->moment)->levels[MIN(depth, SB_MOST_WINDOW_LEVELS - 1)].text;
}

static SbTarget node_of_step(const SbTreeWindow *window, const SbMoment *moment)
{
  const SbStep *step = sb_moment_step(moment);
  for (guint32 id = 0; step != NULL && step->kind != SB_TRY_DONE && id < window->count; id++) {
    const SbWindowNode *node = &window->nodes[id];
    gboolean is_shown_rejection =
        step->kind == SB_TRY_REJECT && sb_puzzle_of(moment->problem)->spot == NULL;
    if (is_shown_rejection ? node->step == moment->step
                           : node->first <= node_after(step) && node_after(step) <= node->last)
      return SB_NODE(id);
  }
  return SB_NO_TARGET;
}

void sb_backtrack_seat_tree(SbScene *scene, const SbTreeWindow *window)
{
  const SbPuzzle *puzzle = sb_puzzle_of(scene->moment->problem);
  SbTreePanel *tree = &scene->tree;
  *tree = (SbTreePanel){window->shape, .is_flat = TRUE};
  scene->tree_seat = SB_TREE_RIGHT;
  scene->tree_is_minor = !window->is_whole;
  SB_SAY(tree->widest_leaf, "%s", _(puzzle->widest_label));
  SB_SAY(tree->widest_inner, "%s", tree->widest_leaf);
  if (puzzle->level == NULL)
    return;

  tree->level = name_level;
  for (guint32 level = 0; level < SB_MOST_WINDOW_LEVELS; level++) {
    if (strlen(window->levels[level].text) > strlen(tree->widest_level))
      SB_SAY(tree->widest_level, "%s", window->levels[level].text);
  }
}

static void add_tree(SbScene *scene)
{
  const SbMoment *moment = scene->moment;
  const SbPuzzle *puzzle = sb_puzzle_of(moment->problem);
  const SbTreeWindow *window = sb_tree_window_at(moment);
  SbTreePanel *tree = &scene->tree;
  sb_backtrack_seat_tree(scene, window);
  tree->look = look_at_node;
  scene->current = node_of_step(window, moment);
  if (window->is_whole)
    return;
  tree->row_places = puzzle->most_tries(moment->problem);
  tree->reserved_levels =
      MIN(((const SbBacktracking *)moment->solution->outcome)->height + 1, SB_WINDOW_LEVELS);
}

/* The step at which the node under the cursor was entered, or else the moment's own. */
static guint64 step_in_focus(const SbMoment *moment, const SbInteraction *interaction)
{
  const SbTreeWindow *window = sb_tree_window_at(moment);
  if (interaction->focus.part != SB_PART_NODE || interaction->focus.id >= window->count)
    return moment->step;
  const SbWindowNode *node = &window->nodes[interaction->focus.id];
  if (node->step > moment->step)
    return moment->step;
  if (node->first == SB_NO_NODE)
    return node->step;
  return MIN(nodes_of(moment->solution->outcome)[node->last].entered, moment->step);
}

void sb_backtrack_run_scene(const SbMoment *moment, SbScene *scene)
{
  const SbSolution *solution = moment->solution;
  SbPuzzleMemo *memo = SB_MEMO(scene, SbPuzzleMemo);
  *memo = (SbPuzzleMemo){{moment->problem, moment->options, NULL}, NULL};
  if (moment->mode == SB_MODE_WATCH) {
    guint64 number = step_in_focus(moment, scene->interaction);
    memo->step = sb_trace_step(solution->trace, number);
    memo->attempt.state = ((const SbBacktracking *)solution->outcome)->shown.state;
    if (number < sb_trace_length(solution->trace))
      memo->attempt.state = (gpointer)sb_moment_state(moment, number);
  }
  sb_puzzle_of(moment->problem)->add_grids(scene, &memo->attempt, memo->step);
  if (moment->mode == SB_MODE_WATCH)
    add_tree(scene);
}

char *sb_backtrack_describe_node(const SbScene *scene, SbTarget target)
{
  const SbMoment *moment = scene->moment;
  const SbTreeWindow *window = sb_tree_window_at(moment);
  const SbWindowNode *node = &window->nodes[MIN(target.id, window->count - 1)];
  return node->first == 0 ? g_strdup(_("The start"))
                          : g_strdup_printf(_("Node %s"), label_of(moment, node).text);
}

SbNumberText sb_backtrack_name(const SbPuzzle *puzzle, const SbAttempt *attempt, guint32 choice)
{
  return puzzle->title != NULL ? puzzle->title(choice) : puzzle->name(attempt, choice, FALSE);
}

void sb_backtrack_explain_step(SbPlayhead *playhead, guint64 number, SbExplanation *explanation)
{
  const SbSolution *solution = playhead->solution;
  const SbPuzzle *puzzle = sb_puzzle_of(solution->problem);
  const SbStep *step = sb_trace_step(solution->trace, number);
  SbAttempt attempt = {solution->problem, &solution->options,
                       (gpointer)sb_playhead_state(playhead, number)};
  if (step->kind <= SB_TRY_PLACE)
    puzzle->explain_try(&attempt, step->at, step->detail, explanation);
  else if (step->kind == SB_TRY_DEAD_END)
    sb_explanation_say(
        explanation, "%s",
        puzzle->dead_end != NULL
            ? _(puzzle->dead_end)
            : _("Every try from here was rejected. The last choice has to be taken back."));
  else if (step->kind == SB_TRY_TAKE_BACK)
    sb_explanation_say(explanation,
                       _("Everything that can follow “%s” has been tried, so it is taken back."),
                       sb_backtrack_name(puzzle, &attempt, step->at).text);
  else
    sb_explanation_say(explanation, "%s",
                       puzzle->finds_all ? _("This is a solution. The search notes it and goes on.")
                                         : _("This is a solution, and the search stops."));
}

const SbLandmark sb_backtrack_landmarks[] = {
    {"solution", SB_TRY_SOLUTION}, {"dead-end", SB_TRY_DEAD_END}, {0}};

static void tell_step(const SbMoment *moment, guint64 number, SbExplanation *out)
{
  const SbPuzzle *puzzle = sb_puzzle_of(moment->problem);
  const SbBacktracking *outcome = moment->solution->outcome;
  const SbStep *step = sb_trace_step(moment->solution->trace, number);
  const SbStep *next = sb_trace_step(moment->solution->trace, number + 1);
  SbNumberText choice = {""};
  if (step->kind == SB_TRY_REJECT || step->kind == SB_TRY_PLACE || step->kind == SB_TRY_TAKE_BACK)
    choice = sb_backtrack_name(puzzle, &outcome->shown, step->at);
  if (step->kind == SB_TRY_REJECT)
    sb_explanation_title(out, _("Rejected: %s"), choice.text);
  else if (step->kind == SB_TRY_PLACE)
    sb_explanation_title(out, _("Chosen: %s"), choice.text);
  else if (step->kind == SB_TRY_TAKE_BACK)
    sb_explanation_title(out, _("Taken Back: %s"), choice.text);
  else
    sb_explanation_title(out, "%s",
                         step->kind == SB_TRY_DEAD_END ? _("Dead End") : _("A Solution"));
  sb_backtrack_explain_step(moment->playhead, number, out);
  if (step->kind == SB_TRY_REJECT && next != NULL && next->kind <= SB_TRY_PLACE)
    sb_explanation_say(out, "%s", _(puzzle->after_rejection));
}

static void count_work(const SbMoment *moment, guint64 number, SbExplanation *out)
{
  const SbPuzzle *puzzle = sb_puzzle_of(moment->problem);
  const SbBacktracking *outcome = moment->solution->outcome;
  const SbTrace *trace = moment->solution->trace;
  const SbStep *step = sb_trace_step(trace, number);
  gboolean has_ended = step != NULL && step->kind == SB_TRY_DONE;
  const char *more = has_ended && !outcome->is_complete ? "> " : "";
  guint64 take_backs =
      has_ended ? outcome->n_take_backs : sb_trace_count(trace, SB_TRY_TAKE_BACK, number);
  sb_explanation_count(out, _(puzzle->tries_label), "%s%s", more,
                       SB_COUNT(step != NULL ? (guint64)step->values[2] : 0));
  sb_explanation_count(out, _(puzzle->take_backs_label), "%s%s", more, SB_COUNT(take_backs));
  if (puzzle->solutions_label != NULL && !has_ended)
    sb_explanation_count(out, _(puzzle->solutions_label), "%s",
                         SB_COUNT(sb_trace_count(trace, SB_TRY_SOLUTION, number)));
  sb_explanation_count(out, _("Nodes, with the root"), "%s%s", more,
                       SB_COUNT(step != NULL ? (guint64)step->values[1] : 1));
}

void sb_backtrack_explain(const SbMoment *moment, const SbInteraction *interaction,
                          SbExplanation *explanation)
{
  static const guint lines[] = {4, 5, 3, 6, 2, 0};
  const SbPuzzle *puzzle = sb_puzzle_of(moment->problem);
  if (moment->mode != SB_MODE_WATCH) {
    puzzle->explain_edit(moment, interaction, explanation);
    return;
  }
  const SbBacktracking *outcome = moment->solution->outcome;
  guint64 number = interaction->terse ? moment->step : step_in_focus(moment, interaction);
  const SbStep *step = sb_trace_step(moment->solution->trace, number);
  if (step == NULL) {
    sb_explanation_title(explanation, _("Backtracking: %s"), _(moment->problem->topic->title));
    puzzle->explain_order(&outcome->shown, explanation);
  } else if (step->kind == SB_TRY_DONE) {
    puzzle->explain_result(outcome, explanation);
    if (puzzle->spell_out != NULL && !interaction->on_screen)
      puzzle->spell_out(outcome, explanation);
  } else {
    tell_step(moment, number, explanation);
  }
  if (interaction->terse)
    return;
  sb_explanation_listing(explanation, _(puzzle->listing), step != NULL ? lines[step->kind] : 1);
  count_work(moment, number, explanation);
}
