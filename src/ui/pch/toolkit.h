/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Precompiled, since parsing the toolkit is most of the time that a file takes to build. */

#include "config.h"

#include <adwaita.h>
