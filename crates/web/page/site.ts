// What the site was built with.

import type { Manifest } from "./manifest.ts";

const folder = (document.currentScript as HTMLScriptElement).src;
const modules = new Map<string, Promise<WebAssembly.Module>>();

export const manifest: Manifest = JSON.parse(
  document.getElementById("manifest")?.textContent ?? "",
);

export function asset(name: string): string {
  return new URL(name, folder).href;
}

export async function download(name: string): Promise<Response> {
  const response = await fetch(asset(name)).catch(() => null);
  if (!response?.ok) throw new Error(`${name} could not be downloaded`);
  return response;
}

/** Fetches a module once, unless that fails. */
export function compile(name: string): Promise<WebAssembly.Module> {
  const module = modules.get(name) ?? WebAssembly.compileStreaming(download(name));
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  return module;
}
