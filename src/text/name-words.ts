import { fold } from "./fold.ts";

/** Letters that have no accent to drop, as people type them on another keyboard. */
const LOOKALIKES = new Map(
  Object.entries({ ø: "o", æ: "ae", œ: "oe", ß: "ss", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i" }),
);

/** The words that a name is compared by. "Łukasz O'Brien-Strauß" and "lukasz obrien strauss" give the same. */
export function nameWords(name: string): string[] {
  const plain = fold(name)
    .replace(/['’‘ʻ`]/g, "")
    .replace(/[^ -~]/g, (letter) => LOOKALIKES.get(letter) ?? letter);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
