/* From marks to points. Each item has a share of its part's points, and loses it for one mistake as
 * for several. */
#pragma once

#include "sb-marking.h"

typedef struct {
  double points; /* in halves, rounded down */
  guint max_points;
  guint asked;  /* items */
  guint weight; /* of those together */
  guint right;  /* in guided practice: at the first try */
  guint mistakes;
  guint done; /* guided: of those asked */
  guint open; /* boxes in sight that are still empty */
  gboolean is_begun;
  gboolean is_capped; /* by how little was done after a mistake */
} SbScore;

/* The points of a part that is done to its end, and in which items of this weight went wrong. */
double sb_score_after_losing(SbScore score, guint weight);

SbScore sb_score_of_part(const SbMarking *marking, guint part);
SbScore sb_score(const SbMarking *marking);

/* "6.5 of 8 points" */
char *sb_score_describe(double points, guint max_points);

/* Whether it is a mistake of hers, and not merely a box that she never came to. */
gboolean sb_score_went_wrong(const SbMarking *marking, const SbField *field);
