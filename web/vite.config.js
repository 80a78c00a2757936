import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const BANNER =
  "/* Generated from web/ by `npm run build`. Do not edit. The libraries' licences are in licences.txt. */";

/** What the static site is built with too. */
export const COMMON = {
  target: "es2022",
  assetsInlineLimit: 0,
  modulePreload: { polyfill: false },
  license: { fileName: "licences.txt" },
};

export default defineConfig({
  // Relative, so that the page works under any path.
  base: "./",
  resolve: { alias: { "#transport": fileURLToPath(new URL("src/api/http.ts", import.meta.url)) } },
  build: {
    ...COMMON,
    outDir: "../crates/server/page",
    emptyOutDir: true,
    rolldownOptions: {
      // The server tags each file by its contents, so the names can stay the same from build to build.
      output: {
        entryFileNames: "app.js",
        chunkFileNames: "[name].js",
        assetFileNames: "[name][extname]",
        postBanner: BANNER,
      },
    },
  },
});
