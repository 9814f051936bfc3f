import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { buildCpp } from "../../wasm/tools/toolchain.ts";

/** As JSON, with typed arrays as plain ones. */
export const asJson = (data) =>
  JSON.stringify(data, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));

/** Builds the native driver, and returns its path. */
export const buildDriver = () => join(buildCpp("native", "driver"), "tests/driver/driver");

/** One reply for each request; see main.cpp. */
export function askDriver(driver, requests) {
  const input = requests.map((request) => `${asJson(request)}\n`).join("");
  const output = execFileSync(driver, { input, encoding: "utf8", maxBuffer: 2 ** 29 });
  return output.split("\n", requests.length).map((line) => JSON.parse(line));
}
