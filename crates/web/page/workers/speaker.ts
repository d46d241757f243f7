// Runs the mixer on the audio thread. It is sent the core's cues.

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  hear(): void;
  mix(count: number): number;
}

class Mixer extends AudioWorkletProcessor {
  readonly #mixer: Exports;

  constructor({ processorOptions }: { processorOptions: { module: WebAssembly.Module } }) {
    super();
    this.#mixer = new WebAssembly.Instance(processorOptions.module).exports as unknown as Exports;
    this.port.onmessage = ({ data }: MessageEvent<Uint8Array>) => {
      const address = this.#mixer.reserve(data.length);
      new Uint8Array(this.#mixer.memory.buffer, address, data.length).set(data);
      this.#mixer.hear();
    };
  }

  process(_: unknown, [[left, right]]: [[Float32Array, Float32Array]]): boolean {
    const address = this.#mixer.mix(left.length);
    const samples = new Int16Array(this.#mixer.memory.buffer, address, 2 * left.length);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = (samples[2 * frame] ?? 0) / 0x8000;
      right[frame] = (samples[2 * frame + 1] ?? 0) / 0x8000;
    }
    return true;
  }
}

registerProcessor("mixer", Mixer);
