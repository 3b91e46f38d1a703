// Go's linker cuts a module's data into up to 100,000 segments, to skip its
// zeros. Their addresses do not compress and zeros do, so one segment is a much
// smaller download. The module's memory is the same.

const headerBytes = 8;
const dataSection = 11;
const [i32Const, end] = [0x41, 0x0b];

/**
 * Writes a number in LEB128, so that it reads the same signed or unsigned.
 * @param {number} n
 * @returns {number[]}
 */
const leb = (n) => (n < 64 ? [n] : [(n % 128) + 128, ...leb(Math.floor(n / 128))]);

/**
 * Returns a module that Go has linked, with its data in one segment.
 * @param {Buffer} module
 * @returns {Buffer}
 */
export function joinSegments(module) {
  let at = headerBytes;
  const byte = () => module.readUInt8(at++);
  /** @returns {number} */
  const number = () => {
    const low = byte();
    return low < 128 ? low : low - 128 + 128 * number();
  };
  let sectionStart = at;
  while (byte() !== dataSection) {
    const size = number();
    at += size;
    sectionStart = at;
  }
  number(); // the section's size

  const segments = Array.from({ length: number() }, () => {
    const isPlain = byte() === 0 && byte() === i32Const;
    const address = number();
    if (!isPlain || byte() !== end) throw new Error("a data segment is of an unknown form");
    const size = number();
    at += size;
    return { address, bytes: module.subarray(at - size, at) };
  });
  const first = segments.reduce((least, { address }) => Math.min(least, address), Number.POSITIVE_INFINITY);
  const data = Buffer.alloc(segments.reduce((most, { address, bytes }) => Math.max(most, address + bytes.length), 0) - first);
  for (const { address, bytes } of segments) bytes.copy(data, address - first);

  const opening = [1, 0, i32Const, ...leb(first), end, ...leb(data.length)];
  const heading = Buffer.from([dataSection, ...leb(opening.length + data.length), ...opening]);
  return Buffer.concat([module.subarray(0, sectionStart), heading, data, module.subarray(at)]);
}
