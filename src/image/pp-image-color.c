/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "image/pp-image-color.h"

#include <lcms2.h>

#define PROFILE_OPTION "icc-profile"

static cmsHPROFILE
open_profile (GdkPixbuf *image)
{
  const char *encoded = gdk_pixbuf_get_option (image, PROFILE_OPTION);
  gsize size = 0;
  g_autofree guchar *data = encoded != NULL ? g_base64_decode (encoded, &size) : NULL;

  return size > 0 ? cmsOpenProfileFromMem (data, size) : NULL;
}

static cmsHTRANSFORM
create_transform (cmsHPROFILE profile, gboolean has_alpha)
{
  cmsUInt32Number format = has_alpha ? TYPE_RGBA_8 : TYPE_RGB_8;
  /* A loader repeats grey in all three channels, so the first is read and the rest passed over. */
  cmsUInt32Number grey_format = TYPE_GRAY_8 | EXTRA_SH (has_alpha ? 3 : 2);
  cmsHPROFILE srgb = cmsCreate_sRGBProfile ();
  cmsHTRANSFORM transform = cmsCreateTransform (
      profile, cmsGetColorSpace (profile) == cmsSigGrayData ? grey_format : format, srgb, format,
      INTENT_PERCEPTUAL, 0);

  cmsCloseProfile (srgb);

  return transform;
}

void
pp_image_convert_to_srgb (GdkPixbuf *image)
{
  cmsHPROFILE profile = open_profile (image);
  cmsHTRANSFORM transform;

  if (profile == NULL)
    return;

  transform = create_transform (profile, gdk_pixbuf_get_has_alpha (image));
  cmsCloseProfile (profile);
  gdk_pixbuf_remove_option (image, PROFILE_OPTION);
  if (transform == NULL)
    return;

  for (int y = 0; y < gdk_pixbuf_get_height (image); y++)
    {
      guchar *row = gdk_pixbuf_get_pixels (image) + (gsize) y * gdk_pixbuf_get_rowstride (image);

      cmsDoTransform (transform, row, row, gdk_pixbuf_get_width (image));
    }
  cmsDeleteTransform (transform);
}
