/* SPDX-License-Identifier: GPL-3.0-or-later */

/*
 * Read before each file that clang-tidy checks. GLib defines six inline functions for each of the
 * toolkit's types, and matching their bodies is a third of the time. Prototypes will do, since the
 * analyzer does not follow a cleanup anyway.
 */

#pragma once

/* A file that asks for this would be too late. */
#define _GNU_SOURCE

#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
  typedef Type *_GLIB_AUTOPTR_TYPENAME (Type);                                                     \
  typedef GList *_GLIB_AUTOPTR_LIST_TYPENAME (Type);                                               \
  typedef GSList *_GLIB_AUTOPTR_SLIST_TYPENAME (Type);                                             \
  void _GLIB_AUTOPTR_FUNC_NAME (Type) (Type **);                                                   \
  void _GLIB_AUTOPTR_LIST_FUNC_NAME (Type) (GList **);                                             \
  void _GLIB_AUTOPTR_SLIST_FUNC_NAME (Type) (GSList **);
