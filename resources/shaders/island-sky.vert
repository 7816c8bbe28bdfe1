// SPDX-License-Identifier: GPL-3.0-or-later

// Every six vertices are a square: the sky, then the stars, the sun or moon, puffs of cloud, and
// what falls before the island.
const int STARS = 260, CLOUDS = 14, PUFFS_IN_CLOUD = 8, BACK_PUFFS = 3;

// The sun or moon is a halo, a disc and the moon's craters: x, y and radius.
const int HALO = 0, DISC = 1, ORB_PARTS = 7;
const vec3 orb[ORB_PARTS] = vec3[] (vec3 (0, 0, 2.1), vec3 (0, 0, 1), vec3 (-0.36, 0.3, 0.28),
                                    vec3 (0.36, -0.2, 0.22), vec3 (-0.14, -0.52, 0.16),
                                    vec3 (0.26, 0.52, 0.12), vec3 (-0.64, -0.22, 0.1));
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
uniform float overcast;
uniform vec4 drop;  // as in PpPrecipitation: width, height, fall and drift
uniform vec2 drop_look; // opacity and sharpness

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
      gl_Position = vec4 (corner, 1.0, 1.0) * TOP_DOWN;
      return;
    }

  if (n > STARS + ORB_PARTS + CLOUDS * PUFFS_IN_CLOUD)
    {
      float size = 0.5 + 0.5 * scatter (n, 2);
      vec2 half_size = drop.xy * size * 2.0 * vec2 (height / width, 1.0);

      middle = fract (vec2 (scatter (n, 0) + turn * 0.3, scatter (n, 1)) + vec2 (drop.w, -drop.z) * size * time);
      color = vec4 (mix (cloud, vec3 (1.0), 0.3 + 0.6 * daylight), drop_look.x);
      disc = vec3 (corner, drop_look.y);
      gl_Position = vec4 ((middle * 2.0 - 1.0) * (1.0 + half_size) + corner * half_size, -1.0, 1.0) * TOP_DOWN;
      return;
    }

  if (n <= STARS)
    {
      float twinkle = 0.75 + 0.25 * sin (time * (1.0 + scatter (n, 3)) + float (n));

      middle = vec2 (slide (scatter (n, 0)), scatter (n, 1) * 3.0 - 0.8);
      radius = daylight < 0.5 ? 1.4 + 1.8 * pow (scatter (n, 2), 3.0) : 0.0;
      color = vec4 (1.0, 0.97, 0.9, twinkle * (1.0 - 2.0 * daylight) * min (middle.y + 0.9, 1.0));
      color.a *= 1.0 - overcast;
      disc = vec3 (corner, 1.2);
    }
  else if (n <= STARS + ORB_PARTS)
    {
      int part = n - STARS - 1;
      bool is_sun = abs (hour - 0.5) < 0.3;
      float size = min (width, height) * (is_sun ? 0.062 : 0.055);
      float course = is_sun ? (hour - 0.5) / 0.3 : (fract (hour + 0.5) - 0.5) / 0.2;

      middle = vec2 (slide (0.28) + 0.1 * course, 0.74 - 0.8 * course * course);
      middle += orb[part].xy * size * 2.0 / vec2 (width, height);
      radius = is_sun && part > DISC ? 0.0 : orb[part].z * size;
      color = vec4 (is_sun ? vec3 (1.0, 0.93 + 0.05 * corner.y, 0.66 + 0.2 * corner.y)
                           : vec3 (0.88, 0.91, 0.98) + 0.05 * (corner.y - corner.x),
                    smoothstep (0.0, 0.15, 1.0 - abs (course)) * max (1.0 - 1.4 * overcast, 0.0));
      disc = vec3 (corner, radius * 0.3);

      if (part == HALO)
        {
          color = vec4 (1.0, 1.0, is_sun ? 0.9 : 1.0, color.a * (is_sun ? 0.4 : 0.14));
          disc.z = 1.0;
        }
      else if (part > DISC)
        color.rgb *= vec3 (0.76, 0.79, 0.88) - 0.05 * (corner.y - corner.x);
    }
  else
    {
      // A row of tall puffs, and a lower one before it. Each is lit from above.
      int bank = (n - STARS - ORB_PARTS - 1) / PUFFS_IN_CLOUD;
      int puff = (n - STARS - ORB_PARTS - 1) % PUFFS_IN_CLOUD;
      bool is_back = puff < BACK_PUFFS;
      float along = float (is_back ? puff - 1 : puff - BACK_PUFFS - 2);
      float size = min (width, height) * (0.03 + 0.03 * scatter (bank, 2));
      float rise;

      radius = size * ((is_back ? 0.95 : 0.7) - (is_back ? 0.3 : 0.14) * abs (along) +
                       0.25 * scatter (n, 0));
      rise = radius * 0.9 + (is_back ? size * 0.4 : 0.0);
      middle = vec2 (slide (float (bank) * 0.381966 + time * (0.001 + 0.002 * scatter (bank, 0))),
                     float (bank) * 0.135 - 0.9);
      color = vec4 (mix (sky_at (middle.y), cloud,
                         0.38 + 0.12 * scatter (bank, 1) + (is_back ? 0.0 : 0.14) +
                             0.22 * (rise + corner.y * radius) / size),
                    1.0);
      middle += vec2 (along * size * 0.8, rise) * 2.0 / vec2 (width, height);
      disc = vec3 (corner, radius * 0.3);
    }

  gl_Position = vec4 (middle + vec2 (0.0, lift) + corner * radius * 2.0 / vec2 (width, height),
                      1.0, 1.0) * TOP_DOWN;
}
