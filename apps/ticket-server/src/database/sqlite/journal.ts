// SQLite undoes a killed write by itself, but not through this driver, which takes its own lock for
// that of a live writer. The format is in https://sqlite.org/fileformat.html#the_rollback_journal.
import fs from "node:fs";

const MAGIC = "d9d505f920a163d7";
const HEADER_BYTES = 28;

/** SQLite writes a header's first bytes only just before it touches the database. */
const isHeader = (journal: Buffer, at: number): boolean =>
  at + HEADER_BYTES <= journal.length && journal.toString("hex", at, at + 8) === MAGIC;

function checksum(page: Buffer, nonce: number): number {
  let sum = nonce;
  for (let at = page.length - 200; at > 0; at -= 200) sum += page.readUInt8(at);
  return sum >>> 0;
}

/** The pages as they were, up to the first record that was not written whole. */
function* oldPages(journal: Buffer): Generator<{ offset: number; page: Buffer }> {
  const [sector, size] = [journal.readUInt32BE(20), journal.readUInt32BE(24)];
  for (let at = 0; isHeader(journal, at); at = Math.ceil(at / sector) * sector) {
    const [records, nonce] = [journal.readUInt32BE(at + 8), journal.readUInt32BE(at + 12)];
    at += sector;
    for (let left = records; left > 0; left--, at += size + 8) {
      if (at + size + 8 > journal.length) return;
      const [number, page] = [journal.readUInt32BE(at), journal.subarray(at + 4, at + 4 + size)];
      if (number === 0 || checksum(page, nonce) !== journal.readUInt32BE(at + 4 + size)) return;
      yield { offset: (number - 1) * size, page };
    }
  }
}

/** Puts the file back as it was before an unfinished write. A kill in here does no harm. */
export function undoWrite(file: string): void {
  if (!fs.existsSync(`${file}-journal`)) return;
  const journal = fs.readFileSync(`${file}-journal`);
  // Beside an empty file, a journal is that of a database which has been deleted.
  if (isHeader(journal, 0) && fs.statSync(file).size > 0) {
    const fd = fs.openSync(file, "r+");
    try {
      for (const { offset, page } of oldPages(journal))
        fs.writeSync(fd, page, 0, page.length, offset);
      fs.ftruncateSync(fd, journal.readUInt32BE(16) * journal.readUInt32BE(24));
      fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
  }
  fs.rmSync(`${file}-journal`);
}
