#include "sb-changes.h"

#include "sb-text.h"

#include <string.h>

typedef struct {
  guint index;
  gint32 value;
} Setting;

static SbDocument *with_options(const SbDocument *before, const SbOptions *options)
{
  if (sb_options_equal(options, &before->options))
    return sb_document_ref(before);
  SbDocument *after = sb_document_copy(before);
  after->options = *options;
  return after;
}

static SbDocument *set_option(const SbDocument *before, gpointer data,
                              SbChanging *changing G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
  const Setting *setting = data;
  SbOptions options = before->options;
  options.values[setting->index] = setting->value;
  return with_options(before, &options);
}

SbChange sb_change_option(guint index, gint32 value)
{
  return (SbChange){.apply = set_option,
                    .data = g_memdup2(&(Setting){index, value}, sizeof(Setting)),
                    .free_data = g_free};
}

static SbDocument *set_preset(const SbDocument *before, gpointer preset,
                              SbChanging *changing G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
  SbOptions options = before->options;
  sb_options_apply_preset(&options, preset);
  return with_options(before, &options);
}

SbChange sb_change_preset(const SbPreset *preset)
{
  return (SbChange){.apply = set_preset, .data = (gpointer)preset};
}

static SbDocument *load_example(const SbDocument *before, gpointer example,
                                SbChanging *changing G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
  return sb_document_from_example(before->problem->topic, example, &before->options);
}

SbChange sb_change_example(const SbExample *example)
{
  return (SbChange){.kind = SB_CHANGE_REPLACE, .apply = load_example, .data = (gpointer)example};
}

static SbDocument *apply_transform(const SbDocument *before, gpointer data, SbChanging *changing,
                                   GError **error)
{
  const SbTransform *transform = data;
  changing->cursor = SB_NO_TARGET;
  return sb_document_with_problem(before,
                                  transform->apply(before->problem, &before->options, error));
}

SbChange sb_change_transform(const SbTransform *transform)
{
  return (SbChange){.apply = apply_transform, .data = (gpointer)transform};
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

static SbDocument *read_text(const SbDocument *before, gpointer data, SbChanging *changing,
                             GError **error)
{
  g_autofree char *text = sb_text_decode(data, strlen(data), error);
  if (text == NULL)
    return NULL;
  return sb_document_with_problem(before,
                                  before->problem->topic->read(text, &changing->reading, error));
}

SbChange sb_change_text(const char *text, SbChangeKind kind)
{
  return (SbChange){.kind = kind, .apply = read_text, .data = g_strdup(text), .free_data = g_free};
}
