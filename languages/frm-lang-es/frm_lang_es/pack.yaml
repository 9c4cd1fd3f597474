# yaml-language-server: $schema=../../../docs/pack.schema.json
format: 1
language:
  code: es
  name: Español
# Captions often come without accents.
transliterations: {á: a, é: e, í: i, ó: o, ú: u, ü: u, ñ: n}
