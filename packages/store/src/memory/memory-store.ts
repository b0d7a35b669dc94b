import { refuseUnknown } from "@mcp-pagination/lib";
import { storeFull, type Store } from "../store.js";
import { Leases } from "./leases.js";
import { Records } from "./records.js";

export interface MemoryStoreOptions {
  /** 256 MiB by default. */
  readonly maxBytes?: number | undefined;
  /** A quarter of `maxBytes` by default. Past it, an owner loses its least recently used records. */
  readonly maxBytesPerOwner?: number | undefined;
}

/** A bounded store for one process. It sets no timer, so it keeps no process alive. */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  refuseUnknown("memoryStore", options, ["maxBytes", "maxBytesPerOwner"]);
  const { maxBytes = 256 * 1024 * 1024, maxBytesPerOwner = maxBytes / 4 } = options;
  if (!(maxBytes > 0 && maxBytesPerOwner > 0)) {
    throw new TypeError("maxBytes and maxBytesPerOwner must be numbers above 0.");
  }
  const records = new Records(maxBytes, maxBytesPerOwner);
  const leases = new Leases();
  return {
    get: (key) => Promise.resolve(records.get(key)),
    put: (key, value, putOptions) =>
      records.put(key, value, putOptions) ? Promise.resolve() : Promise.reject(storeFull()),
    admit: (lease) => Promise.resolve(leases.admit(lease)),
    release(lease) {
      leases.release(lease);
      return Promise.resolve();
    },
  };
}
