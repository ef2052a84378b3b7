// The encoder of RFC 3492, for the shortcut in common-letters.ts. Names follow the RFC.
const BASE = 36;
const T_MIN = 1;
const T_MAX = 26;
const DIGITS = "abcdefghijklmnopqrstuvwxyz0123456789";

function divide(dividend: number, divisor: number): number {
  return (dividend / divisor) | 0;
}

function adapt(delta: number, points: number, first: boolean): number {
  let scaled = divide(delta, first ? 700 : 2);
  scaled += divide(scaled, points);
  let k = 0;
  for (; scaled > ((BASE - T_MIN) * T_MAX) / 2; k += BASE) scaled = divide(scaled, BASE - T_MIN);
  return k + divide(BASE * scaled, scaled + 38);
}

function variableLengthInteger(value: number, bias: number): string {
  let digits = "";
  let rest = value;
  for (let k = BASE; ; k += BASE) {
    const threshold = Math.min(Math.max(k - bias, T_MIN), T_MAX);
    if (rest < threshold) return digits + DIGITS[rest];
    digits += DIGITS[threshold + ((rest - threshold) % (BASE - threshold))];
    rest = divide(rest - threshold, BASE - threshold);
  }
}

/** The ASCII form of a label that holds other characters too, but no surrogates. */
export function toPunycode(label: string): string {
  let basic = "";
  let copied = 0;
  for (let index = 0; index < label.length; index++) {
    if (label.charCodeAt(index) < 0x80) continue;
    basic += label.slice(copied, index);
    copied = index + 1;
  }
  basic += label.slice(copied);

  let output = basic === "" ? "xn--" : `xn--${basic}-`;
  let delta = 0;
  let bias = 72;
  for (let n = 0x80, handled = basic.length; handled < label.length; n++, delta++) {
    let next = 0xffff;
    for (let index = 0; index < label.length; index++) {
      const unit = label.charCodeAt(index);
      if (unit >= n && unit < next) next = unit;
    }
    delta += (next - n) * (handled + 1);
    n = next;
    for (let index = 0; index < label.length; index++) {
      const unit = label.charCodeAt(index);
      if (unit < n) delta++;
      if (unit !== n) continue;
      output += variableLengthInteger(delta, bias);
      bias = adapt(delta, handled + 1, handled === basic.length);
      delta = 0;
      handled++;
    }
  }
  return output;
}
