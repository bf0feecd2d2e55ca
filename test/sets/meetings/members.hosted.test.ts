import { evictAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { beforeEach, describe, expect, it } from "vitest";
import { migrations } from "../../../durable-objects/workspace-migrations.ts";
import { migrate } from "../../../src/storage/migrate.ts";
import { admin, guest, hostOf, invited, member, send, storedIn } from "../../accounts/hosting.ts";
import { accept, decline, yes } from "../../support/clients.ts";
import { setClock } from "../../support/service.ts";
import { calendar, NOW, team } from "./office.ts";

const friday = { title: "Pay review", duration: "1h", preferred_time: "2027-03-12 10:00", time_zone: "Amsterdam" };
const dayOff = calendar(["DTSTART;VALUE=DATE:20270315"]);
const put = (path, body) => admin.send(`/api/admin/${path}`, { method: "PUT", body });
const readdress = ({ user }, email) => admin.api(`PATCH /api/admin/users/${user.id}`, { email });

async function joined(name, how = member) {
  const person = await how(name);
  const { call } = await person.connect();
  const schedule = (participants, more = {}, replies = [yes]) =>
    call("schedule_meeting", { ...friday, participants, ...more }, replies);
  const meetings = async () => (await call("list_meetings")).data.meetings;
  return { ...person, call, schedule, meetings };
}

beforeEach(() => setClock(NOW));

it("lets a participant leave a date that was put off with its series, but not from a day on", async () => {
  const [bob, mia] = [await joined("Bob"), await joined("Mia")];
  const meeting_id = (await bob.schedule(["Mia"], { repeat: "weekly, 3 times" })).data.meeting.id;
  await bob.call("update_meeting", { meeting_id, occurrence: "first", preferred_time: "16 March" }, [yes]);
  setClock("2027-03-13T09:00Z");
  await bob.call("update_meeting", { meeting_id, title: "Review" }, [yes]);
  expect((await mia.call("cancel_meeting", { meeting_id, occurrence: "from 19 March on" })).isError).toBe(true);
  await mia.call("cancel_meeting", { meeting_id }, [yes]);
  expect([(await bob.meetings()).length, await mia.meetings()]).toEqual([3, []]);
});

describe("a changed address", () => {
  it("takes a member's meetings, calendar and feed along, and leaves nothing to the next person there", async () => {
    await put("people", "name,email,zone\nMia Berg,mia@example.com,Amsterdam");
    await put("people/mia@example.com/calendar", dayOff);
    const bob = await joined("Bob");
    await bob.schedule(["Mia"]);
    const mia = await joined("Mia");
    await mia.schedule(["me"], { title: "Solo", preferred_time: "2027-03-12 14:00" });
    const feed = await team().privateFeeds.create(mia.user);
    await readdress(mia, "mia.berg@example.com");

    expect(await mia.meetings()).toMatchObject([
      { participants: [{ email: "mia.berg@example.com" }] },
      { title: "Solo" },
    ]);
    for (const preferred_time of ["2027-03-12 14:00", "2027-03-15 10:00"]) {
      const { forms } = await bob.schedule(["Mia Berg"], { preferred_time }, [decline]);
      expect(forms[0].message).toContain("Busy then: Mia Berg.");
    }
    const next = await joined("Mia");
    expect([next.user.email, await next.meetings()]).toEqual(["mia@example.com", []]);
    await next.schedule(["me"], { title: "Newcomer", preferred_time: "2027-03-15 10:00" });
    expect((await (await send(feed)).text()).match(/SUMMARY:.*\w/g)).toEqual(["SUMMARY:Pay review", "SUMMARY:Solo"]);

    await admin.send(`/api/admin/users/${mia.user.id}`, { method: "DELETE" });
    expect(await storedIn(team())).not.toMatch(new RegExp(`Solo|${mia.user.id}`));
    expect(await next.meetings()).toHaveLength(1);
  });

  it("leaves the owner their meetings when they first enter one", async () => {
    const owner = await joined("Owner", () => admin);
    await owner.schedule(["me"]);
    await readdress({ user: { id: "local" } }, "owner@example.com");
    expect(await owner.meetings()).toHaveLength(1);
    expect((await (await joined("Bob")).schedule(["owner@example.com"], {}, [decline])).forms[0].message).toContain(
      "Busy then",
    );
  });

  it("in the directory follows a colleague who has an id there", async () => {
    const file = (first, second) =>
      `name,email,person_id\nKim Roy,${first}@example.com,7\nLee Wu,${second}@example.com,8`;
    await put("people", file("a", "b"));
    const bob = await joined("Bob");
    await bob.schedule(["Kim"]);
    await put("people", file("b", "a"));
    expect(await bob.meetings()).toMatchObject([{ participants: [{ name: "Kim Roy", email: "b@example.com" }] }]);
  });
});

it("leaves a colleague's meetings and calendar alone when an invitation that they never followed is removed", async () => {
  await put("people/ana.costa@example.com/calendar", dayOff);
  const bob = await joined("Bob");
  await bob.schedule(["Ana"]);
  const { user } = await admin.api("POST /api/admin/invitations", { name: "Ana", email: "ana.costa@example.com" });
  await admin.send(`/api/admin/users/${user.id}`, { method: "DELETE" });
  expect(await bob.meetings()).toMatchObject([{ participants: [{ name: "Ana Costa" }] }]);
  expect(await team().calendars.status("ana.costa@example.com")).toMatchObject({ busy_times: 1 });
});

describe("a member's own zone", () => {
  it("wins over the directory's, for their hours and their days off", async () => {
    await put("people", "name,email,zone\nMia Berg,mia@example.com,Amsterdam");
    await put("people/mia@example.com/calendar", dayOff);
    const [mia, bob] = [await joined("Mia"), await joined("Bob")];
    await mia.call("update_profile", { time_zone: "New York" });
    await runDurableObjectAlarm(hostOf(mia));
    const shown = async (preferred_time) =>
      (await bob.schedule(["Mia"], { preferred_time }, [decline])).forms[0].message;
    expect(await shown("2027-03-12 09:00")).toContain("outside working hours for Mia Berg (Fri 03:00 EST)");
    expect(await shown("2027-03-16 02:00")).toContain("Busy then: Mia Berg.");
  });

  it("is missed, calendar or not, in a member whom the directory does not list", async () => {
    const [zoe, bob] = [await joined("Zoe"), await joined("Bob")];
    await team().calendars.upload(zoe.user, calendar(["DTSTART:20270315T090000Z", "DURATION:PT1H"]));
    expect((await bob.schedule(["Zoe"])).text).toContain("Availability is unknown for Zoe: their time zone");
    expect(await zoe.meetings()).toHaveLength(1);
  });
});

it("lets a participant leave by tool, which frees their time and cancels nothing", async () => {
  const [ada, bob] = [await joined("Ada"), await joined("Bob")];
  await ada.schedule(["Bob"]);
  const { data, forms } = await bob.call("cancel_meeting", {}, [yes]);
  expect([forms[0].message, data.left]).toEqual([expect.stringMatching(/^Leave "Pay review"/), true]);
  expect(await bob.meetings()).toEqual([]);
  expect(await ada.meetings()).toMatchObject([{ status: "confirmed", participants: [] }]);
  expect((await bob.schedule(["me"])).data.status).toBe("completed");
});

it("lets a participant leave one date or a whole series on its page, however often that is sent", async () => {
  const [ada, bob] = [await joined("Ada"), await joined("Bob", invited)];
  const { id } = (await ada.schedule(["Bob"], { repeat: "weekly, 3 times" })).data.meeting;
  const page = await bob.open(`/calendar/${id}_20270319`);
  expect(page.text).not.toContain("Cancel this");
  for (const _ of [1, 2]) expect((await page.press("Leave the date")).text).toContain("You have left the meeting.");
  await ada.call("update_meeting", { meeting_id: id, preferred_time: "11:00" }, [yes]);
  const times = async (person) => (await person.meetings()).map(({ starts_at }) => starts_at.slice(8, 13));
  expect([await times(ada), await times(bob)]).toEqual([
    ["12T11", "19T11", "26T11"],
    ["12T11", "26T11"],
  ]);
  await (await bob.open(`/calendar/${id}`)).press("Leave the series");
  expect([await times(bob), (await ada.meetings()).flatMap(({ participants }) => participants)]).toEqual([[], []]);
});

it("asks an admin who is invited whether to leave or to cancel, and keeps an admin out of what they change", async () => {
  const [ada, boss] = [await joined("Ada"), await joined("Boss", (name) => invited(name, "admin"))];
  const { id: meeting_id } = (await ada.schedule(["Boss"])).data.meeting;
  await boss.call("cancel_meeting", { meeting_id }, [accept({ action: "Leave it" }), yes]);
  await boss.schedule(["me"], { preferred_time: "2027-03-12 14:00" });
  await boss.call("update_meeting", { meeting_id, preferred_time: "14:00" }, [yes]);
  expect(await ada.meetings()).toMatchObject([
    { organiser: "Ada", participants: [], starts_at: "2027-03-12T14:00:00+01:00" },
  ]);
});

it("gives a room to one of two people who move into it at once", async () => {
  const movers = [await joined("Ada"), await joined("Bob")];
  for (const mover of movers) await mover.schedule(["me"]);
  const bothAsked = Promise.withResolvers();
  let asked = 0;
  const together = () => (++asked === 2 ? bothAsked.resolve(yes) : undefined) ?? bothAsked.promise;
  const results = await Promise.all(
    movers.map(({ call }) => call("update_meeting", { location: "Tulip" }, [together], decline)),
  );
  const loser = results.find(({ data }) => data.status === "declined");
  expect(loser.forms[1].message).toContain("The room is taken.");
  const rooms = await Promise.all(movers.map(async (mover) => (await mover.meetings())[0].room));
  expect(rooms.filter(Boolean)).toEqual(["Tulip"]);
});

it("cancels a removed person's meetings for their colleagues, and then keeps only the times", async () => {
  const [ada, bob] = [await joined("Ada"), await joined("Bob")];
  await ada.schedule(["Bob"], { location: "Canal", catering: "2 coffees", description: "Secret" });
  await ada.schedule(["Bob"], { preferred_time: "2027-03-12 14:00", repeat: "weekly, 2 times" });
  const feed = await team().privateFeeds.create(bob.user);
  await admin.send(`/api/admin/users/${ada.user.id}`, { method: "DELETE" });

  expect((await (await send(feed)).text()).match(/^STATUS:\w+/gm)).toEqual(Array(2).fill("STATUS:CANCELLED"));
  expect(await storedIn(team())).not.toMatch(/Pay review|Secret|ada@/);
  expect((await bob.schedule(["me"], { location: "Canal" })).data.meeting.room).toBe("Canal");
});

it("keeps no erased name in a title that was made of names, and leaves one that was written", async () => {
  const [ada, bob] = [await joined("Ada"), await joined("Bob"), await joined("Mia")];
  const untitled = async (preferred_time, names, more = {}) =>
    (await bob.schedule(names, { title: undefined, preferred_time, ...more })).data.meeting.id;
  const update = (meeting_id, args) => bob.call("update_meeting", { meeting_id, ...args }, [yes]);
  await untitled("2027-03-11 10:00", ["Ada"]);
  const series = await untitled("2027-03-12 10:00", ["Ada"], { repeat: "weekly, 3 times" });
  await update(series, { occurrence: "last", preferred_time: "11:00" });
  await update(series, { participants: ["add Mia"] });
  await update(await untitled("2027-03-29 10:00", ["Ada", "Mia"]), { participants: ["without Ada"] });
  await untitled("2027-03-30 10:00", ["Ada"], { title: "Lunch with Ada" });
  setClock("2027-03-13T12:00Z");
  await admin.send(`/api/admin/users/${ada.user.id}`, { method: "DELETE" });

  const { meetings } = (await bob.call("list_meetings", { date: "March 2027" })).data;
  expect(meetings.map(({ title }) => title)).toEqual([
    "Meeting",
    ...Array(4).fill("Meeting with Mia"),
    "Lunch with Ada",
  ]);
  expect(await storedIn(team())).not.toMatch(/meeting with ada/i);
});

it("erases what a meeting's catering says of a participant, also if a change said it or they have left", async () => {
  const [ada, mia, bob] = [await joined("Ada"), await joined("Mia"), await joined("Bob")];
  const more = { repeat: "weekly, 2 times", location: "Amsterdam", catering: "2 pizzas. Ada is allergic to sesame" };
  const meeting_id = (await bob.schedule(["Ada", "Mia"], more)).data.meeting.id;
  await bob.call("update_meeting", { meeting_id, catering: "add a tea. Mia is coeliac. Ring twice" }, [yes]);
  await mia.call("cancel_meeting", { meeting_id }, [yes]);
  for (const { user } of [ada, mia]) await admin.send(`/api/admin/users/${user.id}`, { method: "DELETE" });

  const { orders } = (await bob.call("list_orders")).data;
  const left = {
    status: "confirmed",
    lines: [{ product: "Pizza" }, { product: "Tea" }],
    note: expect.stringMatching(/^Ring twice;/),
  };
  expect(orders).toMatchObject([left, left]);
  expect(await storedIn(team())).not.toMatch(/allergic to sesame|coeliac/);
});

it("keeps in catering an allergy that may be a namesake's", async () => {
  const [ada, bob] = [await joined("Ada"), await joined("Bob")];
  await admin.api("POST /api/admin/users", { name: "Ada", email: "ada2@example.com", scopes: ["inbox"] });
  const more = { location: "Amsterdam", catering: "2 pizzas. Ada is allergic to sesame" };
  await bob.schedule(["ada@example.com", "ada2@example.com"], more);
  await admin.send(`/api/admin/users/${ada.user.id}`, { method: "DELETE" });
  expect((await bob.call("list_orders")).data.orders[0].note).toContain("Ada is allergic to sesame");
});

it("attaches what the released format kept under addresses to the right people", async () => {
  const [mia, bob, zoe] = [await joined("Mia"), await joined("Bob"), await joined("Zoe")];
  await readdress(mia, "mia.berg@example.com");
  const newcomer = await joined("Mia");
  const hour = (hours) => Date.parse(NOW) + hours * 3_600_000;
  await runInDurableObject(team(), async (_, { storage }) => {
    await storage.deleteAll();
    migrate(storage, migrations.slice(0, 3));
    const store = (title, createdAt, { user }, ...emails) => {
      const [id, start] = [`mtg_${createdAt}`, hour(24 + createdAt)];
      const organiser = { id: user.id, name: user.name, email: user.email };
      const participants = emails.map((email) => ({ name: email, email }));
      const times = { start, end: start + 60_000, zone: "UTC", createdAt };
      const body = { id, kind: "meeting", title, ...times, organiser, organiserAgenda: user.email, participants };
      storage.sql.exec("INSERT INTO meetings VALUES (?, ?)", id, JSON.stringify(body));
      for (const agenda of new Set(["all", `organiser:${user.id}`, user.email, ...emails]))
        storage.sql.exec("INSERT INTO agenda_entries VALUES (?, ?, ?, ?, 'busy', '')", agenda, start, id, times.end);
    };
    store("Early invitation", 1, bob, "mia@example.com", "zoe@example.com");
    store("Hers", 2, mia, "mia@example.com");
    store("Late invitation", 3, bob, "mia@example.com");
    const times = Float64Array.of(hour(1), hour(2)).buffer;
    const row = ["zoe@example.com", Date.now(), hour(9_000), times];
    storage.sql.exec("INSERT INTO calendars VALUES (?, NULL, NULL, NULL, ?, NULL, ?, ?, '{}')", ...row);
  });
  await evictAllDurableObjects();

  const titles = async (person) => (await person.meetings()).map(({ title }) => title);
  expect(await Promise.all([mia, newcomer, zoe, bob].map(titles))).toEqual([
    ["Early invitation", "Hers"],
    ["Late invitation"],
    ["Early invitation"],
    ["Early invitation", "Late invitation"],
  ]);
  expect((await mia.meetings())[1].participants).toEqual([{ name: "Mia", email: "mia.berg@example.com" }]);
  expect(await team().calendars.status(zoe.user)).toMatchObject({ busy_times: 1 });
});

it("keeps somebody who leaves a series in its past dates", async () => {
  const [ada, bob] = [await joined("Ada"), await joined("Bob")];
  const { meeting } = (await ada.schedule(["Bob"], { repeat: "weekly, 3 times" })).data;
  setClock("2027-03-13T12:00Z");
  const { call } = await bob.connect();
  await call("cancel_meeting", { meeting_id: meeting.id }, [yes]);
  const { meetings } = (await call("list_meetings", { date: "March 2027" })).data;
  expect(meetings.map(({ starts_at }) => starts_at.slice(0, 10))).toEqual(["2027-03-12"]);
});

it("has a made-up colleague invite a guest to one meeting that they can leave, but not a team with its own people", async () => {
  const visitor = await guest();
  const invite = ({ api }) => api("POST /calendar/sample-invitation");
  const [{ meeting }, again] = [await invite(visitor), await invite(visitor)];
  const { call } = await visitor.connect();
  await call("update_profile", { time_zone: "Lisbon" });
  expect((await call("list_meetings")).data.meetings).toMatchObject([{ ...again.meeting, organiser: "Ana Costa" }]);
  expect((await call("cancel_meeting", { meeting_id: meeting.id }, [yes])).data.left).toBe(true);
  expect((await call("list_meetings")).data.meetings).toEqual([]);

  await put("people", "name,email\nMia Berg,mia@example.com");
  expect(await invite(await invited())).toMatchObject({ status: 409, error: expect.stringContaining("made-up") });
});
