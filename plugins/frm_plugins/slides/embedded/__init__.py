"""The LaTeX source that programs such as LaTeXiT and IguanaTex leave beside the picture of a formula."""
