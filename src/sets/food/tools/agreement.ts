import type { Flow, Via } from "../../../engine/flow.ts";
import { formatMoney } from "../../../text/money.ts";
import { splitShift } from "../orders/delivery-words.ts";
import { type Draft, isSettled, looksAlike, type SettledDraft, totalOf } from "../orders/draft.ts";
import type { NewOrder } from "../orders/new-order.ts";
import { formatDelivery, summarize } from "../orders/wording.ts";
import { amendDelivery, type Delivery, fixed, limitsOf, shiftedBy, whenOf, zoneNotice } from "./delivery.ts";
import { deliveryQuestions } from "./delivery-questions.ts";
import { draftOrder, draftQuestions, wantsNothing } from "./drafting.ts";

const CHANGES = 'To change the order first, say how: "no tea", "2 more coffees", "deliver tomorrow"';

export const NO_CHANGE = "That changed nothing. To answer yes or no, leave the changes empty.";

/** An order and its delivery while they are talked over. `now` is the time of the last answer. */
export interface Plan {
  draft: Draft;
  delivery: Delivery;
  now: number;
}

export type Proposal = Omit<NewOrder, "person" | "via" | "people" | "erased">;

/** `notices` is what the person was told that the order does not do, which the model must hear too. */
export interface Agreement {
  proposal: Proposal;
  via: Via;
  notices: string[];
  plan: Plan;
}

/**
 * Asks what is open, and takes changes, until the person says yes to the lines that `describe` gives. Returns
 * undefined when the person wants nothing after all.
 */
export async function agreeOn(
  flow: Flow,
  start: Plan,
  describe: (proposal: Proposal) => Promise<string[]>,
): Promise<Agreement | undefined> {
  let plan: Plan | undefined = start;
  while (plan) {
    const { draft, delivery }: Plan = plan;
    const { location } = delivery;
    const when = whenOf(delivery, plan.now);
    if (!isSettled(draft) || !location || delivery.rivals || when.kind !== "date") {
      plan = await askWhatIsOpen(flow, plan);
      continue;
    }

    const proposal = { draft, location, deliveryDate: when.date, deliveryTime: when.time };
    const [limits, inUtc] = [limitsOf(delivery, when, draft, plan.now), zoneNotice(delivery)];
    const lines = await describe({ ...proposal, draft: { ...draft, notices: [...limits, ...draft.notices] } });
    const answer = await flow.confirm("confirm", [...lines, ...inUtc].join("\n"), { changes: CHANGES });
    const now = await flow.read("now", () => Date.now());
    if (!answer.confirmed) {
      plan = await withChanges(flow, { draft, delivery, now }, answer.changes);
      continue;
    }
    // The day that was confirmed may have passed while the person was deciding.
    plan = { draft, delivery: fixed(delivery, when, now), now };
    if (whenOf(plan.delivery, now).kind === "date")
      return { proposal, via: answer.via, notices: [...limits, ...inUtc], plan };
  }
  return undefined;
}

/** Applies changes in words to the items and to the delivery. */
export async function withChanges(flow: Flow, { draft, delivery, now }: Plan, written: string): Promise<Plan> {
  const { shift, rest } = splitShift(written);
  const changed = await draftOrder(flow, { message: rest }, draft);
  const isIdle = !shift && changed.notices.length === 0 && looksAlike(draft, changed);
  const words = shift ? [...(draft.words ?? []), written] : changed.words;
  const after = { ...changed, words, notices: isIdle ? [NO_CHANGE] : changed.notices };
  const amended = amendDelivery(delivery, { before: draft, written: rest, after }, now);
  return { ...(shift ? shiftedBy(shift, amended, now) : amended), now };
}

/** "20 items for €24.00 on Wed 10 Mar 2027, to Room 4". Clients cut a line short, so the place comes last. */
export function essentialsOf({ draft, location, deliveryDate, deliveryTime }: Proposal): string {
  const items = draft.lines.reduce((sum, line) => sum + line.quantity, 0);
  const total = formatMoney(totalOf(draft), draft.currency);
  const when = formatDelivery({ delivery_date: deliveryDate, delivery_time: deliveryTime });
  return `${items} ${items === 1 ? "item" : "items"} for ${total} on ${when}, to ${location}`;
}

/** Puts everything that is open about the items and the delivery in one form. */
async function askWhatIsOpen(flow: Flow, { draft, delivery, now: askedAt }: Plan): Promise<Plan | undefined> {
  const what = await draftQuestions(flow, draft, "items", 'Write "nothing" to stop');
  const where = deliveryQuestions(delivery, askedAt);
  const text = [...what.text, ...where.text, ...(isSettled(draft) ? [subjectOf(draft)] : [])].join("\n");
  const answers = await flow.ask("details", text, what.formWith(where.fields));
  if (draft.lines.length === 0 && wantsNothing(answers.items)) return undefined;
  const now = await flow.read("now", () => Date.now());
  const change = { before: draft, written: String(answers.items ?? ""), after: await what.read(answers) };
  return { ...amendDelivery(where.read(answers)(now), change, now), now };
}

function subjectOf({ lines }: SettledDraft): string {
  return `Ordering ${summarize(lines.map(({ product, quantity }) => ({ product: product.name, quantity })))}.`;
}
