"""The notices of everything in a build, taken from the packages that its files came from."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from inside_wheels import LICENCES, Library, crates_in, libraries_in

_NOTICE_NAME = re.compile(r"(?i)licen[cs]e|notice|copying|copyright")
_NOT_PLAIN_TEXT = {".py", ".pyc", ".pyi", ".rtf", ".docx"}
_RULE = "=" * 78


class Package(NamedTuple):
    """A package that is in a build, with the files of its notices."""

    name: str
    notices: tuple[Path, ...]
    bills_of_materials: tuple[Path, ...] = ()


def gather(sources: Iterable[str], project: Path) -> str:
    """The text for a build of these files. It names any that no package answers for."""
    paths = {Path(os.path.abspath(source)) for source in sources}  # Tcl's may lack a drive
    packages = {*_tcl_packages(paths), *_word_lists(project), *_fonts(paths)}
    unowned = []
    finders: list[Callable[[Path], Package | None]] = [_from_wheels().get, _from_conda().get]
    for path in sorted(paths):
        if package := next(filter(None, (find(path) for find in finders)), None):
            packages.add(package)
        elif not path.is_relative_to(project):
            unowned.append(path)
    from_debian = _from_debian(unowned)
    owners = {path: from_debian.get(path) or _python_if_it_owns(path) for path in unowned}
    packages.update(filter(None, owners.values()))
    lacking = [path.name for path, owner in owners.items() if not owner]
    lacking += [package.name for package in packages if not package.notices]
    crates = (crate for p in packages for bill in p.bills_of_materials for crate in crates_in(bill))
    libraries = sorted({*libraries_in(paths), *crates})
    licences = sorted({name for library in libraries for name in library.licences})
    texts = [Package(name, _existing(LICENCES / f"{name}.txt")) for name in licences]
    lacking += [text.name for text in texts if not text.notices]
    listed = _as_text(sorted(packages, key=lambda package: package.name.lower()), lacking)
    return listed + (_libraries_as_text(libraries, texts) if libraries else "")


def _existing(path: Path) -> tuple[Path, ...]:
    return (path,) if path.is_file() else ()


def _libraries_as_text(libraries: list[Library], licences: list[Package]) -> str:
    parts = [f"\n{_RULE}\nLibraries inside those packages\n{_RULE}"]
    for name, credit, terms in libraries:
        parts.append(f"{name}. {credit}" + (f" See {' and '.join(terms)} below." if terms else ""))
    for licence in licences:
        parts += [f"{_RULE}\n{licence.name}\n{_RULE}", *map(_text_of, licence.notices)]
    return "\n\n".join(parts) + "\n"


def _as_text(packages: list[Package], lacking: list[str]) -> str:
    parts = ["This program includes the work of others, under the notices that follow."]
    parts.append("\n".join(f"  {package.name}" for package in packages))
    if lacking:
        parts.append(f"No notice was found for: {', '.join(sorted(lacking))}")
        print(parts[-1], file=sys.stderr)
    for package in packages:
        parts.append(f"{_RULE}\n{package.name}\n{_RULE}")
        parts += dict.fromkeys(map(_text_of, package.notices))  # wheels often hold two copies
    return "\n\n".join(parts) + "\n"


def _text_of(path: Path) -> str:
    text = path.read_text("utf-8-sig", "replace")
    if path.suffix == ".tcl":  # whose opening comment is its notice
        text = re.sub(r"(?m)^# ?", "", re.split(r"\n(?!#)", text)[0])
    return text.strip()


def _notices_among(paths: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(
        path
        for path in sorted(paths, key=lambda path: (len(path.parts), path))
        if any(map(_NOTICE_NAME.search, (path.name, *_folders_in_metadata(path))))
        and path.suffix.lower() not in _NOT_PLAIN_TEXT
        and path.is_file()
    )


def _folders_in_metadata(path: Path) -> list[str]:
    """A file in a wheel's `licenses` folder is a notice, whatever it is called."""
    return [folder.name for folder in path.parents if folder.parent.suffix == ".dist-info"]


@cache
def _from_wheels() -> dict[Path, Package]:
    owners: dict[Path, Package] = {}
    for wheel in distributions():
        files = [Path(str(wheel.locate_file(file))) for file in wheel.files or ()]
        bills = tuple(file for file in files if file.parent.name == "sboms")
        own = (file for file in files if file.parent.name != "fonts")  # which no build takes
        package = Package(f"{wheel.name} {wheel.version}", _notices_among(own), bills)
        owners |= dict.fromkeys(files, package)
    return owners


@cache
def _from_conda() -> dict[Path, Package]:
    prefix, owners = Path(sys.base_prefix), {}
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_text("utf-8"))
        licences = Path(record.get("extracted_package_dir") or record["link"]["source"], "info")
        notices = _notices_among(licences.glob("licenses/**/*"))
        notices = notices or _existing(LICENCES / f"{record.get('license')}.txt")
        package = Package(f"{record['name']} {record['version']}", notices)
        owners.update(dict.fromkeys((prefix / file for file in record["files"]), package))
    return owners


def _from_debian(paths: list[Path]) -> dict[Path, Package]:
    if not paths or not shutil.which("dpkg-query"):
        return {}
    # dpkg may know a library by its real name, and under /lib or /usr/lib.
    aliases = {
        alias: path
        for path in paths
        for real in (str(path), str(path.resolve()))
        for alias in (real, real.removeprefix("/usr"))
    }
    listing = subprocess.run(["dpkg-query", "--search", *aliases], capture_output=True, text=True)
    found = re.findall(r"(?m)^([\w.+-]+)(?::\w+)?: (/.*)$", listing.stdout)
    return {
        aliases[file]: Package(name, _notices_among([Path("/usr/share/doc", name, "copyright")]))
        for name, file in found
        if file in aliases
    }


@cache
def _python() -> Package:
    folders = (sys.base_prefix, sysconfig.get_path("stdlib"))
    notices = _notices_among(Path(folder, "LICENSE.txt") for folder in folders)
    return Package(f"Python {sys.version.split()[0]}", notices)


def _python_if_it_owns(path: Path) -> Package | None:
    return _python() if path.resolve().is_relative_to(Path(sys.base_prefix).resolve()) else None


def _tcl_packages(paths: set[Path]) -> Iterator[Package]:
    """These travel inside other packages, whose notices leave them out."""
    for path in paths:
        if path.name == "tk.tcl" and (terms := sorted(path.parent.rglob("license.terms"))):
            yield Package("Tcl/Tk", (terms[0],))
    if tkdnd := sorted(path for path in paths if path.name == "tkdnd.tcl"):
        yield Package("tkdnd", (tkdnd[0],))


def _word_lists(project: Path) -> Iterator[Package]:
    for path in project.glob("dictionaries/*-COPYRIGHT.txt"):
        yield Package(path.name.removesuffix("-COPYRIGHT.txt"), (path,))


def _fonts(paths: set[Path]) -> Iterator[Package]:
    for folder in {path.parent for path in paths if path.suffix == ".ttf"}:
        for path in folder.glob("*-COPYRIGHT.txt"):
            yield Package(path.name.removesuffix("-COPYRIGHT.txt"), (path,))
