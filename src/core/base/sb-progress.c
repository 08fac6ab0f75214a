#include "sb-progress.h"

#include "sb-i18n.h"

#define RESOLUTION 1000000

struct SbProgress {
  gint cancelled;
  gint done;
  double from;
  double to;
  GBytes *partial;
};

SbProgress *sb_progress_new(void)
{
  SbProgress *progress = g_atomic_rc_box_new0(SbProgress);
  progress->to = 1;
  return progress;
}

SbProgress *sb_progress_ref(SbProgress *progress)
{
  return progress != NULL ? g_atomic_rc_box_acquire(progress) : NULL;
}

static void clear(gpointer data)
{
  g_clear_pointer(&((SbProgress *)data)->partial, g_bytes_unref);
}

void sb_progress_unref(SbProgress *progress)
{
  if (progress != NULL)
    g_atomic_rc_box_release_full(progress, clear);
}

void sb_progress_cancel(SbProgress *progress)
{
  if (progress != NULL)
    g_atomic_int_set(&progress->cancelled, TRUE);
}

double sb_progress_fraction(const SbProgress *progress)
{
  return progress != NULL ? (double)g_atomic_int_get(&progress->done) / RESOLUTION : 0;
}

void sb_progress_stage(SbProgress *progress, double from, double to)
{
  if (progress == NULL)
    return;
  progress->from = from;
  progress->to = to;
}

gboolean sb_progress_report(SbProgress *progress, double fraction, GError **error)
{
  if (progress == NULL)
    return TRUE;
  double whole = progress->from + CLAMP(fraction, 0, 1) * (progress->to - progress->from);
  g_atomic_int_set(&progress->done, (gint)(whole * RESOLUTION));
  if (!g_atomic_int_get(&progress->cancelled))
    return TRUE;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("The work was cancelled."));
  return FALSE;
}

GBytes *sb_progress_take_partial(SbProgress *progress)
{
  return progress != NULL ? g_atomic_pointer_exchange(&progress->partial, NULL) : NULL;
}

void sb_progress_publish(SbProgress *progress, gconstpointer partial, gsize size)
{
  if (progress != NULL)
    g_bytes_unref(g_atomic_pointer_exchange(&progress->partial, g_bytes_new(partial, size)));
}

gboolean sb_progress_is_cancelled(const SbProgress *progress)
{
  return progress != NULL && g_atomic_int_get(&progress->cancelled);
}
