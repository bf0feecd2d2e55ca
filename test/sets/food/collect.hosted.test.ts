import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, it, vi } from "vitest";
import { food } from "../../../src/sets/food/index.ts";
import { admin, guest, holding, hostOf, member, storedIn } from "../../accounts/hosting.ts";
import { accept, decline, setClock, yes } from "../../support/service.ts";
import { linesOf, NOW } from "./kitchen.ts";

const lunch = { location: "Amsterdam", delivery_date: "tomorrow", delivery_time: "12:30" };

/** Waits for a question in a person's inbox that they have not seen yet, answers it, and returns it. */
async function answer(person, reply) {
  person.seen ??= new Set();
  const question = await vi.waitUntil(
    async () => (await person.api("GET /api/questions")).questions.find(({ id }) => !person.seen.has(id)),
    10_000,
  );
  person.seen.add(question.id);
  expect((await person.api(`POST /api/questions/${question.id}/answer`, reply)).status).toBe(200);
  return question;
}

async function members(...names) {
  const all = [];
  for (const name of names) all.push(await member(name));
  return all;
}

it("asks each person in their inbox, lets them settle their own doubts, and confirms one order", async () => {
  const [ada, ben, cy, di] = await members("Ada", "Ben", "Cy", "Di");
  const collect_from = ["Ben", "cy@example.com", "Di", "ben"];
  const calling = (await ada.connect()).call("order_food", { ...lunch, message: "3 juices", collect_from }, [yes]);

  const first = await answer(cy, accept({ message: "some cookies and lasagna" }));
  expect(first.message).toMatch(
    /^Ada is ordering food for .*12:30, to Amsterdam\.\nWhat would you like\? .*\n.*Cookie €1.00/,
  );
  await answer(ben, accept({ message: "pizza without olives and a coke. I am coeliac" }));
  const doubts = await answer(cy, accept({ quantity: 2, message: "a soup" }));
  expect(doubts.message).toMatch(/"lasagna" \(not on the menu\).*How many of Cookie/s);
  await answer(di, decline);

  const { forms, data } = await calling;
  expect(forms[0].message.split("\n").slice(1, 3).join()).toMatch(/Ben: .*coeliac.*Nothing for Di/);
  expect(linesOf(data.order)).toBe(
    "3 Juice, 1 Pizza (Ben: without olives, I am coeliac), 1 Soda (Ben: I am coeliac), 2 Cookie (Cy), 1 Soup (Cy)",
  );
  expect([data.order.ordered_by, data.unanswered]).toEqual(["Ada", []]);

  await food.personalData.erase(ben.user, env);
  expect(await storedIn(env.WORKSPACE.getByName("team"))).not.toMatch(/Ben:|coeliac/);
  expect((await admin.api("GET /api/admin/orders")).orders[0].own_words).toContain("Cy: some cookies");
});

it("holds each person's allergy against their own lines, and writes it on all of them", async () => {
  const [ada, ben, cy] = await members("Ada", "Ben", "Cy");
  const calling = (await ada.connect()).call("order_food", { ...lunch, collect_from: ["Ben", "Cy"] }, [yes]);
  await answer(ben, accept({ message: "a burger and a tea with lemon, no sesame" }));
  await answer(cy, accept({ message: "sushi and a cookie. Leave it at my desk. Egg allergy" }));
  const { forms, data } = await calling;
  expect(forms[0].message.split("\n")[2]).toBe(
    `Allergy or diet: "Ben: no sesame; Cy: Egg allergy". Ben's Burger has sesame. Cy's Cookie has egg.`,
  );
  expect(linesOf(data.order)).toContain("1 Burger (Ben: no sesame), 1 Tea (Ben: with lemon, no sesame)");
});

it("goes on at the deadline, names who did not answer, and leaves an open doubt to the organiser", async () => {
  setClock(NOW);
  const [ada, ben, cy] = await members("Ada", "Ben", "Cy");
  const args = { ...lunch, collect_from: ["Ben", "Cy"], collect_minutes: 10 };
  const calling = (await ada.connect()).call("order_food", args, [accept({ quantity: 2 }), yes]);
  await answer(ben, accept({ message: "a few cookies" }));
  setClock(Date.now() + 11 * 60_000);
  await runDurableObjectAlarm(hostOf(ada));
  const { forms, data } = await calling;
  expect([forms[0].message, forms[1].message]).toEqual([
    expect.stringContaining("How many of Cookie (Ben)?"),
    expect.stringContaining("No answer from Cy."),
  ]);
  expect([linesOf(data.order), data.unanswered]).toEqual(["2 Cookie (Ben)", ["Cy"]]);
  await vi.waitFor(async () => expect((await cy.api("GET /api/questions")).questions).toEqual([]), 10_000);
});

it("asks nobody when a name is unknown, and orders nothing when nobody wants anything", async () => {
  const [ada, ben] = await members("Ada", "Ben");
  const { call } = await ada.connect();
  expect((await call("order_food", { ...lunch, collect_from: ["Ben", "Zed"] })).text).toContain('is called "Zed"');
  const calling = call("order_food", { ...lunch, collect_from: ["Ben"] });
  await answer(ben, accept({ message: "nothing today, thanks" }));
  expect(await calling).toMatchObject({
    data: { status: "cancelled" },
    text: expect.stringContaining("Nothing for Ben."),
  });
});

describe("a change to a team's order", () => {
  it.each([
    ["swap Ben's burger for a salad", "1 Burger (Cy), 1 Salad (Ben: sesame allergy)", ""],
    ["swap the burgers for sushi", "1 Sushi (Ben: sesame allergy), 1 Sushi (Cy)", "Ben's Sushi"],
    ["remove the note", "1 Burger (Ben: sesame allergy), 1 Burger (Cy)", "Ben's Burger"],
  ])("keeps each person's name and allergy on their lines: %j", async (changes, lines, conflict) => {
    const [ada, ben, cy] = await members("Ada", "Ben", "Cy");
    const { call } = await ada.connect();
    const calling = call("order_food", { ...lunch, message: "Get lunch. Ring twice", collect_from: ["Ben", "Cy"] }, [
      yes,
    ]);
    await answer(ben, accept({ message: "a burger, sesame allergy" }));
    await answer(cy, accept({ message: "a burger" }));
    expect((await calling).data.order.unmatched).toEqual([]);
    const { forms, data } = await call("update_order", { changes }, [yes]);
    expect(
      linesOf(data.order)
        .split(/(?<=[^:]), (?=\d)/)
        .sort(),
    ).toEqual(lines.split(/, (?=\d)/).sort());
    expect(forms[0].message.split("\n")[1]).toBe(
      `Allergy or diet: "Ben: sesame allergy".${conflict && ` ${conflict} has sesame.`}`,
    );
  });
});

it("lets somebody pass in their own words, and changes the order person by person", async () => {
  const [ada, tom, priya, jonas] = await members("Ada", "Tom", "Priya", "Jonas");
  const { call } = await ada.connect();
  const message = "Team lunch, plus 4 juices for the table and lasagna";
  const calling = call("order_food", { ...lunch, message, collect_from: ["Tom", "Priya", "Jonas"] }, [yes]);
  await answer(tom, accept({ message: "burger please. I'm allergic to sesame" }));
  await answer(priya, accept({ message: "a salad and a tea" }));
  const form = await answer(jonas, accept({ message: "Nothing for me thanks, I'm out that day" }));
  expect(form.message).toContain('To order nothing, write "nothing".');
  const { order } = (await calling).data;
  expect([order.unmatched, order.note]).toEqual([["lasagna"], expect.stringContaining("Team lunch")]);

  const changes = "change Tom's order to a wrap, add a pizza for Jonas. Priya doesn't want the tea";
  const changed = await call("update_order", { changes }, [accept({ quantity_salad: 1, quantity_tea: 0 }), yes]);
  expect(linesOf(changed.data.order)).toContain("1 Salad (Priya), 1 Wrap (Tom: I'm allergic to sesame), 1 Pizza");
  const { data } = await call("update_order", { changes: "cancel Priya's order" }, [yes]);
  expect(data.order.lines.map(({ person }) => person)).toEqual([undefined, "Tom", "Jonas"]);
});

it("names who answered but chose nothing, and shows them the allergens", async () => {
  const [ada, ben] = await members("Ada", "Ben");
  const args = { ...lunch, message: "2 teas", collect_from: ["Ben"] };
  const calling = (await ada.connect()).call("order_food", args, [yes]);
  expect((await answer(ben, accept({ message: "I'm working from home" }))).message).toContain("Salad €9.50 (mustard)");
  expect((await answer(ben, accept({}))).message).toContain("Your answer names nothing on the menu.");
  expect((await calling).forms[0].message).toContain("Nothing for Ben.");
});

it("tells two people of one name apart, and erases one also from a repeat of the order", async () => {
  const [ada, ben] = await members("Ada", "Ben");
  const details = { name: "Ben", email: "b2@example.com", scopes: ["inbox"] };
  const other = holding((await admin.api("POST /api/admin/users", details)).token);
  const { call } = await ada.connect();
  const calling = call("order_food", { ...lunch, collect_from: ["ben@example.com", "b2@example.com"] }, [yes]);
  await answer(ben, accept({ message: "a soup, I am coeliac" }));
  await answer(other, accept({ message: "a soup, egg allergy" }));
  await calling;
  await call("order_food", { ...lunch, message: "same as last time" }, [yes]);
  await food.personalData.erase(ben.user, env);
  const { orders } = await admin.api("GET /api/admin/orders");
  expect(orders.map(linesOf)).toEqual(Array(2).fill("1 Soup, 1 Soup (Ben (b2@example.com): egg allergy)"));
  expect(JSON.stringify(orders)).not.toContain("ben@");
});

it("knows a member by their address and without their letters, in changes, repeats and an erasure", async () => {
  const details = { name: "Łukasz Nowak", email: "luk@corp.example", scopes: ["inbox"] };
  const { user, token } = await admin.api("POST /api/admin/users", details);
  const { call } = await (await member()).connect();
  const calling = call("order_food", { ...lunch, collect_from: ["lukasz"] }, [yes]);
  await answer(holding(token), accept({ message: "a soup. I am allergic to peanuts" }));
  await calling;
  const changed = await call("update_order", { changes: "add a tea for luk@corp.example" }, [yes]);
  const message = "same as last time, add a juice for luk@corp.example";
  const repeated = await call("order_food", { ...lunch, message }, [yes]);
  for (const { data } of [changed, repeated])
    expect(data.order.lines.at(-1).note).toBe("Łukasz Nowak: I am allergic to peanuts");
  await admin.send(`/api/admin/users/${user.id}`, { method: "DELETE" });
  expect(await storedIn(env.WORKSPACE.getByName("team"))).not.toMatch(/luk@|Nowak|allergic/);
});

describe("erasing somebody who was asked", () => {
  const stored = () => storedIn(env.WORKSPACE.getByName("team"));
  const orders = async () => (await admin.api("GET /api/admin/orders")).orders;
  const remove = async ({ user }) => {
    await admin.send(`/api/admin/users/${user.id}`, { method: "DELETE" });
    await expect.poll(stored, { timeout: 10_000 }).not.toContain(user.id);
  };

  /** Ada orders for Ben and Cy. `confirm` gives her answer. */
  async function teamOrder(message, bens = "a soup, I am coeliac", confirm = () => yes) {
    const [ada, ben, cy] = await members("Ada", "Ben", "Cy");
    const { call } = await ada.connect();
    const calling = call("order_food", { ...lunch, message, collect_from: ["Ben", "Cy"] }, [() => confirm(ben)]);
    await answer(ben, accept({ message: bens }));
    await answer(cy, accept({ message: "a tea, egg allergy" }));
    return { ben, cy, call, order: (await calling).data.order };
  }

  it("takes out what the organiser said of them, and leaves the rest", async () => {
    const { ben, call } = await teamOrder("3 juices. Ben has a nut allergy. Ring twice");
    await call("update_order", { changes: "add a cookie for BEN. He is allergic to mustard. Cy is vegan" }, [yes]);
    await remove(ben);
    expect(await stored()).not.toMatch(/\bben\b|nut allergy|coeliac|mustard/i);
    const [order] = await orders();
    expect([linesOf(order), order.note, order.own_words]).toEqual([
      "3 Juice, 1 Soup, 1 Tea (Cy: egg allergy, is vegan), 1 Cookie",
      "Ring twice",
      "3 juices. Ring twice\nCy: a tea, egg allergy\nCy is vegan",
    ]);
  });

  it("reaches repeats of the order, in which they have no line or others are asked", async () => {
    const { ben, cy, call } = await teamOrder("3 juices. Ben has a nut allergy", "Not today; I am coeliac; nothing");
    await call("order_food", { ...lunch, message: "same as last time" }, [yes]);
    const calling = call("order_food", { ...lunch, message: "same as last time", collect_from: ["Cy"] }, [yes]);
    await answer(cy, accept({ message: "a soup" }));
    expect((await calling).data.order.note).toContain("Ben has a nut allergy");
    await call("order_food", { ...lunch, message: "a wrap. Ben from the bank is vegan" }, [yes]);
    await remove(ben);
    const [own, ...teams] = await orders();
    expect(JSON.stringify(teams)).not.toMatch(/Ben|nut|coeliac/);
    expect([teams.length, own.note]).toEqual([3, "Ben from the bank is vegan"]);
  });

  it("holds when the organiser confirms afterwards", async () => {
    const { order } = await teamOrder("Ben has a nut allergy", undefined, (ben) => remove(ben).then(() => yes));
    expect(linesOf(order)).toBe("1 Soup, 1 Tea (Cy: egg allergy)");
    expect(await orders()).toEqual([order]);
    expect(await stored()).not.toMatch(/\bBen\b|nut allergy|coeliac/);
  });

  it("is not undone by a change that was waiting for its yes", async () => {
    const { ben, call } = await teamOrder("3 juices");
    const replies = [() => remove(ben).then(() => yes), accept({ changes: "add a wrap" }), yes];
    const { data } = await call("update_order", { changes: "add a wrap" }, replies);
    expect(linesOf(data.order)).toBe("3 Juice, 1 Soup, 1 Tea (Cy: egg allergy), 1 Wrap");
    expect(await stored()).not.toMatch(/\bBen\b|coeliac/);
  });
});

it("refuses a deadline that no question would last until", async () => {
  const { call } = await (await member()).connect();
  const { text } = await call("order_food", { ...lunch, collect_from: ["me"], collect_minutes: 100_000 });
  expect(text).toMatch(/collect_minutes can be \d+ at most/);
});

it("lets a guest try it on themselves", async () => {
  const { call } = await (await guest()).connect();
  const { data } = await call("order_food", { ...lunch, collect_from: ["me"] }, [accept({ message: "a wrap" }), yes]);
  expect(data.order.lines).toMatchObject([{ product: "Wrap", quantity: 1 }]);
});
