/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "io/pp-zip.h"
#include "io/share/pp-packset.h"
#include "save-fixture.h"
#include "zips.h"

static PpPicture *
make_picture (const char *type)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2, 2);
  g_autoptr (GBytes) bytes = NULL;
  char *data;
  gsize size;

  gdk_pixbuf_fill (image, 0x3584e4ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &data, &size, type, NULL, NULL));
  bytes = g_bytes_new_take (data, size);

  return pp_picture_new (bytes);
}

PpSetDraft *
make_sample_draft (void)
{
  static const char *const names[] = { "Newt", "寿司", "=1+1", "Smith, \"Jo\"", "A|B", "Heron" };
  PpSetDraft *draft = pp_set_draft_new (NULL, "Pond Life");
  PpCardRow *row = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    row = pp_set_draft_add (draft, NULL, names[i], i);
  row->text = g_strdup ("Shy");
  row->source_rarity = g_strdup ("★★★");
  row->picture = make_picture ("png");
  pp_set_draft_fill_ids (draft, NULL);

  return draft;
}

static gboolean
run (GBytes *input)
{
  g_autoptr (GBytes) zip = bundle_to_zip (input);
  g_autoptr (GError) error = NULL;
  g_autoptr (PpSetDraft) draft = packset_unpack (zip, &error);

  if (check_outcome (draft, error))
    check_draft (draft);

  return error == NULL;
}

static gsize
want_all (const char *name)
{
  return G_MAXINT;
}

static void
add_both_forms (GPtrArray *seeds, const PpSetDraft *draft, gboolean with_pictures)
{
  GBytes *zip = packset_pack (draft, with_pictures);
  g_autoptr (GHashTable) files =
      pp_zip_unpack (zip, &(PpZipLimits){ G_MAXINT, G_MAXINT, want_all }, NULL);

  g_ptr_array_add (seeds, zip);
  g_ptr_array_add (seeds, bundle_join (files));
}

static void
add_seeds (GPtrArray *seeds)
{
  g_autoptr (PpSetDraft) draft = make_sample_draft ();
  PpCardRow *first = draft->rows->pdata[0];

  add_both_forms (seeds, draft, FALSE);
  first->picture = make_picture ("jpeg");
  draft->every_tier = TRUE;
  add_both_forms (seeds, draft, TRUE);

  add_design (draft);
  draft->design.covers[PP_COVER_WRAPPER].picture = make_picture ("png");
  add_both_forms (seeds, draft, TRUE);
}

const FuzzTarget fuzz_packset = { "packset", run, add_seeds };
