import type { ComponentChildren } from "preact";

// What cannot be seen, or could reorder a line. A joiner after a letter or an emoji stays: Persian and Hindi need it.
const HIDDEN =
  /((?:(?<![^\0-\x7f])[\u200c\u200d])|(?![ \u200c\u200d])[\p{C}\p{Z}\u115f\u1160\u2800\u3164\uffa0]|\u034f)/u;
const SHORT_NAMES: Readonly<Record<string, string>> = { "\t": "\\t", "\n": "\\n", "\r": "\\r" };

function nameOf(character: string): string {
  const hex = (character.codePointAt(0) as number).toString(16).toUpperCase();
  return SHORT_NAMES[character] ?? `U+${hex.padStart(4, "0")}`;
}

export function holdsHidden(text: string): boolean {
  return HIDDEN.test(text);
}

/** The text, with a small label in place of each hidden character. */
export function visible(text: string): ComponentChildren {
  if (!holdsHidden(text)) return text;
  return text.split(HIDDEN).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <span class="hidden-character" dir="ltr">
        {nameOf(piece)}
      </span>
    ),
  );
}
