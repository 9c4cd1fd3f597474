# Notation that has a name in one subject. Keys are written as in notation.yaml.
format: 1
symbols:
  # Probability and information
  'P(#1)': {say: "P of {1} | probability (of | that) {1}", hear: "[conditional | joint | marginal | prior | posterior] (probability | chance | prob) [of | that | for] {1} ~0.1"}
  'P(#1 = #2)': "probability that {1} equals {2}"
  'P(#1 = #2 \mid #3)': "probability that {1} equals {2} given {3}"
  'P(#1 \leq #2)': "probability that {1} is at most {2}"
  'P(#1 \geq #2)': "probability that {1} is at least {2}"
  'p(#1)': {hear: "[conditional | joint | marginal | prior | posterior] (probability [density] | density | distribution) [of | that | for | over] {1} ~0.3 | (likelihood | prior | posterior) [of | on | over] {1} ~0.7"}
  'E[#1]': {say: "(expected value | expectation) of {1}", hear: "[conditional] (expected [value] | expectation [value] | mean | average) [of] {1} ~0.2"}
  'E_{#1}[#2]': {say: "expected value under {1} of {2}", hear: "(expected value | expectation) (over | under | with respect to) {1} [of] {2} ~0 | (expected [value] | expectation) [of] {2} ((over | under | with respect to) {1} | ~1) ~0"}
  'E[#1 \mid #2]': {hear: "conditional (expectation | expected value | mean) of {1} ~1.6"}
  'P(#1 \mid #2)': {say: "probability of {1} given {2}", hear: "conditional probability (of | that) {1} ~1.6 | (probability | chance) (of | that) {1} [happening | occurring | happens | occurs] (given | if) [that] {2} [has] (occurred | happened | occurs | happens) ~0"}
  '\Cov(#1, #2)': {hear: "covariance of {1} with {2} ~0"}
  '\Corr(#1, #2)': {hear: "correlation of {1} with {2} ~0"}
  'V(#1)': {hear: "(variance | value) of {1} ~0.7"}
  'E[#1] = #2': {hear: "{1} has ((mean | expectation | expected value) {2} | {2} mean) ~0"}
  '\Var(#1) = #2': {hear: "{1} has variance {2} ~0"}
  'E[#1^{#2}]': {hear: "{2:ordinal} moment of {1} ~0"}
  'f_{#1}': {hear: "[probability] (density [function] | P D F) of {1} ~0.3"}
  'F_{#1}': {hear: "(C D F | [cumulative] distribution function) of {1} ~0.3"}
  'p_{#1}': {hear: "(P M F | [probability] (mass function | density) | distribution) of {1} ~0.3"}
  '\xrightarrow{P}': {hear: "(converges | tends | goes) in probability to ~0"}
  '\xrightarrow{p}': {hear: "(converges | tends | goes) in probability to ~0"}
  '\xrightarrow{d}': {hear: "(converges | tends | goes) in (distribution | law) to ~0"}
  'H(#1)': {hear: "[conditional | joint] entropy of {1} ~0.3"}
  'h(#1)': {hear: "[differential] entropy of {1} ~0.7"}
  'I(#1; #2)': "mutual information (of | between) {1} and {2}"
  'D_{KL}(#1 \| #2)': "K L divergence of {1} from {2}"
  'D_{\mathrm{KL}}(#1 \| #2)': "Kullback Leibler divergence of {1} from {2}"
  'D_{KL}': K L [divergence] | Kullback Leibler [divergence]
  'D_{\mathrm{KL}}': K L [divergence] | Kullback Leibler [divergence]
  'N(#1, #2)': {hear: "(normal | Gaussian | normally distributed) [distribution] [with] [mean] {1} [and | comma] [variance | covariance | standard deviation] {2} ~0"}
  'N(0, #1)': {hear: "(zero mean (normal | Gaussian) | (normal | Gaussian | normally distributed) with zero mean) [and | with] (variance | covariance) {1} ~0"}
  'N(0, 1)': {say: "standard (normal | Gaussian) [distribution]", hear: "(normal | Gaussian) with (zero mean | mean zero) and unit variance ~0"}
  'N(0, I)': "[multivariate] standard (normal | Gaussian) [distribution]"
  '\sigma^2': {hear: variance ~1}
  '\sigma_{#1}': {hear: "standard deviation of {1} ~0.3"}
  '\sigma_{#1}^2': {hear: "variance of {1} ~0.3"}
  '\mu_{#1}': {hear: "mean of {1} ~0.3"}
  '\sum_{#1}^{#2} #3 = 1': {hear: "{3} (sum | add) [up] to 1 ~0"}
  '\sum_{#1} #2 = 1': {hear: "{2} (sum | add) [up] to 1 ~0"}
  '\chi^2': chi (square | squared)
  'H_0': {hear: null hypothesis ~0.5}
  'H_1': {hear: "alternative [hypothesis] ~0.5"}

  # Units with a prefix
  '\mu s': {hear: microseconds ~0}
  '\mu m': {hear: (micrometers | microns) ~0}
  'k \Omega': {hear: kilo ohms ~0 | kiloohms ~0}

  # Reinforcement learning: the policy that a value belongs to
  '#1^\pi': {hear: "{1} pi ~0 | {1} (superscript | super | upper) pi ~0 | {1} (of | at | under | in | for | from) pi ~1"}
