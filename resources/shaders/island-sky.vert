// SPDX-License-Identifier: GPL-3.0-or-later

// Every six vertices are a square: the sky, then the stars, the sun or moon, and puffs of cloud.
const int STARS = 260, PUFFS_IN_CLOUD = 5;
const vec2 corners[6] = vec2[] (vec2 (-1, -1), vec2 (1, -1), vec2 (1, 1),
                                vec2 (-1, -1), vec2 (1, 1), vec2 (-1, 1));

uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 cloud;
uniform float daylight;
uniform float time;
uniform float hour;
uniform float width;
uniform float height;
uniform float turn;
uniform float lift;

out vec4 color;
out vec3 disc; // a place within it, and how sharp its rim is

float scatter (int n, int salt)
{
  uint x = uint (n * 4 + salt) * 2654435761u;

  x = (x ^ x >> 15) * 2246822519u;
  return float ((x ^ x >> 13) >> 8) / 16777216.0;
}

// The sky is a band, wider than the picture, that slides as the camera turns.
float slide (float x)
{
  return (fract (x + turn / 3.14159) - 0.5) * max (3.2, 5.0 * height / width);
}

vec3 sky_at (float y)
{
  return mix (horizon, zenith, 0.5 + 0.5 * y);
}

void main ()
{
  int n = gl_VertexID / 6;
  vec2 corner = corners[gl_VertexID % 6];
  vec2 middle;
  float radius; // in pixels

  if (n == 0)
    {
      color = vec4 (sky_at (corner.y), 1.0);
      disc = vec3 (0.0, 0.0, 1.0);
      gl_Position = vec4 (corner, 1.0, 1.0);
      return;
    }

  if (n <= STARS)
    {
      float twinkle = 0.75 + 0.25 * sin (time * (1.0 + scatter (n, 3)) + float (n));

      middle = vec2 (slide (scatter (n, 0)), scatter (n, 1) * 3.0 - 0.8);
      radius = daylight < 0.5 ? 1.4 + 1.8 * pow (scatter (n, 2), 3.0) : 0.0;
      color = vec4 (1.0, 0.97, 0.9, twinkle * (1.0 - 2.0 * daylight) * min (middle.y + 0.9, 1.0));
      disc = vec3 (corner, 1.2);
    }
  else if (n == STARS + 1)
    {
      bool is_sun = abs (hour - 0.5) < 0.3;
      float course = is_sun ? (hour - 0.5) / 0.3 : (fract (hour + 0.5) - 0.5) / 0.2;

      middle = vec2 (slide (0.28) + 0.1 * course, 0.74 - 0.8 * course * course);
      radius = min (width, height) * (is_sun ? 0.075 : 0.05);
      color = vec4 (is_sun ? vec3 (1.0, 0.96, 0.74) : vec3 (0.93, 0.95, 1.0),
                    smoothstep (0.0, 0.15, 1.0 - abs (course)));
      disc = vec3 (corner, is_sun ? 3.0 : 9.0);
    }
  else
    {
      int bank = (n - STARS - 2) / PUFFS_IN_CLOUD;
      float along = float ((n - STARS - 2) % PUFFS_IN_CLOUD) - 2.0;
      float size = min (width, height) * (0.035 + 0.035 * scatter (bank, 2));

      radius = size * (1.1 - 0.24 * abs (along) + 0.25 * scatter (n, 0));
      middle = vec2 (slide (float (bank) * 0.381966 + time * (0.001 + 0.002 * scatter (bank, 0))),
                     float (bank) * 0.135 - 0.9);
      color = vec4 (mix (sky_at (middle.y), cloud, 0.5 + 0.3 * scatter (bank, 1)), 1.0);
      middle += vec2 (along * size * 0.72, radius * 0.85) * 2.0 / vec2 (width, height);
      disc = vec3 (corner, radius * 0.3);
    }

  gl_Position = vec4 (middle + vec2 (0.0, lift) + corner * radius * 2.0 / vec2 (width, height),
                      1.0, 1.0);
}
