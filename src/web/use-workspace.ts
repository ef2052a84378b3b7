import { useEffect, useState } from "preact/hooks";
import { type LinkReading, readLink } from "./link.js";
import { BLANK_FIELDS, type Fields, type View } from "./state.js";

const MOST_UNDO_STEPS = 50;

type Changed = Partial<Fields[View]>;

interface State {
  view: View;
  fields: Fields;
  /** Earlier fields of each view, the latest last. */
  earlier: Record<View, Changed[]>;
  /** Whether the last step was typed, so that more typing joins it. */
  isTyping: boolean;
  isRevealed: boolean;
  /** What the address bar held, until the user moves on. */
  link: LinkReading | null;
}

export interface Workspace extends State {
  show: (view: View) => void;
  update: (changed: Changed) => void;
  replace: (changed: Changed, continues?: boolean) => void;
  undo: () => void;
  setRevealed: (isRevealed: boolean) => void;
  dismissLink: () => void;
}

const BLANK: State = {
  view: "inspect",
  fields: BLANK_FIELDS,
  earlier: { inspect: [], encode: [], compare: [] },
  isTyping: false,
  isRevealed: false,
  link: null,
};

function updated(state: State, changed: Changed): State {
  return { ...state, fields: { ...state.fields, [state.view]: { ...state.fields[state.view], ...changed } } };
}

function withEarlier(state: State, steps: Changed[]): State {
  return { ...state, isTyping: false, earlier: { ...state.earlier, [state.view]: steps.slice(-MOST_UNDO_STEPS) } };
}

function replaced(state: State, changed: Changed): State {
  return withEarlier(updated(state, changed), [...state.earlier[state.view], state.fields[state.view]]);
}

function typed(state: State, changed: Changed): State {
  return { ...(state.isTyping ? updated : replaced)(state, changed), isTyping: true };
}

/** A reveal is for the URL that was there. One that is pasted over it starts masked. */
function maskAgainOnPaste(mask: () => void): () => void {
  const notice = ({ target }: Event): void => {
    if ((target as Element).matches(".url-field textarea, .source textarea")) mask();
  };
  addEventListener("paste", notice);
  return () => removeEventListener("paste", notice);
}

function undone(state: State): State {
  const steps = state.earlier[state.view];
  return withEarlier(updated(state, steps.at(-1) ?? {}), steps.slice(0, -1));
}

function withAddress(state: State): State {
  const link = readLink(location.hash);
  if (link.kind !== "link") return { ...state, link };
  const open = state === BLANK ? updated : replaced;
  return open({ ...state, view: link.view, isRevealed: false, link }, link.fields);
}

export function useWorkspace(): Workspace {
  const [state, setState] = useState(() => withAddress(BLANK));
  useEffect(() => {
    function follow(): void {
      // An edit that is still open would go on writing to the URL that the link replaces.
      (document.activeElement as HTMLElement | null)?.blur();
      setState(withAddress);
    }
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => maskAgainOnPaste(() => setState((current) => ({ ...current, isRevealed: false }))), []);

  /** A link that no longer matches the page leaves the address bar. */
  function moveOn(change: (state: State) => State): void {
    if (location.hash !== "") history.replaceState(null, "", location.pathname + location.search);
    setState((current) => change({ ...current, link: null }));
  }

  return {
    ...state,
    show: (view) => moveOn((current) => ({ ...current, view, isTyping: false })),
    update: (changed) => moveOn((current) => typed(current, changed)),
    replace: (changed, continues) => moveOn((current) => (continues ? updated : replaced)(current, changed)),
    undo: () => moveOn(undone),
    setRevealed: (isRevealed) => setState((current) => ({ ...current, isRevealed })),
    dismissLink: () => setState((current) => ({ ...current, link: null })),
  };
}
