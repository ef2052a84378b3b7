import { toBytes } from "../raw-bytes.js";

const BATCH_LENGTH = 64 * 1024;
const MAX_BYTES_PER_UNIT = 3;
const CAPACITY = 2 * BATCH_LENGTH * MAX_BYTES_PER_UNIT;

/** Gathers output into large writes. Text is joined first, since encoding it costs most by the call. */
export class Sink {
  /** Must be done with the bytes when it returns. */
  deliver: (bytes: Buffer) => void;
  readonly #bytes = Buffer.allocUnsafe(CAPACITY);
  #length = 0;
  #text = "";

  constructor(deliver: (bytes: Buffer) => void) {
    this.deliver = deliver;
  }

  /** Bytes that aren't UTF-8 may be in the text as `toText` carries them. */
  write(text: string): void {
    this.#text += text;
    if (this.#text.length >= BATCH_LENGTH) this.flush();
  }

  writeBytes(bytes: Uint8Array): void {
    this.encodeText();
    if (this.#length + bytes.length > CAPACITY) this.flush();
    if (bytes.length > CAPACITY) this.deliver(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    else {
      this.#bytes.set(bytes, this.#length);
      this.#length += bytes.length;
    }
  }

  flush(): void {
    this.encodeText();
    const length = this.#length;
    this.#length = 0;
    if (length > 0) this.deliver(this.#bytes.subarray(0, length));
  }

  /** Text that waits here may be a slice of a whole batch of input, and keeps all of that in memory until this is called. */
  encodeText(): void {
    const text = this.#text;
    if (text === "") return;
    this.#text = "";
    const fits = this.#length + text.length * MAX_BYTES_PER_UNIT <= CAPACITY && text.isWellFormed();
    if (fits) this.#length += this.#bytes.write(text, this.#length);
    else this.writeBytes(toBytes(text));
  }
}
