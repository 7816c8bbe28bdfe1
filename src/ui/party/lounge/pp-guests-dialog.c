/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/lounge/pp-guests-dialog.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-guests.h"
#include "core/party/pp-party-rooms.h"
#include "ui/common/input/pp-input-limits.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-crowd.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-name-menu.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/party/lounge/pp-guest-row.h"
#include "core/party/pp-party-sets.h"

#define MAX_ROWS (PP_MAX_GUESTS + 10)
#define MAX_LENGTH 10000

struct _PpGuestsDialog
{
  AdwDialog parent_instance;

  GtkTextBuffer *names;
  GtkWidget *view;
  GtkWidget *example;
  GtkLabel *seats;
  GtkWidget *nobody;
  GtkWidget *list;
  PpGrid *rows;
  GtkLabel *more;
  GtkButton *submit;
  GtkMenuButton *sets;

  PpCardSet *set; /* nullable: the one that the names came from */
};

G_DEFINE_FINAL_TYPE (PpGuestsDialog, pp_guests_dialog, ADW_TYPE_DIALOG)

static char *
get_text (PpGuestsDialog *self)
{
  char *text;

  g_object_get (self->names, "text", &text, NULL);

  return text;
}

static guint
count_joining (GArray *guests)
{
  guint count = 0;

  for (guint i = 0; i < guests->len; i++)
    count += pp_invitee_is_joining (&g_array_index (guests, PpInvitee, i));

  return count;
}

static gboolean
has_photos (GArray *guests)
{
  for (guint i = 0; i < guests->len; i++)
    {
      const PpCard *card = g_array_index (guests, PpInvitee, i).card;

      if (card != NULL && card->picture != NULL)
        return TRUE;
    }

  return FALSE;
}

static void
show_rows (PpGuestsDialog *self, GArray *guests)
{
  g_autoptr (GPtrArray) rows =
      pp_grid_resize (self->rows, PP_TYPE_GUEST_ROW, MIN (guests->len, MAX_ROWS));
  guint more = guests->len - rows->len;

  for (guint i = 0; i < rows->len; i++)
    pp_guest_row_show (rows->pdata[i], &g_array_index (guests, PpInvitee, i));

  /* Translators: %u is a number of guests. */
  pp_label_printf (self->more, ngettext ("And %u more name", "And %u more names", more), more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), more > 0);
  gtk_widget_set_visible (self->list, guests->len > 0);
  gtk_widget_set_visible (self->nobody, guests->len == 0);
}

static void
preview (PpGuestsDialog *self)
{
  PpRoom *room = pp_party_get_active_room (pp_current_party ());
  g_autofree char *text = get_text (self);
  g_autoptr (GArray) guests = NULL;
  g_autoptr (GPtrArray) present = NULL;
  g_autofree char *label = NULL;
  guint joining;

  if (room == NULL)
    return;

  guests = pp_party_preview_guests (pp_current_party (), room, text, self->set);
  present = pp_party_list_present (pp_current_party (), room);
  joining = count_joining (guests);
  /* Translators: %u is a number of guests. */
  label = g_strdup_printf (ngettext ("Add %u guest", "Add %u guests", joining), joining);

  show_rows (self, guests);
  gtk_widget_set_visible (self->example, *text == '\0');
  pp_label_printf (self->seats,
                   /* Translators: such as "5 of 40 seats taken". */
                   ngettext ("%u of %u seat taken", "%u of %u seats taken", PP_MAX_GUESTS),
                   present->len + joining, PP_MAX_GUESTS);
  gtk_button_set_label (self->submit, joining > 0           ? label
                                      : has_photos (guests) ? _ ("Use their photos")
                                                            : _ ("Add guests"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "guests.add",
                                 joining > 0 || has_photos (guests));
}

static char *
list_refused (GArray *guests)
{
  GString *refused = g_string_new (NULL);

  for (guint i = 0; i < guests->len; i++)
    if (g_array_index (guests, PpInvitee, i).kind == PP_INVITEE_REFUSED)
      g_string_append_printf (refused, "%s\n", g_array_index (guests, PpInvitee, i).name);

  return g_string_free_and_steal (refused);
}

/* Names that were refused stay in the form, to be put right. */
static void
on_added (PpGuestsDialog *self, PpOutcome *outcome)
{
  g_autofree char *refused = list_refused (outcome->guests);
  guint joined = count_joining (outcome->guests);

  if (joined > 0)
    pp_toast (*refused == '\0' ? NULL : self,
              /* Translators: %u is a number of guests. */
              ngettext ("%u guest joined", "%u guests joined", joined), joined);
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  gtk_widget_grab_focus (self->view);
  if (*refused == '\0')
    adw_dialog_close (ADW_DIALOG (self));
  else
    gtk_text_buffer_set_text (self->names, refused, -1);
}

static void
add_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autofree char *text = get_text (PP_GUESTS_DIALOG (widget));

  pp_play (widget, PP_STEP (add_guests, .text = text, .set = PP_GUESTS_DIALOG (widget)->set),
           G_CALLBACK (on_added));
}

/* The names are put in the form, so that whoever is away can be struck out. */
static void
fill_action (GtkWidget *widget, const char *action, GVariant *id)
{
  PpGuestsDialog *self = PP_GUESTS_DIALOG (widget);
  g_autofree char *names = NULL;

  g_set_object (&self->set,
                pp_party_find_set (pp_current_party (), g_variant_get_string (id, NULL)));
  names = pp_guest_list_from_set (self->set, MAX_LENGTH);
  gtk_text_buffer_set_text (self->names, names, -1);
}

static void
list_sets (PpGuestsDialog *self)
{
  g_autoptr (GPtrArray) sets = pp_party_list_playable_sets (pp_current_party ());
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < sets->len; i++)
    if (pp_card_set_is_own (sets->pdata[i]))
      pp_name_menu_append (menu, pp_card_set_get_name (sets->pdata[i]), "guests.fill",
                           g_variant_new_string (pp_card_set_get_id (sets->pdata[i])));

  gtk_menu_button_set_menu_model (self->sets, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->sets),
                          g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0);
}

static void
pp_guests_dialog_finalize (GObject *object)
{
  g_clear_object (&PP_GUESTS_DIALOG (object)->set);

  G_OBJECT_CLASS (pp_guests_dialog_parent_class)->finalize (object);
}

static gboolean
on_submit_key (GtkWidget *widget, GVariant *args, gpointer unused)
{
  gtk_widget_activate_action (widget, "guests.add", NULL);

  return GDK_EVENT_STOP;
}

static void
pp_guests_dialog_class_init (PpGuestsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_guests_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "guests.fill", "s", fill_action);
  gtk_widget_class_install_action (widget_class, "guests.add", NULL, add_action);

  g_type_ensure (PP_TYPE_CROWD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/guests-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpGuestsDialog, names);
  gtk_widget_class_bind_template_child (widget_class, PpGuestsDialog, view);
  gtk_widget_class_bind_template_child (widget_class, PpGuestsDialog, example);
  gtk_widget_class_bind_template_child (widget_class, PpGuestsDialog, seats);
  gtk_widget_class_bind_template_child (widget_class, PpGuestsDialog, nobody);
  gtk_widget_class_bind_template_child (widget_class, PpGuestsDialog, list);
  gtk_widget_class_bind_template_child (widget_class, PpGuestsDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, PpGuestsDialog, more);
  gtk_widget_class_bind_template_child (widget_class, PpGuestsDialog, submit);
  gtk_widget_class_bind_template_child (widget_class, PpGuestsDialog, sets);
  gtk_widget_class_bind_template_callback (widget_class, preview);
}

static void
pp_guests_dialog_init (PpGuestsDialog *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  pp_text_view_set_limit (GTK_TEXT_VIEW (self->view), MAX_LENGTH);
  pp_text_view_measure_edits_early (GTK_TEXT_VIEW (self->view));

  /* Ahead of the text view, which would start a new line. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Return, GDK_CONTROL_MASK),
                        gtk_callback_action_new (on_submit_key, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  list_sets (self);
  preview (self);
}

AdwDialog *
pp_guests_dialog_new (void)
{
  return g_object_new (PP_TYPE_GUESTS_DIALOG, NULL);
}
