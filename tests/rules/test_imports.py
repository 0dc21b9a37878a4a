import ast
import sys
from pathlib import Path

from rummikub import _rules


def test_the_rules_use_only_the_standard_library():
    imported = set()
    for path in Path(_rules.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"rummikub"}
