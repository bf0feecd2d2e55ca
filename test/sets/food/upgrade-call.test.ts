import { evictAllDurableObjects } from "cloudflare:test";
import { expect, it } from "vitest";
import { accept, queryHost, yes } from "../../support/service.ts";
import { customer, linesOf } from "./kitchen.ts";

/** Answers a form after its call has become one of the first release: in other words, and without its turns. */
const afterUpgrade = (reply) => async () => {
  await queryHost(
    "UPDATE calls SET record = json_set(json_remove(record, '$.order'), '$.questions[0].message', 'Older words')",
  );
  await evictAllDurableObjects();
  return reply;
};

const change = (changes) => accept({ confirmed: false, changes });

it.each([
  ["the changes that it is answered with", "3 coffees", [afterUpgrade(change("add 2 teas"))]],
  ["earlier changes", "3 coffees", [change("add 2 teas"), afterUpgrade(yes)]],
  [
    "its items and place",
    { location: undefined },
    [afterUpgrade(accept({ items: "3 coffees, 2 teas", location: "Room 4" }))],
  ],
])("keeps %s in an order that the first release left open", async (_, request, replies) => {
  const order = await (await customer()).order(request, [...replies, yes]);
  expect([linesOf(order), order.location]).toEqual(["3 Coffee, 2 Tea", "Room 4"]);
});

it("repeats an order that the first release had read, which lists no people", async () => {
  const { order } = await customer();
  await order("3 coffees");
  const yesAfterUpgrade = async () => {
    const people = String.raw`'\"people\":[],'`;
    const strip = `UPDATE calls SET record = replace(record, ${people}, '') WHERE instr(record, ${people}) RETURNING id`;
    expect(await queryHost(strip)).toHaveLength(1);
    await evictAllDurableObjects();
    return yes;
  };
  expect(linesOf(await order("same as last time", [yesAfterUpgrade]))).toBe("3 Coffee");
});
