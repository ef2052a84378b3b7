import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface DisclosureProps {
  class: string;
  summary: ComponentChildren;
  children: ComponentChildren;
}

/** Its content costs nothing until it is unfolded. */
export function Disclosure({ class: kind, summary, children }: DisclosureProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={kind} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
