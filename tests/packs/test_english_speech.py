"""Loose ways in which English lecturers say a formula, and talk that only sounds like one."""

import pytest

from formula_rules import Annotator

SPOKEN = [
    # Quantities named beside their symbols
    ("the output z is the weight u times the input v", r"z = u v"),
    ("the prior q of z times the likelihood q of w given z", r"q(z) q(w \mid z)"),
    ("the previous hidden state g plus the learning rate rho", r"g + \rho"),
    ("the trace of the covariance matrix", r"\operatorname{tr}(\Sigma)"),
    ("u at time step k plus one", r"u_{k+1}"),
    ("phi hat in iteration k plus one", r"\hat{\phi}^{(k+1)}"),
    ("initial v times t", r"v_0 t"),
    # Operations as things that one does
    ("u minus v, and we divide this by w", r"\frac{u - v}{w}"),
    ("w k normalized by Z", r"\frac{w_k}{Z}"),
    ("in the numerator x plus 3 and in the denominator y", r"\frac{x + 3}{y}"),
    ("u plus v, and we square that", r"(u + v)^2"),
    ("we increment k by 2", r"k \leftarrow k + 2"),
    ("q gets updated to q plus d", r"q \leftarrow q + d"),
    ("k takes the value 7", r"k = 7"),
    ("g of t shifted by tau", r"g(t - \tau)"),
    # Parts left out
    ("z1 up to zq", r"z_1, z_2, \dots, z_q"),
    ("j runs from 0 to q", r"j = 0, 1, \dots, q"),
    ("k goes from 1 to d", r"k \in \{1, \dots, d\}"),
    ("log g of z", r"\log g(z; \phi, \psi)"),
    ("the average over k of z k", r"\frac{1}{q} \sum_{k=1}^q z_k"),
    ("the w k sum up to one", r"\sum_k w_k = 1"),
    # Scripts in another order
    ("gamma two hat", r"\hat{\gamma}_2"),
    ("z k bar minus z j bar", r"\bar{z}_k - \bar{z}_j"),
    ("B sub k plus B sub j", r"B[k] + B[j]"),
    # Linear algebra and optimisation
    ("M is a p by q matrix", r"M \in \mathbb{R}^{p \times q}"),
    ("z is a k dimensional vector", r"z \in \mathbb{R}^k"),
    ("the element-wise product of g and h", r"g \odot h"),
    ("the Kronecker product of P and Q", r"P \otimes Q"),
    ("the direct sum of P and Q", r"P \oplus Q"),
    ("the inner product of u and z", r"u^T z"),
    ("the pseudo-inverse of M times z", r"M^+ z"),
    ("K is positive semi-definite", r"K \succeq 0"),
    ("the squared distance between u and z", r"\|u - z\|^2"),
    ("the projection of z onto u", r"\operatorname{proj}_u z"),
    ("the z that minimizes g of z", r"\arg\min_z g(z)"),
    # Analysis and sets
    ("z is less than 2 in absolute value", r"|z| < 2"),
    ("the area under g from 0 to 4", r"\int_0^4 g"),
    ("the norm of g is finite", r"\|g\| < \infty"),
    ("the preimage of V under g", r"g^{-1}(V)"),
    ("the ball of radius delta around z", r"B_\delta(z)"),
    ("p and q are distinct", r"p \neq q"),
    ("U and V are disjoint", r"U \cap V = \emptyset"),
    ("z is either 1 or 2", r"z \in \{1, 2\}"),
    ("k is a bit string of length m", r"k \in \{0, 1\}^m"),
    # Probability
    ("the CDF of Z at t", r"F_Z(t)"),
    ("the density of Z at u", r"f_Z(u)"),
    ("Z k converges in distribution to W", r"Z_k \xrightarrow{d} W"),
    ("Z k converges in probability to theta", r"Z_k \xrightarrow{P} \theta"),
    ("K follows a Poisson with rate mu", r"K \sim \operatorname{Poisson}(\mu)"),
    ("W is a Gaussian with zero mean and variance t", r"W \sim N(0, t)"),
    ("the probability that both E and F occur", r"P(E \cap F)"),
    ("the probability that E does not happen", r"P(E^c)"),
    ("the standard deviation of U over the standard deviation of V", r"\frac{\sigma_U}{\sigma_V}"),
    ("U has mean 3", r"E[U] = 3"),
    ("U has variance 4", r"\operatorname{Var}(U) = 4"),
    # Physics
    ("the commutator of L and H vanishes", r"[L, H] = 0"),
    ("the matrix element of V between phi and chi", r"\langle \phi | V | \chi \rangle"),
    ("f is inversely proportional to L", r"f \propto \frac{1}{L}"),
    ("the rate of change of q with respect to z", r"\frac{dq}{dz}"),
    ("tau equals 20 microseconds", r"\tau = 20 \mu s"),
    # As recognisers write it
    ("k times login", r"k \log n"),
    ("z not plus u t", r"z_0 + u t"),
]

PROSE = [
    ("The input is a vector and the output is a label.", r"y = f(x)"),
    ("The weight of a sample depends on the class.", r"w_c = \frac{1}{n_c}"),
    ("If the learning rate is too large, the loss goes up.", r"\theta \leftarrow \theta - \eta \nabla L"),
    ("The force is a vector, and the mass is a number.", r"F = m a"),
    ("The pressure and the temperature are different.", r"p \neq T"),
    ("You need a login for the exercises.", r"a \log n"),
]


@pytest.fixture(scope="module")
def annotator():
    return Annotator("en")


@pytest.mark.parametrize(("words", "latex"), SPOKEN)
def test_a_loose_phrasing_gives_the_whole_formula(annotator, words, latex):
    found = annotator.match(f"Look at the slide: {words}. Any questions?", [latex])
    assert [each.latex == each.formula for each in found] == [True]


@pytest.mark.parametrize(("sentence", "latex"), PROSE)
def test_talk_about_the_quantities_stays_unannotated(annotator, sentence, latex):
    assert annotator.match(sentence, [latex]) == []
