// SPDX-License-Identifier: GPL-3.0-or-later

uniform highp sampler2DShadow shadows;

in vec3 shaded;
in vec3 sunlit;
in vec3 in_light;

out vec4 result;

void main ()
{
  result = vec4 (shaded + sunlit * texture (shadows, in_light), 1.0);
}
