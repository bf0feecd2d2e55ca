import { describe, expect, it } from "vitest";
import { Menu } from "../../../src/sets/food/menu/menu.ts";
import { sampleMenu } from "../../../src/sets/food/menu/sample.ts";
import { compose } from "../../../src/sets/food/orders/compose.ts";
import { draftOf } from "../../../src/sets/food/orders/reprice.ts";
import { dietLine, differencesOf } from "../../../src/sets/food/orders/wording.ts";
import { splitReference } from "../../../src/sets/food/tools/earlier-order.ts";

// Model-labelled. Jonas was asked, and ordered nothing.

const menu = new Menu(sampleMenu);
const TOM = "Tom: sesame allergy";
const lines = [
  ["Burger", "Tom", TOM],
  ["Soda", "Tom", TOM],
  ["Salad", "Priya", "Priya"],
  ["Tea", "Priya", "Priya"],
].map(([product, person, note]) => ({ product, person, note, quantity: 1, unit_price_cents: 100 }));
const own_words = "Tom: burger and a coke, sesame allergy\nPriya: salad and tea\nJonas: Not today. I am vegan";
const named = (names) => names.map((name) => ({ name }));
const start = { ...draftOf({ lines, own_words, currency: "EUR" }, menu), team: named(["Tom", "Priya", "Jonas"]) };

const after = (...changes) =>
  changes.reduce((draft, text) => compose(menu, { message: splitReference(text).changes }, draft), start);

/** A question mark stands for a quantity that the organiser is asked for. */
const shareOf = (draft, name) =>
  draft.lines
    .filter(({ person }) => person === name)
    .map(({ quantity, product }) => `${quantity ?? "?"} ${product.name}`)
    .join(", ");

describe("a change that names somebody", () => {
  it.each([
    ["change Tom's order to a wrap", { Tom: "? Burger, ? Soda, 1 Wrap" }],
    ["Tom wants a wrap instead", { Tom: "? Burger, ? Soda, 1 Wrap" }],
    ["replace tom's lunch with a wrap", { Tom: "? Burger, ? Soda, 1 Wrap" }],
    ["Tom: a wrap", { Tom: "? Burger, ? Soda, 1 Wrap" }],
    ["Tom wants lasagna instead", { Tom: "? Burger, ? Soda" }],
    ["Tom wants a wrap instead of the burger", { Tom: "1 Soda, 1 Wrap" }],
    ["add a cookie to Tom's order", { Tom: "1 Burger, 1 Soda, 1 Cookie" }],
    ["Tom also wants a cookie", { Tom: "1 Burger, 1 Soda, 1 Cookie" }],
    ["cancel Priya's order", { Priya: "" }],
    ["please cancel the order for Priya", { Priya: "" }],
    ["remove the tea from Priya's order", { Priya: "1 Salad" }],
    ["Priya is off sick", { Priya: "" }],
    ["Cancel Priya’s lunch, please", { Priya: "" }],
    ["Priya went home", { Priya: "? Salad, ? Tea" }],
    ["Priya doesn't want the tea", { Priya: "? Salad, ? Tea" }],
    ["Priya is vegan and doesn't want the tea", { Priya: "? Salad, ? Tea" }],
    ["Jonas will have the same as Priya", { Jonas: "1 Salad, 1 Tea" }],
    ["same as Priya for Jonas", { Jonas: "1 Salad, 1 Tea" }],
    ["Tom will have the same as Priya", { Tom: "? Burger, ? Soda, 1 Salad, 1 Tea" }],
    ["give Priya's tea to Jonas", { Priya: "? Salad, ? Tea", Jonas: "? Tea" }],
    ["add a pizza for Jonas and a soup for Priya", { Jonas: "1 Pizza", Priya: "1 Salad, 1 Tea, 1 Soup" }],
  ])("concerns their lines alone, and asks if it leaves them open: %j", (change, expected) => {
    const draft = after(change);
    for (const name of ["Tom", "Priya", "Jonas", undefined])
      expect(shareOf(draft, name)).toBe(expected[name] ?? shareOf(start, name));
    // The menu has other prices by now, and a line that is asked about keeps its own.
    expect(draft.notices).toEqual([]);
    const notes = { Tom: TOM, Priya: "Priya", Jonas: "Jonas: I am vegan" };
    for (const { person, note } of draft.lines) expect(note).toContain(notes[person]);
  });

  it.each([
    "Priya is allergic to mustard",
    "Priya has a mustard allergy",
    "no mustard for Priya",
    "Priya can't eat mustard or fish",
    "Add a cookie for Priya. She is allergic to mustard",
  ])("puts an allergy on all their lines, later ones too: %j", (change) => {
    const draft = after(change, "add a soup for Priya");
    for (const { person, note, quantity } of draft.lines)
      expect([note.includes("mustard"), quantity]).toEqual([person === "Priya", 1]);
    expect([draft.remarks, draft.unmatched]).toEqual([[], []]);
  });

  it.each(["remove the burgers except Tom's", "add a juice for everyone but Tom", "everybody apart from Tom is vegan"])(
    "is not applied to the one whom it leaves out: %j",
    (change) => {
      const { lines, notices, remarks } = after(change);
      expect([lines, notices.length, remarks]).toEqual([start.lines, 1, change.includes("vegan") ? [change] : []]);
    },
  );

  it("remembers the allergies of somebody who left and comes back", () => {
    const draft = after("Tom is allergic to egg", "Tom is out", "add a wrap for Tom");
    expect(draft.lines.at(-1).note).toMatch(/^Tom: sesame allergy.*egg/);
  });
});

describe("a name as people type it", () => {
  const team = ["Tom Baker", "Zoë Müller", "James", "Anne-Marie", "Will", "Ben Okafor", "Ben Rice", "chip"];
  const lines = team.map((person) => ({ product: "Burger", person, note: person, quantity: 1, unit_price_cents: 100 }));
  const start = { ...draftOf({ lines, currency: "EUR" }, menu), team: named(team) };
  const after = (text) => compose(menu, { message: splitReference(text).changes }, start);
  const changesBy = (text) => {
    const draft = after(text);
    const changed = team.filter((name) => shareOf(draft, name) !== "1 Burger");
    return [...changed.map((name) => `${name}: ${shareOf(draft, name)}`), ...draft.remarks];
  };

  it.each([
    ["Tom Baker", ["TOM's", "TOM'S", "tOm’s", "Toms", "toms", "Tom´s", "Tom`s", "@Tom's", "tom  baker's", "Baker's"]],
    ["Tom Baker", ["Tom B.'s", "Mr Baker's", "tom.baker@example.com's", "Tom\u00a0Baker's", "Tom\u200b's"]],
    ["Zoë Müller", ["Zoe's", "ZOË's", "Zoe\u0308's", "Zoe Mueller's", "Muller's"]],
    ["James", ["James'", "JAMES’", "james's"]],
    ["Anne-Marie", ["Anne Marie's", "anne-marie's"]],
    ["Will", ["will's", "WILL'S"]],
    ["Ben Rice", ["Ben R's", "BEN RICE's", "Rice's"]],
    ["chip", ["Chip's"]],
  ])("is %s in %j", (name, spellings) => {
    for (const typed of spellings) {
      expect(changesBy(`change ${typed} order to a wrap`), typed).toEqual([`${name}: 1 Wrap`]);
      expect(changesBy(`cancel ${typed} order`), typed).toEqual([`${name}: `]);
    }
  });

  it.each([
    "change Tom's order to a wrap",
    "Add a tea for Tom and a soup for James",
    "Tom will have the same as James, remove Zoë",
    "Will is out. Add a cookie for James. He is allergic to egg",
    "add a tea for Will",
  ])("gives the same lines in capitals and without any: %j", (change) => {
    const shares = (text) => team.map((name) => shareOf(after(text), name));
    expect(shares(change)).not.toEqual(shares(""));
    for (const typed of [change.toUpperCase(), change.toLowerCase()]) expect(shares(typed)).toEqual(shares(change));
  });

  it.each(["Will you add 2 teas", "add 2 teas, we will pay", "add 2 teas, no chips", "add 2 teas and some Brown Rice"])(
    "is not an ordinary word: %j",
    (change) => {
      const { lines } = after(change);
      expect(lines.slice(0, team.length)).toEqual(start.lines);
      expect(lines.slice(team.length).map(({ quantity, person }) => [quantity, person])).toContainEqual([2, undefined]);
    },
  );

  it("changes nobody's lines if two people have it, and says so", () => {
    expect(changesBy("remove Ben's burger")).toEqual([]);
    expect(after("remove Ben's burger").notices.join()).toContain("Ben Okafor or Ben Rice");
    expect(changesBy("Ben is allergic to nuts")).toEqual(["Ben is allergic to nuts"]);
  });
});

describe("a team with longer names", () => {
  const [JOSE, ANNE, WILL, LUKASZ] = ["José de la Cruz", "Anne-Marie Strauß", "Will O'Brien", "Łukasz Nowak"];
  const team = [...named([JOSE, ANNE, WILL, "Al Soup"]), { name: LUKASZ, email: "luk@corp.example" }];
  const lines = [
    ["Pizza", WILL],
    ["Coffee", WILL],
    ["Salad", ANNE, "I am vegan"],
    ["Wrap", JOSE, "no sesame"],
    ["Burger", LUKASZ, "I am allergic to peanuts"],
  ].map(([product, person, need]) => {
    return { product, person, note: need ? `${person}: ${need}` : person, quantity: 1, unit_price_cents: 100 };
  });
  const own_words = `${LUKASZ}: a burger. I am allergic to peanuts`;
  const start = { ...draftOf({ lines, own_words, currency: "EUR" }, menu), team };
  const after = (...changes) =>
    changes.reduce((draft, text) => compose(menu, { message: splitReference(text).changes }, draft), start);

  it.each([
    [JOSE, ["de la Cruz", "de la cruz", "J. de la Cruz", "j de la cruz", "Jose Cruz", "cruz"]],
    [ANNE, ["strauss", "Anne", "anne", "Annemarie", "Anne Strauss", "A. Strauß", "A.-M. Strauß", "Anne-Marie S."]],
    [WILL, ["obrien", "O’Brien", "o brien", "W. O'Brien"]],
    [LUKASZ, ["luk@corp.example", "LUK@corp.example", "nowak", "L. Nowak"]],
  ])("knows %s as %j", (name, spellings) => {
    for (const typed of spellings) {
      const { lines, remarks } = after(`add a cookie for ${typed}`);
      const { note } = lines.find(({ person }) => person === name);
      expect([lines.at(-1).note, remarks], typed).toEqual([note, []]);
      const left = start.lines.filter(({ person }) => person !== name);
      expect(after(`cancel ${typed}'s order`).lines, typed).toEqual(left);
    }
  });

  it("does not take an article for an initial", () => expect(shareOf(after("add a soup"), undefined)).toBe("1 Soup"));

  it("takes a surname in small letters for the product of that name", () =>
    expect(shareOf(after("swap the pizza for soup"), WILL)).toBe("1 Coffee, 1 Soup"));

  it.each([
    "no coffee for Bob",
    "no coffee for bob please",
    "no coffee for the intern",
    "no coffee for bob@corp.example",
    "remove Bob's pizza",
    "remove 1 of Bob's pizzas",
    "swap bobs pizza for a salad",
    "Bob: no coffee",
    "Bob wants tea instead of coffee",
    "Bob is out, remove his coffee",
    "no onions on Bob's burger",
    "only pizza for Bob",
  ])("changes no member's line for somebody who was not asked, and says so: %j", (change) => {
    const { lines, remarks, notices } = after(change);
    expect([lines, remarks]).toEqual([start.lines, []]);
    expect(notices).toEqual([expect.stringContaining("somebody who was not asked")]);
  });

  it.each([
    "no coffee",
    "no coffee for today",
    "no coffee, deliver to the lobby at 13:00",
    "no coffee and ring twice",
    "no coffee, Noor has a nut allergy",
    "no coffee, add a tea for Bob",
  ])("says whose line goes: %j", (change) =>
    expect(differencesOf(start, after(change))).toContain(`1 × Coffee (${WILL}) removed`),
  );

  it.each(["no pizza for Anne", "no coffee for M. Nowak", "2 coffees for Bob"])(
    "leaves Will's lines alone: %j",
    (change) => expect(shareOf(after(change), WILL)).toBe("1 Pizza, 1 Coffee"),
  );

  it.each(["swap the pizza for a large salad", "no onions on the pizza"])("needs no name for %j", (change) => {
    const { lines, notices } = after(change);
    expect([lines.filter(({ note }) => /^Will.*(large|onions)/.test(note)).length, notices]).toEqual([1, []]);
  });

  it("no longer shows the allergy of somebody who left", () => {
    const stays = ["remove Anne", "remove Jose"];
    expect(dietLine(after(...stays, "cancel Nowak's order"))).toEqual([]);
    expect(dietLine(after(...stays, "Nowak wants no soda. He is coeliac", "Nowak is out", "add a tea"))).toEqual([]);
  });

  it("names somebody who told of an allergy and ordered nothing", () => {
    const draft = { ...start, lines: [], words: [], remarks: ["Al Soup: Not today. I am coeliac"] };
    expect(dietLine(draft)).toEqual(['Allergy or diet: "Al Soup: I am coeliac".']);
  });
});

describe("a team in which the organiser eats too", () => {
  const [JAN, SOREN, OLIVIA] = ["Jan van der Berg", "Søren Østergaard", "Olivia Grant"];
  const team = [...named([JAN]), { name: SOREN, email: "sos77@corp.example" }, { id: "olivia", name: OLIVIA }];
  const lines = [
    ["Burger", JAN, `${JAN}: nut allergy`],
    ["Coffee", JAN, `${JAN}: nut allergy`],
    ["Wrap", SOREN, SOREN],
    ["Burger", OLIVIA, `${OLIVIA}: fish allergy`],
    ["Coffee", OLIVIA, `${OLIVIA}: fish allergy`],
    ["Coffee"],
  ].map(([product, person, note]) => ({ product, person, note, quantity: 1, unit_price_cents: 100 }));
  const start = { ...draftOf({ lines, currency: "EUR" }, menu), team };
  const after = (text, author = "olivia") => compose(menu, { message: splitReference(text).changes, author }, start);
  /** The shares that differ, with `others` for the lines that are nobody's. */
  const changesOf = (draft) =>
    Object.fromEntries(
      [JAN, SOREN, OLIVIA, undefined]
        .filter((name) => shareOf(draft, name) !== shareOf(start, name))
        .map((name) => [name ?? "others", shareOf(draft, name)]),
    );

  it.each([
    ["swap my burger for a salad", { [OLIVIA]: "1 Coffee, 1 Salad" }],
    ["no coffee for me", { [OLIVIA]: "1 Burger" }],
    ["I don't want coffee", { [OLIVIA]: "1 Burger" }],
    ["add a wrap for me", { [OLIVIA]: "1 Burger, 1 Coffee, 1 Wrap" }],
    ["cancel my lunch", { [OLIVIA]: "" }],
    ["no coffee for me and add a tea for Jan", { [OLIVIA]: "1 Burger", [JAN]: "1 Burger, 1 Coffee, 1 Tea" }],
    ["no coffee for me and Jan", { [OLIVIA]: "1 Burger", [JAN]: "1 Burger" }],
    ["give my coffee to Søren", { [OLIVIA]: "? Burger, ? Coffee", [SOREN]: "? Wrap, ? Coffee" }],
    ["I'd like to remove the burgers", { [OLIVIA]: "1 Coffee", [JAN]: "1 Coffee" }],
    ["add 2 teas for my team", { others: "1 Coffee, 2 Tea" }],
    ["deliver to my desk and call me", {}],
    ["I'm in room 4", {}],
    ["I'm not coming", { [OLIVIA]: "" }],
    ["Bob wants a wrap", { others: "1 Coffee, 1 Wrap" }],
    ["Bob will have a wrap, he is allergic to peanuts", { others: "1 Coffee, 1 Wrap" }],
    ["1 wrap with extra cheese", {}],
    ["no wrap for Soeren", { [SOREN]: "" }],
    ["no wrap for Oestergaard", { [SOREN]: "" }],
    ["no wrap for @sos77", { [SOREN]: "" }],
    ["deliver on Jan 6", {}],
    ["deliver on the 6th of Jan", {}],
    ["add a Tea for Jan Please", { [JAN]: "1 Burger, 1 Coffee, 1 Tea" }],
  ])("changes the right lines: %j", (change, expected) => {
    const draft = after(change);
    expect(changesOf(draft)).toEqual(expected);
    for (const { person, note = "" } of draft.lines) {
      expect(note.includes("fish allergy")).toBe(person === OLIVIA);
      expect(person && /Bob/.test(note)).toBeFalsy();
    }
  });

  it("puts their own allergy on their own lines", () => {
    const { lines, remarks } = after("I am allergic to mustard");
    const owners = lines.filter(({ note }) => note?.includes("mustard")).map(({ person }) => person);
    expect([owners, remarks]).toEqual([[OLIVIA, OLIVIA], []]);
  });

  it.each(["no coffee for me", "remove my coffee", "I don't want coffee"])(
    "takes %j from somebody who was not asked to be about the lines that are nobody's",
    (change) => expect(changesOf(after(change, "admin"))).toEqual({ others: "" }),
  );

  it.each([
    ["no coffee for Søren", "olivia", `${SOREN} has no "coffee".`],
    ["no wrap for me", "admin", 'You have no "wrap" of your own.'],
    ["no coffee for Jan Smith", "olivia", `"Jan Smith" may not be ${JAN}.`],
    ["Jan Smith is allergic to fish", "olivia", `"Jan Smith" may not be ${JAN}.`],
  ])("says why %j changes nothing", (change, author, reason) => {
    const { lines, notices } = after(change, author);
    expect([lines, notices]).toEqual([start.lines, [expect.stringContaining(reason)]]);
  });

  it("repeats neither an allergy nor a pronoun in a note", () => {
    expect(dietLine(after("Jan's coffee decaf please")).join().split("nut allergy")).toHaveLength(2);
    expect(after("no wrap for Søren. He wants a juice").lines.at(-1).note).toBe(SOREN);
  });
});

it("keeps the product in a change that also names the order", () =>
  expect(splitReference("remove the tea from my order").changes).toBe("remove the tea"));
