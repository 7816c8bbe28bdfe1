// SPDX-License-Identifier: GPL-3.0-or-later

uniform mat4 projection;
uniform mat4 to_eye;
uniform vec2 pixel;
uniform float time;

layout (location = 0) in vec3 position;
layout (location = 1) in vec3 detail; // a corner of the star's square, and its radius

out vec2 corner;
out float brightness;

void main ()
{
  corner = detail.xy;
  brightness = detail.z * (0.7 + 0.25 * sin (time * 6.28319 / 8.0 + position.x * 400.0));
  gl_Position = projection * to_eye * vec4 (position, 1.0);
  gl_Position.xy += corner * detail.z * 4.0 * pixel * gl_Position.w;
  gl_Position *= TOP_DOWN;
}
