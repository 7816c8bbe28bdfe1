// SPDX-License-Identifier: GPL-3.0-or-later

uniform vec3 sky;
uniform vec3 glow_places[3]; // x, y and 1 / radius
uniform vec3 glow_colors[3];

in vec2 place;
out vec4 result;

vec3 glow (vec3 where, vec3 color)
{
  vec2 away = (place - where.xy) * where.z;
  float light = max (1.0 - dot (away, away), 0.0);

  return color * (light * light * light);
}

void main ()
{
  // Dark gradients show bands without a little noise.
  float dither = (fract (dot (gl_FragCoord.xy, vec2 (0.7549, 0.5698))) - 0.5) / 255.0;

  result = vec4 (sky + dither + glow (glow_places[0], glow_colors[0])
                 + glow (glow_places[1], glow_colors[1]) + glow (glow_places[2], glow_colors[2]),
                 1.0);
}
