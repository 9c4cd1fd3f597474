"""The lexicon that a toolkit hears with."""

from formula_rules.matching.interfaces import Toolkit
from formula_rules.speech.lexicon import Lexicon
from formula_rules.speech.likeness import Likeness


def lexicon_of(toolkit: Toolkit) -> Lexicon:
    """It is made once, so that every deck profits from the words that it has met."""
    lexicon = toolkit.memory.get(Lexicon)
    if not isinstance(lexicon, Lexicon):
        likeness = Likeness(toolkit.language.vocabulary, toolkit.similarity, toolkit.profile.number("min_similarity"))
        formula_chance = toolkit.words.probability if toolkit.words.has_own_model else None
        lexicon = Lexicon(toolkit.language, likeness, formula_chance, toolkit.glossary, toolkit.registry)
        toolkit.memory[Lexicon] = lexicon
    return lexicon
