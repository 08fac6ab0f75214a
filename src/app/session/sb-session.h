/* The work on one topic: its document with undo, the mode, the step and the cursor. It knows no
 * widgets. Changes run on the worker; whatever is asked for meanwhile waits its turn, so no
 * key is lost however fast it is typed.
 *
 * Signals:
 *   changing (SbView *next)  the view is about to be swapped
 *   changed                  it has been
 *   moved                    the step or the cursor has changed
 *   surveyed                 the survey has grown
 *   notice (char *)          a sentence for the user
 *   undoable (char *)        likewise, about what the last change did
 *   doubtful (account)       a text was not taken, since it has several likely readings
 *   collect (gboolean *)     fields send what was typed in them, or set this if they cannot
 */
#pragma once

#include "sb-cursor.h"
#include "sb-job.h"
#include "sb-playback.h"
#include "sb-view.h"

#define SB_TYPE_SESSION (sb_session_get_type())
G_DECLARE_FINAL_TYPE(SbSession, sb_session, SB, SESSION, GObject)

/* What a change may use and report while it runs. */
typedef struct {
  SbReading reading;
  SbTarget cursor;      /* comes in as it was, goes out as it should be */
  SbMode mode;          /* likewise */
  guint64 position;     /* of playback */
  gboolean moves_on;    /* the cursor goes to the box after that one */
  const char *undoable; /* a consequence that the user may not want; or NULL */
  guint64 play_from;    /* if set, the run plays by itself from this position */
} SbChanging;

typedef enum {
  SB_CHANGE_EDIT,    /* nodes keep their keys */
  SB_CHANGE_SEQUEL,  /* an edit that is undone together with the one before it */
  SB_CHANGE_REWRITE, /* the same work, but folds and cursor no longer apply */
  SB_CHANGE_TYPING,  /* a rewrite; several in a row are undone as one */
  SB_CHANGE_REPLACE, /* other work altogether */
  SB_CHANGE_RESTORE, /* replaces, and nothing before it can be undone */
} SbChangeKind;

typedef struct {
  SbChangeKind kind;
  /* Runs on the worker. Returns the new document, or `before` again with a reference added. */
  SbDocument *(*apply)(const SbDocument *before, gpointer data, SbChanging *changing,
                       GError **error);
  gpointer data;
  GDestroyNotify free_data;
  /* Optional; runs on the main thread, before "changed". Without it, an error is a notice. */
  void (*done)(gpointer owner, gpointer data, const GError *error);
  gpointer owner;
  gconstpointer subject; /* if set, the change supersedes one with this subject that still waits */
  /* If set, `typed` was typed into this field, and an error becomes that field's refusal. */
  const char *field;
  const char *typed;
  gboolean is_excursion; /* an exercise that it replaces can be gone back to */
} SbChange;

/* Text in a field that could not be read. It stays there, and in the draft, until it is mended or
 * the problem changes in some other way. */
typedef struct {
  const char *field;
  char *text;
  GError *error;
} SbRefusal;

typedef void (*SbTask)(SbSession *session, gpointer data);

/* Starts on the topic's opening example. */
SbSession *sb_session_new(const SbTopic *topic, SbMode mode);
/* Or on an exercise, which is solved at once. */
SbSession *sb_session_new_on(const SbDocument *document, SbMode mode);

const SbTopic *sb_session_topic(SbSession *self);
const SbView *sb_session_view(SbSession *self);
const SbDocument *sb_session_document(SbSession *self);
SbMoment sb_session_moment(SbSession *self);
SbChangeKind sb_session_last_change(SbSession *self);
const char *sb_session_typing_note(SbSession *self); /* on the text last typed; or NULL */

/* Runs the task now, or once all that was asked for earlier is done. */
void sb_session_when_ready(SbSession *self, SbTask task, gpointer data, GDestroyNotify free_data);

/* Likewise, but Cancel does not drop it, and twice in a row counts as once. For saving. */
void sb_session_insist(SbSession *self, SbTask task, gpointer data);
gboolean sb_session_is_busy(SbSession *self);

/* Whether closing now would lose an edit or a save, and not just a solution. */
gboolean sb_session_has_work_pending(SbSession *self);

/* Has all that is typed but not entered sent in. FALSE if a field refuses at once, and says why. */
gboolean sb_session_collect_input(SbSession *self);
const SbRefusal *sb_session_refusal(SbSession *self, const char *field); /* or NULL */
const GPtrArray *sb_session_refusals(SbSession *self);

/* Drops the running change and what waits; the view stays as it is. */
void sb_session_cancel(SbSession *self);

/* Drops saves too, and tells nobody: those who asked for the changes are about to go. */
void sb_session_abandon(SbSession *self);

/* For its progress. */
SbJob *sb_session_job(SbSession *self);

/* All of these wait their turn. */
void sb_session_change(SbSession *self, SbChange change);
void sb_session_set_mode(SbSession *self, SbMode mode);
void sb_session_undo(SbSession *self);
void sb_session_redo(SbSession *self);
void sb_session_toggle_fold(SbSession *self);
void sb_session_step(SbSession *self, gint steps);

/* The exercise that an excursion has replaced, until she turns to other work; or NULL. */
const SbDocument *sb_session_interrupted(SbSession *self);

gboolean sb_session_can_fold(SbSession *self);
gboolean sb_session_can_undo(SbSession *self);
gboolean sb_session_can_redo(SbSession *self);

SbPlayback *sb_session_playback(SbSession *self);
SbCursor *sb_session_cursor(SbSession *self);
const SbInteraction *sb_session_interaction(SbSession *self);
SbTarget sb_session_focus(SbSession *self);

/* Waits its turn, and then finds the target again even if the tree was edited meanwhile. */
void sb_session_select(SbSession *self, SbTarget target);

void sb_session_set_survey(SbSession *self, GBytes *survey);

void sb_session_notice(SbSession *self, const char *sentence);
