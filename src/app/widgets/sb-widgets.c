#include "sb-widgets.h"

void sb_label_show(GtkLabel *label, const char *text)
{
  gtk_label_set_text(label, text != NULL ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL && text[0] != '\0');
}

GtkWidget *sb_label_new(const char *text, const char *style)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  if (style != NULL)
    gtk_widget_add_css_class(label, style);
  return label;
}

void sb_box_resize(GtkBox *box, guint count, GtkWidget *(*create)(void))
{
  guint present = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(box)); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    present++;
  for (; present > count; present--)
    gtk_box_remove(box, gtk_widget_get_last_child(GTK_WIDGET(box)));
  for (; present < count; present++)
    gtk_box_append(box, create());
}

void sb_widget_set_style(GtkWidget *widget, const char *style, gboolean on)
{
  if (on)
    gtk_widget_add_css_class(widget, style);
  else
    gtk_widget_remove_css_class(widget, style);
}

void sb_widget_set_name(gpointer widget, const char *accessible_name)
{
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_name, -1);
}

void sb_action_enable(GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), enabled);
}

void sb_widget_close_popover(GtkWidget *widget)
{
  GtkWidget *popover = gtk_widget_get_ancestor(widget, GTK_TYPE_POPOVER);
  if (popover != NULL)
    gtk_popover_popdown(GTK_POPOVER(popover));
}

void sb_button_set_wrapping_label(GtkButton *button, const char *text)
{
  GtkWidget *label = sb_label_new(text, NULL);
  g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "wrap-mode", PANGO_WRAP_WORD,
               NULL);
  gtk_button_set_child(button, label);
  sb_widget_set_name(button, text);
}

void sb_progress_bar_show(GtkProgressBar *bar, double fraction)
{
  gtk_widget_set_opacity(GTK_WIDGET(bar), 1);
  gtk_progress_bar_set_fraction(bar, fraction);
}

SbTheme sb_current_theme(void)
{
  AdwStyleManager *style = adw_style_manager_get_default();
  if (adw_style_manager_get_high_contrast(style))
    return adw_style_manager_get_dark(style) ? SB_THEME_DARK_CONTRAST : SB_THEME_LIGHT_CONTRAST;
  return adw_style_manager_get_dark(style) ? SB_THEME_DARK : SB_THEME_LIGHT;
}

void sb_widget_name_inner_buttons(GtkWidget *top)
{
  for (GtkWidget *child = gtk_widget_get_first_child(top); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    if (GTK_IS_DROP_DOWN(top) && GTK_IS_BUTTON(child))
      sb_widget_set_name(child, gtk_widget_get_tooltip_text(top));
    if (ADW_IS_SPLIT_BUTTON(top) && GTK_IS_MENU_BUTTON(child))
      sb_widget_set_name(child, gtk_widget_get_tooltip_text(child));
    sb_widget_name_inner_buttons(child);
  }
}

void sb_menu_button_set_label(GtkMenuButton *button, const char *text)
{
  gtk_menu_button_set_label(button, text);
  sb_widget_set_name(button, text);
}

static void make_menu(GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover(button) == NULL)
    gtk_menu_button_set_menu_model(button, menu);
}

void sb_menu_button_set_menu(GtkMenuButton *button, gpointer menu)
{
  gtk_menu_button_set_create_popup_func(button, make_menu, g_object_ref(menu), g_object_unref);
}

char *sb_text_buffer_text(GtkTextBuffer *buffer)
{
  char *text = NULL;
  g_object_get(buffer, "text", &text, NULL);
  return text;
}

static void on_insert(GtkTextBuffer *buffer, GtkTextIter *at G_GNUC_UNUSED, const char *text,
                      int size, gpointer limit)
{
  if (gtk_text_buffer_get_char_count(buffer) + g_utf8_strlen(text, size) <= GPOINTER_TO_INT(limit))
    return;
  g_signal_stop_emission_by_name(buffer, "insert-text");
  gdk_display_beep(gdk_display_get_default());
}

void sb_text_buffer_limit(GtkTextBuffer *buffer, guint characters)
{
  g_signal_connect(buffer, "insert-text", G_CALLBACK(on_insert), GUINT_TO_POINTER(characters));
}

static void jump_to_end(gpointer data)
{
  g_autoptr(GtkAdjustment) view = data;
  gtk_adjustment_set_value(view, gtk_adjustment_get_upper(view));
}

void sb_scroll_to_end(GtkAdjustment *view)
{
  g_idle_add_once(jump_to_end, g_object_ref(view));
}
