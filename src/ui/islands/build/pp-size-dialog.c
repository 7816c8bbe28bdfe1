/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-size-dialog.h"

#include <glib/gi18n.h>

#include "core/islands/pp-world.h"

static const guint sizes[] = { 8, 12, 20, 32, PP_WORLD_MAX_SIZE };

AdwDialog *
pp_size_dialog_new (const char *heading, const char *verb, guint size)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      heading, _ ("How many cells along each side? Tiny World Builder opens up to 20.")));
  AdwToggleGroup *group = g_object_new (ADW_TYPE_TOGGLE_GROUP, "homogeneous", TRUE, "css-classes",
                                        (const char *[]){ "world-sizes", NULL }, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autofree char *label = g_strdup_printf ("%u", sizes[i]);

      adw_toggle_group_add (group, g_object_new (ADW_TYPE_TOGGLE, "label", label, NULL));
      if (i == 0 || sizes[i - 1] < size)
        adw_toggle_group_set_active (group, i);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (group), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Size"),
                                  -1);

  adw_alert_dialog_set_extra_child (dialog, GTK_WIDGET (group));
  adw_alert_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", verb, NULL);
  adw_alert_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (dialog, "accept");
  adw_alert_dialog_set_close_response (dialog, "cancel");

  return ADW_DIALOG (dialog);
}

guint
pp_size_dialog_get_size (AdwAlertDialog *dialog)
{
  return sizes[adw_toggle_group_get_active (
      ADW_TOGGLE_GROUP (adw_alert_dialog_get_extra_child (dialog)))];
}
