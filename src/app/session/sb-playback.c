#include "sb-playback.h"

#include "sb-i18n.h"
#include "sb-number.h"
#include "sb-signal.h"

#include <math.h>

#define STEP_MS 1100.0
#define FRAME_MS 16.0
#define NORMAL_SPEED 1

#define WHOLE_RUN_MS 8000.0
#define WHOLE_RUN 0 /* as a speed: whatever plays all steps in that time */

static const struct {
  double factor;
  const char *name;
} speeds[] = {{0.5, "½×"},
              {1, "1×"},
              {2, "2×"},
              {4, "4×"},
              {16, "16×"},
              {1000, "1000×"},
              {WHOLE_RUN, N_("In 8 s")}};

struct _SbPlayback {
  GObject parent_instance;
  const SbTrace *trace;
  guint64 position;
  guint speed;
  guint timer; /* 0 unless it plays */
  gint64 ticked;
};

enum {
  PROP_LAST = 1,
  PROP_POSITION,
  PROP_HAS_STEPS,
  PROP_CAPTION,
  PROP_IS_PLAYING,
  PROP_SPEED,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];
static guint sought_signal;

G_DEFINE_FINAL_TYPE(SbPlayback, sb_playback, G_TYPE_OBJECT)

guint64 sb_playback_position(SbPlayback *self)
{
  g_return_val_if_fail(SB_IS_PLAYBACK(self), 0);
  return self->position;
}

guint64 sb_playback_last(SbPlayback *self)
{
  g_return_val_if_fail(SB_IS_PLAYBACK(self), 0);
  return self->trace != NULL ? sb_trace_last_position(self->trace) : 0;
}

gboolean sb_playback_is_at_end(SbPlayback *self)
{
  return sb_playback_position(self) == sb_playback_last(self);
}

void sb_playback_pause(SbPlayback *self)
{
  g_return_if_fail(SB_IS_PLAYBACK(self));
  if (self->timer == 0)
    return;
  g_clear_handle_id(&self->timer, g_source_remove);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_IS_PLAYING]);
}

static void move_to(SbPlayback *self, guint64 position)
{
  self->position = MIN(position, sb_playback_last(self));
  if (sb_playback_is_at_end(self))
    sb_playback_pause(self);
  for (guint id = PROP_LAST; id <= PROP_CAPTION; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

void sb_playback_set_trace(SbPlayback *self, const SbTrace *trace, guint64 position)
{
  g_return_if_fail(SB_IS_PLAYBACK(self));
  self->trace = trace;
  move_to(self, position);
}

void sb_playback_seek(SbPlayback *self, guint64 position)
{
  g_return_if_fail(SB_IS_PLAYBACK(self));
  move_to(self, position);
  g_signal_emit(self, sought_signal, 0);
}

static double step_ms(SbPlayback *self)
{
  if (speeds[self->speed].factor == WHOLE_RUN)
    return MIN(WHOLE_RUN_MS / (double)MAX(sb_playback_last(self), 1), STEP_MS);
  return STEP_MS / speeds[self->speed].factor;
}

/* Steps that are shorter than a frame go by the clock, so that a slow frame does not hold them up.
 */
static gboolean on_tick(gpointer data)
{
  SbPlayback *self = data;
  gint64 now = g_get_monotonic_time();
  double elapsed = (double)(now - self->ticked) / G_TIME_SPAN_MILLISECOND;
  guint64 count = step_ms(self) < FRAME_MS ? (guint64)MAX(round(elapsed / step_ms(self)), 1) : 1;
  self->ticked = now;
  sb_playback_seek(self, self->position + count);
  return G_SOURCE_CONTINUE;
}

static void start_timer(SbPlayback *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  self->ticked = g_get_monotonic_time();
  /* Below the priority of drawing, so that the fastest speed does not starve it. */
  self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, (guint)MAX(step_ms(self), FRAME_MS),
                                   on_tick, self, NULL);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_IS_PLAYING]);
}

void sb_playback_play_from(SbPlayback *self, guint64 position)
{
  g_return_if_fail(SB_IS_PLAYBACK(self));
  start_timer(self);
  sb_playback_seek(self, position);
}

void sb_playback_toggle(SbPlayback *self)
{
  guint64 last = sb_playback_last(self);
  if (self->timer != 0 || last == 0)
    sb_playback_pause(self);
  else
    sb_playback_play_from(self, self->position % last + 1);
}

const char *sb_playback_speed_name(guint speed)
{
  return speed < G_N_ELEMENTS(speeds) ? _(speeds[speed].name) : NULL;
}

static void set_speed(SbPlayback *self, guint speed)
{
  if (speed == self->speed)
    return;
  self->speed = speed;
  if (self->timer != 0)
    start_timer(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SPEED]);
}

static char *caption_of(SbPlayback *self)
{
  guint64 step = self->trace != NULL ? sb_trace_step_at(self->trace, self->position) : 0;
  guint64 length = self->trace != NULL ? sb_trace_length(self->trace) : 0;
  return g_strdup_printf(_("Step %s of %s"), SB_COUNT(step), SB_COUNT(length));
}

static void sb_playback_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  SbPlayback *self = SB_PLAYBACK(object);
  switch (id) {
  case PROP_LAST:
    g_value_set_double(value, (double)sb_playback_last(self));
    break;
  case PROP_POSITION:
    g_value_set_double(value, (double)self->position);
    break;
  case PROP_HAS_STEPS:
    g_value_set_boolean(value, sb_playback_last(self) > 0);
    break;
  case PROP_CAPTION:
    g_value_take_string(value, caption_of(self));
    break;
  case PROP_IS_PLAYING:
    g_value_set_boolean(value, self->timer != 0);
    break;
  case PROP_SPEED:
    g_value_set_uint(value, self->speed);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void sb_playback_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
  if (id == PROP_SPEED)
    set_speed(SB_PLAYBACK(object), g_value_get_uint(value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_playback_finalize(GObject *object)
{
  g_clear_handle_id(&SB_PLAYBACK(object)->timer, g_source_remove);
  G_OBJECT_CLASS(sb_playback_parent_class)->finalize(object);
}

static void sb_playback_class_init(SbPlaybackClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = sb_playback_get_property;
  object_class->set_property = sb_playback_set_property;
  object_class->finalize = sb_playback_finalize;

  properties[PROP_LAST] = g_param_spec_double("last", NULL, NULL, 0, G_MAXDOUBLE, 0, SB_READABLE);
  properties[PROP_POSITION] =
      g_param_spec_double("position", NULL, NULL, 0, G_MAXDOUBLE, 0, SB_READABLE);
  properties[PROP_HAS_STEPS] = g_param_spec_boolean("has-steps", NULL, NULL, FALSE, SB_READABLE);
  properties[PROP_CAPTION] = g_param_spec_string("caption", NULL, NULL, NULL, SB_READABLE);
  properties[PROP_IS_PLAYING] = g_param_spec_boolean("is-playing", NULL, NULL, FALSE, SB_READABLE);
  properties[PROP_SPEED] = g_param_spec_uint("speed", NULL, NULL, 0, G_N_ELEMENTS(speeds) - 1,
                                             NORMAL_SPEED, SB_WRITABLE);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);
  sought_signal = sb_signal_new(SB_TYPE_PLAYBACK, "sought", G_TYPE_NONE);
}

static void sb_playback_init(SbPlayback *self)
{
  self->speed = NORMAL_SPEED;
}
