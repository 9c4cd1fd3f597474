"""The classes of signs and words that the layout depends on."""

OPENING = frozenset("([{⟨⌊⌈⟦")
CLOSING = frozenset(")]}⟩⌋⌉⟧")
BARS = frozenset("|‖")
DELIMITERS = OPENING | CLOSING | BARS
INTEGRALS = frozenset("∫∬∭∮")
BIG = INTEGRALS | frozenset("∑∏∐⋃⋂⋀⋁⨀⨁⨂⨄⨆")
COMPARISONS = frozenset("=<>≤≥⩽⩾≦≧≠≈≡≃≅∝≪≫≔≜≐")
ARROWS = frozenset("→←↔⇒⇐⇔⟶⟵⟷⟹⟸⟺↦⟼↪⇝⇌")
RELATIONS = COMPARISONS | ARROWS | frozenset("∼∈∉∋⊂⊃⊆⊇⊈⊄⊊⊑⊒≺≻⪯⪰⊢⊨⊧≢≲≳∤")
OPERATORS = frozenset("+−-–±∓×⋅÷∗*∘∪∩∖∧∨⊕⊗⊙⊖⊎⊔⊓⋆/")
INFIX = RELATIONS | OPERATORS
DASHES = frozenset("-–")
PUNCTUATION = frozenset(",;:.")
DOTS = frozenset("…⋯⋮⋱")

TAKES_LIMITS = frozenset({"lim", "limsup", "liminf", "max", "min", "sup", "inf", "det", "gcd", "Pr"})
FUNCTIONS = TAKES_LIMITS | frozenset({
    "sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "coth", "exp",
    "log", "ln", "lg", "arg", "deg", "dim", "hom", "ker", "mod",
})  # fmt: skip
# Names that LaTeX has no command for.
OPTIMISERS = frozenset({"argmax", "argmin", "maximize", "minimize", "maximise", "minimise", "plim"})
