import { describe, expect, test } from "vitest";
import { accept, connect, decline, setClock, yes } from "../../support/service.ts";
import { calendar, change, local, pick, planner, put, team } from "./office.ts";
import { withSeries } from "./series.ts";

async function withMeeting(args = {}) {
  const client = await planner();
  const { meeting } = (await client.schedule({ preferred_time: "Friday 10am", duration: "1h", ...args })).data;
  const update = (changes, replies = [yes]) =>
    client.call("update_meeting", { meeting_id: meeting.id, ...changes }, replies);
  const stored = async () => (await client.call("list_meetings")).data.meetings;
  const orders = async () => (await client.call("list_orders")).data.orders;
  return { ...client, meeting, update, stored, orders };
}

test("a meeting moves over its own time", async () => {
  const { meeting, update, stored } = await withMeeting();
  const { data, forms, content } = await update({ preferred_time: "30 minutes later" });
  expect(forms[0].message.split("\n").map((line) => line.trim())).toEqual([
    'Change "Retro"?',
    "Before: Fri 12 Mar 2027, 10:00–11:00 CET, Attic, Amsterdam.",
    "After: Fri 12 Mar 2027, 10:30–11:30 CET, Attic, Amsterdam.",
  ]);
  expect(await stored()).toEqual([data.meeting]);
  expect(data.meeting).toMatchObject({ id: meeting.id, starts_at: "2027-03-12T10:30:00+01:00" });
  expect(content[1].resource.text).toContain(`UID:${meeting.id}@interlude\r\nSEQUENCE:1`);
});

test.each([
  [{ preferred_time: "Monday" }, { starts_at: "2027-03-15T10:00:00+01:00", duration_minutes: 60 }],
  [{ preferred_time: "at 3" }, { starts_at: "2027-03-12T15:00:00+01:00" }],
  [{ preferred_time: "2027-03-16T14:00", duration: "45 min" }, { ends_at: "2027-03-16T14:45:00+01:00" }],
  [{ preferred_time: "Monday 2-4pm" }, { duration_minutes: 120 }],
  [{ preferred_time: "a week later" }, { starts_at: "2027-03-19T10:00:00+01:00" }],
  [{ preferred_time: "same time next week" }, { starts_at: "2027-03-19T10:00:00+01:00" }],
  [{ duration: "15 min longer" }, { duration_minutes: 75 }],
  [{ duration: "+15 min" }, { duration_minutes: 75 }],
  [{ duration: "shorten by 20 minutes" }, { duration_minutes: 40 }],
  [{ participants: ["replace Ana with Ben"] }, { participants: [{ name: "Ben de Vries" }] }],
  [{ participants: ["Ben instead of Ana"] }, { participants: [{ name: "Ben de Vries" }] }],
  [{ duration: "2h" }, { starts_at: "2027-03-12T10:00:00+01:00", duration_minutes: 120 }],
  [
    { title: "Review", description: "Bring\nnumbers" },
    { title: "Review", description: "Bring\nnumbers", room: "Attic" },
  ],
  [{ participants: ["add Ben", "Elif"] }, { participants: [{ name: "Ana Costa" }, {}, {}], room: "Canal" }],
  [{ participants: ["Ben"] }, { participants: [{ name: "Ben de Vries" }] }],
  [{ participants: ["without Ana"] }, { participants: [] }],
  [{ location: "Tulip" }, { room: "Tulip" }],
  [
    { location: "Zoom", link: "zoom.example/j/1" },
    { location: "Zoom", link: "https://zoom.example/j/1" },
  ],
])("one confirmation changes it by %j", async (changes, expected) => {
  const { update, stored } = await withMeeting();
  await update(changes);
  expect(await stored()).toMatchObject([expected]);
});

test("a bare weekday is in the meeting's own week", async () => {
  const { update } = await withMeeting({ preferred_time: "23 April 10am" });
  const { data } = await update({ preferred_time: "Tuesday at 2" }, [
    change("Thursday; description: Plans; numbers"),
    yes,
  ]);
  expect(data.meeting).toMatchObject({ starts_at: "2027-04-22T14:00:00+02:00", description: "Plans; numbers" });
});

test("the time and the room that it leaves are free, and its new ones taken", async () => {
  const { update, call } = await withMeeting();
  await update({ preferred_time: "Monday 10am" });
  const free = async (window) =>
    (await call("find_availability", { participants: ["Ana"], location: "Attic", window })).data.slots;
  expect([(await free("Friday 10am")).length, (await free("Monday 10am")).length]).toEqual([1, 0]);
});

test("its own copy in a participant's calendar is no clash, and another event is", async () => {
  const { update } = await withMeeting();
  const events = ["09", "12"].map((hour) => [`DTSTART:20270312T${hour}0000Z`, "DURATION:PT1H"]);
  await put("people/ana.costa@example.com/calendar", calendar(...events));
  expect((await update({ preferred_time: "1pm" }, [decline])).forms[0].message).toContain("Busy then: Ana Costa.");
  expect((await update({ preferred_time: "10:30" })).data.status).toBe("completed");
});

test("without arguments it asks which and what, and with those that it has it changes nothing", async () => {
  const { call, schedule, update } = await withMeeting();
  await schedule({ title: "Other", preferred_time: "Monday 10am" });
  const replies = [
    pick(1, "meeting_id"),
    accept({ changes: "nicer" }),
    accept({ changes: "an hour earlier; add Ben" }),
    change("45 min"),
    yes,
  ];
  const { data, forms } = await call("update_meeting", {}, replies);
  expect(forms[2].message).toContain("was not understood");
  expect(data.meeting).toMatchObject({ title: "Other", ends_at: "2027-03-15T09:45:00+01:00", participants: [{}, {}] });
  expect((await update({ title: "Retro", preferred_time: "Friday 10:00" }, [])).text).toContain("Nothing was changed");
});

test("a meeting that has begun can be made longer, and one that is over or cancelled not changed", async () => {
  const { update, call, meeting } = await withMeeting();
  setClock("2027-03-12T09:50Z");
  expect((await update({ duration: "90 min" })).data.meeting.ends_at).toBe("2027-03-12T11:30:00+01:00");
  setClock("2027-03-12T11:00Z");
  expect((await update({ title: "Late" }, [])).text).toContain("is over");
  setClock("2027-03-11T11:00Z");
  await call("cancel_meeting", { meeting_id: meeting.id }, [yes]);
  expect((await update({ title: "Late" }, [])).text).toContain("is cancelled");
});

test("a change that somebody else made meanwhile is shown, and not undone", async () => {
  const { update, meeting, stored } = await withMeeting();
  const rival = await connect("stateless form");
  const beaten = async () =>
    (await rival.call("update_meeting", { meeting_id: meeting.id, title: "Theirs" }, [yes])) && yes;
  const { forms } = await update({ preferred_time: "Monday" }, [beaten, yes]);
  expect(forms[1].message).toMatch(/^Change "Theirs".*changed while you were deciding/s);
  expect(await stored()).toMatchObject([{ title: "Theirs", starts_at: "2027-03-15T10:00:00+01:00" }]);
});

test("a room booking moves too", async () => {
  const { call } = await planner();
  const { id } = (await call("book_room", { room: "Tulip", start: "Friday 10-11" }, [yes])).data.booking;
  const { data } = await call("update_meeting", { preferred_time: "30 min later", description: "Calls" }, [yes]);
  expect(data.booking).toMatchObject({ id, room: "Tulip", description: "Calls", ends_at: "2027-03-12T11:30:00+01:00" });
  expect((await call("update_meeting", { location: "Canal" }, [yes])).data.booking.room).toBe("Canal");
  expect((await call("update_meeting", { participants: ["Ana"] })).text).toContain("has no participants");
});

describe("the catering", () => {
  test("keeps a change that was made to its order while the meeting's was being confirmed", async () => {
    const { update, orders, meeting } = await withMeeting({ catering: "2 coffees" });
    const { call } = await connect();
    const yesOnceChanged = async () =>
      (await call("update_order", { order_id: meeting.order_id, changes: "add a soup" }, [yes])) && yes;
    await update({ preferred_time: "30 min later" }, [yesOnceChanged, yes]);
    expect((await orders())[0].lines.map(({ product }) => product)).toEqual(["Coffee", "Soup"]);
  });

  test("moves with its meeting, and can be changed, dropped and ordered anew", async () => {
    const { update, orders, meeting } = await withMeeting({ catering: "2 coffees" });
    await update({ preferred_time: "Monday 2pm", location: "Tulip" });
    const moved = {
      id: meeting.order_id,
      location: "Tulip, Amsterdam",
      delivery_date: "2027-03-15",
      delivery_time: "14:00",
    };
    expect(await orders()).toMatchObject([{ ...moved, note: "For a meeting on Mon 15 Mar 2027, 14:00–15:00 CET" }]);
    await update({ catering: "add 2 teas" });
    await update({ title: "Review" });
    expect(await orders()).toMatchObject([
      { ...moved, lines: [{ product: "Coffee" }, { product: "Tea" }], revision: 3 },
    ]);
    expect((await update({ catering: "none" })).forms[0].message).toContain("Its catering is cancelled.");
    await update({ catering: "1 soup" });
    expect(await orders()).toMatchObject([
      { status: "confirmed", lines: [{ product: "Soup" }] },
      { status: "cancelled" },
    ]);
  });

  test("that the kitchen has started on stays, and the person is told before their yes", async () => {
    const { update, orders, meeting } = await withMeeting({ catering: "2 coffees" });
    const started = async () => (await team().orders.move(meeting.order_id, "preparing", local)) && yes;
    const { forms } = await update({ preferred_time: "Monday" }, [started, yes]);
    expect(forms[1].message).toContain("The kitchen has started on the catering");
    expect(await orders()).toMatchObject([{ status: "preparing", delivery_date: "2027-03-12" }]);
  });
});

describe("a new meeting", () => {
  test("moves by half an hour under its confirmation", async () => {
    const { data } = await (await planner()).schedule({ preferred_time: "Friday 10am" }, [
      change("30 minutes later"),
      yes,
    ]);
    expect(data.meeting.starts_at).toBe("2027-03-12T10:30:00+01:00");
  });

  test.each([
    [{ location: "Zoom" }, [], "LOCATION:Zoom"],
    [
      { location: "on Teams", link: "https://teams.example/x" },
      [],
      "LOCATION:Teams\r\nDESCRIPTION:https://teams.example/x\r\nURL:https://teams.example/x",
    ],
    [{ location: "https://meet.example/abc" }, [], "LOCATION:https://meet.example/abc"],
    [
      { location: "Café Lux, Spui 24", description: "Plans; 2027" },
      [pick(0, "location")],
      "LOCATION:Café Lux\\, Spui 24\r\nDESCRIPTION:Plans\\; 2027",
    ],
  ])("has its outside place in the invitation: %j", async (args, replies, lines) => {
    const { content, data } = await (await planner()).schedule({ preferred_time: "Friday 10am", ...args }, [
      ...replies,
      yes,
    ]);
    expect([data.meeting.room, content[1].resource.text]).toEqual([undefined, expect.stringContaining(lines)]);
  });

  test("takes no link that a browser would run", async () => {
    const { isError, text } = await (await planner()).schedule({ link: "javascript:alert(1)" }, []);
    expect([isError, text]).toEqual([true, expect.stringContaining("not an http or https address")]);
  });
});

test("words that count from the meeting count from its own day, length and people", async () => {
  const { update } = await withMeeting({ preferred_time: "Tuesday 3pm", participants: ["Ana", "Ben"] });
  const cases = [
    ["preferred_time", "one week later at 10", "After: Tue 23 Mar 2027, 10:00–11:00"],
    ["preferred_time", "a fortnight later", "After: Tue 30 Mar 2027, 15:00–16:00"],
    ["preferred_time", "the day after", "After: Wed 17 Mar 2027, 15:00–16:00"],
    ["preferred_time", "the day before, 11am", "After: Mon 15 Mar 2027, 11:00–12:00"],
    ["preferred_time", "the day after tomorrow", "After: Fri 12 Mar 2027, 15:00–16:00"],
    ["preferred_time", "next week, same time", "After: Tue 23 Mar 2027, 15:00–16:00"],
    ["preferred_time", "+30 min", "After: Tue 16 Mar 2027, 15:30–16:30"],
    ["duration", "15 more minutes", "After: Tue 16 Mar 2027, 15:00–16:15"],
    ["duration", "an extra half hour", "After: Tue 16 Mar 2027, 15:00–16:30"],
    ["duration", "shorten to 20 min", "After: Tue 16 Mar 2027, 15:00–15:20"],
    ["participants", "-Ana", "Amsterdam.\nTaken off: Ana Costa"],
    ["participants", "drop Ben and add Elif", "Added: Elif Demir (elif.demir@example.com).\nTaken off: Ben"],
  ];
  for (const [name, words, shown] of cases) {
    const { forms } = await update({ [name]: words }, [decline]);
    expect(forms[0].message, words).toContain(shown);
    if (words.startsWith("+")) continue;
    const typed = await update({ title: "Other" }, [change(words), decline]);
    expect(typed.forms[1].message, `${words}, as a change`).toContain(shown);
  }
});

describe("a new head count", () => {
  const ordered = async ({ call }) =>
    (await call("list_orders")).data.orders[0].lines
      .map(({ quantity, product }) => `${quantity} ${product}`)
      .join(", ");

  test.each([
    ["coffee for everyone", "3 Coffee", "5 Coffee"],
    ["a tea each", "3 Tea", "5 Tea"],
    ["2 teas per person. Also 2 soups", "6 Tea, 2 Soup", "10 Tea, 2 Soup"],
  ])("changes what is ordered for each person: %s", async (catering, forThree, forFive) => {
    const client = await planner();
    await client.schedule({ preferred_time: "tomorrow 10am", catering }, [change("add Ben"), yes]);
    expect(await ordered(client)).toBe(forThree);
    const { forms } = await client.call("update_meeting", { participants: ["add Daniel and Noor"] }, [yes]);
    expect(forms[0].message).toContain("What was ordered for each of 3 people is now for 5.");
    expect(await ordered(client)).toBe(forFive);
    await client.call("update_meeting", { participants: ["without Daniel and Noor"] }, [yes]);
    expect(await ordered(client)).toBe(forThree);
  });

  test("stands once in each order's note, beside the present time, and never among the person's words", async () => {
    const catering = "a coffee each and 4 cookies. Ring twice";
    const { update, call } = await withSeries({ participants: ["Ana", "Ben"], catering });
    await update({ participants: ["add Noor"] });
    const { text } = await update({ catering: "tea for everyone" });
    expect(text).toMatch(/as written: "a coffee each and 4 cookies. Ring twice", "tea for everyone"$/m);
    await update({ participants: ["add Daniel"] });
    await update({ duration: "15 more minutes" });
    expect(await ordered({ call })).toBe("5 Coffee, 4 Cookie, 5 Tea");
    const note = /^Ring twice; Counted for a meeting of 5; For a meeting on [^;]+10:00–10:45 CES?T$/;
    const each = { note: expect.stringMatching(note), own_words: `${catering}\ntea for everyone` };
    expect((await call("list_orders")).data.orders).toMatchObject(Array(4).fill(each));
  });

  test.each([
    ["2 coffees", undefined, "2 Coffee"],
    ["a coffee each for 6 people", undefined, "6 Coffee"],
    ["coffee for everyone", "make it 7 coffees", "7 Coffee"],
  ])("leaves a quantity that was given, and says so: %s %s", async (catering, changes, lines) => {
    const client = await planner();
    const { order_id } = (await client.schedule({ preferred_time: "tomorrow 10am", catering })).data.meeting;
    if (changes) await client.call("update_order", { order_id, changes }, [yes]);
    const { text } = await client.call("update_meeting", { participants: ["add Ben"] }, [yes]);
    expect([text, await ordered(client)]).toEqual([expect.stringContaining("the catering's quantities stay"), lines]);
  });
});
