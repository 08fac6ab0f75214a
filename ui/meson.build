resources = gnome.compile_resources('sb-resources', 'spielbaum.gresource.xml',
  source_dir: ['.', '../data/icons'],
  c_name: 'sb',
)
