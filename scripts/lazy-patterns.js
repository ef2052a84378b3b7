// V8 builds the character set of every \p{…} in a regular expression literal while it reads the file, used or not.
// That is a fifth of the command's start. This bundler plugin has each such pattern built on its first use instead.

function* walk(node, parent) {
  if (Array.isArray(node)) for (const child of node) yield* walk(child, parent);
  else if (typeof node?.type === "string") {
    yield [node, parent];
    for (const child of Object.values(node)) yield* walk(child, node);
  }
}

const usesProperty = (node) => /\\p\{/i.test(node?.regex?.pattern ?? "");
const construct = ({ regex }) => `new RegExp(${JSON.stringify(regex.pattern)}, "${regex.flags}")`;

function findEdits(program) {
  const constants = new Map();
  const edits = [];
  const body = program.body.filter((statement) => {
    const [only, other] = statement.kind === "const" ? statement.declarations : [];
    if (other || !usesProperty(only?.init) || !/^[A-Z_\d]+$/.test(only.id.name)) return true;
    constants.set(only.id.name, only.init);
    edits.push([statement, `let ${only.id.name};`]);
    return false;
  });
  for (const [node, parent] of walk(body)) {
    if (usesProperty(node)) {
      // A literal is a new object each time, which matters only to a pattern that keeps its place.
      const name = `lazyPattern${edits.length}`;
      edits.push(
        /[gy]/.test(node.regex.flags) ? [node, construct(node)] : [node, `(${name} ??= ${construct(node)})`, name],
      );
    } else if (node.type === "Identifier" && constants.has(node.name) && parent.property !== node) {
      edits.push([node, `(${node.name} ??= ${construct(constants.get(node.name))})`]);
    }
  }
  return edits.sort(([a], [b]) => b.start - a.start);
}

export const lazyPatterns = {
  name: "lazy-patterns",
  transform(code) {
    if (!/\\p\{/i.test(code)) return null;
    return findEdits(this.parse(code)).reduce(
      (edited, [{ start, end }, text, variable]) =>
        edited.slice(0, start) + text + edited.slice(end) + (variable ? `\nvar ${variable};` : ""),
      code,
    );
  },
};
