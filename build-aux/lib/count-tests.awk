# SPDX-License-Identifier: GPL-3.0-or-later
#
# Reads Meson's JSON test logs, a program a line, and prints "PASSED FAILED" in test cases, then a
# line for each skip, which starts with the variable `pass`. Meson's own summary counts programs.

function note_skip(line) {
  sub(/^(1\.\.0|(not )?ok)( [0-9]+)?( -)? */, "", line)
  sub(/ *# (SKIP|TODO) */, ": ", line)
  skips = skips pass ": " program (line ~ /^:/ ? "" : " ") line "\n"
  left_out++
}

{
  # A quote inside a JSON string is escaped, so these keys cannot be mistaken for a test's output.
  result = $0
  sub(/.*"result": "/, "", result)
  sub(/".*/, "", result)

  program = $0
  sub(/^[{]"name": "/, "", program)
  sub(/".*/, "", program)
  # Releases of Meson name it "io - pack-party:x" or "pack-party:io / x".
  sub(/pack-party:/, "", program)
  sub(/ [-\/] /, "/", program)

  output = $0
  sub(/.*"stdout": "/, "", output)
  sub(/", "[a-z_]+": .*/, "", output)

  ok = not_ok = left_out = 0
  count = split(output, lines, /\\n/)
  for (i = 1; i <= count; i++) {
    if (lines[i] ~ /^((ok|1\.\.0) .*# SKIP|not ok .*# TODO)/)
      note_skip(lines[i])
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
      note_skip("# SKIP no reason was given")
  } else if (not_ok == 0) {
    not_ok = 1
  }

  passed += ok
  failed += not_ok
}

END {
  print passed + 0, failed + 0
  printf "%s", skips
}
