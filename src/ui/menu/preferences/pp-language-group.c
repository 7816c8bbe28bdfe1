/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/preferences/pp-language-group.h"

#include <glib/gi18n.h>

#include "ui/common/words/pp-announce.h"
#include "ui/menu/preferences/pp-language.h"

struct _PpLanguageGroup
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *picker;
  GtkStringList *names;
  GtkWidget *restart;
};

G_DEFINE_FINAL_TYPE (PpLanguageGroup, pp_language_group, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
code_to_index (GValue *index, GVariant *code, gpointer unused)
{
  g_value_set_uint (index, pp_language_find (g_variant_get_string (code, NULL)));

  return TRUE;
}

static GVariant *
index_to_code (const GValue *index, const GVariantType *type, gpointer unused)
{
  return g_variant_new_string (pp_language_get (g_value_get_uint (index))->code);
}

static void
offer_restart (PpLanguageGroup *self)
{
  gboolean differs = adw_combo_row_get_selected (self->picker) != pp_language_get_spoken ();

  gtk_widget_set_visible (self->restart, differs);
  if (differs && gtk_widget_get_mapped (GTK_WIDGET (self)))
    pp_announce (self, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self->restart)));
}

static void
pp_language_group_class_init (PpLanguageGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/menu/language-group.ui");
  gtk_widget_class_bind_template_child (widget_class, PpLanguageGroup, picker);
  gtk_widget_class_bind_template_child (widget_class, PpLanguageGroup, names);
  gtk_widget_class_bind_template_child (widget_class, PpLanguageGroup, restart);
}

static void
pp_language_group_init (PpLanguageGroup *self)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < PP_N_LANGUAGES; i++)
    {
      const char *name = pp_language_get (i)->name;

      gtk_string_list_append (self->names, name != NULL ? name : C_ ("language", "System"));
    }

  g_settings_bind_with_mapping (settings, "language", self->picker, "selected",
                                G_SETTINGS_BIND_DEFAULT, code_to_index, index_to_code, NULL, NULL);
  g_signal_connect_swapped (self->picker, "notify::selected", G_CALLBACK (offer_restart), self);
  offer_restart (self);
}
