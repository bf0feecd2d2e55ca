import { runInDurableObject } from "cloudflare:test";
import { expect, it } from "vitest";
import { withoutPeople } from "../../../src/sets/food/orders/erasure.ts";
import { rowsReadBy, team } from "./kitchen.ts";

// Model-labelled. Ben and Cy were asked for the order, and Noor is a visitor.

const people = ["Ben Okafor", "Cy"].map((name) => ({ id: name, name }));
const without = (order) => withoutPeople({ lines: [], unmatched: [], ...order }, people, ["Ben Okafor"]);

it.each([
  ["Ben has a nut allergy", undefined],
  ["3 juices, BEN is coeliac, ring twice", "3 juices, ring twice"],
  ["3 juices (ben has a nut allergy) at the door", "3 juices at the door"],
  ["A salad for Ben (nuts, egg) and 2 teas", "2 teas"],
  ["Mr Okafor is diabetic. He carries insulin. Ring twice", "Ring twice"],
  ["Ben, who is allergic to nuts, eggs and soy, wants a wrap. 2 teas", "2 teas"],
  ["2 teas\nswap Ben's burger for a salad, severe sesame allergy\nno nuts anywhere", "2 teas\nno nuts anywhere"],
  ["Ben is coeliac and Noor has a nut allergy", "Noor has a nut allergy"],
  ["Ben is coeliac, one vegan", "one vegan"],
  ["Ben coeliac, Noor vegan", "Noor vegan"],
  ["Noor and Ben are allergic to nuts", "Noor and (erased) are allergic to nuts"],
  ["Ben, Cy and Noor are vegan", "(erased), Cy and Noor are vegan"],
  ["Ben & Noor are vegan", "(erased) & Noor are vegan"],
  ["Allergies: Ben nuts, Cy egg", "Allergies: (erased) nuts, Cy egg"],
  ["A tea for Cy and Ben is vegan", "A tea for Cy"],
  ["Ben Okafor: soup; same as Cy. Allergy: nuts\nCy: same as Ben", "Cy: same as (erased)"],
  ["Ben: a wrap, Cy: a soup", "Cy: a soup"],
  ["Benefits team lunch. Cy is vegan.", "Benefits team lunch. Cy is vegan."],
])("leaves of %j what is about others", (own_words, rest) => expect(without({ own_words }).own_words).toBe(rest));

it.each(["J. de la Cruz", "de la cruz", "jo@corp.example"])("knows them as %j", (typed) => {
  const jose = { id: "jo", name: "José de la Cruz", email: "jo@corp.example" };
  const order = { lines: [], unmatched: [], note: `for ${typed}; Ring`, own_words: `2 teas\nadd a juice for ${typed}` };
  expect(withoutPeople(order, [jose], ["jo"])).toMatchObject({ note: "Ring", own_words: "2 teas" });
});

it("reaches the note, the notes of other lines and what was left out", () => {
  const lines = [
    { product: "Soup", note: "Ben Okafor: coeliac", person: "Ben Okafor", substitute_for: "gluten-free broth" },
    { product: "Salad", note: "no onions, for Ben, nut allergy" },
    { product: "Pizza", note: "Cy: egg allergy, Ben is vegan", person: "Cy" },
  ];
  const note = "Ring twice; Ben Okafor: out today, I am coeliac; Use the side door";
  expect(without({ lines, note, unmatched: ["Ben Okafor: steak", "Cy: lasagna"] })).toEqual({
    lines: [{ product: "Soup" }, { product: "Salad", note: "no onions" }, { ...lines[2], note: "Cy: egg allergy" }],
    note: "Ring twice; Use the side door",
    unmatched: ["Cy: lasagna"],
  });
});

it("reads no more rows for the team orders of other people", () =>
  runInDurableObject(team(), (workspace, { storage }) => {
    const person = { id: "ada", name: "Ada", role: "member" };
    const draft = workspace.menu.draft({ message: "a tea" });
    const order = { draft, person, people, location: "Room 4", deliveryDate: "2027-03-10", via: "form" };
    const rowsAfter = (...keys) => {
      for (const key of keys) workspace.orders.place(key, order);
      return rowsReadBy(storage.sql, () => workspace.orders.forget({ ...person, id: "di" }));
    };
    const few = rowsAfter("a");
    expect(rowsAfter(..."bcdefgh")).toBe(few);
  }));
