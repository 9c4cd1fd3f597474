# yaml-language-server: $schema=../../../docs/pack.schema.json
# How Spanish is said, roughly: enough to tell that "co seno" is "coseno". As for most speakers, z sounds as s, and ll as y.
format: 1
sounds:
  vowels: a e i o u
  alike: p b, t d, k g, f s, m n ñ, l r, ch y, j g, j f, e i, o u, i y
  faint: d s
  letters: {F: eiéí, V: aeiouáéíóú}
  spellings:
    # Consonants
    c: k
    (c)F: s
    ch: ch
    (g)F: j
    (gu)F: g
    h: ""
    ll: y
    mb: m b
    mm: m
    ph: f
    pp: p
    qu: k
    q: k
    rr: r
    th: t
    v: b
    w: u
    x: k s
    ^x: s
    z: s
    # Vowels
    á: a
    é: e
    í: i
    ó: o
    ú: u
    ü: u
    y$: i
  words:
    # Letters and numbers
    a: a
    b: b e
    c: s e
    d: d e
    e: e
    f: e f e
    g: j e
    h: a ch e
    i: i
    j: j o t a
    k: k a
    l: e l e
    m: e m e
    n: e n e
    o: o
    p: p e
    q: k u
    r: e r e
    s: e s e
    t: t e
    u: u
    v: u b e | b e
    w: u b e d o b l e | d o b l e b e | d o b l e u
    x: e k i s
    y: y e | i g r i e g a
    z: s e t a
    0: s e r o
    1: u n o
    2: d o s
    3: t r e s
    4: k u a t r o
    5: s i n k o
    6: s e i s
    7: s i e t e
    8: o ch o
    9: n u e b e
    10: d i e s
    # Words of formulae
    lambda: l a m d a | l a n d a
    theta: t e t a | t i t a | s e t a
    psi: p s i | s i
