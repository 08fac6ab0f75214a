#include "sb-choice-control.h"

#include "sb-i18n.h"
#include "sb-signal.h"
#include "sb-widgets.h"

struct _SbChoiceControl {
  SbControl parent_instance;
  GtkMenuButton *button;
  GMenuModel *menu;
  GtkWidget *other;
};

enum { PROP_MENU = 1, PROP_OTHER };

G_DEFINE_FINAL_TYPE(SbChoiceControl, sb_choice_control, SB_TYPE_CONTROL)

/* NULL if no item has this target. */
static char *find_label(GMenuModel *menu, const char *wanted)
{
  char *label = NULL;
  for (int i = 0; label == NULL && i < g_menu_model_get_n_items(menu); i++) {
    g_autofree char *target = NULL;
    g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
    g_autoptr(GMenuModel) inner = NULL;
    if (g_menu_link_iter_get_next(links, NULL, &inner))
      label = find_label(inner, wanted);
    else if (g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_TARGET, "s", &target) &&
             g_str_equal(target, wanted))
      g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
  }
  return label;
}

static void show_choice(SbChoiceControl *self)
{
  const SbOption *option = sb_topic_setting_option(sb_control_setting(self));
  g_autofree char *label = NULL;
  if (option == NULL || option->describe == NULL)
    label = find_label(self->menu, sb_topic_setting_text(sb_control_setting(self)));
  if (label == NULL)
    g_object_get(sb_control_setting(self), "description", &label, NULL);
  g_autofree char *name = g_strdup_printf("%s: %s", sb_control_title(self), label);
  gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(self->button)), label);
  sb_widget_set_name(self->button, name);
}

static GMenuModel *list_choices(const SbOption *option)
{
  GMenu *menu = g_menu_new();
  for (const SbChoice *choice = option->choices; choice->key != NULL; choice++) {
    g_autofree char *action = g_strconcat("choice.pick::", choice->key, NULL);
    g_menu_append(menu, _(choice->label), action);
  }
  return G_MENU_MODEL(menu);
}

static void attach(SbControl *control, SbSession *session G_GNUC_UNUSED)
{
  SbChoiceControl *self = SB_CHOICE_CONTROL(control);
  SbTopicSetting *setting = sb_control_setting(self);
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GPropertyAction) pick = g_property_action_new("pick", setting, "text");
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(pick));
  gtk_widget_insert_action_group(GTK_WIDGET(self), "choice", G_ACTION_GROUP(actions));

  if (self->menu == NULL)
    self->menu = list_choices(sb_topic_setting_option(setting));
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 28, NULL);
  self->button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, "menu-model",
                   self->menu, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  if (self->other != NULL)
    gtk_popover_menu_add_child(GTK_POPOVER_MENU(gtk_menu_button_get_popover(self->button)),
                               self->other, "other");
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->button));
  g_object_bind_property(self, "hexpand", self->button, "hexpand", G_BINDING_SYNC_CREATE);

  show_choice(self);
  SB_LISTEN(setting, "notify", show_choice, self);
}

static void sb_choice_control_get_property(GObject *object, guint id, GValue *value,
                                           GParamSpec *spec)
{
  if (id == PROP_MENU)
    g_value_set_object(value, SB_CHOICE_CONTROL(object)->menu);
  else if (id == PROP_OTHER)
    g_value_set_object(value, SB_CHOICE_CONTROL(object)->other);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_choice_control_set_property(GObject *object, guint id, const GValue *value,
                                           GParamSpec *spec)
{
  SbChoiceControl *self = SB_CHOICE_CONTROL(object);
  if (id == PROP_MENU)
    g_set_object(&self->menu, g_value_get_object(value));
  else if (id == PROP_OTHER)
    g_set_object(&self->other, g_value_get_object(value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_choice_control_dispose(GObject *object)
{
  g_clear_object(&SB_CHOICE_CONTROL(object)->menu);
  g_clear_object(&SB_CHOICE_CONTROL(object)->other);
  G_OBJECT_CLASS(sb_choice_control_parent_class)->dispose(object);
}

static void sb_choice_control_class_init(SbChoiceControlClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = sb_choice_control_get_property;
  object_class->set_property = sb_choice_control_set_property;
  object_class->dispose = sb_choice_control_dispose;
  SB_CONTROL_CLASS(class)->attach = attach;
  g_object_class_install_property(
      object_class, PROP_MENU,
      g_param_spec_object("menu", NULL, NULL, G_TYPE_MENU_MODEL, SB_WRITABLE));
  g_object_class_install_property(
      object_class, PROP_OTHER,
      g_param_spec_object("other", NULL, NULL, GTK_TYPE_WIDGET, SB_WRITABLE));
}

static void sb_choice_control_init(SbChoiceControl *self G_GNUC_UNUSED)
{
}
