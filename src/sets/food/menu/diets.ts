import { fold } from "../../../text/fold.ts";
import type { Product } from "./product.ts";
import { stemOf } from "./tokens.ts";

export type Labelled = Pick<Product, "allergens" | "diets">;

/** Says that somebody cannot have something, whatever that is. */
export const ALLERGY = /\b(?:all?erg|intoleran|anaphyla|sensitivit|epi-?pen)\p{L}*/iu;

/** Diets that a menu may mark its products with. */
export const TAGS = "vegan|plant.based|vg|veg[aei]t[ae]rian|veggie|pesc[ae]tarian|halal|kosher";

function tagOf(written: string): string {
  if (written.startsWith("pesc")) return "pescatarian";
  return /^(vegan|plant|vg)/.test(written) ? "vegan" : written.startsWith("veg") ? "vegetarian" : written;
}

/** Names a diet, or a person who keeps one. */
export const DIET = new RegExp(
  String.raw`\b(?:${TAGS}|co?eliac|diabet\p{L}+|jain|muslim|hindu|crohn|keto|paleo|fodmap|pregnant|dietary|gluten|lactose|dairy|gf|df)s?\b`,
  "iu",
);

const FISH = "fish shellfish seafood crustacean mollusc mollusk shrimp prawn";
const MILK = "milk dairy lactose cheese df";

/** Words that people and menus use for one allergen, or for several that are mistaken for one another. */
export const FAMILIES = [
  "gluten wheat barley rye spelt coeliac celiac gf",
  MILK,
  "nut peanut groundnut almond hazelnut walnut cashew pecan pistachio macadamia",
  "shellfish seafood crustacean mollusc mollusk shrimp prawn",
  "fish seafood",
  "soy soya soybean",
  "sulphite sulfite",
  "egg",
  "sesame",
  "celery",
  "mustard",
  "lupin",
].map(stemsOf);

/** The allergens that a diet rules out. */
const RULED_OUT = new Map([
  ["vegan", stemsOf(`${FISH} ${MILK} egg`)],
  ["vegetarian", stemsOf(FISH)],
]);

export const FOODS = `(?:${FAMILIES.flat().join("|")}|celery|dairy|cheese|pork|meat|beef|alcohol)`;
const AVOIDANCE = new RegExp(
  String.raw`\b(?:(?:no|none with|without|w/o|avoids?|free (?:of|from)) (?:\p{L}+ )?${FOODS}|\p{L}+-free\b|(?:${FOODS}s?|sugar) free\b|reacts? (?:badly )?to|makes? \p{L}+ (?:\p{L}+ )?(?:sick|ill)\b|(?:on an?|special) (?:[\p{L}-]+ ){0,3}diet\b|(?:can['’]?t|cannot|does ?n['’o]?t|do ?n['’o]?t) (?:eat|drink|tolerate)|(?:can['’]?t|cannot) have|(?:pea)?nuts?\b)`,
  "iu",
);

const SAYS = /\b(?:is|are|i['’]m|has|(?:give|make|get|cause)s?|goes|could|would|will|careful|beware|warning|danger)\b/i;

export function stemsOf(text: string): string[] {
  return (fold(text).match(/\p{L}+/gu) ?? []).map(stemOf);
}

/** Whether a text speaks of an allergy or a diet. "No cheese" alone is a matter of taste. */
export function mentionsDiet(text: string): boolean {
  return [ALLERGY, DIET, AVOIDANCE].some((pattern) => pattern.test(text.replace(/\b(no|without|w\/o) cheese\b/gi, "")));
}

/** Whether a note may tell of an allergy in any words: it says something of an allergen, as "mustard on the side" does not. */
export function tellsOfNeed(note: string): boolean {
  const stems = SAYS.test(note) ? stemsOf(note.replace(/\b(?:(?:\p{L}+ )?milk|cheese)\b/giu, "")) : [];
  return mentionsDiet(note) || FAMILIES.some((family) => family.some((stem) => stems.includes(stem)));
}

/** What a text about allergies and diets asks of a product. */
export class Needs {
  /** The diets that it names, as menus mark them. */
  readonly diets: string[];
  /** The stems of the allergens that it names, and of their kin. */
  readonly #named: Set<string>;

  constructor(text: string) {
    const stems = new Set(stemsOf(text).filter((stem) => stem !== "free"));
    const tags = fold(text).match(new RegExp(String.raw`\b(?:${TAGS})`, "g")) ?? [];
    this.diets = [...new Set(tags.map(tagOf))];
    this.#named = new Set([...stems, ...FAMILIES.filter((family) => family.some((stem) => stems.has(stem))).flat()]);
  }

  /** The listed allergens of a product that go against it. */
  conflictsWith({ allergens }: Labelled): string[] {
    const ruledOut = this.diets.flatMap((diet) => RULED_OUT.get(diet) ?? []);
    const isAgainst = (stem: string): boolean => this.#named.has(stem) || ruledOut.includes(stem);
    const telling = (allergen: string): string[] => stemsOf(allergen).filter((stem) => !IDLE.includes(stem));
    return allergens.filter((allergen) => telling(allergen).some(isAgainst));
  }

  /** The diets that the menu does not mark a product with. */
  unmarked(product: Labelled): string[] {
    return this.diets.filter((diet) => !suits(product, diet));
  }
}

/** Words of an allergen's name that say nothing of which it is: "may contain traces of nuts". */
const IDLE = stemsOf("none may contain containing traces of and or the with products");

/** What else holds for a product that is marked vegetarian or vegan. */
const MEATLESS = /^(vegetarian|pescatarian|(meat|pork|beef|chicken) free)$/;

/** Whether the menu marks a product with a diet, or with a stricter one. */
export function suits({ diets = [] }: Labelled, diet: string): boolean {
  const [wanted = "", ...marks] = [diet, ...diets].map((text) => stemsOf(text).join(" ").replace("pesce", "pesca"));
  return marks.some((mark) => mark === wanted || (/^veg(etari)?an$/.test(mark) && MEATLESS.test(wanted)));
}
