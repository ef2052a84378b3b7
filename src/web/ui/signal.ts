import { useLayoutEffect, useState } from "preact/hooks";

/** A value that redraws only the components that watch it. */
export class Signal<Value> {
  #value: Value;
  readonly #watchers = new Set<(value: Value) => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    for (const watcher of this.#watchers) watcher(value);
  }

  watch(watcher: (value: Value) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }
}

export function useSignal<Value>(signal: Signal<Value>): Value {
  const [, setSeen] = useState(signal.value);
  useLayoutEffect(() => signal.watch(setSeen), [signal]);
  return signal.value;
}
