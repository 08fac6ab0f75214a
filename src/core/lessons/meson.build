lessons_lib = static_library('sb-lessons',
  'sb-array-lessons.c',
  'sb-backtracking-lessons.c',
  'sb-game-lessons.c',
  'sb-lesson.c',
  'sb-tree-lessons.c',
  dependencies: topic_deps,
)
lessons_dep = declare_dependency(link_with: lessons_lib, include_directories: '.', dependencies: topic_deps)
