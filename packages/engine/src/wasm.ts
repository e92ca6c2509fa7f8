import type { Random } from "./random.ts";

const modules = new Map<string, WebAssembly.Module>();

function compiled(base64: string): WebAssembly.Module {
  const known = modules.get(base64);
  if (known) return known;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  modules.set(base64, new WebAssembly.Module(bytes));
  return compiled(base64);
}

/** An instance of a kernel. Its memory starts with the generator state that assembly/random.ts describes. */
export class Kernel<Exports> {
  readonly exports: Exports;
  private readonly memory: WebAssembly.Memory;

  constructor(base64: string, imports?: WebAssembly.Imports) {
    const { exports } = new WebAssembly.Instance(compiled(base64), imports);
    this.exports = exports as Exports;
    this.memory = exports.memory as WebAssembly.Memory;
  }

  /** The memory, grown to at least `bytes`. Growing detaches every earlier view of it. */
  reserve(bytes: number): ArrayBuffer {
    const missing = bytes - this.memory.buffer.byteLength;
    if (missing > 0)
      this.memory.grow(Math.ceil(Math.max(missing, this.memory.buffer.byteLength / 4) / 65536));
    return this.memory.buffer;
  }

  seed(random: Random): void {
    const state = new Int32Array(this.reserve(128), 0, 32);
    for (let word = 0; word < state.length; word++) state[word] = random.bits();
  }
}
