import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useRef } from "preact/hooks";
import { useSpeaker } from "../i18n/speaker.js";

/** Keeps a fault in the results from taking the boxes, and the user's text, with it. New `input` is tried afresh. */
export function Guard({ input, children }: { input: unknown; children: ComponentChildren }): JSX.Element {
  const say = useSpeaker();
  const failedOn = useRef<unknown>(null);
  const [fault] = useErrorBoundary((error) => {
    failedOn.current = input;
    reportError(error);
  });
  if (!fault || failedOn.current !== input) return <>{children}</>;
  return (
    <p class="notice error" role="alert">
      {say.word("crashed", { reason: String(fault) })}
    </p>
  );
}
