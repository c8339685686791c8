// Loads the game, waits for the click that lets a page make sound, and starts it. The rest is the engine's Page.
const { version, size } = document.body.dataset;
const [canvas, card, status, progress, details, bar, watch, save, pause, chooser] =
    ["canvas", "#card", "#status", "progress", "pre", "nav", "#watch", "#save", "#pause", "input"].map(it => document.querySelector(it));
const sleep = millis => new Promise(wake => setTimeout(wake, millis));
const files = new Map();
canvas.getContext("2d", { alpha: false });
let audio;
let untold = 0;
let over = false;

const page = globalThis.downbeatPage = {
  canvas,
  replay: null,
  lag: 0,
  asset: name => files.get(name) ?? null,

  heardTime() {
    const { contextTime, performanceTime } = audio.getOutputTimestamp();
    // A context that has stopped is heard no further.
    return contextTime + Math.min(performance.now() - performanceTime, 200) / 1000 - untold;
  },

  openSound() {
    const node = new AudioWorkletNode(audio, "downbeat", { numberOfInputs: 0, outputChannelCount: [2] });
    node.connect(audio.destination);
    return node.port;
  },

  download(name, bytes) {
    const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
    link.click();
    sleep(60_000).then(() => URL.revokeObjectURL(link.href));
  },

  fillScreen(full) {
    if (full !== Boolean(document.fullscreenElement)) {
      (full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
    }
  },

  showIcon(pixels) {
    const icon = Object.assign(document.createElement("canvas"), { width: pixels.width, height: pixels.height });
    icon.getContext("2d").putImageData(pixels, 0, 0);
    document.querySelector("link[rel=icon]").href = icon.toDataURL();
  },

  ended(code) {
    if (!over) {
      over = true;
      document.body.dataset.status = code;
      status.textContent = (code === 0 ? "" : "The game has stopped. ") + "Click to play again.";
      details.hidden = code === 0;
      card.hidden = false;
      bar.classList.add("open");
      pause.hidden = progress.hidden = true;
      card.onclick = event => event.target === details || location.reload();
      sleep(300).then(() => audio?.close());
    }
  },
};

// What the game says on standard error is shown if it fails.
const logError = console.error;
console.error = line => {
  details.textContent = (details.textContent + (String(line).includes("FakeClass") ? "" : line + "\n")).slice(-4000);
  logError(line);
};
const fail = why => {
  console.error(String(why));
  page.ended(1);
};
addEventListener("error", event => fail(event.message));

async function loadGame() {
  const response = await fetch(`downbeat-game.bin?${version}`);
  if (!response.ok) {
    throw new Error(`downbeat-game.bin could not be loaded: ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length / size;
      next.enqueue(chunk);
    },
  });
  const pack = await new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let at = 0;
  const next = () => {
    const part = new Int8Array(pack, at + 4, new DataView(pack).getUint32(at));
    at += 4 + part.length;
    return part;
  };
  while (at < pack.byteLength) {
    files.set(new TextDecoder().decode(next()), next());
  }
  const { load } = await import(`./downbeat-runtime.js?${version}`);
  // Chromium counts calls over all loads of one module. After a few it would try to optimise TeaVM's vast initialisers,
  // with gigabytes and both cores. So each load ends in a custom section of its own.
  const unique = [new Uint8Array([0, 9, 0]), crypto.getRandomValues(new Uint8Array(8))];
  return load(await new Blob([files.get(""), ...unique]).arrayBuffer());
}

function playerIsReady() {
  return new Promise(ready => {
    const listening = new AbortController();
    const go = () => {
      listening.abort();
      audio = new AudioContext({ sampleRate: 48000, latencyHint: "interactive" });
      ready();
    };
    card.addEventListener("click", go, listening);
    addEventListener("keydown", event => /^(Tab|Escape|F\d+|Shift)$/.test(event.key) || event.target === watch
        || event.ctrlKey || event.altKey || event.metaKey || go(), listening);
    watch.onclick = () => chooser.click();
    chooser.onchange = async () => {
      page.replay = new Int8Array(await chooser.files[0].arrayBuffer());
      status.textContent = `Click or press a key to watch ${chooser.files[0].name}.`;
      watch.blur();
    };
  });
}

// The browser knows how late its sound is only while that is flowing, and it often stalls as it starts.
// It is made in bursts, so each reading is the least of a few.
async function measureLag() {
  const readings = [];
  for (const start = performance.now(); readings.length < 5 && performance.now() - start < 3000; ) {
    const from = audio.getOutputTimestamp().contextTime;
    let least = Infinity;
    for (let i = 0; i < 4; i++) {
      await sleep(4);
      least = Math.min(least, audio.currentTime - page.heardTime());
    }
    if (from > 0.05 && audio.getOutputTimestamp().contextTime > from) {
      readings.push(least);
    }
  }
  return readings.sort((a, b) => a - b)[readings.length >> 1] ?? 0;
}

// With no device, the game goes on in silence.
async function startSound() {
  await audio.audioWorklet.addModule(`downbeat-worklet.js?${version}`);
  const told = await measureLag();
  // A browser whose timestamps leave its output's latency out still says what that is.
  untold = told < audio.outputLatency / 4 ? audio.outputLatency - told : 0;
  page.lag = Math.max(0, told + untold);
  // A phone stops the sound for a call, and lets only the player start it again.
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => over || audio.resume());
  }
}

try {
  const game = await loadGame();
  progress.hidden = true;
  watch.hidden = false;
  status.textContent = "Click or press a key to play.";
  await playerIsReady();
  status.textContent = "Starting…";
  await startSound();
  card.hidden = watch.hidden = true;
  save.hidden = pause.hidden = false;
  // The way to a replay shows only while it would not lie over the game.
  save.onclick = pause.onclick = event => {
    event.target.blur();
    bar.classList.add("open");
  };
  for (const [target, type] of [[window, "keydown"], [canvas, "pointerdown"]]) {
    target.addEventListener(type, () => bar.classList.toggle("open", over));
  }
  game.exports.main([...new URLSearchParams(location.search)].map(([name, value]) => `--${name}=${value}`));
} catch (failure) {
  fail(failure);
}
