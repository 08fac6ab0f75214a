#include "sb-changes.h"

#include "sb-commas.h"
#include "sb-document-file.h"
#include "sb-error.h"
#include "sb-i18n.h"
#include "sb-record.h"
#include "sb-reposing.h"
#include "sb-text.h"

#include <string.h>

typedef struct {
  guint index;
  gint32 value;
} Setting;

static SbDocument *with_options(const SbDocument *before, const SbOptions *options,
                                SbChanging *changing)
{
  gboolean dropped = FALSE;
  SbDocument *after =
      sb_document_with_options(before, options, &dropped, changing->reading.progress);
  if (dropped)
    changing->undoable = _("The questions have changed, so your answers were cleared.");
  return after;
}

static SbDocument *set_option(const SbDocument *before, gpointer data, SbChanging *changing,
                              GError **error G_GNUC_UNUSED)
{
  const Setting *setting = data;
  SbOptions options = before->options;
  sb_options_put(&options, setting->index, setting->value);
  return with_options(before, &options, changing);
}

SbChange sb_change_option(const SbTopic *topic, guint index, gint32 value)
{
  return (SbChange){.apply = set_option,
                    .subject = &topic->options[index],
                    .data = g_memdup2(&(Setting){index, value}, sizeof(Setting)),
                    .free_data = g_free};
}

static SbDocument *set_preset(const SbDocument *before, gpointer preset, SbChanging *changing,
                              GError **error G_GNUC_UNUSED)
{
  SbOptions options = before->options;
  sb_options_apply_preset(&options, preset);
  return with_options(before, &options, changing);
}

SbChange sb_change_preset(const SbPreset *preset)
{
  return (SbChange){.apply = set_preset, .data = (gpointer)preset};
}

static SbDocument *load_example(const SbDocument *before, gpointer example,
                                SbChanging *changing G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
  SbDocument *document =
      sb_document_from_example(before->problem->topic, example, &before->options);
  document->style = before->style;
  return document;
}

SbChange sb_change_example(const SbExample *example)
{
  return (SbChange){.kind = SB_CHANGE_REPLACE, .apply = load_example, .data = (gpointer)example};
}

static SbSpot spot_of(const SbDocument *document, const SbChanging *changing)
{
  return (SbSpot){document->problem,  &document->options, changing->mode,
                  changing->position, changing->cursor,   changing->reading.progress};
}

/* What is added to a run takes the place of its closing step, and is played from there. */
static void play_what_is_added(const SbDocument *before, SbChanging *changing)
{
  g_autoptr(SbView) view = sb_view_new(before, SB_MODE_WATCH);
  gboolean is_solved =
      sb_view_compute(view, changing->reading.progress, NULL) && view->solution != NULL;
  changing->mode = SB_MODE_WATCH;
  changing->play_from = is_solved ? sb_trace_last_position(view->solution->trace) : 0;
}

typedef struct {
  const SbTransform *transform;
  SbReceiver receiver;
  SbDocument *foreign;
} Transforming;

static SbDocument *apply_transform(const SbDocument *before, gpointer data, SbChanging *changing,
                                   GError **error)
{
  Transforming *transforming = data;
  const SbTransform *transform = transforming->transform;
  const char *refusal =
      transform->refuse != NULL ? transform->refuse(before->problem, &before->options) : NULL;
  if (refusal != NULL && refusal[0] == '\0')
    return sb_document_ref(before);
  if (refusal != NULL) {
    g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT, refusal);
    return NULL;
  }

  const SbTopic *topic = before->problem->topic;
  SbSpot spot = spot_of(before, changing);
  SbProblem *problem = transform->apply_at != NULL
                           ? transform->apply_at(&spot, error)
                           : transform->apply(before->problem, &before->options, error);
  changing->cursor = SB_NO_TARGET;
  if (problem != NULL && problem->topic != topic) {
    transforming->foreign = sb_document_new(problem);
    return sb_document_ref(before);
  }
  if (topic->editing != NULL && topic->editing->is_play)
    changing->mode = SB_MODE_EDIT;
  if (transform->extends_run)
    play_what_is_added(before, changing);
  SbDocument *after = sb_document_with_problem(before, problem);
  if (after != NULL && transform->adjust != NULL)
    transform->adjust(after->problem, &after->options);
  return after;
}

static void on_transformed(gpointer owner, gpointer data, const GError *error)
{
  const Transforming *transforming = data;
  if (transforming->foreign != NULL || error != NULL)
    transforming->receiver(owner, transforming->foreign, error);
}

static void transforming_free(gpointer data)
{
  g_clear_pointer(&((Transforming *)data)->foreign, sb_document_unref);
  g_free(data);
}

SbChange sb_change_transform(const SbTransform *transform, SbReceiver receiver, gpointer owner)
{
  return (SbChange){SB_CHANGE_EDIT,
                    apply_transform,
                    g_memdup2(&(Transforming){transform, receiver}, sizeof(Transforming)),
                    transforming_free,
                    on_transformed,
                    owner};
}

static SbGesture *gesture_copy(SbGesture gesture)
{
  gesture.text = g_strdup(gesture.text);
  return g_memdup2(&gesture, sizeof gesture);
}

static void gesture_free(gpointer gesture)
{
  g_free((char *)((SbGesture *)gesture)->text);
  g_free(gesture);
}

static SbDocument *apply_gesture(const SbDocument *before, gpointer data, SbChanging *changing,
                                 GError **error)
{
  SbGesture gesture = *(const SbGesture *)data;
  SbMoment moment = {before->problem, &before->options};
  SbInteraction interaction = {.tool = gesture.tool, .on_screen = TRUE};
  SbScene scene = sb_moment_scene(&moment, &interaction);
  if (gesture.at.part == SB_PART_NONE)
    gesture.at = changing->cursor;
  if (!sb_scene_has(&scene, gesture.at))
    return sb_document_ref(before);
  if (gesture.text != NULL)
    sb_commas_note_field(gesture.text, changing->reading.notes);
  return sb_document_after_edit(before, before->problem->topic->editing->edit(
                                            before->problem, &before->options, &gesture, error));
}

SbChange sb_change_gesture(const SbGesture *gesture, SbChangeKind kind)
{
  return (SbChange){kind, apply_gesture, gesture_copy(*gesture), gesture_free};
}

typedef struct {
  guint index;
  char text[];
} Assignment;

static Assignment *assignment_new(guint index, const char *text)
{
  Assignment *assignment = g_malloc(sizeof *assignment + strlen(text) + 1);
  assignment->index = index;
  g_stpcpy(assignment->text, text);
  return assignment;
}

static SbDocument *set_parameter(const SbDocument *before, gpointer data,
                                 SbChanging *changing G_GNUC_UNUSED, GError **error)
{
  const Assignment *assignment = data;
  g_autoptr(SbProblem) problem = sb_problem_with_parameter(
      before->problem, assignment->index, assignment->text, changing->reading.notes, error);
  if (problem == NULL)
    return NULL;
  g_autofree char *old_value = problem->topic->get_parameter(before->problem, assignment->index);
  g_autofree char *new_value = problem->topic->get_parameter(problem, assignment->index);
  if (g_strcmp0(old_value, new_value) == 0)
    return sb_document_ref(before);
  return sb_document_with_problem(before, g_steal_pointer(&problem));
}

SbChange sb_change_parameter(const SbTopic *topic, guint index, const char *text)
{
  Assignment *assignment = assignment_new(index, text);
  return (SbChange){SB_CHANGE_REWRITE,
                    set_parameter,
                    assignment,
                    g_free,
                    .field = topic->parameters[index].key,
                    .typed = assignment->text};
}

static SbDocument *set_dial(const SbDocument *before, gpointer data, SbChanging *changing,
                            GError **error)
{
  const Assignment *assignment = data;
  const SbDial *dial = &before->problem->topic->dials[assignment->index];
  SbSpot spot = spot_of(before, changing);
  SbProblem *problem = dial->set_at != NULL ? dial->set_at(&spot, assignment->text, error)
                                            : dial->set(before->problem, assignment->text, error);
  changing->cursor = SB_NO_TARGET;
  if (problem != NULL && dial->extends_run)
    play_what_is_added(before, changing);
  return sb_document_with_problem(before, problem);
}

SbChange sb_change_dial(const SbTopic *topic, guint index, const char *text)
{
  const SbDial *dial = &topic->dials[index];
  Assignment *assignment = assignment_new(index, text);
  SbChange change = {dial->set_at != NULL ? SB_CHANGE_EDIT : SB_CHANGE_REWRITE, set_dial,
                     assignment, g_free, .typed = assignment->text};
  /* What a dial only takes in has no other place than its field, and each value counts. */
  if (dial->get == NULL)
    change.field = dial->key;
  else
    change.subject = dial;
  return change;
}

static SbDocument *take_document(const SbDocument *before G_GNUC_UNUSED, gpointer document,
                                 SbChanging *changing G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
  return sb_document_ref(document);
}

SbChange sb_change_document(const SbDocument *document)
{
  return (SbChange){.kind = SB_CHANGE_REPLACE,
                    .apply = take_document,
                    .data = sb_document_ref(document),
                    .free_data = (GDestroyNotify)sb_document_unref};
}

static SbDocument *take_document_to_edit(const SbDocument *before, gpointer document,
                                         SbChanging *changing, GError **error)
{
  changing->mode = SB_MODE_EDIT;
  return take_document(before, document, changing, error);
}

SbChange sb_change_document_to_edit(const SbDocument *document)
{
  SbChange change = sb_change_document(document);
  change.apply = take_document_to_edit;
  return change;
}

static SbDocument *generate(const SbDocument *before, gpointer exercise, SbChanging *changing,
                            GError **error)
{
  SbDocument *document = sb_exercise_generate(exercise, changing->reading.progress, error);
  if (document != NULL)
    document->style = before->style;
  changing->mode = SB_MODE_PRACTISE;
  return document;
}

SbChange sb_change_exercise(const SbExercise *exercise)
{
  return (SbChange){SB_CHANGE_REPLACE, generate, g_memdup2(exercise, sizeof *exercise), g_free};
}

static SbDocument *generate_new(const SbDocument *before, gpointer data G_GNUC_UNUSED,
                                SbChanging *changing, GError **error)
{
  SbExercise exercise = {before->problem->topic, before->options, sb_exercise_fresh_seed(),
                         .generator = SB_NEWEST_GENERATOR};
  return generate(before, &exercise, changing, error);
}

SbChange sb_change_new_exercise(void)
{
  return (SbChange){SB_CHANGE_REPLACE, generate_new};
}

static SbDocument *generate_training(const SbDocument *before, gpointer weakness,
                                     SbChanging *changing, GError **error)
{
  SbExercise exercise = {before->problem->topic, sb_options_for_other_problem(&before->options),
                         sb_exercise_fresh_seed(), .generator = SB_NEWEST_GENERATOR};
  sb_record_train(&exercise.options, weakness);
  return generate(before, &exercise, changing, error);
}

SbChange sb_change_training(const SbAsk *weakness)
{
  return (SbChange){SB_CHANGE_REPLACE, generate_training, (gpointer)weakness};
}

static SbDocument *read_text(const SbDocument *before, gpointer data, SbChanging *changing,
                             GError **error)
{
  g_autofree char *text = sb_text_decode(data, strlen(data), error);
  if (text == NULL)
    return NULL;
  const SbTopic *topic = before->problem->topic;
  if (sb_document_is_saved_form(text))
    return sb_document_read(text, (const SbTopic *[]){topic, NULL}, topic, NULL, &changing->reading,
                            error);
  SbDocument *after =
      sb_document_with_problem(before, sb_problem_read(topic, text, &changing->reading, error));
  if (after != NULL)
    sb_document_follow_account(after, changing->reading.account);
  return after;
}

SbChange sb_change_text(const char *text, SbChangeKind kind)
{
  return (SbChange){.kind = kind, .apply = read_text, .data = g_strdup(text), .free_data = g_free};
}

SbChange sb_change_notation(const char *text)
{
  SbChange change = sb_change_text(text, SB_CHANGE_TYPING);
  change.field = SB_NOTATION_FIELD;
  change.typed = change.data;
  return change;
}

typedef struct {
  SbDocument *document;
  char *sentence;
} Read;

static void read_free(gpointer data)
{
  Read *read = data;
  sb_document_unref(read->document);
  g_free(read->sentence);
  g_free(read);
}

static SbDocument *take_read(const SbDocument *before G_GNUC_UNUSED, gpointer data,
                             SbChanging *changing, GError **error G_GNUC_UNUSED)
{
  const Read *read = data;
  if (read->sentence[0] != '\0')
    changing->undoable = read->sentence;
  return sb_document_ref(read->document);
}

SbChange sb_change_document_as_read(const SbDocument *document, const char *sentence)
{
  Read read = {sb_document_ref(document), g_strdup(sentence)};
  return (SbChange){SB_CHANGE_REPLACE, take_read, g_memdup2(&read, sizeof read), read_free};
}
