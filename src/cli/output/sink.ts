import { toBytes } from "../raw-bytes.js";

const CAPACITY = 128 * 1024;
const MAX_BYTES_PER_UNIT = 3;

/** Gathers output into large writes. A shortcut fills `bytes` itself, after `reserve`. */
export class Sink {
  bytes: Buffer = Buffer.allocUnsafe(CAPACITY);
  length = 0;
  /** Must be done with the bytes when it returns. */
  deliver: (bytes: Buffer) => void;

  constructor(deliver: (bytes: Buffer) => void) {
    this.deliver = deliver;
  }

  reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    this.flush();
    if (count > this.bytes.length) this.bytes = Buffer.allocUnsafe(count);
  }

  write(text: string): void {
    if (text.length * MAX_BYTES_PER_UNIT > CAPACITY || !text.isWellFormed()) {
      this.writeBytes(toBytes(text));
      return;
    }
    this.reserve(text.length * MAX_BYTES_PER_UNIT);
    this.length += this.bytes.write(text, this.length);
  }

  /** Writes bytes that are held one to a character. */
  writeLatin1(latin1: string): void {
    this.reserve(latin1.length);
    this.length += this.bytes.write(latin1, this.length, "latin1");
  }

  writeBytes(bytes: Buffer): void {
    if (bytes.length > CAPACITY) {
      this.flush();
      this.deliver(bytes);
      return;
    }
    this.reserve(bytes.length);
    this.length += bytes.copy(this.bytes, this.length);
  }

  /** For a few bytes, where a loop is quicker than a call into the runtime. */
  copy(source: Uint8Array, start: number, end: number): void {
    this.reserve(end - start);
    const { bytes } = this;
    let { length } = this;
    for (let index = start; index < end; index++) bytes[length++] = source[index] as number;
    this.length = length;
  }

  flush(): void {
    const { length } = this;
    this.length = 0;
    if (length > 0) this.deliver(this.bytes.subarray(0, length));
  }
}
