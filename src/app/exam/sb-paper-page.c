#include "sb-paper-page.h"

#include "sb-chooser.h"
#include "sb-class-list.h"
#include "sb-exam-paper.h"
#include "sb-exam-saving.h"
#include "sb-export.h"
#include "sb-hand-out.h"
#include "sb-moodle.h"
#include "sb-paper-preview.h"
#include "sb-printing.h"
#include "sb-save.h"
#include "sb-sheet.h"
#include "sb-signal.h"
#include "sb-template.h"
#include "sb-text.h"
#include "sb-widgets.h"

#define MOST_LIST_CHARACTERS 200000

struct _SbPaperPage {
  GtkBox parent_instance;
  GtkToggleButton *numbered;
  GtkToggleButton *groups;
  GtkToggleButton *named;
  GtkSpinButton *count;
  GtkTextBuffer *names;
  GtkLabel *names_note;
  GtkToggleButton *english;
  GtkToggleButton *german;
  GtkCheckButton *formal;
  GtkCheckButton *swiss;
  GtkCheckButton *grade;
  GtkCheckButton *codes;
  GtkCheckButton *clock;
  GtkWidget *paper;
  SbPaperPreview *preview;

  SbExamDesk *desk;
  gboolean is_filling;
  gboolean lacks_names;
};

G_DEFINE_FINAL_TYPE(SbPaperPage, sb_paper_page, GTK_TYPE_BOX)

static GtkWindow *window_of(SbPaperPage *self)
{
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void enable_buttons(SbPaperPage *self)
{
  const SbExam *exam = sb_exam_desk_exam(self->desk);
  gtk_widget_set_sensitive(self->paper, exam->items->len > 0 && !self->lacks_names);
  gtk_widget_set_sensitive(GTK_WIDGET(self->clock), exam->minutes > 0);
}

/* Returns NULL unless the text is a list, and tells her either way. */
static GStrv read_names(SbPaperPage *self)
{
  g_autofree char *text = sb_text_buffer_text(self->names);
  g_autoptr(GError) error = NULL;
  GStrv names = sb_class_list_read(text, &error);
  guint count = names != NULL ? g_strv_length(names) : 0;
  g_autofree char *note = g_strdup_printf(sb_ngettext("%u name", "%u names", count), count);
  gboolean is_empty = g_strstrip(text)[0] == '\0';
  gtk_label_set_text(self->names_note, is_empty        ? _("Type or paste a name on each line.")
                                       : names != NULL ? note
                                                       : error->message);
  sb_widget_set_style(GTK_WIDGET(self->names_note), "error", !is_empty && names == NULL);
  return names;
}

static void on_variants_changed(SbPaperPage *self)
{
  if (self->desk == NULL || self->is_filling)
    return;
  SbExam *exam = sb_exam_desk_exam(self->desk);
  gboolean has_groups = gtk_toggle_button_get_active(self->groups);
  self->is_filling = TRUE;
  gtk_spin_button_set_range(self->count, 1 + has_groups,
                            has_groups ? SB_MAX_GROUPS : SB_MAX_VARIANTS);
  self->is_filling = FALSE;

  g_auto(GStrv) names = read_names(self);
  self->lacks_names = gtk_toggle_button_get_active(self->named) && names == NULL;
  /* While one of the three buttons goes up, the next is not down yet. */
  if (has_groups || gtk_toggle_button_get_active(self->numbered))
    sb_exam_set_count(exam, has_groups ? SB_VARIANTS_GROUPS : SB_VARIANTS_NUMBERED,
                      (guint32)gtk_spin_button_get_value_as_int(self->count));
  else if (gtk_toggle_button_get_active(self->named) && names != NULL)
    sb_exam_set_names(exam, (const char *const *)names);
  sb_exam_desk_edited(self->desk);
}

static void take_list(gpointer data, const char *path)
{
  SbPaperPage *self = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = sb_text_read_file(path, &error);
  g_auto(GStrv) names = text != NULL ? sb_class_list_read(text, &error) : NULL;
  if (names == NULL) {
    sb_exam_desk_say(self->desk, error->message, TRUE);
    return;
  }
  g_autofree char *lines = g_strjoinv("\n", names);
  gtk_text_buffer_set_text(self->names, lines, -1);
}

static void on_open_list(SbPaperPage *self)
{
  sb_choose_to_open(window_of(self), (SbChoosing){take_list, self});
}

static void on_manner_changed(SbPaperPage *self)
{
  if (self->desk == NULL || self->is_filling)
    return;
  SbExam *exam = sb_exam_desk_exam(self->desk);
  exam->voice = (SbVoice){
      gtk_toggle_button_get_active(self->german) ? SB_LANGUAGE_GERMAN : SB_LANGUAGE_ENGLISH,
      gtk_check_button_get_active(self->formal), gtk_check_button_get_active(self->swiss)};
  exam->has_grade = gtk_check_button_get_active(self->grade);
  exam->prints_codes = gtk_check_button_get_active(self->codes);
  exam->has_clock = gtk_check_button_get_active(self->clock);
  sb_exam_desk_edited(self->desk);
}

static void on_replaced(SbPaperPage *self)
{
  const SbExam *exam = sb_exam_desk_exam(self->desk);
  GtkToggleButton *const groupings[SB_N_GROUPINGS] = {self->numbered, self->groups, self->named};
  g_autofree char *names = exam->names != NULL ? g_strjoinv("\n", exam->names) : g_strdup("");
  self->is_filling = TRUE;
  gtk_toggle_button_set_active(groupings[exam->grouping], TRUE);
  gtk_spin_button_set_range(self->count, 1,
                            exam->grouping == SB_VARIANTS_GROUPS ? SB_MAX_GROUPS : SB_MAX_VARIANTS);
  gtk_spin_button_set_value(self->count, exam->n_variants);
  gtk_text_buffer_set_text(self->names, names, -1);
  gtk_toggle_button_set_active(
      exam->voice.language == SB_LANGUAGE_GERMAN ? self->german : self->english, TRUE);
  gtk_check_button_set_active(self->formal, exam->voice.is_formal);
  gtk_check_button_set_active(self->swiss, exam->voice.writes_ss);
  gtk_check_button_set_active(self->grade, exam->has_grade);
  gtk_check_button_set_active(self->codes, exam->prints_codes);
  gtk_check_button_set_active(self->clock, exam->has_clock);
  self->is_filling = self->lacks_names = FALSE;
  g_strfreev(read_names(self));
}

static gboolean set_pages(SbExamTask *task, gboolean solutions, SbProgress *progress,
                          GError **error)
{
  task->data = sb_sheet_new(task->exam, solutions, SB_ALL_VARIANTS, progress, error);
  task->free_data = (GDestroyNotify)sb_sheet_free;
  return task->data != NULL;
}

static gboolean set_exercises(SbExamTask *task, SbProgress *progress, GError **error)
{
  return set_pages(task, FALSE, progress, error);
}

static gboolean set_solutions(SbExamTask *task, SbProgress *progress, GError **error)
{
  return set_pages(task, TRUE, progress, error);
}

static void print_page(gpointer sheet, guint page, cairo_t *cr, double width, double height)
{
  double scale = MIN(width / SB_A4_WIDTH, height / SB_A4_HEIGHT);
  cairo_scale(cr, scale, scale);
  sb_sheet_paint_page(sheet, page, cr);
}

static void print(gpointer self, SbExamTask *task)
{
  SbSheet *sheet = g_steal_pointer(&task->data);
  sb_print(window_of(self), sb_exam_title(task->exam),
           (SbPrinting){sb_sheet_n_pages(sheet), TRUE, print_page, sheet, task->free_data});
}

static void on_print_exercises(SbPaperPage *self)
{
  sb_exam_desk_run(self->desk, (SbExamTask){set_exercises, print, self});
}

static void on_print_solutions(SbPaperPage *self)
{
  sb_exam_desk_run(self->desk, (SbExamTask){set_solutions, print, self});
}

static gboolean write_exercises(SbExamTask *task, SbProgress *progress, GError **error)
{
  task->sentence = sb_save_confirmation(task->path);
  return sb_exam_save_pdf(task->exam, FALSE, task->path, progress, error);
}

static gboolean write_solutions(SbExamTask *task, SbProgress *progress, GError **error)
{
  task->sentence = sb_save_confirmation(task->path);
  return sb_exam_save_pdf(task->exam, TRUE, task->path, progress, error);
}

static gboolean write_moodle(SbExamTask *task, SbProgress *progress, GError **error)
{
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(notes, sb_save_confirmation(task->path));
  g_autoptr(GBytes) bytes = sb_exam_to_moodle(task->exam, notes, progress, error);
  g_ptr_array_add(notes, NULL);
  task->sentence = g_strjoinv(" ", (char **)notes->pdata);
  return bytes != NULL && sb_export_save(task->path, bytes, error);
}

static void on_save_exercises(SbPaperPage *self)
{
  sb_exam_ask_for_file(self->desk, window_of(self), _("Save the Exercises"), NULL, ".pdf",
                       (SbExamTask){write_exercises});
}

static void on_save_solutions(SbPaperPage *self)
{
  sb_exam_ask_for_file(self->desk, window_of(self), _("Save the Solutions"), _("Solutions"), ".pdf",
                       (SbExamTask){write_solutions});
}

static void on_moodle(SbPaperPage *self)
{
  sb_exam_ask_for_file(self->desk, window_of(self), _("Questions for Moodle"), "Moodle", ".xml",
                       (SbExamTask){write_moodle});
}

static gboolean write_hand_outs(SbExamTask *task, SbProgress *progress, GError **error)
{
  return sb_exam_hand_out(task->exam, task->path, FALSE, progress, error);
}

/* An exam that was saved stays so. */
static void on_handed_out(gpointer desk, SbExamTask *task)
{
  gboolean was_saved = sb_exam_desk_file(desk) != NULL && !sb_exam_desk_is_modified(desk);
  sb_exam_desk_exam(desk)->is_handed_out = TRUE;
  sb_exam_desk_edited(desk);
  guint count = task->exam->n_variants;
  g_autofree char *folder = g_filename_display_basename(task->path);
  g_autoptr(SbExplanation) words = sb_explanation_new();
  sb_explanation_say(words,
                     sb_ngettext("%u file is now in “%s”.", "%u files are now in “%s”.", count),
                     count, folder);
  if (!was_saved)
    sb_explanation_say(words, "%s", _("Save this exam too, since you need it for marking."));
  task->sentence = g_strdup(words->text->str);
  if (was_saved)
    sb_exam_desk_save(desk, sb_exam_desk_file(desk), task->sentence);
}

static void on_hand_out(SbPaperPage *self)
{
  sb_exam_ask_for_folder(self->desk, window_of(self), _("Choose a Folder for the Learners’ Files"),
                         (SbExamTask){write_hand_outs, on_handed_out, self->desk});
}

void sb_paper_page_attach(SbPaperPage *self, SbExamDesk *desk)
{
  self->desk = desk;
  sb_paper_preview_attach(self->preview, desk);
  SB_LISTEN(desk, "replaced", on_replaced, self);
  SB_LISTEN(desk, "drawn", enable_buttons, self);
  on_replaced(self);
}

static void sb_paper_page_class_init(SbPaperPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(SB_TYPE_PAPER_PREVIEW);
  sb_template_set(widget_class, "exam/paper-page.ui");
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, numbered);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, groups);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, named);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, count);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, names);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, names_note);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, english);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, german);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, formal);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, swiss);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, grade);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, codes);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, clock);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, paper);
  gtk_widget_class_bind_template_child(widget_class, SbPaperPage, preview);
  gtk_widget_class_bind_template_callback(widget_class, on_variants_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_open_list);
  gtk_widget_class_bind_template_callback(widget_class, on_manner_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_print_exercises);
  gtk_widget_class_bind_template_callback(widget_class, on_print_solutions);
  gtk_widget_class_bind_template_callback(widget_class, on_save_exercises);
  gtk_widget_class_bind_template_callback(widget_class, on_save_solutions);
  gtk_widget_class_bind_template_callback(widget_class, on_moodle);
  gtk_widget_class_bind_template_callback(widget_class, on_hand_out);
}

static void sb_paper_page_init(SbPaperPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sb_widget_name_inner_buttons(GTK_WIDGET(self));
  sb_text_buffer_limit(self->names, MOST_LIST_CHARACTERS);
}
