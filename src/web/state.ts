import type { ComponentChildren } from "preact";

export const VIEWS = ["inspect", "encode", "compare"] as const;
export type View = (typeof VIEWS)[number];

/** All that the user typed or chose. It lives in memory only. */
export const BLANK_FIELDS = {
  inspect: { url: "", base: "", charset: "utf-8" },
  encode: {
    value: "",
    text: "",
    charset: "utf-8",
    layers: "1",
    lenient: "0",
    sender: "js-encode-uri-component",
    receiver: "python",
  },
  compare: { a: "", b: "", base: "" },
};

export type Fields = typeof BLANK_FIELDS;

export const MOST_LAYERS = 16;

export interface ViewProps<Name extends View> {
  fields: Fields[Name];
  /** For typing and choosing. Undo takes back a whole run of it. */
  update: (changed: Partial<Fields[Name]>) => void;
  /** For a change that the page makes: a step of its own for Undo, unless it `continues` the last one. */
  replace: (changed: Partial<Fields[Name]>, continues?: boolean) => void;
  isRevealed: boolean;
  setRevealed: (isRevealed: boolean) => void;
  /** Undo, the reveal switch and the link buttons, for the view to place. */
  tools: ComponentChildren;
}
