import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { LineCursor, LineSplitter } from "../../src/cli/input/lines.ts";
import { openText } from "../../src/cli/input/open-text.ts";
import { toBytes, toText } from "../../src/cli/raw-bytes.ts";
import { batch, JOBS } from "../cli/support/jobs.js";
import { outputOf } from "../cli/support/lines.js";
import { joined } from "../support/texts.js";

/** Like a file's reader, it uses one buffer again for each chunk. */
function* cut(bytes, sizes) {
  const buffer = Buffer.alloc(Math.max(...sizes));
  for (let start = 0, turn = 0; start < bytes.length; turn++) {
    const count = bytes.copy(buffer, 0, start, start + sizes[turn % sizes.length]);
    start += count;
    yield buffer.subarray(0, count);
  }
}

async function* splitLines(chunks, limit) {
  const splitter = new LineSplitter(limit);
  for await (const chunk of chunks) yield* splitter.push(chunk);
  yield* splitter.end();
}

async function readLines(chunks, limit) {
  const lines = [];
  for await (const { kind, bytes } of splitLines(chunks, limit)) {
    if (kind === "overlong") lines.push({ overlong: "" });
    if (kind !== "lines") lines.at(-1).overlong += bytes.toString("latin1");
    else {
      const cursor = new LineCursor(bytes);
      while (cursor.next < bytes.length) lines.push(cursor.read(cursor.next) + cursor.ending);
    }
  }
  return lines;
}

const linesOf = (text) => text.replace(/[^\r\n]$/, "$&\n").match(/[^\r\n]*(?:\r\n?|\n)/g) ?? [];
const sizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 4 });
const smallSizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 });

const SAVERS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  (text) => Buffer.from(text, "utf16le"),
  (text) => Buffer.from(text, "utf16le").swap16(),
  (text) => gzipSync(Buffer.from(`\ufeff${text}`, "utf16le")),
  (text) => Buffer.concat([gzipSync(text.slice(0, 9)), gzipSync(text.slice(9))]),
];

const shortLines = joined(["a", "bcd", "\n", "\r", "\r\n"], 20);
const fileText = joined(["a", "/", "\n", "\n", "\r\n", "é", "ف", "😀", "\ufffd"], 120).map(
  (rest) => `https://example.test/${"long/".repeat(30)}${rest}`,
);
const anyBytes = joined([..."a\x80\xbf\xc0\xc2\xe0\xa0\xed\x9f\xef\xbd\xf0\x90\xf4\x8f\xff"], 10);

export default {
  "lines and the limit don't depend on where the chunks are cut": fc.asyncProperty(
    shortLines,
    smallSizes,
    fc.integer({ min: 1, max: 8 }),
    async (file, chunkSizes, limit) => {
      const expected = linesOf(file).map((line) => (line.trimEnd().length > limit ? { overlong: line } : line));
      assert.deepEqual(await readLines(cut(Buffer.from(file), chunkSizes), limit), expected);
    },
  ),

  "a file reads the same however it was saved": fc.asyncProperty(
    fileText,
    fc.constantFrom(...SAVERS),
    fc.oneof(sizes, smallSizes),
    async (file, save, chunkSizes) => {
      const { chunks } = await openText(cut(save(file), chunkSizes));
      assert.deepEqual(await readLines(chunks), linesOf(file));
    },
  ),

  "any bytes pass through text unchanged, and the text before them is read": fc.property(anyBytes, (latin1) => {
    const bytes = Buffer.concat([Buffer.from("é😀"), Buffer.from(latin1, "latin1")]);
    assert.deepEqual(toBytes(toText(bytes)), bytes);
    assert.ok(toText(bytes).startsWith("é😀"));
  }),

  "the byte-level shortcuts equal the library": fc.property(batch, (lines) => {
    for (const job of Object.values(JOBS))
      assert.equal(outputOf(job, lines), outputOf({ ...job, shortcut: undefined }, lines));
  }),
};
