#!/usr/bin/env bash
# Uses the library from a project outside the checkout, in the way that the argument names.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

mkdir cheryl
tar -C "$ROOT" --exclude node_modules -c CMakeLists.txt include src tests | tar -C cheryl -x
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
    echo '#include "cheryl.hpp"
static_assert(CHERYL_VERSION / 100 % 100 == MINOR && cheryl::birthday::answer.day == 16);
int main() { return cheryl::load("Let x be one of 1") ? 0 : 1; }' >single.cpp
    minor=$(sed -n 's/^Version: [0-9]*\.\([0-9]*\).*/\1/p' prefix/share/pkgconfig/cheryl.pc)
    "$CXX" -std=c++20 -fsyntax-only -DMINOR="$minor" -Iprefix/share/cheryl -idirafter "$BOOST" single.cpp
    echo '#include "cheryl.hpp"
int main() { return cheryl::spelling::folded("A") == "a" && &cheryl::review && &cheryl::generate_like; }' >whole.cpp
    beside=("$CXX" -std=c++20 -w -fsyntax-only -Iprefix/share/cheryl -Iprefix/include -idirafter "$BOOST")
    "${beside[@]}" whole.cpp
    "${beside[@]}" -include cheryl/puzzles/birthday.hpp whole.cpp
    for header in prefix/include/cheryl/*.hpp; do
        [[ $header == */version.hpp ]] && continue
        must_fail output "${beside[@]}" -DCHERYL_SINGLE_HEADER -include "$header" whole.cpp
        [[ $(grep -m1 error output) == *'is already included'* ]] || fail "$header does not say why"
    done
    mkdir picky
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(picky CXX)' \
        'find_package(cheryl REQUIRED OPTIONAL_COMPONENTS spare)' \
        'find_package(cheryl REQUIRED COMPONENTS solver)' >picky/CMakeLists.txt
    must_fail output cmake -S picky -B p "${with_boost[@]}"
    says output "leave out 'solver'"
    flags=$(PKG_CONFIG_PATH=prefix/share/pkgconfig pkg-config --cflags-only-I cheryl)
    flags=${flags#-I}
    [[ -f ${flags%% *}/cheryl/birthday.hpp ]] || fail "cheryl.pc does not lead to the headers"
    options=()
    ;;
fetch)
    git -C cheryl init -q -b main
    git -C cheryl add .
    git -C cheryl -c user.name=test -c user.email=test@example.org commit -qm 'A copy'
    options=(-DCHERYL_URL="file://$scratch/cheryl")
    mkdir pinned # as the manual has it
    {
        printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(pinned CXX)'
        sed -n '/^## Pinning/,/^## Other/p' "$ROOT/docs/cmake.md" | sed -n '/^include/,/^FetchContent_Make/p' |
            sed -E "s/GIT_TAG [0-9a-f]{40}/GIT_TAG $(git -C cheryl rev-parse HEAD)/"
        echo 'get_target_property(features cheryl::cheryl INTERFACE_COMPILE_FEATURES)'
    } >pinned/CMakeLists.txt
    cmake -S pinned -B p "${boost_alone[@]}" "${options[@]}"
    ;;
subdirectory) # and with a Boost that has no config file
    options=(-DCHERYL_FOLDER="$scratch/cheryl" -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON)
    ;;
own_boost) # a target of the parent's, as FetchContent and CPM make
    mkdir parent
    echo "cmake_minimum_required(VERSION 3.21)
project(parent CXX)
add_library(boost_hana INTERFACE)
add_library(Boost::hana ALIAS boost_hana)
target_include_directories(boost_hana INTERFACE $BOOST)
add_subdirectory(../cheryl cheryl)" >parent/CMakeLists.txt
    cmake -S parent -B quiet
    cmake --install quiet --prefix nothing
    [[ ! -e nothing ]] || fail "a parent installed our files unasked"
    cmake -S parent -B made -DCHERYL_INSTALL=ON
    cmake --install made --prefix prefix
    cmake -S consumer -B built "${boost_alone[@]}"
    cmake --build built --target app
    exit
    ;;
strict)
    mkdir strict
    echo "cmake_minimum_required(VERSION 3.21)
project(strict CXX)
add_subdirectory(../cheryl cheryl)
cheryl_prove(lenient riddle.puzzle)
cheryl_prove(insistent riddle.puzzle STRICT)" >strict/CMakeLists.txt
    printf '%s\n' 'Let n be from 1 to 3.' 'Ann sees n.' 'Repeat until n = 4:' '  Ann: I know.' \
        'Check: n = 7.' 'Answer: never' >strict/riddle.puzzle
    cmake -S strict -B built "${boost_alone[@]}"
    cmake --build built --target lenient
    must_fail output cmake --build built --target insistent
    is_clang_14 || says output 'riddle.puzzle:5:1: this check is never reached'
    sed -i '/^Check/d' strict/riddle.puzzle
    touch -d '2 seconds' strict/riddle.puzzle
    cmake --build built --target insistent
    exit
    ;;
refused)
    mkdir -p old/boost && touch old/boost/hana.hpp
    echo '#define BOOST_VERSION 106700' >old/boost/version.hpp
    must_fail output cmake -S cheryl -B c -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON \
        -DCHERYL_BOOST_INCLUDE_DIR="$scratch/old"
    says output 'Boost 1.67'
    mkdir parent
    echo "cmake_minimum_required(VERSION 3.21)
project(parent CXX)
set(folder anywhere)
add_library(Boost::headers INTERFACE IMPORTED)
target_include_directories(Boost::headers INTERFACE $scratch/old)
add_subdirectory(../cheryl cheryl)" >parent/CMakeLists.txt
    must_fail output cmake -S parent -B d
    says output 'Boost 1.67'
    echo 'Let n be one of 1.' >riddle.puzzle
    cmake -Dtarget=SIZE_MAX -Dpath=riddle.puzzle -Dfolder=. -P cheryl/src/cmake/Embed.cmake
    must_fail output "$COMPILE" -fsyntax-only SIZE_MAX.cpp
    says output "'SIZE_MAX' is the name of a macro"
    touch 'a;b.puzzle'
    for call in 'class cheryl/CMakeLists.txt:keyword' 'fine "a;b.puzzle":splits' \
        'unix cheryl/CMakeLists.txt:macro' 'fine cheryl/CMakeLists.txt STRIKT:STRICT'; do
        printf 'include(cheryl/src/cmake/Prove.cmake)\ncheryl_prove(%s)\n' "${call%:*}" >call.cmake
        must_fail output cmake -P call.cmake
        says output "${call#*:}"
    done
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
