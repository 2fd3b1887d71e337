# PyInstaller's part of the bundle: the executable, Python's standard library and Qt.
# Run bundle.py, which adds the rest.

import re
import sys

sys.path.insert(0, SPECPATH)
import bundle_libraries

# pyqtgraph imports the last three.
QT_MODULES = ["QtCore", "QtGui", "QtSvg", "QtWidgets", "QtOpenGL", "QtOpenGLWidgets", "QtTest"]
# Plug-ins that Ebb has no use for, and what they pull in. The virtual keyboard is under the GPL.
UNUSED_QT = re.compile(
    r"virtualkeyboard|qt6(qml|quick|pdf)|qpdf|qvnc|eglfs|libgbm"
    r"|qgtk3|lib(gtk|gdk|atk|atspi|cairo|pango|epoxy)",
    re.IGNORECASE,
)

analysis = Analysis(
    ["bundle_main.py"],
    hiddenimports=[
        *bundle_libraries.standard_modules(),
        *(f"PySide6.{name}" for name in QT_MODULES),
    ],
    excludes=[*bundle_libraries.copied_modules(), *bundle_libraries.UNUSED_STANDARD_MODULES],
)
executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name="ebb",
    exclude_binaries=True,
    console=True,  # The command line and the MCP server need standard input and output.
    hide_console="hide-early" if sys.platform == "win32" else None,
    upx=False,
)
COLLECT(
    executable,
    [entry for entry in analysis.binaries + analysis.datas if not UNUSED_QT.search(entry[0])],
    name="ebb",
    upx=False,
)
