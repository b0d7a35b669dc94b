/** Rejects where the server takes too long, since clients queue their commands without end. */
export async function within<Answer>(
  timeoutMs: number,
  server: string,
  command: Promise<Answer>,
): Promise<Answer> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`${server} took over ${timeoutMs} ms.`)), timeoutMs);
  });
  try {
    return await Promise.race([command, late]);
  } finally {
    clearTimeout(timer);
  }
}
