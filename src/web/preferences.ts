// The only things that the page stores. Storage can be switched off, and a choice then lasts until the tab closes.
type Preference = "language" | "theme";

export function recall(name: Preference): string | null {
  try {
    return localStorage.getItem(`urlens.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(`urlens.${name}`, value);
  } catch {
    // The choice still holds in memory.
  }
}
