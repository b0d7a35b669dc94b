export { memoryStore, type MemoryStoreOptions } from "./memory/memory-store.js";
export type { Admission, Claim, Lease, PutOptions, Store } from "./store.js";
