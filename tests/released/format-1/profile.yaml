format: 1
extends: default
min_score: 0.9
min_words: 4
similarity: jaro
mine.depth: 3
