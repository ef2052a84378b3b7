/** The encodings of the Encoding Standard, without `replacement` and `x-user-defined`. The commonest stand first. */
export const CHARSETS: readonly string[] = [
  ...["utf-8", "windows-1256", "windows-1252", "windows-1251", "shift_jis", "gbk", "euc-kr", "big5"],
  ...["euc-jp", "gb18030", "ibm866", "iso-2022-jp"],
  ...[2, 3, 4, 5, 6, 7, 8, "8-i", 10, 13, 14, 15, 16].map((part) => `iso-8859-${part}`),
  ...["koi8-r", "koi8-u", "macintosh", "utf-16be", "utf-16le"],
  ...[874, 1250, 1253, 1254, 1255, 1257, 1258].map((page) => `windows-${page}`),
  "x-mac-cyrillic",
];
