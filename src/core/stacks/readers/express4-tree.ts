// How qs joins the trees of a query's names. Its rules for lists of over 1000 values are left out, since Express
// reads no more pairs than that.
import { type Data, mapValues, type Note } from "../model.js";

export type Tree = string | Branch;

interface Branch {
  /**
   * A "long-list" is an object that stands in for a list with a large index. Once it is merged by key it is
   * "numbered": it still takes a loose value at its next index, but no longer merges as a list.
   */
  kind: "object" | "list" | "long-list" | "numbered";
  /** A real object, because the order of its keys shows in the result. */
  children: Record<string, Tree>;
  nextIndex: number;
  /** Made to hold a value beside an object of the same name. Later values join it instead of wrapping it again. */
  mixed: boolean;
}

function put(target: Branch, key: string | number, child: Tree): void {
  target.children[key] = child;
  const index = Number.parseInt(`${key}`, 10);
  if (`${index}` === `${key}` && index >= target.nextIndex) target.nextIndex = index + 1;
}

export function branch(kind: Branch["kind"], entries: Iterable<[string | number, Tree]>, mixed = false): Branch {
  const made: Branch = { kind, children: Object.create(null), nextIndex: 0, mixed };
  for (const [key, child] of entries) put(made, key, child);
  return made;
}

export function listOf(items: Tree[], mixed = false): Branch {
  return branch("list", items.entries(), mixed);
}

function joinValueAndBranch(value: string, source: Branch): Branch {
  if (source.kind === "object") return listOf([value, source], true);
  const shift = source.kind === "list" ? 1 : 0;
  const moved = Object.entries(source.children).map(([key, child]): [number, Tree] => [Number(key) + shift, child]);
  return branch(source.kind, [[0, value], ...moved]);
}

function mergeBranches(target: Branch, source: Branch, note: Note): void {
  const sourceIsLong = source.kind === "long-list";
  const asLists =
    (target.kind === "list" || target.kind === "long-list") &&
    (source.kind === "list" || (sourceIsLong && !target.mixed));
  if (target.kind === "list" && source.kind !== "list") target.kind = asLists ? "long-list" : "object";
  for (const [key, child] of Object.entries(source.children)) {
    const held = target.children[key];
    if (held === undefined) put(target, key, child);
    else if (asLists && (typeof held === "string" || typeof child === "string")) {
      note("all-values-kept");
      put(target, target.nextIndex, child);
    } else put(target, key, merge(held, child, note));
    if (!asLists && (sourceIsLong || target.kind === "long-list")) target.kind = "numbered";
  }
}

/** Nothing is overwritten: where two values meet, both are kept. `target` may be changed. */
export function merge(target: Tree, source: Tree, note: Note): Tree {
  if (typeof target === "string" || typeof source === "string") note("all-values-kept");
  if (typeof target === "string") {
    return typeof source === "string" ? listOf([target, source]) : joinValueAndBranch(target, source);
  }
  if (typeof source !== "string") mergeBranches(target, source, note);
  else if (target.kind === "object" && !target.mixed) return listOf([target, source], true);
  else put(target, target.nextIndex, source);
  return target;
}

export function toData(tree: Tree, note: Note): Data {
  if (typeof tree === "string") return tree;
  const children = mapValues(Object.entries(tree.children), (child) => toData(child, note));
  if (tree.kind !== "list") return children;
  if (children.size < tree.nextIndex) note("nested.gaps");
  return [...children.values()];
}
