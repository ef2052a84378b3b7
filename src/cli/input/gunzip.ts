import { Failure } from "../failure.js";
import type { Chunks } from "./source.js";

// A slice can grow a thousandfold, and all that it gives is held at once.
const SLICE_SIZE = 16 * 1024;

/** Gives all that can be unpacked before it reports damage. Node's own iterator would drop what it has buffered. */
export async function* gunzip(chunks: Chunks): AsyncGenerator<Buffer> {
  const { createGunzip } = await import("node:zlib");
  const stream = createGunzip({ chunkSize: 64 * 1024 });
  const ready: Buffer[] = [];
  let damage: Error | undefined;
  let wake = (): void => {};
  stream.on("data", (bytes: Buffer) => ready.push(bytes));
  stream.on("error", (error) => {
    damage = error;
  });
  stream.on("close", () => wake());

  async function* after(start: () => void): AsyncGenerator<Buffer> {
    if (!stream.closed) {
      await new Promise<void>((resolve) => {
        wake = resolve;
        start();
      });
    }
    yield* ready.splice(0);
    if (damage) throw new Failure(`The gzip data is damaged or cut short: ${damage.message}.`);
  }

  try {
    for await (const chunk of chunks) {
      for (let start = 0; start < chunk.length; start += SLICE_SIZE) {
        yield* after(() => stream.write(chunk.subarray(start, start + SLICE_SIZE), (error) => error || wake()));
      }
    }
    yield* after(() => stream.end());
  } finally {
    stream.destroy();
  }
}
