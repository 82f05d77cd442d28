"""The settings of a run, and the programs that its rows share."""

import functools
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from .findings import SkippedError
from .process import ROOT, Command, output


@dataclass(frozen=True)
class Workbench:
    """What the command line chose. Programs are built when a row first asks for them."""

    material: Path | None
    ompl: Path | None
    quick: bool

    def outside(self, name: str) -> Path:
        """A file or folder of the outside material."""
        if self.material is None or not (self.material / name).exists():
            raise SkippedError(f"give --material, a folder that holds {name}")
        return self.material / name

    @functools.cached_property
    def release(self) -> Path:
        """The folder of the release build, which is brought up to date."""
        manifest = ["--manifest-path", ROOT / "Cargo.toml"]
        print("Building with cargo...\n", flush=True)
        output(
            ["cargo", "build", "--release", *manifest, "-pskulker-cli", "-pskulker-c", "-pframe-benchmark"]
        )
        metadata = json.loads(output(["cargo", "metadata", "--no-deps", "--format-version=1", *manifest]))
        return Path(metadata["target_directory"]) / "release"

    @property
    def skulker(self) -> Path:
        """The command."""
        return self.release / "skulker"

    @property
    def scratch(self) -> Path:
        """A folder for what the rows build and write."""
        folder = self.release / "benchmarks"
        folder.mkdir(exist_ok=True)
        return folder

    def link(self, compiler: str, source: Path, flags: Command = (), libraries: Command = ()) -> Path:
        """Builds a C or C++ program with the static library. It is compiled again only if it has changed."""
        include = ROOT / "crates/skulker-c/include"
        program, compiled = self.scratch / source.stem, self.scratch / f"{source.stem}.o"
        changed = max(source.stat().st_mtime, (include / "skulker.h").stat().st_mtime)
        if not compiled.exists() or compiled.stat().st_mtime < changed:
            output([compiler, "-O3", "-march=native", *flags, "-I", include, "-c", source, "-o", compiled])
        output([compiler, compiled, self.release / "libskulker_c.a", *libraries, "-lm", "-o", program])
        return program


def need_program(name: str, package: str) -> None:
    """Skips the row unless a program is on the path."""
    if shutil.which(name) is None:
        raise SkippedError(f"install {package}")
