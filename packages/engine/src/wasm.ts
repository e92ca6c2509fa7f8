import type { Random } from "./random.ts";

/** The smallest module with a SIMD type: it declares one function type that returns a v128. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** Whether WebAssembly kernels can run here. ODDSMITH_KERNELS=off leaves every game to the general loop. */
export function kernelsAvailable(): boolean {
  return (
    process.env.ODDSMITH_KERNELS !== "off" &&
    typeof WebAssembly === "object" &&
    WebAssembly.validate(SIMD_PROBE)
  );
}

/** A compiled kernel. Its memory starts with the generator state that assembly/random.ts describes. */
export class Kernel<Exports> {
  readonly exports: Exports;
  private readonly memory: WebAssembly.Memory;

  constructor(base64: string) {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(base64, "base64")));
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
