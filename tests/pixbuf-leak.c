/* SPDX-License-Identifier: GPL-3.0-or-later */

/* gdk-pixbuf leaks a path as it starts. A suppression would need whole stacks, which make some
 * tests ten times as slow, so it is started here while LeakSanitizer looks away. */

#include "config.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

void __lsan_disable (void) __attribute__ ((weak));
void __lsan_enable (void) __attribute__ ((weak));

__attribute__ ((constructor)) static void
start_pixbuf (void)
{
  if (__lsan_disable == NULL)
    return;

  __lsan_disable ();
  g_type_class_ref (GDK_TYPE_PIXBUF);
  __lsan_enable ();
}
