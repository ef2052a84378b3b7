import { rolldown } from "rolldown";

/** Bundles a module's source for a browser, as an application's build would. */
export async function bundle(source, output = {}) {
  const id = `${process.cwd()}/entry.js`;
  const entry = {
    name: "entry",
    resolveId: (name) => (name === id ? id : null),
    load: (name) => (name === id ? source : null),
  };
  const build = await rolldown({ input: id, platform: "browser", plugins: [entry] });
  const chunks = await build.generate({ minify: true, ...output });
  return chunks.output[0].code;
}
