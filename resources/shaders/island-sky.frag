// SPDX-License-Identifier: GPL-3.0-or-later

in vec4 color;
in vec3 disc;

out vec4 result;

void main ()
{
  result = vec4 (color.rgb, color.a * clamp ((1.0 - dot (disc.xy, disc.xy)) * disc.z, 0.0, 1.0));
}
