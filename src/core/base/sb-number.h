/* The one reader and writer of numbers. Neither depends on the C locale. */
#pragma once

#include <glib.h>

#define SB_NUMBER_SIZE 32

typedef struct {
  char text[SB_NUMBER_SIZE];
} SbNumberText;

typedef enum { SB_COMMA_SEPARATES, SB_COMMA_IS_DECIMAL } SbComma;

typedef struct {
  const char *end; /* NULL if no number starts here */
  double value;
  gboolean inexact; /* too large or too small to be held as written */
} SbNumberScan;

/* Reads the number that starts at `text`, with any usual sign, ∞ and grouped thousands. */
SbNumberScan sb_number_scan(const char *text, SbComma comma);

/* Reads a text that is one number and nothing else, with a decimal point or comma. */
gboolean sb_number_parse(const char *text, double *value, GError **error);

/* For files: -3.5, inf. The shortest form that reads back as the same number. */
SbNumberText sb_number_write(double value);
SbNumberText sb_number_write_count(guint64 count);

/* For people: −3.5 or −3,5, ∞, and ? for NaN. */
SbNumberText sb_number_show(double value);

/* For people: 1,000,000 or 1 000 000. */
SbNumberText sb_number_show_count(guint64 count);

/* These live until the end of the statement that they stand in. */
#define SB_SHOW(value) (sb_number_show(value).text)
#define SB_COUNT(count) (sb_number_show_count(count).text)
