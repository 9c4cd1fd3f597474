// The search box of a course and its results. The query is kept in the address, so that "back" returns to them.
const SHOWN_FIRST = 5;
const SHOWN_MORE = 30;
const AROUND = 90; // characters on each side of a match
const labels = courseData.labels;
const [form, box, statusLine, results, lectureList] = ["search", "query", "found", "results", "lectures"]
  .map((id) => document.getElementById(id));

// From 100 on, a count's plural form goes by its last two digits.
function counted(label, count) {
  const pick = label.picks[count < 100 ? count : 100 + (count % 100)];
  return label.forms[pick].replaceAll("{count}", count);
}

function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// The text around the first match, with every match marked.
function excerpt(text, folded, query) {
  const patterns = query.phrase?.test(folded) ? [query.phrase] : query.forms;
  const matches = patterns
    .flatMap((pattern) => [...folded.matchAll(new RegExp(pattern, "gu"))])
    .sort((first, second) => first.index - second.index);
  const first = matches[0]?.index ?? 0;
  let at = first > AROUND ? text.lastIndexOf(" ", first - AROUND) + 1 : 0;
  const space = text.indexOf(" ", first + 2 * AROUND);
  const end = space < 0 ? text.length : space;
  const pieces = at ? ["… "] : [];
  for (const match of matches) {
    if (match.index < at || match.index >= end) continue;
    pieces.push(text.slice(at, match.index));
    at = match.index + match[0].length;
    pieces.push(element("mark", "", text.slice(match.index, at)));
  }
  return [...pieces, text.slice(at, end), end < text.length ? " …" : ""];
}

function formulaOf(entry) {
  const formula = element("span", "typeset");
  formula.innerHTML = entry.mathml; // Made by frm from the formula's tree, with its text escaped.
  formula.role = "math";
  formula.ariaLabel = entry.text;
  return formula;
}

function resultItem(kind, entry, query) {
  const { lecture } = entry;
  const slide = entry.slide ? labels.slide.replaceAll("{number}", entry.slide) : "";
  const where = [entry.anchor ? lecture.title : labels.lecture, slide, entry.time, labels.marks[entry.mark]];
  const words = element(entry.spoken ? "q" : "span", "said");
  words.append(...excerpt(entry.said, entry.words, query));
  words.lang = lecture.language;
  words.dir = "auto";
  const link = element("a", "", words, " ", element("span", "where", where.filter(Boolean).join(" · ")));
  if (kind === "formulae") link.prepend(formulaOf(entry), " ");
  link.href = entry.anchor ? `${lecture.page}#${entry.anchor}` : lecture.page;
  return element("li", "", link);
}

function resultGroup(kind, entries, query) {
  const list = element("ol", kind);
  const more = element("button", "");
  const show = (count) => {
    const next = entries.slice(list.children.length, list.children.length + count);
    list.append(...next.map((entry) => resultItem(kind, entry, query)));
    more.hidden = list.children.length === entries.length;
    more.textContent = counted(labels.more, entries.length - list.children.length);
  };
  more.addEventListener("click", () => {
    const shown = list.children.length;
    show(SHOWN_MORE);
    list.children[shown].firstChild.focus();
  });
  show(SHOWN_FIRST);
  const heading = element("h2", "", labels[kind], " ", element("span", "count", entries.length));
  return element("section", "", heading, list, more);
}

async function search() {
  const typed = box.value.trim();
  const index = typed ? await courseIndex() : null;
  if (typed !== box.value.trim()) return; // The reader has typed on meanwhile.
  const query = parseQuery(typed);
  const groups = KINDS.map((kind) => [kind, index ? findEntries(index, kind, query) : []]);
  const found = groups.filter(([, entries]) => entries.length);
  const count = found.reduce((sum, [, entries]) => sum + entries.length, 0);
  results.replaceChildren(...found.map(([kind, entries]) => resultGroup(kind, entries, query)));
  const status = count ? counted(labels.found, count) : labels.nothingFound;
  statusLine.textContent = typed ? status : "";
  lectureList.hidden = count > 0;
  history.replaceState(null, "", `#${typed ? new URLSearchParams({ q: typed }) : ""}`);
}

function searchFromAddress() {
  box.value = new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
  search();
}

let pause;
box.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(search, 120);
});
box.addEventListener("focus", courseIndex);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
addEventListener("hashchange", searchFromAddress);
form.hidden = false;
if (location.hash) searchFromAddress();
