audio_sources = files(
  'pp-clip.c',
  'pp-cues.c',
  'pp-mixer.c',
  'pp-music.c',
  'pp-outputs.c',
  'pp-reveal.c',
  'pp-speaker.c',
  'pp-synth.c',
)

audio_deps = [core_dep, openal_dep, dependency('gmodule-no-export-2.0')]

# Unoptimised synthesis is slow enough to make the first sounds late.
audio_lib = static_library(
  'audio',
  audio_sources,
  dependencies: audio_deps,
  override_options: ['optimization=2'],
)
audio_dep = declare_dependency(link_with: audio_lib, dependencies: audio_deps)
