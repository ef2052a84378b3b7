import { isUtf8Label, transcode } from "../raw-bytes.js";
import { gunzip, isGzip, type Warn } from "./gunzip.js";
import { sniffEncoding } from "./sniff.js";
import type { Chunks } from "./source.js";

const BYTE_ORDER_MARK = Buffer.from("\ufeff");
const HEAD_SIZE = 16;
const NOTHING = Buffer.alloc(0);

/** The first bytes and the rest. A whole short line is head enough, so that a live stream is not kept waiting. */
async function peek(chunks: Chunks): Promise<{ head: Buffer; from: (start: number) => Chunks }> {
  const rest = Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  let head: Buffer = NOTHING;
  while (head.length < HEAD_SIZE && head.at(-1) !== 0x0a) {
    const next = await rest.next();
    if (next.done) break;
    // A chunk is copied only if another must be read, which may overwrite it.
    head = head.length === 0 && next.value.length >= HEAD_SIZE ? next.value : Buffer.concat([head, next.value]);
  }
  function from(start: number): Chunks {
    const first = [head.subarray(start)];
    // A generator here would take longer than reading a small file does.
    const next = async (): Promise<IteratorResult<Buffer>> => {
      const value = first.pop();
      return value ? { value } : rest.next();
    };
    return { [Symbol.asyncIterator]: () => ({ next }) };
  }
  return { head, from };
}

/** How a file was saved. */
export interface Saving {
  isPacked: boolean;
  /** A label of the Encoding Standard. */
  encoding: string;
  hadByteOrderMark: boolean;
}

export interface Text extends Saving {
  /** UTF-8, except for any bytes of the input that were not. */
  chunks: Chunks;
  /** The start of `chunks`: as much as the first read gave. It is valid until `chunks` is read. */
  head: Buffer;
}

/**
 * Undoes the way a file was saved: gzip, UTF-16 or a named encoding, and the byte order mark.
 * @throws {Failure} for a binary file
 */
export async function openText(chunks: Chunks, namedEncoding = "utf-8", warn: Warn = () => {}): Promise<Text> {
  const saved = await peek(chunks);
  const isPacked = isGzip(saved.head);
  const unpacked = isPacked ? await peek(gunzip(saved.from(0), warn)) : saved;
  const encoding = sniffEncoding(unpacked.head) ?? namedEncoding;
  const text = isUtf8Label(encoding) ? unpacked : await peek(transcode(unpacked.from(0), encoding));
  const hadByteOrderMark = BYTE_ORDER_MARK.equals(text.head.subarray(0, BYTE_ORDER_MARK.length));
  const start = hadByteOrderMark ? BYTE_ORDER_MARK.length : 0;
  return { chunks: text.from(start), head: text.head.subarray(start), isPacked, encoding, hadByteOrderMark };
}
