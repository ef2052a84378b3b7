import { describe, expect, test } from "vitest";
import { latin1, urlens } from "./support/run.js";

const A = "https://example.test/a?id=1";
const B = "https://example.test/b?q=1,2;3&id=2";

describe.concurrent("tables", () => {
  const tables = {
    "commas and quotes": `n,Page URL,note\n1,${A},"two\nlines, ""quoted"""\n2,"${B}",\n`,
    "semicolons, CRLF and a byte order mark": `\ufeffn;page_url;note\r\n1;${A};a,b\r\n2;"${B}";"c"\r\n`,
    "tabs, CR and spaces": `n\t PAGE  URL \r1\t ${A} \r\r2\t${B}\r`,
    "a padded title and empty rows": `Page URL,,\n,,\n\nn,Page URL,note\n1,${A},\n,,\n3,,none\n2,"${B}",\n`,
    "a sep line": `sep=|\nn|Page URL\n1|${A}\n2|${B}\n`,
    "a repeated header": `n,Page URL\n1,${A}\nn,Page URL\n2,"${B}"\n`,
  };

  test.each(Object.keys(tables))("with %s", async (name) => {
    const table = tables[name];
    expect(await urlens(["get", "{href}", "-c", "2"], table)).toMatchObject({ stdout: `${A}\n${B}\n`, status: 0 });
    expect(await urlens(["edit", "--remove-param", "id", "-c", "page url"], table)).toMatchObject({
      stdout: table.replace(/[?&]id=\d/g, ""),
      status: 0,
    });
  });

  test.each([
    ["url", `Links\n\nurl\n${A}\n${B}`],
    ["1", `Links\n\nurl\n${A}\n${B}`],
    ["1", `${A}\tx\n${B}\ty\n`],
  ])("column %s of %j", async (column, table) => {
    expect(await urlens(["get", "{href}", "-c", column], table)).toMatchObject({ stdout: `${A}\n${B}\n`, status: 0 });
  });

  test("a cell gets the quotes that it comes to need, and other bytes stay", async () => {
    const { bytes } = await urlens(
      ["check", "--fix", "encoded-url", "-c", "url"],
      latin1("n,url\n\xe9,https%3A%2F%2Fa.test%2Fb%2Cc\n"),
    );
    expect(bytes.toString("latin1")).toBe('n,url\n\xe9,"https://a.test/b,c"\n');
  });

  test("a finding's line and column are those of the file", async () => {
    const { stdout } = await urlens(["check", "-c", "url"], 'note,url\n"a\nb",/\n"é\nf","https://a.test/%"\n');
    expect(stdout).toMatch(/^stdin:3:4: error.*\nstdin:5:20: warning.*\n$/);
  });

  test("cells with line breaks survive the cuts between chunks", async () => {
    const table = `note,url\n${`"${"x\n".repeat(500)}",${A}\n`.repeat(300)}`;
    const { stdout, status } = await urlens(["edit", "--remove-param", "id", "-c", "url"], table);
    expect([stdout === table.replaceAll("?id=1", ""), status]).toEqual([true, 0]);
  });

  test("a broken row is reported and kept, and spoils no other", async () => {
    const table = `n,url\n1,https://a.test/?token=x,y\n"2,${A}\n3,"${A}"\n4\n"5,${A}\n6,${A}\n`;
    const { stdout, stderr, status } = await urlens(["edit", "--remove-param", "id", "-c", "url"], table);
    expect([stdout, status]).toEqual([table.replace(/(?<=[36],"?https:[^?]*)\?id=1/g, ""), 1]);
    expect(stderr.match(/^stdin:\d+/gm)).toEqual(["stdin:2", "stdin:3", "stdin:5", "stdin:6"]);
    expect((await urlens(["redact", "-c", "url"], table)).stdout).toBe(table.replace("x,y", "***"));
  });

  test.each([
    ["link", `n,url\n1,${A}\n`, /no column "link".*"n", "url"/],
    ["3", `n,url\n1,${A}\n`, /no column "3"/],
    ["url", `URL,Url\n${A},${A}\n`, /ambiguous: columns 1 and 2/],
    ["2", `1,${A};x\n2,${A};y\n`, /delimiter is ambiguous.*--delimiter/],
  ])("column %s of %j is refused with the cause", async (column, table, cause) => {
    const { stdout, stderr, status } = await urlens(["get", "{href}", "-c", column], table);
    expect([stdout, status]).toEqual(["", 1]);
    expect(stderr).toMatch(cause);
  });
});

describe.concurrent("slips with tables lose nothing", () => {
  test("a forgotten --column keeps the cells after a tab, and says so", async () => {
    const table = `url\tclicks\n${A}\t42\n`;
    const { stdout, stderr, status } = await urlens(["edit", "--remove-param", "id"], table);
    expect([stdout, status, stderr.match(/--column/g).length]).toEqual([table, 1, 2]);
  });

  test("a cell with two URLs keeps its second", async () => {
    const table = `n,url\n1,"${A}\n${A}"\n`;
    expect(await urlens(["edit", "--remove-param", "id", "-c", "url"], table)).toMatchObject({
      stdout: table,
      status: 1,
    });
  });

  test("a second --column is refused, and not left unmasked", async () => {
    expect(await urlens(["redact", "-c", "a", "-c", "b"], "a,b\n")).toMatchObject({ stdout: "", status: 2 });
  });

  test("a header can be a year", async () => {
    expect((await urlens(["get", "{href}", "-c", "2024"], `name,2024\nx,${A}\n`)).stdout).toBe(`${A}\n`);
  });

  test("a converted table gets the mark that Excel needs", async () => {
    const { stdout } = await urlens(
      ["redact", "-c", "url", "--input-encoding", "windows-1252"],
      latin1(`name,url\nMüller,${A}\n`),
    );
    expect(stdout).toBe(`\ufeffname,url\nMüller,${A}\n`);
  });
});
