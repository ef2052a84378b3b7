import { decodeStrict } from "../codec/utf8-decode.js";
import { type Message, say } from "../text/message.js";
import { display } from "./display.js";
import { encodeAs } from "./encoders.js";
import type { EncoderId, RouterId, StackId } from "./ids.js";
import { findById, stackMessages } from "./messages.js";
import { type Observation, observe } from "./observe.js";
import { MODELS } from "./read.js";
import { ROUTER_MODELS } from "./routers.js";

/**
 * The two ends of a request.
 * @example
 * checkContract("a b", { sender: "php-urlencode", receiver: "flask" }).ok; // => true
 */
export interface Contract {
  /** An id of `ENCODERS`. */
  sender: string;
  /** An id of `STACKS`, or for a segment one of `ROUTERS`. */
  receiver: string;
  /** Where the value travels: in a query, which is the default, or as a segment of the path. */
  place?: "query" | "segment";
}

/**
 * One value's way from a sender to a receiver, as plain JSON.
 * @example
 * const { query, seen, arrived, reason } = checkContract("", { sender: "python-quote", receiver: "python" });
 * [query, seen, arrived, reason.messageId]; // => ["q=", "{}", null, "dropped.blank"]
 */
export interface ContractResult extends Contract {
  place: "query" | "segment";
  value: string;
  /** The value as the sender writes it. */
  wire: string;
  /** The query that the receiver is given: `q=` and then `wire`. Empty for a segment. */
  query: string;
  /** Only for a segment, the path that the receiver is given: `/items/` and then `wire`. */
  path?: string;
  /** The text that the application finds under `q` or in its route. Null when it finds nothing, or more than one text. */
  arrived: string | null;
  /** All that the application sees, written as in `StackGroup`. Null when the receiver raises or no route runs. */
  seen: string | null;
  /** The receiver's own error message, or a router's answer, such as `404 Not Found`. */
  error: string | null;
  ok: boolean;
  /** Why the value did not arrive unchanged. Null when it did. */
  reason: Message | null;
}

const NAME = "q";

function explain(value: string, sender: string, { error, reasons }: Observation): Message {
  const isBare = (character: string): boolean =>
    !error && value.includes(character) && encodeAs(sender, character) === character;
  if (isBare("&")) return say(stackMessages, "left-unescaped.ampersand");
  if (isBare("+")) return say(stackMessages, "left-unescaped.plus");
  return reasons[0] as Message;
}

type Arrival = Pick<ContractResult, "query" | "path" | "arrived" | "seen" | "error" | "ok" | "reason">;

function sendInQuery(value: string, wire: string, { sender, receiver }: Contract): Arrival {
  const query = `${NAME}=${wire}`;
  const observed = observe(findById(MODELS, receiver, "unknown-stack"), query);
  const found = observed.seen?.get(NAME);
  const ok = found === value;
  return {
    query,
    arrived: typeof found === "string" ? found : null,
    seen: observed.seen ? display(observed.seen) : null,
    error: observed.error ?? null,
    ok,
    reason: ok ? null : explain(value, sender, observed),
  };
}

function sendInSegment(value: string, wire: string, { receiver }: Contract): Arrival {
  // An encoder writes only escapes of UTF-8, and every router decodes those once.
  const decoded = decodeStrict(wire);
  const miss = findById(ROUTER_MODELS, receiver, "unknown-stack.router").miss(decoded);
  const ok = !miss && decoded === value;
  return {
    query: "",
    path: `/items/${wire}`,
    arrived: miss ? null : decoded,
    seen: miss ? null : display(new Map([["v", decoded]])),
    error: miss?.answer ?? null,
    ok,
    reason: ok ? null : say(stackMessages, miss?.reason ?? "route.plus"),
  };
}

const PLACES = [
  { id: "query", send: sendInQuery },
  { id: "segment", send: sendInSegment },
] as const;

/**
 * Checks whether a value that `sender` writes into a query or a path segment reaches the application behind `receiver`
 * unchanged.
 * @throws {UrlError} for an unknown id or place, and for a lone surrogate
 * @example
 * const { wire, arrived, ok } = checkContract("a+b", { sender: "go-path-escape", receiver: "django" });
 * [wire, arrived, ok]; // => ["a+b", "a b", false]
 * checkContract("a/b", { sender: "python-quote", receiver: "flask", place: "segment" }).error; // => "404 Not Found"
 */
export function checkContract(
  value: string,
  contract: Contract & { sender: EncoderId; receiver: StackId | RouterId },
): ContractResult {
  // A caller without types may leave the contract out, and is then told the known ids.
  const { sender, receiver, place = "query" } = { ...contract };
  const wire = encodeAs(sender, value);
  const { send } = findById(PLACES, place, "unknown-place");
  return { sender, receiver, place, value, wire, ...send(value, wire, contract) };
}
