import type { Random } from "./random.ts";

/** A compiled kernel. Its memory starts with the generator state that assembly/random.ts describes. */
export class Kernel<Exports> {
  readonly exports: Exports;
  private readonly memory: WebAssembly.Memory;

  constructor(base64: string) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
    this.exports = exports as Exports;
    this.memory = exports.memory as WebAssembly.Memory;
  }

  /** The memory, grown to at least `bytes`. Growing detaches every earlier view of it. */
  reserve(bytes: number): ArrayBuffer {
    const missing = bytes - this.memory.buffer.byteLength;
    if (missing > 0) this.memory.grow(Math.ceil(missing / 65536));
    return this.memory.buffer;
  }

  seed(random: Random): void {
    const state = new Int32Array(this.reserve(128), 0, 32);
    for (let word = 0; word < state.length; word++) state[word] = random.bits();
  }
}
