#include "sb-text-control.h"

#include "sb-signal.h"
#include "sb-widgets.h"

#define MAX_CHARACTERS 1000

struct _SbTextControl {
  SbControl parent_instance;
  const char *placeholder; /* interned, as is the next */
  const char *button_label;
  GtkBox *row;
  GtkEditable *entry;
  GtkButton *button;
  GtkLabel *fault;
  gboolean is_edited;    /* since the field was last filled or sent */
  gboolean is_confirmed; /* by Enter, and the focus stays until the text has been accepted */
};

enum { PROP_PLACEHOLDER = 1, PROP_BUTTON_LABEL };

G_DEFINE_FINAL_TYPE(SbTextControl, sb_text_control, SB_TYPE_CONTROL)

static gboolean has_button(SbTextControl *self)
{
  return gtk_widget_get_visible(GTK_WIDGET(self->button));
}

static void on_typed(SbTextControl *self)
{
  self->is_edited = TRUE;
}

static void follow_setting(SbTextControl *self)
{
  const char *text = sb_topic_setting_text(sb_control_setting(self));
  /* She may be typing the next number by the time that the last has been taken in. */
  if (has_button(self) && self->is_edited)
    return;
  if (!g_str_equal(text, gtk_editable_get_text(self->entry)))
    gtk_editable_set_text(self->entry, text);
  self->is_edited = FALSE;
}

static void leave(SbTextControl *self)
{
  sb_widget_close_popover(GTK_WIDGET(self));
  sb_control_return_focus(self);
}

static void show_fault(SbTextControl *self)
{
  g_autofree char *fault = NULL;
  g_object_get(sb_control_setting(self), "fault", &fault, NULL);
  sb_label_show(self->fault, fault);
  sb_widget_set_style(GTK_WIDGET(self->entry), "error", fault[0] != '\0');
  if (self->is_confirmed && fault[0] == '\0')
    leave(self);
  self->is_confirmed = FALSE;
}

static void send(SbTextControl *self)
{
  self->is_edited = FALSE;
  sb_topic_setting_set_text(sb_control_setting(self), gtk_editable_get_text(self->entry));
}

static void on_left(SbTextControl *self)
{
  if (self->is_edited && !has_button(self))
    send(self);
}

static void on_confirmed(SbTextControl *self)
{
  if (!has_button(self)) {
    self->is_confirmed = !g_str_equal(gtk_editable_get_text(self->entry),
                                      sb_topic_setting_text(sb_control_setting(self)));
    if (self->is_confirmed)
      send(self);
    else
      leave(self);
    return;
  }
  if (gtk_editable_get_text(self->entry)[0] != '\0')
    send(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void make_widgets(SbTextControl *self)
{
  self->entry =
      g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 6, "max-length",
                   MAX_CHARACTERS, "hexpand", TRUE, "placeholder-text", self->placeholder, NULL);
  self->button = g_object_new(GTK_TYPE_BUTTON, "label", self->button_label, "visible",
                              self->button_label != NULL, "focus-on-click", FALSE, NULL);
  self->row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append(self->row, GTK_WIDGET(self->entry));
  gtk_box_append(self->row, GTK_WIDGET(self->button));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->row));

  self->fault = GTK_LABEL(sb_label_new(NULL, "error"));
  gtk_label_set_max_width_chars(self->fault, 36);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->fault));
}

static void attach(SbControl *control, SbSession *session)
{
  SbTextControl *self = SB_TEXT_CONTROL(control);
  make_widgets(self);
  GtkEventController *focus = gtk_event_controller_focus_new();
  gtk_widget_add_controller(GTK_WIDGET(self->entry), focus);
  sb_widget_set_name(self->entry, sb_control_title(self));
  follow_setting(self);
  show_fault(self);
  SB_LISTEN(sb_control_setting(self), "notify::text", follow_setting, self);
  SB_LISTEN(sb_control_setting(self), "notify::fault", show_fault, self);
  SB_LISTEN(self->entry, "changed", on_typed, self);
  SB_LISTEN(self->entry, "activate", on_confirmed, self);
  SB_LISTEN(self->button, "clicked", on_confirmed, self);
  SB_LISTEN(focus, "leave", on_left, self);
  SB_LISTEN(session, "collect", on_left, self);
}

static void sb_text_control_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  SbTextControl *self = SB_TEXT_CONTROL(object);
  if (id == PROP_PLACEHOLDER)
    g_value_set_string(value, self->placeholder);
  else if (id == PROP_BUTTON_LABEL)
    g_value_set_string(value, self->button_label);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_text_control_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec)
{
  SbTextControl *self = SB_TEXT_CONTROL(object);

  if (id == PROP_PLACEHOLDER)
    self->placeholder = g_intern_string(g_value_get_string(value));
  else if (id == PROP_BUTTON_LABEL)
    self->button_label = g_intern_string(g_value_get_string(value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_text_control_class_init(SbTextControlClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = sb_text_control_get_property;
  object_class->set_property = sb_text_control_set_property;
  SB_CONTROL_CLASS(class)->attach = attach;
  g_object_class_install_property(object_class, PROP_PLACEHOLDER,
                                  g_param_spec_string("placeholder", NULL, NULL, NULL, SB_GIVEN));
  g_object_class_install_property(object_class, PROP_BUTTON_LABEL,
                                  g_param_spec_string("button-label", NULL, NULL, NULL, SB_GIVEN));
}

static void sb_text_control_init(SbTextControl *self G_GNUC_UNUSED)
{
}
