# The default profile. Any other gets from here the values that it leaves out.
format: 1
matcher: lattice
min_words: 3             # the fewest spoken words that make an annotation
min_score: 0.75          # the lowest chance of being right that is shown
similarity: levenshtein  # tells a misheard word by its likeness to one of the rules
min_similarity: 0.75

# Selection
slide_odds: 2.22         # log-odds that a formula loses if it is far from the slide shown
slide_weight: 2.5        # what being on that slide adds in a contest between candidates
picture_odds: 0.7        # log-odds that a formula loses if a model read it from a picture
rivalry: 1.5             # how sharply a better candidate takes the chance from another for the same words
annotation_cost: 4       # makes one passage better than the same words as two

# The word classifier of `frm classify`. Matching uses one only when given a model.
embedding: ngrams
classifier: random-forest
base_rules: true

# Log-odds for each kind of evidence, fitted by tests/benchmarks/calibration.py
evidence_bias: -0.98
evidence_score: 1.07
evidence_symbols: 0.23
evidence_maths_words: 1.11
evidence_bare_list: -0.59
evidence_enumeration: -2.34
evidence_unsaid: -1.60
evidence_loose_ends: -0.46
evidence_misheard_ends: -0.68
evidence_commas: -0.93
evidence_cut: -1.01
evidence_extra_words: -1.91
evidence_misheard: -0.91
evidence_full_stops: -0.51
evidence_maths_before: -0.04
evidence_maths_after: -0.71
evidence_bound_before: -1.05
evidence_flawed_part: -0.29
evidence_bound_after: -1.50
evidence_deck_size: -0.50
evidence_asides: -0.54
evidence_thin_pieces: -0.70
evidence_density: 0.42
evidence_no_context: 0.18
evidence_just_said: 0.39
evidence_continues: 0.69
evidence_continued: 1.22
