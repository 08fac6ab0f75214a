#include "sb-icon-button.h"

#include "sb-signal.h"
#include "sb-widgets.h"

struct _SbIconButton {
  GtkButton parent_instance;
};

enum { PROP_TITLE = 1 };

G_DEFINE_FINAL_TYPE(SbIconButton, sb_icon_button, GTK_TYPE_BUTTON)

static void set_title(GtkWidget *widget, const char *title)
{
  /* For each tooltip of a visible widget, GTK waits for the display to say where the pointer is.
   * That adds up while a window is built. */
  gboolean was_visible = gtk_widget_get_visible(widget);
  gtk_widget_set_visible(widget, was_visible && gtk_widget_get_mapped(widget));
  gtk_widget_set_tooltip_text(widget, title);
  gtk_widget_set_visible(widget, was_visible);
  sb_widget_set_name(widget, title);
}

static void sb_icon_button_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_TITLE)
    g_value_set_string(value, gtk_widget_get_tooltip_text(GTK_WIDGET(object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_icon_button_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec)
{
  if (id == PROP_TITLE)
    set_title(GTK_WIDGET(object), g_value_get_string(value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_icon_button_class_init(SbIconButtonClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = sb_icon_button_get_property;
  object_class->set_property = sb_icon_button_set_property;
  g_object_class_install_property(object_class, PROP_TITLE,
                                  g_param_spec_string("title", NULL, NULL, NULL, SB_WRITABLE));
}

static void sb_icon_button_init(SbIconButton *self G_GNUC_UNUSED)
{
}
