study_lib = static_library('sb-study',
  'sb-document.c',
  'sb-explanation.c',
  'sb-history.c',
  'sb-options.c',
  'sb-run.c',
  'sb-shape.c',
  'sb-topic.c',
  'sb-trace.c',
  dependencies: base_dep,
)
study_dep = declare_dependency(link_with: study_lib, include_directories: '.', dependencies: base_dep)
