/** Plays the mixer's samples. A browser lets it start only after a click, a touch or a key. */
export class Sound {
  #context;
  #on = false;

  constructor() {
    for (const kind of ["pointerup", "keydown"]) {
      addEventListener(kind, () => this.#on && this.#context.resume(), true);
    }
  }

  play(on, sampleRate, samples, nextBlock) {
    if (!this.#context) {
      this.#context = new AudioContext({ sampleRate });
      // A worklet would be newer, but could not call into the program.
      this.source = this.#context.createScriptProcessor(samples, 0, 1);
      this.source.onaudioprocess = (event) => event.outputBuffer.copyToChannel(nextBlock(), 0);
      this.source.connect(this.#context.destination);
    }
    this.#on = on;
    if (on) this.#context.resume();
    else this.#context.suspend();
  }
}
