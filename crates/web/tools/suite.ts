// Finds the files of a game that is to be published.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import type { SuiteFiles } from "../page/core/calls.ts";
import type { Module } from "../page/core/module.ts";

/** A jar or a JAD, together with the other if that lies beside it. */
export function findSuite(core: Module, path: string): SuiteFiles {
  return about(path, () => {
    const bytes = readFileSync(path);
    if (extname(path).toLowerCase() !== ".jad") {
      const stem = join(dirname(path), basename(path, extname(path)));
      const jad = [`${stem}.jad`, `${stem}.JAD`].find(existsSync);
      return { jar: bytes, jad: jad ? readFileSync(jad) : null, fileName: basename(path) };
    }
    const names = core.call("jarsNamedBy", { jad: bytes, name: basename(path) });
    const jar = names.map((name) => join(dirname(path), name)).find(existsSync);
    if (!jar) throw new Error(`its jar, ${names[0]}, is not in the same folder`);
    return { jar: readFileSync(jar), jad: bytes, fileName: basename(jar) };
  });
}

/** Does some work, and names the file in any error. */
export function about<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${path}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}
