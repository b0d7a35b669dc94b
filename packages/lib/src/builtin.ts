interface Builtins {
  buffer: typeof import("node:buffer");
  crypto: typeof import("node:crypto");
  zlib: typeof import("node:zlib");
  timers: typeof import("node:timers");
}

/** One of Node's own modules where the runtime has it. There is no import for a bundler to follow. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  return process?.getBuiltinModule?.(name) as Builtins[Name] | undefined;
}
