import { fold } from "../../../text/fold.ts";
import type { ParsedOrder, Wish } from "../grammar/wish.ts";
import { type Basket, countOf } from "./basket.ts";
import { joined, namesOf } from "./draft.ts";

/** Models often send the person's words beside the items that they made of them, so those are not ordered twice. */
export function applyParsed(basket: Basket, { wishes, unmatched, remarks }: ParsedOrder, besideItems: boolean): void {
  const listed = new Set(besideItems ? basket.draft.lines.flatMap(namesOf) : []);
  const twinOf = ({ match }: Wish): string | undefined => match?.products.find(({ name }) => listed.has(name))?.name;
  const byTwin = Map.groupBy(wishes, twinOf);
  // "Ben: same" may count any of the items.
  const isCounted = !wishes.some((wish) => wish.doubtful && twinOf(wish));
  for (const [name, same] of byTwin) if (name) reconcile(basket, same, isCounted);
  for (const wish of byTwin.get(undefined) ?? []) {
    if (wish.mentioned) basket.askAbout(wish);
    else if (wish.verb !== "keep") basket.apply(wish);
  }
  basket.keepOnly(wishes.filter((wish) => wish.verb === "keep"));
  for (const phrase of unmatched) basket.leaveOut(phrase);
  // "Remove the steaks" is no remark for the kitchen when the steaks were left out anyway.
  const leftOut = new Set(basket.draft.unmatched.map(({ phrase }) => fold(phrase)));
  const dismisses = (remark: string): boolean =>
    leftOut.has(/^(?:remove|drop|skip|forget|no) (?:the )?(.+)/.exec(fold(remark))?.[1] ?? "");
  basket.draft.remarks.push(...remarks.filter((remark) => !dismisses(remark)));
}

/** Keeps what the words add to a product that was listed, and asks for its quantity if the two disagree. */
function reconcile(basket: Basket, all: Wish[], isCounted: boolean): void {
  const wishes = all.filter(({ doubtful, mentioned }) => !doubtful && !mentioned);
  const [first] = wishes;
  const twins = first?.match ? basket.linesOf(first.match) : [];
  const [line] = twins;
  if (!first || !line) return;
  const noted = fold(twins.map(({ note }) => note).join(" "));
  for (const { note, quantity, said } of wishes) {
    if (!note || noted.includes(fold(note))) continue;
    const fitting = twins.find((twin) => twin.quantity === quantity) ?? (quantity === undefined ? line : undefined);
    if (fitting) fitting.note = joined(fitting.note, note);
    else basket.draft.remarks.push(`${quantity} ${said}: ${note}`);
  }
  const written = isCounted && wishes.every(({ verb }) => verb === "add") ? countOf(wishes) : undefined;
  if (written === undefined || written === countOf(twins) || twins.some(({ quantity }) => quantity === written)) return;
  Object.assign(line, { quantity: undefined, vague: { said: `${written} ${first.said}`, proposed: line.quantity } });
}
