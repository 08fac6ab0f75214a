support = declare_dependency(
  link_with: static_library('sb-test', 'support/sb-stage.c', 'support/sb-test-exam.c', 'support/sb-test.c', 'support/sb-transcript.c', dependencies: [core_dep, draw_dep.partial_dependency(includes: true, compile_args: true)]),
  include_directories: 'support',
  dependencies: core_dep,
)

test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  # The desktop's modules have no part in a test, and GIO leaks some of them.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'SB_CLI': cli.full_path(),
  'SB_APP': app.full_path(),
}

plain_tests = {
  'app/test-session': app_dep,
  'cli/test-cli': core_dep,
  'core/base/test-base': core_dep,
  'core/base/test-save': core_dep,
  'core/exam/test-exams': core_dep,
  'core/exam/test-hand-ins': core_dep,
  'core/practice/test-codes': core_dep,
  'core/practice/test-documents': core_dep,
  'core/practice/test-marking': core_dep,
  'core/practice/test-points': core_dep,
  'core/practice/test-record': core_dep,
  'core/practice/test-reposing': core_dep,
  'core/practice/test-values': core_dep,
  'core/practice/test-variants': core_dep,
  'core/topics/test-arrays': core_dep,
  'core/topics/test-backtrack': core_dep,
  'core/topics/test-connect4': core_dep,
  'core/topics/test-forms': core_dep,
  'core/topics/test-games': core_dep,
  'core/topics/test-intake': core_dep,
  'kernels/test-lanes': core_dep,
  'core/topics/test-matrix': core_dep,
  'core/topics/test-sorts': core_dep,
  'core/topics/tree/test-edit': core_dep,
  'core/topics/tree/test-efg': core_dep,
  'core/topics/tree/test-generator': core_dep,
  'core/topics/tree/test-kinds': core_dep,
  'core/topics/tree/test-notation': core_dep,
  'core/topics/tree/test-search': core_dep,
  'draw/test-golden': export_dep,
  'draw/test-layout': export_dep,
  'draw/test-lessons': export_dep,
  'draw/test-motion': export_dep,
  'draw/test-painting': export_dep,
  'draw/test-topics': export_dep,
  'export/test-exam-exports': export_dep,
  'export/test-export': export_dep,
}
if is_windows
  plain_tests += {'core/platform/test-windows-process': core_dep}
else
  plain_tests += {'core/base/test-posix-save': core_dep}
endif
foreach path, dependency : plain_tests
  name = path.split('/')[-1]
  test(name, executable(name, path + '.c', dependencies: [support, dependency]),
    suite: path.split('/')[0],
    depends: [cli, catalogues],
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

fuzzing = static_library('sb-fuzz', 'fuzz/sb-fuzz.c', dependencies: [support, export_dep])
test('test-corpus',
  executable('test-corpus', 'fuzz/test-corpus.c', link_with: fuzzing, dependencies: [support, export_dep]),
  suite: 'fuzz',
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)
if get_option('fuzzers')
  executable('fuzz-reader', 'fuzz/fuzz-reader.c',
    link_with: fuzzing,
    link_args: '-fsanitize=fuzzer',
    dependencies: [support, export_dep],
  )
endif

if is_windows
  subdir_done()
endif

with_display = find_program('gui/with-display')
gtk_x11 = dependency('gtk4-x11', required: false, include_type: 'system')
has_display = gtk_x11.found()
foreach tool : ['xvfb-run', 'xdotool', 'openbox', 'dbus-run-session']
  has_display = has_display and find_program(tool, required: get_option('gui_tests')).found()
endforeach

if has_display
  robot = static_library('sb-robot', 'gui/sb-robot.c', dependencies: [support, app_dep.partial_dependency(includes: true, compile_args: true), gtk_x11])
  foreach name : [
    'test-classroom', 'test-controls', 'test-exam-windows', 'test-files', 'test-haste', 'test-keeping', 'test-monkey', 'test-practice',
    'test-second-start', 'test-small-screen', 'test-topic-tabs', 'test-tree-tab',
  ]
    test(name, with_display,
      args: executable(name, 'gui' / name + '.c', link_with: robot, dependencies: [support, app_dep]),
      suite: 'gui',
      depends: [app, catalogues, schemas],
      # GTK does not free its own state at exit; the tests check that our objects finalize.
      env: test_env + {'ASAN_OPTIONS': 'detect_leaks=0'},
      protocol: 'tap',
      is_parallel: false,
      timeout: 600,
    )
  endforeach

  projector = executable('test-projector', 'gui/test-projector.c', link_with: robot, dependencies: [support, app_dep])
  foreach language : ['en', 'de']
    test('test-projector-' + language, with_display,
      args: projector,
      suite: 'gui',
      depends: [catalogues, schemas],
      env: test_env + {'ASAN_OPTIONS': 'detect_leaks=0', 'SB_SCREEN': '1024x768', 'SB_LANGUAGE': language},
      protocol: 'tap',
      is_parallel: false,
      timeout: 600,
    )
  endforeach
else
  warning('The window is not tested: that needs xvfb-run, xdotool, openbox and dbus-run-session.')
endif

bench = static_library('sb-bench', 'bench/sb-bench.c', dependencies: support)
foreach name : ['bench-tree', 'bench-games', 'bench-arrays', 'bench-motion', 'bench-queens', 'bench-sheet', 'bench-start']
  program = executable(name, 'bench' / name + '.c', link_with: bench, dependencies: [support, app_dep])
  if name != 'bench-start'
    benchmark(name, program, depends: catalogues, timeout: 600, verbose: true)
  elif has_display
    benchmark(name, with_display, args: program, depends: schemas, timeout: 600, verbose: true)
  endif
endforeach
if has_display
  benchmark('bench-window', with_display,
    args: executable('bench-window', 'bench/bench-window.c', link_with: [bench, robot], include_directories: 'gui', dependencies: [support, app_dep]),
    depends: [catalogues, schemas],
    timeout: 900,
    verbose: true,
  )
endif
