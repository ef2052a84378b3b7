import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CompareView } from "./compare/compare-view.js";
import { EncodeView } from "./encode/encode-view.js";
import { chooseLanguage, type Language } from "./i18n/languages.js";
import { Speaker, SpeakerContext, useSpeaker } from "./i18n/speaker.js";
import { InspectView } from "./inspect/inspect-view.js";
import { Masthead } from "./masthead.js";
import { recall, remember } from "./preferences.js";
import { Tools } from "./tools.js";
import { Icon, IconButton } from "./ui/icon.js";
import { Toast } from "./ui/toast.js";
import { useWorkspace, type Workspace } from "./use-workspace.js";

function LinkNotice({ workspace: { link, dismissLink } }: { workspace: Workspace }): JSX.Element | null {
  const say = useSpeaker();
  if (!link || link.kind === "none" || (link.kind === "link" && !link.wasMasked)) return null;
  const severity = link.kind === "link" ? "note" : "error";
  return (
    <div class={`notice ${severity}`} role="alert">
      <Icon name={severity} />
      <p>
        {link.kind === "link" && say.word("link.was-masked")}
        {link.kind === "damaged" && say.word("link.damaged")}
        {link.kind === "unknown-version" && say.word("link.unknown-version", { version: link.version })}
      </p>
      <IconButton icon="cross" label={say.plain("dismiss")} onClick={dismissLink} />
    </div>
  );
}

export function App(): JSX.Element {
  const workspace = useWorkspace();
  const [say, setSpeaker] = useState(
    () => new Speaker(chooseLanguage([recall("language") ?? "", ...navigator.languages, navigator.language])),
  );
  useLayoutEffect(() => {
    document.documentElement.lang = say.language.tag;
    document.documentElement.dir = say.language.direction;
    document.title = `urlens · ${say.plain("tagline")}`;
  }, [say]);
  const { view, fields, update, replace, isRevealed, setRevealed } = workspace;
  // Each view opens with its first box ready for a paste.
  useLayoutEffect(() => document.querySelector("textarea")?.focus(), [view]);

  function speak(language: Language): void {
    remember("language", language.tag);
    setSpeaker(new Speaker(language));
  }

  const shared = { update, replace, isRevealed, setRevealed, tools: <Tools workspace={workspace} /> };
  return (
    <SpeakerContext.Provider value={say}>
      <Masthead view={view} onView={workspace.show} onLanguage={speak} />
      <main>
        <LinkNotice workspace={workspace} />
        {view === "inspect" && <InspectView fields={fields.inspect} {...shared} />}
        {view === "encode" && <EncodeView fields={fields.encode} {...shared} />}
        {view === "compare" && <CompareView fields={fields.compare} {...shared} />}
        <Toast />
      </main>
    </SpeakerContext.Provider>
  );
}
