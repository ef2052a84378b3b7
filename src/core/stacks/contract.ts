import { type Message, say } from "../text/message.js";
import { display } from "./display.js";
import { encodeAs } from "./encoders.js";
import { findById, stackMessages } from "./messages.js";
import { type Observation, observe } from "./observe.js";
import { MODELS } from "./read.js";

/**
 * The two ends of a request.
 * @example
 * checkContract("a b", { sender: "php-urlencode", receiver: "flask" }).ok; // => true
 */
export interface Contract {
  /** An id of `ENCODERS`. */
  sender: string;
  /** An id of `STACKS`. */
  receiver: string;
}

/**
 * One value's way from a sender to a receiver, as plain JSON.
 * @example
 * const { query, seen, arrived, reason } = checkContract("", { sender: "python-quote", receiver: "python" });
 * [query, seen, arrived, reason.messageId]; // => ["q=", "{}", null, "dropped.blank"]
 */
export interface ContractResult extends Contract {
  value: string;
  /** The value as the sender writes it. */
  wire: string;
  /** The query that the receiver is given: `q=` and then `wire`. */
  query: string;
  /** The text that the application finds under `q`. Null when it finds nothing, or more than one text. */
  arrived: string | null;
  /** All that the application sees, written as in `StackGroup`. Null when the receiver raises. */
  seen: string | null;
  /** The receiver's own error message. */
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

/**
 * Checks whether a value that `sender` writes into a query reaches the application behind `receiver` unchanged.
 * @throws {UrlError} for an unknown id, and for a lone surrogate
 * @example
 * const { wire, arrived, ok } = checkContract("a+b", { sender: "go-path-escape", receiver: "django" });
 * [wire, arrived, ok]; // => ["a+b", "a b", false]
 */
export function checkContract(value: string, contract: Contract): ContractResult {
  // A caller without types may leave the contract out, and is then told the known ids.
  const { sender, receiver } = { ...contract };
  const wire = encodeAs(sender, value);
  const query = `${NAME}=${wire}`;
  const observed = observe(findById(MODELS, receiver, "unknown-stack"), query);
  const found = observed.seen?.get(NAME);
  const ok = found === value;
  return {
    sender,
    receiver,
    value,
    wire,
    query,
    arrived: typeof found === "string" ? found : null,
    seen: observed.seen ? display(observed.seen) : null,
    error: observed.error ?? null,
    ok,
    reason: ok ? null : explain(value, sender, observed),
  };
}
