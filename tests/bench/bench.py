"""The benchmarks. Each figure is a ratio to a baseline that is measured in the same run."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import chart
from measure import Command, best_of, instructions, instructions_in_all, run_once

ROOT = Path(__file__).resolve().parents[2]
API = ROOT / "tests/released/programs"
BASELINES = ROOT / "tests/bench/baselines"
FIRST_RELEASE = "b45b713"
LAST_RELEASE = "f99440a"
SLOW = ROOT / "tests/bench/slow"
BEFORE_TUNING = "7d82a0a"  # the baseline for what is in SLOW
PUZZLES = ROOT / "docs/puzzles"
STRICT_PROOF = "#include <cheryl/strict.hpp>\nstatic_assert(cheryl::prove_strictly<gabe>);\n"


def pairs_up_to(limit: int) -> int:
    return sum(max(0, limit - 2 * x) for x in range(2, limit))


def named_children(size: int) -> str:
    """All are muddy."""
    faces = [f"f{i}" for i in range(size)]
    return "\n".join([
        f"Let {', '.join(faces)} be one of clean, muddy.",
        *(f"Child{face} sees {', '.join(f for f in faces if f != face)}." for face in faces),
        "Narrator: " + " or ".join(f"{face} is muddy" for face in faces),
        f"Repeat {size - 1} times:", "  Everyone: I don't know.", "Everyone: Now I know."])


def crowd_of_children(size: int) -> str:
    text = (PUZZLES / "hundred-children.puzzle").read_text()
    return text.replace("100", str(size)).replace("59", str(size - 1)).replace("60", str(size))


def program_in(tree: Path) -> Path:
    run_once(["cmake", "-S", tree, "-B", tree / "build", "-DCHERYL_BUILD_TESTS=OFF"])
    run_once(["cmake", "--build", tree / "build", "--parallel", "2"])
    return tree / "build/bin/cheryl-puzzle"


class Bench:
    def __init__(self, compilers: list[str], programs: Path, scratch: Path) -> None:
        self.compilers = compilers
        self.programs = programs
        self.scratch = scratch
        self.missed = 0

    def report(self, name: str, value: float, baseline: float, most: float) -> None:
        missed = value > most * baseline
        self.missed += missed
        print(f"{name:52} {value / baseline:6.3f}  at most {most:<5} ({value:.6g} / {baseline:.6g})"
              + ("  MISSED" if missed else ""), flush=True)

    def write(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name

    def compile(self, compiler: str, source: Path, *flags: str) -> Command:
        return [compiler, "-std=c++20", f"-I{ROOT}/include", *flags, "-c", source,
                "-o", self.scratch / "unit.o"]

    def build(self, compiler: str, source: Path) -> Path:
        program = self.scratch / source.stem
        run_once([compiler, "-std=c++20", f"-I{ROOT}/include", "-O2", "-Wl,--as-needed", source,
                  "-o", program])
        return program

    def sum_and_product(self, limit: int) -> Path:
        text = (PUZZLES / "sum-and-product.puzzle").read_text().replace("100", str(limit))
        return self.write(f"{limit}.puzzle", text[:text.index("Answer")] + "Aside: x + y = 17\n")

    def solve(self, limit: int) -> Command:
        return [self.programs / "cheryl-puzzle", "solve", self.sum_and_product(limit)]

    def proof(self, puzzle: Path) -> Path:
        run_once(["cmake", "-Dtarget=proof", f"-Dpath={puzzle}", f"-Dfolder={self.scratch}",
                  "-P", ROOT / "src/cmake/Embed.cmake"])
        return self.scratch / "proof.cpp"

    def compare_compiles(self, name: str, source: Path, baseline: Path, most: float) -> None:
        for compiler in self.compilers:
            ours, base = best_of(7, self.compile(compiler, source),
                                 self.compile(compiler, baseline))
            self.report(f"{name}, {compiler}", ours.seconds, base.seconds, most)

    def reach(self, name: str, command: Command) -> None:
        try:
            cost = run_once(command)
            print(f"{name:52} compiles in {cost.seconds:.1f} s, {cost.megabytes:.0f} MB")
        except subprocess.CalledProcessError:
            self.missed += 1
            print(f"{name:52} does not compile  MISSED")

    def birthday(self) -> None:
        puts = self.build(self.compilers[0], self.write(
            "puts.cpp", '#include <cstdio>\nint main() { std::puts("Cheryl\'s birthday"); }'))
        ours = Path(shutil.copy(self.programs / "cheryl", self.scratch / "ours"))
        self.report("instructions of cheryl / puts", instructions(ours), instructions(puts), 1.02)
        self.compare_compiles("birthday.hpp / <array> + <string_view>",
                              self.write("a.cpp", "#include <cheryl/birthday.hpp>"),
                              self.write("b.cpp", "#include <array>\n#include <string_view>"), 2)

    def engine(self) -> None:
        for compiler in self.compilers:
            ours, base, tenth = best_of(
                5, self.compile(compiler, API / "numbers.cpp", "-DLIMIT=500"),
                self.compile(compiler, BASELINES / "by_hand_constexpr.cpp", "-DLIMIT=500"),
                self.compile(compiler, API / "numbers.cpp", "-DLIMIT=160"))
            self.report(f"numbers.cpp / by hand, time, {compiler}",
                        ours.seconds, base.seconds, 0.65 if "clang" in compiler else 0.55)
            self.report(f"numbers.cpp / by hand, memory, {compiler}",
                        ours.megabytes, base.megabytes, 1.25)
            self.report(f"ten times the worlds, {compiler}", ours.seconds, tenth.seconds, 12)

    def largest(self) -> None:
        for compiler in self.compilers:
            for limit in (1000, 1150):
                self.reach(f"Sum and Product to {limit}, {compiler}",
                           self.compile(compiler, API / "numbers.cpp", f"-DLIMIT={limit}"))
            for limit, puzzle in ((1000, self.sum_and_product(1000)),
                                  (1685, PUZZLES / "sum-and-product-1685.puzzle")):
                self.reach(f"The same to {limit}, from a file, {compiler}",
                           self.compile(compiler, self.proof(puzzle)))
            for children in (10, 12):
                self.reach(f"{children} muddy children, {compiler}", self.compile(
                    compiler, ROOT / "tests/bench/muddy.cpp", f"-DCHILDREN={children}"))

    def runtime(self) -> None:
        for compiler in self.compilers:
            ours, base = best_of(
                9, [self.build(compiler, API / "runtime.cpp"), "5000"],
                [self.build(compiler, BASELINES / "by_hand_runtime.cpp"), "5000"])
            self.report(f"runtime.cpp / by hand, {compiler}", ours.seconds, base.seconds, 4)
            self.report(f"runtime.cpp, bytes a world, {compiler}",
                        ours.megabytes * 2**20, pairs_up_to(5000), 32)

    def explain(self) -> None:
        self.compare_compiles("explain.cpp / dialogue.cpp", API / "explain.cpp",
                              API / "dialogue.cpp", 2)

    def files(self) -> None:
        by_hand = self.build(self.compilers[0], BASELINES / "by_hand_runtime.cpp")
        ours, base, tenfold = best_of(15, self.solve(2000), [by_hand, "2000"], self.solve(6318))
        self.report("cheryl-puzzle solve / by hand", ours.seconds, base.seconds, 15)
        self.report("solve, ten times the worlds, time", tenfold.seconds, ours.seconds, 12)
        self.report("solve, ten times the worlds, memory", tenfold.megabytes, ours.megabytes, 12)

        self.compare_compiles("proving cheryl.puzzle / dialogue.cpp",
                              self.proof(PUZZLES / "cheryl.puzzle"), API / "dialogue.cpp", 3)
        strict = self.write("strict.cpp", (API / "parse.cpp").read_text() + STRICT_PROOF)
        self.compare_compiles("with a strict proof / parse.cpp", strict, API / "parse.cpp", 1.25)

    def check_out(self, commit: str) -> Path:
        folder = self.scratch / commit
        folder.mkdir()
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        return folder

    def instructions(self) -> None:
        """A guard on what the compiler runs, against the last release. Unlike a time, it does not
        vary. Every program reads the code for events, and for the reason that a check fails."""
        old = self.check_out(LAST_RELEASE)
        for compiler in self.compilers:
            for name, most in (("dialogue", 1.45), ("parse", 1.5)):
                command = self.compile(compiler, API / f"{name}.cpp")
                ours = instructions_in_all(command)
                base = instructions_in_all([compiler, f"-I{old}/include", *command[1:]])
                self.report(f"{name}.cpp / last release, {compiler}", ours, base, most)

    def release(self) -> None:
        """Guards, against the first release, whose headers and program come from git."""
        old = self.check_out(FIRST_RELEASE)
        for name, most in (("birthday", 1.0), ("dialogue", 1.4), ("parse", 2.0)):
            for compiler in self.compilers:
                command = self.compile(compiler, API / f"{name}.cpp")
                ours, base = best_of(5, command, [compiler, f"-I{old}/include", *command[1:]])
                self.report(f"{name}.cpp / release, {compiler}", ours.seconds, base.seconds, most)
        released = program_in(old)
        command = self.solve(4000)
        ours, base = best_of(9, command, [released, *command[1:]])
        self.report("cheryl-puzzle solve / release", ours.seconds, base.seconds, 1)
        for crowd, named in ((100, 15), (1000, 20)):
            ours, base = best_of(
                3, [*command[:2], self.write("crowd.puzzle", crowd_of_children(crowd))],
                [released, "solve", self.write("named.puzzle", named_children(named))])
            self.report(f"a crowd of {crowd} / {named} named in the release",
                        ours.seconds, base.seconds, 1)

    def crowds(self) -> None:
        self.compare_compiles("hundred-children.puzzle / parse.cpp",
                              self.proof(PUZZLES / "hundred-children.puzzle"), API / "parse.cpp", 5)
        solve: Command = [self.programs / "cheryl-puzzle", "solve"]
        islanders, unbounded = best_of(5, [*solve, PUZZLES / "islanders.puzzle"],
                                       [*solve, PUZZLES / "sum-and-product-unbounded.puzzle"])
        children = self.write("crowd.puzzle", crowd_of_children(1000))
        [crowd] = best_of(5, [*solve, children])
        self.report("a crowd of 1,000 muddy children, seconds", crowd.seconds, 1, 1)
        self.report("islanders.puzzle, seconds", islanders.seconds, 1, 1)
        self.report("sum-and-product-unbounded.puzzle, seconds", unbounded.seconds, 1, 2)
        self.report("sum-and-product-unbounded.puzzle, MB", unbounded.megabytes, 1, 500)

    def slow(self) -> None:
        """Small inputs that are much work."""
        old = self.check_out(BEFORE_TUNING)
        for compiler in self.compilers:
            command = self.compile(compiler, SLOW / "dining.cpp")
            ours, base = best_of(2, command, [compiler, f"-I{old}/include", *command[1:]])
            self.report(f"dining.cpp / before, {compiler}", ours.seconds, base.seconds, 0.333)
        today, before = self.programs / "cheryl-puzzle", program_in(old)
        for verb, puzzle in (("solve", SLOW / "eight-hundred.puzzle"),
                             ("review", PUZZLES / "seven-rounds.puzzle")):
            ours, base = best_of(3, [today, verb, puzzle], [before, verb, puzzle], may_fail=True)
            self.report(f"{verb} {puzzle.name} / before", ours.seconds, base.seconds, 0.5)
        generate: Command = [today, "generate", "--like", SLOW / "generate.puzzle"]
        [ours] = best_of(3, [*generate, "--seed", "1", "--worlds", "9"], may_fail=True)
        self.report("generate --like generate.puzzle, seconds", ours.seconds, 1, 3)

    def chart(self) -> None:
        curves: dict[str, chart.Curve] = {}
        for compiler in self.compilers:
            for name, source, limits in (
                    ("cheryl", API / "numbers.cpp", (70, 160, 300, 500, 800, 1150)),
                    ("by hand", BASELINES / "by_hand_constexpr.cpp", (70, 160, 300, 500))):
                costs = [run_once(self.compile(compiler, source, f"-DLIMIT={n}")) for n in limits]
                curves[f"{name}, {compiler}"] = [
                    (pairs_up_to(n), cost.seconds) for n, cost in zip(limits, costs)]
        (ROOT / "docs/compile-time.svg").write_text(chart.draw(curves))
        print("wrote docs/compile-time.svg")


def main() -> int:
    usual = ["birthday", "engine", "largest", "runtime", "explain", "files", "crowds", "slow",
             "release", "instructions"]
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(usual)}; or chart")
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--compiler", action="append", help="in place of g++ and clang++-19")
    arguments = parser.parse_args()
    for name in set(arguments.names) - {*usual, "chart"}:
        parser.error(f"there is no benchmark named {name}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.compiler or ["g++", "clang++-19"], arguments.programs,
                      Path(scratch))
        for name in arguments.names or usual:
            getattr(bench, name)()
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
