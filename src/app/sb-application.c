#include "sb-application.h"

#include "sb-config.h"
#include "sb-files.h"
#include "sb-i18n.h"
#include "sb-settings.h"
#include "sb-widgets.h"

struct _SbApplication {
  AdwApplication parent_instance;
  gboolean wants_restart;
};

G_DEFINE_FINAL_TYPE(SbApplication, sb_application, ADW_TYPE_APPLICATION)

static const struct {
  const char *action;
  const char *keys[4];
} shortcuts[] = {
    {"app.quit", {"<Control>q", "<Control>w"}},
    {"app.shortcuts", {"<Control>question", "F1"}},
    {"win.learn", {"<Control>l"}},
    {"win.present", {"F11", "F5"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"work.undo", {"<Control>z"}},
    {"work.redo", {"<Control><Shift>z", "<Control>y"}},
    {"work.mode::edit", {"<Control>1"}},
    {"work.mode::watch", {"<Control>2"}},
    {"work.mode::practise", {"<Control>3"}},
    {"work.new-exercise", {"<Control>n"}},
    {"win.export", {"<Control>e", "<Control>p"}},
    {"win.worksheet", {"<Control><Shift>p"}},
    {"work.zoom-in", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {"work.zoom-out", {"<Control>minus", "<Control>KP_Subtract"}},
    {"work.fit", {"<Control>0"}},
};

static SbWindow *find_window(SbApplication *self)
{
  for (const GList *each = gtk_application_get_windows(GTK_APPLICATION(self)); each != NULL;
       each = each->next) {
    if (SB_IS_WINDOW(each->data))
      return each->data;
  }
  return NULL;
}

static void on_quit(GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, gpointer data)
{
  SbApplication *self = data;
  SbWindow *window = find_window(self);
  if (window != NULL)
    gtk_window_close(GTK_WINDOW(window));
  self->wants_restart =
      g_str_equal(g_action_get_name(G_ACTION(action)), "restart") && find_window(self) == NULL;
}

static void on_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                     gpointer self)
{
  adw_show_about_window(GTK_WINDOW(find_window(self)), "application-name", "Spielbaum",
                        "application-icon", SB_APP_ID, "version", SB_VERSION, "developer-name",
                        _("Game trees and algorithms, step by step"), NULL);
}

static void on_shortcuts(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                         gpointer self)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(SB_RESOURCE("shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
  gtk_window_set_transient_for(window, GTK_WINDOW(find_window(self)));
  gtk_window_present(window);
}

static void on_language_changed(SbApplication *self)
{
  SbWindow *window = find_window(self);
  if (window == NULL)
    return;
  AdwToast *toast = sb_toast_new(_("The language changes after a restart. Your work is kept."));
  adw_toast_set_button_label(toast, _("Restart"));
  adw_toast_set_action_name(toast, "app.restart");
  adw_toast_set_timeout(toast, 0);
  sb_window_show_toast(window, toast);
}

static void apply_style(SbApplication *self)
{
  g_autofree char *style = g_settings_get_string(sb_settings_get(), "style");
  adw_style_manager_set_color_scheme(adw_application_get_style_manager(ADW_APPLICATION(self)),
                                     g_str_equal(style, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                     : g_str_equal(style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                   : ADW_COLOR_SCHEME_DEFAULT);
}

static void add_setting(SbApplication *self, const char *key, GCallback on_changed)
{
  g_autoptr(GAction) action = g_settings_create_action(sb_settings_get(), key);
  g_action_map_add_action(G_ACTION_MAP(self), action);
  g_signal_connect_object(action, "notify::state", on_changed, self, G_CONNECT_SWAPPED);
}

/* The icons need this module, and loading it takes a twentieth of the start. */
static gpointer load_svg_module(gpointer data G_GNUC_UNUSED)
{
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("svg", NULL);
  if (loader != NULL)
    gdk_pixbuf_loader_close(loader, NULL);
  return NULL;
}

static void sb_application_startup(GApplication *application)
{
  static const GActionEntry entries[] = {
      {.name = "quit", .activate = on_quit},
      {.name = "restart", .activate = on_quit},
      {.name = "about", .activate = on_about},
      {.name = "shortcuts", .activate = on_shortcuts},
  };
  SbApplication *self = SB_APPLICATION(application);
  g_thread_unref(g_thread_new("icons", load_svg_module, NULL));
  G_APPLICATION_CLASS(sb_application_parent_class)->startup(application);
  gtk_window_set_default_icon_name(SB_APP_ID);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  add_setting(self, "language", G_CALLBACK(on_language_changed));
  add_setting(self, "style", G_CALLBACK(apply_style));
  apply_style(self);
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    gtk_application_set_accels_for_action(GTK_APPLICATION(self), shortcuts[i].action,
                                          shortcuts[i].keys);
}

static void sb_application_activate(GApplication *application)
{
  SbWindow *window = find_window(SB_APPLICATION(application));
  gtk_window_present(
      GTK_WINDOW(window != NULL ? window : sb_window_new(GTK_APPLICATION(application))));
}

static void sb_application_open(GApplication *application, GFile **files, int n_files,
                                const char *hint G_GNUC_UNUSED)
{
  sb_application_activate(application);
  for (int i = 0; i < n_files; i++)
    sb_files_open(find_window(SB_APPLICATION(application)), files[i]);
}

static int sb_application_handle_local_options(GApplication *application G_GNUC_UNUSED,
                                               GVariantDict *options)
{
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("spielbaum " SB_VERSION "\n");
  return 0;
}

SbApplication *sb_application_new(void)
{
  return g_object_new(SB_TYPE_APPLICATION, "application-id", SB_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}

gboolean sb_application_wants_restart(SbApplication *self)
{
  return self->wants_restart;
}

static void sb_application_class_init(SbApplicationClass *class)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(class);
  application_class->startup = sb_application_startup;
  application_class->activate = sb_application_activate;
  application_class->open = sb_application_open;
  application_class->handle_local_options = sb_application_handle_local_options;
}

static void sb_application_init(SbApplication *self)
{
  GApplication *application = G_APPLICATION(self);
  g_application_set_option_context_parameter_string(application, _("[FILE…]"));
  g_application_add_main_option(application, "lang", 0, 0, G_OPTION_ARG_STRING, _("Language"),
                                "de|en");
  g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                _("Show the version"), NULL);
}
