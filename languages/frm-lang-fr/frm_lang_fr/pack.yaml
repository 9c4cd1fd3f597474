# yaml-language-server: $schema=../../../docs/pack.schema.json
format: 1
language:
  code: fr
  name: Français
# à and ù stay, since "à" is not the letter a, nor "où" the word "ou".
transliterations: {é: e, è: e, ê: e, ë: e, â: a, î: i, ï: i, ô: o, û: u, ç: c, œ: oe}
