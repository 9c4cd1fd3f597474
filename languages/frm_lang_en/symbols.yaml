# Operators, relations and other signs.
format: 1
symbols:
  +: {say: plus, hear: "[and] [we | you] (add | adding) ~1 | added to ~1 | positive ~0.5 | class ~2.5 | pulse"}
  "-": {say: minus, hear: "negative ~0 | take away ~0.5 | plus negative ~1.6 | [and] [we | you] (subtract | subtracting) [off] ~0.5 | less ~2 | (shifted | delayed | reduced | decreased) by ~1 | negated | mines | minors | miners"}
  \pm: plus or minus | plus minus | positive or negative
  \mp: minus or plus | minus plus
  \cdot: {say: "times | dot | multiplied (by | with)", hear: "dotted (with | into) ~0 | dot product [with] ~0 | time ~1 | by ~1.5 | into ~2 | of ~2 | (scaled | weighted | discounted) by ~0.5"}
  \times: {say: "(cross | times) | by | multiplied (by | with)", hear: "crossed (with | into) ~0 | cross product [with] ~0 | x | time ~1"}
  "*": {say: "(star | times) | convolved with | asterisk | multiplied (by | with)", hear: "convolution [with] ~0 | (scaled | weighted | discounted) by ~0.5 | start"}
  \div: divided by | over
  /: {say: over | divided by | per | slash, hear: by ~1 | on | upon ~0.5 | mod ~1 | modulo ~1 | out of ~1}
  \star: star
  \circ: composed with | after | circle | of ~1 | circ | ring | compose | following
  \bullet: dot | bullet | times
  \cap: "intersect | intersected with | intersection [with] | and ~1 | cap"
  \cup: "union (() | with) | united with | unioned with | or ~1 | cup"
  \uplus: disjoint union [with] | multiset union
  \sqcap: meet | square cap
  \sqcup: disjoint union [with] | join | square cup
  \vee: or | join | vee
  \wedge: and | wedge | meet
  \setminus: without | minus | set minus | except | take away | excluding | backslash
  \wr: wreath [product]
  \diamond: diamond
  \bigtriangleup: symmetric difference [with] | triangle
  \bigtriangledown: nabla | triangle down
  \triangleleft: "[is] [a] normal subgroup of | is normal in | triangle left"
  \triangleright: triangle right | acts on
  \lhd: "[is] [a] normal subgroup of | is normal in | [is] [an] ideal of"
  \rhd: has the normal subgroup
  \unlhd: "[is] [a] normal subgroup of | is normal in"
  \unrhd: has the normal subgroup
  \oplus: xor | direct sum [with] | plus | o plus | exclusive or | x or
  \ominus: minus | o minus
  \otimes: tensor (() | product) (() | with) | tensored with | Kronecker [product] [with] | times | o times
  \oslash: "[element wise] divided by | o slash"
  \odot: {say: "[element wise | elementwise] times | Hadamard [product] [with] | o dot | dot", hear: "(times | multiplied) [(element | point | component) wise] [by | with] ~0"}
  \bigcirc: circle | next
  \dagger: dagger | adjoint | Hermitian [conjugate] | conjugate transpose | pseudo inverse
  \ddagger: double dagger
  \amalg: coproduct | disjoint union [with]
  \bmod: {say: mod | modulo, hear: modulus ~0.5 | mode | mud}
  \ltimes: semidirect [product] [with] | left semijoin
  \rtimes: semidirect [product] [with] | right semijoin
  \veebar: exclusive or | xor
  \barwedge: nand
  \boxplus: box plus
  \boxtimes: box times
  \circledast: "[circularly] convolved with"

  "=":
    say: "equals | is equal to | is | equal [to]"
    hear:
      - "(is | are | be | being | was | becomes) equal [to] ~0 | equals to ~0 | equaling ~0 | equalling ~0"
      - "(which | that | this | it | and (that | this | it)) (is | equals) [equal to] ~0.3"
      - "[and] (that's | it's) [equal to] ~0.5"
      - "(will | would | must | should | has to | needs to | (is | are) going to | is gonna | turns out to) (be [equal to] | equal) ~0.3"
      - "[which | that] (gives [us | you | me] | yields | becomes | makes | leaves) ~0.7 | are ~0.7 | be ~0.7 | was ~1 | to be ~0.7"
      - "[which] is ([the] same [thing] as | given by | (defined | computed | calculated | written | expressed) (as | by | to be) | nothing [else] (but | than) | set to | equivalent to) ~0.3"
      - "can be (written | expressed | computed | rewritten) as ~0.3 | (simplifies | reduces | evaluates | comes out | works out) to ~0.5"
      - "[is] (initialized | initialised | chosen | updated) (to | with | as | to be) ~0.5 | (takes | has) [on] the value ~0 | (ends up | end up) (being | with) ~0.5"
      - "(corresponds | amounts | boils down | adds up | sums up) to ~0.7 | (results in | turns into | looks like | (has | is of) the form | factors as) ~0.7"
      - "[and] [we] set [it | this | that] [equal] to ~0.7 | being ~0.7 | is (a | an) ~1.5 | produces ~1"
      - "[can be | is | gets | is going to be] (factored | factorized | decomposed | expanded | split | broken (up | down) | reduced | simplified | represented | thought of | seen | viewed | interpreted | obtained | found | estimated | modeled | modelled | denoted) (as | into | to) ~0.7"
      - "[which | that] (we | you | I) [can | could | will] (write | rewrite | express | define | compute | calculate | factor | expand | take | choose | pick | set) [it | this | that] (as | to be) ~0.7"
      - "[is] (obtained | found | computed | calculated) by (taking | computing) ~0.5 | (takes | take | taking | have | having) [on] (the form | [the | a] value [of]) ~0.3"
      - "[which | that] [will] (give | giving | yield | yielding | become | produce | return | returns) [us | you | me] [back] ~1 | gives [us | you | me] back ~0.7"
      - "(splits | factors | factorizes | decomposes | expands | breaks (up | down) | collapses | separates) (into | to) ~0.7 | (comes | works | turns) out (as | to be) ~0.5 | (stays | remains | coincides with | agrees with) ~1.2"
      - "(we | you | I) (obtain | end up with | are left with) ~1.6"
      - "(we | you | I) get ~1.5 | as ~2 | of ~3 | sequels"
  ":=":
    say: is defined as | is defined to be | equals | is
    hear: "[is] defined (as | by | to be) ~0 | [is] equal to ~0 | is given by ~0 | [to] be ~0.5 | as ~1 | gets ~0.5 | becomes ~0.5 | is set to ~0 | colon equals ~0 | = ~0"
  "=:": "which we call | is called | equals | which is | is"
  \doteq: is defined as | equals | is [equal to]
  \triangleq: is defined as | equals | is [equal to]
  \neq:
    say: "is not equal to | does not equal | not equal [to] | is not | [is] different from"
    hear: "(doesn't | cannot | can't | must not) (equal | be [equal to]) ~0 | isn't [equal to] ~0 | [is] unequal [to] ~0 | not equals ~0 | are not [equal to] ~0 | [is] non ~0 | not ~1 | not (to be | be | being) [equal to] ~0.3 | (won't | will not | will never | can never | should not | shouldn't) (be [equal to] | equal) ~0 | differs from ~0 | is never [equal to] ~0"
  <:
    say: "[is] (() | strictly) (less | smaller) than | [is] below ~1"
    hear: "[are | be | being | becomes | gets | stays | (must | can | will | should | has to) be] [strictly] (less | smaller | lower | fewer) [than | then] ~0.3 | [is] under"
  ">":
    say: "[is] (() | strictly) (greater | bigger | larger) than | exceeds | [is] above ~1"
    hear: "[are | be | being | becomes | gets | stays | (must | can | will | should | has to) be] [strictly] (greater | bigger | larger | higher | more) [than | then] ~0.3"
  \leq:
    say: "[is] less than or equal to | [is] at most | [is] smaller than or equal to | [is] (no | not) (more | greater | bigger | larger) than"
    hear: "[is | are | be | being | (must | can | will | should | has to) be] ((less | smaller | lower) [than | then] [or] (equal | equals) [to | than] | at most) ~0.1 | [is] [upper] bounded [above | from above] by ~0 | [is] (less | smaller) than ~2 | up to ~2 | (does not | doesn't | cannot | can't) exceed ~0 | never exceeds ~0 | (is never | (cannot | can't | can never) be) (greater | bigger | larger | more) than ~0"
  \geq:
    say: "[is] greater than or equal to | [is] at least | [is] (bigger | larger) than or equal to | [is] (no | not) (less | smaller) than"
    hear: "[is | are | be | being | (must | can | will | should | has to) be] ((greater | bigger | larger | more) [than | then] [or] (equal | equals) [to | than] | at least) ~0.1 | [is] (lower bounded | bounded [from] below) by ~0 | [is] (greater | bigger | larger) than ~2 | (is never | (cannot | can't | can never) be) (less | smaller) than ~0"
  \approx: {say: "is approximately [equal to] | is (about | roughly | around | close to) | approximately [equals | equal to]", hear: "[which] is (roughly | almost | nearly) [equal to] ~0 | (is | can be) approximated (by | as) ~0 | (about | roughly) ~0.5 | (is | are | be) (pretty much | [very | pretty] close to | approximately | about | roughly | around) ~0.3 | (is [equal to] | equals) ~1"}
  \equiv: "(is equivalent to | is congruent to) | is identical to | is identically [equal to] | (congruent | equivalent) [to] | is [equal to] ~1 | equals ~1 | is defined as ~1"
  \sim:
    say: "[is] distributed (as | according to | like) | follows | [is] (drawn | sampled) from | tilde | [is] (similar | equivalent | related | asymptotic) to | is [distributed] ~1 | (behaves | goes | grows | scales) (like | as) | has ~1.5 | from ~1.5 | comes from"
    hear:
      - "(is | are | be) [i i d | independent and identically distributed] [(drawn | sampled | generated) (from | according to)] [a] ~0.5"
      - "(follow | follows | following | (come | comes | coming) from | [is] distributed (as | according to) | has ~1) [a] ~0 | [is] (of | on) the order of ~0"
  \simeq: is approximately [equal to] | is asymptotically equal to | is (homotopic | isomorphic | equivalent) to
  \cong: "[is] (isomorphic | congruent) to | is approximately [equal to]"
  \propto: "[is] proportional to | (scales | goes | varies) (as | like | with)"
  \ll: "[is] much (less | smaller) than"
  \gg: "[is] much (greater | bigger | larger) than"
  \asymp: is of the same order as | is asymptotic to
  \lesssim: is at most about | is less than or similar to
  \gtrsim: is at least about | is greater than or similar to
  \prec: precedes | [is] (less | smaller) than | comes before
  \succ: succeeds | [is] (greater | bigger) than | is preferred to
  \preceq: precedes or equals | [is] less than or equal to
  \succeq: succeeds or equals | [is] greater than or equal to
  \in:
    say: "[is] in | [is] [an] element of | belongs to | lies in | [is] [a] member of"
    hear: "(are | be | being | lie | lives | lying | is contained | sits) in ~0.2 | [is | that | which] (belonging | belongs | belong) to ~0 | (live | living | that lives | which lives) in ~0.2 | from ~1 | element [in] ~0.5 | is [a | an] ~2 | of ~2.5 | [is] (inside | within) ~0.5 | (is [taken | chosen] | comes | coming) from ~0.3 | (ranges | runs | ranging) (over | through) ~0 | takes [on] [the] values [in] ~0"
  \notin: "[is] not in | [is] not [an] element of | (does not | doesn't) (belong to | lie in) | isn't in | [is] not [a] member of | [is] outside [of]"
  \ni: contains | owns
  \subset: "[is] [a] (() | proper | strict) subset of | [is] (contained | included) in | subset | [is] inside ~1"
  \subseteq: "[is] [a] subset of | [is] (contained | included) in | [is] [a] subset [of] or equal to | subset | [is] [a] subspace of ~1"
  \supset: "[is] [a] (() | proper | strict) superset of | contains | includes"
  \supseteq: "[is] [a] superset of | contains | includes"
  \subsetneq: "[is] [a] (proper | strict) subset of | [is] (strictly | properly) contained in"
  \supsetneq: "[is] [a] (proper | strict) superset of | (strictly | properly) contains"
  \nsubseteq: "[is] not [a] subset of | [is] not contained in"
  \nsupseteq: "[is] not [a] superset of | does not contain"
  \not\subset: "[is] not [a] subset of | [is] not contained in"
  \not\supset: "[is] not [a] superset of | does not contain"
  \sqsubset: is a proper prefix of | is strictly below
  \sqsupset: is strictly above
  \sqsubseteq: is a prefix of | is subsumed by | is below
  \sqsupseteq: subsumes | is above
  \mid: {say: "given | such that | divides | conditioned on | where | bar", hear: "given that ~0 | (condition | conditioning) on ~0 | (conditional | conditioned) (on | upon) ~0 | knowing [that] ~0.5 | with ~1 | for which ~0 | so that ~0.5 | if ~1 | under ~1 | is a (divisor | factor) of ~0 | giving"}
  \nmid: does not divide | doesn't divide
  \parallel: "[is] parallel to | in parallel with | and ~1"
  \nparallel: is not parallel to
  \|: double bar | and | to | from | with | relative to | concatenated with
  \perp: "[is] (perpendicular | orthogonal) to | [is] independent of | perp"
  \vdash: proves | derives | entails | yields | turnstile
  \dashv: is left adjoint to
  \models: models | satisfies | entails | is a model of
  \nvdash: does not prove
  \nvDash: does not (model | satisfy | entail)
  \bowtie: "[natural] join | joined with"
  \therefore: therefore | hence
  \because: because | since
  \nless: is not less than
  \ngtr: is not greater than
  \nleq: is not less than or equal to
  \ngeq: is not greater than or equal to
  \nsim: is not (similar | equivalent) to
  \ncong: is not (isomorphic | congruent) to
  \not\equiv: is not (congruent | equivalent) to
  \not\approx: is not approximately
  ":": {say: "colon | from | such that | maps | to", hear: "(goes | going | mapping | is a (function | map | mapping)) [from] ~0 | maps from ~0 | with ~1 | where ~0 | we have [that] ~0 | is ~1.5"}
  \rightarrow:
    say: "[goes] to | tends to | approaches | converges to | implies | arrow | maps to"
    hear: "(go | going | tend | tending | converge | converging | tends | converges | goes) [off | down | up | out] (to | towards | toward) ~0 | (shrinks | decays | drops | grows | diverges) to ~0.3 | approach ~0.3 | approaching ~0 | into ~0.5 | onto ~0.5 | towards ~0.5 | then ~1.5 | (gives | yields | produces | becomes) ~1 | gets (close | closer) to ~0 | 2 ~2.5"
  \leftarrow: {say: "gets | becomes | is set to | is replaced by | is updated to", hear: "is [equal to] ~0.5 | equals ~0.5 | (is | gets | will be) (assigned | updated | replaced | initialized | set) [to | by | as | with] ~0 | (to | will | is going to) be ~0.5 | is (chosen | drawn | sampled) [uniformly] [at random] from ~0 | to ~2"}
  \leftrightarrow: if and only if | is equivalent to | corresponds to
  \Rightarrow: {say: "implies (() | that) | then | so | therefore | it follows that", hear: "[which | that | this] (means | implies | gives) [that] ~0 | hence ~0 | thus ~0"}
  \Leftarrow: follows from | is implied by | if
  \Leftrightarrow: {say: "if and only if | is equivalent to | iff", hear: "(exactly | precisely) (when | if) ~0 | [which | that] means [that] ~0.5 | [or] equivalently ~0 | is the same as ~0.5"}
  \mapsto: "maps to | [is] (mapped | sent) to | goes to | to"
  \mapsfrom: is the image of | comes from
  \uparrow: increases to | up [arrow]
  \downarrow: decreases to | down [arrow]
  \nearrow: increases to | goes to
  \searrow: decreases to | goes to
  \hookrightarrow: embeds (in | into) | injects into
  \twoheadrightarrow: "[maps] onto"
  \rightsquigarrow: leads to
  \rightleftharpoons: is in equilibrium with
  \nrightarrow: does not (converge | tend | go) to
  \nRightarrow: does not imply
  \nLeftrightarrow: is not equivalent to
  \rightharpoonup: converges weakly to
  \rightrightarrows: converges uniformly to

  \sum: {say: "sum | summation | sigma", hear: "(summing | summed | sum up | add up | summing up | adding up) ~0.3 | (double | infinite | finite) sum ~0.3 | series ~1 | some ~1"}
  \prod: {say: product, hear: multiply}
  \coprod: coproduct | disjoint union
  \int: {say: integral, hear: "(integrate | integrating | integration | integrated) ~0.3 | (definite | indefinite) integral ~0 | antiderivative ~0.5 | area under [the curve] ~0.5"}
  \iint: double integral | integral
  \iiint: triple integral | volume integral | integral
  \oint: "(() | closed) [contour | line | loop | path | surface] integral"
  \bigcup: union
  \bigcap: intersection
  \bigvee: disjunction | or | join
  \bigwedge: conjunction | and | meet
  \bigoplus: direct sum | xor
  \bigotimes: tensor product
  \bigodot: element wise product
  \biguplus: disjoint union
  \bigsqcup: disjoint union

  \partial: {say: partial | d | del, hear: "delta ~1 | partial derivative ~0 | boundary ~0 | dee | die"}
  \nabla: {say: gradient | nabla | grad | del, hear: derivative}
  \forall: "for all | for (every | each | any)"
  \exists: "there (exists | is) (() | a | an | some) | exists | for some | there's [a | an | some] | there exist"
  \nexists: there (is | exists) no
  \neg: not | negation of
  "!": factorial
  \%: percent | per cent
  \infty: {say: infinity, hear: "infinite ~0.5 | (plus | positive) infinity ~0"}
  \emptyset: empty set | empty | null set
  \top: transpose | transposed | true | top | T
  \bot: false | bottom | perp
  \angle: angle | phase | argument
  \measuredangle: angle
  \triangle: triangle | symmetric difference | delta
  \square: box | square | necessarily | always
  \blacksquare: black square
  \lozenge: diamond | possibly | eventually
  \checkmark: check
  \complement: complement
  \prime: prime
  \#: number of | hash
  \$: dollars | dollar
  \euro: euros | euro
  \pounds: pounds | pound
  \&: and
  \_: underscore | blank
  "?": question mark | what
  \clubsuit: clubs
  \diamondsuit: diamonds
  \heartsuit: hearts
  \spadesuit: spades
  \sharp: sharp
  \flat: flat
  \natural: natural
  \lightning: contradiction
  \bigstar: star
  \dots: {say: "and so on | dot dot dot | up to", hear: "[and so on] [all the way] [up | down] (to | through | until | till) ~0.2 | and so on and so forth ~0 | and so forth ~0 | (et cetera | etc) ~0"}
  \vdots: and so on | down to
  \ddots: and so on
  ",": {say: () | comma | and, hear: or ~2}
  ;: {say: () | semicolon | given, hear: "(with | and | comma | parameterized by | parametrized by | under) ~0.3"}
  "|": {say: bar, hear: "(evaluated [at] | at | restricted to) ~0"}

  '\hat{#1}': {say: "{1} hat | hat {1}", hear: "{1} (had | head | at ~1 | that ~1) ~1.5 | (estimated | predicted | fitted | (estimate | estimator | prediction) (of | for) | unit vector | operator) {1} ~0.5"}
  '\tilde{#1}': {say: "{1} tilde | tilde {1} | {1} twiddle", hear: "{1} (tilda | till the | tilted)"}
  '\bar{#1}': {say: "{1} bar | (mean | average) [of] {1} | [complex] conjugate of {1} | {1} conjugate | {1} overline", hear: "(complement | closure) of {1} ~0 | {1} complement ~0 | not {1} ~0.5 | bar {1} ~0.5 | sample mean ~1"}
  '\vec{#1}': "vector {1} | {1} vector | {1} arrow | {1}"
  '\dot{#1}': "{1} dot | [time] derivative of {1}"
  '\ddot{#1}': "{1} double dot | {1} dot dot | second [time] derivative of {1}"
  '\dddot{#1}': "{1} triple dot"
  '\check{#1}': "{1} check"
  '\breve{#1}': "{1} breve"
  '\acute{#1}': "{1} acute"
  '\grave{#1}': "{1} grave"
  '\mathring{#1}': "{1} ring | interior of {1}"
  '\underline{#1}': "{1} underline | {1} underbar | {1}"
