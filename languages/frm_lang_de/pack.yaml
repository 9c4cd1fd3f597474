format: 1
language:
  code: de
  name: Deutsch
transliterations: {ä: ae, ö: oe, ü: ue, ß: ss}
