/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef void (*QuizCaptureFunc) (const char *name, int width, int height);

void quiz_scenes_add (QuizCaptureFunc capture_func);

G_END_DECLS
