import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { stringify } from "smol-toml";
import { run } from "../../../bin/child.js";
import { EXIT, Failure } from "../failure.ts";
import { manifest, packageRoot } from "../package.ts";
import { ownConfig } from "../wrangler-config.ts";

const TARBALL = `vendor/${manifest.name}-${manifest.version}.tgz`;

/** Makes a project that depends on a packed copy of this very Interlude, wherever that came from. */
export async function init(written: string, options: { install: boolean }): Promise<number> {
  const folder = resolve(written);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).some((name) => name !== ".git"))) {
    throw new Failure("usage", `${folder} is not an empty folder.`);
  }
  const name = workerName(basename(folder));
  const vendor = join(folder, "vendor");
  mkdirSync(vendor, { recursive: true });
  if (!(await npm(vendor, "pack", packageRoot, "--ignore-scripts=false"))) {
    rmSync(vendor, { recursive: true });
    throw new Failure("failed", `npm could not pack ${packageRoot}, so no project was made.`);
  }

  cpSync(join(packageRoot, "examples/starter"), folder, { recursive: true });
  const write = (file: string, text: string): void => writeFileSync(join(folder, file), text);
  write("package.json", `${JSON.stringify(projectManifest(name), null, 2)}\n`);
  write("wrangler.toml", `${stringify(projectConfig(name)).trim()}\n`);
  write("src/worker.ts", readFileSync(join(folder, "src/worker.ts"), "utf8").replace('"starter"', `"${name}"`));
  // npm packs no file of this name, so the starter cannot bring one.
  write(".gitignore", "node_modules/\n.wrangler/\n.dev.vars*\n.env*\n");
  if (options.install && !(await npm(folder, "install", "--include=dev", "--no-audit", "--no-fund"))) {
    throw new Failure("failed", `The project is in ${folder}, but npm install failed. Run it there again.`);
  }

  const steps = [...(options.install ? [] : ["npm install"]), "npm test", "npm start", "npm run deploy"];
  console.log(`Made ${folder}. Its tool is src/book-table.ts. In that folder, run:\n\n  ${steps.join("\n  ")}`);
  return EXIT.done;
}

async function npm(cwd: string, ...args: string[]): Promise<boolean> {
  console.error(`Running npm ${args[0]}`);
  return (await run("npm", [...args, "--loglevel=error"], { cwd, stdio: ["ignore", "ignore", "inherit"] })) === 0;
}

/** A Worker's name is a DNS label. */
function workerName(folderName: string): string {
  const letters = folderName.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const label = letters.replace(/[^a-z0-9]+/g, "-").slice(0, 54);
  return label.replace(/^-|-$/g, "") || "my-tools";
}

function projectManifest(name: string): object {
  const known = { ...manifest.devDependencies, ...manifest.dependencies };
  const same = (...names: string[]): object => Object.fromEntries(names.map((name) => [name, known[name]]));
  return {
    name,
    private: true,
    type: "module",
    scripts: {
      start: "interlude serve --config wrangler.toml",
      test: "interlude-run vitest run",
      typecheck: "interlude-run tsc",
      deploy: `interlude-run node node_modules/${manifest.name}/bin/deploy.js`,
      prepare: `node node_modules/${manifest.name}/bin/prepare-project.js`,
    },
    dependencies: { [manifest.name]: `file:${TARBALL}`, ...same("zod") },
    devDependencies: same("@cloudflare/workers-types", "typescript", "vitest", "wrangler"),
  };
}

/** Interlude's own configuration, less its build and the Workspace, which only the office tools need. */
function projectConfig(name: string): object {
  const { build: _, durable_objects, exports, ...shared } = ownConfig();
  const { Workspace: __, ...classes } = exports;
  const bindings = durable_objects.bindings.filter(({ class_name }) => class_name in classes);
  return { ...shared, name, main: "src/worker.ts", durable_objects: { bindings }, exports: classes };
}
