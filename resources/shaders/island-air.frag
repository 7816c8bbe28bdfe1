// SPDX-License-Identifier: GPL-3.0-or-later

// The sky itself has no rim to smooth, and covers most of the picture.
in vec4 color;

out vec4 result;

void main ()
{
  result = vec4 (color.rgb, 1.0);
}
