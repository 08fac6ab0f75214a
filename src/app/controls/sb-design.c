#include "sb-design.h"

#include "sb-changes.h"
#include "sb-choice-control.h"
#include "sb-editing.h"
#include "sb-match.h"
#include "sb-number-control.h"
#include "sb-options-control.h"
#include "sb-signal.h"
#include "sb-slider-control.h"
#include "sb-switch-control.h"
#include "sb-text-control.h"

struct _SbDesign {
  GObject parent_instance;
  GtkWidget *widgets[SB_N_SLOTS];
  GMenuModel *menu;
  GType editor;
  const char *watch_label; /* interned */
  SbPage *page;            /* NULL until the topic is first shown */
  gboolean has_selection;
  gboolean shows_notation;
  gboolean has_pane_below;
};

/* The first are in the order of SbSlot. */
enum {
  PROP_CONTROLS = 1,
  PROP_SETTINGS,
  PROP_BUTTONS,
  PROP_MENU,
  PROP_EDITOR,
  PROP_WATCH_LABEL,
  PROP_IS_EDITING,
  PROP_IS_WATCHING,
  PROP_HAS_SELECTION,
  PROP_IS_SETTING_UP,
  PROP_SHOWS_NOTATION,
  PROP_HAS_PANE_BELOW,
  PROP_BUTTON_FLOW,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE(SbDesign, sb_design, G_TYPE_OBJECT)

SbPage *sb_design_page(SbDesign *self)
{
  g_return_val_if_fail(SB_IS_DESIGN(self), NULL);
  return self->page;
}

GtkWidget *sb_design_widget(SbDesign *self, SbSlot slot)
{
  g_return_val_if_fail(SB_IS_DESIGN(self) && slot < SB_N_SLOTS, NULL);
  return self->widgets[slot];
}

GMenuModel *sb_design_menu(SbDesign *self)
{
  g_return_val_if_fail(SB_IS_DESIGN(self), NULL);
  return self->menu;
}

GType sb_design_editor(SbDesign *self)
{
  g_return_val_if_fail(SB_IS_DESIGN(self), G_TYPE_NONE);
  return self->editor;
}

const char *sb_design_watch_label(SbDesign *self)
{
  g_return_val_if_fail(SB_IS_DESIGN(self), NULL);
  return self->watch_label;
}

static gboolean is_in_mode(SbDesign *self, SbMode mode)
{
  return self->page != NULL && sb_session_view(sb_page_session(self->page))->mode == mode;
}

static gboolean is_setting_up(SbDesign *self)
{
  const SbEditing *editing = self->page != NULL ? sb_page_topic(self->page)->editing : NULL;
  return editing != NULL && editing->is_play &&
         sb_session_interaction(sb_page_session(self->page))->tool == SB_TOOL_SET_UP;
}

static void set_up(SbDesign *self, gboolean wanted)
{
  if (self->page != NULL && wanted != is_setting_up(self))
    sb_cursor_set_tool(sb_session_cursor(sb_page_session(self->page)),
                       wanted ? SB_TOOL_SET_UP : SB_TOOL_PLAY);
}

static void set_flag(SbDesign *self, gboolean *flag, gboolean wanted, GParamSpec *spec)
{
  if (*flag == wanted)
    return;
  *flag = wanted;
  g_object_notify_by_pspec(G_OBJECT(self), spec);
}

static void on_tool_changed(SbDesign *self)
{
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_IS_SETTING_UP]);
}

static void on_moved(SbDesign *self)
{
  set_flag(self, &self->has_selection,
           sb_session_focus(sb_page_session(self->page)).part != SB_PART_NONE,
           properties[PROP_HAS_SELECTION]);
}

static void on_changed(SbDesign *self)
{
  on_moved(self);
  if (!is_in_mode(self, SB_MODE_EDIT))
    set_up(self, FALSE);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_IS_EDITING]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_IS_WATCHING]);
  /* Text that is not in the document must not be out of sight. */
  if (sb_session_refusal(sb_page_session(self->page), SB_NOTATION_FIELD) != NULL)
    set_flag(self, &self->shows_notation, TRUE, properties[PROP_SHOWS_NOTATION]);
}

void sb_design_attach(SbDesign *self, SbPage *page)
{
  g_return_if_fail(SB_IS_DESIGN(self) && self->page == NULL);
  SbSession *session = sb_page_session(page);
  self->page = g_object_ref(page);
  for (SbSlot slot = 0; slot < SB_N_SLOTS; slot++)
    sb_controls_attach(self->widgets[slot], session);
  SB_LISTEN(session, "changed", on_changed, self);
  SB_LISTEN(session, "moved", on_moved, self);
  SB_LISTEN(sb_session_cursor(session), "notify::tool", on_tool_changed, self);
  on_changed(self);
}

static void sb_design_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  SbDesign *self = SB_DESIGN(object);
  switch (id) {
  case PROP_CONTROLS:
  case PROP_SETTINGS:
  case PROP_BUTTONS:
    g_value_set_object(value, self->widgets[id - PROP_CONTROLS]);
    break;
  case PROP_MENU:
    g_value_set_object(value, self->menu);
    break;
  case PROP_EDITOR:
    g_value_set_gtype(value, self->editor);
    break;
  case PROP_WATCH_LABEL:
    g_value_set_string(value, self->watch_label);
    break;
  case PROP_IS_EDITING:
    g_value_set_boolean(value, is_in_mode(self, SB_MODE_EDIT));
    break;
  case PROP_IS_WATCHING:
    g_value_set_boolean(value, is_in_mode(self, SB_MODE_WATCH));
    break;
  case PROP_HAS_SELECTION:
    g_value_set_boolean(value, self->has_selection);
    break;
  case PROP_IS_SETTING_UP:
    g_value_set_boolean(value, is_setting_up(self));
    break;
  case PROP_SHOWS_NOTATION:
    g_value_set_boolean(value, self->shows_notation);
    break;
  case PROP_HAS_PANE_BELOW:
    g_value_set_boolean(value, self->has_pane_below);
    break;
  case PROP_BUTTON_FLOW:
    g_value_set_enum(value,
                     self->has_pane_below ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void sb_design_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SbDesign *self = SB_DESIGN(object);
  switch (id) {
  case PROP_CONTROLS:
  case PROP_SETTINGS:
  case PROP_BUTTONS:
    g_set_object(&self->widgets[id - PROP_CONTROLS], g_value_get_object(value));
    break;
  case PROP_MENU:
    g_set_object(&self->menu, g_value_get_object(value));
    break;
  case PROP_EDITOR:
    self->editor = g_value_get_gtype(value);
    break;
  case PROP_WATCH_LABEL:
    self->watch_label = g_intern_string(g_value_get_string(value));
    break;
  case PROP_IS_SETTING_UP:
    set_up(self, g_value_get_boolean(value));
    break;
  case PROP_SHOWS_NOTATION:
    set_flag(self, &self->shows_notation, g_value_get_boolean(value), spec);
    break;
  case PROP_HAS_PANE_BELOW:
    set_flag(self, &self->has_pane_below, g_value_get_boolean(value), spec);
    g_object_notify_by_pspec(object, properties[PROP_BUTTON_FLOW]);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void sb_design_dispose(GObject *object)
{
  SbDesign *self = SB_DESIGN(object);
  for (SbSlot slot = 0; slot < SB_N_SLOTS; slot++)
    g_clear_object(&self->widgets[slot]);
  g_clear_object(&self->menu);
  g_clear_object(&self->page);
  G_OBJECT_CLASS(sb_design_parent_class)->dispose(object);
}

static GParamSpec *new_slot(const char *name)
{
  return g_param_spec_object(name, NULL, NULL, GTK_TYPE_WIDGET, SB_WRITABLE);
}

static GParamSpec *new_flag(const char *name, GParamFlags flags)
{
  return g_param_spec_boolean(name, NULL, NULL, FALSE, flags);
}

static void sb_design_class_init(SbDesignClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = sb_design_get_property;
  object_class->set_property = sb_design_set_property;
  object_class->dispose = sb_design_dispose;
  properties[PROP_CONTROLS] = new_slot("controls");
  properties[PROP_SETTINGS] = new_slot("settings");
  properties[PROP_BUTTONS] = new_slot("buttons");
  properties[PROP_MENU] = g_param_spec_object("menu", NULL, NULL, G_TYPE_MENU_MODEL, SB_WRITABLE);
  properties[PROP_EDITOR] = g_param_spec_gtype("editor", NULL, NULL, G_TYPE_NONE, SB_WRITABLE);
  properties[PROP_WATCH_LABEL] = g_param_spec_string("watch-label", NULL, NULL, NULL, SB_WRITABLE);
  properties[PROP_IS_EDITING] = new_flag("is-editing", SB_READABLE);
  properties[PROP_IS_WATCHING] = new_flag("is-watching", SB_READABLE);
  properties[PROP_HAS_SELECTION] = new_flag("has-selection", SB_READABLE);
  properties[PROP_IS_SETTING_UP] = new_flag("is-setting-up", SB_WRITABLE);
  properties[PROP_SHOWS_NOTATION] = new_flag("shows-notation", SB_WRITABLE);
  properties[PROP_HAS_PANE_BELOW] = new_flag("has-pane-below", SB_WRITABLE);
  properties[PROP_BUTTON_FLOW] = g_param_spec_enum("button-flow", NULL, NULL, GTK_TYPE_ORIENTATION,
                                                   GTK_ORIENTATION_HORIZONTAL, SB_READABLE);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);

  g_type_ensure(SB_TYPE_CHOICE_CONTROL);
  g_type_ensure(SB_TYPE_NUMBER_CONTROL);
  g_type_ensure(SB_TYPE_SLIDER_CONTROL);
  g_type_ensure(SB_TYPE_OPTIONS_CONTROL);
  g_type_ensure(SB_TYPE_SWITCH_CONTROL);
  g_type_ensure(SB_TYPE_TEXT_CONTROL);
}

static void sb_design_init(SbDesign *self)
{
  self->editor = G_TYPE_NONE;
}
