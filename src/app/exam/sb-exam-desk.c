#include "sb-exam-desk.h"

#include "sb-drafts.h"
#include "sb-exam-file.h"
#include "sb-file-name.h"
#include "sb-files.h"
#include "sb-recent.h"
#include "sb-save.h"
#include "sb-signal.h"

/* One trip to the worker after a change. */
typedef struct {
  SbExam *exam;
  SbDraftNotes notes;
  gint64 time;
  gboolean writes_draft;
  GHashTable *markings; /* by item id */
  GError *draft_fault;
} Drawing;

struct _SbExamDesk {
  GObject parent_instance;
  SbExam *exam;
  SbExam *before; /* for Undo; or NULL */
  char *file;
  char *stamp; /* of that, when it was last read or written */
  guint revision;
  guint saved_revision;
  guint undoable_revision; /* that `before` has */
  guint revision_of_task;
  gboolean is_draft_stale;
  gboolean is_drawn;
  char *fault;
  GHashTable *markings;
  SbJob *drawing;
  SbJob *working;
  GQueue tasks; /* that wait */
  gboolean holds_application;
};

enum { REPLACED, DRAWN, SAID, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(SbExamDesk, sb_exam_desk, G_TYPE_OBJECT)

SbExam *sb_exam_desk_exam(SbExamDesk *self)
{
  return self->exam;
}

gboolean sb_exam_desk_is_drawn(SbExamDesk *self)
{
  return self->is_drawn;
}

const char *sb_exam_desk_fault(SbExamDesk *self)
{
  return self->fault;
}

const char *sb_exam_desk_file(SbExamDesk *self)
{
  return self->file;
}

gboolean sb_exam_desk_is_modified(SbExamDesk *self)
{
  return self->revision != self->saved_revision;
}

SbJob *sb_exam_desk_job(SbExamDesk *self)
{
  return self->working;
}

const SbBlank *sb_exam_desk_blank(SbExamDesk *self, guint item_id)
{
  const SbMarking *marking = self->markings != NULL
                                 ? g_hash_table_lookup(self->markings, GUINT_TO_POINTER(item_id))
                                 : NULL;
  return marking != NULL ? marking->blank : NULL;
}

void sb_exam_desk_say(SbExamDesk *self, const char *sentence, gboolean is_error)
{
  g_signal_emit(self, signals[SAID], 0, &(SbSaying){sentence, is_error});
}

static SbDraftNotes notes_of(SbExamDesk *self)
{
  return (SbDraftNotes){.file = g_strdup(self->file),
                        .stamp = g_strdup(self->stamp != NULL ? self->stamp : ""),
                        .modified = sb_exam_desk_is_modified(self)};
}

static void drawing_free(gpointer data)
{
  Drawing *drawing = data;
  g_clear_pointer(&drawing->exam, sb_exam_free);
  sb_draft_notes_clear(&drawing->notes);
  g_hash_table_unref(drawing->markings);
  g_clear_error(&drawing->draft_fault);
  g_free(drawing);
}

/* The draft is written even if drawing fails, since what is missing is drawn alike next time. */
static gboolean draw(gpointer data, SbProgress *progress, GError **error)
{
  Drawing *drawing = data;
  gboolean is_drawn = sb_exam_draw(drawing->exam, progress, error);
  if (drawing->writes_draft)
    sb_drafts_write_exam(drawing->exam, &drawing->notes, drawing->time, &drawing->draft_fault);

  for (guint i = 0; i < drawing->exam->items->len && sb_progress_report(progress, 1, NULL); i++) {
    const SbExamItem *item = sb_exam_item(drawing->exam, i);
    if (item->variants->len == 0 || item->variants->pdata[0] == NULL)
      continue;
    g_autoptr(SbDocument) document = sb_exam_document(item, 0);
    SbMarking *marking = sb_marking_new(document, progress, NULL);
    if (marking != NULL)
      g_hash_table_insert(drawing->markings, GUINT_TO_POINTER(item->id), marking);
  }
  return is_drawn;
}

static void start_drawing(SbExamDesk *self)
{
  Drawing drawing = {sb_exam_copy(self->exam), notes_of(self), g_get_monotonic_time(),
                     self->is_draft_stale,
                     g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sb_marking_free)};
  self->is_drawn = FALSE;
  sb_job_start(self->drawing, draw, g_memdup2(&drawing, sizeof drawing), drawing_free);
}

static void on_drawn(SbExamDesk *self, Drawing *drawing, const GError *error)
{
  sb_exam_free(self->exam);
  self->exam = g_steal_pointer(&drawing->exam);
  g_clear_pointer(&self->markings, g_hash_table_unref);
  self->markings = g_hash_table_ref(drawing->markings);
  g_free(self->fault);
  self->fault = error != NULL ? g_strdup(error->message) : NULL;
  self->is_drawn = error == NULL;
  self->is_draft_stale = drawing->draft_fault != NULL;
  if (drawing->draft_fault != NULL)
    sb_exam_desk_say(self, drawing->draft_fault->message, TRUE);
  g_signal_emit(self, signals[DRAWN], 0);
}

void sb_exam_desk_edited(SbExamDesk *self)
{
  /* Undo would take back more than its sentence says. */
  if (self->before != NULL && self->revision > self->undoable_revision) {
    g_clear_pointer(&self->before, sb_exam_free);
    sb_exam_desk_say(self, "", FALSE);
  }
  self->revision++;
  self->is_draft_stale = TRUE;
  start_drawing(self);
}

void sb_exam_desk_offer_undo(SbExamDesk *self, const char *sentence)
{
  g_clear_pointer(&self->before, sb_exam_free);
  self->before = sb_exam_copy(self->exam);
  self->undoable_revision = self->revision;
  g_signal_emit(self, signals[SAID], 0, &(SbSaying){sentence, .can_be_undone = TRUE});
}

void sb_exam_desk_undo(SbExamDesk *self)
{
  if (self->before == NULL)
    return;
  sb_exam_free(self->exam);
  self->exam = g_steal_pointer(&self->before);
  sb_exam_desk_say(self, "", FALSE);
  sb_exam_desk_edited(self);
  g_signal_emit(self, signals[REPLACED], 0);
}

static void set_file(SbExamDesk *self, const char *path)
{
  g_free(self->file);
  g_free(self->stamp);
  self->file = g_strdup(path);
  self->stamp = path != NULL ? sb_files_stamp(path) : NULL;
}

/* Whoever opens that file wants her work, and not the state before it. */
static gboolean is_ahead_of(SbExamDesk *self, const char *path)
{
  if (path == NULL || self->file == NULL || !sb_exam_desk_is_modified(self) ||
      !sb_file_is_same(path, self->file))
    return FALSE;
  g_autofree char *stamp = sb_files_stamp(path);
  return g_strcmp0(stamp, self->stamp) == 0;
}

void sb_exam_desk_replace(SbExamDesk *self, const SbExam *exam, const char *path)
{
  if (is_ahead_of(self, path)) {
    sb_exam_desk_say(self, _("Your latest changes are still here. Save to put them into the file."),
                     FALSE);
    return;
  }
  g_autoptr(GError) error = NULL;
  g_autofree char *shelved =
      sb_exam_desk_is_modified(self) ? sb_drafts_shelve_exam(self->exam, &error) : NULL;
  if (error != NULL) {
    sb_exam_desk_say(self, error->message, TRUE);
    return;
  }
  if (shelved != NULL)
    sb_recent_add(shelved);
  sb_exam_desk_cancel(self);
  sb_exam_desk_say(
      self,
      shelved != NULL
          ? _("The previous exam is kept under Recent Files in the main window, with your changes.")
          : "",
      FALSE);

  g_clear_pointer(&self->before, sb_exam_free);
  g_clear_pointer(&self->markings, g_hash_table_unref);
  sb_exam_free(self->exam);
  self->exam = sb_exam_copy(exam);
  set_file(self, path);
  self->saved_revision = self->revision + 1;
  sb_exam_desk_edited(self);
  g_signal_emit(self, signals[REPLACED], 0);
}

void sb_exam_desk_flush(SbExamDesk *self)
{
  SbDraftNotes notes = notes_of(self);
  if (self->is_draft_stale)
    self->is_draft_stale = !sb_drafts_write_exam(self->exam, &notes, g_get_monotonic_time(), NULL);
  sb_draft_notes_clear(&notes);
}

static void task_free(gpointer data)
{
  SbExamTask *task = data;
  if (task->free_data != NULL && task->data != NULL)
    task->free_data(task->data);
  g_clear_pointer(&task->exam, sb_exam_free);
  g_free(task->path);
  g_free(task->sentence);
  g_free(task);
}

static gboolean work(gpointer data, SbProgress *progress, GError **error)
{
  SbExamTask *task = data;
  sb_progress_stage(progress, 0, 0.05);
  if (!sb_exam_draw(task->exam, progress, error))
    return FALSE;
  sb_progress_stage(progress, 0.05, 1);
  return task->work(task, progress, error);
}

/* The main window does not close while the application is busy. */
static void run_next(SbExamDesk *self)
{
  if (!sb_job_is_running(self->working) && self->tasks.head != NULL) {
    SbExamTask *task = g_queue_pop_head(&self->tasks);
    task->exam = sb_exam_copy(self->exam);
    self->revision_of_task = self->revision;
    sb_job_start(self->working, work, task, task_free);
  }
  gboolean holds = sb_job_is_running(self->working);
  if (holds && !self->holds_application)
    g_application_mark_busy(g_application_get_default());
  if (!holds && self->holds_application)
    g_application_unmark_busy(g_application_get_default());
  self->holds_application = holds;
}

static void on_worked(SbExamDesk *self, SbExamTask *task, const GError *error)
{
  if (error == NULL && task->done != NULL)
    task->done(task->owner, task);
  if (error != NULL || task->sentence != NULL)
    sb_exam_desk_say(self, error != NULL ? error->message : task->sentence, error != NULL);
  run_next(self);
}

void sb_exam_desk_run(SbExamDesk *self, SbExamTask task)
{
  g_queue_push_tail(&self->tasks, g_memdup2(&task, sizeof task));
  run_next(self);
}

void sb_exam_desk_cancel(SbExamDesk *self)
{
  g_queue_clear_full(&self->tasks, task_free);
  sb_job_cancel(self->working);
  run_next(self);
}

static gboolean write_file(SbExamTask *task, SbProgress *progress G_GNUC_UNUSED, GError **error)
{
  g_autofree char *text = sb_exam_write(task->exam);
  if (task->sentence == NULL)
    task->sentence = sb_save_confirmation(task->path);
  return sb_save_text(task->path, text, error);
}

static void on_saved(gpointer data, SbExamTask *task)
{
  SbExamDesk *self = data;
  set_file(self, task->path);
  self->saved_revision = self->revision_of_task;
  self->is_draft_stale = TRUE;
  sb_recent_add(task->path);
  start_drawing(self);
}

void sb_exam_desk_save(SbExamDesk *self, const char *path, const char *sentence)
{
  sb_exam_desk_run(self, (SbExamTask){write_file, on_saved, self, g_strdup(path),
                                      .sentence = g_strdup(sentence)});
}

SbExamDesk *sb_exam_desk_new(const SbDocument *model, GError **error)
{
  SbExamDesk *self = g_object_new(SB_TYPE_EXAM_DESK, NULL);
  SbDraftNotes notes = {0};
  self->exam = sb_drafts_read_exam(&notes, error);
  if (self->exam == NULL) {
    self->exam = sb_exam_new();
    sb_exam_add(self->exam, model->problem->topic, &model->options, NULL);
  }
  self->file = g_strdup(notes.file);
  self->stamp = g_strdup(notes.stamp);
  self->revision = (guint)notes.modified;
  sb_draft_notes_clear(&notes);
  start_drawing(self);
  return self;
}

static void sb_exam_desk_finalize(GObject *object)
{
  SbExamDesk *self = SB_EXAM_DESK(object);
  sb_exam_desk_cancel(self);
  g_object_unref(self->drawing);
  g_object_unref(self->working);
  sb_exam_free(self->exam);
  g_clear_pointer(&self->before, sb_exam_free);
  g_clear_pointer(&self->markings, g_hash_table_unref);
  g_free(self->file);
  g_free(self->stamp);
  g_free(self->fault);
  G_OBJECT_CLASS(sb_exam_desk_parent_class)->finalize(object);
}

static void sb_exam_desk_class_init(SbExamDeskClass *class)
{
  G_OBJECT_CLASS(class)->finalize = sb_exam_desk_finalize;
  signals[REPLACED] = sb_signal_new(SB_TYPE_EXAM_DESK, "replaced", G_TYPE_NONE);
  signals[DRAWN] = sb_signal_new(SB_TYPE_EXAM_DESK, "drawn", G_TYPE_NONE);
  signals[SAID] = sb_signal_new(SB_TYPE_EXAM_DESK, "said", G_TYPE_POINTER);
}

static void sb_exam_desk_init(SbExamDesk *self)
{
  self->drawing = sb_job_new();
  self->working = sb_job_new();
  SB_LISTEN(self->drawing, "finished", on_drawn, self);
  SB_LISTEN(self->working, "finished", on_worked, self);
}
