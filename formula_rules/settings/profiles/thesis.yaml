# The system of the thesis, with the values of its §7.9.
format: 1
matcher: thesis
similarity: sequence-matcher  # or levenshtein, hamming, jaro
min_words: 3                  # shorter groups are dropped after merging
min_score: 0.6                # the valid match threshold

# Classification. `--model` replaces the default model, which the next two values describe.
embedding: ngrams
classifier: random-forest
base_rules: true

# Matching
max_commas: 5                 # a sentence with more is not split at its commas
lcmwc: true                   # only readings with the longest consecutive matching word count compete
variable_penalty: 0.1         # for each variable that only one side has
gap_penalty: 0                # for each skipped word beyond gap_threshold
gap_threshold: 5
max_parts: 12                 # how many sub-formulae a group is compared with; not in the thesis

# Selection: the matcher's own scores stand, and it has looked only at the slide shown.
slide_odds: 0
slide_weight: 0
picture_odds: 0
rivalry: 0
annotation_cost: 0
