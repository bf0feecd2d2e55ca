import type { Flow } from "../../../engine/flow.ts";
import { someOf } from "../../../text/some-of.ts";
import { formatDuration, formatTime, formatWindow, todayOf } from "../../../time/index.ts";
import { workspaceOf } from "../../../toolset/workspace.ts";
import { isBookable, type Offers, type Slot } from "../agendas/availability.ts";
import { NO_ROOM } from "../rooms/choose.ts";
import type { Checked } from "../stores/availability-store.ts";
import { askAbout, type Plan } from "./gather.ts";
import { type TimeChoice, timeGap } from "./time-gaps.ts";
import { keepLength, type Purpose, type Wishes } from "./wishes.ts";
import { describeObstacles, describeTwin, outsideHours, slotLabel, unknownAvailability } from "./wording.ts";

const CHOICES = 6;

/**
 * Returns a start that can go to its confirmation, with the verdict on it. Otherwise it puts free times to the person,
 * writes their answer into the wishes and returns nothing. `notices` open the question.
 */
export async function chooseSlot(
  flow: Flow,
  wishes: Wishes,
  purpose: Purpose,
  { need, when, zone, now }: Plan,
  notices: string[],
): Promise<{ start: number; verdict: Checked } | undefined> {
  const choiceOf = (slot: Slot): TimeChoice => ({
    option: { start: slot.start, zone: "start" in when && when.start === slot.start ? when.zone : zone },
    label: slotLabel(slot, zone),
  });
  // Where a meeting is now is no place to move it to.
  const isNew = ({ start }: Slot): boolean => start !== wishes.replaces?.start;
  const ask = async (lines: string[], choices: TimeChoice[], day?: string): Promise<undefined> => {
    keepLength(wishes, need.minutes);
    if (wishes.repeat) wishes.repeat.followsStart = true;
    const gap = timeGap(wishes, purpose, { now, zone, day }, { choices, picked: true });
    await askAbout(flow, "time", [...notices, ...lines], [gap]);
  };

  if (!("start" in when)) {
    const look = async (): Promise<Offers> => workspaceOf(flow).availability.offer(flow.person, need, when, CHOICES);
    const { slots, alternatives, unknown, obstacles } = await flow.read("offers", look);
    const free = need.attending ? "everybody" : "a room";
    const lacking = `No ${formatDuration(need.minutes)} in working hours is free for ${free} on ${formatWindow(when)}.`;
    const which = wishes.repeat ? "When should the series begin?" : "Which time suits you?";
    const question = slots.length > 0 ? which : alternatives.length > 0 ? "Would one of these do?" : "When else?";
    const causes = slots.length > 0 ? [] : [lacking, ...(need.attending ? describeObstacles(obstacles) : [])];
    const lines = [...causes, question, ...unknownAvailability(unknown)];
    return ask(
      lines,
      [...slots, ...alternatives].filter(isNew).map(choiceOf),
      when.from === when.to ? when.from : undefined,
    );
  }

  const look = async (): Promise<Checked> =>
    workspaceOf(flow).availability.check(flow.person, need, when.start, CHOICES - 1);
  const verdict = await flow.read("verdict", look);
  const { slot, others, busy } = verdict;
  const picked = wishes.when && "picked" in wishes.when && wishes.when.picked;
  // A room keeps no hours.
  const awkward = need.attending && !picked && slot.outside.length > 0;
  if (isBookable(verdict) && !awkward) return { start: when.start, verdict };

  const time = formatTime(slot, zone);
  const day = todayOf({ now: slot.start, zone }).toString();
  const choices = others.filter((other) => isNew(other) && other.start !== slot.start).map(choiceOf);
  const keep = (label: string, change?: () => void): TimeChoice => ({ option: when, label, change });
  if (isBookable(verdict)) {
    return ask([`Keep ${time}, or take another time?`, ...outsideHours(slot)], [keep(`Keep ${time}`), ...choices], day);
  }
  const obstacles = verdict.past
    ? ["That time has passed."]
    : [
        ...describeObstacles({ busy, off: [] }),
        ...(verdict.lacksRoom ? [need.place?.room ? "The room is taken." : "No room that fits is free."] : []),
      ];
  const free = wishes.participants.filter(({ name }) => !busy.includes(name));
  if (!verdict.past && need.attending && wishes.participants.length - free.length === busy.length) {
    const without = [someOf(busy, 3), verdict.lacksRoom && "a room"].filter(Boolean).join(" and ");
    const change = (): void => {
      wishes.participants = free;
      if (verdict.lacksRoom) Object.assign(wishes, { location: NO_ROOM, room: undefined });
    };
    choices.push(keep(`Keep the time, without ${without}`, change));
  }
  const question = choices.length > 0 ? "Would one of these do?" : "When else?";
  return ask([`${time} is not available.`, obstacles.join(" "), ...describeTwin(verdict.twin), question], choices, day);
}
