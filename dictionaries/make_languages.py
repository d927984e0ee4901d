"""Remake the Spanish and French word lists from their npm packages. It needs `npm`."""

import gzip
import json
import subprocess
import tarfile
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
PACKAGES = {
    "spanish": "an-array-of-spanish-words@2.0.0",
    "french": "an-array-of-french-words@2.0.0",
}
CREDIT = "The {} word list is from the npm package {}, which has it from Letterpress's lists.\n\n"


def unpacked(package: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            files = {Path(member.name).name: archive.extractfile(member) for member in archive}
            return {name: file.read() for name, file in files.items() if file}


def main() -> None:
    for name, package in PACKAGES.items():
        files = unpacked(package)
        words = sorted({word.upper() for word in json.loads(files["index.json"]) if word.isalpha()})
        (HERE / f"{name}.gz").write_bytes(gzip.compress("\n".join(words).encode(), mtime=0))
        notice = CREDIT.format(name.title(), package).encode() + files["license"]
        (HERE / f"{name.title()}-words-COPYRIGHT.txt").write_bytes(notice)
        print(f"{name}: {len(words):,} words")


if __name__ == "__main__":
    main()
