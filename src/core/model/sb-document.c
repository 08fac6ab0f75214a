#include "sb-document.h"

#include <string.h>

SbDocument *sb_document_new(SbProblem *problem)
{
  static gint count;
  SbDocument *document = g_atomic_rc_box_new0(SbDocument);
  document->problem = problem;
  document->options = sb_options_default(problem->topic->options);
  document->work = document->effort = document->revision = (guint)g_atomic_int_add(&count, 1) + 1;
  return document;
}

SbDocument *sb_document_copy(const SbDocument *document)
{
  SbDocument *copy = sb_document_with_problem(document, sb_problem_ref(document->problem));
  copy->origin = g_memdup2(document->origin, sizeof(SbOrigin));
  copy->checked = document->checked;
  copy->effort = document->effort;
  if (document->slips != NULL)
    copy->slips = g_array_ref(document->slips);
  for (SbStyle style = 0; style < SB_N_STYLES; style++) {
    if (document->answers[style] != NULL)
      copy->answers[style] = g_array_ref(document->answers[style]);
  }
  return copy;
}

SbDocument *sb_document_with_answers(const SbDocument *document, SbAnswers *answers)
{
  SbDocument *copy = sb_document_copy(document);
  g_clear_pointer(&copy->answers[copy->style], g_array_unref);
  copy->answers[copy->style] = answers;
  copy->checked = copy->checked && copy->style != SB_STYLE_EXAM;
  copy->effort = copy->revision;
  return copy;
}

SbDocument *sb_document_with_slip(const SbDocument *document, SbTarget at, SbValue value)
{
  SbDocument *copy = sb_document_copy(document);
  g_clear_pointer(&copy->slips, g_array_unref);
  copy->slips = sb_answers_with(document->slips, at, value);
  copy->effort = copy->revision;
  return copy;
}

SbDocument *sb_document_keep_slips(const SbDocument *other, const SbDocument *present)
{
  SbDocument *kept = sb_document_ref(other);
  if (other->problem != present->problem || !sb_options_equal(&other->options, &present->options))
    return kept;

  for (guint i = 0; present->slips != NULL && i < present->slips->len; i++) {
    SbEntry slip = g_array_index(present->slips, SbEntry, i);
    if (sb_answers_get(kept->slips, slip.at).kind != SB_VALUE_NONE)
      continue;
    g_autoptr(SbDocument) before = kept;
    kept = sb_document_with_slip(before, slip.at, slip.value);
  }
  return kept;
}

void sb_document_clear_answers(SbDocument *document, SbStyle style)
{
  g_clear_pointer(&document->answers[style], g_array_unref);
  if (style == SB_STYLE_EXAM)
    document->checked = FALSE;
  else
    g_clear_pointer(&document->slips, g_array_unref);
}

SbDocument *sb_document_with_problem(const SbDocument *document, SbProblem *problem)
{
  if (problem == NULL)
    return NULL;
  SbDocument *copy = sb_document_new(problem);
  copy->options = document->options;
  copy->title = g_strdup(document->title);
  copy->work = document->work;
  copy->style = document->style;
  copy->is_sealed = document->is_sealed;
  memcpy(copy->points, document->points, sizeof copy->points);
  return copy;
}

SbDocument *sb_document_after_edit(const SbDocument *document, SbProblem *problem)
{
  if (problem == NULL)
    return NULL;
  g_autofree char *before = sb_problem_to_text(document->problem);
  g_autofree char *after = sb_problem_to_text(problem);
  if (!g_str_equal(before, after))
    return sb_document_with_problem(document, problem);
  sb_problem_unref(problem);
  return sb_document_ref(document);
}

SbDocument *sb_document_ref(const SbDocument *document)
{
  return g_atomic_rc_box_acquire((SbDocument *)document);
}

static void clear(gpointer data)
{
  SbDocument *document = data;
  sb_problem_unref(document->problem);
  g_free(document->title);
  g_free(document->origin);
  g_clear_pointer(&document->slips, g_array_unref);
  for (SbStyle style = 0; style < SB_N_STYLES; style++)
    g_clear_pointer(&document->answers[style], g_array_unref);
}

void sb_document_unref(SbDocument *document)
{
  g_atomic_rc_box_release_full(document, clear);
}

void sb_document_follow_account(SbDocument *document, const SbAccount *account)
{
  if (account != NULL)
    sb_options_set_all(&document->options, account->settings->str, NULL);
}

SbDocument *sb_document_from_example(const SbTopic *topic, const SbExample *example,
                                     const SbOptions *options)
{
  g_autoptr(GError) error = NULL;
  SbProblem *problem =
      sb_problem_read(topic, example->text, &(SbReading){.is_stored = TRUE}, &error);
  if (problem == NULL)
    g_error("The example “%s” is faulty: %s", example->title, error->message);

  SbDocument *document = sb_document_new(problem);
  if (options != NULL)
    document->options = sb_options_for_other_problem(options);
  if (!sb_options_set_all(&document->options, example->settings, &error))
    g_error("The example “%s” is faulty: %s", example->title, error->message);
  return document;
}
