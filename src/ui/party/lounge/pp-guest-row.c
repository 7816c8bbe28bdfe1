/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/lounge/pp-guest-row.h"

#include <glib/gi18n.h>

#include "core/pp-name.h"
#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/words/pp-text.h"

struct _PpGuestRow
{
  GtkBox parent_instance;

  PpAvatar *avatar;
  GtkLabel *name;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (PpGuestRow, pp_guest_row, GTK_TYPE_BOX)

static const char *const notes[] = {
  [PP_INVITEE_NEW] = N_ ("New player"),
  [PP_INVITEE_KNOWN] = N_ ("Known player, joins with their cards"),
  [PP_INVITEE_PRESENT] = N_ ("Already in the room"),
  [PP_INVITEE_REPEATED] = N_ ("Listed twice. Add an initial for a namesake"),
};

static void
pp_guest_row_class_init (PpGuestRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_AVATAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/guest-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PpGuestRow, avatar);
  gtk_widget_class_bind_template_child (widget_class, PpGuestRow, name);
  gtk_widget_class_bind_template_child (widget_class, PpGuestRow, note);
}

static void
pp_guest_row_init (PpGuestRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_guest_row_show (PpGuestRow *self, const PpInvitee *guest)
{
  gboolean refused = guest->kind == PP_INVITEE_REFUSED;
  g_autofree char *start = g_utf8_truncate_middle (guest->name, PP_MAX_NAME);

  pp_avatar_set_name (self->avatar, start);
  pp_avatar_preview_card (self->avatar, guest->card);
  gtk_label_set_text (self->name, start);
  gtk_label_set_text (self->note, refused ? guest->refusal->message : _ (notes[guest->kind]));
  pp_widget_set_css_class (self, "joining", pp_invitee_is_joining (guest));
  pp_widget_set_css_class (self, "refused", refused);
}
