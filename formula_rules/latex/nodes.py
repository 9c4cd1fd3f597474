"""Questions about nodes, and ways to build them, that the parser and the printers share."""

from formula_rules.latex import symbols
from formula_rules.latex.environments import BRACKETS
from formula_rules.latex.tree import (
    Accent,
    Binomial,
    Fence,
    Fraction,
    Name,
    Node,
    Root,
    Row,
    Scripts,
    Symbol,
    Table,
    Text,
    child_rows,
)

_NO_OPERAND = frozenset(("operator", "relation", "punctuation", "open", "function", "big"))
_ENVIRONMENTS = {sides: name for name, sides in BRACKETS.items()}


def bare(node: Node | None) -> Node | None:
    """The node without its scripts."""
    while isinstance(node, Scripts):
        node = node.base
    return node


def name_of(node: Node | None) -> str:
    """The name of a symbol, scripted or not. Empty for other nodes."""
    while isinstance(node, Scripts):  # as `bare` does; this is asked of every node many times
        node = node.base
    return node.name if isinstance(node, Symbol) else ""


def kind_of(node: Node | None) -> str | None:
    name = name_of(node)
    return symbols.kind(name) if name else None


def ends_operand(node: Node | None) -> bool:
    return node is not None and kind_of(node) not in _NO_OPERAND


def is_infix(row: Row, at: int) -> bool:
    """Whether the item is a relation, or an operator that is not a sign as in `-x`."""
    kind = kind_of(row[at])
    return kind == "relation" or (kind == "operator" and at > 0 and ends_operand(row[at - 1]))


def ends_integral(row: Row, at: int) -> bool:
    """Whether the item is the d of an integral's `dx`, which stands a little apart."""
    if name_of(row[at]) != "d" or at + 1 == len(row) or kind_of(row[at + 1]) != "letter":
        return False
    return any(name_of(node).endswith("int") for node in row[max(0, at - 30) : max(0, at - 1)])


def is_word(node: Node) -> bool:
    """Whether the node shows as a word: a function, a name, a text or an unknown command."""
    name = name_of(node)
    return isinstance(bare(node), Name | Text) or (len(name) > 1 and symbols.kind(name) in ("function", None))


def is_stacked(node: Scripts) -> bool:
    """Whether the scripts are labels over and under a relation, as opposed to the index of `\\leq_p` or `\\to^*`."""
    if not isinstance(node.base, Symbol) or node.primes or kind_of(node) != "relation":
        return False
    name = symbols.canonical(node.base.name)
    if name in ("\\mid", "\\|", "\\parallel") or node.above in ((Symbol("*"),), (Symbol("+"),)):
        return False
    return node.above is not None or name in ("=", "\\rightarrow")


def is_tall(row: Row) -> bool:
    """Whether brackets around the row should grow."""
    for base in map(bare, row):
        if isinstance(base, Fraction | Binomial | Table) or kind_of(base) == "big":
            return True
        if isinstance(base, Fence | Root | Accent) and is_tall(child_rows(base)[0]):
            return True
    return False


def rebased(node: Node, base: Node | None) -> Node:
    """The node's scripts on another base."""
    scripts = []
    inner: Node | None = node
    while isinstance(inner, Scripts):
        scripts.append(inner)
        inner = inner.base
    for layer in reversed(scripts):
        base = Scripts(base, layer.below, layer.above, layer.primes, layer.primes_first)
    return base or node


def attach(items: list[Node], mark: str, script: Row) -> None:
    """Puts a script on the last item."""
    if node := _with_script(items.pop() if items else None, mark, script):
        items.append(node)


def _with_script(base: Node | None, mark: str, script: Row) -> Node | None:
    """The base with one more script. A second script in the same place goes on the whole, as in `{x^2}^3`."""
    while mark == "^" and script and isinstance(first := script[0], Scripts) and _is_only_primes(first):
        base, script = with_primes(base, first.primes), script[1:]
    if not script:
        return base
    if isinstance(base, Scripts) and (base.below if mark == "_" else base.above) is None:
        below, above = (script, base.above) if mark == "_" else (base.below, script)
        return Scripts(base.base, below, above, base.primes, base.primes > 0 if mark == "_" else base.primes_first)
    return Scripts(base, script) if mark == "_" else Scripts(base, None, script)


def with_primes(base: Node | None, count: int) -> Node:
    if isinstance(base, Scripts) and base.above is None:
        return Scripts(base.base, base.below, None, base.primes + count)
    return Scripts(base, primes=count)


def fenced(left: str, right: str, body: Row) -> Node:
    """Brackets around a bare grid make it a matrix or cases; bars around bars make a norm."""
    match body:
        case (Table("matrix", cells),) if name := _ENVIRONMENTS.get((left, right)):
            if name != "cases" or max(map(len, cells)) <= 2:
                return Table(name, cells)
        case (Fence("|", "|", inner),) if left == right == "|":
            return fenced("\\|", "\\|", inner)
    return Fence(left, right, body)


def _is_only_primes(node: Scripts) -> bool:
    return node.base is None and node.below is None and node.above is None
