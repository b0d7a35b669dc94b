import { destination, pino, type Logger } from "pino";

/** Logs go to stderr, because on stdio stdout carries the protocol. */
export const log: Logger = pino({ level: "warn", base: null }, destination({ fd: 2, sync: true }));
