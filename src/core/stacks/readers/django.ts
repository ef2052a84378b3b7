import { decodeReplacing, exceedsFields } from "../form.js";
import type { StackModel } from "../model.js";
import { readMultiDict } from "../multi-dict.js";

export const DJANGO_MAX_FIELDS = 1000;

export const django: StackModel = {
  id: "django",
  name: "Django",
  version: "Django 6.0.3",
  call: "QueryDict(query)[name]",
  read(query, note) {
    if (!exceedsFields(query, DJANGO_MAX_FIELDS)) return readMultiDict(query, decodeReplacing, "last", note);
    note("raises.pairs", { limit: DJANGO_MAX_FIELDS });
    return { error: "The number of GET/POST parameters exceeded settings.DATA_UPLOAD_MAX_NUMBER_FIELDS." };
  },
};
