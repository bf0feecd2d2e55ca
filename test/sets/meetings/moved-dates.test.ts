import ICAL from "ical.js";
import { expect, test } from "vitest";
import { setClock, yes } from "../../support/service.ts";
import { held, listed, withSeries } from "./series.ts";

const ALL = { date: "1 March 2027 to 30 April 2027" };

/** Thursdays at 10 from 11 March to 1 April, of which one was moved. Then the clock goes on. */
async function withMoved(occurrence, preferred_time, now, args?) {
  const client = await withSeries(args);
  await client.update({ occurrence, preferred_time });
  setClock(now);
  return client;
}

/** The starts that a calendar library reads from a result's invitation. */
function invited({ content }) {
  const [whole, ...exceptions] = new ICAL.Component(ICAL.parse(content[1].resource.text)).getAllSubcomponents("vevent");
  const event = new ICAL.Event(whole, { exceptions });
  const starts = [];
  for (let dates = event.iterator(), next = dates.next(); next; next = dates.next())
    starts.push(event.getOccurrenceDetails(next).startDate.toString().slice(5, 16));
  return starts.sort();
}

test.each([
  ["moved", "18 March", "2027-03-19T14:00", "2027-03-10T16:00Z", 0],
  ["put off", "first", "2027-03-16T14:00", "2027-03-12T09:00Z", 0],
  ["put off past the next", "first", "2027-03-23T14:00", "2027-03-19T09:00Z", 1],
  ["put off as the last", "last", "2027-04-06T14:00", "2027-04-02T09:00Z", 3],
  ["put off past the last", "25 March", "2027-04-06T14:00", "2027-04-02T09:00Z", 3],
  ["brought forward and held", "25 March", "2027-03-15T14:00", "2027-03-16T09:00Z", 2],
  ["brought forward before the first", "18 March", "2027-03-10T16:30", "2027-03-10T18:00Z", 1],
])("with a date %s, changes reach all that is to come and nothing else", async (_, which, to, now, past) => {
  const client = await withMoved(which, to, now);
  const starts = await held(client, ALL);
  await client.update({ title: "Review", participants: ["add Ben"] });
  const result = await client.update({ location: "Tulip", description: "Notes", link: "https://meet.example/a" });
  expect([await held(client, ALL), invited(result)]).toEqual([starts, starts.slice(past)]);
  const facts = ({ title, participants, room, description, link }) =>
    [title, participants.length, room, description, link].join(" ").trim();
  expect((await listed(client, ALL)).map(facts)).toEqual(
    starts.map((_, index) => (index < past ? "Retro 1 Attic" : "Review 2 Tulip Notes https://meet.example/a")),
  );
  await client.cancel();
  expect(await held(client, ALL)).toEqual(starts.slice(0, past));
});

test("a date that was put off keeps its time and id when its series moves, and can be changed alone", async () => {
  const client = await withMoved("first", "2027-03-16T14:00", "2027-03-12T09:00Z");
  const [{ id }] = await listed(client);
  await client.update({ preferred_time: "Friday 2pm" });
  await client.update({ meeting_id: id, preferred_time: "15:00" });
  const result = await client.update({ title: "Review" });
  const starts = ["03-16T15:00", "03-19T14:00", "03-26T14:00", "04-02T14:00"];
  expect([await held(client, ALL), invited(result)]).toEqual([starts, starts]);
  await client.cancel({ occurrence: "next" });
  expect(invited(await client.update({ title: "Demo" }))).toEqual(starts.slice(1));
});

test("a date that was held early does not come back when its series moves", async () => {
  const client = await withMoved("25 March", "2027-03-15T14:00", "2027-03-16T09:00Z");
  await client.update({ preferred_time: "11:00" });
  expect(await held(client, ALL)).toEqual(["03-11T10:00", "03-15T14:00", "03-18T11:00", "04-01T11:00"]);
});

test("a series that moves onto the usual day of a date that was put off has one date for that day", async () => {
  const client = await withMoved("first", "2027-03-16T14:00", "2027-03-11T10:00Z");
  await client.update({ preferred_time: "today 15:00", repeat: "4 times" });
  expect(await held(client, ALL)).toEqual(["03-16T14:00", "03-18T15:00", "03-25T15:00", "04-01T15:00"]);
});

test("a series with only a moved date left has no time to change, but can go on", async () => {
  const client = await withMoved("last", "2027-04-06T14:00", "2027-04-02T09:00Z");
  expect((await client.update({ preferred_time: "9 April 11:00" }, [])).text).toContain("a time of its own");
  await client.update({ repeat: "until 15 April" });
  expect(await held(client)).toEqual(["04-06T14:00", "04-08T10:00", "04-15T10:00"]);
});

test("a moved date stays in its room if the series' new one is taken then, or if it has its own", async () => {
  const client = await withMoved("18 March", "2027-03-19T14:00", "2027-03-10T16:00Z");
  await client.update({ occurrence: "25 March", preferred_time: "11:00", location: "Canal" });
  await client.call("book_room", { room: "Tulip", start: "19 March 14:00" }, [yes]);
  const { forms } = await client.update({ location: "Tulip" });
  expect(forms[0].message).toContain("Tulip is taken or too small on Fri 19 Mar 2027, so that date stays where it is.");
  expect(forms[0].message).toContain("keep their own time and room: Thu 25 Mar 2027.");
  expect((await listed(client)).map(({ room }) => room)).toEqual(["Tulip", "Attic", "Canal", "Tulip"]);
});

test("a series' new end goes by when its dates are held", async () => {
  const client = await withMoved("18 March", "2027-03-30T14:00", "2027-03-10T16:00Z");
  await client.update({ occurrence: "1 April", preferred_time: "2027-03-23T14:00" });
  const result = await client.cancel({ occurrence: "from 25 March on" });
  expect(result.forms[0].message).toContain("These are cancelled: Thu 25 Mar 2027, Tue 30 Mar 2027.");
  expect([await held(client), invited(result)]).toEqual(Array(2).fill(["03-11T10:00", "03-23T14:00"]));
  await client.update({ repeat: "until 8 April" });
  expect(await held(client)).toEqual(["03-11T10:00", "03-23T14:00", "03-25T10:00", "04-08T10:00"]);
});

test.each(["first", "25 March"])(
  "a series can end before its rule begins, if %s was brought forward",
  async (which) => {
    const client = await withMoved(which, "2027-03-10T16:30", "2027-03-10T15:00Z", { catering: "a tea" });
    const result = await client.cancel({ occurrence: "from 11 March on" });
    expect(result.forms.map(({ message }) => message.split("\n")[0])).toEqual(['Cancel 3 dates of "Retro"?']);
    expect([await held(client, ALL), invited(result)]).toEqual(Array(2).fill(["03-10T16:30"]));
    const { orders } = (await client.call("list_orders")).data;
    expect(orders.filter(({ status }) => status === "confirmed")).toMatchObject([{ delivery_date: "2027-03-10" }]);
  },
);

test("a series with only a moved date left is catered as that date is", async () => {
  const client = await withMoved("last", "2027-04-06T14:00", "2027-04-02T09:00Z", { catering: "a tea" });
  const ordered = async () =>
    (await client.call("list_orders")).data.orders
      .filter(({ status, delivery_date }) => status === "confirmed" && delivery_date > "2027-04-02")
      .map(({ lines }) => lines.map(({ product }) => product).join());
  await client.update({ catering: "add a soup", repeat: "one more time" });
  expect(await ordered()).toEqual(["Tea,Soup", "Tea,Soup"]);
  await client.update({ catering: "none" });
  expect(await ordered()).toEqual([]);
});
