subdir('base')
subdir('study')
subdir('tree')
subdir('games')
subdir('arrays')
subdir('backtrack')

topic_deps = [tree_dep, games_dep, arrays_dep, backtrack_dep]
subdir('lessons')

core_lib = static_library('sb-core', 'sb-intake.c', 'sb-topics.c', dependencies: topic_deps)
core_dep = declare_dependency(link_with: core_lib, include_directories: '.',
  dependencies: [topic_deps, lessons_dep],
)
