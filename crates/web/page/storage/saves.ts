// Keeps what a running game saves, and the state to resume it from.

import { type IDBPTransaction, unwrap } from "idb";
import type { Bytes, Entry, News, StoredStore, SuiteId, Write } from "../core/calls.ts";
import { warn } from "../ui/toasts.ts";
import { database, type KeptSave, type Schema, type Slot, suiteKey, within } from "./database.ts";

/** How long a state that is not urgent waits to be stored, and a failed write to be tried again. */
const PATIENCE_MS = 10_000;
const RETRY_MS = 2_000;
/** How long a tab that is being reloaded may take to let go of its game. */
const HANDOVER_MS = 1_500;

const TABLES = ["stores", "kept", "files", "states"] as const;
type Transaction = IDBPTransaction<Schema, typeof TABLES, "readwrite">;

/** Changes that are stored together or not at all. */
interface Batch {
  writes: Write[];
  files?: Bytes;
  resume?: News["resume"];
}

export class Saves {
  readonly #entry: Entry;
  /** All that is not yet known to be stored. */
  #unstored: Batch = { writes: [] };
  #storing: Promise<boolean> | null = null;
  #timer: number | undefined;
  #hasWarned = false;

  constructor(entry: Entry) {
    this.#entry = entry;
  }

  hear({ writes, files, resume }: News): void {
    for (const write of writes) add(this.#unstored.writes, write);
    if (files) this.#unstored.files = files;
    if (resume) this.#unstored.resume = resume;
    if (writes.length > 0 || files || resume?.isUrgent) this.flush();
    else if (resume) this.#timer ??= setTimeout(() => this.flush(), PATIENCE_MS);
  }

  /** Stores all that has been heard, and says whether it could. */
  async flush(): Promise<boolean> {
    while (this.#storing) await this.#storing;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const batch = this.#unstored;
    if (batch.writes.length === 0 && !batch.files && !batch.resume) return true;
    this.#unstored = { writes: [] };
    this.#storing = this.#store(batch).finally(() => {
      this.#storing = null;
    });
    return this.#storing;
  }

  /** Stops trying, since another run of the game may follow. */
  abandon(): void {
    clearTimeout(this.#timer);
    this.#unstored = { writes: [] };
  }

  async #store(batch: Batch): Promise<boolean> {
    try {
      const keeps = batch.writes.some((write) => "keep" in write);
      await transact(keeps, (transaction) => this.#write(transaction, batch));
      this.#hasWarned = false;
      return true;
    } catch (error) {
      const later = this.#unstored;
      for (const write of later.writes) add(batch.writes, write);
      this.#unstored = { ...batch, ...later, writes: batch.writes };
      this.#timer = setTimeout(() => this.flush(), RETRY_MS);
      if (!this.#hasWarned) warn("The game is not being saved", error);
      this.#hasWarned = true;
      return false;
    }
  }

  *#write(transaction: Transaction, { writes, files, resume }: Batch) {
    const states = transaction.objectStore("states");
    const { hash, suite } = this.#entry;
    for (const write of writes) {
      yield "keep" in write ? keep(transaction, write.keep) : put(transaction, write.store);
    }
    if (files) yield transaction.objectStore("files").put(files, suiteKey(suite));
    if (!resume) return;
    const [key, { state, isLast }] = [[hash, "resume"] as [string, Slot], resume];
    yield state
      ? states.put({ state, saved: Date.now(), wasCutShort: !isLast }, key)
      : states.delete(key);
  }
}

/** Puts a kept save back, and keeps the present one in turn. The game must be closed. */
export function restore(suite: SuiteId, kept: KeptSave): Promise<void> {
  return transact(true, (transaction) => [
    keep(transaction, suite),
    transaction.objectStore("stores").delete(within(...suiteKey(suite))),
    ...kept.stores.map((store) => put(transaction, store)),
  ]);
}

/** Two tabs would write over each other's saves. Gives the way to let go. */
export async function lockSaves(suite: SuiteId): Promise<() => void> {
  const name = `candybar ${JSON.stringify(suiteKey(suite))}`;
  const take = (options: LockOptions) =>
    new Promise<(() => void) | null>((resolve, reject) => {
      const hold = (lock: Lock | null) => (lock ? new Promise<void>(resolve) : resolve(null));
      navigator.locks.request(name, options, hold).catch(reject);
    });
  // Plain http and some frames have no locks. A free one is taken however slow the machine is.
  const unlock =
    (await take({ ifAvailable: true }).catch(() => () => {})) ??
    (await take({ signal: AbortSignal.timeout(HANDOVER_MS) }).catch(() => null));
  if (!unlock) throw new Error("it is open in another tab");
  return unlock;
}

/** Of a store's changes since anything was kept, only the last matters. */
function add(writes: Write[], write: Write): void {
  const isOf = (store: StoredStore) => (other: Write) =>
    "store" in other && JSON.stringify(storeKey(other.store)) === JSON.stringify(storeKey(store));
  const last = "store" in write ? writes.findLastIndex(isOf(write.store)) : -1;
  if (last > writes.findLastIndex((other) => "keep" in other)) writes[last] = write;
  else writes.push(write);
}

/** Makes all the requests or none. If it `isReading`, their results may lead to more. */
async function transact(
  isReading: boolean,
  request: (transaction: Transaction) => Iterable<Promise<unknown>>,
): Promise<void> {
  const transaction = (await database()).transaction(TABLES, "readwrite");
  const requests: Promise<unknown>[] = [];
  try {
    for (const made of request(transaction)) requests.push(made);
    // A tab that is closing cannot wait for the results.
    if (!isReading) unwrap(transaction).commit();
  } catch (error) {
    // A request that throws, unlike one that fails, would leave those before it to be stored.
    requests.unshift(Promise.reject(error));
    transaction.abort();
  }
  await Promise.all([...requests, transaction.done]);
}

function storeKey({ suite, name }: StoredStore): Schema["stores"]["key"] {
  return [...suiteKey(suite), name];
}

function put(transaction: Transaction, store: StoredStore): Promise<unknown> {
  const stores = transaction.objectStore("stores");
  return store.file ? stores.put(store, storeKey(store)) : stores.delete(storeKey(store));
}

/** Requests run in order, so this reads the stores as they are before any that is made later. */
async function keep(transaction: Transaction, id: SuiteId): Promise<void> {
  const suite = suiteKey(id);
  const stores = await transaction.objectStore("stores").getAll(within(...suite));
  if (stores.length > 0)
    await transaction.objectStore("kept").add({ suite, stores, kept: Date.now() });
}
