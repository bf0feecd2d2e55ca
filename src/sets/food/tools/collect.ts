import * as z from "zod";
import { hasJoined } from "../../../accounts/directory.ts";
import { reachDirectory } from "../../../accounts/reach.ts";
import type { Flow, Person } from "../../../engine/flow.ts";
import { fold } from "../../../text/fold.ts";
import { MINUTE } from "../../../time/durations.ts";
import { amountsIn } from "../grammar/amounts.ts";
import { tellsOfNeed } from "../menu/diets.ts";
import { type Draft, emptyDraft, isSettled, tidied, type Unmatched } from "../orders/draft.ts";
import { toldApart } from "../orders/member-names.ts";
import { needIn } from "../orders/needs.ts";
import type { Member } from "../orders/order.ts";
import { signed } from "../orders/team.ts";
import { departuresOf, formatDelivery, oneLine } from "../orders/wording.ts";
import type { Plan } from "./agreement.ts";
import { whenOf } from "./delivery.ts";
import { deliveryQuestions } from "./delivery-questions.ts";
import { draftOrder, menuPreview, wantsNothing, withinLimits } from "./drafting.ts";
import { lineQuestions } from "./line-questions.ts";

export const DEFAULT_MINUTES = 30;

/** The forms that one person is shown after the first. What is open then goes to the organiser. */
const MAX_FOLLOW_UPS = 3;

const wish = z.object({
  message: z.string().max(500).meta({ title: "Your order", description: 'With any allergy. Write "nothing" to pass' }),
});
const addition = z.string().max(500).optional();

/** One person's part of a team's order. It has no lines if they chose nothing, and is absent if they did not answer. */
interface Share {
  person: Person;
  draft?: Draft;
}

interface Invitation {
  plan: Plan;
  menu: string[];
  deadline: number;
}

export interface Collected {
  plan: Plan;
  /** Everybody who was asked. */
  people: Person[];
  /** The names of those who did not answer in time. */
  unanswered: string[];
  /** A line on those who have nothing in the order, if there are any. */
  absences: string[];
}

/** Asks everybody at once, each in their own inbox, and adds their answers to the organiser's own items. */
export async function collectOrders(
  flow: Flow,
  own: Plan,
  names: string[],
  minutes = DEFAULT_MINUTES,
): Promise<Collected> {
  const people = toldApart(await flow.findPeople("team", names));
  const plan = await settleDelivery(flow, own);
  const deadline = plan.now + minutes * MINUTE;
  const invitation = { menu: (await menuPreview(flow)).text, plan, deadline };
  const shares = await Promise.all(
    people.map(async (person): Promise<Share> => ({ person, draft: await askPerson(flow, person, invitation) })),
  );

  const drafts = [
    organisersShare(plan.draft),
    ...shares.flatMap(({ draft, person }) => (draft ? shareOf(draft, person) : [])),
  ];
  const draft = withinLimits({
    currency: plan.draft.currency,
    lines: tidied(drafts.flatMap(({ lines }) => lines)),
    unmatched: drafts.flatMap(({ unmatched }) => unmatched),
    remarks: drafts.flatMap(({ remarks }) => remarks),
    notices: plan.draft.notices,
    words: drafts.flatMap(({ words = [] }) => words),
    team: [...(plan.draft.team ?? []), ...people.map(({ id, name, email }) => ({ id, name, email }))],
  });
  const who = (fits: (draft?: Draft) => unknown): Person[] =>
    shares.filter((share) => fits(share.draft)).map(({ person }) => person);
  const [silent, passed] = [who((draft) => !draft), who((draft) => draft?.lines.length === 0)];
  const absences = Object.entries({ "No answer from": silent, "Nothing for": passed })
    .flatMap(([label, absent]) => (absent.length > 0 ? `${label} ${absent.map(({ name }) => name).join(", ")}.` : []))
    .join(" ");
  const now = await flow.read("now", () => Date.now());
  return {
    plan: { ...plan, draft, now },
    people,
    unanswered: silent.map(({ name }) => name),
    absences: absences ? [absences] : [],
  };
}

/** The ids of those whose data has been erased while the order was open, so that it must not be stored again. */
export async function erasedAmong({ env, person }: Flow, people: Member[]): Promise<string[]> {
  const others = people.filter(({ id }) => id !== person.id);
  const entries = await Promise.all(others.map(({ id }) => reachDirectory(env)((directory) => directory.find(id))));
  const present = new Set(entries.flatMap((entry) => (entry && hasJoined(entry) ? entry.person.id : [])));
  return others.flatMap(({ id }) => (present.has(id) ? [] : id));
}

/** Words before the first product or number tell of the occasion, as "get lunch for the team" does, and are a note. */
function organisersShare(draft: Draft): Draft {
  const { lines, words = [] } = draft;
  const text = fold(words.join());
  const isOccasion = ({ phrase }: Unmatched): boolean => {
    const [lead = "", after] = text.split(fold(phrase));
    const isCounted = amountsIn(lead).some(({ article, isLast }) => isLast && !article);
    return after !== undefined && !isCounted && !lines.some(({ said }) => lead.includes(fold(said)));
  };
  const { occasion = [], unmatched = [] } = Object.groupBy(draft.unmatched, (entry) =>
    !entry.reason && isOccasion(entry) ? "occasion" : "unmatched",
  );
  const remarks = [...occasion.map(({ phrase }) => phrase), ...draft.remarks];
  return { ...draft, unmatched, remarks: lines.length + unmatched.length > 0 ? remarks : words };
}

/** People choose by where and when the food comes, so the organiser settles that first. */
async function settleDelivery(flow: Flow, start: Plan): Promise<Plan> {
  for (let { delivery, now } = start; ; ) {
    const { text, fields, read } = deliveryQuestions(delivery, now);
    if (text.length === 0) return { ...start, delivery, now };
    const answers = await flow.ask("details", text.join("\n"), z.object(fields));
    now = await flow.read("now", () => Date.now());
    delivery = read(answers)(now);
  }
}

function headingOf(organiser: Person, { delivery, now }: Plan): string {
  const when = whenOf(delivery, now);
  const day = when.kind === "date" ? formatDelivery({ delivery_date: when.date, delivery_time: when.time }) : "today";
  return oneLine(`${organiser.name} is ordering food for ${day}, to ${delivery.location}.`);
}

/** One person's conversation: what they want, and then their own doubts. Every question ends at the same deadline. */
async function askPerson(flow: Flow, person: Person, { plan, menu, deadline }: Invitation): Promise<Share["draft"]> {
  const to = [person];
  const opening = [
    headingOf(flow.person, plan),
    'What would you like? To order nothing, write "nothing".',
    ...menu,
  ].join("\n");
  const first = await flow.tryAsk("wish", opening, wish, { to, timeoutMs: deadline - plan.now });
  const nothing = emptyDraft(plan.draft.currency);
  if (first.action !== "accept") return first.action === "decline" ? nothing : undefined;
  if (wantsNothing(first.value.message)) return nothing;

  let draft = forOne(await draftOrder(flow, first.value));
  // "Nothing for me, I'm out that day"
  const passes = first.value.message
    .split(/[,.;!\n]| [-–—] /)
    .some((part) => /\w/.test(part) && wantsNothing(part.trim()));
  if (passes && draft.lines.length + draft.unmatched.length === 0)
    return { ...draft, remarks: draft.remarks.filter(tellsOfNeed) };
  let { settledAt } = first;
  let told = 0;
  for (let round = 0; round < MAX_FOLLOW_UPS && settledAt < deadline; round++) {
    if (isSettled(draft) && draft.unmatched.length <= told) break;
    const { text, fields, read } = lineQuestions(draft);
    const lacks = draft.lines.length === 0 || draft.unmatched.length > told;
    const question = [
      `About your part of ${flow.person.name}'s order:`,
      ...departuresOf(draft),
      ...(draft.lines.length + draft.unmatched.length === 0
        ? ["Your answer names nothing on the menu. To order nothing, send this form empty."]
        : []),
      ...text,
      ...(lacks ? ["Would you like something else?", ...menu] : []),
    ];
    const message = addition.meta({ title: "Something else", description: "Leave it empty for nothing more" });
    const form = z.object({ ...fields, ...(lacks && { message }) });
    const reply = await flow.tryAsk("doubts", question.join("\n"), form, { to, timeoutMs: deadline - settledAt });
    if (reply.action !== "accept") break;
    draft = read(reply.value);
    [settledAt, told] = [reply.settledAt, draft.unmatched.length];
    if (!wantsNothing(reply.value.message))
      draft = forOne(await draftOrder(flow, { message: String(reply.value.message) }, draft));
    else if (draft.lines.length === 0) break;
  }
  return draft;
}

/** From one person, "pizza" is one pizza. */
function forOne(draft: Draft): Draft {
  const lines = draft.lines.map((line) =>
    line.vague?.proposed === 1 && !line.vague.said ? { ...line, quantity: line.quantity ?? 1, vague: undefined } : line,
  );
  return { ...draft, lines };
}

/** Puts a person's name, their allergies and all that they remarked, on each of their lines. */
function shareOf(draft: Draft, { name }: Person): Draft {
  const remarks = draft.remarks.join(", ");
  const needs = [...new Set(draft.lines.flatMap(({ note }) => needIn(note) ?? []))];
  const hasLines = draft.lines.some(({ mentioned }) => !mentioned);
  return {
    ...draft,
    lines: draft.lines.map((line) => signed(line, name, [...needs, remarks])),
    unmatched: draft.unmatched.map((entry) => ({ ...entry, phrase: `${name}: ${entry.phrase}` })),
    // In the order's note, a semicolon would end what is theirs.
    remarks: remarks && !hasLines ? [`${name}: ${remarks.replaceAll(";", ",")}`] : [],
    words: draft.words?.map((text) => oneLine(`${name}: ${text}`)),
  };
}
