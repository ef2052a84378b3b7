import { UrlError } from "urlens";

/** The result, or the library's refusal. Any other error is a fault, and goes on up. */
export function attempt<Result>(work: () => Result): Result | UrlError {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof UrlError) return thrown;
    throw thrown;
  }
}
