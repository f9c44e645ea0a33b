"""A shipped notebook, run in this process so that its widgets can be driven."""

import ast

import ipywidgets
import nbformat

from tycoonkit.pages.notebooks import NOTEBOOKS


def code_cells(name):
    cells = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4).cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


def run(name):
    """Its variables, and what each cell that ends in an expression displays."""
    names, displayed = {}, []
    for source in code_cells(name):
        module = ast.parse(source)
        last = module.body.pop() if isinstance(module.body[-1], ast.Expr) else None
        exec(compile(module, name, "exec"), names)
        if last:
            displayed.append(eval(ast.unparse(last), names))
    return names, displayed


def inside(widget, kind):
    """Each widget of this class, in reading order."""
    found = [widget] if isinstance(widget, kind) else []
    children = widget.children if isinstance(widget, ipywidgets.Box) else ()
    return found + [each for child in children for each in inside(child, kind)]


def toggle(widget, label):
    [button] = [it for it in inside(widget, ipywidgets.ToggleButton) if it.description == label]
    button.value = not button.value
