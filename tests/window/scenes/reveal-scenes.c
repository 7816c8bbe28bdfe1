/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include <glib/gstdio.h>

#include "../../play.h"
#include "core/cards/pp-neta.h"
#include "core/party/pp-party-sets.h"
#include "io/pictures/pp-picture-import.h"
#include "photo-fixture.h"
#include "steps.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-shell.h"

#define FRAME (1 / 120.0)
#define FILM_RATE 15

typedef struct
{
  PpRevealStep step;
  guint card;
  double progress;
} Moment;

static const Moment moments[] = {
  { PP_REVEAL_TEAR, 0, 0.38 },   { PP_REVEAL_RISE, 0, 0.5 },  { PP_REVEAL_FLIP, 2, 0.3 },
  { PP_REVEAL_CHARGE, 4, 0.85 }, { PP_REVEAL_FLIP, 4, 0.65 }, { PP_REVEAL_SHOW, 4, 0.07 },
  { PP_REVEAL_SHOW, 4, 0.55 },
};

static gboolean
is_before (const PpReveal *reveal, Moment moment)
{
  if (reveal->card != moment.card)
    return reveal->card < moment.card;

  return reveal->step != moment.step ? reveal->step < moment.step
                                     : pp_reveal_get_progress (reveal) < moment.progress;
}

static void
add_frame (GPtrArray *frames)
{
  char *path = g_strdup_printf ("%s/frame-%u.png", capture_get_folder (), frames->len);

  driver_wait_frame ();
  driver_screenshot (path);
  g_ptr_array_add (frames, path);
}

/* Runs an ImageMagick @command on @frames, which it uses up, to write @path. */
static void
join_frames (GPtrArray *frames, const char *command, const char *path)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  g_auto (GStrv) argv = NULL;
  int status;

  g_strv_builder_addv (builder, (const char **) words);
  for (guint i = 0; i < frames->len; i++)
    g_strv_builder_add (builder, frames->pdata[i]);
  g_strv_builder_add (builder, path);
  argv = g_strv_builder_end (builder);

  g_assert_true (
      g_spawn_sync (NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  for (guint i = 0; i < frames->len; i++)
    g_remove (frames->pdata[i]);
}

/* The game's clock stands still, and is moved by hand from one moment to the next. */
static void
capture_strip (PpRarity best, int width, int height)
{
  g_autofree char *path = g_strdup_printf ("%s/strip-%s-%dx%d.png", capture_get_folder (),
                                           pp_rarity_get_id (best), width, height);
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func (g_free);
  PpStage *stage = pp_theatre_get_stage (pp_window_get_theatre (pp_shell_get_window ()));
  PpRandom random = pp_random_from_seed (best);

  driver_resize (width, height);
  step_reveal (pp_opening_new_preview (best, &random));
  driver_wait_until (pp_stage_is_ready (stage));
  pp_stage_advance (stage, 0.7);
  driver_pause (300);
  add_frame (frames);

  pp_stage_skip (stage);
  for (guint i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      while (is_before (pp_stage_get_reveal (stage), moments[i]))
        pp_stage_advance (stage, FRAME);
      add_frame (frames);
    }

  pp_stage_finish (stage);
  pp_stage_advance (stage, 1);
  driver_pause (700);
  add_frame (frames);
  join_frames (frames,
               width > height
                   ? "montage -background gray30 -quality 11 -tile 3x -geometry 640x360+2+2"
                   : "montage -background gray30 -quality 11 -tile 5x -geometry +2+2",
               path);
}

static void
scene_strips (void)
{
  PpRarity best;

  g_assert_true (pp_rarity_parse (strrchr (g_test_get_path (), '/') + 1, &best));
  driver_xdotool ("mousemove 1900 1000");
  driver_set_motion (TRUE);
  pp_motion_set_speed (0);
  capture_strip (best, 360, 640);
  capture_strip (best, 1280, 720);
}

static void
film (GPtrArray *frames, PpStage *stage, double seconds)
{
  for (int i = 0; i < (int) (seconds * FILM_RATE); i++)
    {
      add_frame (frames);
      pp_stage_advance (stage, 1.0 / FILM_RATE);
    }
}

/* The README's animation. */
static void
scene_film (void)
{
  g_autofree char *path = g_build_filename (capture_get_folder (), "reveal.webp", NULL);
  g_autofree char *command =
      g_strdup_printf ("convert -resize 600x400 -quality 90 -loop 0 -delay 1x%d", FILM_RATE);
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func (g_free);
  PpStage *stage = pp_theatre_get_stage (pp_window_get_theatre (pp_shell_get_window ()));
  PpRandom random = pp_random_from_seed (PP_RARITY_MYTHIC);
  Moment last = { PP_REVEAL_SHOW, 4, 0.85 };

  driver_xdotool ("mousemove 1900 1000");
  driver_set_motion (TRUE);
  pp_motion_set_speed (0);
  driver_resize (960, 640);
  step_reveal (pp_opening_new_preview (PP_RARITY_MYTHIC, &random));
  driver_wait_until (pp_stage_is_ready (stage));
  pp_stage_advance (stage, 0.7);
  driver_pause (300);

  film (frames, stage, 0.8);
  pp_stage_skip (stage);
  while (is_before (pp_stage_get_reveal (stage), last))
    film (frames, stage, 0.2);
  join_frames (frames, command, path);
}

static PpStage *
stop_clock (void)
{
  driver_xdotool ("mousemove 1900 1000");
  driver_set_motion (TRUE);
  pp_motion_set_speed (0);

  return pp_theatre_get_stage (pp_window_get_theatre (pp_shell_get_window ()));
}

static void
capture_moment (PpStage *stage, Moment moment, const char *name)
{
  while (is_before (pp_stage_get_reveal (stage), moment))
    pp_stage_advance (stage, FRAME);
  driver_pause (400);
  capture (name);
}

static void
capture_summary (PpStage *stage, const char *name)
{
  pp_stage_finish (stage);
  pp_stage_advance (stage, 1);
  driver_pause (700);
  capture (name);
}

static void
scene_collector (void)
{
  PpStage *stage = stop_clock ();
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());
  PpAlbum *album = pp_player_ensure_album (pp_current_player (), set);
  g_autoptr (PpOpening) opening = pp_opening_new (set, pp_pack_collector (), 1);
  const PpCard *cards[] = {
    pp_card_in_finish (pp_card_set_get_of_tier (set, PP_RARITY_COMMON, 0), PP_FINISH_STAINED_GLASS),
    pp_card_in_finish (pp_card_set_get_of_tier (set, PP_RARITY_RARE, 0), PP_FINISH_GILDED),
    pp_card_in_finish (pp_card_set_get_of_tier (set, PP_RARITY_LEGENDARY, 0), PP_FINISH_INK),
  };

  pp_album_add (album, cards[0], 1);
  pp_album_add (album, pp_card_in_finish (cards[1], PP_FINISH_PLAIN), 1);
  for (guint i = 0; i < G_N_ELEMENTS (cards); i++)
    opening->pulls[i] = pp_pull_into (album, cards[i], FALSE);
  opening->pulls[0].tickets = pp_finish_get_refund (cards[0]->finish);
  album->wish = pp_card_in_finish (cards[2], PP_FINISH_FULL_ART);
  album->sealed = 2;

  pp_shell_reveal (opening);
  driver_wait_until (pp_stage_is_ready (stage));
  pp_stage_advance (stage, 1);
  driver_pause (700);
  capture ("reveal-fan");
  pp_stage_skip (stage);
  capture_moment (stage, (Moment){ PP_REVEAL_TRANSFORM, 0, 0.2 }, "reveal-sweep");
  capture_moment (stage, (Moment){ PP_REVEAL_TRANSFORM, 1, 0.45 }, "reveal-finish");
  capture_summary (stage, "summary-collector");
}

static void
scene_outright (void)
{
  PpStage *stage = stop_clock ();
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());

  pp_player_ensure_album (pp_current_player (), set)->pearls = pp_pearl_price (PP_RARITY_MYTHIC);
  step_reveal (
      play_craft (pp_current_party (), pp_card_set_get_of_tier (set, PP_RARITY_MYTHIC, 0), NULL));
  capture_moment (stage, (Moment){ PP_REVEAL_SHOW, 0, 0.31 }, "reveal-vista-opening");
  capture_moment (stage, (Moment){ PP_REVEAL_SHOW, 0, 0.6 }, "reveal-vista");
  capture_summary (stage, "summary-outright");
}

static void
scene_photo (void)
{
  PpStage *stage = stop_clock ();
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Class 4");
  g_autoptr (GdkPixbuf) photo = photo_fixture_paint (0);
  PpCrop crop = pp_crop_for_image (gdk_pixbuf_get_width (photo), gdk_pixbuf_get_height (photo));

  for (const char *const *name =
           (const char *const[]){ "Ash", "Ivy", "Wren", "Fern", "Reed", NULL };
       *name != NULL; name++)
    pp_set_draft_add (draft, NULL, *name, PP_RARITY_MYTHIC)->picture =
        pp_picture_cut (photo, &crop, NULL);

  step_reveal (play_buy_packs (pp_current_party (), pp_pack_standard (0),
                               play_save_set (pp_current_party (), draft, NULL), 1, NULL, NULL));
  pp_stage_skip (stage);
  capture_moment (stage, (Moment){ PP_REVEAL_SHOW, 0, 0.6 }, "reveal-vista-photo");
}

/* No summary has more to fit in. */
static void
scene_neta (void)
{
  PpStage *stage = stop_clock ();

  step_reveal (
      play_buy_packs (pp_current_party (), pp_pack_booster (), pp_neta_get_set (), 1, NULL, NULL));
  capture_summary (stage, "summary-neta");
}

void
reveal_scenes_add (void)
{
  driver_add ("/reveal/collector", scene_collector);
  driver_add ("/reveal/neta", scene_neta);
  driver_add ("/reveal/outright", scene_outright);
  driver_add ("/reveal/photo", scene_photo);
  driver_add ("/film", scene_film);
  for (PpRarity best = 0; best < PP_N_RARITIES; best++)
    {
      g_autofree char *path = g_strconcat ("/strips/", pp_rarity_get_id (best), NULL);

      driver_add (path, scene_strips);
    }
}
