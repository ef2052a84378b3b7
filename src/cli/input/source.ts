import { closeSync, fstatSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { blocking } from "../descriptors.js";
import { Failure, systemCode, systemReason } from "../failure.js";
import { toBytes } from "../raw-bytes.js";

export const STANDARD_INPUT = "-";
/** As a string, a larger chunk would go to the part of the heap that is collected slowly. */
const CHUNK_SIZE = 120 * 1024;

/** Bytes in pieces. Each piece is valid only until the next is asked for. */
export type Chunks = Iterable<Buffer> | AsyncIterable<Buffer>;

export interface Input {
  /** As `toText` decodes it, since a name need not be UTF-8. The file system takes `toBytes(path)`. */
  path: string;
  /** False for a file that was found in a folder. */
  isNamed: boolean;
}

let output: Stats | undefined;

function isOutput({ dev, ino }: Stats): boolean {
  output ??= fstatSync(1);
  return ino !== 0 && dev === output.dev && ino === output.ino && output.isFile();
}

/** For the file that the output goes to, when it is found in a folder. */
export class OwnOutput extends Failure {}

export function isOutputToo(path: string): boolean {
  try {
    return isOutput(path === STANDARD_INPUT ? fstatSync(0) : statSync(toBytes(path)));
  } catch {
    // Reading the file will name the cause.
    return false;
  }
}

/** The buffer of the last file that was closed. A folder would otherwise leave thousands to the garbage collector. */
let spare: Buffer | undefined;

/** A file or standard input, read through one buffer. */
export class Source {
  readonly #path: string;
  readonly #followsGrowth: boolean;
  #size = 0;
  #read = 0;
  #descriptor = 0;
  readonly #buffer = spare ?? Buffer.allocUnsafe(CHUNK_SIZE);

  /** Without `followsGrowth`, a file ends near the size that it had: a pipe may be writing this run's output to it. */
  constructor(path: string, followsGrowth = true) {
    this.#path = path;
    this.#followsGrowth = followsGrowth;
    spare = undefined;
  }

  /** How much has been read, from 0 to 1. Null for a pipe. */
  get share(): number | null {
    return this.#size > 0 ? Math.min(this.#read / this.#size, 1) : null;
  }

  *chunks(): Generator<Buffer> {
    const buffer = this.#buffer;
    try {
      if (this.#path !== STANDARD_INPUT) this.#descriptor = openSync(toBytes(this.#path), "r");
      const stats = fstatSync(this.#descriptor);
      if (isOutput(stats)) throw new OwnOutput("It is also the output.");
      this.#size = stats.isFile() ? stats.size : 0;
      for (;;) {
        const count = blocking(() => readSync(this.#descriptor, buffer, 0, CHUNK_SIZE, null));
        if (count === 0) return;
        this.#read += count;
        yield buffer.subarray(0, count);
        if (!this.#followsGrowth && this.#read >= this.#size) return;
      }
    } catch (error) {
      if (error instanceof Failure) throw error;
      const code = systemCode(error);
      // This is how Windows ends a pipe.
      if (code === "EOF") return;
      throw new Failure(`Cannot read it: ${code === "EISDIR" ? "it is a folder" : systemReason(error)}.`);
    }
  }

  close(): void {
    spare = this.#buffer;
    if (this.#descriptor !== 0) closeSync(this.#descriptor);
  }
}
