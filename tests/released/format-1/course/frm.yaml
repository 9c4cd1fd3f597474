format: 1
language: en
symbols:
  '\boxminus': "box minus | net of"
  '\gain{#1}': "the gain at {1}"
  '\oplus': {say: xor, replace: true}
words:
  fillers: folks, bear with me
