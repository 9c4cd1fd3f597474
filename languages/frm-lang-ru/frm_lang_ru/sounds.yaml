# How Russian is said, roughly: enough to tell that "лям да" is "лямбда". Stress is not written, so о and а count as
# alike, and so do е and и. Soft and hard consonants count as one.
format: 1
sounds:
  vowels: a e i o u
  alike: p b, t d, k g, f v, s z, sh zh, s ts, sh ch, m n, k h, a o, e i
  faint: j
  letters: {V: аеёиоуыэюяьъ}
  spellings:
    # Consonants
    б: b
    в: v
    г: g
    д: d
    ж: zh
    з: z
    й: j
    к: k
    л: l
    м: m
    н: n
    п: p
    р: r
    с: s
    т: t
    ф: f
    х: h
    ц: ts
    ч: ch
    ш: sh
    щ: sh
    ь: ""
    ъ: ""
    б$: p
    в$: f
    г$: k
    д$: t
    ж$: sh
    з$: s
    тс: ts
    тьс: ts
    сч: sh
    стн: s n
    "[ое](г)о$": v
    # Vowels
    а: a
    о: o
    у: u
    ы: i
    и: i
    э: e
    е: e
    ё: o
    ю: u
    я: a
    ^е: j e
    ^ё: j o
    ^ю: j u
    ^я: j a
    V(е): j e
    V(ё): j o
    V(ю): j u
    V(я): j a
  words:
    # Letters and numbers
    a: a
    b: b e
    c: ts e
    d: d e
    e: j e
    f: e f
    g: zh e
    h: a sh
    i: i
    j: zh i
    k: k a
    l: e l
    m: e m
    n: e n
    o: o
    p: p e
    q: k u
    r: e r
    s: e s
    t: t e
    u: u
    v: v e
    w: d a b l j u
    x: i k s
    y: i g r e k
    z: z e t
    0: n o l
    1: a d i n
    2: d v a
    3: t r i
    4: ch e t i r e
    5: p a t
    6: sh e s t
    7: s e m
    8: v o s e m
    9: d e v a t
    10: d e s a t
    # Words of formulae
    лямбда: l a m b d a | l a m d a
