import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const policy = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
  "font-src data:",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");

/** Forbids the built page the network. The development server needs it, so this is build-only. */
const forbidNetwork: Plugin = {
  name: "forbid-network",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      "<title>",
      `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<title>`,
    ),
};

// The site is one file, so it works from any path of any host, and from file://.
export default defineConfig({
  plugins: [forbidNetwork, viteSingleFile()],
  worker: { format: "iife" },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: "licences.md" },
  },
});
