#pragma once

#include <glib-object.h>

/* A signal with one parameter, or with none if that is G_TYPE_NONE. */
static inline guint sb_signal_new(GType owner, const char *name, GType parameter)
{
  return g_signal_new(name, owner, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                      parameter != G_TYPE_NONE, parameter);
}
