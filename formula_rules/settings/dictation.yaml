# The prices of dictation: which trees people write, in any language. A price is the negative logarithm of a chance, so
# that 0.7 more is half as likely, and a negative one is a reward. tests/benchmarks/dictation_fit.py fits them.

# --- Words

wording:
  of_pack: 3.4                  # for each point that the pack charges for a wording
  further_word: -0.3            # after the first of a wording: "natural log" is more than "log"
heard:
  doubt: 1.8                    # for each point of doubt in a hearing
  dash_as_minus: 3.1
  rare_word_as_symbols: 0.0     # "axi" as a, x and i
  common_word_as_symbols: 4.3   # "by" as b and y
  common_word_before_maths: 1.9
  letter_name_as_symbols: 5.0   # "pi" as p and i
  across_pause: 4.5             # "4. 5" as 4.5
  everyday_letter_before_prose: 4.0
  everyday_letter: 0.4          # "a" or "I" as a letter
  article_as_number: 2.3        # "ein"
  everyday_number: -0.6         # "one" as a number
skipped:
  pause: 1.0                    # a comma, or a silence between timed words
  hyphen: 0.3
  dash: 2.7
  article: 0.7
  article_before_symbol: 2.4
  article_or_symbol: 2.2        # "ein"
  filler: 2.8
  filler_after_sign: 1.8        # "x plus, um, y"
  closer: -0.4                  # "all"
  descriptor: 2.8               # "the function f"
  name_of_symbol: 2.0           # "the learning rate eta"
  repeat: 3.1                   # words that are said a second time
left_out:                       # of every formula
  operand: 2.5                  # a letter or a number
  function: 2.1                 # "sine"
  binding_word: 1.5             # "squared"
  dash_before_symbol: 4.0       # "-x"
  maths_word: 0.3
  telling_word: 1.1             # a rare word of the pack
  everyday_number: 0.4
  everyday_letter: 1.3
  everyday_letter_before_letter: 2.5
  everyday_letter_before_maths: 0.3
  hyphen: -1.1
formula:
  each: 2.9                     # makes one formula better than the same words as two
  in_deck: -2.1
  after_sign: 1.8
  after_name_and_link: 0.9      # "the trace of"
  after_operand: 1.0
  before_sign: 1.3
  before_operand: 1.9
  whole_text: -2.9
  with_bare_condition: 2.9      # "x given y" outside a probability

# What an operation earns if it has words: the name of a structure, or the role of a sign. Any other earns nothing.
operation: {power: -2.9, fraction: -0.5, product: -3.3, application: -1.7, index: -0.1, prime: -0.2, square_root: -1.1, derivative: -0.4, operator: -1.7, relation: -0.6, postfix: -0.5, pattern: -0.2}

# How usual a symbol or a pattern is; see dictation/building/rarity.py.
notation: {everyday: 0.0, usual: 1.2, pattern: 1.2, compound: 2.5, rare: 3.8, in_deck: 0.7, of_course: -1.0}
# What is added if all its words are everyday prose, as "so" is for ⇒.
notation_in_plain_words: {usual: 2.4, pattern: 0.6, compound: 1.1, rare: 3.2, in_deck: 1.5, of_course: 0.0}

# --- Slots: the price of each shape (see dictation/expressions.py) in a kind of slot. A shape that is not listed, itself
# or as one of `item`, `products` and `sums`, cannot stand there. `signed` is added for a sign before it.

# Relations, sums and lists
side: {item: -0.1, products: 0.5, sums: -0.1, big: 0.0, signed: -0.5}
left_side: {item: -0.1, products: 0.0, sums: 0.1, big: -0.3, signed: 0.4, relation: 0.9}
sum_so_far: {item: -1.0, call: 0.5, fraction: 0.4, raised: 0.6, root: 0.2, products: -0.2, sums: -0.5, big: 0.8, signed: -0.1}
summand: {item: 0.6, fraction: 0.9, change: 3.5, products: -0.4, sums: 4.1, big: 0.0, dots: 0.0, signed: 1.1}
after_sign: {item: 0.3, products: 0.1, sums: 4.1, big: 0.0}
before_modulus: {item: 0.5, products: 0.5, sums: 1.5, relation: -0.1, signed: 0.0}
modulus: {item: 0.0, product: 0.4, sums: 3.0}
list_so_far: {item: 0.5, products: 0.6, sums: 1.0, list: -0.2, signed: 0.0}
list_entry: {item: 0.2, products: 0.6, sums: 1.0, dots: 0.0, signed: 0.1}
sequence_so_far: {letter: -0.1, sequence: -0.1}
entries: {list: -0.2}
bracketed: {item: 2.3, products: 1.6, sums: 0.1, big: 1.0, signed: 0.0}

# Products. Before a factor or "times", a product has the price of its last factor.
before_factor: {number: 0.1, increment: 0.5, letter: 0.7, power: 0.3, raised: 1.0, ratio: -0.1, fraction: 0.8, call: 1.1, value: 0.6, root: 1.3, group: 0.9, differential: 0.4, sums: 3.7}
factor: {number: 3.0, change: 1.5, letter: 0.5, item: 0.5, fraction: 1.4, ratio: 2.0, big: 0.9, sums: 4.1}
before_times: {item: -0.4, change: 0.5, fraction: 0.2, call: 0.5, raised: 0.3, root: 0.4, big: 2.0, step: 2.0, shift: 1.8, pair: 1.6, sum: 2.7}
after_times: {item: 0.0, change: -1.3, fraction: 0.7, big: 0.0, step: 0.7, shift: 0.5, pair: 1.0, sum: 2.0, signed: 0.6}

# Scripts
base: {letter: -0.3, increment: 0.0, change: -0.9, number: 0.6, group: 0.0, function: 0.0, value: 1.0, call: 2.6, power: 4.0, raised: 4.4, ratio: 1.5, fraction: 3.1, root: 2.5, differential: 2.8, product: 3.7, times: 4.5, step: 2.0, shift: 1.9, pair: 2.5, sum: 3.5, signed: 2.7}
exponent: {number: -0.5, change: 2.5, letter: 1.0, ratio: 0.3, fraction: 2.8, item: 2.2, product: 1.5, times: 3.4, step: -0.2, shift: 1.9, pair: 2.4, sum: 3.9, signed: -0.1}
exponent_of_e: {number: 1.0, item: -1.3, fraction: -1.3, product: -2.8, times: -1.6, sums: 0.0}   # added for the base e
indexed: {letter: 0.3, power: 1.0, function: 1.5}
index: {number: 0.4, letter: 0.7, product: 2.0, step: 0.1, shift: 3.5, pair: 3.5, list: 2.4}
primed: {letter: 0.1, group: 1.0, product: 3.5, sums: 4.0}
accented: {letter: 0.2, product: 3.5}
before_postfix: {letter: -0.9, number: 0.3, group: 0.3, value: 2.0, product: 3.0, step: 0.5, sums: 2.3}
count: {number: 0.0, letter: 0.5}
variable: {letter: -0.4}

# Fractions and roots
numerator: {item: 0.4, call: 0.8, root: 0.7, raised: 0.7, change: 0.0, fraction: 4.0, ratio: 2.1, product: -0.1, times: 0.1, big: 1.5, step: 1.2, shift: 1.6, pair: 1.5, sum: 1.9}
denominator: {item: 0.1, change: 0.0, fraction: 4.0, ratio: 2.5, product: 0.4, times: 1.6, big: 0.5, step: 0.6, shift: 0.9, pair: 1.0, sum: 1.7, signed: 1.9}
radicand: {item: 0.2, fraction: 1.2, product: 0.8, times: 2.0, big: 1.0, step: 1.5, shift: 1.5, pair: 1.4, sum: 1.4, signed: 0.6}
binomial: {number: 0.0, letter: 0.0, product: 1.0, step: 0.5, pair: 1.5}

# Functions, and what patterns enclose
function_letter: {letter: 1.2, power: 3.0}
argument: {sequence: 0.1, number: -0.2, letter: -0.4, group: 0.7, value: 0.9, item: 1.5, fraction: 2.0, differential: 3.1, product: -0.6, times: 2.7, step: -0.6, shift: 1.5, pair: 0.6, sum: 3.1, list: 0.8, relation: 1.3, signed: 0.3}
function_name: {function: -0.1}
operand: {number: 0.7, letter: 0.2, group: 0.3, value: -0.4, item: 0.7, fraction: 1.6, differential: 2.7, product: 0.3, times: 2.3, big: 0.5, step: 1.0, shift: 1.1, pair: 0.9, sum: 1.9, list: 1.9, signed: 0.3}
bare_operand: {fraction: 1.1, times: 1.0, sums: 1.6, list: 1.0, after_gap: 1.9}  # added where no "of" comes before it
after_derivative: {products: -0.3, sums: 0.0}                    # added after d/dx or ∇
event: {sequence: 0.0, item: -0.8, products: 0.7, sums: 1.5, list: 0.7, relation: 0.0, signed: 1.0}
condition: {relation: 0.2, item: 2.0}                            # in a set
enclosed: {sequence: 0.0, item: 0.0, fraction: 1.0, products: 0.5, sums: 0.4, list: 1.0, signed: 0.3}
named_operand: {item: -0.4, products: 1.1, sums: 3.0, signed: 1.0} # the x and y of "the sum of x and y"

# Calculus
operator: {operator: 0.5}
limits: {limits: 0.1}
limit: {value: 2.5, number: -0.2, letter: -0.2, item: 0.7, product: 1.2, times: 2.5, step: 0.3, sums: 1.5, signed: 0.0}
lower_limit: {letter: 0.0, relation: 0.3, list: 1.2}
body: {item: 0.2, number: 1.0, products: -0.2, sums: 1.8, big: 0.2, list: 0.4, signed: 0.3}
integral: {big: -0.1, group: 0.0}
differentiated: {item: -0.4, number: 1.0, products: 0.5, sums: 1.2, big: 1.0, signed: 0.3}
differential_above: {differential: -1.0, letter: 0.5, power: 0.5}
differential_below: {differential: -0.5, product: 1.6}

# --- What follows an item that could have gone on: the price for that item's shape

letter_after: {raised: 1.1, value: 1.4, call: 1.8, root: 0.6, fraction: 0.1, ratio: 0.1, differential: 0.2}  # sin(ω)t
times_after: {raised: 0.0, value: -0.1, call: 0.2, root: 0.2, fraction: -0.3}
number_after: {raised: 0.6, value: 1.2, call: 0.2, root: 0.8, fraction: 1.3}   # f(n) − 1
summand_after: {raised: 0.1, value: 0.6, call: 0.8, root: -0.2, fraction: 0.2} # any other summand

# --- An index or an argument with no word before it

bare_index:
  digits_in_one_word: -1.0      # "x1"
  number: 0.5                   # "x one"
  large_number: 1.9
  counter: -0.2                 # "x i"
  weak_counter: 0.7             # "a n", "x t"
  letters_in_one_word: -0.9     # "xi"
  other: 3.1
  on_counter: 2.4               # "n two"
  on_everyday_letter: 0.8       # "a two"
  on_constant: 3.1              # "pi i"
  after_power: 1.1
  after_gap: 3.8
bare_argument:
  in_brackets: -1.1             # "f(x)"
  of_function_letter: 1.1       # "f x"
  of_other_letter: 3.2
  in_one_word: 0.5              # "fx"
  counter: 1.5                  # "p i"
  long: 0.5

# --- Trees that people favour

habit:
  parallel_summands: -1.5       # x² + y²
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
  table: -2.2
  bracket_by_bracket: -1.3
  sum_over_sum: -2.3
  number_over_sum: -1.1
  root_of_squares: -1.5
  sum_comes_out: -1.7           # 2 · 3 = 6
  factors_in_one_word: 0.0      # "2x"
  differential: -1.2            # "d x"
  integral_with_differential: -2.1
  sum_under_integral: -0.7
  operator_with_limits: -0.4
  total_derivative: -0.2
  partial_derivative: 0.0
  function_letter: -1.3         # f, g, h, or one that the deck has before an argument
  marked_list: 0.2              # with commas or "and"
  written_list: -2.2            # (1, 2, 0)
  closer_after_sum: -4.6        # "x plus 1, all over …"
  closer_after_product: -1.0
  pause_after_sum: -1.4
  indexed_in_deck: -1.2         # The deck has this letter with some index.
  name_in_deck: -0.6            # It has this function,
  item_in_deck: -2.2            # this very power, index or fraction,
  wide_item_in_deck: -3.3       # with several symbols in one of its parts;
  brackets_in_deck: -1.4        # or these very brackets.

# --- Trees that hardly anybody writes, and words that hardly go together

oddity:
  leading_plus: 2.5
  second_constant: 1.7          # x + 1 + 2
  same_summand: 1.8             # x + x
  number_as_set: 2.5            # A ∪ 1
  same_sides: 2.4               # x = x
  sum_is_wrong: 3.5             # 2 · 3 = 7
  number_on_the_left: 1.8       # 1 = x
  mixed_chain: 0.8              # a < b > c
  pause_before_relation: 1.5
  probability_is_no_number: 3.1  # "the probability that X equals k" as P(X) = k
  counter_as_factor: 0.9        # "x i" as a product
  letter_after_wide_fraction: 2.5
  unmarked_numbers: 1.1
  unmarked_list: 2.0
  list_as_body: 5.0
  factor_one: 3.0               # x · 1
  same_factor: 1.4              # r · r
  number_times_letter: 0.3      # "three times x"
  letter_times_number: 1.5
  digit_after_factor: 1.6       # "x 2 to the n"
  d_as_factor: 1.4
  function_as_factor: 0.1       # f · x
  factor_after_open_phrase: 1.1
  pause_between_factors: 2.8
  words_between_factors: 2.3
  closer_after_one_item: 1.0
  letter_times_letter: -0.5
  numbers_in_brackets: 1.5      # (1 + 1)·x
  two_differentials: 2.6
  factor_after_dot: 2.5         # "r dot v" as ṙv
  word_cut: 1.8                 # "f of kx" as f(k)x
  fraction_amid_sum: 0.7        # x + 3/x + 1
  function_of_number: 1.5
  power_of_numbers: 0.7
  arrow_between_expressions: 2.1
  relation_in_plain_words: -0.2 # "is"
  notation_in_letters: 3.8      # "x T" as a transpose
  binding_word_first: 2.5       # "A inverse B" as AB⁻¹
  fraction_word_alone: 2.3      # "to the fourth" as ¼
  differential_in_index: 3.0
  fraction_in_fraction: 1.8
  power_in_exponent: 1.6
  imaginary_exponent: 2.1       # "e to the i theta" as eⁱθ
  everyday_variable: 2.2        # "a derivative of x" as dx/da
  operator_in_denominator: 2.5  # "1 over n sum of x"
  derivative_of_e: 1.3
  function_of_one: 1.8          # "log one plus x"
  event_of_small_p: 1.6         # "p of x equals zero" as p(x = 0)
  loose_application: 2.2        # "x in A" as x(A)
  value_over_number: 0.9
  bars_in_bars: 3.0
  over_one: 3.5
  would_cancel: 1.6             # x²/x
  sum_after_number_below: 1.7   # x/(2 + y)
  number_over_multiple: -0.5    # 1/(2x)
  fraction_word_after_letters: 0.5
  power_of_one: 3.6
  first_power: 1.3
  exponent_goes_on_after_number: 1.4
  base_in_exponent: 2.0
  power_of_open_phrase: 2.4     # "the mean of x, squared"
  derivative_of_variable: 1.7   # "the derivative of x" as x′
  root_of_square: 3.5           # √x²
  root_of_multiple: 0.4
  function_later_in_argument: 2.3
  brackets_in_long_argument: 1.1
  relation_as_argument: 4.1     # f(x = 1)
  wide_scope_of_written_sign: 3.5
  variable_unsaid: -0.3         # "the derivative of x squared"
  function_unsaid: 1.0
  quotient_without_word: -1.2   # "d y d x"

# --- The chance that a formula is right: log-odds for each kind of evidence (see dictation/evidence.py)

evidence:
  bias: -0.3
  share: 0.6
  lead: 0.4
  rivals: -2.4
  regrouped: -1.0
  part: -0.3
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
  rare_notation: -0.4
  misheard: -0.3
  skipped: -0.9
  odd: 0.0
  variable_unsaid: -0.5
  maths_before: -0.1
  maths_after: -0.2
  bound_before: -0.3
  bound_after: -1.1
  goes_on: -0.1
  link_after: -1.1
  relation_after_link: -1.4
  relation_cut_short: -1.3
  relation_after_sign: -0.5
  everyday_start: 0.1
  everyday_end: 0.4
  prose_around: -1.2
  whole_text: 0.3
