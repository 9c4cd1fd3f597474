format: 1
language:
  code: ru
  name: Русский
transliterations: {ё: е}
