# yaml-language-server: $schema=../../../docs/pack.schema.json
# How French is said, roughly: enough to tell that "l'an da" is "lambda". an, in and on are the nasal vowels.
format: 1
sounds:
  vowels: ə a e i o u ou eu an in on
  alike: p b, t d, k g, f v, s z, ch j, m n, ə eu, ə e, e i, i u, u ou, o ou, an on, an in, a an, o on, u eu
  faint: ə y w
  letters: {V: aeiouyàâéèêëîïôùûœ, C: bcdfghjklmnpqrstvwxzç, N: bcdfgjklpqrstvxzç}
  spellings:
    # Consonants
    c: k
    (c)[eiyéèê']: s
    ç: s
    ch: ch
    (g)[eiyéèê]: j
    (gu)[eiéèê]: g
    gn: n y
    h: ""
    ph: f
    q: k
    qu: k
    V(s)V: z
    tion: s y on
    x: k s
    # Silent endings
    e$: ""
    es$: ""
    ^C(e)$: ə
    ^C(es)$: e
    s$: ""
    t$: ""
    ts$: ""
    d$: ""
    ds$: ""
    u(x)$: ""
    i(x)$: ""
    n(g)$: ""
    er$: e
    ez$: e
    et$: e
    # Vowels
    à: a
    â: a
    é: e
    è: e
    ê: e
    ë: e
    î: i
    ï: i
    ô: o
    û: u
    y: i
    (e)CV: ə
    ai: e
    aî: e
    ei: e
    au: o
    eau: o
    eu: eu
    œu: eu
    oi: w a
    ou: ou
    où: ou
    oû: ou
    (i)[aoéè]: y
    C(ill): i y
    V(ill): y
    # A nasal vowel has no vowel after it.
    (an)N: an
    an$: an
    (am)[bp]: an
    (en)N: an
    en$: an
    (em)[bp]: an
    ien$: y in
    (in)N: in
    in$: in
    (im)[bp]: in
    (ain)N: in
    ain$: in
    (ein)N: in
    ein$: in
    (oin)N: w in
    oin$: w in
    (on)N: on
    on$: on
    (om)[bp]: on
    un$: in
    um$: o m
  words:
    # Letters and numbers
    a: a
    b: b e
    c: s e
    d: d e
    e: eu
    f: e f
    g: j e
    h: a ch
    i: i
    j: j i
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
    w: d ou b l ə v e
    x: i k s
    y: i g r e k
    z: z e d
    0: z e r o
    1: in
    2: d eu
    3: t r w a
    4: k a t r
    5: s in k
    6: s i s
    7: s e t
    8: u i t
    9: n eu f
    10: d i s
    20: v in
    100: s an
    # Words of formulae
    plus: p l u s
    sinus: s i n u s
    cosinus: k o s i n u s
    cos: k o s
    epsilon: e p s i l o n
    lambda: l an b d a | l an d a
    chi: k i
    # Common words that break the rules
    c': s
    d': d
    j': j
    l': l
    m': m
    n': n
    s': s
    t': t
    est: e
    et: e
    eu: u
    cet: s e t
    sept: s e t
    six: s i s
    dix: d i s
    temps: t an
