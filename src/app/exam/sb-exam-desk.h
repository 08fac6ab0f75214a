/* The exam that the teacher works on, with its file and its draft. It knows no widgets.
 *
 * Signals:
 *   replaced           it is another exam, or an earlier state, so that all forms must be filled
 * anew drawn              after a change, it has all its problems, or a fault said (SbSaying *)  a
 * sentence for her */
#pragma once

#include "sb-exam.h"
#include "sb-job.h"
#include "sb-marking.h"

#define SB_TYPE_EXAM_DESK (sb_exam_desk_get_type())
G_DECLARE_FINAL_TYPE(SbExamDesk, sb_exam_desk, SB, EXAM_DESK, GObject)

typedef struct {
  const char *sentence;
  gboolean is_error;
  gboolean can_be_undone;
} SbSaying;

/* Work on a copy of the exam that has its problems. */
typedef struct SbExamTask SbExamTask;
struct SbExamTask {
  gboolean (*work)(SbExamTask *task, SbProgress *progress, GError **error);
  void (*done)(gpointer owner,
               SbExamTask *task); /* on the main thread, unless it failed; may be NULL */
  gpointer owner;
  char *path; /* taken; may be NULL */
  gpointer data;
  GDestroyNotify free_data; /* may be NULL */
  SbExam *exam;             /* set by the desk */
  char *sentence;           /* for the work to set */
};

/* Starts with the draft, or else with one exercise like `model`. Says so if the draft was
 * unreadable. */
SbExamDesk *sb_exam_desk_new(const SbDocument *model, GError **error);

/* Whoever changes it calls sb_exam_desk_edited afterwards. */
SbExam *sb_exam_desk_exam(SbExamDesk *self);
void sb_exam_desk_edited(SbExamDesk *self);
/* Before a change that loses something: says the sentence, and lets her undo what follows. */
void sb_exam_desk_offer_undo(SbExamDesk *self, const char *sentence);
void sb_exam_desk_undo(SbExamDesk *self);

/* FALSE from a change until "drawn", and while there is a fault. */
gboolean sb_exam_desk_is_drawn(SbExamDesk *self);
const char *sb_exam_desk_fault(SbExamDesk *self); /* or NULL */
/* The item's first variant as it was last drawn; or NULL. */
const SbBlank *sb_exam_desk_blank(SbExamDesk *self, guint item_id);

/* Unsaved work goes to the recent files. `path` is NULL unless Save may write there. */
void sb_exam_desk_replace(SbExamDesk *self, const SbExam *exam, const char *path);
const char *sb_exam_desk_file(SbExamDesk *self); /* or NULL */
gboolean sb_exam_desk_is_modified(SbExamDesk *self);
/* The sentence, unless it is NULL, is said in place of the usual one. */
void sb_exam_desk_save(SbExamDesk *self, const char *path, const char *sentence);
/* Writes the draft at once; for closing. */
void sb_exam_desk_flush(SbExamDesk *self);

/* Tasks run in turn. */
void sb_exam_desk_run(SbExamDesk *self, SbExamTask task);
void sb_exam_desk_cancel(SbExamDesk *self);
SbJob *sb_exam_desk_job(SbExamDesk *self); /* for their progress */
void sb_exam_desk_say(SbExamDesk *self, const char *sentence, gboolean is_error);
