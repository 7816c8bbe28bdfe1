/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/hand-out/pp-sheet-row.h"

#include <glib/gi18n.h>

#include "core/party/pp-contestant.h"
#include "core/pp-number.h"
#include "ui/common/words/pp-text.h"

struct _PpSheetRow
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *counts;
  GtkButton *open;
  GtkButton *give;
};

G_DEFINE_FINAL_TYPE (PpSheetRow, pp_sheet_row, GTK_TYPE_BOX)

static void
pp_sheet_row_class_init (PpSheetRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/sheet-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSheetRow, name);
  gtk_widget_class_bind_template_child (widget_class, PpSheetRow, counts);
  gtk_widget_class_bind_template_child (widget_class, PpSheetRow, open);
  gtk_widget_class_bind_template_child (widget_class, PpSheetRow, give);
}

static void
pp_sheet_row_init (PpSheetRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
aim (GtkButton *button, const char *action, PpPlayerId player)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", player);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

void
pp_sheet_row_show (PpSheetRow *self, const PpSheetLine *line, PpCardSet *set, int count)
{
  const char *name = line->player->name;
  g_autofree char *sealed = pp_number_format (line->sealed);
  g_autofree char *opened = pp_number_format (line->opened);
  g_autofree char *found = pp_number_format (line->found);
  g_autofree char *size = pp_number_format (pp_card_set_count (set));
  g_autofree char *gift = pp_text_sealed (count);
  g_autofree char *plus = g_strdup_printf ("+%d", count);

  pp_label_printf (self->name, "%s%s%s",
                   line->team > 0 ? pp_seat_style_get (line->team - 1)->mark : "",
                   line->team > 0 ? " " : "", name);
  pp_widget_set_css_class (self->name, "muted", line->is_skipped);
  /* Translators: packs that are sealed, packs that were opened, and such as "12/30" cards. */
  pp_label_printf (self->counts, _ ("Sealed %s · Opened %s · Found %s/%s"), sealed, opened, found,
                   size);

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->give)), plus);
  /* Translators: such as "2 sealed packs", then a player's name. */
  pp_accessible_printf (self->give, _ ("Give %s: %s"), gift, name);
  aim (self->give, "sheet.give", line->player->id);

  /* Translators: %s is a player's name. */
  pp_accessible_printf (self->open, _ ("Open a pack as %s"), name);
  aim (self->open, "sheet.open", line->player->id);
  gtk_widget_set_visible (GTK_WIDGET (self->open), line->sealed > 0);
}
