import type { Exchange } from "./rpc.js";

/** What the `Client` of either SDK generation connects to. */
export interface StandTransport {
  start(): Promise<void>;
  send(message: unknown): Promise<void>;
  close(): Promise<void>;
  onclose?: () => void;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each SDK has its own message type
  onmessage?: (message: any) => void;
}

export function inProcess(exchange: Exchange, user: string | undefined): StandTransport {
  let closed = false;
  const transport: StandTransport = {
    start: () => Promise.resolve(),
    send(message) {
      if (closed) return Promise.reject(new Error("Connection closed"));
      // As text, so that the client gets what a wire would give it.
      const response = exchange(JSON.stringify(message), user);
      // Not a microtask: a walk without end would then starve the timers that should stop it.
      setImmediate(() => {
        if (response === "hang-up") void transport.close();
        else if (response && !closed) transport.onmessage?.(JSON.parse(response.text));
      });
      return Promise.resolve();
    },
    close() {
      if (!closed) {
        closed = true;
        transport.onclose?.();
      }
      return Promise.resolve();
    },
  };
  return transport;
}
