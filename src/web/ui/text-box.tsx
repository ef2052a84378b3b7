import type { JSX, TextareaHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Span } from "urlens";
import {
  afterTyping,
  exactSpan,
  isFolded,
  likenessOf,
  likenessPlace,
  replaceInLikeness,
  type Typing,
} from "./box-text.js";

/** Past this length the results take longer than a keystroke, so they wait for a pause in typing. */
export const SLOW_LENGTH = 20_000;
const PAUSE_MS = 200;

interface TextBoxProps extends Pick<TextareaHTMLAttributes, "id" | "class" | "placeholder" | "dir"> {
  text: string;
  onText: (text: string) => void;
  label?: string;
  /** The id of an error that is about this box. */
  errorId?: string | undefined;
  /** Whether each change is costly though this text is short. */
  isSlow?: boolean;
  /** Whether Enter types a line break. Shift+Enter always does. */
  isMultiline?: boolean;
  onEnter?: () => void;
  onEscape?: () => void;
  onLeave?: () => void;
}

function selectionOf(box: HTMLTextAreaElement): Span {
  return { start: box.selectionStart, end: box.selectionEnd };
}

/** A text box that keeps its text exact: see box-text.ts. */
export function TextBox(props: TextBoxProps): JSX.Element {
  const element = useRef<HTMLTextAreaElement>(null);
  const state = useRef({ text: props.text, timer: 0, props }).current;
  state.props = props;

  function show(box: HTMLTextAreaElement, caret?: number): void {
    const likeness = likenessOf(state.text);
    if (box.value === likeness) return;
    box.value = likeness;
    if (caret !== undefined) box.selectionStart = box.selectionEnd = likenessPlace(state.text, caret);
  }

  useLayoutEffect(() => {
    if (state.timer === 0) state.text = props.text;
    if (element.current) show(element.current);
  });

  function flush(): void {
    if (state.timer === 0) return;
    clearTimeout(state.timer);
    state.timer = 0;
    state.props.onText(state.text);
  }

  function accept(box: HTMLTextAreaElement, { text, caret }: Typing): void {
    state.text = text;
    show(box, caret);
    clearTimeout(state.timer);
    state.timer = props.isSlow || text.length > SLOW_LENGTH ? window.setTimeout(flush, PAUSE_MS) : 0;
    if (state.timer === 0) props.onText(text);
  }

  /** Takes over an insertion that the browser would alter or stall on. Others keep the browser's own undo. */
  function insert(event: Event, inserted: string): void {
    if (!inserted.includes("\r") && !isFolded(inserted) && likenessOf(state.text) === state.text) return;
    event.preventDefault();
    const box = event.currentTarget as HTMLTextAreaElement;
    accept(box, replaceInLikeness(state.text, selectionOf(box), inserted));
  }

  function copy(event: ClipboardEvent): void {
    const box = event.currentTarget as HTMLTextAreaElement;
    const { start, end } = exactSpan(state.text, selectionOf(box));
    if (start === end || box.value === state.text) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", state.text.slice(start, end));
    if (event.type === "cut") accept(box, replaceInLikeness(state.text, selectionOf(box), ""));
  }

  function press(event: KeyboardEvent): void {
    // An input method confirms a Hindi word with Enter.
    if (event.isComposing) return;
    const isEnter = event.key === "Enter" && !event.shiftKey && !props.isMultiline;
    if (!isEnter && event.key !== "Escape") return;
    event.preventDefault();
    flush();
    (isEnter ? props.onEnter : props.onEscape)?.();
  }

  return (
    <textarea
      ref={element}
      id={props.id}
      class={props.class}
      dir={props.dir ?? "ltr"}
      placeholder={props.placeholder}
      aria-label={props.label}
      aria-invalid={props.errorId !== undefined || undefined}
      aria-describedby={props.errorId}
      // For browsers without field-sizing.
      rows={Math.min(1 + Math.floor(props.text.length / 80), 5)}
      // A spelling service would be sent the text, and autocomplete would store it.
      spellcheck={false}
      autocomplete="off"
      autocapitalize="off"
      translate={false}
      onBeforeInput={(event) => event.inputType === "insertText" && insert(event, event.data ?? "")}
      onInput={({ currentTarget: box, inputType }) =>
        accept(box, afterTyping(state.text, box.value, box.selectionEnd, /^history/.test(inputType)))
      }
      onPaste={(event) => insert(event, event.clipboardData?.getData("text/plain") ?? "")}
      onCopy={copy}
      onCut={copy}
      onKeyDown={press}
      onBlur={() => {
        flush();
        props.onLeave?.();
      }}
    />
  );
}
