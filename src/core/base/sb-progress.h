/* The line between long work and whoever waits for it. Every function accepts NULL. */
#pragma once

#include <gio/gio.h>

typedef struct SbProgress SbProgress;

SbProgress *sb_progress_new(void);
SbProgress *sb_progress_ref(SbProgress *progress);
void sb_progress_unref(SbProgress *progress);

/* For the waiting thread. */
void sb_progress_cancel(SbProgress *progress);
double sb_progress_fraction(const SbProgress *progress);
GBytes *sb_progress_take_partial(SbProgress *progress); /* NULL if there is nothing new */

/* For the working thread: from now on, reports of 0 to 1 fill this part of the whole. */
void sb_progress_stage(SbProgress *progress, double from, double to);

/* Hands a copy of the result so far to the waiting thread. */
void sb_progress_publish(SbProgress *progress, gconstpointer partial, gsize size);

/* Returns FALSE, with G_IO_ERROR_CANCELLED, when the work should stop. */
gboolean sb_progress_report(SbProgress *progress, double fraction, GError **error);

gboolean sb_progress_is_cancelled(const SbProgress *progress);

/* Reporting costs a little, so tight loops do it on every 4096th round only. */
static inline gboolean sb_progress_tick(SbProgress *progress, guint64 done, guint64 total,
                                        GError **error)
{
  return done % 4096 != 0 || sb_progress_report(progress, (double)done / MAX(total, 1), error);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbProgress, sb_progress_unref)
