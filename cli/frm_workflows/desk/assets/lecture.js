// The open lecture: its text and words. Offsets count code points, as the server's do, not JavaScript's UTF-16 units.

import { get, post } from "./server.js";

// Punctuation around a word is no part of it, but a sign that stands for a word is one.
const WORD = /[\p{L}\p{N}\p{M}]+(?:['’][\p{L}]+|[.,]\p{N}+)*|[^\s\p{L}\p{N}\p{M}.,;:!?"“”„«»…]/gu;

export const lecture = {};
let characters = [];
let words = [];

export async function openLecture(number) {
  const address = `lectures/${number}`;
  Object.assign(lecture, await get(address), { address });
  characters = Array.from(lecture.text);
  words = spansOf(WORD);
}

export const getOfLecture = (path, query) => get(`${lecture.address}/${path}`, { ...query, edition: lecture.edition });
export const postToLecture = (path, body) => post(`${lecture.address}/${path}`, { ...body, edition: lecture.edition });

export const textOf = ({ start, end }) => characters.slice(start, end).join("");
export const lengthOf = (text) => Array.from(text).length;
export const overlap = (one, other) => one.start < other.end && other.start < one.end;
export const sameEnds = (one, other) => one.start === other.start && one.end === other.end;

export function spansOf(pattern) {
  const spans = [];
  let unit = 0;
  let offset = 0;
  for (const match of lecture.text.matchAll(pattern)) {
    const start = offset + lengthOf(lecture.text.slice(unit, match.index));
    offset = start + lengthOf(match[0]);
    unit = match.index + match[0].length;
    spans.push({ start, end: offset });
  }
  return spans;
}

// The whole words that a span touches, or null if there are none.
export function toWords(span) {
  const touched = words.filter((word) => overlap(word, span));
  if (!touched.length) return null;
  return { start: touched[0].start, end: touched.at(-1).end };
}

export function widened(span, count) {
  const before = words.filter((word) => word.end <= span.start).slice(-count);
  const after = words.filter((word) => word.start >= span.end).slice(0, count);
  return { start: before[0]?.start ?? span.start, end: after.at(-1)?.end ?? span.end };
}

// With one `side` ("start" or "end") moved by a word. At least one word stays.
export function moved(span, side, isLater) {
  const places = words.map((word) => word[side]);
  const place = isLater ? places.find((at) => at > span[side]) : places.findLast((at) => at < span[side]);
  const result = { start: span.start, end: span.end, [side]: place };
  return result.start < result.end ? result : span;
}
