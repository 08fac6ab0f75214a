/* The marks of a class. They come from the teacher's problems and the learners' answers alone. */
#pragma once

#include "sb-exam.h"
#include "sb-marking.h"

/* One learner's answer to one exercise. */
typedef struct {
  SbDocument *document; /* sealed and checked; NULL for a question in words */
  char *text;           /* her answer to that */
  char *key;            /* in SbExam.given_points and comments */
  gboolean was_set;     /* her file had the question as it is now */
  gboolean is_begun;
  double earned; /* by the marking; NaN for words, which are marked by hand */
  double lost;
  const SbAsk *mistake;         /* the first; or NULL */
  gboolean has_stopped;         /* that mistake is only where she left off */
  const SbDiagnosis *diagnosis; /* or NULL */
  const SbAsk *costliest; /* of her mistakes; NULL if the most is lost by what she left undone */
} SbResult;

typedef struct {
  char *name;
  guint32 variant;
  gboolean has_handed_in; /* if not, her results mean nothing */
  guint pauses;
  gboolean is_final;
  gboolean is_begun;
  SbResult *results; /* for each exercise */
  char *key;         /* of her grade, in SbExam.comments; NULL without results */
} SbLearner;

/* The learners who first went wrong in one way at one exercise. */
typedef struct {
  guint item;
  const SbResult *example;
  guint count;
} SbCommonMistake;

typedef struct {
  guint n_items;
  guint max_points[SB_MAX_EXAM_ITEMS];
  guint max_total;
  GArray *learners; /* in the order of the variants */
  GArray *mistakes; /* the most frequent first */
} SbResults;

SbResults *sb_results_new(const SbExam *exam, SbProgress *progress, GError **error);
SbResults *sb_results_ref(const SbResults *results);
void sb_results_unref(SbResults *results);

static inline const SbLearner *sb_results_learner(const SbResults *results, guint index)
{
  return &g_array_index(results->learners, SbLearner, index);
}

/* As given by hand, or else as earned; NaN while words wait to be marked. */
double sb_result_points(const SbResult *result, const SbExam *exam);
gboolean sb_result_is_given(const SbResult *result, const SbExam *exam);
/* NaN takes back what was given. */
void sb_result_give(const SbResult *result, SbExam *exam, double points);
double sb_learner_total(const SbLearner *learner, const SbExam *exam);
/* As the teacher has written it; it may be empty. */
const char *sb_learner_grade(const SbLearner *learner, const SbExam *exam);

/* What the teacher should know first about her: a mistake, or something about her file. */
char *sb_learner_remark(const SbLearner *learner, const SbExam *exam);
void sb_results_say_unmarked(const SbResults *results, const SbExam *exam, SbExplanation *words);
/* "7 of 8 have handed in. The mean is 13.6 of 17 points." */
char *sb_results_describe(const SbResults *results, const SbExam *exam);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbResults, sb_results_unref)
