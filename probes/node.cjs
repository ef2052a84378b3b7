// Node probe. Usage: node node.cjs encode|query|url [--versions]
const fs = require("node:fs");

const runtime = `Node.js ${process.versions.node}`;
const version = (name, from) =>
  require(require.resolve(`${name}/package.json`, from && { paths: [require.resolve(from)] })).version;
const defaultParser = (express) => require(express)().get("query parser fn");
const tree = (v) =>
  Array.isArray(v)
    ? Array.from(v, tree)
    : v !== null && typeof v === "object"
      ? { map: Object.entries(v).map(([k, x]) => [k, tree(x)]) }
      : v;

function split(s) {
  const u = new URL(s);
  return {
    scheme: u.protocol.slice(0, -1),
    userinfo: u.password ? `${u.username}:${u.password}` : u.username,
    host: u.hostname,
    port: u.port === "" ? null : Number(u.port),
    path: u.pathname,
    query: u.search.slice(1),
    fragment: u.hash.slice(1),
    extra: { username: u.username, password: u.password, serialized: u.href },
  };
}

const probes = {
  encode: () => ({
    "js-encode-uri-component": { call: "encodeURIComponent(s)", fn: encodeURIComponent },
    "js-url-search-params": {
      call: "new URLSearchParams([['k', s]]).toString().slice(2)",
      fn: (s) => new URLSearchParams([["k", s]]).toString().slice(2),
    },
  }),
  query: () => ({
    whatwg: {
      library: `whatwg-url ${version("whatwg-url")}`,
      call: "[...new URLSearchParams('?' + q)]",
      fn: (q) => ({ value: [...new (require("whatwg-url").URLSearchParams)("?" + q)] }),
    },
    express5: {
      library: `Express ${version("express5")}`,
      call: "express().get('query parser fn')(q), which is querystring.parse(q)",
      fn: (q) => ({ value: tree(defaultParser("express5")(q)) }),
    },
    express4: {
      library: `Express ${version("express4")}, qs ${version("qs", "express4")}`,
      call: `express().get('query parser fn')(q), which is ${String(defaultParser("express4"))
        .match(/qs\.parse[^;]*/)[0]
        .replace(/\s+/g, " ")
        .replace("(str", "(q")}`,
      fn: (q) => ({ value: tree(defaultParser("express4")(q)) }),
    },
  }),
  url: () => ({
    node: {
      library: `ada ${process.versions.ada}`,
      call: "new URL(s), no base: protocol without ':', username[:password], hostname, port, pathname, search without '?', hash without '#'; serialized = href",
      fn: split,
    },
  }),
}[process.argv[2]]();

function attempt(fn, s) {
  try {
    return fn(s);
  } catch (e) {
    return { error: { type: e.name, message: e.message } };
  }
}
const emit = (f) => console.log(JSON.stringify(Object.fromEntries(Object.entries(probes).map(([k, p]) => [k, f(p)]))));

if (process.argv.includes("--versions")) emit(({ library, call }) => ({ runtime, library, call }));
else
  for (const line of fs.readFileSync(0, "utf8").split("\n").filter(Boolean))
    emit((p) => attempt(p.fn, JSON.parse(line)));
