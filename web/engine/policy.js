// What a host's own Content-Security-Policy forbids that the game cannot do without.

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

let forbidsOwnFiles = false;
addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, blockedURI }) => {
  const isOwnFile = blockedURI.startsWith(new URL("assets/", location.href).href);
  forbidsOwnFiles ||= disposition === "enforce" && effectiveDirective === "connect-src" && isOwnFile;
});

/** For when the game has failed to start. Null if the policy is not the cause. */
export function ruleThatPolicyLacks() {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch (error) {
    if (!(error instanceof RangeError)) return "script-src 'self' 'wasm-unsafe-eval'"; // that one is for lack of memory
  }
  return forbidsOwnFiles ? "connect-src 'self'" : null;
}
