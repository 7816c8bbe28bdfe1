// SPDX-License-Identifier: GPL-3.0-or-later

uniform highp sampler2DShadow shadows;
uniform float time;

in vec3 shaded;
in vec3 sunlit;
in vec3 in_light;
in vec3 ripple;

out vec4 result;

// Close to a sine, and far cheaper on software GL.
vec2 wave (vec2 x)
{
  vec2 t = abs (fract (x) * 2.0 - 1.0);

  return t * t * (3.0 - 2.0 * t);
}

void main ()
{
  vec2 bend = wave (ripple.yx * vec2 (0.83, 1.13) + time * vec2 (0.13, -0.11));
  vec2 crests = wave (ripple.xy * vec2 (1.3, 2.7) + bend * 0.6 - time * vec2 (0.1, 0.22));
  float crest = crests.x * crests.y;
  float sparkle = smoothstep (0.72, 0.86, crest) + 0.3 * (crest - 0.3);

  result = vec4 (shaded + sunlit * texture (shadows, in_light) + sparkle * ripple.z, 1.0);
}
