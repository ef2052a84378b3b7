export { compareStacks, type StackComparison, type StackGroup, type StackReason } from "./core/stacks/compare.js";
export { type Contract, type ContractResult, checkContract } from "./core/stacks/contract.js";
export { ENCODERS, encodeAs } from "./core/stacks/encoders.js";
export type { StackInfo } from "./core/stacks/model.js";
export { type Reading, readAs, STACKS, type Value } from "./core/stacks/read.js";
export { UrlError } from "./core/text/error.js";
export type { Message } from "./core/text/message.js";
