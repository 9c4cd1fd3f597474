# yaml-language-server: $schema=../../../docs/pack.schema.json
# Operators, relations and other signs. The endings -e, -s and -es are understood without being listed.
format: 1
symbols:
  +: {say: plus, hear: "(auquel on ajoute | ajouté à | augmenté de) ~0.5 | plu | [et] (on ajoute | j'ajoute | en ajoutant) ~1"}
  "-": {say: moins, hear: "(auquel on (retranche | enlève | soustrait) | diminué de) ~0.5 | opposé de ~0.5 | négatif ~1 | moi ~1.2 | mois ~1.5 | moyen ~2.5 | [et] (on (enlève | retranche | soustrait | retire) | j'enlève | je retranche) ~0.7"}
  \pm: plus ou moins | plus moins
  \mp: moins ou plus | moins plus
  \cdot: {say: "fois | multiplié par | scalaire | point", hear: "(que multiplie | qui multiplie) ~0 | facteur de ~1.6 | produit scalaire [avec] ~0 | (foi | foie) ~1 | par ~1.5 | de ~2.5 | pondéré par ~0.5"}
  \times: {say: "(croix | fois) | multiplié par | vectoriel | par", hear: "(que multiplie | qui multiplie) ~0 | facteur de ~1.6 | produit vectoriel [avec] ~0 | x | (foi | foie | crois) ~1"}
  "*": {say: "(étoile | fois) | convolué avec | multiplié par | astérisque", hear: "(convolution [avec] | (convolé | convolué) [avec | par] | star) ~0"}
  \div: divisé par | sur
  /: {say: sur | divisé par | par, hear: slash ~0 | modulo ~1 | quotienté par ~0 | sûr}
  \star: étoile | star
  \circ: {say: rond | composée avec, hear: o ~1 | de ~1.5 | composée par ~0}
  \bullet: point | fois
  \cap: "inter | intersection [avec] | intersecté avec | et ~1"
  \cup: "union (() | avec) | réunion [avec] | uni à | ou ~1"
  \uplus: union disjointe [avec]
  \sqcap: inf | inter carré
  \sqcup: union disjointe [avec] | sup
  \vee: ou | ppcm | sup
  \wedge: et | vectoriel | pgcd | produit (vectoriel | extérieur) [avec] | inf | wedge
  \setminus: privé de | moins | sans | sauf
  \wr: produit en couronne [avec]
  \diamond: losange
  \bigtriangleup: différence symétrique [avec] | delta | triangle
  \bigtriangledown: nabla | triangle vers le bas
  \triangleleft: "[est] [un sous-groupe] (distingué | normal) (dans | de) | triangle à gauche"
  \triangleright: triangle à droite | agit sur
  \lhd: "[est] [un sous-groupe] (distingué | normal) (dans | de) | [est] un idéal de"
  \rhd: a pour sous-groupe distingué
  \unlhd: "[est] [un sous-groupe] (distingué | normal) (dans | de)"
  \unrhd: a pour sous-groupe distingué
  \oplus: somme directe (() | avec) | plus | ou exclusif | xor | plus rond | en somme directe avec
  \ominus: moins rond | moins
  \otimes: tenseur | tensoriel | produit (tensoriel | de Kronecker) [avec] | fois
  \oslash: divisé [terme à terme] par
  \odot: multiplié terme à terme par | fois [terme à terme] | produit de Hadamard [avec] | point
  \bigcirc: rond | cercle
  \dagger: dague | croix | adjoint | dagger | pseudo-inverse
  \ddagger: double dague
  \amalg: coproduit | union disjointe [avec]
  \bmod: {say: modulo | mod, hear: module | mode}
  \ltimes: "[produit] semi-direct [avec] | semi-jointure gauche"
  \rtimes: "[produit] semi-direct [avec] | semi-jointure droite"
  \veebar: ou exclusif | xor
  \barwedge: non et | nand
  \boxplus: plus encadré
  \boxtimes: fois encadré
  \circledast: convolué [circulairement] avec

  "=":
    say: "égale | est égal à | vaut | égal [à] | est"
    hear:
      - "(est | sont | soit | soient | sera | serait | était | étant | devient | reste | être) égal (à | a ~0.5 | ~0.5) ~0 | (égalent | égaux [à] | valent | vaudra | vaudrait | valait | vaille | valant | valoir) ~0"
      - "[et] (qui | ce qui | ça | cela | ceci | il | elle) (est [égal à] | vaut | égale | fait | fera | [nous | me | vous] donne) ~0.3"
      - "[et] c'est [égal à] ~0.5 | (ce | ça) (sera | serait) [égal à] ~0.5"
      - "[qui | ça] (va | doit | devrait | peut) (être [égal à] | valoir | faire | donner) ~0.3"
      - "([nous | me | vous] donne | donnera | fait | font | devient) ~0.7 | (sont | soit | sera | serait | était) ~1"
      - "[qui] (est | c'est) ([la] même chose que | pareil que | donné par | défini (par | comme)) ~0.3 | [qui] (est | c'est) équivalent à ~1.6 | [qui] n'est [rien d'] autre que ~0.3"
      - "[qui] (s'écrit | peut s'écrire | se réécrit | s'exprime) [comme | sous la forme] ~0.3 | (se simplifie en | se réduit à | revient à | correspond à | équivaut à) ~0.5"
      - "(prend | a) (la | pour) valeur ~0 | [est] (initialisé | fixé | choisi | pris) [égal] à ~0.5 | (se calcule | s'obtient | se factorise) (comme | par | en) ~0.5"
      - "(est de la forme | a la forme | se met sous la forme | se ramène à | se résume à | ressemble à) ~0.7 | (va | peut) s'écrire [comme] ~0.3"
      - "(on (obtient | trouve) | j'obtiens | nous obtenons | vous obtenez) ~1.5 | c'est-à-dire ~1.5 | comme ~2 | (vos | veau | vaux | et gal | et galle) ~1.5 | et ~4 | également ~2.5"
  ":=":
    say: est défini (par | comme) | égale | vaut
    hear: "défini (par | comme [étant]) ~0 | [est] égal [par définition] à ~0 | est donné par ~0 | (est | c'est) ~0.3 | (reçoit | devient | prend la valeur) ~0.3 | comme [étant] ~1 | deux points égal ~0 | = ~0"
  "=:": "que l'on note | qu'on appelle | noté | égale"
  \doteq: vaut par définition | est défini (par | comme) ~0.5 | égale | est égal à | vaut
  \triangleq: égale par définition | est défini (par | comme) ~0.5 | égale | est égal à | vaut
  \neq:
    say: "[est] différent de | n'est pas égal à | ne vaut pas | [est] distinct de"
    hear: "(soit | sont | étant | (doit | va) être) (différent | distinct) de ~0 | [est | soit] (pas | non | jamais) égal [à] ~0 | diffère de ~0 | [n'] est pas ~0.5 | ne (peut | doit) pas (être [égal à] | valoir) ~0"
  <:
    say: "[est] (() | strictement) inférieur à | [est] [strictement] plus petit que"
    hear: "[est | sont | soit | sera | reste | devient | étant | c'est | qui est | (doit | va | peut) être] [strictement] (inférieur [strictement | strict] [à | a] | plus petit [strictement] [que] | moins grand que) ~0.2 | [est] (en dessous de | moins que) ~1"
  ">":
    say: "[est] (() | strictement) supérieur à | [est] [strictement] plus grand que"
    hear: "[est | sont | soit | sera | reste | devient | étant | c'est | qui est | (doit | va | peut) être] [strictement] (supérieur [strictement | strict] [à | a] | plus grand [strictement] [que]) ~0.2 | dépasse ~0.3 | [est] au-dessus de ~1"
  \leq:
    say: "[est] inférieur ou égal à | [est] plus petit ou égal à | (est | vaut) au plus | est majoré par"
    hear: "[est | sont | soit | sera | reste | étant | c'est | qui est | (doit | va | peut) être] ((inférieur [à] | plus petit [que]) [ou] (égal | égaux) [à | a | que] | au plus [égal à] | (majoré | borné | dominé) par) ~0.1 | [est | sont | soit | reste | c'est] (inférieur à | plus petit que) ~1 | ne dépasse pas ~0 | jusqu'à ~2"
  \geq:
    say: "[est] supérieur ou égal à | [est] plus grand ou égal à | (est | vaut) au moins | est minoré par"
    hear: "[est | sont | soit | sera | reste | étant | c'est | qui est | (doit | va | peut) être] ((supérieur [à] | plus grand [que]) [ou] (égal | égaux) [à | a | que] | au moins [égal à] | minoré par) ~0.1 | [est | sont | soit | reste | c'est] (supérieur à | plus grand que) ~1 | à partir de ~1.5"
  \approx:
    say: "vaut environ | [est] (environ | à peu près | approximativement) égal à | est proche de | environ"
    hear: "[qui | ce qui | ça] (est | c'est | vaut | fait | donne | égale | soit) (environ | à peu près | approximativement | presque | quasiment | sensiblement) [égal à] ~0 | [est] (voisin de | de l'ordre de | (approché | approximé) par) ~0 | (à peu près | approximativement) ~0.5 | (est [égal à] | égale | vaut) ~1"
  \equiv: {say: "[est] congru à | [est] identique à | équivaut à | est identiquement égal à | [est] équivalent à ~1.2", hear: "[est] congruent à ~0 | (est [égal à] | égale | vaut | est défini par) ~1"}
  \sim: {say: "est un équivalent de | [est] équivalent à | suit | équivaut à | [est] (distribué | tiré) selon | [est] semblable à | tilde", hear: "(suivant | qui suit | de loi | a pour loi | suivent) ~0 | (se comporte | varie | croît) (comme | en) ~0 | [est] (de l'ordre de | en relation avec) ~0 | est ~1.5 | [sont] (i i d | indépendantes et identiquement distribuées) [de loi | selon] ~0.5"}
  \simeq: "[est] à peu près égal à | vaut environ | [est] (environ | approximativement) égal à | [est] (isomorphe | homotope | équivalent) à | environ | (égale | vaut) ~1"
  \cong: "[est] (isomorphe | congru) à | est à peu près égal à"
  \propto: "[est] proportionnel à | [est] proportionnelle à | varie (comme | en)"
  \ll: "[est] très (petit devant | inférieur à) | [est] négligeable devant | [est] (beaucoup | bien) plus petit que | [est] petit devant"
  \gg: "[est] très (grand devant | supérieur à) | [est] (beaucoup | bien) plus grand que | [est] grand devant"
  \asymp: est du même ordre que
  \lesssim: est inférieur ou comparable à | est au plus de l'ordre de
  \gtrsim: est supérieur ou comparable à | est au moins de l'ordre de
  \prec: précède | [est] inférieur à | [est] plus petit que
  \succ: suit | [est] supérieur à | est préféré à
  \preceq: précède ou égale | [est] inférieur ou égal à
  \succeq: suit ou égale | [est] supérieur ou égal à
  \in:
    say: "(appartient à | dans) | [est] dans | appartenant à | [est un] élément de"
    hear: "(sont | soit | soient | étant | qui est | reste | vit | pris | se trouve | varie | sera) dans ~0.2 | (appartiennent | appartienne | qui appartient | appartenir) à ~0 | (appartient | appartenant) [a] ~0.5 | (est à | prend ses | à) valeurs dans ~0 | (parcourt | décrit | parcourant) ~0.5 | parmi ~1.6 | est [un | une] ~2 | de ~2.5"
  \notin: "n'appartient pas à | n'est pas dans | n'appartenant pas à | n'est pas [un] élément de | [est] (hors | en dehors) de | (appartient pas à | pas dans) ~0.3"
  \ni: contient l'élément | contient
  \subset: {say: "[est] inclus dans | [est] contenu dans | [est] une partie de | [est] un sous-ensemble de", hear: "[est | soit] [strictement] (inclus | inclut | inclue) [dans] ~0.3 | [est] [un] sous-espace [vectoriel] de ~0.5 | [est] dans ~1.5"}
  \subseteq: {say: "[est] inclus dans ou égal à | [est] inclus dans | [est] contenu dans | [est] une partie de | [est] un sous-ensemble de", hear: "[est] inclus ou égal à ~0 | [est | soit] (inclus | inclut | inclue) [dans] ~0.3 | [est] [un] sous-espace [vectoriel] de ~0.5"}
  \supset: contient (() | strictement) | inclut | contenant
  \supseteq: contient ou égale | contient | inclut | contenant
  \subsetneq: "[est] strictement (inclus | contenu) dans | [est] inclus strictement dans"
  \supsetneq: contient strictement
  \nsubseteq: n'est pas (inclus | contenu) dans | non inclus dans
  \nsupseteq: ne contient pas
  \not\subset: n'est pas (inclus | contenu) dans | non inclus dans
  \not\supset: ne contient pas
  \sqsubset: est un préfixe strict de | est strictement sous
  \sqsupset: est strictement au-dessus de
  \sqsubseteq: est un préfixe de | est subsumé par
  \sqsupseteq: subsume | est au-dessus de
  \mid: {say: "sachant | sachant que | conditionnellement à | barre | (tel que | divise) ~1", hear: "(tel que | divise) ~0 | (étant donné [que] | (telle | tels | telles) que | pour (lequel | lesquels) | vérifiant | est un diviseur de) ~0 | (avec | si | où | sous) ~1"}
  \nmid: ne divise pas
  \parallel: "[est] parallèle à | en parallèle avec | [est] colinéaire à"
  \nparallel: n'est pas parallèle à
  \|: et | par rapport à | à | avec | concaténé (à | avec)
  \perp: "[est] (orthogonal | perpendiculaire) à | [est] indépendant de | orthogonal"
  \vdash: prouve | démontre | permet de déduire | thèse
  \dashv: est adjoint à gauche de
  \models: satisfait | est un modèle de | a pour conséquence | modélise
  \nvdash: ne prouve pas
  \nvDash: ne satisfait pas | n'est pas un modèle de
  \bowtie: jointure [naturelle] [avec] | joint à
  \therefore: donc | par conséquent
  \because: car | parce que | puisque
  \nless: n'est pas inférieur à
  \ngtr: n'est pas supérieur à
  \nleq: n'est pas inférieur ou égal à
  \ngeq: n'est pas supérieur ou égal à
  \nsim: n'est pas (équivalent | semblable) à
  \ncong: n'est pas (isomorphe | congru) à
  \not\equiv: n'est pas (congru | équivalent) à
  \not\approx: n'est pas proche de
  ":": {say: "deux points | de | tel que | qui va de", hear: "(va | allant | définie | [est] [une] (fonction | application) [linéaire | continue]) de ~0 | définie sur ~0 | (telle | tels | telles) que ~0 | qui à ~0 | (avec | où) ~1 | on a ~0 | (sur | divisé par) ~1 | est ~1.5"}
  \rightarrow:
    say: "tend vers | dans | vers | converge vers | implique | flèche | donne"
    hear: "(tendant | qui tend | tendent | tende | tendre | tendra | va tendre | convergent | converger | va | diverge) vers ~0 | (se rapproche | s'approche | approche) de ~0 | à valeurs dans ~0 | (temps | tant | t'en) vers ~0.7 | (à | sur) ~1.5 | alors ~1.5 | (devient | produit) ~1"
  \leftarrow: {say: "reçoit | prend la valeur | devient | est remplacé par", hear: "(est égal à | égale | vaut) ~0.5 | (est (mis à jour | initialisé | affecté) (par | à | avec) | est (tiré | choisi) [au hasard | uniformément] dans) ~0"}
  \leftrightarrow: si et seulement si | équivaut à | correspond à
  \Rightarrow: {say: "implique (() | que) | entraîne [que] | donc | alors", hear: "(ce qui | ça | cela) (implique | entraîne | donne | signifie | veut dire) [que] ~0 | d'où ~0 | par conséquent ~0 | on en déduit [que] ~0"}
  \Leftarrow: est impliqué par | découle de | si
  \Leftrightarrow: {say: "si et seulement si | équivaut à | [est] équivalent à ~0.8", hear: "ssi ~0 | (ce qui | ça | cela) (équivaut | revient) à [dire que] ~0 | (c'est | ce qui est) équivalent à ~0 | (signifie | veut dire) que ~0.5 | (c'est-à-dire | autrement dit) ~0.7"}
  \mapsto: {say: "donne | associe | a pour image | est envoyé sur | flèche", hear: "(on associe | fait correspondre | s'envoie sur) ~0 | (vers | sur) ~1"}
  \mapsfrom: est l'image de | provient de
  \uparrow: croît vers | flèche vers le haut
  \downarrow: décroît vers | flèche vers le bas
  \Downarrow: double flèche vers le bas
  \nearrow: croît vers | tend en croissant vers
  \searrow: décroît vers | tend en décroissant vers
  \hookrightarrow: s'injecte dans | suit | se plonge dans
  \twoheadrightarrow: se surjecte sur | sur
  \rightsquigarrow: mène à | conduit à | suit
  \rightleftharpoons: est en équilibre avec | donne
  \nrightarrow: ne (tend | converge) pas vers
  \nRightarrow: n'implique pas
  \nLeftrightarrow: n'équivaut pas à
  \rightharpoonup: converge faiblement vers
  \rightrightarrows: converge uniformément vers

  \sum: {say: "<la> somme | sigma | <la> série", hear: "(sommation | sommer | sommant) ~0.3 | série de terme général ~0 | (double somme | somme (double | infinie | finie)) ~0.3"}
  \prod: <le> produit
  \coprod: <le> coproduit | <l'> union disjointe
  \int: {say: <l'> intégrale, hear: "(intégrer | intègre | intégrant | intégration) ~0.3 | intégrale (définie | indéfinie) ~0 | primitive ~0.5 | somme ~1 | aire sous la courbe ~0.5"}
  \iint: <l'> intégrale double | <la> double intégrale | <l'> intégrale
  \iiint: <l'> intégrale triple | <la> triple intégrale | <l'> intégrale [de volume]
  \oint: "<l'> intégrale [sur un contour fermé | curviligne | de contour | fermée] | <la> circulation"
  \bigcup: <l'> union | <la> réunion
  \bigcap: <l'> intersection
  \bigvee: <la> disjonction | ou
  \bigwedge: <la> conjonction | et
  \bigoplus: <la> somme directe
  \bigotimes: <le> produit tensoriel
  \bigodot: <le> produit terme à terme
  \biguplus: (<l'> union | <la> réunion) disjointe
  \bigsqcup: (<l'> union | <la> réunion) disjointe

  \partial: {say: d rond | d, hear: "(de | dé) rond ~0.3 | (déron | dérond | dron | daron | drone) ~0.7 | (delta | del) ~1 | dérivée partielle ~0 | (bord | frontière) [de] ~0"}
  \nabla: {say: <le> gradient | nabla | grad, hear: dérivée}
  \forall: {say: "pour tout | quel que soit", hear: "pour (tous | toute | toutes | chaque | n'importe quel) ~0 | (quelle | quels | quelles) que (soit | soient) ~0 | quelque soit ~0 | partout ~2"}
  \exists: {say: "il existe (() | un | une)", hear: "(existe | il y a | on peut trouver) [un | une] ~0.3 | pour un certain ~0"}
  \nexists: il n'existe (pas de | aucun)
  \neg: non | négation de
  "!": {say: factorielle, hear: factoriel ~0}
  \%: pour cent | pourcent
  \infty: {say: l'infini | infini, hear: "plus [l'] infini ~0.8"}
  \emptyset: <l'> ensemble vide | vide
  \top: transposée | vrai | T
  \bot: faux | absurde | orthogonal
  \angle: angle | phase | argument
  \measuredangle: angle
  \triangle: triangle | différence symétrique | delta | laplacien
  \square: boîte | carré | d'alembertien | nécessairement
  \blacksquare: carré noir
  \lozenge: losange | possiblement
  \checkmark: coché
  \complement: complémentaire [de]
  \prime: prime
  \#: <le> cardinal de | nombre de | dièse
  \$: dollars | dollar
  \euro: euros | euro
  \pounds: livres | livre
  \&: et
  \_: tiret bas | blanc
  "?": point d'interrogation | combien
  \clubsuit: trèfle
  \diamondsuit: carreau
  \heartsuit: cœur
  \spadesuit: pique
  \sharp: dièse
  \flat: bémol
  \natural: bécarre
  \lightning: contradiction | absurde
  \bigstar: étoile
  \dots: {say: "et cetera | et ainsi de suite | jusqu'à | trois petits points", hear: "[etc | et cetera | ainsi de suite | et ainsi de suite] jusqu'à ~0.2 | (etc | et caetera | ainsi de suite | point point point | points de suspension | petits points) ~0 | à ~1"}
  \vdots: et cetera | et ainsi de suite | jusqu'à
  \ddots: et cetera | et ainsi de suite
  ",": {say: () | virgule | et, hear: ou ~2}
  ;: {say: () | point-virgule | et, hear: "(virgule | avec | sachant | paramétré par) ~0.3"}
  "|": {say: barre, hear: "([évalué | pris] en | restreint à) ~0"}

  '\hat{#1}': {say: "{1} chapeau", hear: "(chapeau | estimateur de | estimation de | transformée de Fourier de | angle | vecteur unitaire) {1} ~0.5 | {1} (estimé | prédit | chapo) ~0.5"}
  '\tilde{#1}': {say: "{1} tilde", hear: "{1} (tilda | tild | tilt) ~0.5 | tilde {1} ~0.5"}
  '\bar{#1}': {say: "{1} barre | <le> conjugué de {1} | <la> moyenne (de | des) {1} | <le> complémentaire de {1}", hear: "{1} (bar | barré | conjugué | moyen) ~0.3 | (adhérence | contraire | classe) de {1} ~0 | non {1} ~0.5 | moyenne empirique ~1"}
  '\vec{#1}': "vecteur {1} | {1} | {1} flèche | {1} vecteur"
  '\dot{#1}': "{1} point | <la> dérivée [temporelle] de {1}"
  '\ddot{#1}': "{1} point point | {1} deux points | <la> dérivée seconde de {1}"
  '\dddot{#1}': "{1} trois points"
  '\check{#1}': "{1} tchèque | {1} chapeau inversé"
  '\breve{#1}': "{1} brève"
  '\acute{#1}': "{1} accent aigu"
  '\grave{#1}': "{1} accent grave"
  '\mathring{#1}': "{1} rond | <l'> intérieur de {1}"
  '\underline{#1}': "{1} souligné | {1} | {1} barre"

  # An accent may be said after a square, or before an index that it covers.
  '\hat{#1}^2': {hear: "{1} [au] carré chapeau ~0"}
  '\hat{#1_{#2}}': {hear: "{1} chapeau [indice] {2} ~0"}
  '\tilde{#1_{#2}}': {hear: "{1} tilde [indice] {2} ~0"}
  '\bar{#1_{#2}}': {hear: "{1} barre [indice] {2} ~0"}
