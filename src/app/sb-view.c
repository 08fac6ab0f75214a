#include "sb-view.h"

static const char *const mode_names[SB_N_MODES] = {"edit", "watch"};

const char *sb_mode_name(SbMode mode)
{
  return mode_names[mode];
}

SbMode sb_mode_from_name(const char *name)
{
  for (SbMode mode = 0; mode < SB_N_MODES; mode++) {
    if (g_strcmp0(name, mode_names[mode]) == 0)
      return mode;
  }
  return SB_MODE_WATCH;
}

SbView *sb_view_new(const SbDocument *document, SbMode mode)
{
  SbView *view = g_new0(SbView, 1);
  view->document = sb_document_ref(document);
  view->mode = mode;
  return view;
}

SbView *sb_view_new_like(const SbView *before)
{
  SbView *view = sb_view_new(before->document, before->mode);
  if (before->folds != NULL)
    view->folds = g_hash_table_ref(before->folds);
  return view;
}

void sb_view_free(SbView *view)
{
  sb_document_unref(view->document);
  g_clear_pointer(&view->folds, g_hash_table_unref);
  g_clear_pointer(&view->solution, sb_solution_unref);
  g_clear_error(&view->fault);
  g_clear_pointer(&view->layout, sb_tree_layout_free);
  g_free(view);
}

gboolean sb_view_compute(SbView *view, SbProgress *progress, GError **error)
{
  const SbDocument *document = view->document;
  sb_progress_stage(progress, 0.4, 0.7);
  if (view->mode == SB_MODE_WATCH)
    view->solution =
        sb_solve(document->problem, &document->options, SB_TRACE_BUDGET, progress, &view->fault);
  if (!sb_progress_report(progress, 1, error))
    return FALSE;

  sb_progress_stage(progress, 0.7, 1);
  SbMoment moment = sb_view_moment(view, 0);
  SbScene scene = sb_moment_scene(&moment);
  view->layout = sb_tree_layout_new(&scene, view->folds, progress, error);
  return view->layout != NULL;
}

SbMoment sb_view_moment(const SbView *view, guint64 position)
{
  if (view->solution != NULL)
    return sb_solution_at(view->solution, sb_trace_step_at(view->solution->trace, position));
  return (SbMoment){.problem = view->document->problem, .options = &view->document->options};
}
