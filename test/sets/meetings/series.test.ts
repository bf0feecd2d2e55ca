import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { digest } from "../../../src/sets/meetings/calendars/digest.ts";
import { writeInvitation } from "../../../src/sets/meetings/calendars/invitation.ts";
import { startsOf as datesOf, firstFitting, ruleFrom } from "../../../src/sets/meetings/series/dates.ts";
import { accept, connect, decline, setClock, yes } from "../../support/service.ts";
import { change, local, NOW, optionsOf, pick, planner, put, team, ZONE } from "./office.ts";
import { busyOn, held, listed, short, withSeries } from "./series.ts";

describe("a series", () => {
  test.each([
    ["tomorrow 10am", "daily, 2 times", ["03-11T10:00", "03-12T10:00"]],
    ["tomorrow 10am", "every weekday until 16 March", ["03-11T10:00", "03-12T10:00", "03-15T10:00", "03-16T10:00"]],
    ["tomorrow 10am", "every other week for 6 weeks", ["03-11T10:00", "03-25T10:00", "04-08T10:00"]],
    ["tomorrow 10am", "FREQ=MONTHLY;BYDAY=2TH;COUNT=3", ["03-11T10:00", "04-08T10:00", "05-13T10:00"]],
    ["2027-03-15T10:00", "monthly until 30 April", ["03-15T10:00", "04-15T10:00"]],
    ["10:00", "every Tuesday, 2 times", ["03-16T10:00", "03-23T10:00"]],
    ["Thursdays at 11", "3 times", ["03-11T11:00", "03-18T11:00", "03-25T11:00"]],
    ["every Monday 10:00 until 31 March", undefined, ["03-15T10:00", "03-22T10:00", "03-29T10:00"]],
    ["every Monday 10-11 until 23 March", undefined, ["03-15T10:00", "03-22T10:00"]],
  ])("at %s, %s needs one yes and keeps to the organiser's clock", async (preferred_time, repeat, starts) => {
    const client = await planner();
    const { data } = await client.schedule({ preferred_time, repeat, duration: null });
    expect([short(data.meeting.dates), await held(client)]).toEqual([starts, starts]);
  });

  test("without an end is asked about, and may be just once", async () => {
    const client = await planner();
    const { forms, data } = await client.schedule({ preferred_time: "weekdays at 9:30" }, [pick(-1, "repeat"), yes]);
    expect(forms[0].message).toBe("It repeats every week on Mon, Tue, Wed, Thu, Fri. For how long?");
    expect([data.meeting.repeat, await held(client)]).toEqual([undefined, ["03-11T09:30"]]);
    const ended = await client.schedule({ preferred_time: "Thursdays at 11" }, [accept({ repeat: "1 April" }), yes]);
    expect(ended.data.meeting.dates).toHaveLength(4);
  });

  test.each([
    ["now and then", "cannot be read in full"],
    ["FREQ=DAILY;COUNT=900", "limit of 400 dates"],
  ])("that cannot be is asked about: %s", async (repeat, cause) => {
    const replies = [accept({ repeat: "daily, 2 times" }), yes];
    const { forms } = await (await planner()).schedule({ preferred_time: "tomorrow 10am", repeat }, replies);
    expect(forms[0].message).toContain(cause);
  });

  test("in a window begins on one of its own days, and takes changes under its confirmation", async () => {
    const args = { preferred_time: "next week", repeat: "every Tuesday, 6 times" };
    const replies = [pick(), change("Wednesday 17 March at 2"), change("2 times"), yes];
    const { forms, data } = await (await planner()).schedule(args, replies);
    expect(optionsOf(forms[0]).filter((label) => !label.startsWith("Tue 16 Mar"))).toEqual([]);
    expect(short(data.meeting.dates)).toEqual(["03-17T14:00", "03-24T14:00"]);
  });

  test("names the dates that clash and leaves them out, and asks again about a new one", async () => {
    const client = await planner();
    await busyOn("0311");
    await client.call("book_room", { room: "Tulip", start: "25 March 10:00" }, [yes]);
    const more = async () => (await busyOn("0311", "0318")) && yes;
    const args = { preferred_time: "tomorrow 10am", repeat: "weekly, 5 times", location: "Tulip" };
    const { forms } = await client.schedule(args, [more, yes]);
    expect(forms[0].message.split("\n").slice(0, 3)).toEqual([
      'Schedule "Retro" for Thu 18 Mar 2027, 10:00–10:30 CET, every week on Thu until Thu 8 Apr 2027 (3 times)?',
      "Room: Tulip, Amsterdam (8 seats).",
      "Left out, because they clash: Thu 11 Mar 2027 (busy: Ana Costa), Thu 25 Mar 2027 (the room is taken).",
    ]);
    expect(await held(client)).toEqual(["04-01T10:00", "04-08T10:00"]);
  });

  test("holds its people and its room on every date", async () => {
    const client = await withSeries();
    const { forms } = await client.schedule({ preferred_time: "1 April 10:15", location: "Attic" }, [decline]);
    expect(forms[0].message).toContain("Busy then: you, Ana Costa. The room is taken.");
  });

  test("of room bookings is paged and searched among other meetings", async () => {
    const client = await planner();
    await client.call("book_room", { room: "Snug", start: "tomorrow 8am", repeat: "daily, 30 times" }, [yes]);
    await client.schedule({ preferred_time: "Friday 10am" });
    const first = (await client.call("list_meetings")).data;
    const second = (await client.call("list_meetings", { cursor: first.next_cursor })).data;
    expect([first.meetings.length, first.bookings.length, second.bookings.length]).toEqual([1, 24, 6]);
    expect((await client.call("list_meetings", { search: "snug", date: "next week" })).data.bookings).toHaveLength(7);
  });
});

describe("one date", () => {
  test("moves or is cancelled alone, and stays so when the series moves", async () => {
    const client = await withSeries();
    const [, second] = await listed(client);
    const { content, forms } = await client.update({ meeting_id: second.id, preferred_time: "15 minutes later" });
    expect(forms[0].message).toContain("This is for that one date.");
    expect(content[1].resource.text).toContain("RECURRENCE-ID;TZID=Europe/Amsterdam:20270318T100000");
    await client.cancel({ occurrence: "25 March" });
    await client.update({ occurrence: "1 April", title: "Last one" });
    expect(await held(client)).toEqual(["03-11T10:00", "03-18T10:15", "04-01T10:00"]);

    await client.update({ preferred_time: "Friday 2pm", title: "Review", participants: ["add Ben"] });
    expect(await held(client)).toEqual(["03-12T14:00", "03-18T10:15", "04-02T14:00"]);
    expect((await listed(client)).map(({ title, participants }) => `${title} ${participants.length}`)).toEqual([
      "Review 2",
      "Review 2",
      "Last one 2",
    ]);
    await client.cancel({});
    expect(await held(client)).toEqual([]);
  });

  test("still counts among the series' dates when it is changed, and no more when it is cancelled", async () => {
    const client = await withSeries();
    await client.update({ occurrence: "11 March", title: "Kick-off" });
    await client.update({ occurrence: "1 April", preferred_time: "2 April 11:00" });
    const series =
      "Thu 11 Mar 2027, 10:00–10:30 CET, every week on Thu until Fri 2 Apr 2027 (4 times, 1 of them moved)";
    const { forms, data, text } = await client.update({ description: "Bring notes" });
    expect([forms[0].message, text]).toEqual(Array(2).fill(expect.stringContaining(`It stays on ${series}`)));
    expect(short(data.meeting.dates)).toEqual(["03-11T10:00", "03-18T10:00", "03-25T10:00", "04-02T11:00"]);
    expect((await client.update({ description: "Bring notes" }, [])).text).toContain("Nothing was changed");
    await client.cancel({ occurrence: "2 April" });
    expect((await client.cancel({})).forms[0].message).toContain("until Thu 25 Mar 2027 (3 times)?");
  });

  test("is named by its place or by its week, and then needs no list", async () => {
    const { call } = await withSeries();
    for (const [occurrence, day] of [
      ["first", "11 Mar"],
      ["the second one", "18 Mar"],
      ["last", "1 Apr"],
      ["the 25th", "25 Mar"],
      ["next week", "18 Mar"],
      ["01/04", "1 Apr"],
    ]) {
      const { forms } = await call("cancel_meeting", { occurrence }, [decline]);
      expect(forms[0].message, occurrence).toContain(`Thu ${day} 2027, 10:00`);
      expect(forms[0].message).toContain("that one date");
    }
    expect((await call("cancel_meeting", { occurrence: "March" })).text).toContain("names more than one of the dates");
  });

  test("is chosen from a list, or named with a hint if the series has none then", async () => {
    const client = await withSeries();
    expect((await client.cancel({ occurrence: "Friday" }, [])).text).toContain(
      "Its next dates: Thu 11 Mar 2027, Thu 18",
    );
    const { forms } = await client.call("cancel_meeting", {}, [pick(0, "meeting_id"), yes]);
    expect(optionsOf(forms[0], "meeting_id").map((label) => label.slice(0, 16))).toEqual([
      "Only the next da",
      "The whole series",
    ]);
    expect(await held(client)).toHaveLength(3);
  });
});

describe("the catering of a series", () => {
  /** "03-11 10:00 Attic 2 Coffee" for each order that stands, after checking that each belongs to a date. */
  async function kitchen({ call }) {
    const orders = (await call("list_orders")).data.orders.filter(({ status }) => status !== "cancelled");
    const all = await listed({ call }, { date: "1 March 2027 to 30 April 2027" });
    expect(all.map(({ order_id }) => order_id)).toEqual(expect.arrayContaining(orders.map(({ id }) => id)));
    const lineOf = ({ delivery_date, delivery_time, location, lines }) =>
      [delivery_date.slice(5), delivery_time, location.split(",")[0]]
        .concat(lines.map(({ quantity, product }) => `${quantity} ${product}`))
        .join(" ");
    return orders.map(lineOf).sort();
  }
  const catered = (args?) => withSeries({ catering: "2 coffees", repeat: "weekly, 3 times", ...args });

  test("is one order for each date that is held, and says what all cost", async () => {
    const client = await planner();
    await busyOn("0318");
    const args = { preferred_time: "tomorrow 10am", repeat: "weekly, 4 times", catering: "2 coffees" };
    const { forms, data } = await client.schedule(args);
    expect(forms[0].message.split("\n")[1]).toContain("Catering: €3.00 a date, €9.00 in all.");
    expect(data.meeting.order_ids).toEqual((await listed(client)).map(({ order_id }) => order_id));
    expect(await kitchen(client)).toEqual(["03-11", "03-25", "04-01"].map((day) => `${day} 10:00 Attic 2 Coffee`));
  });

  test("moves and is cancelled with one date, and with all", async () => {
    const client = await catered({ repeat: "weekly, 4 times" });
    await client.update({ occurrence: "11 March", title: "Kick-off" });
    await client.update({ occurrence: "18 March", preferred_time: "17 March 15:00" });
    await client.cancel({ occurrence: "25 March" });
    await client.update({ preferred_time: "Friday 2pm", location: "Tulip" });
    expect(await kitchen(client)).toEqual([
      "03-12 14:00 Tulip 2 Coffee",
      "03-17 15:00 Tulip 2 Coffee",
      "04-02 14:00 Tulip 2 Coffee",
    ]);
    expect((await client.call("list_orders")).data.orders).toHaveLength(4);
    expect((await client.cancel({})).forms[0].message).toContain("The catering of its dates is cancelled too");
    expect(await kitchen(client)).toEqual([]);
  });

  test("grows and shrinks with it, also from and to a single meeting", async () => {
    const client = await catered({ repeat: undefined });
    const days = async (changes) =>
      (await client.update(changes)) && (await kitchen(client)).map((line) => line.slice(0, 5));
    expect(await days({ repeat: "weekly, 3 times" })).toEqual(["03-11", "03-18", "03-25"]);
    expect(await days({ repeat: "2 times" })).toEqual(["03-11", "03-18"]);
    expect(await days({ repeat: "every other week, 2 times" })).toEqual(["03-11", "03-25"]);
    expect(await days({ repeat: "just once" })).toEqual(["03-11"]);
    const { orders } = (await client.call("list_orders")).data;
    expect(orders.find(({ id }) => id === client.meeting.order_id)).not.toHaveProperty("revision");
  });

  test("is added to and dropped from every date, moved ones too", async () => {
    const client = await catered({ catering: undefined, repeat: "weekly, 2 times" });
    await client.update({ occurrence: "18 March", preferred_time: "11:00", location: "Tulip" });
    await client.update({ catering: "a tea" });
    expect(await kitchen(client)).toEqual(["03-11 10:00 Attic 1 Tea", "03-18 11:00 Tulip 1 Tea"]);
    await client.update({ catering: "none" });
    expect(await kitchen(client)).toEqual([]);
  });

  test("keeps what was changed, cancelled or begun for one date", async () => {
    const client = await catered({ repeat: "weekly, 5 times" });
    const [begun, changed, cancelled] = client.meeting.order_ids;
    await client.call("update_order", { order_id: changed, changes: "add a soup" }, [yes]);
    await client.call("cancel_order", { order_id: cancelled }, [yes]);
    const yesOnceBegun = async () => (await team().orders.move(begun, "preparing", local)) && yes;
    const { forms } = await client.update({ preferred_time: "11:00", catering: "add a tea" }, [yesOnceBegun, yes]);
    expect(forms[1].message).toContain("changed while you were deciding");
    expect(await kitchen(client)).toEqual([
      "03-11 10:00 Attic 2 Coffee",
      "03-18 11:00 Attic 2 Coffee 1 Soup",
      "04-01 11:00 Attic 2 Coffee 1 Tea",
      "04-08 11:00 Attic 2 Coffee 1 Tea",
    ]);
  });

  test("of new dates is at today's prices, and nothing is stored until those are agreed", async () => {
    const client = await catered();
    const before = await kitchen(client);
    await put("menu", "name,price\nCoffee,2.00");
    const { forms } = await client.update({ preferred_time: "11:00", repeat: "4 times" }, [yes, decline]);
    expect(forms[1].message).toContain("Coffee now costs €2.00");
    expect([await kitchen(client), await held(client)]).toEqual([before, short(client.meeting.dates)]);
  });

  test("stays with the dates that are past", async () => {
    const { meeting } = await catered();
    setClock("2027-03-12T12:00Z");
    const later = await connect();
    await later.call("cancel_meeting", { meeting_id: meeting.id }, [yes]);
    expect(await kitchen(later)).toEqual(["03-11 10:00 Attic 2 Coffee"]);
  });

  test("has a limit", async () => {
    const args = { preferred_time: "tomorrow 10am", repeat: "daily, 101 times", catering: "a tea" };
    expect((await (await planner()).schedule(args, [])).text).toContain("limit of 100");
  });
});

test("a change to a running series leaves its past dates as they were", async () => {
  const client = await withSeries();
  setClock("2027-03-20T12:00Z");
  const later = await connect();
  const args = { meeting_id: client.meeting.id };
  const all = { date: "1 March 2027 to 30 April 2027" };
  const { data } = await later.call("update_meeting", { ...args, preferred_time: "11:00" }, [yes]);
  expect([data.meeting.id, await held(later, all)]).toEqual([
    args.meeting_id,
    ["03-11T10:00", "03-18T10:00", "03-25T11:00", "04-01T11:00"],
  ]);
  await later.call("update_meeting", { ...args, repeat: "until 10 April" }, [yes]);
  expect((await held(later, all)).at(-1)).toBe("04-08T11:00");
  setClock("2027-03-26T12:00Z");
  await (await connect()).call("cancel_meeting", args, [yes]);
  expect(await held(await connect(), all)).toEqual(["03-11T10:00", "03-18T10:00", "03-25T11:00"]);
});

test("a meeting becomes a series, and a series one meeting", async () => {
  const client = await withSeries({ repeat: undefined });
  await client.update({ repeat: "every other week, 2 times" });
  expect(await held(client)).toEqual(["03-11T10:00", "03-25T10:00"]);
  await client.update({ repeat: "just once" });
  expect(await listed(client)).toMatchObject([{ id: client.meeting.id, starts_at: "2027-03-11T10:00:00+01:00" }]);
});

test("somebody who is added to a series is left off a moved date on which they are busy", async () => {
  const client = await withSeries({ participants: ["Ben"] });
  const meeting_id = (await listed(client))[0].series_id;
  const update = (args, replies = [yes]) => client.call("update_meeting", { meeting_id, ...args }, replies);
  await update({ occurrence: "18 March", preferred_time: "19 March 10:00" });
  await update({ occurrence: "25 March", preferred_time: "26 March 10:00" });
  const yesOnceBusy = async () => {
    await busyOn("0319");
    return yes;
  };
  const { forms } = await update({ participants: ["add Ana"] }, [yesOnceBusy, yes]);
  expect(forms[1].message).toContain("Busy on Fri 19 Mar 2027, and not added to that date: Ana Costa.");
  expect((await listed(client)).map(({ participants }) => participants.length)).toEqual([2, 1, 2, 2]);
});

test("the rule in an invitation gives the very dates that are held", () => {
  const weekday = fc.integer({ min: 1, max: 7 });
  const days = fc.oneof(
    fc.record({ frequency: fc.constantFrom("daily", "weekly", "monthly") }),
    fc.record({ frequency: fc.constant("weekly"), weekdays: fc.uniqueArray(weekday, { minLength: 1 }) }),
    fc.record({ frequency: fc.constant("monthly"), weekdays: fc.tuple(weekday), nth: fc.constantFrom(1, 2, 3, 4, -1) }),
  );
  const zones = fc.constantFrom(ZONE, "America/New_York", "Australia/Sydney", "Asia/Tokyo", "+05:30", "UTC");
  const agrees = fc.property(
    days,
    fc.integer({ min: 1, max: 2 }),
    fc.nat(60),
    zones,
    (pattern, interval, offset, zone) => {
      const first = firstFitting({ ...pattern, interval }, Temporal.PlainDate.from("2027-03-11").add({ days: offset }));
      const repeat = ruleFrom({ ...pattern, interval, count: 6 }, first);
      const start = first.toZonedDateTime({ timeZone: zone, plainTime: "04:30" }).epochMilliseconds;
      const starts = datesOf(repeat, start, zone);
      const series = { repeat, starts, omitted: [starts[2]] };
      const meeting = { id: "m", title: "T", start, end: start + 60_000, zone, series, sequence: 0, createdAt: 0 };
      const text = writeInvitation({ ...meeting, kind: "meeting", organiser: {}, participants: [] });
      // Under a name that nobody knows, the zone is read from the file's own definition.
      const { busy } = digest(text.replaceAll(/(?<=TZID[:=]"?)[\w/]+/g, "Ours"), { email: "" }, Date.parse(NOW));
      expect(busy.map((span) => span.start)).toEqual(starts.toSpliced(2, 1));
    },
  );
  fc.assert(agrees, { seed: 1, numRuns: 80 });
});

test("a new frequency keeps the end and what was cancelled, and says which changed dates go", async () => {
  const client = await withSeries({ repeat: "weekly until 22 April", catering: "a tea" });
  await client.update({ occurrence: "11 March", preferred_time: "9:00" });
  await client.update({ occurrence: "18 March", preferred_time: "Wednesday" });
  await client.update({ occurrence: "15 April", title: "Demo" });
  await client.cancel({ occurrence: "1 April" });
  const { message } = (await client.update({ repeat: "every other week" })).forms[0];
  expect(message).toContain("These are cancelled: Wed 17 Mar 2027, Thu 15 Apr 2027.");
  expect(message).toContain("these keep their own time: Thu 11 Mar 2027.");
  expect(await held(client)).toEqual(["03-11T09:00", "03-25T10:00", "04-08T10:00", "04-22T10:00"]);

  const days = async (changes) => (await client.update(changes)).data.meeting.dates.map((date) => date.slice(5, 10));
  expect(await days({ repeat: "weekly" })).toEqual(["03-11", "03-18", "03-25", "04-08", "04-15", "04-22"]);
  expect((await listed(client)).filter(({ order_id }) => order_id)).toHaveLength(6);
  expect(await days({ preferred_time: "Fridays at 2" })).toEqual([
    "03-11",
    "03-19",
    "03-26",
    "04-09",
    "04-16",
    "04-23",
  ]);
  expect(await days({ repeat: "monthly" })).toEqual(["03-11", "04-12"]);
});

test("words for a date are matched against the series' own dates, however far off", async () => {
  const client = await withSeries({ preferred_time: "4 November 10am" });
  await client.update({ occurrence: "11 November", preferred_time: "Wednesday" });
  const said = async (occurrence) => (await client.cancel({ occurrence }, [decline])).forms[0].message;
  const refusal = async (occurrence) => (await client.cancel({ occurrence }, [])).text;
  for (const words of ["the 25th", "Thursday the 25th", "on the 25th at 10"])
    expect(await said(words)).toContain('Cancel "Retro" on Thu 25 Nov');
  expect(await said("Wednesday")).toContain('Cancel "Retro" on Wed 10 Nov');
  expect(await refusal("tomorrow")).toContain("names none");
  expect(await refusal("November")).toContain('or "from <a day> on"');
});

test.each([
  ["Fridays at 3", ["03-12T15:00", "03-26T15:00"]],
  ["every Friday at 3", ["03-12T15:00", "03-19T15:00"]],
])("a series of every other week that moves to %s", async (preferred_time, starts) => {
  const client = await withSeries({ repeat: "every other week, 2 times" });
  await client.update({ preferred_time });
  expect(await held(client)).toEqual(starts);
});
