// The last label starts with a letter, so the host is no IPv4 address.
const DOMAIN = "(?:[a-z\\d_-]+\\.)*[a-z][a-z\\d_-]*";
const PORT = ":(?!80/|443/)(?:[1-9]\\d{0,3}|[1-5]\\d{4})";
const SEGMENT = "/(?!\\.|%2[eE])[!$-.0-;=@-[\\]_a-z|~]*";
const QUERY = "\\?[!$-&(-;=?-~]*";
const FRAGMENT = "#[!#-;=?-_a-~]*";
const CANONICAL = new RegExp(`^https?://${DOMAIN}(?:${PORT})?(?:${SEGMENT})+(?:${QUERY})?(?:${FRAGMENT})?$`);

// The engine keeps a backtracking stack, which a huge input would overflow.
const MAX_LENGTH = 8192;

/** A shortcut: true only for a web URL that the parser would leave as it is. False declines. */
export function isCanonical(input: string): boolean {
  return input.length <= MAX_LENGTH && CANONICAL.test(input);
}
