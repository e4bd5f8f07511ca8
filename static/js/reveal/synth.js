// The reveal's sounds, made of noise and tones. Each takes the node to play into, and the time at which to begin.

// So that a blow is heard as the die arrives.
const FLIGHT_S = 0.24;

let hiss;

function play(source, output, into, at, seconds, volume, attack = 0.003) {
  const loudness = new GainNode(into.context, { gain: 0 });
  loudness.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + attack).exponentialRampToValueAtTime(0.001, at + seconds);
  output.connect(loudness).connect(into);
  source.start(at);
  source.stop(at + seconds);
}

function noise(into, at, seconds, volume, frequency, Q, attack) {
  const { context } = into;
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss });
  play(source, source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q })), into, at, seconds, volume, attack);
}

function tone(into, at, seconds, volume, from, to = from) {
  const source = new OscillatorNode(into.context, { type: "triangle" });
  source.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
  play(source, source, into, at, seconds, volume);
}

// Three dice, each bouncing sooner and softer.
export function rattle(into, at) {
  for (let die = 0; die < 3; die++) {
    const pitch = 1500 + Math.random() * 1500;
    let time = at + 0.08 + Math.random() * 0.12;
    for (let height = 1; height > 0.15; height *= 0.68) {
      noise(into, time, 0.05, 2 * height, pitch, 4);
      tone(into, time, 0.04, 0.15 * height, pitch / 6);
      time += 0.16 * height;
    }
  }
}

// Steel rings in partials that are no harmonics.
export function clash(into, at) {
  noise(into, at + FLIGHT_S, 0.07, 0.8, 4200, 1);
  for (const partial of [1180, 1870, 2950, 4310]) tone(into, at + FLIGHT_S, 0.4, 0.08, partial);
}

export function knock(into, at) {
  noise(into, at, 0.08, 1.2, 700, 3);
  tone(into, at, 0.12, 0.35, 320, 220);
}

// A phone's speaker plays nothing of the low tone, so the noise carries the blow there.
export function thud(into, at) {
  noise(into, at + FLIGHT_S, 0.18, 1.8, 480, 0.8);
  tone(into, at + FLIGHT_S, 0.28, 0.8, 170, 45);
}

export function swish(into, at) {
  noise(into, at, 0.28, 0.5, 1400, 1.2, 0.12);
}
