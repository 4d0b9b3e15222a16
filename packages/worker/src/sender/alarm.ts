/** A sleep that can be cut short. A ring while nobody sleeps ends the next sleep at once. */
export class Alarm {
  private hasRung = false;
  private wakeSleeper = (): void => {};

  readonly ring = (): void => {
    this.hasRung = true;
    this.wakeSleeper();
  };

  async sleep(ms: number): Promise<void> {
    if (!this.hasRung) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.wakeSleeper = resolve;
        timer = setTimeout(resolve, Math.max(0, ms));
      });
      clearTimeout(timer);
    }
    this.hasRung = false;
  }
}
