/* The head of an exam's first page: its terms, and a table for the points and the grade. */
#pragma once

#include "sb-pen.h"
#include "sb-results.h"
#include "sb-text-style.h"

typedef struct {
  const SbExam *exam;
  const guint *max_points;  /* of each exercise */
  const SbLearner *learner; /* whose points are filled in; or NULL */
  gboolean is_key;
} SbCover;

/* Returns its height, which may be 0. Without a pen, it only measures. */
double sb_cover_set(const SbCover *cover, const SbPen *pen, SbPoint corner, double width);

/* One ruled cell of a table on paper, with its text in the middle. */
void sb_sheet_paint_cell(const SbPen *pen, SbRect cell, SbFont font, const char *text);
