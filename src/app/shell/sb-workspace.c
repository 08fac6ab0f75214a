#include "sb-workspace.h"

#include "sb-canvas-input.h"
#include "sb-changes.h"
#include "sb-edit-pane.h"
#include "sb-editing.h"
#include "sb-exercise-button.h"
#include "sb-i18n.h"
#include "sb-learn-pane.h"
#include "sb-playback-bar.h"
#include "sb-practice-pane.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-topic-actions.h"
#include "sb-topics.h"
#include "sb-watch-pane.h"
#include "sb-widgets.h"
#include "sb-wrap-bar.h"

#define ZOOM_STEP 1.5

struct _SbWorkspace {
  GtkBox parent_instance;

  GtkMenuButton *topic_button;
  GtkMenuButton *all_topics_button;
  GtkButton *edit_button;
  AdwBin *controls;
  GtkMenuButton *examples_button;
  GMenu *examples;
  SbExerciseButton *exercise_button;
  GtkMenuButton *more_button;
  GMenu *rare_commands;
  GMenu *experiments;
  GMenu *other_forms;
  AdwFlap *flap;
  AdwBin *lessons;
  GtkWidget *stage;
  SbCanvas *canvas;
  GtkBox *side;
  GtkWidget *resume;
  GtkStack *panes;
  GtkWidget *foot;
  AdwBin *buttons;
  GtkButton *watch_button;
  SbPlaybackBar *playback;

  SbDesign *design;
  SbPage *page;
  SbSession *session; /* the page's */
  GSimpleActionGroup *actions;
  SbMode chosen_mode; /* which the session may still be working towards */
};

enum { PROP_PAGE = 1 };

G_DEFINE_FINAL_TYPE(SbWorkspace, sb_workspace, GTK_TYPE_BOX)

/* For screen readers, which find no children in a canvas. */
static void describe_canvas(SbWorkspace *self)
{
  g_autoptr(GString) words = g_string_new(sb_cursor_description(sb_session_cursor(self->session)));
  SbMoment moment = sb_session_moment(self->session);
  SbInteraction interaction = *sb_session_interaction(self->session);
  interaction.terse = TRUE;
  if (sb_session_view(self->session)->mode == SB_MODE_WATCH && moment.mode == SB_MODE_WATCH) {
    g_autoptr(SbExplanation) step = sb_moment_explain(&moment, &interaction);
    g_string_append_printf(words, "%s%s\n%s", words->len > 0 ? "\n" : "", step->title,
                           step->text->str);
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 words->str, -1);
}

static void on_moved(SbWorkspace *self)
{
  SbPane *pane = SB_PANE(gtk_stack_get_visible_child(self->panes));
  SB_PANE_GET_CLASS(pane)->refresh(pane);

  describe_canvas(self);

  sb_action_enable(G_ACTION_MAP(self->actions), "fold", sb_session_can_fold(self->session));
}

/* A pane is made when its mode is first chosen, which keeps the start quick. */
static void ensure_pane(SbWorkspace *self, SbMode mode)
{
  GType editor = sb_design_editor(self->design);
  const GType types[SB_N_MODES] = {editor != G_TYPE_NONE ? editor : SB_TYPE_EDIT_PANE,
                                   SB_TYPE_WATCH_PANE, SB_TYPE_PRACTICE_PANE};
  if (gtk_stack_get_child_by_name(self->panes, sb_mode_name(mode)) != NULL)
    return;
  GtkWidget *pane = GTK_WIDGET(sb_pane_new(types[mode], self->design, self->canvas));
  gtk_stack_add_named(self->panes, pane, sb_mode_name(mode));
}

static void show_mode(SbWorkspace *self, SbMode mode)
{
  ensure_pane(self, mode);
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), "mode");
  self->chosen_mode = mode;
  g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_string(sb_mode_name(mode)));
}

SbLearnPane *sb_workspace_slides(SbWorkspace *self)
{
  gboolean is_shown = gtk_widget_get_visible(GTK_WIDGET(self->lessons)) &&
                      sb_session_interaction(self->session)->is_projected;
  return is_shown ? SB_LEARN_PANE(adw_bin_get_child(self->lessons)) : NULL;
}

gboolean sb_workspace_has_played_lesson(SbWorkspace *self)
{
  GtkWidget *book = adw_bin_get_child(self->lessons);
  return book != NULL && sb_learn_pane_has_example_out(SB_LEARN_PANE(book)) &&
         sb_session_view(self->session)->mode == SB_MODE_WATCH &&
         sb_playback_is_at_end(sb_session_playback(self->session));
}

/* On a projector the lessons take the place of all else. */
static void show_parts(SbWorkspace *self)
{
  gboolean has_slides = sb_workspace_slides(self) != NULL;
  gtk_widget_set_hexpand(GTK_WIDGET(self->lessons), has_slides);
  gtk_widget_set_visible(self->stage, !has_slides);
  gboolean has_book = gtk_widget_get_visible(GTK_WIDGET(self->lessons)) && !has_slides;
  adw_flap_set_fold_threshold_policy(self->flap, has_book ? ADW_FOLD_THRESHOLD_POLICY_NATURAL
                                                          : ADW_FOLD_THRESHOLD_POLICY_MINIMUM);
  gtk_widget_set_visible(adw_flap_get_flap(self->flap), !has_slides);
  gtk_widget_set_visible(GTK_WIDGET(self->playback),
                         !has_slides && sb_session_view(self->session)->mode == SB_MODE_WATCH);
}

/* In a narrow window the lessons have its place. */
static void uncover_pane(SbWorkspace *self)
{
  if (adw_flap_get_folded(self->flap) && gtk_widget_get_mapped(GTK_WIDGET(self->lessons)))
    gtk_widget_activate_action(GTK_WIDGET(self), "win.learn", NULL);
}

static void on_changing(SbWorkspace *self, const SbView *next)
{
  if (next->mode == SB_MODE_PRACTISE && sb_session_last_change(self->session) == SB_CHANGE_REPLACE)
    uncover_pane(self);
}

static void on_changed(SbWorkspace *self)
{
  const SbView *view = sb_session_view(self->session);
  if (!sb_session_is_busy(self->session))
    show_mode(self, view->mode);
  ensure_pane(self, view->mode);
  gtk_stack_set_visible_child_name(self->panes, sb_mode_name(view->mode));
  show_parts(self);
  sb_action_enable(G_ACTION_MAP(self->actions), "undo", sb_session_can_undo(self->session));
  sb_action_enable(G_ACTION_MAP(self->actions), "redo", sb_session_can_redo(self->session));
  gtk_widget_set_visible(self->resume, sb_session_interrupted(self->session) != NULL);
  gtk_widget_set_visible(self->foot, view->mode != SB_MODE_PRACTISE);
  gtk_widget_set_visible(GTK_WIDGET(self->watch_button),
                         view->mode == SB_MODE_EDIT && sb_design_watch_label(self->design) != NULL);
  on_moved(self);
}

static void close_entry(SbWorkspace *self)
{
  if (self->chosen_mode == SB_MODE_PRACTISE)
    sb_session_collect_input(self->session);
  SbInlineEntry *entry = sb_canvas_entry(self->canvas);
  if (!sb_inline_entry_commit(entry))
    sb_inline_entry_close(entry);
}

static void on_mode(GSimpleAction *action G_GNUC_UNUSED, GVariant *name, gpointer data)
{
  SbWorkspace *self = data;
  close_entry(self);
  uncover_pane(self);
  show_mode(self, sb_mode_from_name(g_variant_get_string(name, NULL)));
  sb_session_set_mode(self->session, self->chosen_mode);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_undo(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                    gpointer self)
{
  close_entry(self);
  sb_session_undo(SB_WORKSPACE(self)->session);
}

static void on_redo(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                    gpointer self)
{
  close_entry(self);
  sb_session_redo(SB_WORKSPACE(self)->session);
}

static void on_example(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter, gpointer data)
{
  SbWorkspace *self = data;
  guint32 index = g_variant_get_uint32(parameter);
  if (index >= (guint)g_menu_model_get_n_items(G_MENU_MODEL(self->examples)))
    return;
  close_entry(self);
  sb_session_change(self->session,
                    sb_change_example(&sb_session_topic(self->session)->examples[index]));
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_resume(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                      gpointer data)
{
  SbWorkspace *self = data;
  const SbDocument *exercise = sb_session_interrupted(self->session);
  if (exercise == NULL)
    return;
  close_entry(self);
  sb_session_change(self->session, sb_change_document(exercise));
  gtk_widget_activate_action(data, "work.mode", "s", sb_mode_name(SB_MODE_PRACTISE));
}

static void on_zoom_in(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                       gpointer self)
{
  sb_canvas_zoom(SB_WORKSPACE(self)->canvas, ZOOM_STEP, NULL);
}

static void on_zoom_out(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                        gpointer self)
{
  sb_canvas_zoom(SB_WORKSPACE(self)->canvas, 1 / ZOOM_STEP, NULL);
}

static void on_fit(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                   gpointer data)
{
  sb_canvas_fit(SB_WORKSPACE(data)->canvas);
}

static void on_fold(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                    gpointer data)
{
  sb_session_toggle_fold(SB_WORKSPACE(data)->session);
}

static void on_cancel(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                      gpointer data)
{
  sb_session_cancel(SB_WORKSPACE(data)->session);
}

static void on_new_exercise(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                            gpointer data)
{
  close_entry(data);
  sb_exercise_button_generate(SB_WORKSPACE(data)->exercise_button);
}

static void on_focus(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                     gpointer data)
{
  close_entry(data);
  gtk_widget_grab_focus(GTK_WIDGET(SB_WORKSPACE(data)->canvas));
}

static void on_notation_toggled(SbWorkspace *self)
{
  gboolean is_shown = FALSE;
  g_object_get(self->design, "shows-notation", &is_shown, NULL);
  g_simple_action_set_state(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), "notation")),
      g_variant_new_boolean(is_shown));
}

static void show_notation(SbSession *session G_GNUC_UNUSED, gpointer design)
{
  g_object_set(design, "shows-notation", TRUE, NULL);
}

static void on_notation(GSimpleAction *action G_GNUC_UNUSED, GVariant *state, gpointer data)
{
  SbWorkspace *self = data;
  gboolean was_in_sight = self->chosen_mode == SB_MODE_EDIT;
  g_object_set(self->design, "shows-notation", FALSE, NULL);
  if (!g_variant_get_boolean(state) && was_in_sight)
    return;
  gtk_widget_activate_action(data, "work.mode", "s", sb_mode_name(SB_MODE_EDIT));
  sb_session_when_ready(self->session, show_notation, self->design, NULL);
}

typedef struct {
  SbPage *page;
  const SbTopic *topic;
} Carrying;

static void carry(SbSession *session, gpointer data)
{
  const Carrying *carrying = data;
  g_autofree char *text = sb_problem_to_text(sb_session_document(session)->problem);
  sb_page_hand_over(carrying->page, carrying->topic, sb_change_text(text, SB_CHANGE_REPLACE));
}

/* For another topic that reads the same text, such as a second sort of the same keys. */
static void on_carry(GSimpleAction *action G_GNUC_UNUSED, GVariant *name, gpointer data)
{
  SbWorkspace *self = data;
  const SbTopic *topic = sb_topics_find(g_variant_get_string(name, NULL));
  close_entry(self);
  if (topic != NULL)
    sb_session_when_ready(self->session, carry,
                          g_memdup2(&(Carrying){self->page, topic}, sizeof(Carrying)), g_free);
}

static const GActionEntry action_entries[] = {
    {.name = "carry", .activate = on_carry, .parameter_type = "s"},
    {.name = "mode", .parameter_type = "s", .state = "'watch'", .change_state = on_mode},
    {.name = "undo", .activate = on_undo},
    {.name = "redo", .activate = on_redo},
    {.name = "example", .activate = on_example, .parameter_type = "u"},
    {.name = "resume", .activate = on_resume},
    {.name = "zoom-in", .activate = on_zoom_in},
    {.name = "zoom-out", .activate = on_zoom_out},
    {.name = "fit", .activate = on_fit},
    {.name = "fold", .activate = on_fold},
    {.name = "new-exercise", .activate = on_new_exercise},
    {.name = "focus", .activate = on_focus},
    {.name = "cancel", .activate = on_cancel},
    {.name = "notation", .state = "false", .change_state = on_notation},
};

gboolean sb_workspace_handle_key(SbWorkspace *self, guint keyval)
{
  return self->chosen_mode == SB_MODE_WATCH && sb_playback_bar_handle_key(self->playback, keyval);
}

static void list_examples(SbWorkspace *self, const SbTopic *topic)
{
  for (guint32 i = 0; topic->examples[i].title != NULL; i++) {
    g_autoptr(GMenuItem) item = g_menu_item_new(_(topic->examples[i].title), NULL);
    g_menu_item_set_action_and_target(item, "work.example", "u", i);
    g_menu_append_item(self->examples, item);
  }
}

static void fill_tool_bar(SbWorkspace *self, GMenuModel *topics, GMenuModel *all_topics)
{
  const SbTopic *topic = sb_page_topic(self->page);
  sb_menu_button_set_label(self->topic_button, _(topic->title));
  sb_menu_button_set_menu(self->topic_button, topics);
  gtk_widget_set_visible(GTK_WIDGET(self->topic_button), g_menu_model_get_n_items(topics) > 1);
  sb_menu_button_set_label(self->all_topics_button, _(topic->title));
  sb_menu_button_set_menu(self->all_topics_button, all_topics);
  if (topic->editing != NULL && topic->editing->is_play)
    gtk_button_set_label(self->edit_button, _("Play"));

  adw_bin_set_child(self->controls, sb_design_widget(self->design, SB_SLOT_CONTROLS));
  list_examples(self, topic);
  sb_menu_button_set_menu(self->examples_button, self->examples);
  sb_menu_button_set_menu(self->more_button, self->rare_commands);
  sb_exercise_button_set_page(self->exercise_button, self->page);
  if (sb_design_menu(self->design) != NULL)
    g_menu_prepend_section(self->rare_commands, NULL, sb_design_menu(self->design));
  sb_topic_actions_list_experiments(topic, self->experiments);
  /* An editor of the topic's own has the notation in sight, and needs no item for it. */
  if (sb_design_editor(self->design) != G_TYPE_NONE)
    g_menu_remove(self->other_forms, 0);
}

SbWorkspace *sb_workspace_new(SbDesign *design, GMenuModel *topics, GMenuModel *all_topics)
{
  g_return_val_if_fail(SB_IS_DESIGN(design), NULL);
  SbWorkspace *self = g_object_new(SB_TYPE_WORKSPACE, "page", sb_design_page(design), NULL);
  SbSession *session = self->session = sb_page_session(self->page);
  self->design = g_object_ref(design);
  sb_topic_actions_install(GTK_WIDGET(self), self->page);
  fill_tool_bar(self, topics, all_topics);
  adw_bin_set_child(self->buttons, sb_design_widget(design, SB_SLOT_BUTTONS));
  gtk_button_set_label(self->watch_button, sb_design_watch_label(design));
  sb_canvas_set_session(self->canvas, session);
  sb_widget_set_name(self->canvas, _(sb_session_topic(session)->title));
  sb_playback_bar_set_session(self->playback, session);
  sb_canvas_input_attach(self->canvas, session, self->panes);
  sb_widget_name_inner_buttons(GTK_WIDGET(self));

  SB_LISTEN(session, "changing", on_changing, self);
  SB_LISTEN(session, "changed", on_changed, self);
  SB_LISTEN(session, "moved", on_moved, self);
  SB_LISTEN(design, "notify::shows-notation", on_notation_toggled, self);
  on_notation_toggled(self);
  on_changed(self);
  return self;
}

void sb_workspace_show_lessons(SbWorkspace *self, gboolean shown)
{
  if (shown && adw_bin_get_child(self->lessons) == NULL)
    adw_bin_set_child(self->lessons, sb_learn_pane_new(self->session));
  if (shown)
    sb_learn_pane_open(SB_LEARN_PANE(adw_bin_get_child(self->lessons)));
  gtk_widget_set_visible(GTK_WIDGET(self->lessons), shown);
  show_parts(self);
}

void sb_workspace_put_pane_below(SbWorkspace *self, gboolean below)
{
  GtkOrientation orientation = below ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;
  if (gtk_orientable_get_orientation(GTK_ORIENTABLE(self->flap)) == orientation)
    return;
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->flap), orientation);
  sb_widget_set_style(adw_flap_get_flap(self->flap), "below", below);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->side),
                                 below ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  g_object_set(self->design, "has-pane-below", below, NULL);
  on_moved(self);
}

void sb_workspace_project(SbWorkspace *self, gboolean is_projected)
{
  sb_cursor_set_projected(sb_session_cursor(self->session), is_projected);
  sb_cursor_set_secrecy(sb_session_cursor(self->session),
                        is_projected ? SB_RESULTS_HIDDEN : SB_RESULTS_AS_CHOSEN);
  if (gtk_widget_get_visible(GTK_WIDGET(self->lessons)))
    sb_learn_pane_open(SB_LEARN_PANE(adw_bin_get_child(self->lessons)));
  show_parts(self);
}

void sb_workspace_focus_lessons(SbWorkspace *self)
{
  gtk_widget_grab_focus(adw_bin_get_child(self->lessons));
}

SbSession *sb_workspace_session(SbWorkspace *self)
{
  return self->session;
}

SbCanvas *sb_workspace_canvas(SbWorkspace *self)
{
  return self->canvas;
}

GActionGroup *sb_workspace_actions(SbWorkspace *self)
{
  return G_ACTION_GROUP(self->actions);
}

static void sb_workspace_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_PAGE)
    g_value_set_object(value, SB_WORKSPACE(object)->page);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_workspace_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec)
{
  if (id == PROP_PAGE)
    SB_WORKSPACE(object)->page = g_value_dup_object(value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_workspace_dispose(GObject *object)
{
  SbWorkspace *self = SB_WORKSPACE(object);
  if (self->session != NULL)
    sb_session_abandon(g_steal_pointer(&self->session));
  g_clear_object(&self->design);
  g_clear_object(&self->page);
  g_clear_object(&self->actions);
  G_OBJECT_CLASS(sb_workspace_parent_class)->dispose(object);
}

static void sb_workspace_class_init(SbWorkspaceClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = sb_workspace_get_property;
  object_class->set_property = sb_workspace_set_property;
  object_class->dispose = sb_workspace_dispose;
  g_object_class_install_property(object_class, PROP_PAGE,
                                  g_param_spec_object("page", NULL, NULL, SB_TYPE_PAGE, SB_GIVEN));
  g_type_ensure(SB_TYPE_CANVAS);
  g_type_ensure(SB_TYPE_EXERCISE_BUTTON);

  g_type_ensure(SB_TYPE_PLAYBACK_BAR);
  g_type_ensure(SB_TYPE_WRAP_BAR);
  sb_template_set(widget_class, "shell/workspace.ui");
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, topic_button);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, all_topics_button);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, edit_button);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, controls);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, examples);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, examples_button);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, more_button);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, exercise_button);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, rare_commands);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, experiments);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, other_forms);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, flap);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, lessons);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, stage);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, canvas);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, side);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, resume);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, panes);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, foot);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, buttons);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, watch_button);
  gtk_widget_class_bind_template_child(widget_class, SbWorkspace, playback);
}

static void sb_workspace_init(SbWorkspace *self)
{
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), action_entries,
                                  G_N_ELEMENTS(action_entries), self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "work", G_ACTION_GROUP(self->actions));
  gtk_widget_init_template(GTK_WIDGET(self));
}
