/* An exam or a worksheet: its header, its exercises with the problem of each variant, and what has
 * been handed in. It belongs to one thread, and a worker gets a copy. */
#pragma once

#include "sb-document.h"
#include "sb-i18n.h"
#include "sb-progress.h"

#define SB_MAX_VARIANTS 200
#define SB_MAX_GROUPS 26
#define SB_MAX_EXAM_ITEMS 50
#define SB_MAX_PART_POINTS 99
#define SB_MAX_MINUTES 600
#define SB_MAX_ROOM_LINES 20
#define SB_MAX_COMMENT_CHARACTERS 500
#define SB_MAX_GRADE_CHARACTERS 12
#define SB_MAX_ANSWER_CHARACTERS 20000

typedef struct {
  guint id;                    /* never used again within its exam */
  guint8 points[SB_MAX_PARTS]; /* 0 for the usual */

  const SbTopic *topic; /* NULL for a question in words */
  SbOptions options;
  guint64 seed;
  guint generator;
  SbDocument *own;     /* the teacher's problem; or NULL to generate */
  gboolean varies;     /* each variant gets other numbers in that */
  GPtrArray *variants; /* of SbDocument; NULL where one is still to be drawn */

  char *question;
  char *model_answer;
  guint lines; /* of room to write */
} SbExamItem;

typedef enum {
  SB_VARIANTS_NUMBERED,
  SB_VARIANTS_GROUPS,
  SB_VARIANTS_NAMED,
  SB_N_GROUPINGS
} SbGrouping;

/* The texts are never NULL. */
typedef struct {
  char *id; /* by which its hand-ins are known */
  char *title;
  char *class_name;
  char *aids;
  guint minutes; /* or 0 */
  gboolean has_clock;
  gboolean has_grade;    /* with a table of points; without, it is a worksheet */
  gboolean prints_codes; /* on the exercises too, though a code leads to the solution */
  SbVoice voice;

  SbGrouping grouping;
  guint32 n_variants;
  GStrv names; /* of the class, one for each variant; or NULL */

  GArray *items;
  guint last_item_id;

  gboolean is_handed_out;
  GPtrArray *hand_ins;      /* of SbHandIn */
  GHashTable *given_points; /* by hand: see sb-results.h */
  GHashTable *comments;     /* the teacher's, on an answer; or a learner's grade */
} SbExam;

/* What one learner's file said, of which only the answers count. Immutable and reference-counted.
 */
typedef struct {
  char *name;
  guint32 variant;
  char *file;
  gboolean is_final; /* she has pressed Hand In */
  gint64 time;
  char *answers; /* a key file with a group for each question's key */
  guint pauses;  /* of her clock */
} SbHandIn;

SbExam *sb_exam_new(void);
SbExam *sb_exam_copy(const SbExam *exam);
void sb_exam_free(SbExam *exam);

/* The pointer holds until the items change. For a question in words, all arguments are NULL. */
SbExamItem *sb_exam_add(SbExam *exam, const SbTopic *topic, const SbOptions *options,
                        const SbDocument *own);
/* Gives all items their seeds from one. `generator` may be 0, as for sb_practice_choose_generator.
 */
void sb_exam_seed(SbExam *exam, guint64 seed, guint generator);
/* Drops the item's problems, so that they are drawn again. */
void sb_exam_item_forget(SbExamItem *item);

/* Whoever stays on the list keeps her problems. The names are copied, and at least one. */
void sb_exam_set_names(SbExam *exam, const char *const *names);
void sb_exam_set_count(SbExam *exam, SbGrouping grouping, guint32 n_variants);

/* Draws the problems that are missing. */
gboolean sb_exam_draw(SbExam *exam, SbProgress *progress, GError **error);

static inline SbExamItem *sb_exam_item(const SbExam *exam, guint index)
{
  return &g_array_index(exam->items, SbExamItem, index);
}

/* For a key of an SbResult or SbLearner. One that is missing is empty. */
const char *sb_exam_comment(const SbExam *exam, const char *key);
void sb_exam_set_comment(SbExam *exam, const char *key, const char *text);

/* All that follows needs the problems drawn. This is the blank, with the exam's points. */
SbDocument *sb_exam_document(const SbExamItem *item, guint32 variant);
/* Of the first variant; 0 if it cannot be asked. */
guint sb_exam_item_points(const SbExamItem *item);
/* Changes with the question, but not with its place or its points. */
char *sb_exam_question_key(const SbExamItem *item, guint32 variant);

/* These are in the language of the calling thread. */
const char *sb_exam_title(const SbExam *exam);
const char *sb_exam_item_title(const SbExamItem *item);
/* Her name, "Group A" or "Variant 3". */
char *sb_exam_variant_name(const SbExam *exam, guint32 variant);
/* "Class: 11b · Time: 45 minutes · Aids: none"; it may be empty. */
char *sb_exam_describe_terms(const SbExam *exam);

SbHandIn *sb_hand_in_new(void);
void sb_hand_in_unref(SbHandIn *hand_in);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbExam, sb_exam_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SbHandIn, sb_hand_in_unref)
