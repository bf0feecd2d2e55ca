import type { Item } from "./item.ts";

/** How many people one sentence says the order is for. */
export interface HeadCount {
  count?: number;
  sentence: number;
  /** How many items had been read before it. */
  after: number;
  /** It stands in an item's own clause, so it says nothing of later items. */
  attached: boolean;
}

/** Above this, a quantity that stands apart from the "each" of its sentence may as well be a total. */
const PLAUSIBLE_EACH = 2;

/** Multiplies what is ordered for each person, and leaves to a question whatever could be meant either way. */
export function spreadOverPeople(items: Item[], counts: HeadCount[], excepting: Set<number>, given?: number): void {
  const lastEach = new Map(items.flatMap((item, at) => (item.each ? [[item.sentence, at] as const] : [])));
  const bySentence = Map.groupBy(counts, (heads) => heads.sentence);
  const agreed = new Set(counts.map((heads) => heads.count)).size === 1 ? counts[0] : undefined;
  for (const [at, item] of items.entries()) {
    if (item.verb !== "add" && item.verb !== "set") continue;
    const near = bySentence.get(item.sentence);
    const own = near?.find((heads) => heads.after > at) ?? near?.findLast((heads) => !heads.attached);
    const people = own ? own.count : (given ?? agreed?.count);
    const { quantity, said } = item;
    const ask = (words: string, proposed?: number): void => {
      Object.assign(item, { quantity: undefined, vague: { said: words, proposed } });
    };

    if (item.each || at < (lastEach.get(item.sentence) ?? 0)) {
      const share = quantity ?? (item.vague?.said || !item.each ? undefined : item.vague?.proposed);
      if (share === undefined) item.vague = { ...item.vague, proposed: people };
      else if (!item.each && share > PLAUSIBLE_EACH) {
        if (people) ask(`${share} ${said}`, share);
      } else if (people && !excepting.has(item.sentence)) item.quantity = share * people;
      else ask(`${share} ${said} each`);
    } else if (own && people && people > 1 && (item.article || (quantity === undefined && !item.vague?.said))) {
      ask(`${said} for ${people}`, people);
    }
  }
}
