import type * as Tr46 from "tr46";

let tr46: typeof Tr46 | undefined;

/** The tables take longer to load than most programs take to run, and only CommonJS can defer that synchronously. */
export function loadTr46(): typeof Tr46 {
  tr46 ??= require("tr46") as typeof Tr46;
  return tr46;
}
