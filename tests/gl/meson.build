program = executable('test-backdrop', 'test-backdrop.c', dependencies: ui_dep)

foreach name, variables : {
  'backdrop': {},
  'backdrop-without-gl': {'GDK_DISABLE': 'gl,vulkan'},
  'backdrop-high-contrast': {'ADW_DEBUG_HIGH_CONTRAST': '1'},
}
  test(
    name,
    with_display,
    args: program,
    suite: 'gl',
    protocol: 'tap',
    env: test_env + variables,
    timeout: 120,
  )
endforeach

program = executable('test-island-view', 'test-island-view.c', dependencies: ui_dep)

foreach name, variables : {
  'island-view': {},
  'island-view-without-gl': {'GDK_DISABLE': 'gl,vulkan'},
}
  test(
    name,
    with_display,
    args: program,
    suite: 'gl',
    protocol: 'tap',
    env: test_env + variables,
    timeout: 120,
  )
endforeach
