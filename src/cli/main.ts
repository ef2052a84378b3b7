#!/usr/bin/env node
import { dirname } from "node:path";
import { runProgram } from "./program.js";

void runProgram(process.argv.slice(2), dirname(import.meta.dirname));
