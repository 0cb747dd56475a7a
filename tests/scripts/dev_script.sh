#!/usr/bin/env bash
# `./dev` on a machine that has nothing: first with no apt, then with a mock of it.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

mkdir bin
for tool in bash dirname env cat; do ln -s "$(command -v $tool)" bin/; done
bare_dev() { env -u CXX PATH="$scratch/bin" "$ROOT/dev" "$@" </dev/null; }

must_fail output bare_dev run
says output 'Missing packages: g++ cmake make libboost-dev'
says output 'There is no apt here'

printf '#!/usr/bin/env bash\necho "apt-get $*"\n' >bin/apt-get
printf '#!/usr/bin/env bash\nexec "$@"\n' >bin/sudo
chmod +x bin/apt-get bin/sudo
must_fail output bare_dev test # the mock installs no CMake
says output 'apt-get install'
says output 'nlohmann-json3-dev libgtest-dev'

must_fail output bare_dev nonsense
says output 'usage: ./dev'

must_fail output env CXX=no-such-compiler "$ROOT/dev" run </dev/null
says output 'CXX=no-such-compiler does not run'
