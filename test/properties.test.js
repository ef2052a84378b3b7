import fc from "fast-check";
import { test } from "vitest";
import { properties } from "./properties/all.js";

test.each(Object.entries(properties))("%s", (_name, property) => fc.assert(property));
