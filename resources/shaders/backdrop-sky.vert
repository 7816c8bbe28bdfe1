// SPDX-License-Identifier: GPL-3.0-or-later

uniform vec3 sky;
uniform vec3 glow_places[3]; // x, y and 1 / radius
uniform vec3 glow_colors[3];

layout (location = 0) in vec3 position;

out vec3 color;

// The glows are soft enough to be worked out on a grid, which spares software GL most of the work.
void main ()
{
  color = sky;
  for (int i = 0; i < 3; i++)
    {
      vec2 away = (position.xy - glow_places[i].xy) * glow_places[i].z;
      float light = max (1.0 - dot (away, away), 0.0);

      color += glow_colors[i] * (light * light * light);
    }
  gl_Position = vec4 (position, 1.0) * TOP_DOWN;
}
