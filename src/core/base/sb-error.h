/* Errors of the core. One about a text also knows its place there. */
#pragma once

#include <glib.h>

#define SB_ERROR (sb_error_quark())

typedef enum {
  SB_ERROR_INPUT,   /* the text or the problem is at fault */
  SB_ERROR_LIMIT,   /* it is too large */
  SB_ERROR_USAGE,   /* an option is at fault */
  SB_ERROR_VERSION, /* made by a newer release */
} SbError;

/* Lines and columns count characters from 1; line 0 means that the place is unknown. */
typedef struct {
  guint32 line;
  guint32 column;
} SbPlace;

GQuark sb_error_quark(void);

/* Sets an error whose message starts with the line and column of `at` within `text`. */
void sb_error_set_at(GError **error, SbError code, const char *text, const char *at,
                     const char *format, ...) G_GNUC_PRINTF(5, 6);

SbPlace sb_error_place(const GError *error);

/* The message without the place. */
const char *sb_error_cause(const GError *error);
