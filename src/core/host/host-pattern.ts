function toSource(pattern: string): string {
  return pattern
    .replaceAll(".", "\\.")
    .replace(/\\\.\*$/, "\\.(?:com|(?:com?\\.)?[a-z]{2})")
    .replace(/^\*-/, "[^.]*-");
}

/**
 * Matches the hostnames that a table's row lists between spaces. `*.example.com` is that domain and all below it, and
 * `example.*` is that name under `com` or a country's suffix.
 */
export function hostPattern(list: string): RegExp {
  const patterns = list.split(" ");
  const domains = patterns.filter((pattern) => pattern.startsWith("*.")).map((pattern) => toSource(pattern.slice(2)));
  const names = patterns.filter((pattern) => !pattern.startsWith("*.")).map(toSource);
  // The domains share one walk over the labels.
  if (domains.length > 0) names.push(`(?:.*\\.)?(?:${domains.join("|")})`);
  return new RegExp(`^(?:${names.join("|")})\\.?$`);
}
