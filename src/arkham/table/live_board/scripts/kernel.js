// Noticing that the kernel is gone. A notebook leaves the board on screen, and tells it nothing.

const ENDS = ["restarting", "autorestarting", "terminating", "dead"];

/** Calls `onLost` once the kernel has ended. Every message to Python goes through `tell`. */
export function watchKernel(model, onLost) {
  // Only JupyterLab and its kin have this. Elsewhere, the first message that fails is the sign.
  const kernel = model.widget_manager?.kernel;
  let isLost = false;

  function lose() {
    if (!isLost) onLost();
    isLost = true;
  }

  function onStatus() {
    if (kernel.isDisposed || ENDS.includes(kernel.status)) lose();
  }

  const signals = [kernel?.statusChanged, kernel?.disposed].filter(Boolean);
  for (const signal of signals) signal.connect(onStatus);
  return {
    tell(send) {
      try {
        if (!isLost) send();
      } catch {
        lose();
      }
    },
    stopWatching() {
      for (const signal of signals) signal.disconnect(onStatus);
    },
  };
}
