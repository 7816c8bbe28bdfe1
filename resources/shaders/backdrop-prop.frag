// SPDX-License-Identifier: GPL-3.0-or-later

uniform vec3 sky;
uniform vec3 color;
uniform float haze;
uniform float least_cover;
uniform float printed; // 1 for a card, 0 for a coin

in vec3 own_position;
in vec3 eye_position;
in vec3 eye_normal;
out vec4 result;

const vec3 LAMP = vec3 (-0.45, 0.62, 0.64);

float inside (float distance_out)
{
  return clamp (0.5 - distance_out / max (fwidth (distance_out), 1e-5), 0.0, 1.0);
}

// A card's back: a fine frame around a four-pointed sparkle.
float ink (vec2 place)
{
  vec2 corner = abs (place) - vec2 (0.49, 0.79);
  float frame = length (max (corner, 0.0)) + min (max (corner.x, corner.y), 0.0) - 0.06;
  vec2 sparkle = pow (abs (place) / vec2 (0.42, 0.58) + 0.002, vec2 (0.6));

  return inside (frame - 0.016) - inside (frame + 0.016) + inside (sparkle.x + sparkle.y - 1.0);
}

void main ()
{
  vec3 normal = normalize (eye_normal);
  vec3 gaze = normalize (eye_position);
  vec3 mirrored = reflect (gaze, normal);
  float facing = max (-dot (normal, gaze), 0.0);
  float rim = (1.0 - facing) * (1.0 - facing);
  float diffuse = 0.5 + 0.5 * dot (normal, LAMP);
  float gloss = pow (max (dot (mirrored, LAMP), 0.0), 12.0);
  float sweep = dot (own_position.xy, vec2 (-0.35, 0.45));
  float band = max (1.0 - 3.5 * abs (sweep + 0.9 * mirrored.x), 0.0);

  vec3 shadow = color * mix (vec3 (0.36, 0.16, 0.12), vec3 (0.3, 0.2, 0.42), printed);
  vec3 lit = mix (shadow, color, diffuse * diffuse * (1.25 + printed * (sweep - 0.25)));

  lit = mix (lit, mix (color, vec3 (1.0), 0.6) * (0.55 + 0.5 * diffuse), printed * ink (own_position.xy));
  lit += gloss * (0.75 - 0.55 * printed) + 0.16 * printed * band * band;
  lit += rim * mix (color, vec3 (0.6, 0.5, 1.0), 0.5) * 0.35;

  // Every edge is round, so the outline is where the surface turns away: fading it there over a
  // pixel smooths it without the cost of multisampling.
  float turned = -dot (eye_normal, gaze);
  float slope = length (vec2 (dFdx (turned), dFdy (turned)));
  float cover = clamp (turned / max (2.6 * slope, 1e-6) - 0.1, 0.0, 1.0);

  if (cover < least_cover)
    discard;

  result = vec4 (mix (min (lit, 1.0), sky * 1.8, haze), 1.0) * cover;
}
