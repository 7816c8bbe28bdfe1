/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <lcms2.h>
#include <unistd.h>

#include "../play.h"
#include "core/party/pp-party-sets.h"
#include "io/pictures/pp-picture-batch.h"
#include "io/pictures/pp-picture-clean.h"
#include "io/pictures/pp-picture-import.h"
#include "io/save/pp-save-archive.h"
#include "save-fixture.h"
#include "zips.h"

#define SECRET "Taken at home"

static const char heic[] = "\0\0\0\030ftypheic\0\0\0\0mif1heic";

/* Blue, but for a red top left quarter. */
static GdkPixbuf *
create_image (int width, int height)
{
  GdkPixbuf *image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GdkPixbuf) quarter =
      gdk_pixbuf_new_subpixbuf (image, 0, 0, (width + 1) / 2, (height + 1) / 2);

  gdk_pixbuf_fill (image, 0x0000ffff);
  gdk_pixbuf_fill (quarter, 0xff0000ff);

  return image;
}

static GBytes *
encode (const char *format, int width, int height)
{
  g_autoptr (GdkPixbuf) image = create_image (width, height);
  g_autoptr (GError) error = NULL;
  char *data;
  gsize size;

  gdk_pixbuf_save_to_buffer (image, &data, &size, format, &error, NULL);
  g_assert_no_error (error);

  return g_bytes_new_take (data, size);
}

static GBytes *
add_exif (GBytes *jpeg, guint8 orientation)
{
  const guint8 exif[] = { 0xff, 0xe1,        0,   34 + sizeof SECRET,
                          'E',  'x',         'i', 'f',
                          0,    0,           'M', 'M',
                          0,    42,          0,   0,
                          0,    8,           0,   1,
                          0x01, 0x12,        0,   3,
                          0,    0,           0,   1,
                          0,    orientation, 0,   0,
                          0,    0,           0,   0 };
  gsize size;
  const guint8 *data = g_bytes_get_data (jpeg, &size);
  GByteArray *tagged = g_byte_array_new ();

  g_byte_array_append (tagged, data, 2);
  g_byte_array_append (tagged, exif, sizeof exif);
  g_byte_array_append (tagged, (const guint8 *) SECRET, sizeof SECRET);
  g_byte_array_append (tagged, data + 2, size - 2);

  return g_byte_array_free_to_bytes (tagged);
}

/* Returns: (transfer none), as a picture in memory holds its own */
static GBytes *
bytes_of (PpPicture *picture)
{
  g_autoptr (GBytes) bytes = pp_picture_load (picture, NULL);

  return bytes;
}

static GdkPixbuf *
import_pixels (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PpPicture) picture = pp_picture_import (bytes, &error);

  g_assert_no_error (error);

  return pp_picture_decode (bytes_of (picture), NULL);
}

/* Corners count as one reads: 0 and 1 along the top, 2 and 3 along the bottom. */
static void
assert_red_corner (GdkPixbuf *image, int red)
{
  for (int corner = 0; corner < 4; corner++)
    {
      gsize x = corner % 2 == 0 ? 0 : gdk_pixbuf_get_width (image) - 1;
      gsize y = corner < 2 ? 0 : gdk_pixbuf_get_height (image) - 1;
      const guint8 *pixel = gdk_pixbuf_read_pixels (image) + y * gdk_pixbuf_get_rowstride (image) +
                            x * gdk_pixbuf_get_n_channels (image);

      g_assert_cmpint (pixel[0] > 128, ==, corner == red);
    }
}

static void
test_upright (void)
{
  static const int corners[] = { 0, 1, 3, 2, 0, 1, 3, 2 };
  g_autoptr (GBytes) jpeg = encode ("jpeg", 120, 80);

  for (guint8 orientation = 1; orientation <= 8; orientation++)
    {
      g_autoptr (GBytes) tagged = add_exif (jpeg, orientation);
      g_autoptr (GdkPixbuf) whole = pp_picture_decode (tagged, NULL);
      g_autoptr (GdkPixbuf) cropped = import_pixels (tagged);

      g_assert_cmpint (gdk_pixbuf_get_width (whole), ==, orientation <= 4 ? 120 : 80);
      assert_red_corner (cropped, corners[orientation - 1]);
    }
}

static void
test_large_upright (void)
{
  g_autoptr (GBytes) jpeg = encode ("jpeg", 3000, 2000);
  g_autoptr (GBytes) tagged = add_exif (jpeg, 6);
  g_autoptr (GdkPixbuf) whole = pp_picture_decode (tagged, NULL);
  g_autoptr (GdkPixbuf) cropped = import_pixels (tagged);

  g_assert_cmpint (gdk_pixbuf_get_width (whole), <, 2000);
  g_assert_cmpint (gdk_pixbuf_get_height (whole), >, gdk_pixbuf_get_width (whole));
  assert_red_corner (whole, 1);

  g_assert_cmpint (gdk_pixbuf_get_width (cropped), ==, PP_PICTURE_WIDTH);
  g_assert_cmpint (gdk_pixbuf_get_height (cropped), ==, PP_PICTURE_HEIGHT);
  assert_red_corner (cropped, 1);
}

static gboolean
has_secret (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize at = 0; at + strlen (SECRET) <= size; at++)
    if (memcmp (data + at, SECRET, strlen (SECRET)) == 0)
      return TRUE;

  return FALSE;
}

/* Takes @bytes. */
static void
assert_stripped (GBytes *bytes)
{
  g_autoptr (GBytes) original = bytes;
  g_autoptr (PpPicture) picture = pp_picture_import (original, NULL);
  g_autoptr (PpPicture) again = pp_picture_import (bytes_of (picture), NULL);

  g_assert_true (has_secret (original));
  g_assert_false (has_secret (bytes_of (picture)));
  g_assert_cmpstr (again->hash, ==, picture->hash);
}

/* These have the card's shape already, so nothing else calls for encoding them again. */
static void
test_metadata (void)
{
  g_autoptr (GBytes) jpeg = encode ("jpeg", 130, 120);
  g_autoptr (GdkPixbuf) image = create_image (130, 120);
  g_autoptr (GdkPixbuf) cut_out = gdk_pixbuf_add_alpha (image, TRUE, 0xff, 0, 0);
  GByteArray *trailed = g_bytes_unref_to_array (g_bytes_ref (jpeg));
  char *data;
  gsize size;

  assert_stripped (add_exif (jpeg, 1));

  g_byte_array_append (trailed, (const guint8 *) SECRET, sizeof SECRET);
  assert_stripped (g_byte_array_free_to_bytes (trailed));

  g_assert_true (gdk_pixbuf_save_to_buffer (cut_out, &data, &size, "png", NULL, "tEXt::Comment",
                                            SECRET, NULL));
  assert_stripped (g_bytes_new_take (data, size));
}

static GBytes *
insert (GBytes *bytes, gsize at, const void *data, gsize size)
{
  const guint8 *old = g_bytes_get_data (bytes, NULL);
  GByteArray *longer = g_byte_array_new ();

  g_byte_array_append (longer, old, at);
  g_byte_array_append (longer, data, size);
  g_byte_array_append (longer, old + at, g_bytes_get_size (bytes) - at);

  return g_byte_array_free_to_bytes (longer);
}

/* Takes @tagged. */
static void
assert_cleaned_to (GBytes *tagged, GBytes *plain)
{
  g_autoptr (GBytes) original = tagged;
  g_autoptr (GBytes) entered = pp_picture_admit (original, NULL);
  g_autoptr (GBytes) left = pp_picture_clean (original, NULL);

  g_assert_true (g_bytes_equal (entered, plain));
  g_assert_true (g_bytes_equal (left, plain));
}

static void
test_clean_without_loss (void)
{
  static const char comment[] = "\xff\xfe\0\x10" SECRET;
  static const char thumbnail[] = "\xff\xe0\0\x15JFXX\0" SECRET;
  g_autoptr (GBytes) jpeg = encode ("jpeg", 130, 120);
  g_autoptr (GdkPixbuf) image = create_image (130, 120);
  g_autoptr (GBytes) encoded = encode ("png", 130, 120);
  g_autoptr (GBytes) png = pp_picture_admit (encoded, NULL);
  g_autoptr (GBytes) same = pp_picture_admit (jpeg, NULL);
  gsize size = g_bytes_get_size (jpeg);
  char *data;

  g_assert_true (same == jpeg);
  assert_cleaned_to (add_exif (jpeg, 1), jpeg);
  assert_cleaned_to (insert (jpeg, 2, thumbnail, sizeof thumbnail), jpeg);
  assert_cleaned_to (insert (jpeg, size - 2, comment, sizeof comment), jpeg);
  assert_cleaned_to (insert (jpeg, size, SECRET "\xff\xd9", strlen (SECRET) + 2), jpeg);

  assert_cleaned_to (insert (png, g_bytes_get_size (png), SECRET, sizeof SECRET), png);
  g_assert_true (
      gdk_pixbuf_save_to_buffer (image, &data, &size, "png", NULL, "tEXt::Comment", SECRET, NULL));
  assert_cleaned_to (g_bytes_new_take (data, size), png);
}

static void
test_clean_upright (void)
{
  g_autoptr (GBytes) jpeg = encode ("jpeg", 120, 80);
  g_autoptr (GBytes) tagged = add_exif (jpeg, 6);
  g_autoptr (GBytes) clean = pp_picture_clean (tagged, NULL);
  g_autoptr (GBytes) again = pp_picture_clean (clean, NULL);
  g_autoptr (GdkPixbuf) image = pp_picture_decode (clean, NULL);

  g_assert_false (has_secret (clean));
  g_assert_true (again == clean);
  g_assert_cmpint (gdk_pixbuf_get_width (image), ==, 80);
  assert_red_corner (image, 1);
}

static void
assert_set_is_clean (PpCardSet *set)
{
  g_autoptr (GBytes) bytes = pp_picture_load (pp_card_set_get_card (set, 0)->picture, NULL);

  g_assert_false (has_secret (bytes));
}

/* The party holds a tagged picture, as one of version 1 could. */
static void
test_no_way_in (void)
{
  g_autoptr (GBytes) jpeg = encode ("jpeg", 120, 80);
  g_autoptr (GBytes) tagged = add_exif (jpeg, 1);
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (add_set (party, "Tagged"));
  g_autoptr (PpSetDraft) shared = NULL;
  g_autoptr (PpGameCopy) backup = NULL;
  g_autoptr (GBytes) packset = NULL;

  ((PpCardRow *) draft->rows->pdata[0])->picture = pp_picture_new (tagged);
  play_save_set (party, draft, NULL);
  g_assert_true (pp_autosaver_flush (store, NULL));
  g_assert_true (pp_save_archive_export (store, save_path ("../old.zip"), NULL));

  packset = packset_pack (draft, TRUE);
  shared = packset_unpack (packset, NULL);
  g_assert_true (has_secret (packset));
  g_assert_false (has_secret (bytes_of (((PpCardRow *) shared->rows->pdata[0])->picture)));

  backup = pp_game_file_read (save_path ("../old.zip"), NULL, NULL);
  assert_set_is_clean (pp_party_get_active_set (backup->party));

  g_clear_object (&store);
  replace_in_file ("save.json", "\"version\": 2", "\"version\": 1");
  store = open_store (PP_STORE_READ_WRITE);
  assert_set_is_clean (pp_party_get_active_set (pp_store_get_party (store)));
  g_assert_cmpuint (count_files ("pictures", ((PpCardRow *) draft->rows->pdata[0])->picture->hash),
                    ==, 0);
}

static cmsHPROFILE
create_adobe_rgb (void)
{
  cmsToneCurve *curve = cmsBuildGamma (NULL, 563 / 256.0);
  cmsHPROFILE profile = cmsCreateRGBProfile (
      &(cmsCIExyY){ 0.3127, 0.329, 1 },
      &(cmsCIExyYTRIPLE){ { 0.64, 0.33, 1 }, { 0.21, 0.71, 1 }, { 0.15, 0.06, 1 } },
      (cmsToneCurve *[]){ curve, curve, curve });

  cmsFreeToneCurve (curve);

  return profile;
}

static cmsHPROFILE
create_linear_grey (void)
{
  cmsToneCurve *curve = cmsBuildGamma (NULL, 1);
  cmsHPROFILE profile = cmsCreateGrayProfile (cmsD50_xyY (), curve);

  cmsFreeToneCurve (curve);

  return profile;
}

/* A picture of one @color, in the shape of a card's. Takes @profile. */
static GBytes *
encode_with_profile (const char *format, int width, guint32 color, cmsHPROFILE profile)
{
  g_autoptr (GdkPixbuf) image =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, (color & 0xff) != 0xff, 8, width, width * 12 / 13);
  guchar icc[4096];
  cmsUInt32Number length = 0;
  g_autofree char *encoded = NULL;
  char *data;
  gsize size;

  g_assert_true (cmsSaveProfileToMem (profile, NULL, &length) && length <= sizeof icc);
  g_assert_true (cmsSaveProfileToMem (profile, icc, &length));
  cmsCloseProfile (profile);
  encoded = g_base64_encode (icc, length);
  gdk_pixbuf_fill (image, color);
  g_assert_true (
      gdk_pixbuf_save_to_buffer (image, &data, &size, format, NULL, "icc-profile", encoded, NULL));

  return g_bytes_new_take (data, size);
}

/* Whichever way it comes in. Takes @bytes. */
static void
assert_color (GBytes *bytes, guint32 expected)
{
  g_autoptr (GBytes) original = bytes;
  g_autoptr (GBytes) admitted = pp_picture_admit (original, NULL);
  g_autoptr (GdkPixbuf) imported = import_pixels (original);
  g_autoptr (GdkPixbuf) shared = pp_picture_decode (admitted, NULL);

  for (int i = 0; i < gdk_pixbuf_get_n_channels (shared); i++)
    {
      g_assert_cmpfloat_with_epsilon (gdk_pixbuf_read_pixels (imported)[i],
                                      expected >> (24 - 8 * i) & 0xff, 3.5);
      g_assert_cmpfloat_with_epsilon (gdk_pixbuf_read_pixels (shared)[i],
                                      expected >> (24 - 8 * i) & 0xff, 3.5);
    }
}

static void
test_profiles (void)
{
  g_autoptr (GBytes) srgb = encode_with_profile ("png", 130, 0xad3e35ff, cmsCreate_sRGBProfile ());
  g_autoptr (GBytes) clean = pp_picture_admit (srgb, NULL);

  for (int width = 130; width <= 1300; width *= 10)
    {
      assert_color (encode_with_profile ("jpeg", width, 0xad3e35ff, create_adobe_rgb ()),
                    0xc83c31ff);
      assert_color (encode_with_profile ("png", width, 0xad3e35ff, create_adobe_rgb ()),
                    0xc83c31ff);
    }
  assert_color (encode_with_profile ("png", 130, 0xad3e3580, create_adobe_rgb ()), 0xc83c3180);
  assert_color (encode_with_profile ("jpeg", 130, 0x808080ff, create_linear_grey ()), 0xbcbcbcff);

  /* One that changes nothing is only cut out, so the picture is still a PNG. */
  g_assert_cmpuint (g_bytes_get_size (clean), <, g_bytes_get_size (srgb));
  g_assert_cmpmem (g_bytes_get_data (clean, NULL), 4, "\x89PNG", 4);
}

/* A screenshot often has an alpha channel that it makes no use of. */
static void
test_alpha (void)
{
  g_autoptr (GdkPixbuf) image = create_image (900, 800);

  for (int is_cut_out = FALSE; is_cut_out <= TRUE; is_cut_out++)
    {
      g_autoptr (GdkPixbuf) with_alpha = gdk_pixbuf_add_alpha (image, is_cut_out, 0, 0, 0xff);
      g_autoptr (GdkPixbuf) imported = NULL;
      g_autoptr (GBytes) png = NULL;
      char *data;
      gsize size;

      g_assert_true (gdk_pixbuf_save_to_buffer (with_alpha, &data, &size, "png", NULL, NULL));
      png = g_bytes_new_take (data, size);
      imported = import_pixels (png);
      g_assert_cmpint (gdk_pixbuf_get_has_alpha (imported), ==, is_cut_out);
      assert_red_corner (imported, 0);
    }
}

static void
test_odd_shapes (void)
{
  static const int sizes[][2] = { { 1, 1 }, { 3000, 1 }, { 2, 3000 }, { 651, 601 }, { 2000, 700 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GBytes) png = encode ("png", sizes[i][0], sizes[i][1]);
      g_autoptr (GdkPixbuf) image = import_pixels (png);
      int width = gdk_pixbuf_get_width (image);

      g_assert_cmpint (width, <=, PP_PICTURE_WIDTH);
      g_assert_cmpfloat_with_epsilon (gdk_pixbuf_get_height (image),
                                      (double) width * PP_PICTURE_HEIGHT / PP_PICTURE_WIDTH, 1);
    }
}

static void
assert_refused (const void *data, gsize size, const char *cause)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (pp_picture_import (bytes, &error));
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, cause));
}

/* The files end soon after their headers, so only those can have told the size. */
static void
test_too_large (void)
{
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x11\0\0\x27\x10\x08\x02\0\0\0"
                            "\xda\xee\x9e\x4e\0\0\x10\0IDAT";
  gsize size;
  g_autofree guint8 *jpeg = g_bytes_unref_to_data (encode ("jpeg", 16, 16), &size);
  gsize at = 0;

  assert_refused (png, sizeof png, "100 megapixels");

  while (jpeg[at] != 0xff || jpeg[at + 1] != 0xc0)
    at++;
  jpeg[at + 5] = jpeg[at + 7] = 0x28; /* 10,256 pixels each way */
  assert_refused (jpeg, size, "100 megapixels");
}

static void
test_cut_short (gconstpointer format)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (format, NULL);
  g_autoptr (GBytes) whole = NULL;
  g_autoptr (GdkPixbuf) image = NULL;

  if (loader == NULL)
    {
      g_test_skip ("The decoder is not installed");
      return;
    }
  gdk_pixbuf_loader_close (loader, NULL);

  whole = encode (format, 300, 300);
  image = import_pixels (whole);
  assert_red_corner (image, 0);
  assert_refused (g_bytes_get_data (whole, NULL), 12, "incomplete");
  assert_refused (g_bytes_get_data (whole, NULL), g_bytes_get_size (whole) * 3 / 4, "incomplete");
}

static void
test_not_pictures (void)
{
  assert_refused ("", 0, "not a picture");
  assert_refused ("Dear all", 8, "not a picture");
  assert_refused ("<svg/>", 6, "SVG");
  assert_refused (heic, sizeof heic, "HEIC");
}

static void
test_frame (void)
{
  PpCrop crop = pp_crop_for_image (1300, 2200);

  g_assert_cmpfloat_with_epsilon (crop.y, 300, 0.01);
  pp_crop_set_zoom (&crop, 1000);
  g_assert_cmpfloat_with_epsilon (pp_crop_get_zoom (&crop), PP_CROP_MAX_ZOOM, 0.01);
  pp_crop_move (&crop, -5000, 5000);
  g_assert_cmpfloat (crop.x, ==, 0);
  g_assert_cmpfloat_with_epsilon (crop.y + crop.height, 2200, 0.01);

  /* Clockwise, the bottom left corner becomes the top left. */
  pp_crop_turn (&crop);
  g_assert_cmpint (crop.image_width, ==, 2200);
  g_assert_cmpfloat (crop.x + crop.y, <, 1);
}

static void
test_whole_card (void)
{
  static const struct
  {
    int width, height;
    int kept_width; /* 0 if it is not offered */
  } cases[] = { { 750, 1050, 750 }, { 825, 1125, 750 }, { 1500, 2100, 750 }, { 300, 420, 300 },
                { 600, 800, 0 },    { 600, 900, 0 },    { 420, 300, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = encode ("jpeg", cases[i].width, cases[i].height);
      g_autoptr (PpPicture) whole = NULL;
      g_autoptr (PpPicture) framed = pp_picture_import_both (bytes, &whole, NULL);
      g_autoptr (GBytes) admitted = NULL;
      g_autoptr (GdkPixbuf) image = NULL;

      g_assert_nonnull (framed);
      g_assert_cmpint (whole != NULL, ==, cases[i].kept_width > 0);
      if (whole == NULL)
        continue;

      admitted = pp_picture_admit (bytes_of (whole), NULL);
      g_assert_true (g_bytes_equal (admitted, bytes_of (whole)));
      image = pp_image_decode_stored (admitted, NULL);
      g_assert_cmpint (gdk_pixbuf_get_width (image), ==, cases[i].kept_width);
      g_assert_cmpint (gdk_pixbuf_get_height (image), ==, cases[i].kept_width * 7 / 5);
    }

  g_assert_cmpfloat_with_epsilon (pp_crop_for_whole_card (825, 1125).y, 37.5, 0.01);
}

static GdkPixbuf *
cut_to_fit (GdkPixbuf *image)
{
  PpCrop crop = pp_crop_for_image (gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image));
  g_autoptr (PpPicture) picture = NULL;

  pp_crop_set_zoom (&crop, 0);
  pp_crop_move (&crop, 500, -500);
  g_assert_cmpfloat_with_epsilon (2 * crop.x + crop.width, crop.image_width, 0.01);
  g_assert_cmpfloat_with_epsilon (2 * crop.y + crop.height, crop.image_height, 0.01);
  picture = pp_picture_cut (image, &crop, NULL);

  return pp_image_decode_stored (bytes_of (picture), NULL);
}

static const guchar *
find_pixel (GdkPixbuf *image, gsize x, gsize y)
{
  return gdk_pixbuf_read_pixels (image) + y * gdk_pixbuf_get_rowstride (image) +
         x * gdk_pixbuf_get_n_channels (image);
}

static void
test_fit (void)
{
  g_autoptr (GdkPixbuf) banner = create_image (1300, 200);
  g_autoptr (GdkPixbuf) thread = create_image (1, 900);
  g_autoptr (GdkPixbuf) logo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 300, 100);
  g_autoptr (GdkPixbuf) blurred = cut_to_fit (banner);
  g_autoptr (GdkPixbuf) thin = cut_to_fit (thread);
  g_autoptr (GdkPixbuf) on_white = NULL;
  g_autoptr (GdkPixbuf) on_nothing = NULL;

  /* The banner lies from 250 to 350 down, with both its ends, on a darker blur of itself. */
  g_assert_cmpint (gdk_pixbuf_get_height (blurred), ==, PP_PICTURE_HEIGHT);
  g_assert_cmpint (find_pixel (blurred, 2, 275)[0], >, 240);
  g_assert_cmpint (find_pixel (blurred, 647, 325)[2], >, 240);
  g_assert_cmpfloat_with_epsilon (find_pixel (blurred, 640, 590)[2], 0xd0, 16);
  g_assert_cmpint (gdk_pixbuf_get_width (thin), ==, PP_PICTURE_WIDTH);

  gdk_pixbuf_fill (logo, 0xffffffff);
  on_white = cut_to_fit (logo);
  g_assert_cmpint (find_pixel (on_white, 5, 5)[1], >, 250);
  gdk_pixbuf_fill (logo, 0);
  on_nothing = cut_to_fit (logo);
  g_assert_true (gdk_pixbuf_get_has_alpha (on_nothing));
  g_assert_cmpint (find_pixel (on_nothing, 5, 5)[3], ==, 0);
}

static char *
locate (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
write_photo (const char *name, const void *data, gsize size)
{
  g_autofree char *path = locate (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (
      g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
write_picture (const char *name)
{
  g_autoptr (GBytes) png = encode ("png", 20, 20);

  write_photo (name, g_bytes_get_data (png, NULL), g_bytes_get_size (png));
}

static void
write_link (const char *name, const char *target)
{
  g_autofree char *path = locate (name);

  g_assert_no_errno (symlink (target, path));
}

static PpPictureBatch *
create_batch (const char *name_or_address)
{
  g_autoptr (GFile) file =
      g_file_new_for_commandline_arg_and_cwd (name_or_address, g_get_user_data_dir ());
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, file);

  return pp_picture_batch_new (G_LIST_MODEL (files));
}

/* @pictures has a space after each name. @failures is a pattern. */
static void
assert_batch (const char *chosen, const char *pictures, guint n_failures, const char *failures)
{
  g_autoptr (PpPictureBatch) batch = create_batch (chosen);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *text = NULL;
  guint n_failed;

  g_assert_true (pp_picture_batch_run (batch, NULL, NULL));
  for (guint i = 0; i < batch->items->len; i++)
    {
      PpBatchItem *item = batch->items->pdata[i];

      if (item->picture != NULL)
        g_string_append_printf (names, "%s ", item->name);
    }
  g_assert_cmpstr (names->str, ==, pictures);

  text = pp_picture_batch_describe_failures (batch, &n_failed);
  g_test_message ("%s", text);
  g_assert_cmpuint (n_failed, ==, n_failures);
  g_assert_true (g_pattern_match_simple (failures, text));
}

static void
test_failures_named (void)
{
  write_picture ("a/10.png");
  write_picture ("a/2.JPG");
  write_photo ("a/._2.JPG", "", 0);
  write_photo ("a/notes.txt", "Dear all", 8);
  write_photo ("a/cut.png", "\x89PNG\r\n", 6);
  write_photo ("a/letter.jpg", "Dear all", 8);
  write_photo ("a/x.heic", heic, sizeof heic);
  write_photo ("a/y.heic", heic, sizeof heic);

  assert_batch ("a", "a/2.JPG a/10.png ", 4,
                "To convert * Most Compatible.\n\n"
                "The picture is damaged or incomplete\n• a/cut.png\n\n"
                "This is not a picture\n• a/letter.jpg\n\n"
                "This computer cannot read HEIC pictures\n• a/x.heic\n• a/y.heic");
}

static void
test_stays_inside (void)
{
  write_picture ("private/1.png");
  write_picture ("a/2.png");
  write_link ("a/1.png", "../private/1.png");
  write_link ("a/more", "../private");

  assert_batch ("a", "a/2.png ", 2, "Links are not followed*\n• a/1.png\n• a/more");
}

static void
test_web_address (void)
{
  assert_batch ("https://example.invalid/1.png", "", 1, "Web addresses are never fetched*/1.png");
}

static void
test_too_deep (void)
{
  write_picture ("1/2/3/4/5/6/7/8/a.png");
  write_picture ("1/2/3/4/5/6/7/8/9/b.png");

  assert_batch ("1", "1/2/3/4/5/6/7/8/a.png ", 1, "Folders more than 8 deep*\n• 1/2/3/4/5/6/7/8/9");
}

static void
test_cancel (void)
{
  g_autoptr (PpPictureBatch) batch = create_batch ("1.png");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  write_picture ("1.png");
  g_cancellable_cancel (cancellable);
  g_assert_false (pp_picture_batch_run (batch, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (batch->n_done, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/picture/upright", test_upright);
  g_test_add_func ("/picture/large-upright", test_large_upright);
  g_test_add_func ("/picture/metadata", test_metadata);
  g_test_add_func ("/picture/clean/without-loss", test_clean_without_loss);
  g_test_add_func ("/picture/clean/upright", test_clean_upright);
  g_test_add_func ("/picture/clean/no-way-in", test_no_way_in);
  g_test_add_func ("/picture/profiles", test_profiles);
  g_test_add_func ("/picture/alpha", test_alpha);
  g_test_add_func ("/picture/odd-shapes", test_odd_shapes);
  g_test_add_func ("/picture/too-large", test_too_large);
  g_test_add_func ("/picture/not-pictures", test_not_pictures);
  g_test_add_func ("/picture/frame", test_frame);
  g_test_add_func ("/picture/whole-card", test_whole_card);
  g_test_add_func ("/picture/fit", test_fit);
  g_test_add_func ("/picture/batch/failures-named", test_failures_named);
  g_test_add_func ("/picture/batch/stays-inside", test_stays_inside);
  g_test_add_func ("/picture/batch/web-address", test_web_address);
  g_test_add_func ("/picture/batch/too-deep", test_too_deep);
  g_test_add_func ("/picture/batch/cancel", test_cancel);
  g_test_add_data_func ("/picture/cut-short/jpeg", "jpeg", test_cut_short);
  g_test_add_data_func ("/picture/cut-short/png", "png", test_cut_short);
  g_test_add_data_func ("/picture/cut-short/bmp", "bmp", test_cut_short);
  g_test_add_data_func ("/picture/cut-short/tiff", "tiff", test_cut_short);

  return g_test_run ();
}
