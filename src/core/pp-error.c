/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/pp-error.h"

GQuark
pp_error_quark (void)
{
  return g_quark_from_static_string ("pp-error");
}

gboolean
pp_error_is_damage (const GError *error)
{
  return error != NULL && error->domain == PP_ERROR && error->code != PP_ERROR_NEWER_FORMAT;
}
