/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/hand-out/pp-hand-out-dialog.h"

#include <glib/gi18n.h>

#include "core/cards/pp-earned-set.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-sentence.h"
#include "io/share/pp-list-export.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-file-saver.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-set-chooser.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/hand-out/pp-sheet-row.h"

#define EVERYONE 0 /* in place of a team */

struct _PpHandOutDialog
{
  AdwDialog parent_instance;

  PpSetChooser *sets;
  GtkSpinButton *count;
  AdwWrapBox *groups;
  GtkLabel *note;
  PpGrid *rows;

  GtkButton *buttons[PP_MAX_SEATS + 1]; /* by team */
  const char *set_id;                   /* interned */
};

G_DEFINE_FINAL_TYPE (PpHandOutDialog, pp_hand_out_dialog, ADW_TYPE_DIALOG)

static PpCardSet *
get_set (PpHandOutDialog *self)
{
  PpCardSet *set = pp_party_find_set (pp_current_party (), self->set_id);

  return set != NULL && pp_card_set_is_playable (set)
             ? set
             : pp_party_get_active_set (pp_current_party ());
}

static const char *
name_group (guint team)
{
  return team == EVERYONE
             ? _ ("Everyone")
             : pp_contestant_get_name ((PpContestant){ .team = team }, pp_current_party ());
}

/* Returns: (transfer full) (element-type PpPlayerId): without those who are skipped, and so away */
static GArray *
list_group (GArray *lines, guint team)
{
  GArray *players = g_array_new (FALSE, FALSE, sizeof (PpPlayerId));

  for (guint i = 0; i < lines->len; i++)
    {
      const PpSheetLine *line = &g_array_index (lines, PpSheetLine, i);

      if (!line->is_skipped && (team == EVERYONE || line->team == team))
        g_array_append_val (players, line->player->id);
    }

  return players;
}

static void
show_group (PpHandOutDialog *self, GArray *lines, guint team)
{
  g_autoptr (GArray) players = list_group (lines, team);
  g_autofree char *label =
      g_strdup_printf ("%s%s%s +%d", team != EVERYONE ? pp_seat_style_get (team - 1)->mark : "",
                       team != EVERYONE ? " " : "", name_group (team),
                       gtk_spin_button_get_value_as_int (self->count));

  gtk_button_set_label (self->buttons[team], label);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons[team]), players->len > 0);
}

static void
refresh (PpHandOutDialog *self)
{
  PpCardSet *set = get_set (self);
  g_autoptr (GArray) lines = pp_class_sheet_new (pp_current_party (), set);
  g_autoptr (GPtrArray) rows = pp_grid_resize (self->rows, PP_TYPE_SHEET_ROW, lines->len);
  /* Translators: %s is the name of a set. */
  g_autofree char *name =
      pp_sentence_new (_ ("Set for the sealed pack: %s"), pp_card_set_get_name (set));

  pp_set_chooser_show (self->sets, set, name);
  gtk_label_set_text (self->note,
                      pp_card_set_is_earned (set)
                          ? _ ("An earned set: its boosters cannot be bought.")
                          : _ ("These boosters are also sold in the shop. To stop that for a set "
                               "of your own, make it an earned set in its menu."));
  for (guint team = 0; team <= PP_MAX_SEATS; team++)
    show_group (self, lines, team);
  for (guint i = 0; i < lines->len; i++)
    pp_sheet_row_show (rows->pdata[i], &g_array_index (lines, PpSheetLine, i), set,
                       gtk_spin_button_get_value_as_int (self->count));
}

static void
on_set_chosen (PpHandOutDialog *self, PpCardSet *set)
{
  self->set_id = g_intern_string (pp_card_set_get_id (set));
  refresh (self);
}

static void
give (PpHandOutDialog *self, GArray *players, const char *name)
{
  int count = gtk_spin_button_get_value_as_int (self->count);
  g_autofree char *gift = pp_text_sealed (count);

  pp_play_telling (
      self, PP_STEP (give_packs, .set = get_set (self), .players = players, .number = count), NULL,
      /* Translators: a player, a team or "Everyone", then such as "2 sealed packs". */
      _ ("%s: +%s"), name, gift);
}

static void
give_action (GtkWidget *widget, const char *action, GVariant *id)
{
  const PpPlayer *player = pp_party_find_player (pp_current_party (), g_variant_get_uint32 (id));
  g_autoptr (GArray) players = g_array_new (FALSE, FALSE, sizeof (PpPlayerId));

  if (player != NULL)
    give (PP_HAND_OUT_DIALOG (widget), g_array_append_val (players, player->id), player->name);
}

static void
give_group_action (GtkWidget *widget, const char *action, GVariant *team)
{
  PpHandOutDialog *self = PP_HAND_OUT_DIALOG (widget);
  g_autoptr (GArray) lines = pp_class_sheet_new (pp_current_party (), get_set (self));
  g_autoptr (GArray) players = list_group (lines, g_variant_get_uint32 (team));

  give (self, players, name_group (g_variant_get_uint32 (team)));
}

static void
open_next (PpHandOutDialog *self)
{
  pp_checkout (
      PP_STEP (open_sealed, .pack = pp_pack_booster (), .set = get_set (self), .number = 1));
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    adw_dialog_close (ADW_DIALOG (self));
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *id)
{
  PpHandOutDialog *self = PP_HAND_OUT_DIALOG (widget);

  /* Outside a room, the next player may have another active set. */
  self->set_id = g_intern_string (pp_card_set_get_id (get_set (self)));
  if (g_variant_get_uint32 (id) == pp_current_player ()->id)
    open_next (self);
  else
    pp_play (self, PP_STEP (switch_player, .player = g_variant_get_uint32 (id)),
             G_CALLBACK (open_next));
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpCardSet *set = get_set (PP_HAND_OUT_DIALOG (widget));
  g_autoptr (GPtrArray) rows = pp_class_sheet_tabulate (pp_current_party (), set);
  /* Translators: the name of a file. %s is the name of a set. */
  g_autofree char *stem = g_strdup_printf (_ ("Who has what of %s"), pp_card_set_get_name (set));
  g_autofree char *name = g_strconcat (stem, ".csv", NULL);

  pp_file_saver_ask (widget, _ ("Export as CSV"), name, pp_list_export_table (rows));
}

static void
pp_hand_out_dialog_class_init (PpHandOutDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "sheet.give", "u", give_action);
  gtk_widget_class_install_action (widget_class, "sheet.give-group", "u", give_group_action);
  gtk_widget_class_install_action (widget_class, "sheet.open", "u", open_action);
  gtk_widget_class_install_action (widget_class, "sheet.export", NULL, export_action);

  g_type_ensure (PP_TYPE_GRID);
  g_type_ensure (PP_TYPE_SET_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/hand-out-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpHandOutDialog, sets);
  gtk_widget_class_bind_template_child (widget_class, PpHandOutDialog, count);
  gtk_widget_class_bind_template_child (widget_class, PpHandOutDialog, groups);
  gtk_widget_class_bind_template_child (widget_class, PpHandOutDialog, note);
  gtk_widget_class_bind_template_child (widget_class, PpHandOutDialog, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_set_chosen);
}

static void
pp_hand_out_dialog_init (PpHandOutDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint team = 0; team <= PP_MAX_SEATS; team++)
    {
      GtkWidget *button = gtk_button_new ();

      gtk_widget_add_css_class (button, team == EVERYONE ? "gold" : "soft");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", team);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "sheet.give-group");
      adw_wrap_box_append (self->groups, button);
      self->buttons[team] = GTK_BUTTON (button);
    }

  g_signal_connect_object (self->count, "value-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  pp_session_watch (self, G_CALLBACK (refresh));
}

AdwDialog *
pp_hand_out_dialog_new (void)
{
  return g_object_new (PP_TYPE_HAND_OUT_DIALOG, NULL);
}
