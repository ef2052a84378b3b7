import { readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type Command, InvalidArgumentError } from "commander";
import { Failure, systemCode, systemReason } from "../failure.js";
import { PAGE_PATH } from "../installed.js";
import { addExamples } from "../options.js";
import { flushStreams, printLines, printMessage } from "../output/streams.js";

const LOOPBACK = "127.0.0.1";

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

function readPage(): Buffer {
  try {
    return readFileSync(PAGE_PATH);
  } catch (error) {
    throw new Failure(`Cannot read the page, ${PAGE_PATH}: ${systemReason(error)}.`);
  }
}

function respond(page: Buffer, { method, url = "" }: IncomingMessage, response: ServerResponse): void {
  if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
  else if (!/^\/(?:urlens\.html)?(?:\?|$)/.test(url)) response.writeHead(404).end();
  else {
    response.writeHead(200, {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Length": page.length,
      "Cache-Control": "no-store",
      // The page carries its own policy, but this directive works only as a header.
      "Content-Security-Policy": "frame-ancestors 'none'",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(page);
  }
}

async function serve(port: number): Promise<void> {
  const page = readPage();
  const { createServer } = await import("node:http");
  const server = createServer((request, response) => respond(page, request, response));
  await new Promise<void>((resolve, reject) => {
    server.once("error", (error) => {
      const reason = systemCode(error) === "EADDRINUSE" ? "it is in use" : error.message;
      reject(new Failure(`Cannot listen on port ${port}: ${reason}. Leave --port out to get a free one.`));
    });
    server.listen(port, LOOPBACK, resolve);
  });
  const bound = server.address() as AddressInfo;
  printLines([`http://${bound.address}:${bound.port}/`]);
  printMessage("Open this address in a browser. Ctrl+C stops the server.");
  flushStreams();
}

export function addWeb(program: Command): void {
  const command = program
    .command("web")
    .summary("serve the page on this machine")
    .description("Serve the offline page, to this machine only, and print its address.")
    .option("-p, --port <number>", "listen on this port instead of a free one", parsePort)
    .action(({ port = 0 }: { port?: number }) => serve(port));
  addExamples(command, ["urlens web", "urlens web --port 8123"]);
}
