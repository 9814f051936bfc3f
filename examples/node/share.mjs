// node share.mjs GRAPH: writes a 5-degree anonymous graph and its key, and tries an attack on it.
import { readFileSync, writeFileSync } from "node:fs";
import { load } from "graphveil";

const [path] = process.argv.slice(2);
const lab = await load();
const { network } = lab.read({ name: path, data: readFileSync(path) });

// With no seed, the shuffle comes from the secure generator.
const result = lab.anonymize(network, { method: "k-degree", k: 5 });
const [{ data }] = lab.write(result.published, "graphml");
writeFileSync("release.graphml", data, { flag: "wx" });
writeFileSync("private-key.csv", lab.writeKey(network, result.key), { flag: "wx", mode: 0o600 });

for (const attack of ["degree", "neighbour-degrees"]) {
  const { correct, targets } = lab.attackAnonymized(network, result, { attack });
  console.log(`The ${attack} attack singles out ${correct} of ${targets} people.`);
}
