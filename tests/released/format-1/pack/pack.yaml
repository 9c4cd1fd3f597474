format: 1
language: {code: en-XX, name: Example English, extends: en, locale: en}
transliterations: {ø: oe}
symbols:
  '\boxminus': {say: box minus | net of, hear: "fox minus ~0.5", example: {'a \boxminus b': a net of b}}
  '\oplus': {say: ring plus, replace: true}
  'W(#1)': "the worth [of] {1}"
structures:
  power:
    - when: {exponent: "4"}
      say: "{base} tesseracted"
      example: {x^4: x tesseracted}
words:
  articles: yon
  fillers: forsooth, bear with me
  descriptors: gizmo
  maths: tesseracted
  everyday: net
  binding: tesseracted
  endings: z
  elisions: th'
  contractions: ov = of
  loanwords: ring
numbers:
  point: spot
  cardinals: {12: dozen, 20: scøre}
  ordinals: {2: twoth}
  fractions: {10: tithe | tithes}
  ordinal_endings: th
  fraction_endings: "- | s"
base_rules:
  functions: worth
