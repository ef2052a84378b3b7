import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Message } from "urlens";
import type { WordId } from "../i18n/en.js";
import { useSpeaker } from "../i18n/speaker.js";
import { Signal, useSignal } from "./signal.js";

const SHOWN_MS = 4000;
const news = new Signal<{ text: WordId | Message } | null>(null);

export function announce(text: WordId | Message): void {
  news.set({ text });
}

export function Toast(): JSX.Element {
  const say = useSpeaker();
  const latest = useSignal(news);
  useEffect(() => {
    const timer = latest ? setTimeout(() => news.set(null), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [latest]);
  return (
    <div class="toast" role="status">
      {latest && <p>{typeof latest.text === "string" ? say.word(latest.text) : say.message(latest.text)}</p>}
    </div>
  );
}
