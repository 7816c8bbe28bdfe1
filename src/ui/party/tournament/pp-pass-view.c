/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-pass-view.h"

#include <glib/gi18n.h>

#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-event-art.h"
#include "ui/party/tournament/pp-ceremony-text.h"
#include "ui/party/tournament/pp-name-tag.h"
#include "ui/games/shared/pp-lobby.h"

#define LONG_NAME_CHARS 12
#define MOST_TAGS 12

struct _PpPassView
{
  PpCeremony parent_instance;

  GtkLabel *round;
  GtkWidget *call;
  PpAvatar *avatar;
  GtkLabel *heading;
  GtkWidget *card;
  AdwBin *art;
  GtkLabel *title;
  GtkLabel *how_to;
  GtkLabel *target;
  AdwWrapBox *order;
  GtkWidget *ready;
  GtkButton *skip;
  GtkWidget *redo;
  GtkWidget *buttons;
  GtkLabel *team;
};

G_DEFINE_FINAL_TYPE (PpPassView, pp_pass_view, PP_TYPE_CEREMONY)

static const PpCeremonyCue cues[] = { { 0, PP_CUE_WHOOSH } };

/* The name stands out wherever the translation puts it. */
static void
call_player (PpPassView *self, const char *name)
{
  /* Translators: %s is the player who takes the laptop next. */
  char *text = pp_sentence_new (_ ("Pass to %s"), name);
  guint start = (guint) strcspn (_ ("Pass to %s"), "%");
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *emphasis[] = { pango_attr_foreground_new (0xffff, 0xd4d4, 0x5c5c),
                                 pango_attr_scale_new (
                                     g_utf8_strlen (name, -1) > LONG_NAME_CHARS ? 1 : 2) };

  for (guint i = 0; i < G_N_ELEMENTS (emphasis); i++)
    {
      emphasis[i]->start_index = start;
      emphasis[i]->end_index = start + (guint) strlen (name);
      pango_attr_list_insert (attributes, emphasis[i]);
    }

  pp_label_take_text (self->heading, text);
  gtk_label_set_attributes (self->heading, attributes);
  pp_avatar_set_name (self->avatar, name);
}

static void
call_everyone (PpPassView *self)
{
  gtk_label_set_text (self->heading, _ ("Everyone, gather round!"));
  gtk_label_set_attributes (self->heading, NULL);
}

static void
add_turn (PpPassView *self, const char *name, const char *note, const char *css_class)
{
  GtkWidget *tag = pp_name_tag_new (name, note);

  gtk_widget_add_css_class (tag, css_class);
  adw_wrap_box_append (self->order, tag);
}

/* Of a long queue, only those who are next. */
static void
list_turns (PpPassView *self, const PpRoom *room, GPtrArray *waiting)
{
  const PpTournament *tournament = room->tournament;
  const PpEvent *event = pp_tournament_get_event (tournament, tournament->round);
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->order))) != NULL)
    adw_wrap_box_remove (self->order, old);

  for (guint i = 0; tournament->n_entrants <= MOST_TAGS && i < tournament->n_entrants; i++)
    {
      const PpEntrant *entrant = &tournament->entrants[i];
      const char *name = pp_contestant_get_name (entrant->who, pp_current_party ());
      gint64 score = entrant->scores[tournament->round];
      g_autofree char *note = pp_text_event_score (event, score);

      if (name != NULL && score != PP_SCORE_AWAITED)
        add_turn (self, name, note, "played");
    }

  for (guint i = 0; i < MIN (waiting->len, MOST_TAGS); i++)
    {
      const PpPlayer *player = waiting->pdata[i];
      PpContestant side = pp_tournament_get_side (room, player->id);

      add_turn (self, pp_contestant_get_name (side, pp_current_party ()),
                side.team > 0 && !pp_event_is_shared (event) ? player->name : NULL,
                i == 0 || !pp_event_has_turns (event) ? "current" : "waiting");
    }
}

/* Returns: (nullable) */
static char *
describe_team (const PpRoom *room, const PpPlayer *player)
{
  if (player == NULL || !room->tournament->plan.has_teams)
    return NULL;

  return pp_sentence_new (

      /* Translators: %s is a team, and this follows "Pass to Ann". */
      _ ("for the %s"),
      pp_contestant_get_name (pp_tournament_get_side (room, player->id), pp_current_party ()));
}

static void
pp_pass_view_pose (PpCeremony *ceremony, double time)
{
  PpPassView *self = PP_PASS_VIEW (ceremony);

  gtk_widget_set_opacity (self->call, pp_ceremony_ease (ADW_EASE_OUT_CUBIC, time, -0.05, 0.3));
  gtk_widget_set_opacity (self->card, pp_ceremony_ease (ADW_EASE_OUT_CUBIC, time, 0.15, 0.35));
}

static void
pp_pass_view_class_init (PpPassViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  PpCeremonyClass *ceremony_class = PP_CEREMONY_CLASS (klass);

  ceremony_class->duration = 0.5;
  ceremony_class->cues = cues;
  ceremony_class->n_cues = G_N_ELEMENTS (cues);
  ceremony_class->pose = pp_pass_view_pose;

  g_type_ensure (PP_TYPE_AVATAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/pass-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPassView, round);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, call);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, avatar);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, heading);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, card);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, art);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, title);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, how_to);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, target);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, order);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, ready);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, skip);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, redo);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, buttons);
  gtk_widget_class_bind_template_child (widget_class, PpPassView, team);
}

static void
pp_pass_view_init (PpPassView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_pass_view_show (PpPassView *self, const PpRoom *room)
{
  const PpTournament *tournament = room->tournament;
  const PpEvent *event = pp_tournament_get_event (tournament, tournament->round);
  g_autoptr (GPtrArray) waiting = pp_tournament_list_waiting (pp_current_party (), room);
  const PpPlayer *player =
      pp_event_has_turns (event) ? pp_tournament_get_next_player (pp_current_party (), room) : NULL;
  g_autofree char *occasion =
      g_strdup_printf ("%" G_GINT64_FORMAT " %u %u", tournament->seed, tournament->round,
                       player != NULL ? (guint) player->id : 0);
  g_autofree char *target = pp_text_score_to_beat (tournament);
  g_autofree char *announcement = NULL;
  g_autoptr (GArray) unscored = pp_tournament_list_unscored (pp_current_party (), room);
  PpLineup lineup = { 0 };

  if (player != NULL)
    call_player (self, player->name);
  else
    call_everyone (self);

  gtk_widget_set_visible (GTK_WIDGET (self->avatar), player != NULL);

  pp_widget_set_css_class (self, "everyone", player == NULL);
  pp_label_take_text (self->round, pp_text_round (tournament));
  adw_bin_set_child (self->art,
                     pp_event_art_new (event, pp_tournament_get_set (pp_current_party (), room)));
  gtk_label_set_text (self->title, _ (event->title));
  gtk_label_set_text (self->how_to, _ (event->game != NULL ? event->game->how_to : event->blurb));
  pp_label_take_text (self->target, g_strdup (target));
  pp_label_take_text (self->team, describe_team (room, player));
  list_turns (self, room, waiting);
  gtk_button_set_label (self->skip, player != NULL ? _ ("Skip turn") : _ ("Skip round"));
  gtk_widget_set_visible (self->redo,
                          pp_tournament_find_redoable (pp_current_party (), room) != NULL);
  gtk_widget_set_visible (self->buttons,
                          pp_event_is_shared (event) && pp_lobby_recall (unscored, &lineup));

  announcement = g_strjoin ("\n", gtk_label_get_text (self->heading),
                            gtk_label_get_text (self->round), _ (event->title), target, NULL);
  pp_ceremony_begin (PP_CEREMONY (self), occasion, announcement, self->ready);
}
