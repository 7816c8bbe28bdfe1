// SPDX-License-Identifier: GPL-3.0-or-later

uniform float time;

in vec3 own_detail; // how far out from the throat, and how far around
out vec4 result;

void main ()
{
  float outward = own_detail.x;
  vec2 grid = vec2 (outward * 12.0 + time / 6.0, own_detail.y * 24.0);
  vec2 lines = max (1.0 - abs (fract (grid) - 0.5) / (1.2 * fwidth (grid)), 0.0);
  float body = smoothstep (0.0, 0.2, outward) * (1.0 - smoothstep (0.7, 1.0, outward));
  vec3 neon = mix (vec3 (0.85, 0.36, 1.0), vec3 (0.25, 0.42, 1.0), outward);

  result = body * vec4 (neon * (0.03 + 0.36 * max (lines.x, 0.6 * lines.y)), 0.5);
}
