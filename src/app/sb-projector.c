#include "sb-projector.h"

#include "sb-widgets.h"

#define MAGNIFICATION 1.5
#define USUAL_DPI (96.0 * 1024)
#define PANE_WIDTH 410.0
#define PANE_HEIGHT 150.0
#define PLAYBACK_HEIGHT 60.0
#define WORTH_MOVING 1.15

static gboolean is_presenting(SbWindow *window)
{
  return gtk_widget_has_css_class(GTK_WIDGET(window), "presenting");
}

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

static double zoom_within(SbPoint figure, double width, double height)
{
  return MIN(MIN(width / figure.x, height / figure.y), MAGNIFICATION);
}

/* On a small projector, a pane beside a wide figure would leave its type smaller than before. */
static gboolean needs_whole_width(SbWindow *window)
{
  SbSession *session = sb_window_session(window);
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
  if (!is_presenting(window) || sb_session_view(session)->mode != SB_MODE_WATCH || surface == NULL)
    return FALSE;
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface);
  GdkRectangle screen = {0};
  if (monitor != NULL)
    gdk_monitor_get_geometry(monitor, &screen);
  SbMoment moment = sb_session_moment(session);
  SbScene scene = sb_moment_scene(&moment);
  SbPoint figure = sb_figure_natural_size(&scene, sb_session_view(session)->layout);
  double height = screen.height - PLAYBACK_HEIGHT;
  return monitor != NULL && !scene.tree_is_beside &&
         zoom_within(figure, screen.width, height - PANE_HEIGHT) >
             WORTH_MOVING * zoom_within(figure, screen.width - PANE_WIDTH, height);
}

void sb_projector_tidy(SbWindow *window)
{
  sb_workspace_put_pane_below(sb_window_workspace(window), needs_whole_width(window));
  if (is_presenting(window))
    tidy(GTK_WIDGET(window), TRUE);
}

/* The figure grows with the desktop's large text too. */
void sb_projector_refresh(SbWindow *window)
{
  gboolean presenting = is_presenting(window);
  int dpi = 0;
  g_object_get(gtk_widget_get_settings(GTK_WIDGET(window)), "gtk-xft-dpi", &dpi, NULL);
  tidy(GTK_WIDGET(window), presenting);
  sb_workspace_put_pane_below(sb_window_workspace(window), needs_whole_width(window));
  sb_canvas_magnify(sb_workspace_canvas(sb_window_workspace(window)),
                    CLAMP(dpi / USUAL_DPI, presenting ? MAGNIFICATION : 1, 2), presenting);
  sb_session_set_secrecy(sb_window_session(window),
                         presenting ? SB_RESULTS_HIDDEN : SB_RESULTS_AS_CHOSEN);
}

static void on_present(GSimpleAction *action, GVariant *state, gpointer window)
{
  gboolean presenting = g_variant_get_boolean(state);
  SbSession *session = sb_window_session(window);
  g_simple_action_set_state(action, state);
  sb_widget_set_style(window, "presenting", presenting);
  g_object_set(window, "fullscreened", presenting, NULL);
  if (presenting)
    g_action_group_change_action_state(window, "learn", g_variant_new_boolean(FALSE));
  sb_action_enable(window, "learn", !presenting);
  if (presenting && sb_session_position(session) == sb_session_last_position(session))
    sb_session_seek(session, 0);
  sb_projector_refresh(window);
  gtk_widget_activate_action(window, "work.focus", NULL);
}

gboolean sb_projector_handle_key(SbWindow *window, guint keyval)
{
  SbSession *session = sb_window_session(window);
  gboolean onward = keyval == GDK_KEY_Page_Down;
  if (is_presenting(window) && keyval == GDK_KEY_Escape)
    return gtk_widget_activate_action(GTK_WIDGET(window), "win.present", NULL);
  if (!is_presenting(window) || (!onward && keyval != GDK_KEY_Page_Up))
    return FALSE;
  if (sb_session_view(session)->mode == SB_MODE_EDIT)
    sb_session_set_secrecy(session, onward ? SB_RESULTS_REVEALED : SB_RESULTS_HIDDEN);
  else
    gtk_widget_activate_action(GTK_WIDGET(sb_workspace_canvas(sb_window_workspace(window))),
                               onward ? "practice.give-up" : "work.undo", NULL);
  return TRUE;
}

void sb_projector_add_actions(SbWindow *window)
{
  static const GActionEntry entry = {
      .name = "present", .state = "false", .change_state = on_present};
  g_action_map_add_action_entries(G_ACTION_MAP(window), &entry, 1, window);
  g_signal_connect_object(gtk_widget_get_settings(GTK_WIDGET(window)), "notify::gtk-xft-dpi",
                          G_CALLBACK(sb_projector_refresh), window, G_CONNECT_SWAPPED);
}
