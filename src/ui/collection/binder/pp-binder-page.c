/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/binder/pp-binder-page.h"

#include <glib/gi18n.h>

#include "core/party/pp-binder.h"
#include "core/party/pp-book.h"
#include "core/pp-sentence.h"
#include "ui/collection/binder/pp-binder-drag.h"
#include "ui/collection/binder/pp-pocket-picker.h"
#include "ui/collection/pp-card-dialog.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/islands/hub/pp-island-dialog.h"
#include "ui/studio/sets/pp-export-job.h"

struct _PpBinderPage
{
  AdwNavigationPage parent_instance;

  PpBinderSpread *spread;
  GtkStack *tools;
  GtkWidget *turner;
  GtkLabel *pages;

  PpPlayerId owner; /* of the card that is lifted */
};

G_DEFINE_FINAL_TYPE (PpBinderPage, pp_binder_page, ADW_TYPE_NAVIGATION_PAGE)

static const PpCard *
get_card (guint pocket)
{
  return pp_binder_get_card (pp_current_player (), pocket);
}

static void
lift (PpBinderPage *self, guint pocket)
{
  self->owner = pp_current_player ()->id;
  pp_binder_spread_lift (self->spread, pocket);
  gtk_stack_set_visible_child_name (self->tools, pocket != PP_NO_POCKET ? "lifted" : "resting");
}

/* Puts down the card that is lifted or, with none, takes the one in focus.
 * Returns: its pocket, or %PP_NO_POCKET */
static guint
take_chosen (PpBinderPage *self)
{
  guint pocket = pp_binder_spread_get_lifted (self->spread);

  if (pocket == PP_NO_POCKET)
    pocket = pp_binder_spread_get_focused (self->spread);
  if (get_card (pocket) == NULL)
    return PP_NO_POCKET;

  pp_binder_spread_focus (self->spread, pocket);
  lift (self, PP_NO_POCKET);

  return pocket;
}

static void
refresh (PpBinderPage *self)
{
  if (self->owner != pp_current_player ()->id ||
      get_card (pp_binder_spread_get_lifted (self->spread)) == NULL)
    lift (self, PP_NO_POCKET);
}

static void
show_pages (PpBinderPage *self)
{
  guint page = pp_binder_spread_get_page (self->spread);
  guint n_pages = pp_binder_spread_get_n_pages (self->spread);

  if (n_pages == 1)
    /* Translators: the number of a binder's page, and how many it has. */
    pp_label_printf (self->pages, _ ("Page %u of %u"), page + 1, PP_BINDER_PAGES);
  else
    /* Translators: the numbers of two pages of a binder, and how many it has. */
    pp_label_printf (self->pages, _ ("Pages %u–%u of %u"), page + 1, page + 2, PP_BINDER_PAGES);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "binder.previous", page > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "binder.next",
                                 page + n_pages < PP_BINDER_PAGES);
}

static void
on_turned (PpBinderPage *self)
{
  show_pages (self);
  pp_announce (self, gtk_label_get_text (self->pages));
}

static void
turn_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_binder_spread_turn (PP_BINDER_PAGE (widget)->spread,
                         g_str_equal (action, "binder.next") ? 1 : -1);
}

static void
on_swapped (PpBinderPage *self, PpOutcome *outcome)
{
  guint pocket = outcome->step->other_pocket;
  g_autofree char *news =
      pp_sentence_new (/* Translators: the numbers of a binder's page and of a pocket on it. */
                       _ ("Moved to page %u, pocket %u"), pocket / PP_POCKETS_A_PAGE + 1,
                       pocket % PP_POCKETS_A_PAGE + 1);

  pp_sound_play (PP_CUE_PLACE);
  pp_announce (self, news);
}

static void
swap (PpBinderPage *self, guint from, guint to)
{
  pp_binder_spread_focus (self->spread, to);
  lift (self, PP_NO_POCKET);
  if (from != to)
    pp_play (self, PP_STEP (swap_pockets, .pocket = from, .other_pocket = to),
             G_CALLBACK (on_swapped));
}

static void
swap_action (GtkWidget *widget, const char *action, GVariant *pockets)
{
  guint from, to;

  g_variant_get (pockets, "(uu)", &from, &to);
  swap (PP_BINDER_PAGE (widget), from, to);
}

static void
press_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PpBinderPage *self = PP_BINDER_PAGE (widget);
  guint pocket = g_variant_get_uint32 (parameter);
  guint lifted = pp_binder_spread_get_lifted (self->spread);

  if (lifted != PP_NO_POCKET)
    swap (self, lifted, pocket);
  else if (get_card (pocket) == NULL)
    adw_dialog_present (pp_pocket_picker_new (pocket), widget);
  else
    {
      lift (self, pocket);
      pp_sound_play (PP_CUE_RUSTLE);
      pp_announce (self, _ ("Lifted. Choose another pocket to move it there."));
    }
}

static void
look_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  const PpCard *card = get_card (take_chosen (PP_BINDER_PAGE (widget)));
  g_autoptr (PpCardList) list = pp_card_list_new ();
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();
  AdwDialog *dialog;

  if (card == NULL)
    return;

  if (card->island != NULL)
    dialog = pp_island_dialog_new (card, PP_CARD_FRONT);
  else
    {
      g_ptr_array_add (cards, (gpointer) card);
      pp_card_list_set_cards (list, cards);
      dialog = pp_card_dialog_new (list, 0);
      pp_card_dialog_set_finish (PP_CARD_DIALOG (dialog), card->finish);
    }
  adw_dialog_present (dialog, widget);
}

static void
replace_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  guint pocket = take_chosen (PP_BINDER_PAGE (widget));

  if (pocket != PP_NO_POCKET)
    adw_dialog_present (pp_pocket_picker_new (pocket), widget);
}

static void
on_emptied (PpBinderPage *self)
{
  pp_sound_play (PP_CUE_REMOVE);
  pp_announce (self, _ ("Taken out. It is still in your collection."));
}

static void
empty_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  guint pocket = take_chosen (PP_BINDER_PAGE (widget));

  if (pocket != PP_NO_POCKET)
    pp_play (widget, PP_STEP (fill_pocket, .pocket = pocket), G_CALLBACK (on_emptied));
}

static void
release_card (gpointer card)
{
  if (card != NULL)
    pp_card_unref (card);
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpBinderSpread *spread = PP_BINDER_PAGE (widget)->spread;
  guint page = pp_binder_spread_get_page (spread);
  g_autoptr (GPtrArray) pockets = g_ptr_array_new_with_free_func (release_card);
  /* Translators: the name of a picture's file; %u is the number of a page. */
  g_autofree char *name = g_strdup_printf (_ ("Binder page %u"), page + 1);

  for (guint i = 0; i < pp_binder_spread_get_n_pages (spread) * PP_POCKETS_A_PAGE; i++)
    {
      const PpCard *card = get_card (page * PP_POCKETS_A_PAGE + i);

      g_ptr_array_add (pockets, card != NULL ? (gpointer) pp_card_ref (card) : NULL);
    }
  pp_export_binder (pockets, name, widget);
}

/* With no card lifted, Escape leaves the page as it does any other. */
static gboolean
on_escape (GtkWidget *widget, GVariant *args, gpointer data)
{
  PpBinderPage *self = PP_BINDER_PAGE (widget);

  return pp_binder_spread_get_lifted (self->spread) != PP_NO_POCKET &&
         take_chosen (self) != PP_NO_POCKET;
}

static void
on_width_changed (PpBinderPage *self)
{
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  pp_binder_spread_set_n_pages (
      self->spread, adw_application_window_get_current_breakpoint (window) != NULL ? 1 : 2);
}

static void
pp_binder_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pp_binder_page_parent_class)->root (widget);

  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::current-breakpoint",
                            G_CALLBACK (on_width_changed), widget);
  on_width_changed (PP_BINDER_PAGE (widget));
}

static void
pp_binder_page_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), on_width_changed, widget);

  GTK_WIDGET_CLASS (pp_binder_page_parent_class)->unroot (widget);
}

static void
pp_binder_page_class_init (PpBinderPageClass *klass)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    guint key;
    const char *parameter;
  } actions[] = {
    { "binder.previous", turn_action, GDK_KEY_Page_Up },
    { "binder.next", turn_action, GDK_KEY_Page_Down },
    { "binder.empty", empty_action, GDK_KEY_Delete },
    { "binder.look", look_action },
    { "binder.replace", replace_action },
    { "binder.save", save_action },
    { "binder.press", press_action, .parameter = "u" },
    { "binder.swap", swap_action, .parameter = "(uu)" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = pp_binder_page_root;
  widget_class->unroot = pp_binder_page_unroot;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter,
                                       actions[i].activate);
      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (widget_class, actions[i].key, 0, actions[i].name,
                                             NULL);
    }
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);

  g_type_ensure (PP_TYPE_BINDER_SPREAD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/collection/binder-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpBinderPage, spread);
  gtk_widget_class_bind_template_child (widget_class, PpBinderPage, tools);
  gtk_widget_class_bind_template_child (widget_class, PpBinderPage, turner);
  gtk_widget_class_bind_template_child (widget_class, PpBinderPage, pages);
  gtk_widget_class_bind_template_callback (widget_class, on_turned);
}

static void
pp_binder_page_init (PpBinderPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_binder_drag_attach (self->spread);

  /* The binder opens the same way in every language, and its arrows go with it. */
  gtk_widget_set_direction (self->turner, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (self->turner); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_BUTTON (child))
      gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (child)), GTK_TEXT_DIR_LTR);

  show_pages (self);
  pp_session_watch (self, G_CALLBACK (refresh));
}
