#include "sb-topic-actions.h"

#include "sb-changes.h"
#include "sb-experiment-dialog.h"
#include "sb-i18n.h"
#include "sb-signal.h"
#include "sb-widgets.h"

typedef struct {
  GtkWidget *widget;
  SbPage *page;
  gconstpointer entry; /* of the topic's table */
} Command;

/* A screen reader can press the buttons of a hidden tab. */
static gboolean begin(const Command *command)
{
  if (!gtk_widget_get_mapped(command->widget) ||
      !sb_session_collect_input(sb_page_session(command->page)))
    return FALSE;
  gtk_widget_activate_action(command->widget, "work.focus", NULL);
  return TRUE;
}

static void on_transformed(gpointer page, const SbDocument *foreign, const GError *error)
{
  if (error != NULL)
    sb_session_notice(sb_page_session(page), error->message);
  else
    sb_page_hand_over(page, foreign->problem->topic, sb_change_document_to_edit(foreign));
}

static void on_transform(const Command *command)
{
  if (begin(command))
    sb_session_change(sb_page_session(command->page),
                      sb_change_transform(command->entry, on_transformed, command->page));
}

static void jump(SbSession *session, gpointer data)
{
  const SbLandmark *landmark = data;
  const SbSolution *solution = sb_session_view(session)->solution;
  SbPlayback *playback = sb_session_playback(session);
  guint64 step = solution != NULL ? sb_trace_find(solution->trace, landmark->kind,
                                                  sb_playback_position(playback))
                                  : 0;
  sb_playback_pause(playback);
  sb_playback_seek(playback, step != 0 ? step : G_MAXUINT64);
}

static void on_jump(const Command *command)
{
  if (begin(command))
    sb_session_when_ready(sb_page_session(command->page), jump, (gpointer)command->entry, NULL);
}

static void on_experiment(const Command *command)
{
  if (begin(command))
    sb_experiment_dialog_open(GTK_WINDOW(gtk_widget_get_root(command->widget)),
                              sb_page_document(command->page), command->entry);
}

/* One that is refused for a reason stays on, so that it can give the reason. */
static void enable_transforms(GActionMap *actions, SbSession *session)
{
  const SbDocument *document = sb_session_document(session);
  gconstpointer survey = sb_session_moment(session).survey;
  for (const SbTransform *each = sb_session_topic(session)->transforms;
       each != NULL && each->key != NULL; each++) {
    const char *refusal =
        each->refuse != NULL ? each->refuse(document->problem, &document->options) : NULL;
    gboolean is_useful = each->is_useful == NULL || (survey != NULL && each->is_useful(survey));
    sb_action_enable(actions, each->key, is_useful && (refusal == NULL || refusal[0] != '\0'));
  }
}

static void add(GActionMap *actions, const char *key, void (*run)(const Command *command),
                Command wanted)
{
  g_autoptr(GSimpleAction) action = g_simple_action_new(key, NULL);
  Command *command = g_memdup2(&wanted, sizeof wanted);
  g_object_set_data_full(G_OBJECT(action), "sb-command", command, g_free);
  g_signal_connect_swapped(action, "activate", G_CALLBACK(run), command);
  g_action_map_add_action(actions, G_ACTION(action));
}

static GActionMap *add_group(GtkWidget *widget, const char *prefix)
{
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  gtk_widget_insert_action_group(widget, prefix, G_ACTION_GROUP(group));
  return G_ACTION_MAP(group);
}

void sb_topic_actions_install(GtkWidget *widget, SbPage *page)
{
  const SbTopic *topic = sb_page_topic(page);
  GActionMap *transforms = add_group(widget, "problem");
  for (const SbTransform *each = topic->transforms; each != NULL && each->key != NULL; each++)
    add(transforms, each->key, on_transform, (Command){widget, page, each});
  enable_transforms(transforms, sb_page_session(page));
  SB_LISTEN(sb_page_session(page), "changed", enable_transforms, transforms);
  SB_LISTEN(sb_page_session(page), "surveyed", enable_transforms, transforms);

  GActionMap *jumps = add_group(widget, "jump");
  for (const SbLandmark *each = topic->landmarks; each != NULL && each->key != NULL; each++)
    add(jumps, each->key, on_jump, (Command){widget, page, each});

  GActionMap *experiments = add_group(widget, "experiment");
  for (const SbExperiment *each = topic->experiments; each != NULL && each->label != NULL; each++)
    add(experiments, each->key, on_experiment, (Command){widget, page, each});
}

void sb_topic_actions_list_experiments(const SbTopic *topic, GMenu *menu)
{
  for (const SbExperiment *each = topic->experiments; each != NULL && each->label != NULL; each++) {
    g_autofree char *action = g_strconcat("experiment.", each->key, NULL);
    g_menu_append(menu, _(each->label), action);
  }
}
