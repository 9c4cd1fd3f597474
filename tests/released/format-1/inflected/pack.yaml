format: 1
language: {code: en-YY, name: Inflected English, extends: en, locale: en}
inflections:
  - {stems: radi, endings: "x | gen cis | same ci | bare ce | yon cem"}
  - {stems: magn, agrees: true, endings: ["us | fem a", "a | gen ae"]}
symbols:
  '\rad': {say: radix, replace: true}
  '\grand': {say: <fem> magnus radix, replace: true}
  '<': {say: infra <gen>, replace: true}
  '>': {say: supra <same>, replace: true}
  '\sim': {say: prope <bare>, replace: true}
  '\perp': {say: contra <yon>, replace: true}
  '\mean': {say: media <x>, replace: true}
structures:
  table:
    - when: {rows: "2", columns: "1"}
      say: "couple {entries}"
words:
  articles: yon
  letter_names: ιξ = x
  after_commas: infra
labels:
  slide: "Board {number}"
file_words:
  slide: board[s]
  time: clock
  minutes: minuta
  short_words: ye
