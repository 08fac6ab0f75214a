#include "sb-template.h"

#include "sb-i18n.h"
#include "sb-icon-button.h"

#define PREFIX "/org/spielbaum/Spielbaum/"

typedef struct {
  GString *out;
  gboolean translates; /* the text of the element that was opened last */
  char *context;
} Copy;

static void append_escaped(GString *out, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  g_string_append(out, escaped);
}

static void on_start(GMarkupParseContext *parser G_GNUC_UNUSED, const char *element,
                     const char **names, const char **values, gpointer data,
                     GError **error G_GNUC_UNUSED)
{
  Copy *copy = data;
  g_string_append(g_string_append_c(copy->out, '<'), element);
  for (; *names != NULL; names++, values++) {
    if (g_str_equal(*names, "translatable")) {
      copy->translates = TRUE;
    } else if (g_str_equal(*names, "context")) {
      copy->context = g_strdup(*values);
    } else {
      g_string_append_printf(copy->out, " %s=\"", *names);
      append_escaped(copy->out, *values);
      g_string_append_c(copy->out, '"');
    }
  }
  g_string_append_c(copy->out, '>');
}

static void on_end(GMarkupParseContext *parser G_GNUC_UNUSED, const char *element, gpointer data,
                   GError **error G_GNUC_UNUSED)
{
  Copy *copy = data;
  g_string_append_printf(copy->out, "</%s>", element);
  copy->translates = FALSE;
  g_clear_pointer(&copy->context, g_free);
}

static void on_text(GMarkupParseContext *parser G_GNUC_UNUSED, const char *bytes, gsize size,
                    gpointer data, GError **error G_GNUC_UNUSED)
{
  Copy *copy = data;
  g_autofree char *text = g_strndup(bytes, size);
  if (copy->context != NULL)
    append_escaped(copy->out, sb_gettext_in(copy->context, text));
  else
    append_escaped(copy->out, copy->translates ? _(text) : text);
}

static GString *read_translated(const char *name)
{
  static const GMarkupParser callbacks = {on_start, on_end, on_text};
  g_type_ensure(SB_TYPE_ICON_BUTTON); /* which most templates name */
  g_autofree char *path = g_strconcat(PREFIX, name, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) file = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  Copy copy = {g_string_new(NULL)};
  g_autoptr(GMarkupParseContext) parser = g_markup_parse_context_new(&callbacks, 0, &copy, NULL);
  if (file == NULL || !g_markup_parse_context_parse(parser, g_bytes_get_data(file, NULL),
                                                    (gssize)g_bytes_get_size(file), &error))
    g_error("The template %s is faulty: %s", name, error->message);
  return copy.out;
}

void sb_template_set(GtkWidgetClass *widget_class, const char *name)
{
  g_autoptr(GBytes) text = g_string_free_to_bytes(read_translated(name));
  gtk_widget_class_set_template(widget_class, text);
}

GtkBuilder *sb_template_build(const char *name)
{
  g_autoptr(GString) text = read_translated(name);
  return gtk_builder_new_from_string(text->str, (gssize)text->len);
}
