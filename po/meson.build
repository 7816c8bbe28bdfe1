# Read here so that Meson notices a new language.
import('fs').read('LINGUAS')

catalogues = i18n.gettext(meson.project_name(), preset: 'glib', data_dirs: '../data')[0]

# Whatever has this is built after the catalogues, and so finds them without being installed.
catalogues_dep = declare_dependency(sources: catalogues)
