/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Precompiled, since parsing the toolkit is most of the time that a file takes to build. */

/* Not config.h: ccache would serve one prefix's macros to a build for another. */

#include <adwaita.h>
