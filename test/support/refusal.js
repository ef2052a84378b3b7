import { UrlError } from "urlens/codec";

/** The UrlError that `call` must throw. */
export function refusal(call) {
  let result;
  try {
    result = call();
  } catch (error) {
    if (error instanceof UrlError) return error;
    throw error;
  }
  throw new Error(`Expected a refusal, but got ${result}`);
}
