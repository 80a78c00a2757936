// `npm run site -- FOLDER` writes the web app with the engine as WebAssembly, for any static host.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { COMMON } from "./vite.config.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";
// Apart from the native build, since the toolchain may be another.
const WORK = join(ROOT, "target/wasm");
const BUILT = join(WORK, "built");
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; " +
  "connect-src 'self'; base-uri 'none'; form-action 'none'";

/** @param {string} program @param {string[]} args */
function run(program, ...args) {
  const env = { ...process.env, CARGO_TARGET_DIR: WORK };
  const stdio = ["ignore", "pipe", "inherit"];
  return execFileSync(program, args, { cwd: ROOT, env, stdio, encoding: "utf8", maxBuffer: 1 << 26 });
}

/** @param {string} problem */
function fail(problem) {
  console.error(problem);
  process.exit(2);
}

/** @param {string[]} args */
const tool = (...args) => run("cargo", "run", "--quiet", "--locked", "--package", "bind-wasm", ...args);

/** Gives the path of the module. @param {string} name @param {string} features */
function buildEngine(name, features) {
  const vectors = `--config=target.${TARGET}.rustflags=["-Ctarget-feature=+simd128"]`;
  const form = ["--profile", "site", "--target", TARGET, vectors, `--features=${features}`];
  // The small engine serves only until the whole one has come, so its size counts for more than its speed.
  const size = features ? ['--config=profile.site.opt-level="z"'] : [];
  run("cargo", "build", "--locked", "--package", "langkah-wasm", ...form, ...size);
  tool("bind", join(WORK, TARGET, "site/langkah_wasm.wasm"), BUILT);
  renameSync(join(BUILT, "engine_bg.wasm"), join(BUILT, name));
  return join(BUILT, name);
}

/** Builds the engines, compresses them and each game's weights, and lists them for the bundler. */
function packFiles() {
  if (!existsSync(run("rustc", "--print", "target-libdir", "--target", TARGET).trim())) {
    fail(`The site needs Rust's WebAssembly target: rustup target add ${TARGET}`);
  }
  rmSync(BUILT, { recursive: true, force: true });
  // The whole engine is last, so that its JavaScript side is kept. That serves for both.
  const engines = Object.entries({ "play.wasm": "play-only", "engine.wasm": "" });
  const files = engines.map(([name, features]) => [name, buildEngine(name, features)]);
  for (const game of readdirSync(join(ROOT, "games"))) {
    const folder = join(ROOT, "games", game, "weights");
    for (const name of existsSync(folder) ? readdirSync(folder) : [])
      files.push([`${game}-${name}`, join(folder, name)]);
  }
  for (const [name, path] of files) tool("compress", path, join(BUILT, `${name}.xz`));
  const lines = files.map(([name]) => `"${name}": new URL("./${name}.xz", import.meta.url).href,`);
  writeFileSync(join(BUILT, "addresses.js"), `export default {\n${lines.join("\n")}\n};\n`);
}

/** The notices of the crates that are compiled into the engine. */
function crateLicences() {
  const tree = ["--package", "langkah-wasm", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const used = run("cargo", "tree", "--locked", ...tree).split("\n");
  const { packages } = JSON.parse(
    run("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", TARGET),
  );
  const notices = packages
    .filter(({ name, version, source }) => source && used.includes(`${name} v${version}`))
    .map(({ name, version, license, manifest_path: manifest }) => {
      const texts = readdirSync(dirname(manifest), { withFileTypes: true })
        .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright)/i.test(entry.name))
        .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
      return `\n## ${name} - ${version} (${license})\n\n${[...new Set(texts)].join("\n")}`;
    });
  return notices.join("");
}

/** @param {string} out */
function writeServiceWorker(out) {
  const assets = readdirSync(join(out, "assets")).map((name) => `assets/${name}`);
  const files = assets.filter((name) => name.endsWith(".xz"));
  // Some hosts redirect index.html to its folder, so it is kept under that name.
  const page = ["./", "icon.svg", ...assets.filter((name) => !files.includes(name))];
  const contents = [assets, readFileSync(join(out, "index.html")), readFileSync(join(out, "icon.svg"))];
  const version = createHash("sha256").update(contents.join()).digest("hex").slice(0, 16);
  const described = JSON.stringify({ version, page, files, engines: files.filter((name) => name.includes(".wasm")) });
  writeFileSync(join(out, "offline.js"), `const BUILD = ${described};\n${readFileSync(join(ROOT, "web/offline.js"))}`);
}

const out = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? join(ROOT, "target/site"));
const isOurs = ["offline.js", "openapi.json"].every((name) => existsSync(join(out, name)));
if (existsSync(out) && readdirSync(out).length > 0 && !isOurs) {
  fail(`${out} holds something other than an earlier site. Name a new or an empty folder.`);
}
packFiles();
// Only the old assets go: the folder may also hold a host's own files.
rmSync(join(out, "assets"), { recursive: true, force: true });
mkdirSync(out, { recursive: true });
const policy = { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } };
await build({
  configFile: false,
  root: join(ROOT, "web"),
  base: "./",
  logLevel: "warn",
  resolve: { alias: { "#transport": join(ROOT, "web/src/api/site/workers.ts"), "#built": BUILT } },
  plugins: [{ name: "policy", transformIndexHtml: () => [policy] }],
  worker: { format: "es" },
  build: { ...COMMON, outDir: out, emptyOutDir: false },
});
appendFileSync(join(out, "licences.txt"), crateLicences());
cpSync(join(ROOT, "docs/openapi.json"), join(out, "openapi.json"));
writeServiceWorker(out);
console.log(`The site is in ${out}`);
