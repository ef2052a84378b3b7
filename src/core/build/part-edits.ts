import { encode } from "../codec/encode.js";
import { textAt } from "../text/span.js";
import { strip, trimmedSpan } from "../url/stripping.js";
import { buildError } from "./messages.js";
import { findPassword } from "./password.js";
import type { TypedUrl } from "./typed-url.js";
import { isPort, protectEnd, spells, toHostname } from "./values.js";

/**
 * What `Editor.set` can change.
 * @example
 * String(edit("http://example.test/").set("scheme", "https").set("port", 8443)); // => "https://example.test:8443/"
 */
export type Part = "scheme" | "username" | "password" | "hostname" | "port" | "fragment";

function requireServer({ url }: TypedUrl, part: Part): void {
  if (url.hostname === "" || url.protocol === "file:") throw buildError("no-such-part", { part });
}

/** New credentials must not go in front of old ones that the parser took for the host. */
function requireWholeUserinfo(typed: TypedUrl, part: Part): void {
  requireServer(typed, part);
  const { authorityStart, pathStart, special } = typed.layout;
  const password = findPassword(strip(typed.text), authorityStart, special);
  if (password && password.end > pathStart) throw buildError("edit-changes-meaning.password");
}

function setScheme(typed: TypedUrl, value: string): string {
  if (!/^[a-z][a-z\d+.-]*:?$/i.test(value))
    throw buildError("invalid-value.scheme", {}, { start: 0, end: value.length });
  const protocol = value.endsWith(":") ? value : `${value}:`;
  if (protocol.toLowerCase() === typed.url.protocol) return typed.text;
  return typed.apply([typed.replace(0, typed.layout.protocolEnd, protocol)], {});
}

function setUsername(typed: TypedUrl, value: string): string {
  if (spells(typed.url.username, value)) return typed.text;
  requireWholeUserinfo(typed, "username");
  const { authorityStart, usernameEnd, hostStart } = typed.layout;
  const username = encode(value, "userinfo");
  const edit =
    value === "" && typed.url.password === ""
      ? typed.replace(authorityStart, hostStart, "")
      : typed.replace(authorityStart, usernameEnd, hostStart > authorityStart ? username : `${username}@`);
  return typed.apply([edit], { username });
}

function setPassword(typed: TypedUrl, value: string): string {
  if (spells(typed.url.password, value)) return typed.text;
  requireWholeUserinfo(typed, "password");
  const { usernameEnd, hostStart } = typed.layout;
  const password = encode(value, "userinfo");
  const text = value === "" ? typed.url.username && "@" : `:${password}@`;
  return typed.apply([typed.replace(usernameEnd, hostStart, text)], { password });
}

function setHostname(typed: TypedUrl, value: string): string {
  const { shape, protocol, hostStart, hostEnd } = typed.layout;
  if (value === typed.url.hostname) return typed.text;
  if (shape !== "authority") throw buildError("no-such-part", { part: "hostname" });
  const hostname = value === "" && protocol === "file:" ? "" : toHostname(value, protocol);
  if (hostname === null) throw buildError("invalid-value.hostname", {}, { start: 0, end: value.length });
  if (hostname === typed.url.hostname) return typed.text;
  return typed.apply([typed.replace(hostStart, hostEnd, hostname)], { hostname });
}

function setPort(typed: TypedUrl, value: string): string {
  if (value !== "" && !isPort(value)) throw buildError("invalid-value.port", {}, { start: 0, end: value.length });
  const edit = typed.replace(typed.layout.hostEnd, typed.layout.pathStart, value && `:${value}`);
  // The typed digits count, since `port` is empty for a default that is spelled out.
  const digits = textAt(typed.text, edit).replace(/\D/g, "");
  if (value === (digits && String(Number(digits)))) return typed.text;
  requireServer(typed, "port");
  return typed.apply([edit], {});
}

function setFragment({ text, url }: TypedUrl, value: string): string {
  if (spells(url.hash.slice(1), value)) return text;
  const { end } = trimmedSpan(text);
  const before = text.slice(0, text.includes("#") ? text.indexOf("#") : end);
  return (value === "" ? protectEnd(before) : `${before}#${encode(value, "fragment")}`) + text.slice(end);
}

export const partSetters: Readonly<Record<Part, (typed: TypedUrl, value: string) => string>> = {
  scheme: setScheme,
  username: setUsername,
  password: setPassword,
  hostname: setHostname,
  port: setPort,
  fragment: setFragment,
};
