import { appendFileSync, cpSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parse, stringify } from "smol-toml";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { bundle, launch, media, scratch } from "../../bench/rig/workerd.ts";
import { accept, closeClients, connectTo } from "../support/clients.ts";
import { root } from "../support/config.ts";
import { errands, fillIn } from "../support/errands.ts";
import { eventually } from "../support/process.ts";

/** Takes the project's own configuration. The other tests' `wrangler dev` does not build into it. */
const folder = scratch(media.disk);
let built;
let service;

beforeAll(async () => {
  const own = parse(readFileSync(join(root, "wrangler.toml"), "utf8"));
  const command = own.build.command.replace("scripts/", `${relative(folder, root)}/scripts/`);
  writeFileSync(join(folder, "wrangler.toml"), stringify({ ...own, build: { command, cwd: folder } }));
  built = bundle({ config: relative(root, join(folder, "wrangler.toml")) });
  service = await launch(built);
});

afterAll(async () => {
  await closeClients();
  await service.stop();
});

it("lists its tools without its pages, its data and its heavy libraries, and loads a workbook reader only for one", async () => {
  // Each chunk says when workerd runs it. Its source map says what it is made of.
  const outdir = scratch();
  cpSync(built.outdir, outdir, { recursive: true });
  for (const chunk of globSync("*.chunk.js", { cwd: outdir })) {
    appendFileSync(join(outdir, chunk), `\nconsole.log("loaded ${chunk}");`);
  }
  const [lines, loaded] = [[], []];
  const onLog = ({ message }) => {
    lines.push(message);
    const [, chunk] = /^loaded (.*)/.exec(message) ?? [];
    if (chunk)
      loaded.push(...JSON.parse(readFileSync(join(folder, ".wrangler/build", `${chunk}.map`), "utf8")).sources);
  };
  const isLoaded = (part) => loaded.some((source) => source.includes(part));
  const watched = await launch({ ...built, outdir }, { onLog });
  onTestFinished(() => watched.stop());
  const put = (body) => fetch(`${watched.origin}/api/admin/menu`, { method: "PUT", body });

  const { client, call } = await connectTo({ origin: watched.origin, fetch });
  await client.listTools();
  await call("ping");
  // Logs arrive in order, so all that the start has loaded comes before this call's line.
  await call("ask_user", { question: "Up?" }, [accept({ answer: "Yes" })]);
  await eventually(() => lines.some((line) => line.includes('"ask_user"')), "the call's log line");
  const heavy = ["airports.generated", "src/ui/layout", "assets.generated", "ical.js", "oauth-provider", "papaparse"];
  expect(heavy.filter(isLoaded)).toEqual([]);

  await put("name,price\nTea,1");
  await eventually(() => isLoaded("papaparse"), "the CSV reader");
  expect(isLoaded("read-excel-file")).toBe(false);
  expect((await put(readFileSync(join(root, "test/tables/files/menu.xlsx")))).status).toBe(200);
  await eventually(() => isLoaded("read-excel-file"), "the workbook reader");
});

it("finishes every tool that asks, as deployed", async () => {
  const { call } = await connectTo({ origin: service.origin, fetch });
  for (const { tool, args, gives } of errands) {
    const { data, text } = await call(tool, args, [], ({ schema }) => accept(fillIn(schema)));
    expect(data, text).toMatchObject({ status: "completed", [gives]: expect.anything() });
  }
});

it("serves the routes of every set, as deployed", async () => {
  const paths = "/ /inbox /playground /assets/playground.js /menu /calendar /slack /settings/profile /api/admin/menu";
  for (const path of paths.split(" ")) {
    const response = await fetch(service.origin + path);
    expect(response.status, `${path}: ${await response.text()}`).toBe(200);
  }
});
