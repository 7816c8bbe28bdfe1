/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-tiers-page.h"

struct _PpTiersPage
{
  PpDesignPage parent_instance;
};

G_DEFINE_FINAL_TYPE (PpTiersPage, pp_tiers_page, PP_TYPE_DESIGN_PAGE)

static void
pp_tiers_page_read (PpDesignPage *page)
{
}

static void
pp_tiers_page_class_init (PpTiersPageClass *klass)
{
  PP_DESIGN_PAGE_CLASS (klass)->read = pp_tiers_page_read;
}

static void
pp_tiers_page_init (PpTiersPage *self)
{
}
