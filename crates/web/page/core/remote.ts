// A core in a worker, so that a heavy game never stalls the page.

import { asset, compile } from "../site.ts";
import type { Calls, FromWorker, News, Orders, ToWorker } from "./calls.ts";

interface Waiting {
  resolve(reply: unknown): void;
  reject(error: Error): void;
}

export class Core {
  onNews: (news: News) => void = () => {};
  /** The worker is gone, with its game. The next call starts another. */
  onFailure: (cause: string) => void = () => {};
  #worker: Promise<Worker> | null = null;
  #waiting: Waiting[] = [];

  async call<Name extends keyof Calls>(
    name: Name,
    argument: Calls[Name][0],
  ): Promise<Calls[Name][1]> {
    this.#worker ??= this.#spawn();
    const worker = await this.#worker;
    worker.postMessage({ name, argument } satisfies ToWorker);
    return new Promise<unknown>((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  order<Name extends keyof Orders>(name: Name, argument: Orders[Name][0]) {
    return this.call("order", { [name]: argument }) as Promise<Orders[Name][1]>;
  }

  /** Ends the worker, which is the only way to give its memory back. */
  stop(cause = "the game is closed"): void {
    this.#worker?.then((worker) => worker.terminate()).catch(() => {});
    this.#worker = null;
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(cause));
  }

  async #spawn(): Promise<Worker> {
    const worker = new Worker(asset("core.js"));
    const broken = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new Error("the player could not be downloaded"));
    });
    broken.catch((error: Error) => this.#fail(error.message));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("news" in data) this.onNews(data.news);
      else if ("reply" in data) this.#waiting.shift()?.resolve(data.reply);
      else if ("refusal" in data) this.#waiting.shift()?.reject(new Error(data.refusal));
      else this.#fail(data.failure);
    };
    try {
      const module = await Promise.race([compile("core.wasm"), broken]);
      worker.postMessage({ module } satisfies ToWorker);
      return worker;
    } catch (error) {
      worker.terminate();
      this.#worker = null;
      throw error;
    }
  }

  #fail(cause: string): void {
    this.stop(cause);
    this.onFailure(cause);
  }
}

/** For all that needs no running game. */
export const desk = new Core();

let spare: Core | null = null;

/** Readies a core for the next game. If that fails, the game will try again and say why. */
export async function warmUp(): Promise<void> {
  spare ??= new Core();
  await spare.call("options", {}).catch(() => {});
}

export function takeCore(): Core {
  const core = spare ?? new Core();
  spare = null;
  return core;
}
