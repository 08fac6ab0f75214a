/* The board as the learner's moves have left it, the tree that they grow, and their boxes. */
#include "sb-backtrack-exercise.h"
#include "sb-tree-window.h"

#define MOST_MOVES_IN_A_ROW 7

static const SbBacktracking *outcome_of(const SbMarking *marking)
{
  return marking->followed->outcome;
}

static const SbTryNode *nodes_of(const SbMarking *marking)
{
  return (const SbTryNode *)outcome_of(marking)->nodes->data;
}

guint64 sb_backtrack_step_at(const SbMarking *marking, const SbField *field)
{
  const SbBacktracking *outcome = outcome_of(marking);
  guint64 step =
      outcome->n_moves > 0 ? outcome->move_steps[outcome->n_moves - 1] : outcome->start_step;
  if (field != NULL && field->at.ask != SB_PUZZLE_ASK_MOVE)
    return outcome->start_step;
  if (field != NULL && field->followed.is_asked)
    step = field->followed.step - 1;
  if (outcome->lost_at != 0)
    step = MIN(step, outcome->lost_at - 1);
  return MIN(step, sb_marking_step_reached(marking));
}

static guint32 node_at(const SbMarking *marking, guint64 step)
{
  return step > 0 ? (guint32)sb_trace_step(marking->followed->trace, step)->values[0] : 0;
}

static gboolean was_entered_by_mistake(const SbMarking *marking, guint32 node)
{
  const SbBacktracking *outcome = outcome_of(marking);
  for (guint i = 0; marking->style == SB_STYLE_EXAM && i < outcome->n_moves; i++) {
    const SbField *move =
        sb_marking_field(marking, sb_target_ask(SB_CELL(SB_ANSWER_CELLS + i), SB_PUZZLE_ASK_MOVE));
    if (outcome->move_steps[i] == nodes_of(marking)[node].entered)
      return move != NULL && move->mark == SB_MARK_WRONG;
  }
  return FALSE;
}

static void look_at_node(const SbScene *scene, guint32 id, SbDetail detail G_GNUC_UNUSED,
                         SbNodeLook *look)
{
  const SbMarking *marking = scene->moment->marking;
  const SbPuzzle *puzzle = sb_puzzle_of(scene->moment->problem);
  guint32 number = scene->tree.shape->key[id];
  const SbTryNode *node = &nodes_of(marking)[number];
  if (number == 0 && puzzle->spot == NULL)
    SB_SAY(look->text, "•");
  else
    SB_SAY(
        look->text, "%s",
        puzzle->label(&outcome_of(marking)->shown, puzzle->spot != NULL ? node->spot : node->choice)
            .text);

  if (node->fate == SB_TRY_SOLUTION)
    look->role = SB_ROLE_BEST;
  if (was_entered_by_mistake(marking, number))
    look->verdict = SB_MARK_WRONG;
  if (sb_try_node_contains(nodes_of(marking), number,
                           node_at(marking, sb_backtrack_step_at(marking, NULL)))) {
    look->edge_role = SB_ROLE_OPEN;
    look->side = SB_SIDE_FIRST;
  }
}

static void add_tree(SbScene *scene, guint64 step)
{
  const SbMoment *moment = scene->moment;
  if (moment->playhead->kept == NULL)
    sb_playhead_keep(moment->playhead,
                     sb_tree_window_grown(outcome_of(moment->marking),
                                          sb_backtrack_step_at(moment->marking, NULL)),
                     (GDestroyNotify)sb_tree_window_free);
  sb_backtrack_seat_tree(scene, moment->playhead->kept);
  scene->tree.look = look_at_node;
  if (scene->interaction->on_screen && scene->tree.shape->height < 2)
    scene->tree.title = _("The state tree");
  guint32 current = sb_shape_find_key(scene->tree.shape, node_at(moment->marking, step));
  if (scene->interaction->on_screen && current != SB_NO_NODE)
    scene->current = SB_NODE(current);
}

static void look_at_rule(const SbScene *scene, const SbGrid *grid G_GNUC_UNUSED, gint32 row,
                         gint32 column, SbCellLook *look)
{
  const SbBacktracking *outcome = outcome_of(scene->moment->marking);
  look->ask = SB_PUZZLE_ASK_RULE;
  if (column == SB_HEAD)
    SB_SAY(look->text, "%s",
           sb_puzzle_of(scene->moment->problem)
               ->name(&outcome->shown, outcome->choices[row], FALSE)
               .text);
}

static void add_rules(SbScene *scene, const SbField *field)
{
  const SbBacktracking *outcome = outcome_of(scene->moment->marking);
  SbGrid *table =
      sb_scene_add(scene, (SbGrid){SB_GRID_TABLE, (gint32)outcome->n_choices, 1, look_at_rule,
                                   SB_ANSWER_CELLS, .join = SB_JOIN_BESIDE});
  for (gint32 row = 0; row < table->rows; row++) {
    SbCellLook head = sb_scene_cell(scene, table, row, SB_HEAD);
    if (strlen(head.text) > strlen(table->widest_head))
      SB_SAY(table->widest_head, "%s", head.text);
  }
  if (field == NULL || !scene->interaction->on_screen)
    return;
  guint32 cell = sb_puzzle_of(scene->moment->problem)
                     ->cell(&SB_MEMO(scene, SbPuzzleMemo)->attempt,
                            outcome->choices[field->at.id - SB_ANSWER_CELLS]);
  if (cell != SB_NO_CELL)
    scene->current = SB_CELL(cell);
}

static void look_at_move(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column,
                         SbCellLook *look)
{
  if (row == SB_HEAD || column == SB_HEAD) {
    SB_SAY(look->text, "%d.", row == SB_HEAD ? column + 1 : row * grid->columns + 1);
  } else if (row * grid->columns + column < scene->moment->options->values[SB_PUZZLE_MOVES]) {
    look->ask = SB_PUZZLE_ASK_MOVE;
    look->role = SB_ROLE_WAITING;
  } else {
    look->role = SB_ROLE_HIDDEN;
  }
}

/* A screen has two rows of them, so that they are no wider than the board. */
static void add_move_boxes(SbScene *scene)
{
  gint32 count = scene->moment->options->values[SB_PUZZLE_MOVES];
  SbGrid *boxes =
      sb_scene_add(scene, (SbGrid){SB_GRID_ARRAY, 1, count, look_at_move, SB_ANSWER_CELLS,
                                   .has_column_heads = TRUE, .widest = "a88"});
  if (!scene->interaction->on_screen || count <= MOST_MOVES_IN_A_ROW)
    return;
  boxes->rows = 2;
  boxes->columns = (count + 1) / 2;
  boxes->has_column_heads = FALSE;
  SB_SAY(boxes->widest_head, "8.");
}

/* Paper has the board once, with the first part. */
static void add_moves(SbScene *scene, const SbField *field, guint64 step)
{
  const SbOptions *options = scene->moment->options;
  gboolean on_screen = scene->interaction->on_screen;
  if (!on_screen && field != NULL && field->part > 0)
    scene->n_grids = 0;
  if (sb_puzzle_asks_moves(options))
    add_move_boxes(scene);
  if (!sb_scene_is_blank(scene))
    add_tree(scene, step);
}

void sb_backtrack_scene(const SbMoment *moment, SbScene *scene)
{
  if (moment->mode != SB_MODE_PRACTISE) {
    sb_backtrack_run_scene(moment, scene);
    return;
  }

  const SbMarking *marking = moment->marking;
  const SbField *field = sb_scene_field(scene);
  gboolean on_screen = scene->interaction->on_screen;
  guint64 step = on_screen ? sb_backtrack_step_at(marking, field) : outcome_of(marking)->start_step;
  SbPuzzleMemo *memo = SB_MEMO(scene, SbPuzzleMemo);
  *memo = (SbPuzzleMemo){
      {moment->problem, moment->options, (gpointer)sb_moment_state(moment, step)}, NULL};
  sb_puzzle_of(moment->problem)->add_grids(scene, &memo->attempt, NULL);

  guint first =
      (field != NULL ? field : sb_marking_at(marking, on_screen ? marking->fields->len - 1 : 0))
          ->at.ask;
  guint last = (field != NULL ? field : sb_marking_at(marking, marking->fields->len - 1))->at.ask;
  if (first == SB_PUZZLE_ASK_RULE)
    add_rules(scene, field);
  if (last == SB_PUZZLE_ASK_MOVE)
    add_moves(scene, field, step);
}

char *sb_backtrack_describe(const SbScene *scene, SbTarget target)
{
  if (scene->moment->mode != SB_MODE_PRACTISE)
    return sb_backtrack_describe_node(scene, target);
  SbNodeLook look = {0};
  look_at_node(scene, target.id, SB_DETAIL_FULL, &look);
  return g_strdup_printf(_("Node %s"), look.text);
}

void sb_backtrack_click(const SbScene *scene, const SbClick *click, SbResponse *response)
{
  const SbMarking *marking = scene->moment->marking;
  const SbPuzzle *puzzle = sb_puzzle_of(scene->moment->problem);
  const SbAttempt *attempt = &SB_MEMO(scene, SbPuzzleMemo)->attempt;
  if (click->open == NULL || click->open->at.ask != SB_PUZZLE_ASK_MOVE ||
      click->at.part != SB_PART_CELL || click->at.id >= SB_ANSWER_CELLS / 2)
    return;

  guint32 node = node_at(marking, sb_backtrack_step_at(marking, click->open));
  guint32 last = puzzle->spot != NULL ? puzzle->spot(attempt)
                                      : puzzle->cell(attempt, nodes_of(marking)[node].choice);
  gboolean walks_back = puzzle->spot != NULL &&
                        click->at.id == nodes_of(marking)[nodes_of(marking)[node].parent].spot;
  if (node > 0 && (click->at.id == last || walks_back)) {
    sb_response_add(response, click->open->at, sb_backtrack_back(attempt->problem));
    return;
  }

  guint32 tries[SB_MAX_TRIES];
  guint matches = 0;
  guint32 meant = 0;
  for (guint i = puzzle->is_solution(attempt) ? 0 : puzzle->tries(attempt, tries); i-- > 0;) {
    if (puzzle->cell(attempt, tries[i]) == click->at.id) {
      meant = tries[i];
      matches++;
    }
  }
  if (matches == 0)
    SB_SAY(response->refusal, "%s",
           _("The search cannot go there from here. To take the last move back, click it."));
  else if (matches == 1 && marking->style == SB_STYLE_EXAM && !puzzle->can_break_rules &&
           puzzle->broken(attempt, meant) != 0)
    SB_SAY(response->refusal, "%s", _("Rejected tries do not count as moves."));
  else if (matches == 1)
    sb_response_add(response, click->open->at, puzzle->answer(meant));
}
