"""Which slide an annotation names when several hold its formula."""

import pytest

from formula_rules import Annotator, Deck, Formula, Slide


@pytest.mark.parametrize("spell", [lambda number: "u^2+w", lambda number: f"u^2+w={number}"], ids=["whole", "part"])
@pytest.mark.parametrize(("shown", "named"), [(1, 3), (3, 3), (7, 3), (8, 8), (9, 9), (18, 9), (19, 9), (30, 20)])
def test_it_is_the_one_on_screen_or_the_nearest_before_it(spell, shown, named):
    slides = [Slide(formulas=(Formula(spell(n)),) if n in (3, 8, 9, 20) else ()) for n in range(1, 31)]
    result = Annotator("en").annotate("Now take u squared plus w.", Deck(tuple(slides)), slide=shown)
    assert [each.slide for each in result.annotations] == [named]
