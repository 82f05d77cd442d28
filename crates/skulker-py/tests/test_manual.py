"""Every example in the manual and the docstrings runs, and gives what it says."""

import doctest
import re
import shutil

import numpy as np
import skulker
from conftest import ROOT

MANUAL = (ROOT / "docs/python.md").read_text(encoding="utf-8")
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def test_the_manual():
    shutil.copytree(ROOT / "examples", "examples")
    assert set(re.findall(r"^```(\w+)", MANUAL, re.MULTILINE)) == {"pycon", "sh"}
    examples = doctest.DocTestParser().get_doctest(MANUAL.replace("```", ""), {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=FLAGS).run(examples)
    assert (failed, attempted) == (0, MANUAL.count(">>> "))


def test_docstrings():
    for module in (skulker, skulker.Level):
        [examples] = doctest.DocTestFinder(recurse=False).find(
            module, globs={"Level": skulker.Level, "np": np}
        )
        failed, attempted = doctest.DocTestRunner(optionflags=FLAGS).run(examples)
        assert failed == 0 < attempted


def test_all_that_is_public_is_documented():
    for name in skulker.__all__:
        value = getattr(skulker, name)
        assert name in dir(skulker)
        assert not value.__doc__.startswith(f"{name}("), "that is a generated docstring"
        assert name[0].isupper() or f"{name}(" in MANUAL
