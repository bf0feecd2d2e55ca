import * as z from "zod";
import { ToolError } from "../../../engine/errors.ts";
import type { Flow } from "../../../engine/flow.ts";
import { plainWords } from "../../../time/words.ts";
import { type Draft, looksAlike, type SettledDraft } from "../../food/orders/draft.ts";
import { MAX_LOCATION_LENGTH } from "../../food/tools/delivery.ts";
import { draftOrder, settleCatering, wantsNothing } from "../../food/tools/drafting.ts";
import { roomLabel } from "../meeting.ts";
import { headCountOf } from "../people/colleague.ts";
import { whenHeld } from "../series/occurrences.ts";
import type { Checked } from "../stores/availability-store.ts";
import type { Agreed, Opened } from "../stores/meeting-store.ts";
import type { Plan } from "./gather.ts";

/** Each is an order of its own, with a message to the kitchen. */
const MAX_CATERED_DATES = 100;

/** The remark of an order that is partly for each person. It keeps the head count that those lines were made for. */
const COUNTED = "Counted for a meeting of ";
const isCount = (remark: string): boolean => remark.startsWith(COUNTED);
const countedFor = (draft: Draft, count: number): Draft => ({
  ...draft,
  remarks: [...draft.remarks.filter((remark) => !isCount(remark)), COUNTED + count],
});

const deliveryPlace = z
  .string()
  .max(MAX_LOCATION_LENGTH)
  .meta({ title: "Delivery place", description: 'Or "no catering"' });

/** The catering of one call, from the order that the meeting has, if any, to the one that is agreed. */
export class CateringPlan {
  readonly #flow: Flow;
  readonly #current: Opened | undefined;
  #draft: Draft | undefined;
  #settled: SettledDraft | undefined;
  #deliverTo: string | undefined;
  /** How many took part when the order was last written, or else before this call. */
  #headCount: number;
  #recounted: string | undefined;
  #isEdited = false;
  #isWishRefused = false;

  constructor(flow: Flow, current: Opened | undefined) {
    this.#flow = flow;
    this.#current = current;
    this.#draft = current?.catering?.draft;
    this.#headCount = current ? headCountOf(current.meeting) : 0;
    this.#deliverTo = current?.meeting.room ? undefined : current?.catering?.location;
  }

  /** Reads words as an order or as changes to it, and asks about what is open. */
  async settle(words: string | undefined, headCount: number): Promise<void> {
    await this.#recount(headCount);
    if (words && wantsNothing(words)) this.#drop();
    else if (words && this.#isStarted) [this.#isWishRefused, this.#isEdited] = [true, false];
    else if (words) {
      const count = isForEach(words) ? headCount : undefined;
      const draft = await draftOrder(this.#flow, { message: words, headCount: count }, this.#draft);
      this.#draft = count ? countedFor(draft, count) : draft;
      this.#headCount = headCount;
      this.#isEdited = true;
    }
    this.#settled = this.#draft && (await settleCatering(this.#flow, this.#draft));
    if (this.#draft && !this.#settled) this.#drop();
    this.#draft = this.#settled;
  }

  /** Says what a new head count does to the order. */
  headCountNotes(headCount: number): string[] {
    if (this.#settled && this.#recounted) return [this.#recounted];
    const stands = this.#settled !== undefined || (this.#isStarted && !this.#isEdited);
    if (!stands || headCount === this.#headCount) return [];
    const way = this.#settled ? ' Change them with words such as "catering: add 2 coffees".' : "";
    return [`It goes from ${this.#headCount} to ${headCount} people, but the catering's quantities stay.${way}`];
  }

  /** Takes the draft at the prices of now, which the person must see again. */
  reprice(draft: Draft): void {
    this.#draft = draft;
    this.#isEdited = true;
  }

  /** What is to be ordered for each date, and what the person must know if that cannot follow their wish. */
  async forDates({ slot, series }: Checked, plan: Plan): Promise<{ catering: Agreed["catering"]; notes: string[] }> {
    const before = this.#current?.meeting;
    const starts = whenHeld({ start: slot.start, series });
    const isMoved =
      !before || !new Set(starts).isSubsetOf(new Set(whenHeld(before))) || before.room?.id !== slot.room?.id;
    if (this.#isStarted && !this.#isEdited) {
      const note = "The kitchen has started on the catering, so its items, time and place stay as they were ordered.";
      return { catering: "unchanged", notes: isMoved || this.#isWishRefused ? [note] : [] };
    }
    if (before && !this.#isEdited && !(isMoved && this.#settled)) return { catering: "unchanged", notes: [] };
    if (this.#settled && starts.length > MAX_CATERED_DATES) {
      const limit = `Catering for ${starts.length} dates is over the limit of ${MAX_CATERED_DATES}.`;
      throw new ToolError(`${limit} Make the series shorter, or cater single dates with update_meeting.`);
    }
    if (this.#settled && !slot.room) {
      this.#deliverTo ??=
        plan.usualLocation ??
        (await this.#flow.ask("location", "There is no room. Where should the catering go?", deliveryPlace));
      if (wantsNothing(this.#deliverTo)) this.#drop();
    }
    if (!this.#settled) return { catering: undefined, notes: [] };
    const location = slot.room ? roomLabel(slot.room) : (this.#deliverTo ?? "");
    const note =
      "A date's order keeps what was changed for that date alone, and stays as it is once the kitchen has started.";
    return {
      catering: { draft: this.#settled, location },
      notes: series && before?.series && this.#current?.catering?.stands ? [note] : [],
    };
  }

  /**
   * The lines that are meant for each person are those that come out differently when the order's words are read for
   * another head count. One whose quantity was changed since then stays.
   */
  async #recount(headCount: number): Promise<void> {
    const draft = this.#draft;
    const counted = Number(draft?.remarks.find(isCount)?.slice(COUNTED.length));
    if (!draft || !counted || counted === headCount) return;
    const message = draft.words?.join("\n");
    const before = await draftOrder(this.#flow, { message, headCount: counted });
    const after = await draftOrder(this.#flow, { message, headCount });
    const lines = draft.lines.map((line) => {
      const [was, is] = [before, after].map(({ lines }) =>
        lines.find(({ product, note }) => product?.name === line.product?.name && note === line.note),
      );
      return was?.quantity === line.quantity && is?.quantity ? { ...line, quantity: is.quantity } : line;
    });
    const isChanged = !looksAlike(draft, { ...draft, lines });
    this.#recounted = isChanged ? `What was ordered for each of ${counted} people is now for ${headCount}.` : undefined;
    if (isChanged) this.#headCount = headCount;
    this.#draft = countedFor({ ...draft, lines }, headCount);
    this.#isEdited = true;
  }

  /** An order that the kitchen has started on can only be cancelled. */
  get #isStarted(): boolean {
    const { stands = false, draft } = this.#current?.catering ?? {};
    return stands && !draft;
  }

  #drop(): void {
    this.#draft = this.#settled = this.#deliverTo = undefined;
    this.#isEdited = true;
  }
}

/** "Coffee for everyone" is for those at the meeting, unless the words count the people or the whole amount. */
function isForEach(catering: string): boolean {
  const words = plainWords(catering);
  const isShared = /\b(?:for every(?:one|body)|per (?:person|head)|each(?! of))\b/.test(words);
  const isCounted = /\b(?:people|persons|guests|pax|of us|we are|were|for \d)|\d.* for every/.test(words);
  return isShared && !isCounted;
}
