#!/usr/bin/env bash
# The course's runner, from a first look to the end.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
export LEARN_DIR=$scratch/work CXX=$COMPILE CXXFLAGS=-w
learn() { "$ROOT/docs/course/learn" "$@"; }
never_says() { if grep -qF "$2" "$1"; then cat "$1" && fail "the output says: $2"; fi; }

learn help >output
says output './dev learn ours 7'
says output '14. Taking a type apart'
learn ours 12 | true || true
[[ ! -e work ]] || fail "help, or ours with nobody to read it, began the course"
must_fail output learn 99
says output "no lesson '99'"

mkdir work && echo '// from the released course' >work/01-table.cpp
must_fail output learn
says output 'Progress: 0 of 14 solved'
says output 'solve leaves the wrong dates'
never_says output 'Hint 1'

# A slip of the pen is shown where it is, with what the learner's own code printed.
echo 'int broken = ;' >>work/solver/01-run-time.hpp
must_fail output learn
says output '| int broken = ;'
says output '|              ^'
sed -i '$d; s/{ return table; }/{ std::printf("%zu rows\\n", table.size()); return table; }/; 1i #include <cstdio>' \
    work/solver/01-run-time.hpp
must_fail output learn hint
says output '  printed   1 rows'
never_says output 'printed   0 rows'
says output 'Hint 1 of 3'
never_says output 'Hint 2'

# The learner's own code is carried on, with stubs for what it does not have yet.
{ learn ours 1 && echo 'namespace mine { inline const Dates dates; }  // mine'; } >work/solver/01-run-time.hpp
must_fail output learn
says output '01-run-time is solved. To compare with ours: ./dev learn ours 1'
says output 'Progress: 1 of 14 solved'
says work/solver/02-constexpr.hpp '// mine'
says work/solver/02-constexpr.hpp 'TODO(answer)'
never_says work/solver/02-constexpr.hpp 'TODO(dates)'
echo '#define static_assert(...)' >>work/solver/02-constexpr.hpp
must_fail output learn hint 2
says output 'must be constexpr'
says output 'Hint 1 of 3'
says work/solver/02-constexpr.hpp '#define static_assert'

# A number moves the learner, back as well as on.
must_fail output learn 4
says output 'starts from our version'
learn run-time >output
says output '01-run-time is solved'
must_fail output learn
says output 'Lesson 2.'

# A pass is not kept for another compiler.
cat >other <<END
#!/usr/bin/env bash
[[ \$* != *--version ]] || echo another version
exec "$COMPILE" -DOTHER "\$@"
END
printf '#ifdef OTHER\n#error not for this one\n#endif\n' >>work/solver/01-run-time.hpp
learn 1 >output
chmod +x other
CXX=$scratch/other must_fail output learn 1
says output 'not for this one'
must_fail output learn 4
CXX=$scratch/other must_fail output learn
says output 'Progress: 0 of 14 solved'

echo '#include <cheryl/birthday.hpp>' >>work/solver/04-debugging.hpp
timeout 120 "$ROOT/docs/course/learn" watch 4 >watched 2>&1 &
watcher=$!
await() { until grep -q "$1" watched; do kill -0 $watcher && sleep 0.2 || return; done; }
await 'to be your own' || fail "it let the solver include the library"
learn ours 4 >saved && mv saved work/solver/04-debugging.hpp
await '04-debugging is solved' || fail "it did not mark a saved file"
kill $watcher

# A file that includes another is marked again when that one changes.
learn ours 14 >work/solver/part.hpp
echo '#include "part.hpp"' >work/solver/14-traits.hpp
learn 14 >output
learn >output
says output 'reached the end'
sed -i 's/>> = true/>> = false/' work/solver/part.hpp
must_fail output learn
says output 'part.hpp:'
says work/01-table.cpp 'from the released course'
