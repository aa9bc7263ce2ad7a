"""The one module of the browser's wheel. It holds all the engine's bytecode, and importing it imports the engine.

Two hundred small files would cost a first visit a quarter of a second more to install and to find.
"""

import marshal
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

# The build puts in the marshalled code of each module, by its name.
CODE: dict[str, CodeType] = marshal.loads(b"")


class Importer:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in CODE:
            return None
        is_package = CODE[name].co_filename.endswith("__init__.py")
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(CODE[module.__name__], vars(module))


sys.meta_path.insert(0, Importer())
del sys.modules[__name__]
import_module(__name__)
