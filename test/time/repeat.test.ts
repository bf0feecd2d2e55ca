import { expect, test } from "vitest";
import { formatRepeat, readRepeat } from "../../src/time/index.ts";
import { check, here } from "./phrases.ts";

const read = (text) => readRepeat(text, { ...here, day: "2027-03-15" });
const series = (text) => (read(text).repeat ? formatRepeat(read(text).repeat) : read(text).kind);

test("a series is read in words", () =>
  check(
    series,
    `daily => every day
    Weekly. => every week
    every 3 days => every 3 days
    weekly x4 => every week, 4 times
    weekly, ending on 12 April => every week until Mon 12 Apr 2027
    weekly, stop after April => every week until Fri 30 Apr 2027
    monthly for half a year => every month until Tue 31 Aug 2027
    fortnightly => every 2 weeks
    every other week until 30 April => every 2 weeks until Fri 30 Apr 2027
    every weekday, ten times => every week on Mon, Tue, Wed, Thu, Fri, 10 times
    daily except weekends => every week on Mon, Tue, Wed, Thu, Fri
    Mondays and Wednesdays for 6 weeks => every week on Mon, Wed until Sun 25 Apr 2027
    weekly until the end of June => every week until Wed 30 Jun 2027
    monthly on the last Friday => every month on the last Fri
    the 15th of each month for 3 months => every month on day 15 until Mon 31 May 2027`,
  ));

test("a series is read as an RRULE", () =>
  check(
    series,
    `FREQ=DAILY;COUNT=5 => every day, 5 times
    RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,WE;WKST=MO => every 2 weeks on Mon, Wed
    FREQ=WEEKLY;UNTIL=20270430 => every week until Fri 30 Apr 2027
    FREQ=WEEKLY;UNTIL=20270430T235959Z => every week until Fri 30 Apr 2027
    FREQ=WEEKLY;UNTIL=20270430T215959Z => every week until Fri 30 Apr 2027
    FREQ=MONTHLY;BYDAY=-1FR => every month on the last Fri
    FREQ=MONTHLY;BYDAY=TU;BYSETPOS=2 => every month on the second Tue
    FREQ=MONTHLY;BYMONTHDAY=15 => every month on day 15`,
  ));

test("what a series cannot honour is refused", () => {
  const refused = [
    ...["yearly", "every 0 days", "every 2nd Tuesday", "weekly at 10", "weekly until Easter", "monthly on Mondays"],
    ...[
      "FREQ=YEARLY",
      "FREQ=WEEKLY;COUNT=0",
      "FREQ=WEEKLY;BYDAY=XX",
      "FREQ=MONTHLY;BYMONTHDAY=1,15",
      "FREQ=DAILY;UNTIL=soon",
    ],
  ];
  expect(refused.filter((text) => read(text).kind !== "unreadable")).toEqual([]);
  expect(read("FREQ=DAILY;BYHOUR=9,15").message).toContain('"BYHOUR" is not supported');
});
