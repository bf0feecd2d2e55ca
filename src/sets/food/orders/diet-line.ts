import { fold } from "../../../text/fold.ts";
import { shorten } from "../../../text/shorten.ts";
import { ALLERGY, Needs, tellsOfNeed } from "../menu/diets.ts";
import { authorOf, type Draft, type DraftLine, type Offer, teamOf } from "./draft.ts";
import { formsOf } from "./member-names.ts";
import { fromFirstNeed, personalNeeds, sentencesOf } from "./needs.ts";
import { clausesAbout } from "./team.ts";

const MAX_QUOTED = 300;

/**
 * The passages that speak of an allergy or a diet, but for those of a team's members. What the notes lack is taken from
 * the person's own words, so an allergy is found however the order was read, and outlives the line that it was written on.
 */
function passagesOf(draft: Draft): string[] {
  const { lines, remarks } = draft;
  const team = teamOf(draft);
  const notes = [...remarks, ...lines.flatMap(({ note, person }) => (note && !person ? note : []))].filter(tellsOfNeed);
  const noted = fold([...notes, ...lines.map(({ note }) => note)].join(" "));
  const isNoted = (clause: string): boolean =>
    noted.includes(fold((ALLERGY.exec(clause) ?? /co?eliac/i.exec(clause))?.[0] ?? ""));
  const clauses = wordsThatHold(draft)
    .flatMap((text) => text.split(/[.;!?\n]/))
    .filter((clause) => !isNoted(clause));
  const found = [...new Set([...notes, ...clauses.map((clause) => clause.trim())])];
  // A remark may repeat a line's note.
  const kept = found.filter((passage) => !remarks.some((remark) => remark !== passage && remark.includes(passage)));
  const shown = kept.map((passage) => {
    const author = authorOf(team, passage);
    const label = author ? `${author}: ` : "";
    return label + fromFirstNeed(sentencesOf(passage.slice(label.length)));
  });
  return [...new Set(shown)];
}

/** What was written, but for what is by or about members who have nothing in the order. */
function wordsThatHold(draft: Draft): string[] {
  const [team, eaters] = [teamOf(draft), new Set(draft.lines.map(({ person }) => person))];
  const written = (draft.words ?? []).flatMap((text) => text.split("\n"));
  const byAuthor = Map.groupBy(written, (text) => authorOf(team, text));
  const organisers = byAuthor.get(undefined)?.join("\n") ?? "";
  const clauses = clausesAbout(formsOf(team), organisers);
  const idle = clauses.filter(({ people }) => !people.some((person) => eaters.has(person)));
  const rest = idle.reduce((text, clause) => text.replace(clause.written, "\n"), organisers);
  return [rest, ...eaters.values().flatMap((person) => (person && byAuthor.get(person)) || [])];
}

function conflictsOf(said: string, lines: DraftLine[], owner = ""): string[] {
  const needs = new Needs(said);
  return productsOf(lines).flatMap((product) => {
    const [allergens, diets] = [needs.conflictsWith(product), needs.unmarked(product)];
    if (allergens.length > 0) return `${owner}${product.name} has ${allergens.join(", ")}.`;
    return diets.length > 0 ? `${owner}${product.name} is not marked ${diets.join(" or ")}.` : [];
  });
}

/** One line on the allergies and diets of an order, if it mentions any. It never calls a product safe. */
export function dietLine(draft: Draft): string[] {
  const [shared, personal] = [passagesOf(draft), [...personalNeeds(draft)]];
  const passages = [...shared, ...personal.map(([person, said]) => `${person}: ${said}`)];
  if (passages.length === 0) return [];
  const linesOf = Map.groupBy(draft.lines, ({ person }) => person);
  const conflicts = [
    ...conflictsOf(shared.join(" "), draft.lines),
    ...personal.flatMap(([person, said]) => conflictsOf(said, linesOf.get(person) ?? [], `${person}'s `)),
  ];
  const quoted = passages.join("; ").replace(/\s+/g, " ");
  const shown = shorten(quoted, MAX_QUOTED);
  // Clients cut a long line short, so with a long quotation what the menu says goes first.
  const parts = quoted.length > 60 ? [...conflicts, `"${shown}".`] : [`"${shown}".`, ...conflicts];
  return [`Allergy or diet: ${parts.join(" ")}`];
}

/** What the menu says and does not say of an order's allergens, if the order mentions an allergy or a diet. */
export function allergenLines(draft: Draft): string[] {
  if (passagesOf(draft).length + personalNeeds(draft).size === 0) return [];
  const { listed, unlisted } = Object.groupBy(productsOf(draft.lines), ({ allergens }) =>
    allergens.length > 0 ? "listed" : "unlisted",
  );
  const described = listed?.map(({ name, allergens }) => `${name} (${allergens.join(", ")})`);
  return [
    "Notes are passed on as written. Ask the kitchen whether it can meet them.",
    ...(described ? [`Allergens on the menu: ${described.join(", ")}.`] : []),
    ...(unlisted ? [`The menu does not list the allergens of ${unlisted.map(({ name }) => name).join(", ")}.`] : []),
  ];
}

function productsOf(lines: DraftLine[]): Offer[] {
  return [...new Map(lines.flatMap(({ product }) => (product ? [[product.name, product] as const] : []))).values()];
}
