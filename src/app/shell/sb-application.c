#include "sb-application.h"

#include "sb-config.h"
#include "sb-file-name.h"
#include "sb-i18n.h"
#include "sb-paths.h"
#include "sb-process.h"
#include "sb-settings.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-text-style.h"
#include "sb-window.h"

struct _SbApplication {
  AdwApplication parent_instance;
  gboolean wants_restart;
  char *restart_language; /* or NULL */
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

static void close_window(SbApplication *self, gboolean wants_restart, const char *language)
{
  SbWindow *window = find_window(self);
  self->wants_restart = wants_restart;
  g_free(self->restart_language);
  self->restart_language = g_strdup(language);
  if (window != NULL)
    gtk_window_close(GTK_WINDOW(window));
}

static void on_quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                    gpointer self)
{
  close_window(self, FALSE, NULL);
}

static void on_restart(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                       gpointer self)
{
  close_window(self, TRUE, NULL);
}

static void on_restart_in(GSimpleAction *action G_GNUC_UNUSED, GVariant *code, gpointer self)
{
  close_window(self, TRUE, g_variant_get_string(code, NULL));
}

static void on_window_stays_open(SbApplication *self)
{
  self->wants_restart = FALSE;
}

/* In the language that she has asked for. */
static void offer_restart(SbApplication *self, SbLanguage wanted, const char *action)
{
  if (find_window(self) == NULL)
    return;
  SbVoice before = sb_voice_switch((SbVoice){wanted});
  sb_window_offer(find_window(self), _("The language changes after a restart. Your work is kept."),
                  _("Restart"), action);
  sb_voice_switch(before);
}

/* Another process was started with --lang. */
static void on_language_wanted(GSimpleAction *action G_GNUC_UNUSED, GVariant *code, gpointer self)
{
  SbLanguage wanted = sb_language_current();
  sb_language_from_code(g_variant_get_string(code, NULL), &wanted);
  g_autofree char *restart = g_strconcat("app.restart-in::", sb_language_code(wanted), NULL);
  if (wanted != sb_language_current())
    offer_restart(self, wanted, restart);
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
  g_autoptr(GtkBuilder) builder = sb_template_build("shell/shortcuts.ui");
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
  gtk_window_set_transient_for(window, GTK_WINDOW(find_window(self)));
  gtk_window_present(window);
}

static void on_language_changed(SbApplication *self)
{
  SbLanguage wanted = sb_language_current();
  g_autofree char *code = g_settings_get_string(sb_settings_get(), "language");
  sb_language_from_code(code, &wanted);
  offer_restart(self, wanted, "app.restart");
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

/* Each of these takes a twentieth of the start, which another core can spend meanwhile. */
static gpointer prepare_pictures(gpointer data G_GNUC_UNUSED)
{
  for (SbFont font = 0; font < SB_N_FONTS; font++)
    sb_font_width(font, "0123456789α∞");
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("svg", NULL);
  if (loader != NULL)
    gdk_pixbuf_loader_close(loader, NULL);
  return NULL;
}

static gpointer read_icon_theme(gpointer theme)
{
  gtk_icon_theme_has_icon(theme, SB_APP_ID);
  return NULL;
}

static void start_reading_icon_theme(void)
{
  g_thread_unref(g_thread_new("icons", read_icon_theme,
                              gtk_icon_theme_get_for_display(gdk_display_get_default())));
}

/* Adding a folder of icons makes GTK forget the theme. libadwaita adds the last one, names its
 * theme, and then parses its style sheet, which leaves just the time to read the icons again. */
static void start_libraries(GApplication *application)
{
  g_thread_unref(g_thread_new("pictures", prepare_pictures, NULL));
  gtk_init();
  GtkSettings *settings = gtk_settings_get_default();
  gulong naming =
      g_signal_connect(settings, "notify::gtk-theme-name", start_reading_icon_theme, NULL);
  G_APPLICATION_CLASS(sb_application_parent_class)->startup(application);
  g_signal_handler_disconnect(settings, naming);
}

static void sb_application_startup(GApplication *application)
{
  static const GActionEntry entries[] = {
      {.name = "quit", .activate = on_quit},
      {.name = "restart", .activate = on_restart},
      {.name = "restart-in", .activate = on_restart_in, .parameter_type = "s"},
      {.name = "want-language", .activate = on_language_wanted, .parameter_type = "s"},
      {.name = "about", .activate = on_about},
      {.name = "shortcuts", .activate = on_shortcuts},
  };
  SbApplication *self = SB_APPLICATION(application);
  start_libraries(application);
  sb_paths_serve_libraries(sb_language_code(sb_language_current()));
  gtk_window_set_default_icon_name(SB_APP_ID);
  /* Without hinted metrics, GTK cuts the top off that font's capitals. */
  if (sb_process_own_font() != NULL)
    g_object_set(gtk_settings_get_default(), "gtk-font-name", sb_process_own_font(),
                 "gtk-hint-font-metrics", TRUE, NULL);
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
  if (window == NULL) {
    window = sb_window_new(GTK_APPLICATION(application));
    SB_LISTEN(window, "stays-open", on_window_stays_open, application);
  }
  gtk_window_present(GTK_WINDOW(window));
}

static void sb_application_open(GApplication *application, GFile **files, int n_files,
                                const char *hint G_GNUC_UNUSED)
{
  sb_application_activate(application);
  for (int i = 0; i < n_files; i++)
    sb_page_set_open(sb_window_pages(find_window(SB_APPLICATION(application))), files[i]);
}

/* GApplication would take any name with a colon for a URI, so such names are spelt out as one. */
static gboolean sb_application_local_command_line(GApplication *application, char ***arguments,
                                                  int *status)
{
  for (char **argument = *arguments; *argument != NULL; argument++) {
    if (argument == *arguments || g_uri_peek_scheme(*argument) == NULL)
      continue;
    g_autoptr(GFile) file = sb_file_for_argument(*argument);
    g_free(*argument);
    *argument = g_file_get_uri(file);
  }
  return G_APPLICATION_CLASS(sb_application_parent_class)
      ->local_command_line(application, arguments, status);
}

static int sb_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains(options, "version")) {
    g_print("spielbaum " SB_VERSION "\n");
    return EXIT_SUCCESS;
  }
  if (g_variant_dict_contains(options, "lang") && g_application_register(application, NULL, NULL) &&
      g_application_get_is_remote(application))
    g_action_group_activate_action(G_ACTION_GROUP(application), "want-language",
                                   g_variant_new_string(sb_language_code(sb_language_current())));
  return -1;
}

SbApplication *sb_application_new(void)
{
  return g_object_new(SB_TYPE_APPLICATION, "application-id", SB_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}

gboolean sb_application_wants_restart(SbApplication *self, const char **language)
{
  g_return_val_if_fail(SB_IS_APPLICATION(self), FALSE);
  *language = self->restart_language;
  return self->wants_restart;
}

static void sb_application_finalize(GObject *object)
{
  g_free(SB_APPLICATION(object)->restart_language);
  G_OBJECT_CLASS(sb_application_parent_class)->finalize(object);
}

static void sb_application_class_init(SbApplicationClass *class)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = sb_application_finalize;
  application_class->local_command_line = sb_application_local_command_line;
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
