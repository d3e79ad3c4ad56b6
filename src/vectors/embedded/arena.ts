type Kernel = (query: number, width: number, slots: number, count: number) => void;

/** Scores the first `count` addresses in `slots`, and leaves each result at the same place in `scores`. */
export interface Scorer {
  slots: Uint32Array;
  scores: Float32Array;
  score(count: number): void;
  /** Turns a result into a dot product. */
  scale: number;
}

const PAGE_BYTES = 65_536;
const PAGES_PER_GROWTH = 64;
const LANES = 16;
const SLOTS_PER_CALL = 1024;
const INT8_MAX = 127;

/** Vectors of one size, quantised to 8 bits, in WebAssembly memory that all spaces share. A freed slot is used again. */
export class Arena {
  readonly dimensions: number;
  readonly slotBytes: number;
  readonly #width: number;
  readonly #memory = new WebAssembly.Memory({ initial: PAGES_PER_GROWTH });
  readonly #kernel: Kernel;
  readonly #free: number[] = [];
  #end: number;

  constructor(kernel: WebAssembly.Module, dimensions: number) {
    this.dimensions = dimensions;
    this.#width = Math.ceil(dimensions / LANES) * LANES;
    this.slotBytes = this.#width + LANES;
    this.#kernel = new WebAssembly.Instance(kernel, { arena: { memory: this.#memory } }).exports.score as Kernel;
    // The memory starts with a batch of slots, then the query.
    this.#end = SLOTS_PER_CALL * 4 + this.#width * 2;
  }

  store(vector: Float32Array): number {
    const slot = this.#free.pop() ?? this.#extend();
    const { buffer } = this.#memory;
    new Float32Array(buffer, slot + this.#width, 1)[0] = quantise(
      vector,
      new Int8Array(buffer, slot, this.#width),
      INT8_MAX,
    );
    return slot;
  }

  /** A slot's numbers, and what to multiply them by. */
  read(slot: number): [values: Int8Array, scale: number] {
    const { buffer } = this.#memory;
    return [new Int8Array(buffer, slot, this.dimensions), new Float32Array(buffer, slot + this.#width, 1)[0] as number];
  }

  release(slot: number): void {
    new Uint8Array(this.#memory.buffer, slot, this.slotBytes).fill(0);
    this.#free.push(slot);
  }

  /** Good until the next call on this arena. */
  scorerFor(query: Float32Array): Scorer {
    const { buffer } = this.#memory;
    const queryAt = SLOTS_PER_CALL * 4;
    // As fine as it can be with no sum leaving 32 bits.
    const peak = Math.min(2 ** 15 - 1, Math.floor((2 ** 31 - 1) / (INT8_MAX * this.#width)));
    return {
      slots: new Uint32Array(buffer, 0, SLOTS_PER_CALL),
      scores: new Float32Array(buffer, 0, SLOTS_PER_CALL),
      score: (count: number): void => this.#kernel(queryAt, this.#width, 0, count),
      scale: quantise(query, new Int16Array(buffer, queryAt, this.#width), peak),
    };
  }

  #extend(): number {
    const slot = this.#end;
    this.#end += this.slotBytes;
    if (this.#end > this.#memory.buffer.byteLength)
      this.#memory.grow(PAGES_PER_GROWTH + Math.ceil(this.slotBytes / PAGE_BYTES));
    return slot;
  }
}

function quantise(vector: Float32Array, into: Int8Array | Int16Array, peak: number): number {
  let largest = 0;
  for (const value of vector) largest = Math.max(largest, Math.abs(value));
  const scale = largest / peak || 1;
  for (let i = 0; i < vector.length; i++) into[i] = Math.round((vector[i] as number) / scale);
  return scale;
}
