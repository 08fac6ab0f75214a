translations = i18n.gettext('spielbaum',
  args: ['--from-code=UTF-8', '--keyword=_', '--keyword=N_', '--keyword=sb_ngettext:1,2',
         '--add-comments=Translators', '--no-location', '--no-wrap'],
)
catalogues = translations[0]
