import type { JSX } from "preact";
import type { Comparison, Report } from "urlens";
import type { WordId } from "../i18n/en.js";
import { useSpeaker } from "../i18n/speaker.js";
import type { Reading } from "../inspect/reading.js";
import { Status } from "../ui/layout.js";
import { Value } from "../ui/value.js";

type Question = "equal" | "origin" | "site";

/** What each verdict was judged by. Whole URLs are too long to repeat unless they are the same. */
function groundsOf({ href, components, host }: Report, question: Question): string {
  if (question === "site") return host?.registrableDomain ?? host?.ascii ?? "";
  return question === "origin" ? components.origin.value : (href ?? "");
}

interface VerdictsProps {
  comparison: Comparison;
  readings: readonly Reading[];
}

export function Verdicts({ comparison, readings }: VerdictsProps): JSX.Element {
  const say = useSpeaker();
  const { equal, sameOrigin, sameSite, schemelesslySameSite } = comparison;
  const isOpaque = readings.some(({ shown }) => shown.components.origin.value === "null");
  const verdicts: [name: Question, isSame: boolean, why: WordId][] = [
    ["equal", equal, "verdict.equal"],
    ["origin", sameOrigin, isOpaque ? "about.origin.opaque" : "verdict.origin"],
    ["site", sameSite, schemelesslySameSite && !sameSite ? "verdict.site.schemeless" : "verdict.site"],
  ];
  const groundsFor = (question: Question): { text: string; shown: string }[] =>
    readings
      .map(({ plain, shown }) => ({ text: groundsOf(plain, question), shown: groundsOf(shown, question) }))
      .filter(({ text, shown }, index, all) => shown !== "" && (index === 0 || text !== all[0]?.text));
  return (
    <ul class="verdicts">
      {verdicts.map(([name, isSame, why]) => (
        <li key={name}>
          <Status isGood={isSame}>{say.word(`verdict.${name}.${isSame ? "yes" : "no"}`)}</Status>
          <p>{say.word(why)}</p>
          {(name !== "equal" || equal) &&
            groundsFor(name).map(({ text, shown }) => (
              <div key={text}>
                <Value text={text} shown={shown} what={name === "equal" ? "href" : name} />
              </div>
            ))}
        </li>
      ))}
    </ul>
  );
}
