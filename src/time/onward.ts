import { certain, type Day } from "./day.ts";
import { readDays, withoutFillers } from "./days.ts";
import { type Here, todayOf } from "./here.ts";
import { takeRepeat } from "./repeat.ts";
import { plainWords, WEEKDAY } from "./words.ts";

/** "Every week from April" has a beginning, but "a week from Friday" is a day and "stop after Friday" an end. */
const opening =
  /(?<!(?<!\b(?:every|each) (?:\w+ )?)\b(?:day|week|fortnight|month)s? )\b(?:(?<!\b(?:stop|end)\w* )(after)|(?:starting|beginning)(?: from)?|from|as of) /;

/**
 * Takes the words that say from which day on something holds out of a phrase. "From Monday to Friday" has none.
 *
 * @example
 * takeOnward("at 11 from 1 April on", here); // { from: 2027-04-01, rest: "at 11" }
 */
export function takeOnward(text: string, here: Here): { from: Day; rest: string } | undefined {
  const words = plainWords(text);
  const found = opening.exec(words);
  if (!found) return undefined;
  const tail = words.slice(found.index + found[0].length).split(" ");
  for (let length = tail.length; length > 0; length--) {
    const phrase = withoutFillers([found[1] ?? "from", ...tail.slice(0, length)].join(" "));
    const days = certain(readDays(phrase, { today: todayOf(here), ahead: true }));
    if (!days?.open) continue;
    const rest = [words.slice(0, found.index).trim(), ...tail.slice(length)].join(" ").trim();
    return tail[length] === "to" ? undefined : { from: days.from, rest };
  }
  return undefined;
}

const CLOCK = "\\d\\d?(?:[:.h]\\d\\d|h)? ?(?:[ap]m)?";
const undated = new RegExp(
  `^(?:(?:on )?${WEEKDAY}s?)? ?(?:(?:at )?${CLOCK}(?: ?- ?${CLOCK})?|mornings?|afternoons?)?(?: (?:until|till|for) .*)?$`,
);

/** Whether a time has only a weekday, a rule or a time of day, so that it takes its date from elsewhere. */
export function namesNoDate(text: string): boolean {
  const { repeat, rest } = takeRepeat(plainWords(text));
  return undated.test(repeat ? ` ${rest}`.trimEnd() : rest);
}
