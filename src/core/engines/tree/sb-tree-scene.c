#include "sb-tree-scene.h"

#include "sb-i18n.h"
#include "sb-marking.h"
#include "sb-text.h"
#include "sb-tree-induction.h"
#include "sb-tree-labels.h"
#include "sb-tree-state.h"

#include <string.h>

/* Keeps the cost of a frame bounded when a node or a level is very wide. */
#define MAX_SCANNED 256
#define MOVE_CHARACTERS 14

static SbTreeRules rules_of(const SbMoment *moment)
{
  return sb_tree_rules_for(sb_tree_of(moment->problem), moment->options);
}

static SbSide side_of(SbPlayer player)
{
  return player == SB_PLAYER_MAX   ? SB_SIDE_FIRST
         : player == SB_PLAYER_MIN ? SB_SIDE_SECOND
                                   : SB_SIDE_NONE;
}

static void set_glyph(const SbTree *tree, const SbTreeRules *rules, guint32 node, SbNodeLook *look)
{
  static const SbGlyph glyphs[][2] = {
      [SB_SHAPES_MAX_SQUARE] = {SB_GLYPH_CIRCLE, SB_GLYPH_SQUARE},
      [SB_SHAPES_MAX_CIRCLE] = {SB_GLYPH_SQUARE, SB_GLYPH_CIRCLE},
      [SB_SHAPES_TRIANGLES] = {SB_GLYPH_DOWN, SB_GLYPH_UP},
  };
  if (tree->shape->n_children[node] == 0)
    return;
  SbPlayer player = sb_tree_player(tree, node, rules->root);
  look->side = side_of(player);
  if (player == SB_PLAYER_CHANCE)
    look->glyph = rules->shapes == SB_SHAPES_TRIANGLES ? SB_GLYPH_CIRCLE : SB_GLYPH_HEXAGON;
  else
    look->glyph = glyphs[rules->shapes][player == SB_PLAYER_MAX || player == SB_PLAYER_THIRD];
}

static void show_given_value(const SbMoment *moment, const SbTreeRules *rules, guint32 node,
                             SbNodeLook *look)
{
  const SbTree *tree = sb_tree_of(moment->problem);
  gboolean is_leaf = tree->shape->n_children[node] == 0;
  gboolean is_negated = moment->mode != SB_MODE_EDIT && sb_tree_is_negated(tree, rules, node);
  if (is_leaf && !is_negated) {
    sb_tree_show_leaf(tree, node, look->text);
  } else if (is_leaf || !isnan(tree->values[node])) {
    SB_SAY(look->text, "%s%s", is_leaf ? "" : "≈",
           SB_FRACTION(is_negated ? 0 - tree->values[node] : tree->values[node]));
    look->tentative = !is_leaf && moment->mode != SB_MODE_PRACTISE;
  }
}

static void record(SbVariable *variable, double value)
{
  if (variable->count > 0 && variable->values[variable->count - 1] == value)
    return;
  if (variable->count == SB_MAX_HISTORY) {
    memmove(variable->values, variable->values + 1, --variable->count * sizeof(double));
    variable->shortened = TRUE;
  }
  variable->values[variable->count++] = value;
}

static void record_window(const SbTreeState *state, guint32 node, SbLocals locals, SbNodeLook *look)
{
  SbLocals seen = sb_tree_state_seen(state, node, locals);
  record(&look->variables[0], seen.alpha);
  record(&look->variables[1], seen.beta);
}

static void show_variables(const SbTreeState *state, guint32 node, guint64 until, SbNodeLook *look)
{
  const SbVisit *visit = &state->visits[node];
  if (!state->rules->prunes || !state->rules->windows_at_nodes || visit->entered == 0 ||
      visit->entered > until || sb_tree_ends_at(state->tree, state->rules, node))
    return;

  look->variables[0].name = "α";
  look->variables[1].name = "β";
  record_window(state, node, (SbLocals){0, visit->alpha, visit->beta}, look);
  for (guint32 turn = 0; turn < MIN(visit->n_searched, MAX_SCANNED); turn++) {
    guint32 child = sb_tree_child_in_turn(state->tree, state->rules, node, turn);
    guint64 number = state->visits[child].left + 1;
    const SbStep *update = number <= until ? sb_trace_step(state->trace, number) : NULL;
    if (update == NULL)
      return;
    record_window(state, node, sb_tree_step_locals(update), look);
  }

  const SbStep *last = sb_trace_step(state->trace, visit->left);
  if (visit->n_searched > MAX_SCANNED && (visit->left > until || last != NULL)) {
    SbLocals now =
        visit->left > until ? sb_tree_state_locals(state, node) : sb_tree_step_locals(last);
    record_window(state, node, now, look);
  }
}

static void set_roles(const SbTreeState *state, guint32 node, SbNodeStatus status, SbNodeLook *look)
{
  static const SbRole roles[] = {
      [SB_NODE_WAITING] = SB_ROLE_WAITING,      [SB_NODE_OPEN] = SB_ROLE_OPEN,
      [SB_NODE_DONE] = SB_ROLE_PLAIN,           [SB_NODE_SKIPPED] = SB_ROLE_SKIPPED,
      [SB_NODE_BEYOND_LIMIT] = SB_ROLE_SKIPPED,
  };
  const SbVisit *visit = &state->visits[node];
  look->role = look->edge_role = roles[status];
  if (node == 0)
    return;

  if (status == SB_NODE_SKIPPED && state->visits[state->tree->shape->parent[node]].entered != 0)
    look->edge_role = SB_ROLE_CUT;
  if (status == SB_NODE_DONE && state->step->at == node)
    look->edge_role = SB_ROLE_OPEN;
  if (sb_tree_state_has_ended(state) &&
      (state->outcome->has_strategy ? visit->in_strategy : visit->on_main_line))
    look->edge_role = SB_ROLE_BEST;
}

static void show_running_value(const SbTreeState *state, guint32 node, SbNodeLook *look)
{
  const SbTree *tree = state->tree;
  guint32 first = sb_tree_child_in_turn(tree, state->rules, node, 0);
  look->tentative = TRUE;
  if (state->visits[first].left >= state->number)
    return;
  double value = sb_tree_state_locals(state, node).value;
  if (tree->n_players == 0)
    SB_SAY(look->text, "%s", SB_FRACTION(sb_tree_seen(tree, state->rules, node, value)));
  else if (!sb_tree_is_chance(tree, node))
    sb_tree_state_show_value(state, (guint32)value, look->text);
}

static void show_words(const SbMoment *moment, const SbTreeState *state, guint32 node,
                       SbNodeStatus status, SbNodeLook *look)
{
  const SbTree *tree = state->tree;
  if (sb_tree_is_x(tree, node))
    SB_SAY(look->text, "%s", SB_FRACTION(state->rules->x));
  else if (status == SB_NODE_DONE)
    sb_tree_state_show_value(state, node, look->text);
  else if (status == SB_NODE_OPEN && state->visits[node].entered < state->number)
    show_running_value(state, node, look);
  else if (tree->shape->n_children[node] == 0 ||
           tree->shape->depth[node] == state->rules->depth_limit)
    show_given_value(moment, state->rules, node, look);
  show_variables(state, node, state->number, look);

  if (node == 0 || !state->rules->prunes || sb_tree_is_chance(tree, tree->shape->parent[node]))
    return;
  guint32 parent = tree->shape->parent[node];
  SbLocals given = sb_tree_state_given(state, node);
  if (status == SB_NODE_SKIPPED && state->visits[parent].entered != 0 &&
      sb_tree_turn_of(tree, state->rules, node) == state->visits[parent].n_searched)
    SB_SAY(look->edge_text, "%s", sb_tree_cut_name(tree, state->rules, parent));
  else if ((status == SB_NODE_OPEN || status == SB_NODE_DONE) && !state->rules->windows_at_nodes &&
           !tree->has_chance)
    sb_tree_show_window(given.alpha, given.beta, look->edge_text);
}

gboolean sb_tree_is_ticked(const SbMarking *marking, guint32 node, SbTreeAsk ask)
{
  SbValue shown = sb_marking_shown(marking, sb_target_ask(SB_EDGE(node), ask));
  return sb_value_choice_or(shown, 0) != 0;
}

gboolean sb_tree_is_behind_cut(const SbMarking *marking, guint32 node)
{
  const SbTree *tree = sb_tree_of(marking->solution->problem);
  const SbTreeRules *rules = &((const SbTreeOutcome *)marking->solution->outcome)->rules;
  if (node == 0)
    return FALSE;

  guint32 before = tree->shape->parent[node];
  guint32 turn = sb_tree_turn_of(tree, rules, node);
  if (turn > 0)
    before = sb_tree_child_in_turn(tree, rules, before, turn - 1);
  const SbField *cut = sb_marking_field(marking, sb_target_ask(SB_EDGE(before), SB_TREE_ASK_CUT));
  return cut != NULL && (!cut->is_offered || sb_tree_is_ticked(marking, before, SB_TREE_ASK_CUT));
}

/* The edges show what the boxes say, and nothing of the solution. */
static void show_entries(const SbMoment *moment, const SbTreeRules *rules, guint32 node,
                         SbNodeLook *look)
{
  const SbMarking *marking = moment->marking;
  if (sb_tree_of(moment->problem)->shape->depth[node] > rules->depth_limit ||
      sb_tree_is_behind_cut(marking, node))
    look->role = look->edge_role = SB_ROLE_SKIPPED;
  if (sb_tree_is_ticked(marking, node, SB_TREE_ASK_STRATEGY))
    look->edge_role = SB_ROLE_BEST;
  if (sb_tree_is_ticked(marking, node, SB_TREE_ASK_CUT)) {
    look->role = SB_ROLE_SKIPPED;
    look->edge_role = SB_ROLE_CUT;
  }
}

/* A move stands on its edge, unless windows or boxes do; then it stands in for a missing name. */
static gboolean has_free_edges(const SbMoment *moment)
{
  const SbTree *tree = sb_tree_of(moment->problem);
  if (tree->has_chance || tree->n_players > 0)
    return TRUE;
  return moment->mode != SB_MODE_PRACTISE &&
         (moment->mode != SB_MODE_WATCH || !rules_of(moment).prunes);
}

static void show_move(const char *move, char text[SB_LABEL_SIZE])
{
  g_autofree char *start = sb_text_shorten(move, -1, MOVE_CHARACTERS);
  g_strlcpy(text, start, SB_LABEL_SIZE);
}

static void show_names(const SbMoment *moment, guint32 node, SbNodeLook *look)
{
  const SbTree *tree = sb_tree_of(moment->problem);
  SbTreeNode content = sb_tree_node(tree, node);
  gboolean has_probability = node > 0 && sb_tree_is_chance(tree, tree->shape->parent[node]);
  look->name = content.name;
  if (has_probability)
    SB_SAY(look->edge_text, "%s", sb_tree_show_probability(tree, node).text);
  if (content.move != NULL && !has_probability && has_free_edges(moment))
    show_move(content.move, look->edge_text);
  else if (content.name == NULL)
    look->name = content.move;
  if (look->name == NULL && content.is_x && moment->mode == SB_MODE_WATCH)
    look->name = "x";
  /* There are shapes for only two. */
  if (look->name == NULL && tree->n_players > 2 && tree->has_players &&
      tree->shape->n_children[node] > 0)
    look->name = sb_tree_mover_name(tree, sb_tree_player(tree, node, SB_PLAYER_MAX));
}

void sb_tree_look(const SbMoment *moment, guint32 node, SbDetail detail, SbNodeLook *look)
{
  const SbTree *tree = sb_tree_of(moment->problem);
  if (detail != SB_DETAIL_ROLES)
    show_names(moment, node, look);
  if (moment->mode != SB_MODE_WATCH) {
    SbTreeRules rules = rules_of(moment);
    set_glyph(tree, &rules, node, look);
    if (moment->mode == SB_MODE_PRACTISE)
      show_entries(moment, &rules, node, look);
    if (detail == SB_DETAIL_FULL &&
        (moment->mode != SB_MODE_PRACTISE || rules.deepens || sb_tree_ends_at(tree, &rules, node)))
      show_given_value(moment, &rules, node, look);
    return;
  }

  SbTreeState state = sb_tree_state(moment);
  if (detail == SB_DETAIL_ROOM) {
    show_variables(&state, node, G_MAXUINT64, look);
    return;
  }
  SbNodeStatus status = sb_tree_state_status(&state, node);
  set_glyph(tree, state.rules, node, look);
  set_roles(&state, node, status, look);
  if (detail == SB_DETAIL_FULL)
    show_words(moment, &state, node, status, look);
}

/* For the inner node that the search is at, or has just left for a leaf. */
static void show_condition(const SbTreeState *state, guint32 node, SbNodeLook *look)
{
  const SbShape *shape = state->tree->shape;
  guint32 current = sb_tree_state_current(state);
  if (current > 0 && sb_tree_ends_at(state->tree, state->rules, current))
    current = shape->parent[current];
  if (!state->rules->prunes || state->step == NULL || sb_tree_state_has_ended(state))
    return;
  if (sb_tree_is_chance(state->tree, node)) {
    if (state->tree->range.is_known && sb_tree_state_status(state, node) == SB_NODE_OPEN) {
      SbLocals now = sb_tree_state_locals(state, node);
      SB_SAY(look->condition, _("%s to %s"), SB_FRACTION(now.alpha), SB_FRACTION(now.beta));
    }
    return;
  }
  gboolean rises = state->rules->is_negamax || sb_tree_is_max(state->tree, state->rules, node);
  SbLocals given = sb_tree_state_given(state, node);
  double bound = rises ? given.beta : given.alpha;
  static const char *const signs[2][2] = {{"≤", "<"}, {"≥", ">"}};
  /* Once the cut has fallen, its mark needs the room. */
  gboolean has_cut =
      state->step->kind == SB_TREE_STEP_ALPHA_CUT || state->step->kind == SB_TREE_STEP_BETA_CUT;
  if (node == current && !has_cut && bound != (rises ? INFINITY : -INFINITY))
    SB_SAY(look->condition, _("cut if %s %s"), signs[rises][state->rules->strict],
           SB_FRACTION(bound));
}

static gboolean is_named_in_watch(const SbTreeState *state, SbTarget focus, guint32 node)
{
  if (sb_target_is_in_tree(focus)) {
    gboolean is_skipped = sb_tree_state_status(state, focus.id) == SB_NODE_SKIPPED;
    return node == focus.id ||
           (is_skipped && node == sb_tree_state_searched_ancestor(state, focus.id));
  }
  if (state->step == NULL)
    return FALSE;
  if (sb_tree_state_has_ended(state))
    return !state->outcome->has_strategy && state->visits[node].on_main_line &&
           state->visits[node].best == SB_NO_NODE;
  return node == state->step->at &&
         (state->step->kind == SB_TREE_STEP_ENTER || state->step->kind == SB_TREE_STEP_READ);
}

/* Whether the words beside the figure call this node by its number. */
static gboolean is_named(const SbScene *scene, guint32 node)
{
  if (scene->moment->mode != SB_MODE_WATCH)
    return FALSE;
  SbTreeState state = sb_tree_state(scene->moment);
  return is_named_in_watch(&state, scene->interaction->focus, node);
}

/* Bold, from the root down to the box that is being filled in. */
static void show_way(const SbScene *scene, guint32 node, SbNodeLook *look)
{
  SbTarget focus = scene->interaction->focus;
  if (sb_target_is_in_tree(focus) && sb_shape_contains(scene->tree.shape, node, focus.id) &&
      look->edge_role == SB_ROLE_PLAIN)
    look->edge_role = SB_ROLE_OPEN;
}

static void look_at_node(const SbScene *scene, guint32 node, SbDetail detail, SbNodeLook *look)
{
  sb_tree_look(scene->moment, node, detail, look);
  if (scene->moment->mode == SB_MODE_PRACTISE && scene->interaction->on_screen)
    show_way(scene, node, look);
  if (detail == SB_DETAIL_FULL && scene->moment->mode == SB_MODE_PRACTISE &&
      sb_marking_field(scene->moment->marking,
                       (SbTarget){SB_PART_WHOLE, node, SB_TREE_ASK_X_SKIPPED}) != NULL &&
      look->name == NULL) {
    g_autofree char *number = sb_shape_path(scene->tree.shape, node);
    SB_SAY(look->number, "%s", number);
  }
  if (detail != SB_DETAIL_FULL || !scene->interaction->on_screen)
    return;
  if (scene->moment->mode == SB_MODE_WATCH) {
    SbTreeState state = sb_tree_state(scene->moment);
    show_condition(&state, node, look);
  }
  if (node > 0 && sb_tree_node(sb_tree_of(scene->moment->problem), node).name == NULL &&
      is_named(scene, node)) {
    g_autofree char *number = sb_shape_path(scene->tree.shape, node);
    SB_SAY(look->number, "%s", number);
  }
}

static const char *name_level(const SbScene *scene, guint32 depth, SbSide *side)
{
  const SbMoment *moment = scene->moment;
  const SbTree *tree = sb_tree_of(moment->problem);
  const SbShape *shape = tree->shape;
  SbTreeRules rules = rules_of(moment);
  guint32 start = shape->level_start[depth];
  guint32 count = shape->level_start[depth + 1] - start;
  gboolean may_differ = tree->has_players || tree->has_chance;
  if (may_differ && count > MAX_SCANNED)
    return NULL;

  /* Leaves have a say only on a level without inner nodes. */
  guint seen[2] = {0};
  for (guint32 i = 0; i < (may_differ ? count : 1); i++) {
    guint32 node = shape->by_level[start + i];
    seen[shape->n_children[node] > 0] |= 1U << sb_tree_player(tree, node, rules.root);
  }
  guint players = seen[seen[1] != 0];
  gboolean is_end = depth == shape->height && (tree->has_chance || tree->n_players > 0);
  if ((players & (players - 1)) != 0 || is_end)
    return NULL;
  SbPlayer player = (SbPlayer)g_bit_nth_lsf(players, -1);
  *side = side_of(player);
  return sb_tree_mover_name(tree, player);
}

static void widen(char widest[SB_LABEL_SIZE], const char *text)
{
  if (g_utf8_strlen(text, -1) > g_utf8_strlen(widest, -1))
    g_strlcpy(widest, text, SB_LABEL_SIZE);
}

static void reserve_for_chance(const SbMoment *moment, SbTreePanel *panel)
{
  const SbTree *tree = sb_tree_of(moment->problem);
  for (guint32 i = 1; i < MIN(tree->shape->n_nodes, MAX_SCANNED); i++) {
    guint32 node = tree->shape->by_level[i];
    if (sb_tree_is_chance(tree, tree->shape->parent[node]))
      widen(panel->widest_edge[0], sb_tree_show_probability(tree, node).text);
  }
  if (moment->mode == SB_MODE_EDIT)
    return;
  SbMoment end = sb_solution_end(moment->mode == SB_MODE_PRACTISE ? moment->marking->solution
                                                                  : moment->solution);
  SbTreeState state = sb_tree_state(&end);
  char text[SB_LABEL_SIZE];
  sb_tree_state_show_value(&state, state.outcome->widest_node, text);
  widen(panel->widest_inner, text);
  widen(panel->widest_inner, "00/0");
}

static void reserve_for_windows(const SbMoment *moment, const SbTreeRules *rules,
                                const char *widest, SbTreePanel *panel)
{
  const SbTree *tree = sb_tree_of(moment->problem);
  gboolean is_short = g_utf8_strlen(widest, -1) <= 2;
  g_strlcpy(panel->widest_variable, is_short ? "−∞" : widest, SB_LABEL_SIZE);
  if (moment->mode != SB_MODE_WATCH)
    return;
  widen(panel->widest_edge[0], sb_tree_cut_name(tree, rules, 0));
  if (rules->windows_at_nodes)
    panel->has_asides = TRUE;
  else if (!tree->has_chance)
    sb_tree_show_window(is_short ? -INFINITY : tree->widest_value,
                        widest[1] == '\0' ? INFINITY : tree->widest_value, panel->widest_edge[1]);
}

static void reserve_room(const SbMoment *moment, const SbTreeRules *rules, SbTreePanel *panel)
{
  const SbTree *tree = sb_tree_of(moment->problem);
  gboolean prunes = moment->mode != SB_MODE_EDIT && rules->prunes;
  const char *sign = prunes && rules->marks_bounds ? "≥" : tree->has_estimates ? "≈" : "";
  if (tree->n_players > 0)
    sb_tree_show_leaf(tree, tree->widest_payoffs, panel->widest_leaf);
  else
    SB_SAY(panel->widest_leaf, "%s",
           SB_FRACTION(rules->is_negamax ? -fabs(tree->widest_value) : tree->widest_value));
  SB_SAY(panel->widest_inner, "%s%s", sign, panel->widest_leaf);
  if (tree->has_chance)
    reserve_for_chance(moment, panel);
  if (prunes)
    reserve_for_windows(moment, rules, panel->widest_leaf, panel);
  if (tree->has_x && moment->mode == SB_MODE_WATCH)
    widen(panel->widest_leaf, "−0");
}

static void list_edge_boxes(const SbTree *tree, const SbTreeRules *rules,
                            SbEdgeBox list[SB_MAX_EDGE_BOXES + 1])
{
  if (rules->asks.cuts)
    *list++ = (SbEdgeBox){SB_TREE_ASK_CUT, SB_SEAT_LINE};
  if (rules->asks.reasons) {
    *list++ = (SbEdgeBox){SB_TREE_ASK_CUT_KIND, SB_SEAT_TAG};
    *list++ = (SbEdgeBox){SB_TREE_ASK_REASON, SB_SEAT_NOTE};
  }
  if (rules->asks.windows) {
    *list++ = (SbEdgeBox){SB_TREE_ASK_ALPHA, SB_SEAT_PAIR_LEFT};
    *list++ = (SbEdgeBox){SB_TREE_ASK_BETA, SB_SEAT_PAIR_RIGHT};
  }
  if (sb_tree_asks_strategy(tree, rules))
    *list++ = (SbEdgeBox){SB_TREE_ASK_STRATEGY, SB_SEAT_LINE};
  *list = (SbEdgeBox){0};
}

static gboolean asks_about_x(const SbMarking *marking)
{
  guint ask = marking->fields->len > 0 ? sb_marking_at(marking, 0)->at.ask : 0;
  return ask == SB_TREE_ASK_X_BEST || ask == SB_TREE_ASK_X_SKIPPED;
}

void sb_tree_scene(const SbMoment *moment, SbScene *scene)
{
  const SbTree *tree = sb_tree_of(moment->problem);
  SbTreeRules rules = rules_of(moment);
  scene->tree = (SbTreePanel){.shape = tree->shape,
                              .look = look_at_node,
                              .level = name_level,
                              .has_live_edges = tree->has_chance && moment->mode == SB_MODE_EDIT,
                              .has_asides = tree->names != NULL || tree->has_x ||
                                            (tree->n_players > 2 && tree->has_players) ||
                                            (tree->moves != NULL && tree->has_chance) ||
                                            (tree->moves != NULL && !has_free_edges(moment)),
                              .has_triangles = rules.shapes == SB_SHAPES_TRIANGLES};
  reserve_room(moment, &rules, &scene->tree);
  if (tree->has_chance || tree->n_players > 0)
    SB_SAY(scene->tree.widest_level, "%s",
           sb_tree_mover_name(tree, tree->n_players > 0 ? SB_PLAYER_MIN : SB_PLAYER_CHANCE));
  if (tree->moves != NULL && has_free_edges(moment))
    show_move(sb_tree_node(tree, tree->widest_move).move, scene->tree.widest_edge[1]);
  if (moment->mode == SB_MODE_PRACTISE) {
    scene->tree.node_ask = tree->n_players > 0 ? SB_TREE_ASK_PAYOFFS : SB_TREE_ASK_VALUE;
    if (!asks_about_x(moment->marking))
      list_edge_boxes(tree, &rules, scene->tree.edge_boxes);
  }
  if (moment->mode != SB_MODE_WATCH)
    return;

  SbTreeState state = sb_tree_state(moment);
  if (state.step == NULL || sb_tree_state_has_ended(&state))
    return;
  scene->current = SB_NODE(sb_tree_state_current(&state));
  if (state.step->kind != SB_TREE_STEP_UPDATE)
    return;
  guint32 child = state.step->at;
  sb_scene_deliver(scene, SB_NODE(child), scene->current,
                   sb_tree_seen(tree, &rules, scene->current.id, state.visits[child].value));
  if (tree->n_players > 0)
    sb_tree_state_show_value(&state, child, scene->delivery.text);
}
