import { checkInput } from "../text/error.js";
import { type Component, rulesOf } from "./components.js";
import { escapeByte } from "./escapes.js";
import { checkWellFormed, codecError } from "./messages.js";

function respell(found: string): string {
  return found === "%20" ? "+" : escapeByte(found.charCodeAt(0));
}

/** `encode` for well-formed text, without its checks. */
export function encodeText(value: string, component: Component): string {
  const { unsafe, respellCause, respelled } = rulesOf(component);
  if (!unsafe.test(value)) return value;
  const escaped = encodeURIComponent(value);
  return respellCause.test(value) ? escaped.replace(respelled, respell) : escaped;
}

/**
 * Writes plain text so that it stays one value in its component. It never guesses that text is already encoded.
 * @throws {UrlError} for a lone surrogate, and for the segments `.` and `..`
 * @example
 * encode("a/b 100%", "segment"); // => "a%2Fb%20100%25"
 * encode("a+b c", "form"); // => "a%2Bb+c"
 */
export function encode(value: string, component: Component): string {
  checkInput(value);
  checkWellFormed(value);
  if (value.length < 3 && component === "segment" && (value === "." || value === "..")) {
    throw codecError("dot-segment", 0, value.length);
  }
  return encodeText(value, component);
}
