/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/sets/pp-print-preview.h"

#include "ui/common/drawing/pp-texture.h"

typedef struct
{
  PpPrintJob job;
  guint page;
  int width; /* in device pixels */
  int height;
} Request;

struct _PpPrintPreview
{
  GtkWidget parent_instance;

  Request wanted;        /* its job has no set while there is nothing to show */
  GCancellable *drawing; /* nullable */
  GThreadPool *worker;   /* while it is mapped; one thread, since each would load the fonts anew */
  GdkTexture *texture;   /* nullable */
};

G_DEFINE_FINAL_TYPE (PpPrintPreview, pp_print_preview, GTK_TYPE_WIDGET)

static void
request_free (gpointer data)
{
  Request *request = data;

  pp_print_job_clear (&request->job);
  g_free (request);
}

static void
draw_on_worker (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  Request *request = g_task_get_task_data (task);

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (
        task,
        pp_print_draw_preview (&request->job, request->page, request->width, request->height, NULL),
        (GDestroyNotify) cairo_surface_destroy);
}

static void
drawn_cb (GObject *unused, GAsyncResult *result, gpointer data)
{
  PpPrintPreview *self = data;
  cairo_surface_t *image;

  /* It is cancelled when the widget is unmapped. */
  if (g_task_had_error (G_TASK (result)))
    return;

  image = g_task_propagate_pointer (G_TASK (result), NULL);
  g_clear_object (&self->drawing);
  g_clear_object (&self->texture);
  if (image != NULL)
    self->texture = pp_texture_new_for_surface (image);
  cairo_surface_destroy (image);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
redraw (PpPrintPreview *self)
{
  Request *request;
  GTask *task;

  g_cancellable_cancel (self->drawing);
  g_clear_object (&self->drawing);
  if (self->worker == NULL || self->wanted.job.set == NULL || self->wanted.height == 0)
    return;

  self->drawing = g_cancellable_new ();
  request = g_memdup2 (&self->wanted, sizeof (Request));
  request->job = pp_print_job_copy (&self->wanted.job);
  g_set_object (&request->job.cancellable, self->drawing);
  task = g_task_new (NULL, self->drawing, drawn_cb, self);
  g_task_set_task_data (task, request, request_free);
  g_thread_pool_push (self->worker, task, NULL);
}

static void
pp_print_preview_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpPrintPreview *self = PP_PRINT_PREVIEW (widget);
  double scale = pp_widget_get_device_scale (widget);
  int columns = (int) (width * scale), rows = (int) (height * scale);

  if (columns == self->wanted.width && rows == self->wanted.height)
    return;

  self->wanted.width = columns;
  self->wanted.height = rows;
  redraw (self);
}

static void
pp_print_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpPrintPreview *self = PP_PRINT_PREVIEW (widget);
  double scale = pp_widget_get_device_scale (widget);

  if (self->texture != NULL)
    pp_texture_snapshot_crisp (
        self->texture, widget, snapshot,
        (gtk_widget_get_width (widget) - gdk_texture_get_width (self->texture) / scale) / 2,
        (gtk_widget_get_height (widget) - gdk_texture_get_height (self->texture) / scale) / 2);
}

static void
pp_print_preview_map (GtkWidget *widget)
{
  PpPrintPreview *self = PP_PRINT_PREVIEW (widget);

  GTK_WIDGET_CLASS (pp_print_preview_parent_class)->map (widget);

  self->worker = g_thread_pool_new (draw_on_worker, NULL, 1, TRUE, NULL);
  redraw (self);
}

/* It waits for one card at most, since no drawing may be under way when the program exits. */
static void
pp_print_preview_unmap (GtkWidget *widget)
{
  PpPrintPreview *self = PP_PRINT_PREVIEW (widget);
  GThreadPool *worker = g_steal_pointer (&self->worker);

  redraw (self);
  g_thread_pool_free (worker, FALSE, TRUE);

  GTK_WIDGET_CLASS (pp_print_preview_parent_class)->unmap (widget);
}

static void
pp_print_preview_finalize (GObject *object)
{
  PpPrintPreview *self = PP_PRINT_PREVIEW (object);

  pp_print_job_clear (&self->wanted.job);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (pp_print_preview_parent_class)->finalize (object);
}

static void
pp_print_preview_class_init (PpPrintPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_print_preview_finalize;
  widget_class->size_allocate = pp_print_preview_size_allocate;
  widget_class->snapshot = pp_print_preview_snapshot;
  widget_class->map = pp_print_preview_map;
  widget_class->unmap = pp_print_preview_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pp_print_preview_init (PpPrintPreview *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
pp_print_preview_show (PpPrintPreview *self, const PpPrintJob *job, guint page)
{
  pp_print_job_clear (&self->wanted.job);
  if (job != NULL)
    self->wanted.job = pp_print_job_copy (job);
  else
    g_clear_object (&self->texture);
  self->wanted.page = page;
  redraw (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
pp_print_preview_is_ready (PpPrintPreview *self)
{
  return self->texture != NULL && self->drawing == NULL;
}
