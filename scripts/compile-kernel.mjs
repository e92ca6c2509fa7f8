// Compiles assembly/NAME.ts of the current package to generated/NAME.ts, which holds the WebAssembly as text
// so that tests and bundles load it alike.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const name = process.argv[2];
const flags = "-O3 --enable simd --runtime stub --noAssert --use abort= --outFile kernel.wasm".split(" ");
// Warning 112 is about passing vectors to JavaScript, and ours pass only between kernel files.
const { error } = await asc.main([`assembly/${name}.ts`, ...flags, "--disableWarning", "112"], {
  stderr: process.stderr,
  writeFile: (_file, contents) => {
    mkdirSync("generated", { recursive: true });
    const text = Buffer.from(contents).toString("base64");
    writeFileSync(`generated/${name}.ts`, `export const wasmBase64: string = "${text}";\n`);
  },
});
if (error) throw error;
