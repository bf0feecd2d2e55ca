// Turns what browsers load into modules that the Worker imports, so that a service needs no asset configuration.
// wrangler and vitest run this by themselves.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { writeIfChanged } from "./write-if-changed.mjs";

const root = join(import.meta.dirname, "..");

/** Each module, with the name and source of each file in it. */
const modules = {
  "src/web/assets.generated.js": {
    "style.css": "src/web/static/style.css",
    "site.js": "src/web/browser/site.ts",
    "service-worker.js": "src/web/browser/service-worker.ts",
    "icon.png": "src/web/static/icon.png",
    "icon.svg": "src/web/static/icon.svg",
    "fraunces-600.woff2": "node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
  },
  "src/web/playground/assets.generated.js": { "playground.js": "src/web/browser/playground/main.tsx" },
};

/** `import { z } from "zod"` would bring its messages in every language, a third of the playground. */
const englishOnly = {
  name: "english-only",
  setup: ({ onLoad }) =>
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: 'export { default as en } from "./en.js";' })),
};

async function contentsOf(name, source) {
  if (![".js", ".css"].includes(extname(name))) return readFileSync(join(root, source));
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [source],
    bundle: true,
    minify: true,
    write: false,
    plugins: [englishOnly],
    format: "iife",
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "hono/jsx/dom" } },
    external: ["*.woff2"],
    target: ["chrome123", "firefox120", "safari17.5"],
  });
  return outputFiles[0].contents;
}

async function writeModule(path, sources) {
  const assets = {};
  for (const [name, source] of Object.entries(sources)) {
    const contents = await contentsOf(name, source);
    assets[name] = { version: hash("sha256", contents).slice(0, 12), gzip: gzipSync(contents).toString("base64") };
  }
  writeIfChanged(path, `export default ${JSON.stringify(assets, null, 2)};\n`);
}

await Promise.all(Object.entries(modules).map(([path, sources]) => writeModule(join(root, path), sources)));
