"""The constants that tune accuracy, in one place. Those that a user may set are in `profiles/default.yaml`.

Gains and costs are in points: a word that only a formula would use earns about 3. The costs of a language's own
wordings are in its pack, and those of leaving out a part of a structure in `packs/structures.yaml`. After a change
here, fit the weights of the score again (docs/contributing.md).
"""

# --- What a token earns when a formula expects it (speech/)

GAIN_CEILING_ZIPF = 8.5  # A word earns this, less its Zipf frequency, within the two bounds below.
LEAST_WORD_GAIN = 0.3  # what even "the" earns
MOST_WORD_GAIN = 3.0  # what a rare word earns, and so the most that any one word can
DIGITS_GAIN = 2.7  # a number in digits, a raised digit, or each half of a word such as "sinx"
SIGN_GAIN = 2.5  # a sign that the transcript holds, such as +
HYPHEN_GAIN = 2.0  # a hyphen inside a word, taken as a minus: "x-a"
ELLIPSIS_GAIN = 1.0  # "..." taken as \dots
LETTER_GAIN = 2.5  # each letter of "AKX" or "dx"
INITIAL_GAIN = 1.0  # a noun taken as its first letter: "rain" for R
LONG_NUMBER_GAIN = 2.0  # what a number of several words earns beyond one in digits,
NUMBER_WORD_GAIN = 0.5  # and for each of its words
SPLIT_DECIMAL_GAIN = 1.0  # what "1. 5" earns beyond one number

# --- What it costs to take a token for something that it only may be (speech/)

MISHEARD = 1.5  # a word spelled much like the expected one, or a pack's `hear` that states no cost
FAR_FETCHED = 2.5  # a long word that is spelled a little less like it
GARBLED = 3.5  # an unknown word among maths words, taken as any one symbol
INFLECTED = 0.2  # another ending than the pack's
AS_INITIAL = 3.0  # a noun taken as its first letter
AS_LETTERS = 0.5  # a short word taken as letters: "ax"
AS_LETTER_NAME = 0.6  # an everyday word of another script taken as the letter that it also names: "и" for i
CONJUNCTION_AS_LETTER = 2.1  # the same in "икс и игрек", where only a slide can bear it out
ORDINAL_AS_LETTER = 2.1  # "энное" as an n that is no index by itself
AS_OTHER_LETTER = 0.5  # a word taken as a letter that is not the first which it may name: Cyrillic "р" for r
AS_TWO_WORDS = 1.0  # "sinx"
AS_PLURAL_OF_LETTERS = 1.0  # "the xi's"
AS_SEVERAL_NUMBERS = 0.5  # "1,2" as a list
AS_SINGLE_DIGITS = 2.0  # "12" as the two indices of a_{12}
AS_LONGER_PERIOD = 1.5  # "point one six six recurring" as 0.166166…
FRACTION_AS_DECIMAL = 2.1  # "пять сотых" as 0.05; dictation keeps to the fraction
WITHOUT_DECIMAL_MARK = 0.7  # "ноль пять" as 0.5
AS_SPLIT_DECIMAL = 0.7  # "1. 5" as 1.5

# --- Guesses at what some words were (speech/guesses.py)

GUESS_WITHIN = 2  # tokens; a maths word must stand so near
GUESSED_BELOW = {1: 7.0, 2: 5.2, 3: 3.8}  # by the words of a run: the Zipf frequency below which one of them must be
GUESS_AT_COMMON_WORD = 0.4  # what a guess costs more for each step of Zipf frequency above that of a rare word,
GUESS_AT_SYMBOL = 0.3  # and for each letter or number that it takes for something else
MOST_GUESS_DOUBT = 3.3
GUESS_AS_MATHS_WORD = 0.5  # how much of one it counts as in the evidence
CREDIT_FOR_A_BOUND_GUESS = 1.0  # A passage may begin so far below 0 if the next word binds: "five star"
POINTS_BEFORE_A_GUESS = 2.0  # A passage that has fewer does not go on with one.
FURTHER_GUESSED_WORD_GAIN = 1.0  # what "supply" earns more for being both "sub" and "i"

# --- Hearing by sound (frm_plugins/similarity/). A distance of 1 is one wrong sound.

SOUND_ALIKE = 1.1  # the cost of words that sound the same,
FARTHEST_SOUND_ALIKE = 1.2  # and what is added at the greatest distance
SOUND_OF_TWO_WORDS = 0.3  # what is added if they are taken for two words
OTHER_SOUND = 1.0
OTHER_VOWEL = 0.6
ALIKE_SOUND = 0.3
MISSED_SOUND = 0.7  # also one that was heard and not said
FAINT_SOUND = 0.3
DISTANCE_FOR_EACH_SOUND = 0.25  # the greatest distance, by the length of what was heard,
DISTANCE_FOR_EACH_SOUND_OF_A_PIECE = 0.16  # or of the part of it that is taken for one of two words,
MOST_SOUND_DISTANCE = 2.0  # and for any length
HEARD_AS_TWO_BELOW = {1: 5.2, 2: 3.0}  # by the words of a run: the Zipf frequency below which it may be two others

# --- What it costs to pass over a token inside a passage (speech/)

SKIP_HYPHEN = 0.0
SKIP_ARTICLE = 0.2
SKIP_FILLER = 0.7  # also a descriptor: "the function f"
SKIP_DASH = 1.5  # it may be a minus
SKIP_ARTICLE_OR_SYMBOL = 2.0  # "a"
SKIP_PROSE_WORD = 3.0
SKIP_EVERYDAY_WORD = 4.5  # a maths word that is mostly prose: "in", "one"
SKIP_MATHS_WORD = 9.0  # It contradicts the formula, and this cost ends the passage.
SKIP_REPEAT = 0.6  # for each word that is said a second time
SKIP_SYMBOL_NAME = 1.2  # the nouns before a letter: "the learning rate eta"
COMMA = 0.3
COLON = 0.5
SEMICOLON = 1.0
FULL_STOP = 4.0

# --- What it costs to pass over an aside as a whole (speech/asides.py)

ASIDE = 2.5
ASIDE_WORD = 0.1
ASIDE_WITHOUT_PAUSE = 0.6  # at either end
ASIDE_FULL_STOP = 0.8
ASIDE_SYMBOL = 0.7  # a letter or a number in it: "where m is the mass"
MOST_SYMBOLS_IN_AN_ASIDE = 2
LONGEST_ASIDE = 24  # tokens
MOST_UNSAID_AT_AN_ASIDE = 3.5  # An index may go unsaid there, but no sign or symbol.
UNFINISHED_BY = 3.0  # Words leave a formula unfinished if ending it there would cost so much more than going on.

# --- Which words are what, by their Zipf frequency (speech/)

CONTENT_WORD_BELOW = 5.4  # A rarer word may name a symbol.
COMMON_WORD_ABOVE = 4.5  # A commoner word is no run of letters.
MAY_BE_MISHEARD_BELOW = 3.8  # A rarer word that the pack lacks may be a mishearing of one that it has.
LONG_WORD = 6  # letters; a shorter word must begin like the one that it is taken for
LONG_WORD_LEEWAY = 0.12  # how far below `min_similarity` a long word is still far-fetched
TELLING_WORD_WITHIN = 5  # tokens; a passage begins only this near before a word that points to mathematics

# --- What it costs when a part of the formula goes unsaid, or is said loosely (translation/hearing/)

UNSAID_SYMBOL = 6.0
UNSAID_BY_ROLE = {"relation": 5.0, "prefix": 4.0, "dots": 0.3, "punctuation": 0.0, "open": 0.0, "close": 0.0}
UNSAID_BY_SYMBOL = {  # signs that speakers often leave out
    "\\cdot": 0.5,
    "\\times": 0.7,
    "*": 0.7,
    "\\circ": 3.0,
    ":": 0.5,
    "\\mid": 2.0,
    "\\|": 1.5,
    "\\%": 1.5,
}
UNSAID_ACCENT = 3.5
UNSAID_BY_ACCENT = {"\\vec": 0.1, "\\underline": 0.1}  # They only mark a vector.
UNSAID_BARS = 4.5  # of a norm, an absolute value or the like
UNSAID_BARS_OF_ONE_ITEM = 3.5
UNSAID_TEXT_WORD = 1.0  # each word of a \text, which as a whole costs one point more
UNSAID_PADDING = 1.0  # prose between formulae, or the middle members of a + b + … + z
UNSAID_VARIABLES = 2.0  # "f" for f(x, y)
UNSAID_ARGUMENT = 2.5  # any other argument, and one point more for each of its symbols
UNSAID_ARGUMENT_OF_NAMED_FUNCTION = 1.5  # more for each of its first two items: "sine" for sin(x)
UNSAID_ARTICLE = 0.1  # the article that opens a reading in a course's rules
SWAPPED_SCRIPTS = 0.3  # "sigma squared x", "beta one hat"
POWER_LAST = 0.3  # "sine of x squared" for sin²x
SPELLED_NAME = 0.3  # "K L"
DIGIT_BY_DIGIT = 1.0  # "one two" for 12
AS_PERCENT = 0.5  # "five percent" for 0.05
OTHER_NOTATION = 1.5  # "a half" for 0.5, and the other way round
MIXED_FOR_DECIMAL = 0.5  # "three and a half" for 3.5
CUT_SUM = 0.5  # a passage that begins or ends between two summands
CUT_PRODUCT = 1.0  # or between two factors

# --- Names that are learnt from the slides (naming/, speech/names.py)

NAME_GAIN = 3.0  # what a name earns as its symbol,
AS_NAME = 0.4  # and what it costs, since it may be prose
SKIP_LEARNT_NAME = 0.2  # a name beside its own symbol: "the discount factor gamma"
MOST_FLAWS_BESIDE_A_NAME = 3.0  # the points that a passage with a name may lose for what is unsaid, cut or skipped
LONGEST_SPOKEN_NAME = 10  # tokens, with articles and hyphens
ARGUMENT_OF_A_NAME_WITHIN = 5  # tokens after it
MOST_LETTERS_OF_A_NAME = 3  # A word that a deck uses for more says only what kind of thing they are.
MOST_NAMED_FORMS_OF_A_LETTER = 12  # such as x, x̂ and xᵢ
MOST_NAMES_OF_A_SYMBOL = 20
WORD_IN_MACRO_ABOVE = 3.2  # the Zipf frequency from which a macro's name is a word

# --- The search for alignments (matching/lattice/)

LONGEST_GAP = 7.0  # the most that may go unsaid between two words
GAP_BEFORE_FIRST_WORD = 1.5  # It counts as used up, so that a phrase's first symbol must be said.
GAP_AFTER_FIRST_WORD = 1.5  # The same after a passage's first word: two words cannot pay for an unsaid symbol.
GAP_FOR_EACH_PHRASE = 0.3  # Even a free silence, such as a comma's, counts this much, so that no gap is endless.
BEAM = 11.0  # A path that has cost this much more than the best is dropped.
DEFICIT = 1.0  # So is one that has cost this much more than its words can have earned.
MOST_PATHS = 4000  # through the deck, for one run of words
FEW_WORDS = 10  # After so many, only a formula that repeats itself still fits in many places,
MOST_PATHS_AFTER_FEW_WORDS = 100  # and so few are kept.
MANY_WORDS = 80  # After so many, only 200 nested sums and the like do,
MOST_PATHS_AFTER_MANY_WORDS = 16  # and one place in them is as good as another.
MOST_HYPOTHESES = 30  # at one token
MOST_HYPOTHESES_FROM_ONE_START = 4
LONG_PASSAGE = 40  # words; once the best hypothesis is so long,
MOST_HYPOTHESES_BESIDE_A_LONG_ONE = 8  # a few are enough to take over from it.
LONGEST_FALL = 9.0  # A hypothesis is given up this far below its peak.
LEAST_POINTS = 3.5  # An alignment must score more.
LEAST_CHANCE = 0.02  # A less likely candidate is not proposed.

# --- The shortlist of a deck that is too large to search whole (matching/lattice/)

MOST_ITEMS_SEARCHED_WHOLE = 30_000  # symbols, fractions, brackets and so on: some 2,500 formulae
TEXT_FOR_A_SHORTLIST = 6000  # characters that share one,
SHORTLIST_MARGIN = 500  # and those on either side into which a passage may reach
ITEMS_ON_A_SHORTLIST = 3000  # for the formulae that the words point to, and as many for those on screen
SHORTLIST_WINDOW = 12  # tokens that are looked up together,
BEST_FOR_A_WINDOW = 16  # and the formulae that they may put on the list
MARKING_WORD_BELOW = 6.3  # A word of a higher Zipf frequency, such as "of", points to no symbol.
NEXT_MARK_WITHIN = 4  # tokens: "x to the power n"
SHARE_PAST_A_MARK = 0.5  # what two marks count for with another said between them
HANDICAP_OF_LENGTH = 3.0  # for the logarithm of a formula's marks

# --- From alignments to candidates (matching/lattice/)

RIVALS_WITHIN = 4.0  # Other formulae that the words fit within so many points are proposed too,
MOST_RIVALS = 12  # up to this number.
OTHER_CASE = 0.4  # what a rival loses for each letter that the transcript has in the other case
SURE_CHANCE = 0.9  # A part of an alignment with such a chance
OUTDONE_BY_SURE_ONE = 14.0  # is passed over if it has so many points fewer;
OUTDONE = 80.0  # a part of any other, if it has so many fewer.
HARMLESS = 1.0  # Up to this cost, what is unsaid or skipped keeps the meaning: a bracket, "times", a filler.
REFUND_FOR_SAME_OMISSION = 0.8  # the share of its cost: whoever says "p" for p(x) says "q" for q(x) too
LOOSEST_END = 4.0  # the most that may go unsaid before the first word or after the last
MATHS_GOES_ON = 0.2  # With more mathematics after it, a passage does not end on a guess: "equal to" is not = 2.
SHORT_PASSAGE = 8  # words; a longer one may pass over an "and", or take nouns for all its letters.
NEIGHBOURS_ASKED = 4  # tokens on either side of a passage that say whether the formula goes on;
NEIGHBOUR_BEHIND_PAUSE = 0.4  # what one counts for behind a comma,
NEIGHBOUR_BEHIND_PROSE = 0.2  # behind a prose word,
NEIGHBOUR_BEHIND_EVERYDAY_WORD = 0.6  # and behind any other word that is no filler.
ENOUGH_FOR_A_PIECE = 3  # maths words on one side of an aside; fewer may stand there by chance
ENOUGH_MATHS_WORDS = 3  # More are no further evidence for a passage,
ENOUGH_FLAWS = 4  # and more points lost are none that it is a misheard part of something longer.
ROWS_IN_VIEW = 300  # A larger deck has the rest far from the slide shown, and pays for that instead.

# --- Evidence from around a passage (matching/lattice/context.py)

DENSITY_BEFORE = 80  # tokens before a passage that say how dense the mathematics is
USUAL_DENSITY = 0.2  # the share of maths words among them, where formulae are spoken
DENSITY_PADDING = 4  # maths words; keeps a few tokens from saying much
WITNESS_CHANCE = 0.5  # A passage that is so likely by its own words speaks for others:
JUST_SAID_WITHIN = 150  # for itself and its parts, if they are said again within so many tokens,
CONTINUES_WITHIN = 30  # and for its neighbours in the formula, within so many tokens
CONTINUES_ACROSS = 12  # and with at most so many characters of LaTeX between them.
MOST_PLACES_ASKED = 30  # of a formula that stands in many

# --- Dictation: the search, and what is proposed (dictation/). Its prices are in dictation.yaml.

DICTATED_WITHIN = 3  # tokens; a formula reaches no further from a word that points to mathematics
LONG_SILENCE = 0.6  # seconds between two timed words that count as a comma
MOST_SKIPS_IN_A_ROW = 3
MOST_DICTATED_DOUBT = 2.0  # A more doubtful hearing needs a slide to bear it out.
DEAREST_PACK_COST = 1.5  # So does a wording for which the pack charges more.
MOST_DOUBT_AMID_MATHS = 2.4  # the same for a guess without which a formula has a hole: "x plus you squared",
MOST_DOUBT_AT_AN_END = 1.5  # and for one at common words without which it is whole
DEAREST_WORDLESS_COST = 1.0  # the same for a template with no word between its slots
MISHEARD_AS_NO_WORD = 0.4  # what a `hear` entry costs that is too rare to be meant as it stands: "lamda"
LATER_WORDING = 0.25  # the most that a wording costs for not being a rule's first
OTHER_SYMBOLS_WITHIN = 0.1  # A symbol that costs so much more than another for the same words is dropped.
DICTATION_BEAM = 4.5  # A path that costs so much more than the best one to the same word is dropped.
BEAM_IN_BRACKETS = 8.0  # What a transcript has in brackets is one expression, however unlikely.
WIDE_BEAM = 10.0  # for a short text that may be one formula, said with care
ROOM_IN_WIDE_BEAM = 4  # It keeps so many times as many expressions and edges at a word.
MOST_READ_BACK = 40  # Of so many of its formulae, the first reading is compared with the text.
NAME_OF_FUNCTION_BELOW = 4.0  # Zipf. Before "of x", only a rarer word may be a function that the pack lacks.
UNFINISHED = 0.6  # what a construction that still waits for a part is expected to cost
PRODUCT_AS_BEGINNING = 1.0  # the same for one that a product begins,
SUM_AS_BEGINNING = 2.0  # or a sum
MOST_EXPRESSIONS_TO_A_WORD = 15  # Only so many end at one word,
MOST_ATTEMPTS_TO_A_WORD = 40  # only so many are tried,
MOST_WAITING = 12  # and only so many edges wait there.
LONGEST_DICTATED = 80  # words and symbols
LEAST_SHARE_PROPOSED = 0.12  # A less likely meaning is not proposed,
LEAST_SHARE = 0.03  # or not even named as a rival.
SCORE_IN_A_TIE = 0.55  # the most for a formula whose rival is as likely; the limit rises with its lead
MOST_PARTS_PROPOSED = 12  # of one formula, in case that the whole is in doubt
ENOUGH_DICTATED_MATHS_WORDS = 4  # More are no further evidence.
SIGN_WAITS_FOR = 5  # tokens after "plus", within which a relation has lost the beginning of its left side
LONGEST_NOUN = 2  # tokens between an article and "of", as in "the initial slope of"
DENSITY_WITHIN = 60  # tokens on either side that say whether this is a mathematical part of the lecture
LEAST_TIMES_FOR_A_HABIT = 2  # A deck must write a function so often with one index, for "h of x" to get it.
FEW_LETTERS = 8  # Fewer do not show that a transcript writes all letters as capitals.
SMALL_LETTERS_IF_CASE_IS_MEANT = 0.3  # the share of a transcript's letters

# --- Selection (matching/selection.py, pipeline.py)

NEAR_MISS = 0.15  # the lowest score that an editor is shown
RULED_FRAGMENT = 0.5  # the score of words that a rule calls a formula, where they may be a part of a longer one
LEAST_MATHEMATICS = 0.4  # how many words of a stretch must be expected to be a formula's, for an editor to see it
LONGEST_GAP_IN_MATHEMATICS = 2  # the tokens of prose in a row that such a stretch may hold
MOST_TOKENS_SELECTED = 80  # A longer selection is not searched afresh, since an editor waits for the answer.
MOST_MEANINGS = 40  # of a selection's dictated readings
FORMULAS_ON_ONE_SCREEN = 20  # Among more, with no word of which are shown, each is less likely to be meant.
# How near a slide counts as, by its distance from the one shown. Lecturers look back more often than ahead.
NEARNESS_BY_DISTANCE = {0: 1.0, -1: 0.6, 1: 0.5, -2: 0.35, 2: 0.25, -3: 0.2}

# --- Following the slides: what speaks for a slide (timeline/)

SHORTEST_STEP = 40  # characters; a shorter sentence, such as "Okay.", goes with the next
FUNCTION_WORD_ZIPF = 6.0  # A commoner word says nothing about a slide.
WORDS_FROM_SLIDE = 0.1  # words taken from the slide, for each word of the lecturer's usual speech
WORD_TRUST = 0.5  # Words are not independent, so each counts for less.
ECHO = 0.6  # the weight of a keyword that was only just said,
ECHO_STEPS = 4  # which is within so many steps
CARRIED_OVER = 0.5  # the weight of a keyword that the slide before has too
RARITY_POWER = 0.8  # The weight of a word or a formula is divided by the number of its slides, to this power.
PAIR_WEIGHT = 0.6  # of two words in a row
TITLE_WEIGHT = 3  # of a title's words
OPENING_WORDS = 8  # the first new words of a slide, which are likely to be said as it opens
OPENING_WEIGHT = 2.0  # of those words and the title then, beside the whole slide
SLIDE_PADDING = 10.0  # Keeps a slide of two words from staking everything on them.
LEAST_LECTURE_WORDS = 3000  # In a shorter text, being said once does not make a word common.
FORMULA_ODDS = 12.0  # how much likelier a formula is first said while a slide with it is shown
MOST_HOLDERS = 12  # A word or formula on more slides than this suggests none of them.
COHESION = 3.0  # how strongly a change of vocabulary speaks for a change of slide,
COHESION_STEPS = 3  # between so many steps before and after
TOPICAL_RATE = 0.01  # A word that makes up more of the lecture belongs to no topic.

# --- Following the slides: how lecturers move (timeline/)

TO_NEXT_SLIDE = 0.93
SKIPPING_A_SLIDE = 0.05
BACK_A_SLIDE = 0.02
JUMP = 1e-4  # to each slide that the coming words suggest
SUGGESTED_SLIDES = 2  # how many these are,
SUGGESTION_STEPS = 8  # for each run of so many steps
LATE_START = 0.02  # the odds of beginning at a suggested slide instead of the first
OPENING_SHARE = 0.12  # of a slide's time, in which its title is likely to be said
OPENER_ODDS = 1.5  # how much likelier a change is before a sentence that begins with "so",
TRANSITION_ODDS = 2.5  # and before one that has "now" or "next"
TRANSITION_WITHIN = 4  # among its first so many words
WORDS_IN_A_PICTURE = 5  # A slide takes as long as if it had so many more.
LEAST_WORDS_A_SLIDE = 250  # With fewer, the lecture probably covers only a part of the deck,
FEWEST_SLIDES_COVERED = 8  # but at least so many slides.
SLIDES_IN_BEAM = 12  # the most that are followed at once

# --- Live: how long to wait, and what to keep (live/, timeline/follower.py)

LOOKAHEAD = 4  # tokens; the last few may be heard or judged otherwise once more follow
LOOKBACK = 80  # characters; the words before these do not change how a word is heard
DICTATION_LOOKBACK = 700  # characters that tell how mathematical the lecture is here
ASIDE_AWAITED = 16  # tokens after an unfinished formula, within which the speaker may go on with it
CONTEXT_KEPT = 900  # characters before what may still be annotated
DOUBT_KEPT = 200  # characters within which what follows may bear out a near miss
LONGEST_UNSETTLED = 600  # characters; past them, the older half is settled whatever may follow
FORGET_AFTER = 25_000  # characters, or half an hour, after which the caches of words are emptied
LONGEST_PIECE = 400  # characters; a longer segment is taken in pieces
UNKNOWN_MATCHER_WAITS = 200  # characters, for a matcher that cannot tell whether a passage is finished
LONGEST_STEP = 150  # characters without the end of a sentence
LIVE_WORDS_A_SLIDE = 300  # how long a slide usually stays; nobody knows yet how long the lecture is
RECOUNT_AFTER = 200  # words, after which the slides' keywords are weighed anew
EXPECTED_WORD = 2.0  # how often a word of the slides counts as said before the lecture begins,
EXPECTED_PAIR = 0.5  # and two words in a row
