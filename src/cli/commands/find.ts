import type { Command } from "commander";
import type { Job } from "../bulk/job.js";
import { locate } from "../bulk/place.js";
import { runJob } from "../bulk/run.js";
import { addDocumentOptions, addExamples, addFolderOptions, encodingOption, type InputOptions } from "../options.js";
import { escapeControls, toJson } from "../output/escape.js";

interface FindOptions extends InputOptions {
  json?: boolean;
  places?: boolean;
}

function findAll(paths: string[], options: FindOptions): Promise<void> {
  const run: Job["run"] = (url, place) => {
    if (!options.json && !options.places) return `${escapeControls(url)}\n`;
    const { file } = place;
    const { line, column } = locate(place, url, 0);
    return `${options.json ? toJson({ file, line, column, url }) : `${file}:${line}:${column}: ${escapeControls(url)}`}\n`;
  };
  return runJob({ takes: "values", gives: "records", run }, paths, { ...options, scan: true });
}

export function addFind(program: Command): void {
  const command = program
    .command("find")
    .summary("list the URLs in documents, logs and folders")
    .description(
      "List the URLs in prose, logs, JSON, Markdown, HTML and configuration, with each syntax's escapes undone.",
    )
    .argument("[path...]", "files and folders; without any, standard input")
    .option("-n, --places", "put file:line:column before each URL")
    .option("--json", "print an object for each URL, with its place")
    .action(findAll);
  addExamples(addFolderOptions(addDocumentOptions(command)).addOption(encodingOption()), [
    "urlens find access.log",
    "urlens find --places --include '*.md' .",
    "urlens find --match 'https://*' docs/",
  ]);
}
