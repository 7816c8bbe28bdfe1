/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/print/pp-print-job.h"

PpPrintJob
pp_print_job_copy (const PpPrintJob *self)
{
  return (PpPrintJob){ g_object_ref (self->set),
                       self->cards != NULL ? g_ptr_array_ref (self->cards) : NULL, self->sheet,
                       self->booster_size, self->product };
}

void
pp_print_job_clear (PpPrintJob *self)
{
  g_clear_pointer (&self->cards, g_ptr_array_unref);
  g_clear_object (&self->set);
  g_clear_object (&self->cancellable);
}
