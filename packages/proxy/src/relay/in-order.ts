/**
 * An answer reaches the host through promises, and a notification at once. So what the server sent
 * after an answer waits a turn, or it would overtake it.
 */
export class InOrder {
  private readonly steps: (() => boolean)[] = [];
  private waiting = false;

  /** A step returns true where it has set an answer on its way. */
  add(step: () => boolean): void {
    this.steps.push(step);
    this.run();
  }

  private run(): void {
    for (let step; !this.waiting && (step = this.steps.shift());) {
      if (!step()) continue;
      this.waiting = true;
      setImmediate(() => {
        this.waiting = false;
        this.run();
      });
    }
  }
}
