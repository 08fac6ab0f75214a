#include "sb-tab.h"

#include "sb-i18n.h"
#include "sb-key-settings.h"
#include "sb-search-jumps.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-topics.h"
#include "sb-tree-editor.h"

struct _SbTab {
  AdwBin parent_instance;
  char *file;
  GStrv names;
  guint shown; /* a place in `names` */
  GMenu *menu;
  GtkStack *workspaces;
  GtkBuilder *designs; /* NULL until it is first shown */
};

enum { PROP_FILE = 1, PROP_TOPICS };

G_DEFINE_FINAL_TYPE(SbTab, sb_tab, ADW_TYPE_BIN)

gboolean sb_tab_holds(SbTab *self, const SbTopic *topic)
{
  g_return_val_if_fail(SB_IS_TAB(self), FALSE);
  return g_strv_contains((const char *const *)self->names, topic->name);
}

const SbTopic *sb_tab_topic(SbTab *self)
{
  g_return_val_if_fail(SB_IS_TAB(self), NULL);
  return sb_topics_find(self->names[self->shown]);
}

const SbTopic *sb_tab_next_topic(SbTab *self)
{
  g_return_val_if_fail(SB_IS_TAB(self), NULL);
  return sb_topics_find(self->names[(self->shown + 1) % g_strv_length(self->names)]);
}

GMenuModel *sb_tab_menu(SbTab *self)
{
  g_return_val_if_fail(SB_IS_TAB(self), NULL);
  return G_MENU_MODEL(self->menu);
}

SbWorkspace *sb_tab_show(SbTab *self, SbPage *page, GMenuModel *all_topics)
{
  g_return_val_if_fail(sb_tab_holds(self, sb_page_topic(page)), NULL);
  const char *name = sb_page_topic(page)->name;
  if (self->designs == NULL)
    self->designs = sb_template_build(self->file);
  if (gtk_stack_get_child_by_name(self->workspaces, name) == NULL) {
    SbDesign *design = SB_DESIGN(gtk_builder_get_object(self->designs, name));
    sb_design_attach(design, page);
    gtk_stack_add_named(self->workspaces,
                        GTK_WIDGET(sb_workspace_new(design, sb_tab_menu(self), all_topics)), name);
  }

  self->shown = 0;
  while (!g_str_equal(self->names[self->shown], name))
    self->shown++;
  gtk_stack_set_visible_child_name(self->workspaces, name);
  return SB_WORKSPACE(gtk_stack_get_visible_child(self->workspaces));
}

static void set_topics(SbTab *self, const char *names)
{
  self->names = g_strsplit(names, " ", -1);
  for (char **name = self->names; *name != NULL; name++) {
    g_autofree char *action = g_strconcat("win.topic::", *name, NULL);
    g_menu_append(self->menu, _(sb_topics_find(*name)->title), action);
  }
}

static void sb_tab_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_FILE)
    g_value_set_string(value, SB_TAB(object)->file);
  else if (id == PROP_TOPICS)
    g_value_take_string(value, g_strjoinv(" ", SB_TAB(object)->names));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_tab_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_FILE)
    SB_TAB(object)->file = g_value_dup_string(value);
  else if (id == PROP_TOPICS)
    set_topics(SB_TAB(object), g_value_get_string(value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_tab_finalize(GObject *object)
{
  SbTab *self = SB_TAB(object);
  g_clear_object(&self->designs);
  g_object_unref(self->menu);
  g_strfreev(self->names);
  g_free(self->file);
  G_OBJECT_CLASS(sb_tab_parent_class)->finalize(object);
}

static void sb_tab_class_init(SbTabClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = sb_tab_get_property;
  object_class->set_property = sb_tab_set_property;
  object_class->finalize = sb_tab_finalize;
  g_object_class_install_property(object_class, PROP_FILE,
                                  g_param_spec_string("file", NULL, NULL, NULL, SB_GIVEN));
  g_object_class_install_property(object_class, PROP_TOPICS,
                                  g_param_spec_string("topics", NULL, NULL, "", SB_GIVEN));

  /* The files name these, and the design registers the controls. */
  g_type_class_ref(SB_TYPE_DESIGN);
  g_type_ensure(SB_TYPE_KEY_SETTINGS);
  g_type_ensure(SB_TYPE_SEARCH_JUMPS);
  g_type_ensure(SB_TYPE_TREE_EDITOR);
}

static void sb_tab_init(SbTab *self)
{
  self->menu = g_menu_new();
  self->workspaces =
      g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->workspaces));
}
