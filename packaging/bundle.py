"""Build a folder in dist/ that runs Ebb without Python, and a tarball of it.

Run it with the Python of an environment that holds Ebb's dependencies and PyInstaller.
PyInstaller freezes the interpreter, the standard library and Qt (see ebb.spec); Ebb and the other
libraries are then copied in (see bundle_libraries.py).
"""

import compileall
import platform
import re
import shutil
import subprocess
import sys
import tarfile
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import bundle_libraries

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build"
DIST = ROOT / "dist"

LINUX_FILES = {
    "install.sh": HERE / "bundle_install.sh",
    "ebb.desktop": HERE / "ebb.desktop",
    "ebb.svg": ROOT / "resources" / "icons" / "app.svg",
}

# The mnemonics of AVX, FMA and AVX-512 begin with "v"; those of baseline x86-64 do not.
_AVX_INSTRUCTION = re.compile(r"^ *[0-9a-f]+:\s+v[a-z]", re.MULTILINE)


def uses_avx(library: Path) -> bool:
    listing = subprocess.check_output(["objdump", "-d", "--no-show-raw-insn", library], text=True)
    return _AVX_INSTRUCTION.search(listing) is not None


def require_portable_hnswlib() -> None:
    """hnswlib compiles for the very processor unless told not to, and pip caches the result."""
    if platform.machine() != "x86_64":
        print("Not checked here: hnswlib must be built with HNSWLIB_NO_NATIVE=1.", file=sys.stderr)
        return
    if not shutil.which("objdump"):
        sys.exit("objdump is missing. Install binutils.")
    module = find_spec("hnswlib")
    if module and module.origin and uses_avx(Path(module.origin)):
        sys.exit(
            "hnswlib was compiled for this processor and would crash on older ones. Run:\n"
            f"  HNSWLIB_NO_NATIVE=1 {sys.executable} -m pip install "
            "--force-reinstall --no-deps --no-cache-dir --no-binary hnswlib hnswlib"
        )


def build_ebb() -> metadata.Distribution:
    """Install the checkout apart, since the environment's own copy may be editable or old."""
    target = WORK / "bundle" / "installed"
    # setuptools would ship modules left over from an earlier build.
    for stale in (target, *WORK.glob("lib.*")):
        shutil.rmtree(stale, ignore_errors=True)
    _run("pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--target", target, ROOT)
    if not any(path.suffix in (".so", ".pyd") for path in target.glob("ebb/memory/decay/_native*")):
        sys.exit("The decay scorer did not compile. Install a C compiler and Python's headers.")
    [ebb] = metadata.distributions(path=[str(target)])
    return ebb


def freeze(folder: Path) -> None:
    work = WORK / "bundle"
    places: list[str | Path] = ["--workpath", work / "analysis", "--distpath", work / "frozen"]
    _run("PyInstaller", "--noconfirm", "--log-level", "WARN", *places, HERE / "ebb.spec")
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(exist_ok=True)
    shutil.move(work / "frozen" / "ebb", folder)


def add_libraries(libraries: list[metadata.Distribution], folder: Path) -> None:
    for library in libraries:
        bundle_libraries.copy(library, folder)
    # A frozen Python writes no bytecode, so any that is missing would be compiled at every start.
    compileall.compile_dir(folder, quiet=2)
    if sys.platform == "linux":
        # Much of OpenDP's library is its table of symbols.
        subprocess.run(["strip", *folder.glob("opendp/lib/*.so")], check=True)


def add_desktop_files(folder: Path) -> None:
    for name, source in LINUX_FILES.items():
        shutil.copyfile(source, folder / name)
    (folder / "install.sh").chmod(0o755)


def pack(folder: Path) -> Path:
    def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    tarball = folder.with_name(f"{folder.name}.tar.gz")
    with tarfile.open(tarball, "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=without_owner)
    return tarball


def _run(module: str, *arguments: str | Path) -> None:
    if subprocess.call([sys.executable, "-m", module, *arguments]):
        sys.exit(f"{module} failed; the cause is shown above.")


def main() -> None:
    if sys.argv[1:]:
        sys.exit(f"{__doc__}\nIt takes no arguments.")
    try:
        metadata.distribution("pyinstaller")
        libraries = bundle_libraries.needed()
    except metadata.PackageNotFoundError as error:
        sys.exit(f"{error.name} is not installed for {sys.executable}. See docs/install.md.")
    require_portable_hnswlib()
    print("[1/4] Building Ebb", file=sys.stderr)
    ebb = build_ebb()
    folder = DIST / f"ebb-{ebb.version}-{platform.system()}-{platform.machine()}".lower()
    print("[2/4] Freezing Python and Qt", file=sys.stderr)
    freeze(folder)
    print("[3/4] Copying the libraries", file=sys.stderr)
    add_libraries([ebb, *libraries], folder / "_internal")
    if sys.platform == "linux":
        add_desktop_files(folder)
    print("[4/4] Packing", file=sys.stderr)
    print(pack(folder))


if __name__ == "__main__":
    main()
