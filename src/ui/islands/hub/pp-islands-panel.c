/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/hub/pp-islands-panel.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"
#include "core/pp-number.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/words/pp-text.h"

struct _PpIslandsPanel
{
  AdwBin parent_instance;

  PpWorldPicture *picture;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (PpIslandsPanel, pp_islands_panel, ADW_TYPE_BIN)

static void
refresh (PpIslandsPanel *self)
{
  GPtrArray *islands = pp_current_player ()->islands;
  guint free_opens = pp_island_free_opens (pp_current_player ());
  g_autofree char *count = pp_number_format (islands->len);

  pp_world_picture_set_island (self->picture,
                               islands->len > 0 ? islands->pdata[islands->len - 1] : NULL);
  if (free_opens > 0)
    pp_label_printf (self->status, ngettext ("%u free open left", "%u free opens left", free_opens),
                     free_opens);
  else
    /* Translators: %s is a number. */
    pp_label_printf (self->status, ngettext ("%s island", "%s islands", islands->len), count);
}

static void
pp_islands_panel_class_init (PpIslandsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_WORLD_PICTURE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/islands/islands-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PpIslandsPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, PpIslandsPanel, status);
}

static void
pp_islands_panel_init (PpIslandsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_session_watch (self, G_CALLBACK (refresh));
}
