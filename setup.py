"""What pyproject.toml cannot declare: packages from three roots."""

from setuptools import find_packages, setup

setup(
    packages=[*find_packages("core"), *find_packages("desktop"), "ebb.resources"],
    package_dir={"ebb": "core/ebb", "ebb_desktop": "desktop/ebb_desktop", "ebb.resources": "resources"},
    package_data={"ebb": ["py.typed"], "ebb.resources": ["**/*"]},
)
