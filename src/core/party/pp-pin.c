/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-pin.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"

#define ROUNDS 50000
#define DIGEST_SIZE 32
#define FREE_GUESSES 3
#define FIRST_WAIT 10
#define LONGEST_WAIT 900

/* Returns: (nullable): the digits of any script as ASCII ones */
static char *
read_digits (const char *typed)
{
  g_autoptr (GString) digits = g_string_new (NULL);

  for (const char *at = typed; *at != '\0'; at = g_utf8_next_char (at))
    {
      int digit = g_unichar_digit_value (g_utf8_get_char (at));

      if (digit < 0)
        return NULL;
      g_string_append_c (digits, (char) ('0' + digit));
    }

  return digits->len >= PP_MIN_PIN && digits->len <= PP_MAX_PIN ? g_strdup (digits->str) : NULL;
}

/* PBKDF2 with HMAC-SHA-256, which GLib lacks. Returns: the first block, in Base64 */
static char *
stretch (const char *digits, const char *salt)
{
  g_autoptr (GHmac) keyed =
      g_hmac_new (G_CHECKSUM_SHA256, (const guchar *) digits, strlen (digits));
  g_autoptr (GString) first = g_string_append_len (g_string_new (salt), "\0\0\0\1", 4);
  guint8 block[DIGEST_SIZE] = { 0 };
  guint8 sum[DIGEST_SIZE] = { 0 };

  for (guint round = 0; round < ROUNDS; round++)
    {
      g_autoptr (GHmac) hmac = g_hmac_copy (keyed);
      gsize size = sizeof block;

      g_hmac_update (hmac, round == 0 ? (const guchar *) first->str : block,
                     (gssize) (round == 0 ? first->len : size));
      g_hmac_get_digest (hmac, block, &size);
      for (guint i = 0; i < DIGEST_SIZE; i++)
        sum[i] ^= block[i];
    }

  return g_base64_encode (sum, sizeof sum);
}

char *
pp_pin_hash (const char *typed, const char *salt, GError **error)
{
  g_autofree char *digits = read_digits (typed);
  g_autofree char *key = digits != NULL ? stretch (digits, salt) : NULL;

  if (key != NULL)
    return g_strconcat (salt, "$", key, NULL);

  /* Translators: the fewest and the most digits. */
  g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("A PIN has %d to %d digits"), PP_MIN_PIN,
               PP_MAX_PIN);

  return NULL;
}

gboolean
pp_pin_matches (const char *hash, const char *typed)
{
  g_autofree char *salt = g_strndup (hash, strcspn (hash, "$"));
  g_autofree char *tried = pp_pin_hash (typed, salt, NULL);

  return g_strcmp0 (hash, tried) == 0;
}

gint64
pp_pin_get_wait (guint n_wrong, gint64 seconds_ago)
{
  gint64 wait = n_wrong < FREE_GUESSES
                    ? 0
                    : MIN (FIRST_WAIT << MIN (n_wrong - FREE_GUESSES, 10), LONGEST_WAIT);

  /* A clock that was set far back must not lock the owner out. */
  return MAX (wait - ABS (seconds_ago), 0);
}
