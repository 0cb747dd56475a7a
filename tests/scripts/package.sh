#!/usr/bin/env bash
# Uses the library from a project outside the checkout, in the way that the argument names.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

mkdir cheryl
cp -r "$ROOT"/{CMakeLists.txt,include,src,tests} cheryl/
cp -r "$ROOT/tests/released/consumer" consumer
with_boost=(-DCMAKE_PREFIX_PATH="$scratch/prefix;$BOOST/..")
boost_alone=("${with_boost[@]}" --no-warn-unused-cli
    -DCMAKE_DISABLE_FIND_PACKAGE_{GTest,CLI11,nlohmann_json}'=ON')

case $1 in
install)
    cmake -S cheryl -B made "${boost_alone[@]}" -DCHERYL_BUILD_TESTS=OFF 2>&1 | tee configured
    says configured "Leaving out cheryl-puzzle"
    cmake --build made
    cmake --install made --prefix prefix
    rm -r cheryl made
    [[ $(prefix/bin/cheryl) == "Cheryl's birthday is July 16." ]] || fail "bin/cheryl is wrong"
    options=()
    ;;
fetch)
    git -C cheryl init -q -b main
    git -C cheryl add .
    git -C cheryl -c user.name=test -c user.email=test@example.org commit -qm 'A copy'
    options=(-DCHERYL_URL="file://$scratch/cheryl")
    ;;
subdirectory) # and with a Boost that has no config file
    options=(-DCHERYL_FOLDER="$scratch/cheryl" -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON)
    ;;
missing)
    must_fail output cmake -S cheryl -B a "${boost_alone[@]}"
    says output libgtest-dev
    must_fail output cmake -S cheryl -B b -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON \
        -DCMAKE_FIND_ROOT_PATH="$scratch" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY
    says output libboost-dev
    exit
    ;;
esac

cmake -S consumer -B built "${boost_alone[@]}" "${options[@]}"
cmake --build built
[[ $(built/app) == 'July 16' ]] || fail "the consumer printed the wrong answer"
[[ -z $(find built -type f -name cheryl) ]] || fail "a consumer built cheryl's programs"
built/solver || fail "the proven file has the wrong answer"

sed -i 's/n = 2/n = 3/' consumer/riddle.puzzle
touch -d '2 seconds' consumer/riddle.puzzle
must_fail output cmake --build built --target riddle
if is_clang_14; then
    says output 'wrong_answer, 5>'
else
    says output "riddle.puzzle:5:9: the answer is not 'n = 3'; 1 world remains: 2"
fi
