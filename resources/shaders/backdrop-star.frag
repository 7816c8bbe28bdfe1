// SPDX-License-Identifier: GPL-3.0-or-later

in vec2 corner;
in float brightness;
out vec4 result;

void main ()
{
  float away = length (corner);
  float halo = max (1.0 - away, 0.0);
  float core = 1.0 - smoothstep (0.05, 0.42, away);

  result = vec4 (brightness * (core + halo * halo * vec3 (0.2, 0.22, 0.4)), 0.0);
}
