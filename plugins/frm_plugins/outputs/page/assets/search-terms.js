// Brings a query and what it is compared with into one form, so that x^2, x^{2} and x² are the same.
const courseData = JSON.parse(document.getElementById("course-data").textContent);
const [commands, bareNames, functionNames, accentNames] = ["commands", "bare", "functions", "accents"]
  .map((group) => new Map(Object.entries(courseData.symbols[group])));
const endings = courseData.endings.map(foldWords);
const SHORTEST_STEM = 4;

const RAISED = /[⁰¹²³⁴-ⁿᴬ-ᵡᶜ-ᶿʰ-ʸˡ-ˣⱽ]+/gu;
const LOWERED = /[₀-ₜᵢ-ᵪⱼ]+/gu;
const TYPED_SIGNS = [
  ["<=", "≤"], [">=", "≥"], ["!=", "≠"], ["->", "→"], ["=>", "⇒"], ["+-", "±"], ["**", "^"], ["||", "‖"], ["...", "…"],
];
const SAME_SIGNS = { "−": "-", "–": "-", "′": "'", "’": "'", "∣": "|", "∥": "‖", "⊤": "T", "⁄": "/" };
// People set brackets and signs of multiplication as they please.
const IGNORED = /^[\s()[\]{}$*·⋅∗×\\]$/u;
// A long run of letters is a word, such as "softmax". A short one is a product. Cyrillic and the like are always words.
const TOKEN = /\d+(?:\.\d+)?|[A-Za-z]{4,}|[A-Za-z]{2,3}|(?:(?![A-Za-z\p{Script=Greek}])\p{L}\p{M}*)+|[^]/gu;

// Without case and accents. Each character keeps its place, so that a match can be marked in the original.
function foldWords(text) {
  return text.replace(/[^ -~]/g, (sign) => (sign === "’" ? "'" : sign.normalize("NFD")[0].toLowerCase()[0])).toLowerCase();
}

// The symbols of a formula in plain text, each between spaces.
function formulaKey(text) {
  const flat = text
    .replace(RAISED, (run) => ` ^${run} `)
    .replace(LOWERED, (run) => ` _${run} `)
    .normalize("NFKD")
    .replace(/[−–′’∣∥⊤⁄]/gu, (sign) => SAME_SIGNS[sign]);
  const tokens = (flat.match(TOKEN) ?? [])
    .flatMap((token) => (/^[A-Za-z]{2,3}$/.test(token) && !functionNames.has(token) ? [...token] : [token]))
    .filter((token) => !IGNORED.test(token));
  return tokens.length ? ` ${tokens.join(" ")} ` : "";
}

// LaTeX or typed mathematics as plain text.
function plainFormula(typed) {
  let text = withFractionBars(typed);
  for (const [signs, sign] of TYPED_SIGNS) text = text.replaceAll(signs, sign);
  return text
    .replace(/\\\|/g, "‖")
    .replace(/\\[,;:! ]/g, " ")
    .replace(/\\?([A-Za-z]+)\s*[{(]?\s*(\\[A-Za-z]+|\p{L})\s*[})]?/gu, accentAfterLetter)
    .replace(/(\\?)([A-Za-z]+)/g, (_, backslash, name) => ` ${symbolNamed(name, backslash)} `);
}

function accentAfterLetter(whole, name, letter) {
  return accentNames.has(name) ? `${letter} ${accentNames.get(name)}` : whole;
}

function symbolNamed(name, backslash) {
  if (name === "sqrt") return "√";
  // An unknown command is taken for a font or a size, which change nothing.
  if (backslash) return commands.get(name) ?? "";
  if (name === "inf" || name === "infinity") return "∞";
  return bareNames.get(name) ?? accentNames.get(name) ?? name;
}

// \frac{a}{b} becomes {a}/{b}.
function withFractionBars(text) {
  const found = /\\[dt]?frac\s*/.exec(text);
  if (!found) return text;
  const start = found.index + found[0].length;
  let end = start;
  for (let depth = 0; end < text.length && (end === start || depth > 0); end++) {
    depth += { "{": 1, "}": -1 }[text[end]] ?? 0;
  }
  return withFractionBars(`${text.slice(0, found.index)} ${text.slice(start, end)}/${text.slice(end)}`);
}

function escapePattern(word) {
  return word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

// The word, and what is left of it without each ending that it may have. The shortest comes last.
function stemsOf(word) {
  const stems = endings.filter((ending) => word.endsWith(ending)).map((ending) => word.slice(0, -ending.length));
  return [word, ...stems.filter((stem) => stem.length >= SHORTEST_STEM)].sort((first, second) => second.length - first.length);
}

// The word as it was typed, or with another ending.
function formsPattern(word) {
  const typed = wordPattern([word]);
  if (word.length < SHORTEST_STEM) return typed;
  const [stem, ending] = [stemsOf(word), endings].map((choices) => choices.map(escapePattern).join("|"));
  return new RegExp(`${typed.source}|(?<![\\p{L}\\p{N}])(?:${stem})(?:${ending})?(?![\\p{L}\\p{N}])`, "u");
}

// A short word must stand alone. A longer one may begin a word, so that "gradient" finds "gradients".
function wordPattern(words) {
  const escaped = words.map(escapePattern);
  const ending = words.at(-1).length < 3 ? "(?![\\p{L}\\p{N}])" : "";
  return new RegExp(`(?<![\\p{L}\\p{N}])${escaped.join("[\\s,.-]+")}${ending}`, "u");
}

// Words are spoken, so σ and \sigma are looked for as "sigma". Quotation marks ask for the very phrase.
function parseQuery(typed) {
  const names = new Map([...bareNames].reverse().map(([name, sign]) => [sign, name]));
  const words = typed.replace(/["“”„«»]/g, " ").trim().split(/\s+/)
    .map((word) => foldWords(names.get(word) ?? word.normalize("NFC").replace(/^[\\¿¡]|[,.?]$/g, "")))
    .filter(Boolean);
  const phrase = words.length ? wordPattern(words) : null;
  const isQuoted = /^["“„«].*["”“»]$/.test(typed);
  const formula = formulaKey(plainFormula(typed.replace(/["“”„«»]/g, " ")));
  if (isQuoted && phrase) return { stems: words, phrase, each: [phrase], forms: [phrase], formula };
  const stems = words.map((word) => stemsOf(word).at(-1));
  return { stems, phrase, each: words.map((word) => wordPattern([word])), forms: words.map(formsPattern), formula };
}
