// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the documents hold placeholders
// In YAML a key speaks for its value, at any depth. A real parser says what is left.
import { expect, test } from "vitest";
import { parse } from "yaml";
import { detectFormat } from "../../../src/core/document/detect.ts";
import { redactDocument } from "../../../src/core/document/redact.ts";

const redacted = (text, fileName = "a.yaml", options = {}) =>
  redactDocument(text, detectFormat(text, { fileName }), options).text;

test.each([
  ["db:\n  password: hunter2\n  user: bob", { db: { password: "***", user: "bob" } }],
  ["db:\n  password: hunter2 # old\n", { db: { password: "***" } }],
  ["db:\n  'password': a#b&c\n", { db: { password: "***" } }],
  ["db:\n  password: &pw hunter2\n  again: *pw", { db: { password: "***", again: "***" } }],
  ["db: {password: hunter2, user: bob}", { db: { password: "***", user: "bob" } }],
  ["a:\n  password: correct horse\n    battery staple\n  b: 1", { a: { password: "***", b: 1 } }],
  ["db_password: Xk29fj Qp81zz", { db_password: "***" }],
  ["name: DB_PASSWORD\ntype: text\nvalue: '[two words'", { name: "DB_PASSWORD", type: "text", value: "***" }],
  ["- user: bob\n  password: hunter2", [{ user: "bob", password: "***" }]],
  ["a:\n  token: |\n    k3Jx9aaa\n    bbb777\n  b: 1", { a: { token: "***\n", b: 1 } }],
  ["a:\n  client_secret: >-\n    k3Jx9aaa\n  b: 1", { a: { client_secret: "***", b: 1 } }],
  ["private_key: |\n  -----BEGIN PRIVATE KEY-----\n  AAAA\n  -----END PRIVATE KEY-----\n", { private_key: "***\n" }],
  ["headers:\n  Authorization: Bearer k3Jx9aaa", { headers: { Authorization: "Bearer ***" } }],
  [
    "- name: DB_PASSWORD\n  value: hunter2\n- name: PORT\n  value: x80",
    [
      { name: "DB_PASSWORD", value: "***" },
      { name: "PORT", value: "x80" },
    ],
  ],
])("%j is masked", (text, expected) => {
  for (const ending of ["\n", "\r\n"]) expect(parse(redacted(text.replaceAll("\n", ending)))).toEqual(expected);
});

test.each([
  "a:\n  password:\n    type: string\n    minLength: 8",
  "a:\n  password: {{ .Values.db.password }}\n  secret: <%= ENV['SECRET'] %>",
  "a:\n  password: !Ref DbPassword\n  require_password: on\n  PWD: /home/bob",
  "- name: DB_PASSWORD\n- value: other1\n---\nvalue: other2",
  "a:\n  token: ${{ secrets.GITHUB_TOKEN }}\n  password: ${DB_PASSWORD}",
  "a:\n  password: null\n  token: true\n  password_file: /run/a",
  "a:\n  key: tls.crt\n  secretName: my-cert1",
  "a:\n  secrets: [db1, db2]\n  tokens:\n    - first1",
  "a:\n  token: |\n    The token that the server gave you.\n",
  "- name: DB_PASSWORD\n  from: vault\n- value: other1",
])("%j stays", (text) => {
  expect(redacted(text)).toBe(text);
});

test.each([
  ["a:\r  password: @\r  user: bob\r", "CR"],
  ["a:\n\tpassword: @\n\tuser: bob\n", "tabs"],
])("%j, saved with %s, loses only its secret", (text) => {
  expect(redacted(text.replace("@", "hunter2"))).toBe(text.replace("@", '"***"'));
});

test("a block of YAML in Markdown is read so too, with the caller's names", () => {
  const markdown = (value) => `Set it:\n\n\`\`\`yaml\na:\n  invite: ${value}\n\`\`\`\n`;
  expect(redacted(markdown("abc"), "a.md", { names: ["invite"] })).toBe(markdown('"***"'));
});
