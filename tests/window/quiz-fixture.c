/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "quiz-fixture.h"

#include "core/party/pp-party-sets.h"
#include "io/pictures/pp-picture-import.h"
#include "photo-fixture.h"
#include "ui/support/pp-motion.h"

void
quiz_fixture_add_class (void)
{
  static const char *const pupils[][2] = {
    { "Ash", "Ash once ate eleven pancakes before the first bell" },
    { "Ivy <3", "Can name every dinosaur, and will if you let Ivy start" },
    { "Robin Featherstonehaugh", "Robin keeps goal, and a snail called Gerald" },
    { "Wren", "Plays the tuba, which is taller than Wren" },
    { "María Fernanda de los Ángeles Castellanos", "María draws horses on every test" },
    { "Reed", "Has never been seen without the yellow hat" },
  };
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Class 4");

  for (guint i = 0; i < G_N_ELEMENTS (pupils); i++)
    {
      g_autoptr (GdkPixbuf) photo = photo_fixture_paint (i);
      PpCrop crop = pp_crop_for_image (gdk_pixbuf_get_width (photo), gdk_pixbuf_get_height (photo));
      PpCardRow *row = pp_set_draft_add (draft, NULL, pupils[i][0], i);

      row->text = g_strdup (pupils[i][1]);
      row->picture = pp_picture_cut (photo, &crop, NULL);
    }

  g_assert_nonnull (pp_party_save_set (pp_current_party (), draft, NULL));
}

void
quiz_fixture_add_bare_set (void)
{
  static const char *const names[] = { "Ash", "Ivy", "Robin", "Wren", "Fern" };
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Names & <more>");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    pp_set_draft_add (draft, NULL, names[i], PP_RARITY_COMMON);

  g_assert_nonnull (pp_party_save_set (pp_current_party (), draft, NULL));
}

PpRoundView *
quiz_fixture_begin (void)
{
  PpRoundView *view;

  pp_motion_set_speed (0);
  view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
  driver_wait_frame ();
  driver_keys ("space");
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_PLAYING);

  return view;
}

const PpQuestion *
quiz_fixture_run_to (PpRoundView *view, guint index, guint ticks)
{
  const PpCardQuiz *quiz = pp_round_get_state (pp_round_view_get_round (view));

  pp_motion_set_speed (8);
  while (quiz->current < index || quiz->open_ticks < ticks)
    {
      g_assert_cmpint (pp_round_view_get_phase (view), ==, PP_ROUND_PHASE_PLAYING);
      g_main_context_iteration (NULL, TRUE);
    }
  pp_motion_set_speed (0);
  g_assert_cmpuint (quiz->current, ==, index);

  return &quiz->questions[index];
}
