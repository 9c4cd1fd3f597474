format: 1
language:
  code: en
  name: English
