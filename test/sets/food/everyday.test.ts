import { describe, expect, it } from "vitest";
import { accept, yes } from "../../support/service.ts";
import { customer, linesOf } from "./kitchen.ts";

// Model-labelled. It is Wednesday 10 March.

const topOf = ({ forms }) => forms.at(-1).message.split("\n").slice(0, 3).join("\n");

describe("an allergy or a diet", () => {
  it.each([
    ["2 burgers, sesame could kill Ben", "Burger has sesame"],
    ["4 cookies. Eggs are a problem for Lea", "Cookie has egg"],
    ["4 burgers. Careful with sesame!", "Burger has sesame"],
    ["a wrap (wheat gives me a rash)", "Wrap has gluten"],
    ["a pizza, milk makes me ill", "Pizza has milk"],
    ["2 burgers w/o sesame", "Burger has sesame"],
    ["3 pizzas (1 DF)", "Pizza has milk"],
    ["3 wraps, 1 VG", "Wrap is not marked vegan"],
    ["5 sandwiches, plant-based only", "Sandwich has milk"],
    ["2 burgers, Tim is vegitarian", "Burger is not marked vegetarian"],
    ["2 soups, Mo is on a low salt diet", "low salt diet"],
  ])("stands at the top for %j", async (message, told) => {
    expect(topOf(await (await customer()).ask(message))).toMatch(new RegExp(`Allergy or diet: .*${told}`));
  });

  it.each([
    "2 coffees, one with soy milk and one black",
    "2 burgers, mustard on the side",
    "2 coffees, almond milk",
    "8 sandwiches, 2 egg and 6 cheese",
    "an egg sandwich",
    "a diet coke",
  ])("is not seen in %j", async (message) =>
    expect(topOf(await (await customer()).ask(message))).not.toContain("Allergy"),
  );

  it("is repeated with its order, without that order's day", async () => {
    const { order, ask } = await customer();
    await order("4 burgers for Friday at 12:30, Ana has a sesame allergy. Ring twice");
    const again = await ask("same as last time");
    expect(topOf(again)).toContain('"Ana has a sesame allergy". Burger has sesame.');
    expect(again.forms[0].message).toContain('not repeated, unless you add it: "Ring twice"');
    expect(again.data.order).toMatchObject({ note: "Ana has a sesame allergy", delivery_date: "2027-03-10" });
    expect(again.data.order.delivery_time).toBeUndefined();
  });

  it("finds vegan products as plant-based", async () => {
    const { data } = await (await customer()).call("get_menu", { diet: "plant-based", category: "Meals" });
    expect(data.products.map(({ name }) => name)).toEqual(["Salad", "Soup"]);
  });
});

describe("a pasted chat", () => {
  it.each([
    "[10:02] Ana: a wrap\n[10:03] Ben: 2 teas",
    "09/03/2027, 11:15 - Ana: a wrap\n09/03/2027, 11:16 - Ben: 2 teas",
    "[9/3/27, 4:15:09 PM] Ana: a wrap\n[9/3/27, 4:16:40 PM] Ben: 2 teas",
    "Ana  4:42 PM\na wrap\nBen\n  4:42 PM\n2 teas",
    "Ana (16:02): a wrap\nBen (16:03): 2 teas",
    "Ana — Today at 4:42 PM\na wrap\nBen — Today at 4:43 PM\n2 teas",
    "[4:42 PM] Ana\na wrap\n[4:43 PM] Ben\n2 teas",
  ])("is not delivered at the time it was written: %j", async (message) => {
    const order = await (await customer()).order(message);
    expect([linesOf(order), order.delivery_date, order.own_words]).toEqual([
      "1 Wrap (Ana), 2 Tea (Ben)",
      "2027-03-10",
      message,
    ]);
    expect([order.delivery_time, order.note]).toEqual([undefined, undefined]);
  });

  it("asks what +1 wants", async () => {
    const order = await (await customer()).order("Ana: a wrap\nBen: 2 teas\nCy: +1", [
      accept({ product: "Wrap" }),
      yes,
    ]);
    expect(linesOf(order)).toMatch(/^1 Wrap \(Ana\), 2 Tea \(Ben\), 1 Wrap \(Cy/);
  });
});

describe("the delivery", () => {
  it.each([
    ["2 burgers not before 1pm Monday", "from 13:00"],
    ["2 burgers for Monday, no earlier than 11:30", "from 11:30"],
    ["2 burgers Monday, don't deliver before 12", "from 12:00"],
    ["2 burgers Monday, do not come after 2pm", "by 14:00"],
    ["2 burgers on Monday, not after 2pm", "by 14:00"],
    ["2 burgers no later than 12:30 on Monday", "by 12:30"],
    ["2 burgers between 12 and 1 on Monday", "12:00–13:00"],
    ["2 burgers Monday afternoon", "12:00–18:00"],
    ["2 burgers Monday afternoon at 3pm", "15:00"],
    ["2 burgers for Monday, but not at 12:30", undefined],
    ["Monday  12:30\n2 burgers", "12:30"],
  ])("of %j is %s", async (message, time) => {
    const order = await (await customer()).order(message);
    expect([linesOf(order), order.delivery_date, order.delivery_time]).toEqual(["2 Burger", "2027-03-15", time]);
  });

  it("takes two names of one day as one", async () => {
    const { data } = await (await customer()).ask("4 teas for tomorrow (Thursday)");
    expect([data.order.delivery_date, data.notices.join().includes("once")]).toEqual(["2027-03-11", false]);
  });

  it("asks about yesterday", async () => {
    const { forms } = await (await customer()).ask("3 pizzas for yesterday", [accept({ delivery_date: "today" }), yes]);
    expect(forms[0].message).toContain("in the past");
  });

  it.each(["3 salads Monday and 2 salads Tuesday", "3 salads on Monday and 2 on Tuesday"])(
    "offers both days of %j, and says that it comes once",
    async (message) => {
      const { forms, data } = await (await customer()).ask(message, [accept({ delivery_date: "Monday" }), yes]);
      expect(forms[0].message).toMatch(/"Monday" and "Tuesday".*Mon 15 Mar.*Tue 16 Mar/);
      expect(linesOf(data.order)).toBe("5 Salad");
      expect(data.notices.join()).toContain("delivered once, although its note names Monday and Tuesday");
    },
  );

  it.each(["on Fridays", "every morning", "weekly"])("says that %j orders once beside a date", async (words) => {
    const { data } = await (await customer()).ask({ message: `5 teas, ${words}`, delivery_date: "2027-03-12" });
    expect(data.notices.join()).toContain("This orders once");
  });

  it("counts what goes to a second place", async () => {
    const args = { message: "2 pizzas to Berlin and 3 to London", location: undefined };
    expect(linesOf(await (await customer()).order(args, [accept({ location: "London" }), yes]))).toBe("5 Pizza");
  });

  it("keeps a floor in the note of an order to one of the team's locations", async () => {
    const { ask, call } = await customer();
    await call("update_profile", { location: "Amsterdam" });
    for (const location of ["Amsterdam", undefined]) {
      const { data } = await ask({ message: "5 wraps to the 3rd floor kitchen", location });
      expect(data.order).toMatchObject({ location: "Amsterdam", note: "to the 3rd floor kitchen" });
      expect(data.notices.join()).not.toContain("one place");
    }
  });

  it.each([
    ["an hour later", "13:30", "for Monday. Ring twice"],
    ["not before 2pm", "from 14:00", "for Monday. Ring twice"],
    ["move it to Tuesday afternoon", "12:00–18:00", "Ring twice"],
  ])("leaves no old time in the note after %j", async (changes, delivery_time, note) => {
    const { order, call } = await customer();
    const { id } = await order("4 teas for Monday at 12:30. Ring twice");
    const { data } = await call("update_order", { order_id: id, changes }, [yes]);
    expect(data.order).toMatchObject({ delivery_time, note });
  });
});

it("names a product once in a confirmation's summary", async () => {
  const asked = await (await customer()).ask("2 chicken wraps, 1 falafel wrap and a tea");
  expect(topOf(asked)).toContain("3 × Wrap, 1 × Tea.");
});

it.each([
  ["DELIVER TO BERLIN BY NOON", "BERLIN"],
  ["deliver to The Holiday Inn", "The Holiday Inn"],
  ["Deliver To 12 Quince Lane", "12 Quince Lane"],
  ["ADDRESS: 12 QUINCE LANE", "12 QUINCE LANE"],
  ["DELIVER TO THE TEAM", "Room 4"],
  ["TO SHARE", "Room 4"],
  ["not to the Berlin office", "Room 4"],
  ["don't deliver to Berlin", "Room 4"],
  ["don't forget to deliver to Berlin", "Berlin"],
])("delivers an order that says %j to %s", async (words, place) => {
  const { call, order } = await customer();
  await call("update_profile", { location: "Room 4" });
  expect((await order({ message: `4 soups, ${words}`, location: undefined })).location).toBe(place);
});

describe.each(["seven", "twelve", "a dozen", "a few"])("the quantity %j", (quantity) => {
  const settled = () => (quantity === "a few" ? [accept({ quantity: 3 }), yes] : [yes]);

  it("makes what follows it about this order, as a figure does", async () => {
    const { order } = await customer();
    await order("a soup");
    for (const rest of ["and add napkins to the order", "same as last time"])
      expect((await order(`${quantity} teas, ${rest}`, settled())).lines).toMatchObject([{ product: "Tea" }]);
  });

  it("tells a dish that is not on the menu from the occasion of a team's order", async () => {
    const args = { message: `${quantity} lasagnas`, collect_from: ["me"] };
    const order = await (await customer()).order(args, [accept({ message: "a soup" }), yes]);
    expect(order.unmatched).toEqual(["lasagnas"]);
  });
});
