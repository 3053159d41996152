import re

import loopcheck
from loopcheck import layout


def test_each_package_imports_only_those_above_it():
    rows = re.findall(r"(?m)^    (\w+(?:, \w+)*)  ", loopcheck.__doc__)
    level = {name: index for index, row in enumerate(rows) for name in row.split(", ")}
    for path in layout.PACKAGE.rglob("*.py"):
        own = path.relative_to(layout.PACKAGE).parts[0].removesuffix(".py")
        assert own in level or path.parent == layout.PACKAGE, f"{own} is in no layer"
        imported = set(re.findall(r"from loopcheck\.(\w+)", path.read_text())) & level.keys()
        for other in imported - {own} if own in level else ():
            assert level[other] < level[own], f"{path} imports {other}"
