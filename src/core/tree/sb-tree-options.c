#include "sb-tree-options.h"

#include "sb-i18n.h"

static const SbChoice algorithms[] = {
    {"alphabeta", N_("Alpha-Beta")}, {"minimax", N_("Minimax")}, {0}};
static const SbChoice roots[] = {{"max", N_("Max")}, {"min", N_("Min")}, {0}};
static const SbChoice cuts[] = {{"equal", N_("α ≥ β")}, {"strict", N_("α > β (strict)")}, {0}};
static const SbChoice directions[] = {
    {"ltr", N_("Left to right")}, {"rtl", N_("Right to left")}, {0}};
static const SbChoice returns[] = {{"soft", N_("Best child value (soft)")},
                                   {"own-bound", N_("Its own α or β")},
                                   {"hard", N_("Value within the window (hard)")},
                                   {0}};
static const SbChoice bounds[] = {
    {"marked", N_("As ≤3 or ≥7")}, {"bare", N_("As bare numbers")}, {0}};
static const SbChoice windows[] = {
    {"edges", N_("On the edges")}, {"nodes", N_("At the nodes")}, {0}};
static const SbChoice shapes[] = {{"max-square", N_("Max □, Min ○")},
                                  {"max-circle", N_("Max ○, Min □")},
                                  {"triangles", N_("Max △, Min ▽")},
                                  {0}};

static gboolean prunes(const SbOptions *options)
{
  return options->values[SB_TREE_ALGORITHM] == SB_ALGORITHM_ALPHA_BETA;
}

const SbOption sb_tree_options[] = {
    [SB_TREE_ALGORITHM] = {"algorithm", N_("Algorithm"), .group = SB_GROUP_METHOD,
                           .choices = algorithms},
    [SB_TREE_ROOT] = {"root", N_("Player at the root"), .group = SB_GROUP_METHOD, .choices = roots},
    [SB_TREE_DEPTH] = {"depth", N_("Depth limit"), SB_OPTION_NUMBER, SB_GROUP_METHOD,
                       .fallback = -1, .max = SB_TREE_MAX_DEPTH},
    [SB_TREE_CUT] = {"cut", N_("Cut when"), .group = SB_GROUP_CONVENTION, .choices = cuts,
                     .applies = prunes},
    [SB_TREE_DIRECTION] = {"direction", N_("Direction"), .group = SB_GROUP_CONVENTION,
                           .choices = directions},
    [SB_TREE_VALUES] = {"values", N_("A node returns"), .group = SB_GROUP_CONVENTION,
                        .choices = returns, .applies = prunes},
    [SB_TREE_BOUNDS] = {"bounds", N_("Bounds are shown"), .group = SB_GROUP_CONVENTION,
                        .choices = bounds, .applies = prunes},
    [SB_TREE_WINDOWS] = {"windows", N_("α and β are written"), .group = SB_GROUP_CONVENTION,
                         .choices = windows, .applies = prunes},
    [SB_TREE_SHAPES] = {"shapes", N_("Shapes"), .group = SB_GROUP_CONVENTION, .choices = shapes},
    [SB_TREE_STRATEGY] = {"strategy", N_("Show Max’s optimal strategy"), SB_OPTION_FLAG,
                          SB_GROUP_RESULT},
    [SB_TREE_N_OPTIONS] = {0},
};

const SbPreset sb_tree_presets[] = {
    {"standard", N_("Standard"), ""},
    {"russell-norvig", N_("Russell & Norvig"), "shapes=triangles windows=nodes"},
    {"cs188", N_("Berkeley CS188"), "shapes=triangles windows=nodes cut=strict"},
    {0},
};

SbTreeRules sb_tree_rules(const SbOptions *options)
{
  const gint32 *values = options->values;
  return (SbTreeRules){
      .prunes = prunes(options),
      .root = values[SB_TREE_ROOT],
      .depth_limit = values[SB_TREE_DEPTH] < 0 ? G_MAXUINT32 : (guint32)values[SB_TREE_DEPTH],
      .strict = values[SB_TREE_CUT] != 0,
      .right_to_left = values[SB_TREE_DIRECTION] != 0,
      .returns = prunes(options) ? values[SB_TREE_VALUES] : SB_RETURN_SOFT,
      .marks_bounds = values[SB_TREE_BOUNDS] == 0,
      .windows_at_nodes = values[SB_TREE_WINDOWS] != 0,
      .shapes = values[SB_TREE_SHAPES],
      .shows_strategy = values[SB_TREE_STRATEGY] != 0,
  };
}
