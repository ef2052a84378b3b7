// An accent or a digit is no fault in itself, so `gõogle.com` and `paypa1.com` are only known by the name that they copy.
const OFTEN_IMITATED =
  "adobe.com airbnb.com amazon.com americanexpress.com apple.com bankofamerica.com binance.com blockchain.com " +
  "booking.com chase.com cloudflare.com coinbase.com digikala.com discord.com docusign.com dropbox.com ebay.com " +
  "facebook.com fedex.com flipkart.com github.com gitlab.com gmail.com google.com hdfcbank.com hotmail.com icicibank.com " +
  "icloud.com instagram.com linkedin.com metamask.io microsoft.com microsoftonline.com netflix.com npmjs.com office.com " +
  "outlook.com paypal.com paytm.com pypi.org shaparak.ir spotify.com steamcommunity.com stripe.com telegram.org " +
  "twitter.com walmart.com wellsfargo.com whatsapp.com wikipedia.org yahoo.com youtube.com";

const SWAPS = Object.entries({ 0: "o", 1: "l", rn: "m", vv: "w" });
export const ASCII_SWAPS: readonly string[] = SWAPS.map(([swap]) => swap);
export const ASCII_SWAP: RegExp = new RegExp(ASCII_SWAPS.join("|"), "g");

let names: ReadonlySet<string> | undefined;

/** The last two labels of a host, without a final dot. */
export function lastTwoLabels(host: string): string {
  const name = host.endsWith(".") ? host.slice(0, -1) : host;
  return name.slice(name.lastIndexOf(".", name.lastIndexOf(".") - 1) + 1);
}

/** The well-known domain that an ASCII domain is, or passes for. */
export function findWellKnown(domain: string): string | null {
  names ??= new Set(OFTEN_IMITATED.split(" "));
  const read = SWAPS.reduce((name, [swap, letter]) => name.replaceAll(swap, letter), domain);
  return names.has(read) ? read : null;
}

/** The ASCII characters of a name that can pass for others. */
export function findAsciiSwaps(name: string): string[] {
  return name.match(ASCII_SWAP) ?? [];
}
