// SPDX-License-Identifier: GPL-3.0-or-later

layout (location = 0) in vec3 position;

out vec2 place;

void main ()
{
  place = position.xy;
  gl_Position = vec4 (position, 1.0);
}
