# Notation that goes by a name of its own. #1 in a key stands for any part, which {1} then says.
format: 1
symbols:
  # Arithmetic
  '#1 + #2': {hear: "sum of {1} and {2} ~0.3 | add {1} (and | to) {2} ~1"}
  '#1 + \frac{1}{2}': {hear: "{1} and (a | one) half ~1.6"}
  '#1 + \frac{1}{3}': {hear: "{1} and (a | one) third ~1.6"}
  '#1 + \frac{1}{4}': {hear: "{1} and (a | one) quarter ~1.6"}
  '#1 - #2': {hear: "difference (of | between) {1} and {2} ~0.3 | (subtract | subtracting) {2} from {1} ~0.5"}
  '#1 \cdot #2': {hear: "[dot | scalar | inner] product (of | between) {1} (and | with) {2} ~0.3 | multiplication (of | between) {1} (and | with | by) {2} ~0.3 | multiply {1} (by | with | and) {2} ~0.5"}
  '#1 \times #2': {hear: "[cross | vector | Cartesian] product (of | between) {1} (and | with) {2} ~0.3"}
  '#1 * #2': {hear: "convolution (of | between) {1} (and | with) {2} ~0"}
  '#1 \circ #2': {hear: "composition of {1} (and | with) {2} ~0"}
  '#1 \odot #2': {hear: "(Hadamard | (element | point | component) wise) (product | multiplication) (of | between) {1} (and | with) {2} ~0"}
  '#1 \otimes #2': {hear: "(tensor | Kronecker | outer) product (of | between) {1} (and | with) {2} ~0"}
  '#1 \oplus #2': {hear: "(direct sum | xor) of {1} (and | with) {2} ~0"}
  "2": {hear: "twice ~0 | double ~1 | to ~2.5 | too ~2"}
  "4": {hear: for ~2.5}
  "1": {hear: won | unity ~0.5}
  "8": {hear: ate}
  "0": {hear: "(oh | o) ~1 | not ~3 | knot | null ~0.5 | zero vector ~0"}
  '\frac{1}{2}': "one half | a half | half [of] | 1 half"
  '\frac{#1}{2}': {hear: "[one | a] half [of | times] {1} ~0.5 | {1} (halves | half) ~0.3"}
  '\frac{1}{#1}': {hear: "(reciprocal | inverse) of {1} ~0.5"}
  '\frac{1}{#1} #2': {hear: "{2} (over | [and] (divided | divide | dividing) by) {1} ~1.6"}
  '#1 \cdot #1': {hear: "{1} (times | multiplied (by | with) | dot | dotted with) itself ~0"}
  '#1 = #2 = #3': {hear: "{1} and {2} are both [equal to] {3} ~0"}
  '\to \infty': {hear: "(gets | becomes | grows | getting) [very | arbitrarily] (large | big | larger and larger | bigger and bigger) ~1.6 | (grows | increases) without bound ~0.3 | blows up ~1"}
  '|#1 - #2| < #3': {hear: "{1} (is | lies | stays | be) within {3} of {2} ~0.3"}
  '|#1|':
    say: "absolute value of {1} | {1} in absolute value | (modulus | magnitude | length | size | norm | cardinality | determinant | order) of {1} | mod {1}"
    hear: "(absolute [value] | abs [of] | modulus | magnitude | length | norm) {1} ~0.2 | {1} absolute [value] ~0.5 | number of (elements | points | items | nodes | vertices | edges) (in | of) {1} ~0"
  '|#1 - #2|': {hear: "(distance | absolute difference) (between | from | of) {1} (and | to | from) {2} ~0.3"}
  '\lfloor #1 \rfloor': "floor [of] {1} | {1} rounded down"
  '\lceil #1 \rceil': "ceiling [of] {1} | {1} rounded up"
  '#1^\circ': "{1} degrees"
  '#1 !': {hear: "factorial of {1} ~0"}
  '\pm #1': {hear: "{1} or (minus | negative) {1} ~0 | plus {1} or minus {1} ~0"}
  '#1 > 0': {hear: "{1} [is | are | be | being | (must | should | has to | have to) be] [strictly] positive [definite] ~0.3"}
  '#1 < 0': {hear: "{1} (is | are | be | being) [strictly] negative [definite] ~0.5"}
  '#1 \geq 0': {hear: "{1} [is | are | be | being | (must | should | has to | have to) be] (non negative | nonnegative) ~0.3 | {1} (is (never | not) | (cannot | can't) be) negative ~0.3 | {1} is (positive or 0 | 0 or positive) ~0"}
  '#1 \neq 0': {hear: "{1} [is | are | be | being] nonzero ~0.3"}
  '#1 = 0': {hear: "{1} vanishes ~0.5"}
  '#1 \neq #2': {hear: "{1} and {2} (are (different | distinct | not equal | not the same) | differ) ~0.3"}
  '< \infty': {hear: "[is | are | be | being] finite ~0.3 | (is bounded | converges) ~1"}
  '\propto \frac{1}{#1}': {hear: "[is] inversely proportional to {1} ~0"}
  '#1 < #2 < #3': {hear: "{2} [is | lies] [strictly] between {1} and {3} ~0.3"}
  '#1 \leq #2 \leq #3': {hear: "{2} [is | lies] between {1} and {3} ~0.3 | {2} [goes | ranges | runs | going] from {1} to {3} ~0.5"}
  '#1 \leq #2 < #3': {hear: "{2} [is | lies] between {1} and {3} ~0.5"}
  '#1 < #2 \leq #3': {hear: "{2} [is | lies] between {1} and {3} ~0.5"}
  '#1 \leftarrow #1 + #2': {hear: "(increment | increase) {1} by {2} ~0"}
  '#1 \leftarrow #1 - #2': {hear: "(decrement | decrease) {1} by {2} ~0 | {1} (is | gets) (decreased | reduced) by {2} ~0"}
  '#1 \bmod #2': {hear: "remainder (of | when) {1} [is] divided by {2} ~0"}
  '|#1| < #2': {hear: "{1} [is] (less | smaller) than {2} in (absolute value | magnitude | modulus) ~0"}

  # Lists, of which speakers give only the ends, and parameters, which they drop
  ', #1, \dots': {hear: "[all the way] [up] (to | through | until | till) ~0.7"}
  '+ #1 + \dots': {hear: "[plus] (and so on | dot dot dot | [all the way] up to) ~0.7"}
  '= #1, \dots, #2': {hear: "[goes | going | runs | running | ranges | ranging] from {1} [up] (to | through) {2} ~0"}
  '= #1, #2, \dots, #3': {hear: "[goes | going | runs | running | ranges | ranging] from {1} [up] (to | through) {3} ~0"}
  '\in \{#1, \dots, #2\}': {hear: "[goes | going | runs | running | ranges | ranging] from {1} [up] (to | through) {2} ~0 | [is] between {1} and {2} ~0.3"}
  '(#1; #2)': {hear: "{1} ~1.5"}
  '#1_1 + \dots + #1_{#2}': {hear: "sum of [all] {1} [i | j | k] [s | 's] ~1.6"}
  '(#1 \mid \theta)': {hear: "{1} ~2.5"}

  # Analysis
  '\log_{#1}': "(log | logarithm) [to [the]] base {1} | log {1} | base {1} (log | logarithm)"
  '\log_{#1} #2': {hear: "(log | logarithm) [of] {2} [to | in | with] base {1} ~0"}
  '\frac{\Delta #1}{\Delta #2}': {hear: "delta {1} delta {2} ~1.6"}
  '\log_2': {hear: binary (log | logarithm) ~0}
  '\log n': {hear: login ~0.3}
  'e^{#1}': {hear: "(exponential | exp) [of] {1} ~0.5"}
  '#1^{(#2)}': "{1} superscript {2} in brackets"
  '#1_{\max}': "{1} sub max"
  '#1_{\min}': "{1} sub min"
  '#1_{#2 : #3}': "{1} sub {2} (through | to) {3}"
  '=^!': is required to equal
  '=^?': is perhaps equal to
  '\rightarrow^{#1}': "goes via {1} to"
  '\rightarrow^{#1 \to #2}': "tends as {1} goes to {2} to"
  '\rightarrow_{#1 \to #2}': "converges as {1} goes to {2} to"
  '#1^{-1}': "{1} inverse | inverse [of] {1} | {1} to the minus (one | 1)"
  '[#1, #2]': {say: "[closed] interval [from] {1} to {2}", hear: "[closed] interval [from | between] {1} [to | and | comma] {2} ~0 | between {1} and {2} ~0.5 | {1} to {2} ~0.5 | commutator (of | between) {1} (and | with) {2} ~0"}
  '[#1, #2, #3]': "list {1} comma {2} comma {3}"
  '(#1, #2)': {hear: "[open] interval [from | between] {1} [to | and | comma] {2} ~0 | between {1} and {2} ~1 | pair {1} [comma | and] {2} ~0"}
  ']#1, #2[': "open interval [from] {1} [to] {2}"
  '[#1, #2)': {say: "interval from {1} inclusive to {2} exclusive", hear: "[half open] interval [from] {1} [to] {2} ~0 | {1} to {2} ~0.5"}
  '(#1, #2]': {say: "interval from {1} exclusive to {2} inclusive", hear: "[half open] interval [from] {1} [to] {2} ~0 | {1} to {2} ~0.5"}
  '#1 \in [#2, #3]': {hear: "{1} [is | lies] between {2} and {3} ~0.3 | {1} [goes | ranges | runs] from {2} to {3} ~0.5"}
  '[#1]_{#2}^{#3}': "{1} [evaluated] (from {2} to {3} | between {2} and {3})"
  '\left. #1 \right|_{#2}^{#3}': "{1} [evaluated] (from {2} to {3} | between {2} and {3})"
  '\left. #1 \right|_{#2}': "{1} ([evaluated] at | restricted to) {2}"
  '|_{#1}^{#2}': "[evaluated] (from {1} to {2} | between {1} and {2})"
  '\lim_{#1 \to #2}': "limit as {1} (goes to | approaches | tends to) {2}"
  '\lim_{#1} #2 = #3': {hear: "{2} (converges | tends | goes) (to | towards) {3} [(as | for | when) {1}] ~1 | {2} approaches {3} (as | for | when) {1} ~0.5"}
  '\int #1 = #2': {hear: "{1} integrates to {2} ~0"}
  '\int #1 \, d #2': {hear: "{1} integrated (over | with respect to) {2} ~0 | (integrate | marginalize) out {2} [from] {1} ~0.5"}
  '\lim_{#1 \to #2^+}': {hear: "(limit from (above | the right) | right [hand] limit) [(as {1} (goes to | approaches) | at) {2}] ~0.5"}
  '\lim_{#1 \to #2^-}': {hear: "(limit from (below | the left) | left [hand] limit) [(as {1} (goes to | approaches) | at) {2}] ~0.5"}
  '\argmax_{#1}': {hear: "{1} (that | which) (maximizes | maximises) ~0"}
  '\argmin_{#1}': {hear: "{1} (that | which) (minimizes | minimises) ~0"}
  '\arg\max_{#1}': {say: "arg max over {1}", hear: "{1} (that | which) (maximizes | maximises) ~0"}
  '\arg\min_{#1}': {say: "arg min over {1}", hear: "{1} (that | which) (minimizes | minimises) ~0"}
  '\max(#1, #2)': "maximum of {1} and {2}"
  '\min(#1, #2)': "minimum of {1} and {2}"
  '(#1)_{#2 \in #3}': "sequence {1} with {2} in {3}"
  '#1^{-1}(#2)': {hear: "(preimage | pre image | inverse image) of {2} under {1} ~0"}
  'B_{#1}(#2)': {hear: "[open] ball (of | with) radius {1} (around | about | [centered] at) {2} ~0 | {1} ball (around | about) {2} ~0"}
  '\frac{\partial^2 #1}{\partial #2 \partial #3}':
    say: "second partial derivative of {1} with respect to {2} and {3}"
    hear: "(mixed | second [order]) (partial [derivative] | derivative) of {1} with respect to {2} and [then] [with respect to] {3} ~0"
  '\partial_{#1} #2': {hear: "[partial] derivative of {2} (with respect to | by | in) {1} ~0"}
  '\nabla_{#1}': {say: "gradient with respect to {1}", hear: "(gradient | derivative) (with respect to | in | for) {1} ~0 | gradient ~1"}
  '\nabla_{#1} #2': {hear: "(gradient | derivative) [of] {2} (with respect to | in | for | by) {1} ~0"}
  '\nabla \cdot #1': "(divergence | div) [of] {1}"
  '\nabla \times #1': "(curl | rotation) [of] {1}"
  '\nabla^2': "Laplacian | Hessian"
  '\frac{1}{#1} \sum_{#2 = #3}^{#1}': {hear: "(average | mean) [over [all] [{2} | {1}]] [of] ~0.5"}
  '\frac{1}{#1} \sum_{#2}': {hear: "(average | mean) [over [all] [{2}]] [of] ~0.5"}
  'O(#1)': {say: "big O of {1} | order [of] {1}", hear: "big (oh | o) {1} ~0.3 | (on | of) the order of {1} ~0"}
  '= O(#1)': {hear: "(grows | scales) (like | as) {1} ~0.3"}
  '\Theta(#1)': "big theta of {1}"
  '\Omega(#1)': "big omega of {1}"

  # Linear algebra
  '#1^T': {say: "{1} transpose | {1} transposed | transpose of {1} | {1} T", hear: "{1} ~3.5 | {1} (transport | transports | transposes) ~1"}
  '#1^\top': {say: "{1} transpose | {1} transposed | transpose of {1}", hear: "{1} (transport | transports) ~1"}
  '#1^H': "{1} Hermitian | (Hermitian | conjugate) transpose of {1}"
  '#1^*': {say: "{1} star", hear: "optimal {1} ~0.5 | {1} (conjugate | adjoint | optimal) ~0 | ([complex] conjugate | adjoint | dual) of {1} ~0"}
  '#1_*': "{1} sub star"
  '#1^\perp': "{1} perp | orthogonal complement of {1}"
  '#1^+': {say: "{1} superscript plus", hear: "pseudo inverse [of] {1} ~0 | {1} pseudo inverse ~0 | {1} from (above | the right) ~0"}
  '#1^-': {say: "{1} superscript minus", hear: "{1} from (below | the left) ~0"}
  '#1^\dagger': {hear: "(pseudo inverse | adjoint | Hermitian conjugate) of {1} ~0"}
  '#1^T #2': {hear: "(inner | dot | scalar) product (of | between) {1} (and | with) {2} ~0.3 | {1} (dot [product] | dotted) [with] {2} ~0.5"}
  '#1^\top #2': {hear: "(inner | dot | scalar) product (of | between) {1} (and | with) {2} ~0.3 | {1} (dot [product] | dotted) [with] {2} ~0.5"}
  '#1^T #1': {hear: "(squared (norm | length) | (norm | length) squared) [of] {1} ~1.6 | (inner | dot | scalar) product of {1} with itself ~0.3"}
  '#1^\top #1': {hear: "(squared (norm | length) | (norm | length) squared) [of] {1} ~1.6 | (inner | dot | scalar) product of {1} with itself ~0.3"}
  '\langle #1, #1 \rangle': {hear: "(inner | dot | scalar) product of {1} with itself ~0"}
  '\operatorname{tr} #1 = #2': {hear: "{1} has trace {2} ~0"}
  '\det #1 = #2': {hear: "{1} has determinant {2} ~0"}
  '\proj_{#1} #2': {hear: "projection of {2} (onto | on) {1} ~0"}
  '\dim #1 = #2': {hear: "{1} (has | is of) dimension {2} ~0"}
  '\operatorname{rank} #1 = #2': {hear: "{1} (has | is of) rank {2} ~0"}
  '\|#1\| = #2': {hear: "{1} has (length | norm | magnitude) {2} ~0"}
  '|#1| = #2': {hear: "{1} has ((length | size | cardinality | order | magnitude) {2} | {2} elements) ~0"}
  '#1 \succeq 0': {hear: "{1} [is] positive (semi definite | semidefinite) ~0"}
  '#1 \succ 0': {hear: "{1} [is] positive definite ~0"}
  '\|#1\|': {say: "norm of {1} | (length | magnitude) of {1} | norm {1} | {1} norm", hear: "(length | magnitude | absolute value [of] | size of | Euclidean norm of) {1} ~0.3 | {1} in norm ~0"}
  '\|#1 - #2\|': {hear: "[Euclidean] distance (between | from | of) {1} (and | to | from) {2} ~0.3"}
  '\|#1\|_{#2}': {say: "[L] {2} norm of {1}", hear: "[L] {2} norm {1} ~0 | {1} [in] [L] {2} norm ~0 | (norm | length) [of] {1} ~0.7"}
  '\|#1 - #2\|_2': {hear: "[Euclidean] distance (between | from | of) {1} (and | to | from) {2} ~0.3"}
  '\|#1 - #2\|^2': {hear: "squared [Euclidean] distance (between | from | of) {1} (and | to | from) {2} ~0"}
  '\|#1\|_2': {hear: "Euclidean (norm | length) of {1} ~0"}
  '\|#1\|_F': "Frobenius norm of {1}"
  '\|#1\|_\infty': "(maximum | max | sup | supremum) norm of {1}"
  '\langle #1, #2 \rangle': {say: "(inner | scalar | dot) product (of | between) {1} (and | with) {2} | {1} (dot | inner product [with]) {2}", hear: "(inner | scalar | dot) product [of] {1} [comma] {2} ~0 | {1} (times | comma | with) {2} ~1"}
  '\langle #1 \mid #2 \rangle': "bra {1} ket {2} | inner product of {1} (and | with) {2} | {1} {2} ~1"
  '\langle #1, #2, #3 \rangle': "tuple {1} comma {2} comma {3}"
  '\langle #1 \rangle': "(average | expectation [value] | mean | span) of {1} | group generated by {1}"
  '|#1\rangle': "ket {1} | state {1} | {1} ket | {1} ~0.5"
  '\langle #1|': "bra {1}"
  '\langle #1 |#2| #3 \rangle': {say: "bra {1} operator {2} ket {3} | matrix element of {2} between {1} and {3}", hear: "[bra] {1} {2} [ket] {3} ~0.3"}
  '\langle #1 |#2| #1 \rangle': {hear: "(expectation [value] | expected value | average) of {2} in [state] {1} ~0.3"}
  '\mathbb{R}^{#1}': {say: "R [to the] {1}", hear: "{1} dimensional [real | Euclidean] [vector] space ~0.5 | R to {1} ~0"}
  '\in \mathbb{R}^{#1}': {hear: "(is | are | be) [a | an] ({1} dimensional | [real] vector of (length | size | dimension) {1}) ~0 | (has | is of) (dimension | size | length | shape) {1} ~0.3"}
  '\in \mathbb{R}^{#1 \times #2}': {hear: "(is | are | be) [a | an] [real] [matrix of (size | dimension | shape)] {1} (by | times | cross) {2} [matrix] ~0"}
  '\mathbb{C}^{#1}': "C [to the] {1}"
  '\mathbb{R}^+': positive (reals | real numbers)
  '\mathbb{R}_+': (positive | non negative) (reals | real numbers)
  '#1 \in \mathbb{R}': {hear: "{1} (is | are | be) [a] real [number] ~0.3 | real number {1} ~1"}
  '#1 \in \mathbb{N}': {hear: "{1} (is | are | be) [a] (natural number | positive integer) ~0.3 | natural number {1} ~1"}
  '#1 \in \mathbb{Z}': {hear: "{1} (is | are | be) [an] integer ~0.3"}
  '#1 \in \mathbb{C}': {hear: "{1} (is | are | be) [a] complex [number] ~0.3"}

  # Sets and logic
  '\{#1\}': {say: "set [of | containing] {1}", hear: "set (with | consisting of) [elements] {1} ~0"}
  '\{#1 \mid #2\}': "set of [all] {1} (such that | with | where | for which) {2}"
  '\{#1 : #2\}': "set of [all] {1} (such that | with | where | for which) {2}"
  '\{\}': empty set
  '\in \{#1, #2\}': {hear: "(is | are | [can] be) [either] {1} or {2} ~0"}
  '\in \{0, 1\}^{#1}': {hear: "(is | be) [a] (bit | binary) (string | vector) of length {1} ~0"}
  '\{#1\}_{#2}^{#3}': {hear: "[set of] {1} [[for] {2} to {3} | ~1] ~0"}
  '\{#1\}_{#2 = #3}^{#4}': "set of {1} for {2} from {3} to {4}"
  '#1 : #2 \to #3': {say: "{1} maps {2} into {3} | {1} is a (function | map) from {2} to {3}", hear: "{1} (takes | sends | maps) {2} (to | into | onto) {3} ~0.3"}
  '\forall #1 : #2': "for all {1} we have {2}"
  '\exists #1 : #2': "there exists {1} such that {2}"
  '\forall #1 \exists #2 : #3': "for all {1} there exists {2} such that {3}"
  '#1 \cup #2': {hear: "union of {1} (and | with) {2} ~0"}
  '#1 \cap #2': {hear: "intersection of {1} (and | with) {2} ~0 | both {1} and {2} [happen | occur] ~0"}
  '#1 \cap #2 = \emptyset': {hear: "{1} and {2} are (disjoint | mutually exclusive) ~0"}
  '\neq \emptyset': {hear: "[is] (non empty | nonempty) ~0"}
  '#1 \subseteq #2': {hear: "{2} (contains | includes) {1} ~0.5"}
  '#1^c': {say: "{1} complement | complement of {1}", hear: "not {1} ~0.5 | {1} (does not | doesn't) (happen | occur) ~0 | {1} compliment ~0.3 | compliment of {1} ~0.3"}
  '#1 \Rightarrow #2': {hear: "if {1} then {2} ~0"}
  '#1 \rightarrow #2': {hear: "if {1} then {2} ~0.3"}
  '#1 \equiv #2': {hear: "{1} and {2} are (congruent | equivalent) ~0"}
  '#1 \equiv #2 \pmod{#3}': "{1} is congruent to {2} (mod | modulo) {3}"
  '#1 \perp #2': {hear: "{1} and {2} are (orthogonal | perpendicular | independent) ~0"}
