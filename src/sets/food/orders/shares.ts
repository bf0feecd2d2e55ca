// Changes to a team's order, in which each member's lines are their share.

import { fold } from "../../../text/fold.ts";
import { parseOrder } from "../grammar/parse.ts";
import { isGrammar } from "../grammar/vocabulary.ts";
import type { Wish } from "../grammar/wish.ts";
import { tellsOfNeed } from "../menu/diets.ts";
import type { Menu } from "../menu/menu.ts";
import { tokenize } from "../menu/tokens.ts";
import { applyParsed } from "./apply-parsed.ts";
import { type Basket, isDescribed, reopen } from "./basket.ts";
import { type Draft, joined, teamOf } from "./draft.ts";
import { formsOf } from "./member-names.ts";
import { annotated, clausesAbout, LEAVES, NOBODY, type PersonalClause, splitChange, unjoined } from "./team.ts";

/** Says that something comes on top of what a person has. */
const ADDS = /\b(?:add|another|more|also|too|as well|plus)\b(?!.*\binstead\b)/i;

/** Applies each clause that names members of the team to their lines alone. Returns the other clauses. */
export function changeShares(basket: Basket, menu: Menu, text: string, authorId: string | undefined): string {
  const team = teamOf(basket.draft);
  const isTeams = basket.draft.lines.some(({ person }) => person);
  const author = team.find(({ id }) => id && id === authorId)?.name ?? NOBODY;
  const isProductWord = (word: string): boolean => !isGrammar(fold(word)) && menu.names.has(tokenize(word)[0]);
  let [rest, adds] = [text, false];
  for (const about of clausesAbout(formsOf(team), text, isTeams ? { author, isProductWord } : undefined)) {
    // "Add a tea for Ana and a soup for Ben"
    adds = ADDS.test(about.clause) || (adds && /^(?:an?|\d+) (?!.*\binstead\b)/i.test(about.clause));
    if (about.doubt) askWho(basket.draft, about);
    else for (const person of about.people) changeShare(basket, menu, person, about, adds);
    rest = rest.replace(about.written, "");
  }
  basket.turnTo(undefined);
  if (!isTeams) return rest;
  return splitChange(rest)
    .filter((written) => {
      const clause = unjoined(written);
      const other = otherOwnerIn(basket, menu, clause);
      const doubt = `It may be about somebody who was not asked. Name a member, or leave out "${other}".`;
      if (other) askWho(basket.draft, { clause, doubt });
      return !other;
    })
    .join("");
}

/** Where a clause that names no member would change a member's line, the words that may say it means somebody else's. */
function otherOwnerIn(basket: Basket, menu: Menu, clause: string): string | undefined {
  const { wishes, remarks } = parseOrder(clause, menu.names, true);
  const isOwner = (words: string): boolean =>
    (clause.startsWith(words) || /^for /i.test(words)) && !fold(words).split(" ").every(isGrammar);
  const owners = wishes.flatMap(({ verb, match, note, replaces }) => {
    const isAboutLine = verb === "remove" || verb === "annotate";
    const meant = typeof replaces === "object" ? replaces : isAboutLine && match && { ...match, note };
    const lines = meant ? basket.linesOf(meant) : [];
    if (!meant || !lines.some(({ person }) => person)) return [];
    if (verb === "annotate") return /^for [^,]+|\S+['’]s\b/i.exec(note ?? "")?.[0] ?? [];
    if (meant.note) return lines.some((line) => isDescribed(line, meant.note)) ? [] : meant.note;
    return [note ?? [], remarks].flat().filter(isOwner);
  });
  return owners[0];
}

/** Changes nobody's lines. An allergy becomes the order's note, where it is held against all of them. */
function askWho({ notices, remarks }: Draft, { clause, doubt }: Pick<PersonalClause, "clause" | "doubt">): void {
  notices.push(`"${clause}" changed nobody's lines. ${doubt}`);
  if (tellsOfNeed(clause)) remarks.push(clause);
}

/** Asks about each of a member's lines, unless the clause is read in full and says what becomes of them. */
function changeShare(basket: Basket, menu: Menu, person: string, about: PersonalClause, adds: boolean): void {
  const { clause, nameless, model, tangled } = about;
  const copies = (model ? basket.turnTo(model) : []).flatMap(({ product, quantity }): Wish | [] => {
    const same = product && quantity !== 0 && menu.named(product.name);
    return same ? { verb: "add", said: same.name, match: { products: [same], way: "name" }, quantity } : [];
  });
  const present = basket.turnTo(person).filter(({ quantity }) => quantity !== 0);
  if (LEAVES.test(nameless.replace(/ and $/i, ""))) {
    for (const line of present) line.quantity = 0;
    return;
  }
  const parsed = parseOrder(nameless, menu.names, true);
  const wishes = [...copies, ...parsed.wishes];
  const asks = wishes.some(({ mentioned }) => !mentioned);
  const others = asks ? parsed.remarks : [nameless.replace(/^\W+|(?:\W| and\b)+$/gi, "")];
  const needs = others.filter(tellsOfNeed);
  // One word goes on with a list: "allergic to mustard and egg".
  const isNeed = (text: string): boolean =>
    tellsOfNeed(text) && text.split(/[,.;] | and | but /i).every((part) => !part.includes(" ") || tellsOfNeed(part));
  const isRead = !tangled && others.every(isNeed);
  for (const line of present) line.note = annotated(line, joined(...needs));

  const before = structuredClone(present);
  const vague = { said: clause, proposed: 0 };
  const offered = wishes.map((wish): Wish => ({ ...wish, verb: "add", mentioned: "bare", quantity: undefined, vague }));
  const unmatched = asks || needs.length === 0 ? parsed.unmatched : [];
  // A remark would lack the name.
  const remarks = isRead && (present.length > 0 || needs.length === 0) ? [] : [clause];
  applyParsed(basket, { wishes: tangled || (model && !isRead) ? offered : wishes, unmatched, remarks }, false);

  const fresh = basket.turnTo(person).filter((line) => line.quantity !== 0 && !present.includes(line));
  for (const line of fresh) line.note = annotated(line, joined(...needs.filter((need) => !line.note?.includes(need))));
  const isChanged = present.some(({ quantity }, at) => quantity !== before[at]?.quantity);
  const isNoted = present.some(({ note }, at) => note !== before[at]?.note);
  const isReplaced = present.some(({ quantity = 0 }, at) => quantity < (before[at]?.quantity ?? 0));
  const onlyRemoves = wishes.every(({ verb }) => verb === "remove");
  const isClear = !asks || adds || onlyRemoves || (fresh.length > 0 ? isReplaced : isChanged || isNoted);
  if (!isRead || !isClear)
    reopen(
      present.filter(({ quantity }) => quantity),
      clause,
    );
}
