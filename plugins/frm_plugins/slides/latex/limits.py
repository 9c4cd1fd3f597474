"""How much TeX is read. TeX is a programming language, so a short file can ask for endless work."""

MAX_CHARACTERS = 3_000_000  # of a deck with all its includes
MAX_FILES = 2_000
MAX_INCLUDE_DEPTH = 20
MAX_MACRO_DEPTH = 200
MAX_MACRO_TOKENS = 100_000  # what one use of a macro may grow to
MAX_FORMULA_TOKENS = 20_000
MAX_STEPS = 3_000_000  # tokens read, made or searched for one deck
MAX_PACKAGE_STEPS = 500_000
MAX_TURNS = 30  # of a \foreach
MAX_SLIDES = 10_000
MAX_FORMULAS = 50_000
MAX_WARNINGS = 200
