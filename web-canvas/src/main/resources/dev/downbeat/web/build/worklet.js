// Plays the 16-bit stereo that it is sent, and says how far it has got. It ends when it is sent null.
registerProcessor("downbeat", class extends AudioWorkletProcessor {
  queue = [];
  at = 0;
  taken = 0;
  open = true;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => data ? this.queue.push(new Int16Array(data.buffer)) : this.open = false;
  }

  process(inputs, [[left, right]]) {
    let frames = 0;
    for (; frames < left.length && this.queue.length > 0; frames++) {
      const samples = this.queue[0];
      left[frames] = samples[this.at++] / 32768;
      right[frames] = samples[this.at++] / 32768;
      if (this.at === samples.length) {
        this.queue.shift();
        this.at = 0;
      }
    }
    if (frames > 0) {
      this.taken += frames;
      this.port.postMessage([this.taken, currentFrame + frames]);
    }
    return this.open;
  }
});
