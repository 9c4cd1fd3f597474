"""The alignments that would mislead, however well their words fit. No weight of the evidence outweighs these."""

from itertools import pairwise

from formula_rules.latex.conventions import SIGNS
from formula_rules.latex.terms import Terms, role
from formula_rules.matching.lattice.alignment import Alignment
from formula_rules.matching.lattice.formula_side import FormulaSide
from formula_rules.matching.lattice.search import Ending
from formula_rules.matching.lattice.speech_side import SpeechSide
from formula_rules.settings import tuning
from formula_rules.speech.joints import Joint, joint_after, joint_before
from formula_rules.speech.plain_words import leans_on_next
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Hearing, Kind, Token

_JOINTS_THAT_SPLIT_A_SUMMAND = (Joint.ARGUMENT, Joint.FACTOR, Joint.PRODUCT)


def misreads_prose(speech: Speech, alignment: Alignment) -> bool:
    """Whether the words cannot mean a formula in the way that they were heard, whichever formula it is."""
    hearings = {at: move for at, move in alignment.hypothesis.moves() if isinstance(move, Hearing)}
    return _takes_word_for_symbol(speech, hearings) or _joins_what_is_listed(speech, hearings)


def changes_meaning(speech: Speech, alignment: Alignment, ending: Ending, heard: SpeechSide) -> bool:
    """Whether these terms alone state something else than the speech around them does."""
    before = joint_before(speech, alignment.hypothesis.start)
    after = joint_after(speech, alignment.end)
    outline = ending.origin.row.outline
    if outline.crosses_weaker_sign(ending.origin.at, ending.end):
        return True
    if _is_statement(ending):
        # "y equals x plus one" is not y = x. Cutting the row is free only where a side ends.
        is_cut_at_start = bool(ending.origin.cost) and heard.around.maths_before > 0
        is_cut_at_end = bool(outline.end_cost(ending.end)) and heard.around.goes_on
        return is_cut_at_start or is_cut_at_end or before is not Joint.NONE or after is not Joint.NONE
    if len(ending.terms) == 1:
        return False
    if after is Joint.SCRIPT:  # "two x squared" is not 2x.
        return True
    return _has_summands(ending.terms) and after in _JOINTS_THAT_SPLIT_A_SUMMAND


def ends_loosely(speech: Speech, alignment: Alignment, said: FormulaSide, heard: SpeechSide) -> bool:
    """A symbol at either end went unsaid, or is a guess at a word that is no symbol there."""
    if max(said.unsaid_before, said.unsaid_after) > tuning.LOOSEST_END:
        return True
    tokens = speech.tokens[alignment.hypothesis.start : alignment.end]
    if said.first_misheard > tuning.HARMLESS and _has_elision(speech, tokens[:1]):  # "c'est égal à deux"
        return True
    if said.last_misheard > tuning.HARMLESS and _has_elision(speech, tokens[-2:]):
        return True
    # "Equal to" is not = 2.
    return said.last_misheard > tuning.MISHEARD and heard.around.maths_after > tuning.MATHS_GOES_ON


def _takes_word_for_symbol(speech: Speech, hearings: dict[int, Hearing]) -> bool:
    """An article is heard, but not its noun: "the determinant of a matrix"."""
    last = max(hearings)
    for at, hearing in hearings.items():
        may_be_symbol = speech.tokens[at].kind is not Kind.ARTICLE or len(hearing.keys) > 1 or at == last
        if may_be_symbol and hearing.length == 1 and at + 1 not in hearings and leans_on_next(speech, at):
            return True
    return False


def _joins_what_is_listed(speech: Speech, hearings: dict[int, Hearing]) -> bool:
    """A conjunction is passed over where no other word joins two parts: "x squared and then y squared".

    In a long passage, the rest bears out that it is one formula.
    """
    if len(hearings) > tuning.SHORT_PASSAGE:
        return False
    for at, next_at in pairwise(hearings):
        end = at + hearings[at].length
        is_listed = any(token.key in speech.lexicon.lists.conjunctions for token in speech.tokens[end:next_at])
        if is_listed and _may_end_operand(speech.tokens[end - 1]) and _may_begin_operand(speech.tokens[next_at]):
            return True
    return False


def _may_end_operand(token: Token) -> bool:
    return token.is_letter or token.is_number or token.binds


def _may_begin_operand(token: Token) -> bool:
    return token.is_letter or token.is_number or token.opens


def _has_elision(speech: Speech, tokens: list[Token]) -> bool:
    return any(token.key in speech.lexicon.lists.elisions and token.key.endswith("'") for token in tokens)


def _is_statement(ending: Ending) -> bool:
    return "relation" in ending.origin.row.outline.roles[ending.origin.at : ending.end]


def _has_summands(terms: Terms) -> bool:
    return any(term.text in SIGNS and role(before) != "operator" for before, term in pairwise(terms))
