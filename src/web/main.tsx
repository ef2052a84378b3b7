import { render } from "preact";
import { useState } from "preact/hooks";
import { inspect } from "urlens";
import "./styles/base.css";

function App() {
  const [input, setInput] = useState("");
  return (
    <main>
      <textarea aria-label="URL" onInput={(event) => setInput(event.currentTarget.value)} />
      <pre>{JSON.stringify(inspect(input, { redact: true }), null, 2)}</pre>
    </main>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
