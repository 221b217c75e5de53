/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} hash
 */
export async function hasHash(bytes, hash) {
  if (!crypto.subtle) return true; // plain http has no hashing
  return hash === `sha256-${base64(await crypto.subtle.digest("SHA-256", bytes))}`;
}

/** @param {ArrayBuffer} buffer */
export function base64(buffer) {
  const bytes = new Uint8Array(buffer);
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}
