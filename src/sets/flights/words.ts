import { nameWords } from "../../text/name-words.ts";

const SHORT_FORMS = new Map([
  ["saint", "st"],
  ["sankt", "st"],
  ["fort", "ft"],
  ["mount", "mt"],
]);

/** Of "D.C." */
const INNER_DOT = /(?<=\b\p{L})\.(?=\p{L}\b)/gu;

/** Splits a name into the words that it is compared by. "St. John's" and "saint johns" give the same. */
export function wordsOf(name: string): string[] {
  // Most names are plain, and indexing them is most of what a first search costs.
  const words = /^[a-z ]*$/i.test(name) ? name.toLowerCase().match(/[a-z]+/g) : nameWords(name.replace(INNER_DOT, ""));
  return (words ?? []).map((word) => SHORT_FORMS.get(word) ?? word);
}

/** Words that tell no two places apart. */
const GENERIC = new Set(
  `airport airports international intl regional municipal aeroport aeropuerto aeroporto flughafen luchthaven
  the from to in any all area metro province region state prefecture governorate department oblast`.split(/\s+/),
);

/** The words of a place's name that matter. */
export function placeWords(name: string): string[] {
  return wordsOf(name).filter((word) => !GENERIC.has(word));
}
