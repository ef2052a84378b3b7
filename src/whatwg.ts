export { URLSearchParams } from "./core/url/standard-params.js";
export { URL } from "./core/url/standard-url.js";
