# Each layer is a library that is given only the layers below it, and only ui is given GTK.
subdir('core')
subdir('image')
subdir('io')
subdir('render')
subdir('audio')
subdir('cli')
subdir('ui')
