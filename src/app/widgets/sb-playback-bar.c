#include "sb-playback-bar.h"

#include "sb-i18n.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-widgets.h"

struct _SbPlaybackBar {
  GtkBox parent_instance;

  GtkMenuButton *speed;
  SbSession *session;
};

static GParamSpec *playback_property;

G_DEFINE_FINAL_TYPE(SbPlaybackBar, sb_playback_bar, GTK_TYPE_BOX)

static SbPlayback *playback_of(SbPlaybackBar *self)
{
  return self->session != NULL ? sb_session_playback(self->session) : NULL;
}

static char *icon_for(SbPlaybackBar *self G_GNUC_UNUSED, gboolean is_playing)
{
  return g_strdup(is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

static char *name_for(SbPlaybackBar *self G_GNUC_UNUSED, gboolean is_playing)
{
  return g_strdup(is_playing ? _("Pause") : _("Play the Steps"));
}

static void toggle_play(SbSession *session, gpointer data G_GNUC_UNUSED)
{
  sb_playback_toggle(sb_session_playback(session));
}

static void on_play(SbPlaybackBar *self)
{
  sb_session_when_ready(self->session, toggle_play, NULL, NULL);
}

static void on_pause(SbPlaybackBar *self)
{
  if (self->session != NULL)
    sb_playback_pause(playback_of(self));
}

static void step(SbPlaybackBar *self, gint steps)
{
  on_pause(self);
  sb_session_step(self->session, steps);
}

static void on_first(SbPlaybackBar *self)
{
  step(self, -G_MAXINT);
}

static void on_back(SbPlaybackBar *self)
{
  step(self, -1);
}

static void on_forward(SbPlaybackBar *self)
{
  step(self, 1);
}

static void on_last(SbPlaybackBar *self)
{
  step(self, G_MAXINT);
}

static gboolean on_scrubbed(SbPlaybackBar *self, GtkScrollType scroll G_GNUC_UNUSED, double value)
{
  on_pause(self);
  sb_playback_seek(playback_of(self), (guint64)MAX(value + 0.5, 0));
  return TRUE;
}

gboolean sb_playback_bar_handle_key(SbPlaybackBar *self, guint keyval)
{
  static const struct {
    guint keyval;
    void (*act)(SbPlaybackBar *self);
  } keys[] = {{GDK_KEY_Right, on_forward},     {GDK_KEY_Left, on_back},
              {GDK_KEY_Home, on_first},        {GDK_KEY_End, on_last},
              {GDK_KEY_Page_Down, on_forward}, {GDK_KEY_Page_Up, on_back},
              {GDK_KEY_space, on_play}};
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    if (keys[i].keyval == keyval) {
      keys[i].act(self);
      return TRUE;
    }
  }
  return FALSE;
}

static void name_speed(SbPlaybackBar *self)
{
  guint speed = 0;
  g_object_get(playback_of(self), "speed", &speed, NULL);
  gtk_menu_button_set_label(self->speed, sb_playback_speed_name(speed));
}

static void offer_speeds(SbPlaybackBar *self)
{
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GPropertyAction) action = g_property_action_new("speed", playback_of(self), "speed");
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
  gtk_widget_insert_action_group(GTK_WIDGET(self), "playback", G_ACTION_GROUP(actions));

  g_autoptr(GMenu) menu = g_menu_new();
  for (guint32 speed = 0; sb_playback_speed_name(speed) != NULL; speed++) {
    g_autoptr(GMenuItem) item = g_menu_item_new(sb_playback_speed_name(speed), NULL);
    g_menu_item_set_action_and_target(item, "playback.speed", "u", speed);
    g_menu_append_item(menu, item);
  }
  sb_menu_button_set_menu(self->speed, menu);
  SB_LISTEN(playback_of(self), "notify::speed", name_speed, self);
  name_speed(self);
}

void sb_playback_bar_set_session(SbPlaybackBar *self, SbSession *session)
{
  g_return_if_fail(SB_IS_PLAYBACK_BAR(self) && self->session == NULL);
  self->session = g_object_ref(session);
  offer_speeds(self);
  g_object_notify_by_pspec(G_OBJECT(self), playback_property);
}

static void sb_playback_bar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (spec == playback_property)
    g_value_set_object(value, playback_of(SB_PLAYBACK_BAR(object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_playback_bar_dispose(GObject *object)
{
  SbPlaybackBar *self = SB_PLAYBACK_BAR(object);
  on_pause(self);
  /* GTK 4.8 trips over the bindings of a child that outlives this call. */
  gtk_widget_dispose_template(GTK_WIDGET(self), SB_TYPE_PLAYBACK_BAR);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(sb_playback_bar_parent_class)->dispose(object);
}

static void sb_playback_bar_class_init(SbPlaybackBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_playback_bar_dispose;
  G_OBJECT_CLASS(class)->get_property = sb_playback_bar_get_property;
  playback_property = g_param_spec_object("playback", NULL, NULL, SB_TYPE_PLAYBACK, SB_READABLE);
  g_object_class_install_property(G_OBJECT_CLASS(class), 1, playback_property);
  sb_template_set(widget_class, "widgets/playback-bar.ui");

  gtk_widget_class_bind_template_child(widget_class, SbPlaybackBar, speed);
  gtk_widget_class_bind_template_callback(widget_class, on_first);
  gtk_widget_class_bind_template_callback(widget_class, on_back);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
  gtk_widget_class_bind_template_callback(widget_class, on_pause);
  gtk_widget_class_bind_template_callback(widget_class, on_forward);
  gtk_widget_class_bind_template_callback(widget_class, on_last);
  gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback(widget_class, icon_for);
  gtk_widget_class_bind_template_callback(widget_class, name_for);
}

static void sb_playback_bar_init(SbPlaybackBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
