"""Makes the runs of code_runs.cpp in one interpreter."""

import runpy
import sys
import traceback
from pathlib import Path

own_modules = []
for line in Path("runs").read_text().splitlines():
    folder, name, *arguments = line.split()
    if sys.path[0] != folder:
        for module in own_modules:
            sys.modules.pop(module, None)
        own_modules = [source.stem for source in Path(folder).glob("*.py")]
        sys.path[0] = folder
    sys.argv = ["main.py", *arguments]
    with open(name, encoding="utf-8") as sys.stdin, open(name + ".out", "w", encoding="utf-8") as sys.stdout:
        try:
            runpy.run_path(folder + "/main.py", run_name="__main__")
            status = 0
        except SystemExit as end:
            status = end.code
        except Exception:
            traceback.print_exc()
            status = 1
    Path(name + ".status").write_text(str(status))
sys.stdout = sys.__stdout__
