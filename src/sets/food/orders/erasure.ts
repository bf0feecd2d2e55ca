import { tellsOfNeed } from "../menu/diets.ts";
import { type Forms, formsOf, MARK, MarkedText, type Naming } from "./member-names.ts";
import type { Member, Order } from "./order.ts";

const ERASED = "(erased)";

const AND = "(?:, | and | AND | ?[&/+] ?)";
const SINGULAR = String.raw`:|'s| (?:[a-z]+s|[A-Z]+S|will|[a-z]+n['’]?t)\b`;
/** Joins a name to others that the same is said of: "Noor and Ben are vegan", but not "a tea for Noor and Ben is out". */
const LISTS = String.raw`(?<=${MARK})${AND}(?:\p{Lu}|me\b)|(?<=\p{Lu}\p{L}{0,30}|${MARK})${AND}${MARK}(?!${SINGULAR})`;
/** Joins what stands under one heading: "Allergies: Ben nuts, Cy egg". */
const HEADED = String.raw`(?<=: ${MARK}[^,.;\n]{0,60})${AND}(?:\p{Lu}|${MARK})`;
const IS_LISTED = new RegExp(`${LISTS}|${HEADED}`, "u");
const GAP = new RegExp(
  String.raw`(?=[\s,.;!?])(?!${IS_LISTED.source})([.;!?]?\r?\n\s*|[.;!?] +|,? (?:and|but|AND|BUT) |, | [-–—] )`,
  "u",
);
const LABEL = new RegExp(`^${MARK}:`, "u");

/** What a kitchen still needs of an order whose person is gone. */
export function anonymous({ note: _, own_words: __, lines, ...order }: Order): Order {
  const bare = lines.map(({ product, quantity, unit_price_cents }) => ({ product, quantity, unit_price_cents }));
  return { ...order, lines: bare, unmatched: [], location: ERASED, ordered_by: ERASED };
}

/** A team's order without the names of the members who have these ids, their words, and what others said of them. */
export function withoutPeople(order: Order, members: Member[], ids: string[]): Order {
  const gone = members.filter(({ id }) => ids.includes(id));
  return gone.reduce((rest, { name }) => withoutPerson(rest, name, formsOf(members)), order);
}

function withoutPerson(order: Order, name: string, forms: Forms): Order {
  const kept = (text: string | undefined, entryEnd?: string): string | undefined =>
    (text && withoutTalkOf(name, new MarkedText(forms, text), entryEnd)) || undefined;
  const lines = order.lines.map(({ note, person, substitute_for, ...bare }) =>
    person === name ? bare : { ...bare, note: kept(note), substitute_for, person },
  );
  const unmatched = order.unmatched.flatMap((phrase) => kept(phrase) ?? []);
  return { ...order, lines, unmatched, note: kept(order.note, ";"), own_words: kept(order.own_words, "\n") };
}

/**
 * Drops the clauses that are about this person alone, and what stands under their name up to `entryEnd`. A clause that
 * is about somebody else too loses only the name, since the kitchen may still need it.
 */
function withoutTalkOf(name: string, marked: MarkedText, entryEnd?: string): string {
  const isTheirs = ({ people }: Naming): boolean => people.every((person) => person === name);

  function cut(text: string): string {
    if (!marked.namesIn(text).some(isTheirs)) return text;
    const parts = ["", ...text.split(GAP)];
    let [kept, gapBefore] = ["", ""];
    let dropping: "entry" | "clause" | undefined;
    for (let at = 0; at < parts.length; at += 2) {
      const [gap = "", clause = ""] = parts.slice(at, at + 2);
      const names = marked.namesIn(clause);
      const author = LABEL.test(clause) ? names[0] : undefined;
      const isSameEntry = dropping === "entry" && !author && !(entryEnd && gap.includes(entryEnd));
      const isAlone = names.length > 0 && names.every(isTheirs) && !IS_LISTED.test(clause);
      if (isSameEntry || (author && isTheirs(author))) dropping = "entry";
      else dropping = isAlone || (dropping && names.length === 0 && goesOn(gap, clause)) ? "clause" : undefined;
      // Of the gaps around what is dropped, the widest stays.
      if (widthOf(gap) >= widthOf(gapBefore)) gapBefore = gap;
      if (!dropping) [kept, gapBefore] = [kept ? kept + gapBefore + clause : clause, ""];
    }
    return kept;
  }

  const text = marked.text.replace(/ ?\(([^()]+)\)/g, (aside, inner: string) => {
    const rest = cut(inner);
    return rest && aside.replace(inner, () => rest);
  });
  return marked.restore(cut(text), (naming) => (isTheirs(naming) ? ERASED : naming.typed));
}

function widthOf(gap: string): number {
  return [/./s, /[.!?]/, /;/, /\n/].findLastIndex((mark) => mark.test(gap));
}

/** Whether a clause without a name is still about the person before it: "He is vegan", "and eggs", ", nut allergy". */
function goesOn(gap: string, clause: string): boolean {
  if (/^(?:s?he|his|her)\b/i.test(clause)) return true;
  if (widthOf(gap) > 0) return false;
  if (/^(?:who|is|has|wants|needs|can(?:['’]?t|not)|does\w*)\b|\b(?:s?he|him|his|her)\b/i.test(clause)) return true;
  // "One vegan" and "Noor vegan" are other people.
  const { length } = clause.split(" ");
  const hasSubject = /^(?:\d|\p{Lu}\p{Ll}|(?:[iI]|we|an?|one|two|three|some)\b)/u.test(clause);
  return !hasSubject && (length === 1 || (length <= 3 && tellsOfNeed(clause)));
}
