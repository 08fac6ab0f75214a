#include "sb-session.h"

#include "sb-entering.h"
#include "sb-exercise.h"
#include "sb-history.h"
#include "sb-job.h"
#include "sb-signal.h"
#include "sb-task-queue.h"

#define MAX_PLACES_LEFT 4096
#define TYPING_PAUSE (2 * G_TIME_SPAN_SECOND)

struct _SbSession {
  GObject parent_instance;
  SbJob *job;
  SbHistory *history;
  SbView *view;
  SbPlayback *playback;
  SbCursor *cursor;

  /* Everything that is asked for goes into `waiting`, and is taken out while the worker is idle.
   * A task may ask for more, and so may a handler of "changed". `in_task` keeps that from starting
   * until the present one has returned, so no handler ever sees a change half made. */
  SbTaskQueue waiting;
  gboolean in_task;
  SbStake running_stake; /* of what is on the worker */

  SbDocument *interrupted;
  GPtrArray *refusals;
  GHashTable *left_at; /* by revision: where the focus was when that document was left */

  /* For undoing a burst of typing as one change. */
  SbChangeKind last_change;
  gint64 last_change_time;
  char *typing_note;
};

/* One trip to the worker. */
typedef struct {
  SbChange change;
  gint history_steps; /* −1 for undo, 1 for redo, else 0 */
  SbChanging changing;
  SbView *view;
} Request;

enum { CHANGING, CHANGED, MOVED, SURVEYED, NOTICE, UNDOABLE, DOUBTFUL, COLLECT, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(SbSession, sb_session, G_TYPE_OBJECT)

static void run_waiting(SbSession *self)
{
  if (self->in_task)
    return;
  self->in_task = TRUE;
  while (!sb_job_is_running(self->job) && sb_task_queue_run_next(&self->waiting, self))
    continue;
  self->in_task = FALSE;
}

static void enqueue(SbSession *self, SbTask task, SbQueuedTask terms)
{
  g_return_if_fail(SB_IS_SESSION(self));
  terms.run = (void (*)(gpointer, gpointer))task;
  sb_task_queue_add(&self->waiting, terms);
  run_waiting(self);
}

void sb_session_when_ready(SbSession *self, SbTask task, gpointer data, GDestroyNotify free_data)
{
  enqueue(self, task, (SbQueuedTask){.data = data, free_data, SB_STAKE_WORK});
}

void sb_session_insist(SbSession *self, SbTask task, gpointer data)
{
  enqueue(self, task,
          (SbQueuedTask){.data = data, .stake = SB_STAKE_SAVE, .subject = (gconstpointer)task});
}

gboolean sb_session_has_work_pending(SbSession *self)
{
  if (sb_job_is_running(self->job) && self->running_stake >= SB_STAKE_WORK)
    return TRUE;
  return sb_task_queue_has(&self->waiting, SB_STAKE_WORK);
}

gboolean sb_session_collect_input(SbSession *self)
{
  gboolean is_refused = FALSE;
  g_signal_emit(self, signals[COLLECT], 0, &is_refused);
  return !is_refused;
}

const GPtrArray *sb_session_refusals(SbSession *self)
{
  return self->refusals;
}

const SbRefusal *sb_session_refusal(SbSession *self, const char *field)
{
  for (guint i = 0; i < self->refusals->len; i++) {
    const SbRefusal *refusal = self->refusals->pdata[i];
    if (g_str_equal(refusal->field, field))
      return refusal;
  }
  return NULL;
}

static void refusal_free(gpointer data)
{
  SbRefusal *refusal = data;
  g_free(refusal->text);
  g_error_free(refusal->error);
  g_free(refusal);
}

static void note_refusal(SbSession *self, const SbChange *change, const GError *error)
{
  g_ptr_array_remove(self->refusals, (gpointer)sb_session_refusal(self, change->field));
  if (error == NULL)
    return;
  SbRefusal refusal = {change->field, g_strdup(change->typed), g_error_copy(error)};
  g_ptr_array_add(self->refusals, g_memdup2(&refusal, sizeof refusal));
}

gboolean sb_session_is_busy(SbSession *self)
{
  return sb_job_is_running(self->job) || sb_task_queue_has(&self->waiting, SB_STAKE_NOTHING);
}

static void change_clear(SbChange *change)
{
  if (change->free_data != NULL)
    change->free_data(change->data);
}

static void request_free(gpointer data)
{
  Request *request = data;
  change_clear(&request->change);
  g_ptr_array_unref(request->changing.reading.notes);
  sb_account_free(request->changing.reading.account);
  g_clear_pointer(&request->view, sb_view_free);
  g_free(request);
}

static gboolean work(gpointer data, SbProgress *progress, GError **error)
{
  Request *request = data;
  SbView *view = request->view;
  if (request->change.apply != NULL) {
    request->changing.reading.progress = progress;
    sb_progress_stage(progress, 0, 0.4);
    SbDocument *document =
        request->change.apply(view->document, request->change.data, &request->changing, error);
    if (document == NULL)
      return FALSE;
    if (request->change.kind == SB_CHANGE_EDIT && document->problem != view->document->problem &&
        view->document->answers[document->style] != NULL &&
        document->answers[document->style] == NULL)
      request->changing.undoable = _("The problem has changed, so your answers were cleared.");
    sb_document_unref(view->document);
    view->document = document;
    view->mode = request->changing.mode;
  }
  return sb_view_compute(view, progress, error);
}

static Request *request_new(SbSession *self)
{
  Request *request = g_new0(Request, 1);
  request->view = sb_view_new_like(self->view);
  request->changing = (SbChanging){.reading.notes = g_ptr_array_new_with_free_func(g_free),
                                   .reading.account = sb_account_new(),
                                   .cursor = sb_session_focus(self),
                                   .mode = self->view->mode,
                                   .position = sb_playback_position(self->playback)};
  return request;
}

static SbStake stake_of(const SbChange *change)
{
  return change->kind >= SB_CHANGE_REPLACE ? SB_STAKE_NOTHING : SB_STAKE_WORK;
}

static void send(SbSession *self, Request *request, SbStake stake)
{
  self->running_stake = stake;
  sb_job_start(self->job, work, request, request_free);
}

static void note_excursion(SbSession *self, const Request *request)
{
  const SbDocument *next = request->view->document;
  if (request->change.is_excursion) {
    gboolean leaves_exercise =
        self->view->mode == SB_MODE_PRACTISE || sb_document_is_begun(self->view->document);
    if (self->interrupted == NULL && leaves_exercise)
      self->interrupted = sb_document_ref(self->view->document);
  } else if (next->work != self->view->document->work || sb_document_is_begun(next)) {
    g_clear_pointer(&self->interrupted, sb_document_unref);
  }
}

const SbDocument *sb_session_interrupted(SbSession *self)
{
  return self->interrupted;
}

static void record(SbSession *self, const Request *request)
{
  const SbDocument *document = request->view->document;
  SbChangeKind kind = request->change.kind;
  gint64 now = g_get_monotonic_time();
  if (request->history_steps != 0) {
    sb_history_move(self->history, request->history_steps);
  } else if (kind == SB_CHANGE_RESTORE) {
    sb_history_free(self->history);
    self->history = sb_history_new(document, SB_HISTORY_BUDGET);
  } else if (document != self->view->document) {
    gboolean still_typing = kind == SB_CHANGE_TYPING && self->last_change == kind &&
                            now - self->last_change_time < TYPING_PAUSE;
    if (kind == SB_CHANGE_SEQUEL || (still_typing && sb_session_can_undo(self)))
      sb_history_replace(self->history, document);
    else
      sb_history_push(self->history, document);
  }
  if (g_hash_table_size(self->left_at) >= MAX_PLACES_LEFT)
    g_hash_table_remove_all(self->left_at);
  g_hash_table_insert(self->left_at, GUINT_TO_POINTER(self->view->document->revision),
                      g_memdup2(&sb_session_interaction(self)->focus, sizeof(SbTarget)));
  self->last_change = kind;
  self->last_change_time = now;
}

/* A change of looks keeps the step, and whoever was at the result stays there. */
static guint64 position_in(SbSession *self, const Request *request)
{
  const SbSolution *before = self->view->solution;
  const SbSolution *after = request->view->solution;
  if (after != NULL && request->changing.play_from != 0)
    return MIN(request->changing.play_from - 1, sb_trace_last_position(after->trace));
  if (before == NULL || after == NULL || request->change.kind != SB_CHANGE_EDIT)
    return 0;
  if (sb_playback_is_at_end(self->playback))
    return sb_trace_last_position(after->trace);
  gboolean same_run = before->problem == after->problem &&
                      sb_trace_length(before->trace) == sb_trace_length(after->trace);
  return same_run ? sb_playback_position(self->playback) : 0;
}

static const SbTarget *place_left(SbSession *self, const SbView *view)
{
  return g_hash_table_lookup(self->left_at, GUINT_TO_POINTER(view->document->revision));
}

static const SbField *field_in(SbSession *self, const Request *request)
{
  const SbMarking *marking = request->view->marking;
  const SbTarget *target =
      request->history_steps != 0 ? place_left(self, request->view) : &request->changing.cursor;
  const SbField *field = target != NULL ? sb_marking_field(marking, *target) : NULL;
  if (marking->style == SB_STYLE_GUIDED || field == NULL)
    return sb_marking_start(marking);
  if (request->changing.moves_on)
    return sb_marking_next_stop(marking, field, 1);
  return field->is_offered ? field : sb_marking_start(marking);
}

static SbTarget focus_in(SbSession *self, const Request *request)
{
  const SbView *view = request->view;
  if (view->marking != NULL && view->marking->fields->len > 0) {
    const SbField *field = field_in(self, request);
    return field != NULL ? field->at : SB_NO_TARGET;
  }
  if (view->fault != NULL)
    return sb_target_from_keyed(view, sb_target_to_keyed(view, view->fault_at));
  if (view->mode != self->view->mode) {
    /* Whoever turns to Edit to mend a fault starts at that fault. */
    gboolean goes_to_mend = self->view->fault != NULL && view->document == self->view->document &&
                            view->mode == SB_MODE_EDIT;
    return goes_to_mend ? sb_session_focus(self) : SB_NO_TARGET;
  }
  if (request->history_steps == 0)
    return sb_target_from_keyed(view, sb_target_to_keyed(view, request->changing.cursor));
  const SbTarget *left = place_left(self, view);
  return left != NULL && left->ask == 0
             ? sb_target_from_keyed(view, sb_target_to_keyed(view, *left))
             : SB_NO_TARGET;
}

static void announce(SbSession *self, guint signal)
{
  SbMoment moment = sb_session_moment(self);
  sb_cursor_describe(self->cursor, &moment);
  g_signal_emit(self, signals[signal], 0);
}

static void show_trace(SbSession *self, guint64 position)
{
  const SbSolution *solution = self->view->solution;
  sb_playback_set_trace(self->playback, solution != NULL ? solution->trace : NULL, position);
}

/* Step and focus are worked out while both views are there, since they carry over from the old. */
static void swap_view(SbSession *self, Request *request)
{
  sb_cursor_conceal(self->cursor);
  guint64 position = position_in(self, request);
  const SbMarking *marking = request->view->marking;
  const SbField *field =
      marking != NULL && marking->fields->len > 0 ? field_in(self, request) : NULL;
  request->view->seen_as.is_projected = sb_session_interaction(self)->is_projected;
  request->view->seen_as.focus = field != NULL ? field->at : SB_NO_TARGET;
  sb_view_seek(request->view, position);
  g_signal_emit(self, signals[CHANGING], 0, request->view);
  sb_cursor_place(self->cursor, focus_in(self, request));
  SbView *before = self->view;
  self->view = g_steal_pointer(&request->view);
  show_trace(self, position);
  sb_view_free(before);
}

static void report(SbSession *self, const Request *request)
{
  const SbReading *reading = &request->changing.reading;
  g_autofree char *remarks = sb_reading_remarks(reading);
  if (request->change.kind == SB_CHANGE_TYPING)
    self->typing_note = g_steal_pointer(&remarks);
  else if (reading->account->sentence != NULL)
    g_signal_emit(self, signals[UNDOABLE], 0, remarks);
  else if (remarks[0] != '\0')
    sb_session_notice(self, remarks);
  if (request->changing.undoable != NULL)
    g_signal_emit(self, signals[UNDOABLE], 0, request->changing.undoable);
}

static void on_finished(SbSession *self, Request *request, const GError *error)
{
  g_autoptr(SbSession) held = g_object_ref(self);
  self->in_task = TRUE;

  if (error == NULL) {
    record(self, request);
    note_excursion(self, request);
    if (request->view->document->problem != self->view->document->problem)
      g_ptr_array_set_size(self->refusals, 0);
    swap_view(self, request);
  }

  if (request->change.field != NULL)
    note_refusal(self, &request->change, error);
  const SbAccount *account = request->changing.reading.account;
  if (error != NULL && account->rivals->len > 0 && request->change.field == NULL)
    g_signal_emit(self, signals[DOUBTFUL], 0, account);
  else if (request->change.done != NULL)
    request->change.done(request->change.owner, request->change.data, error);
  else if (error != NULL && request->change.field == NULL)
    sb_session_notice(self, error->message);
  g_clear_pointer(&self->typing_note, g_free);
  if (error == NULL)
    report(self, request);
  announce(self, CHANGED);
  if (error == NULL && request->changing.play_from != 0)
    sb_playback_play_from(self->playback, request->changing.play_from);
  self->in_task = FALSE;
  run_waiting(self);
}

SbJob *sb_session_job(SbSession *self)
{
  return self->job;
}

void sb_session_abandon(SbSession *self)
{
  sb_job_cancel(self->job);
  sb_task_queue_drop(&self->waiting, SB_STAKE_SAVE);
}

void sb_session_cancel(SbSession *self)
{
  sb_job_cancel(self->job);
  sb_task_queue_drop(&self->waiting, SB_STAKE_WORK);
  announce(self, CHANGED);
  run_waiting(self);
}

static void start_change(SbSession *self, gpointer data)
{
  SbChange *change = data;
  Request *request = request_new(self);
  request->change = *change;
  change->free_data = NULL;
  if (change->kind > SB_CHANGE_SEQUEL) {
    g_clear_pointer(&request->view->folds, g_hash_table_unref);
    request->changing.cursor = SB_NO_TARGET;
  }
  send(self, request, stake_of(change));
}

static void change_free(gpointer data)
{
  change_clear(data);
  g_free(data);
}

void sb_session_change(SbSession *self, SbChange change)
{
  enqueue(self, start_change,
          (SbQueuedTask){.data = g_memdup2(&change, sizeof change),
                         change_free,
                         stake_of(&change),
                         change.subject});
}

static SbDocument *load_stand_in(const SbDocument *before, gpointer example, SbChanging *changing,
                                 GError **error G_GNUC_UNUSED)
{
  changing->mode = SB_MODE_PRACTISE;
  changing->undoable = _("That problem cannot be practised, so an example has taken its place.");
  SbDocument *document =
      sb_document_from_example(before->problem->topic, example, &before->options);
  document->style = before->style;
  return document;
}

static void start_mode(SbSession *self, gpointer data)
{
  /* The change before this may have brought the mode, and whoever saw that was still waiting. */
  if (self->view->mode == GPOINTER_TO_UINT(data)) {
    announce(self, CHANGED);
    return;
  }
  Request *request = request_new(self);
  request->view->mode = GPOINTER_TO_UINT(data);

  const SbPractice *practice = sb_session_topic(self)->practice;
  const SbExample *example =
      practice->stand_in != NULL
          ? practice->stand_in(self->view->document->problem, &self->view->document->options)
          : NULL;
  if (example != NULL && request->view->mode == SB_MODE_PRACTISE)
    request->change = (SbChange){SB_CHANGE_REPLACE, load_stand_in, (gpointer)example};
  send(self, request, SB_STAKE_NOTHING);
}

void sb_session_set_mode(SbSession *self, SbMode mode)
{
  enqueue(self, start_mode,
          (SbQueuedTask){.data = GUINT_TO_POINTER(mode), .subject = (gconstpointer)start_mode});
}

static void start_from_history(SbSession *self, gpointer data)
{
  const SbDocument *document = sb_history_peek(self->history, GPOINTER_TO_INT(data));
  if (document == NULL)
    return;
  Request *request = request_new(self);
  request->history_steps = GPOINTER_TO_INT(data);
  sb_document_unref(request->view->document);
  request->view->document = sb_document_keep_slips(document, self->view->document);
  send(self, request, SB_STAKE_WORK);
}

void sb_session_undo(SbSession *self)
{
  sb_session_when_ready(self, start_from_history, GINT_TO_POINTER(-1), NULL);
}

void sb_session_redo(SbSession *self)
{
  sb_session_when_ready(self, start_from_history, GINT_TO_POINTER(1), NULL);
}

gboolean sb_session_can_undo(SbSession *self)
{
  return sb_history_peek(self->history, -1) != NULL;
}

gboolean sb_session_can_redo(SbSession *self)
{
  return sb_history_peek(self->history, 1) != NULL;
}

static void add_fold(gpointer key, gpointer value G_GNUC_UNUSED, gpointer folds)
{
  g_hash_table_add(folds, key);
}

gboolean sb_session_can_fold(SbSession *self)
{
  return self->view->mode != SB_MODE_PRACTISE && sb_session_focus(self).part == SB_PART_NODE &&
         self->view->layout->shape->n_children[sb_session_focus(self).id] > 0;
}

static void start_fold(SbSession *self, gpointer data G_GNUC_UNUSED)
{
  if (!sb_session_can_fold(self))
    return;
  const SbShape *shape = self->view->layout->shape;
  Request *request = request_new(self);
  g_autoptr(GHashTable) before = g_steal_pointer(&request->view->folds);
  GHashTable *folds = request->view->folds = g_hash_table_new(NULL, NULL);
  if (before != NULL)
    g_hash_table_foreach(before, add_fold, folds);
  gpointer key = GUINT_TO_POINTER(shape->key[sb_session_focus(self).id]);
  if (!g_hash_table_remove(folds, key))
    g_hash_table_add(folds, key);
  send(self, request, SB_STAKE_NOTHING);
}

void sb_session_toggle_fold(SbSession *self)
{
  enqueue(self, start_fold, (SbQueuedTask){0});
}

SbPlayback *sb_session_playback(SbSession *self)
{
  g_return_val_if_fail(SB_IS_SESSION(self), NULL);
  return self->playback;
}

SbCursor *sb_session_cursor(SbSession *self)
{
  g_return_val_if_fail(SB_IS_SESSION(self), NULL);
  return self->cursor;
}

const SbInteraction *sb_session_interaction(SbSession *self)
{
  return sb_cursor_interaction(sb_session_cursor(self));
}

SbTarget sb_session_focus(SbSession *self)
{
  return sb_session_interaction(self)->focus;
}

static void on_sought(SbSession *self)
{
  sb_view_seek(self->view, sb_playback_position(self->playback));
  /* The words are about the focus, so it must go for those of the new step to show. */
  gboolean watches = self->view->mode == SB_MODE_WATCH;
  sb_cursor_place(self->cursor, watches ? SB_NO_TARGET : sb_session_focus(self));
  announce(self, MOVED);
}

static void on_cursor_moved(SbSession *self)
{
  /* A projector opens less of some trees, and an exercise shows the part that the cursor is in. */
  const SbInteraction *now = sb_session_interaction(self);
  SbInteraction *seen_as = &self->view->seen_as;
  if (seen_as->is_projected != now->is_projected || self->view->marking != NULL) {
    seen_as->is_projected = now->is_projected;
    seen_as->focus = now->focus;
    sb_view_seek(self->view, sb_playback_position(self->playback));
  }
  announce(self, MOVED);
}

static void take_steps(SbSession *self, gpointer data)
{
  gint64 position = (gint64)sb_playback_position(self->playback) + GPOINTER_TO_INT(data);
  sb_playback_seek(sb_session_playback(self), (guint64)MAX(position, 0));
}

void sb_session_step(SbSession *self, gint steps)
{
  enqueue(self, take_steps, (SbQueuedTask){.data = GINT_TO_POINTER(steps)});
}

static void select_by_key(SbSession *self, gpointer data)
{
  const SbTarget *keyed = data;
  sb_cursor_set_focus(sb_session_cursor(self), sb_target_from_keyed(self->view, *keyed));
}

void sb_session_select(SbSession *self, SbTarget target)
{
  target = sb_target_to_keyed(self->view, target);
  enqueue(self, select_by_key, (SbQueuedTask){.data = g_memdup2(&target, sizeof target), g_free});
}

void sb_session_set_survey(SbSession *self, GBytes *survey)
{
  g_bytes_unref(self->view->survey);
  self->view->survey = survey != NULL ? g_bytes_ref(survey) : NULL;
  g_signal_emit(self, signals[SURVEYED], 0);
  announce(self, MOVED);
}

void sb_session_notice(SbSession *self, const char *sentence)
{
  g_signal_emit(self, signals[NOTICE], 0, sentence);
}

const SbTopic *sb_session_topic(SbSession *self)
{
  return self->view->document->problem->topic;
}

const SbView *sb_session_view(SbSession *self)
{
  return self->view;
}

const SbDocument *sb_session_document(SbSession *self)
{
  return self->view->document;
}

SbMoment sb_session_moment(SbSession *self)
{
  return sb_view_moment(self->view, sb_playback_position(self->playback));
}

const char *sb_session_typing_note(SbSession *self)
{
  return self->typing_note;
}

SbChangeKind sb_session_last_change(SbSession *self)
{
  return self->last_change;
}

SbSession *sb_session_new_on(const SbDocument *document, SbMode mode)
{
  SbSession *self = g_object_new(SB_TYPE_SESSION, NULL);
  self->history = sb_history_new(document, SB_HISTORY_BUDGET);
  /* The document is small, and with it in place there is never a session without a view. */
  self->view = sb_view_new(document, mode);
  self->view->seen_as.on_screen = TRUE;
  sb_view_compute(self->view, NULL, NULL);
  show_trace(self, 0);
  return self;
}

SbSession *sb_session_new(const SbTopic *topic, SbMode mode)
{
  SbOptions options = sb_exercise_usual_options(topic, SB_NEWEST_GENERATOR);
  g_autoptr(SbDocument) example =
      sb_document_from_example(topic, sb_topic_opening(topic), &options);
  return sb_session_new_on(example, mode);
}

static void sb_session_finalize(GObject *object)
{
  SbSession *self = SB_SESSION(object);
  g_object_unref(self->job);
  sb_task_queue_drop(&self->waiting, SB_STAKE_SAVE);
  g_ptr_array_unref(self->refusals);
  sb_history_free(self->history);
  g_clear_pointer(&self->interrupted, sb_document_unref);
  sb_playback_set_trace(self->playback, NULL, 0);
  g_object_unref(self->playback);
  g_object_unref(self->cursor);
  sb_view_free(self->view);
  g_hash_table_unref(self->left_at);
  g_free(self->typing_note);
  G_OBJECT_CLASS(sb_session_parent_class)->finalize(object);
}

static void sb_session_class_init(SbSessionClass *class)
{
  G_OBJECT_CLASS(class)->finalize = sb_session_finalize;
  signals[CHANGING] = sb_signal_new(SB_TYPE_SESSION, "changing", G_TYPE_POINTER);
  signals[CHANGED] = sb_signal_new(SB_TYPE_SESSION, "changed", G_TYPE_NONE);
  signals[MOVED] = sb_signal_new(SB_TYPE_SESSION, "moved", G_TYPE_NONE);
  signals[SURVEYED] = sb_signal_new(SB_TYPE_SESSION, "surveyed", G_TYPE_NONE);
  signals[NOTICE] = sb_signal_new(SB_TYPE_SESSION, "notice", G_TYPE_STRING);
  signals[UNDOABLE] = sb_signal_new(SB_TYPE_SESSION, "undoable", G_TYPE_STRING);
  signals[DOUBTFUL] = sb_signal_new(SB_TYPE_SESSION, "doubtful", G_TYPE_POINTER);
  signals[COLLECT] = sb_signal_new(SB_TYPE_SESSION, "collect", G_TYPE_POINTER);
}

static void sb_session_init(SbSession *self)
{
  self->job = sb_job_new();
  self->playback = g_object_new(SB_TYPE_PLAYBACK, NULL);
  self->cursor = g_object_new(SB_TYPE_CURSOR, NULL);
  self->refusals = g_ptr_array_new_with_free_func(refusal_free);
  self->left_at = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  SB_LISTEN(self->job, "finished", on_finished, self);
  SB_LISTEN(self->playback, "sought", on_sought, self);
  SB_LISTEN(self->cursor, "moved", on_cursor_moved, self);
}
