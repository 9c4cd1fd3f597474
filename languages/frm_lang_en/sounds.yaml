# How English is said, roughly: enough to tell that "lamb duh" is "lambda". ə is the vowel of "the".
format: 1
sounds:
  vowels: ə a aa e ei i ii ai o ou oi u uu au
  alike: >-
    p b, t d th, k g, f v, s z, sh ch j, m n ng, f th, s th, s sh, v w, v b,
    ə a aa, ə e, ə i, ə o, ə u, a e, e ei, e i, i ii, ii ei, aa o, o ou, ou au, u uu, aa au
  faint: ə h y w r
  letters: {V: aeiouy, C: bcdfghjklmnpqrstvwxz, S: bcdfgklmnpstvz}
  spellings:
    # Consonants
    c: k
    (c)[eiy]: s
    ch: ch
    (ch)r: k
    tch: ch
    ck: k
    dg: j
    (g)e$: j
    (g)[e][nmsd]: j
    gh: ""
    ^gh: g
    gn$: n
    ^kn: n
    mb$: m
    ng: ng
    (ng)e: n j
    ph: f
    ^ps: s
    q: k
    qu: k w
    que$: k
    rh: r
    sh: sh
    V(s)V: z
    th: th
    tion: sh ə n
    sion: sh ə n
    tial: sh ə l
    cial: sh ə l
    ture: ch ə r
    wh: w
    ^wr: r
    x: k s
    ^x: z
    V(h)$: ""
    # Vowels. One consonant and an e after them make them long.
    (a)Se: ei
    (a)S[aiy]$: ei
    (a)tion: ei
    a$: ə
    ah: aa
    ai: ei
    ay: ei
    (a)ll: o
    C(al)$: ə l
    (a)r: aa
    au: o
    aw: o
    C(e)$: ""
    ^C(e)$: ii
    ^CC(e)$: ii
    VS(e)[sd]$: ""
    V[cgsz](e)s$: ə
    V[td](e)d$: ə
    C(le)$: ə l
    (e)S[ae]$: ii
    (e)r: ə
    CC(e)[nlt]$: ə
    ea: ii
    ee: ii
    ei: ei
    eigh: ei
    ey: ei
    ey$: ii
    eu: y uu
    ew: y uu
    (i)[Sr]e$: ai
    (i)[Sr]e[sdr]$: ai
    (i)gn: ai
    (i)nd$: ai
    (i)r: ə
    i$: ii
    ^C(i)$: ai
    igh: ai
    ie: ii
    ^C(ie): ai
    (o)SV: ou
    o$: ou
    oa: ou
    oe: ou
    oh: ou
    oi: oi
    oy: oi
    oo: uu
    ou: au
    ough: o
    ous$: ə s
    ow: ou
    u: ə
    (u)SV: uu
    u$: uu
    ue: uu
    ui: uu
    y: i
    ^(y)V: y
    y$: ii
    ^C(y)$: ai
    ^CC(y)$: ai
    pp(ly)$: l ai
    ip(ly)$: l ai
    (y)Se: ai
    ye$: ai
    uy: ai
  words:
    # Letters and numbers
    a: ei
    b: b ii
    c: s ii
    d: d ii
    e: ii
    f: e f
    g: j ii
    h: ei ch
    i: ai
    j: j ei
    k: k ei
    l: e l
    m: e m
    n: e n
    o: ou
    p: p ii
    q: k y uu
    r: aa r
    s: e s
    t: t ii
    u: y uu
    v: v ii
    w: d ə b ə l y uu
    x: e k s
    y: w ai
    z: z ii | z e d
    0: z ii r ou
    1: w ə n
    2: t uu
    3: th r ii
    4: f o r
    5: f ai v
    6: s i k s
    7: s e v ə n
    8: ei t
    9: n ai n
    10: t e n
    80: ei t ii
    # Words of formulae
    beta: b ei t ə | b ii t ə
    zeta: z ei t ə | z ii t ə
    eta: ei t ə | ii t ə
    theta: th ei t ə | th ii t ə
    iota: ai ou t ə
    mu: m y uu
    xi: k s ai | z ai | k s ii
    phi: f ai | f ii
    chi: k ai
    psi: s ai | p s ai
    tau: t au | t o
    omega: ou m ei g ə
    cos: k o s | k ou z
    sinh: s i n ch | sh ai n
    tanh: t a n ch | t a n ei ch
    minus: m ai n ə s
    equals: ii k w ə l z
    equal: ii k w ə l
    squared: s k w e r d
    square: s k w e r
    tilde: t i l d ə
    half: h aa f
    # Common words that break the rules
    the: th ə | th ii
    of: ə v
    to: t uu
    do: d uu
    two: t uu
    one: w ə n
    won: w ə n
    four: f o r
    you: y uu
    your: y o r
    are: aa r
    eye: ai
    aye: ai
    is: i z
    as: a z
    and: ə n d | ə n
    said: s e d
    have: h a v
    give: g i v
    some: s ə m
    come: k ə m
    done: d ə n
    none: n ə n
    key: k ii
    queue: k y uu
    how: h au
    now: n au
    they: th ei
    there: th e r
    where: w e r
    who: h uu
    though: th ou
    through: th r uu
