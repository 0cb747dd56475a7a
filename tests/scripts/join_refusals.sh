#!/usr/bin/env bash
# Prints a source that holds every refusal, each in a namespace of its own.
set -euo pipefail
folder=$(cd "$(dirname "$0")/../refusals" && pwd)
grep -h '^#include <' "$folder"/*.cpp | sort -u
echo "#include \"$folder/common.hpp\""
for file in "$folder"/*.cpp; do
    printf 'namespace of_%s {\n#include "%s"\n}\n' "$(basename "$file" .cpp)" "$file"
done
