// The mixing of the 128-bit digests that stand for positions. Saved policies rest on it: it must never change.

const turned = (word: number): number => (word << 15) | (word >>> 17);

/** Takes in four words. Each line can be undone, so no two inputs give the same lanes. */
export function absorbInto(lanes: Int32Array, w: number, x: number, y: number, z: number): void {
  let a = lanes[0] ^ w;
  let b = lanes[1] ^ x;
  let c = lanes[2] ^ y;
  let d = lanes[3] ^ z;
  for (let round = 0; round < 3; round++) {
    a = Math.imul((a + turned(d)) | 0, 0x9e3779b1);
    c = Math.imul((c + turned(b)) | 0, 0x85ebca77);
    b = Math.imul(b ^ turned(a), 0xc2b2ae3d);
    d = Math.imul(d ^ turned(c), 0x27d4eb2f);
  }
  lanes[0] = a;
  lanes[1] = b;
  lanes[2] = c;
  lanes[3] = d;
}
