// SPDX-License-Identifier: GPL-3.0-or-later

in vec3 color;
out vec4 result;

void main ()
{
  // Dark gradients show bands without a little noise.
  float dither = (fract (dot (gl_FragCoord.xy, vec2 (0.7549, 0.5698))) - 0.5) / 255.0;

  result = vec4 (color + dither, 1.0);
}
