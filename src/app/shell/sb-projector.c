#include "sb-projector.h"

#include "sb-answering.h"
#include "sb-signal.h"
#include "sb-widgets.h"

#define USUAL_DPI (96.0 * 1024)
#define LEAST_HEIGHT 768.0
#define LEAST_MAGNIFICATION 1.15
#define TOOL_BAR_MS 2500

/* What the widgets take on a screen of the least height. */
#define PANE_WIDTH 370.0
#define PANE_HEIGHT 150.0
#define BARS_HEIGHT 105.0
#define LEAST_WIDTH_FOR_TWO 900.0 /* a board, and its tree beside it */
#define WORTH_MOVING 1.15

struct _SbProjector {
  GObject parent_instance;
  GtkWidget *window;
  SbWorkspace *workspace;
  GSignalGroup *session_signals;
  gboolean is_presenting;
  SbPoint pointer;
  guint tool_bar_timer;
};

G_DEFINE_FINAL_TYPE(SbProjector, sb_projector, G_TYPE_OBJECT)

static void tidy(GtkWidget *widget, gboolean presenting)
{
  gboolean changes =
      presenting ? gtk_widget_has_css_class(widget, "clutter") && gtk_widget_get_visible(widget)
                 : gtk_widget_has_css_class(widget, "tidied");
  if (changes) {
    sb_widget_set_style(widget, "tidied", presenting);
    gtk_widget_set_visible(widget, !presenting);
  }
  if (gtk_widget_has_css_class(widget, "for-presenting"))
    gtk_widget_set_visible(widget, presenting);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    tidy(child, presenting);
}

/* Empty until the window has been shown. */
static GdkRectangle screen_of(SbProjector *self)
{
  GdkRectangle screen = {0};
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self->window));
  GdkMonitor *monitor =
      surface != NULL
          ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface)
          : NULL;
  if (monitor != NULL)
    gdk_monitor_get_geometry(monitor, &screen);
  return screen;
}

/* The back row is as far from a large screen as from a small one. */
static double growth_of(SbProjector *self)
{
  return CLAMP(screen_of(self).height / LEAST_HEIGHT, 1, 2);
}

static double zoom_within(SbPoint figure, double width, double height)
{
  return MIN(MIN(width / figure.x, height / figure.y), LEAST_MAGNIFICATION * WORTH_MOVING);
}

/* On a small projector, a pane beside a wide figure would leave its type smaller than before. */
static gboolean needs_whole_width(SbProjector *self)
{
  SbSession *session = sb_workspace_session(self->workspace);
  GdkRectangle screen = screen_of(self);
  if (!self->is_presenting || sb_session_view(session)->mode != SB_MODE_WATCH || screen.width == 0)
    return FALSE;

  SbMoment moment = sb_session_moment(session);
  SbScene scene = sb_moment_scene(&moment, sb_session_interaction(session));
  SbPoint figure = sb_figure_natural_size(&scene, sb_session_view(session)->layout);
  double width = screen.width / growth_of(self);
  double height = screen.height / growth_of(self) - BARS_HEIGHT;
  if (scene.tree_seat == SB_TREE_RIGHT)
    return width - PANE_WIDTH < LEAST_WIDTH_FOR_TWO;

  /* Below the figure there is no room for pseudocode, which is worth a little smaller type. */
  g_autoptr(SbExplanation) words = sb_moment_explain(&moment, sb_session_interaction(session));
  return zoom_within(figure, width, height - PANE_HEIGHT) >
         (words->code->len > 0 ? WORTH_MOVING : 1) *
             zoom_within(figure, width - PANE_WIDTH, height);
}

/* A change may have brought a pane that was not there before. */
static void on_changed(SbProjector *self)
{
  sb_workspace_put_pane_below(self->workspace, needs_whole_width(self));
  if (self->is_presenting)
    tidy(self->window, TRUE);
}

/* The figure grows with the desktop's large text too. */
static void refresh(SbProjector *self)
{
  gboolean presenting = self->is_presenting;
  int dpi = 0;
  g_object_get(gtk_widget_get_settings(self->window), "gtk-xft-dpi", &dpi, NULL);
  sb_widget_set_style(self->window, "presenting", presenting);
  sb_widget_set_style(self->window, "large", presenting && growth_of(self) > 1.3);
  tidy(self->window, presenting);
  sb_workspace_project(self->workspace, presenting);
  sb_workspace_put_pane_below(self->workspace, needs_whole_width(self));
  double least = presenting ? LEAST_MAGNIFICATION * growth_of(self) : 1;
  sb_canvas_magnify(sb_workspace_canvas(self->workspace), MAX(MIN(dpi / USUAL_DPI, 2), least));
}

static gboolean on_pointer_at_rest(gpointer data)
{
  SbProjector *self = data;
  self->tool_bar_timer = 0;
  gtk_widget_remove_css_class(self->window, "pointing");
  return G_SOURCE_REMOVE;
}

static void show_tool_bar(SbProjector *self)
{
  gtk_widget_add_css_class(self->window, "pointing");
  g_clear_handle_id(&self->tool_bar_timer, g_source_remove);
  self->tool_bar_timer = g_timeout_add(TOOL_BAR_MS, on_pointer_at_rest, self);
}

/* GTK reports a resting pointer again after each layout. */
static void on_motion(SbProjector *self, double x, double y)
{
  if (self->is_presenting && (x != self->pointer.x || y != self->pointer.y))
    show_tool_bar(self);
  self->pointer = (SbPoint){x, y};
}

static void close_lessons(SbProjector *self)
{
  g_action_group_change_action_state(G_ACTION_GROUP(self->window), "learn",
                                     g_variant_new_boolean(FALSE));
}

/* Lessons that are first opened while presenting have not been tidied. */
static void on_lessons_toggled(SbProjector *self)
{
  tidy(self->window, self->is_presenting);
}

static void on_present(GSimpleAction *action, GVariant *state, gpointer data)
{
  SbProjector *self = data;
  SbSession *session = sb_workspace_session(self->workspace);
  self->is_presenting = g_variant_get_boolean(state);
  g_simple_action_set_state(action, state);
  g_object_set(self->window, "fullscreened", self->is_presenting, NULL);
  if (self->is_presenting) {
    close_lessons(self);
    show_tool_bar(self);
    if (sb_playback_is_at_end(sb_session_playback(session)))
      sb_playback_seek(sb_session_playback(session), 0);
  }
  refresh(self);
  gtk_widget_activate_action(self->window, "work.focus", NULL);
}

/* Enter then belongs to the answer that she has tabbed to. */
static gboolean is_choosing(SbProjector *self, SbLearnPane *slides)
{
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self->window));
  return GTK_IS_BUTTON(focus) && gtk_widget_is_ancestor(focus, GTK_WIDGET(slides));
}

gboolean sb_projector_handle_lesson_key(SbProjector *self, guint keyval)
{
  SbLearnPane *slides = sb_workspace_slides(self->workspace);
  gboolean onward = keyval == GDK_KEY_Page_Down || keyval == GDK_KEY_Right;
  if (slides == NULL && onward && self->is_presenting &&
      sb_workspace_has_played_lesson(self->workspace))
    return gtk_widget_activate_action(self->window, "win.learn", NULL);
  if (slides == NULL)
    return FALSE;
  if (keyval == GDK_KEY_Escape)
    close_lessons(self);
  else if (keyval == GDK_KEY_Return && !is_choosing(self, slides))
    sb_learn_pane_watch_example(slides);
  else if (onward || keyval == GDK_KEY_space)
    sb_learn_pane_advance(slides);
  else if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Left)
    sb_learn_pane_go_back(slides);
  else
    return FALSE;
  return TRUE;
}

gboolean sb_projector_handle_key(SbProjector *self, guint keyval)
{
  SbSession *session = sb_workspace_session(self->workspace);
  gboolean onward = keyval == GDK_KEY_Page_Down;
  if (self->is_presenting && keyval == GDK_KEY_Escape)
    return gtk_widget_activate_action(self->window, "win.present", NULL);
  if (!self->is_presenting || (!onward && keyval != GDK_KEY_Page_Up))
    return FALSE;
  const SbMarking *marking = sb_session_view(session)->marking;
  if (marking != NULL && marking->style == SB_STYLE_EXAM && marking->shows_marks) {
    if (!onward || !sb_answering_find_mistake(session, FALSE))
      sb_answering_find_mistake(session, TRUE);
    return TRUE;
  }
  if (sb_session_view(session)->mode == SB_MODE_EDIT)
    sb_cursor_set_secrecy(sb_session_cursor(session),
                          onward ? SB_RESULTS_REVEALED : SB_RESULTS_HIDDEN);
  else
    gtk_widget_activate_action(GTK_WIDGET(sb_workspace_canvas(self->workspace)),
                               onward ? "practice.give-up" : "work.undo", NULL);
  return TRUE;
}

void sb_projector_show(SbProjector *self, SbWorkspace *workspace)
{
  g_return_if_fail(SB_IS_PROJECTOR(self));
  self->workspace = workspace;
  g_signal_group_set_target(self->session_signals, sb_workspace_session(workspace));
  refresh(self);
}

SbProjector *sb_projector_new(GtkApplicationWindow *window)
{
  static const GActionEntry entry = {
      .name = "present", .state = "false", .change_state = on_present};
  SbProjector *self = g_object_new(SB_TYPE_PROJECTOR, NULL);
  self->window = GTK_WIDGET(window);
  g_action_map_add_action_entries(G_ACTION_MAP(window), &entry, 1, self);
  SB_LISTEN(gtk_widget_get_settings(self->window), "notify::gtk-xft-dpi", refresh, self);
  g_signal_connect_object(window, "action-state-changed::learn", G_CALLBACK(on_lessons_toggled),
                          self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  GtkEventController *motion = gtk_event_controller_motion_new();
  SB_LISTEN(motion, "motion", on_motion, self);
  gtk_widget_add_controller(self->window, motion);
  return self;
}

static void sb_projector_finalize(GObject *object)
{
  g_clear_handle_id(&SB_PROJECTOR(object)->tool_bar_timer, g_source_remove);
  g_object_unref(SB_PROJECTOR(object)->session_signals);
  G_OBJECT_CLASS(sb_projector_parent_class)->finalize(object);
}

static void sb_projector_class_init(SbProjectorClass *class)
{
  G_OBJECT_CLASS(class)->finalize = sb_projector_finalize;
}

static void sb_projector_init(SbProjector *self)
{
  self->session_signals = g_signal_group_new(SB_TYPE_SESSION);
  g_signal_group_connect_swapped(self->session_signals, "changed", G_CALLBACK(on_changed), self);
}
