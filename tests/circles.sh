#!/bin/sh
# No file of src/ may need another that needs it, however far round. Run in the build folder.
set -eu

# shellcheck disable=SC2016 # the dollars are awk's
needs=$(nm -A -P -g libgame.a libfront.a | awk '
    $3 == "U" { wanted[++count] = $2; by[count] = $1; next }
    { home[$2] = $1 }
    END { for (i = 1; i <= count; i++) if (wanted[i] in home) print by[i], home[wanted[i]] }')
test -n "$needs"
echo "circles: $(echo "$needs" | tsort | wc -l) files"
echo "$needs" | tsort >/dev/null
