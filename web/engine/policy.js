// What a host's own Content-Security-Policy forbids that the game cannot do without.

import { after } from "../platform/time.js";

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const REPORT_MILLISECONDS = 200; // a browser reports a breach some time after it has refused the request

let hasRefusedAFile = false;
addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, blockedURI }) => {
  const isOwnFile = blockedURI.startsWith(new URL("assets/", location.href).href);
  hasRefusedAFile ||= disposition === "enforce" && effectiveDirective === "connect-src" && isOwnFile;
});

export const forbidsOwnFiles = () => after(REPORT_MILLISECONDS).then(() => hasRefusedAFile);

export function forbidsWebAssembly() {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
    return false;
  } catch (error) {
    return !(error instanceof RangeError); // that one is for lack of memory
  }
}
