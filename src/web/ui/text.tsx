import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Span } from "urlens";
import { useSpeaker } from "../i18n/speaker.js";
import { visible } from "./visible.js";

/** A stretch to set off, with the class that says why. */
export interface Mark extends Span {
  kind: string;
}

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const PUNCTUATION = /([/\\?&=#.:@;,"[\]{}]+)/;
const ESCAPES = /((?:%[\da-f]{2})+)/i;
const DEFAULT_LIMIT = 320;
const UNCLIPPED_LIMIT = 20_000;

/** Moves a cut off the middle of a surrogate pair. */
export function wholeCut(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

function marked(text: string, start: number, end: number, marks: readonly Mark[]): ComponentChildren {
  const touching = marks.filter((mark) => mark.start < end && mark.end > start);
  if (touching.length === 0) return visible(text.slice(start, end));
  const inner = touching.flatMap((mark) => [mark.start, mark.end]).filter((cut) => cut > start && cut < end);
  const cuts = [...new Set([start, ...inner])].sort((a, b) => a - b);
  return cuts.map((cut, index) => {
    const piece = visible(text.slice(cut, cuts[index + 1] ?? end));
    const kinds = new Set(touching.filter((mark) => mark.start <= cut && cut < mark.end).map(({ kind }) => kind));
    return kinds.size === 0 ? piece : <mark class={[...kinds].join(" ")}>{piece}</mark>;
  });
}

/** A stretch of URL-like text. Each right-to-left word is isolated, so that no two swap places across punctuation. */
export function inOrder(text: string, { start, end }: Span, marks: readonly Mark[] = []): ComponentChildren {
  const stretch = text.slice(start, end);
  if (!RIGHT_TO_LEFT.test(stretch)) return marked(text, start, end, marks);
  let position = start;
  function next(piece: string): ComponentChildren {
    position += piece.length;
    return marked(text, position - piece.length, position, marks);
  }
  // Between two Persian words, a bare "%20" would read "20%".
  const word = (piece: string): ComponentChildren =>
    piece.split(ESCAPES).map((run, index) => (index % 2 === 0 ? next(run) : <bdi dir="ltr">{next(run)}</bdi>));
  return stretch
    .split(PUNCTUATION)
    .map((piece) => (RIGHT_TO_LEFT.test(piece) ? <bdi>{word(piece)}</bdi> : next(piece)));
}

export function Clipped({ count }: { count: number }): JSX.Element {
  const say = useSpeaker();
  return (
    <span class="clipped" dir={say.language.direction}>
      … {say.word("clipped", { count })}
    </span>
  );
}

interface TextProps {
  text: string;
  marks?: readonly Mark[];
  limit?: number;
}

/** A user's text, safe to show whatever it holds and however long it is. */
export function Text({ text, marks, limit = DEFAULT_LIMIT }: TextProps): JSX.Element {
  const say = useSpeaker();
  const [unclipped, unclip] = useState("");
  if (text === "") return <span class="absent">{say.word("empty")}</span>;
  const most = unclipped === text ? UNCLIPPED_LIMIT : limit;
  const end = text.length > most * 1.25 ? wholeCut(text, most) : text.length;
  const rest = end < text.length && <Clipped count={text.length - end} />;
  return (
    <code class="text" dir="ltr" translate={false}>
      {inOrder(text, { start: 0, end }, marks)}
      {rest && unclipped !== text ? (
        <button type="button" class="unclip" onClick={() => unclip(text)}>
          {rest}
        </button>
      ) : (
        rest
      )}
    </code>
  );
}

const CONTEXT = 14;
const EXCERPT_LIMIT = 70;

/** A span, marked, with a little of the text around it. */
export function Excerpt({ text, span, kind }: { text: string; span: Span; kind: string }): JSX.Element {
  const start = span.start > CONTEXT * 1.5 ? wholeCut(text, span.start - CONTEXT) : 0;
  const end = wholeCut(text, Math.min(span.end + CONTEXT, span.start + EXCERPT_LIMIT, text.length));
  return (
    <code class="text excerpt" dir="ltr" translate={false}>
      {start > 0 && "…"}
      {span.start === span.end ? (
        <>
          {inOrder(text, { start, end: span.start })}
          <mark class={`${kind} caret`} />
          {inOrder(text, { start: span.start, end })}
        </>
      ) : (
        inOrder(text, { start, end }, [{ ...span, kind }])
      )}
      {end < text.length && "…"}
    </code>
  );
}
