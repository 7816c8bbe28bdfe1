/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-people.h"

#include "render/pixel/pp-pixel-art.h"

#define MAX_CACHED 256 /* of 12 kB each */
#define N_TONES 4      /* outline, shadow, base, light */
#define N_COATS 4
#define PROFILE_SHIFT 4 /* how far the face moves when the head turns */
#define SLUMP 11
#define BLINK_FRAME 13

typedef enum
{
  DYE_FUR,
  DYE_CLOTHES,
  DYE_HAT,
  N_DYES
} Dye;

/* The frames of eyes-*.txt, mouths.txt and arms.txt, in order. */
typedef enum
{
  EYES_OPEN,
  EYES_SHUT,
  EYES_UP,
  EYES_HAPPY,
  EYES_STARRY,
  EYES_TWINKLE,
  EYES_DOWNCAST
} Eyes;

typedef enum
{
  MOUTH_SMILE,
  MOUTH_HMM,
  MOUTH_OPEN,
  MOUTH_CHEW,
  MOUTH_MUNCH,
  MOUTH_LAUGH,
  MOUTH_FROWN
} Mouth;

typedef enum
{
  ARMS_REST,
  ARMS_CHIN,
  ARMS_PICK,
  ARMS_BITE,
  ARMS_CHEW,
  ARMS_CHEEKS,
  ARMS_SPARKLE,
  ARMS_UP,
  ARMS_WAVE,
  ARMS_TICKET,
  ARMS_OFFER,
  ARMS_BACK,
  ARMS_DOWN,
  ARMS_FORWARD,
  ARMS_FOLDED
} Arms;

typedef struct
{
  Eyes eyes;
  Mouth mouth;
  Arms arms;
  int nod; /* how far the head sinks */
} Step;

typedef struct
{
  const char *head;
  int eye_lift;
  gboolean has_beak;
  gboolean wears_hats;
  guint32 coats[N_COATS];
} Species;

typedef struct
{
  const Species *species;
  const char *eyes;
  const char *outfit;
  int hat;     /* a frame, or negative for none */
  int glasses; /* likewise */
  guint32 dyes[N_DYES];
} Guest;

typedef enum
{
  PLANE_BODY = 1 << 0,
  PLANE_HEAD = 1 << 1,
  PLANE_ARMS = 1 << 2,
} Plane;

/* Hashed as bytes, so it must have no padding. */
typedef struct
{
  guint32 look;
  guint32 accent;
  guint32 pose;
  guint32 frame;
  guint32 planes;
  guint32 fur; /* or 0 to leave it to the look */
} CacheKey;

/* The colours that stand for each dye's tones in the sprite files. */
static const guint32 placeholders[N_DYES][N_TONES] = {
  [DYE_FUR] = { 0x403050, 0x9080b0, 0xb0a0d0, 0xd0c0f0 },
  [DYE_CLOTHES] = { 0x103040, 0x207080, 0x3090a0, 0x60c0d0 },
  [DYE_HAT] = { 0x501020, 0xa03040, 0xd04050, 0xf08080 },
};

static const Species all_species[] = {
  { "head-cat", 0, FALSE, TRUE, { 0xffa53c, 0xa9b2cc, 0xf6f2fa, 0xb9a0ee } },
  { "head-bunny", 0, FALSE, FALSE, { 0xfaf5fa, 0xffb0d4, 0xc6b8f4, 0xa8dcf4 } },
  { "head-bear", 0, FALSE, TRUE, { 0xf8c440, 0xe6f0fc, 0xf896bc, 0x8cb8f0 } },
  { "head-fox", 0, FALSE, TRUE, { 0xff8030, 0xc4d8f4, 0xf86c68, 0xffc838 } },
  { "head-panda", 0, FALSE, TRUE, { 0x747090, 0x6884c0, 0xd870a0, 0x54a088 } },
  { "head-frog", 9, FALSE, FALSE, { 0x84d058, 0x58d0b0, 0xc4dc50, 0x68bcf4 } },
  { "head-penguin", 0, TRUE, TRUE, { 0x4c6098, 0x8c98b4, 0x58a8e0, 0x8c6cc0 } },
  { "head-robot", 0, FALSE, FALSE, { 0xb0bed4, 0x78d4c8, 0xffcc50, 0xf4849c } },
  { "head-axolotl", 0, FALSE, TRUE, { 0xffbce0, 0xb0e4f8, 0xdcc8fc, 0xb8f0d0 } },
  { "head-mouse", 0, FALSE, TRUE, { 0xb8bcd0, 0xf4f0f8, 0x9cb8ec, 0xccace8 } },
  { "head-chick", 0, TRUE, TRUE, { 0xffe050, 0xfaf6f4, 0x9ce0f0, 0xb4e878 } },
  { "head-dragon", 0, FALSE, FALSE, { 0x60cca0, 0xf47070, 0xa890f0, 0x68b4f0 } },
};

static const char *const eye_styles[] = { "eyes-round", "eyes-bright" };
static const char *const outfits[] = { "body-stripes", "body-kimono", "body-tie", "body-dungarees",
                                       "body-scarf" };
static const guint32 cloths[] = { 0xe8504c, 0xf89838, 0xf4cc48, 0x58b468, 0x38b0b0,
                                  0x4888e0, 0x485898, 0x9868d8, 0xf078a8 };

static const Step steps[PP_N_GUEST_POSES][PP_BAR_POSE_FRAMES] = {
  [PP_GUEST_POSE_WALK] = { { EYES_OPEN, MOUTH_SMILE, ARMS_BACK, 1 },
                           { EYES_OPEN, MOUTH_SMILE, ARMS_DOWN, 0 },
                           { EYES_OPEN, MOUTH_SMILE, ARMS_FORWARD, 1 },
                           { EYES_OPEN, MOUTH_SMILE, ARMS_DOWN, 0 } },
  [PP_GUEST_POSE_SIT] = { { EYES_OPEN, MOUTH_SMILE, ARMS_REST, 0 },
                          { EYES_OPEN, MOUTH_SMILE, ARMS_REST, 1 },
                          { EYES_SHUT, MOUTH_SMILE, ARMS_REST, 1 } },
  [PP_GUEST_POSE_THINK] = { { EYES_UP, MOUTH_HMM, ARMS_CHIN, 0 },
                            { EYES_UP, MOUTH_HMM, ARMS_CHIN, 0 },
                            { EYES_UP, MOUTH_HMM, ARMS_CHIN, 1 },
                            { EYES_UP, MOUTH_HMM, ARMS_CHIN, 1 } },
  [PP_GUEST_POSE_EAT] = { { EYES_OPEN, MOUTH_SMILE, ARMS_PICK, 1 },
                          { EYES_OPEN, MOUTH_OPEN, ARMS_BITE, 0 },
                          { EYES_HAPPY, MOUTH_CHEW, ARMS_CHEW, 1 },
                          { EYES_HAPPY, MOUTH_MUNCH, ARMS_CHEW, 0 } },
  [PP_GUEST_POSE_DELIGHT] = { { EYES_STARRY, MOUTH_LAUGH, ARMS_CHEEKS, 0 },
                              { EYES_TWINKLE, MOUTH_LAUGH, ARMS_SPARKLE, 0 },
                              { EYES_STARRY, MOUTH_LAUGH, ARMS_CHEEKS, 1 },
                              { EYES_TWINKLE, MOUTH_LAUGH, ARMS_SPARKLE, 1 } },
  [PP_GUEST_POSE_CHEER] = { { EYES_HAPPY, MOUTH_LAUGH, ARMS_UP, 0 },
                            { EYES_HAPPY, MOUTH_LAUGH, ARMS_WAVE, 1 },
                            { EYES_HAPPY, MOUTH_OPEN, ARMS_UP, 0 },
                            { EYES_HAPPY, MOUTH_LAUGH, ARMS_WAVE, 1 } },
  [PP_GUEST_POSE_PAY] = { { EYES_OPEN, MOUTH_SMILE, ARMS_TICKET, 0 },
                          { EYES_OPEN, MOUTH_SMILE, ARMS_OFFER, 0 },
                          { EYES_HAPPY, MOUTH_SMILE, ARMS_OFFER, 1 },
                          { EYES_HAPPY, MOUTH_SMILE, ARMS_TICKET, 1 } },
  [PP_GUEST_POSE_SULK] = { { EYES_DOWNCAST, MOUTH_FROWN, ARMS_REST, 2 },
                           { EYES_DOWNCAST, MOUTH_FROWN, ARMS_REST, 2 },
                           { EYES_DOWNCAST, MOUTH_FROWN, ARMS_REST, 3 },
                           { EYES_SHUT, MOUTH_FROWN, ARMS_REST, 3 } },
};

static const char *const chef_sprites[PP_N_CHEF_POSES] = {
  [PP_CHEF_POSE_IDLE] = "chef-idle",       [PP_CHEF_POSE_WIPE] = "chef-wipe",
  [PP_CHEF_POSE_SLICE] = "chef-slice",     [PP_CHEF_POSE_PRESS] = "chef-press",
  [PP_CHEF_POSE_TORCH] = "chef-torch",     [PP_CHEF_POSE_SERVE] = "chef-serve",
  [PP_CHEF_POSE_CHEER] = "chef-cheer",     [PP_CHEF_POSE_TASTE] = "chef-taste",
  [PP_CHEF_POSE_DISGUST] = "chef-disgust", [PP_CHEF_POSE_SHRUG] = "chef-shrug",
  [PP_CHEF_POSE_NOD] = "chef-nod",         [PP_CHEF_POSE_BLISS] = "chef-bliss",
  [PP_CHEF_POSE_REFUSE] = "chef-refuse",
};

static const PpPixelArt *
get_part (const char *name, guint frame)
{
  g_autofree char *path = g_strconcat ("bar/people/", name, NULL);

  return pp_pixel_art_get_frame (path, frame);
}

/* Resting has three pictures: breathing in, breathing out and blinking. */
static guint
get_rest_picture (guint frame)
{
  return frame % PP_BAR_REST_FRAMES == BLINK_FRAME ? 2 : frame / 4 % 2;
}

/* Makes looks that are close as numbers unlike as guests. */
static guint32
scramble (guint32 look)
{
  for (guint round = 0; round < 3; round++)
    {
      look *= 0x9e3779b1u;
      look ^= look >> 15;
    }

  return look;
}

/* Takes the next digit, in base @n, off @look. */
static guint
pick (guint32 *look, guint n)
{
  guint choice = *look % n;

  *look /= n;
  return choice;
}

/* A frame of the sprite at @path for @percent of looks, and -1 for the rest. */
static int
pick_accessory (guint32 *look, const char *path, guint percent)
{
  guint count = pp_pixel_art_count_frames (path);
  guint choice = pick (look, MAX (count, 1) * 100 / percent);

  return choice < count ? (int) choice : -1;
}

static Guest
dress_guest (guint32 look, guint32 accent)
{
  Guest guest;

  look = scramble (look);

  guest.species = &all_species[pick (&look, G_N_ELEMENTS (all_species))];
  guest.dyes[DYE_FUR] = guest.species->coats[pick (&look, N_COATS)];
  guest.dyes[DYE_CLOTHES] = cloths[pick (&look, G_N_ELEMENTS (cloths))];
  guest.dyes[DYE_HAT] = cloths[pick (&look, G_N_ELEMENTS (cloths))];
  guest.eyes = eye_styles[pick (&look, G_N_ELEMENTS (eye_styles))];
  guest.outfit = outfits[pick (&look, G_N_ELEMENTS (outfits))];
  guest.hat = pick_accessory (&look, "bar/people/hats", 60);
  guest.glasses = pick_accessory (&look, "bar/people/glasses", 20);

  if (!guest.species->wears_hats)
    guest.hat = -1;
  if (accent != 0)
    guest.dyes[DYE_CLOTHES] = accent;

  return guest;
}

/* Shadows lean to plum and lights to cream, as on the dishes. */
static guint32
get_tone (guint32 base, guint tone)
{
  static const struct
  {
    guint32 toward;
    guint32 percent;
  } mixes[N_TONES] = { { 0x30142c, 74 }, { 0x68306c, 24 }, { 0, 0 }, { 0xfffcec, 42 } };
  guint32 percent = mixes[tone].percent;
  guint32 pixel = 0xff000000;

  for (guint shift = 0; shift < 24; shift += 8)
    {
      guint32 from = base >> shift & 0xff;
      guint32 to = mixes[tone].toward >> shift & 0xff;

      pixel |= (from * (100 - percent) + to * percent) / 100 << shift;
    }

  return pixel;
}

static void
apply_dyes (cairo_surface_t *surface, const guint32 *dyes)
{
  guint32 *pixels;
  int count = cairo_image_surface_get_stride (surface) / 4 * PP_BAR_GUEST_HEIGHT;

  cairo_surface_flush (surface);
  pixels = (guint32 *) (gpointer) cairo_image_surface_get_data (surface);

  for (int i = 0; i < count; i++)
    {
      guint32 colour = pixels[i] & 0xffffff;

      for (guint dye = 0; dye < N_DYES; dye++)
        for (guint tone = 0; tone < N_TONES; tone++)
          if (colour == placeholders[dye][tone])
            pixels[i] = get_tone (dyes[dye], tone);
    }

  cairo_surface_mark_dirty (surface);
}

static void
add_part (cairo_t *cr, const char *name, guint frame, int x, int y)
{
  pp_pixel_art_paint (get_part (name, frame), cr, x, y, 1);
}

static cairo_surface_t *
compose_guest (const CacheKey *key)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PP_BAR_GUEST_WIDTH, PP_BAR_GUEST_HEIGHT);
  cairo_t *cr = cairo_create (surface);
  Guest guest = dress_guest (key->look, key->accent);
  const Step *step = &steps[key->pose][key->frame];
  gboolean walking = key->pose == PP_GUEST_POSE_WALK;
  gboolean sulking = key->pose == PP_GUEST_POSE_SULK;
  int face_x = walking ? PROFILE_SHIFT : 0;
  int eyes_y = step->nod - guest.species->eye_lift;

  if (key->planes & PLANE_BODY)
    {
      add_part (cr, "legs", walking ? 1 + key->frame : 0, 0, 0);
      add_part (cr, guest.outfit, walking ? 1 : 0, 0, 0);
    }
  if (key->planes & PLANE_HEAD)
    {
      add_part (cr, guest.species->head, walking ? 1 : 0, 0, step->nod);
      add_part (cr, guest.eyes, step->eyes, face_x, eyes_y);
      add_part (cr, guest.species->has_beak ? "beaks" : "mouths", step->mouth, face_x, step->nod);
      if (guest.glasses >= 0)
        add_part (cr, "glasses", guest.glasses, face_x, eyes_y);
      if (guest.hat >= 0)
        add_part (cr, "hats", guest.hat, 0, step->nod);
    }
  if (key->planes & PLANE_ARMS)
    add_part (cr, "arms", sulking && key->planes == PLANE_ARMS ? ARMS_FOLDED : step->arms, 0, 0);
  if (key->planes & PLANE_ARMS && sulking)
    add_part (cr, "gloom", key->frame, 0, 0);
  cairo_destroy (cr);

  if (key->fur != 0)
    guest.dyes[DYE_FUR] = key->fur;
  apply_dyes (surface, guest.dyes);
  return surface;
}

/* Returns a new reference. A full cache starts afresh: only a few guests are in at once. */
static cairo_surface_t *
get_guest (const CacheKey *key)
{
  static GMutex mutex;
  static GHashTable *cache;
  g_autoptr (GBytes) bytes = g_bytes_new (key, sizeof *key);
  cairo_surface_t *surface;

  G_MUTEX_AUTO_LOCK (&mutex, locker);

  if (cache == NULL)
    cache = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                   (GDestroyNotify) cairo_surface_destroy);

  surface = g_hash_table_lookup (cache, bytes);
  if (surface == NULL)
    {
      if (g_hash_table_size (cache) >= MAX_CACHED)
        g_hash_table_remove_all (cache);

      surface = compose_guest (key);
      g_hash_table_insert (cache, g_bytes_ref (bytes), surface);
    }

  return cairo_surface_reference (surface);
}

static void
paint_standing (cairo_t *cr, cairo_surface_t *surface, int x, int y, gboolean mirrored)
{
  int left = -cairo_image_surface_get_width (surface) / 2;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, mirrored ? -1 : 1, 1);
  cairo_set_source_surface (cr, surface, left, -cairo_image_surface_get_height (surface));
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
paint_planes (cairo_t *cr, CacheKey key, guint planes, int x, int y, gboolean mirrored)
{
  cairo_surface_t *surface;

  key.planes = planes;
  surface = get_guest (&key);
  paint_standing (cr, surface, x, y, mirrored);
  cairo_surface_destroy (surface);
}

void
pp_bar_draw_guest (cairo_t *cr,
                   int x,
                   int y,
                   guint32 look,
                   guint32 accent,
                   const PpBarFace *face,
                   PpGuestPose pose,
                   guint frame,
                   gboolean mirrored)
{
  CacheKey key = { look, accent, pose, frame % PP_BAR_POSE_FRAMES };
  /* A card's face cannot frown, so it sinks into folded arms. */
  int slump = pose == PP_GUEST_POSE_SULK ? SLUMP : 0;

  g_return_if_fail (pose < PP_N_GUEST_POSES);

  if (pose == PP_GUEST_POSE_SIT)
    key.frame = get_rest_picture (frame);

  if (face == NULL)
    {
      paint_planes (cr, key, PLANE_BODY | PLANE_HEAD | PLANE_ARMS, x, y, mirrored);
      return;
    }

  key.fur = face->paws;
  paint_planes (cr, key, PLANE_BODY, x, y, mirrored);
  paint_standing (cr, face->head, x, y + steps[pose][key.frame].nod + slump, FALSE);
  paint_planes (cr, key, PLANE_ARMS, x, y, mirrored);
}

void
pp_bar_draw_chef (cairo_t *cr, int x, int y, PpChefPose pose, guint frame, gboolean mirrored)
{
  g_return_if_fail (pose < PP_N_CHEF_POSES);

  if (pose == PP_CHEF_POSE_IDLE)
    frame = get_rest_picture (frame);

  paint_standing (cr, get_part (chef_sprites[pose], frame)->surface, x, y, mirrored);
}
