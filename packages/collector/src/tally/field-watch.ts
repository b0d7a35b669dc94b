import { valueAt } from "../path.js";

/** The path ends early at a null, which says nothing about its spelling. */
function endsEmpty(item: unknown, path: string): boolean {
  const steps = path.split(".");
  return steps.some((_, index) => valueAt(item, steps.slice(0, index + 1).join(".")) === null);
}

/** Notices a field that no item has, as a misspelt one would be. */
export class FieldWatch {
  private found = false;
  private lacked = false;

  constructor(readonly path: string) {}

  get missing(): boolean {
    return this.lacked && !this.found;
  }

  see(item: unknown): void {
    if (this.found) return;
    const value = valueAt(item, this.path);
    if (value === undefined) this.lacked ||= !endsEmpty(item, this.path);
    else this.found = !(this.path.includes("*") && Array.isArray(value) && value.length === 0);
  }
}
