// Which real drivers read a connection string as its author meant it, by the models in stacks/.
import { readField } from "../codec/connection-fields.js";
import { readersOf } from "../stacks/split/compare.js";
import { type Parts, runModel, type SplitModel } from "../stacks/split/model.js";
import { DRIVERS } from "../stacks/split/split-as.js";
import { type Connection, type Field, readConnection, type Server } from "../syntax/connection.js";
import { MAX_PORT } from "../syntax/port.js";
import { trim } from "../syntax/stripping.js";
import { lazyPattern } from "../text/lazy-pattern.js";
import { textAt } from "../text/span.js";
import { tryParse } from "../url/parse.js";
import { hasScpColon } from "./scp.js";

/** A password with one of these was never encoded, so a `%41` in it is three characters. */
export const RAW_IN_PASSWORD: RegExp = /[#/?@[\]\\ ]|%(?![\da-f]{2})/i;

/** Names of drivers, joined by commas. */
export interface Verdict {
  accepting: string;
  refusing: string;
}

const HOST = lazyPattern("^(?:\\[[^\\]]+\\]|[\\p{L}\\p{N}\\p{M}_./%-]*)$", "u");
const READS_HOST_LISTS = ["libpq", "mongodb-node"];

// A socket's path holds anything, as in Cloud SQL's `/cloudsql/project:region:db`. An IPv6 address needs no brackets.
const HOST_IN_OPTION = /^(?:[/@]|%2f|[\da-f]*:[\da-f]*:[\da-f:.]*$)/i;

function isSound(text: string, { host, port }: Server): boolean {
  const isOption = text[host.start - 1] === "=";
  // `?host=a,b&port=1,2`
  const items = (written: string): string[] => (isOption ? written.split(",") : [written]);
  return (
    items(textAt(text, host)).every((name) => HOST().test(name) || (isOption && HOST_IN_OPTION.test(name))) &&
    items(port ? textAt(text, port) : "0").every((digits) => /^\d+$/.test(digits) && Number(digits) <= MAX_PORT)
  );
}

function readsAsMeant(model: SplitModel, text: string, connection: Connection): boolean {
  const { parts, cause } = runModel(model, text, () => {});
  const { username, password, hosts, options } = connection;
  if (cause || !hosts.every((server) => isSound(text, server))) return false;
  if (hosts.length > 1 && !READS_HOST_LISTS.includes(model.id)) return false;
  const read = (field: Field | null): string => (field ? readField(text, field) : "");
  const isRaw = password !== null && RAW_IN_PASSWORD.test(textAt(text, password));
  const bare = (host: string): string => host.replace(/[[\]]/g, "").toLowerCase();
  const found = parts as Parts;
  const isOption = (field?: Field | null): boolean => options.some(({ value }) => value !== null && value === field);
  // SQLAlchemy hands the options on unread.
  const agrees = (value: string | null | undefined, meant: string, field?: Field | null): boolean =>
    (value ?? "") === meant || (!value && isOption(field));
  return (
    agrees(found.username, read(username), username) &&
    agrees(found.password, isRaw ? textAt(text, password) : read(password), password) &&
    agrees(bare(found.host ?? ""), bare(hosts.map(({ host }) => read(host)).join()), hosts[0]?.host)
  );
}

function driversOf(text: string): SplitModel[] {
  return readersOf(text).filter(({ id }) => DRIVERS.some((driver) => driver.id === id));
}

/** What the modelled drivers of this scheme make of it. Both lists are empty for any other text. */
export function askDrivers(input: string): Verdict {
  const text = trim(input);
  const connection = readConnection(text);
  const [accepting, refusing]: [string[], string[]] = [[], []];
  for (const model of connection ? driversOf(text) : []) {
    (readsAsMeant(model, text, connection as Connection) ? accepting : refusing).push(model.name);
  }
  return { accepting: accepting.join(", "), refusing: refusing.join(", ") };
}

function isMisread(text: string, { hosts, password, prefix }: Connection): boolean {
  return (
    prefix === null &&
    (tryParse(text) === null || hosts.length > 1 || (password !== null && /[#/?]/.test(textAt(text, password))))
  );
}

/** Whether the standard refuses or misreads this connection string, though its own driver reads it as meant. */
export function isAcceptedByItsDriver(input: string): boolean {
  const text = trim(input);
  // npm documents `git+ssh://git@github.com:npm/cli.git` as a dependency.
  if (text.startsWith("git+ssh://") && hasScpColon(text)) return true;
  const connection = readConnection(text);
  if (!connection || !isMisread(text, connection)) return false;
  // A plain `mysql:` has many clients, and SQLAlchemy is only one of them.
  const own = /^(?:postgres(?:ql)?:|mongodb|\w+\+)/i.test(text) ? driversOf(text)[0] : undefined;
  if (own) return readsAsMeant(own, text, connection);
  // With no model, only the table of schemes can tell, and it knows of host lists and of options after ";".
  const { rules, hosts, userinfo } = connection;
  const hasOwnGrammar = rules.optionSeparator !== "&" || (rules.allowsHostList && hosts.length > 1);
  return (
    hasOwnGrammar &&
    hosts.every((server) => isSound(text, server)) &&
    !(userinfo && RAW_IN_PASSWORD.test(textAt(text, userinfo)))
  );
}
