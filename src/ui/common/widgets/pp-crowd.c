/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-crowd.h"

#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-avatar.h"

static const char *const stand_ins[] = { "Cat", "Bunny", "Otter", "Parrot" };

struct _PpCrowd
{
  GtkBox parent_instance;

  PpAvatar *faces[G_N_ELEMENTS (stand_ins)];
};

G_DEFINE_FINAL_TYPE (PpCrowd, pp_crowd, GTK_TYPE_BOX)

static void
refresh (PpCrowd *self)
{
  GPtrArray *players = pp_current_party ()->players;

  for (guint i = 0; i < G_N_ELEMENTS (stand_ins); i++)
    pp_avatar_set_name (self->faces[i],
                        i < players->len ? ((PpPlayer *) players->pdata[i])->name : stand_ins[i]);
}

static void
pp_crowd_class_init (PpCrowdClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "crowd");
}

static void
pp_crowd_init (PpCrowd *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (stand_ins); i++)
    {
      self->faces[i] = pp_avatar_new ("");
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->faces[i]));
    }

  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  pp_session_watch (self, G_CALLBACK (refresh));
}
