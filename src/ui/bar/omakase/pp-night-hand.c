/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/omakase/pp-night-hand.h"

#include <glib/gi18n.h>

#include "render/bar/pp-night-scene.h"
#include "ui/bar/omakase/pp-hand-tile.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"

void
pp_night_hand_show (PpNightHand *self, const PpSitting *sitting, gboolean is_compact)
{
  g_autoptr (GPtrArray) tiles = pp_grid_resize (self->tiles, PP_TYPE_HAND_TILE, sitting->hand_size);

  pp_widget_set_css_class (self->tiles, "swapping", self->is_swapping);
  for (guint place = 0; place < tiles->len; place++)
    {
      gboolean is_unwanted = self->is_swapping && pp_course_find (&self->unwanted, place) >= 0;
      int index = pp_course_find (&self->course, place);
      g_autofree char *badge = is_unwanted  ? g_strdup ("⇄")
                               : index >= 0 ? g_strdup_printf ("%d", index + 1)
                                            : NULL;

      gtk_toggle_button_set_active (tiles->pdata[place],
                                    self->is_swapping ? is_unwanted : index >= 0);
      pp_hand_tile_show (tiles->pdata[place], sitting, place, badge, is_compact);
    }
}

void
pp_night_hand_follow (PpNightHand *self, const PpNight *night, const PpNight *later)
{
  const PpCourse *swapped = &later->moves[night->n_moves].picks;
  PpCourse kept = { 0 };

  for (guint i = 0; i < self->course.count; i++)
    {
      guint old = self->course.places[i];

      for (guint place = 0; place < later->hand.count && pp_course_find (swapped, old) < 0; place++)
        if (later->hand.cards[place] == night->hand.cards[old] && pp_course_find (&kept, place) < 0)
          {
            pp_course_insert (&kept, kept.count, place);
            break;
          }
    }

  *self = (PpNightHand){ self->tiles, kept };
}

gboolean
pp_night_hand_toggle (PpNightHand *self, guint place, guint longest_course, guint most_swaps)
{
  PpCourse *chosen = self->is_swapping ? &self->unwanted : &self->course;
  int index = pp_course_find (chosen, place);

  if (index < 0 && chosen->count >= (self->is_swapping ? most_swaps : longest_course))
    {
      if (self->is_swapping)
        pp_toast (self->tiles, _ ("That is all that you can swap now."));
      else
        /* Translators: %u is 4 or 5. */
        pp_toast (self->tiles, _ ("The course is full at %u dishes. Take one back first."),
                  longest_course);
      return FALSE;
    }

  if (index >= 0)
    pp_course_remove (chosen, index);
  else
    pp_course_insert (chosen, chosen->count, place);
  pp_sound_play (self->is_swapping ? PP_CUE_TURN : index >= 0 ? PP_CUE_REMOVE : PP_CUE_PLACE);

  return !self->is_swapping;
}

gboolean
pp_night_hand_move_dish (PpNightHand *self, int from, int to)
{
  guint place;

  if (from < 0 || MAX (from, to) >= (int) self->course.count)
    return FALSE;

  place = self->course.places[from];
  pp_course_remove (&self->course, from);
  if (to != PP_NO_DISH)
    pp_course_insert (&self->course, to, place);
  pp_sound_play (to != PP_NO_DISH ? PP_CUE_PLACE : PP_CUE_REMOVE);

  return TRUE;
}

void
pp_night_hand_focus (PpNightHand *self, guint place)
{
  for (GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->tiles)); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile))
    if (pp_hand_tile_get_place (PP_HAND_TILE (tile)) == place)
      gtk_widget_grab_focus (tile);
}

int
pp_night_hand_get_focus (PpNightHand *self)
{
  GtkWidget *tile = gtk_widget_get_focus_child (GTK_WIDGET (self->tiles));

  return tile != NULL ? (int) pp_hand_tile_get_place (PP_HAND_TILE (tile)) : -1;
}
