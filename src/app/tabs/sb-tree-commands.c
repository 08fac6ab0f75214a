#include "sb-tree-commands.h"

#include "sb-changes.h"
#include "sb-i18n.h"
#include "sb-paste.h"
#include "sb-tree-notation.h"

typedef struct {
  guint32 depth;
  guint32 branching;
} Uniform;

static const SbTree *tree_of(SbSession *session)
{
  return sb_tree_of(sb_session_document(session)->problem);
}

static guint32 cursor_of(SbSession *session)
{
  SbTarget cursor = sb_session_focus(session);
  return cursor.part == SB_PART_NODE ? cursor.id : SB_NO_NODE;
}

static SbDocument *apply_edit(const SbDocument *before, gpointer data, SbChanging *changing,
                              GError **error)
{
  const SbTree *tree = sb_tree_of(before->problem);
  SbTreeEdit edit = *(const SbTreeEdit *)data;
  if (edit.kind == SB_TREE_MOVE)
    edit.parent = sb_shape_find_key(tree->shape, edit.parent);
  if ((changing->cursor.part != SB_PART_NODE && edit.kind != SB_TREE_GROW &&
       edit.kind != SB_TREE_SET_PLAYERS) ||
      edit.parent == SB_NO_NODE)
    return sb_document_ref(before);

  edit.node = changing->cursor.id;
  edit.reading = &changing->reading;
  guint32 cursor = 0;
  SbTree *edited = sb_tree_edit(tree, &before->options, &edit, &cursor, error);
  changing->cursor = SB_NODE(cursor);
  return sb_document_after_edit(before, (SbProblem *)edited);
}

static void edit_free(gpointer data)
{
  SbTreeEdit *edit = data;
  g_free((char *)edit->text);
  g_free(edit);
}

void sb_tree_command_edit(SbSession *session, SbTreeEdit edit)
{
  edit.text = g_strdup(edit.text);
  sb_session_change(session, (SbChange){.apply = apply_edit,
                                        .data = g_memdup2(&edit, sizeof edit),
                                        .free_data = edit_free});
}

/* What the node would be if it said nothing. Chance takes no turn. */
static SbPlayer player_by_turn(const SbTree *tree, const SbTreeRules *rules, guint32 node)
{
  do {
    node = tree->shape->parent[node];
  } while (node != SB_NO_NODE && sb_tree_is_chance(tree, node));
  if (node == SB_NO_NODE)
    return rules->root;
  return (sb_tree_player(tree, node, rules->root) + 1) % MAX(tree->n_players, 2);
}

static void switch_player(SbSession *session, gpointer data G_GNUC_UNUSED)
{
  guint32 node = cursor_of(session);
  if (node == SB_NO_NODE)
    return;
  const SbTree *tree = tree_of(session);
  SbTreeRules rules = sb_tree_rules_for(tree, &sb_session_document(session)->options);
  SbPlayer usual = player_by_turn(tree, &rules, node);
  SbPlayer next = sb_tree_is_chance(tree, node)
                      ? usual
                      : (sb_tree_player(tree, node, rules.root) + 1) % MAX(tree->n_players, 2);
  sb_tree_command_edit(session, (SbTreeEdit){.kind = SB_TREE_SET_PLAYER,
                                             .player = next == usual ? SB_PLAYER_BY_TURN : next});
}

void sb_tree_command_switch_player(SbSession *session)
{
  sb_session_when_ready(session, switch_player, NULL, NULL);
}

static void toggle_chance(SbSession *session, gpointer kind)
{
  guint32 node = cursor_of(session);
  if (node != SB_NO_NODE)
    sb_tree_command_edit(session, (SbTreeEdit){.kind = GPOINTER_TO_UINT(kind),
                                               .player = sb_tree_is_chance(tree_of(session), node)
                                                             ? SB_PLAYER_BY_TURN
                                                             : SB_PLAYER_CHANCE});
}

void sb_tree_command_toggle_chance(SbSession *session, gboolean for_level)
{
  sb_session_when_ready(session, toggle_chance,
                        GUINT_TO_POINTER(for_level ? SB_TREE_SET_LEVEL : SB_TREE_SET_PLAYER), NULL);
}

static void next_outcome(SbSession *session, gpointer onward)
{
  const SbTree *tree = tree_of(session);
  guint32 node = cursor_of(session);
  for (gint64 next = (gint64)node + GPOINTER_TO_INT(onward);
       node != SB_NO_NODE && next > 0 && next < tree->shape->n_nodes;
       next += GPOINTER_TO_INT(onward)) {
    if (sb_tree_is_chance(tree, tree->shape->parent[next])) {
      sb_cursor_set_focus(sb_session_cursor(session), SB_NODE((guint32)next));
      return;
    }
  }
}

void sb_tree_command_next_outcome(SbSession *session, gint onward)
{
  sb_session_when_ready(session, next_outcome, GINT_TO_POINTER(onward), NULL);
}

static void reorder(SbSession *session, gpointer by)
{
  const SbShape *shape = tree_of(session)->shape;
  guint32 node = cursor_of(session);
  if (node == SB_NO_NODE || node == 0)
    return;
  guint32 parent = shape->parent[node];
  guint32 index = sb_shape_index(shape, node);
  gboolean left = GPOINTER_TO_INT(by) < 0;
  if (index != (left ? 0 : shape->n_children[parent] - 1))
    sb_tree_command_edit(session, (SbTreeEdit){.kind = SB_TREE_MOVE,
                                               .parent = shape->key[parent],
                                               .count = left ? index - 1 : index + 2});
}

void sb_tree_command_reorder(SbSession *session, gint by)
{
  sb_session_when_ready(session, reorder, GINT_TO_POINTER(by), NULL);
}

static guint32 next_leaf(SbSession *session, gint onward)
{
  const SbTreeLayout *layout = sb_session_view(session)->layout;
  if (cursor_of(session) == SB_NO_NODE)
    return SB_NO_NODE;
  for (gint64 node = (gint64)cursor_of(session) + onward;
       node >= 0 && node < layout->shape->n_nodes; node += onward) {
    if (layout->shape->n_children[node] == 0 && !isnan(layout->x[node]))
      return (guint32)node;
  }
  return SB_NO_NODE;
}

static void tab(SbSession *session, gpointer onward)
{
  guint32 leaf = next_leaf(session, GPOINTER_TO_INT(onward));
  if (leaf != SB_NO_NODE)
    sb_cursor_set_focus(sb_session_cursor(session), SB_NODE(leaf));
}

void sb_tree_command_tab(SbSession *session, gint onward)
{
  sb_session_when_ready(session, tab, GINT_TO_POINTER(onward), NULL);
}

gboolean sb_tree_command_can_tab(SbSession *session, gint onward)
{
  return sb_session_is_busy(session) || next_leaf(session, onward) != SB_NO_NODE;
}

static SbDocument *apply_new(const SbDocument *before, gpointer data, SbChanging *changing,
                             GError **error)
{
  const Uniform *uniform = data;
  SbTree *tree =
      sb_tree_new_uniform(before->problem->topic, uniform->depth, uniform->branching, error);
  if (tree == NULL)
    return NULL;
  /* In preorder, the first leaf comes right after the nodes above it. */
  changing->cursor = SB_NODE(uniform->depth);
  SbDocument *document = sb_document_new(&tree->problem);
  document->options = before->options;
  sb_options_put(&document->options, SB_TREE_DEPTH, sb_tree_options[SB_TREE_DEPTH].fallback);
  return document;
}

void sb_tree_command_new(SbSession *session, guint32 depth, guint32 branching)
{
  sb_session_change(session,
                    (SbChange){.kind = SB_CHANGE_REPLACE,
                               .apply = apply_new,
                               .data = g_memdup2(&(Uniform){depth, branching}, sizeof(Uniform)),
                               .free_data = g_free});
}

static SbDocument *write_subtree(const SbDocument *before, gpointer text, SbChanging *changing,
                                 GError **error G_GNUC_UNUSED)
{
  sb_tree_write(sb_tree_of(before->problem), changing->cursor.id, text);
  return sb_document_ref(before);
}

static void on_written(gpointer clipboard, gpointer data, const GError *error G_GNUC_UNUSED)
{
  const GString *text = data;
  gdk_clipboard_set_text(clipboard, text->str);
}

static void string_free(gpointer text)
{
  g_string_free(text, TRUE);
}

void sb_tree_command_copy(SbSession *session, GdkClipboard *clipboard)
{
  sb_session_change(session, (SbChange){.apply = write_subtree,
                                        .data = g_string_new(NULL),
                                        .free_data = string_free,
                                        .done = on_written,
                                        .owner = clipboard});
}

static void paste_text(SbSession *session, gpointer text)
{
  if (cursor_of(session) == SB_NO_NODE)
    sb_session_change(session, sb_change_text(text, SB_CHANGE_REWRITE));
  else
    sb_tree_command_edit(session, (SbTreeEdit){.kind = SB_TREE_PASTE, .text = text});
}

void sb_tree_command_paste(SbSession *session, GdkClipboard *clipboard)
{
  sb_paste(session, clipboard, paste_text);
}
