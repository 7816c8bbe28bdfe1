// SPDX-License-Identifier: GPL-3.0-or-later

uniform mat4 projection;
uniform mat4 to_eye;

layout (location = 0) in vec3 position;
layout (location = 1) in vec3 detail;

out vec3 own_position;
out vec3 own_detail;
out vec3 eye_position;
out vec3 eye_normal;

void main ()
{
  vec4 eye = to_eye * vec4 (position, 1.0);

  own_position = position;
  own_detail = detail;
  eye_position = eye.xyz;
  eye_normal = mat3 (to_eye) * detail;
  gl_Position = projection * eye * TOP_DOWN;
}
