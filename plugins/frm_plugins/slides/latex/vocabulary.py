"""What the reader knows of LaTeX's own commands and environments.

A shape lists the arguments: `s` a star, `<` an overlay, `o` one in square brackets, `p` one in round brackets and `m`
one in braces (`g` if it may be missing). These are dropped. A capital is kept: `M` as it is, `T` as text even within a
formula, and `U` without its braces, so that it may span the cells of a table.
"""


def _shapes(table: dict[str, str]) -> dict[str, str]:
    return {name: shape for shape, names in table.items() for name in names.split()}


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


COMMAND_SHAPES = _shapes(
    {
        "": r"""\relax \protect \xspace \noindent \centering \raggedright \raggedleft \nonumber \notag \qedhere \hfill
            \vfill \hfil \smallskip \medskip \bigskip \tiny \scriptsize \footnotesize \small \normalsize \large \Large
            \LARGE \huge \Huge \selectfont \normalfont \bfseries \mdseries \itshape \upshape \scshape \slshape \rmfamily
            \sffamily \ttfamily \boldmath \unboldmath \normalcolor \strut \mathstrut \allowbreak \nobreak \ignorespaces
            \unskip \leavevmode \makeatletter \makeatother \long \noexpand \delimsize \nonscript \NoValue \- \/ \@
            \toprule \midrule \bottomrule \newpage \clearpage \null""",
        "o": r"""\pause \framebreak \displaybreak \allowdisplaybreaks \linebreak \pagebreak \footnotemark
            \tableofcontents \printbibliography \addlinespace""",
        "<som": r"""\label \tag \vspace \hspace \color \pagecolor \rowcolor \cellcolor \columncolor \note \index
            \phantom \hphantom \vphantom \thanks \usebeamercolor \usebeamerfont \usetikzlibrary \usepgfplotslibrary
            \tikzset \pgfplotsset \pgfkeys \lstset \hypersetup \captionsetup \sisetup \geometry \graphicspath \tikzmark
            \setbeamercovered \setbeamersize \usebackgroundtemplate \bibliography \bibliographystyle \addbibresource
            \pagestyle \thispagestyle \stepcounter \refstepcounter \newcounter \newlength \linespread \fontfamily
            \fontseries \fontshape \cline \noalign \ding \column \lstinputlisting \verbatiminput \url \typeout \logo
            \titlegraphic \AtBeginLecture \AtEndDocument \bibitem \nocite \selectlanguage \usecolortheme \usefonttheme
            \useinnertheme \useoutertheme \pgfmathsetseed \pgfmathparse \usebox \newsavebox \hyphenation \mspace
            \everymath \everydisplay \require \todo \pdfnote \Sexpr \arrayrulecolor \setminted \tcbset \setlist""",
        "<soom": r"""\includegraphics \includesvg \includepdf \pgfuseimage \cite \citep \citet \citeauthor \citeyear
            \parencite \textcite \autocite \footcite \fullcite \footfullcite \ref \eqref \pageref \autoref
            \cref \Cref""",
        "somm": r"""\setlength \addtolength \setcounter \addtocounter \settowidth \rule \fontsize \setbeamercolor
            \setbeamerfont \colorlet \pgfmathsetmacro \pgfmathtruncatemacro \inputminted \setkeys \numberwithin
            \PackageWarning \DeclareOption \PassOptionsToPackage \pgfdeclareimage \psfrag""",
        "ommm": r"\definecolor \addtobeamertemplate \PackageError \addcontentsline \rowcolors",
        "mmmm": r"\DeclareMathSymbol \GenericError",
        "smoog": r"\setbeamertemplate \newcolumntype \newtcolorbox",
        "smomo": r"\newtheorem",
        "smmoog": r"\defbeamertemplate",
        "mmom": r"\define@key",
        "opm": r"\cmidrule",
        "<M": r"\alert \structure",
        "oM": r"\smash \caption \subcaption \shortstack \tcbhighmath \bbox",
        "<omM": r"""\textcolor \hyperlink \hypertarget \href \foreignlanguage \tikzmarknode \eqnmarkbox \mathcolor
            \class \cssId \style \htmlClass \htmlId \htmlStyle \htmlData \fragment""",
        "Mm": r"\texorpdfstring",
        "Mmmm": r"\mathchoice",
        "mmM": r"\multicolumn",
        "omomoM": r"\multirow",
        "<U": r"\action",
        "mU": r"\@secondoftwo",
        "U": r"\lefteqn \shoveleft \shoveright \unexpanded \@firstofone",
        "Um": r"\@firstoftwo",
        "m": r"\@gobble \string",
        "T": r"\mbox \hbox \fbox \rlap \llap \clap \centerline \reflectbox",
        "pooT": r"\makebox \framebox",
        "somoT": r"\scalebox \rotatebox \colorbox \adjustbox",
        "mooT": r"\raisebox",
        "ooomT": r"\parbox",
        "sommT": r"\resizebox \fcolorbox",
    }
)

ENVIRONMENT_SHAPES = _shapes(
    {
        "om": """tabular longtable array tabu tblr column beamercolorbox multicols subfigure spacing adjustbox
            thebibliography otherlanguage""",
        "mom": "tabularx tabulary",
        "ooom": "minipage",
        "omom": "wrapfigure wraptable",
        "mm": "overlayarea list",
        "mop": "textblock",
        "pp": "picture pspicture",
        "<o<": """itemize enumerate description figure table columns algorithm algorithmic tikzpicture circuitikz
            tikzcd scope overprint axis tcolorbox mdframed beamerboxesrounded""",
    }
)

# What each environment of formulae is given on as; the empty name stands for its bare content.
MATHS_ENVIRONMENTS = _shapes(
    {
        "": "equation displaymath math dmath",
        "align": "align flalign alignat xalignat xxalignat empheq",
        "eqnarray": "eqnarray IEEEeqnarray",
        "gather": "gather",
        "multline": "multline",
    }
)
MATHS_SHAPES = _shapes({"m": "alignat xalignat xxalignat", "om": "empheq IEEEeqnarray", "o": "dmath"})
PICTURES = _names("tikzpicture circuitikz tikzcd pgfpicture pspicture picture forest")
TEXT_BLOCKS = PICTURES | _names("tabular tabularx minipage")

TEXT_COMMANDS = _names(
    r"\text \textrm \textnormal \textup \textbf \textit \textsf \texttt \textsc \textsl \textmd \emph"
)
HEADINGS = {"\\part": 0, "\\chapter": 1, "\\section": 2, "\\subsection": 3, "\\subsubsection": 4}

# An author who redefines one of these changes its looks, by typesetting code that would only hide its meaning.
PROTECTED = frozenset(
    {
        *HEADINGS,
        *TEXT_COMMANDS,
        *(f"\\{end}{name}{star}" for name in MATHS_ENVIRONMENTS for end in ("", "end") for star in ("", "*")),
    }
    | _names(
        r"""\begin \end \document \enddocument \frame \endframe \frametitle \framesubtitle \maketitle \titlepage \title
        \item \itemize \enumerate \par \\ \input \include \usepackage \def \let \newcommand \renewcommand
        \else \fi \relax \label \ref \cite \caption \footnote \includegraphics \left \right \frac \sqrt \only \pause
        \tabular \ensuremath \tableofcontents \verbatim"""
    )
)
# Authors take these names for notation of their own, as in \def\({\left(}; packages and environments only restyle them.
BORROWED = _names(r"\[ \] \( \) \part \matrix \pmatrix \bmatrix \vmatrix \cases \array")
