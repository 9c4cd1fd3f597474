// Unpacks what can be searched, and finds what fits a query.
const KINDS = ["slides", "formulae", "paragraphs"];
let unpacked;

function courseIndex() {
  unpacked ??= Promise.all(courseData.lectures.map(unpackLecture)).then((lectures) =>
    Object.fromEntries(KINDS.map((kind) => [kind, lectures.flatMap((lecture) => lecture[kind])])));
  return unpacked;
}

async function unpackLecture(lecture) {
  const binary = atob(lecture.packed);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  const content = await new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
  content.slides.unshift({ text: lecture.title, anchor: "", time: "" });
  for (const kind of KINDS) {
    for (const entry of content[kind]) {
      entry.lecture = lecture;
      // As in a query, an accent and its letter are one character.
      entry.said = (kind === "formulae" ? entry.spoken ?? "" : entry.text).normalize("NFC");
      entry.words = foldWords(entry.said);
      if (kind !== "paragraphs") entry.key = formulaKey(entry.text);
    }
  }
  return content;
}

// How well an entry fits, from 0 for not at all.
function fitOfWords(entry, query) {
  // A plain look is much quicker than a pattern, and rules out nearly all.
  if (!query.phrase || !query.stems.every((stem) => entry.words.includes(stem))) return 0;
  if (query.phrase.test(entry.words)) return 2;
  if (query.each.every((pattern) => pattern.test(entry.words))) return 1;
  return query.forms.every((pattern) => pattern.test(entry.words)) ? 0.25 : 0;
}

function fitOfFormula(entry, query) {
  if (!query.formula) return 0;
  if (entry.key.includes(query.formula)) {
    // The less there is besides what was asked for, the better. What was spoken comes before what was only shown.
    return 2 + query.formula.length / entry.key.length + (entry.spoken ? 0.5 : 0);
  }
  return entry.key.toLowerCase().includes(query.formula.toLowerCase()) ? 0.5 : 0;
}

// Anything but spaces and the letters of words. Greek letters are symbols.
const SYMBOL = /[^\p{L}\p{M}\s]|\p{Script=Greek}/u;
const FITS = {
  slides: (entry, query) => fitOfWords(entry, query) || (SYMBOL.test(query.formula) ? fitOfFormula(entry, query) : 0),
  formulae: (entry, query) => Math.max(fitOfFormula(entry, query), fitOfWords(entry, query)),
  paragraphs: fitOfWords,
};

// The best first, and otherwise in the order of the course. What a lecture says again comes after all that is new.
function findEntries(index, kind, query) {
  const ranked = index[kind]
    .map((entry) => [FITS[kind](entry, query), entry])
    .filter(([fit]) => fit > 0)
    .sort(([first], [second]) => second - first)
    .map(([, entry]) => entry);
  if (kind !== "formulae") return ranked;
  const [seen, firsts, repeats] = [new Set(), [], []];
  for (const entry of ranked) {
    const identity = `${entry.lecture.page} ${entry.key}`;
    (seen.has(identity) ? repeats : firsts).push(entry);
    seen.add(identity);
  }
  return [...firsts, ...repeats];
}
