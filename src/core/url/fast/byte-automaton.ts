// Aho and Corasick's automaton, which looks for many texts in one pass over the bytes of a line.
import { INPUT } from "./workspace.js";

const WIDTH = 128;
const STOP = 0;
const START = WIDTH;

/** At a state plus a byte stands the next state. */
export type Automaton = Int32Array;

/** It stops at a byte that `alphabet` doesn't match, and at the last byte of any of `needles`, in either case. */
export function buildAutomaton(alphabet: RegExp, needles: readonly string[]): Automaton {
  const table = new Int32Array(START + (1 + needles.join("").length) * WIDTH);
  for (let byte = 0; byte < WIDTH; byte++) if (alphabet.test(String.fromCharCode(byte))) table[START + byte] = START;
  // Each state is the start of a needle. They are made shortest first, so that the state to fall back on is complete.
  const queue = [{ state: START, fallback: START, rests: needles.map((needle) => needle.toLowerCase()) }];
  for (const { state, fallback, rests } of queue) {
    table.copyWithin(state, fallback, fallback + WIDTH);
    for (const first of new Set(rests.map((rest) => rest.charAt(0)))) {
      const following = rests.filter((rest) => rest[0] === first).map((rest) => rest.slice(1));
      const next = {
        state: START + queue.length * WIDTH,
        fallback: table[state + first.charCodeAt(0)] as number,
        rests: following,
      };
      if (next.fallback === STOP || following.includes("")) next.state = STOP;
      else queue.push(next);
      for (const letter of [first, first.toUpperCase()])
        if (alphabet.test(letter)) table[state + letter.charCodeAt(0)] = next.state;
    }
  }
  return table;
}

/** Where the automaton stops. A line's ending is in no alphabet. */
export function runAutomaton(table: Automaton, start: number): number {
  for (let index = start, state = START; ; index++) {
    const byte = INPUT[index] as number;
    state = byte < WIDTH ? (table[state + byte] as number) : STOP;
    if (state === STOP) return index;
  }
}
