import * as z from "zod";
import { ToolError } from "../../../engine/errors.ts";
import type { Flow } from "../../../engine/flow.ts";
import { formatMoney } from "../../../text/money.ts";
import { workspaceOf } from "../../../toolset/workspace.ts";
import type { Product } from "../menu/product.ts";
import type { OrderRequest } from "../orders/compose.ts";
import { type Draft, isSettled, MAX_LINES, orderLinesOf, type Place, type SettledDraft } from "../orders/draft.ts";
import { departuresOf } from "../orders/wording.ts";
import { type Fields, type FormPart, lineQuestions } from "./line-questions.ts";

// Ordering for any tool: words become a draft, questions settle it, the tool confirms it and the Workspace places it.
// `OrderStore.place` may then answer `moved` with a fresh draft, which must be settled and confirmed in turn.

const MENU_PREVIEW = 30;

/** Bytes of a draft's JSON. With more, its call's journal or result could overflow once the order is stored. */
const MAX_DRAFT_BYTES = 400_000;

/** Answers that want no order at all. */
const NOTHING =
  /^\W*(?:no(?:ne|thing)?|pass|skip|cancel|never ?mind|(?:no|without|skip|cancel|drop|remove)(?: the)? (?:catering|food|lunch|order)|-)?(?:\W+(?:thanks?|thank you|please|for me|today))*\W*$/i;

/** Reads words or items into priced lines. Given `earlier`, it reads them as changes to that draft. */
export async function draftOrder(flow: Flow, request: OrderRequest, earlier?: Draft): Promise<Draft> {
  return flow.read("draft", async () => withinLimits((await lookUp(flow, request, earlier)).draft));
}

/** The same for a new order, with the team's locations. */
export async function draftWithPlaces(flow: Flow, request: OrderRequest): Promise<Draft & { places?: Place[] }> {
  return flow.read("draft", async () => {
    const { draft, places } = await lookUp(flow, request);
    return { ...withinLimits(draft), places };
  });
}

async function lookUp(flow: Flow, request: OrderRequest, earlier?: Draft): Promise<{ draft: Draft; places: Place[] }> {
  const { message, items, headCount } = request;
  return workspaceOf(flow).orders.draft(flow.person.id, { message, items, headCount }, earlier);
}

export function withinLimits(draft: Draft): Draft {
  const { length } = draft.lines;
  if (length > MAX_LINES) throw new ToolError(`That makes ${length} lines; the limit for one order is ${MAX_LINES}.`);
  if (new TextEncoder().encode(JSON.stringify(draft)).length <= MAX_DRAFT_BYTES) return draft;
  throw new ToolError(`With its notes, the order is over ${MAX_DRAFT_BYTES} bytes. Shorten them, or split the order.`);
}

export function wantsNothing(answer: unknown): boolean {
  return NOTHING.test(String(answer ?? ""));
}

/** Asks until catering has lines, each with its product and quantity, or until the person wants none. */
export async function settleCatering(flow: Flow, unsettled: Draft): Promise<SettledDraft | undefined> {
  let draft = unsettled;
  while (!isSettled(draft)) {
    const part = await draftQuestions(flow, draft, "catering", 'Write "nothing" to go on without');
    const answers = await flow.ask("order", part.text.join("\n"), part.formWith({}));
    if (answers.catering && wantsNothing(answers.catering)) return undefined;
    draft = await part.read(answers);
    if (draft.lines.length === 0 && !answers.catering) return undefined;
  }
  return draft;
}

/** What is open about a draft, to be asked in one form with other things. */
interface DraftQuestions extends Omit<FormPart<Draft | Promise<Draft>>, "fields"> {
  formWith(others: Fields): z.ZodType<Record<string, unknown>>;
}

/** `argument` names the field that takes an order in words, and `wayOut` says how to order nothing. */
export async function draftQuestions(
  flow: Flow,
  draft: Draft,
  argument: string,
  wayOut: string,
): Promise<DraftQuestions> {
  if (draft.lines.length > 0) {
    const { text, fields, read } = lineQuestions(draft);
    return {
      text,
      formWith: (others) => (text.length > 0 ? formOfLines(fields, argument, others) : z.object(others)),
      read: (answers) => {
        const words = answers[argument];
        return words ? draftOrder(flow, { message: String(words) }, read(answers)) : read(answers);
      },
    };
  }
  const menu = await menuPreview(flow);
  const labels = { title: "Items", description: `Products and quantities, such as "${menu.example}". ${wayOut}` };
  return {
    text: ["What would you like to order?", ...draft.notices, ...departuresOf(draft), ...menu.text],
    formWith: (others) => z.object({ [argument]: z.string().meta(labels), ...others }),
    read: (answers) => draftOrder(flow, { message: String(answers[argument]) }, draft),
  };
}

/** The first products of the menu with their allergens, a category a line, and an example of an order. */
export async function menuPreview(flow: Flow): Promise<{ text: string[]; example: string }> {
  return flow.read("menu", async () => {
    const { products, count, currency } = await workspaceOf(flow).menu.find({ limit: MENU_PREVIEW });
    if (count === 0) throw new ToolError("Nothing on the menu is available now.");
    const entryOf = ({ name, price_cents, allergens }: Product): string => {
      const held = allergens.filter((allergen) => allergen !== "none").join("/");
      return `${name} ${formatMoney(price_cents, currency)}${held && ` (${held})`}`;
    };
    const listed = [...Map.groupBy(products, (product) => product.category)].map(
      ([category, group]) => `${category}: ${group.map(entryOf).join(", ")}`,
    );
    const rest = count > products.length ? [`The menu has ${count - products.length} more products.`] : [];
    return { text: [...listed, ...rest], example: `2 × ${products[0]?.name}` };
  });
}

const changesField = z.string().optional().meta({ title: "Other changes", description: 'Such as "add 2 teas"' });

/**
 * A person is shown the lines' fields as required. A program cannot know their names, so it may leave them out and
 * answer in words, under the name of the tool's argument.
 */
function formOfLines(lines: Fields, argument: string, others: Fields): z.ZodType<Record<string, unknown>> {
  const required = Object.entries({ ...lines, ...others }).flatMap(([name, field]) =>
    field.safeParse(undefined).success ? [] : name,
  );
  const shape: Fields = { ...z.object(lines).partial().shape, ...others, [argument]: changesField };
  return z
    .object(shape)
    .superRefine((answers, context) => {
      const open = answers[argument] ? [] : Object.keys(lines).filter((name) => answers[name] === undefined);
      for (const name of open) context.addIssue({ code: "custom", path: [name], message: "needs an answer" });
    })
    .meta({ required });
}

/** The line that a confirmation must show when the person ordered the same in the last 15 minutes. */
export async function repeatNotice(flow: Flow, draft: SettledDraft): Promise<string[]> {
  const look = async (): Promise<string[]> => workspaceOf(flow).orders.repeatsOf(flow.person.id, orderLinesOf(draft));
  return flow.read("repeat", () => draft.repeats ?? look());
}
