import { decodeLenient } from "../../codec/utf8-decode.js";
import { toAsciiDigit } from "../../text/digits.js";
import { lazyPattern } from "../../text/lazy-pattern.js";
import { cut, cutBefore, noteDriverCredentials, portNumber } from "./cutting.js";
import { type NoteRule, type Parts, refuse, type SplitModel } from "./model.js";

const NOT_IN_NAME = lazyPattern("[^\\p{L}\\p{N}_+]", "u");
/** Python refuses to convert a number with more digits than this. */
const MAX_DIGITS = 4300;

/** Python's `int`, which also takes `۵۴۳۲`, `5_432` and a sign. */
function readPort(text: string): string {
  if (text.length > MAX_DIGITS) refuse("port");
  const ascii = text.replace(/(?!\ufeff)[\s\x85]/g, " ").replace(/[^\0-\x7f]/gu, toAsciiDigit);
  const [, sign, digits = ""] = /^ *([+-]?)(\d+(?:_\d+)*) *$/.exec(ascii) ?? refuse("port");
  const number = portNumber(digits.replaceAll("_", "")) as string;
  return sign === "-" && number !== "0" ? sign + number : number;
}

/** A password runs to the next "@", whatever it holds. A user without one runs to the last "@" before a ":" or "/". */
function cutCredentials(text: string, note: NoteRule): [Parts, string] {
  const [head, tail] = cutBefore(text, /[:/]/);
  const hasPassword = tail.startsWith(":") && tail.includes("@");
  const [userinfo, rest] = cut(text, "@", hasPassword ? text.indexOf("@", head.length) : head.lastIndexOf("@"));
  if (rest === null) return [{}, text];
  noteDriverCredentials(userinfo, cutBefore(rest, /[/?]/)[0], note);
  const [username, password] = cut(userinfo, ":");
  return [{ username: decodeLenient(username), password: password && decodeLenient(password) }, rest];
}

export const sqlalchemy: SplitModel = {
  id: "sqlalchemy",
  name: "SQLAlchemy",
  version: "SQLAlchemy 2.1.4",
  call: "make_url(url)",
  split(url, note) {
    const [name, body] = cut(url, "://");
    if (body === null || name === "" || NOT_IN_NAME().test(name)) refuse("scheme");
    const [credentials, rest] = cutCredentials(body, note);
    // Whatever doesn't fit, such as text after the "]", is ignored with all that follows it.
    const [, address, host, port, database] =
      /^(?:\[([^/?]+)\]|([^/:?]+))?(?::([^/?]*))?(?:\/([^?]*))?/.exec(rest) ?? [];
    const option = /[?&](user|password|host|port)=/.exec(rest)?.[1];
    if (option) note("options-passed", { name: option });
    return {
      ...credentials,
      host: address ?? host,
      port: port === undefined ? null : readPort(port),
      path: database && decodeLenient(database),
    };
  },
};
