/* Writes JSON as a stream, since results can have millions of entries. `key` is NULL for the
 * outermost value and within arrays. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct {
  FILE *out;
  gboolean needs_comma;
} SbJson;

void sb_json_begin_object(SbJson *json, const char *key);
void sb_json_end_object(SbJson *json);
void sb_json_begin_array(SbJson *json, const char *key);
void sb_json_end_array(SbJson *json);

/* Infinities are written as the strings "inf" and "-inf", and NaN as null. */
void sb_json_number(SbJson *json, const char *key, double value);
void sb_json_string(SbJson *json, const char *key, const char *value);
void sb_json_null(SbJson *json, const char *key);

void sb_json_count(SbJson *json, const char *key, guint64 count);
void sb_json_boolean(SbJson *json, const char *key, gboolean value);

/* Ends the outermost object and starts another on a new line. */
void sb_json_next_line(SbJson *json);
