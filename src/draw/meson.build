draw_lib = static_library('sb-draw',
  'sb-figure.c',
  'sb-palette.c',
  'sb-pen.c',
  'sb-tree-edges.c',
  'sb-tree-layout.c',
  'sb-tree-metrics.c',
  'sb-tree-nodes.c',
  'sb-tree-sample.c',
  'sb-tree-view.c',
  'sb-type.c',
  dependencies: [study_dep, pangocairo],
)
draw_dep = declare_dependency(
  link_with: draw_lib,
  include_directories: '.',
  dependencies: [study_dep, pangocairo],
)
