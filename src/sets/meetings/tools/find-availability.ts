import * as z from "zod";
import { defineTool } from "../../../engine/tool.ts";
import { someOf } from "../../../text/some-of.ts";
import { formatDuration, formatWindow } from "../../../time/index.ts";
import { workspaceOf } from "../../../toolset/workspace.ts";
import type { Offers, Slot } from "../agendas/availability.ts";
import { participants, seats, words, writtenTime } from "./arguments.ts";
import { gather } from "./gather.ts";
import { timesOf } from "./results.ts";
import { windowAround } from "./time-gaps.ts";
import { describeObstacles, slotLabel, unknownAvailability } from "./wording.ts";

const SLOTS = 10;

export const findAvailability = defineTool({
  name: "find_availability",
  title: "Find free times",
  description:
    "Lists free times of people or a room, or says who is busy. Books nothing. Not needed before schedule_meeting.",
  // It remembers the person's time zone if it has to ask for it.
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  input: z.object({
    participants,
    location: words,
    people: seats,
    window: words.describe('ISO 8601, or "next week, mornings"'),
    duration: words,
    time_zone: words,
  }),
  output: z.object({
    slots: z.array(z.object({ starts_at: z.string(), ends_at: z.string(), room: z.string().optional() })),
    time_zone: z.string(),
    unknown_availability: z.array(z.string()),
    free: z.array(z.string()),
    busy: z.array(z.string()).optional(),
    not_working: z.array(z.string()).optional(),
  }),
  async run({ participants: names = [], people, window, time_zone, ...rest }, flow) {
    const wishes = {
      ...rest,
      names,
      participants: [],
      seats: people,
      zone: time_zone,
      when: writtenTime(window, flow),
    };
    const { need, when, zone } = await gather(flow, wishes, { kind: "search", timeField: "window" });
    const days = "start" in when ? windowAround(when) : when;
    const look = async (): Promise<Offers> => workspaceOf(flow).availability.offer(flow.person, need, days, SLOTS);
    const { slots, alternatives, unknown, obstacles } = await flow.read("offers", look);

    const whom = [...(need.attending ? ["the person"] : []), ...need.participants.map(({ name }) => name)];
    const subject = [someOf(whom), need.place && "a room"].filter(Boolean).join(" and ");
    const list = (some: Slot[]): string[] => some.map((slot) => `- ${slotLabel(slot, zone)}`);
    const asPerson = (names: string[]): string[] => names.map((name) => (name === "you" ? "the person" : name));
    const held =
      need.attending && obstacles ? { busy: asPerson(obstacles.busy), off: asPerson(obstacles.off) } : undefined;
    const unfree = [...(held ? [...held.busy, ...held.off] : []), ...asPerson(unknown.map(({ name }) => name))];
    const free = whom.filter((name) => !unfree.includes(name));
    const lines = [
      `Sought: ${formatDuration(need.minutes)} for ${subject}, ${formatWindow(days)} (${days.zone}).`,
      slots.length > 0 ? "A selection of the free times:" : "Nothing is free then within working hours.",
      ...describeObstacles(held),
      ...(held && free.length > 0 ? [`Free then: ${someOf(free, 10)}.`] : []),
      ...(days.repeat ? ["Each time was checked for its own date alone. schedule_meeting checks a whole series."] : []),
      ...list(slots),
      ...(alternatives.length > 0 ? ["Otherwise:", ...list(alternatives)] : []),
    ];
    return {
      slots: slots.map((slot) => ({ ...timesOf(slot, zone), room: slot.room?.name })),
      time_zone: zone,
      unknown_availability: unknown.map(({ email, name }) => email ?? name),
      free,
      busy: held?.busy,
      not_working: held?.off,
      text: [...lines, ...unknownAvailability(unknown)].join("\n"),
    };
  },
  present: ({ text }) => text,
});
