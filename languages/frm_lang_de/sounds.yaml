# How German is said, roughly: enough to tell that "Lamm da" is "Lambda". Long and short vowels count as one.
format: 1
sounds:
  vowels: ə a e i o u ö ü ai au oi
  alike: p b, t d, k g, f v, s z sch, m n ng, ch sch, ch k, v b, ə e, ə a, ə i, e i, i ü, ü u, o u, ö e, ö ü, au o, ai a
  faint: ə h r j
  letters: {V: aeiouäöüy, C: bcdfghjklmnpqrstvwxzß}
  spellings:
    # Consonants
    b$: p
    d$: t
    g$: k
    c: k
    (c)[eiä]: z
    ch: ch
    chs: k s
    ck: k
    dt: t
    V(h): ""
    ig$: i ch
    ng: ng
    ^pf: f
    ph: f
    qu: k v
    rh: r
    sch: sch
    ^(s)[pt]: sch
    ß: s
    th: t
    tion: z i o n
    ts: z
    tz: z
    v: f
    w: v
    x: k s
    # Vowels
    ä: e
    ae: e
    oe: ö
    ue: ü
    ai: ai
    ei: ai
    ay: ai
    ey: ai
    au: au
    äu: oi
    eu: oi
    ie: i
    y: ü
    y$: i
    C(e)$: ə
    ^C(e)$: e
    VC(e)[lmnst]$: ə
    CC(e)[lmnst]$: ə
    VC(er)$: a
    CC(er)$: a
  words:
    # Letters and numbers
    a: a
    b: b e
    c: z e
    d: d e
    e: e
    f: e f
    g: g e
    h: h a
    i: i
    j: j o t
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
    v: f au
    w: v e
    x: i k s
    y: ü p s i l o n
    z: z e t
    0: n u l
    1: ai n s
    2: z v ai
    3: d r ai
    4: f i r
    5: f ü n f
    6: s e k s
    7: s i b ə n
    8: a ch t
    9: n oi n
    10: z e n
    # Words of formulae
    lambda: l a m d a | l a m b d a
    my: m ü
    ny: n ü
    chi: ch i | k i
    vektor: v e k t o r
    varianz: v a r i a n z
    invers: i n v e r s
