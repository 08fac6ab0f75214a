#include "sb-export-dialog.h"

#include "sb-chooser.h"
#include "sb-export.h"
#include "sb-i18n.h"
#include "sb-job.h"
#include "sb-preview.h"
#include "sb-printing.h"
#include "sb-save.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-widgets.h"

#define PREVIEW_PIXELS 1100.0

typedef enum { TO_PREVIEW, TO_FILE, TO_CLIPBOARD, TO_PRINTER } Destination;

typedef struct {
  Destination destination;
  SbView *view; /* not computed */
  guint64 position;
  char *content;
  SbFormat format;
  char *path;
  gboolean is_unsolved;
  SbPicture *picture;
  GdkTexture *texture;
  GBytes *bytes;
  GPtrArray *notes;
} Order;

struct _SbExportDialog {
  AdwWindow parent_instance;
  GtkPicture *preview;
  GtkDropDown *format;
  GtkLabel *error;
  GtkWidget *buttons;
  GtkProgressBar *progress;
  SbPage *page;
  SbJob *job;
  gboolean is_delivering; /* the job must not be replaced by a preview */
  char *content;          /* "shown", "blank" or "solved" */
};

G_DEFINE_FINAL_TYPE(SbExportDialog, sb_export_dialog, ADW_TYPE_WINDOW)

static void order_free(gpointer data)
{
  Order *order = data;
  g_clear_pointer(&order->view, sb_view_free);
  g_free(order->content);
  g_free(order->path);
  g_ptr_array_unref(order->notes);
  g_clear_pointer(&order->picture, sb_picture_free);
  g_clear_object(&order->texture);
  g_clear_pointer(&order->bytes, g_bytes_unref);
  g_free(order);
}

static SbPicture *make_picture(Order *order, SbProgress *progress, GError **error)
{
  const SbView *view = order->view;
  if (g_str_equal(order->content, "blank"))
    return sb_picture_new(view->document, SB_PICTURE_BLANK, progress, error);
  if (g_str_equal(order->content, "solved"))
    return sb_picture_new(view->document,
                          view->mode == SB_MODE_PRACTISE ? SB_PICTURE_KEY : SB_PICTURE_SOLVED,
                          progress, error);
  /* What cannot be solved yet is shown bare. */
  if (order->is_unsolved)
    return sb_picture_new(view->document, SB_PICTURE_PROBLEM, progress, error);
  return sb_picture_of_view(g_steal_pointer(&order->view), order->position, progress, error);
}

static gboolean is_text(SbFormat format)
{
  return format >= SB_FORMAT_LATEX;
}

static gboolean carry_out(gpointer data, SbProgress *progress, GError **error)
{
  Order *order = data;
  const SbPicture *picture = order->picture = make_picture(order, progress, error);
  if (picture == NULL || order->destination == TO_PRINTER)
    return picture != NULL;
  if (order->destination == TO_PREVIEW) {
    double scale = PREVIEW_PIXELS / MAX(picture->width, picture->height);
    SbPen pen = {sb_preview_begin(picture->width, picture->height, scale), SB_THEME_LIGHT};
    sb_picture_paint(picture, &pen, (SbPoint){0, 0}, 1);
    order->texture = sb_preview_finish(pen.cr);
    return TRUE;
  }

  gboolean as_image = order->destination == TO_CLIPBOARD && !is_text(order->format);
  order->bytes = sb_export(picture, as_image ? SB_FORMAT_PNG : order->format, order->notes, error);
  if (order->bytes == NULL)
    return FALSE;
  if (as_image)
    return (order->texture = gdk_texture_new_from_bytes(order->bytes, error)) != NULL;
  return order->destination != TO_FILE || sb_export_save(order->path, order->bytes, error);
}

static void send(SbExportDialog *self, Destination destination, char *path)
{
  SbSession *session = sb_page_session(self->page);
  Order *order = g_new(Order, 1);
  *order = (Order){destination,
                   sb_view_new_like(sb_session_view(session)),
                   sb_playback_position(sb_session_playback(session)),
                   g_strdup(self->content),
                   gtk_drop_down_get_selected(self->format),
                   path,
                   .is_unsolved = sb_session_view(session)->fault != NULL,
                   .notes = g_ptr_array_new_with_free_func(g_free)};
  if (sb_session_view(session)->survey != NULL)
    order->view->survey = g_bytes_ref(sb_session_view(session)->survey);
  self->is_delivering = destination != TO_PREVIEW;
  sb_job_start(self->job, carry_out, order, order_free);
}

static void draw_page(gpointer picture, guint page G_GNUC_UNUSED, cairo_t *cr, double width,
                      double height)
{
  sb_picture_paint_on_page(picture, &(SbPen){cr, SB_THEME_PRINT},
                           sb_rect_grow((SbRect){0, 0, width, height}, -20));
}

static void print(GtkWindow *window, SbPage *page, SbPicture *picture)
{
  g_autofree char *name = sb_page_suggest_name(page);
  sb_print(window, name,
           (SbPrinting){1, FALSE, draw_page, picture, (GDestroyNotify)sb_picture_free});
}

static void copy(GdkClipboard *clipboard, const Order *order)
{
  if (order->texture != NULL) {
    gdk_clipboard_set_texture(clipboard, order->texture);
    return;
  }
  g_autofree char *text =
      g_strndup(g_bytes_get_data(order->bytes, NULL), g_bytes_get_size(order->bytes));
  gdk_clipboard_set_text(clipboard, text);
}

static void deliver(GtkWindow *window, SbPage *page, Order *order)
{
  if (order->destination == TO_PRINTER) {
    print(window, page, g_steal_pointer(&order->picture));
    return;
  }
  if (order->destination == TO_CLIPBOARD)
    copy(gtk_widget_get_clipboard(GTK_WIDGET(window)), order);
  g_ptr_array_insert(order->notes, 0,
                     order->destination == TO_FILE
                         ? sb_save_confirmation(order->path)
                         : g_strdup(_("The figure is on the clipboard.")));
  g_ptr_array_add(order->notes, NULL);
  g_autofree char *message = g_strjoinv(" ", (char **)order->notes->pdata);
  sb_session_notice(sb_page_session(page), message);
}

static void on_finished(SbExportDialog *self, Order *order, const GError *error)
{
  self->is_delivering = FALSE;
  gtk_widget_set_opacity(GTK_WIDGET(self->progress), 0);
  sb_label_show(self->error, error != NULL ? error->message : NULL);
  if (order->destination == TO_PREVIEW) {
    gtk_picture_set_paintable(self->preview, GDK_PAINTABLE(order->texture));
    gtk_widget_set_sensitive(self->buttons, error == NULL);
  } else if (error == NULL) {
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
    g_autoptr(SbPage) page = g_object_ref(self->page);
    gtk_window_destroy(GTK_WINDOW(self));
    deliver(window, page, order);
  }
}

static void on_content_chosen(SbExportDialog *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active(button) || self->page == NULL)
    return;
  g_free(self->content);
  self->content = g_strdup(gtk_widget_get_name(GTK_WIDGET(button)));
  send(self, TO_PREVIEW, NULL);
}

static void save_to(gpointer data, const char *path)
{
  SbExportDialog *self = data;
  SbFormat typed = SB_FORMAT_PDF;
  if (sb_format_from_path(path, &typed))
    gtk_drop_down_set_selected(self->format, typed);
  send(self, TO_FILE, g_strdup(path));
}

static void on_save(SbExportDialog *self)
{
  SbFormat chosen = gtk_drop_down_get_selected(self->format);
  const char *endings[SB_N_FORMATS + 1] = {NULL};
  for (SbFormat i = 0; i < SB_N_FORMATS; i++)
    endings[i] = sb_format_ending((chosen + i) % SB_N_FORMATS);
  g_autofree char *name = sb_page_suggest_name(self->page);
  sb_choose_to_save(GTK_WINDOW(self), _("Export the Figure"), name, endings,
                    (SbChoosing){save_to, self});
}

static void on_copy(SbExportDialog *self)
{
  send(self, TO_CLIPBOARD, NULL);
}

static void on_print(SbExportDialog *self)
{
  send(self, TO_PRINTER, NULL);
}

/* Edits that were still under way when the dialog opened belong in the picture. */
static void show_preview(SbExportDialog *self)
{
  if (self->job != NULL && !self->is_delivering)
    send(self, TO_PREVIEW, NULL);
}

void sb_export_dialog_open(GtkWindow *parent, SbPage *page)
{
  g_return_if_fail(SB_IS_PAGE(page));
  SbExportDialog *self = g_object_new(SB_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  self->page = g_object_ref(page);
  SB_LISTEN(sb_page_session(page), "changed", show_preview, self);
  show_preview(self);
  gtk_window_present(GTK_WINDOW(self));
}

static void sb_export_dialog_dispose(GObject *object)
{
  SbExportDialog *self = SB_EXPORT_DIALOG(object);
  g_clear_object(&self->job);
  g_clear_object(&self->page);
  g_clear_pointer(&self->content, g_free);
  G_OBJECT_CLASS(sb_export_dialog_parent_class)->dispose(object);
}

static void sb_export_dialog_class_init(SbExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_export_dialog_dispose;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  sb_template_set(widget_class, "dialogs/export-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, SbExportDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, SbExportDialog, format);
  gtk_widget_class_bind_template_child(widget_class, SbExportDialog, error);
  gtk_widget_class_bind_template_child(widget_class, SbExportDialog, buttons);
  gtk_widget_class_bind_template_child(widget_class, SbExportDialog, progress);
  gtk_widget_class_bind_template_callback(widget_class, on_content_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_save);
  gtk_widget_class_bind_template_callback(widget_class, on_copy);
  gtk_widget_class_bind_template_callback(widget_class, on_print);
}

static void sb_export_dialog_init(SbExportDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sb_widget_name_inner_buttons(GTK_WIDGET(self));
  self->content = g_strdup("shown");
  self->job = sb_job_new();
  SB_LISTEN(self->job, "finished", on_finished, self);
  SB_LISTEN(self->job, "progress", sb_progress_bar_show, self->progress);
}
