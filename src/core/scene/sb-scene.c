#include "sb-scene.h"

#include "sb-exact.h"
#include "sb-i18n.h"

#include <string.h>

SbGrid *sb_scene_add(SbScene *scene, SbGrid grid)
{
  g_assert(scene->n_grids < SB_MAX_GRIDS);
  scene->grids[scene->n_grids] = grid;
  return &scene->grids[scene->n_grids++];
}

void sb_scene_deliver(SbScene *scene, SbTarget from, SbTarget to, double value)
{
  scene->delivery = (SbDelivery){from, to};
  SB_SAY(scene->delivery.text, "%s",
         scene->words != NULL ? sb_key_show(scene->words, value).text : SB_FRACTION(value));
}

const SbGrid *sb_scene_find(const SbScene *scene, SbTarget cell, gint32 *row, gint32 *column)
{
  for (guint i = 0; i < scene->n_grids; i++) {
    if (sb_grid_find(&scene->grids[i], cell, row, column))
      return &scene->grids[i];
  }
  return NULL;
}

SbTarget sb_scene_box(const SbScene *scene, SbTarget thing, guint ask)
{
  if (scene->tree.boxes_go_by_key)
    thing.id = scene->tree.shape->key[thing.id];
  return sb_target_ask(thing, ask);
}

guint32 sb_scene_node_of(const SbScene *scene, SbTarget target)
{
  if (target.ask != 0 && scene->tree.boxes_go_by_key)
    return sb_shape_find_key(scene->tree.shape, target.id);
  return target.id;
}

gboolean sb_scene_has(const SbScene *scene, SbTarget target)
{
  if (sb_target_is_in_tree(target))
    return scene->tree.shape != NULL &&
           sb_scene_node_of(scene, target) < scene->tree.shape->n_nodes;
  return target.part == SB_PART_WHOLE ||
         sb_scene_find(scene, target, &(gint32){0}, &(gint32){0}) != NULL;
}

SbCellLook sb_scene_cell(const SbScene *scene, const SbGrid *grid, gint32 row, gint32 column)
{
  SbCellLook look = {0};
  grid->look(scene, grid, row, column, &look);
  return look;
}

static void append_part(GString *words, const char *part)
{
  if (part != NULL && part[0] != '\0')
    g_string_append_printf(words, "%s%s", words->len > 0 ? ", " : "", part);
}

static gboolean is_number(const char *head)
{
  return head[strspn(head, "0123456789 +")] == '\0';
}

static GString *describe_row(const SbScene *scene, const SbGrid *grid, gint32 row)
{
  GString *words = g_string_new(grid->title);
  if (grid->join == SB_JOIN_ALONG_ROWS && row < scene->grids[0].rows)
    grid = &scene->grids[0];
  if (grid->rows > 1 || grid->widest_head[0] != '\0') {
    SbCellLook head =
        grid->widest_head[0] != '\0' ? sb_scene_cell(scene, grid, row, SB_HEAD) : (SbCellLook){0};
    g_autofree char *numbered =
        g_strdup_printf(_("Row %s"), head.text[0] != '\0' ? head.text : SB_COUNT((guint64)row + 1));
    append_part(words, is_number(head.text) ? numbered : head.text);
  }
  return words;
}

char *sb_scene_describe_row(const SbScene *scene, SbTarget cell)
{
  gint32 row = 0;
  gint32 column = 0;
  const SbGrid *grid = sb_scene_find(scene, cell, &row, &column);
  return grid != NULL ? g_string_free(describe_row(scene, grid, row), FALSE) : NULL;
}

char *sb_scene_describe_cell(const SbScene *scene, SbTarget cell)
{
  static const char *const pieces[SB_N_PIECES] = {NULL,         "X",
                                                  "O",          N_("Red"),
                                                  N_("Yellow"), N_("Match"),
                                                  N_("Queen"),  N_("Wall"),
                                                  N_("Marked"), N_("Ruled out"),
                                                  N_("Knight"), N_("The search is here")};
  gint32 row = 0;
  gint32 column = 0;
  const SbGrid *grid = sb_scene_find(scene, cell, &row, &column);
  if (grid == NULL)
    return NULL;

  GString *words = describe_row(scene, grid, row);
  if (grid->columns > 1 && (grid->style != SB_GRID_BITS || cell.ask == 0)) {
    SbCellLook head =
        grid->has_column_heads ? sb_scene_cell(scene, grid, SB_HEAD, column) : (SbCellLook){0};
    if (grid->style == SB_GRID_BARS)
      SB_SAY(head.text, "%s", SB_COUNT((guint64)(column + grid->first_place)));
    g_autofree char *numbered =
        g_strdup_printf(grid->style == SB_GRID_ARRAY || grid->style == SB_GRID_BARS ||
                                grid->style == SB_GRID_MATCHES
                            ? _("Place %s")
                            : _("Column %s"),
                        head.text[0] != '\0' ? head.text : SB_COUNT((guint64)column + 1));
    append_part(words,
                grid->style == SB_GRID_TABLE && !is_number(head.text) ? head.text : numbered);
  }
  SbCellLook look = sb_scene_cell(scene, grid, row, column);
  if (cell.ask == 0 && look.role != SB_ROLE_HIDDEN) {
    append_part(words,
                pieces[look.piece] != NULL && !look.tentative ? _(pieces[look.piece]) : NULL);
    /* After a comma, a key would read as a second place. */
    if (words->len > 0 && look.text[0] != '\0' &&
        (grid->style == SB_GRID_ARRAY || grid->style == SB_GRID_BARS))
      g_string_append_printf(words, ": %s", look.text);
    else
      append_part(words, look.text);
    append_part(words, look.note);
  }
  return g_string_free(words, FALSE);
}
