/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-fields-page.h"

struct _PpFieldsPage
{
  PpDesignPage parent_instance;
};

G_DEFINE_FINAL_TYPE (PpFieldsPage, pp_fields_page, PP_TYPE_DESIGN_PAGE)

static void
pp_fields_page_read (PpDesignPage *page)
{
}

static void
pp_fields_page_class_init (PpFieldsPageClass *klass)
{
  PP_DESIGN_PAGE_CLASS (klass)->read = pp_fields_page_read;
}

static void
pp_fields_page_init (PpFieldsPage *self)
{
}
