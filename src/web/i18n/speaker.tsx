import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Message } from "urlens";
import { visible } from "../ui/visible.js";
import type { WordId } from "./en.js";
import { ENGLISH, type Language } from "./languages.js";

type Args = Readonly<Record<string, string | number>>;

const CODE_OR_PLACEHOLDER = /(`[^`]+`|\{\w+\})/;

// The library names scripts in English. A browser can translate them from these codes.
const SCRIPT_CODES: Readonly<Record<string, string>> = {
  Latin: "Latn",
  Cyrillic: "Cyrl",
  Greek: "Grek",
  Arabic: "Arab",
  Hebrew: "Hebr",
  Armenian: "Armn",
  Devanagari: "Deva",
  Bengali: "Beng",
  Gurmukhi: "Guru",
  Gujarati: "Gujr",
};

function withScriptNames(args: Args, tag: string): Args {
  const names = new Intl.DisplayNames(tag, { type: "script" });
  const translate = (script: string | number): string | number => {
    const code = SCRIPT_CODES[script];
    return (code && names.of(code)) || script;
  };
  return Object.fromEntries(Object.entries(args).map(([key, script]) => [key, translate(script)]));
}

/** Puts the page's words and the library's messages into one language. */
export class Speaker {
  readonly language: Language;
  readonly #numbers: Intl.NumberFormat;

  constructor(language: Language) {
    this.language = language;
    this.#numbers = new Intl.NumberFormat(language.tag, { useGrouping: "min2" });
  }

  number(value: number): string {
    return this.#numbers.format(value);
  }

  #argument(value: string | number | undefined): string {
    return typeof value === "number" ? this.number(value) : String(value);
  }

  /** Code and arguments are isolated, or a right-to-left sentence would turn `%2B` into `2B%`. */
  #draw(wording: string, args: Args): ComponentChildren {
    if (!CODE_OR_PLACEHOLDER.test(wording)) return wording;
    return wording.split(CODE_OR_PLACEHOLDER).map((piece, index) => {
      if (index % 2 === 0) return piece;
      const inner = piece.slice(1, -1);
      if (piece.startsWith("`")) return <code dir="ltr">{inner}</code>;
      return <bdi>{visible(this.#argument(args[inner]))}</bdi>;
    });
  }

  /** For attributes, which cannot hold markup. */
  plain(id: WordId, args: Args = {}): string {
    return this.language.words[id].replaceAll("`", "").replace(/\{(\w+)\}/g, (_, name) => this.#argument(args[name]));
  }

  word(id: WordId, args: Args = {}): ComponentChildren {
    return this.#draw(this.language.words[id], args);
  }

  message({ messageId, args, message }: Message): ComponentChildren {
    const wording = this.language.library[messageId];
    if (wording !== undefined)
      return this.#draw(wording, messageId === "mixed-scripts" ? withScriptNames(args, this.language.tag) : args);
    return (
      <span lang="en" dir="ltr">
        {visible(message)}
      </span>
    );
  }
}

export const SpeakerContext = createContext(new Speaker(ENGLISH));

export function useSpeaker(): Speaker {
  return useContext(SpeakerContext);
}
