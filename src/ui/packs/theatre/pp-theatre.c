/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-theatre.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/common/checkout/pp-odds-dialog.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/packs/theatre/pp-pull-tile.h"
#include "ui/packs/theatre/pp-summary.h"

struct _PpTheatre
{
  AdwBin parent_instance;

  PpStage *stage;
  AdwWindowTitle *origin;
  GtkWidget *odds;
  GtkWidget *hint;
  GtkLabel *prompt;
  GtkWidget *caption;
  GtkLabel *name;
  GtkLabel *rarity;
  GtkLabel *finish;
  GtkLabel *new_tag;
  GtkWidget *reveal_all;
  GtkWidget *curtain;
  PpSummary *summary;

  PpOpening *opening;
  PpHaul haul;
};

G_DEFINE_FINAL_TYPE (PpTheatre, pp_theatre, ADW_TYPE_BIN)

static guint closed_signal;

static void
play_sounds (const PpReveal *reveal)
{
  PpRarity tier = reveal->tiers[reveal->card];

  pp_sound_stop_tension ();
  switch (reveal->step)
    {
    case PP_REVEAL_TEAR:
      pp_sound_play (PP_CUE_TEAR);
      break;
    case PP_REVEAL_RISE:
      pp_sound_play (PP_CUE_WHOOSH);
      break;
    case PP_REVEAL_CHARGE:
      pp_sound_play_tension (pp_reveal_get_length (reveal));
      break;
    case PP_REVEAL_FLIP:
      pp_sound_play (PP_CUE_RUSTLE);
      break;
    case PP_REVEAL_SHOW:
      pp_sound_play_chord (tier);
      if (pp_reveal_get_tier (reveal, reveal->card)->flash > 0)
        pp_sound_play (PP_CUE_WHOOSH);
      break;
    case PP_REVEAL_TRANSFORM:
      pp_sound_play (PP_CUE_TRANSFORM);
      break;
    case PP_REVEAL_SEALED:
    case PP_REVEAL_DONE:
    default:
      break;
    }
}

/* Until a card transforms, nothing gives its finish away. */
static void
show_caption (PpTheatre *self, const PpHighlight *pull, PpRevealStep step)
{
  const PpCard *card = pull->card;
  gboolean is_transformed = step == PP_REVEAL_TRANSFORM;
  gboolean is_final = is_transformed || card->finish == PP_FINISH_PLAIN;
  g_autofree char *description = is_final ? pp_pull_describe (pull) : NULL;

  gtk_label_set_text (self->name, card->name);
  pp_rarity_style (self->name, card->set, card->rarity);
  pp_rarity_chip_set (self->rarity, card);
  pp_label_take_text (
      self->finish, is_transformed ? g_utf8_strup (pp_finish_get_label (card->finish), -1) : NULL);
  pp_label_take_text (self->new_tag, is_final ? g_strdup (pp_pull_get_tag (pull)) : NULL);
  if (is_final)
    pp_announce (self->stage, description);
}

/* Behind the summary the stage is scenery, for a screen reader too. */
static void
set_stage_live (PpTheatre *self, gboolean live)
{
  gtk_widget_set_focusable (GTK_WIDGET (self->stage), live);
  gtk_widget_set_can_target (GTK_WIDGET (self->stage), live);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->stage), GTK_ACCESSIBLE_STATE_HIDDEN, !live,
                               -1);
}

static void
focus_stage (PpTheatre *self)
{
  set_stage_live (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->stage));
}

static void
on_stepped (PpTheatre *self)
{
  const PpReveal *reveal = pp_stage_get_reveal (self->stage);
  gboolean done = reveal->step == PP_REVEAL_DONE;

  play_sounds (reveal);
  if (pp_reveal_is_face_up (reveal))
    show_caption (self, pp_haul_get_revealed (&self->haul, reveal->card), reveal->step);
  if (done)
    pp_summary_show (self->summary, self->opening, &self->haul);
  if (done && gtk_widget_is_focus (self->reveal_all))
    focus_stage (self);

  pp_accessible_printf (self->stage, "%s",
                        reveal->step == PP_REVEAL_SEALED ? _ ("Tear the pack open")
                                                         : _ ("Next card"));
  pp_widget_set_css_class (self, "lively", !reveal->reduced_motion);
  pp_widget_set_css_class (self, "dark",
                           !done && reveal->step >= PP_REVEAL_CHARGE &&
                               pp_reveal_get_tier (reveal, reveal->card)->darkens);
  pp_widget_set_css_class (self, "vista",
                           reveal->step == PP_REVEAL_SHOW &&
                               pp_reveal_get_tier (reveal, reveal->card)->has_vista);
  gtk_widget_set_visible (self->caption, pp_reveal_is_face_up (reveal));
  gtk_widget_set_visible (self->reveal_all, !done);
  gtk_widget_set_visible (self->curtain, done);

  /* Until the stage has settled, taps meant for a card fall through the summary and buy nothing. */
  gtk_widget_set_can_target (self->curtain, FALSE);
}

static void
on_prompted (PpTheatre *self, PpPrompt prompt)
{
  static const char *const prompts[] = {
    [PP_PROMPT_PACE] = N_ ("Hold or swipe to set the pace"),
    [PP_PROMPT_GO_ON] = N_ ("Swipe or tap to go on"),
    [PP_PROMPT_LOOK] = N_ ("Drag to look around"),
  };

  gtk_widget_set_visible (self->hint, prompt == PP_PROMPT_PICK);
  pp_label_take_text (self->prompt,
                      prompts[prompt] != NULL ? g_strdup (_ (prompts[prompt])) : NULL);
}

static void
on_settled (PpTheatre *self)
{
  gtk_widget_set_can_target (self->curtain, TRUE);
  if (gtk_widget_is_focus (GTK_WIDGET (self->stage)))
    pp_summary_focus_best (self->summary);
  set_stage_live (self, FALSE);
}

static void
on_reveal_all_clicked (PpTheatre *self)
{
  pp_stage_finish (self->stage);
}

static void
on_odds_clicked (PpTheatre *self)
{
  adw_dialog_present (pp_odds_dialog_new (self->opening->pack, self->opening->set),
                      GTK_WIDGET (self));
}

static void
close_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  gboolean is_untorn = pp_stage_get_reveal (PP_THEATRE (widget)->stage)->step == PP_REVEAL_SEALED;

  g_signal_emit (widget, closed_signal, 0);
  /* A pack is rolled when it is bought, so it looks as if this one had been thrown away. */
  if (is_untorn)
    pp_toast (widget, "%s", _ ("Everything in that pack is yours already"));
}

static void
pp_theatre_unmap (GtkWidget *widget)
{
  pp_sound_stop_tension ();

  GTK_WIDGET_CLASS (pp_theatre_parent_class)->unmap (widget);
}

static void
pp_theatre_finalize (GObject *object)
{
  g_clear_pointer (&PP_THEATRE (object)->opening, pp_opening_unref);

  G_OBJECT_CLASS (pp_theatre_parent_class)->finalize (object);
}

static void
pp_theatre_class_init (PpTheatreClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_theatre_finalize;
  widget_class->unmap = pp_theatre_unmap;

  closed_signal = g_signal_new ("closed", PP_TYPE_THEATRE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "theatre.close", NULL, close_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "theatre.close", NULL);

  g_type_ensure (PP_TYPE_STAGE);
  g_type_ensure (PP_TYPE_SUMMARY);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/theatre.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, stage);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, origin);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, odds);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, hint);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, prompt);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, finish);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, caption);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, name);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, rarity);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, new_tag);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, reveal_all);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, curtain);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, summary);
  gtk_widget_class_bind_template_callback (widget_class, on_odds_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_prompted);
  gtk_widget_class_bind_template_callback (widget_class, on_reveal_all_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_settled);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
}

static void
pp_theatre_init (PpTheatre *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->curtain, FALSE);
}

static void
name_origin (PpTheatre *self)
{
  gboolean has_pack = self->opening->pack.type->kind != PP_PACK_OUTRIGHT;
  g_autofree char *pack = has_pack ? pp_pack_dup_title (self->opening->pack) : g_strdup ("");
  g_autofree char *count = pp_number_format (self->opening->n_packs);
  g_autofree char *packs = g_strdup_printf ("%s ×%s", pack, count);
  const char *what = self->opening->n_packs > 1 ? packs : pack;
  /* The header that names the player is out of sight, and a class takes turns here. */
  g_autofree char *whose =
      g_strjoin (" · ", pp_current_player ()->name, has_pack ? what : NULL, NULL);

  adw_window_title_set_title (self->origin, pp_card_set_get_name (self->opening->set));
  adw_window_title_set_subtitle (self->origin,
                                 pp_current_party ()->players->len > 1 ? whose : what);
  gtk_widget_set_visible (self->odds, has_pack);
}

void
pp_theatre_play (PpTheatre *self, PpOpening *opening)
{
  g_autoptr (PpOpening) previous = self->opening;

  self->opening = opening;
  self->haul = pp_haul_of (opening);
  name_origin (self);
  focus_stage (self);
  pp_stage_play (self->stage, opening, &self->haul);
}

void
pp_theatre_set_honour_due (PpTheatre *self, gboolean is_due)
{
  pp_summary_set_honour_due (self->summary, is_due);
}

PpStage *
pp_theatre_get_stage (PpTheatre *self)
{
  return self->stage;
}
