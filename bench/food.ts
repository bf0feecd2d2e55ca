// Milliseconds for each ordering tool and report, with a tenth of the stated load and with all of it.
// A tool that asks is timed as a whole: the call, the question and the yes. "Asleep" is the first call after the
// Workspace has left memory, which is how most calls find it.
import assert from "node:assert/strict";
import { BenchClient } from "./rig/client.ts";
import { latencies, median, printTable } from "./rig/measure.ts";
import { bundle, launch } from "./rig/workerd.ts";

const LIMIT_MS = 50;
const CALLS = 15;
const sizes = [
  { products: 500, orders: 10_000, characters: 800 },
  { products: 5_000, orders: 100_000, characters: 8_000 },
];

const styles =
  "Smoky Crispy Roasted Herbed Golden Tangy Garden Rustic Peppered Glazed Charred Creamy Zesty Baked Braised Sesame Maple Lemon Garlic Ginger".split(
    " ",
  );
const fillings =
  "Lentil Chicken Salmon Tofu Halloumi Falafel Beetroot Pumpkin Mushroom Spinach Turkey Prawn Chickpea Aubergine Avocado Tomato Paneer Tuna Brisket Artichoke Cabbage Fennel Walnut Quinoa Potato".split(
    " ",
  );
const dishes = "Wrap Salad Soup Curry Panini Bagel Taco Risotto Skewer Flatbread".split(" ");
const nameOf = (index) =>
  `${styles[Math.floor(index / 250)]} ${fillings[Math.floor(index / 10) % 25]} ${dishes[index % 10]}`;

/** A word of its own for each product, so that the menu's vocabulary grows with it. */
const wordOf = (index) =>
  [...String(10_000 + ((index * 7919) % 89_989))]
    .map((digit, at) => "bdfgklmprs"[digit] + "aeiou"[(+digit + at) % 5])
    .join("");

function menuOf(count) {
  const row = (_, index) =>
    `${nameOf(index)},${dishes[index % 10]}s,${(2 + (index % 1500) / 100).toFixed(2)},${wordOf(index)},gluten`;
  return ["name,category,price,aliases,allergens", ...Array.from({ length: count }, row)].join("\n");
}

/** Joins phrases up to the length. */
function fill(characters, phrase) {
  let text = phrase(0);
  for (let index = 1; text.length + phrase(index).length + 2 <= characters; index++) text += `, ${phrase(index)}`;
  return text;
}

const built = bundle({ main: "bench/food.worker.ts" });

async function measure({ products, orders, characters }) {
  const service = await launch(built);
  const client = new BenchClient(service.origin);
  const request = client.stateless();
  const http = async (path, init?) => {
    const response = await fetch(`${service.origin}${path}`, init);
    const text = await response.text();
    assert.ok(response.ok, text);
    return text && JSON.parse(text);
  };
  const call = async (name, args) => {
    const result = await request("tools/call", { name, arguments: args }, () => ({ confirmed: true }));
    assert.ok(!result.isError, result.content[0].text);
    return result.structuredContent;
  };
  const menu = menuOf(products);
  await http("/api/admin/menu", { method: "PUT", body: menu });
  for (let from = 0; from < orders; from += 2_000) {
    await http("/bench/seed", { method: "POST", body: JSON.stringify({ from, to: from + 2_000, total: orders }) });
  }

  const placed = [];
  const order = (message, atLeast) => async (index) => {
    const { order } = await call("order_food", { message: message(index), location: "Room 1" });
    assert.ok(order.lines.length >= atLeast, `${order.lines.length} lines`);
    placed.push(order.id);
  };
  const pick = (index, call) => (index * 37 + call * 101) % products;
  const listed = (name, args, expected) => async () =>
    assert.equal(Object.values(await call(name, args))[0].length > 0, expected);
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
  const report =
    (by, range = "") =>
    async () =>
      assert.ok((await http(`/api/admin/reports?by=${by}${range}`)).rows.length > 0);
  const range = `&from=${daysAgo(600)}&to=${daysAgo(45)}`;
  const long = (phrase) => (call) => fill(characters, (index) => phrase(pick(index, call), index));

  const works = {
    "`order_food`, two lines": order((call) => `${call + 1} ${nameOf(7)}s and a ${nameOf(99)}`, 2),
    "`cancel_order`, two lines": async () =>
      assert.equal((await call("cancel_order", { order_id: placed.pop() })).order.status, "cancelled"),
    "`order_food`, longest message of products": order(
      long((product) => `2 ${nameOf(product)}s`),
      characters / 40,
    ),
    "`cancel_order`, that order": async () =>
      assert.equal((await call("cancel_order", { order_id: placed.pop() })).order.status, "cancelled"),
    "`order_food`, longest message with a typo in each": order(
      long((product) => `2 ${wordOf(product).replace(/.$/, "$&$&")} without onions`),
      characters / 40,
    ),
    "`order_food`, longest message of lines that each fit a tenth of the menu": async () => {
      const message = fill(characters, (index) => `2 ${dishes[index % 10]}s`);
      const { inputRequests } = await request("tools/call", { name: "order_food", arguments: { message } });
      assert.match(Object.values(inputRequests)[0].params.message, /Which product do you mean/);
    },
    "`order_food`, longest note of unknown words": order(
      long((product, index) => (index ? `for ${wordOf(product).slice(0, 7)}x` : `2 ${nameOf(product)}s`)),
      1,
    ),
    "`get_menu`": listed("get_menu", {}, true),
    "`get_menu`, a misspelt search": listed("get_menu", { search: "smokey lentl" }, true),
    "`list_orders`": listed("list_orders", {}, true),
    "`list_orders`, a day long ago": listed("list_orders", { delivery_date: daysAgo(700) }, true),
    "`list_orders`, no match": listed("list_orders", { product: "lobster", mine: true }, false),
    ...Object.fromEntries(
      ["day", "month", "product", "category", "location", "status"].map((by) => [`Report by ${by}`, report(by, range)]),
    ),
    "Report by product, all time": report("product"),
  };
  const times = {};
  for (const [label, work] of Object.entries(works)) {
    const awake = median(await latencies(work, CALLS));
    const asleep = [];
    for (let index = 0; index < 5; index++) {
      await http("/bench/sleep");
      asleep.push(...(await latencies(() => work(CALLS + index), 1)));
    }
    times[label] = { awake, asleep: median(asleep) };
  }
  const imported = median(await latencies(() => http("/api/admin/menu", { method: "PUT", body: menu }), 5));
  await client.close();
  await service.stop();
  return { times, imported };
}

const [small, large] = [await measure(sizes[0]), await measure(sizes[1])];
const rows = Object.entries(large.times).map(([label, { awake, asleep }]) => ({
  Call: label,
  "A tenth": small.times[label].awake,
  "All of it": awake,
  Growth: `${(awake / small.times[label].awake).toFixed(1)}×`,
  Asleep: asleep,
}));
printTable("Ordering with 5,000 products, 100,000 orders and messages of 8,000 characters (median ms)", rows);
console.log(
  `\nImporting the menu: ${small.imported.toFixed(0)} ms for a tenth, ${large.imported.toFixed(0)} ms for all of it.`,
);
const slow = rows.filter((row) => row["All of it"] >= LIMIT_MS).map((row) => row.Call);
assert.deepEqual(slow, [], `These took ${LIMIT_MS} ms or more`);
