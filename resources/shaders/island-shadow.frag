// SPDX-License-Identifier: GPL-3.0-or-later

// Only depth is kept.
void main ()
{
}
