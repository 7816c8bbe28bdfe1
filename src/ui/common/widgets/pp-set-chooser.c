/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-set-chooser.h"

#include "core/party/pp-party-sets.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"

struct _PpSetChooser
{
  AdwBin parent_instance;

  GtkDropDown *menu;
};

G_DEFINE_FINAL_TYPE (PpSetChooser, pp_set_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_selected (PpSetChooser *self)
{
  g_autoptr (GPtrArray) sets = pp_party_list_playable_sets (pp_current_party ());
  guint selected = gtk_drop_down_get_selected (self->menu);

  if (selected < sets->len)
    g_signal_emit (self, chosen_signal, 0, sets->pdata[selected]);
}

static void
pp_set_chooser_class_init (PpSetChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", PP_TYPE_SET_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, PP_TYPE_CARD_SET);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/common/set-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSetChooser, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
pp_set_chooser_init (PpSetChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_set_chooser_show (PpSetChooser *self, PpCardSet *set, const char *name)
{
  g_autoptr (GPtrArray) sets = pp_party_list_playable_sets (pp_current_party ());
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint position = 0;

  for (guint i = 0; i < sets->len; i++)
    gtk_string_list_append (names, pp_card_set_get_name (sets->pdata[i]));
  g_ptr_array_find (sets, set, &position);

  g_signal_handlers_block_by_func (self->menu, on_selected, self);
  if (!pp_string_lists_equal (gtk_drop_down_get_model (self->menu), names))
    gtk_drop_down_set_model (self->menu, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->menu, position);
  pp_accessible_printf (self->menu, "%s", name);
  g_signal_handlers_unblock_by_func (self->menu, on_selected, self);
}
