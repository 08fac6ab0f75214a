#include "sb-job.h"

#include "sb-signal.h"

#define POLL_MS 80

struct _SbJob {
  GObject parent_instance;
  SbProgress *progress; /* of the work whose result is still wanted */
  guint poll;
};

typedef struct {
  GWeakRef job;
  SbWork work;
  gpointer data;
  GDestroyNotify free_data;
  SbProgress *progress;
} Piece;

enum { PROGRESS, PARTIAL, FINISHED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(SbJob, sb_job, G_TYPE_OBJECT)

static void piece_free(gpointer data)
{
  Piece *piece = data;
  g_weak_ref_clear(&piece->job);
  if (piece->free_data != NULL)
    piece->free_data(piece->data);
  sb_progress_unref(piece->progress);
  g_free(piece);
}

static void run_on_worker(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                          GCancellable *cancellable G_GNUC_UNUSED)
{
  Piece *piece = data;
  GError *error = NULL;
  if (piece->work(piece->data, piece->progress, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void on_returned(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  Piece *piece = data;
  g_autoptr(GError) error = NULL;
  g_task_propagate_boolean(G_TASK(result), &error);
  g_autoptr(SbJob) self = g_weak_ref_get(&piece->job);
  if (self == NULL || self->progress != piece->progress)
    return;
  sb_job_cancel(self);
  g_signal_emit(self, signals[FINISHED], 0, piece->data, error);
}

static gboolean on_poll(gpointer data)
{
  SbJob *self = data;
  g_autoptr(GBytes) partial = sb_progress_take_partial(self->progress);
  if (partial != NULL)
    g_signal_emit(self, signals[PARTIAL], 0, partial);
  g_signal_emit(self, signals[PROGRESS], 0, sb_progress_fraction(self->progress));
  return G_SOURCE_CONTINUE;
}

void sb_job_start(SbJob *self, SbWork work, gpointer data, GDestroyNotify free_data)
{
  sb_job_cancel(self);
  self->progress = sb_progress_new();
  self->poll = g_timeout_add(POLL_MS, on_poll, self);

  Piece *piece = g_new(Piece, 1);
  *piece = (Piece){.work = work,
                   .data = data,
                   .free_data = free_data,
                   .progress = sb_progress_ref(self->progress)};
  g_weak_ref_init(&piece->job, self);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_returned, piece);
  g_task_set_task_data(task, piece, piece_free);
  g_task_run_in_thread(task, run_on_worker);
}

void sb_job_cancel(SbJob *self)
{
  sb_progress_cancel(self->progress);
  g_clear_pointer(&self->progress, sb_progress_unref);
  g_clear_handle_id(&self->poll, g_source_remove);
}

gboolean sb_job_is_running(SbJob *self)
{
  return self->progress != NULL;
}

SbJob *sb_job_new(void)
{
  return g_object_new(SB_TYPE_JOB, NULL);
}

static void sb_job_dispose(GObject *object)
{
  sb_job_cancel(SB_JOB(object));
  G_OBJECT_CLASS(sb_job_parent_class)->dispose(object);
}

static void sb_job_class_init(SbJobClass *class)
{
  G_OBJECT_CLASS(class)->dispose = sb_job_dispose;
  signals[PROGRESS] = sb_signal_new(SB_TYPE_JOB, "progress", G_TYPE_DOUBLE);
  signals[PARTIAL] = sb_signal_new(SB_TYPE_JOB, "partial", G_TYPE_BYTES);
  signals[FINISHED] = g_signal_new("finished", SB_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_ERROR);
}

static void sb_job_init(SbJob *self G_GNUC_UNUSED)
{
}
