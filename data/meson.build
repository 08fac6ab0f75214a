schemas = gnome.compile_schemas(depend_files: app_id + '.gschema.xml', build_by_default: true)
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
install_data('icons' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
