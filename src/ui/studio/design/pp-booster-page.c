/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-booster-page.h"

struct _PpBoosterPage
{
  PpDesignPage parent_instance;
};

G_DEFINE_FINAL_TYPE (PpBoosterPage, pp_booster_page, PP_TYPE_DESIGN_PAGE)

static void
pp_booster_page_read (PpDesignPage *page)
{
}

static void
pp_booster_page_class_init (PpBoosterPageClass *klass)
{
  PP_DESIGN_PAGE_CLASS (klass)->read = pp_booster_page_read;
}

static void
pp_booster_page_init (PpBoosterPage *self)
{
}
