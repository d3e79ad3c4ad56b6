/** Time passes only when a test says so. */
export class ManualClock {
  time = Date.parse('2030-01-01T00:00:00Z');
  sleepers = new Set();

  now() {
    return this.time;
  }

  sleep(ms, signal) {
    return new Promise((resolve) => {
      const wake = () => {
        this.sleepers.delete(sleeper);
        signal.removeEventListener('abort', wake);
        resolve();
      };
      const sleeper = { until: this.time + ms, wake };
      this.sleepers.add(sleeper);
      if (signal.aborted) wake();
      else signal.addEventListener('abort', wake);
    });
  }

  advance(ms) {
    this.time += ms;
    for (const { until, wake } of [...this.sleepers]) if (until <= this.time) wake();
  }

  set(iso) {
    this.advance(Date.parse(iso) - this.time);
  }
}
