"""Commands whose argument may start with a minus, as the formula `-\\log x` does, and is then no option."""

import re
from typing import Any

from typer.core import TyperCommand, TyperOption

_LONG_OPTION = re.compile(r"--[^\W\d_]")


class FormulaCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Left to itself, the parser would find the option `-l` anywhere in such a formula."""
        options: list[str] = []
        positional: list[str] = []
        remaining = iter(args)
        for argument in remaining:
            if argument == "--":
                positional += remaining
            elif argument in self._names_with_value():
                value = next(remaining, None)
                if value is None:
                    return super().parse_args(ctx, [argument])  # The parser says what is missing.
                options += [argument, value]
            elif _LONG_OPTION.match(argument) or self._has_value_attached(argument):
                options.append(argument)
            else:
                positional.append(argument)
        return super().parse_args(ctx, [*options, "--", *positional])

    def _names_with_value(self) -> list[str]:
        options = [option for option in self.params if isinstance(option, TyperOption) and not option.is_flag]
        return [name for option in options for name in option.opts]

    def _has_value_attached(self, argument: str) -> bool:
        """`-lde` and `-fjson`, but not `-ln x` or `-f(x)`."""
        name, value = argument[:2], argument[2:]
        if name not in self._names_with_value():
            return False
        if name != "-l":
            return value in ("json", "text")
        from formula_rules.packs.language import installed_code
        from formula_rules.registry import installed

        return installed_code(value, installed()) is not None
