"use strict";
(() => {
  const cover = document.getElementById("cover");
  const progress = document.getElementById("progress");
  const status = document.getElementById("status");
  const button = document.getElementById("start");
  const notice = document.getElementById("notice");
  const address = document.currentScript.dataset.wasm;
  const isFramed = window !== window.top;

  function fail(message) {
    cover.hidden = false;
    progress.hidden = true;
    button.hidden = true;
    status.className = "failed";
    status.textContent = message;
  }

  // Progress counts unpacked bytes against the size that the build wrote into
  // the page, since a host that compresses gives no length to count against.
  async function download() {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    let received = 0;
    for (;;) {
      const { done, value } = await reader.read();
      if (done && received !== progress.max) throw new Error("the file is incomplete");
      if (done) return new Blob(parts).arrayBuffer();
      parts.push(value);
      received += value.length;
      progress.value = received;
      status.textContent = `Loading… ${Math.floor(100 * progress.position)}%`;
    }
  }

  async function load() {
    if (typeof WebAssembly !== "object") return fail("Thicket needs WebAssembly, which this browser lacks or has switched off.");
    if (!document.createElement("canvas").getContext("webgl2")) {
      return fail("Thicket needs WebGL 2, which this browser lacks or has switched off. Try turning on hardware acceleration.");
    }
    status.textContent = "Loading…";
    let go, instance;
    try {
      go = new Go();
      ({ instance } = await WebAssembly.instantiate(await download(), go.importObject));
    } catch (error) {
      return fail(`The download failed (${error.message}). Reload the page to try again.`);
    }
    progress.hidden = true;
    status.textContent = isFramed ? "To take the keyboard out of the game, press Esc and then Tab." : "";
    button.hidden = false;
    // In a frame, taking the focus would scroll the page around it.
    if (!isFramed) button.focus();
    // The click gives a frame the keyboard, and lets the game make sound.
    cover.addEventListener("click", startSound, { once: true });
    await new Promise(resolve => cover.addEventListener("click", resolve, { once: true }));
    cover.hidden = true;
    const running = go.run(instance);
    document.querySelector("canvas")?.focus();
    await running.catch(console.error);
    fail("The game has stopped. Reload the page to start it again: unsaved edits will be offered back.");
  }

  function startSound() {
    try {
      const audio = window.thicketAudio = new AudioContext();
      // A phone suspends it again, as for a call.
      const resume = () => { if (audio.state !== "running") audio.resume().catch(console.warn); };
      resume();
      for (const event of ["touchend", "keyup", "mouseup"]) window.addEventListener(event, resume, { capture: true });
    } catch (error) {
      console.warn("Thicket plays on with no sound:", error);
    }
  }

  // Ebitengine sizes its canvas by the body, and a pixel ratio that it reads only once.
  // So the game turns that off, and the body gives its size in device pixels.
  function measureInDevicePixels() {
    for (const [property, side] of [["clientWidth", "width"], ["clientHeight", "height"]]) {
      const get = () => Math.round(document.body.getBoundingClientRect()[side] * devicePixelRatio);
      Object.defineProperty(document.body, property, { get });
    }
  }

  // A move to another monitor changes the ratio, and resizes nothing.
  function followPixelRatio(before) {
    const now = devicePixelRatio;
    if (now !== before) window.dispatchEvent(new Event("resize"));
    requestAnimationFrame(() => followPixelRatio(now));
  }

  // These reload, zoom, fill the screen, open the tools, or go to the address bar, another tab or another page.
  function isForTheBrowser(event) {
    const isTyping = event.getModifierState("AltGraph") || event.ctrlKey && event.altKey;
    const withCommand = (event.ctrlKey || event.metaKey) && !isTyping;
    // A layout with no Latin letters is known by the key's place.
    const key = /^[^\0-\x7f]$/.test(event.key) ? event.code.replace(/^Key|^Digit/, "") : event.key;
    return /^F(5|6|11|12)$/.test(key) ||
      withCommand && (/^([-+=_\dlr]|Tab|PageUp|PageDown)$/i.test(key) || /^Digit\d$/.test(event.code)) ||
      withCommand && (event.shiftKey || event.altKey) && /^Key[IJK]$/.test(event.code);
  }

  // Ebitengine cancels every key that it hears. The game has a use for Tab, so that leaves it only straight after Esc.
  let isAfterEscape = false;
  function sortKey(event) {
    if (event.key === "Shift" || !event.isTrusted) return;
    if (isForTheBrowser(event) || isFramed && isAfterEscape && event.key === "Tab") event.stopPropagation();
    isAfterEscape = event.key === "Escape";
  }

  let noticeTimer;
  function tell(message) {
    notice.textContent = message;
    notice.hidden = false;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => { notice.hidden = true; }, 8000);
  }

  // Ebitengine stops the game if a dropped item is not on a disk, as a picture
  // dragged from another page is not. So it is shown only those that are.
  function sortDrop(event) {
    const items = Array.from(event.dataTransfer?.items ?? []);
    const files = items.filter(item => item.kind === "file");
    const onDisk = files.filter(item => item.webkitGetAsEntry()?.filesystem);
    if (onDisk.length === 0 || onDisk.length < files.length) {
      tell("Only files can be dropped here. Save it as one first.");
    }
    Object.defineProperty(event, "dataTransfer", { value: { items: onDisk } });
  }

  measureInDevicePixels();
  followPixelRatio(devicePixelRatio);
  window.addEventListener("keydown", sortKey, { capture: true });
  window.addEventListener("drop", sortDrop, { capture: true });
  // The game reads its link once, as it starts.
  window.addEventListener("hashchange", () => location.reload());
  load();
})();
