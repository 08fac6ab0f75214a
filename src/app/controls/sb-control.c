#include "sb-control.h"

#include "sb-signal.h"

typedef struct {
  char *key;
  GtkLabel *title;
  SbTopicSetting *setting;
  SbSession *session;
  gulong first_showing;
} SbControlPrivate;

enum { PROP_SETTING = 1, PROP_TITLE, PROP_SHOWS_TITLE, N_PROPERTIES };

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SbControl, sb_control, GTK_TYPE_BOX)

static SbControlPrivate *private_of(gpointer self)
{
  return sb_control_get_instance_private(SB_CONTROL(self));
}

SbTopicSetting *sb_control_setting(gpointer self)
{
  return private_of(self)->setting;
}

const char *sb_control_title(gpointer self)
{
  return gtk_label_get_text(private_of(self)->title);
}

void sb_control_return_focus(gpointer self)
{
  gtk_widget_activate_action(self, "work.focus", NULL);
}

/* What does not apply to the problem has no widgets yet, which keeps the start quick. */
static void make_widgets(SbControl *self)
{
  g_clear_signal_handler(&private_of(self)->first_showing, self);
  SB_CONTROL_GET_CLASS(self)->attach(self, private_of(self)->session);
}

static void attach(SbControl *self, SbSession *session)
{
  SbControlPrivate *priv = private_of(self);
  if (priv->key != NULL) {
    priv->setting = sb_topic_setting_new(session, priv->key);
    const SbOption *option = sb_topic_setting_option(priv->setting);
    const SbTopic *topic = sb_session_topic(session);
    if (option != NULL
            ? option->applies != NULL || topic->offers_option != NULL
            : sb_topic_setting_most(priv->setting) != G_MAXUINT || topic->offers_parameter != NULL)
      g_object_bind_property(priv->setting, "applies", self, "visible", G_BINDING_SYNC_CREATE);
  }
  priv->session = session;
  if (gtk_widget_get_visible(GTK_WIDGET(self)))
    make_widgets(self);
  else
    priv->first_showing = g_signal_connect(self, "show", G_CALLBACK(make_widgets), NULL);
}

void sb_controls_attach(GtkWidget *widget, SbSession *session)
{
  if (widget == NULL)
    return;
  if (SB_IS_CONTROL(widget))
    attach(SB_CONTROL(widget), session);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    sb_controls_attach(child, session);
}

static void sb_control_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const SbControlPrivate *priv = private_of(object);
  if (id == PROP_SETTING)
    g_value_set_string(value, priv->key);
  else if (id == PROP_TITLE)
    g_value_set_string(value, sb_control_title(object));
  else if (id == PROP_SHOWS_TITLE)
    g_value_set_boolean(value, gtk_widget_get_visible(GTK_WIDGET(priv->title)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_control_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec)
{
  SbControlPrivate *priv = private_of(object);
  if (id == PROP_SETTING)
    priv->key = g_value_dup_string(value);
  else if (id == PROP_TITLE)
    gtk_label_set_text(priv->title, g_value_get_string(value));
  else if (id == PROP_SHOWS_TITLE)
    gtk_widget_set_visible(GTK_WIDGET(priv->title), g_value_get_boolean(value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_control_finalize(GObject *object)
{
  SbControlPrivate *priv = private_of(object);
  g_clear_object(&priv->setting);
  g_free(priv->key);
  G_OBJECT_CLASS(sb_control_parent_class)->finalize(object);
}

static void sb_control_class_init(SbControlClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = sb_control_get_property;
  object_class->set_property = sb_control_set_property;
  object_class->finalize = sb_control_finalize;
  g_object_class_install_property(object_class, PROP_SETTING,
                                  g_param_spec_string("setting", NULL, NULL, NULL, SB_GIVEN));
  g_object_class_install_property(object_class, PROP_TITLE,
                                  g_param_spec_string("title", NULL, NULL, "", SB_GIVEN));
  g_object_class_install_property(object_class, PROP_SHOWS_TITLE,
                                  g_param_spec_boolean("shows-title", NULL, NULL, TRUE, SB_GIVEN));
}

static void sb_control_init(SbControl *self)
{
  SbControlPrivate *priv = private_of(self);
  priv->title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(priv->title));
  gtk_box_set_spacing(GTK_BOX(self), 8);
  gtk_widget_add_css_class(GTK_WIDGET(self), "control");
}
