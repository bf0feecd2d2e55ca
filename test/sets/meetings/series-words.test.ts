import { expect, test } from "vitest";
import { decline, yes } from "../../support/service.ts";
import { change, planner } from "./office.ts";
import { held, listed, short, withSeries } from "./series.ts";

// The series is on Thursdays at 10, from 11 March to 1 April.

test.each([
  ["2 more times", 6],
  ["one more time", 5],
  ["another two weeks", 6],
  ["extend it by a month", 8],
])("%s counts from the end of a series", async (repeat, count) => {
  const client = await withSeries();
  const { forms } = await client.update({ title: "Other" }, [change(repeat), decline]);
  expect(forms[1].message).toContain(`(${count} times)`);
  expect((await client.update({ repeat })).data.meeting.dates).toHaveLength(count);
});

test("2 more times than a single meeting are three", async () => {
  const client = await withSeries({ repeat: undefined });
  expect((await client.update({ repeat: "weekly, 2 more times" })).data.meeting.dates).toHaveLength(3);
});

test.each([
  [{ occurrence: "from 25 March on", preferred_time: "11:00" }, ["03-25T11:00", "04-01T11:00"]],
  [{ preferred_time: "at 11 after 18 March" }, ["03-25T11:00", "04-01T11:00"]],
  [{ preferred_time: "Fridays at 11 starting 19 March" }, ["03-19T11:00", "03-26T11:00"]],
  [{ repeat: "daily from 25 March on, 2 times" }, ["03-25T10:00", "03-26T10:00"]],
])("a change from a day on leaves the earlier dates, with an invitation of their own: %j", async (args, later) => {
  const client = await withSeries({ catering: "a tea" });
  const { forms, text, content } = await client.update(args);
  expect(forms[0].message).toContain('Change the series "Retro" from Thu 25 Mar 2027 on?');
  expect(await held(client)).toEqual(["03-11T10:00", "03-18T10:00", ...later]);
  const dates = await listed(client);
  expect(new Set(dates.map(({ order_id }) => order_id ?? dates[0].order_id)).size).toBe(4);
  expect([text, content[2].resource.uri]).toEqual(Array(2).fill(expect.stringContaining(dates[0].series_id)));
});

const DROPPED = `These are cancelled: Thu 25 Mar 2027, Thu 1 Apr 2027.
Their catering is cancelled too unless it has been delivered.`;

test.each([
  ["cancel", { occurrence: "from 25 March on" }, 'Cancel 2 dates of "Retro"?', "Cancelled 2 dates"],
  ["update", { repeat: "2 times" }, 'Cancel 2 dates of "Retro"?', "Cancelled 2 dates"],
  ["update", { repeat: "until 20 March", title: "Demo" }, 'Change the whole series "Retro"?', "Changed:"],
  ["update", { repeat: "2 times", preferred_time: "11:00" }, 'Change the whole series "Retro"?', "Changed:"],
])("an earlier end names the dates that go, and their orders: %s %j", async (tool, args, question, opening) => {
  const client = await withSeries({ catering: "a tea" });
  const { forms, text } = await client[tool](args);
  expect([forms[0].message.slice(0, question.length), text.slice(0, opening.length)]).toEqual([question, opening]);
  expect([forms[0].message, text]).toEqual(Array(2).fill(expect.stringContaining(DROPPED)));
  const { orders } = (await client.call("list_orders")).data;
  expect(orders.map(({ status }) => status)).toEqual(["cancelled", "cancelled", "confirmed", "confirmed"]);
});

test.each([
  ["every other week", "Thu 18 Mar 2027, Thu 1 Apr 2027"],
  ["just once", "Thu 18 Mar 2027, Thu 25 Mar 2027, Thu 1 Apr 2027"],
])("%s names the dates that go", async (repeat, days) => {
  const { text } = await (await withSeries()).update({ repeat });
  expect(text).toContain(`These are cancelled: ${days}.`);
  expect(text).not.toContain("catering");
});

test("cancelling from a day on ends the series before it, which keeps its id", async () => {
  const client = await withSeries();
  expect((await client.cancel({ occurrence: "from 2 April on" }, [])).text).toContain("has no date from");
  const { meeting } = (await client.cancel({ occurrence: "from 25 March on" })).data;
  expect([meeting.id, await held(client)]).toEqual([client.meeting.id, ["03-11T10:00", "03-18T10:00"]]);
  await client.cancel({ occurrence: "from tomorrow onwards" });
  expect(await held(client)).toEqual([]);
});

test.each([
  ["10am", "weekly from 2 April on, 2 times", ["04-02T10:00", "04-09T10:00"]],
  ["Tuesday 10am", "weekly from 1 April until 15 April", ["04-06T10:00", "04-13T10:00"]],
  ["2027-04-01T10:00", "every week starting in April, 2 times", ["04-01T10:00", "04-08T10:00"]],
])("a new series at %s, %s", async (preferred_time, repeat, starts) => {
  const { data } = await (await planner()).schedule({ preferred_time, repeat });
  expect(short(data.meeting.dates)).toEqual(starts);
});

test("a new series is asked about if its time lies before the day that it is to begin", async () => {
  const args = { preferred_time: "tomorrow 10am", repeat: "weekly from 1 April on, 2 times" };
  const { forms } = await (await planner()).schedule(args, [decline]);
  expect(forms[0].message).toContain("begins before Thu 1 Apr 2027");
});

test.each([
  ["every Friday at 11", "11-05T11:00"],
  ["every Monday", "11-01T10:00"],
  ["every day at 9", "11-04T09:00"],
  ["a week from Friday at 9", "03-19T09:00"],
])("a series in November that moves to %s begins at %s", async (preferred_time, first) => {
  const client = await withSeries({ preferred_time: "4 November 10am" });
  expect(short((await client.update({ preferred_time }, [yes])).data.meeting.dates)[0]).toBe(first);
});

test.each([
  [{ preferred_time: "Friday", repeat: "until 20 March" }, ["03-12T10:00", "03-19T10:00"]],
  [{ preferred_time: "Friday 2pm", repeat: "every other week, 2 times" }, ["03-12T14:00", "03-26T14:00"]],
  [{ preferred_time: "11:00", repeat: "every Monday, 2 times" }, ["03-15T11:00", "03-22T11:00"]],
  [{ repeat: "stop after 18 March" }, ["03-11T10:00", "03-18T10:00"]],
])("a new time and a new rule both hold: %j", async (args, starts) => {
  const client = await withSeries();
  await client.update(args);
  expect(await held(client)).toEqual(starts);
});

test("one date is asked about if its new time repeats", async () => {
  const args = { occurrence: "18 March", preferred_time: "every Tuesday at 15:00" };
  const { forms } = await (await withSeries()).update(args, [decline]);
  expect(forms[0].message).toContain("One date of a series cannot repeat.");
});

test.each(["another time", "11:00 from 25 March on"])("under a confirmation, %s is not guessed at", async (words) => {
  const { forms } = await (await withSeries()).update({ title: "Other" }, [change(words), decline]);
  expect(forms[1].message).toContain("was not understood");
});

const firstTuesdays = { preferred_time: "6 April 1pm", repeat: "monthly on the first Tuesday, 2 times" };

test.each([
  [{ repeat: "every other week, 2 times" }, { repeat: "Fridays" }, "03-12 03-26"],
  [firstTuesdays, { preferred_time: "Wednesdays" }, "04-07 05-05"],
  [firstTuesdays, { repeat: "2 more months" }, "04-06 05-04 06-01 07-06"],
  [{ preferred_time: "Tuesdays at 10", repeat: "monthly for 3 months" }, { title: "Other" }, "03-16 04-20 05-18"],
])("words about the days or the end keep how often it is held: %j %j", async (series, changes, days) => {
  const { meeting } = (await (await withSeries(series)).update(changes)).data;
  expect(meeting.dates.map((date) => date.slice(5, 10)).join(" ")).toBe(days);
});

test("words beside a new end are not lost", async () => {
  const client = await withSeries({ repeat: "every weekday, 5 times" });
  const { forms } = await client.update({ repeat: "except Fridays for 2 weeks" }, [decline]);
  expect(forms[0].message).toContain("cannot be read in full");
});
