// SPDX-License-Identifier: GPL-3.0-or-later

// As in PpMaterial.
const int WATER = 1, LAVA = 2, GLOW = 3, SWAY = 4, GRAZE = 5, SWIM = 6, ROOT = 7;

uniform mat4 camera;
uniform vec3 eye;
uniform vec2 soil; // the height of its underside, and the length of its sides
uniform mat4 light;
uniform vec3 toward_light;
uniform vec3 sun;
uniform vec3 ambient;
uniform vec3 glow;
uniform float night;
uniform float shadow_texel;
uniform float time;

layout (location = 0) in vec3 position;
layout (location = 1) in vec3 normal;
layout (location = 2) in vec3 pivot;
layout (location = 3) in vec4 color;
layout (location = 4) in float material;

out vec3 shaded;
out vec3 sunlit; // what the sun adds
out vec3 in_light;
out vec3 ripple; // a place on the waves, and how much they show

vec3 turn (vec3 v, float angle)
{
  return vec3 (v.x * cos (angle) + v.z * sin (angle), v.y, v.z * cos (angle) - v.x * sin (angle));
}

// Whether a line from the eye to the tip of a root passes through the soil, by half a cell.
bool is_behind_soil (vec3 tip)
{
  vec2 crossing = mix (tip.xz, eye.xz, (soil.x - tip.y) / (eye.y - tip.y));
  vec2 inside = min (min (crossing, tip.xz), soil.y - max (crossing, tip.xz));

  return eye.y > soil.x && min (inside.x, inside.y) > 0.49;
}

void main ()
{
  int kind = int (material + 0.5);
  float phase = pivot.x * 1.7 + pivot.z * 2.9;
  vec3 arm = position - pivot;
  vec3 place = position;
  vec3 facing = normal;

  if (kind == SWAY)
    {
      float gust = sin (time * 1.5 - pivot.x * 0.8 - pivot.z * 0.5) + 0.4 * sin (time * 2.7 + phase);

      place.xz += vec2 (0.06, 0.035) * gust * arm.y / (0.5 + abs (arm.y));
    }
  else if (kind == GRAZE || kind == SWIM)
    {
      float wander = smoothstep (-0.35, 0.35, sin (time * 0.35 + phase)) - 0.5;
      float angle = kind == SWIM ? time * 0.9 + phase : wander * 0.9;
      float nod = max (sin (time * 0.8 + phase), 0.0) * (0.8 + 0.2 * sin (time * 7.0));

      // The head reaches furthest from the pivot, so it dips the most.
      if (kind == GRAZE)
        arm.y *= 1.0 - 0.4 * nod * smoothstep (0.16, 0.3, length (arm.xz));
      place = pivot + turn (arm, angle);
      facing = turn (normal, angle);
    }
  else if (kind == ROOT && is_behind_soil (pivot))
    place = pivot; // Roots are large, and software GL pays for hidden pixels too.

  vec3 lamplight = glow * vec3 (1.0, 0.86, 0.6) * color.a * night;

  shaded = color.rgb * (ambient * (0.88 + 0.12 * facing.y + 0.07 * facing.x) + lamplight);
  sunlit = color.rgb * sun * smoothstep (0.0, 0.85, dot (facing, toward_light));
  ripple = vec3 (position.x, position.z + position.y, 0.0);

  if (kind == GLOW)
    {
      float lit = smoothstep (0.15, 0.6, night);

      shaded = mix (shaded, glow, lit);
      sunlit *= 1.0 - lit;
    }
  else if (kind == LAVA)
    {
      shaded = color.rgb;
      sunlit = vec3 (0.0);
      ripple = vec3 (ripple.xy * 0.6, 0.16);
    }
  else if (kind == WATER)
    {
      // On a fall, the waves run downward.
      ripple.y += (1.0 - abs (normal.y)) * time * 0.6;
      ripple.z = 0.2 - 0.12 * night;
    }

  in_light = (light * vec4 (place + facing * shadow_texel * 2.0, 1.0) * TOP_DOWN).xyz * 0.5 + 0.5;
  gl_Position = camera * vec4 (place, 1.0) * TOP_DOWN;
}
