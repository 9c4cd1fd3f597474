# The prices of dictation: which trees people write, in any language. A price is the negative logarithm of a chance, so
# that 0.7 more is half as likely, and a negative one is a reward. tests/benchmarks/dictation_fit.py fits them.

# --- Words

wording:
  of_pack: 3.7                  # for each point that the pack charges for a wording
  further_word: -0.3            # after the first of a wording: "natural log" is more than "log"
heard:
  doubt: 1.7                    # for each point of doubt in a hearing
  guess: 0.5                    # the same for each word of a guess by sound
  dash_as_minus: 3.0
  rare_word_as_symbols: -0.4    # "axi" as a, x and i
  common_word_as_symbols: 4.1   # "by" as b and y
  common_word_before_maths: 1.8
  letter_name_as_symbols: 5.0   # "pi" as p and i
  across_pause: 4.2             # "4. 5" as 4.5
  everyday_letter_before_prose: 3.9
  everyday_letter: 0.6          # "a" or "I" as a letter
  article_as_number: 2.2        # "ein"
  everyday_number: -0.5         # "one" as a number
skipped:
  pause: 1.5                    # a comma, or a silence between timed words
  hyphen: 0.1
  dash: 2.7
  article: 0.8
  article_before_symbol: 2.3
  article_or_symbol: 2.1        # "ein"
  filler: 2.8
  filler_after_sign: 1.5        # "x plus, um, y"
  closer: 0.2                   # "all"
  descriptor: 2.6               # "the function f"
  name_of_symbol: 2.2           # "the learning rate eta"
  repeat: 3.2                   # words that are said a second time
left_out:                       # of every formula
  operand: 2.8                  # a letter or a number
  function: 2.3                 # "sine"
  binding_word: 1.8             # "squared"
  dash_before_symbol: 4.0       # "-x"
  maths_word: 1.0
  telling_word: 1.1             # a rare word of the pack
  everyday_number: 0.6
  everyday_letter: 1.8
  everyday_letter_before_letter: 2.5
  everyday_letter_before_maths: 0.6
  hyphen: -1.0
formula:
  each: 3.2                     # makes one formula better than the same words as two
  in_deck: -1.9
  after_sign: 1.6
  after_name_and_link: 0.6      # "the trace of"
  after_operand: 0.8
  before_sign: 1.4
  before_operand: 1.7
  whole_text: -2.8
  with_bare_condition: 2.8      # "x given y" outside a probability

# What an operation earns if it has words: the name of a structure, or the role of a sign. Any other earns nothing.
operation: {power: -2.8, fraction: -0.3, product: -2.7, application: -2.1, index: -0.1, prime: -0.1, square_root: -0.9, derivative: -0.4, operator: -1.5, relation: -0.3, postfix: -0.5, pattern: -0.2}

# How usual a symbol or a pattern is; see dictation/building/rarity.py.
notation: {everyday: 0.0, usual: 1.0, pattern: 1.1, compound: 2.4, rare: 4.0, in_deck: 0.7, of_course: -1.0}
# What is added if all its words are everyday prose, as "so" is for ⇒.
notation_in_plain_words: {usual: 2.3, pattern: 0.4, compound: 1.0, rare: 3.1, in_deck: 1.4, of_course: 0.0}

# --- Slots: the price of each shape (see dictation/expressions.py) in a kind of slot. A shape that is not listed, itself
# or as one of `item`, `products` and `sums`, cannot stand there. `signed` is added for a sign before it.

# Relations, sums and lists
side: {item: 0.0, products: 0.5, sums: 0.0, big: 0.0, cases: 0.0, dots: 2.0, signed: -0.5}
left_side: {item: -0.1, products: 0.2, sums: 0.1, big: -0.2, signed: 0.3, relation: 0.9, list: 3.0, sequence: 0.5}
sum_so_far: {item: -0.9, call: 0.5, fraction: 0.3, raised: 0.6, root: 0.2, products: -0.2, sums: -0.6, big: 0.8, signed: -0.2}
summand: {item: 0.7, fraction: 0.9, change: 3.5, products: -0.4, sums: 4.0, big: 0.0, dots: 0.0, signed: 1.0}
after_sign: {item: 0.2, products: 0.0, sums: 4.5, big: 0.0}
before_modulus: {item: 0.5, products: 0.5, sums: 1.5, relation: -0.1, signed: 0.0}
modulus: {item: 0.0, product: 0.4, sums: 3.0}
list_so_far: {item: 0.6, products: 0.5, sums: 1.1, list: -0.2, signed: 0.0}
list_entry: {item: 0.2, products: 0.6, sums: 1.0, dots: 0.0, signed: 0.1}
sequence_so_far: {letter: -0.2, sequence: -0.1}
entries: {list: 0.0}
bracketed: {item: 2.3, products: 1.6, sums: 0.1, big: 1.0, list: 0.5, sequence: 0.0, relation: 1.0, statement: 1.0, signed: 0.0}

# Statements
clause_so_far: {relation: 0.0, statement: 0.0, signed: 0.0}
clause: {relation: 0.0, statement: 0.0, item: 1.0, signed: 0.0}
quantified: {letter: 0.5, relation: 0.0, list: 1.0}
negated: {letter: 0.0, value: 0.0, group: 0.0}
continued: {item: 0.5, products: 0.5, sums: 0.5, big: 0.5, relation: 0.5, signed: 0.0}
of_case: {relation: 0.0}
cases_so_far: {case: 0.0, cases: 0.0}
next_case: {case: 0.0}

# Products. Before a factor or "times", a product has the price of its last factor.
before_factor: {number: 0.0, increment: 0.5, letter: 0.6, power: 0.4, raised: 0.9, ratio: -0.1, fraction: 0.7, call: 1.1, value: 0.5, root: 1.3, group: 0.9, differential: 0.6, sums: 3.8}
factor: {number: 3.0, change: 1.5, letter: 0.5, item: 0.7, fraction: 1.5, ratio: 2.0, big: 1.0, sums: 3.8}
before_times: {item: -0.2, change: 0.5, fraction: 0.2, call: 0.5, raised: 0.2, root: 0.4, big: 2.0, step: 2.0, shift: 1.8, pair: 1.6, sum: 2.7}
after_times: {item: 0.1, change: -1.1, fraction: 0.7, big: 0.0, step: 0.7, shift: 0.5, pair: 1.0, sum: 2.0, signed: 0.6}

# Scripts
base: {letter: -0.3, increment: 0.0, change: -0.9, number: 0.6, group: 0.1, function: 0.0, value: 1.0, call: 2.6, power: 4.0, raised: 4.5, ratio: 1.5, fraction: 3.1, root: 2.5, differential: 2.8, product: 3.7, times: 4.5, step: 2.0, shift: 1.9, pair: 2.4, sum: 3.5, signed: 2.6}
exponent: {number: -0.3, change: 2.5, letter: 0.9, ratio: 0.3, fraction: 2.7, item: 2.4, product: 1.6, times: 3.4, step: -0.2, shift: 1.9, pair: 2.3, sum: 3.8, signed: 0.0}
exponent_of_e: {number: 1.0, item: -1.2, fraction: -1.4, product: -2.7, times: -1.6, sums: -0.1}  # added for the base e
indexed: {letter: 0.4, power: 1.0, function: 1.5}
index: {number: 0.4, letter: 0.6, product: 1.9, step: 0.4, shift: 3.5, pair: 3.5, list: 2.3, group: 1.0}
primed: {letter: 0.1, group: 1.0, product: 3.5, sums: 4.0}
accented: {letter: 0.3, product: 3.5}
before_postfix: {letter: -0.8, number: 0.2, group: 0.3, value: 2.0, product: 3.0, step: 0.5, sums: 2.3}
count: {number: 0.0, letter: 0.5}
variable: {letter: -0.4}

# Fractions and roots
numerator: {item: 0.6, call: 0.8, root: 0.8, raised: 0.7, change: 0.0, fraction: 4.0, ratio: 2.1, product: -0.1, times: 0.1, big: 1.5, step: 1.2, shift: 1.6, pair: 1.6, sum: 1.8}
denominator: {item: 0.2, change: 0.0, fraction: 4.0, ratio: 2.5, product: 0.5, times: 1.6, big: 0.5, step: 0.6, shift: 0.9, pair: 1.0, sum: 1.7, signed: 1.9}
radicand: {item: 0.3, fraction: 1.2, product: 0.9, times: 2.0, big: 1.0, step: 1.5, shift: 1.5, pair: 1.4, sum: 1.4, signed: 0.6}
binomial: {number: 0.0, letter: 0.0, product: 1.0, step: 0.5, pair: 1.5}

# Functions, and what patterns enclose
function_letter: {letter: 1.0, power: 3.0}
argument: {sequence: 0.0, number: -0.3, letter: 0.3, group: -0.1, value: 0.7, item: 1.0, fraction: 2.1, differential: 3.1, product: -0.5, times: 2.8, step: -0.4, shift: 1.5, pair: 0.8, sum: 3.1, list: 0.8, relation: 1.3, signed: 0.3}
function_name: {function: 0.2}
operand: {number: 0.6, letter: 0.1, group: 0.4, value: -0.1, item: 0.6, fraction: 1.5, differential: 3.0, product: 0.2, times: 2.3, big: 0.5, step: 1.0, shift: 1.1, pair: 0.8, sum: 2.0, list: 1.8, signed: 0.3}
bare_operand: {fraction: 1.1, times: 1.0, sums: 1.5, list: 1.0, after_gap: 1.9}  # added where no "of" comes before it
after_derivative: {products: -0.3, sums: 0.0}                    # added after d/dx or ∇
event: {sequence: 0.0, item: -0.9, products: 0.7, sums: 1.5, list: 0.7, relation: 0.0, signed: 1.0}
conditioned: {item: 0.0, products: 0.5, sums: 0.0, big: 0.0, relation: 0.5, signed: -0.5} # before "given" or "such that"
condition: {relation: 0.1, item: 2.0}                            # in a set
enclosed: {sequence: 0.0, item: 0.2, fraction: 1.0, products: 0.5, sums: 0.4, list: 1.0, signed: 0.3}
named_operand: {item: -0.3, products: 1.0, sums: 3.0, signed: 1.0} # the x and y of "the sum of x and y"

# Calculus
operator: {operator: 0.6}
limits: {limits: 0.2}
limit: {value: 2.5, number: -0.1, letter: -0.1, item: 0.7, product: 1.2, times: 2.5, step: 0.3, sums: 1.5, signed: 0.0}
lower_limit: {letter: 0.0, relation: 0.3, list: 1.2}
body: {item: 0.2, number: 1.1, products: -0.2, sums: 1.8, big: 0.2, list: 0.4, signed: 0.3}
integral: {big: -0.2, group: 0.0}
differentiated: {item: -0.5, number: 1.0, products: 0.5, sums: 1.2, big: 1.0, signed: 0.3}
differential_above: {differential: -1.0, letter: 0.6, power: 0.5}
differential_below: {differential: -0.4, product: 1.6}

# --- What is believed only of a text that is the formula's first reading (see dictation/careful.py)

careful_search: {surprise: 3.0} # see dictation/building/surprises.py
read_back:
  name: 3.0                     # a word that the pack lacks, as a label or a function
  word_as_letter: 0.6           # "и" as i
  placeholder: 2.0              # f(·)
  constant_as_function: 1.0     # π(x)
# Further shapes for some kinds of slot
read_back_side: {list: 1.5, sequence: 1.0, function: 3.0}
read_back_left_side: {function: 3.0}
read_back_unfinished: {item: 2.0, products: 2.0, sums: 2.0, big: 2.0, relation: 2.0, signed: 0.0}
read_back_list_so_far: {relation: 1.0, big: 1.0, sequence: 3.0, dots: 1.0}
read_back_list_entry: {relation: 1.5, statement: 1.5, big: 1.0}
read_back_sum_so_far: {function: 3.0, dots: 1.0}
read_back_summand: {function: 3.0}
read_back_bracketed: {function: 2.0, dots: 2.0}
read_back_negated: {item: 1.0}
read_back_before_factor: {dots: 1.0, big: 2.0}
read_back_factor: {dots: 1.0}
read_back_after_times: {dots: 1.0, function: 3.0}
read_back_before_times: {dots: 1.0}
read_back_label: {group: 0.5, word: 0.0, function: 0.0, operator: 0.0}
read_back_indexed: {group: 1.0}
read_back_index: {word: 0.0, function: 0.0, operator: 0.0, item: 1.5, relation: 1.0, signed: 1.0}
read_back_primed: {function: 1.0}
read_back_accented: {group: 0.5, value: 1.0, function: 1.0, number: 1.0}
read_back_before_postfix: {function: 1.0, item: 2.0, signed: 1.0}
read_back_numerator: {function: 3.0, signed: 1.0}
read_back_denominator: {function: 3.0}
read_back_function_letter: {group: 1.0, raised: 1.0}
read_back_argument: {statement: 1.0, big: 1.0, dots: 1.0}
read_back_operand: {relation: 1.0, sequence: 0.5, dots: 1.0}
read_back_event: {statement: 0.5, big: 1.0}
read_back_conditioned: {list: 1.0, sequence: 1.0}
read_back_condition: {list: 1.0, sequence: 0.5, statement: 0.5, products: 2.0, sums: 2.0, signed: 1.0}
read_back_enclosed: {relation: 1.5, big: 1.0, dots: 1.0}
read_back_lower_limit: {statement: 1.0, group: 1.0}
read_back_differentiated: {function: 1.0}

# --- What follows an item that could have gone on: the price for that item's shape

letter_after: {raised: 1.0, value: 1.4, call: 1.9, root: 0.6, fraction: 0.0, ratio: -0.1, differential: 0.6} # sin(ω)t
times_after: {raised: -0.1, value: -0.2, call: 0.2, root: 0.2, fraction: -0.3}
number_after: {raised: 0.7, value: 0.9, call: 0.2, root: 0.9, fraction: 1.3}   # f(n) − 1
summand_after: {raised: 0.1, value: 0.7, call: 0.8, root: -0.2, fraction: 0.2} # any other summand

# --- An index or an argument with no word before it

bare_index:
  digits_in_one_word: -1.0      # "x1"
  number: 0.6                   # "x one"
  large_number: 1.8
  counter: -0.2                 # "x i"
  weak_counter: 0.8             # "a n", "x t"
  letters_in_one_word: -0.9     # "xi"
  other: 3.1
  on_counter: 2.4               # "n two"
  on_everyday_letter: 0.8       # "a two"
  on_constant: 3.1              # "pi i"
  after_power: 1.2
  after_gap: 4.0
bare_argument:
  in_brackets: -1.1             # "f(x)"
  of_function_letter: 1.0       # "f x"
  of_other_letter: 4.0
  in_one_word: 0.4              # "fx"
  counter: 1.5                  # "p i"
  long: 0.6

# --- Trees that people favour

habit:
  parallel_summands: -1.4       # x² + y²
  same_argument: -1.4           # cos φ + i sin φ
  parallel_factors: -1.4        # (x − 1)(x − 2)
  conjugate_factors: -1.9       # (a − b)(a + b)
  parallel_numerator: -0.9
  root_in_numerator: -2.5
  power_in_denominator: -0.9
  angle: -1.7                   # cos(π/2)
  increment: -1.6               # "delta x"
  capital_as_set: -2.4          # x ∈ A
  congruence: -1.6
  condition: -2.0               # P(A | B)
  bound_index: -2.1             # The variable of a sum is an index in its body.
  double_index: -1.4            # "x sub i j"
  sequence: -2.2                # x₁, …, xₙ
  table: -2.0
  bracket_by_bracket: -1.3
  sum_over_sum: -2.4
  number_over_sum: -1.1
  root_of_squares: -1.5
  sum_comes_out: -1.6           # 2 · 3 = 6
  identity: -6.0                # (a + b)² = a² + 2ab + b²
  factors_in_one_word: 0.1      # "2x"
  differential: -1.4            # "d x"
  integral_with_differential: -2.2
  sum_under_integral: -0.7
  operator_with_limits: -0.4
  total_derivative: -0.2
  partial_derivative: 0.0
  function_letter: -1.4         # f, g, h, or one that the deck has before an argument
  marked_list: 0.3              # with commas or "and"
  written_list: -2.2            # (1, 2, 0)
  closer_after_sum: -4.6        # "x plus 1, all over …"
  closer_after_product: -1.0
  pause_after_sum: -1.4
  pause_after_open_part: -3.0   # "one over x, plus one"
  spoken_brackets: -2.0
  first_reading: -2.5           # The whole text is the formula's first reading,
  word_of_first_reading: -0.4   # with each word,
  mark_of_first_reading: -3.0   # each pause and each pair of brackets in it.
  word_of_one_formula: -2.0     # Then each word speaks for any formula of all the words.
  cases: -3.0
  indexed_in_deck: -1.3         # The deck has this letter with some index.
  name_in_deck: -0.6            # It has this function,
  item_in_deck: -2.2            # this very power, index or fraction,
  wide_item_in_deck: -3.1       # with several symbols in one of its parts;
  brackets_in_deck: -1.5        # or these very brackets.

# --- Trees that hardly anybody writes, and words that hardly go together

oddity:
  leading_plus: 2.5
  second_constant: 1.8          # x + 1 + 2
  same_summand: 1.8             # x + x
  number_as_set: 2.5            # A ∪ 1
  same_sides: 2.4               # x = x
  sum_is_wrong: 3.5             # 2 · 3 = 7
  number_on_the_left: 1.8       # 1 = x
  mixed_chain: 0.9              # a < b > c
  pause_before_relation: 1.2
  probability_is_no_number: 3.1  # "the probability that X equals k" as P(X) = k
  counter_as_factor: 1.0        # "x i" as a product
  letter_after_wide_fraction: 2.5
  unmarked_numbers: 1.1
  unmarked_list: 2.0
  list_as_body: 5.0
  factor_one: 3.0               # x · 1
  same_factor: 1.5              # r · r
  number_times_letter: 0.4      # "three times x"
  letter_times_number: 1.5
  digit_after_factor: 1.6       # "x 2 to the n"
  d_as_factor: 1.3
  function_as_factor: 0.2       # f · x
  factor_after_open_phrase: 1.1
  pause_between_factors: 3.5
  words_between_factors: 2.5
  closer_after_one_item: 1.0
  letter_times_letter: -0.8
  numbers_in_brackets: 1.7      # (1 + 1)·x
  two_differentials: 2.6
  factor_after_dot: 2.5         # "r dot v" as ṙv
  word_cut: 1.9                 # "f of kx" as f(k)x
  fraction_amid_sum: 0.7        # x + 3/x + 1
  function_of_number: 1.5
  power_of_numbers: 0.7
  arrow_between_expressions: 2.2
  relation_in_plain_words: -0.4 # "is"
  notation_in_letters: 3.9      # "x T" as a transpose
  binding_word_first: 2.5       # "A inverse B" as AB⁻¹
  fraction_word_alone: 2.3      # "to the fourth" as ¼
  differential_in_index: 3.0
  fraction_in_fraction: 1.8
  power_in_exponent: 1.6
  imaginary_exponent: 1.9       # "e to the i theta" as eⁱθ
  everyday_variable: 2.3        # "a derivative of x" as dx/da
  operator_in_denominator: 2.5  # "1 over n sum of x"
  derivative_of_e: 1.4
  function_of_one: 1.7          # "log one plus x"
  event_of_small_p: 1.7         # "p of x equals zero" as p(x = 0)
  loose_application: 1.7        # "x in A" as x(A)
  value_over_number: 0.9
  bars_in_bars: 3.0
  over_one: 3.5
  would_cancel: 1.6             # x²/x
  sum_after_number_below: 1.7   # x/(2 + y)
  number_over_multiple: -0.5    # 1/(2x)
  fraction_word_after_letters: 0.4
  power_of_one: 3.6
  first_power: 1.3
  exponent_goes_on_after_number: 1.4
  base_in_exponent: 2.0
  power_of_open_phrase: 2.7     # "the mean of x, squared"
  derivative_of_variable: 1.7   # "the derivative of x" as x′
  root_of_square: 3.5           # √x²
  root_of_multiple: 0.5
  function_later_in_argument: 2.3
  brackets_in_long_argument: 1.4
  relation_as_argument: 4.0     # f(x = 1)
  wide_scope_of_written_sign: 3.5
  variable_unsaid: -0.3         # "the derivative of x squared"
  function_unsaid: 1.0
  pause_in_one_part: 4.5        # "one over x, plus one" as 1/(x + 1)
  brackets_end_unheard: 4.5     # "the quantity x plus one" as (x) + 1
  list_after_argument: 2.5      # "f of x comma y" as f(x), y
  condition_after_argument: 2.5 # "f of x given y" as f(x) | y
  open_scope: 0.0               # "one over x plus one", whichever is meant
  negation: 0.5
  quotient_without_word: -1.2   # "d y d x"

# --- The chance that a formula is right: log-odds for each kind of evidence (see dictation/evidence.py)

evidence:
  bias: -0.4
  share: 0.6
  lead: 0.4
  rivals: -2.3
  regrouped: -0.7
  part: -0.2
  open_phrases: -0.2
  open_before_maths: 0.0
  plain_relation: 0.2
  symbols: -0.1
  maths_words: 0.5
  bare_symbols: -0.1
  only_numbers: 0.1
  relation: -0.3
  in_deck: 1.2
  loose_wording: -0.1
  rare_notation: -0.5
  misheard: -0.3
  skipped: -0.7
  odd: -0.1
  variable_unsaid: -0.5
  maths_before: -0.1
  maths_after: -0.3
  bound_before: -0.4
  bound_after: -1.2
  goes_on: 0.0
  link_after: -1.2
  relation_after_link: -1.3
  relation_cut_short: -1.3
  relation_after_sign: -0.5
  everyday_start: 0.2
  everyday_end: 0.4
  prose_around: -1.0
  whole_text: 0.4
  said_with_care: 2.5
  first_reading: 2.0
