/* Where one is in a run, and whether it plays by itself. Positions are those of sb-trace.h.
 *
 * Properties, for templates to bind:
 *   last, position  as doubles, for an adjustment; `last` is always notified first
 *   has-steps
 *   caption         "Step 3 of 20"
 *   is-playing
 *   speed           a place in the list of speeds; writable
 *
 * Signal: sought, after each sb_playback_seek, even one to where it already was. */
#pragma once

#include "sb-trace.h"

#include <glib-object.h>

#define SB_TYPE_PLAYBACK (sb_playback_get_type())
G_DECLARE_FINAL_TYPE(SbPlayback, sb_playback, SB, PLAYBACK, GObject)

/* The trace may be NULL, and must last until the next is set. */
void sb_playback_set_trace(SbPlayback *self, const SbTrace *trace, guint64 position);

guint64 sb_playback_position(SbPlayback *self);
guint64 sb_playback_last(SbPlayback *self);
gboolean sb_playback_is_at_end(SbPlayback *self);

/* Past the last position, it goes there. Playing stops at the last. */
void sb_playback_seek(SbPlayback *self, guint64 position);
/* From the end, playing starts again at the first step. */
void sb_playback_toggle(SbPlayback *self);
void sb_playback_play_from(SbPlayback *self, guint64 position);
void sb_playback_pause(SbPlayback *self);

/* NULL past the last. */
const char *sb_playback_speed_name(guint speed);
