import { env } from "cloudflare:workers";
import { expect, it } from "vitest";
import { admin, guest, invited, member, send, storedIn } from "../../accounts/hosting.ts";
import { accept, decline, yes } from "../../support/clients.ts";
import { setClock } from "../../support/service.ts";

const team = () => env.WORKSPACE.getByName("team");
const args = { title: "Pay review", duration: "1h", preferred_time: "2027-03-12 10:00", time_zone: "Amsterdam" };
const schedule = ({ call }, participants, replies = [yes], more = {}) =>
  call("schedule_meeting", { ...args, participants, ...more }, replies);

async function office() {
  setClock("2027-03-10T15:00:00Z");
  const body = "name,email,zone,hours\nAda King,ada@example.com,Amsterdam,10-18\nBob Ray,bob@example.com,Amsterdam,";
  await admin.send("/api/admin/people", { method: "PUT", body });
}

it("lets the organiser or an admin cancel, an invitee look, and nobody else know", async () => {
  await office();
  const [ada, bob, cy] = [
    await (await member("Ada")).connect(),
    await (await member("Bob")).connect(),
    await (await member("Cy")).connect(),
  ];
  const { id } = (await schedule(ada, ["Bob"])).data.meeting;

  expect((await bob.call("list_meetings")).data.meetings).toMatchObject([{ id, organiser: "Ada" }]);
  expect((await bob.call("update_meeting", { meeting_id: id, title: "Mine" })).text).toContain(
    "Only its organiser, Ada, or an admin",
  );
  const refusal = async (meeting_id) => (await cy.call("cancel_meeting", { meeting_id })).text.replace(meeting_id, "");
  expect(await refusal(id)).toBe(await refusal("mtg_0"));
  expect((await cy.call("list_meetings", { everyone: true })).isError).toBe(true);
  await expect(cy.client.readResource({ uri: `interlude://meetings/${id}/invitation.ics` })).rejects.toThrow(
    "not found",
  );
  const { forms } = await schedule(cy, ["Ada"], [decline], { title: "Other" });
  expect([forms[0].message, JSON.stringify(forms)]).toEqual([
    expect.stringContaining("Busy then: Ada King."),
    expect.not.stringContaining("Pay"),
  ]);

  const owner = await admin.connect();
  expect((await owner.call("list_meetings", { everyone: true })).data.meetings).toHaveLength(1);
  expect((await owner.call("cancel_meeting", { meeting_id: id }, [yes])).data.meeting.status).toBe("cancelled");
});

it("gives a member the hours of their entry in the directory, and proposes its zone", async () => {
  await office();
  const ada = await (await member("Ada")).connect();
  const proposed = (form) => ({ action: "accept", content: { time_zone: form.schema.properties.time_zone.default } });
  const { data } = await ada.call("find_availability", { window: "Friday" }, [proposed]);
  expect([data.slots[0].starts_at, data.slots.at(-1).ends_at]).toEqual([
    "2027-03-12T10:00:00+01:00",
    "2027-03-12T18:00:00+01:00",
  ]);
});

it("gives each guest a sample office of their own, and nothing of the team", async () => {
  await office();
  const visitor = await guest();
  const [first, second] = [await visitor.connect(), await (await guest()).connect()];
  expect((await first.call("list_participants", { search: "King" })).data.participants).toEqual([]);
  await schedule(first, ["Elif"]);
  expect((await second.call("list_meetings")).data.meetings).toEqual([]);
  expect((await schedule(second, ["Elif"])).data.meeting.status).toBe("confirmed");
  expect(await storedIn(team())).not.toContain("Pay review");

  const own = env.WORKSPACE.getByName(`guest-${visitor.user.id}`);
  expect((await own.calendars.subscribe(visitor.user, "https://calendar.invalid/a.ics")).cause).toContain("guest");
  expect(await (await send(await own.privateFeeds.create(visitor.user))).text()).toContain("SUMMARY:Pay review");
});

it("serves a private feed to whoever has its link, until it is replaced or revoked", async () => {
  await office();
  const [ada, bob] = [await member("Ada"), await member("Bob")];
  await schedule(await ada.connect(), ["Bob"]);
  await schedule(await ada.connect(), ["me"], [yes], { title: "Alone", preferred_time: "2027-03-12 14:00" });
  const first = await team().privateFeeds.create(bob.user);
  const response = await send(first);
  expect([response.headers.get("content-type"), (await response.text()).match(/SUMMARY:.*\w/g)]).toEqual([
    "text/calendar; charset=utf-8",
    ["SUMMARY:Pay review"],
  ]);
  expect(await storedIn(team())).not.toContain(first.slice(-48));

  const second = await team().privateFeeds.create(bob.user);
  expect([(await send(first)).status, (await send(second)).status]).toEqual([404, 200]);
  await team().privateFeeds.revoke(bob.user.id);
  expect((await send(second)).status).toBe(404);
});

it("exports a person's meetings and calendar, and erases them with the account", async () => {
  await office();
  const [cy, bob] = [await invited("Cy"), await (await member("Bob")).connect()];
  await schedule(await cy.connect(), ["Bob"]);
  await schedule(bob, ["cy@example.com"], [yes], { title: "Lunch", preferred_time: "2027-03-12 12:00" });
  await team().calendars.upload(
    cy.user,
    "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20270315\nEND:VEVENT\nEND:VCALENDAR",
    "UTC",
  );
  const link = await team().privateFeeds.create(cy.user);
  expect(await (await cy.send("/api/me/export")).text()).toMatch(
    /Pay review.*Lunch.*2027-03-15T00:00:00.000Z\/2027-03-16/s,
  );

  await cy.send("/api/me", { method: "DELETE" });
  expect(await storedIn(team())).not.toMatch(new RegExp(`cy@example|Pay review|${cy.user.id}`));
  expect((await send(link)).status).toBe(404);
  expect((await bob.call("list_meetings")).data.meetings).toMatchObject([{ title: "Lunch", participants: [] }]);
});

it("counts a colleague's room booking in their month only for them and for admins", async () => {
  await office();
  const [ada, bob] = [await member("Ada"), await member("Bob")];
  const booking = {
    location: "Amsterdam",
    people: 2,
    start: "2027-03-12 10:00",
    duration: "1h",
    time_zone: "Amsterdam",
  };
  await (await ada.connect()).call("book_room", booking, [], yes);
  const count = async (viewer) => {
    const days = await team().overview.month(viewer, { email: "ada@example.com" }, "2027-03-01", "UTC");
    return days.reduce((sum, day) => sum + day.count, 0);
  };
  expect([await count(ada.user), await count(bob.user), await count({ ...bob.user, role: "admin" })]).toEqual([
    1, 0, 1,
  ]);
});

it("takes a caller who names themself as it takes “me”, and a group as its members", async () => {
  await office();
  const [ada] = [await (await member("Ada")).connect(), await (await member("Bob")).connect()];
  await admin.api("PUT /api/admin/groups/design-team", { members: ["Ada", "Bob"] });
  const { meeting } = (await schedule(ada, ["Ada King"])).data;
  const look = (participants, more = {}) =>
    ada.call("find_availability", { participants, window: "Friday at 10:15", time_zone: "Amsterdam", ...more }, []);
  for (const [name, more] of [["Ada King"], ["ada@example.com"], ["me", { location: "Tulip" }]]) {
    const { text } = await look([name], more);
    expect([text.includes("Busy then: the person."), text.includes("Free then")], name).toEqual([true, false]);
  }
  expect(meeting.participants).toEqual([]);
  expect((await look(["the Design Team"])).text).toContain("Busy then: the person.\nFree then: Bob Ray.");
});

it("takes a group off a meeting, by an argument or in words", async () => {
  await office();
  const [ada] = [await (await member("Ada")).connect(), await member("Bob"), await member("Cy")];
  await admin.api("PUT /api/admin/groups/team", { members: ["Ada", "Bob", "Cy"] });
  await schedule(ada, ["Bob", "kim@partner.example"]);
  const typed = accept({ confirmed: false, changes: "without the team" });
  for (const [args, replies] of [
    [{ participants: ["without team"] }, []],
    [{ title: "Other" }, [typed]],
    [{}, [accept({ changes: "remove the Team" })]],
  ]) {
    const { forms } = await ada.call("update_meeting", args, [...replies, decline]);
    expect(forms.at(-1).message).toContain("Taken off: Bob Ray (bob@example.com).");
  }
  expect((await ada.call("update_meeting", { participants: ["without sales"] })).isError).toBe(true);
});

it("adds an admin who says “add me” to somebody else's meeting", async () => {
  await office();
  const { id } = (await schedule(await (await member("Ada")).connect(), ["me"])).data.meeting;
  const cy = await member("Cy");
  await admin.api(`PATCH /api/admin/users/${cy.user.id}`, { role: "admin" });
  const { data } = await (await cy.connect()).call("update_meeting", { meeting_id: id, participants: ["add me"] }, [
    yes,
  ]);
  expect(data.meeting.participants).toMatchObject([{ name: "Cy" }]);
});
