import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Command } from "commander";
import { InputError } from "../../api/index.ts";
import { parseNumber } from "../options.ts";

const usualPort = 8432;

async function serve(port: number | undefined): Promise<void> {
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port <= 65535)) {
    throw new InputError(`--port must be a whole number from 0 to 65535, not ${port}.`);
  }
  const page = readFileSync(new URL("../../site/index.html", import.meta.url));
  const server = createServer((request, response) => {
    if (!/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
  });
  const listen = (on: number) => once(server.listen(on, "127.0.0.1"), "listening");
  // With no port asked for, a busy one is no reason to stop.
  await (port === undefined ? listen(usualPort).catch(() => listen(0)) : listen(port));
  const address = server.address() as AddressInfo;
  console.log(`Graphveil is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
}

export function addServe(program: Command): void {
  program
    .option("--port <number>", `the port on loopback (default: ${usualPort})`, parseNumber)
    .argument("[command]")
    .usage("[command] [options]")
    .action((command: string | undefined, { port }: { port?: number }) => {
      if (command === undefined) return serve(port);
      throw new InputError(`There is no command "${command}". See graphveil --help.`);
    });
}
