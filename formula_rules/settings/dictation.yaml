# The prices of dictation: which trees people write, in any language. A price is the negative logarithm of a chance, so
# that 0.7 more is half as likely, and a negative one is a reward. tests/benchmarks/dictation_fit.py fits them.

# --- Words

wording:
  of_pack: 2.0                  # for each point that the pack charges for a wording
heard:
  doubt: 1.5                    # for each point of doubt in a hearing
  dash_as_minus: 0.7
  rare_word_as_symbols: 1.0     # "axi" as a, x and i
  common_word_as_symbols: 3.5   # "by" as b and y
  everyday_letter: 0.7          # "a" or "I" as a letter
  everyday_number: 0.2          # "one" as a number
skipped:
  pause: 0.7                    # a comma, or a silence between timed words
  hyphen: 0.3
  dash: 2.5
  article: 0.3
  article_or_symbol: 2.0        # "ein"
  filler: 1.2
  descriptor: 1.3               # "the function f"
  name_of_symbol: 2.2           # "the learning rate eta"
  repeat: 1.5                   # words that are said a second time
left_out:                       # of every formula
  operand: 3.0                  # a letter or a number
  maths_word: 5.0
  telling_word: 2.0             # a rare word of the pack
  everyday_number: 1.5
  everyday_letter: 1.0
  hyphen: 0.0
formula:
  each: 2.5                     # makes one formula better than the same words as two
  in_deck: -1.0
  with_bare_condition: 1.0      # "x given y" outside a probability

# How usual a symbol or a pattern is; see dictation/building/rarity.py.
notation: {everyday: 0.0, usual: 1.0, rare: 3.0, in_deck: 0.6, of_course: -1.0}
# What is added if all its words are everyday prose, as "so" is for ⇒.
notation_in_plain_words: {usual: 1.5, rare: 3.0, in_deck: 2.0, of_course: 0.0}

# --- Slots: the price of each shape (see dictation/expressions.py) in a kind of slot. A shape that is not listed, itself
# or as one of `item`, `products` and `sums`, cannot stand there. `signed` is added for a sign before it.

# Relations, sums and lists
side: {item: 0.0, products: 0.0, sums: 0.0, big: 0.0, signed: 0.0}
left_side: {item: 0.0, products: 0.0, sums: 0.0, big: 0.0, signed: 0.0, relation: 1.0}
sum_so_far: {item: 0.0, call: 0.0, fraction: 0.0, raised: 0.0, root: 0.0, products: 0.0, sums: 0.0, big: 0.7, signed: 0.0}
summand: {item: 0.0, products: 0.0, sums: 4.5, big: 0.0, dots: 0.0, signed: 1.0}
after_sign: {item: 0.0, products: 0.0, sums: 4.5, big: 0.0}
before_modulus: {item: 0.5, products: 0.5, sums: 1.5, relation: 0.0, signed: 0.0}
modulus: {item: 0.0, product: 0.5, sums: 3.0}
list_so_far: {item: 0.0, products: 0.5, sums: 1.0, list: 0.0, signed: 0.0}
list_entry: {item: 0.0, products: 0.5, sums: 1.0, dots: 0.0, signed: 0.5}
entries: {list: 0.0}
bracketed: {item: 2.5, products: 1.5, sums: 0.0, big: 1.0, signed: 0.0}

# Products. Before a factor or "times", a product has the price of its last factor.
before_factor: {number: 0.0, letter: 0.3, power: 0.3, raised: 0.7, ratio: 0.0, fraction: 1.2, call: 1.0, value: 0.7, root: 1.2, group: 0.5, differential: 0.7, sums: 4.0}
factor: {number: 3.0, letter: 0.2, item: 0.2, fraction: 1.5, ratio: 2.0, big: 0.7, sums: 4.5}
before_times: {item: 0.0, fraction: 0.2, call: 0.2, raised: 0.2, root: 0.2, big: 2.0, step: 2.0, shift: 2.0, pair: 2.0, sum: 3.0}
after_times: {item: 0.0, fraction: 0.5, big: 0.0, step: 1.0, shift: 1.0, pair: 1.0, sum: 2.0, signed: 0.5}

# Scripts
base: {letter: 0.0, number: 0.3, group: 0.0, function: 0.0, value: 1.0, call: 2.5, power: 4.0, raised: 4.5, ratio: 1.5, fraction: 3.0, root: 2.5, differential: 3.0, product: 3.5, times: 4.5, step: 2.0, shift: 2.0, pair: 2.5, sum: 4.0, signed: 2.5}
exponent: {number: 0.0, letter: 0.0, ratio: 0.3, fraction: 2.5, item: 2.5, product: 2.0, times: 3.5, step: 0.0, shift: 2.0, pair: 2.5, sum: 4.0, signed: 0.0}
exponent_of_e: {number: 1.0, item: -1.5, fraction: -1.5, product: -2.0, times: -1.5, sums: -0.5}  # added for the base e
indexed: {letter: 0.0, power: 1.0, function: 1.5}
index: {number: 0.0, letter: 0.0, product: 1.7, step: 1.0, shift: 3.5, pair: 3.5, list: 2.0}
primed: {letter: 0.0, group: 1.0, product: 3.5, sums: 4.0}
accented: {letter: 0.0, product: 3.5}
before_postfix: {letter: 0.0, number: 0.3, group: 0.3, value: 2.0, product: 3.0, step: 1.5, sums: 2.5}
count: {number: 0.0, letter: 0.5}
variable: {letter: 0.0}

# Fractions and roots
numerator: {item: 0.0, fraction: 4.0, ratio: 2.5, product: 0.0, times: 0.5, big: 1.5, step: 1.5, shift: 1.5, pair: 1.5, sum: 2.5}
denominator: {item: 0.0, fraction: 4.0, ratio: 2.5, product: 0.5, times: 2.0, big: 0.5, step: 0.7, shift: 1.0, pair: 1.0, sum: 2.0, signed: 1.5}
radicand: {item: 0.0, fraction: 1.5, product: 0.7, times: 2.0, big: 1.0, step: 1.5, shift: 1.5, pair: 1.5, sum: 1.5, signed: 0.5}
binomial: {number: 0.0, letter: 0.0, product: 1.0, step: 0.5, pair: 1.5}

# Functions, and what patterns enclose
function_letter: {letter: 0.7, power: 3.0}
argument: {number: 0.0, letter: 0.0, group: 0.0, value: 0.3, item: 1.0, fraction: 2.0, differential: 3.0, product: 1.2, times: 2.5, step: -0.3, shift: 1.5, pair: 1.5, sum: 3.0, list: 0.3, relation: 1.0, signed: 0.3}
function_name: {function: 0.0}
operand: {number: 0.0, letter: 0.0, group: 0.0, value: 0.0, item: 0.5, fraction: 1.0, differential: 3.0, product: 0.5, times: 2.5, big: 0.5, step: 1.0, shift: 1.2, pair: 1.0, sum: 2.5, list: 2.0, signed: 0.3}
bare_operand: {fraction: 1.0, times: 1.0, sums: 1.5, list: 1.0}  # added where no "of" comes before it
after_derivative: {products: -0.5, sums: 0.0}                    # added after d/dx or ∇
event: {item: 0.0, products: 1.0, sums: 1.5, list: 0.7, relation: 0.0, signed: 1.0}
enclosed: {item: 0.0, fraction: 1.0, products: 0.7, sums: 0.7, list: 1.0, signed: 0.3}
named_operand: {item: 0.0, products: 1.0, sums: 3.0, signed: 1.0}  # the x and y of "the sum of x and y"

# Calculus
operator: {operator: 0.0}
limits: {limits: 0.0}
limit: {number: 0.0, letter: 0.0, item: 0.7, product: 1.2, times: 2.5, step: 0.3, sums: 1.5, signed: 0.0}
lower_limit: {letter: 0.0, relation: 0.3, list: 1.0}
body: {item: 0.0, number: 1.0, products: 0.0, sums: 1.5, big: 0.0, list: 0.5, signed: 0.3}
integral: {big: 0.0, group: 0.0}
differentiated: {item: 0.0, number: 1.0, products: 0.5, sums: 1.2, big: 1.0, signed: 0.3}
differential_above: {differential: 0.0, letter: 0.0, power: 0.5}
differential_below: {differential: 0.0, product: 1.5}

# --- An index or an argument with no word before it

bare_index:
  digits_in_one_word: -1.0      # "x1"
  number: 0.3                   # "x one"
  large_number: 1.5
  counter: 0.0                  # "x i"
  weak_counter: 1.2             # "a n", "x t"
  other: 2.5
  on_constant: 3.0              # "pi i"
  after_power: 1.0
  after_gap: 4.0
bare_argument:
  in_brackets: -1.0             # "f(x)"
  of_function_letter: 0.7       # "f x"
  of_other_letter: 4.0
  long: 1.0

# --- Trees that people favour

habit:
  parallel_summands: -1.0       # x² + y²
  parallel_factors: -1.0        # (x − 1)(x − 2)
  bracket_by_bracket: -1.0
  sum_over_sum: -1.2
  number_over_sum: -0.7
  root_of_squares: -1.5
  sum_comes_out: -2.0           # 2 · 3 = 6
  factors_in_one_word: -0.3     # "2x"
  differential: -0.7            # "d x"
  integral_with_differential: -2.0
  sum_under_integral: -0.7
  operator_with_limits: -0.5
  total_derivative: 0.0
  partial_derivative: 0.3
  function_letter: -0.7         # f, g, h, or one that the deck has before an argument
  marked_list: 0.0              # with commas or "and"
  closer_after_sum: -3.5        # "x plus 1, all over …"
  closer_after_product: -2.0
  pause_after_sum: -1.2
  indexed_in_deck: -0.5         # The deck has this letter with some index.
  item_in_deck: -0.5            # It has this very power, index or fraction,
  wide_item_in_deck: -1.5       # with several symbols in one of its parts;
  brackets_in_deck: -1.0        # or these very brackets.

# --- Trees that hardly anybody writes, and words that hardly go together

oddity:
  leading_plus: 2.5
  second_constant: 2.0          # x + 1 + 2
  same_summand: 1.5             # x + x
  number_as_set: 2.5            # A ∪ 1
  same_sides: 3.0               # x = x
  sum_is_wrong: 3.5             # 2 · 3 = 7
  number_on_the_left: 1.5       # 1 = x
  mixed_chain: 2.0              # a < b > c
  pause_before_relation: 0.3
  modulus_of_equation: 1.0
  unmarked_list: 2.0
  list_as_body: 5.0
  factor_one: 3.0               # x · 1
  same_factor: 2.0              # r · r
  number_times_letter: 0.5      # "three times x"
  letter_times_number: 1.0
  digit_after_factor: 2.0       # "x 2 to the n"
  d_as_factor: 1.5
  function_as_factor: 1.2       # f · x
  factor_after_open_phrase: 1.0
  pause_between_factors: 3.5
  words_between_factors: 2.5
  closer_after_one_item: 1.0
  over_one: 3.5
  would_cancel: 1.5             # x²/x
  sum_after_number_below: 1.5   # x/(2 + y)
  number_over_multiple: 0.3     # 1/(2x)
  fraction_word_after_letters: 0.7
  power_of_one: 3.5
  first_power: 1.5
  exponent_goes_on_after_number: 1.2
  base_in_exponent: 2.0
  power_of_open_phrase: 2.5     # "the mean of x, squared"
  derivative_of_variable: 1.5   # "the derivative of x" as x′
  root_of_square: 3.5           # √x²
  root_of_multiple: 0.3
  function_later_in_argument: 2.5
  brackets_in_long_argument: 1.0
  relation_as_argument: 4.0     # f(x = 1)
  wide_scope_of_written_sign: 3.5
  variable_unsaid: 0.0          # "the derivative of x squared"
  function_unsaid: 1.0
  quotient_without_word: 0.0    # "d y d x"

# --- The chance that a formula is right: log-odds for each kind of evidence (see dictation/evidence.py)

evidence:
  bias: -0.5
  share: 1.5
  lead: 0.4
  part: -0.3
  symbols: 0.0
  maths_words: 0.5
  bare_symbols: -1.0
  only_numbers: -0.5
  relation: 0.2
  in_deck: 0.7
  loose_wording: -0.5
  rare_notation: -0.5
  misheard: -0.5
  skipped: -0.5
  odd: -0.5
  variable_unsaid: -0.5
  maths_before: -0.5
  maths_after: -0.5
  bound_before: -0.7
  bound_after: -1.0
  goes_on: -0.3
  link_after: -0.5
  relation_after_link: -1.0
  relation_cut_short: -0.5
  everyday_start: -0.3
  everyday_end: -0.5
  prose_around: -2.0
  whole_text: 0.5
