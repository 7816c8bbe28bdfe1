without_gl = {'GDK_DISABLE': 'gl,vulkan'}

# Each program, and the environments that it is run in.
foreach subject, variants : {
  'backdrop': {'': {}, '-without-gl': without_gl, '-high-contrast': {'ADW_DEBUG_HIGH_CONTRAST': '1'}},
  'dissolve': {'': {}},
  'grid': {'': without_gl},
  'island-view': {'': {}, '-without-gl': without_gl},
  'still': {'': without_gl},
}
  program = executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: ui_dep)
  foreach suffix, variables : variants
    test(
      subject + suffix,
      with_display,
      args: program,
      suite: 'gl',
      protocol: 'tap',
      env: display_env + variables,
      timeout: 120,
    )
  endforeach
endforeach
