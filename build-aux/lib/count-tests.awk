# SPDX-License-Identifier: GPL-3.0-or-later
#
# Reads Meson's JSON test logs, a program a line, and prints "PASSED FAILED SKIPPED" in test cases.
# Meson's own summary counts programs.

{
  # A quote inside a JSON string is escaped, so these keys cannot be mistaken for a test's output.
  result = $0
  sub(/.*"result": "/, "", result)
  sub(/".*/, "", result)

  output = $0
  sub(/.*"stdout": "/, "", output)
  sub(/", "[a-z_]+": .*/, "", output)

  ok = not_ok = left_out = 0
  count = split(output, lines, /\\n/)
  for (i = 1; i <= count; i++) {
    if (lines[i] ~ /^(ok .*# SKIP|not ok .*# TODO)/)
      left_out++
    else if (lines[i] ~ /^ok /)
      ok++
    else if (lines[i] ~ /^not ok /)
      not_ok++
  }

  # A program that prints no TAP is one case. A crash, a leak or a timeout is one failure.
  if (result == "OK") {
    if (ok + left_out == 0)
      ok = 1
  } else if (result == "SKIP" || result == "EXPECTEDFAIL") {
    if (left_out == 0)
      left_out = 1
  } else if (not_ok == 0) {
    not_ok = 1
  }

  passed += ok
  failed += not_ok
  skipped += left_out
}

END {
  print passed + 0, failed + 0, skipped + 0
}
