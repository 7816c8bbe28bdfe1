/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-look-page.h"

struct _PpLookPage
{
  PpDesignPage parent_instance;
};

G_DEFINE_FINAL_TYPE (PpLookPage, pp_look_page, PP_TYPE_DESIGN_PAGE)

static void
pp_look_page_read (PpDesignPage *page)
{
}

static void
pp_look_page_class_init (PpLookPageClass *klass)
{
  PP_DESIGN_PAGE_CLASS (klass)->read = pp_look_page_read;
}

static void
pp_look_page_init (PpLookPage *self)
{
}
