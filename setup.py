"""What pyproject.toml cannot declare: packages from three roots, and the C scorer."""

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

SCORER = Extension(
    "ebb.memory.decay._native",
    sources=["core/ebb/memory/decay/_native.c"],
    depends=["core/ebb/memory/decay/kernel.h"],
    py_limited_api=True,
    optional=True,  # Without a compiler, the NumPy scorer takes over.
)


class BuildVectorised(build_ext):
    def build_extensions(self) -> None:
        # The scorer relies on the compiler to vectorise it. MSVC does so by default.
        if self.compiler.compiler_type != "msvc":
            SCORER.extra_compile_args = ["-O3", "-fno-fast-math", "-fno-trapping-math"]
        super().build_extensions()


setup(
    packages=[
        *find_packages("core"),
        *find_packages("desktop"),
        "ebb.resources",
    ],
    package_dir={
        "ebb": "core/ebb",
        "ebb_desktop": "desktop/ebb_desktop",
        "ebb.resources": "resources",
    },
    package_data={"ebb": ["py.typed"], "ebb.memory.decay": ["*.pyi"], "ebb.resources": ["**/*"]},
    exclude_package_data={"": ["*.pyc"]},
    include_package_data=False,
    ext_modules=[SCORER],
    cmdclass={"build_ext": BuildVectorised},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
