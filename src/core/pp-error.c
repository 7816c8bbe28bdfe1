/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/pp-error.h"

GQuark
pp_error_quark (void)
{
  return g_quark_from_static_string ("pp-error");
}
