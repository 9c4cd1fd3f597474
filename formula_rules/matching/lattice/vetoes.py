"""The alignments that would mislead, however well their words fit. No weight of the evidence outweighs these."""

from itertools import pairwise

from formula_rules.latex.conventions import COUNTING_LETTERS, SIGNS
from formula_rules.latex.terms import Terms, is_letter, role
from formula_rules.matching.lattice.alignment import Alignment
from formula_rules.matching.lattice.formula_side import FormulaSide
from formula_rules.matching.lattice.search import Ending
from formula_rules.matching.lattice.speech_side import SpeechSide
from formula_rules.naming.glossary import Glossary
from formula_rules.packs.keys import GARBLED, initial_key, is_name_key
from formula_rules.settings import tuning
from formula_rules.speech.joints import Joint
from formula_rules.speech.plain_words import leans_on_next
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Hearing, Kind, Token

_INSIDE_A_SUMMAND = (Joint.ARGUMENT, Joint.FACTOR, Joint.PRODUCT)
_LONGEST_SUBJECT = 3  # tokens


def misreads_prose(speech: Speech, alignment: Alignment) -> bool:
    """Whether the words cannot mean a formula in the way that they were heard, whichever formula it is."""
    hearings = {at: move for at, move in alignment.hypothesis.moves() if isinstance(move, Hearing)}
    if _takes_word_for_symbol(speech, hearings) or _guesses_at_elided_end(speech, hearings):
        return True
    if _takes_argument_for_script(speech, hearings) or _takes_verb_of_next_sentence(speech, hearings):
        return True
    names = [at for at, hearing in hearings.items() if is_name_key(hearing.keys[0])]
    if speech.cuts_a_noun(alignment.hypothesis.start, alignment.end, names):
        return True
    if len(hearings) > tuning.SHORT_PASSAGE:  # The rest of a long passage bears out a doubtful word.
        return False
    return _joins_what_is_listed(speech, hearings) or _rests_on_a_guess(speech, hearings)


def changes_meaning(ending: Ending, heard: SpeechSide, is_enclosed: bool) -> bool:
    """Whether these terms alone state something else than the speech around them does.

    They are enclosed if a slide has just them in brackets, in a script or in a fraction. Speech does not say where
    such a part ends, so that "a plus b" before "times c" may well be one.
    """
    terms, outline = ending.terms, ending.origin.row.outline
    before, after = heard.around.joint_before, heard.around.joint_after
    if outline.crosses_weaker_sign(ending.origin.at, ending.end):
        return True
    if "relation" in outline.roles[ending.origin.at : ending.end]:
        return _has_side_cut_short(ending, heard)
    if after is Joint.SCRIPT:  # "Two x squared" is not 2x, but "x i squared" does hold xᵢ.
        return not (len(terms) == 1 and (is_enclosed or is_letter(terms[0])))
    if after is Joint.INDEX and terms[-1].kind == "symbol":
        return True
    if after is Joint.STEP and _ends_in_counter(terms):  # "x n plus one" is as likely xₙ₊₁.
        return True
    return not is_enclosed and _has_summand_cut_short(ending, before, after)


def _has_summand_cut_short(ending: Ending, before: Joint, after: Joint) -> bool:
    """Counting comes last, since it is slow in a long passage."""
    if before is Joint.DIFFERENCE:  # "z minus | x plus y"
        return _count_summands(ending.terms) > 1
    if before is Joint.ARGUMENT:  # "The derivative of" may well mean a whole sum.
        is_first_cut = ending.origin.cost >= tuning.CUT_PRODUCT
    else:  # "two times | x plus y"
        is_first_cut = before not in (Joint.NONE, Joint.SUM)
    is_last_cut = after in _INSIDE_A_SUMMAND  # "x plus two | times z"
    # Next to a longer sum, "times" mostly means all of it.
    return (is_first_cut or is_last_cut) and _count_summands(ending.terms) == 2


def _has_side_cut_short(ending: Ending, heard: SpeechSide) -> bool:
    """ "y equals x plus one" is not y = x."""
    around = heard.around
    if around.joint_before is not Joint.NONE or around.joint_after is not Joint.NONE:
        return True
    # Cutting a row is free where a side ends, so any cost means a cut inside one.
    if ending.origin.cost and around.maths_before:
        return True
    return bool(ending.origin.row.outline.end_cost(ending.end)) and around.goes_on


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


def states_another_relation(ending: Ending, said: FormulaSide) -> bool:
    """Only a whole side bears out a sign that was not quite said: "cos x equals 1" is no part of cos x ≈ 1 − x²/2."""
    is_side_cut = bool(ending.origin.cost or ending.origin.row.outline.end_cost(ending.end))
    return is_side_cut and said.relation_misheard > tuning.HARMLESS


def misuses_names(ending: Ending, heard: SpeechSide, glossary: Glossary) -> bool:
    """Lecturers use the deck's names to talk about a formula too, so these count only where it is followed closely."""
    if not heard.maths_words:  # "the reward and the state"
        return True
    if ending.cost + heard.skipped > tuning.MOST_FLAWS_BESIDE_A_NAME:
        return True
    return not glossary.are_in(heard.names, ending.terms)


def _takes_word_for_symbol(speech: Speech, hearings: dict[int, Hearing]) -> bool:
    """An article is heard, but not its noun: "the determinant of a matrix"."""
    last = max(hearings)
    for at, hearing in hearings.items():
        may_be_symbol = speech.tokens[at].kind is not Kind.ARTICLE or len(hearing.keys) > 1 or at == last
        if may_be_symbol and hearing.length == 1 and at + 1 not in hearings and leans_on_next(speech, at):
            return True
    return False


def _guesses_at_elided_end(speech: Speech, hearings: dict[int, Hearing]) -> bool:
    """The first or the last word is an elided one that only sounds like a symbol, as "j'ai" and "I'm" do."""
    ends = (min(hearings), max(hearings))
    guessed = [speech.tokens[at] for at in ends if hearings[at].doubt > tuning.HARMLESS]
    zipf = speech.lexicon.language.frequencies.zipf
    is_common_short_form = any("'" in token.key and zipf(token.key) > tuning.COMMON_WORD_ABOVE for token in guessed)
    return is_common_short_form or _has_elision(speech, guessed)


def _takes_argument_for_script(speech: Speech, hearings: dict[int, Hearing]) -> bool:
    """The "of" between a function and a number is passed over: "cosine of 2 x" is not cos²x."""
    for at, next_at in pairwise(hearings):
        skips_link = at + hearings[at].length < next_at and speech.tokens[next_at - 1].key in speech.lexicon.lists.links
        if skips_link and speech.tokens[at].opens and speech.tokens[next_at].is_number:
            return True
    return False


def _takes_verb_of_next_sentence(speech: Speech, hearings: dict[int, Hearing]) -> bool:
    """That sentence has a subject of its own: "So much for y. The model is a plus b"."""
    for at, next_at in pairwise(hearings):
        skipped = range(at + hearings[at].length, next_at)[-_LONGEST_SUBJECT:]
        if not any(map(speech.begins_sentence, skipped)) or speech.pauses[next_at]:
            continue
        subject, verb = speech.tokens[next_at - 1], speech.tokens[next_at]
        if subject.kind is Kind.DESCRIPTOR and not (verb.is_maths or verb.may_begin_operand):
            return True
    return False


def _joins_what_is_listed(speech: Speech, hearings: dict[int, Hearing]) -> bool:
    """A conjunction is passed over where no other word joins two parts: "x squared and then y squared"."""
    for at, next_at in pairwise(hearings):
        end = at + hearings[at].length
        is_listed = any(token.key in speech.lexicon.lists.conjunctions for token in speech.tokens[end:next_at])
        if is_listed and speech.tokens[end - 1].may_end_operand and speech.tokens[next_at].may_begin_operand:
            return True
    return False


def _rests_on_a_guess(speech: Speech, hearings: dict[int, Hearing]) -> bool:
    """A noun is taken for a letter, and no other letter or long number bears it out: "1 minus rubbish over 2"."""
    if not any(each.keys[0] in (GARBLED, initial_key(speech.tokens[at].key)) for at, each in hearings.items()):
        return False
    heard = [speech.tokens[at] for at in hearings]
    has_letter = any(token.is_letter for token in heard)
    has_long_number = any(hearing.keys[0][0].isdecimal() and len(hearing.keys[0]) > 1 for hearing in hearings.values())
    return not (has_letter or has_long_number)


def _has_elision(speech: Speech, tokens: list[Token]) -> bool:
    return any(token.key in speech.lexicon.lists.elisions and token.key.endswith("'") for token in tokens)


def _ends_in_counter(terms: Terms) -> bool:
    """Whether a letter such as n is the last index, exponent or argument."""
    last = terms[-1]
    if last.kind not in ("index", "power", "fence") or len(last.rows[-1]) != 1:
        return False
    return last.rows[-1][0].text in COUNTING_LETTERS


def _count_summands(terms: Terms) -> int:
    return 1 + sum(term.text in SIGNS and role(before) != "operator" for before, term in pairwise(terms))
